"""The coach's answers to the questions inside an action, an Edge or an era's set-up."""

from collections.abc import Callable

from engine.game import Advice
from engine.prompts import Prompt
from games.spacecorp.coach.cards import CardValues
from games.spacecorp.coach.plans import Planner
from games.spacecorp.content.model import HOME, RESEARCH
from games.spacecorp.rules import actions, scoring
from games.spacecorp.rules.competition import choose_site
from games.spacecorp.rules.moves import parse_draw_order
from games.spacecorp.rules.payment import WORTH_OF_1T, Bill, best_payment
from games.spacecorp.rules.subjects import Trip
from games.spacecorp.state import NONE, YOU
from games.spacecorp.text import board


def choose(planner: Planner, prompt: Prompt) -> Advice:
    """The answer to any prompt but the action menu."""
    if chooser := _CHOOSERS.get(prompt.key):
        return chooser(planner, prompt)
    return _default(prompt)


def _default(prompt: Prompt) -> Advice:
    return Advice(prompt.options[0] if prompt.suggested is None else prompt.suggested, "There is nothing better.")


def _best(prompt: Prompt, worth: Callable[[int], float]) -> int:
    """The numbered option that is worth most; the first of equals."""
    return max((int(option) for option in prompt.options if option.isdigit()), key=worth)


def _payment_cost(planner: Planner, bill: Bill) -> float:
    """What the bill's cards and radiation are worth, in T."""
    leg, outlook = planner.leg("", bill), planner.outlook
    if leg.short:  # the planner would rather wait, but this is paid now
        return best_payment(bill).waste / WORTH_OF_1T
    return (leg.effort - 1) * outlook.tempo * min(1.3, (outlook.horizon - 1) / 4) + leg.loss


def _research(planner: Planner, prompt: Prompt) -> Advice:
    card_values = CardValues(planner.outlook, planner.needs(planner.plans(frozenset())))
    slots, _ = card_values.best_offers(prompt.subject(int))
    reason = "These suit your next moves best." if slots else "An unseen card is a better bet than any offer."
    return Advice(tuple(str(slot) for slot in sorted(slots)), reason)


def _research_size(planner: Planner, prompt: Prompt) -> Advice:
    size = _best(prompt, lambda size: 0.8 * size * planner.outlook.card - _spending(planner, size))
    return Advice(str(size), "It gives the most cards for what it spends.")


def _speed(planner: Planner, prompt: Prompt) -> Advice:
    outlook, company, trip = planner.outlook, planner.company, prompt.subject(Trip)
    waiting = outlook.tempo * (0.3 if len(planner.s.team_sites()) > 1 and outlook.horizon > 9 else 0.6)

    def worth(speed: int) -> float:
        bill = company.trip_bill(trip.origin, trip.site, speed)
        return -_payment_cost(planner, bill) - waiting * company.trip_turns(speed)

    return Advice(str(_best(prompt, worth)), "It is the best trade of cards against time.")


def _base(planner: Planner, prompt: Prompt) -> Advice:
    company, site = planner.company, prompt.subject(int)

    def worth(kind: int) -> float:
        cost = _payment_cost(planner, company.build_bill(site, kind)) if prompt.key == "base" else 0
        return planner.site_values.base(site, kind) - cost

    kind = _best(prompt, worth)
    return Advice(str(kind), f"Worth most here: {board.base_effect(planner.s, company.types[kind])}.")


def _colony(planner: Planner, prompt: Prompt) -> Advice:
    company, site = planner.company, prompt.subject(int)

    def worth(colony: int) -> float:
        cost = _payment_cost(planner, company.colony_bill(site, colony)) + company.colony_fee(site, colony)
        return planner.site_values.colony(site, colony) - cost

    colony = _best(prompt, worth)
    profit = actions.colony_profit(planner.s, site, colony)
    return Advice(str(colony), f"It pays {profit}T now, the best return for the cards.")


def _progress(planner: Planner, prompt: Prompt) -> Advice:
    card = _best(prompt, planner.outlook.progress)
    return Advice(str(card), f"Worth most for the turns left: {board.progress_effect(planner.s, card)}.")


def _tile(planner: Planner, prompt: Prompt) -> Advice:
    def worth(number: int) -> float:
        tile = planner.s.content.tiles[number]
        return planner.site_values.tile(number) + planner.outlook.production(tile.production) + 2 * tile.colony_points

    return Advice(str(_best(prompt, worth)), "It is worth more, counting what a base there would make of it.")


def _slot(planner: Planner, prompt: Prompt) -> Advice:
    slot = _best(prompt, lambda slot: -planner.outlook.slots[slot])
    return Advice(str(slot), "That slot gives you least.")


def _lose_infra(planner: Planner, prompt: Prompt) -> Advice:
    slot = _best(prompt, lambda slot: -planner.outlook.slot(slot) - 0.1 * bool(slot))
    return Advice(str(slot), "It is the card you will miss least.")


def _install(planner: Planner, prompt: Prompt) -> Advice:
    card = _best(prompt, planner.outlook.upgrade)
    if planner.outlook.upgrade(card) > planner.outlook.card:
        return Advice(str(card), "It saves more cards than what it replaces.")
    return Advice("done", "No card is worth a slot.")


def _probe(planner: Planner, prompt: Prompt) -> Advice:
    return Advice(str(_best(prompt, planner.probe)), "It promises the best discovery, counting your teams' plans.")


