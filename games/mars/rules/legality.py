"""What can be done now, and what stands in the way of the rest."""

from collections.abc import Callable
from typing import Any, NoReturn, TypeAlias

from games.mars.content.cards.card import Card, Project
from games.mars.content.catalogue import CARDS, PROJECTS
from games.mars.content.terms import HEAT, HEAT_PER_STEP, LOWEST_PRODUCTION, MC, PLANTS, Tile
from games.mars.content.tharsis import OFF_MAP
from games.mars.content.vocabulary import (
    Add,
    Claim,
    CopyProduction,
    Dig,
    Discard,
    Draw,
    Either,
    Gain,
    GainTR,
    If,
    Look,
    LookToBuy,
    MaySwap,
    NeedsRaisedTR,
    NextCard,
    Opponent,
    Pay,
    Place,
    Prod,
    ProdMetal,
    Raise,
    Requirement,
    ReuseAction,
    Reveal,
    Step,
    Steps,
    Take,
    Target,
    Timing,
    Trade,
    When,
)
from games.mars.rules.counting import meets, targets
from games.mars.rules.moves import (
    ConvertHeat,
    ConvertPlants,
    FundProject,
    Pass,
    PlayCard,
    SellCard,
    SellSeveral,
    UseAction,
)
from games.mars.rules.payment import Bill, card_bill, card_cost, cash, plain_bill
from games.mars.rules.placement import empty_land, has_room
from games.mars.rules.tableau import Tableau, tableau, tableau_of
from games.mars.state import Mars

Obstacle: TypeAlias = Requirement | Bill | Step
"""A requirement that is not met, a bill that cannot be paid, or a step that cannot be done."""

GREENERY = Place(Tile.GREENERY)

# The menu is built before every action, so its option ids are spelled once.
_PLAY = {number: str(PlayCard(number)) for number in CARDS}
_USE = {number: str(UseAction(number)) for number in CARDS}
_SELL = {number: str(SellCard(number)) for number in CARDS}
_FUND = {name: str(FundProject(name)) for name in PROJECTS}
_CONVERT_PLANTS, _CONVERT_HEAT = str(ConvertPlants()), str(ConvertHeat())
_SELL_SEVERAL, _PASS = str(SellSeveral()), str(Pass())


def legal_moves(s: Mars) -> list[str]:
    """The options of the action menu."""
    t = tableau(s)
    moves = [_PLAY[number] for number in s.hand if card_obstacle(s, CARDS[number], t) is None]
    moves += [
        _USE[card.number]
        for card in t.actions
        if card.number not in s.used and step_obstacle(s, card.action, card) is None
    ]
    money = cash(s, t)
    moves += [
        _FUND[name]
        for name, project in projects(s).items()
        if t.project_costs[name] <= money and step_obstacle(s, project.play, project) is None
    ]
    if can_convert_plants(s):
        moves.append(_CONVERT_PLANTS)
    if s.stock[HEAT] >= HEAT_PER_STEP:
        moves.append(_CONVERT_HEAT)
    if len(s.hand) > 1:
        moves.append(_SELL_SEVERAL)
    moves += [_SELL[number] for number in s.hand]
    moves.append(_PASS)
    return moves


_USUAL_PROJECTS = {name: project for name, project in PROJECTS.items() if name != "buffer-gas"}


def projects(s: Mars) -> dict[str, Project]:
    """The standard projects of this game's variant, by id."""
    return PROJECTS if s.tr_goal else _USUAL_PROJECTS


def can_convert_plants(s: Mars) -> bool:
    return s.stock[PLANTS] >= tableau(s).greenery_cost and has_room(s, GREENERY)


def card_obstacle(s: Mars, card: Card, t: Tableau) -> Obstacle | None:
    """What stops the card from being played now, or None."""
    for need in card.needs:
        if not meets(s, need, card):
            return need
    if card_cost(s, card, t) > s.stock[MC] and (bill := card_bill(s, card, t)).funds < bill.cost:
        return bill
    return play_obstacle(s, card)


def play_obstacle(s: Mars, card: Card) -> Step | None:
    """The first of a card's own steps that could not be done once it is paid for."""
    for index, step in enumerate(card.play):
        check = _CHECKS.get(type(step), _no_check)
        if check and not check(s, step, card) and not _covered(s, card, index):
            return step
    return None


def step_obstacle(s: Mars, steps: Steps, card: Card) -> Step | None:
    """The first step that could not be done."""
    for step in steps:
        check = _CHECKS.get(type(step), _no_check)
        if check and not check(s, step, card):
            return step
    return None


def open_sides(s: Mars, either: Either, card: Card) -> list[int]:
    """The indexes of the sides that can be chosen."""
    return [
        index
        for index, side in enumerate(either.sides)
        if step_obstacle(s, side, card) is None
        and all(targets(s, step, card) for step in side if isinstance(step, Add))
    ]


