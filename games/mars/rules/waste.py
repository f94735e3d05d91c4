"""Looking one move ahead: what a legal move would waste, and which actions cost nothing."""

from games.mars.content import vocabulary as v
from games.mars.content.cards.card import Card
from games.mars.content.catalogue import CARDS
from games.mars.content.terms import OCEANS, OXYGEN, TRACKS, Tile, Track
from games.mars.rules.counting import targets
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


def is_free(s: Mars, steps: v.Steps, card: Card) -> bool:
    """Whether a usable action can do some good without costing stock or production."""
    first = steps[0]
    if isinstance(first, v.Either):
        return any(is_free(s, first.sides[index], card) for index in open_sides(s, first, card))
    if isinstance(first, v.ReuseAction):
        return any(is_free(s, CARDS[number].action, CARDS[number]) for number in reusable(s, card))
    costs = any(isinstance(step, v.Pay | v.Prod) and v.is_cost(step) for step in v.every_step(steps))
    return not (costs or overshot_tracks(s, steps, card) or adds_to_no_card(s, steps, card))
