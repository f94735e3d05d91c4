"""The last generation is short and nearly free of luck, so the coach checks its choices by playing them out."""

from __future__ import annotations

import itertools
import threading
from collections.abc import Callable
from typing import NamedTuple, TypeAlias

import cachetools

from engine import codec
from engine.game import Advice, Imagine, Imagined
from engine.names import counted
from engine.prompts import Answer, PickSome, Prompt
from games.mars.coach import reasons
from games.mars.coach.appraisal import Appraisal
from games.mars.coach.cards import worth
from games.mars.coach.hand import prospect
from games.mars.coach.traits import TRAITS
from games.mars.content.catalogue import CARDS, PROJECTS
from games.mars.content.grid import SPACE_NAMED
from games.mars.rules.moves import (
    ConvertHeat,
    ConvertPlants,
    FundProject,
    Move,
    PlayCard,
    TradeWith,
    UseAction,
    parse_move,
)
from games.mars.rules.subjects import tile_step
from games.mars.state import Mars

_WIN = 1000
_DEALS = 3  # when the play-out draws cards
_BUDGET = 700  # answers played out for one decision, after which no further alternative is tried
_MOST_MOVES = 7
_MOST_SPACES = 4

Policy: TypeAlias = Callable[[Mars, Prompt], Advice]


class _Ending(NamedTuple):
    merit: int
    reveals: int
    answers: int
    """How many it took. They are charged even when remembered, so that advice never depends on earlier questions."""


_ENDINGS: cachetools.FIFOCache[tuple[Policy, bytes], _Ending] = cachetools.FIFOCache(512)
_LOCK = threading.Lock()


def checked(a: Appraisal, prompt: Prompt, imagine: Imagine[Mars], advice: Advice, policy: Policy) -> Advice:
    """The advice, unless another answer ends the game better when `policy` plays the rest."""
    others = [answer for answer in _alternatives(a, prompt, advice.answer) if answer != advice.answer]
    if not others:
        return advice

    spent = 0

    def endings(answer: Answer) -> list[int]:
        nonlocal spent
        found = []
        for deal in range(_DEALS):
            match = imagine(f"ending {deal}")
            seen = match.state.chance.reveals
            ending = _finish(match, answer, policy)
            spent += ending.answers
            found.append(ending.merit)
            if ending.reveals == seen:
                return found * _DEALS
        return found

    usual = endings(advice.answer)
    tried = ((answer, endings(answer)) for answer in others if spent < _BUDGET)
    best, ends = max(tried, key=lambda pair: sum(pair[1]), default=(advice.answer, usual))
    # A lucky draw in one deal is no reason to change.
    if sum(ends) < sum(usual) + _DEALS or min(ends) < min(usual):
        return advice
    if max(ends) < _WIN / 2:
        outcome = "ends closer to the goal than anything else tried"
    elif min(usual) < _WIN / 2:
        outcome = "can still reach the goal"
    else:
        outcome = f"wins with about {counted(round(sum(ends) / _DEALS) - _WIN, 'point')}, the most found"
    return Advice(best, f"Played out to the end, {reasons.answer_name(prompt, best)} {outcome}.")


def _finish(match: Imagined[Mars], answer: Answer, policy: Policy) -> _Ending:
    """Play to the end. The next decision plays out much of the same line again, so each step's ending is kept."""
    met: list[tuple[bytes, int]] = []
    answers, known = 0, None
    match.play(answer)
    while match.prompt:
        if match.prompt.key == "action":  # it opens a step, so the state is the whole position
            start = codec.encode(match.state)
            with _LOCK:
                known = _ENDINGS.get((policy, start))
            if known:
                break
            met.append((start, answers))
        answers += 1
        match.play(policy(match.state, match.prompt).answer)  # the deck is imagined, so it needs no view
    if known is None:
        result = match.game.result(match.state)
        known = _Ending(_WIN * result.won + result.merit, match.state.chance.reveals, 0)
    answers += known.answers
    with _LOCK:
        _ENDINGS.update({(policy, start): known._replace(answers=answers - before) for start, before in met})
    return known._replace(answers=answers)


def _alternatives(a: Appraisal, prompt: Prompt, usual: Answer) -> list[Answer]:
    if isinstance(prompt, PickSome) and prompt.key == "research":
        cards = [option for option in prompt.options if _may_help(a, int(option))]
        sets = (itertools.combinations(cards, size) for size in range(min(2, prompt.most) + 1))
        return [picked for same_size in sets for picked in same_size]
    if prompt.key in ("greenery-space", "city-space", "ocean-space"):
        card, place = tile_step(prompt)
        ranked = sorted(prompt.options, key=lambda option: -a.placing(place, SPACE_NAMED[option], card, a.now))
        return [*ranked[:_MOST_SPACES]]
    if prompt.key == "action" and isinstance(usual, str) and not isinstance(parse_move(usual), UseAction | ConvertHeat):
        return [*[option for option in prompt.options if _worth_trying(a, parse_move(option))][-_MOST_MOVES:]]
    return []


def _may_help(a: Appraisal, number: int) -> bool:
    p = prospect(a, CARDS[number])
    return (p.odds > 0 and worth(a, p.card, a.now) > p.cost / 3) or bool(p.lacks and TRAITS[number].raises)


def _worth_trying(a: Appraisal, move: Move) -> bool:
    match move:
        case PlayCard(card):
            return _may_help(a, card)
        case FundProject(project):
            return worth(a, PROJECTS[project], a.now) > PROJECTS[project].cost / 3
    return isinstance(move, ConvertPlants | TradeWith)
