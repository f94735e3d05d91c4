"""Prices, and paying them with M€ and whatever may stand in for M€."""

import itertools
from collections.abc import Mapping

from msgspec import Struct

from engine.prompts import Flow, amounts
from games.mars.content.cards.card import Card
from games.mars.content.terms import BUILDING, HEAT, MC, RESOURCE_IDS, SPACE, STEEL, TEMPERATURE, TITANIUM, Resource
from games.mars.content.vocabulary import Pay, Steps, Take
from games.mars.rules.counting import floaters, next_card_help
from games.mars.rules.events import Change
from games.mars.rules.tableau import Tableau, tableau
from games.mars.state import Mars

Mix = Mapping[str, int]
"""Units of "steel", "titanium", "floaters" and "heat". M€ make up the rest."""


class Bill(Struct):
    """A price to pay, and the subject of a payment prompt.

    `means` gives, for each thing that may stand in for M€ here, the units at hand and what one is worth.
    """

    cost: int
    cash: int
    means: dict[str, tuple[int, int]]
    card: Card | None = None
    """What is being paid for; None when buying cards."""
    heat_is_spare: bool = False

    @property
    def funds(self) -> int:
        """The most that can be paid, in M€."""
        return self.cash + sum(units * value for units, value in self.means.values())

    def worth(self, mix: Mix) -> int:
        return sum(units * self.means[name][1] for name, units in mix.items() if units)

    def rest(self, mix: Mix) -> int:
        """The M€ that go with a mix."""
        return max(0, self.cost - self.worth(mix))

    def limits(self) -> dict[str, int]:
        """The most units of each means that could be of use."""
        return {name: min(units, -(-self.cost // value)) for name, (units, value) in self.means.items()}

    def fault(self, mix: Mix) -> str | None:
        """Why the mix will not do, said to the player, or None."""
        over = self.worth(mix) - self.cost
        if -over > self.cash:
            return f"That leaves {-over} M€ to pay, and you have {self.cash}."
        spare = next((name for name, units in mix.items() if units and self.means[name][1] <= over), None)
        return spare and f"That is {over} M€ too much, and there is no change. Use less of your {spare}."

    def proposal(self) -> dict[str, int]:
        """The mix that wastes least, and then keeps most M€. Heat is kept too while it still has a use."""
        limits = self.limits()
        heat = limits.pop("heat", 0)
        best: tuple[tuple[int, int], dict[str, int]] | None = None
        for units in itertools.product(*(range(limit, -1, -1) for limit in limits.values())):
            mix = dict(zip(limits, units, strict=True))
            over = self.worth(mix) - self.cost
            due = max(0, -over)
            if due <= self.cash + heat:
                burnt = min(heat, due) if self.heat_is_spare else max(0, due - self.cash)
                rank = (max(0, over) + burnt * (not self.heat_is_spare), due)
                if best is None or rank < best[0]:
                    best = rank, (mix | {"heat": burnt} if heat else mix)
                if len(limits) == 1 and over <= 0:
                    break  # fewer units only leave more to pay
        if best is None:
            raise ValueError(f"{self.cost} M€ cannot be paid with {self.funds}")
        return best[1]


def card_cost(s: Mars, card: Card, t: Tableau) -> int:
    """The card's price after discounts."""
    cost = card.cost if s.next_card is None else card.cost - next_card_help(s).discount
    for discount in t.discounts:
        if discount.tag is None:
            cost -= discount.amount
        elif discount.tag in card.tags:
            cost -= discount.amount * (card.tags.count(discount.tag) if discount.per_tag else 1)
    return cost if cost > 0 else 0


def project_cost(project: str, t: Tableau) -> int:
    return t.project_costs[project]


def cash(s: Mars, t: Tableau) -> int:
    """The M€, with any heat that may be spent as M€."""
    return s.stock[MC] + s.stock[HEAT] if t.heat_pays else s.stock[MC]


def plain_bill(s: Mars, cost: int, card: Card | None = None, metal: Resource | None = None) -> Bill:
    """The bill for a project, an action or bought cards."""
    t = tableau(s)
    bill = Bill(cost, s.stock[MC], {}, card)
    if metal and s.stock[metal]:
        bill.means[RESOURCE_IDS[metal]] = (s.stock[metal], t.metal_values[metal])
    _offer_heat(s, t, bill, s.stock[HEAT])
    return bill


def card_bill(s: Mars, card: Card, t: Tableau) -> Bill:
    """The bill for playing a card. No resource pays twice, so what the card's own steps will take is held back."""
    bill = Bill(card_cost(s, card, t), s.stock[MC], {}, card)
    if s.stock[STEEL] and BUILDING in card.tags:
        bill.means["steel"] = (s.stock[STEEL], t.metal_values[STEEL])
    if s.stock[TITANIUM] and SPACE in card.tags:
        bill.means["titanium"] = (s.stock[TITANIUM], t.metal_values[TITANIUM])
    if t.floaters_pay and t.floaters_pay[1].tag in card.tags:
        holder, effect = t.floaters_pay
        taken = sum(step.amount for step in card.play if isinstance(step, Take))
        if (units := min(s.played[holder.number], floaters(s) - taken)) > 0:
            bill.means["floaters"] = (units, effect.value)
    if t.heat_pays:
        _offer_heat(s, t, bill, s.stock[HEAT] - _heat_paid(card.play))
    return bill


def pay(s: Mars, bill: Bill) -> Flow[list[Change]]:
    """Take the payment, and return it as changes for the log."""
    mix: Mix = {}
    if bill.means and bill.cost:
        mix = yield from amounts("pay", bill.limits(), bill.proposal(), about=bill, check=bill.fault, routine=True)
    changes: list[Change] = []
    if rest := bill.rest(mix) if mix else bill.cost:
        s.stock[MC] -= rest
        changes.append(("mc", -rest))
    for name, units in mix.items():
        if not units:
            continue
        if name == "floaters" and (floaters_pay := tableau(s).floaters_pay):
            s.played[floaters_pay[0].number] -= units
            changes.append((floaters_pay[0].number, -units))
        else:
            s.stock[RESOURCE_IDS.index(name)] -= units
            changes.append((name, -units))
    return changes


def _offer_heat(s: Mars, t: Tableau, bill: Bill, heat: int) -> None:
    if t.heat_pays and heat > 0:
        bill.means["heat"] = (heat, 1)
        bill.heat_is_spare = not s.steps_left(TEMPERATURE) and not any(_heat_paid(card.action) for card in t.actions)


def _heat_paid(steps: Steps) -> int:
    return sum(step.amount for step in steps if isinstance(step, Pay) and step.resource is HEAT)
