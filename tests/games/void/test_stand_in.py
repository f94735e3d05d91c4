"""The cards that come with the game, its levels, and what a pack can say beyond them."""

from collections import Counter

import pytest

from engine import packs
from engine.match import first_state
from engine.schema import PackError
from games.void.content.cards import Reward
from games.void.game import GAME
from games.void.rules import menu, scoring
from games.void.rules.moves import Activate, Recover

STOCK = packs.stock(GAME)
CONTENT = STOCK.content


def edited(*changes):
    source = STOCK.source
    for old, new in changes:
        assert old in source
        source = source.replace(old, new, 1)
    return packs.parse(GAME, source)


def test_it_has_as_many_of_each_card_as_the_box():
    assert set(Counter((card.kind, card.symbol) for card in CONTENT.cards).values()) == {10}
    sizes = map(len, (CONTENT.cards, CONTENT.resources, CONTENT.artifacts, CONTENT.aliens, CONTENT.factions))
    assert list(sizes) == [120, 83, 16, 5, 6]


def test_resource_cards_spread_their_numbers_and_symbols_evenly():
    assert set(Counter((card.number, card.symbol) for card in CONTENT.resources).values()) == {5, 6}


def test_no_two_cards_share_a_name_or_both_effects():
    assert len({card.name for card in CONTENT.cards}) == 120
    sides = {
        repr((card.kind, card.logistic, card.power, card.perk, card.objective, card.end)) for card in CONTENT.cards
    }
    assert len(sides) == 120


def test_no_card_bends_the_voids_procedure():
    assert not {artifact.use for artifact in CONTENT.artifacts} & {"stasis", "extra action"}
    abilities = [*(own.ability for own in CONTENT.factions), *(a for c in CONTENT.cards for a in (c.logistic, c.perk))]
    rewards = [artifact.reward for artifact in CONTENT.artifacts]
    rewards += [reward for alien in CONTENT.aliens for reward in alien.results]
    rewards += [reward for ability in abilities for reward in ability.rewards.values()]
    rewards += [ability.action.reward for ability in abilities if ability.action]
    assert not any(reward.blockades for reward in rewards)


def test_planets_have_no_bonus_and_technologies_have_stepped_end_scoring():
    assert {card.bonus for card in CONTENT.cards} == {Reward()}
    assert all(len(card.end.steps) > 1 for card in CONTENT.cards if card.objective)


def test_each_faction_has_one_action_of_its_own():
    assert len({own.ability.action for own in CONTENT.factions}) == 6
    for faction in list(GAME.settings(STOCK)[0].choices)[1:]:
        actions = menu.special_actions(first_state(GAME, STOCK, "1", {"faction": faction}))
        assert [action for action in actions if action in (Activate(), Recover())] == [
            Recover() if faction == "episcopacy" else Activate()
        ]


def test_levels_run_from_easy_to_hard_on_the_same_deal_with_standard_as_the_default():
    setting = next(setting for setting in GAME.settings(STOCK) if setting.id == "level")
    assert (setting.default, set(setting.choices)) == ("standard", {level.id for level in GAME.levels})
    assert sum("House variant" in label.detail for label in setting.choices.values()) == len(GAME.levels) - 1
    deals = [first_state(GAME, STOCK, "1", {"level": level.id}) for level in GAME.levels]
    handicaps = [(scoring.void_score(s), -s.vp) for s in deals]
    assert handicaps == sorted(set(handicaps))
    assert all(GAME.miscounts(s) == [] and s.hand == deals[0].hand for s in deals)
    assert len({tuple(deck[-1] for deck in s.decks) for s in deals}) == 1


@pytest.mark.parametrize("name", ["Probe", "Silent Ring", "Seed Forge", "Star Union"])
def test_an_entry_carries_its_printed_number_and_its_owners_text_as_text(name):
    pack = edited((f'name = "{name}"', f'name = "{name}"\nnumber = 17\ntext = "**Mine** @everyone"'))
    text = GAME.wording.cards(pack)[name]
    assert "no. 17" in text
    assert "\n> \\*\\*Mine" in text
    assert "@everyone" not in text


def test_the_rules_quote_the_games_own_pack():
    pack = edited(("buy_price = 5", "buy_price = 7"), ("Star Union", "Moon Union"))
    topics = GAME.wording.rules_for(pack)
    assert topics.keys() == GAME.wording.topics.keys() >= {"What is reconstructed"}
    assert "pay 7 credits" in topics["Actions"]
    assert "**Moon Union**" in topics["Factions"]
    assert GAME.wording.rules_for(STOCK)["Cards and sides"] == GAME.wording.topics["Cards and sides"]


def test_every_fault_is_reported_at_once():
    with pytest.raises(PackError) as error:
        edited(
            ('"4 red: offensive"', '"4 purple: offensive"'),
            ('colour = "blue"', ""),
            ('logistic = "limit(tech, 1)"', 'logistic = "limt(tech, 1)"'),
            ('perk = "power(alien, 2)"', 'perk = "power(alien)"'),
            ('"planets: 3 = 1, 5 = 3"', '"planets: 3 = 3, 5 = 1"'),
            ('action = "6 blue: art"', 'action = "art"'),
            ('"operate(mine)"', '"operate(dig)"'),
            ("hand_size = 3", "hand_size = 0"),
        )
    assert {entry.rpartition(", ")[2] for entry, _ in error.value.faults} == {
        *("action", "faction 4 (Episcopacy)", "logistic", "perk", "end_scoring", "use", "hand_size")
    }
    assert len(error.value.faults) == 8


def test_other_spellings_of_actions_and_steps_read_the_same():
    changes = [('"4 red: offensive"', '"4R : Offensive"'), ('"planets: 3 = 1, 5 = 3"', '"Planets: 5=3 VP; 3=1vp,"')]
    assert edited(*changes).content == CONTENT
