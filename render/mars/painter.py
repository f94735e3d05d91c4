"""Draws a position over the background."""

import functools
from collections.abc import Sequence

from PIL import Image

from engine.faces import Symbol
from engine.state import Event
from games.mars.content.cards.card import Card
from games.mars.content.catalogue import CARDS
from games.mars.content.grid import SPACE_NAMED
from games.mars.content.terms import OCEANS, TRACK_WITH_ID, Tile, Track
from games.mars.content.vocabulary import Per
from games.mars.rules.events import GovernmentPlacedOcean, GovernmentRaised, parse_event
from games.mars.rules.scoring import has_won
from games.mars.state import Mars
from games.mars.text import symbols
from games.mars.text.options import SPACE_KEYS
from games.mars.text.sheets import outlook
from render.kit.canvas import Canvas
from render.kit.recording import Recording
from render.kit.scene import Scene
from render.kit.theme import DARK, GREEN, INK, MUTED, Point
from render.mars import column, icons, layout, player, tiles
from render.mars.background import living_board


def paint(scene: Scene[Mars]) -> Image.Image:
    return record(scene).image


def record(scene: Scene[Mars]) -> Recording:
    s = scene.view
    canvas = living_board(s.board, s.levels)
    tracks, oceans = _government_changes(scene.events)
    _draw_header(canvas, s)
    draw_tiles(canvas, s)
    _draw_off_map_cities(canvas, s)
    if s.claim is not None:
        canvas.sprite(layout.CENTRES[s.claim], tiles.claim())
    if scene.prompt is not None and scene.prompt.key in SPACE_KEYS:
        legal = {SPACE_NAMED[option] for option in scene.prompt.options}
        for space, centre in layout.CENTRES.items():
            if space not in s.tiles:
                canvas.sprite(centre, tiles.legal_mark() if space in legal else tiles.veil())
    for space in oceans:
        if space in s.tiles:
            canvas.sprite(layout.CENTRES[space], tiles.changed_ring())
    column.draw(canvas, s, tracks)
    player.draw_stocks(canvas, s)
    player.draw_tableau(canvas, s)
    return canvas


def _government_changes(events: Sequence[Event]) -> tuple[list[Track], list[int]]:
    """The tracks that the World Government raised, and the spaces where it placed oceans."""
    tracks, oceans = [], []
    for event in events:
        match parse_event(event):
            case GovernmentRaised(track=track):
                tracks.append(TRACK_WITH_ID[track])
            case GovernmentPlacedOcean(space=space):
                tracks.append(OCEANS)
                oceans.append(space)
    return tracks, oceans


def _draw_header(canvas: Canvas, s: Mars) -> None:
    canvas.text((12, 30), f"Generation {s.generation} of {s.generations}", 42, weight="Bold")
    column.draw_steps(canvas, (14, 58, 252, 12), s.generation, s.generations, INK)
    left, time = outlook(s)
    canvas.text((780, 30), left, 42, GREEN if has_won(s) else INK, weight="Bold", align="right")
    canvas.text((780, 68), time, colour=MUTED, align="right")


def draw_tiles(canvas: Canvas, s: Mars, origin: Point = (0, 0)) -> None:
    """`origin` is the point of the board at the canvas's corner."""
    owners = {space: CARDS[number] for number, space in s.sites.items()}
    for space, kind in s.tiles.items():
        if space not in layout.CENTRES:
            continue
        x, y = layout.CENTRES[space][0] - origin[0], layout.CENTRES[space][1] - origin[1]
        card = owners.get(space)
        capital = kind is Tile.CITY and card is not None and isinstance(card.vp, Per)
        canvas.sprite((x, y), tiles.tile(kind, capital=capital, variant=space % tiles.VARIANTS))
        if card and kind is Tile.SPECIAL:
            initials = "".join(word[0] for word in card.name.split())
            canvas.sprite((x, y - 21), icons.icon(_emblem(card), 32))
            canvas.text((x, y + 10), initials, weight="Bold", align="centre")


@functools.cache
def _emblem(card: Card) -> str:
    """The last thing that the card gives."""
    given = [icon for icon in symbols.icons(card) if isinstance(icon, Symbol) and not icon.count.startswith("−")]
    return next((icon.name for icon in reversed(given) if icon.name != "special-tile"), "special-tile")


def _draw_off_map_cities(canvas: Canvas, s: Mars) -> None:
    for space, ((x, y), name) in layout.OFF_MAP_SITES.items():
        if space in s.tiles:
            on_left = x < layout.PLANET[0]
            canvas.sprite((x, y), tiles.off_map_site(built=True))
            canvas.text((x + 26 if on_left else x - 26, y), name, align="left" if on_left else "right", halo=DARK)
