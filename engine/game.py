"""The contract between the engine and a game."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from importlib.resources.abc import Traversable
from types import MappingProxyType
from typing import Any, Generic, Protocol, Self, TypeAlias

from msgspec import Struct

from engine.chance import Chance
from engine.packs import Pack
from engine.prompts import Answer, Flow, Prompt
from engine.puzzle_rules import PuzzleRules
from engine.state import Event, S
from engine.wording import Label, Wording


class Setting(Struct, frozen=True):
    """A set-up choice, such as the faction. The first choice is the default. Ids are stored, so they never change.

    The detail of the present choice is shown whole, up to 700 characters; a menu shows the start of its first line.
    rare: it is offered behind "More options".
    """

    id: str
    name: str
    choices: Mapping[str, Label]
    rare: bool = False

    @property
    def default(self) -> str:
        return next(iter(self.choices))


class Preset(Struct, frozen=True):
    """A named set-up that one press starts. Settings that `options` leaves out take their default."""

    id: str
    name: str
    options: Mapping[str, str]


class Level(Struct, frozen=True):
    """A choice of the game's `level` setting, and the share of games that the coach was measured to win at it."""

    id: str
    coach_wins: float


class Achievement(Struct, Generic[S], frozen=True):
    """A feat within one game, judged on its last position. The id is stored, so it never changes."""

    id: str
    name: str
    goal: str
    is_met: Callable[[S], bool]
    needs_win: bool = True


class Result(Struct, frozen=True):
    """The score as it stands; `won` counts only once the game is over.

    rival: the automa's score, if it keeps one.
    merit: ranks wins among wins and losses among losses; higher is better.
    brief: the same in a few words that give nothing of the deal away ("34 to 28").
    faction: who the player is playing; empty until that is known.
    tied: the game is neither won nor lost.
    """

    won: bool
    score: int
    rival: int | None
    merit: int
    brief: str
    faction: str
    tied: bool = False


class Advice(Struct, frozen=True):
    """A move and, in one line, why."""

    answer: Answer
    reason: str = ""


class Imagined(Protocol[S]):
    """A game that a computer player may play on to look ahead. `engine.match.Match` documents the methods."""

    state: S
    prompt: Prompt | None
    actions: int
    automa_turns: int
    in_automa_step: bool
    one_step: bool

    @property
    def game(self) -> Game[S]: ...

    def answer(self, answer: Answer) -> Answer: ...

    def play(self, answer: Answer) -> None: ...

    def view(self) -> S: ...

    def copy(self, *, one_step: bool = False) -> Self: ...


Imagine: TypeAlias = Callable[[str], Imagined[S]]
"""Given any seed, a live copy of the game with everything unseen dealt afresh."""

Player: TypeAlias = Callable[[S, Prompt, Imagine[S]], Advice]
"""Chooses from a view and a prompt. The same view must give the same advice: no clock, no global randomness."""


@dataclass(frozen=True)
class Horizon(Generic[S]):
    """Cuts play-outs short, for a game too long or too chancy to be played to its end every time.

    turns: how many automa turns to play on from this view; None for all.
    to_come: what the player's holdings will yet add to their lead, given also the view that the play-out began at.
    """

    turns: Callable[[S], int | None]
    to_come: Callable[[S, S], float]


@dataclass(frozen=True)
class Judging(Generic[S]):
    """How a review judges the game's decisions.

    policy: plays the play-outs, so it has to be quick. It may be given an imagined game's live state.
    adviser: the same choices with their reasons, if the policy leaves those out.
    large: a large loss in points. Half of it is the least that is called a mistake.
    spread: how far two play-outs on one deal usually end apart.
    win: what winning is worth, in points.
    budget: the answers that one review plays out.
    unit: follows a number of points.
    earnings: a line for each card or piece, given the view before each step and that step's events.
    """

    policy: Player[S]
    adviser: Player[S] | None = None
    large: float = 3
    spread: float = 3
    win: float = 0
    budget: int = 2000
    unit: str = " points"
    horizon: Horizon[S] | None = None
    earnings: Callable[[Sequence[tuple[S, Sequence[Event]]]], Sequence[str]] | None = None


