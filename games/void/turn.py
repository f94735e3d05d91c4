"""The player's turn: one action, artifacts before or after it, then the discard and draw."""

from engine.prompts import Flow, pick_action, pick_one, pick_some
from games.void import actions, empire, moves, resources, rewards
from games.void.state import VoidState


def player_turn(s: VoidState) -> Flow[None]:
    if s.round == 1:
        s.log("began", s.faction)
    again = True
    while again:
        while (move := (yield from pick_action(moves.legal_moves(s)))).startswith("artifact"):
            yield from use_artifact(s, move)
        yield from actions.take_action(s, move)
        again = yield from end_action(s)
    s.voids_turn = True


def end_action(s: VoidState) -> Flow[bool]:
    """Artifacts, then the discard and draw. Returns whether an artifact gave another action.

    Artifacts are offered in the discard's own prompt, so that holding one never costs a press.
    """
    again = False
    while True:
        options = [*map(str, s.hand), *([] if again else moves.artifact_moves(s, acted=True))]
        picked = yield from pick_some("discard", options, 0, len(options), about=again, check=_alone, suggested=())
        if all(option.isdigit() for option in picked):
            break
        again = yield from use_artifact(s, picked[0])
    for card in map(int, picked):
        s.hand.remove(card)
        s.discards.append(card)
    drawn = resources.draw_into(s, s.hand, empire.hand_size(s) - len(s.hand))
    s.log("redrew", len(picked), len(drawn))
    return again


def _alone(picked: tuple[str, ...]) -> str | None:
    if len(picked) > 1 and not all(option.isdigit() for option in picked):
        return "Choose an artifact on its own. You will discard afterwards."
    return None


def use_artifact(s: VoidState, move: str) -> Flow[bool]:
    """Returns whether it gives another action."""
    number = int(moves.parts(move)[1])
    artifact = s.content.artifacts[number]
    rewards.spend_artifact(s, number)
    if artifact.use == "complete":
        card = yield from pick_one("free-project", [str(project.card) for project in s.projects])
        yield from actions.complete(s, s.project(int(card)))
    elif artifact.use == "stasis":
        s.stasis = True
    else:
        rewards.gain(s, artifact.reward, "")
    return artifact.use == "extra action"
