"""Attacks on alien systems and on The Void, and defence against it."""

from collections.abc import Sequence

from engine.prompts import Flow, pick_one
from games.void import resources, rewards
from games.void.content import PLANET, SHIP, TECH, Reward
from games.void.empire import bonus
from games.void.state import Built, VoidState

HIT = 4
TARGETS = ("alien", "void")
ATTACKING_THE_VOID = (
    Reward(harm="absorbed"),
    Reward(blockades=1, harm="damaged"),
    Reward(blockades=1),
    Reward(vp=1, blockades=2),
)
DEFENDING = (Reward(harm="absorbed"), Reward(harm="absorbed"), Reward(credits=1, harm="damaged"), Reward(vp=1))
"""Results for totals of 1 to 4."""


def power(s: VoidState, ship: Built | None, fight: str) -> int:
    """What is added to the drawn number. `fight` is "alien", "void" or "defence"."""
    effects = [f"power {fight}"] if fight == "defence" else [f"power {fight}", "power attack"]
    total = sum(bonus(s, effect) for effect in effects)
    if ship and ship.operational:
        card = s.card(ship.card)
        total += card.power + sum(card.perk.amounts.get(effect, 0) for effect in effects)
    return total


def result(s: VoidState, fight: str, total: int) -> Reward:
    if fight == "alien":
        return s.content.aliens[s.aliens[-1]].result(total)
    return (DEFENDING if fight == "defence" else ATTACKING_THE_VOID)[min(max(total, 1), 4) - 1]


def number_odds(s: VoidState) -> list[tuple[int, float]]:
    """Each number that could be drawn and its chance, lowest first."""
    numbers = [card.number for card in resources.unseen(s)] or [1]
    return [(number, numbers.count(number) / len(numbers)) for number in sorted(set(numbers))]


def ready_ships(s: VoidState) -> list[Built]:
    return [ship for ship in s.operational(SHIP) if ship.card not in s.attackers]


def attacks(ships: Sequence[Built]) -> list[str]:
    return [f"{target}:{ship.card}" for ship in ships for target in TARGETS]


def offensive(s: VoidState) -> Flow[None]:
    stop: list[str] = []
    while ships := ready_ships(s):
        choice = yield from pick_one("attack", attacks(ships) + stop)
        if choice == "stop":
            return
        attack(s, choice)
        stop = ["stop"]


def attack_on_entry(s: VoidState, ship: Built) -> Flow[None]:
    if ship.card not in s.attackers:
        choice = yield from pick_one("entry-attack", [*attacks([ship]), "stop"], about=ship.card)
        if choice != "stop":
            attack(s, choice)


def attack(s: VoidState, choice: str) -> None:
    target, _, number = choice.partition(":")
    ship = s.in_empire(int(number))
    card, added, drawn = s.card(ship.card), power(s, ship, target), _combat_number(s)
    s.attackers.append(ship.card)
    s.log("attacked", ship.card, s.aliens[-1] if target == "alien" else None, drawn, added)
    outcome = result(s, target, drawn + added)
    rewards.gain(s, outcome, "")
    if drawn + added >= HIT:
        rewards.gain(s, card.perk.rewards.get("hit", Reward()), card.name)
        rewards.fire(s, "hit")
    if outcome.harm:
        rewards.lose(s, ship, outcome.harm)
    if target == "alien":
        s.aliens.insert(0, s.chance.draw(s.aliens))


def defend(s: VoidState) -> Flow[None]:
    ship = None
    if s.empire[SHIP]:
        ship = s.in_empire(int((yield from pick_one("defender", [str(built.card) for built in s.empire[SHIP]]))))
    added, drawn = power(s, ship, "defence"), _combat_number(s)
    s.log("defended", ship.card if ship else None, drawn, added)
    outcome = result(s, "defence", drawn + added)
    rewards.gain(s, outcome, "")
    if ship and outcome.harm:
        rewards.lose(s, ship, outcome.harm)
    elif outcome.harm == "absorbed":
        _absorb_from_longer_row(s)


def _absorb_from_longer_row(s: VoidState) -> None:
    techs, planets = s.empire[TECH], s.empire[PLANET]
    row = max(techs, planets, key=len)
    if row and len(techs) == len(planets):
        roll = s.chance.roll("equal rows")
        s.log("equal-rows", roll)
        row = techs if roll <= 3 else planets
    if row:
        rewards.lose(s, row[-1], "absorbed")


def _combat_number(s: VoidState) -> int:
    return next((card.number for card in resources.turn_over(s)), 1)
