"""Actions with their next answer folded in, so that one press does for both."""

from collections.abc import Iterator

from engine.names import capital, clip, counted
from engine.prompts import Prompt
from engine.wording import Combined, Label
from games.spacecorp.rules import actions
from games.spacecorp.rules.company import Company
from games.spacecorp.rules.edges import exposed_rivals
from games.spacecorp.rules.forecast import Forecast, forecast
from games.spacecorp.rules.moves import (
    Advance,
    Build,
    Colonize,
    Explore,
    PlayEdge,
    PlaySpecial,
    Produce,
    Research,
    Upgrade,
    parse_move,
)
from games.spacecorp.state import NONE, RIVAL, SpaceCorp
from games.spacecorp.text import board, forecasts, labels, terms
from games.spacecorp.text.terms import joined

MENU_ROOM = 25
_MENUS = ((Colonize, Build, Explore, Produce), (PlayEdge, Upgrade, PlaySpecial, Advance))


def combined(s: SpaceCorp, prompt: Prompt) -> list[Combined]:
    """An action is spelt out only while its menu stays on one page, as a page turn would cost the press saved."""
    company, moves = Company(s), [parse_move(option) for option in prompt.options]
    found = list(_research(company)) if Research() in moves else []
    for kinds in _MENUS:
        listed = [move for move in moves if isinstance(move, kinds)]
        room = MENU_ROOM - len(listed)
        for move in listed:
            ways: list[Combined] = []
            match move:
                case Build(site):
                    ways = list(_builds(company, prompt, site))
                case Upgrade(card) if not actions.blank_slot(s):
                    ways = list(_upgrades(s, prompt, card))
                case PlayEdge(card) if s.content.cards[card].edge == "sabotage":
                    ways = list(_sabotages(company, card))
            if 0 < len(ways) - 1 <= room:
                found += ways
                room -= len(ways) - 1
    return found


def _folded(action: str, key: str, answer: int, name: str, *details: object) -> Combined:
    label = Label(clip(name, 80), labels.fitted(joined(details)))
    return Combined(f"{action}:{answer}", label, [("action", action), (key, str(answer))], replaces=True)


def _outcome(s: SpaceCorp, prompt: Prompt, action: str, general: Forecast, answer: int) -> str:
    """The action's forecast, narrowed to this answer where the answer matters."""
    depends = general.may_win or (general.ending and not general.sure)
    return forecasts.summary(s, forecast(s, prompt, action, (str(answer),)) if depends else general)


def _builds(company: Company, prompt: Prompt, site: int) -> Iterator[Combined]:
    s, action = company.s, str(Build(site))
    general, plots = forecast(s, prompt, action), s.plots(site)
    where = labels.numbered(s, site)
    first = len(plots) > 1 and f"on {s.content.tiles[plots[0][0]].name}, first of {len(plots)} bases"
    claim = s.claimant(site) == RIVAL and company.rules.claim_profit
    for kind in company.affordable_bases(site):
        base, bill = company.types[kind], company.build_bill(site, kind)
        profit = actions.build_profit(company, site, kind)
        yield _folded(
            action,
            "base",
            kind,
            f"Build {base.name} at {where}" + (f", +{profit}T" if profit else ""),
            _outcome(s, prompt, action, general, kind),
            f"Cost {bill.cost}: {labels.proposal(s, bill, brief=True)}",
            claim and f"rival gains {claim}T",
            board.base_effect(s, base),
            first,
        )


def _upgrades(s: SpaceCorp, prompt: Prompt, card: int) -> Iterator[Combined]:
    action = str(Upgrade(card))
    general, name = forecast(s, prompt, action), labels.infra_name(s, "Upgrade: ", card)
    for slot in range(len(s.infra)):
        yield _folded(
            action,
            "slot",
            slot,
            f"{name} in slot {slot + 1}",
            _outcome(s, prompt, action, general, slot),
            f"{'Covers' if s.infra[slot] == NONE else 'Replaces'} {labels.slot_content(s, slot)}",
            labels.slot_loss(s, "slot", slot).lower(),
        )


def _sabotages(company: Company, card: int) -> Iterator[Combined]:
    s = company.s
    for site in exposed_rivals(s):
        name = f"Play ⚡{s.content.cards[card].name} at {labels.numbered(s, site)}"
        free = not s.turn.acted and "free: you still take your action"
        yield _folded(str(PlayEdge(card)), "sabotage", site, name, "The competition's team leaves", free)


def _research(company: Company) -> Iterator[Combined]:
    """The two ways to research that need no picking. Neither spends a card."""
    s, sizes = company.s, actions.research_sizes(company)
    size, offers = sizes[0], tuple(str(slot) for slot, card in enumerate(s.offers) if card != NONE)
    begun = [("action", str(Research()))]
    if len(sizes) > 1:
        begun.append(("research-size", str(size)))
    if offers and size <= len(s.deck):
        label = Label(f"Research: draw {size} unseen", f"Take {counted(size, 'card')} from the deck")
        yield Combined("research:deck", label, [*begun, ("research", ())], button=True)
    if 0 < len(offers) <= size and len(s.deck) + len(offers) > size:
        cards = terms.card_list(s.content, [s.offers[int(slot)] for slot in offers], ", ")
        label = Label("Research: all offers", labels.fitted(capital(cards)))
        yield Combined("research:offers", label, [*begun, ("research", offers)], button=True)
