"""A value in VP for every answer to a prompt, with no look-ahead."""

import functools
import itertools
import statistics
from collections.abc import Callable, Iterator
from typing import assert_never

from engine.prompts import Answer, Prompt
from games.void.coach.valuation import Valuation, ramp
from games.void.coach.weights import Weights
from games.void.content.terms import KINDS, PLANET, SHIP, TECH, WILD
from games.void.rules import combat, empire, menu, payment, resources
from games.void.rules.moves import (
    TARGETS,
    Activate,
    Attack,
    Buy,
    ChooseDiscards,
    Complete,
    Move,
    Operate,
    PaidAction,
    Pass,
    Prepare,
    PrepareByHand,
    Recover,
    Trade,
    UseArtifact,
    parse_attack,
    parse_move,
    parse_pick,
)
from games.void.rules.subjects import Bill
from games.void.state import VoidState

DECK_SAMPLE = 7
DRAW_SAMPLE = 12
MOST_EXTRA_CARDS = 6
NOW, NOT_NOW = 9, -9
"""Values for a move that costs no action: it is either made first or not at all."""


def ranked(s: VoidState, prompt: Prompt, weights: Weights) -> list[tuple[float, Answer]]:
    """Answers worth considering, best first."""
    return sorted(_values(Valuation(s, weights), prompt), key=lambda pair: -pair[0])


def _values(values: Valuation, prompt: Prompt) -> Iterator[tuple[float, Answer]]:
    s = values.s
    if prompt.key == "discard":
        yield from _discards(values, prompt)
        return
    if prompt.key == "pay" and prompt.suggested:
        yield 0, prompt.suggested
        return
    for option in prompt.options:
        match prompt.key:
            case "action":
                yield _move(values, parse_move(option)), option
            case "side":
                yield values.side(prompt.subject(int), option == "operational"), option
            case "keep":
                yield values.purchase(int(option)) + values.entering(int(option)) / 100, option
            case "extra-cards" if int(option) <= MOST_EXTRA_CARDS:
                yield _purchases(values, prompt.subject(int))[int(option)], option
            case "free-project" | "covered-project":
                yield _completing(values, int(option)), option
            case "prepare-row":
                yield payment.most(s, KINDS.index(option), s.constants.assembly_limit), option
            case "prepare-for":
                yield values.entering(int(option)) if _owed(s, int(option)) else 0, option
            case "defender":
                yield values.fight(s.in_empire(int(option)), "defence"), option
            case "attack" | "entry-attack":
                yield _attack(values, parse_attack(option)), option


def _attack(values: Valuation, choice: Attack | UseArtifact | None) -> float:
    if isinstance(choice, UseArtifact):
        return NOW if values.s.content.artifacts[choice.number].use == "power" else NOT_NOW
    return 0 if choice is None else values.fight(values.s.in_empire(choice.ship), choice.target)


def _owed(s: VoidState, card: int) -> int:
    return empire.owed(s, s.project(card))


def _completing(values: Valuation, card: int) -> float:
    return values.entering(card) - values.project(card, _owed(values.s, card))


def _move(values: Valuation, move: Move) -> float:
    s = values.s
    match move:
        case Pass():
            return 0
        case ChooseDiscards() | PrepareByHand():
            return NOT_NOW
        case UseArtifact(number=number):
            return _artifact(values, number)
        case Buy(kind=kind, search=search):
            purchases = _purchases(values, kind, search=search)
            return max(purchases[1:]) if search else purchases[0]
    bill = menu.bill_for(s, move)
    paid = payment.propose(s, bill)
    spent = sum(values.draw_cost if card in s.hand else values.stock_card for card in paid.cards)
    spent += len(paid.artifacts) * values.w["artifact"] * 0.6 * ramp(values.turns / 5)
    return _worth_by_amount(values, move, bill)(payment.total(s, paid, bill.colour, wild=bill.wild)) - spent


def _worth_by_amount(values: Valuation, action: PaidAction, bill: Bill) -> Callable[[int], float]:
    """What an action is worth, by the resources that can be played for it."""
    s, w = values.s, values.w
    fade = ramp(values.turns / 3)  # at the end only points count, not the preference for a kind of action
    match action:
        case Trade():
            extra = values.trigger("trade") + w["to trade"] * fade
            return lambda amount: values.gaining(amount) + extra
        case Prepare(card=card):
            owed = _owed(s, card)
            base = values.project(card, owed) - w["to prepare"] * fade
            return lambda amount: values.project(card, max(0, owed - amount)) - base if owed else -1
        case Recover():
            worth = w["artifact"] * ramp(0.5 + values.turns / 4) + w["to recover"] * fade
        case Operate(kind=kind):
            worth = operation(values, kind) + values.trigger("operation") + w["to operate"] * fade
        case Activate():
            _, own = menu.card_actions(s)[action]
            worth = values.reward(own.reward) + w["to activate"] * fade
            if own.colour is None:
                worth += values.gaining(-own.cost)
            if own.operation is not None:
                worth += operation(values, own.operation) + values.trigger("operation")
        case Complete(card=card):
            worth = _completing(values, card) + w["to complete"] * fade
        case _:
            assert_never(action)
    return lambda amount: worth if amount >= bill.owed else 0


def operation(values: Valuation, kind: int) -> float:
    s = values.s
    if kind == SHIP:
        return max(_offensive(values, target) for target in TARGETS)
    if kind == TECH:
        return empire.mean_revenue(s) - values.draw_cost * len(s.operational(TECH))
    return len(s.operational(PLANET)) * values.produced_card


