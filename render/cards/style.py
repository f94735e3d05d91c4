"""What a game's cards look like."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from PIL import Image

from render.kit.theme import Colour


@dataclass(frozen=True, eq=False)
class CardStyle:
    """colours: by a face's kind.
    icon: the square RGBA sprite of a tag or a symbol, by name and size. An unknown name raises KeyError.
    """

    colours: Mapping[str, Colour]
    icon: Callable[[str, int], Image.Image]
