"""SpaceCorp's side of the table's `Wording` contract."""

import functools
from collections.abc import Iterable, Mapping, Sequence

from engine.faces import CardFace
from engine.names import clip, listed
from engine.packs import Pack
from engine.prompts import Answer, Prompt
from engine.state import Event
from engine.wording import Combined, Label, Question, Tip, Verb, Wording
from games.spacecorp.content.model import ACTIONS, Content
from games.spacecorp.rules.actions import speeds
from games.spacecorp.rules.company import Company
from games.spacecorp.rules.forecast import forecast, last_turn
from games.spacecorp.rules.moves import MoveTeam, Pass, parse_move
from games.spacecorp.rules.payment import Bill, best_payment, chosen_payment
from games.spacecorp.state import NONE, RIVAL, SpaceCorp
from games.spacecorp.text import (
    blocked,
    board,
    faces,
    forecasts,
    labels,
    lookup,
    narration,
    questions,
    rulebook,
    shortcuts,
    spreads,
    stakes,
    teaching,
)
from games.spacecorp.text.sheets import SHEETS
from games.spacecorp.text.terms import card_list, joined

SITES, TEAMS, CARDS = "Explore, build, produce…", "Move a team", "Upgrade or play a card"
VERBS = (
    Verb("colonize", "Found a colony at a system with your base", "site", SITES),
    Verb("build", "Build a base where you have a team", "site", SITES),
    Verb("explore", "Reveal the discoveries where you have a team", "site", SITES),
    Verb("produce", "Collect the production of your best tiles", "amount", SITES),
    Verb("transport", "Shift a team between your bases, free, after your action", "site", TEAMS),
    Verb("move", "Move a team to another site", "site", TEAMS),
    Verb("edge", "Play an Edge card, free", "card", CARDS),
    Verb("upgrade", "Install an infra card from your hand", "card", CARDS),
    Verb("special", "Play a Special card", "card", CARDS),
    Verb("genetics", "Step towards an Adaptation", "steps", CARDS),
    Verb("revelation", "Step towards a Breakthrough", "steps", CARDS),
    Verb("research", "Take cards from the offers or the deck"),
    Verb("hold", "Keep your turn open after the action, for an Edge or a transport"),
    Verb("pass", "Take no action, or end a turn that you kept open"),
)
_SPREADS = {"Hand": spreads.hand, "Your company": spreads.company_cards, "Bases": spreads.bases}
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
    sheets = tuple(SHEETS)

    @functools.cached_property
    def topics(self) -> Mapping[str, str]:  # type: ignore[override]
        return rulebook.stock_topics()

    def rules_for(self, pack: Pack[Content] | None) -> Mapping[str, str]:
        return rulebook.topics(pack.content) if pack else self.topics

    def clock(self, view: SpaceCorp) -> str:
        when = "its end" if view.phase in ("era-end", "over") else f"turn {view.turns + 1}"
        return f"Era {view.era + 1}/{view.last_era + 1}, {when}"

    def narrate(self, view: SpaceCorp, event: Event) -> str | None:
        return narration.narrate(view, event)

    def question(self, view: SpaceCorp, prompt: Prompt) -> Question:
        return questions.question(view, prompt)

    def label(self, view: SpaceCorp, prompt: Prompt, option: str) -> Label:
        label = labels.label(view, prompt, option)
        return Label(clip(label.name, 80), labels.fitted(label.detail), label.group)

    def order(self, view: SpaceCorp, prompt: Prompt) -> Sequence[str]:
        if prompt.key == "colony":
            return sorted(prompt.options, key=lambda colony: -view.content.colonies[int(colony)].value)
        if prompt.key != "action":
            return prompt.options
        moves = [parse_move(option) for option in prompt.options]
        others = sorted((move for move in moves if not isinstance(move, MoveTeam)), key=lambda move: _RANKS[move.verb])
        trips = _move_order(view, [move for move in moves if isinstance(move, MoveTeam)])
        return [str(move) for move in (*others, *trips)]

    def combined(self, view: SpaceCorp, prompt: Prompt) -> Sequence[Combined]:
        return shortcuts.combined(view, prompt) if prompt.key == "action" else ()

    def describe(self, view: SpaceCorp, prompt: Prompt, answer: Answer) -> str:
        if isinstance(answer, str):
            label = labels.label(view, prompt, answer)
            return clip(joined([f"**{label.name}**", label.detail], ": "), 1000)
        if prompt.key == "pay":
            return _payment(view, prompt.subject(Bill), answer)
        offers = card_list(view.content, [view.offers[int(slot)] for slot in answer], ", ")
        unseen = prompt.subject(int) - len(answer)
        return f"Take {joined([offers, unseen and f'{unseen} from the deck'], ' and ')}"

    def warning(self, view: SpaceCorp, prompt: Prompt, option: str) -> str | None:
        if prompt.key != "action":
            return None
        move = parse_move(option)
        if isinstance(move, Pass):
            if view.turn.acted:
                return None
            # On the last turn, new cards are no use.
            gainful = ("explore", "build", "colonize", "produce") if last_turn(view) else ("research",)
            left = [verb for verb in gainful if any(parse_move(other).verb == verb for other in prompt.options)]
            return f"Passing gives up your action, and you could still {listed(left, 'or')}." if left else None
        ahead = forecast(view, prompt, option)
        moving = isinstance(move, MoveTeam) and _move_warning(view, move.origin, move.site, last=ahead.sure)
        return joined([forecasts.warning(view, ahead), moving], " ") or None

    def stake(self, view: SpaceCorp, prompt: Prompt, option: str) -> str | None:
        return stakes.stake(Company(view), parse_move(option)) if prompt.key == "action" else None

    def faces(self, view: SpaceCorp, prompt: Prompt) -> Sequence[CardFace]:
        return () if prompt.key == "action" else spreads.for_prompt(view, prompt, self.order(view, prompt))

    def sheet_faces(self, view: SpaceCorp, key: str) -> Sequence[CardFace]:
        return _SPREADS[key](view) if key in _SPREADS else ()

    def face(self, pack: Pack[Content] | None, name: str) -> CardFace | None:
        assert pack is not None
        return faces.by_name(pack.content).get(name)

    def blocked(self, view: SpaceCorp, verb: str) -> Mapping[str, str]:
        return blocked.blocked(view, verb)

    def text_board(self, view: SpaceCorp) -> str:
        return board.text_board(view)

    def alt_text(self, view: SpaceCorp) -> str:
        return board.alt_text(view)

    def sheet(self, view: SpaceCorp, title: str) -> Sequence[str]:
        return [clip(entry, 1000) for entry in SHEETS[title](view)]

    def cards(self, pack: Pack[Content] | None) -> Mapping[str, str]:
        assert pack is not None
        return lookup.entries(pack.content)

    def tips(self, view: SpaceCorp, prompt: Prompt) -> Iterable[Tip]:
        return teaching.tips(view, prompt)

    def ending(self, view: SpaceCorp) -> Sequence[str]:
        return questions.ending(view)

    def score_sources(self, view: SpaceCorp) -> Sequence[tuple[str, int]]:
        return questions.score_sources(view)


