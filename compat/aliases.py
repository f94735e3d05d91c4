"""Old names for members and keywords, and the warning that every old name gives."""

import functools
import importlib
import warnings
from collections.abc import Mapping
from types import ModuleType
from typing import Any


def warn(old: str, new: str) -> None:
    """Points at the caller's caller, which is the line that used the old name."""
    advice = "it has no direct successor" if new.startswith("compat.") else f"use {new.replace(':', '.')}"
    warnings.warn(f"{old.replace(':', '.')} is an old name; {advice}", DeprecationWarning, stacklevel=3)


def resolve(path: str) -> Any:
    module, _, name = path.partition(":")
    return functools.reduce(getattr, name.split("."), importlib.import_module(module))


def add_member(module: ModuleType, path: str, target: str) -> None:
    owner, name = _owner(module, path)
    setattr(owner, name, _OldMember(path, target))


def add_keywords(module: ModuleType, path: str, keywords: Mapping[str, str]) -> None:
    owner, name = _owner(module, path)
    declared = vars(owner)[name]
    living = getattr(declared, "__func__", declared)

    @functools.wraps(living)
    def call(*args: Any, **given: Any) -> Any:
        for old in given.keys() & keywords.keys():
            warn(f"{path}({old}=)", f"{keywords[old]}=")
            given[keywords[old]] = given.pop(old)
        return living(*args, **given)

    vars(call)["old_keywords"] = keywords
    setattr(owner, name, call if declared is living else type(declared)(call))


def add_wrapper(module: ModuleType, path: str, decorator: str) -> None:
    owner, name = _owner(module, path)
    setattr(owner, name, resolve(decorator)(vars(owner)[name]))


def _owner(module: ModuleType, path: str) -> tuple[Any, str]:
    *owners, name = path.partition(":")[2].split(".")
    return functools.reduce(getattr, owners, module), name


class _OldMember:
    def __init__(self, path: str, target: str) -> None:
        self._path, self._target = path, target

    def __get__(self, instance: object, owner: type) -> Any:
        if instance is not None:  # libraries list a class's members, which is no use of them
            warn(self._path, self._target)
        if ":" in self._target:
            return resolve(self._target).__get__(instance, owner)
        if instance is None:
            return getattr(owner, self._target, self)
        return functools.reduce(getattr, self._target.split("."), instance)

    def __set__(self, instance: object, value: object) -> None:
        warn(self._path, self._target)
        if ":" in self._target:
            resolve(self._target).__set__(instance, value)
        else:
            *owners, name = self._target.split(".")
            setattr(functools.reduce(getattr, owners, instance), name, value)
