"""The Void's side of the engine's wording contract."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from engine.faces import CardFace
from engine.names import clip
from engine.packs import Pack
from engine.prompts import Answer, Prompt, verb_of
from engine.state import Event
from engine.wording import Combined, Label, Question, Tip, Verb, Wording
from games.void.rules.moves import Buy, PrepareByHand, parse_move
from games.void.rules.payment import Payment
from games.void.state import VoidState
from games.void.text import (
    blocked_moves,
    board,
    faces,
    guide,
    labels,
    move_labels,
    narration,
    phrases,
    questions,
    topics,
)

PROJECTS, MARKET, OPERATIONS = "Work on a project", "Buy a card or trade", "Operations, actions and artifacts"


def _place(ranks: Mapping[str, int], option: str) -> tuple[int, bool]:
    """By verb; within one, the moves that ask further questions come last."""
    move = parse_move(option)
    return ranks[verb_of(option)], isinstance(move, PrepareByHand) or (isinstance(move, Buy) and move.search)


class VoidWording(Wording[VoidState]):
    title = "Alien Artifacts: The Void"
    short_title = "The Void"
    goal = guide.GOAL
    notice = guide.NOTICE
    automa = "The Void"
    turn_name = "Round"
    verbs = (
        Verb("build", "Complete a ship project with red resources", "ship", PROJECTS),
        Verb("develop", "Complete a technology project with blue resources", "technology", PROJECTS),
        Verb("discover", "Complete a planet project with green resources", "planet", PROJECTS),
        Verb("prepare", "Tuck resource cards under a project, toward its cost", "project", PROJECTS),
        Verb("buy", "Buy a market card with credits, or search its deck", "card", MARKET),
        Verb("trade", "Turn resource cards into credits", "colour", MARKET),
        Verb("offensive", "Attack with your operational ships", menu=OPERATIONS),
        Verb("generate", "Gain revenue: each operational technology draws, and scores on a match", menu=OPERATIONS),
        Verb("mine", "Add a card to each operational planet's stock", menu=OPERATIONS),
        Verb("activate", "Take your faction's action, or a card's", "action", OPERATIONS),
        Verb("recover", "Pay resources to draw an artifact, if that is your faction's action", menu=OPERATIONS),
        Verb("artifact", "Use an artifact, at any time in your turn", "artifact", OPERATIONS),
        Verb("pass", "Take no action, then discard and draw"),
        Verb("discard", "Pick your own discards after this turn's action"),
    )
    sheets = board.SHEETS
    topics = topics.TOPICS

    def rules_for(self, pack: Pack[Any] | None) -> Mapping[str, str]:
        return self.topics if pack is None else topics.for_content(pack.content)

    def clock(self, view: VoidState) -> str:
        return f"Round {view.round}, phase {view.phase}"

    def narrate(self, view: VoidState, event: Event) -> str | None:
        return narration.narrate(view.content, event)

    def question(self, view: VoidState, prompt: Prompt) -> Question:
        return questions.question(view, prompt)

    def label(self, view: VoidState, prompt: Prompt, option: str) -> Label:
        return labels.label(view, prompt, option)

    def order(self, view: VoidState, prompt: Prompt) -> Sequence[str]:
        if prompt.key != "action":
            return prompt.options
        rank = {verb.id: place for place, verb in enumerate(self.verbs)}
        return sorted(prompt.options, key=lambda option: _place(rank, option))

    def combined(self, view: VoidState, prompt: Prompt) -> Sequence[Combined]:
        return list(labels.completions_with_sides(view, prompt)) if prompt.key == "action" else ()

    def describe(self, view: VoidState, prompt: Prompt, answer: Answer) -> str:
        if isinstance(answer, str):
            name, detail = labels.label(view, prompt, answer).name, labels.detail(view, prompt, answer)
            return clip(f"**{name}**: {detail}" if detail else f"**{name}**", 1000)
        chosen = Payment.of(list(answer))
        if prompt.key == "pay":
            return "Payment: " + move_labels.played(view, chosen)
        if chosen.artifacts:
            return self.describe(view, prompt, next(iter(answer)))
        if len(chosen.cards) == len(view.hand) > 2:
            return "Discard your whole hand"
        return f"Discard {phrases.pile(view.content, chosen.cards, ' and ')}" if chosen.cards else "Keep your hand"

    def warning(self, view: VoidState, prompt: Prompt, option: str) -> str | None:
        return questions.warning(view, prompt, option)

    def stake(self, view: VoidState, prompt: Prompt, option: str) -> str | None:
        return questions.stake(view, option)

    def faces(self, view: VoidState, prompt: Prompt) -> Sequence[CardFace]:
        return faces.choices(view, prompt)

    def sheet_faces(self, view: VoidState, key: str) -> Sequence[CardFace]:
        return faces.sheet(view, key)

    def face(self, pack: Pack[Any] | None, name: str) -> CardFace | None:
        assert pack is not None
        return faces.named(pack.content, name)

    def blocked(self, view: VoidState, verb: str) -> Mapping[str, str]:
        return blocked_moves.blocked(view, verb)

    def text_board(self, view: VoidState) -> str:
        return board.text_board(view)

    def alt_text(self, view: VoidState) -> str:
        return board.alt_text(view)

    def sheet(self, view: VoidState, title: str) -> Sequence[str]:
        return board.sheet(view, title)

    def cards(self, pack: Pack[Any] | None) -> Mapping[str, str]:
        assert pack is not None
        return guide.cards(pack.content)

    def tips(self, view: VoidState, prompt: Prompt) -> Iterable[Tip]:
        return guide.tips(view, prompt)

    def ending(self, view: VoidState) -> Sequence[str]:
        return board.ending(view)

    def score_sources(self, view: VoidState) -> Sequence[tuple[str, int]]:
        return board.score_sources(view)
