"""The coach's turn: it weighs its plans against the one-turn actions, and takes the first step of the best."""

from __future__ import annotations

from collections.abc import Iterator

from engine.game import Advice, Imagine
from engine.names import clip, counted, listed
from engine.prompts import Prompt
from games.spacecorp.coach.cards import CardValues
from games.spacecorp.coach.choices import choose
from games.spacecorp.coach.outlook import Outlook
from games.spacecorp.coach.plans import Plan, Planner
from games.spacecorp.content.model import ACTIONS, PRODUCE
from games.spacecorp.rules import actions
from games.spacecorp.rules.gains import WHEELS
from games.spacecorp.rules.menu import unexplored
from games.spacecorp.rules.moves import (
    Advance,
    Build,
    Colonize,
    Explore,
    MoveTeam,
    PlayEdge,
    PlaySpecial,
    Produce,
    Transport,
    Upgrade,
    parse_move,
)
from games.spacecorp.rules.payment import Bill, best_payment
from games.spacecorp.state import NONE, SpaceCorp
from games.spacecorp.text.terms import A_PRIZE, uses

Rated = tuple[float, Advice]


def advise(view: SpaceCorp, prompt: Prompt, _imagine: Imagine[SpaceCorp]) -> Advice:
    planner = Planner(Outlook(view))
    advice = _turn(planner, frozenset(prompt.options)) if prompt.key == "action" else choose(planner, prompt)
    return Advice(advice.answer, clip(advice.reason, 200))


def _turn(planner: Planner, options: frozenset[str]) -> Advice:
    if planner.s.turn.acted:
        free = _edge(planner, options, ()) or _transport(planner, planner.plans(options), "pass")
        return free or Advice("pass", "Nothing more is worth doing this turn.")
    plans = planner.plans(options)
    rated = [
        (0.0, Advice("pass", "Nothing that you can do now would gain anything.")),
        *_one_turn_actions(planner, options),
    ]
    ready = next((plan for plan in plans if _can_start(plan, options)), None)
    if ready:
        rated.append((ready.rate, _first_step(planner, ready)))
    if "research" in options and not planner.s.end_triggered():
        rated.append(_research(planner, plans))
    _, advice = max(rated, key=lambda pair: pair[0])
    needed = best_payment(ready.legs[0].bill).cards if ready and advice.answer == ready.legs[0].option else ()
    return _edge(planner, options, needed) or _transport(planner, plans, str(advice.answer)) or advice


def _can_start(plan: Plan, options: frozenset[str]) -> bool:
    return not plan.legs[0].short and not plan.transport and plan.legs[0].option in options


def _transport(planner: Planner, plans: list[Plan], action: str) -> Advice | None:
    """A transport for a team that the action does not need, if the best trip starts from where it goes."""
    best = next((plan for plan in plans if isinstance(plan.legs[0].move, MoveTeam)), None)
    if best is None or not best.transport or best.rate <= 0:
        return None
    move, transport = parse_move(action), parse_move(best.transport)
    if isinstance(move, MoveTeam) and isinstance(transport, Transport) and move.origin == transport.origin:
        return None
    name = planner.s.board.sites[best.site].name
    return Advice(best.transport, f"Transport is free, and puts the team in the best place for {name} next turn.")


def _purpose(planner: Planner, plan: Plan) -> str:
    s, outlook = planner.s, planner.outlook
    if plan.site == s.board.beyond:
        return "the Beyond marker " + (
            "gives a head start in the next era" if outlook.later_eras else "helps a contract"
        )
    if not any(isinstance(leg.move, Build) for leg in plan.legs):
        return "its discoveries pay more for the turn than anything else now"
    rows = [row for row in planner.site_values.contract_rows(plan.site) if outlook.shares[row] > 0]
    if won := [str(row + 1) for row in rows if outlook.missing[row] == 1 and not s.terms(s.contracts[row]).beyond]:
        return f"a base there fulfils contract {listed(won)}"
    if rows:
        return f"a base there counts towards contract {listed(str(row + 1) for row in rows)}"
    if s.sites[plan.site].rival_team:
        return "a base there shuts out the competition's team"
    return "a base there is the best return for the turns it takes"


def _first_step(planner: Planner, plan: Plan) -> Advice:
    s, option, move = planner.s, plan.legs[0].option, plan.legs[0].move
    name = s.board.sites[plan.site].name
    if isinstance(move, Colonize):
        return Advice(option, f"A colony at {name} is worth about {plan.worth:.0f}T, with contracts and final profit.")
    if isinstance(move, Explore) and move.both:
        return Advice(option, f"Exploring all of {name} at once saves a turn.")
    if isinstance(move, MoveTeam) and move.site != plan.site:
        return Advice(option, f"That team can only Move to a base of yours, and from there it can go on to {name}.")
    opening = {"move": f"Head for {name}", "explore": f"Explore {name}", "build": f"Build at {name}"}[move.verb]
    return Advice(option, f"{opening}: {_purpose(planner, plan)}.")


