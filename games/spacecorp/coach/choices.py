"""The coach's answers to the questions inside an action, an Edge or an era's set-up."""

from collections.abc import Callable

from engine.game import Advice
from engine.prompts import Prompt
from games.spacecorp import actions, scoring
from games.spacecorp.coach.cards import Shopper
from games.spacecorp.coach.plans import Planner
from games.spacecorp.competition import choose_site
from games.spacecorp.content import HOME, RESEARCH
from games.spacecorp.payment import Bill, best_payment
from games.spacecorp.state import NONE, YOU
from games.spacecorp.text import board


def choose(planner: Planner, prompt: Prompt) -> Advice:
    s, outlook, survey, company, about = planner.s, planner.outlook, planner.survey, planner.company, prompt.about

    def best(worth: Callable[[int], float], reason: str | Callable[[int], str]) -> Advice:
        number = max((int(option) for option in prompt.options if option.isdigit()), key=worth)
        return Advice(str(number), reason if isinstance(reason, str) else reason(number))

    def effort(bill: Bill) -> float:
        leg = planner.leg("", bill)
        return (leg.effort - 1) * outlook.tempo * min(1.3, (outlook.horizon - 1) / 4) + leg.loss

    match prompt.key:
        case "research":
            shopper = Shopper(outlook, planner.needs(planner.plans(frozenset())))
            slots = tuple(str(slot) for slot in sorted(shopper.shop(about)[0]))
            return Advice(
                slots, "These suit your next moves best." if slots else "An unseen card is a better bet than any offer."
            )
        case "research-size":
            return best(
                lambda size: 0.8 * size * outlook.card - _spending(planner, size),
                "It gives the most cards for what it spends.",
            )
        case "speed":
            waiting = outlook.tempo * (0.3 if len(s.team_sites()) > 1 and outlook.horizon > 9 else 0.6)
            return best(
                lambda speed: (
                    -effort(company.move_bill(about[0], about[1], speed)) - waiting * company.trip_turns(speed)
                ),
                "It is the best trade of cards against time.",
            )
        case "base":
            return best(
                lambda kind: survey.base(about, kind) - effort(company.build_bill(about, kind)),
                lambda kind: f"Worth most here: {board.base_effect(s, company.types[kind])}.",
            )
        case "colony":
            return best(
                lambda colony: survey.colony(about, colony) - effort(company.colony_bill(about, colony)),
                lambda colony: (
                    f"It pays {actions.colony_profit(s, about, colony)}T now, the best return for the cards."
                ),
            )
        case "progress":
            return best(
                outlook.progress,
                lambda card: f"Worth most for the turns left: {board.progress_effect(s, card)}.",
            )
        case "tile":
            tiles = s.content.tiles
            return best(
                lambda n: survey.tile(n) + outlook.production(tiles[n].production) + 2 * tiles[n].colony_points,
                "It is worth more, counting what a base there would make of it.",
            )
        case "slot":
            return best(lambda slot: -outlook.slots[slot], "That slot gives you least.")
        case "lose-infra":
            return best(lambda slot: -outlook.slot(slot) - 0.1 * bool(slot), "It is the card you will miss least.")
        case "install":
            advice = best(outlook.upgrade, "It saves more cards than what it replaces.")
            return (
                advice
                if outlook.upgrade(int(str(advice.answer))) > outlook.card
                else Advice("done", "No card is worth a slot.")
            )
        case "probe":
            return best(planner.probe, "It promises the best discovery, counting your teams' plans.")
        case "sabotage":
            mine = {team.site for team in s.teams}
            return best(
                lambda site: survey.threats[site] * (1 + 3 * (site in mine)), "That team is the greatest threat."
            )
        case "new-team":
            return best(
                lambda site: sum(gain for _, gain in planner.stages(site)) if s.sites[site].base == NONE else -9,
                "It is the richest site still free.",
            )
        case "retreat-team":
            return best(lambda site: -survey.holding(site) - s.sites[site].explored, "That team has least to lose.")
        case "retreat-site":
            return best(
                lambda site: s.board.launch * company.is_spaceport(site) - company.move_cost(site, about),
                "From there it is easiest to get going again.",
            )
        case "rival-lagrange":
            return best(lambda site: company.move_cost(HOME, site) - survey.threats[site], "It is far from your teams.")
        case "home-base" if prompt.options[0] != "new":
            return best(survey.home, "Its production and effect will be worth most in the next era.")
        case "hack-order":
            return Advice(
                min(prompt.options, key=lambda order: _harm(planner, order)), "It puts off the cards that hurt most."
            )
        case "negotiations":
            advice = best(lambda row: s.contracts[row].award, "That contract is worth more than the profit.")
            worthwhile = 0.4 * s.contracts[int(str(advice.answer))].award > company.rules.negotiations_profit
            return advice if worthwhile else Advice("profit", "The profit is sure; a removed bid can be made again.")
        case "guard":
            minor = s.content.cards[about].edge in ("salvage", "leak") and outlook.horizon > 12
            return (
                Advice("allow", "This one is mild; keep the block.")
                if minor
                else Advice("block", "A worse one may never come.")
            )
        case "final-profit":
            return _final_profit(planner)
        case "head-start":
            return Advice("go", "It saves a Move and an Explore.")
    return Advice(prompt.options[0] if prompt.suggested is None else prompt.suggested, "There is nothing better.")


def _spending(planner: Planner, size: int) -> float:
    cards = best_payment(Bill(planner.company.means(RESEARCH), size)).cards
    shopper = Shopper(planner.outlook, (0, 0, 0))
    return sum(map(shopper.worth, cards))


def _harm(planner: Planner, order: str) -> float:
    s, harm = planner.s, 0.0
    for place, number in enumerate(order.split(".")):
        named = s.board.rival_cards[int(number)].sites
        if named and (site := choose_site(s, named)[0]):
            harm += (
                (0.3 + s.sites[site].rival_team) * (1 + 3 * any(team.site == site for team in s.teams)) / (place + 1)
            )
    return harm


def _final_profit(planner: Planner) -> Advice:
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
