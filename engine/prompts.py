"""The questions that rules ask. A rule is a generator: `space = yield from pick_one("ocean-space", spaces)`."""

from collections.abc import Callable, Generator, Mapping, Sequence
from typing import Any, TypeAlias, TypeVar

from msgspec import Struct

T = TypeVar("T")

Answer: TypeAlias = str | tuple[str, ...] | dict[str, int]
MAX_OPTION_ID = 60  # an id has to fit into a button's


class IllegalAnswerError(Exception):
    """The answer does not fit the prompt; the message says why, to a player."""


class Ask(Struct, kw_only=True):
    """What all prompts have.

    key: names the rule that asks. It is stored with the answer, so it never changes.
    about: whatever the wording needs to put the question (a card's number, a cost). Never hidden information.
    suggested: a legal, sensible answer.
    routine: take the suggestion unasked, unless the player chose to pay by hand.
    """

    key: str
    about: object = None
    suggested: Answer | None = None
    routine: bool = False

    def subject(self, kind: type[T]) -> T:
        """`about`, which must be of that kind."""
        if not isinstance(self.about, kind):
            raise TypeError(f"prompt {self.key!r} is about {self.about!r}, which is no {kind.__name__}")
        return self.about


class PickOne(Ask, kw_only=True):
    """In an action menu (`menu`), each option is `verb` or `verb:argument`."""

    options: Sequence[str]
    menu: bool = False

    def accept(self, answer: Answer) -> str:
        if not isinstance(answer, str) or answer not in self.options:
            raise IllegalAnswerError("That is not one of the choices.")
        return answer


class PickSome(Ask, kw_only=True):
    """`check` returns why a selection will not do, or None."""

    options: Sequence[str]
    least: int
    most: int
    check: Callable[[tuple[str, ...]], str | None] | None = None

    def accept(self, answer: Answer) -> tuple[str, ...]:
        """The selection in the prompt's order, so that the order of clicks never matters."""
        if not isinstance(answer, tuple):
            raise IllegalAnswerError("Choose from the list.")
        picked = tuple(option for option in self.options if option in answer)
        if len(picked) != len(answer):
            raise IllegalAnswerError("Choose only from the list, and each at most once.")
        if not self.least <= len(picked) <= self.most:
            wanted = self.least if self.least == self.most else f"{self.least} to {self.most}"
            raise IllegalAnswerError(f"Choose {wanted}, not {len(picked)}.")
        if self.check and (why := self.check(picked)):
            raise IllegalAnswerError(why)
        return picked


class Amounts(Ask, kw_only=True):
    """At most four named counters, each from 0 to its limit. `check` returns why a mix will not do, or None."""

    limits: Mapping[str, int]
    check: Callable[[dict[str, int]], str | None] | None = None

    @property
    def options(self) -> Sequence[str]:
        return tuple(self.limits)

    def accept(self, answer: Answer) -> dict[str, int]:
        """The amounts with every counter present."""
        if not isinstance(answer, dict) or not answer.keys() <= self.limits.keys():
            raise IllegalAnswerError(f"Give amounts of {', '.join(self.limits)}.")
        mix = {name: answer.get(name, 0) for name in self.limits}
        for name, amount in mix.items():
            if not 0 <= amount <= self.limits[name]:
                raise IllegalAnswerError(f"You can use 0 to {self.limits[name]} {name}, not {amount}.")
        if self.check and (why := self.check(mix)):
            raise IllegalAnswerError(why)
        return mix


Prompt: TypeAlias = PickOne | PickSome | Amounts
Flow: TypeAlias = Generator[Prompt, Any, T]


def is_menu(prompt: Prompt | None) -> bool:
    return isinstance(prompt, PickOne) and prompt.menu


def refusal(prompt: Prompt, answer: Answer) -> str | None:
    """Why the answer is illegal, or None if it is legal."""
    try:
        prompt.accept(answer)
    except IllegalAnswerError as error:
        return str(error)
    return None


def verb_of(option: str) -> str:
    return option.partition(":")[0]


def pick_action(options: Sequence[str], *, key: str = "action", about: object = None) -> Flow[str]:
    """The action menu. It is asked even with one option, so that play never runs on by itself."""
    answer: str = yield PickOne(key=key, options=options, menu=True, about=about)
    return answer


def pick_one(
    key: str, options: Sequence[str], *, about: object = None, suggested: str | None = None, routine: bool = False
) -> Flow[str]:
    """One of `options`; a forced choice is not asked."""
    if len(options) == 1:
        return options[0]
    answer: str = yield PickOne(key=key, options=options, about=about, suggested=suggested, routine=routine)
    return answer


def pick_some(
    key: str,
    options: Sequence[str],
    least: int,
    most: int,
    *,
    about: object = None,
    check: Callable[[tuple[str, ...]], str | None] | None = None,
    suggested: tuple[str, ...] | None = None,
    routine: bool = False,
) -> Flow[tuple[str, ...]]:
    """From `least` to `most` of `options`; a forced choice is not asked. A `check` needs a suggestion."""
    most = min(most, len(options))
    if most == 0 or least >= len(options):
        return tuple(options[:most])
    answer: tuple[str, ...] = yield PickSome(
        key=key, options=options, least=least, most=most, about=about, check=check, suggested=suggested, routine=routine
    )
    return answer


def amounts(
    key: str,
    limits: Mapping[str, int],
    suggested: dict[str, int],
    *,
    about: object = None,
    check: Callable[[dict[str, int]], str | None] | None = None,
    routine: bool = False,
) -> Flow[dict[str, int]]:
    """An amount for each counter. Counters whose limit is 0 are not asked and come back as 0."""
    zeros = dict.fromkeys(limits, 0)
    asked = {name: limit for name, limit in limits.items() if limit > 0}
    if not asked:
        return zeros
    answer: dict[str, int] = yield Amounts(
        key=key,
        limits=asked,
        about=about,
        check=(lambda mix: check(zeros | mix)) if check else None,
        suggested={name: suggested.get(name, 0) for name in asked},
        routine=routine,
    )
    return zeros | answer
