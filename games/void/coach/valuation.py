"""What things are worth, in VP, with the turns that are left. Cards are valued from their declarations alone."""

import functools

from games.void.coach.weights import Weights
from games.void.content.cards import Ability, Card, CardAction, Group, Reward
from games.void.content.terms import KINDS, SHIP, SYMBOLS, TECH
from games.void.rules import combat, empire, rewards
from games.void.rules.moves import TARGETS
from games.void.state import Built, Project, VoidState

_GROWTH = {"shortest row": 0.6, "artifacts drawn": 0.2, "credits": 0, "stock cards": 0, "void cards": 5, "blockades": 0}
"""How much a measure tends to rise in ten turns."""
_NEW_CARDS = 3.2  # in ten turns
_SPENT = ("credits", "stock cards", "blockades")
BACKS_SAMPLE = 3
MATCH = 1 / len(SYMBOLS)
"""The chance that a drawn card bears a given symbol."""


def ramp(value: float) -> float:
    """The value, held between 0 and 1."""
    return max(0.0, min(1.0, value))


def _weight_name(effect: str) -> str:
    """The four symbols share their weights."""
    name, _, target = effect.partition(" ")
    return f"{name} symbol" if target in SYMBOLS else effect


def _end_counts(tech: Card) -> Group | str:
    scored = tech.end or tech.objective
    assert scored is not None
    return scored.counts


