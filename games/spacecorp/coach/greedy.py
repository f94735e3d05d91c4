"""A player that looks one move ahead: a baseline for how much planning is worth."""

from __future__ import annotations

from engine.game import Advice, Imagine, Imagined
from engine.prompts import Answer, PickSome, Prompt
from engine.state import Event
from games.spacecorp.rules import events
from games.spacecorp.rules.company import Company
from games.spacecorp.rules.moves import Move, MoveTeam, Pass, Research, Upgrade, parse_move
from games.spacecorp.state import NONE, RIVAL, YOU, SpaceCorp

PREFERENCE = ("edge", "colonize", "build", "explore", "produce", "upgrade", "genetics", "revelation", "special", "move")
"""Between moves that gain the same."""


def advise(view: SpaceCorp, prompt: Prompt, imagine: Imagine[SpaceCorp]) -> Advice:
    match = imagine("greedy")
    answer = max(_answers(view, prompt), key=lambda answer: _margin_after(match, answer, 1))
    return Advice(answer, "It gains most at once.")


def _answers(s: SpaceCorp, prompt: Prompt) -> list[Answer]:
    if isinstance(prompt, PickSome):
        dearest = sorted(prompt.options, key=lambda slot: -s.content.cards[s.offers[int(slot)]].worth)
        return [tuple(dearest[: prompt.most])]
    if prompt.key == "slot":
        return [min(prompt.options, key=lambda slot: _card_era(s, s.infra[int(slot)]))]
    if prompt.key != "action":
        return list(prompt.options)
    moves = [parse_move(option) for option in prompt.options]
    useful = [move for move in moves if move.verb in PREFERENCE[:-1] and _is_useful(s, move)]
    useful.sort(key=lambda move: PREFERENCE.index(move.verb))
    idle = [move for move in (Research(), Pass()) if move in moves]
    return [str(move) for move in (*useful, *_nearest_move(s, moves), *idle)]


def _card_era(s: SpaceCorp, card: int) -> int:
    return -1 if card == NONE else s.content.cards[card].era


def _is_useful(s: SpaceCorp, move: Move) -> bool:
    """An Upgrade only into an empty slot or over an earlier era's card."""
    return not isinstance(move, Upgrade) or any(_card_era(s, card) < s.era for card in s.infra)


def _nearest_move(s: SpaceCorp, moves: list[Move]) -> list[MoveTeam]:
    """The cheapest Move of an idle team to a free site, or back from the competition's."""
    company, booked, costs = Company(s), {team.site for team in s.teams}, {}
    for move in (move for move in moves if isinstance(move, MoveTeam)):
        origin, site = move.origin, move.site
        stranded = s.sites[origin].owner == RIVAL
        if stranded or (company.is_base(origin) and site and s.sites[site].base == NONE and site not in booked):
            costs[move] = company.move_cost(origin, site)
    return sorted(costs, key=costs.__getitem__)[:1]


def _margin_after(match: Imagined[SpaceCorp], answer: Answer, depth: int) -> int:
    """The lead at the end of the step, with the best of the next choice and the first of any after it."""
    twin = match.copy(one_step=True)
    twin.play(answer)
    if twin.prompt and depth:
        return max(_margin_after(twin, then, depth - 1) for then in _answers(twin.state, twin.prompt))
    while twin.prompt:
        twin.play(_answers(twin.state, twin.prompt)[0])
    lead = twin.state.profit[YOU] - twin.state.profit[RIVAL]
    # Radiation and claims are not held against a move, or this player would stand still to avoid them.
    return lead + sum(map(_side_cost, twin.state.events))


def _side_cost(event: Event) -> int:
    """The profit lost to radiation, or paid for a claim."""
    match events.parse_event(event):
        case events.Moved(loss=cost) | events.Built(loss=cost) | events.ClaimPaid(profit=cost):
            return cost
    return 0
