"""What the Mars companion says."""

from collections.abc import Sequence
from types import MappingProxyType

from engine.names import counted, listed
from engine.prompts import Prompt
from engine.state import Event
from engine.wording import Label, Question, Verb
from games.companions.base import RECORD_VERB, RULING, CompanionWording
from games.companions.mars import rules
from games.companions.mars.rules import MarsPlay, Stage
from games.mars.content.grid import space_name
from games.mars.content.terms import GENERATIONS, TOP

_SET_UP = (
    "**1.** Use Tharsis and the Venus board, with the Corporate Era and Venus cards shuffled in.",
    "**2.** Start at TR 14, with Venus at 0%.",
    "**3.** Reveal and discard four cards. Their costs, in order, place the neutral tiles.",
)
_COUNTING = "a cost of 0 counts as 1, and the first greenery leaves the second city room for its own"
_PRODUCTION = (
    "**Production:** energy becomes heat, then gain your TR in M€ and all your production. Clear action markers."
)
_GOVERNMENT = (
    "**World Government:** raise one unfinished parameter or place an ocean, with no TR or bonus."
    " Arctic Algae and Aphrodite still react."
)


def shown_levels(levels: Sequence[int]) -> list[str]:
    temperature, oxygen, oceans, venus = levels
    return [f"{temperature} °C".replace("-", "−"), f"{oxygen}%", str(oceans), f"{venus}%"]


def _in_words(levels: Sequence[int]) -> str:
    temperature, oxygen, _, venus = shown_levels(levels)
    return f"{temperature}, {oxygen} oxygen, {counted(levels[2], 'ocean')} and Venus {venus}"


def _tiles(spaces: Sequence[int]) -> str:
    names = [f"**{space_name(space)}**" for space in spaces]
    return f"Neutral cities on {listed(names[:2])}; greeneries on {listed(names[2:])}."


def _pace(levels: tuple[int, ...], generation: int, government: bool) -> str:
    pace = rules.pace(levels, generation, government=government)
    if not pace.steps:
        return "All four parameters are complete."
    to_come = {
        "by the World Government": pace.government,
        "free temperature step at 8% oxygen": int(pace.free_temperature),
        "free ocean at 0 °C": int(pace.free_ocean),
    }
    helps = [f"{steps} {source}" for source, steps in to_come.items() if steps]
    less = f", less {listed(helps)}" if helps else ""
    time = counted(GENERATIONS - generation + 1, "generation")
    return f"{counted(pace.steps, 'step')} to go{less}. That leaves you **{pace.yours} in {time}**."


class MarsWording(CompanionWording[MarsPlay]):
    title = "Terraforming Mars: Venus Next, at your table"
    short_title = "Mars companion"
    goal = (
        f"Complete temperature, oxygen, oceans and Venus in {GENERATIONS} generations."
        " I place the neutral tiles, count the generations and check your pace."
    )
    automa = ""
    verbs = (Verb("end", "End the generation"), Verb("pace", "See how many steps are left"), RECORD_VERB)
    sheets = ("Set-up",)
    labels = MappingProxyType(
        {
            "end": Label("End generation"),
            "pace": Label("Pace"),
            "complete": Label("All four are complete"),
            "incomplete": Label("Not all of them"),
        }
    )
    details = MappingProxyType(
        {
            "first": "Counts to the first city",
            "second": "Counts to the second city",
            "third": "Counts round the first city",
            "fourth": "Counts round the second city",
            "temperature": "In °C, from -30 to 8",
            "oxygen": "In %, up to 14",
            "oceans": "Tiles placed, up to 9",
            "venus": "In %, up to 30",
            "cities": "Neutral ones count too. The total, or city by city: 3, 2, 4",
        }
    )
    sources = MappingProxyType(
        {"tr": "Terraform rating", "greeneries": "Greeneries", "cities": "Cities", "cards": "Cards"}
    )
    advice = MappingProxyType({"generation": "**Pace** tells you how many steps you still have to make yourself."})
    topics = MappingProxyType(
        {
            "Summary": f"Play each of the {GENERATIONS} generations on the table, then press End generation.\n"
            f"{_PRODUCTION}\n{_GOVERNMENT} It does not act in the last generation, or at all in the variant.\n"
            "You win if all four parameters are complete at the end. A winner converts plants, then scores TR,"
            " greeneries, greeneries beside each own city and card VP, with no milestones or awards.\n"
            "Cards, resources, tiles, tracks and the neutral opponent stay on your table.",
            "Neutral tiles": "The first cost counts free land from the top left to a city, and the second from the"
            " bottom right. The other two count clockwise round each city to its greenery.\n"
            f"Rulings: {_COUNTING}. A count that runs out of spaces starts again.",
        }
    )

    def clock(self, view: MarsPlay) -> str:
        return f"Generation {view.generation} of {GENERATIONS}"

    def narrate(self, view: MarsPlay, event: Event) -> str | None:
        match rules.parse_event(event):
            case rules.PlacedNeutralTiles(spaces):
                return f"{_tiles(spaces)} In the count, {_COUNTING} {RULING}."
            case rules.EndedGeneration(generation, government):
                return f"Generation {generation} ends. {_PRODUCTION}{f' {_GOVERNMENT}' if government else ''}"
            case rules.Paced(generation, government, levels):
                return f"⏱️ At {_in_words(levels)}: {_pace(levels, generation, bool(government))}"
        return None

    def ask(self, view: MarsPlay, prompt: Prompt) -> Question:
        if prompt.key == "pace":
            return Question("Pace", ["Where do the four parameters stand?"])
        match view.stage:
            case Stage.NEUTRAL_TILES:
                return Question("Set-up", _SET_UP)
            case Stage.END_CHECK:
                return Question("Are all four parameters complete?", [f"That is {_in_words(TOP)}."])
            case Stage.SCORING:
                return Question("Final scoring", ["You have won. Convert your plants to greeneries, then add up."])
        opening = "Choose your corporation and opening cards" if view.generation == 1 else "Do your research"
        lines = [f"{opening}, then take your actions."]
        if view.generation == GENERATIONS and view.world_government:
            lines.append("It is the last, so the World Government will not act again.")
        return Question(f"Generation {view.generation}", lines)

    def text_board(self, view: MarsPlay) -> str:
        lines = [f"**{self.clock(view)}**, {'with' if view.world_government else 'without'} the World Government."]
        if view.cities:
            lines.append(_tiles(view.cities + view.greeneries))
        if view.paced:
            pace = _pace(view.levels, view.paced, view.world_government)
            lines.append(f"Pace in generation {view.paced}, at {_in_words(view.levels)}: {pace}")
        return "\n".join(lines)

    def sheet(self, view: MarsPlay, title: str) -> Sequence[str]:
        return [*_SET_UP, _tiles(view.cities + view.greeneries)] if view.cities else _SET_UP

    def ending(self, view: MarsPlay) -> Sequence[str]:
        if not view.scores:
            return [f"**A loss.** Not all four parameters were complete after generation {GENERATIONS}."]
        return [
            f"**A win with {rules.result(view).brief}.**",
            *(f"{field.name}: {view.scores[key]}" for key, field in rules.SCORE_FIELDS.items()),
        ]
