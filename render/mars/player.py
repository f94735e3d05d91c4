"""What the player has, below the planet: stocks, the corporation, tags and active cards."""

from typing import NamedTuple

from games.mars.content.cards.card import Card, Corporation
from games.mars.content.terms import HEAT, HEAT_PER_STEP, PLANTS, RESOURCES
from games.mars.rules.colonies import fleets_at_home
from games.mars.rules.tableau import tableau
from games.mars.state import Mars
from games.mars.text.phrases import signed
from games.mars.text.standing import lasting_cards, tag_counts
from games.mars.text.symbols import token_symbol
from render.kit import text
from render.kit.canvas import Canvas
from render.kit.theme import BLUE, GOLD, INK, MUTED, PANEL, RED, SMALLEST_TEXT, Colour, mix
from render.mars import icons, layout
from render.mars.column import draw_steps

_PRODUCTION: Colour = (122, 82, 52)  # as on cards
_ICON, _LINE, _LINES, _GAP, _PADDING = 34, 41, 3, 8, 7


class Chip(NamedTuple):
    """Words, then an icon. Cards are set on a plate."""

    words: str
    icon: str = ""
    ink: Colour = INK
    plate: Colour | None = None

    @property
    def width(self) -> int:
        padding = 2 * _PADDING if self.plate else 0
        return text.width(self.words, SMALLEST_TEXT) + (_ICON + 3 if self.icon else 0) + padding


def draw_stocks(canvas: Canvas, s: Mars) -> None:
    conversions = {PLANTS: tableau(s).greenery_cost, HEAT: HEAT_PER_STEP}
    for resource, (x, y, width, _) in zip(RESOURCES, layout.STOCK_PANELS, strict=True):
        stock, production = s.stock[resource], s.production[resource]
        plate = text.width(signed(production), SMALLEST_TEXT, "Bold") + 10
        if production:
            canvas.fill(
                (x + width - 9 - plate, y + 45, plate, 34), _PRODUCTION if production > 0 else mix(RED, PANEL, 0.4)
            )
        ink = INK if production else MUTED
        canvas.text((x + width - 14, y + 62), signed(production), colour=ink, weight="Bold", align="right")
        canvas.text((x + 12, y + 61), str(stock), 52, weight="Bold", room=width - plate - 24)
        if needed := conversions.get(resource):
            draw_steps(canvas, (x + 12, y + 84, width - 20, 6), stock, needed, layout.RESOURCE_COLOURS[resource])


def _card_chip(s: Mars, card: Card) -> Chip:
    colour = GOLD if isinstance(card, Corporation) else BLUE
    ink, plate = (MUTED, mix(PANEL, MUTED, 0.1)) if card.number in s.used else (INK, mix(PANEL, colour, 0.36))
    name = f"✓ {card.name}" if card.number in s.used else card.name
    if card.holds:
        return Chip(f"{name} {s.played[card.number]}", token_symbol(card.holds), ink, plate)
    return Chip(name, "", ink, plate)


def tableau_lines(s: Mars) -> list[list[Chip]]:
    """The corporation, the tags and the fleets, then the active cards. Those that do not fit are counted."""
    if s.corporation is None:
        return [[Chip("Your corporation, tags and active cards will show here.", ink=MUTED)]]
    corporation, *cards = (_card_chip(s, card) for card in lasting_cards(s))
    head = [corporation, *(Chip(str(amount), tag.value) for tag, amount in tag_counts(s).items())]
    if s.fleets:
        head.append(Chip(f" {fleets_at_home(s)} of {s.fleets}", "fleet"))
    if len(lines := _flowed(head) + _flowed(cards)) <= _LINES:
        return lines
    shown = len(cards)
    lines = _flowed(head + cards)
    while len(lines) > _LINES:
        shown -= 1
        lines = _flowed([*head, *cards[:shown], Chip(f"+{len(cards) - shown} more", ink=MUTED)])
    return lines


def _flowed(chips: list[Chip]) -> list[list[Chip]]:
    lines: list[list[Chip]] = []
    room = 0
    for chip in chips:
        if (width := chip.width) > room:
            lines.append([])
            room = layout.TABLEAU[2] - 16
        lines[-1].append(chip)
        room -= width + _GAP
    return lines


def draw_tableau(canvas: Canvas, s: Mars) -> None:
    for index, line in enumerate(tableau_lines(s)):
        x, y = layout.TABLEAU[0] + 8, layout.TABLEAU[1] + 25 + index * _LINE
        for chip in line:
            if chip.plate:
                canvas.fill((x, y - 18, chip.width, 37), chip.plate)
            inset = _PADDING if chip.plate else 0
            end = x + inset + canvas.text((x + inset, y), chip.words, colour=chip.ink)
            if chip.icon:
                canvas.sprite((end + 3 + _ICON / 2, y), icons.icon(chip.icon, _ICON))
            x += chip.width + _GAP
