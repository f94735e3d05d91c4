"""Playing on from a position on an imagined deal."""

from typing import Any

from engine.game import Game, Judging
from engine.history import Step
from engine.match import DeadEndError, Match
from engine.packs import Pack
from engine.prompts import Answer, is_menu
from engine.review.work import Ending
from engine.simulation import MAX_ANSWERS
from engine.state import S


def judging_of(game: Game[S]) -> Judging[S]:
    """A game that says nothing of it is played out by its coach."""
    return game.judging or Judging(game.players["coach"])


def points(game: Game[S], state: S) -> int:
    result = game.result(state)
    return result.score - (result.rival or 0)


def play_on(match: Match[S], first: Answer | None, turns: int | None = None) -> tuple[Ending, int]:
    """Give that answer and let the policy go on, to the end or for some automa turns. Also returns the work done."""
    game, judging, state = match.game, judging_of(match.game), match.state
    reveals, stop = state.chance.reveals, None if turns is None else match.automa_turns + turns
    start = state if turns is None else match.view()
    if first is not None:
        match.play(first)
    for answers in range(1, MAX_ANSWERS):
        prompt = match.prompt
        if prompt is None:
            sources = [amount for _, amount in game.wording.score_sources(state)]
            return Ending(
                points(game, state), game.result(state).won, state.chance.reveals == reveals, sources
            ), answers
        if stop is not None and judging.horizon and match.automa_turns >= stop and is_menu(prompt):
            return Ending(round(points(game, state) + judging.horizon.to_come(state, start), 2), None), answers
        # The live state stands in for a view, which would double the cost. Its hidden piles are only imagined.
        match.play(judging.policy(state, prompt, match.imagine).answer)
    raise DeadEndError(f"a play-out is not over after {MAX_ANSWERS} answers")


def imagined_at(game: Game[S], pack: Pack[Any] | None, step: Step, seed: str) -> Match[S]:
    """The game from the start of a step, dealt afresh before that step draws anything."""
    state = step.view(game, pack)
    state.chance.seed = f"imagined {seed}"
    game.redeal(state)
    return Match(game, pack, state)
