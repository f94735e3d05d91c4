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
from render.spacecorp import painter, sky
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
    assert painter.paint(Scene(table.s, None, events)).getpixel((x, y - 43)) == CHANGED
    assert painter.changes(table.s, events + table.rival({"contract": 6}).s.events) == ({3}, {5})
    assert painter.changes(Table(2).s, events) == (set(), set())


def test_legal_targets_follow_the_prompt():
    assert painter.targets(Table().give("Ion Tug").step().prompt) == {1, 2}
    assert painter.targets(Table().rivals(4, 9).play("Sabotage").prompt) == {4, 9}
    assert painter.targets(Table().act("research").prompt) == set()


def test_a_pack_without_map_positions_is_laid_out_as_a_grid():
    pack = packs.parse(GAME, re.sub(r", at = \[\d+, \d+\]", "", STOCK.source))
    for era in pack.content.eras:
        assert min(math.dist(a[:2], b[:2]) for a, b in itertools.combinations(sky.places(era), 2)) >= 140
    assert painter.paint(Scene(first_state(GAME, pack, "1"))).size == (SIZE, SIZE)
