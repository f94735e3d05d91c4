"""Draws a position over the background."""

from collections.abc import Sequence

from PIL import Image

from engine.state import Event
from games.mars.content.catalogue import CARDS
from games.mars.content.grid import SPACE_NAMED
from games.mars.content.terms import (
    BONUS_STEPS,
    BOTTOM,
    HEAT,
    HEAT_PER_STEP,
    OCEANS,
    PLANTS,
    RESOURCES,
    STEP,
    TOP,
    TRACK_WITH_ID,
    Tile,
    Track,
)
from games.mars.content.vocabulary import Per
from games.mars.rules.events import GovernmentPlacedOcean, GovernmentRaised, parse_event
from games.mars.rules.scoring import has_won, score
from games.mars.rules.tableau import tableau
from games.mars.state import Mars
from games.mars.text.options import SPACE_KEYS
from games.mars.text.phrases import level, remaining, signed
from games.mars.text.sheets import outlook
from render.kit.canvas import Canvas
from render.kit.scene import Scene
from render.kit.theme import GOLD, GREEN, INK, MUTED, PANEL_EDGE, RED, Box, Colour, mix
from render.mars import icons, layout, tiles
from render.mars.background import background

_UNBUILT: Colour = (122, 132, 164)


def paint(scene: Scene[Mars]) -> Image.Image:
    s, canvas = scene.view, Canvas(background(scene.view.board))
    tracks, oceans = _government_changes(scene.events)
    _draw_header(canvas, s)
    _draw_tiles(canvas, s)
    if scene.prompt is not None and scene.prompt.key in SPACE_KEYS:
        legal = {SPACE_NAMED[option] for option in scene.prompt.options}
        for space, centre in layout.CENTRES.items():
            if space not in s.tiles:
                canvas.sprite(centre, tiles.legal_mark() if space in legal else tiles.veil())
    for space in oceans:
        if space in s.tiles:
            canvas.sprite(layout.CENTRES[space], tiles.changed_ring())
    for track in s.tracks:
        _draw_track(canvas, s, track)
        if track in tracks:
            canvas.ring(layout.TRACK_PANELS[track])
    _draw_stocks(canvas, s)
    return canvas.image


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
    canvas.text((16, 36), f"Generation {s.generation} of {s.generations}", 46, weight="Bold")
    _draw_steps(canvas, (18, 70, 392, 12), s.generation, s.generations, INK)
    left, time = outlook(s)
    canvas.text((836, 34), left, 42, GREEN if has_won(s) else INK, weight="Bold", align="right")
    canvas.text((836, 74), time, colour=MUTED, align="right")
    x, y, width, _ = layout.RATING
    canvas.text((x + width / 2, y + 35), f"TR {s.tr}", 56, GOLD, weight="Bold", align="centre")
    canvas.text((x + width / 2, y + 80), f"{score(s).total} VP", align="centre")


def _draw_tiles(canvas: Canvas, s: Mars) -> None:
    owners = {space: CARDS[number] for number, space in s.sites.items()}
    for space, kind in s.tiles.items():
        if space not in layout.CENTRES:
            continue
        x, y = layout.CENTRES[space]
        card = owners.get(space)
        canvas.sprite((x, y), tiles.tile(kind, capital=card is not None and isinstance(card.vp, Per)))
        if card and kind is Tile.SPECIAL:
            initials = "".join(word[0] for word in card.name.split())
            canvas.text((x, y - 4), initials, 40, weight="Bold", align="centre")
    if s.claim is not None:
        canvas.sprite(layout.CENTRES[s.claim], tiles.claim())
    for space, ((x, y), name) in layout.OFF_MAP_SITES.items():
        built, on_left = space in s.tiles, x < layout.PLANET[0]
        canvas.sprite((x, y), tiles.off_map_site(built))
        at = (x + 32 if on_left else x - 32, y)
        canvas.text(at, name, colour=INK if built else _UNBUILT, align="left" if on_left else "right")


def _draw_track(canvas: Canvas, s: Mars, track: Track) -> None:
    x, y, width, _ = layout.TRACK_PANELS[track]
    left, steps = s.steps_left(track), (TOP[track] - BOTTOM[track]) // STEP[track]
    value = f"{s.levels[track]} of {TOP[track]}" if track is OCEANS else level(track, s.levels[track])
    canvas.text((x + 14, y + 72), value, 56, weight="Bold")
    canvas.text((x + 14, y + 115), remaining(track, left) if left else "✓ complete", colour=MUTED if left else GREEN)
    bar = (x + 13, y + 164, width - 24, 20)
    _draw_steps(canvas, bar, steps - left, steps, layout.TRACK_COLOURS[track])
    for at, bonus in BONUS_STEPS[track].items():
        if at > s.levels[track]:
            index = (at - BOTTOM[track]) // STEP[track] - 1
            start, end = (bar[0] + edge * bar[2] // steps for edge in (index, index + 1))
            canvas.fill((start, bar[1], end - start - 2, bar[3]), MUTED)
            canvas.sprite(((start + end) / 2 - 1, y + 150), icons.bonus(bonus, 24))


def _draw_steps(canvas: Canvas, box: Box, done: int, steps: int, colour: Colour) -> None:
    x, y, width, height = box
    for index in range(steps):
        start, end = index * width // steps, (index + 1) * width // steps
        canvas.fill((x + start, y, end - start - 2, height), colour if index < done else PANEL_EDGE)


def _draw_stocks(canvas: Canvas, s: Mars) -> None:
    conversions = {PLANTS: tableau(s).greenery_cost, HEAT: HEAT_PER_STEP}
    for resource, (x, y, width, _) in zip(RESOURCES, layout.STOCK_PANELS, strict=True):
        stock, production, colour = s.stock[resource], s.production[resource], layout.RESOURCE_COLOURS[resource]
        ink = _production_colour(production, colour)
        taken = canvas.text((x + width - 11, y + 84), signed(production), 36, ink, align="right")
        canvas.text((x + 12, y + 80), str(stock), 60, weight="Bold", room=width - taken - 28)
        if needed := conversions.get(resource):
            _draw_steps(canvas, (x + 13, y + 110, width - 24, 8), stock, needed, colour)


def _production_colour(production: int, resource_colour: Colour) -> Colour:
    if production < 0:
        return RED
    return mix(resource_colour, INK, 0.3) if production else _UNBUILT
