"""What a game tells the engine so that puzzles can be made from it."""

import itertools
from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping, Sequence
from importlib.resources.abc import Traversable
from typing import Generic

from msgspec import msgpack

from engine.prompts import Answer, PickOne, PickSome, Prompt
from engine.state import S

MOST_SELECTIONS = 8


class PuzzleRules(ABC, Generic[S]):
    """Margins and handicaps share one unit, such as points or money. No method may read what is hidden."""

    task: str
    """What the player has to do, in a short sentence."""
    why_obvious: str = "scores most at once"
    """What `appeal` measures. It follows "which"."""
    starters: Traversable | None = None
    """The file of the puzzles that ship with the game."""
    set_ups: Sequence[Mapping[str, str]] = ({},)
    """The options of the games that the coach plays."""
    idle: str = "pass"
    """The action that does nothing."""
    least_actions: int = 2
    most_actions: int
    """The length of a solution, in choices from the action menu."""
    positions: int
    """How many of a game's last late positions are tried."""
    width: int
    """How many positions a search keeps after each action."""
    screens: bool = False
    """Search only where the coach spurned the obvious move. It saves time where the coach seldom misses a trap."""
    loan: int = 0
    """Given for the search and then taken back, where a handicap limits the player's choices."""

    @abstractmethod
    def is_late(self, state: S) -> bool:
        """Whether a puzzle could begin here."""

    @abstractmethod
    def margin(self, state: S) -> float:
        """About how large a handicap the player could bear and win. It is asked at the end too."""

    @abstractmethod
    def handicap(self, state: S, amount: int) -> bool:
        """Set the player back, or ahead if it is negative. False if no real game would look like the result."""

    def hasten(self, state: S) -> None:
        """Bring the end nearer, in place, where a player could otherwise put it off and make any slip good."""
        return

    def appeal(self, state: S) -> float:
        """How good the table looks at a glance. The obvious move is the one that raises this most."""
        return self.margin(state)

    def is_settled(self, state: S) -> bool:
        """Whether the game is won already, however it is played out."""
        return False

    def is_kept_back(self, action: str) -> bool:
        """Whether the coach is not to take this action in its game, so that the puzzle still has it."""
        return False

    def only_prepares(self, action: str) -> bool:
        """Whether the action is of no use as the last one, so that a search can spare it."""
        return False

    def likeness(self, state: S) -> Hashable:
        """A search keeps one of the positions for which this is equal."""
        return msgpack.encode(state, enc_hook=lambda _pack: None)

    def answers(self, state: S, prompt: Prompt) -> Sequence[Answer]:
        """Those worth trying, besides the prompt's suggestion. Illegal ones do no harm."""
        if isinstance(prompt, PickOne):
            return prompt.options
        if not isinstance(prompt, PickSome):
            return ()
        sizes = range(prompt.most, prompt.least, -1)
        largest = (picked for size in sizes for picked in itertools.combinations(prompt.options, size))
        return [tuple(prompt.options[: prompt.least]), *itertools.islice(largest, MOST_SELECTIONS)]
