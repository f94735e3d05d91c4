"""Moves typed into slash commands: completing them, and reading them or saying what is wrong."""

import re
from collections.abc import Mapping

from engine.forms import Form
from engine.names import clip, closest, fold, listed
from engine.prompts import Amounts, Answer, PickOne, PickSome, Prompt, is_menu, refusal, verb_of
from engine.wording import Label
from services.errors import RefusedError
from services.moves import pending
from services.table import Table
from services.text import safe

_NOTHING = ("none", "nothing")
_LISTED = 12
_ID = "="
"""Marks an option's id in what autocomplete fills in. Ids are often bare numbers, which a typed number must not hit."""


def complete(table: Table, typed: str, verb: str | None = None) -> list[tuple[str, str]]:
    """Up to 25 legal answers like what has been typed: the text to show, and the text that the command gets."""
    prompt, question = table.prompt, table.words.question
    if prompt is None or question is None or (verb and not _takes(table, verb)):
        return []
    options = _of_verb(table, verb)
    if isinstance(prompt, PickOne) or verb:
        return [(_shown(options[option]), _spelt(option)) for option in _like(typed, options)][:25]
    whole = dict(question.shortcuts) | ({} if prompt.suggested is None else {"The suggestion": prompt.suggested})
    found = [(name, _spelt(answer)) for name, answer in whole.items() if fold(typed) in fold(name)]
    if isinstance(prompt, PickSome):
        *earlier, last = typed.split(",")
        chosen = [matches[0] for part in earlier if len(matches := _matches(part, options)) == 1]
        for option in _like(last, {o: label for o, label in options.items() if o not in chosen}):
            picks = (*chosen, option)
            found.append((clip(", ".join(options[pick].name for pick in picks), 100), _spelt(picks)))
    return [(name, value) for name, value in found if len(value) <= 100][:25]


def read_verb(table: Table, verb: str, typed: str) -> Answer:
    """The move that `/<game> <verb> <typed>` means."""
    _, prompt = pending(table)
    if not _takes(table, verb):
        raise RefusedError(f"First answer this, with the buttons or `/move`: **{table.words.title}**")
    options = _of_verb(table, verb)
    plain = [option for option in options if option not in table.words.combined]
    if not fold(typed) and (len(plain) == 1 or verb in options):
        option = verb if verb in options else plain[0]
    else:
        option = _one(table, typed, options, table.game.wording.blocked(table.view, verb) if is_menu(prompt) else {})
    return (option,) if isinstance(prompt, PickSome) else option


def read_answer(table: Table, typed: str) -> Answer:
    """The answer that `/move <typed>` means, for any kind of prompt."""
    _, prompt = pending(table)
    options, wording = table.words.options, table.game.wording
    if isinstance(prompt, PickOne):
        verbs = wording.verbs if prompt.menu else ()
        blocked = {name: why for verb in verbs for name, why in wording.blocked(table.view, verb.id).items()}
        return _one(table, typed, options, blocked)
    shortcuts = table.words.question.shortcuts if table.words.question else {}
    answer = next((answer for name, answer in shortcuts.items() if fold(name) == fold(typed)), None)
    if answer is None:
        answer = _amounts(table, prompt, typed) if isinstance(prompt, Amounts) else _several(table, typed)
    if why := refusal(prompt, answer):
        raise RefusedError(f"{why} {_possible(table, prompt, options)}")
    return answer


def _takes(table: Table, verb: str) -> bool:
    """An action menu takes any verb; another question may offer some of a verb's moves among its options."""
    return is_menu(table.prompt) or any(option.startswith(f"{verb}:") for option in table.words.options)


def _of_verb(table: Table, verb: str | None) -> dict[str, Label]:
    return {option: label for option, label in table.words.options.items() if verb in (None, verb_of(option))}


def _shown(label: Label) -> str:
    return clip(f"{label.name} · {label.detail}" if label.detail else label.name, 100)


def _spelt(answer: Answer) -> str:
    if isinstance(answer, dict):
        return ", ".join(f"{amount} {name}" for name, amount in answer.items())
    return _ID + answer if isinstance(answer, str) else ", ".join(map(_spelt, answer)) or _NOTHING[0]


def _has_words(typed: str, name: str) -> bool:
    """Every typed word begins a word of the name; a number has to be whole, so that 1 is not taken for 12."""
    words = fold(name).split()
    return all(
        any(word == part or (word.startswith(part) and not part[-1].isdigit()) for word in words)
        for part in fold(typed).split()
    )


