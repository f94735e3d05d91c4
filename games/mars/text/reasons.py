"""Why a move cannot be made, and why a legal one may be regretted."""

from collections.abc import Mapping, Sequence

from engine.names import capital, counted, listed
from engine.prompts import Prompt
from games.mars.content import vocabulary as v
from games.mars.content.cards.card import Card, ColonyTile
from games.mars.content.catalogue import CARDS, PROJECTS
from games.mars.content.terms import (
    FAILED_PRELUDE_MC,
    HEAT,
    HEAT_PER_STEP,
    LOWEST_PRODUCTION,
    MC,
    OCEANS,
    PLANTS,
    RESOURCE_IDS,
    TEMPERATURE,
    Resource,
    Tag,
    Track,
)
from games.mars.rules.colonies import payable_fees
from games.mars.rules.counting import count, eased_limit, meets
from games.mars.rules.legality import (
    Obstacle,
    can_convert_plants,
    card_obstacle,
    open_sides,
    play_obstacle,
    step_obstacle,
)
from games.mars.rules.moves import (
    ConvertHeat,
    FundProject,
    Move,
    Pass,
    PlayCard,
    SellCard,
    SellSeveral,
    TradeWith,
    UseAction,
    parse_move,
)
from games.mars.rules.payment import Bill, heat_at_hand, plain_bill
from games.mars.rules.placement import on_board, pole_reserve
from games.mars.rules.scoring import has_won
from games.mars.rules.subjects import card_step
from games.mars.rules.tableau import tableau
from games.mars.rules.waste import (
    adds_to_no_card,
    gains_nothing,
    is_free,
    is_full,
    overshot_tracks,
    trade_gains_nothing,
    trade_loses,
)
from games.mars.state import Mars
from games.mars.text.phrases import TRACK_NAMES, level, number, production_name, some, still_needed
from games.mars.text.steps import placement, requirement, tokens

_LACKS: dict[type[v.Step], str] = {
    v.Claim: "no land is left",
    v.Discard: "needs another card in hand to discard",
    v.CopyProduction: "needs a building card whose production you can repeat",
    v.ReuseAction: "needs another action that was used this generation and can be used again",
    v.NeedsRaisedTR: "needs your TR to have risen this generation",
    v.PlayFromHand: "needs a card in hand that it can play",
    v.BuildColony: "no active colony tile has room for your colony",
    v.FreeTrade: "needs a fleet at home and a colony tile to visit",
    v.ShiftMarkers: "needs one colony marker that can rise and another that can fall",
}


def unmet(s: Mars, needs: Sequence[v.Requirement], card: Card) -> str:
    """Requirements that are not met: "needs 6% oxygen, now 4%"."""
    parts = []
    for need in needs:
        now = count(s, need.what, card)
        shown = level(need.what, now) if isinstance(need.what, Track) else number(now)
        late = " (too late)" if isinstance(need, v.AtMost) else ""
        parts.append(f"{requirement(need, card, eased_limit(s, need))}, now {shown}{late}")
    wild = tableau(s).wild * any(isinstance(need.what, Tag) for need in needs)
    return f"needs {'; '.join(parts)}" + (f" (and {counted(wild, 'wild tag')})" if wild else "")


def why_not(s: Mars, obstacle: Obstacle, card: Card) -> str:
    """An obstacle as a clause, with the figure that falls short."""
    match obstacle:
        case v.AtLeast() | v.AtMost():
            return unmet(s, [need for need in card.needs if not meets(s, need, card)], card)
        case Bill(cost, _, means):
            counting = f" with your {listed(means)}" if means else ""
            pole = f" after {reserve} for the south pole" if (reserve := pole_reserve(s, card.play)) else ""
            return f"costs {cost} M€, you have {obstacle.funds}{counting}{pole}"
        case v.Prod(resource, amount):
            least, now = LOWEST_PRODUCTION[resource] - v.printed_amount(amount), s.production[resource]
            return f"needs {number(least)} {production_name(resource)}, now {number(now)}"
        case v.Pay(resource, amount, metal):
            if resource is MC:
                return why_not(s, plain_bill(s, amount, card, metal), card)
            stock = heat_at_hand(s, tableau(s)) if resource is HEAT else s.stock[resource]
            return f"needs {some(resource, amount)}, you have {stock}"
        case v.Take():
            return f"needs {tokens(obstacle, card)} to spend"
        case v.Trade(give):
            return why_not(s, give, card)
        case v.Place():
            return f"there is no space for {placement(on_board(obstacle, s.board))}"
        case v.Either(sides):
            return "; or ".join(why_not(s, step, card) for side in sides if (step := step_obstacle(s, side, card)))
    return _LACKS[type(obstacle)]


def why_unplayable(s: Mars, card: Card) -> str | None:
    obstacle = card_obstacle(s, card, tableau(s))
    return None if obstacle is None else why_not(s, obstacle, card)


def why_unusable(s: Mars, card: Card) -> str | None:
    if card.number in s.used:
        return "already used this generation"
    obstacle = step_obstacle(s, card.action, card)
    return None if obstacle is None else why_not(s, obstacle, card)


def why_prelude_fails(s: Mars, prelude: Card) -> str | None:
    obstacle = play_obstacle(s, prelude)
    return None if obstacle is None else why_not(s, obstacle, prelude)


