"""Making a vector's move by answering the game's own prompts, and exploring all that may follow."""

import itertools

from engine.match import Match
from engine.prompts import PickOne, is_menu
from games.mars.content.catalogue import CARDS, CORPORATIONS
from games.mars.content.terms import RESOURCE_IDS, RESOURCES
from games.mars.game import GAME
from games.mars.rules.colonies import new_colony_tile, payable_fees
from games.mars.rules.payment import card_bill, project_cost
from games.mars.rules.tableau import tableau
from games.mars.state import Phase
from tests.mars_vectors.format import (
    MalformedError,
    MismatchError,
    facts,
    number_of,
    position_of,
    prelude_of,
    tile_of,
)


def begin(s):
    return Match(GAME, None, s, one_step=True)


def recorded_mix(bill):
    """How the vectors pay inside a move: metal that fits, then M€, then heat; failing that, one more metal alone."""
    mix, due = {}, bill.cost
    metal = next((name for name in bill.means if name != "heat"), None)
    if metal:
        units, value = bill.means[metal]
        mix[metal] = min(units, due // value)
        due -= mix[metal] * value
    short = due - bill.cash
    if short > bill.means.get("heat", (0, 1))[0]:
        mix[metal] += 1
    elif short > 0:
        mix["heat"] = short
    return mix


def pay_as_told(match, cost, pay):
    """Only what stands in for M€ is asked, so the M€ are checked against what that leaves."""
    mix = {name: units for name, units in pay.items() if units and name != "mc"}
    if cost is None:
        bill = match.prompt.about
        match.answer(mix)
        cost = bill.rest(mix)
    elif mix:
        raise MismatchError(f"{', '.join(mix)} cannot pay for this")
    if cost != pay.get("mc", 0):
        raise MismatchError(f"the payment takes {cost} M€, not {pay.get('mc', 0)}")


def is_paying(match):
    return match.prompt is not None and match.prompt.key == "pay"


def choose(match, option, what):
    if not is_menu(match.prompt) or option not in match.prompt.options:
        raise MismatchError(f"{what} is not a legal move")
    match.answer(option)


def make_move(s, move):
    """The match just after the move itself, perhaps waiting on a follow-up choice."""
    if move.type == "start":
        return make_start(s, move)
    if move.type == "first_action":
        if s.phase is not Phase.FIRST_ACTION:
            raise MismatchError("no first action is due")
        return begin(s)
    if move.type == "prelude":
        return make_prelude(s, move)
    if s.phase is not Phase.ACTIONS:
        raise MismatchError(f"no {move.type} move is possible in the {s.phase} phase")
    t, match = tableau(s), begin(s)
    if move.type == "play":
        card = CARDS[number_of(move.card)]
        bill = card_bill(s, card, t)
        choose(match, f"play:{card.number}", f"playing {card.name}")
        pay_as_told(match, None if bill.means and bill.cost else bill.cost, move.pay)
    elif move.type == "project":
        name = move.project.replace("_", "-")
        choose(match, f"project:{name}", f"the project {move.project}")
        pay_as_told(match, None if is_paying(match) else project_cost(name, t), move.pay)
    elif move.type == "trade":
        make_trade(match, move)
    elif move.type == "action":
        choose(match, f"action:{number_of(move.card)}", f"the action of {move.card}")
    elif move.type == "sell":
        cards = tuple(str(number_of(name)) for name in move.cards)
        choose(match, f"sell:{cards[0] if len(cards) == 1 else 'several'}", "this sale")
        if len(cards) != 1:
            match.answer(cards)
    elif move.type == "pass":
        choose(match, "pass", "passing")
        return begin(s)  # production and the Solar Phase are the next step
    else:
        choose(match, move.type.replace("_", ":"), move.type)
    return match


def make_prelude(s, move):
    number, several = prelude_of(move.card), len(s.preludes) > 1
    if s.phase is not Phase.PRELUDES or number not in s.preludes:
        raise MismatchError(f"{move.card} is not waiting to be played")
    match = begin(s)
    if several:
        match.answer(str(number))
    return match


def make_trade(match, move):
    fees, pay = payable_fees(match.state), {name: units for name, units in move.pay.items() if units}
    kind = next((name for name in ("energy", "titanium") if name in pay), "mc")
    fee = fees.get(RESOURCES[RESOURCE_IDS.index(kind)])
    choose(match, f"trade:{tile_of(move.colony)}", f"a trade with {move.colony}")
    if fee is None:
        raise MismatchError(f"the fee cannot be paid in {kind}")
    if len(fees) > 1:
        match.answer(kind)
    if kind == "mc":
        pay_as_told(match, None if is_paying(match) else fee, pay)
    elif pay != {kind: fee}:
        raise MismatchError(f"the fee is {fee} {kind}, not {pay}")


def make_start(s, move):
    corporation, cards = number_of(move.corporation), [number_of(name) for name in move.cards]
    if corporation not in CORPORATIONS:
        raise MalformedError(f"{move.corporation!r} is not a corporation")
    if s.corporation is not None:
        raise MismatchError("the game has already started")
    s.phase, s.offered, s.drawn = Phase.OPENING, [corporation], list(cards)
    s.preludes = [prelude_of(name) for name in move.preludes or ()]
    s.colonies = {tile: new_colony_tile(s, tile) for tile in map(tile_of, move.colonies or ())}
    if (len(set(s.preludes)), len(s.colonies)) != (2 * s.prelude, 3 * bool(s.fleets)):
        raise MismatchError("a start keeps 2 preludes with Prelude, and 3 tiles with Colonies")
    match = begin(s)
    if match.prompt:
        match.answer(tuple(map(str, cards)))
    elif not set(cards) <= set(s.hand):
        raise MismatchError("the cards cannot be bought")
    return match


def outcomes(match):
    """The end of the step after every way of answering what is left of it."""
    prompt = match.prompt
    if prompt is None:
        yield facts(position_of(match.state))
        return
    if prompt.key == "pay":
        answers = [recorded_mix(prompt.about)]
    elif isinstance(prompt, PickOne):
        answers = prompt.options
    else:
        sizes = range(prompt.least, prompt.most + 1)
        answers = [picked for size in sizes for picked in itertools.combinations(prompt.options, size)]
    for answer in answers:
        branch = match.copy(one_step=True)
        branch.answer(answer)
        yield from outcomes(branch)
