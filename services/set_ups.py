"""A challenge's set-up: the rotation, reading one as typed, and saying it in words."""

import hashlib
import itertools
import re
from collections.abc import Mapping, Sequence
from typing import Any

from engine import packs
from engine.game import Game, Setting
from engine.names import fold, listed
from engine.packs import Pack
from services.errors import RefusedError
from services.text import safe

TELLING = (0.3, 0.65)
"""The coach's win rates at which its win says something about a deal, and matching it about a player."""
MAX_TYPED = 400
_SYNONYMS = {"yes": "on", "true": "on", "no": "off", "false": "off", "without": "off", "with": "on"}


def telling_levels(game: Game[Any]) -> list[str]:
    """The levels within `TELLING` or, if there is none, the nearest to it."""
    low, high = TELLING
    within = [level.id for level in game.levels if low <= level.coach_wins <= high]
    by_distance = sorted(game.levels, key=lambda level: abs(2 * level.coach_wins - low - high))
    return within or [level.id for level in by_distance[:1]]


def rotation(game: Game[Any], fixed: Mapping[str, str]) -> list[dict[str, str]]:
    """Every mix of the game's rotating settings and telling levels that has the `fixed` choices, in a lasting order."""
    settings = {setting.id: setting for setting in game.settings(packs.stock(game))}
    turns = {name: [choice for choice in settings[name].choices if choice != "random"] for name in game.rotating}
    if game.levels:
        turns["level"] = telling_levels(game)
    turns |= {name: [choice] for name, choice in fixed.items()}
    mixes = (dict(zip(turns, choices, strict=True)) for choices in itertools.product(*turns.values()))
    return sorted(mixes, key=lambda mix: hashlib.sha256(repr(mix).encode()).digest())


def in_words(game: Game[Any], pack: Pack[Any] | None, options: Mapping[str, str]) -> str:
    """What differs from the usual game; empty if nothing does."""
    changed = (setting for setting in game.settings(pack) if options[setting.id] != setting.default)
    parts = [_phrase(setting, options[setting.id]) for setting in changed]
    return ", ".join([*parts, f"pack “{pack.name}”"] if pack and pack != packs.stock(game) else parts)


def read(game: Game[Any], pack: Pack[Any] | None, typed: str) -> dict[str, str]:
    """A choice for every setting, from presets and choices with commas between: "Prelude, map: Hellas, hard"."""
    if len(typed) > MAX_TYPED:
        raise RefusedError(f"A set-up can be up to {MAX_TYPED} characters; that one is longer.")
    settings, chosen = game.settings(pack), dict[str, str]()
    for part in filter(fold, re.split("[,;]", typed)):
        for name, choice in _read_part(game, settings, part).items():
            if chosen.setdefault(name, choice) != choice:
                raise RefusedError(f"“{safe(part, 40)}” goes against an earlier part of that set-up. Keep one of them.")
    return game.options(pack, chosen)


def completions(game: Game[Any], pack: Pack[Any] | None, typed: str) -> list[str]:
    """What has been typed, with its last part finished in each way that fits."""
    *done, last = (part.strip() for part in typed[:MAX_TYPED].split(","))
    offers = [] if done else [preset.name for preset in game.presets]
    for setting in sorted(game.settings(pack), key=lambda setting: len(setting.choices)):
        if not any(fold(part).startswith(fold(setting.name)) for part in done):
            offers += [_phrase(setting, choice) for choice in setting.choices if choice != setting.default]
    return [", ".join([*done, offer]) for offer in offers if fold(last) in fold(offer)]


def _phrase(setting: Setting, choice: str) -> str:
    return f"{setting.name}: {setting.choices[choice].name.replace(',', '')}"


def _read_part(game: Game[Any], settings: Sequence[Setting], part: str) -> Mapping[str, str]:
    """One preset, one choice or, as in "prelude=on map=hellas", several with only spaces between."""
    if preset := next((one for one in game.presets if fold(part) in (fold(one.name), fold(one.id))), None):
        return preset.options
    found = [(setting, choice) for setting in settings for choice in setting.choices if _means(part, setting, choice)]
    if len(found) == 1:
        return {found[0][0].id: found[0][1]}
    if found:
        candidates = listed((f"“{safe(_phrase(*one))}”" for one in found), "or")
        raise RefusedError(f"“{safe(part, 40)}” could be {candidates}. Write which.")
    if len(pairs := re.findall(r"\S+[=:]\S+", part)) == len(part.split()) > 1:
        return {name: choice for pair in pairs for name, choice in _read_part(game, settings, pair).items()}
    for setting in settings:
        if fold(part).startswith((fold(setting.name), fold(setting.id))):
            choices = listed((safe(label.name) for label in setting.choices.values()), "or")
            raise RefusedError(f"“{safe(part, 40)}” will not do: {setting.name} can be {choices}.")
    names = listed(setting.name for setting in settings) or "no settings"
    raise RefusedError(
        f"I don't know “{safe(part, 40)}” in a set-up. {game.wording.short_title} has {names}."
        " Choose from the list that opens as you type, with commas between."
    )


def _means(part: str, setting: Setting, choice: str) -> bool:
    """A choice alone, or with its setting before or after it. A setting's name alone switches it on."""
    names, words = {fold(setting.id), fold(setting.name)}, {fold(choice), fold(setting.choices[choice].name)}
    words |= {synonym for synonym, meaning in _SYNONYMS.items() if meaning == choice}
    spellings = {text for name in names for word in words for text in (f"{name} {word}", f"{word} {name}")}
    return fold(part) in spellings | words | (names if choice == "on" else set())