def _sabotage(planner: Planner, prompt: Prompt) -> Advice:
    mine = {team.site for team in planner.s.teams}
    site = _best(prompt, lambda site: planner.site_values.threats[site] * (1 + 3 * (site in mine)))
    return Advice(str(site), "That team is the greatest threat.")


def _new_team(planner: Planner, prompt: Prompt) -> Advice:
    def worth(site: int) -> float:
        return sum(gain for _, gain in planner.stages(site)) if planner.s.sites[site].base == NONE else -9

    return Advice(str(_best(prompt, worth)), "It is the richest site still free.")


def _retreat_team(planner: Planner, prompt: Prompt) -> Advice:
    site = _best(prompt, lambda site: -planner.site_values.holding(site) - planner.s.sites[site].explored)
    return Advice(str(site), "That team has least to lose.")


def _retreat_site(planner: Planner, prompt: Prompt) -> Advice:
    company, left = planner.company, prompt.subject(int)
    site = _best(prompt, lambda site: company.board.launch * company.is_spaceport(site) - company.move_cost(site, left))
    return Advice(str(site), "From there it is easiest to get going again.")


def _rival_lagrange(planner: Planner, prompt: Prompt) -> Advice:
    site = _best(prompt, lambda site: planner.company.move_cost(HOME, site) - planner.site_values.threats[site])
    return Advice(str(site), "It is far from your teams.")


def _home_base(planner: Planner, prompt: Prompt) -> Advice:
    if prompt.options[0] == "new":
        return _default(prompt)
    site = _best(prompt, planner.site_values.home)
    return Advice(str(site), "It will produce most in the next era.")


def _hack_order(planner: Planner, prompt: Prompt) -> Advice:
    order = min(prompt.options, key=lambda order: _harm(planner, parse_draw_order(order)))
    return Advice(order, "It puts off the cards that hurt most.")


def _negotiations(planner: Planner, prompt: Prompt) -> Advice:
    contracts = planner.s.contracts
    row = _best(prompt, lambda row: contracts[row].award)
    if 0.4 * contracts[row].award > planner.company.rules.negotiations_profit:
        return Advice(str(row), "That contract is worth more than the profit.")
    return Advice("profit", "The profit is sure; a removed bid can be made again.")


def _guard(planner: Planner, prompt: Prompt) -> Advice:
    if planner.s.content.cards[prompt.subject(int)].edge in ("salvage", "leak") and planner.outlook.horizon > 12:
        return Advice("allow", "This one is mild; keep the block.")
    return Advice("block", "A worse one may never come.")


def _head_start(_planner: Planner, _prompt: Prompt) -> Advice:
    return Advice("go", "It saves a Move and an Explore.")


def _spending(planner: Planner, size: int) -> float:
    """The worth of the cards spent to research this many."""
    cards = best_payment(Bill(planner.company.means(RESEARCH), size)).cards
    card_values = CardValues(planner.outlook, (0, 0, 0))
    return sum(map(card_values.worth, cards))


def _harm(planner: Planner, order: list[int]) -> float:
    """How much the competition's cards hurt in this order, the earlier counting more."""
    s, harm = planner.s, 0.0
    for place, number in enumerate(order):
        named = s.board.rival_cards[number].sites
        if named and (site := choose_site(s, named)[0]):
            harm += (
                (0.3 + s.sites[site].rival_team) * (1 + 3 * any(team.site == site for team in s.teams)) / (place + 1)
            )
    return harm


def _final_profit(planner: Planner, _prompt: Prompt) -> Advice:
    """Both options, each grown by what the rest of the era should add."""
    s, horizon = planner.s, planner.outlook.horizon
    final, bases, colonies = s.my_hq.final, len(s.bases_of(YOU)), len(s.colonies_of(YOU))
    new_bases = horizon / 6
    expected = colonies + 0.75 * (min(bases - colonies, horizon / 2) + 0.7 * new_bases)
    low, high = (scoring.colony_bonus(s.content.rules, int(expected) + more) for more in (0, 1))
    standard = low + (high - low) * (expected % 1)
    per_base = {
        "distance": 30 / final.size,
        "claim": 1.8,
        "base": 1,
        "colony value": 3.5 / final.size,
        "production": 0.8,
    }
    own = scoring.alternative_profit(s) + final.profit * new_bases * per_base.get(final.per, 0.6)
    reason = f"By the end, expect about {standard:.0f}T from colonies and {own:.0f}T from your HQ's option."
    return Advice("alternative" if own > standard else "standard", reason)


_CHOOSERS: dict[str, Callable[[Planner, Prompt], Advice]] = {
    "research": _research,
    "research-size": _research_size,
    "speed": _speed,
    "base": _base,
    "next-base": _base,
    "colony": _colony,
    "progress": _progress,
    "tile": _tile,
    "slot": _slot,
    "lose-infra": _lose_infra,
    "install": _install,
    "probe": _probe,
    "sabotage": _sabotage,
    "new-team": _new_team,
    "retreat-team": _retreat_team,
    "retreat-site": _retreat_site,
    "rival-lagrange": _rival_lagrange,
    "home-base": _home_base,
    "hack-order": _hack_order,
    "negotiations": _negotiations,
    "guard": _guard,
    "head-start": _head_start,
    "final-profit": _final_profit,
}
"""By prompt key."""
