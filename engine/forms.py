"""A prompt for a few numbers that are typed together, and reading them as people type them."""

import re
import unicodedata
from collections.abc import Callable, Mapping

from msgspec import Struct

from engine.prompts import Amounts, Answer, Flow, IllegalAnswerError

MAX_FIELDS = 5
_TERM = re.compile(r"([+-]?) ?(\d{1,6})(?:[.,]0(?!\d))? ?")
_SIGNS = str.maketrans("−–—", "---")


class Field(Struct, frozen=True):
    """A whole number from `least` to `most`.

    name: its label, 45 characters at most. Refusals begin with it.
    units: what may be written after the number, in lower case ("vp", "%").
    several: it takes a list ("3, 2, 2") and adds that up.
    """

    name: str
    most: int
    least: int = 0
    units: tuple[str, ...] = ()
    several: bool = False

    def read(self, typed: str) -> int:
        """The number or sum ("12 + 4") that was typed, whatever its range. Raises IllegalAnswerError if it is none."""
        text = " ".join(unicodedata.normalize("NFKC", typed.replace("º", "°")).translate(_SIGNS).lower().split())
        for unit in sorted(self.units, key=len, reverse=True):
            text = text.replace(unit, " ")
        text = " ".join(text.split()).rstrip(".,;")
        if not text:
            raise IllegalAnswerError(f"{self.name}: a number is needed. Write 0 for none.")
        if self.several:
            text = re.sub(r"(?<=\d) ?[,; ] ?(?=\d)", "+", text)
        terms = list(_TERM.finditer(text))
        if "".join(term[0] for term in terms) != text or not all(term[1] for term in terms[1:]):
            raise IllegalAnswerError(f"{self.name}: write one whole number in digits, or a sum such as 12+4.")
        return sum(int(term[1] + term[2]) for term in terms)

    def accept(self, value: int) -> int:
        if not self.least <= value <= self.most:
            raise IllegalAnswerError(f"{self.name}: it can be {self.least} to {self.most}, not {value}.")
        return value


class Form(Amounts, kw_only=True):
    """Amounts that are typed, not picked. Each field has to be given, and `suggested` is what the form opens with."""

    fields: Mapping[str, Field]

    def accept(self, answer: Answer) -> dict[str, int]:
        if not isinstance(answer, dict) or answer.keys() != self.fields.keys():
            raise IllegalAnswerError(f"Give a number for each of {', '.join(self.fields)}.")
        numbers = {key: field.accept(answer[key]) for key, field in self.fields.items()}
        if self.check and (why := self.check(numbers)):
            raise IllegalAnswerError(why)
        return numbers

    def read(self, typed: Mapping[str, str]) -> dict[str, int]:
        """The answer that each field's text adds up to. IllegalAnswerError has a line for every wrong field."""
        numbers, faults = {}, []
        for key, field in self.fields.items():
            try:
                numbers[key] = field.accept(field.read(typed.get(key, "")))
            except IllegalAnswerError as fault:
                faults.append(str(fault))
        if faults:
            raise IllegalAnswerError("\n".join(faults))
        return self.accept(numbers)


def fill_in(
    key: str,
    fields: Mapping[str, Field],
    *,
    suggested: dict[str, int] | None = None,
    check: Callable[[dict[str, int]], str | None] | None = None,
) -> Flow[dict[str, int]]:
    """A number for each of up to `MAX_FIELDS` fields. A `check` needs a suggestion."""
    limits = {name: field.most for name, field in fields.items()}
    answer: dict[str, int] = yield Form(key=key, limits=limits, fields=fields, suggested=suggested, check=check)
    return answer
