"""What can be done now, and what stands in the way of the rest."""

import functools
from collections.abc import Callable
from typing import Any, NoReturn, TypeAlias

from msgspec import structs

from games.mars.content.cards.card import Card, EventCard, Project
from games.mars.content.catalogue import CARDS, PROJECTS
from games.mars.content.grid import OFF_MAP
from games.mars.content.maps import MapId
from games.mars.content.terms import HEAT, HEAT_PER_STEP, LOWEST_PRODUCTION, MC, PLANTS, Tag, Tile
from games.mars.content.vocabulary import (
    Add,
    AddColonyTile,
    BuildColony,
    Claim,
    ColonyBonuses,
    CopyProduction,
    Dig,
    Discard,
    Draw,
    DrawPreludes,
    Either,
    FreeTrade,
    Gain,
    GainFleet,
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
    PlayFromHand,
    Prod,
    ProdLowest,
    ProdMetal,
    Raise,
    Requirement,
    ReuseAction,
    Reveal,
    ShiftMarkers,
    Step,
    Steps,
    Take,
    Target,
    Timing,
    Trade,
    When,
    printed_amount,
)
from games.mars.rules import colonies
from games.mars.rules.counting import cash, meets, targets
from games.mars.rules.moves import (
    ConvertHeat,
    ConvertPlants,
    FundProject,
    Pass,
    PlayCard,
    SellCard,
    SellSeveral,
    TradeWith,
    UseAction,
)
from games.mars.rules.payment import Bill, card_bill, card_cost, heat_at_hand, plain_bill
from games.mars.rules.placement import empty_land, has_room, pole_reserve
from games.mars.rules.tableau import Tableau, tableau, tableau_of
from games.mars.state import Mars

Obstacle: TypeAlias = Requirement | Bill | Step
"""A requirement that is not met, a bill that cannot be paid, or a step that cannot be done."""

GREENERY = Place(Tile.GREENERY)
_POLAR_MAP = MapId.HELLAS

# The menu is built before every action, so its option ids are spelled once.
_PLAY = {number: str(PlayCard(number)) for number in CARDS}
_USE = {number: str(UseAction(number)) for number in CARDS}
_SELL = {number: str(SellCard(number)) for number in CARDS}
_FUND = {name: str(FundProject(name)) for name in PROJECTS}
_NEED_ROOM = {name for name, project in PROJECTS.items() if isinstance(project.play[0], Place | BuildColony)}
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
    money, costs = cash(s, t), t.project_costs
    moves += [
        _FUND[name]
        for name, project in _projects(s.tr_goal, s.venus, s.fleets > 0).items()
        if costs[name] <= money and (name not in _NEED_ROOM or _project_has_room(s, project, money - costs[name]))
    ]
    if s.fleets and colonies.payable_fees(s):
        moves += [str(TradeWith(tile)) for tile in colonies.trade_partners(s)]
    if s.stock[PLANTS] >= t.greenery_cost and has_room(s, GREENERY):
        moves.append(_CONVERT_PLANTS)
    if heat_at_hand(s, t) >= HEAT_PER_STEP:
        moves.append(_CONVERT_HEAT)
    if len(s.hand) > 1:
        moves.append(_SELL_SEVERAL)
    moves += [_SELL[number] for number in s.hand]
    moves.append(_PASS)
    return moves


def projects(s: Mars) -> dict[str, Project]:
    """The standard projects of this game's variant, by id."""
    return _projects(s.tr_goal, s.venus, s.fleets > 0)


@functools.cache
def _projects(tr_goal: bool, venus: bool, with_colonies: bool) -> dict[str, Project]:
    offered = {"buffer-gas": tr_goal, "air-scrapping": venus, "colony": with_colonies}
    return {name: project for name, project in PROJECTS.items() if offered.get(name, True)}


def _project_has_room(s: Mars, project: Project, money_left: int) -> bool:
    if step_obstacle(s, project.play, project):
        return False
    return s.map is not _POLAR_MAP or pole_reserve(s, project.play) <= money_left


def can_convert_plants(s: Mars) -> bool:
    return s.stock[PLANTS] >= tableau(s).greenery_cost and has_room(s, GREENERY)


