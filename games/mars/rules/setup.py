"""From the empty table to the first action."""

from collections.abc import Mapping, Sequence
from typing import Any

from engine.chance import Chance
from engine.packs import Pack
from engine.prompts import Flow, pick_one
from games.mars.content.cards.corporations import BEGINNER, MARS_CORPORATIONS, VENUS_CORPORATIONS
from games.mars.content.catalogue import CARDS, CORPORATIONS, DECK
from games.mars.content.terms import MC, Tile
from games.mars.content.tharsis import NEIGHBOURS, OPEN_LAND
from games.mars.content.vocabulary import When
from games.mars.rules import deck
from games.mars.rules import events as ev
from games.mars.rules.actions import enter_play
from games.mars.rules.effects import fire, gain, resolve
from games.mars.state import Deal, Mars, Phase

OPENING_CARDS = 10


def new_state(chance: Chance, options: Mapping[str, str], pack: Pack[Any] | None) -> Mars:
    """The empty table with a shuffled deck. Mars has no packs."""
    cards = list(DECK)
    chance.shuffle("deck", cards)
    return Mars(
        chance=chance,
        deck=cards,
        deal=Deal(options["corporations"]),
        world_government=options["government"] == "on",
        tr_goal=options["goal"] == "tr63",
    )


def deal(s: Mars) -> None:
    """Place the neutral tiles, and lay out the corporations and the opening cards."""
    revealed = deck.take_top(s, 4)
    s.discards += revealed
    s.tiles |= neutral_tiles([CARDS[number].cost for number in revealed])
    s.record(ev.PlacedNeutralTiles(tuple(s.tiles)))
    s.offered = _corporations(s)
    s.drawn = deck.take_top(s, OPENING_CARDS)
    s.phase = Phase.OPENING


def neutral_tiles(costs: Sequence[int]) -> dict[int, Tile]:
    """Two cities and a greenery beside each, counted out by four cards' costs."""
    a, b, c, d = (max(cost, 1) - 1 for cost in costs)
    land = sorted(OPEN_LAND)
    first = land[a]
    second = [space for space in reversed(land) if space != first and space not in NEIGHBOURS[first]][b]
    tiles = {first: Tile.NEUTRAL_CITY, second: Tile.NEUTRAL_CITY}

    def free_around(city: int) -> list[int]:
        return [space for space in NEIGHBOURS[city] if space in OPEN_LAND and space not in tiles]

    # House ruling: the first greenery leaves the second city room for its own.
    around = [space for space in free_around(first) if [space] != free_around(second)]
    tiles[around[c % len(around)]] = Tile.NEUTRAL_GREENERY
    around = free_around(second)
    tiles[around[d % len(around)]] = Tile.NEUTRAL_GREENERY
    return tiles


def _corporations(s: Mars) -> list[int]:
    if s.deal is Deal.BEGINNER:
        return [BEGINNER.number]
    pile = [*MARS_CORPORATIONS, *VENUS_CORPORATIONS]
    s.chance.shuffle("corporations", pile)
    s.chance.reveal()
    if s.deal is Deal.VENUS:
        return [next(c.number for c in pile if c in group) for group in (VENUS_CORPORATIONS, MARS_CORPORATIONS)]
    return [corporation.number for corporation in pile[:2]]


def opening(s: Mars) -> Flow[None]:
    """Choose a corporation, put it into play and buy the opening cards."""
    corporation = CORPORATIONS[int((yield from pick_one("corporation", [str(number) for number in s.offered])))]
    s.corporation, s.offered = corporation.number, []
    s.record(ev.ChoseCorporation(corporation.number))
    gain(s, MC, corporation.money, corporation.number)
    yield from enter_play(s, corporation)
    for _ in range(list(s.tiles.values()).count(Tile.NEUTRAL_CITY)):
        yield from fire(s, When.MARS_CITY)
    if corporation.keeps_deal:
        s.record(ev.Kept(tuple(s.drawn)))
        deck.keep(s, list(s.drawn))
    else:
        yield from deck.buy_some(s, "opening-cards")
    s.phase = Phase.FIRST_ACTION if corporation.first_action else Phase.ACTIONS


def first_action(s: Mars) -> Flow[None]:
    """The corporation's first action. It is free and compulsory, so the player is not asked to start it."""
    assert s.corporation is not None
    corporation = CORPORATIONS[s.corporation]
    s.record(ev.TookFirstAction(corporation.number))
    yield from resolve(s, corporation.first_action, corporation)
    s.phase = Phase.ACTIONS
