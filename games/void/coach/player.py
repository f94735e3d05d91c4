"""The coach: it values every answer, and near the end plays the best few out."""

from __future__ import annotations

from engine.game import Advice, Imagine, Imagined
from engine.names import clip
from engine.prompts import Answer, Prompt
from games.void.coach.ranking import ranked
from games.void.coach.reasons import reason
from games.void.coach.valuation import Valuation
from games.void.coach.weights import WEIGHTS
from games.void.state import VoidState

ENDGAME_CARDS = 10
CANDIDATES = 3
DEALS = 8
MOST_ANSWERS = 24  # in one play-out, whatever the pack
CLOSE = 1.5  # in VP: an answer further behind the best is not played out
WIN = 3  # in VP: what winning adds to a play-out's margin


def advise(view: VoidState, prompt: Prompt, imagine: Imagine[VoidState]) -> Advice:
    if prompt.routine and prompt.suggested is not None:
        return Advice(prompt.suggested, "These are the cards you will miss least.")
    valued = ranked(view, prompt, WEIGHTS)
    answer = valued[0][1]
    close = [(value, other) for value, other in valued[:CANDIDATES] if value > valued[0][0] - CLOSE]
    if len(view.resources) <= ENDGAME_CARDS and len(close) > 1:
        deals = [imagine(str(deal)) for deal in range(DEALS)]
        # The estimate counts too, as a few deals are a small sample.
        _, played = max(close, key=lambda pair: pair[0] / 2 + sum(_play_out(deal, pair[1]) for deal in deals) / DEALS)
        if played != answer:
            return Advice(played, f"It ended best when I played the last turns out on {DEALS} shuffles of the deck.")
    return Advice(answer, clip(reason(Valuation(view, WEIGHTS), prompt, answer), 200))


def _play_out(deal: Imagined[VoidState], answer: Answer) -> float:
    match = deal.copy()
    match.play(answer)
    for _ in range(MOST_ANSWERS):
        if match.prompt is None:
            break
        match.play(ranked(match.state, match.prompt, WEIGHTS)[0][1])
    result = match.game.result(match.state)
    return result.merit + WIN * result.won
