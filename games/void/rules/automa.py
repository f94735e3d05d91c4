"""The Void's turn: its counter, its growth and its attack."""

from engine.prompts import Flow
from games.void.rules import combat, resources, rewards
from games.void.rules.events import AttackBlocked, CounterRose, Grew, HeldInStasis, VoidAttacked, VoidDiscarded
from games.void.state import VoidState

GROWS_AT = 4


def void_turn(s: VoidState) -> Flow[None]:
    if s.stasis:
        s.record(HeldInStasis())
    else:
        s.counter += 1
        if s.counter == GROWS_AT:
            grow(s)
            s.counter = 0
        else:
            s.record(CounterRose(s.counter))
        if attack_is_due(s):
            yield from attack(s)
    rewards.reshuffle_artifacts(s)
    s.attackers.clear()
    s.added_power = 0
    s.voids_turn = s.expanded = s.stasis = False
    s.over = not s.resources
    if not s.over:
        s.round += 1


def grow(s: VoidState) -> None:
    with resources.drawing(s):
        if discarded := resources.turn_over(s, min(s.constants.growth_discard, len(s.resources))):
            s.record(VoidDiscarded(len(discarded)))
    claims: list[int | None] = []
    for _ in range(s.phase):
        roll = s.chance.roll("growth")
        rolled = (roll - 1) // 2
        deck = next((deck for deck in s.decks[rolled:] + s.decks[:rolled] if deck), None)
        if deck:
            s.void_cards.append(s.chance.draw(deck))
        claims += [roll, s.void_cards[-1] if deck is not None else None]
    s.record(Grew(0, tuple(claims)))
    rewards.gain_triggered(s, "growth")


def attack_is_due(s: VoidState) -> bool:
    return s.empire_size > s.constants.empire_limit and (s.expanded or not s.attacks_on_expand)


def attack(s: VoidState) -> Flow[None]:
    if s.blockades:
        s.blockades -= 1
        s.record(AttackBlocked(s.blockades))
    else:
        s.record(VoidAttacked(s.empire_size))
        yield from combat.defend(s)


def coming_draws(s: VoidState) -> int:
    """How many resource cards The Void's coming turn will use up, as things stand."""
    if s.stasis:
        return 0
    growth = 0
    if s.counter == GROWS_AT - 1:
        growth = s.constants.growth_discard + sum(reward.cards for _, reward in rewards.triggered(s, "growth"))
    return growth + 1 if attack_is_due(s) and not s.blockades else growth
