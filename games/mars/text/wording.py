"""All that Mars says to a player."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from engine.faces import CardFace
from engine.packs import Pack
from engine.prompts import Answer, Prompt
from engine.state import Event
from engine.wording import Combined, Label, Question, Tip, Verb, Wording
from games.mars.rules.scoring import score
from games.mars.state import Mars, Phase
from games.mars.text import combined, faces, guide, narration, options, questions, reasons, stakes
from games.mars.text.cards import catalogue
from games.mars.text.sheets import alt_text, ending, hand, score_lines, tableau_sheet, text_board

_ACTIONS_MENU = "Card actions, conversions and trades"
_PHASES = {
    Phase.DEAL: ", set-up",
    Phase.OPENING: ", set-up",
    Phase.PRELUDES: ", preludes",
    Phase.RESEARCH: ", research",
    Phase.SOLAR: ", Solar Phase",
    Phase.FINAL_GREENERIES: ", final greeneries",
}


class MarsWording(Wording[Mars]):
    title = "Terraforming Mars with Venus Next"
    short_title = "Mars"
    nicknames = ("TfM",)
    goal = guide.GOAL
    turn_name = "Generation"
    automa = ""
    verbs = (
        Verb("play", "Play a card from your hand", "card", "Play a card"),
        Verb("action", "Use the action of a card in play", "card", _ACTIONS_MENU),
        Verb("trade", "Trade with a colony tile (Colonies)", "colony", _ACTIONS_MENU),
        Verb("project", "Fund a standard project", "project", "Standard projects"),
        Verb("convert", "Turn plants into a greenery, or heat into temperature", "resource", _ACTIONS_MENU),
        Verb("sell", "Sell cards from your hand for 1 M€ each", "card"),
        Verb("pass", "End this generation and collect production"),
    )
    sheets = ("Hand", "Tableau", "Score")
    topics = guide.TOPICS

    def clock(self, view: Mars) -> str:
        return f"Generation {view.generation} of {view.generations}{_PHASES.get(view.phase, '')}"

    def narrate(self, view: Mars, event: Event) -> str | None:
        return narration.narrate(event)

    def question(self, view: Mars, prompt: Prompt) -> Question:
        return questions.question(view, prompt)

    def label(self, view: Mars, prompt: Prompt, option: str) -> Label:
        return options.label(view, prompt, option)

    def order(self, view: Mars, prompt: Prompt) -> Sequence[str]:
        return options.order(view, prompt)

    def combined(self, view: Mars, prompt: Prompt) -> Sequence[Combined]:
        return combined.combined(view, prompt)

    def describe(self, view: Mars, prompt: Prompt, answer: Answer) -> str:
        return options.describe(view, prompt, answer) or super().describe(view, prompt, answer)

    def warning(self, view: Mars, prompt: Prompt, option: str) -> str | None:
        return reasons.warning(view, prompt, option)

    def stake(self, view: Mars, prompt: Prompt, option: str) -> str | None:
        return stakes.stake(view, option)

    def faces(self, view: Mars, prompt: Prompt) -> Sequence[CardFace]:
        return faces.at_prompt(view, prompt)

    def sheet_faces(self, view: Mars, key: str) -> Sequence[CardFace]:
        sheets = {"Hand": faces.hand, "Tableau": faces.in_play}
        return sheets[key](view) if key in sheets else ()

    def face(self, pack: Pack[Any] | None, name: str) -> CardFace | None:
        return faces.named(name)

    def blocked(self, view: Mars, verb: str) -> Mapping[str, str]:
        return options.blocked(view, verb)

    def text_board(self, view: Mars) -> str:
        return text_board(view)

    def alt_text(self, view: Mars) -> str:
        return alt_text(view)

    def sheet(self, view: Mars, title: str) -> Sequence[str]:
        if title == "Score":
            return ["\n".join(score_lines(view))]
        return {"Hand": hand, "Tableau": tableau_sheet}[title](view)

    def cards(self, pack: Pack[Any] | None) -> Mapping[str, str]:
        return catalogue()

    def tips(self, view: Mars, prompt: Prompt) -> Iterable[Tip]:
        return guide.tips(view, prompt)

    def score_sources(self, view: Mars) -> Sequence[tuple[str, int]]:
        tr, greeneries, cities, cards = score(view)
        return [
            ("Terraform rating", tr),
            ("Greeneries", greeneries),
            ("Cities", cities),
            ("Cards", sum(cards.values())),
        ]

    def ending(self, view: Mars) -> Sequence[str]:
        return ending(view)
