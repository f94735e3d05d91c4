"""The order of turns, and the player's: one action, any artifacts, then the discard and draw."""

from collections.abc import Collection

from engine.prompts import Flow, pick_action, pick_some
from games.void.rules import actions, automa, discards, empire, menu, resources
from games.void.rules.events import Began, Redrew
from games.void.rules.moves import Action, ChooseDiscards, Pass, PrepareByHand, UseArtifact, parse_move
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
        action = yield from _pick_action(s)
        usual, held = discards.usual(s, action), (set(s.hand), set(s.artifacts))
        yield from actions.take_action(s, action)
        # The usual discards were settled before the action, so they cannot stand if it brought something new.
        nothing_new = set(s.hand) <= held[0] and set(s.artifacts) <= held[1]
        asked = s.chooses_discards or isinstance(action, Pass | PrepareByHand) or not nothing_new
        again = yield from end_action(s, usual, routine=not asked and not _last_chance(s))
    s.voids_turn = True


def _pick_action(s: VoidState) -> Flow[Action]:
    while True:
        move = parse_move((yield from pick_action([str(move) for move in menu.legal_moves(s)])))
        if isinstance(move, UseArtifact):
            yield from actions.use_artifact(s, move)
        elif isinstance(move, ChooseDiscards):
            s.chooses_discards = True
        else:
            return move


def _last_chance(s: VoidState) -> bool:
    """Whether the discards decide if the game ends, or it is ending with an artifact unused."""
    ending = discards.that_end_the_game(s)
    return bool(menu.artifact_moves(s)) if ending == 0 else ending is not None


def end_action(s: VoidState, usual: Collection[int] = (), *, routine: bool = False) -> Flow[bool]:
    """Artifacts, then the discard and draw, in one prompt. Returns whether an artifact gave another action."""
    while True:
        options = [*map(str, s.hand), *map(str, menu.artifact_moves(s))]
        suggested = tuple(str(card) for card in s.hand if card in usual)
        picked = yield from pick_some(
            "discard",
            options,
            0,
            len(options),
            about=s.acts_again,
            check=_artifact_alone,
            suggested=suggested,
            routine=routine,
        )
        chosen = Payment.of(picked)
        if not chosen.artifacts:
            break
        yield from actions.use_artifact(s, UseArtifact(chosen.artifacts[0]))
    for card in chosen.cards:
        s.hand.remove(card)
        s.discards.append(card)
    with resources.drawing(s):
        drawn = resources.draw_into(s, s.hand, empire.hand_size(s) - len(s.hand))
        s.record(Redrew(len(chosen.cards), len(drawn)))
    again, s.acts_again, s.chooses_discards = s.acts_again, False, False
    return again


def _artifact_alone(picked: tuple[str, ...]) -> str | None:
    if len(picked) > 1 and Payment.of(picked).artifacts:
        return "Choose an artifact on its own. You will discard afterwards."
    return None
