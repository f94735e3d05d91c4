"""A value in VP for every answer to a prompt, with no look-ahead."""

import functools
import itertools
import statistics
from collections.abc import Callable, Iterator

from engine.prompts import Answer, Prompt
from games.void import combat, empire, moves, payment
from games.void.coach.outlook import Outlook, ramp
from games.void.coach.weights import Weights
from games.void.content import COLOURS, KINDS, PLANET, SHIP, TECH, WILD
from games.void.payment import Bill
from games.void.state import VoidState

DECK_SAMPLE = 7
DRAW_SAMPLE = 12
MOST_EXTRA_CARDS = 6


def ranked(s: VoidState, prompt: Prompt, weights: Weights) -> list[tuple[float, Answer]]:
    """Answers worth considering, best first."""
    return sorted(_values(Outlook(s, weights), prompt), key=lambda pair: -pair[0])


def _values(look: Outlook, prompt: Prompt) -> Iterator[tuple[float, Answer]]:
    s = look.s
    if prompt.key == "discard":
        yield from _discards(look, prompt)
        return
    for option in prompt.options:
        match prompt.key:
            case "action":
                yield _move(look, option), option
            case "side":
                yield look.side(prompt.about, option == "operational"), option
            case "keep":
                yield look.purchase(int(option)) + look.entering(int(option)) / 100, option
            case "extra-cards" if int(option) <= MOST_EXTRA_CARDS:
                yield _purchases(look, prompt.about)[int(option)], option
            case "free-project":
                yield _completing(look, int(option)), option
            case "defender":
                yield look.fight(s.in_empire(int(option)), "defence"), option
            case "attack" | "entry-attack":
                target, ship, _ = moves.parts(option)
                yield look.fight(s.in_empire(int(ship)), target) if ship else 0, option


def _owed(s: VoidState, card: int) -> int:
    project = s.project(card)
    return max(0, empire.project_cost(s, project) - empire.prepared(s, project))


def _completing(look: Outlook, card: int) -> float:
    return look.entering(card) - look.project(card, _owed(look.s, card))


def _move(look: Outlook, move: str) -> float:
    s = look.s
    verb, argument, variant = moves.parts(move)
    if verb == "pass":
        return 0
    if verb == "artifact":
        return _artifact(look, int(argument), acted=False)
    if verb == "buy":
        purchases = _purchases(look, KINDS.index(argument), search=bool(variant))
        return max(purchases[1:]) if variant else purchases[0]
    bill = moves.bill_for(s, move)
    paid = payment.propose(s, bill)
    spent = sum(look.draw_cost if card in s.hand else look.stock_card for card in paid.cards)
    spent += len(paid.artifacts) * look.w["artifact"] * 0.6 * ramp(look.turns / 5)
    return _aim(look, bill)(payment.total(s, paid, bill.colour)) - spent


def _aim(look: Outlook, bill: Bill) -> Callable[[int], float]:
    """What a move is worth, by the resources that can be played for it."""
    s, w = look.s, look.w
    verb, argument, _ = moves.parts(bill.move)
    fade = ramp(look.turns / 3)  # leanings give way to plain points at the end
    if verb == "trade":
        extra = look.trigger("trade") + w["to trade"] * fade
        return lambda amount: look.gaining(amount) + extra
    if verb == "prepare":
        card = int(argument)
        owed = _owed(s, card)
        base = look.project(card, owed) - w["to prepare"] * fade
        return lambda amount: look.project(card, max(0, owed - amount)) - base if owed else -1
    if verb == "recover":
        worth = w["artifact"] * ramp(0.5 + look.turns / 4) + w["to recover"] * fade
    elif verb in moves.OPERATIONS:
        worth = operation(look, bill.colour) + look.trigger("operation") + w["to operate"] * fade
    else:
        worth = _completing(look, int(argument)) + w["to complete"] * fade
    return lambda amount: worth if amount >= bill.owed else 0


def operation(look: Outlook, kind: int) -> float:
    s = look.s
    if kind == SHIP:
        attacks = [look.best_attack(ship) - look.draw_cost for ship in combat.ready_ships(s)]
        return max(attacks) + sum(max(0.0, worth) for worth in sorted(attacks)[:-1])
    if kind == TECH:
        return generated_vp(s) - look.draw_cost
    return len(s.operational(PLANET)) * (s.constants.mine_vp / 4 + look.stock_card - look.draw_cost)


def generated_vp(s: VoidState) -> float:
    """The mean score of generating, from the symbols not yet seen."""
    symbols = [s.content.resources[card].symbol for card in s.resources or s.reserve or s.discards]
    techs = [s.card(tech.card) for tech in s.operational(TECH)]
    matched = sum(empire.objective_vp(s, tech) * symbols.count(tech.symbol) for tech in techs)
    return s.constants.generate_draws * matched / max(1, len(symbols))