def copyable(s: Mars) -> list[int]:
    """The cards in play whose production box could be repeated."""
    cards = (CARDS[number] for number in s.played)
    return [c.number for c in cards if c.production_box and step_obstacle(s, c.production_box, c) is None]


def reusable(s: Mars, card: Card) -> list[int]:
    """The other cards whose action was used this generation and could be done again."""
    return [n for n in s.used if n != card.number and step_obstacle(s, CARDS[n].action, CARDS[n]) is None]


def most_trades(s: Mars, trade: Trade, card: Card) -> int:
    """How many times over the player can afford the trade."""
    give = trade.give
    if isinstance(give, Take):
        return s.played[card.number]
    if isinstance(give, Pay):
        return s.stock[give.resource]
    return s.production[give.resource] - LOWEST_PRODUCTION[give.resource]


def _can_produce(s: Mars, step: Prod, card: Card) -> bool:
    return not isinstance(step.amount, int) or (
        s.production[step.resource] + step.amount >= LOWEST_PRODUCTION[step.resource]
    )


def _can_pay(s: Mars, step: Pay, card: Card) -> bool:
    if s.stock[step.resource] >= step.amount:
        return True
    return step.resource is MC and plain_bill(s, step.amount, card, step.metal).funds >= step.amount


def _no_check(s: Mars, step: Step, card: Card) -> NoReturn:
    raise TypeError(f"{card.name} has a {type(step).__name__} step, a kind with no legality check")


_ALWAYS_POSSIBLE = None
_CHECKS: dict[type[Step], Callable[[Mars, Any, Card], object] | None] = {
    Prod: _can_produce,
    Pay: _can_pay,
    Take: targets,
    Either: open_sides,
    Trade: most_trades,
    Place: lambda s, step, card: has_room(s, step),
    Claim: lambda s, step, card: empty_land(s),
    Discard: lambda s, step, card: any(number != card.number for number in s.hand),
    CopyProduction: lambda s, step, card: copyable(s),
    ReuseAction: lambda s, step, card: reusable(s, card),
    NeedsRaisedTR: lambda s, step, card: s.tr_raised,
    ProdMetal: _ALWAYS_POSSIBLE,
    Gain: _ALWAYS_POSSIBLE,
    GainTR: _ALWAYS_POSSIBLE,
    Raise: _ALWAYS_POSSIBLE,
    Add: _ALWAYS_POSSIBLE,
    Draw: _ALWAYS_POSSIBLE,
    Dig: _ALWAYS_POSSIBLE,
    Look: _ALWAYS_POSSIBLE,
    LookToBuy: _ALWAYS_POSSIBLE,
    MaySwap: _ALWAYS_POSSIBLE,
    NextCard: _ALWAYS_POSSIBLE,
    Opponent: _ALWAYS_POSSIBLE,
    If: _ALWAYS_POSSIBLE,  # these two may hold only gains
    Reveal: _ALWAYS_POSSIBLE,
}
"""Every kind of step, with a test that is truthy when the step can be done. A kind that is left out is an error."""


def _covered(s: Mars, card: Card, index: int) -> bool:
    """Whether gains that come by themselves, earlier in the same play, make up for what a step lacks."""
    step = card.play[index]
    if not isinstance(step, Prod | Pay):
        return False
    t = tableau_of((*s.played, card.number)) if card.effects else tableau(s)
    earlier = list(card.play[:index])
    for _, trigger in t.tag_triggers:
        if trigger.timing is not Timing.LAST:
            earlier += _automatic(trigger.steps, card) * sum(tag in trigger.tags for tag in card.tags)
    for place in card.play[:index]:
        if isinstance(place, Place) and place.tile is Tile.CITY:
            for when in (When.CITY,) if place.where in OFF_MAP else (When.CITY, When.MARS_CITY):
                earlier += [gain for _, steps in t.triggers.get(when, ()) for gain in steps]

    def total(kind: type[Prod | Gain]) -> int:
        gains = [g.amount for g in earlier if isinstance(g, Prod | Gain) and type(g) is kind and g.resource is resource]
        return sum(amount for amount in gains if isinstance(amount, int))

    resource = step.resource
    if isinstance(step, Pay):
        return s.stock[resource] + total(Gain) + (total(Prod) if t.production_pays else 0) >= step.amount
    lowered = step.amount if isinstance(step.amount, int) else 0
    return s.production[resource] + total(Prod) + lowered >= LOWEST_PRODUCTION[resource]


def _automatic(steps: Steps, played: Card) -> list[Step]:
    """A trigger's steps, with a choice counted only where the played card leaves just one side."""
    sure: list[Step] = []
    for step in steps:
        if not isinstance(step, Either):
            sure.append(step)
            continue
        sides = [
            side
            for side in step.sides
            if not any(isinstance(a, Add) and a.target is Target.PLAYED and played.holds not in a.kinds for a in side)
        ]
        if len(sides) == 1:
            sure += sides[0]
    return sure