def card_obstacle(s: Mars, card: Card, t: Tableau) -> Obstacle | None:
    """What stops the card from being played now, or None."""
    for need in card.needs:
        if not meets(s, need, card):
            return need
    may_lack = card_cost(s, card, t) > s.stock[MC] or s.map is _POLAR_MAP  # where a bill may hold money back
    if may_lack and (bill := card_bill(s, card, t)).funds < bill.cost:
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


def playable_cards(s: Mars) -> list[int]:
    t = tableau(s)
    return [number for number in s.hand if card_obstacle(s, CARDS[number], t) is None]


def playable_after(s: Mars, prelude: Card) -> list[int]:
    """The cards in hand that a prelude could play, once its tags and its other steps have done their work."""
    stock, production = list(s.stock), list(s.production)
    for gain in _sure_gains(s, prelude, len(prelude.play) - 1):
        (production if isinstance(gain, Prod) else stock)[gain.resource] += printed_amount(gain.amount)
    played = {**s.played, prelude.number: 0}
    return playable_cards(
        structs.replace(s, played=played, next_card=prelude.number, stock=stock, production=production)
    )


def new_tags(t: Tableau, card: Card) -> set[Tag]:
    """The kinds of tag that the card would be the first to bring into play."""
    return set() if isinstance(card, EventCard) else {tag for tag in card.tags if t.tags.get(tag) == 0}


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
    if step.resource is HEAT:
        return heat_at_hand(s, tableau(s)) >= step.amount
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
    PlayFromHand: lambda s, step, card: playable_after(s, card),
    DrawPreludes: lambda s, step, card: len(s.prelude_deck) >= step.count,
    BuildColony: lambda s, step, card: colonies.open_tiles(s, step),
    FreeTrade: lambda s, step, card: colonies.trade_partners(s),
    ShiftMarkers: lambda s, step, card: colonies.marker_shifts(s),
    AddColonyTile: lambda s, step, card: colonies.unused_tiles(s),
    ColonyBonuses: _ALWAYS_POSSIBLE,
    GainFleet: _ALWAYS_POSSIBLE,
    ProdLowest: _ALWAYS_POSSIBLE,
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
    kind = Gain if isinstance(step, Pay) else Prod
    gains = [gain for gain in _sure_gains(s, card, index) if isinstance(gain, kind) and gain.resource is step.resource]
    gained = sum(printed_amount(gain.amount) for gain in gains)
    if isinstance(step, Pay):
        return s.stock[step.resource] + gained >= step.amount
    return s.production[step.resource] + gained + printed_amount(step.amount) >= LOWEST_PRODUCTION[step.resource]


def _sure_gains(s: Mars, card: Card, index: int) -> list[Prod | Gain]:
    """The fixed changes of stock and production that playing the card can be sure of before one of its steps."""
    before = tableau(s)
    t = tableau_of((*s.played, card.number)) if card.effects else before
    earlier = list(card.play[:index])

    def fired(when: When) -> list[Step]:
        return [step for _, steps in t.triggers.get(when, ()) for step in steps]

    for _, trigger in t.tag_triggers:
        if trigger.timing is not Timing.LAST:
            earlier += _automatic(trigger.steps, card) * sum(tag in trigger.tags for tag in card.tags)
    if When.NEW_TAG in t.triggers:
        earlier += fired(When.NEW_TAG) * len(new_tags(before, card))
    for step in card.play[:index]:
        if isinstance(step, Place) and step.tile is Tile.CITY:
            earlier += fired(When.CITY) if step.where in OFF_MAP else fired(When.CITY) + fired(When.MARS_CITY)
        elif isinstance(step, BuildColony):
            rises = [colonies.mc_production_for_building(s, tile) for tile in colonies.open_tiles(s, step)]
            earlier.append(Prod(MC, max(rises, default=0)))
    gains = [step for step in earlier if isinstance(step, Prod | Gain) and isinstance(step.amount, int)]
    if t.production_pays:
        gains += [Gain(g.resource, g.amount) for g in gains if isinstance(g, Prod) and printed_amount(g.amount) > 0]
    return gains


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
