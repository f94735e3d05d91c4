"""Things gained: cards, wheel steps, progress cards and the rewards of bases and colonies."""

import bisect

from engine.prompts import Flow, pick_one
from games.spacecorp.content.model import HOME, MARINERS, MOST_TEAMS, PROGRESS_COPIES
from games.spacecorp.content.schema import Reward
from games.spacecorp.rules import events
from games.spacecorp.rules.company import Company, reward_profit
from games.spacecorp.state import YOU, SpaceCorp, Team

WHEELS = ("genetics", "revelation")


def take_from_deck(s: SpaceCorp, count: int) -> list[int]:
    """Draws from an empty deck give nothing."""
    cards = [s.chance.draw(s.deck) for _ in range(min(count, len(s.deck)))]
    for card in cards:
        bisect.insort(s.hand, card)
    return cards


def draw(s: SpaceCorp, count: int) -> None:
    if cards := take_from_deck(s, count):
        s.record(events.Drew(s.era, tuple(cards)))


def discard(s: SpaceCorp, card: int) -> None:
    s.hand.remove(card)
    s.discards.append(card)


def has_cube(s: SpaceCorp, wheel: str) -> bool:
    return wheel not in s.my_hq.missing_cubes


def can_advance(s: SpaceCorp, wheel: str) -> bool:
    """Revelation starts in Planeteers."""
    return has_cube(s, wheel) and (wheel == "genetics" or s.era != MARINERS)


def advance(s: SpaceCorp, wheel: str, steps: int) -> Flow[None]:
    if not steps or not can_advance(s, wheel):
        return
    cube = WHEELS.index(wheel)
    laps, s.wheels[cube] = divmod(s.wheels[cube] + steps, s.content.rules.lap)
    s.record(events.Advanced(s.era, wheel, steps, s.wheels[cube], laps))
    if s.era == MARINERS:
        s.adaptation_due |= laps > 0
        return
    for _ in range(laps):
        yield from take_progress(s, wheel)


def copies_left(s: SpaceCorp, card: int) -> int:
    if s.content.progress[card].era > s.era + 1:
        return 0
    return PROGRESS_COPIES - (card in s.progress) - s.rival_progress.count(card)


def printed_profit(s: SpaceCorp, card: int) -> int:
    """Only the top copy of a stack pays."""
    return s.content.progress[card].profit if copies_left(s, card) == PROGRESS_COPIES else 0


def progress_choices(s: SpaceCorp, wheel: str) -> list[int]:
    cards = enumerate(s.content.progress)
    return [n for n, card in cards if card.wheel == wheel and n not in s.progress and copies_left(s, n)]


def take_progress(s: SpaceCorp, wheel: str) -> Flow[None]:
    choices = progress_choices(s, wheel)
    if not choices:
        s.profit[YOU] += s.content.rules.no_card_profit
        s.record(events.NoProgressLeft(s.era, wheel, s.content.rules.no_card_profit))
        return
    card = int((yield from pick_one("progress", [str(card) for card in choices], about=wheel)))
    profit = printed_profit(s, card) + (Company(s).powers.breakthrough_profit if wheel == "revelation" else 0)
    s.progress.append(card)
    s.profit[YOU] += profit
    s.record(events.ProgressTaken(s.era, card, profit))
    yield from take_reward(s, s.content.progress[card].reward, HOME)


def take_reward(s: SpaceCorp, reward: Reward, site: int, *, paid: bool = False) -> Flow[None]:
    """`paid`: the caller has already paid its profit, as part of a larger sum."""
    if not paid and (profit := reward_profit(s, reward, site)):
        s.profit[YOU] += profit
        s.record(events.Gained(s.era, profit))
    draw(s, reward.draw)
    yield from advance(s, "genetics", reward.genetics)
    yield from advance(s, "revelation", reward.revelation)
    if reward.team and len(s.teams) < MOST_TEAMS:
        held = s.team_sites()
        empty = [str(place) for place in s.board.places if place not in held and not s.sites[place].rival_team]
        if empty:
            s.teams.append(Team(int((yield from pick_one("new-team", empty)))))
            s.record(events.TeamAdded(s.era, s.teams[-1].site))
