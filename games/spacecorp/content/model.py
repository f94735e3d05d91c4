"""A checked pack in the form the rules use: everything by number, with costs worked out."""

import functools
from dataclasses import dataclass

from msgspec import Struct

from engine.schema import OwnText
from games.spacecorp.content import schema
from games.spacecorp.content.schema import Edge, Powers, Special

ACTIONS = ("move", "explore", "build", "produce", "research", "genetics", "revelation")
MOVE, EXPLORE, BUILD, PRODUCE, RESEARCH, GENETICS, REVELATION = range(len(ACTIONS))
MARINERS, PLANETEERS, STARFARERS = range(3)
PRIMARY, SECONDARY, ALIEN = range(3)
HOME = 0
TIME = 0
"""The Time card's number."""

# The published rules fix these, so a pack cannot change them.
OFFER_SLOTS = 4
RIVAL_TEAMS = 12
MOST_TEAMS = 4
START_CARDS = 12
RIVAL_START_CARDS = 6
FIXED_CONTRACTS = 7
CONTRACTS_TO_END = 6
CONTRACTS_TO_CHOOSE = 2
BEYOND_TURNS = 3
PROGRESS_COPIES = 2


class Card(Struct, frozen=True):
    """A kind of card. `adds`, `shielded` and `times` have one entry per action; 0, 0 and 1 mean no use.

    worth: how much a payment should try to keep it, in tenths of 1T.
    """

    name: str
    era: int
    adds: tuple[int, ...]
    shielded: tuple[int, ...]
    times: tuple[int, ...]
    traits: frozenset[str]
    worth: int
    start: bool = False
    infra: bool = False
    edge: Edge | None = None
    special: Special | None = None
    number: str = ""
    text: OwnText = OwnText()


class Ground(Struct, frozen=True):
    """The sum of a site's tiles. `features` has "alien" only for an alien tile, not for the icon that draws one."""

    production: int
    build: int
    colony_points: int
    features: frozenset[str]


@dataclass(frozen=True, eq=False)
class Era:
    """Site 0 is home, and every other site's index is its printed number. Decks and stacks list every copy."""

    name: str
    launch: int
    match_profit: int
    move_radiation: int
    regions: tuple[schema.Region, ...]
    sites: tuple[schema.Site, ...]
    region_of: tuple[int, ...]
    move_costs: tuple[tuple[int, ...], ...]
    beyond: int | None
    head_start: int
    rival_start: int
    deck: tuple[int, ...]
    stacks: tuple[tuple[int, ...], ...]
    rival_cards: tuple[schema.RivalCard, ...]
    rival_deck: tuple[int, ...]
    contracts: tuple[schema.Contract, ...]
    situations: tuple[schema.Situation, ...]

    @functools.cached_property
    def places(self) -> range:
        """The sites that can take a base: all but home and Beyond."""
        return range(1, self.beyond or len(self.sites))


@dataclass(frozen=True, eq=False)
class Content:
    """Cards and tiles are numbered across all eras, as infra and Legacy Production carry over.

    hq_bases, hq_powers: by HQ, then era.
    """

    rules: schema.Rules
    levels: tuple[schema.Level, ...]
    cards: tuple[Card, ...]
    tiles: tuple[schema.Tile, ...]
    bases: tuple[schema.Base, ...]
    progress: tuple[schema.Progress, ...]
    colonies: tuple[schema.Colony, ...]
    hqs: tuple[schema.Hq, ...]
    rivals: tuple[schema.Rival, ...]
    eras: tuple[Era, ...]
    hq_bases: tuple[tuple[tuple[schema.Base, ...], ...], ...]
    hq_powers: tuple[tuple[Powers, ...], ...]


@functools.lru_cache(maxsize=4096)
def ground(content: Content, numbers: tuple[int, ...]) -> Ground:
    tiles = [content.tiles[number] for number in numbers]
    production = sum(tile.production for tile in tiles)
    features = {str(icon) for tile in tiles for icon in tile.icons if icon != "alien"}
    features |= {"alien" for tile in tiles if tile.stack == "alien"}
    features |= {name for name, present in (("tile", tiles), ("production", production)) if present}
    return Ground(production, sum(t.build for t in tiles), sum(t.colony_points for t in tiles), frozenset(features))


@functools.lru_cache(maxsize=4096)
def plots(content: Content, numbers: tuple[int, ...]) -> tuple[tuple[int, ...], ...]:
    """A site's places for a base: each tile, with any alien tile that it drew. A site with no tile has one."""
    found: list[tuple[int, ...]] = []
    for number in numbers:
        if found and content.tiles[number].stack == "alien":
            found[-1] += (number,)
        else:
            found.append((number,))
    return tuple(found) or ((),)
