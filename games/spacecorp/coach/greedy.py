"""A player that looks one move ahead: a yardstick for how much planning is worth."""

from __future__ import annotations

from engine.game import Advice, Imagine
from engine.match import Match
from engine.prompts import Answer, PickSome, Prompt, verb_of
from games.spacecorp.company import Company
from games.spacecorp.state import NONE, RIVAL, YOU, SpaceCorp

PREFERENCE = ("edge", "colonize", "build", "explore", "produce", "upgrade", "genetics", "revelation", "special", "move")
"""Between moves that gain the same."""
_TOLLS = {"moved": 4, "built": 4, "claim-paid": 3}
"""Which of an event's arguments is the profit lost."""


def advise(view: SpaceCorp, prompt: Prompt, imagine: Imagine[SpaceCorp]) -> Advice:
    match = imagine("greedy")
    answer = max(_answers(view, prompt), key=lambda answer: _margin_after(match, answer, 1))
    return Advice(answer, "It gains most at once.")


def _answers(s: SpaceCorp, prompt: Prompt) -> list[Answer]:
    if isinstance(prompt, PickSome):
        dearest = sorted(prompt.options, key=lambda slot: -s.content.cards[s.offers[int(slot)]].worth)
        return [tuple(dearest[: prompt.most])]
    if prompt.key == "slot":
        return [min(prompt.options, key=lambda slot: _vintage(s, s.infra[int(slot)]))]
    if prompt.key != "action":
        return list(prompt.options)
    useful = [option for option in prompt.options if verb_of(option) in PREFERENCE[:-1] and _is_useful(s, option)]
    useful.sort(key=lambda option: PREFERENCE.index(verb_of(option)))
    return [
        *useful,
        *_nearest_move(s, prompt),
        *(option for option in ("research", "pass") if option in prompt.options),
    ]


def _vintage(s: SpaceCorp, card: int) -> int:
    return -1 if card == NONE else s.content.cards[card].era


def _is_useful(s: SpaceCorp, option: str) -> bool:
    """An Upgrade only into an empty slot or over an earlier era's card."""
    return verb_of(option) != "upgrade" or any(_vintage(s, card) < s.era for card in s.infra)


def _nearest_move(s: SpaceCorp, prompt: Prompt) -> list[str]:
    """The cheapest Move of an idle team to a free site."""
    company, booked, costs = Company(s), {team.site for team in s.teams}, {}
    for option in (option for option in prompt.options if verb_of(option) == "move"):
        origin, site = map(int, option.split(":")[1:])
        if (not origin or s.sites[origin].base != NONE) and site and s.sites[site].base == NONE and site not in booked:
            costs[option] = company.move_cost(origin, site)
    return sorted(costs, key=costs.__getitem__)[:1]


def _margin_after(match: Match[SpaceCorp], answer: Answer, depth: int) -> int:
    """The lead at the end of the step, with the best of the next choice and the first of any after it."""
    twin = match.copy(one_step=True)
    twin.play(answer)
    if twin.prompt and depth:
        return max(_margin_after(twin, then, depth - 1) for then in _answers(twin.state, twin.prompt))
    while twin.prompt:
        twin.play(_answers(twin.state, twin.prompt)[0])
    lead = twin.state.profit[YOU] - twin.state.profit[RIVAL]
    # Radiation and claims are not held against a move, or this player would stand still to avoid them.
    tolls = (event.args[_TOLLS[event.kind]] for event in twin.state.events if event.kind in _TOLLS)
    return lead + int(sum(tolls))