def _research(planner: Planner, plans: list[Plan]) -> Rated:
    s, outlook = planner.s, planner.outlook
    _, worth = CardValues(outlook, planner.needs(plans)).best_offers(actions.research_sizes(planner.company)[0])
    rate = 0.5 * worth * min(1.0, (outlook.horizon - 0.9) / 4) * (1 if len(s.hand) < 5 else 0.75)
    if plans and (first := plans[0].legs[0]).short:
        need = f"{ACTIONS[first.bill.means.action].capitalize()} {first.bill.cost}"
        reason = f"You need {need} for {s.board.sites[plans[0].site].name}, and are {first.short} short."
        return max(rate, 0.9 * plans[0].rate, 0.01), Advice("research", reason)
    return max(rate, 0.01), Advice("research", "New cards are worth more now than anything you can afford.")


def _one_turn_actions(planner: Planner, options: frozenset[str]) -> Iterator[Rated]:
    """The actions that pay within the turn. Most would keep, so they wait a little while there is time."""
    for option in sorted(options):
        match parse_move(option):
            case Produce(sites):
                worth, reason = _produce(planner.outlook, sites)
            case Advance(wheel, steps):
                worth, reason = _advance(planner.outlook, wheel, steps)
            case Upgrade(card):
                worth, reason = _upgrade(planner.outlook, card)
            case PlaySpecial(card):
                worth, reason = _special(planner, card)
            case _:
                continue
        yield worth, Advice(option, reason)


def _produce(outlook: Outlook, sites: int) -> tuple[float, str]:
    company = outlook.company
    patience = 1 - 0.15 * min(1.0, (outlook.horizon - 1) / 8)
    profit, cards = company.produce_profit(sites), best_payment(Bill(company.means(PRODUCE), sites)).cards
    stake = outlook.stake_in("produce", profit)
    kept = max(0, len(cards) - 1) * max(0.0, company.produce_profit(1) - 0.6 * outlook.tempo) * (outlook.horizon > 3)
    worth = (profit - actions.produce_cut(outlook.s, profit) - kept) * patience + stake
    contract = " and fulfils a contract" if stake > 0 else ""
    return worth, f"It pays {profit}T at once{contract}."


def _advance(outlook: Outlook, wheel: str, steps: int) -> tuple[float, str]:
    left, prize = outlook.company.rules.lap - outlook.s.wheels[WHEELS.index(wheel)] - steps, A_PRIZE[wheel]
    reason = f"It earns {prize}." if left <= 0 else f"It leaves {counted(left, 'step')} to {prize}."
    return outlook.steps(wheel, steps) / 1.3, reason


def _upgrade(outlook: Outlook, card: int) -> tuple[float, str]:
    s = outlook.s
    fills = NONE in s.infra and any(terms.needs == "infra" for _, terms in outlook.open)
    contract = ", and it counts for a contract" if fills else ""
    return outlook.upgrade(card), f"{uses(s.content.cards[card])} every turn saves cards from now on{contract}."


def _special(planner: Planner, card: int) -> tuple[float, str]:
    s, outlook = planner.s, planner.outlook
    if s.content.cards[card].special == "probe":
        return max(map(planner.probe, unexplored(s))), "The probe takes a discovery with no trip or cost."
    gains = sorted((outlook.upgrade(held) for held in s.hand if s.content.cards[held].infra), reverse=True)
    worth = sum(gain for gain in gains[: s.content.rules.refit_cards] if gain > 0) + 0.4 * outlook.card
    return worth, "It draws a card, and installs any infra worth having in the same turn."


def _edge(planner: Planner, options: frozenset[str], needed: tuple[int, ...]) -> Advice | None:
    """An Edge worth playing first, unless its Move is needed this turn."""
    s = planner.s
    held = {s.content.cards[card].edge: card for card in s.hand if str(PlayEdge(card)) in options}
    ending = s.era == s.last_era and len(s.deck) <= 4
    still = "" if s.turn.acted else ", and you still take your action"
    reasons = {
        "intercept": "An extra turn is worth more than the card's Move.",
        "negotiations": f"It is free profit{still}.",
        "salvage": not ending and f"It takes every offer{still}.",
        "leak": not ending and f"It trades one card for more{still}.",
        "sabotage": f"It costs the competition a turn{still}.",
        "hack": len(s.hand) > 4 and "Your hand is full, and it lets you put off the competition's best card.",
    }
    for edge, card in sorted(held.items(), key=lambda pair: list(reasons).index(str(pair[0]))):
        if (reason := reasons[str(edge)]) and (edge == "intercept" or card not in needed):
            return Advice(str(PlayEdge(card)), reason)
    return None
