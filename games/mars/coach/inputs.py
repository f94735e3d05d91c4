"""Whether what an action spends is there, or will be."""

from games.mars.coach.traits import TRAITS
from games.mars.content import vocabulary as v
from games.mars.content.cards.card import Card
from games.mars.content.terms import ENERGY, HEAT, LOWEST_PRODUCTION, MC, Resource
from games.mars.rules.tableau import tableau
from games.mars.state import Mars


def input_of(steps: v.Steps) -> v.Pay | v.Prod | None:
    """The stock or production that the steps spend. M€ do not count: there is always an income."""
    for step in steps:
        if isinstance(step, v.Pay | v.Prod) and step.resource is not MC and v.is_cost(step):
            return step
    return None


def supplied_uses(s: Mars, cost: v.Pay | v.Prod, card: Card, finds: float = 0.0) -> float:
    """How often the cost can be met from now on, with `finds` more units turning up in each generation to come."""
    resource, left = cost.resource, s.generations - s.generation
    stock, production = at_hand(s, resource, card)
    if isinstance(cost, v.Prod):
        return (production - LOWEST_PRODUCTION[resource]) // -v.printed_amount(cost.amount)
    rivals = [other for other in tableau(s).actions if other is not card]
    production -= sum(TRAITS[other.number].spends.get(resource, 0) for other in rivals)
    if resource is ENERGY:  # it does not keep
        return (stock >= cost.amount) + left * (production >= cost.amount)
    if resource is HEAT:
        production += s.production[ENERGY]
    return max(0.0, stock + (production + finds) * left) / cost.amount


def at_hand(s: Mars, resource: Resource, card: Card) -> tuple[int, int]:
    """The stock and the production once the card is in play."""
    stock, production = s.stock[resource], s.production[resource]
    for step in () if card.number in s.played else card.play:
        if isinstance(step, v.Gain) and step.resource is resource:
            stock += v.printed_amount(step.amount)
        elif isinstance(step, v.Prod) and step.resource is resource:
            production += v.printed_amount(step.amount)
    return stock, max(0, production)


def is_supplied(s: Mars, steps: v.Steps, card: Card) -> bool:
    """Whether today's stock and production pay for the steps at least once."""
    cost = input_of(steps)
    return cost is None or supplied_uses(s, cost, card) >= 1
