"""SpaceCorp's side of the table's `Wording` contract."""

from collections.abc import Iterable, Mapping, Sequence

from engine.names import listed
from engine.packs import Pack
from engine.prompts import Answer, Prompt, verb_of
from engine.state import Event
from engine.wording import Label, Question, Tip, Verb, Wording
from games.spacecorp.company import Company
from games.spacecorp.content import ACTIONS, Content
from games.spacecorp.payment import Bill, best_payment, chosen_payment
from games.spacecorp.state import NONE, RIVAL, SpaceCorp
from games.spacecorp.text import blocked, board, labels, lookup, narration, questions, teaching
from games.spacecorp.text.terms import card_list, clip, joined

SITES, TEAMS, CARDS = "Explore, build, produce…", "Move a team", "Upgrade or play a card"
VERBS = (
    Verb("colonize", "Found a colony at a system with your base", "site", SITES),
    Verb("build", "Build a base where you have a team", "site", SITES),
    Verb("explore", "Reveal the discoveries where you have a team", "site", SITES),
    Verb("produce", "Collect the production of your best bases", "amount", SITES),
    Verb("transport", "Shift a team between your bases, free, before your action", "site", TEAMS),
    Verb("move", "Move a team to another site", "site", TEAMS),
    Verb("edge", "Play an Edge card, free, before your action", "card", CARDS),
    Verb("upgrade", "Install an infra card from your hand", "card", CARDS),
    Verb("special", "Play a Special card", "card", CARDS),
    Verb("genetics", "Step towards an Adaptation", "steps", CARDS),
    Verb("revelation", "Step towards a Breakthrough", "steps", CARDS),
    Verb("research", "Take cards from the offers or the deck"),
    Verb("pass", "Take no action this turn"),
)
_RANKS = {verb.id: rank for rank, verb in enumerate(VERBS)}


class SpaceCorpWording(Wording[SpaceCorp]):
    title = "SpaceCorp: Ventures"
    short_title = "SpaceCorp"
    goal = (
        "Lead a space company from Earth to the stars, and end with more profit than the competition. "
        "Move teams, explore sites and build bases to win contracts."
    )
    notice = (
        "The Ventures solo rules are followed as published. The base game's rules are reconstructed, and the cards, "
        "maps, contracts and HQ powers are Soloist's stand-ins, so play differs from the printed game."
    )
    automa = "The competition"
    verbs = VERBS
    sheets = tuple(board.SHEETS)
    topics = teaching.TOPICS

    def clock(self, view: SpaceCorp) -> str:
        when = "era's end" if view.phase in ("era-end", "over") else f"turn {view.turns + 1}"
        return f"{view.board.name} (era {view.era + 1} of {view.last_era + 1}), {when}"

    def narrate(self, view: SpaceCorp, event: Event) -> str | None:
        return narration.narrate(view.content, event)

    def question(self, view: SpaceCorp, prompt: Prompt) -> Question:
        return questions.question(view, prompt)

    def label(self, view: SpaceCorp, prompt: Prompt, option: str) -> Label:
        label = _whole_label(view, prompt, option)
        return Label(clip(label.name, 80), clip(label.detail, 100))

    def order(self, view: SpaceCorp, prompt: Prompt) -> Sequence[str]:
        if prompt.key == "colony":
            return sorted(prompt.options, key=lambda colony: -view.content.colonies[int(colony)].value)
        if prompt.key != "action":
            return prompt.options
        company = Company(view)

        def rank(option: str) -> tuple[int, ...]:
            verb, *words = option.split(":")
            if verb != "move":
                return 0, _RANKS[verb]
            origin, site = map(int, words)
            taken = not site or view.sites[site].base != NONE or site in (team.site for team in view.teams)
            busy = origin in view.board.places and view.sites[origin].base == NONE
            return 1, taken, busy, best_payment(company.move_bill(origin, site)).waste, company.move_cost(origin, site)

        return sorted(prompt.options, key=rank)

    def describe(self, view: SpaceCorp, prompt: Prompt, answer: Answer) -> str:
        if isinstance(answer, str):
            label = _whole_label(view, prompt, answer)
            return clip(joined([f"**{label.name}**", label.detail], ": "), 1000)
        if prompt.key == "pay":
            return _payment(view, prompt.about, answer)
        offers = card_list(view.content, [view.offers[int(slot)] for slot in answer], ", ")
        unseen = prompt.about - len(answer)
        return f"Take {joined([offers, unseen and f'{unseen} from the deck'], ' and ')}"

    def warning(self, view: SpaceCorp, prompt: Prompt, option: str) -> str | None:
        if prompt.key != "action":
            return None
        if option == "pass":
            # On the last turn, new cards are no use.
            gainful = ("explore", "build", "colonize", "produce") if view.end_triggered() else ("research",)
            left = [verb for verb in gainful if any(verb_of(other) == verb for other in prompt.options)]
            return f"Passing gives up your action, and you could still {listed(left, 'or')}." if left else None
        return _move_warning(view, int(option.rpartition(":")[2])) if verb_of(option) == "move" else None

    def blocked(self, view: SpaceCorp, verb: str) -> Mapping[str, str]:
        return blocked.blocked(view, verb)

    def text_board(self, view: SpaceCorp) -> str:
        return board.text_board(view)

    def alt_text(self, view: SpaceCorp) -> str:
        return board.alt_text(view)

    def sheet(self, view: SpaceCorp, title: str) -> Sequence[str]:
        return [clip(entry, 1000) for entry in board.SHEETS[title](view)]

    def cards(self, pack: Pack[Content] | None) -> Mapping[str, str]:
        assert pack is not None
        return lookup.entries(pack.content)

    def tips(self, view: SpaceCorp, prompt: Prompt) -> Iterable[Tip]:
        return teaching.tips(view, prompt)

    def ending(self, view: SpaceCorp) -> Sequence[str]:
        return questions.ending(view)


def _whole_label(view: SpaceCorp, prompt: Prompt, option: str) -> Label:
    company = Company(view)
    return (
        labels.action_label(company, option) if prompt.key == "action" else labels.choice_label(company, prompt, option)
    )


def _payment(view: SpaceCorp, bill: Bill, picked: Iterable[str]) -> str:
    payment = chosen_payment(bill, picked)
    cards = card_list(view.content, payment.cards, ", ")
    exposure = f"Radiation costs {payment.loss}T." if payment.loss else bill.radiation and "Shielded."
    total = f"{ACTIONS[bill.means.action].capitalize()} {payment.value} for a cost of {bill.cost}."
    return joined([f"Spend {cards}: {total}" if cards else f"No cards spent: {total}", exposure], " ")


def _move_warning(view: SpaceCorp, site: int) -> str | None:
    if site == view.board.beyond:
        last = " It is your only team." * (len(view.teams) == 1)
        if view.era == view.last_era:
            return f"That team is out for the rest of the game, and no era follows for a head start.{last}"
        return f"That team takes the Beyond marker and is out for the rest of the era.{last}"
    if view.sites[site].owner == RIVAL and not Company(view).explore_cost(site):
        return "The competition has a base there, so your team will find nothing to do."
    return None
