"""What The Void's companion says."""

from collections.abc import Sequence
from types import MappingProxyType

from engine.names import capital, counted, listed
from engine.prompts import Prompt
from engine.state import Event
from engine.wording import Label, Question, Verb
from games.companions.base import RECORD_VERB, RULING, CompanionWording, verdict
from games.companions.void import rules
from games.companions.void.rules import GROWS_AT, LAST_PHASE, POINTS_PER_CARD, TOTALS, Stage, VoidPlay

KINDS = ("ship", "technology", "planet")
_SET_UP = (
    "**1.** Set up your faction as usual.",
    "**2.** Cut the resource deck into three piles. Two ship cards will be the phase markers.",
    "**3.** Bottom pile: lay a marker on it. Middle pile: shuffle the other into it. The plain pile goes on top.",
)
_ATTACKING = {
    1: "your ship is absorbed",
    2: "1 blockade, and your ship is damaged",
    3: "1 blockade",
    4: "gain 1 VP, and 2 blockades",
}
_DEFENDING = {
    1: "your ship is absorbed",
    2: "your ship is absorbed",
    3: "your ship is damaged; gain 1 credit",
    4: "gain 1 VP",
}
_NO_SHIP = "With no ship, it absorbs a card from the longer of your technology and planet rows."


def _total(total: int) -> str:
    return f"{total}+" if total == TOTALS[-1] else str(total)


def _table(outcomes: dict[int, str]) -> str:
    return "\n".join(f"**{_total(total)}**: {outcome}" for total, outcome in outcomes.items())


def _takes(rolls: Sequence[int]) -> str:
    kinds = listed(f"a **{KINDS[rules.kind_taken(roll)]}**" for roll in rolls)
    return f"It rolls {listed(map(str, rolls))}: give it {kinds}."


def next_growth(view: VoidPlay) -> str:
    turns = GROWS_AT - view.counter
    return "after this turn" if turns == 1 else f"in {turns} turns"


