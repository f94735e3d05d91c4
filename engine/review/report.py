"""What a review found, as plain data. It is stored, and is the JSON of `soloist review`."""

import statistics
from collections.abc import Sequence
from typing import Literal, TypeAlias

from msgspec import Struct, field

from engine.history import by_turn
from engine.markdown import unformatted
from engine.prompts import Answer, is_menu
from engine.review.course import Course, Luck
from engine.review.evidence import FEWEST_DEALS
from engine.review.playouts import points
from engine.review.search import SHOWN, Search
from engine.review.work import Candidate, Decision, Ending
from engine.state import S

FEWEST_SHOWN = 3

Verdict: TypeAlias = Literal["mistake", "close", "best", "good"]
"""close: another move looked better, but by little or within the noise. good: the best move, but within the noise."""


class Move(Struct):
    """A decision: the answer at place `at` of the step with that number.

    loss: 0, with `best` the same as `played`, unless another answer is shown to be better.
    deals: the most imagined deals that it was compared on.
    """

    step: int
    at: int
    clock: str
    played: str
    best: str
    loss: float
    played_answer: Answer
    best_answer: Answer
    deals: int


class Finding(Struct):
    """A decision worth a look. `played` and `other` are in full, with markdown.

    question: empty at the action menu.
    gain: what the other move gains over the one played; below 0 for a good move.
    wins: how many of the deals the move played and the other won, if they were played to the end.
    sources: where the other move's score differs most.
    shared: the coach would have lost as much.
    """

    verdict: Verdict
    step: int
    at: int
    turn: int
    clock: str
    question: str
    played: str
    other: str
    why: str
    gain: float
    error: float
    deals: int
    wins: tuple[int, int] | None
    sources: list[tuple[str, float]]
    shared: bool = False


class Review(Struct):
    """unit: follows a number of points. win: what a win adds to the points when moves are compared.

    measure: "score", or "lead" where the automa keeps a score.
    expected, chances: the expected measure and the winning chances in percent, at the start and after each turn.
    findings: the costliest decisions, then the best move.
    unjudged: answers that today's rules no longer accept.
    """

    game: str
    over: bool
    result: str
    unit: str
    win: float
    measure: str
    expected: list[int]
    chances: list[int]
    luck: Luck
    findings: list[Finding]
    moves: list[Move]
    earnings: list[str] = field(default_factory=list)
    unjudged: int = 0


def report(search: Search[S]) -> Review:
    """What is known so far. Close calls and the best move wait for the search's end."""
    game, evidence, judging = search.game, search.evidence, search.judging
    last = search.steps[-1].view(game, search.pack)
    over, result = game.is_over(last), game.result(last)
    standings = [points(game, step.view(game, search.pack)) for step in search.starts] if judging.horizon else []
    course = Course(evidence, (points(game, last), result.won) if over else None, standings)
    findings = [_finding(search, "mistake", *pair) for pair in evidence.mistakes()[:SHOWN]]
    earnings: Sequence[str] = ()
    if search.work.done:
        close = _close_calls(search)[: max(0, FEWEST_SHOWN - len(findings))]
        findings += [_finding(search, "close", *pair) for pair in close] + _best_move(search)
        if judging.earnings:
            earnings = judging.earnings([(step.view(game, search.pack), step.events) for step in search.steps])
    return Review(
        game.id,
        over,
        f"{'won' if result.won else 'lost'}, {result.brief}" if over else f"unfinished, {result.brief}",
        judging.unit,
        judging.win,
        "score" if result.rival is None else "lead",
        by_turn(search.steps, [round(value) for value in course.expected]),
        by_turn(search.steps, [round(value) for value in course.chances]),
        course.luck(),
        findings,
        [_move(search, decision) for decision in search.work.decisions],
        list(earnings),
        search.work.unjudged,
    )


def _close_calls(search: Search[S]) -> list[tuple[Decision, Candidate]]:
    """The decisions that came nearest to being mistakes, nearest first."""
    evidence, nearest = search.evidence, []
    for decision in search.work.decisions:
        gains = [
            (evidence.gain(decision, other), other)
            for other in decision.others
            if not evidence.matched(decision, other)
        ]
        floors = [
            (g.mean - g.error, other)
            for g, other in gains
            if g.mean >= 0.5 and (g.deals >= FEWEST_DEALS or not g.error)
        ]
        if floors and not evidence.better(decision):
            nearest.append((*max(floors, key=lambda pair: pair[0]), decision))
    return [(decision, other) for _, other, decision in sorted(nearest, key=lambda one: -one[0])]


def _best_move(search: Search[S]) -> list[Finding]:
    """The move that is surest to have beaten its runner-up by much. One that beat the coach's own choice goes first."""
    evidence, rated = search.evidence, []
    for decision in search.work.decisions:
        if decision.others and (found := evidence.gain(decision, other := evidence.runner_up(decision))).mean < 0:
            sure = evidence.stands_out(found)
            rated.append(((sure, sure and not decision.agreed, -found.mean - 2 * found.error), decision, other))
    if not rated:
        return []
    (sure, _, _), decision, other = max(rated, key=lambda one: one[0])
    return [_finding(search, "best" if sure else "good", decision, other)]


def _move(search: Search[S], decision: Decision) -> Move:
    better, match = search.evidence.better(decision), search.match(decision)
    best, wording, view = better or decision.played, search.game.wording, match.view()
    assert match.prompt is not None
    return Move(
        search.steps[decision.step].number,
        decision.at,
        wording.clock(view),
        unformatted(wording.describe(view, match.prompt, decision.played.answer)),
        unformatted(wording.describe(view, match.prompt, best.answer)),
        round(search.evidence.gain(decision, better).mean, 1) if better else 0,
        decision.played.answer,
        best.answer,
        len(decision.played.endings),
    )


def _finding(search: Search[S], verdict: Verdict, decision: Decision, other: Candidate) -> Finding:
    match, wording, played = search.match(decision), search.game.wording, decision.played
    view, prompt, found = match.view(), match.prompt, search.evidence.gain(decision, other)
    assert prompt is not None
    own, theirs = played.endings[: found.deals], other.endings
    ended = all(ending.won is not None for ending in [*own, *theirs])
    if found.mean < 0:
        why = played.reason if decision.agreed else "The coach would have chosen otherwise."
    else:
        warning = wording.warning(view, prompt, played.answer) if isinstance(played.answer, str) else None
        why = other.reason or warning or ""
    return Finding(
        verdict,
        search.steps[decision.step].number,
        decision.at,
        decision.turn,
        wording.clock(view),
        "" if is_menu(prompt) else wording.question(view, prompt).title,
        wording.describe(view, prompt, played.answer),
        wording.describe(view, prompt, other.answer),
        why,
        round(found.mean, 1),
        round(found.error, 1),
        found.deals,
        (sum(bool(ending.won) for ending in own), sum(bool(ending.won) for ending in theirs)) if ended else None,
        _sources([name for name, _ in wording.score_sources(view)], own, theirs),
        decision.agreed and found.mean > 0,
    )


def _sources(names: Sequence[str], own: Sequence[Ending], theirs: Sequence[Ending]) -> list[tuple[str, float]]:
    if any(len(ending.sources) != len(names) for ending in [*own, *theirs]):
        return []
    gains = [
        (name, round(statistics.fmean(b.sources[n] - a.sources[n] for a, b in zip(own, theirs, strict=True)), 1))
        for n, name in enumerate(names)
    ]
    return sorted((pair for pair in gains if abs(pair[1]) >= 0.5), key=lambda pair: -abs(pair[1]))[:3]
