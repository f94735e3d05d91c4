"""The import hook: it makes up modules that are gone, and adds old names to those that live on."""

import importlib
import importlib.util
import sys
from collections.abc import Sequence
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, SourceFileLoader
from types import ModuleType
from typing import Any

from compat import aliases
from compat.tables import ARGUMENTS, MEMBERS, MODULES, NAMES, WRAPPERS

_CHANGED = {path.partition(":")[0] for table in (MODULES, NAMES, MEMBERS, ARGUMENTS, WRAPPERS) for path in table}


class OldNames(MetaPathFinder):
    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        if name not in _CHANGED:
            return None
        specs = (finder.find_spec(name, path, target) for finder in sys.meta_path if finder is not self)
        spec = next(filter(None, specs), None)
        if spec is None or spec.origin is None:  # a folder left behind with only bytecode in it has no origin
            return ModuleSpec(name, _GoneLoader(), is_package=True)
        spec.loader = _LivingLoader(name, spec.origin)
        return spec


class _GoneModule(ModuleType):
    def __setattr__(self, name: str, value: object) -> None:
        """Setting a name, as a program does to change a limit, reaches the living module."""
        target = None if isinstance(value, ModuleType) else _living_name(self, name)
        if target is None:
            super().__setattr__(name, value)
        else:
            home, _, living = target.partition(":")
            setattr(importlib.import_module(home), living, value)


class _GoneLoader(Loader):
    def create_module(self, spec: ModuleSpec) -> ModuleType:
        return _GoneModule(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        _add_old_names(module)


class _LivingLoader(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        _add_old_names(module)
        for path, target in MEMBERS.items():
            if path.startswith(f"{self.name}:"):
                aliases.add_member(module, path, target)
        for path, decorator in WRAPPERS.items():
            if path.startswith(f"{self.name}:"):
                aliases.add_wrapper(module, path, decorator)
        for path, keywords in ARGUMENTS.items():
            if path.startswith(f"{self.name}:"):
                aliases.add_keywords(module, path, keywords)


def _add_old_names(module: ModuleType) -> None:
    def lookup(name: str) -> Any:
        if name == "__all__":
            return _public_names(module)
        target = _living_name(module, name)
        if target is None:
            raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")
        aliases.warn(f"{module.__name__}:{name}", target)
        return aliases.resolve(target)

    vars(module)["__getattr__"] = lookup


def _living_name(module: ModuleType, name: str) -> str | None:
    if renamed := NAMES.get(f"{module.__name__}:{name}"):
        return renamed
    # `from package import name` asks here before it tries a submodule, which must win.
    if name.startswith("__") or ("__path__" in vars(module) and importlib.util.find_spec(f"{module.__name__}.{name}")):
        return None
    homes = MODULES.get(module.__name__, ())
    return next((f"{home}:{name}" for home in homes if name in vars(importlib.import_module(home))), None)


def _public_names(module: ModuleType) -> list[str]:
    """For `import *`."""
    homes = [module, *map(importlib.import_module, MODULES.get(module.__name__, ()))]
    renamed = [path.partition(":")[2] for path in NAMES if path.startswith(f"{module.__name__}:")]
    return [
        name for name in dict.fromkeys([*renamed, *(name for home in homes for name in vars(home))]) if name[0] != "_"
    ]
