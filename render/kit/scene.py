"""What a painter is given."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeAlias

from PIL import Image

from engine.prompts import Prompt
from engine.state import Event, S


@dataclass(frozen=True)
class Scene(Generic[S]):
    """A view, the pending prompt (None in replays and at the end) and the events since the last snapshot began."""

    view: S
    prompt: Prompt | None = None
    events: Sequence[Event] = ()


Painter: TypeAlias = Callable[[Scene[S]], Image.Image]
