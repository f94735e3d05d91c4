"""Finding a stored game's decisions, and what else could have been played at each."""

import bisect
from collections.abc import Iterator, Sequence
from typing import Any

from msgspec.structs import replace

from engine import codec
from engine.game import Advice, Game
from engine.history import Step, turn_starts
from engine.match import Match
from engine.packs import Pack
from engine.prompts import PickOne, Prompt, refusal
from engine.review.playouts import judging_of, points
from engine.review.work import METHOD, Candidate, Decision, Ending, Work
from engine.state import S

CHOICES = 4
"""How many of the coach's choices are candidates."""


def match_at(game: Game[S], pack: Pack[Any] | None, step: Step, at: int = 0) -> Match[S]:
    """The step, run up to the question that its answer at that place was given to."""
    match = Match(game, pack, codec.decode(game, pack, step.encoded(game)), one_step=True)
    for said in step.answers[:at]:
        match.answer(said.answer)
    return match


def new_work(game: Game[S], pack: Pack[Any] | None, steps: Sequence[Step]) -> Work:
    starts = [step.number for step in turn_starts(steps)]
    work = Work((METHOD, game.coach_version), [], [[] for _ in starts])
    last = steps[-1].view(game, pack)
    end = Ending(points(game, last), game.result(last).won, True) if game.is_over(last) else None
    for index, step in enumerate(steps):
        if not step.answers:
            continue
        match, turn = match_at(game, pack, step), bisect.bisect_right(starts, step.number) - 1
        for at, said in enumerate(step.answers):
            prompt = match.prompt
            if prompt is None or prompt.key != said.key or refusal(prompt, said.answer):
                work.unjudged += len(step.answers) - at
                break
            played = prompt.accept(said.answer)
            if not (prompt.routine and prompt.suggested is not None and played == prompt.accept(prompt.suggested)):
                choices = list(_choices(match, prompt))
                own = next((choice for choice in choices if choice.answer == played), Candidate(played))
                others = [choice for choice in choices if choice is not own]
                achieved = end if match.state.chance.reveals == last.chance.reveals else None
                work.decisions.append(Decision(index, at, turn, own, others, choices[0] is own, achieved))
            match.answer(played)
    return work


def _choices(match: Match[S], prompt: Prompt) -> Iterator[Candidate]:
    """The coach's answer, then what it would answer if that one were not offered, and so on."""
    if prompt.routine and prompt.suggested is not None:
        yield Candidate(prompt.accept(prompt.suggested), "The proposed way wastes least.")
        return
    judging, view = judging_of(match.game), match.view()
    adviser = judging.adviser or judging.policy
    advice = adviser(view, prompt, match.imagine)
    yield Candidate(prompt.accept(advice.answer), advice.reason)
    if not isinstance(prompt, PickOne):
        return
    rest = [option for option in prompt.options if option != advice.answer]
    for _ in range(min(len(rest), CHOICES - 1)):
        advice = Advice(rest[0])
        if len(rest) > 1:
            try:
                advice = adviser(view, replace(prompt, options=rest), match.imagine)
            except (ValueError, LookupError):  # a coach need not cope with a question that the rules never ask
                return
        if advice.answer not in rest:
            return
        yield Candidate(advice.answer, advice.reason)
        rest = [option for option in rest if option != advice.answer]
