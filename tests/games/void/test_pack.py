"""Packs as an owner of the printed game would type them."""

import copy
import random
import tomllib

import pytest

from engine import packs
from engine.history import Position
from engine.names import fold
from engine.schema import PackError
from engine.simulation import random_answer, simulate
from games.void.content import notation
from games.void.content.cards import Group, Objective, Reward
from games.void.game import GAME
from render.kit.scene import Scene
from render.void.painter import paint
from tests.games.void.helpers import CONTENT, PACK


def edited(old, new):
    assert old in PACK.source
    return packs.parse(GAME, PACK.source.replace(old, new, 1))


def tables():
    return {key: value for key, value in tomllib.loads(PACK.source).items() if not isinstance(value, str | int)}


def pack_of(data):
    return packs.Pack("void", "Test", "", GAME.read_content(data))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('logistic = "limit(ship, 1)"', 'Logistic = " LIMIT ( Ships,+1 ) "'),
        ('logistic = "discount(tech, 1)"', 'logistic = "discount（technology; １）"'),
        ('perk = "power(defence, 2)"', 'perk = "Power(défense, 2)"'),
        ('perk = "on(hit, 4cr)"', 'perk = "on(hit, +4 credits)"'),
        ('halves = "3R/2B"', 'halves = "3 red / 2 b"'),
        ('"1 Expand"', '" 1  expand "'),
        ('objective = "Explore cards / 2"', 'objective = "explore/2"'),
        ('objective = "artifacts drawn / 1"', 'objective = "Artifacts Drawn"'),
        ('use = "extra action"', 'use = "Extra_Action"'),
        ('colour = "red"', 'colour = "R"'),
        ("hand_size = 3", ""),
        ("power = 2", 'power = "2"'),
    ],
)
def test_other_spellings_read_the_same(old, new):
    assert edited(old, new).content == CONTENT


@pytest.mark.parametrize(
    ("old", "new", "entry", "cause"),
    [
        ('logistic = "limit(ship, 1)"', 'logistic = "limt(ship, 1)"', "ship 1 (Tender), logistic", "mean 'limit'"),
        ('logistic = "limit(ship, 1)"', 'logistic = "limit(ship, 1"', "ship 1 (Tender), logistic", "brackets"),
        ('logistic = "limit(ship, 1)"', 'logistic = "limit(ship)"', "ship 1 (Tender), logistic", "whole number"),
        ('"hand(1)"', '"hand(50)"', "technology 4 (Fold Drive), logistic", "1 to 3"),
        ('"hand(1)"', '"hand(1), hand(1)"', "technology 4 (Fold Drive), logistic", "repeats"),
        ('"hand(1)"', '"hand(1), peek(1), repair(1)"', "technology 4 (Fold Drive), logistic", "at most 2"),
        ('"on(planet, 1vp)"', '"on(planet)"', "technology 3 (Survey Corps), logistic", "reward is missing"),
        ('"on(planet, 1vp)"', '"on(planet, dmg)"', "technology 3 (Survey Corps), logistic", "unknown reward"),
        ('perk = "power(defence, 2)"', 'perk = "hand(1)"', "ship 1 (Tender), perk", "unknown effect"),
        ('"planets / 2"', '"planets / 0"', "technology 1 (Deep Scanner), objective", "1 to 30"),
        ('"planets / 2"', '"ships planets / 2"', "technology 1 (Deep Scanner), objective", "one kind"),
        ('bonus = "3cr"', 'bonus = "-3cr"', "planet 4 (Free Port), bonus", "found '-3'"),
        ('bonus = "3cr"', 'bonus = "1.5cr"', "planet 4 (Free Port), bonus", "found '1.5'"),
        ('"3R/2B"\n', '"3R"\n', "resource 1 (3R)", "two halves"),
        ('"1 Expand"', '"5 Expand"', "resource 1 (3R/2B)", "1 to 4"),
        ('"1vp, dmg"', '"lost, dmg"', "alien 5 (Tomb Star), results", "contradicts"),
        ('use = "stasis"', 'use = "stasis(2)"', "artifact 4 (Stasis Key), use", "nothing in brackets"),
        ('empire = ["operational ship"', 'empire = ["ship"', "faction 1 (Star Union), empire", "a side and a kind"),
        ('colour = "red"', 'colour = "yellow"', "faction 1 (Star Union), colour", "red, blue, green"),
        ('"Community"', '"star union"', "faction 2 (star union)", "already a choice"),
        ('"Community"', '"Random"', "faction 2 (Random)", "already a choice"),
        ("growth_discard = 3", "growth_discard = 0", "constants, growth_discard", ">= 1"),
        ('name = "Tender"', 'name = "Tender"\ncopies = 20\nrange = 1', "ship 1 (Tender)", "unknown key 'range'"),
    ],
)
def test_a_fault_names_its_entry_and_cause(old, new, entry, cause):
    with pytest.raises(PackError) as fault:
        edited(old, new)
    assert fault.value.entry == entry
    assert cause in fault.value.cause


