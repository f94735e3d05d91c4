"""SpaceCorp's board: the scores, the era's map and the contracts."""

import math
from collections.abc import Sequence

from PIL import Image

from engine.names import capital
from engine.prompts import Prompt
from engine.state import Event
from games.spacecorp.content.model import HOME
from games.spacecorp.rules import contracts
from games.spacecorp.rules import events as kinds
from games.spacecorp.rules.company import Company, natural_production
from games.spacecorp.rules.moves import MoveTeam, SiteMove, parse_move
from games.spacecorp.rules.subjects import Trip
from games.spacecorp.state import NONE, RIVAL, YOU, SpaceCorp, Team
from games.spacecorp.text.board import LOW_DECK, rival_name
from games.spacecorp.text.terms import contract_text
from render.kit import sprites, text
from render.kit.canvas import Canvas
from render.kit.scene import Scene
from render.kit.theme import CHANGED, DARK, GOLD, GREEN, INK, LEGAL, MUTED, PURPLE, RED, SIZE, Colour, mix
from render.spacecorp import pieces, sky
from render.spacecorp.pieces import SIDES
from render.spacecorp.sky import CONTRACTS, FACTS_BELOW, GLOBE, NAME_BELOW, SCORE_PANELS, Place

_SITE_PROMPTS = ("rival-lagrange", "sabotage", "probe", "new-team", "retreat-team", "retreat-site", "home-base")
_ABOUT_A_SITE = ("base", "next-base", "colony", "colony-point", "tile", "head-start")


def paint(scene: Scene[SpaceCorp]) -> Image.Image:
    s = scene.view
    canvas, company, places = Canvas(sky.background(s.board, s.era)), Company(s), sky.places(s.board)
    changed, changed_rows = changes(s, scene.events)
    for site in targets(scene.prompt):
        # A Move to home or to a base is legal, but seldom wanted.
        idle = moves_only(scene.prompt, site) and (site == HOME or s.sites[site].base != NONE)
        canvas.sprite(places[site][:2], sprites.disc(GLOBE + 16, None, mix(LEGAL, DARK, 0.6 * idle), 3 if idle else 5))
    for site in changed:
        x, y, room = places[site]
        canvas.sprite((x, y), sprites.disc(GLOBE + 30, None, CHANGED, 7))
        sky.caption(canvas, (x, y + NAME_BELOW), s.board.sites[site].name, INK, room)
    flying = [team for team in s.teams if team.turns]
    for team in flying:
        _course(canvas, places[team.origin], places[team.site])
    for site, place in enumerate(places):
        _pieces(canvas, s, site, place)
        _facts(canvas, company, site, place)
    for number, team in enumerate(flying):
        _in_transit(canvas, team, places, sum(other.site == team.site for other in flying[:number]))
    _scores(canvas, s)
    for row in range(len(s.contracts)):
        _contract(canvas, s, row, changed=row in changed_rows)
    return canvas.image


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
    """Whether all that the action menu offers at the site is a Move to it."""
    if prompt is None or prompt.key != "action":
        return False
    return all(isinstance(move, MoveTeam) for move in _site_moves(prompt) if move.site == site)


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


def _pieces(canvas: Canvas, s: SpaceCorp, site: int, place: Place) -> None:
    state, (x, y, _) = s.sites[site], place
    teams = sum(team.site == site and not team.turns for team in s.teams)
    apart = 19 if teams and state.rival_team else 0
    if state.rival_team:
        canvas.sprite((x - 48, y + apart - 4), pieces.ship(RIVAL, 38))
    if teams:
        canvas.sprite((x - 48, y - apart - 4), pieces.ship(YOU))
    if teams > 1:
        canvas.text((x - 72, y - apart - 20), str(teams), weight="Black", align="centre", halo=DARK)
    if state.base != NONE:
        canvas.sprite((x + 48, y + 2), pieces.base(state.owner, s.content.bases[state.base].symbol))
    if state.more_bases:
        canvas.text((x + 74, y + 22), str(len(state.bases)), weight="Black", align="centre", halo=DARK)
    if state.colony != NONE:
        at = (x + 104, y) if x < SIZE - 140 else (x + 48, y - 46)
        canvas.sprite(at, pieces.dome(state.owner))
        value = str(s.content.colonies[state.colony].value)
        canvas.text((at[0], at[1] + 1), value, colour=DARK, weight="Black", align="centre")
    if site == s.board.beyond:
        canvas.sprite((x + 58, y - 6), pieces.flag(INK if s.beyond == NONE else SIDES[s.beyond]))