def _purchases(look: Outlook, kind: int, *, search: bool = True) -> list[float]:
    """The worth of buying, by the number of extra cards paid for. An even sample stands for the unseen cards."""
    s = look.s
    free, paid = moves.free_looks(s, kind) - 1, min(MOST_EXTRA_CARDS, moves.paid_looks(s, kind)) * search
    top, hidden = look.purchase(s.decks[kind][-1]), sorted(s.decks[kind][:-1])
    size = min(DECK_SAMPLE, len(hidden)) if free + paid else 0
    sample = sorted(max(top, look.purchase(hidden[(2 * n + 1) * len(hidden) // (2 * size)])) for n in range(size))
    values = []
    for extra in range(paid + 1):
        seen = free + extra
        best = sum(worth * (((n + 1) / size) ** seen - (n / size) ** seen) for n, worth in enumerate(sample))
        values.append(
            (best if seen else top) + look.gaining(-look.price - extra) + look.w["to buy"] * ramp(look.turns / 3)
        )
    return values


def _artifact(look: Outlook, number: int, *, acted: bool) -> float:
    """Artifacts cost no action, so one is either used first or not now."""
    s = look.s
    artifact = s.content.artifacts[number]
    due = s.empire_size > s.constants.empire_limit and not s.blockades
    if artifact.use == "complete":
        now = look.turns < 2 or any(_owed(s, p.card) >= 5 and _completing(look, p.card) > 0 for p in s.projects)
    elif artifact.use == "stasis":
        now = acted and (s.phase == 3 and (s.counter == 3 or look.turns < 2))
    elif artifact.reward.blockades:
        now = (acted and due and look.defence < 0) or (not s.resources and look.defence < 0)
    else:
        now = True
    return 9 if now else -9


def _discards(look: Outlook, prompt: Prompt) -> Iterator[tuple[float, Answer]]:
    """Each way to discard is worth the best action that the new hand allows, over a sample of draws."""
    s = look.s
    for option in prompt.options[len(s.hand) :]:
        yield _artifact(look, int(moves.parts(option)[1]), acted=True), (option,)
    aims, worths = _aims(look), [card.worth for card in s.content.resources]
    unseen = sorted(s.resources or s.reserve or s.discards) or s.hand
    stock, size = [worths[card] for card in s.stock()], empire.hand_size(s)
    floor = max((look.purchase(deck[-1]) for deck in s.decks if deck), default=0) + look.gaining(
        -min(look.price, s.credits)
    )
    floor = max(0.0, floor) if s.credits >= look.price else 0
    for discarded in _ways_to_discard(s):
        kept = [worths[card] for card in s.hand if card not in discarded]
        draws = max(0, size - len(kept)) if unseen else 0
        outcomes = []
        for trial in range(DRAW_SAMPLE if draws else 1):
            # Each draw walks the unseen cards at its own stride, so that the sample mixes them evenly.
            places = ((trial * (1, 5, 7)[n % 3] + 4 * n + 0.5) % DRAW_SAMPLE / DRAW_SAMPLE for n in range(draws))
            hand = kept + stock + [worths[unseen[int(place * len(unseen))]] for place in places]
            colours = [sorted(column, reverse=True) for column in zip(*hand, strict=True)] or [[]] * WILD
            outcomes.append(max(floor, *(worth(sum(colours[colour][:limit])) for colour, limit, worth in aims)))
        ends = draws >= len(s.resources) and not prompt.about
        value = (0 if ends else statistics.fmean(outcomes)) - look.draw_cost * len(discarded) - len(discarded) / 1000
        yield value, tuple(map(str, discarded))


def _ways_to_discard(s: VoidState) -> list[tuple[int, ...]]:
    if len(s.hand) <= 4:
        return [cards for size in range(len(s.hand) + 1) for cards in itertools.combinations(s.hand, size)]
    unfitting = [
        tuple(card for card in s.hand if s.content.resources[card].worth[colour] < 2) for colour in range(WILD)
    ]
    return list(dict.fromkeys([(), *unfitting, tuple(s.hand)]))


def _aims(look: Outlook) -> list[tuple[int, int, Callable[[int], float]]]:
    """For each colour and assembly limit, the best that an amount of it could do next turn."""
    s = look.s
    options = [f"trade:{colour}" for colour in COLOURS[:WILD]] + ["recover"] * bool(s.artifact_deck)
    options += [verb for kind, verb in enumerate(moves.OPERATIONS) if moves.can_operate(s, kind)]
    for project in s.projects:
        options += [f"{moves.COMPLETIONS[s.card(project.card).kind]}:{project.card}", f"prepare:{project.card}"]
    groups: dict[tuple[int, int], list[Callable[[int], float]]] = {}
    for bill in (moves.bill_for(s, move) for move in options):
        groups.setdefault((bill.colour, bill.limit), []).append(_aim(look, bill))
    return [(colour, limit, _best_of(aims)) for (colour, limit), aims in groups.items()]


def _best_of(aims: list[Callable[[int], float]]) -> Callable[[int], float]:
    return functools.cache(lambda amount: max(aim(amount) for aim in aims))
