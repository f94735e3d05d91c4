"""The order of turns, and the player's: one action, artifacts before or after it, then the discard and draw."""

from engine.prompts import Flow, pick_action, pick_one, pick_some
from games.void.rules import actions, automa, empire, menu, resources, rewards
from games.void.rules.events import Began, Redrew
from games.void.rules.moves import Move, UseArtifact, parse_move
from games.void.rules.payment import Payment
from games.void.state import VoidState


def step(s: VoidState) -> Flow[None]:
    return automa.void_turn(s) if s.voids_turn else player_turn(s)


def is_automa_step(s: VoidState) -> bool:
    return s.voids_turn


def is_over(s: VoidState) -> bool:
    return s.over


def player_turn(s: VoidState) -> Flow[None]:
    if s.round == 1:
        s.record(Began(s.faction))
    again = True
    while again:
        while isinstance(move := (yield from _pick_move(s)), UseArtifact):
            yield from use_artifact(s, move)
        yield from actions.take_action(s, move)
        again = yield from end_action(s)
    s.voids_turn = True


def _pick_move(s: VoidState) -> Flow[Move]:
    return parse_move((yield from pick_action([str(move) for move in menu.legal_moves(s)])))


def end_action(s: VoidState) -> Flow[bool]:
    """Artifacts, then the discard and draw. Returns whether an artifact gave another action.

    Artifacts are offered in the discard's own prompt, so that holding one never costs a press.
    """
    again = False
    while True:
        artifacts = [] if again else menu.artifact_moves(s, acted=True)
        options = [*map(str, s.hand), *map(str, artifacts)]
        picked = yield from pick_some(
            "discard", options, 0, len(options), about=again, check=_artifact_alone, suggested=()
        )
        chosen = Payment.of(picked)
        if not chosen.artifacts:
            break
        again = yield from use_artifact(s, UseArtifact(chosen.artifacts[0]))
    for card in chosen.cards:
        s.hand.remove(card)
        s.discards.append(card)
    drawn = resources.draw_into(s, s.hand, empire.hand_size(s) - len(s.hand))
    s.record(Redrew(len(chosen.cards), len(drawn)))
    return again


def _artifact_alone(picked: tuple[str, ...]) -> str | None:
    if len(picked) > 1 and Payment.of(picked).artifacts:
        return "Choose an artifact on its own. You will discard afterwards."
    return None


def use_artifact(s: VoidState, move: UseArtifact) -> Flow[bool]:
    """Returns whether it gives another action."""
    artifact = s.content.artifacts[move.number]
    rewards.spend_artifact(s, move.number)
    if artifact.use == "complete":
        card = yield from pick_one("free-project", [str(project.card) for project in s.projects])
        yield from actions.complete(s, s.project(int(card)))
    elif artifact.use == "stasis":
        s.stasis = True
    else:
        rewards.gain(s, artifact.reward, "")
    return artifact.use == "extra action"
