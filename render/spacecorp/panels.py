"""Above and below the map: the scores, the infra and the offers, and the contracts."""

import functools

from PIL import Image

from engine.names import capital
from games.spacecorp.content.model import ACTIONS, Card
from games.spacecorp.rules import contracts
from games.spacecorp.rules.company import Company
from games.spacecorp.rules.payment import UNSHIELDED
from games.spacecorp.state import NONE, RIVAL, YOU, SpaceCorp
from games.spacecorp.text.board import LOW_DECK, rival_name
from games.spacecorp.text.terms import contract_text
from render.kit import text
from render.kit.canvas import Canvas
from render.kit.theme import CHANGED, DARK, GOLD, INK, MUTED, RED, SIZE, Colour, mix
from render.spacecorp import cards, pieces
from render.spacecorp.pieces import SIDES
from render.spacecorp.sky import CONTRACTS, INFRA, OFFERS, SCORE_PANELS

_ICON = 32
_ROW = 38


def scores(canvas: Canvas, s: SpaceCorp) -> None:
    sides = ((s.my_hq.name, len(s.deck)), (rival_name(s), len(s.rival_deck)))
    for side, ((x, y, width, _), (name, left)) in enumerate(zip(SCORE_PANELS, sides, strict=True)):
        used = canvas.text((x + width - 14, y + 39), f"{s.profit[side]}T", 56, weight="Black", align="right")
        canvas.text((x + 16, y + 22), name, colour=SIDES[side], weight="Bold", room=width - used - 36)
        deck = f"{'Your' if side == YOU else 'Its'} deck {left}"
        canvas.text((x + 16, y + 57), deck, colour=RED if left <= LOW_DECK else MUTED)
    when, colour = _clock(s)
    canvas.text((SIZE / 2, 64), when, colour=colour, align="centre")


def _clock(s: SpaceCorp) -> tuple[str, Colour]:
    if s.phase in ("era-end", "over"):
        return "Era over", MUTED
    return ("Last turn", RED) if s.end_triggered() else (f"Turn {s.turns + 1}", MUTED)


def _values(canvas: Canvas, left: float, y: float, room: int, values: list[tuple[str, str]], *, centred: bool) -> None:
    """Icons, each with its number, as many as fit."""
    widths = [_ICON + (text.width(words, 32, "Bold") + 6 if words else 1) for _, words in values]
    while sum(widths) > room:
        widths.pop()
    x = left + (room - sum(widths) + 4) / 2 if centred else left
    for (name, words), width in zip(values, widths, strict=False):
        canvas.sprite((x + _ICON / 2, y), cards.icon(name, _ICON))
        canvas.text((x + _ICON + 1, y), words, weight="Bold")
        x += width


def infra(canvas: Canvas, company: Company) -> None:
    """What each action is worth with no card spent."""
    values = []
    for action, name in enumerate(ACTIONS):
        means = company.means(action)
        if value := means.value(means.infra, means.times, means.factor):
            values.append((name, str(value)))
            if means.drop != UNSHIELDED:
                values.append(("shield", ""))
    x, y, width, height = INFRA
    _values(canvas, x + 84, y + height / 2, width - 88, values, centred=False)


def offers(canvas: Canvas, s: SpaceCorp) -> None:
    for card, box in zip(s.offers, OFFERS, strict=False):
        if card != NONE:
            canvas.paste(box[:2], _offer(s.content.cards[card]))


@functools.lru_cache(maxsize=80)
def _offer(card: Card) -> Image.Image:
    _, _, width, height = OFFERS[0]
    kind = next((kind for kind in ("Infra", "Edge", "Special") if kind.lower() in card.traits), "Action")
    canvas, colour = Canvas(Image.new("RGB", (width, height), DARK)), cards.STYLE.colours[kind]
    canvas.panel((0, 0, width, height), mix(colour, DARK, 0.78), colour, radius=10)
    if card.edge or card.special:
        canvas.text((width / 2, height / 2), card.name, colour=colour, align="centre", room=width - 6)
    else:
        uses = zip(ACTIONS, card.adds, card.times, strict=True)
        values = [(name, f"×{times}" if times > 1 else str(adds)) for name, adds, times in uses if adds or times > 1]
        if card.infra:
            values.append(("infra", ""))
        if any(card.shielded):
            values.append(("shield", ""))
        _values(canvas, 3, height / 2, width - 6, values, centred=True)
    return canvas.image


@functools.lru_cache(maxsize=24)
def _row_number(row: int, colour: Colour) -> Image.Image:
    canvas = Canvas(Image.new("RGBA", (30, 32), (*DARK, 0)))
    canvas.panel((0, 0, 30, 32), colour, None, radius=7)
    canvas.text((15, 16), str(row + 1), colour=DARK, weight="Bold", align="centre")
    return canvas.image


def contract(canvas: Canvas, s: SpaceCorp, row: int, *, changed: bool) -> None:
    state, width = s.contracts[row], CONTRACTS[2] // 2
    terms, x, y = s.terms(state), CONTRACTS[0] + width * (row // 4), CONTRACTS[1] + 22 + _ROW * (row % 4)
    is_open = state.holder == NONE
    ink = INK if is_open else mix(SIDES[state.holder], DARK, 0.3)
    if changed:
        canvas.panel((x + 3, y - 20, width - 6, 40), None, CHANGED, edge=4, radius=10)
    canvas.sprite((x + 25, y), _row_number(row, MUTED if is_open else ink))
    marked = is_open and bool(terms.sites or terms.beyond)
    words = capital(contract_text(terms, brief=True))
    used = canvas.text((x + 48, y), words, colour=ink, room=296 if marked else 316)
    if marked:
        canvas.sprite((x + 66 + used, y), pieces.contract_mark(row))
    canvas.text((x + width - 12, y), f"{state.award}T", colour=GOLD if is_open else ink, weight="Bold", align="right")
    if not is_open:
        canvas.text((x + 412, y), "✓ You" if state.holder == YOU else "✓ Rival", colour=ink, align="centre")
        return
    if terms.needs != "produce":
        canvas.text((x + 398, y), str(contracts.tally(s, terms, YOU)), colour=SIDES[YOU], weight="Bold", align="centre")
    if state.rival_team:
        canvas.sprite((x + 436, y), pieces.ship(RIVAL, 28))
    elif not terms.bid:
        theirs = str(contracts.tally(s, terms, RIVAL))
        canvas.text((x + 436, y), theirs, colour=SIDES[RIVAL], weight="Bold", align="centre")
