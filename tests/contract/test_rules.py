"""What the engine relies on in every registered game."""

import random

import msgspec
import pytest

from engine import codec, packs
from engine.history import TAIL, Position, Step
from engine.match import Match, first_state
from engine.prompts import MAX_OPTION_ID, Amounts, PickOne, is_menu, refusal, verb_of
from engine.simulation import advise, play_out, random_answer, simulate
from tests.playthrough import positions, random_options


def reloaded(position):
    stored = msgspec.msgpack.encode(position.steps[-TAIL:])
    return Position(position.game, position.pack, msgspec.msgpack.decode(stored, type=list[Step]))


def facts(match):
    prompt = match.prompt
    return codec.encode(match.state), prompt and (prompt.key, list(prompt.options), prompt.suggested)


def seen(match):
    return match.view(), facts(match)[1]


def test_random_play_ends_without_error(game):
    for seed in range(30):
        outcome = simulate(game, packs.stock(game), str(seed), "random", random_options(game, seed))
        assert outcome.error is None
        assert outcome.actions > 0
        assert outcome.result.faction


@pytest.mark.parametrize("seed", range(4))
def test_pieces_are_conserved(game, seed):
    for position in positions(game, seed):
        assert game.miscounts(position.match.state) == []


@pytest.mark.parametrize("seed", range(4))
def test_prompts_are_well_formed(game, seed):
    verbs = {verb.id: verb for verb in game.wording.verbs}
    for position in positions(game, seed):
        if (prompt := position.prompt) is None:
            continue
        assert len(set(prompt.options)) == len(prompt.options)
        assert all(0 < len(option) <= MAX_OPTION_ID for option in prompt.options)
        if prompt.routine or (not isinstance(prompt, PickOne) and prompt.check):
            assert prompt.suggested is not None
        if prompt.suggested is not None:
            assert refusal(prompt, prompt.suggested) is None
        if isinstance(prompt, Amounts):
            assert len(prompt.limits) <= 4
        if is_menu(prompt):
            assert all(verbs[verb_of(option)].argument or ":" not in option for option in prompt.options)


@pytest.mark.parametrize("seed", range(2))
def test_saving_and_loading_at_every_prompt_gives_the_same_game(game, seed):
    for position in positions(game, seed):
        loaded = reloaded(position)
        assert facts(loaded.match) == facts(position.match)
        assert (loaded.dropped, loaded.changed_from) == (0, None)
        assert loaded.last_press() == position.last_press()


def test_the_same_seed_and_answers_give_the_same_game(game):
    *_, played = positions(game, 3)
    match = Match(game, played.pack, first_state(game, played.pack, "3", random_options(game, 3)))
    for said in (said for step in played.steps for said in step.answers):
        assert match.prompt.key == said.key
        match.answer(said.answer)
    assert facts(match) == facts(played.match)


def test_another_seed_gives_another_deal(game):
    views = {codec.encode(Position.begin(game, packs.stock(game), str(seed)).view()) for seed in range(4)}
    assert len(views) > 1


@pytest.mark.parametrize("seed", range(2))
def test_undo_restores_exactly(game, seed):
    before = None
    for position in positions(game, seed):
        if before:
            undone = reloaded(position)
            undone.take_back()
            assert facts(undone.match) == before
        before = facts(position.match)


@pytest.mark.parametrize("seed", range(4))
def test_a_press_that_can_be_undone_showed_nothing_hidden(game, seed):
    dice = random.Random(seed)
    for position in positions(game, seed):
        if position.prompt is None:
            continue
        answer = random_answer(position.prompt, dice)
        real, imagined = position.match.copy(), position.match.imagine("other")
        real.answer(answer)
        if real.state.chance.reveals == position.match.state.chance.reveals:
            imagined.answer(answer)
            assert without_luck(imagined) == without_luck(real)


def without_luck(match):
    view, prompt = seen(match)
    view.chance.used = {}  # dealing afresh uses the streams
    return view, prompt


@pytest.mark.parametrize("seed", range(2))
def test_the_view_hides_the_seed_and_deck_order(game, seed):
    redealt = 0
    for position in positions(game, seed):
        if position.prompt is None:
            continue
        imagined = position.match.imagine("other")
        assert position.view().chance.seed == ""
        assert without_luck(imagined) == without_luck(position.match)
        assert game.miscounts(imagined.state) == []
        assert facts(imagined.copy()) == facts(imagined)
        imagined.state.chance = position.match.state.chance
        redealt += imagined.state != position.match.state
    assert redealt > 0


def test_an_imagined_game_plays_to_its_end(game):
    for number, position in enumerate(positions(game, 2)):
        if number % 25 == 0 and position.prompt:
            imagined = position.match.imagine(str(number))
            for _ in play_out(imagined, "random"):
                pass
            assert game.is_over(imagined.state)
            assert game.miscounts(imagined.state) == []


def test_the_coach_gives_the_same_advice_whatever_is_hidden(game):
    for number, position in enumerate(positions(game, 2)):
        if number % 9 == 0 and position.prompt:
            advice = advise(position.match.imagine("one deal"))
            assert advise(position.match.imagine("another deal")) == advice
            assert refusal(position.prompt, advice.answer) is None
            assert 0 < len(advice.reason) <= 200
            assert "\n" not in advice.reason


def test_a_stored_step_is_small(game):
    *_, position = positions(game, 0)
    assert len(msgspec.msgpack.encode(position.steps)) / len(position.steps) < 1150  # 300 steps in 400 KB, indexed
