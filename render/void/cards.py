"""How The Void's cards look."""

import functools
from collections.abc import Callable

from PIL import Image

from games.void.content.terms import COLOURS, KINDS, SIDES, SYMBOLS
from games.void.text import faces
from render.cards.style import CardStyle
from render.kit import sprites
from render.kit.theme import BLUE, GOLD, INK, LEGAL, ORANGE, PURPLE, Colour
from render.void import icons

_ICONS: dict[str, Callable[[int], Image.Image]] = {
    **{name: functools.partial(icons.pip, colour) for colour, name in enumerate(COLOURS)},
    **{name: functools.partial(icons.emblem, kind, ink=icons.COLOURS[kind]) for kind, name in enumerate(KINDS)},
    **{name: functools.partial(icons.symbol, number, INK) for number, name in enumerate(SYMBOLS)},
    **{name: functools.partial(icons.side, bool(side)) for side, name in enumerate(SIDES)},
    "credit": icons.coin,
    "artifact": icons.crystal,
    "blockade": functools.partial(icons.shield, ink=LEGAL),
    "defence": functools.partial(icons.shield, ink=BLUE),
    "alien": functools.partial(sprites.globe, colour=ORANGE),
    "void": icons.black_hole,
    "vp": icons.laurel,
    "card": icons.resource_card,
    "empire": icons.empire_cards,
    "power": icons.blast,
    "look": icons.eye,
    "repair": icons.spanner,
}


@functools.lru_cache(maxsize=64)
def _icon(name: str, size: int) -> Image.Image:
    return _ICONS[name](size)


def _colours() -> dict[str, Colour]:
    symbols = (None, *range(len(SYMBOLS)))
    kinds = {faces.kind_name(kind, symbol): icons.COLOURS[kind] for kind in range(len(KINDS)) for symbol in symbols}
    return kinds | {faces.ARTIFACT: PURPLE, faces.ALIEN: ORANGE, faces.FACTION: GOLD, faces.VOID: PURPLE}


STYLE = CardStyle(_colours(), _icon)