def _offensive(values: Valuation, target: str) -> float:
    attacks = sorted(values.fight(ship, target) - values.draw_cost for ship in combat.ready_ships(values.s))
    return attacks[-1] + sum(max(0.0, worth) for worth in attacks[:-1])


def _purchases(values: Valuation, kind: int, *, search: bool = True) -> list[float]:
    """The worth of buying, by the number of extra cards paid for. An even sample stands for the unseen cards."""
    s = values.s
    free = menu.free_looks(s, kind) - 1
    paid = min(MOST_EXTRA_CARDS, menu.paid_looks(s, kind)) if search else 0
    top, hidden = values.purchase(s.decks[kind][-1], seen=False), sorted(s.decks[kind][:-1])
    size = min(DECK_SAMPLE, len(hidden)) if free + paid else 0
    sample = sorted(max(top, values.purchase(hidden[(2 * n + 1) * len(hidden) // (2 * size)])) for n in range(size))
    by_extra = []
    for extra in range(paid + 1):
        seen = free + extra
        best = sum(worth * (((n + 1) / size) ** seen - (n / size) ** seen) for n, worth in enumerate(sample))
        by_extra.append(
            (best if seen else top)
            + values.gaining(-values.price - extra)
            + values.w["to buy"] * ramp(values.turns / 3)
        )
    return by_extra


def _artifact(values: Valuation, number: int) -> float:
    s = values.s
    artifact = s.content.artifacts[number]
    due = s.empire_size > s.constants.empire_limit and not s.blockades
    if artifact.use == "complete":
        now = values.turns < 2 or any(_owed(s, p.card) >= 5 and _completing(values, p.card) > 0 for p in s.projects)
    elif artifact.use == "stasis":
        now = s.phase == 3 and (s.counter == 3 or values.turns < 2)
    elif artifact.use == "operate":
        now = operation(values, artifact.amount) > (0 if values.turns < 3 else values.w["artifact"])
    elif artifact.reward.blockades:
        now = (due and values.defence < 0) or (not s.resources and values.defence < 0)
    else:
        now = True
    return NOW if now else NOT_NOW


def _discards(values: Valuation, prompt: Prompt) -> Iterator[tuple[float, Answer]]:
    """Each way to discard is worth the best action that the new hand allows, over a sample of draws."""
    s = values.s
    for option in prompt.options:
        if isinstance(pick := parse_pick(option), UseArtifact):
            yield _artifact(values, pick.number), (option,)
    uses, worths = _best_uses(values), [card.worth for card in s.content.resources]
    unseen = sorted(s.resources or s.reserve or s.discards) or s.hand
    stock = [worth for card, worth in resources.playable(s).items() if card not in s.hand]
    size = empire.hand_size(s)
    floor = 0.0
    if s.credits >= values.price:
        purchases = [values.purchase(deck[-1], seen=False) for deck in s.decks if deck]
        floor = max(0.0, max(purchases, default=0) + values.gaining(-values.price))
    for discarded in _ways_to_discard(s):
        kept = [worths[card] for card in s.hand if card not in discarded]
        draws = max(0, size - len(kept)) if unseen else 0
        outcomes = []
        for trial in range(DRAW_SAMPLE if draws else 1):
            # Each draw walks the unseen cards at its own stride, so that the sample mixes them evenly.
            places = ((trial * (1, 5, 7)[n % 3] + 4 * n + 0.5) % DRAW_SAMPLE / DRAW_SAMPLE for n in range(draws))
            hand = kept + stock + [worths[unseen[int(place * len(unseen))]] for place in places]
            colours = [sorted(column, reverse=True) for column in zip(*hand, strict=True)] or [[]] * WILD
            outcomes.append(max(floor, *(worth(sum(colours[colour][:limit])) for colour, limit, worth in uses)))
        ends = draws >= len(s.resources) and not prompt.subject(bool)
        value = (0 if ends else statistics.fmean(outcomes)) - values.draw_cost * len(discarded) - len(discarded) / 1000
        yield value, tuple(map(str, discarded))


def _ways_to_discard(s: VoidState) -> list[tuple[int, ...]]:
    if len(s.hand) <= 4:
        return [cards for size in range(len(s.hand) + 1) for cards in itertools.combinations(s.hand, size)]
    unfitting = [
        tuple(card for card in s.hand if s.content.resources[card].worth[colour] < 2) for colour in range(WILD)
    ]
    return list(dict.fromkeys([(), *unfitting, tuple(s.hand)]))


def _best_uses(values: Valuation) -> list[tuple[int, int, Callable[[int], float]]]:
    """For each colour and assembly limit, the best that an amount of it could do next turn."""
    s = values.s
    actions: list[PaidAction] = [*(Trade(colour) for colour in range(WILD)), *menu.special_actions(s)]
    for project in s.projects:
        actions += [menu.completion(s, project), Prepare(project.card)]
    groups: dict[tuple[int, int], list[Callable[[int], float]]] = {}
    for action in actions:
        bill = menu.bill_for(s, action)
        groups.setdefault((bill.colour, bill.limit), []).append(_worth_by_amount(values, action, bill))
    return [(colour, limit, _best_of(worths)) for (colour, limit), worths in groups.items()]


def _best_of(worths: list[Callable[[int], float]]) -> Callable[[int], float]:
    return functools.cache(lambda amount: max(worth(amount) for worth in worths))
