"""Every public name of a release is still at its import path, and still takes the calls that it took."""

import collections
import importlib
import inspect
import re
from pathlib import Path

import pytest

from tests.compat.snapshot import instance_attributes

RELEASED = collections.defaultdict(list)
for release in sorted(Path(__file__).with_name("releases").glob("*.txt")):
    for line in release.read_text(encoding="utf-8").splitlines():
        module, path, signature = re.fullmatch(r"([\w.]+):([\w.]+)(\(.*\))?", line).groups()
        RELEASED[module].append((path, signature))


def broken_call(thing, released):
    """Why a call that the released signature took no longer fits, or None."""
    old = inspect.signature(eval(f"lambda {re.sub('=', '=None', released[1:-1])}: None")).parameters.values()
    new = inspect.signature(thing)
    was = {
        now: old
        for old, now in getattr(thing.__init__ if inspect.isclass(thing) else thing, "old_keywords", {}).items()
    }
    new = new.replace(parameters=[one.replace(name=was.get(one.name, one.name)) for one in new.parameters.values()])
    positional = [one.name for one in old if one.kind <= one.POSITIONAL_OR_KEYWORD]
    keywords = [one.name for one in old if one.kind is one.KEYWORD_ONLY]
    required = {one.name for one in old if one.default is one.empty}
    try:
        bound = new.bind(*positional, **{name: name for name in keywords})
        new.bind(*filter(required.__contains__, positional), **{name: name for name in keywords if name in required})
    except TypeError as error:
        return str(error)
    for one in old:
        if one.kind is one.POSITIONAL_OR_KEYWORD and bound.arguments.get(one.name) != one.name:
            return f"{one.name} has been renamed or moved"
        if one.kind in (one.VAR_POSITIONAL, one.VAR_KEYWORD) and all(
            other.kind is not one.kind for other in new.parameters.values()
        ):
            return f"{one} is gone"
    return None


def fault(module, path, signature):
    name, _, member = path.partition(".")
    if not hasattr(module, name):
        return "it is gone"
    thing = getattr(module, name)
    if member and not hasattr(thing, member):
        return None if any(member in instance_attributes(kind) for kind in thing.__mro__) else "it is gone"
    return signature and broken_call(getattr(thing, member) if member else thing, signature)


@pytest.mark.filterwarnings("ignore:.* is an old name:DeprecationWarning")
@pytest.mark.parametrize("name", RELEASED)
def test_released_names_still_work(name):
    module = importlib.import_module(name)
    faults = {f"{path}{signature or ''}": fault(module, path, signature) for path, signature in RELEASED[name]}
    assert {path: why for path, why in faults.items() if why} == {}


@pytest.mark.parametrize(
    ("now", "fits"),
    [
        (lambda a, b=1, *, c=1: None, True),
        (lambda a, b=1, extra=1, *, c=1, more=1: None, True),
        (lambda a, b, *, c=1: None, False),
        (lambda a, extra=1, b=1, *, c=1: None, False),
        (lambda renamed, b=1, *, c=1: None, False),
        (lambda a, b=1: None, False),
        (lambda a, b=1, *, c=1, needed: None, False),
    ],
)
def test_the_check_tells_a_wider_signature_from_a_broken_one(now, fits):
    assert (broken_call(now, "(a, b=, *, c=)") is None) == fits
