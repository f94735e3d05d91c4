"""Looking one move ahead: what a legal move would waste, and which actions cost nothing."""

from games.mars.content import vocabulary as v
from games.mars.content.cards.card import Card
from games.mars.content.catalogue import CARDS, COLONY_TILES
from games.mars.content.terms import FLOATERS, OCEANS, OXYGEN, TRACKS, Resource, Tile, Track
from games.mars.rules.colonies import trade_incomes, trade_partners
from games.mars.rules.counting import amount_of, targets
from games.mars.rules.legality import open_sides, reusable
from games.mars.state import Mars


def overshot_tracks(s: Mars, steps: v.Steps, card: Card) -> list[Track]:
    """The tracks that the steps would push past the maximum. A choice counts only if every open side would."""
    raised: list[Track] = []
    unavoidable: list[Track] = []
    for step in steps:
        if isinstance(step, v.Raise):
            raised += [step.track] * step.steps
        elif isinstance(step, v.Place) and step.tile in (Tile.OCEAN, Tile.GREENERY):
            raised.append(OCEANS if step.tile is Tile.OCEAN else OXYGEN)
        elif isinstance(step, v.Either):
            sides = [overshot_tracks(s, step.sides[index], card) for index in open_sides(s, step, card)]
            if all(sides):
                unavoidable += [track for side in sides for track in side]
    return [track for track in TRACKS if track in unavoidable or raised.count(track) > s.steps_left(track)]


def adds_to_no_card(s: Mars, steps: v.Steps, card: Card) -> bool:
    """Whether the steps do nothing but add resources that no card in play can take."""
    match steps:
        case [v.Add() as add]:
            return not targets(s, add, card)
    return False


def gains_nothing(s: Mars, steps: v.Steps, card: Card) -> bool:
    """Whether the steps, their costs aside, would leave the player no better off, whichever side were chosen."""
    return all(v.is_cost(step) or _is_idle(s, step, card) for step in steps)


def trade_gains_nothing(s: Mars, number: int) -> bool:
    tile = COLONY_TILES[number]
    bonuses = list(tile.bonus) * s.colonies[number].built
    return all(gains_nothing(s, [*income, *bonuses], tile) for income in trade_incomes(s, number).values())


def trade_loses(s: Mars, number: int, resource: Resource, fee: int) -> bool:
    """Whether a trade would only pay back, in the fee's own resource, no more than the fee."""
    bonuses = list(COLONY_TILES[number].bonus) * s.colonies[number].built
    paid = [step for income in trade_incomes(s, number).values() for step in income] + bonuses
    back = [v.printed_amount(step.amount) for step in paid if isinstance(step, v.Gain) and step.resource is resource]
    return len(back) == len(paid) and sum(back) <= fee


def is_full(s: Mars, holder: Card) -> bool:
    """Whether more resources on the card could neither score nor be spent to any purpose."""
    if isinstance(vp := holder.vp, v.Per) and vp.what is v.Thing.HERE:
        return vp.most is not None and amount_of(s, vp, holder) >= vp.most
    if holder.effects or (holder.holds is FLOATERS and any(_wants_floaters(CARDS[n]) for n in s.hand)):
        return False
    tracks = [step.track for step in v.every_step(holder.action) if isinstance(step, v.Raise)]
    return bool(tracks) and not any(s.steps_left(track) for track in tracks)


def _wants_floaters(card: Card) -> bool:
    """Whether playing the card counts or spends the floaters on other cards."""
    counts = [step.amount.what for step in card.play if isinstance(step, v.Prod) and isinstance(step.amount, v.Per)]
    spends = any(isinstance(step, v.Take) and FLOATERS in step.kinds for step in card.play)
    return spends or v.Thing.FLOATERS in (*counts, *(need.what for need in card.needs))


def _is_idle(s: Mars, step: v.Step, card: Card) -> bool:
    match step:
        case v.Add(amount):
            return not amount_of(s, amount, card) or all(is_full(s, CARDS[n]) for n in targets(s, step, card))
        case v.Gain(_, amount) | v.Prod(_, amount) | v.GainTR(amount) | v.Draw(amount):
            return not amount_of(s, amount, card)
        case v.Raise(track):
            return not s.steps_left(track)
        case v.Place(Tile.OCEAN):
            return not s.steps_left(OCEANS)
        case v.Reveal(_, then):
            return gains_nothing(s, then, card)
        case v.Either(sides):
            return all(gains_nothing(s, sides[index], card) for index in open_sides(s, step, card))
        case v.ReuseAction():
            return all(gains_nothing(s, CARDS[n].action, CARDS[n]) for n in reusable(s, card))
        case v.FreeTrade():
            return all(trade_gains_nothing(s, tile) for tile in trade_partners(s))
        case v.ColonyBonuses():
            return not any(colony.built for colony in s.colonies.values())
    return isinstance(step, v.Opponent)


def is_free(s: Mars, steps: v.Steps, card: Card) -> bool:
    """Whether a usable action can do some good without costing stock or production."""
    first = steps[0]
    if isinstance(first, v.Either):
        return any(is_free(s, first.sides[index], card) for index in open_sides(s, first, card))
    if isinstance(first, v.ReuseAction):
        return any(is_free(s, CARDS[number].action, CARDS[number]) for number in reusable(s, card))
    costs = any(isinstance(step, v.Pay | v.Prod) and v.is_cost(step) for step in v.every_step(steps))
    return not (costs or overshot_tracks(s, steps, card) or gains_nothing(s, steps, card))
