"""Lists a release's public names and signatures: `python tests/compat/snapshot.py > tests/compat/releases/NAME.txt`.

Run it at the release's commit. A line is `module:name`, `module:Class.member` or either with its parameters,
where `=` marks one that has a default.
"""

import ast
import dis
import enum
import importlib
import inspect
import typing
from pathlib import Path

PACKAGES = ("bot", "cogs", "db", "engine", "games", "render", "services")


def parameters(thing):
    """The signature without annotations or default values, or None if there is none to keep."""
    if isinstance(thing, type) and issubclass(thing, enum.Enum):
        return None
    if not (inspect.isclass(thing) or inspect.isroutine(inspect.unwrap(thing) if callable(thing) else None)):
        return None
    try:
        signature = inspect.signature(thing)
    except ValueError:  # built in
        return None
    if any(name.startswith("_") and one.default is not one.empty for name, one in signature.parameters.items()):
        return None  # a library's own constructor
    bare = [
        one.replace(annotation=one.empty, default=one.empty if one.default is one.empty else ...)
        for one in signature.parameters.values()
    ]
    return str(inspect.Signature(bare)).replace("Ellipsis", "")


def instance_attributes(kind):
    """Fields, and what the class's own `__init__` assigns."""
    init = inspect.unwrap(vars(kind).get("__init__", None) or (lambda: None))
    steps = dis.get_instructions(init) if inspect.isfunction(init) else ()
    return {*inspect.get_annotations(kind), *(step.argval for step in steps if step.opname == "STORE_ATTR")}


def _defined(body):
    for node in body:
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            yield node.name, node
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            for target in node.targets if isinstance(node, ast.Assign) else [node.target]:
                names = (name for name in ast.walk(target) if isinstance(name, ast.Name))
                yield from ((name.id, node) for name in names if isinstance(name.ctx, ast.Store))


def _lines(path):
    module = importlib.import_module(".".join(path.with_suffix("").parts).removesuffix(".__init__"))
    nodes = dict.fromkeys(getattr(module, "__all__", ())) | dict(_defined(ast.parse(path.read_bytes()).body))
    for name, node in nodes.items():
        thing = getattr(module, name, None)
        if name.startswith("_") or isinstance(thing, typing.TypeVar | typing.ParamSpec):
            continue
        yield f"{module.__name__}:{name}{parameters(thing) or ''}"
        if isinstance(node, ast.ClassDef):
            for member in sorted({*dict(_defined(node.body)), *instance_attributes(thing)}):
                if not member.startswith("_"):
                    yield f"{module.__name__}:{name}.{member}{parameters(getattr(thing, member, None)) or ''}"


if __name__ == "__main__":
    for package in PACKAGES:
        for file in sorted(Path(package).rglob("*.py")):
            for line in _lines(file):
                print(line)
