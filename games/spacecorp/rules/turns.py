"""The order of play: the two sides' turns, and the choice of final profit between them."""

from engine.prompts import Flow, pick_action, pick_one
from games.spacecorp.content.model import HOME
from games.spacecorp.content.schema import Reward
from games.spacecorp.rules import events
from games.spacecorp.rules.actions import install_more, run_transports, take_action, transport
from games.spacecorp.rules.company import Company
from games.spacecorp.rules.competition import resolve_card
from games.spacecorp.rules.contracts import award_contracts
from games.spacecorp.rules.edges import play_edge
from games.spacecorp.rules.eras import close_era, open_era
from games.spacecorp.rules.gains import draw, take_reward
from games.spacecorp.rules.menu import free_moves, legal_moves
from games.spacecorp.rules.moves import Hold, Pass, PlayEdge, Transport, parse_move
from games.spacecorp.rules.piles import deal_offers
from games.spacecorp.state import NONE, RIVAL, YOU, SpaceCorp, Turn


def step(state: SpaceCorp) -> Flow[None]:
    """An era's set-up or close, a move of the player's, a turn of the competition's, or the choice of final profit."""
    if state.final == "due" and not state.turn.acted:
        return choose_final_profit(state)
    steps = {"setup": open_era, "rival": rival_turn, "player": player_step, "era-end": close_era}
    return steps[state.phase](state)


def is_automa_step(state: SpaceCorp) -> bool:
    return state.phase == "rival" and state.final != "due"


def is_over(state: SpaceCorp) -> bool:
    return state.phase == "over"


def player_step(s: SpaceCorp) -> Flow[None]:
    """One move of the player's. The action ends the turn, unless it was held open and a free move is left."""
    if not s.turn.begun:
        s.turn.begun = True
        _advance_trips(s)
        if (reward := s.my_hq.turn.start) != Reward():
            yield from take_reward(s, reward, HOME)
    company = Company(s)
    option = yield from pick_action([str(move) for move in legal_moves(company)])
    match parse_move(option):
        case Hold():
            s.turn.held = True
            s.record(events.TurnHeld(s.era))
        case PlayEdge(card):
            yield from play_edge(s, card)
        case Transport(origin, site):
            transport(s, origin, site)
        case Pass() if s.turn.acted:
            s.turn.held = False
        case action:
            yield from take_action(company, action)
            if not s.turns:
                yield from install_more(s, company.powers.free_upgrade)
            s.turn.acted = True
            award_contracts(s, YOU)
            run_transports(s)
    if s.turn.acted and not (s.turn.held and free_moves(Company(s))):
        _end_turn(s)


def _advance_trips(s: SpaceCorp) -> None:
    for team in s.teams:
        if team.turns:
            team.turns -= 1
            if not team.turns:
                s.record(events.Arrived(s.era, team.site))


def draw_limit(company: Company) -> int:
    own = company.s.my_hq.turn.draw_at
    return (company.rules.draw_at if own is None else own) + company.powers.draw_at


def settle_turn(s: SpaceCorp) -> None:
    """What follows every action: contracts, new offers and the draw."""
    award_contracts(s, YOU)
    _refill_and_draw(s)


def _refill_and_draw(s: SpaceCorp) -> None:
    if s.my_hq.turn.new_offers:
        s.discards += [card for card in s.offers if card != NONE]
        s.offers = [NONE] * len(s.offers)
    deal_offers(s)
    if len(s.hand) <= draw_limit(Company(s)):
        draw(s, s.my_hq.turn.draw)


def _end_turn(s: SpaceCorp) -> None:
    _refill_and_draw(s)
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
    s.record(events.FinalProfitChosen(s.era, s.hq, s.final))
