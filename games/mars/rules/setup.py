"""From the empty table to the first action."""

from collections.abc import Mapping, Sequence
from typing import Any

from engine.chance import Chance
from engine.packs import Pack
from engine.prompts import Flow, pick_one, pick_some
from games.mars.content.cards.colony_tiles import STARTING_MC_PRODUCTION
from games.mars.content.cards.corporations import BEGINNER, VENUS_CORPORATIONS
from games.mars.content.catalogue import (
    CARDS,
    COLONY_TILES,
    CORPORATION_WITH_ID,
    CORPORATIONS,
    PRELUDES,
    corporation_deck,
    project_deck,
)
from games.mars.content.grid import NEIGHBOURS
from games.mars.content.levels import LEVELS
from games.mars.content.maps import THARSIS, Board, MapId
from games.mars.content.terms import GENERATIONS, MC, PRELUDE_GENERATIONS, Tile
from games.mars.content.vocabulary import Draw, DrawPreludes, OnTag, When
from games.mars.rules import deck, preludes
from games.mars.rules import events as ev
from games.mars.rules.actions import enter_play
from games.mars.rules.colonies import new_colony_tile
from games.mars.rules.effects import fire, gain, resolve
from games.mars.rules.legality import step_obstacle
from games.mars.state import Deal, Mars, Phase

OPENING_CARDS = 10
PRELUDES_DEALT, PRELUDES_KEPT = 4, 2
COLONY_TILES_KEPT = 3


def new_state(chance: Chance, options: Mapping[str, str], pack: Pack[Any] | None) -> Mars:
    """The empty table with a shuffled deck. Mars has no packs."""
    venus, prelude, colonies = (options[name] == "on" for name in ("venus", "prelude", "colonies"))
    cards = list(project_deck(venus=venus, prelude=prelude, colonies=colonies))
    chance.shuffle("deck", cards)
    named, level = CORPORATION_WITH_ID.get(options["corporations"]), LEVELS[options["level"]]
    return Mars(
        chance=chance,
        deck=cards,
        deal=Deal.ANY if named else Deal(options["corporations"]),
        named_corporation=named.number if named else None,
        world_government=venus and options["government"] == "on",
        tr_goal=options["goal"] == "tr63",
        map=list(MapId)[chance.below("map", len(MapId))] if options["map"] == "random" else MapId(options["map"]),
        generations=(PRELUDE_GENERATIONS if prelude else GENERATIONS) - level.fewer_generations,
        tr=level.starting_tr,
        venus=venus,
        prelude=prelude,
        fleets=int(colonies),
    )


def deal(s: Mars) -> None:
    """Place the neutral tiles, and lay out all that the opening chooses from."""
    revealed = deck.take_top(s, 4)
    s.discards += revealed
    s.tiles |= neutral_tiles([CARDS[number].cost for number in revealed], s.board)
    s.record(ev.PlacedNeutralTiles(tuple(s.tiles)))
    s.offered = _corporations(s)
    s.drawn = deck.take_top(s, OPENING_CARDS)
    if s.prelude or any(map(_draws_preludes, s.offered)):
        s.prelude_deck = list(PRELUDES)
        s.chance.shuffle("preludes", s.prelude_deck)
    if s.prelude:
        s.preludes = [s.chance.draw(s.prelude_deck) for _ in range(PRELUDES_DEALT)]
    if s.fleets:
        pile = list(COLONY_TILES)
        s.chance.shuffle("colonies", pile)
        dealt = sorted(s.chance.draw(pile) for _ in range(COLONY_TILES_KEPT + 1))
        s.colonies = {tile: new_colony_tile(s, tile) for tile in dealt}
    s.phase = Phase.OPENING


