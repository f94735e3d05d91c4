"""The coach's turn: it weighs its plans against the one-turn actions, and takes the first step of the best."""

from __future__ import annotations

from collections.abc import Iterator

from engine.game import Advice, Imagine
from engine.names import clip, counted, listed
from engine.prompts import Prompt
from games.spacecorp import actions
from games.spacecorp.coach.cards import Shopper
from games.spacecorp.coach.choices import choose
from games.spacecorp.coach.outlook import Outlook
from games.spacecorp.coach.plans import Plan, Planner
from games.spacecorp.content import ACTIONS, EXPLORE, PRODUCE
from games.spacecorp.moves import unexplored
from games.spacecorp.payment import Bill, best_payment
from games.spacecorp.state import NONE, SpaceCorp
from games.spacecorp.text.terms import A_PRIZE, uses

Rated = tuple[float, Advice]


def advise(view: SpaceCorp, prompt: Prompt, _imagine: Imagine[SpaceCorp]) -> Advice:
    planner = Planner(Outlook(view))
    advice = _turn(planner, frozenset(prompt.options)) if prompt.key == "action" else choose(planner, prompt)
    return Advice(advice.answer, clip(advice.reason, 200))


def _turn(planner: Planner, options: frozenset[str]) -> Advice:
    plans = planner.plans(options)
    rated = [(0.0, Advice("pass", "Nothing that you can do now would gain anything.")), *_single(planner, options)]
    ready = next((plan for plan in plans if _can_start(plan, options)), None)
    if ready:
        rated.append((ready.rate, _first_step(planner, ready, options)))
    if "research" in options and not planner.s.end_triggered():
        rated.append(_research(planner, plans))
    _, advice = max(rated, key=lambda pair: pair[0])
    needed = best_payment(ready.legs[0].bill).cards if ready and advice.answer == ready.legs[0].option else ()
    return _edge(planner, options, needed) or advice


def _can_start(plan: Plan, options: frozenset[str]) -> bool:
    return not plan.legs[0].short and (bool(plan.transport) or plan.legs[0].option in options)


def _purpose(planner: Planner, plan: Plan) -> str:
    s, outlook = planner.s, planner.outlook
    if plan.site == s.board.beyond:
        return "the Beyond marker " + (
            "gives a head start in the next era" if outlook.later_eras else "helps a contract"
        )
    if not any(leg.option.startswith("build") for leg in plan.legs):
        return "its discoveries pay more for the turn than anything else now"
    rows = [row for row in planner.survey.contract_rows(plan.site) if outlook.shares[row] > 0]
    if won := [str(row + 1) for row in rows if outlook.missing[row] == 1 and not s.terms(s.contracts[row]).beyond]:
        return f"a base there fulfils contract {listed(won)}"
    if rows:
        return f"a base there counts towards contract {listed(str(row + 1) for row in rows)}"
    if s.sites[plan.site].rival_team:
        return "a base there shuts out the competition's team"
    return "a base there is the best return for the turns it takes"


def _first_step(planner: Planner, plan: Plan, options: frozenset[str]) -> Advice:
    s, company, option = planner.s, planner.company, plan.legs[0].option
    name, verb = s.board.sites[plan.site].name, option.partition(":")[0]
    if plan.transport:
        return Advice(plan.transport, f"Transport is free, and puts the team in the best place for {name}.")
    if verb == "colonize":
        return Advice(option, f"A colony at {name} is worth about {plan.worth:.0f}T, with contracts and final profit.")
    if verb == "explore" and f"{option}:both" in options:
        bill = Bill(company.means(EXPLORE), company.explore_cost(plan.site, both=True) or 0)
        extra = planner.leg(option, bill).effort - plan.legs[0].effort
        if planner.secondaries(plan.site) > extra * planner.outlook.tempo:
            return Advice(f"{option}:both", f"Exploring all of {name} at once saves a turn.")
    opening = {"move": f"Head for {name}", "explore": f"Explore {name}", "build": f"Build at {name}"}[verb]
    return Advice(option, f"{opening}: {_purpose(planner, plan)}.")


