"""Every game has words for every position, and they fit where they are shown."""

import re

import pytest

from engine import packs
from engine.names import fold
from engine.prompts import PickOne, is_menu, refusal
from tests.playthrough import positions


def test_verbs_can_be_slash_commands(game):
    verbs = game.wording.verbs
    assert len({verb.id for verb in verbs}) == len(verbs) <= 25
    assert len({verb.menu for verb in verbs} - {None}) <= 3
    for verb in verbs:
        assert re.fullmatch("[a-z-]{1,32}", verb.id)
        assert re.fullmatch("[a-z-]{1,32}", verb.argument or "none")
        assert 0 < len(verb.description) <= 100


def test_settings_fit_the_set_up_message(game):
    settings = game.settings(packs.stock(game))
    assert len({setting.id for setting in settings}) == len(settings)
    for setting in settings:
        assert 2 <= len(setting.choices) <= 50
        for label in setting.choices.values():
            assert len(f"{setting.name}: {label.name}") <= 80
            assert len(label.detail) <= 700


def test_rules_and_cards_fit_a_message(game):
    assert 2 <= len(game.wording.topics) <= 25
    assert all(0 < len(text) <= 1900 for text in game.wording.topics.values())
    cards = game.wording.cards(packs.stock(game))
    assert cards
    assert all(len(name) <= 100 and 0 < len(text) <= 1500 for name, text in cards.items())


@pytest.mark.parametrize("seed", range(4))
def test_every_position_can_be_put_into_words(game, seed):
    wording = game.wording
    for position in positions(game, seed):
        view, prompt = position.view(), position.prompt
        assert 0 < len(wording.clock(view)) <= 60
        assert 0 < len(wording.text_board(view)) <= 2500
        assert 0 < len(wording.alt_text(view)) <= 1024
        assert all(0 < len(entry) <= 1000 for title in wording.sheets for entry in wording.sheet(view, title))
        if prompt is None:
            continue
        question = wording.question(view, prompt)
        assert 0 < len(question.title) <= 150
        assert len(question.lines) <= 8
        assert len(question.shortcuts) <= 4
        assert all(refusal(prompt, answer) is None for answer in question.shortcuts.values())
        assert sorted(wording.order(view, prompt)) == sorted(prompt.options)
        labels = [wording.label(view, prompt, option) for option in prompt.options]
        assert len({fold(label.name) for label in labels}) == len(labels)
        assert all(0 < len(label.name) <= 80 and len(label.detail) <= 100 for label in labels)
        assert not [label.detail for label in labels if ".." in label.detail]
        tips = list(wording.tips(view, prompt))
        assert tips
        assert all(0 < len(tip.text) <= 320 for tip in tips)
        if prompt.suggested is not None:
            assert wording.describe(view, prompt, prompt.suggested)
        if isinstance(prompt, PickOne):
            assert all(0 < len(wording.describe(view, prompt, option)) <= 1000 for option in prompt.options)
            assert all(wording.warning(view, prompt, option) != "" for option in prompt.options)
        if is_menu(prompt):
            assert all(reason for verb in wording.verbs for reason in wording.blocked(view, verb.id).values())
    lines = [wording.narrate(view, event) for step in position.steps for event in step.events]
    assert any(lines)
    assert all(line is None or (0 < len(line) <= 400 and "\n" not in line) for line in lines)
    assert 0 < len("\n".join(wording.ending(view))) <= 1800


@pytest.mark.parametrize("seed", range(2))
def test_the_sources_of_a_score_add_up_to_it(game, seed):
    *_, position = positions(game, seed)
    if sources := game.wording.score_sources(position.view()):
        assert 2 <= len(sources) <= 5
        assert max(len(name) for name, _ in sources) <= 22
        assert sum(points for _, points in sources) == game.result(position.view()).score


def test_presets_are_valid_set_ups(game):
    set_ups = [game.options(packs.stock(game), preset.options) for preset in game.presets]
    assert len({tuple(options.values()) for options in set_ups}) == len(game.presets) <= 5
