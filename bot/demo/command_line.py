"""Reads a slash command as people type it: `/play game:void`, `/play void`, `play Terraforming Mars seed: 7`."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from simcord import SetupError, interactions
from simcord.enums import OptionType

from engine.names import closest, fold, listed
from services.errors import RefusedError

Json: TypeAlias = dict[str, Any]

_YES_OR_NO = [{"name": "yes", "value": True}, {"name": "no", "value": False}]
_SAME_AS = {"true": "yes", "on": "yes", "false": "no", "off": "no"}
_NUMBERS = (OptionType.INTEGER, OptionType.NUMBER)


@dataclass(frozen=True)
class Command:
    """`name` includes any subcommand; `root` is Discord's record of the whole command."""

    name: str
    description: str
    options: Sequence[Json]
    root: Json


@dataclass(frozen=True)
class Line:
    """A command and the text given for its options, in the order typed."""

    command: Command
    typed: dict[str, str] = field(default_factory=dict)

    def missing(self) -> list[Json]:
        return [one for one in self.command.options if one.get("required") and not self.typed.get(one["name"])]

    def values(self, *, partial: bool = False) -> Json:
        """What the text means. Text that fits no value is refused or, if `partial`, left out."""
        values = {}
        for option in self.command.options:
            if (text := self.typed.get(option["name"])) and option["type"] != OptionType.ATTACHMENT:
                try:
                    values[option["name"]] = _value(self.command, option, text)
                except RefusedError:
                    if not partial:
                        raise
        return values

    def with_option(self, name: str, text: str) -> "Line":
        return Line(self.command, self.typed | {name: text})

    def __str__(self) -> str:
        return " ".join([f"/{self.command.name}", *(f"{name}:{text}" for name, text in self.typed.items())])


def parse(text: str, commands: Sequence[Command]) -> Line | None:
    """None if the text does not begin with a command. Words without an option's name fill the options in order."""
    words = text.strip().lstrip("/").split()
    for command in commands:
        path = command.name.split()
        if [word.casefold() for word in words[: len(path)]] == path:
            return _line(command, " ".join(words[len(path) :]))
    return None


def commands_like(text: str, commands: Sequence[Command]) -> list[Command]:
    """Those that begin with the text, then those that hold it; failing both, those spelt like it."""
    typed = fold(text)
    found = sorted((one for one in commands if typed in fold(one.name)), key=lambda one: fold(one.name).find(typed) > 0)
    by_name = {command.name: command for command in commands}
    return found or [by_name[name] for name in closest(text, by_name, 5, 70)]


def choices_like(option: Json, text: str) -> list[Json]:
    """The option's fixed choices that the text may mean: only the exact one, if there is one."""
    choices, typed = _choices(option), fold(text)
    if option["type"] == OptionType.BOOLEAN:
        typed = _SAME_AS.get(typed, typed)
    exact = [one for one in choices if typed in (fold(one["name"]), fold(str(one["value"])))]
    return exact or [one for one in choices if typed in fold(one["name"])]


def _choices(option: Json) -> list[Json]:
    return _YES_OR_NO if option["type"] == OptionType.BOOLEAN else option.get("choices") or []


def _line(command: Command, rest: str) -> Line:
    names = "|".join(re.escape(option["name"]) for option in command.options)
    loose, *pairs = re.split(rf"(?:^| )({names}) ?[:=]", rest, flags=re.IGNORECASE) if names else [rest]
    named = {name.casefold(): text.strip() for name, text in zip(pairs[::2], pairs[1::2], strict=True)}
    free = [one for one in command.options if one["name"] not in named and one["type"] != OptionType.ATTACHMENT]
    typed, words = {}, loose.split()
    for option in free:
        if words:
            taken = len(words) if option is free[-1] else _words_for(option, words)
            typed[option["name"]], words = " ".join(words[:taken]), words[taken:]
    if words:
        raise RefusedError(f"/{command.name} has no place for “{' '.join(words)}”.")
    return Line(command, typed | named)


def _words_for(option: Json, words: Sequence[str]) -> int:
    """How many of the words are this option's."""
    if option["type"] in _NUMBERS:
        return 1
    for count in range(len(words), 0, -1):
        if found := choices_like(option, " ".join(words[:count])):
            while (
                count < len(words) and len(words[count]) > 2 and closest(words[count], found[0]["name"].split(), 1, 75)
            ):
                count += 1  # more of the name, misspelt
            return count
    return len(words)


def _value(command: Command, option: Json, text: str) -> Any:
    if choices := _choices(option):
        by_name = {one["name"]: one for one in choices}
        found = choices_like(option, text) or [by_name[name] for name in closest(text, by_name, 1, 75)]
        if len(found) != 1:
            offered = listed((one["name"] for one in found or choices), "or")
            raise RefusedError(f"For {option['name']}, choose {offered}; “{text}” is not one of them.")
        return found[0]["value"]
    try:
        return interactions.parse_option_input(command.name, option, text)
    except SetupError as error:
        if option["type"] not in _NUMBERS:
            raise RefusedError(f"{error}.") from error
        limits = [
            f" {word} {option[key]}" for word, key in (("from", "min_value"), ("up to", "max_value")) if key in option
        ]
        raise RefusedError(f"For {option['name']}, give a number{''.join(limits)}, not “{text}”.") from error
