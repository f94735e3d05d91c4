"""The last generation is short and nearly free of luck, so the coach checks its choices by playing them out."""

from __future__ import annotations

import itertools
from collections.abc import Callable

from engine.game import Advice, Imagine
from engine.names import counted
from engine.prompts import Answer, PickSome, Prompt, verb_of
from games.mars.cards import CARDS, PROJECTS
from games.mars.coach import reasons
from games.mars.coach.appraisal import Appraisal
from games.mars.coach.cards import worth
from games.mars.coach.hand import prospect
from games.mars.coach.traits import TRAITS
from games.mars.state import Mars
from games.mars.tharsis import SPACE_NAMED

_WIN = 1000
_DEALS = 3  # when the play-out draws cards
_BUDGET = 700  # answers played out for one decision, after which no further rival is tried
_MOST_MOVES = 7
_MOST_SPACES = 4


def checked(
    a: Appraisal, prompt: Prompt, imagine: Imagine[Mars], advice: Advice, policy: Callable[[Mars, Prompt], Advice]
) -> Advice:
    """The advice, unless another answer ends the game better when `policy` plays the rest."""
    others = [answer for answer in _rivals(a, prompt, advice.answer) if answer != advice.answer]
    if not others:
        return advice

    spent = 0

    def endings(answer: Answer) -> list[int]:
        nonlocal spent
        found = []
        for deal in range(_DEALS):
            match = imagine(f"ending {deal}")
            seen = match.state.chance.reveals
            match.play(answer)
            while match.prompt:
                spent += 1
                match.play(policy(match.view(), match.prompt).answer)
            result = match.game.result(match.state)
            found.append(_WIN * result.won + result.merit)
            if match.state.chance.reveals == seen:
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
    return Advice(best, f"Played out to the end, {reasons.deed(best)} {outcome}.")


def _rivals(a: Appraisal, prompt: Prompt, usual: Answer) -> list[Answer]:
    if isinstance(prompt, PickSome) and prompt.key == "research":
        cards = [option for option in prompt.options if _may_help(a, int(option))]
        sets = (itertools.combinations(cards, size) for size in range(min(2, prompt.most) + 1))
        return [picked for same_size in sets for picked in same_size]
    if prompt.key in ("greenery-space", "city-space", "ocean-space"):
        card, place = prompt.about
        ranked = sorted(prompt.options, key=lambda option: -a.placing(place, SPACE_NAMED[option], card, a.now))
        return [*ranked[:_MOST_SPACES]]
    if prompt.key == "action" and isinstance(usual, str) and verb_of(usual) != "action" and usual != "convert:heat":
        return [*[option for option in prompt.options if _worth_trying(a, option)][-_MOST_MOVES:]]
    return []


def _may_help(a: Appraisal, number: int) -> bool:
    p = prospect(a, CARDS[number])
    return (p.odds > 0 and worth(a, p.card, a.now) > p.cost / 3) or bool(p.lacks and TRAITS[number].raises)


def _worth_trying(a: Appraisal, option: str) -> bool:
    verb, _, name = option.partition(":")
    if verb == "play":
        return _may_help(a, int(name))
    if verb == "project":
        return worth(a, PROJECTS[name], a.now) > PROJECTS[name].cost / 3
    return option == "convert:plants"
