"""All that a game says to a player. Every method is given a view, never the real state, and is called on demand.

Sentences may use Discord's markdown. Names, details and alt text are shown as they are.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import Any, Generic

from msgspec import Struct

from engine.faces import CardFace
from engine.names import slug
from engine.packs import Pack
from engine.prompts import Answer, Prompt
from engine.state import Event, S


class Verb(Struct, frozen=True):
    """A kind of action. It becomes the slash command `/<game> <id>`.

    argument: the name of that command's option ("card"), if its moves are `verb:argument`.
    menu: the title of the menu that lists its moves. Verbs can share one, and a game has at most three.
    Without a menu, each of its moves is a button.
    """

    id: str
    description: str
    argument: str | None = None
    menu: str | None = None


class Label(Struct, frozen=True):
    """An option as shown: `name` (80 characters, unique in its prompt; aim under 35) and its cost and effect (100).

    Typed moves are matched against the name. A menu too long for one page opens with its options' `group`s, if all
    have one ("Team at Ceres").
    """

    name: str
    detail: str = ""
    group: str = ""


class Combined(Struct, frozen=True):
    """Several answers that one press gives and one undo takes back. The rules and the stored game know nothing of it.

    id: at most 60 characters, and no option's. In an action menu its verb decides where it is listed.
    answers: each with the key of its prompt; the first answers the present one. Routine prompts take their suggestion
        in between. Play stops early at a question that the next answer does not fit.
    replaces: the first answer is not listed on its own, as the combined moves cover all that can follow it.
    button: it gets a button even if its verb has a menu.
    after: it is listed after the option that it begins with, not before.
    line: shown under the question, to say what its button has no room for.
    """

    id: str
    label: Label
    answers: Sequence[tuple[str, Answer]]
    replaces: bool = False
    button: bool = False
    line: str = ""
    after: bool = False


class Question(Struct, frozen=True):
    """The text between the board and the controls.

    lines: what has to stay in sight; at most eight short lines.
    cards: the cards being chosen among, spelled out, one entry each.
    shortcuts: buttons for whole answers to a pick-some or amounts prompt ("Keep hand", "Buy none"); at most four.
    buttons: options of a pick-one prompt that get a button in place of a line in a menu.
    unlisted: options that can only be typed, each with the answers that do the same through the controls.
    """

    title: str
    lines: Sequence[str] = ()
    cards: Sequence[str] = ()
    shortcuts: Mapping[str, Answer] = {}
    buttons: Sequence[str] = ()
    unlisted: Mapping[str, Sequence[tuple[str, Answer]]] = {}


class Tip(Struct, frozen=True):
    """A sentence or two that a new player sees once. The id is stored, so it never changes."""

    id: str
    text: str


def page_id(key: str) -> str:
    """The id that stands for a sheet or topic in controls."""
    return slug(key)


def page_key(given: str, keys: Iterable[str]) -> str | None:
    """The key that a control's id stands for. The first release's controls, which hold the key itself, fit too."""
    return next((key for key in keys if page_id(key) == page_id(given)), None)


class Wording(ABC, Generic[S]):
    title: str
    """The game's full name."""
    short_title: str
    nicknames: tuple[str, ...] = ()
    """What else players call the game, beyond words and initials of its titles."""
    goal: str
    """How the game is won, in a sentence or two."""
    notice: str = ""
    """What is stand-in or reconstructed; shown once, at set-up."""
    automa: str
    """What to call the opponent; empty if it keeps no score."""
    turn_name: str = "Turn"
    """What ends with an automa turn ("Generation"), for a chart's axis."""
    verbs: Sequence[Verb]
    sheets: Sequence[str] = ()
    """Keys of the lists that open on request ("Hand"). The first two get buttons on the live message."""
    topics: Mapping[str, str]
    """The rules by topic key, 1,900 characters each at most. The first is a one-screen summary."""
    titles: Mapping[str, str] = MappingProxyType({})
    """What a sheet or topic is shown as, by key, if not as the key. Retitle it here: a key never changes."""

    def rules_for(self, pack: Pack[Any] | None) -> Mapping[str, str]:
        """`topics`, under the same keys, with this pack's own numbers and names. `/rules` shows these."""
        return self.topics

    def title_of(self, key: str) -> str:
        """A sheet's or a topic's title."""
        return self.titles.get(key, key)

    @abstractmethod
    def clock(self, view: S) -> str:
        """Where the game stands in time: "Round 4, phase 1"."""

    @abstractmethod
    def narrate(self, view: S, event: Event) -> str | None:
        """One line, or None to keep quiet. The view may be from much later: use it for the content pack alone."""

    @abstractmethod
    def question(self, view: S, prompt: Prompt) -> Question: ...

    @abstractmethod
    def label(self, view: S, prompt: Prompt, option: str) -> Label:
        """For an amounts prompt, `option` is a counter's name."""

    def order(self, view: S, prompt: Prompt) -> Sequence[str]:
        """The prompt's options, best first."""
        return prompt.options

    def combined(self, view: S, prompt: Prompt) -> Sequence[Combined]:
        """One-press moves for a pick-one prompt. Each is listed beside the option that it begins with."""
        return ()

    def describe(self, view: S, prompt: Prompt, answer: Answer) -> str:
        """An answer in full: shown to confirm a move and its payment, in hints, and under a payment being mixed."""
        if isinstance(answer, str):
            label = self.label(view, prompt, answer)
            return f"**{label.name}**: {label.detail}" if label.detail else f"**{label.name}**"
        if isinstance(answer, dict):
            names = [f"{amount} {self.label(view, prompt, name).name}" for name, amount in answer.items() if amount]
        else:
            names = [self.label(view, prompt, option).name for option in answer]
        return ", ".join(names) or "None"

    def warning(self, view: S, prompt: Prompt, option: str) -> str | None:
        """Why the player may regret this choice in a pick-one prompt; it is then confirmed first."""
        return None

    def stake(self, view: S, prompt: Prompt, option: str) -> str | None:
        """What makes this action costly ("It spends 24 of your 31 M€."), or None if a slip would matter little.

        A costly action is confirmed first if it was picked from a menu and reveals something, as it is then final.
        """
        return None

    def faces(self, view: S, prompt: Prompt) -> Sequence[CardFace]:
        """The cards being chosen among. Where pictures can be shown, they stand in for `Question.cards`."""
        return ()

    def sheet_faces(self, view: S, key: str) -> Sequence[CardFace]:
        """One of `sheets` as cards, if it is a list of cards."""
        return ()

    def face(self, pack: Pack[Any] | None, name: str) -> CardFace | None:
        """The face of one of `cards`, if it is a card."""
        return None

    @abstractmethod
    def blocked(self, view: S, verb: str) -> Mapping[str, str]:
        """The verb's moves that cannot be made from the action menu now: name to reason."""

    @abstractmethod
    def text_board(self, view: S) -> str:
        """Everything the picture shows, enough to play from, in 2,500 characters at most."""

    @abstractmethod
    def alt_text(self, view: S) -> str:
        """The picture in brief, for screen readers: 1,024 characters at most."""

    def sheet(self, view: S, title: str) -> Sequence[str]:
        """The entries of the sheet whose key is `title`. The caller pages them."""
        raise KeyError(title)

    @abstractmethod
    def cards(self, pack: Pack[Any] | None) -> Mapping[str, str]:
        """Everything that `/card` can look up: name to full text."""

    @abstractmethod
    def tips(self, view: S, prompt: Prompt) -> Iterable[Tip]:
        """Tips that bear on this decision, most basic first. The first that the player has not seen is shown."""

    @abstractmethod
    def ending(self, view: S) -> Sequence[str]:
        """Why the game was won or lost, then the score line by line."""

    def score_sources(self, view: S) -> Sequence[tuple[str, int]]:
        """The player's score in two to five parts that add up to it, each with a name of 22 characters at most."""
        return ()
