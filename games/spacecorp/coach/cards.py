"""What a card is worth in the hand, and which to take when researching."""

from collections import Counter
from collections.abc import Sequence

from games.spacecorp.coach.averages import TRAVEL_ACTIONS
from games.spacecorp.coach.outlook import Outlook
from games.spacecorp.content.model import GENETICS, PRODUCE, REVELATION
from games.spacecorp.rules.competition import pays_rival
from games.spacecorp.state import NONE

EDGE_TURNS = {"salvage": 1.0, "sabotage": 0.6, "intercept": 1.0, "hack": 0.2, "leak": 0.7, "negotiations": 0.7}


class CardValues:
    """Values cards against what the plans lack, which shrinks as cards are taken."""

    def __init__(self, outlook: Outlook, needs: Sequence[float]) -> None:
        self.outlook, self.s, self.needs = outlook, outlook.s, list(needs)
        self._lasting: dict[int, float] = {}
        """By card, its worth as an action, which falls with each copy taken."""

    def _own_worth(self, number: int) -> float:
        """What the card would earn as an action of its own, over the turn that takes."""
        outlook, card = self.outlook, self.s.content.cards[number]
        worths = [EDGE_TURNS[card.edge] * outlook.tempo if card.edge else 0.0]
        turn = 0.7 * outlook.tempo
        if card.infra:
            worths.append(outlook.upgrade(number) * (0.5 if number in self.s.hand else 1) - turn)
        if card.adds[PRODUCE]:
            held = outlook.company.means(PRODUCE).most()
            now = outlook.company.produce_profit(card.adds[PRODUCE] + outlook.company.powers.produce)
            pooled = outlook.company.produce_profit(held + card.adds[PRODUCE])
            worths.append(max(now, min(2.0, outlook.horizon / 8)) - turn + 0.8 * outlook.stake_in("produce", pooled))
        for wheel, action in (("genetics", GENETICS), ("revelation", REVELATION)):
            worths.append(outlook.steps(wheel, card.adds[action]) - turn)
        if card.special == "probe":
            worths.append(0.7 * outlook.tempo)
        return max(worths)

    def _gives(self, number: int, action: int) -> float:
        card = self.s.content.cards[number]
        if card.times[action] == 1:
            return card.adds[action]
        means = self.outlook.company.means(action)
        held = means.infra + means.bonus + sum(share.adds for share in means.shares)
        return card.adds[action] + (card.times[action] - 1) * max(held, self.outlook.usual.card[action]) * 0.8

    def worth(self, number: int) -> float:
        outlook = self.outlook
        if number not in self._lasting:
            self._lasting[number] = self._own_worth(number)
        uses = []
        for action in TRAVEL_ACTIONS:
            gives, usual = self._gives(number, action), outlook.usual.card[action]
            wanted = min(gives, self.needs[action])
            uses.append(outlook.card * (0.45 * min(2.0, gives / usual) + 1.3 * wanted / usual + 0.5 * (wanted > 0)))
        return max(self._lasting[number], max(uses)) + 0.15 * sum(uses)

    def _take(self, number: int) -> None:
        action = max(
            TRAVEL_ACTIONS, key=lambda a: min(self._gives(number, a), self.needs[a]) / self.outlook.usual.card[a]
        )
        self.needs[action] = max(0.0, self.needs[action] - self._gives(number, action))
        self._lasting[number] *= 0.7

    def best_offers(self, size: int) -> tuple[list[int], float]:
        """The offer slots to take when researching this many cards, and the worth of all that is taken."""
        s, taken, total = self.s, list[int](), 0.0
        unseen = Counter(s.deck)
        for left in range(size, 0, -1):
            offers = {
                slot: self.worth(card) + 0.3 * pays_rival(s, card)
                for slot, card in enumerate(s.offers)
                if card != NONE and slot not in taken
            }
            blind = sum(self.worth(card) * copies for card, copies in unseen.items()) / max(1, len(s.deck))
            slot = max(offers, key=offers.__getitem__, default=None)
            if slot is None or (offers[slot] < blind and left <= len(s.deck)):
                return taken, total + blind * left * 0.9
            taken.append(slot)
            total += offers[slot]
            self._take(s.offers[slot])
        return taken, total
