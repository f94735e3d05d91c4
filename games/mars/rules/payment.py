"""Prices, and paying them with M€ and whatever may stand in for M€."""

import itertools
from collections.abc import Mapping

from msgspec import Struct

from engine.prompts import Flow, amounts, pick_one
from games.mars.content.cards.card import Card
from games.mars.content.catalogue import PROJECTS
from games.mars.content.terms import BUILDING, HEAT, MC, RESOURCE_IDS, SPACE, STEEL, TEMPERATURE, TITANIUM, Resource
from games.mars.content.vocabulary import Pay, Steps, Take
from games.mars.rules.counting import floaters, next_card_help
from games.mars.rules.events import Change
from games.mars.rules.placement import pole_reserve
from games.mars.rules.tableau import Tableau, tableau
from games.mars.state import Mars

Mix = Mapping[str, int]
"""Units of "steel", "titanium", "floaters", "microbes" and "heat". M€ make up the rest."""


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
    for_pole: bool = False
    """It is the south pole's price, and has no card."""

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


def plain_bill(s: Mars, cost: int, card: Card | None = None, metal: Resource | None = None) -> Bill:
    """The bill for a project, an action or bought cards."""
    t = tableau(s)
    bill = Bill(cost, s.stock[MC], {}, card)
    if metal and s.stock[metal]:
        bill.means[RESOURCE_IDS[metal]] = (s.stock[metal], t.metal_values[metal])
    _offer_heat(s, t, bill, s.stock[HEAT])
    return bill


def project_bill(s: Mars, project: str, t: Tableau) -> Bill:
    """The bill for a standard project."""
    card = PROJECTS[project]
    bill = plain_bill(s, t.project_costs[project], card)
    if s.board.pole:
        _hold_back(bill, pole_reserve(s, card.play))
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
    if t.microbes_pay and t.microbes_pay[1].tag in card.tags and (units := s.played[t.microbes_pay[0].number]):
        bill.means["microbes"] = (units, t.microbes_pay[1].value)
    if t.heat_pays:
        _offer_heat(s, t, bill, s.stock[HEAT] - _heat_paid(card.play))
    if s.board.pole:
        _hold_back(bill, pole_reserve(s, card.play))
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
        t = tableau(s)
        if pays := {"floaters": t.floaters_pay, "microbes": t.microbes_pay}.get(name):
            s.played[pays[0].number] -= units
            changes.append((pays[0].number, -units))
        else:
            s.stock[RESOURCE_IDS.index(name)] -= units
            changes.append((name, -units))
    return changes


def heat_at_hand(s: Mars, t: Tableau) -> int:
    """The heat, with any floaters that may be spent as heat."""
    if t.floaters_heat is None:
        return s.stock[HEAT]
    holder, effect = t.floaters_heat
    return s.stock[HEAT] + s.played[holder.number] * effect.value


def heat_mixes(s: Mars, amount: int) -> dict[int, int]:
    """The ways to spend so much heat with no unit to spare: for each number of floaters, the heat that goes with it."""
    source = tableau(s).floaters_heat
    if source is None:
        return {0: amount}
    value = source[1].value
    most = min(s.played[source[0].number], -(-amount // value))
    rests = {used: max(0, amount - used * value) for used in range(most + 1)}
    return {used: heat for used, heat in rests.items() if heat <= s.stock[HEAT]}


def spend_heat(s: Mars, amount: int) -> Flow[list[Change]]:
    """Take the heat, asking how many floaters stand in if any can, and return it as changes for the log."""
    mixes = heat_mixes(s, amount)
    used = int((yield from pick_one("heat-floaters", [str(used) for used in mixes], about=amount)))
    s.stock[HEAT] -= mixes[used]
    changes: list[Change] = [("heat", -mixes[used])] if mixes[used] else []
    if used and (source := tableau(s).floaters_heat):
        s.played[source[0].number] -= used
        changes.append((source[0].number, -used))
    return changes


def _hold_back(bill: Bill, money: int) -> None:
    """Keep M€ out of the payment, or as much of it as there is in heat that pays as M€."""
    if money and "heat" in bill.means:
        heat = bill.means.pop("heat")[0]
        if heat > money:
            bill.means["heat"] = (heat - money, 1)
        money = max(0, money - heat)
    bill.cash = max(0, bill.cash - money)


def _offer_heat(s: Mars, t: Tableau, bill: Bill, heat: int) -> None:
    if t.heat_pays and heat > 0:
        bill.means["heat"] = (heat, 1)
        bill.heat_is_spare = not s.steps_left(TEMPERATURE) and not any(_heat_paid(card.action) for card in t.actions)


def _heat_paid(steps: Steps) -> int:
    return sum(step.amount for step in steps if isinstance(step, Pay) and step.resource is HEAT)