def _facts(canvas: Canvas, company: Company, site: int, place: Place) -> None:
    """One line under the name: as many as fit of the costs still to pay, the yields and the icons."""
    s, state = company.s, company.s.sites[site]
    ground, free, mine = s.ground(site), state.base == NONE and site != HOME, state.owner == YOU
    origins = [at for at in s.team_sites() if company.can_move(at, site)]
    reach = free and origins and site not in s.team_sites() and min(company.move_cost(at, site) for at in origins)
    explore = state.owner != RIVAL and (company.explore_cost(site, both=True) or company.explore_cost(site))
    production = company.production(site) if mine else natural_production(s, site)
    beyond = site == s.board.beyond
    items: list[tuple[str, Colour | None]] = [
        (f"E{explore}" if explore else "", MUTED),
        (f"B{max(0, company.site_cost(site))}" if free and not beyond else "", MUTED),
        (f"P{production}" if production else "", GREEN),
        (f"C{ground.colony_points}" if site and ground.colony_points > 0 and state.colony == NONE else "", PURPLE),
        *((icon, None) for icon in ("wonder", "life", "water", "alien") if icon in ground.features),
    ]
    items = [item for item in items if item[0]]
    if reach and not (state.explored or (beyond and s.beyond != NONE)) and (beyond or sky.is_roomy(s.board)):
        items.insert(0, (f"M{reach}", MUTED))
    widths = [text.width(words, 32) + 8 if colour else pieces.ICON + 2 for words, colour in items]
    while sum(widths) > place.room:
        widths.pop()
    x, y = sky.on_board(place.x, sum(widths)) - sum(widths) / 2 + 3, place.y + FACTS_BELOW
    for (words, colour), width in zip(items, widths, strict=False):
        if colour:
            canvas.text((x, y), words, colour=colour, halo=DARK)
        else:
            canvas.sprite((x + width / 2 - 2, y), pieces.icon(words))
        x += width


def _course(canvas: Canvas, origin: Place, goal: Place) -> None:
    dots = max(1, round(math.dist(origin[:2], goal[:2]) / 18))
    for dot in range(2, dots - 1):
        at = origin.x + (goal.x - origin.x) * dot / dots, origin.y + (goal.y - origin.y) * dot / dots
        canvas.sprite(at, sprites.disc(7, SIDES[YOU]))


def _in_transit(canvas: Canvas, team: Team, places: Sequence[Place], others: int) -> None:
    """A ship on its course, with the turns it has left."""
    origin, goal = places[team.origin], places[team.site]
    share = max(0.2, 0.8 - 0.15 * team.turns - 0.14 * others)
    x, y = origin.x + (goal.x - origin.x) * share, origin.y + (goal.y - origin.y) * share
    heading = math.degrees(math.atan2(goal.x - origin.x, origin.y - goal.y))
    canvas.sprite((x, y), pieces.ship(YOU, 46, round(heading / 15) * 15))
    canvas.sprite((x + 30, y - 26), sprites.disc(38, INK, DARK))
    canvas.text((x + 30, y - 26), str(team.turns), colour=DARK, weight="Black", align="centre")


def _scores(canvas: Canvas, s: SpaceCorp) -> None:
    sides = ((s.my_hq.name, len(s.deck)), (rival_name(s), len(s.rival_deck)))
    for side, ((x, y, width, _), (name, cards)) in enumerate(zip(SCORE_PANELS, sides, strict=True)):
        used = canvas.text((x + width - 14, y + 48), f"{s.profit[side]}T", 60, weight="Black", align="right")
        canvas.text((x + 16, y + 28), name, colour=SIDES[side], weight="Bold", room=width - used - 36)
        deck = f"{'Your' if side == YOU else 'Its'} deck {cards}"
        canvas.text((x + 16, y + 68), deck, colour=RED if cards <= LOW_DECK else MUTED)
    when, colour = _clock(s)
    canvas.text((SIZE / 2, 78), when, colour=colour, align="centre")


def _clock(s: SpaceCorp) -> tuple[str, Colour]:
    if s.phase in ("era-end", "over"):
        return "Era over", MUTED
    return ("Last turn", RED) if s.end_triggered() else (f"Turn {s.turns + 1}", MUTED)


def _contract(canvas: Canvas, s: SpaceCorp, row: int, *, changed: bool) -> None:
    contract, width = s.contracts[row], CONTRACTS[2] // 2
    terms, x, y = s.terms(contract), CONTRACTS[0] + width * (row // 4), CONTRACTS[1] + 26 + 42 * (row % 4)
    is_open = contract.holder == NONE
    ink = INK if is_open else mix(SIDES[contract.holder], DARK, 0.3)
    if changed:
        canvas.panel((x + 3, y - 22, width - 6, 44), None, CHANGED, edge=4, radius=10)
    canvas.panel((x + 10, y - 17, 32, 34), MUTED if is_open else ink, None, radius=7)
    canvas.text((x + 26, y), str(row + 1), colour=DARK, weight="Bold", align="centre")
    canvas.text((x + 52, y), capital(contract_text(terms, brief=True)), colour=ink, room=316)
    canvas.text(
        (x + width - 14, y), f"{contract.award}T", colour=GOLD if is_open else ink, weight="Bold", align="right"
    )
    if not is_open:
        canvas.text((x + 408, y), "✓ You" if contract.holder == YOU else "✓ Rival", colour=ink, align="centre")
        return
    if terms.needs != "produce":
        canvas.text((x + 390, y), str(contracts.tally(s, terms, YOU)), colour=SIDES[YOU], weight="Bold", align="centre")
    if contract.rival_team:
        canvas.sprite((x + 432, y), pieces.ship(RIVAL, 28))
    elif not terms.bid:
        theirs = str(contracts.tally(s, terms, RIVAL))
        canvas.text((x + 432, y), theirs, colour=SIDES[RIVAL], weight="Bold", align="centre")