class Valuation:
    """One position's values. It reads nothing that depends on a hidden order."""

    def __init__(self, s: VoidState, weights: Weights) -> None:
        self.s, self.w = s, weights
        self.turns = len(s.resources) / weights["cards a turn"]
        """Turns left after this one."""
        self.span = max(0.0, self.turns - weights["lead time"]) / 10
        """Tens of turns in which a lasting effect can still pay."""
        self.draw_cost = weights[f"draw in phase {s.phase}"]
        self.stock_card = weights["stock card"] * ramp(self.turns / 4)
        self.price = empire.buy_price(s)
        techs = [s.card(tech.card) for tech in s.operational(TECH)]
        self._techs = [(tech, empire.count(s, _end_counts(tech))) for tech in techs]
        # Each is asked for many times a decision.
        self.entering = functools.cache(self._entering)
        self.side = functools.cache(self._side)
        self.gaining = functools.cache(self._gaining)
        self.reward = functools.cache(self._reward)
        self.trigger = functools.cache(self._trigger)
        self.bonus = functools.cache(functools.partial(empire.bonus, s))

    def credits(self, held: int) -> float:
        needed = min(held, self.price + 1)
        time = self.turns - self.w["queue"] * len(self.s.projects)
        worth = self.w["needed credit"] * needed * ramp((time - 1) / 2)
        worth += self.w["spare credit"] * min(held - needed, 2 * self.price) * ramp((time - 2) / 6)
        for tech, _ in self._techs:
            if _end_counts(tech) == "credits":
                worth += self._end_vp(tech, held) * ramp(1 - self.turns / 10)
        return worth

    def _gaining(self, credits: int) -> float:
        return self.credits(self.s.credits + credits) - self.credits(self.s.credits)

    def _reward(self, reward: Reward) -> float:
        """Without its harm."""
        worth = reward.vp + (self.gaining(reward.credits) if reward.credits else 0)
        worth += reward.artifacts * (self.w["artifact"] if self.s.artifact_deck else 1)
        worth += reward.cards * (self.w["drawn card"] * ramp(self.turns / 2) - self.draw_cost)
        if reward.blockades:
            useful = min(reward.blockades, max(0.0, self.turns + 1 - self.s.blockades))
            near = self.s.empire_size + self.span * _NEW_CARDS > self.s.constants.empire_limit
            worth += self.w["blockade"] * useful * near
        return worth

    def _trigger(self, name: str) -> float:
        return sum(self.reward(reward) for _, reward in rewards.triggered(self.s, name))

    def fight(self, ship: Built | None, fight: str) -> float:
        """The mean result of one attack or defence."""
        s, hit = self.s, 0.0
        if ship and fight != "defence":
            hit = self.trigger("hit") + self.reward(s.card(ship.card).perk.rewards.get("hit", Reward()))
        worth = 0.0
        added = combat.power(s, ship, fight)
        for number, chance in self._numbers:
            result = combat.result(s, fight, number + added)
            worth += chance * (self.reward(result) + hit * (number + added >= combat.HIT) - self._harm(ship, result))
        return worth

    @functools.cached_property
    def _numbers(self) -> list[tuple[int, float]]:
        return combat.number_odds(self.s)

    def _harm(self, ship: Built | None, result: Reward) -> float:
        s = self.s
        if not result.harm or (ship is None and result.harm != "absorbed"):
            return 0
        points = s.constants.card_vp + (empire.end_bonus(s, s.card(ship.card), ship.operational) if ship else 1)
        loss = points + self.w["lost ship"] * min(2, self.span + 0.5)
        if result.harm == "damaged":
            return loss * (1 - ramp(self.w["repair"]) * ramp(self.turns / 5))
        return loss + s.void_card_vp * (result.harm == "absorbed")

    def best_attack(self, ship: Built) -> float:
        return max(self.fight(ship, target) for target in TARGETS)

    @functools.cached_property
    def defence(self) -> float:
        """The mean result of The Void's next attack."""
        ships = self.s.empire[SHIP]
        return max(self.fight(ship, "defence") for ship in ships) if ships else self.fight(None, "defence")

    def exposure(self, defence: float) -> float:
        """What one more empire card changes by drawing The Void's attacks."""
        s = self.s
        attacks = max(0.0, self.turns + 1 - s.blockades)
        if s.attacks_on_expand:
            return defence * (not s.blockades)
        attacks = min(attacks, self.w["attacks feared"]) if defence < 0 else attacks * self.w["attacks welcomed"]
        return defence * attacks * (1 if s.empire_size == s.constants.empire_limit else self.w["over the limit"])

    def _side(self, number: int, operational: bool) -> float:
        """What a card adds by entering the empire on that side."""
        s, card = self.s, self.s.card(number)
        worth: float = s.constants.card_vp + empire.end_bonus(s, card, operational)
        for tech, have in self._techs:
            counts = _end_counts(tech)
            if isinstance(counts, Group) and empire.belongs(card, operational, counts):
                worth += self.w["objective step"] * (self._final(tech, have + 1) - self._final(tech, have))
        if s.empire_size >= s.constants.empire_limit:
            own = [self.fight(Built(number, operational), "defence")] if card.kind == SHIP else []
            worth += self.exposure(max([self.defence, *own]))
        return worth + (self._operational(number, card) if operational else self._ability(card.logistic))

    def _operational(self, number: int, card: Card) -> float:
        s, w = self.s, self.w
        if card.objective:
            now = empire.objective_vp(s, card, entering=True)
            final = self._final(card, empire.count_with(s, _end_counts(card), card, True))
            return MATCH * now - self.draw_cost + final + w["generating"] * self.span * (now + 0.5)
        if card.kind == SHIP:
            amounts = card.perk.amounts
            attack = card.power + amounts.get("power attack", 0) + amounts.get("power alien", 0)
            guard = card.power + amounts.get("power defence", 0)
            best = max((combat.power(s, ship, "defence") for ship in s.operational(SHIP)), default=0)
            guard = max(0, min(3, guard + self.bonus("power defence")) - best)
            later = w["attacking"] * attack * self.span + w["defending"] * guard * ramp(self.span * 2)
            return max(0.0, self.best_attack(Built(number, True))) + later
        stock = s.constants.planet_stock * self.produced_card
        return stock + self.reward(card.bonus) + w["mining"] * self.span

    @property
    def produced_card(self) -> float:
        return MATCH * self.s.constants.mine_vp + self.stock_card - self.draw_cost

    def _end_vp(self, tech: Card, have: int) -> int:
        if tech.end:
            return tech.end.vp(have)
        return min(self.s.constants.objective_cap, have // tech.objective.per) if tech.objective else 0

    def _final(self, tech: Card, have: int) -> float:
        """What a technology is likely to score at the end."""
        counts = _end_counts(tech)
        if isinstance(counts, Group):
            growth = _NEW_CARDS / (1 + (counts.operational is not None))
            growth /= (1 + 2 * (counts.kind is not None)) * (1 + 3 * (counts.symbol is not None))
        elif counts in _SPENT:
            return self._end_vp(tech, have) * (1 - ramp(self.span) / 2)
        else:
            growth = _GROWTH[counts]
        whole, part = divmod(have + growth * self.span * (1 if counts == "void cards" else self.w["growth"]), 1)
        low, high, beyond = (self._end_vp(tech, int(whole) + more) for more in range(3))
        # A step that is nearly reached can be aimed for.
        return low + part * (high - low) + self.w["near a step"] * ramp(self.span) * (beyond - low) / 2

    def _ability(self, ability: Ability) -> float:
        w, worth = self.w, 0.0
        for effect, amount in ability.amounts.items():
            if effect != "repair":
                worth += w[_weight_name(effect)] * amount * ramp(w["copies"]) ** (self.bonus(effect) / amount)
        for trigger, reward in ability.rewards.items():
            worth += w[_weight_name(f"on {trigger}")] * self._lasting(reward)
        if ability.action:
            worth += w["card action"] * self._action(ability.action)
        return worth * self.span

    def _lasting(self, reward: Reward) -> float:
        """A reward's worth at some later time."""
        w = self.w
        return (
            reward.vp
            + reward.credits * w["needed credit"]
            + reward.artifacts * w["artifact"]
            + reward.cards * w["drawn card"]
        )

    def _action(self, action: CardAction) -> float:
        """What a card's action gains over trading what it costs."""
        gives = 1.0 if action.operation is not None else self._lasting(action.reward)
        return max(0.0, gives - action.cost * self.w["needed credit"])

    def _entering(self, number: int) -> float:
        """What completing a card is worth, on its better side."""
        return max(self.side(number, False), self.side(number, True)) + self._on_entry(number)

    def _on_entry(self, number: int) -> float:
        card = self.s.card(number)
        return self.trigger(KINDS[card.kind]) + self.trigger(SYMBOLS[card.symbol])

    def _entering_unseen(self, number: int) -> float:
        """`entering` for a market card, whose operational side is face down: a sample of backs stands for it."""
        card = self.s.card(number)
        alike = [
            n for n, other in enumerate(self.s.content.cards) if other.kind == card.kind and other.symbol == card.symbol
        ]
        backs = [alike[(2 * n + 1) * len(alike) // (2 * BACKS_SAMPLE)] for n in range(BACKS_SAMPLE)]
        best = [max(self.side(number, False), self.side(back, True)) for back in backs]
        return sum(best) / len(best) + self._on_entry(number)

    def project(self, number: int, owed: int, waiting: int = 0, *, seen: bool = True) -> float:
        """What an unfinished project is worth, less the turns that it will take, behind `waiting` others."""
        w = self.w
        turns = 0.6 + owed / w["resources a turn"] if owed > 2 else 0.9 + owed * 0.09
        in_time = ramp((self.turns + 0.7 - turns - w["queue"] * waiting) / 1.5)
        net = (self.entering(number) if seen else self._entering_unseen(number)) - w["turn"] * turns * ramp(
            0.4 + self.turns / 8
        )
        return in_time * max(net, 0.3 * net + w["progress"] * (9 - owed) / 3, 0)

    def purchase(self, number: int, *, seen: bool = True) -> float:
        """What a card is worth as a new project. Unless it is `seen`, only its logistic side is known."""
        s, kind = self.s, self.s.card(number).kind
        alike = sum(s.card(project.card).kind == kind for project in s.projects)
        worth = self.project(number, empire.project_cost(s, Project(number)) + alike, len(s.projects) // 2, seen=seen)
        return worth * ramp(1 - self.w["crowding"] * len(s.projects) / 3) - self.w["same colour"] * alike
