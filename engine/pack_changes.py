"""Applies a pack that `extends` the stock one to the stock pack's tables. docs/packs.md gives the rules."""

from collections import Counter
from typing import Any

from msgspec import Struct

from engine.faults import PackError, attempt, checking, fault
from engine.names import fold
from engine.schema import choose, convert, field_name

Table = dict[str, Any]


class _Change(Struct):
    """The keys of an entry that say what to do with it."""

    name: str = ""
    remove: bool = False
    replaces: str = ""
    rename: str = ""

    @property
    def target(self) -> str:
        return self.replaces or self.name


def changed(stock: Table, changes: Table) -> Table:
    """The whole pack; neither argument is altered. Call it inside `collecting`."""
    return _table(stock, changes, "", top=True)


def _table(stock: Table, changes: Table, where: str, *, top: bool = False) -> Table:
    whole, given = dict(stock), set[str]()
    stock_keys = {field_name(key): key for key in stock}
    for typed, value in sorted(changes.items(), key=lambda pair: field_name(pair[0]) != "clear"):
        key = stock_keys.get(field_name(typed), typed)
        here = f"{where}, {key[:40]}" if where else key[:40]
        if key in given:
            fault(where, f"{key!r} is given twice")
        given.add(key)
        if field_name(key) == "clear":
            for cleared in value if isinstance(value, list) else [value]:
                with checking():
                    whole.pop(choose(cleared, stock, here, "key"), None)
        elif _is_entries(value) and _is_entries(whole.get(key)) and all("name" in entry for entry in whole[key]):
            whole[key] = _entries(whole[key], value, here)
        elif top and isinstance(value, dict) and isinstance(whole.get(key), dict):
            whole[key] = _table(whole[key], value, here)
        else:  # a table inside an entry is one value: its keys often depend on each other
            whole[key] = value
    return whole


def _is_entries(value: object) -> bool:
    return isinstance(value, list) and bool(value) and all(isinstance(entry, dict) for entry in value)


def _entries(stock: list[Table], entries: list[Table], where: str) -> list[Table]:
    whole = dict(enumerate(stock))
    untouched: dict[str, list[int]] = {}
    for place, entry in whole.items():
        untouched.setdefault(fold(entry["name"]), []).append(place)
    changes = [attempt(_change, entry, where) for entry in entries]
    mentions = Counter[str]()
    for change in changes:
        with checking():
            mentions[fold(change.target)] += 1
    for new_place, (entry, change) in enumerate(zip(entries, changes, strict=True), len(stock)):
        with checking():
            name, here = fold(change.target), f"{where} ({change.target[:40]})"
            places = untouched.get(name)
            own = {key: value for key, value in entry.items() if field_name(key) not in _Change.__struct_fields__}
            named = {"name": change.rename or change.name} if change.name else {}
            if not places and (change.remove or change.replaces or change.rename):
                choose(change.target, (entry["name"] for entry in stock), where, "stock entry")
                raise PackError(here, "this stock entry is changed twice")
            if not places:
                whole[new_place] = named | own
            elif change.remove:
                while places:
                    del whole[places.pop()]
            elif len(places) > mentions[name]:
                cause = f"{len(places)} stock entries have this name; list them all in order, or remove them first"
                raise PackError(here, cause)
            else:
                mentions[name] -= 1
                place = places.pop(0)
                kept = {} if change.replaces else stock[place]
                renamed = named if change.rename or change.replaces else {}
                whole[place] = _table(kept, renamed | own, here)
    return list(whole.values())


def _change(entry: Table, where: str) -> _Change:
    keys = {key: value for key, value in entry.items() if field_name(key) in _Change.__struct_fields__}
    return convert(keys, _Change, where)