class Game(ABC, Generic[S]):
    id: str
    state_type: type[S]
    wording: Wording[S]
    players: Mapping[str, Player[S]] = MappingProxyType({})
    """Computer players by name. They are not asked routine prompts. Without a "coach" there are no hints and no par."""
    coach_version: int = 1
    """Raised whenever the coach would play a deal differently, so that stored pars are worked out again."""
    judging: Judging[S] | None = None
    """Without it, a review plays out with the coach itself."""
    presets: Sequence[Preset] = ()
    """At most five. They must fit any pack."""
    levels: Sequence[Level] = ()
    """From easiest to hardest. "standard" is the published rules; the others are house variants."""
    achievements: Sequence[Achievement[S]] = ()
    """About eight. Every game also has one for its hardest level and one for beating par."""
    puzzles: PuzzleRules[S] | None = None
    """Without them the game has no puzzles. They need a coach."""
    has_daily: bool = True
    """Whether it can be a daily challenge."""
    is_companion: bool = False
    """It runs beside the real game on a table. Answers are trusted, so any press can be undone and no deal is kept."""
    state_version: int = 1
    """Raised, with a case in `upgrade`, whenever a stored state would no longer decode."""
    stock_pack: Traversable | None = None
    """The TOML file of the content that ships with the game, if its content is replaceable."""
    fits_a_sitting: bool = False
    """Short enough to be the default daily challenge."""
    short_set_up: Mapping[str, str] = MappingProxyType({})
    """The choices that make a longer game's short daily."""
    rotating: Sequence[str] = ()
    """The settings whose choices take turns in a varied daily, beside the level."""

    @property
    def has_coach(self) -> bool:
        return "coach" in self.players

    def read_content(self, data: dict[str, Any]) -> Any:
        """Turn a pack's tables into the game's content, or raise `PackError`."""
        raise NotImplementedError(f"{self.id} has no content packs")

    def factions(self, pack: Pack[Any] | None) -> Sequence[str]:
        """Everyone that the player can be, as `Result.faction` names them."""
        return ()

    @abstractmethod
    def settings(self, pack: Pack[Any] | None) -> Sequence[Setting]:
        """In the order to offer them. One added later must default to how the game was played before."""

    @abstractmethod
    def new_state(self, chance: Chance, options: Mapping[str, str], pack: Pack[Any] | None) -> S:
        """The table before the first step. `options` has a valid choice for every setting.

        A state that needs its content keeps `pack` in a field; it is saved as a reference.
        """

    @abstractmethod
    def step(self, state: S) -> Flow[None]:
        """Play one short step: a deal, a draw, one player action or one automa turn."""

    @abstractmethod
    def is_automa_step(self, state: S) -> bool:
        """Whether the coming step is the automa's. A new snapshot is posted after it."""

    @abstractmethod
    def is_over(self, state: S) -> bool:
        """Asked between steps."""

    @abstractmethod
    def result(self, state: S) -> Result:
        """Valid at any moment, for a view too."""

    @abstractmethod
    def conceal(self, state: S) -> None:
        """Erase, in place, what the player may not know: sort each hidden pile. This makes a view of a copy."""

    @abstractmethod
    def redeal(self, state: S) -> None:
        """Deal a concealed state's hidden piles afresh from `state.chance`, in place, keeping all that is known."""

    @abstractmethod
    def miscounts(self, state: S) -> list[str]:
        """Pieces that are lost, doubled or out of range; empty at every prompt of a sound game."""

    def upgrade(self, version: int, data: dict[str, Any]) -> dict[str, Any]:
        """Rewrite a stored state of `version` as one of `version + 1`."""
        raise NotImplementedError(f"{self.id} cannot upgrade state version {version}")

    def options(self, pack: Pack[Any] | None, chosen: Mapping[str, str] | None = None) -> dict[str, str]:
        """A choice for every setting: the chosen one, or the default. Raises ValueError for an unknown one."""
        settings = {setting.id: setting for setting in self.settings(pack)}
        for name, choice in (chosen or {}).items():
            if name not in settings:
                raise ValueError(f"{self.id} has no option {name!r}; it has {', '.join(settings)}")
            if choice not in settings[name].choices:
                raise ValueError(f"{name} cannot be {choice!r}; it can be {', '.join(settings[name].choices)}")
        return self.with_defaults(pack, chosen or {})

    def with_defaults(self, pack: Pack[Any] | None, stored: Mapping[str, str]) -> dict[str, str]:
        """Stored options, with the default for each setting that was added since."""
        return {setting.id: setting.default for setting in self.settings(pack)} | dict(stored)
