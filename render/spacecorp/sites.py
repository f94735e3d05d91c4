"""What changes at a site: its pieces, and what a plan for it needs to know."""

import functools

from PIL import Image

from games.spacecorp.content.model import HOME
from games.spacecorp.rules import routes
from games.spacecorp.rules.company import Company, natural_production
from games.spacecorp.state import NONE, RIVAL, YOU, SpaceCorp
from games.spacecorp.text.board import NOTABLE_ODDS, TEAM_MARKS
from render.kit import text
from render.kit.canvas import Canvas
from render.kit.theme import DARK, GOLD, GREEN, INK, MUTED, ORANGE, PURPLE, SIZE, Colour, mix
from render.spacecorp import pieces, sky
from render.spacecorp.pieces import SIDES
from render.spacecorp.sky import FACTS_BELOW, GLOBE, Place

_Fact = tuple[str, Colour | None]
"""Words in a colour or, without one, the name of an icon."""


def paint(canvas: Canvas, company: Company, site: int, place: Place, odds: float | None) -> None:
    """`odds`: that the competition takes it soon; None unless it is free and the era goes on."""
    s, (x, y, _) = company.s, place
    if odds is not None and (steps := round(odds * pieces.GAUGE_STEPS)):
        canvas.sprite((x, y), pieces.gauge(GLOBE + 16, steps))
    if odds is not None and (route := routes.best_route(company, site)):
        _move_cost(canvas, route, x, y)
    for number, row in enumerate(contract_rows(s, site)[:3]):
        canvas.sprite((x + 44 + 24 * number, y - 33), pieces.contract_mark(row))
    _teams(canvas, s, site, x, y)
    _holding(canvas, company, site, x, y)
    if s.sites[site].base == NONE and (loss := routes.flare_radiation(company, site)):
        canvas.sprite((x - 16, y - 52), pieces.icon("radiation"))
        canvas.text((x, y - 52), f"{loss}T", colour=GOLD, halo=DARK)
    _line(canvas, place, facts(company, site, odds))


def contract_rows(s: SpaceCorp, site: int) -> list[int]:
    """The open contracts that name this site, while it is free."""
    beyond = site == s.board.beyond and s.beyond == NONE
    return [
        row
        for row, contract in enumerate(s.contracts)
        if contract.holder == NONE
        and s.sites[site].base == NONE
        and (site in s.terms(contract).sites or (beyond and s.terms(contract).beyond))
    ]


def _move_cost(canvas: Canvas, route: routes.Route, x: int, y: int) -> None:
    plate = _cost_plate(route)
    canvas.paste((min(x + GLOBE // 2 + 1, SIZE - 2 - plate.width), y - 20), plate)


@functools.lru_cache(maxsize=192)
def _cost_plate(route: routes.Route) -> Image.Image:
    words = f"{TEAM_MARKS[route.team]}{route.cost}"
    width = text.width(words, 32, "Bold") + 12
    canvas = Canvas(Image.new("RGBA", (width, 40), (*DARK, 0)))
    if route.open:
        canvas.panel((0, 2, width, 36), mix(SIDES[YOU], INK, 0.25), DARK, radius=12)
    ink, halo = (DARK, None) if route.open else (mix(SIDES[YOU], DARK, 0.1), DARK)
    canvas.text((6, 20), words, colour=ink, weight="Bold", halo=halo)
    return canvas.image


def _teams(canvas: Canvas, s: SpaceCorp, site: int, x: int, y: int) -> None:
    here = [number for number, team in enumerate(s.teams) if team.site == site and not team.turns]
    first = max(24, x - 45 - 32 * (len(here) - 1))
    for rank, number in enumerate(here):
        team(canvas, number, first + 32 * rank, y - 2)
    if s.sites[site].rival_team:
        canvas.sprite((x - 24, y - 40) if here else (x - 48, y - 2), pieces.ship(RIVAL, 32 if here else 38))


def team(canvas: Canvas, number: int, x: float, y: float) -> None:
    canvas.sprite((x, y), pieces.lander())
    canvas.text((x, y - 2), TEAM_MARKS[number], colour=DARK, weight="Black", align="centre")


def _holding(canvas: Canvas, company: Company, site: int, x: int, y: int) -> None:
    s, state = company.s, company.s.sites[site]
    if site == s.board.beyond and s.beyond != NONE:
        canvas.sprite((x + 58, y - 6), pieces.flag(SIDES[s.beyond]))
    if state.base == NONE:
        return
    canvas.sprite((x + 50, y), pieces.base(state.owner, s.content.bases[state.base].symbol))
    if state.owner == YOU and (production := company.production(site)):
        canvas.text((x + 50, y - 40), f"P{production}", colour=GREEN, weight="Bold", align="centre", halo=DARK)
    if state.colony != NONE:
        at = (x + 106, y - 2) if x < SIZE - 140 else (x, y - 54)
        canvas.sprite(at, pieces.dome(state.owner))
        value = str(s.content.colonies[state.colony].value)
        canvas.text((at[0], at[1] + 1), value, colour=DARK, weight="Black", align="centre")


def facts(company: Company, site: int, odds: float | None) -> list[_Fact]:
    """For the line under the name, the most needed first. A base is named there, which is the key to its sign."""
    s, state = company.s, company.s.sites[site]
    ground, explore = s.ground(site), company.explore_cost(site, both=True) or company.explore_cost(site)
    points = site != HOME and ground.colony_points > 0 and state.colony == NONE
    icons: list[_Fact] = [(icon, None) for icon in ("wonder", "life", "water", "alien") if icon in ground.features]
    if state.base != NONE:
        name = s.content.bases[state.base].name if site else "Legacy"
        name = name if len(name) <= 10 else name.split()[0]
        found: list[_Fact] = [
            (name + (f" +{len(state.more_bases)}" if state.more_bases else ""), mix(SIDES[state.owner], INK, 0.2)),
            (f"C{ground.colony_points}" if points else "", PURPLE),
        ]
    else:
        production = natural_production(s, site)
        found = [
            (f"E{explore}" if explore else "", MUTED),
            (f"B{max(0, company.site_cost(site))}" if site in s.board.places else "", MUTED),
            (f"{odds:.0%}" if odds and odds >= NOTABLE_ODDS else "", ORANGE),
            (f"P{production}" if production else "", GREEN),
            (f"C{ground.colony_points}" if points else "", PURPLE),
        ]
    return [fact for fact in found if fact[0]] + (icons if site and state.owner != RIVAL else [])


def _line(canvas: Canvas, place: Place, items: list[_Fact]) -> None:
    """As many as fit; the first is cut short rather than left out."""
    items = [
        (text.fit(words, 32, "Semibold", place.room - 6)[0] if colour else words, colour) for words, colour in items
    ]
    widths = [text.width(words, 32) + 6 if colour else pieces.ICON + 2 for words, colour in items]
    while sum(widths) > place.room:
        widths.pop()
    x, y = sky.on_board(place.x, sum(widths)) - sum(widths) / 2 + 3, place.y + FACTS_BELOW
    for (words, colour), width in zip(items, widths, strict=False):
        if colour:
            canvas.text((x, y), words, colour=colour, halo=DARK)
        else:
            canvas.sprite((x + width / 2 - 2, y), pieces.icon(words))
        x += width
