"""SpaceCorp's maps."""

import itertools
import math
import re

import pytest
from PIL import ImageChops

from engine import packs
from engine.match import first_state
from games.spacecorp.game import GAME
from games.spacecorp.state import RIVAL, Team
from render.kit import text
from render.kit.scene import Scene
from render.kit.theme import CHANGED, SIZE
from render.spacecorp import painter, sites, sky, trips
from tests.games.spacecorp.helpers import CONTENT, STOCK, Table


def changed_box(before, table):
    return ImageChops.difference(before, painter.paint(Scene(table.s))).getbbox()


@pytest.mark.parametrize("era", CONTENT.eras, ids=lambda era: era.name)
def test_stock_sites_keep_apart_and_their_names_are_whole(era):
    places = sky.places(era)
    assert min(math.dist(a[:2], b[:2]) for a, b in itertools.combinations(places, 2)) >= 140
    assert all(text.width(site.name, 32) <= place.room for site, place in zip(era.sites, places, strict=True))


@pytest.mark.parametrize(
    "change",
    [
        lambda table: table.teams(0, 0, 0, 7),
        lambda table: table.rivals(7),
        lambda table: table.found(7, "Habitable"),
        lambda table: table.put(7, "Refinery"),
        lambda table: table.put(7, "Refinery", side=RIVAL, settled="Mine"),
    ],
    ids=["team", "rival team", "discovery", "base", "colony"],
)
def test_each_piece_is_drawn_at_its_site(change):
    table = Table(3)
    x, y, _ = sky.places(table.s.board)[7]
    around = x - 110, y - 70, x + 140, y + 105
    before = painter.paint(Scene(table.s)).crop(around)
    assert ImageChops.difference(before, painter.paint(Scene(change(table).s)).crop(around)).getbbox()


def test_a_ship_in_transit_is_drawn_between_its_ends():
    table = Table(3)
    table.s.teams.append(Team(5, turns=3))
    before = painter.paint(Scene(table.s))
    table.s.teams[-1].turns = 2
    (_, sol, _), (_, sirius, _) = (sky.places(table.s.board)[site] for site in (0, 5))
    _, top, _, bottom = changed_box(before, table)
    assert sol < (top + bottom) / 2 < sirius


def test_the_competitions_last_changes_are_ringed_but_not_those_of_another_era():
    table = Table(contracts=True).rival((3,))
    x, y, _ = sky.places(table.s.board)[3]
    events = table.s.events
    assert painter.paint(Scene(table.s, None, events)).getpixel((x, y - 39)) == CHANGED
    assert painter.changes(table.s, events + table.rival({"contract": 6}).s.events) == ({3}, {5})
    assert painter.changes(Table(2).s, events) == (set(), set())


def test_legal_targets_follow_the_prompt():
    assert painter.targets(Table().give("Ion Tug").step().prompt) == {1, 2}
    assert painter.targets(Table().rivals(4, 9).play("Sabotage").prompt) == {4, 9}
    assert painter.targets(Table().act("research").prompt) == set()


def test_only_a_site_where_a_team_can_act_is_ringed():
    prompt = Table().teams(0, 9).give("Drill Rover", *["Nuclear Stage"] * 3).step().prompt
    assert (len(painter.targets(prompt)) > 10, painter.ringed(prompt)) == (True, {9})


def test_a_contracts_sites_are_marked_while_both_are_open():
    table = Table(2, contracts=True).put(21, "Research")
    assert [sites.contract_rows(table.s, site) for site in (1, 20, 21)] == [[0], [1, 3], []]
    table.s.contracts[1].holder = RIVAL
    assert sites.contract_rows(table.s, 20) == [3]


def test_every_base_is_named_under_its_site():
    table = Table(2).put(1, "Bio Lab").put(2, "Shield Factory", side=RIVAL)
    assert [sites.facts(table.company, site, None)[0][0] for site in (1, 2)] == ["Bio Lab", "Shield"]


def overlap(one, other):
    (x, y, width, height), (left, top, wide, high) = one, other
    return x < left + wide and left < x + width and y < top + high and top < y + height


def test_no_ship_in_transit_covers_a_label_a_site_or_another_ship():
    s = Table(3).s
    for origin, site in itertools.combinations(range(len(s.sites)), 2):
        s.teams = [Team(site, 3, origin), Team(site, 3, origin), Team(origin, 2, site), Team(site, 1, origin)]
        ships = [(x - 42, y - 28, 82, 56) for x, y in trips.positions(s).values()]
        assert not any(overlap(*pair) for pair in itertools.combinations(ships, 2))
        assert not any(overlap(ship, box) for ship in ships for box in trips.occupied(s.board))


@pytest.mark.parametrize("era", CONTENT.eras, ids=lambda era: era.name)
def test_no_ship_at_a_site_covers_a_label(era):
    places = sky.places(era)
    labels = [(x - min(room, 190) / 2, y + 32, min(room, 190), 58) for x, y, room in places]
    assert not any(overlap((x - 74, y - 56, 66, 84), label) for x, y, _ in places for label in labels)


def test_a_pack_without_map_positions_is_laid_out_as_a_grid():
    pack = packs.parse(GAME, re.sub(r", at = \[\d+, \d+\]", "", STOCK.source))
    for era in pack.content.eras:
        assert min(math.dist(a[:2], b[:2]) for a, b in itertools.combinations(sky.places(era), 2)) >= 140
    assert painter.paint(Scene(first_state(GAME, pack, "1"))).size == (SIZE, SIZE)
