"""The coach: it values every answer, and near the end plays the best few out."""

from __future__ import annotations

from engine.game import Advice, Imagine, Imagined
from engine.names import clip
from engine.prompts import Answer, Prompt, is_menu
from games.void.coach.ranking import ranked
from games.void.coach.reasons import reason
from games.void.coach.valuation import Valuation
from games.void.coach.weights import WEIGHTS
from games.void.rules.moves import ChooseDiscards
from games.void.state import VoidState

ENDGAME_CARDS = 10
CANDIDATES = 3
DEALS = 8
MOST_ANSWERS = 24  # in one play-out, whatever the pack
CLOSE = 1.5  # in VP: an answer further behind the best is not played out
WIN = 3  # in VP: what winning adds to a play-out's margin
WORTH_A_STOP = 0.3  # in VP: what other discards must gain over the usual ones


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
    if str(ChooseDiscards()) in prompt.options and _other_discards_are_better(imagine("discards"), answer):
        return Advice(str(ChooseDiscards()), "The discards that come with your best move are not the best ones.")
    return Advice(answer, clip(reason(Valuation(view, WEIGHTS), prompt, answer), 200))


def _other_discards_are_better(deal: Imagined[VoidState], move: Answer) -> bool:
    deal.one_step = True
    deal.answer(move)
    while (prompt := deal.prompt) and not is_menu(prompt) and prompt.key != "discard":
        deal.answer(ranked(deal.state, prompt, WEIGHTS)[0][1])
    if prompt is None or not prompt.routine:
        return False
    valued = ranked(deal.state, prompt, WEIGHTS)
    usual = next((value for value, answer in valued if answer == prompt.suggested), valued[0][0])
    return valued[0][0] - usual > WORTH_A_STOP


def _play_out(deal: Imagined[VoidState], answer: Answer) -> float:
    match = deal.copy()
    match.play(answer)
    for _ in range(MOST_ANSWERS):
        if match.prompt is None:
            break
        match.play(ranked(match.state, match.prompt, WEIGHTS)[0][1])
    result = match.game.result(match.state)
    return result.merit + WIN * result.won