def _research(planner: Planner, plans: list[Plan]) -> Rated:
    s, outlook = planner.s, planner.outlook
    _, worth = Shopper(outlook, planner.needs(plans)).shop(actions.research_sizes(planner.company)[0])
    rate = 0.5 * worth * min(1.0, (outlook.horizon - 0.9) / 4) * (1 if len(s.hand) < 5 else 0.75)
    if plans and (first := plans[0].legs[0]).short:
        need = f"{ACTIONS[first.bill.means.action].capitalize()} {first.bill.cost}"
        reason = f"You need {need} for {s.board.sites[plans[0].site].name}, and are {first.short} short."
        return max(rate, 0.9 * plans[0].rate, 0.01), Advice("research", reason)
    return max(rate, 0.01), Advice("research", "New cards are worth more now than anything you can afford.")


def _single(planner: Planner, options: frozenset[str]) -> Iterator[Rated]:
    """The actions that pay within the turn. Most would keep, so they wait a little while there is time."""
    s, outlook, company = planner.s, planner.outlook, planner.company
    patience = 1 - 0.15 * min(1.0, (outlook.horizon - 1) / 8)
    for option in sorted(options):
        verb, _, argument = option.partition(":")
        if verb == "produce":
            profit, cards = (
                company.produce_profit(int(argument)),
                best_payment(Bill(company.means(PRODUCE), int(argument))).cards,
            )
            stake = outlook.stake_in("produce", profit)
            kept = (
                max(0, len(cards) - 1)
                * max(0.0, company.produce_profit(1) - 0.6 * outlook.tempo)
                * (outlook.horizon > 3)
            )
            worth = (profit - actions.produce_cut(s, profit) - kept) * patience + stake
            yield worth, Advice(option, f"It pays {profit}T at once{' and fulfils a contract' * (stake > 0)}.")
        elif verb in A_PRIZE:
            left = company.rules.lap - s.wheels[verb == "revelation"] - int(argument)
            reason = (
                f"It earns {A_PRIZE[verb]}." if left <= 0 else f"It leaves {counted(left, 'step')} to {A_PRIZE[verb]}."
            )
            yield outlook.steps(verb, int(argument)) / 1.3, Advice(option, reason)
        elif verb == "upgrade":
            card = s.content.cards[int(argument)]
            fills = NONE in s.infra and any(terms.needs == "infra" for _, terms in outlook.open)
            reason = f"{uses(card)} every turn saves cards from now on{', and it counts for a contract' * fills}."
            yield outlook.upgrade(int(argument)), Advice(option, reason)
        elif verb == "special" and s.content.cards[int(argument)].special == "probe":
            yield (
                max(map(planner.probe, unexplored(s))),
                Advice(option, "The probe takes a discovery with no trip or cost."),
            )
        elif verb == "special":
            gains = sorted((outlook.upgrade(card) for card in s.hand if s.content.cards[card].infra), reverse=True)
            worth = sum(gain for gain in gains[: company.rules.refit_cards] if gain > 0) + 0.4 * outlook.card
            yield worth, Advice(option, "It draws a card, and installs any infra worth having in the same turn.")


def _edge(planner: Planner, options: frozenset[str], needed: tuple[int, ...]) -> Advice | None:
    """An Edge worth playing first, unless its Move is needed this turn."""
    s = planner.s
    held = {s.content.cards[card].edge: card for card in s.hand if f"edge:{card}" in options}
    ending = s.era == s.last_era and len(s.deck) <= 4
    reasons = {
        "intercept": "An extra turn is worth more than the card's Move.",
        "negotiations": "It is free profit, and you still take your action.",
        "salvage": not ending and "It takes every offer, and you still take your action.",
        "leak": not ending and "It trades one card for more, and you still take your action.",
        "sabotage": "It costs the competition a turn, and you still take your action.",
        "hack": len(s.hand) > 4 and "Your hand is full, and it lets you put off the competition's best card.",
    }
    for edge, card in sorted(held.items(), key=lambda pair: list(reasons).index(str(pair[0]))):
        if (reason := reasons[str(edge)]) and (edge == "intercept" or card not in needed):
            return Advice(f"edge:{card}", reason)
    return None