def neutral_tiles(costs: Sequence[int], board: Board = THARSIS) -> dict[int, Tile]:
    """Two cities and a greenery beside each, counted out by four cards' costs. A count that runs out starts again."""
    a, b, c, d = (max(cost, 1) - 1 for cost in costs)
    land = sorted(board.open_land)
    first = land[a % len(land)]
    apart = [space for space in reversed(land) if space != first and space not in NEIGHBOURS[first]]
    second = apart[b % len(apart)]
    tiles = {first: Tile.NEUTRAL_CITY, second: Tile.NEUTRAL_CITY}

    def free_around(city: int) -> list[int]:
        return [space for space in NEIGHBOURS[city] if space in board.open_land and space not in tiles]

    # House ruling: the first greenery leaves the second city room for its own.
    around = [space for space in free_around(first) if [space] != free_around(second)]
    tiles[around[c % len(around)]] = Tile.NEUTRAL_GREENERY
    around = free_around(second)
    tiles[around[d % len(around)]] = Tile.NEUTRAL_GREENERY
    return tiles


def _corporations(s: Mars) -> list[int]:
    if s.deal is Deal.BEGINNER:
        return [BEGINNER.number]
    if s.named_corporation is not None:
        return [s.named_corporation]
    pile = corporation_deck(**s.expansions)
    s.chance.shuffle("corporations", pile)
    s.chance.reveal()
    if s.deal is Deal.VENUS and s.venus:
        return [next(c.number for c in pile if (c in VENUS_CORPORATIONS) is venus) for venus in (True, False)]
    return [corporation.number for corporation in pile[:2]]


def _draws_preludes(corporation: int) -> bool:
    return any(isinstance(step, DrawPreludes) for step in CORPORATIONS[corporation].first_action)


def opening(s: Mars) -> Flow[None]:
    """Choose a corporation, preludes and colony tiles, and buy the opening cards."""
    corporation = CORPORATIONS[int((yield from pick_one("corporation", [str(number) for number in s.offered])))]
    s.corporation, s.offered = corporation.number, []
    s.record(ev.ChoseCorporation(corporation.number))
    gain(s, MC, corporation.money, corporation.number)
    # A card that the corporation draws is seen only after the opening choices.
    draws = [on for on in corporation.effects if isinstance(on, OnTag) and isinstance(on.steps[0], Draw)]
    yield from enter_play(s, corporation, held_back=draws)
    for _ in range(list(s.tiles.values()).count(Tile.NEUTRAL_CITY)):
        yield from fire(s, When.MARS_CITY)
    if s.preludes:
        kept = yield from pick_some("keep-preludes", list(map(str, s.preludes)), PRELUDES_KEPT, PRELUDES_KEPT)
        s.preludes = [int(option) for option in kept]
        s.record(ev.KeptPreludes(tuple(s.preludes)))
    if s.fleets:
        yield from _keep_colony_tiles(s)
    if corporation.keeps_deal:
        s.record(ev.Kept(tuple(s.drawn)))
        deck.keep(s, list(s.drawn))
    else:
        yield from deck.buy_some(s, "opening-cards")
    for on in draws:
        yield from resolve(s, list(on.steps) * sum(tag in on.tags for tag in corporation.tags), corporation)
    if not _draws_preludes(corporation.number):
        s.prelude_deck.clear()
    _go_on(s)


def _keep_colony_tiles(s: Mars) -> Flow[None]:
    if len(s.colonies) > COLONY_TILES_KEPT:
        del s.colonies[int((yield from pick_one("reject-colony-tile", [str(tile) for tile in s.colonies])))]
    s.production[MC] += STARTING_MC_PRODUCTION
    s.record(ev.KeptColonyTiles(tuple(s.colonies)))


def prelude(s: Mars) -> Flow[None]:
    """Play one of the kept preludes."""
    yield from preludes.play_kept(s)
    _go_on(s)


def _go_on(s: Mars) -> None:
    assert s.corporation is not None
    if s.preludes:
        s.phase = Phase.PRELUDES
    else:
        s.phase = Phase.FIRST_ACTION if CORPORATIONS[s.corporation].first_action else Phase.ACTIONS


def first_action(s: Mars) -> Flow[None]:
    """The corporation's first action. It is free and compulsory, so the player is not asked to start it."""
    assert s.corporation is not None
    corporation = CORPORATIONS[s.corporation]
    if step_obstacle(s, corporation.first_action, corporation) is None:  # there may be no active colony tile
        s.record(ev.TookFirstAction(corporation.number))
        yield from resolve(s, corporation.first_action, corporation)
    if s.preludes:
        yield from preludes.play_drawn(s)
    s.phase = Phase.ACTIONS
