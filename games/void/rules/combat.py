"""Attacks on alien systems and on The Void, and defence against it."""

from collections.abc import Sequence

from msgspec import structs

from engine.prompts import Flow, pick_one
from games.void.content.cards import Reward
from games.void.content.terms import HIGHEST_TOTAL, PLANET, SHIP, TECH
from games.void.rules import resources, rewards
from games.void.rules.empire import bonus
from games.void.rules.events import Attacked, Defended, EqualRowsRolled, NoReward
from games.void.rules.moves import TARGETS, Attack
from games.void.state import Built, VoidState

HIT = 4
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
    total = sum(bonus(s, effect) for effect in effects) + (0 if fight == "defence" else s.added_power)
    if ship and ship.operational:
        card = s.card(ship.card)
        total += card.power + sum(card.perk.amounts.get(effect, 0) for effect in effects)
    return total


def result(s: VoidState, fight: str, total: int) -> Reward:
    if fight == "alien":
        return s.content.aliens[s.aliens[-1]].result(total)
    return (DEFENDING if fight == "defence" else ATTACKING_THE_VOID)[min(max(total, 1), HIGHEST_TOTAL) - 1]


def number_odds(s: VoidState) -> list[tuple[int, float]]:
    """Each number that could be drawn and its chance, lowest first."""
    numbers = [card.number for card in resources.unseen(s)] or [1]
    return [(number, numbers.count(number) / len(numbers)) for number in sorted(set(numbers))]


def outcome_odds(s: VoidState, ship: Built, fight: str, *, triggers: bool = True) -> dict[Reward, float]:
    """The chance of each outcome, highest total first, from the cards not yet seen.

    Without `triggers`, the empire's rewards for a hit have already been given in this offensive.
    """
    added = power(s, ship, fight)
    chances: dict[Reward, float] = {}
    for number, chance in reversed(number_odds(s)):
        outcome = _outcome(s, ship, fight, number + added, triggers)
        chances[outcome] = chances.get(outcome, 0) + chance
    return chances


def _outcome(s: VoidState, ship: Built, fight: str, total: int, triggers: bool) -> Reward:
    """The table's result, together with what the ship and the empire give for a hit."""
    listed = result(s, fight, total)
    if fight == "defence" or total < HIT:
        return listed
    perk = s.card(ship.card).perk.rewards.get("hit", Reward())
    gains = [listed, perk, *(reward for _, reward in rewards.triggered(s, "hit") if triggers)]
    return structs.replace(
        listed,
        vp=sum(gain.vp for gain in gains),
        credits=sum(gain.credits for gain in gains),
        artifacts=sum(gain.artifacts for gain in gains),
        blockades=sum(gain.blockades for gain in gains),
        cards=sum(gain.cards for gain in gains),
    )


def ready_ships(s: VoidState) -> list[Built]:
    return [ship for ship in s.operational(SHIP) if ship.card not in s.attackers]


def attack_options(ships: Sequence[Built], targets: Sequence[str] = TARGETS) -> list[str]:
    return [str(Attack(target, ship.card)) for ship in ships for target in targets]


def attack(s: VoidState, choice: Attack) -> None:
    """An attack by a single ship, from start to finish."""
    strike(s, choice, triggers=True)
    end_attack(s, choice.target)


def strike(s: VoidState, choice: Attack, *, triggers: bool) -> bool:
    """One ship's part in an attack. With `triggers`, a hit also gives the empire's rewards. Returns whether it hit."""
    target, ship = choice.target, s.in_empire(choice.ship)
    card, added = s.card(ship.card), power(s, ship, target)
    s.attackers.append(ship.card)
    s.added_power = 0
    with resources.drawing(s):
        drawn = _combat_number(s)
        s.record(Attacked(ship.card, s.aliens[-1] if target == "alien" else None, drawn, added))
    outcome, hit = result(s, target, drawn + added), drawn + added >= HIT
    if outcome == Reward():
        s.record(NoReward())
    rewards.gain(s, outcome, "")
    if hit:
        rewards.gain(s, card.perk.rewards.get("hit", Reward()), card.name)
    if hit and triggers:
        rewards.gain_triggered(s, "hit")
    if outcome.harm:
        rewards.lose(s, ship, outcome.harm)
    return hit


def end_attack(s: VoidState, target: str) -> None:
    if target == "alien":
        s.aliens.insert(0, s.chance.draw(s.aliens))


def defend(s: VoidState) -> Flow[None]:
    ship = None
    if s.empire[SHIP]:
        ship = s.in_empire(int((yield from pick_one("defender", [str(built.card) for built in s.empire[SHIP]]))))
    with resources.drawing(s):
        added, drawn = power(s, ship, "defence"), _combat_number(s)
        s.record(Defended(ship.card if ship else None, drawn, added))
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
        s.record(EqualRowsRolled(roll))
        row = techs if roll <= 3 else planets
    if row:
        rewards.lose(s, row[-1], "absorbed")


def _combat_number(s: VoidState) -> int:
    return next((card.number for card in resources.turn_over(s)), 1)
