"""The Void's turn: its counter, its growth and its attack."""

from engine.prompts import Flow
from games.void import combat, resources, rewards
from games.void.state import VoidState

GROWS_AT = 4


def void_turn(s: VoidState) -> Flow[None]:
    if s.stasis:
        s.log("stasis")
    else:
        s.counter += 1
        if s.counter == GROWS_AT:
            grow(s)
            s.counter = 0
        else:
            s.log("counter", s.counter)
        if attack_is_due(s):
            yield from attack(s)
    s.attackers.clear()
    s.voids_turn = s.expanded = s.stasis = False
    s.over = not s.resources
    s.round += not s.over


def grow(s: VoidState) -> None:
    discarded = resources.turn_over(s, min(s.constants.growth_discard, len(s.resources)))
    claims: list[int | None] = []
    for _ in range(s.phase):
        roll = s.chance.roll("growth")
        rolled = (roll - 1) // 2
        deck = next((deck for deck in s.decks[rolled:] + s.decks[:rolled] if deck), None)
        if deck:
            s.void_cards.append(s.chance.draw(deck))
        claims += [roll, s.void_cards[-1] if deck is not None else None]
    s.log("grew", len(discarded), *claims)
    rewards.fire(s, "growth")


def attack_is_due(s: VoidState) -> bool:
    return s.empire_size > s.constants.empire_limit and (s.expanded or not s.attacks_on_expand)


def attack(s: VoidState) -> Flow[None]:
    if s.blockades:
        s.blockades -= 1
        s.log("blocked", s.blockades)
    else:
        s.log("void-attacks", s.empire_size)
        yield from combat.defend(s)