@pytest.mark.parametrize(("table", "keep", "cause"), [("ship", 1, "at least 5 ship"), ("resource", 2, "at least 12")])
def test_a_pack_too_small_to_deal_is_refused(table, keep, cause):
    data = tables()
    del data[table][keep:]
    with pytest.raises(PackError, match=cause):
        GAME.read_content(data)


def test_notation_beyond_the_stand_in_set():
    assert notation.reward("2 blockades; art, 3VP", "") == Reward(vp=3, artifacts=1, blockades=2)
    assert notation.objective("logistic Exploit planets / 2", "") == Objective(Group(False, 2, 2), 2)
    both = notation.ability("hand(1), on(trade, 1vp, 2cr)", "")
    assert (both.amounts, both.rewards) == ({"hand": 1}, {"trade": Reward(vp=1, credits=2)})


def test_a_packs_constants_rule_the_game():
    pack = edited("starting_credits = 8\nhand_size = 3", "starting_credits = 12\nhand_size = 5")
    view = Position.begin(GAME, pack, "1").view()
    assert (view.credits, len(view.hand)) == (12, 5)


def test_a_mangled_pack_is_refused_or_playable():
    dice, sound, playable = random.Random(0), tables(), 0
    junk = ["", "(", "on(hit,)", "²", "٣vp", "/", "1/", "art", -1, 0, 1, 6, 1.5, True, [], [""], ["all"], {}, "x" * 999]
    for _ in range(150):
        data = copy.deepcopy(sound)
        table = data[dice.choice(sorted(data))]
        entry = table if isinstance(table, dict) else dice.choice(table)
        entry[dice.choice(sorted(entry))] = dice.choice(junk)
        try:
            pack = pack_of(data)
        except PackError as fault:
            assert fault.entry  # noqa: PT017
        else:
            playable += 1
            assert simulate(GAME, pack, "1", "random").error is None
    assert 0 < playable < 100


def smallest_pack():
    data = tables()
    data |= {"ship": data["ship"][:1], "technology": data["technology"][:1], "planet": data["planet"][:1]}
    data |= {
        "resource": data["resource"][:3],
        "alien": data["alien"][:1],
        "artifact": [],
        "faction": data["faction"][:1],
    }
    data["ship"][0]["symbols"].append("Explore")
    data["constants"] |= {"buy_price": 1, "project_cost": 1, "empire_limit": 1, "planet_stock": 6}
    return pack_of(data)


def largest_pack():
    data = tables()
    data["constants"] |= {
        "starting_credits": 99,
        "hand_size": 6,
        "assembly_limit": 6,
        "buy_price": 1,
        "project_cost": 1,
    }
    data["constants"] |= {"generate_draws": 6, "planet_stock": 6, "objective_cap": 99}
    rich = "20vp, 30cr, 3art, 9 blockades"
    for table in ("ship", "technology", "planet", "alien", "artifact", "faction"):
        for number, entry in enumerate(data[table]):
            entry["name"] = f"{number if table == 'faction' else ''}{'W' * 32}"[:32]
            entry |= {"logistic": f"hand(3), on(operation, {rich})"} if "logistic" in entry else {}
            entry |= {"objective": "operational Exterminate planets / 30"} if "objective" in entry else {}
            entry |= {"results": [f"{rich}, dmg"] * 5} if "results" in entry else {}
            entry |= {"empire": ["operational tech"] * 6, "projects": ["ship"] * 6} if "empire" in entry else {}
    data["resource"] *= 3
    return pack_of(data)


@pytest.mark.parametrize("make", [smallest_pack, largest_pack])
def test_an_extreme_pack_plays_and_fits_every_message(make):
    pack, wording, dice = make(), GAME.wording, random.Random(1)
    assert all(len(text) <= 1500 for text in wording.cards(pack).values())
    position = Position.begin(GAME, pack, "1")
    while prompt := position.prompt:
        view = position.view()
        labels = [wording.label(view, prompt, option) for option in prompt.options]
        assert len({fold(label.name) for label in labels}) == len(labels)
        assert all(len(label.name) <= 80 and len(label.detail) <= 100 for label in labels)
        question = wording.question(view, prompt)
        assert len("\n".join([question.title, *question.lines, *question.cards])) <= 2000
        assert len(wording.text_board(view)) <= 2500
        assert GAME.miscounts(position.match.state) == []
        position.press(random_answer(prompt, dice), by_hand=True)
    view = position.view()
    assert paint(Scene(view)).size == (1080, 1080)
    assert len("\n".join(wording.ending(view))) <= 1800
    assert all(len(wording.narrate(view, event) or "") <= 400 for step in position.steps for event in step.events)
    assert simulate(GAME, pack, "2", "coach").error is None