def _move_order(view: SpaceCorp, moves: list[MoveTeam]) -> list[MoveTeam]:
    """Each free site once, by the team best placed; then by other teams; then the sites with nothing to build."""
    company = Company(view)

    def effort(move: MoveTeam) -> tuple[bool, int, int, int, str]:
        busy = move.origin in view.board.places and view.sites[move.origin].base == NONE
        waste = best_payment(company.move_bill(move.origin, move.site)).waste
        return busy, waste, company.move_cost(move.origin, move.site), move.site, str(move)

    ranks, seen = {}, set()
    for move in sorted(moves, key=effort):
        site = move.site
        taken = not site or view.sites[site].base != NONE or site in (team.site for team in view.teams)
        ranks[move] = taken, site in seen
        seen.add(site)
    return sorted(ranks, key=ranks.__getitem__)


def _payment(view: SpaceCorp, bill: Bill, picked: Iterable[str]) -> str:
    payment = chosen_payment(bill, picked)
    cards = card_list(view.content, payment.cards, ", ")
    bought = payment.bought and f"The shortfall costs {payment.bought}T."
    exposure = f"Radiation costs {payment.loss}T." if payment.loss else bill.radiation and "Shielded."
    total = f"{ACTIONS[bill.means.action].capitalize()} {payment.value} for a cost of {bill.cost}."
    return joined([f"Spend {cards}: {total}" if cards else f"No cards spent: {total}", bought, exposure], " ")


def _move_warning(view: SpaceCorp, origin: int, site: int, *, last: bool) -> str | None:
    if site == view.board.beyond:
        only = " It is your only team." if len(view.teams) == 1 else ""
        if view.era == view.last_era:
            return f"That team is out for the rest of the game, and no era follows for a head start.{only}"
        return f"That team takes the Beyond marker and is out for the rest of the era.{only}"
    company = Company(view)
    # The competition draws a card or more a turn, so its deck bounds the turns left.
    turns = company.trip_turns(speeds(company, origin, site)[-1])
    if last or last_turn(view) or turns > len(view.rival_deck):
        return f"The {forecasts.period(view)} will end before that team can do anything there."
    if view.sites[site].owner == RIVAL and not company.explore_cost(site):
        return "The competition has a base there, so your team will find nothing to do."
    return None
