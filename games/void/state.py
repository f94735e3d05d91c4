"""The state of a game. Field names are stored, so they never change. The top of a pile is the end of its list."""

from collections.abc import Iterator

from msgspec import Struct, field

from engine.packs import Pack
from engine.state import State
from games.void.content.cards import Card, Constants, Content, Faction


class Project(Struct, array_like=True):
    card: int
    prepared: list[int] = field(default_factory=list)
    damaged: bool = False
    unmatched: list[int] = field(default_factory=list)
    """Those of `prepared` that came from stock and give only their smaller half."""


class Built(Struct, array_like=True):
    """A card in the empire."""

    card: int
    operational: bool
    stock: list[int] = field(default_factory=list)


class VoidState(State, kw_only=True):
    pack: Pack[Content]
    faction: int
    attacks_on_expand: bool
    fixed_markers: bool
    void_card_vp: int

    decks: list[list[int]]
    """Ships, technologies and planets."""
    shown: list[int] = field(default_factory=lambda: [1, 1, 1])
    """How many cards on top of each deck are face up: more than one only while buying."""
    marker_ships: list[int] = field(default_factory=list)
    destroyed: list[int] = field(default_factory=list)
    """Ships out of the game, which only a save from release 1.0 has."""
    aliens: list[int]
    artifact_deck: list[int]
    used_artifacts: list[int] = field(default_factory=list)
    """The artifacts' discard pile."""
    reshuffled_artifacts: int = 0

    resources: list[int]
    discards: list[int] = field(default_factory=list)
    reserve: list[int] = field(default_factory=list)
    """The discards, shuffled, for draws after the resource deck has run out."""
    deck_size: int = 0
    """Resource cards after set-up."""
    markers: list[int] = field(default_factory=list)
    """How many resource cards lie under each phase marker."""

    credits: int
    vp: int = 0
    hand: list[int] = field(default_factory=list)
    projects: list[Project] = field(default_factory=list)
    empire: list[list[Built]] = field(default_factory=lambda: [[], [], []])
    artifacts: list[int] = field(default_factory=list)

    void_cards: list[int] = field(default_factory=list)
    counter: int = 0
    blockades: int = 0
    phase: int = 1

    round: int = 1
    voids_turn: bool = False
    over: bool = False
    attackers: list[int] = field(default_factory=list)
    """Ships that have attacked this turn."""
    expanded: bool = False
    """A card has entered the empire this round."""
    stasis: bool = False
    acts_again: bool = False
    """An artifact has given another action, after this one's draw."""
    added_power: int = 0
    """From artifacts, for the next attack of this turn."""
    chooses_discards: bool = False
    """The player has asked to be stopped between this action and its draw."""

    @property
    def content(self) -> Content:
        return self.pack.content

    @property
    def constants(self) -> Constants:
        return self.pack.content.constants

    @property
    def own_faction(self) -> Faction:
        return self.pack.content.factions[self.faction]

    @property
    def empire_size(self) -> int:
        return sum(map(len, self.empire))

    def card(self, number: int) -> Card:
        return self.pack.content.cards[number]

    def built(self) -> Iterator[Built]:
        for row in self.empire:
            yield from row

    def in_empire(self, card: int) -> Built:
        return next(built for built in self.empire[self.card(card).kind] if built.card == card)

    def project(self, card: int) -> Project:
        return next(project for project in self.projects if project.card == card)

    def projects_of(self, kind: int) -> list[Project]:
        return [project for project in self.projects if self.card(project.card).kind == kind]

    def operational(self, kind: int) -> list[Built]:
        return [built for built in self.empire[kind] if built.operational]

    def stock(self) -> list[int]:
        return [card for planet in self.empire[-1] for card in planet.stock]
