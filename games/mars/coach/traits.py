"""What the coach reads from each card's declaration, once."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from games.mars.content import vocabulary as v
from games.mars.content.cards.card import Card, EventCard, Project
from games.mars.content.catalogue import CARDS, DECK
from games.mars.content.terms import ENERGY, MC, OCEANS, OXYGEN, SPACE, TAGS, TITANIUM, Resource, Tag, Tile, Track

TILE_TRACKS = {Tile.OCEAN: OCEANS, Tile.GREENERY: OXYGEN}


class Cycle(NamedTuple):
    """An action that either adds tokens, at a `price`, or spends some for a `reward`."""

    adds: int
    price: v.Steps
    takes: int
    reward: v.Steps

    def rounds(self, uses: int, held: int) -> int:
        return min(uses, (uses * self.adds + held) // (self.adds + self.takes))


class Traits(NamedTuple):
    raises: tuple[tuple[Track, int], ...]
    energy: int
    """Energy production that playing it uses up."""
    fuel: int
    """Energy that each use of its action burns."""
    fee: int
    """M€ that a use of its action may cost."""
    action_track: Track | None
    action_is_free: bool
    """It needs next to no M€ and no production."""
    burns_titanium: bool
    cycle: Cycle | None
    hoard: v.Trade | None
    """How its tokens are cashed in all at once."""
    marks: tuple[Tag | v.When, ...]
    """What its play can trigger."""
    spends: Mapping[Resource, int] = {}
    """The stock, M€ aside, that each use of its action takes, where there is no choice."""
    sides: Sequence[v.Steps] = ()
    """The ways to use its action."""
    rent: v.Per | None = None
    """What its action pays for the tokens that stay on it."""


def raised(steps: v.Steps) -> tuple[tuple[Track, int], ...]:
    tiles = [(TILE_TRACKS[s.tile], 1) for s in steps if isinstance(s, v.Place) and s.tile in TILE_TRACKS]
    return (*((step.track, step.steps) for step in steps if isinstance(step, v.Raise)), *tiles)


def _paid(steps: v.Steps, resource: Resource) -> int:
    return sum(step.amount for step in steps if isinstance(step, v.Pay) and step.resource is resource)


def _lowered(steps: v.Steps) -> int:
    changes = [step.amount for step in steps if isinstance(step, v.Prod) and step.resource is ENERGY]
    return -sum(amount for amount in changes if isinstance(amount, int) and amount < 0)


def _cycle(action: v.Steps) -> Cycle | None:
    match action:
        case [v.Either(([*price, v.Add(int(adds))], [v.Take(takes), *reward]))]:
            return Cycle(adds, price, takes, reward)
        case [v.Either(([v.Add(int(adds))], [v.Take(takes), *_], *_) as sides)]:
            return Cycle(adds, [], takes, [v.Either(*(side[1:] for side in sides[1:]))])
    return None


def _read(card: Card) -> Traits:
    action = list(v.every_step(card.action))
    gains = [step.amount for step in action if isinstance(step, v.Gain)]
    event = isinstance(card, EventCard)
    happenings = {
        v.When.EVENT: event,
        v.When.SPACE_EVENT: event and SPACE in card.tags,
        v.When.COSTLY: card.cost >= v.COSTLY_FROM,
        v.When.COSTLY_CARD: card.cost >= v.COSTLY_FROM and not isinstance(card, Project),
        v.When.VP_CARD: v.printed_amount(card.vp) > 0,
    }
    return Traits(
        raises=raised(card.play),
        energy=_lowered(card.play),
        fuel=_paid(card.action, ENERGY),
        fee=_paid(action, MC),
        action_track=next((track for track, _ in raised(action)), None),
        action_is_free=_paid(action, MC) <= 2 and not _lowered(action),
        burns_titanium=_paid(action, TITANIUM) > 0,
        cycle=_cycle(card.action),
        hoard=next((step for step in action if isinstance(step, v.Trade) and isinstance(step.give, v.Take)), None),
        marks=(*card.tags, *(when for when, happens in happenings.items() if happens)),
        spends={s.resource: s.amount for s in card.action if isinstance(s, v.Pay) and s.resource is not MC},
        sides=card.action[0].sides if card.action and isinstance(card.action[0], v.Either) else [card.action],
        rent=next((amount for amount in gains if isinstance(amount, v.Per) and amount.what is v.Thing.HERE), None),
    )


TRAITS = {number: _read(card) for number, card in CARDS.items()}
DECK_SHARE: dict[Tag | v.When, float] = {
    mark: sum(TRAITS[number].marks.count(mark) for number in DECK) / len(DECK) for mark in (*TAGS, *v.When)
}
