"""What the Ventures companion says."""

from collections.abc import Iterable, Sequence
from types import MappingProxyType

from engine.names import listed
from engine.prompts import Prompt
from engine.state import Event
from engine.wording import Label, Question, Verb
from games.companions.base import RECORD_VERB, CompanionWording, verdict
from games.companions.spacecorp import rules, set_up
from games.companions.spacecorp.rules import ENDS_ERA, ERA_NAMES, OPTIONS, RIVALS, ROWS, Redirect, Stage, VenturesPlay

SITES = {
    "your-base": "Your base",
    "both": "Both sites have bases",
    "its-base": "Its base",
    "no-colony": "Your base, no colony",
    "your-colony": "Your colony",
    "its-colony": "Its colony",
}


def _answer(redirect: str) -> str:
    if redirect == Redirect.COLONY_VALUE:
        return "it **gains profit equal to the colony's value**, and its turn is over."
    return f"it acts at the **{redirect} numbered site** with a competition team. If there is none, draw again."


def _awards(eras: Iterable[int]) -> str:
    return " + ".join(ERA_NAMES[era] for era in eras)


def _redirects(era: int) -> str:
    return "\n".join(f"- {SITES[site]}: {_answer(answer)}" for site, answer in rules.REDIRECTS[era].items())


class VenturesWording(CompanionWording[VenturesPlay]):
    title = "SpaceCorp: Ventures, at your table"
    short_title = "SpaceCorp companion"
    goal = (
        "End the third era with more profit than the competition. You draw and resolve its cards;"
        " I give each set-up, redirect its site actions and keep the contracts."
    )
    automa = "The competition"
    verbs = (
        Verb("next", "Show the rest of the set-up"),
        Verb("begin", "Begin the era"),
        Verb("site", "A competition card names a site that is taken", "holding"),
        Verb("contract", "Either side fulfilled a contract", "row", "Either side fulfilled a contract…"),
        Verb("over", "The era is over"),
        RECORD_VERB,
    )
    sheets = ("Set-up",)
    labels = MappingProxyType(
        {
            **{rival: Label(name) for rival, name in RIVALS.items()},
            "situations": Label(RIVALS["situations"], "No competition HQ"),
            "you": Label("I hold it"),
            "nobody": Label("Nobody"),
            "competition": Label("The competition"),
            "next": Label("Next steps"),
            "begin": Label("Begin the era"),
            **{f"site:{site}": Label(name) for site, name in SITES.items()},
            "over": Label("Era over"),
            **{option: Label(name) for option, name in OPTIONS.items()},
        }
    )
    details = MappingProxyType(
        dict.fromkeys(("final", "rival-final"), "End-of-game profit that is not on the track yet")
    )
    sources = MappingProxyType({"track": "Profit track", "final": "Final profit"})
    advice = MappingProxyType({"play": "Press **Era over** however the era ends, once you have played its last turns."})
    topics = MappingProxyType(
        {
            "Summary": "Play both sides on the table; an ordinary turn needs no press.\n"
            "Tell me when a competition card names a site that is taken, when either side fulfils a contract, and when"
            " the era is over. After the second Starfarers contract I ask for your final profit option.\n"
            "HQ powers, hands, teams, site numbers, other competition actions, Edges, the Offers Action Key, awards, an"
            " era's last turns and clean-up, bonuses and tie-breaks stay on your table.",
            "Taken sites": f"__Mariners and Planeteers__\n{_redirects(rules.MARINERS)}\n"
            f"__Starfarers__\n{_redirects(rules.STARFARERS)}",
            "Contracts": "A contract pays this era's printed award, and that of each era missed since its row was last"
            " fulfilled. The Ventures solo rules say so for row 8; for rows 1-7 we follow the multiplayer rules.\n"
            "An era's sixth contract triggers its end.",
        }
    )

    def clock(self, view: VenturesPlay) -> str:
        return f"Era {view.era}, {ERA_NAMES[view.era]}"

    def label(self, view: VenturesPlay, prompt: Prompt, option: str) -> Label:
        verb, _, row = option.partition(":")
        if verb == "contract":
            return Label(f"Contract {row}", f"Pays {_awards(view.awards(int(row), view.era))}")
        return super().label(view, prompt, option)

    def narrate(self, view: VenturesPlay, event: Event) -> str | None:
        match rules.parse_event(event):
            case rules.Redirected(site, answer):
                return f"🧭 {SITES[site]}: {_answer(answer)}"
            case rules.Fulfilled(row, count, eras):
                end = " It is the sixth, which **triggers the era's end**." if count == ENDS_ERA else ""
                awards = "awards" if len(eras) > 1 else "award"
                return f"📜 Contract {row} pays its printed {awards} for **{_awards(eras)}**.{end}"
            case rules.ChoseOption(option):
                return f"Your final profit option: **{OPTIONS[option]}**. Lay your Scoring card that side up."
            case rules.EraBegan(era, turns):
                opening = "the first turn" if turns == 1 else "**three opening turns**"
                return f"🚀 {ERA_NAMES[era]} begins. The competition takes {opening}."
            case rules.EraEnded(era):
                return f"{ERA_NAMES[era]} is over."
        return None

    def ask(self, view: VenturesPlay, prompt: Prompt) -> Question:
        match view.stage:
            case Stage.RIVAL:
                return Question("Which competition HQ?", ["Each one lists the HQs that it is recommended against."])
            case Stage.BEYOND:
                return Question(f"Who holds the Beyond marker from {ERA_NAMES[view.era - 1]}?")
            case Stage.BOARD | Stage.DECKS:
                page = int(view.stage is Stage.DECKS)
                return Question(f"Set up {ERA_NAMES[view.era]} ({page + 1} of 2)", set_up.pages(view)[page])
            case Stage.OPTION:
                line = "That was the second Starfarers contract. Choose when this turn ends, for the rest of the game."
                return Question("Which final profit option?", [line])
            case Stage.SCORING:
                option = [f"Your option was: **{OPTIONS[view.option]}**."] if view.option else []
                return Question("Final scoring", [*option, "Give each side's profit on the track and final profit."])
        lines = ["If its card names a site that is taken, press what is there. An ordinary turn needs no press."]
        return Question("The era's end is triggered" if len(view.done()) >= ENDS_ERA else "Play on", lines)

    def text_board(self, view: VenturesPlay) -> str:
        done = view.done()
        rolled = [row for row in ROWS if row not in done and len(view.awards(row, view.era)) > 1]
        lines = [
            f"**{self.clock(view)}**. Competition: {RIVALS.get(view.rival, 'not chosen yet')}.",
            f"**Fulfilled** ({len(done)}; {ENDS_ERA} end the era): {listed(map(str, done)) or 'none'}.",
            *(f"Contract {row} pays {_awards(view.awards(row, view.era))}." for row in rolled),
        ]
        return "\n".join([*lines, f"**Final profit:** {OPTIONS[view.option]}."] if view.option else lines)

    def sheet(self, view: VenturesPlay, title: str) -> Sequence[str]:
        if view.stage in (Stage.RIVAL, Stage.BEYOND):
            return ["The set-up depends on the question that is being asked."]
        return [line for page in set_up.pages(view) for line in page]

    def ending(self, view: VenturesPlay) -> Sequence[str]:
        scores, result = view.scores or dict.fromkeys(rules.SCORE_FIELDS, 0), rules.result(view)
        return [
            f"**{verdict(result)}**",
            f"You: {scores['track']} on the track, {scores['final']} final profit",
            f"The competition: {scores['rival-track']} on the track, {scores['rival-final']} final profit",
        ]
