"""Which contracts a choice wins and whether it ends the era, found by playing it out on copies of the view."""

import copy
from collections.abc import Callable, Iterator
from typing import NamedTuple

from msgspec import structs

from engine.prompts import Answer, Flow, PickSome, Prompt
from games.spacecorp.content.model import OFFER_SLOTS
from games.spacecorp.content.schema import Base, Contract
from games.spacecorp.rules import actions, discovery, edges, gains, piles, turns
from games.spacecorp.rules.company import Company
from games.spacecorp.rules.contracts import met_contracts, tile_counts
from games.spacecorp.rules.eras import end_reason
from games.spacecorp.rules.moves import (
    Explore,
    Hold,
    Move,
    MoveTeam,
    Pass,
    PlayEdge,
    PlaySpecial,
    Transport,
    parse_move,
)
from games.spacecorp.rules.subjects import Trip
from games.spacecorp.state import NONE, YOU, SpaceCorp

Play = Callable[[SpaceCorp], Flow[None]]
_FORKS = ("base", "next-base", "colony", "progress", "slot", "install", "research-size", "speed", "probe")
"""The questions whose answer can change the contracts won or the cards drawn."""
_DEPTH = 2
"""How many such questions are tried every way. A pack could otherwise chain thousands."""


class Forecast(NamedTuple):
    """`may_win` and an ending that is not `sure` hang on a later choice or an unseen tile."""

    wins: frozenset[int] = frozenset()
    may_win: frozenset[int] = frozenset()
    ending: str = ""
    sure: bool = False


def forecast(s: SpaceCorp, prompt: Prompt, option: str, then: tuple[str, ...] = ()) -> Forecast:
    """What the option adds to how the turn would end anyway. `then` answers the questions that an action asks."""
    if (play := _play(s, prompt, option)) is None:
        return Forecast()
    move = parse_move(option) if prompt.key == "action" else None
    probes = prompt.key == "probe" or (isinstance(move, PlaySpecial) and s.content.cards[move.card].special == "probe")
    sought = [s.terms(c) for c in s.contracts if c.holder == NONE and s.terms(c).needs == "claims"]
    given = then if prompt.key in ("action", "probe", "install") else (option,)
    ends = [
        end
        for favoured in (None, *(sought if probes or isinstance(move, Explore) else ()))
        for end in _outcomes(s, play, favoured, given, _DEPTH)
    ]
    met = met_contracts(s, YOU)
    for end in ends:
        if (
            isinstance(move, PlayEdge) and not s.turn.acted
        ):  # the action is still to come, and with it the size of the hand
            piles.deal_offers(end)
        else:
            turns.settle_turn(end)
    won = [
        frozenset(row for row, c in enumerate(end.contracts) if c.holder != s.contracts[row].holder and row not in met)
        for end in ends
    ]
    wins, endings = frozenset.intersection(*won), [end_reason(end) for end in ends if end.end_triggered()]
    if endings and (last_turn(s) if prompt.key == "action" else s.end_triggered()):
        endings = []
    return Forecast(wins, frozenset.union(*won) - wins, min(endings, default=""), len(endings) == len(ends))


def last_turn(s: SpaceCorp) -> str:
    """Why the era ends with this turn whatever the player does, if it does."""
    if not s.end_triggered():
        s = _copy(s, None)
        turns.settle_turn(s)
    return end_reason(s) if s.end_triggered() else ""