class VoidWording(CompanionWording[VoidPlay]):
    title = "Alien Artifacts: The Void, at your table"
    short_title = "The Void companion"
    goal = "Outscore The Void in one pass through the resource deck. You play your turns, and I play all of its."
    automa = "The Void"
    verbs = (
        Verb("end", "End your turn", "empire"),
        Verb("marker", "A phase marker turned up", "where"),
        Verb("attack", "Attack The Void", "total", "Attack The Void: one ship's total…"),
        Verb("defend", "Defend", "total"),
        Verb("last", "The deck has run out", "when", "The deck is empty…"),
        Verb("score", "Go on to scoring"),
        RECORD_VERB,
    )
    sheets = ("Set-up",)
    labels = MappingProxyType(
        {
            "end:small": Label("End turn: 9 cards or fewer", "Count only the cards in your empire"),
            "end:large": Label("End turn: 10 or more", "The Void attacks"),
            "marker:exposed": Label("Marker exposed", "The next phase begins"),
            "marker:discard": Label("Marker in that discard", "The next phase, and one more roll (ruling)"),
            "last:small": Label("Last turn: 9 or fewer", "The Void takes its turn (ruling), then we score"),
            "last:large": Label("Last turn: 10 or more", "The Void takes its turn (ruling), then we score"),
            "last:out": Label("Deck ran out", "In the round just played: score now"),
            "score": Label("Score the game"),
            **{f"attack:{n}": Label(f"Attack The Void: {_total(n)}", capital(_ATTACKING[n])) for n in TOTALS},
            **{f"defend:{n}": Label(f"Defence: {_total(n)}", _DEFENDING[n]) for n in TOTALS},
        }
    )
    details = MappingProxyType({"cards": "Each is worth 1 VP", "technologies": "The total, or each one: 3, 2, 4"})
    sources = MappingProxyType(
        {"track": "VP track", "cards": "Empire", "technologies": "Technologies", "faction": "Faction bonus"}
    )
    advice = MappingProxyType(
        {"player": "Press **Marker exposed** whenever a ship card comes up in the resource deck."}
    )
    topics = MappingProxyType(
        {
            "Summary": "Take your turn on the table, then tell me how many cards your empire has.\n"
            f"The Void's counter goes up by 1. At {GROWS_AT} it starts again, you discard three resource cards, and The"
            " Void rolls a die for each phase: 1-2 takes a ship, 3-4 a technology, 5-6 a planet.\n"
            "If your empire has 10 or more cards it then attacks, unless it has a blockade to lose instead.\n"
            f"When the deck runs out you score as usual, and The Void scores {POINTS_PER_CARD} a card.\n"
            "Actions, card texts, bonuses, aliens, artifacts, credits and VP stay on your table.",
            "Combat": "Choose a ship, draw a resource card and add your bonuses.\n"
            f"__Attacking__\n{_table(_ATTACKING)}\n__Defending__\n{_table(_DEFENDING)}\n{_NO_SHIP}",
            "Rulings": "Our readings of what the variant leaves unclear:\n"
            "- The Void attacks in every round that you end with 10 or more cards.\n"
            "- A marker among the three discards raises the phase at once, so that growth has one more roll.\n"
            "- The Void takes its turn in the round in which the deck runs out.",
        }
    )

    def clock(self, view: VoidPlay) -> str:
        return f"Round {view.round}, phase {view.phase}"

    def narrate(self, view: VoidPlay, event: Event) -> str | None:
        match rules.parse_event(event):
            case rules.Counted(counter):
                return f"The Void's counter moves to {counter} of {GROWS_AT}."
            case rules.Grew(rolls):
                return f"🌀 The Void grows. **Discard three resource cards.** {_takes(rolls)}"
            case rules.MarkerExposed(phase):
                return f"Phase {phase} begins: The Void now takes {phase} cards when it grows."
            case rules.MarkerDiscarded(phase, roll):
                return f"Phase {phase} begins, and that growth has one more roll {RULING}. {_takes([roll])}"
            case rules.LostBlockade(left):
                return f"🛡️ It loses a blockade instead of attacking, and has {left or 'none'} left."
            case rules.Attacked(total):
                return f"⚔️ You attack with {_total(total)}: **{_ATTACKING[total]}**."
            case rules.Defended(total):
                shipless = f" {_NO_SHIP}" if total <= 2 else ""
                return f"🛡️ You defend with {_total(total)}: **{_DEFENDING[total]}**.{shipless}"
        return f"The deck has run out, and The Void still takes this turn {RULING}."

    def ask(self, view: VoidPlay, prompt: Prompt) -> Question:
        if view.stage is Stage.SCORING:
            return Question("Final scoring", [f"The Void has {_holdings(view)}. Now add up yours."])
        if view.stage is Stage.LAST_MARKER:
            return Question("Before we score", ["Was a marker among the cards discarded for that growth?"])
        if view.stage is Stage.DEFENCE:
            lines = [
                f"It does so every round while you have 10 or more cards {RULING}.",
                "Choose a ship if you have one, draw a resource card and add your bonuses. What is the total?",
            ]
            return Question("The Void attacks", lines)
        turn = "Take your action. How many cards are in your empire then?"
        if view.round == 1 and not (view.blockades or view.cards):
            return Question("Set up, then take your turn", [*_SET_UP, turn])
        return Question("Your turn", [turn])

    def text_board(self, view: VoidPlay) -> str:
        lines = [
            f"**The Void** has {_holdings(view)}.",
            f"**Phase** {view.phase} of {LAST_PHASE}. **Blockades:** {view.blockades}.",
            f"**Counter** {view.counter} of {GROWS_AT}.",
        ]
        if view.stage is Stage.PLAYER:
            lines[-1] += f" It takes {counted(view.phase, 'card')} {next_growth(view)}."
        return "\n".join(lines)

    def sheet(self, view: VoidPlay, title: str) -> Sequence[str]:
        return _SET_UP

    def ending(self, view: VoidPlay) -> Sequence[str]:
        scores, result = view.scores or {}, rules.result(view)
        return [
            f"**{verdict(result)}**",
            *(f"{field.name}: {scores.get(key, 0)}" for key, field in rules.SCORE_FIELDS.items()),
            f"The Void: {_holdings(view)}",
        ]


def _holdings(view: VoidPlay) -> str:
    return f"{counted(view.cards, 'card')}, worth {view.cards * POINTS_PER_CARD} points"