def warning(s: Mars, prompt: Prompt, option: str) -> str | None:
    """Why the player may regret a legal choice, or None."""
    match prompt.key:
        case "action":
            return _move_warning(s, prompt, parse_move(option))
        case "either":
            card, either = card_step(prompt, v.Either)
            return _wasted_steps(s, either.sides[int(option)], card)
        case "reuse":
            return _wasted_action(s, CARDS[int(option)])
        case "prelude" | "drawn-prelude" if why := why_prelude_fails(s, CARDS[int(option)]):
            return f"It cannot be carried out now ({why}), so it would be discarded for {FAILED_PRELUDE_MC} M€."
        case "play-now":
            return _wasted_card(s, CARDS[int(option)])
        case "trade-fee":
            resource, tile = Resource(RESOURCE_IDS.index(option)), prompt.subject(ColonyTile).number
            return (
                None if trade_gains_nothing(s, tile) else _losing_trade(s, tile, {resource: payable_fees(s)[resource]})
            )
        case "free-trade":
            return _wasted_trade(s, int(option))
        case "build-colony":
            return _waste(s, CARDS[int(option)].play, CARDS[int(option)])
        case "final-greenery" if parse_move(option) == Pass():
            return "You have plants for another greenery, which is worth at least 1 point."
    return None


def _move_warning(s: Mars, prompt: Prompt, move: Move) -> str | None:
    match move:
        case PlayCard(card):
            return _wasted_card(s, CARDS[card])
        case TradeWith(tile):
            return _wasted_trade(s, tile) or _losing_trade(s, tile, payable_fees(s))
        case UseAction(card):
            return _wasted_action(s, CARDS[card])
        case FundProject(project) if project != "greenery":  # a greenery scores even with oxygen complete
            return _waste(s, PROJECTS[project].play, PROJECTS[project])
        case ConvertHeat() if not s.steps_left(TEMPERATURE):
            return _overshoot(s, [TEMPERATURE])
        case Pass():
            return _left_undone(s, {parse_move(option) for option in prompt.options})
    return None


def _overshoot(s: Mars, tracks: Sequence[Track]) -> str:
    def problem(track: Track) -> str:
        name, many = capital(TRACK_NAMES[track]), track is OCEANS
        if left := s.steps_left(track):
            return f"{name} {'have' if many else 'has'} only {counted(left, 'step')} left."
        return f"{name} {'are' if many else 'is'} already at the maximum."

    return " ".join([*map(problem, tracks), "A step past the maximum gives no TR."])


def _waste(s: Mars, steps: v.Steps, card: Card) -> str | None:
    if tracks := overshot_tracks(s, steps, card):
        return _overshoot(s, tracks)
    return "None of your cards can take the resource." if adds_to_no_card(s, steps, card) else None


def _wasted_action(s: Mars, card: Card) -> str | None:
    return _wasted_steps(s, card.action, card)


def _wasted_steps(s: Mars, steps: v.Steps, card: Card) -> str | None:
    if waste := _waste(s, steps, card):
        return waste
    if not gains_nothing(s, steps, card):
        return None
    if card.holds and is_full(s, card):
        why = "already scores all that it can" if isinstance(card.vp, v.Per) else "only raises a track that is complete"
        return f"This gains you nothing: {card.name} {why}."
    return "This gains you nothing right now."


def _wasted_card(s: Mars, card: Card) -> str | None:
    if card.action or card.effects or v.printed_amount(card.vp) > 0 or not card.play:
        return _waste(s, card.play, card)
    return _wasted_steps(s, card.play, card)


def _wasted_trade(s: Mars, tile: int) -> str | None:
    return f"A trade with {CARDS[tile].name} gains you nothing right now." if trade_gains_nothing(s, tile) else None


def _losing_trade(s: Mars, tile: int, fees: Mapping[Resource, int]) -> str | None:
    if all(trade_loses(s, tile, resource, fee) for resource, fee in fees.items()):
        return f"{CARDS[tile].name} pays back no more than the fee right now."
    return None


def _too_late(s: Mars, card: Card) -> bool:
    """Whether, in the last generation, the action could only stock a card that scores nothing, or raise production."""
    if s.generation < s.generations or card.vp or card.effects:
        return False
    first = card.action[0]
    sides = [first.sides[i] for i in open_sides(s, first, card)] if isinstance(first, v.Either) else [card.action]
    return all(
        v.is_cost(step)
        or (isinstance(step, v.Add) and step.target is v.Target.THIS)
        or (isinstance(step, v.Prod) and step.resource is not PLANTS)  # the last plants still make final greeneries
        for side in sides
        for step in side
    )


def _left_undone(s: Mars, offered: set[Move]) -> str | None:
    undone = []
    if can_convert_plants(s):
        undone.append("turn plants into a greenery")
    if s.stock[HEAT] >= HEAT_PER_STEP and s.steps_left(TEMPERATURE):
        undone.append("turn heat into a temperature step")
    ready = [card for card in tableau(s).actions if UseAction(card.number) in offered]
    if free := [card.name for card in ready if is_free(s, card.action, card) and not _too_late(s, card)]:
        undone.append(f"use {listed(free) if len(free) <= 3 else counted(len(free), 'card action')} for free")
    warnings = [f"You can still {listed(undone)}."] if undone else []
    can_act = any(not isinstance(move, SellCard | SellSeveral | Pass) for move in offered)
    if s.generation == s.generations and not has_won(s) and can_act:
        warnings.append(f"This is the last generation and you still need {still_needed(s)}: passing loses the game.")
    return " ".join(warnings) or None
