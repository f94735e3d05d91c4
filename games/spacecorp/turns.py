"""The order of play: the two sides' turns, and the choice of final profit between them."""

from engine.prompts import Flow, pick_action, pick_one
from games.spacecorp.actions import install_more, take_action, transport
from games.spacecorp.company import Company
from games.spacecorp.competition import resolve_card
from games.spacecorp.contracts import award_contracts
from games.spacecorp.edges import play_edge
from games.spacecorp.gains import draw
from games.spacecorp.moves import legal_moves
from games.spacecorp.state import NONE, RIVAL, YOU, SpaceCorp, Turn


def player_step(s: SpaceCorp) -> Flow[None]:
    """An Edge or a transport, which leave the turn open, or the action that ends it."""
    if not s.turn.begun:
        s.turn.begun = True
        _fly_on(s)
    company = Company(s)
    option = yield from pick_action(legal_moves(company))
    verb, *words = option.split(":")
    if verb == "edge":
        yield from play_edge(s, int(words[0]))
    elif verb == "transport":
        transport(s, *map(int, words))
    else:
        yield from take_action(company, option)
        if not s.turns:
            yield from install_more(s, company.powers.free_upgrade)
        _end_turn(s)


def _fly_on(s: SpaceCorp) -> None:
    for team in s.teams:
        if team.turns:
            team.turns -= 1
            if not team.turns:
                s.note("arrived", team.site)


def deal_offers(s: SpaceCorp) -> None:
    while s.deck and NONE in s.offers:
        s.offers[s.offers.index(NONE)] = s.chance.draw(s.deck)


def draw_limit(company: Company) -> int:
    return company.rules.draw_at + company.powers.draw_at


def settle_turn(s: SpaceCorp) -> None:
    """What follows every action: contracts, new offers and the draw."""
    award_contracts(s, YOU)
    deal_offers(s)
    if len(s.hand) <= draw_limit(Company(s)):
        draw(s, 1)


def _end_turn(s: SpaceCorp) -> None:
    settle_turn(s)
    again = s.turn.again
    s.turn = Turn()
    s.turns += 1
    if s.end_triggered():
        s.phase = "era-end"
    elif again:
        s.turn.edge_played = True
    else:
        s.phase, s.rival_turns = "rival", 1


def rival_turn(s: SpaceCorp) -> Flow[None]:
    yield from resolve_card(s)
    award_contracts(s, RIVAL)
    s.rival_turns = 0 if s.end_triggered() else s.rival_turns - 1
    if not s.rival_turns:
        s.phase = "player"


def choose_final_profit(s: SpaceCorp) -> Flow[None]:
    choice = yield from pick_one("final-profit", ["standard", "alternative"])
    s.final = "standard" if choice == "standard" else "alternative"
    s.note("final-chosen", s.hq, s.final)
