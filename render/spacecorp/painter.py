"""SpaceCorp's board: the scores, the era's map, the infra and offers, and the contracts."""

from collections.abc import Sequence

from PIL import Image

from engine.prompts import Prompt
from engine.state import Event
from games.spacecorp.rules import events as kinds
from games.spacecorp.rules import odds, routes
from games.spacecorp.rules.company import Company
from games.spacecorp.rules.moves import MoveTeam, SiteMove, Transport, parse_move
from games.spacecorp.rules.subjects import Trip
from games.spacecorp.state import RIVAL, SpaceCorp
from render.kit import sprites
from render.kit.canvas import Canvas
from render.kit.recording import Recording
from render.kit.scene import Scene
from render.kit.theme import CHANGED, DARK, GOLD, GREEN, INK, LEGAL, MUTED
from render.spacecorp import panels, pieces, sites, sky, trips
from render.spacecorp.sky import GLOBE, NAME_BELOW

_SITE_PROMPTS = ("rival-lagrange", "sabotage", "probe", "new-team", "retreat-team", "retreat-site", "home-base")
_ABOUT_A_SITE = ("base", "next-base", "colony", "colony-point", "tile", "head-start")


def paint(scene: Scene[SpaceCorp]) -> Image.Image:
    return record(scene).image


def record(scene: Scene[SpaceCorp]) -> Recording:
    s = scene.view
    canvas, company, places = Recording(), Company(s), sky.places(s.board)
    canvas.paste((0, 0), sky.background(s.board, s.era))
    changed, changed_rows = changes(s, scene.events)
    chances = {} if s.phase in ("era-end", "over") else odds.site_odds(s)
    for site in changed:
        x, y, room = places[site]
        canvas.sprite((x, y), sprites.disc(GLOBE + 30, None, CHANGED, 6))
        sky.caption(canvas, (x, y + NAME_BELOW), s.board.sites[site].name, INK, room)
    for site in ringed(scene.prompt):
        canvas.sprite(places[site][:2], sprites.disc(GLOBE + 6, None, LEGAL, 6))
    trips.paint(canvas, s)
    for site in sorted(range(len(places)), key=lambda site: -places[site].x):  # so that no ship hides a Move cost
        sites.paint(canvas, company, site, places[site], chances.get(site))
    _radiation(canvas, company)
    panels.scores(canvas, s)
    panels.infra(canvas, company)
    panels.offers(canvas, s)
    for row in range(len(s.contracts)):
        panels.contract(canvas, s, row, changed=row in changed_rows)
    return canvas


def ringed(prompt: Prompt | None) -> set[int]:
    """The targets that get a ring. Where a team can go is shown by the Move costs instead."""
    return {site for site in targets(prompt) if not moves_only(prompt, site)}


def targets(prompt: Prompt | None) -> set[int]:
    """The sites that the player can act on now."""
    if prompt is None:
        return set()
    if prompt.key in _SITE_PROMPTS:
        return {int(option) for option in prompt.options if option.isdigit()}
    if prompt.key in _ABOUT_A_SITE:
        return {prompt.subject(int)}
    if prompt.key == "speed":
        return {prompt.subject(Trip).site}
    return {move.site for move in _site_moves(prompt)}


def moves_only(prompt: Prompt | None, site: int) -> bool:
    """Whether all that the action menu offers at the site is a Move or a transport to it."""
    if prompt is None or prompt.key != "action":
        return False
    return all(isinstance(move, MoveTeam | Transport) for move in _site_moves(prompt) if move.site == site)


def _site_moves(prompt: Prompt) -> list[SiteMove]:
    if prompt.key != "action":
        return []
    return [move for move in map(parse_move, prompt.options) if isinstance(move, SiteMove)]


def changes(s: SpaceCorp, events: Sequence[Event]) -> tuple[set[int], set[int]]:
    """The sites and the contract rows that the competition has just changed."""
    sites, rows = set(), set()
    for event in map(kinds.parse_event, events):
        if event.era != s.era:
            continue
        match event:
            case kinds.RivalTeamSent() | kinds.RivalTeamStarted() | kinds.RivalBuilt() | kinds.RivalColonyPaid():
                sites.add(event.site)
            case kinds.RivalSabotaged():
                sites.add(event.haven)
            case kinds.Explored() | kinds.Colonized() | kinds.BeyondTaken() if event.side == RIVAL:
                sites.add(event.site)
            case kinds.RivalBid():
                rows.add(event.row)
            case kinds.ContractFulfilled() if event.side == RIVAL:
                rows.add(event.row)
    return sites, rows


def _radiation(canvas: Canvas, company: Company) -> None:
    """By each region that has any, what it would cost this player. Among the stars every Move has it."""
    board = company.board
    for number, region in enumerate(board.regions):
        if region.radiation and (at := sky.region_note(board, number)):
            _loss(canvas, at[0] - 30, at[1], routes.region_radiation(company, number))
    if board.move_radiation:
        used = canvas.text((14, sky.MAP_BOTTOM - 20), "Each Move", colour=MUTED, halo=DARK)
        regions = {board.region_of[site] for site in board.places}
        _loss(canvas, 20 + used, sky.MAP_BOTTOM - 20, max(routes.region_radiation(company, n) for n in regions))


def _loss(canvas: Canvas, x: float, y: float, loss: int) -> None:
    canvas.sprite((x + 14, y), pieces.icon("radiation" if loss else "safe"))
    canvas.text((x + 32, y), f"{loss}T", colour=GOLD if loss else GREEN, halo=DARK)