def _play(s: SpaceCorp, prompt: Prompt, option: str) -> Play | None:
    """The rule that asked the question, to be run again from its start; None if the answer cannot matter."""
    if prompt.key == "action":
        return _play_move(s, parse_move(option))
    if s.phase != "player" or not option.isdigit():
        return None
    plays: dict[str, Play] = {
        "base": lambda t: actions.build(Company(t), prompt.subject(int)),
        "next-base": lambda t: actions.finish_build(t, prompt.subject(int)),
        "colony": lambda t: actions.colonize(Company(t), prompt.subject(int)),
        "speed": lambda t: actions.move(Company(t), *prompt.subject(Trip)),
        "research-size": lambda t: actions.research(Company(t)),
        "progress": lambda t: gains.take_progress(t, prompt.subject(str)),
        "slot": lambda t: actions.install(t, prompt.subject(int)),
        "install": lambda t: actions.install(t, int(option)),
        "probe": lambda t: discovery.explore(t, int(option), YOU),
    }
    return plays.get(prompt.key)


def _play_move(s: SpaceCorp, move: Move) -> Play | None:
    if isinstance(move, Transport | Pass | Hold):
        return None
    # Moves are most of the menu, and an ordinary one can do no more than draw the deck's last card.
    if isinstance(move, MoveTeam) and move.site != s.board.beyond and len(s.deck) > OFFER_SLOTS + s.my_hq.turn.draw:
        return None
    if isinstance(move, PlayEdge):
        return lambda t: edges.play_edge(t, move.card)
    return lambda t: actions.take_action(Company(t), move)


def _outcomes(
    s: SpaceCorp, play: Play, favoured: Contract | None, given: tuple[Answer, ...], depth: int
) -> Iterator[SpaceCorp]:
    """The tables that the play can lead to. `given` answers its first forks, and payments are as proposed."""
    trial = _copy(s, favoured)
    flow, answers = play(trial), list[Answer]()
    try:
        prompt = next(flow)
        while True:
            if prompt.key not in _FORKS:
                prompt = flow.send(_any_answer(prompt))
                continue
            if len(answers) < len(given):
                answers.append(given[len(answers)])
            else:
                first, *others = _distinct(trial, prompt)
                for other in others if depth > 0 else ():
                    yield from _outcomes(s, play, favoured, (*answers, other), depth - 1)
                answers.append(first)
                depth -= 1
            prompt = flow.send(answers[-1])
    except StopIteration:
        yield trial


def _distinct(s: SpaceCorp, prompt: Prompt) -> list[str]:
    if prompt.key == "probe":  # sites that draw alike are one case
        return list({discovery.next_slots(s, int(site), 0): site for site in prompt.options}.values())
    if prompt.key in ("base", "next-base") and all(s.terms(c).needs != "base types" for c in s.contracts):
        types = s.content.hq_bases[s.hq][s.era]
        return list({_side_effects(types[int(kind)]): kind for kind in prompt.options}.values())
    return list(prompt.options)


def _side_effects(base: Base) -> tuple[int, ...]:
    """All that can make one type of base win a contract or draw a card where another would not."""
    return base.reward.draw, base.reward.genetics, base.reward.revelation, base.discount, base.powers.draw_at


def _any_answer(prompt: Prompt) -> Answer:
    if prompt.suggested is not None:
        return prompt.suggested
    return tuple(prompt.options[: prompt.least]) if isinstance(prompt, PickSome) else prompt.options[0]


def _copy(s: SpaceCorp, favoured: Contract | None) -> SpaceCorp:
    """Unseen tiles are all blank, or else lie as well as they could for the contract `favoured`."""
    lists = {name: list(value) for name, value in structs.asdict(s).items() if isinstance(value, list)}
    trial = structs.replace(s, **lists, chance=copy.copy(s.chance), turn=copy.copy(s.turn))
    trial.sites = [structs.replace(site, tiles=site.tiles[:], claims=site.claims[:]) for site in s.sites]
    trial.teams, trial.contracts = list(map(copy.copy, s.teams)), list(map(copy.copy, s.contracts))
    trial.stacks = [[] for _ in s.stacks]
    if favoured:
        tiles = s.content.tiles
        trial.stacks = [
            sorted(stack, key=lambda n: (tile_counts(favoured, tiles[n]), "alien" in tiles[n].icons, n))
            for stack in s.stacks
        ]
    return trial