def _matches(typed: str, options: Mapping[str, Label]) -> list[str]:
    """The options that the text names without any guess at spelling."""
    if typed.strip().startswith(_ID):
        return [option for option in options if _ID + option == typed.strip()]
    if not (wanted := fold(typed)):
        return []
    exact = [o for o, label in options.items() if wanted in (fold(label.name), fold(_shown(label)))]
    return exact or [o for o, label in options.items() if _has_words(typed, label.name)]


def _like(typed: str, options: Mapping[str, Label]) -> list[str]:
    found = [
        option for option, label in options.items() if fold(typed) in fold(label.name) or _has_words(typed, label.name)
    ]
    by_name = {label.name: option for option, label in options.items()}
    return found or [by_name[name] for name in closest(typed, by_name, 25)]


def _one(table: Table, typed: str, options: Mapping[str, Label], blocked: Mapping[str, str]) -> str:
    matches = _matches(typed, options)
    matches = [option for option in matches if option not in table.words.combined] or matches  # it asks what is left
    if typed.strip().startswith(_ID) and not matches:
        raise RefusedError(f"That choice is no longer open. {_possible(table, pending(table)[1], options)}")
    barred = [name for name in blocked if fold(name) == fold(typed)]
    exact = any(fold(options[option].name) == fold(typed) or _ID + option == typed.strip() for option in matches)
    if len(matches) == 1 and (exact or not barred):
        return matches[0]
    possible = _possible(table, pending(table)[1], options)
    if matches and not barred:
        raise RefusedError(f"“{safe(typed, 60)}” could mean {_names([options[o] for o in matches])}. Which one?")
    barred = barred or [name for name in blocked if (fold(typed) or not options) and _has_words(typed, name)]
    if not barred and (near := closest(typed, [*(label.name for label in options.values()), *blocked], cutoff=75)):
        if near[0] not in blocked:
            raise RefusedError(f"“{safe(typed, 60)}” is not a choice. Did you mean **{near[0]}**? {possible}")
        barred = near
    if barred:
        raise RefusedError("\n".join([*(f"**{name}**: {blocked[name]}" for name in barred[:5]), possible]))
    raise RefusedError(f"“{safe(typed, 60)}” is not a choice. {possible}" if typed.strip() else possible)


def _several(table: Table, typed: str) -> tuple[str, ...]:
    options = table.words.options
    if typed.strip().lower() in _NOTHING:
        return ()
    if fold(typed) == "all":
        return tuple(options)
    if len(whole := _matches(typed, options)) == 1 and fold(options[whole[0]].name) == fold(typed):
        return (whole[0],)  # a name may have a comma in it
    return tuple(_one(table, part, options, {}) for part in re.split("[,;]", typed) if part.strip() or not fold(typed))


def _amounts(table: Table, prompt: Amounts, typed: str) -> dict[str, int]:
    """Reads "2 steel, 1 titanium" and "steel 2 titanium 1"; bare numbers do for a single counter, or a form."""
    parts = [part.strip() for part in re.split(r"(-?\d+)", re.sub(r"[,;=:+]|\band\b", " ", typed)) if part.strip()]
    numbers = [part for part in parts if re.fullmatch(r"-?\d{1,6}", part)]
    names = [part for part in parts if part not in numbers]
    if fold(typed) in (*_NOTHING, "0"):
        return {}
    if len(numbers) == len(prompt.limits) and not names and (len(numbers) == 1 or isinstance(prompt, Form)):
        return dict(zip(prompt.limits, map(int, numbers), strict=True))
    counters = [name if name in prompt.limits else _one(table, name, table.words.options, {}) for name in names]
    if not numbers or len(numbers) != len(set(counters)) or len(numbers) != len(counters):
        raise RefusedError(f"Give one amount for each thing. {_possible(table, prompt, table.words.options)}")
    return dict(zip(counters, map(int, numbers), strict=True))


def _names(labels: list[Label]) -> str:
    names = [f"**{label.name}**" for label in labels[:_LISTED]]
    return listed([*names, f"{len(labels) - _LISTED} more"] if len(labels) > _LISTED else names, "or")


def _possible(table: Table, prompt: Prompt, options: Mapping[str, Label]) -> str:
    if isinstance(prompt, Amounts):
        return f"Write it like `{_spelt(prompt.suggested or dict.fromkeys(prompt.limits, 0))}`."
    if not options:
        verbs = dict.fromkeys(f"`/{table.game.id} {verb_of(option)}`" for option in table.words.options)
        return f"You cannot do that now. You can use {listed(verbs, 'or')}."
    how = " Separate several with commas, or write `none`." if isinstance(prompt, PickSome) else ""
    return f"You can choose {_names(list(options.values()))}.{how}"
