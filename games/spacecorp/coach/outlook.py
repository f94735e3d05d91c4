"""What things are worth to the player from here on, in T of final margin."""

import functools

from cachetools import cachedmethod

from games.spacecorp.coach.averages import (
    CARD_TURNS,
    ERA_TURNS,
    FREQUENCY,
    TEMPO,
    TRAVEL_ACTIONS,
    cards_needed,
    era_averages,
)
from games.spacecorp.content.model import BUILD, CONTRACTS_TO_END, MARINERS, MOVE, PRODUCE, RESEARCH, STARFARERS
from games.spacecorp.content.schema import Powers, Reward
from games.spacecorp.rules import contracts, scoring
from games.spacecorp.rules.company import Company
from games.spacecorp.rules.gains import WHEELS, can_advance, has_cube, printed_profit, progress_choices
from games.spacecorp.state import NONE, RIVAL, YOU, SpaceCorp

CARDS_A_TURN = (1.8, 2.2, 2.5)
TURNS_A_CONTRACT = 4
TURNS_A_STEP = {"bases": 3.5, "regions": 4, "base types": 3.5, "claims": 5, "progress": 6, "colonies": 4.5}
"""How long one more of what a contract counts takes."""


class Outlook:
    """The worth of contracts, production, infra and progress in one position, for the turns that are left."""

    def __init__(self, s: SpaceCorp) -> None:
        self.s, self.company, self.usual = s, Company(s), era_averages(s.content, s.era)
        self.tempo = TEMPO[s.era]
        """What a turn is worth."""
        self.card = CARD_TURNS * self.tempo
        """What a usual card is worth."""
        ends = (
            len(s.deck) / CARDS_A_TURN[s.era],
            len(s.rival_deck),
            (CONTRACTS_TO_END - s.fulfilled()) * TURNS_A_CONTRACT,
        )
        self.horizon = 1.0 if s.end_triggered() else 1 + min(ends)
        """The turns expected in this era, counting this one."""
        self.later_eras = range(s.era + 1, s.last_era + 1)
        self.open = [(row, s.terms(contract)) for row, contract in enumerate(s.contracts) if contract.holder == NONE]
        self.missing = {row: terms.count - contracts.tally(s, terms, YOU) for row, terms in self.open}
        self.yields = [gain for gain, _ in self.company.producers()]
        self._incomes: dict[object, float] = {}
        self._strengths: dict[object, float] = {}

    @functools.cached_property
    def stakes(self) -> dict[int, float]:
        """For each open contract, what winning it is worth, counting what the competition would have had."""
        s, stakes = self.s, {}
        margin = s.profit[YOU] - s.profit[RIVAL]
        if s.era == STARFARERS:
            margin += scoring.final_profit(s, YOU) - scoring.final_profit(s, RIVAL)
        for row, terms in self.open:
            award = s.contracts[row].award + self.company.powers.contract_profit
            theirs = (2 - s.contracts[row].rival_team) if terms.bid else terms.count - contracts.tally(s, terms, RIVAL)
            stakes[row] = award * (1 + min(0.9, self.horizon / (14 * max(1, theirs))))
            if s.era == STARFARERS and s.final != "standard" and s.my_hq.final.per == "contract":
                stakes[row] += s.my_hq.final.profit
            if s.era == s.last_era and s.fulfilled() == CONTRACTS_TO_END - 1 and margin + award < -4:
                stakes[row] = -award  # it would end a game that is being lost
        return stakes

    @functools.cached_property
    def shares(self) -> dict[int, float]:
        """For each open contract, what one more of what it counts is worth."""
        s, shares = self.s, {}
        for row, terms in self.open:
            missing = self.missing[row]
            free = sum(s.sites[site].base == NONE for site in terms.sites) if terms.sites else missing
            if missing <= 0 or free < missing or (terms.beyond and s.beyond == RIVAL):
                shares[row] = 0.0
                continue
            time = (missing - 1) * TURNS_A_STEP.get(terms.needs, 3)
            chance = max(0.0, 1 - (time / self.horizon) ** 2) * (0.6 if terms.beyond and s.beyond != YOU else 1)
            if missing > 1 and not terms.bid:
                lead = missing - (terms.count - contracts.tally(s, terms, RIVAL))
                chance *= 0.9 * 0.7 ** max(0, lead) * (0.65 if free == missing else 1)
            shares[row] = self.stakes[row] * chance / missing
        return shares

    def share_of(self, needs: str) -> float:
        return sum(self.shares[row] for row, terms in self.open if terms.needs == needs)

    def stake_in(self, needs: str, amount: int) -> float:
        """The contracts that are met outright by this amount."""
        return sum(self.stakes[row] for row, terms in self.open if terms.needs == needs and amount >= terms.count)

    def final_share(self, per: str) -> float:
        """What one more of this adds to the HQ's final profit, if that is likely to be chosen."""
        s = self.s
        if s.my_hq.final.per != per or s.last_era != STARFARERS or s.final == "standard":
            return 0.0
        return s.my_hq.final.profit * (1 if s.final == "alternative" else 0.6)

    @functools.cached_property
    def produces_left(self) -> float:
        s, cards = self.s, self.s.content.cards
        held = sum(cards[card].adds[PRODUCE] > 0 for card in s.hand)
        coming = sum(cards[card].adds[PRODUCE] > 0 for card in s.deck + s.offers if card != NONE)
        fixed = self.horizon / 2 if self.company.means(PRODUCE).infra else 0
        return min(self.horizon / 3, held + 0.4 * coming) + fixed

    @cachedmethod(lambda self: self._incomes)
    def income(self, *added: int) -> float:
        """What the player's producing sites will bring, with these new ones."""
        powers, yields = self.company.powers, sorted([*self.yields, *added], reverse=True)
        narrow, wide = (sum(yields[: n + powers.produce]) + powers.produce_profit * any(yields) for n in (1, 2))
        floor = 0.6 * self.tempo
        income = self.produces_left * (0.7 * max(0, narrow - floor) + 0.3 * max(0, wide - floor))
        if self.produces_left >= 1:
            income += 0.5 * self.stake_in("produce", wide) + 0.1 * self.stake_in("produce", wide + 2 * (wide > 0))
        best = max(yields, default=0)
        income += best * (1.2 if self.later_eras else self.s.era != STARFARERS)
        if self.s.era == STARFARERS:
            income += self.final_share("production") * sum(yields[: self.s.my_hq.final.size])
        return income

    def production(self, amount: int) -> float:
        return self.income(amount) - self.income() if amount > 0 else 0.0

    def spans(self, later: float) -> list[tuple[int, float]]:
        """Each era to come with its turns, those of later eras weighted by `later` for each change of era."""
        return [
            (self.s.era, self.horizon - 1),
            *((era, ERA_TURNS * later ** (era - self.s.era)) for era in self.later_eras),
        ]

    @cachedmethod(lambda self: self._strengths)
    def strength(self, action: int, level: int, times: int, later: float) -> float:
        """The cards saved for the rest of the game if the action had this much more infra and this multiplier."""
        means, saved = self.company.means(action), 0.0
        before = means.infra + means.bonus
        for era, turns in self.spans(later):
            usual, held = era_averages(self.s.content, era), before + (era > self.s.era) * 2 * era
            cards = cards_needed(usual, action, held, means.times) - cards_needed(
                usual, action, held + level, means.times * times
            )
            often = FREQUENCY[action] * (1.4 if action == BUILD and era == STARFARERS else 1)
            saved += cards * often * turns * 1.4 * CARD_TURNS * TEMPO[era]
        return saved

    def turns_worth(self, later: float) -> float:
        return sum(turns * TEMPO[era] for era, turns in self.spans(later))

    def exposure(self, later: float) -> float:
        """The radiation still to be lost by Moves."""
        if self.company.powers.radiation_proof:
            return 0.0
        extra = self.company.powers.radiation
        levels = ((era_averages(self.s.content, era).radiation, turns) for era, turns in self.spans(later))
        return sum(0.6 * FREQUENCY[MOVE] * turns * (level + extra * (level > 0)) for level, turns in levels)

    def infra(self, number: int, *, installed: bool = False) -> float:
        """What an infra card is worth in its slot."""
        card, worth, sign = self.s.content.cards[number], 0.0, -1 if installed else 1
        for action in TRAVEL_ACTIONS:
            if card.adds[action]:
                worth += sign * self.strength(action, sign * card.adds[action], 1, 0.3)
            if card.times[action] > 1:
                worth += self.strength(action, 0, card.times[action], 0.8)
        worth += 0.3 * self.exposure(0.3) * any(card.shielded)
        worth += 0.035 * card.adds[RESEARCH] * self.turns_worth(0.4)
        return worth + 0.15 * self.turns_worth(0.8) * (sum(card.adds[PRODUCE:]) - card.adds[RESEARCH])

    def slot(self, slot: int) -> float:
        """What is lost by covering the slot."""
        if self.s.infra[slot] != NONE:
            return self.infra(self.s.infra[slot], installed=True)
        return 0.0 if slot else -self.strength(MOVE, -self.company.rules.printed_move, 1, 0.3)

    @functools.cached_property
    def slots(self) -> list[float]:
        """The cost of each slot, less any contract that filling it advances."""
        share = self.share_of("infra")
        return [self.slot(slot) - share * (card == NONE) for slot, card in enumerate(self.s.infra)]

    def upgrade(self, number: int) -> float:
        # The margin keeps two cards from replacing each other turn after turn.
        return self.infra(number) - min(self.slots) * (1.2 if min(self.slots) > 0 else 1)

    def powers(self, powers: Powers, later: float = 1) -> float:
        stars = sum(turns for era, turns in self.spans(later) if era == STARFARERS)
        bonuses = (
            (powers.move, powers.double_move),
            (powers.explore, powers.double_explore),
            (powers.build, powers.double_build),
        )
        return (
            sum(
                self.strength(action, level, 1 + double, later)
                for action, (level, double) in enumerate(bonuses)
                if level or double
            )
            + 0.035 * (powers.research + powers.draw_at) * self.turns_worth(later)
            + 1.3 * powers.radiation_proof * self.exposure(later)
            + 0.11 * powers.produce_profit * sum(turns for _, turns in self.spans(later))
            + stars * (0.2 * powers.colony_points + 0.15 * powers.faster_trips + 0.05 * powers.transport_anywhere)
        )

    def progress(self, number: int) -> float:
        s, card = self.s, self.s.content.progress[number]
        spare = card.reward.team * (len(s.teams) < 4) * min(1.0, self.horizon / 6) * 2.2 * self.tempo
        return printed_profit(s, number) + self.powers(card.powers) + spare + card.reward.profit

    @functools.cached_property
    def laps(self) -> dict[str, float]:
        """What a lap of each wheel earns."""
        s, laps = self.s, {}
        for wheel, per in zip(WHEELS, ("adaptation", "breakthrough"), strict=True):
            if not has_cube(s, wheel):
                laps[wheel] = 0.0
            elif s.era == MARINERS:
                laps[wheel] = 6.0 * (wheel == "genetics" and bool(self.later_eras) and not s.adaptation_due)
            elif choices := progress_choices(s, wheel):
                laps[wheel] = max(map(self.progress, choices)) + self.share_of("progress") + self.final_share(per)
            else:
                laps[wheel] = float(s.content.rules.no_card_profit)
        return laps

    def steps(self, wheel: str, steps: float) -> float:
        """Steps that finish a lap count in full; others by the chance of finishing it."""
        if not steps or not can_advance(self.s, wheel):
            return 0.0
        s, lap = self.s, self.s.content.rules.lap
        start, soon = (
            s.wheels[WHEELS.index(wheel)],
            min(0.75, (self.horizon - 1 + ERA_TURNS * len(self.later_eras)) / 16),
        )
        laps, rest = divmod(start + steps, lap)
        worth = self.laps[wheel] or (4.0 if has_cube(s, wheel) and self.later_eras and not laps else 0.0)
        return worth * (laps + soon * (rest - start) / lap)

    def reward(self, reward: Reward) -> float:
        """All but its profit."""
        cards = reward.draw * self.card * (self.horizon > 2)
        return cards + self.steps("genetics", reward.genetics) + self.steps("revelation", reward.revelation)
