"""What each card earned over a game, added up from the stored events."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct, field

from engine.names import counted
from engine.state import Event
from games.mars.content.catalogue import CARDS
from games.mars.content.terms import GREENERY_TILES, PRODUCTION_IDS, RESOURCE_IDS, Tile
from games.mars.rules import events as ev
from games.mars.rules.counting import adjacent
from games.mars.rules.payment import card_cost
from games.mars.rules.scoring import score
from games.mars.rules.tableau import tableau, tableau_of
from games.mars.state import Mars

_NAMES = {"mc": "M€"}


class Account(Struct):
    """paid: in M€, with steel and titanium at their worth then.

    income: what its TR and production pay each generation.
    gained: resources, less any spent on its action.
    points: its greeneries, and the greeneries next to its cities.
    """

    generation: int
    paid: int | None = None
    tr: int = 0
    points: int = 0
    uses: int = 0
    cards: int = 0
    saved: int = 0
    income: Counter[str] = field(default_factory=Counter)
    gained: Counter[str] = field(default_factory=Counter)

    def add(self, changes: Sequence[ev.Change]) -> None:
        for what, amount in changes:
            if what == "tr":
                self.tr += amount
                self.income["mc"] += amount
            elif what in PRODUCTION_IDS:
                self.income[RESOURCE_IDS[PRODUCTION_IDS.index(what)]] += amount
            elif isinstance(what, str):
                self.gained[what] += amount


def accounts(history: Sequence[tuple[Mars, Sequence[Event]]]) -> dict[int, Account]:
    """By card. Tiles, tracks and draws count for the card that was played or used to get them."""
    found: dict[int, Account] = {}
    end = history[-1][0]
    for s, events in history:
        acting: Account | None = None
        for event in map(ev.parse_event, events):
            match event:
                case ev.ChoseCorporation(card) | ev.PlayedPrelude(card):
                    acting = found[card] = Account(s.generation)
                    acting.add(ev.paired(event.changes))
                case ev.Played(card):
                    acting = found[card] = _played(s, card, ev.paired(event.changes), found)
                case ev.UsedAction(card) if card in found:
                    acting = found[card]
                    acting.uses += 1
                    acting.add(ev.paired(event.changes))
                case ev.TookFirstAction(card):
                    acting = found.get(card)
                case ev.Triggered(card) if card in found:
                    found[card].add(ev.paired(event.changes))
                case ev.Raised() | ev.BuiltColony() | ev.Traded() if acting:
                    acting.add(ev.paired(event.changes))
                case ev.PlacedTile(tile, space) if acting:
                    acting.add(ev.paired(event.changes))
                    acting.points += (
                        adjacent(end, space, GREENERY_TILES) if tile == Tile.CITY else tile == Tile.GREENERY
                    )
                case ev.Drew(cards) | ev.Kept(cards) | ev.Searched(cards=cards) if acting:
                    acting.cards += len(cards)
                case ev.Produced():
                    for account in found.values():
                        account.gained.update(account.income)
    for card, points in score(end).cards.items():
        if card in found:
            found[card].points += points
    return found


def _played(s: Mars, card: int, changes: list[ev.Change], earlier: dict[int, Account]) -> Account:
    """A new account. What other cards took off the price is entered in theirs."""
    t = tableau(s)
    worth: dict[str | int, int] = {"mc": 1, **{RESOURCE_IDS[metal]: value for metal, value in t.metal_values.items()}}
    paid = {what: -amount for what, amount in changes if what in worth and amount < 0}
    for other in earlier.keys() & s.played.keys():
        without = tableau_of(tuple(number for number in s.played if number != other))
        earlier[other].saved += card_cost(s, CARDS[card], without) - card_cost(s, CARDS[card], t)
        for metal, value in t.metal_values.items():
            earlier[other].saved += (value - without.metal_values[metal]) * paid.get(RESOURCE_IDS[metal], 0)
    account = Account(s.generation, sum(worth[what] * units for what, units in paid.items()))
    account.add([(what, amount) for what, amount in changes if amount > 0 or what not in paid])
    return account


def earnings(history: Sequence[tuple[Mars, Sequence[Event]]]) -> list[str]:
    """A line for each card played, those that scored most first."""
    best_first = sorted(accounts(history).items(), key=lambda pair: -pair[1].tr - pair[1].points)
    return [_line(card, account) for card, account in best_first]


def _line(card: int, account: Account) -> str:
    facts = [f"generation {account.generation}"]
    if account.paid is not None:
        facts.append(f"paid {account.paid} M€")
    if account.uses:
        facts.append(counted(account.uses, "use"))
    resources = [(account.gained[name], _NAMES.get(name, name)) for name in RESOURCE_IDS]
    amounts = [(account.tr, "TR"), (account.points, "VP"), *resources, (account.cards, "cards")]
    parts = [_signed(amount, name) for amount, name in amounts if amount]
    if account.saved:
        parts.append(f"saved {account.saved} M€")
    return f"**{CARDS[card].name}** ({', '.join(facts)}): {', '.join(parts) or 'nothing that can be counted'}"


def _signed(amount: int, name: str) -> str:
    return f"{amount:+} {name.removesuffix('s') if abs(amount) == 1 else name}".replace("-", "−")
