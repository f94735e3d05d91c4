"""Which faces a question or a sheet shows, each with a note on how it stands now."""

from collections import Counter
from collections.abc import Iterable

from msgspec import structs

from engine.faces import CardFace
from engine.names import capital, listed
from engine.prompts import Prompt
from games.spacecorp.content.model import ACTIONS, HOME
from games.spacecorp.rules.company import Company
from games.spacecorp.rules.competition import pays_rival
from games.spacecorp.rules.gains import printed_profit
from games.spacecorp.rules.menu import legal_moves
from games.spacecorp.rules.moves import Move, PlayEdge, PlaySpecial, Upgrade, parse_card_copy
from games.spacecorp.state import NONE, YOU, SpaceCorp
from games.spacecorp.text import blocked, faces, labels, terms
from games.spacecorp.text.board import site_name, wheel_steps
from games.spacecorp.text.terms import joined


def _noted(face: CardFace, *notes: object, dimmed: bool = False) -> CardFace:
    return structs.replace(face, note=capital(joined(notes)), dimmed=dimmed)


def _card(s: SpaceCorp, card: int, *notes: object, dimmed: bool = False) -> CardFace:
    return _noted(faces.action_card(s.content, s.content.cards[card]), *notes, dimmed=dimmed)


def _cards(s: SpaceCorp, cards: Iterable[int]) -> list[CardFace]:
    return [_card(s, card, n > 1 and f"{n} copies") for card, n in Counter(cards).items()]


def _base(company: Company, kind: int) -> CardFace:
    return faces.base_card(terms.usable(company.types[kind], company.s.my_hq), company.board, company.s.era)


def _colony(s: SpaceCorp, colony: int) -> CardFace:
    return faces.colony_card(terms.usable(s.content.colonies[colony], s.my_hq))


def _offers(s: SpaceCorp) -> list[CardFace]:
    return [
        _card(s, card, f"Offer {slot}", pays_rival(s, card) and "may pay the rival 1T")
        for slot, card in enumerate(s.offers, 1)
        if card != NONE
    ]


def _infra(s: SpaceCorp, slots: Iterable[int]) -> list[CardFace]:
    return [_card(s, s.infra[slot], f"Installed in slot {slot + 1}") for slot in slots if s.infra[slot] != NONE]


def for_prompt(s: SpaceCorp, prompt: Prompt, order: Iterable[str]) -> list[CardFace]:
    numbers = [int(option) for option in order if option.isdigit()]
    match prompt.key:
        case "research":
            return _offers(s)
        case "pay":
            return _cards(s, (parse_card_copy(option).card for option in prompt.options))
        case "install":
            return _cards(s, numbers)
        case "slot":
            return [_card(s, prompt.subject(int), "To be installed"), *_infra(s, numbers)]
        case "lose-infra":
            return _infra(s, numbers)
        case "base" | "next-base":
            company = Company(s)
            return [_base(company, kind) for kind in numbers]
        case "colony":
            company, site = Company(s), prompt.subject(int)
            return [_noted(_colony(s, n), labels.colony_price(company, site, n)) for n in numbers]
        case "progress":
            cards = {n: terms.usable(s.content.progress[n], s.my_hq, len(s.teams)) for n in numbers}
            return [faces.progress_card(card, printed_profit(s, n)) for n, card in cards.items()]
        case "tile":
            return [faces.tile_card(terms.usable_tile(s.content.tiles[n], s.my_hq)) for n in numbers]
        case "hack-order":
            return [
                _noted(faces.rival_card(s.board, n), f"Card {mark}") for n, mark in labels.card_letters(prompt).items()
            ]
    return []


def _why_idle(company: Company, number: int, moves: list[Move]) -> str:
    """Why no move that is open now could use the card; empty if one could."""
    card = company.content.cards[number]
    uses = [action for n, action in enumerate(ACTIONS) if card.adds[n] or card.times[n] > 1]
    verbs = {"build" if move.verb == "colonize" else move.verb for move in moves}
    if verbs.intersection(uses) or {Upgrade(number), PlayEdge(number), PlaySpecial(number)}.intersection(moves):
        return ""
    if company.s.turn.acted:
        return "you have taken this turn's action"
    reasons = [blocked.plain_reason(company, use) for use in uses if use not in blocked.BY_SITE]
    if by_site := [use.capitalize() for use in uses if use in blocked.BY_SITE]:
        reasons.insert(0, f"no {listed(by_site, 'or')} that you can make now")
    return "; ".join(reasons) or "it would do nothing now"


def hand(s: SpaceCorp) -> list[CardFace]:
    company, found = Company(s), []
    moves = legal_moves(company)
    for card, n in Counter(s.hand).items():
        why = _why_idle(company, card, moves) if s.phase == "player" else ""
        found.append(_card(s, card, n > 1 and f"{n} copies", why, dimmed=bool(why)))
    return sorted(found, key=lambda face: face.dimmed) + _offers(s)


def company_cards(s: SpaceCorp) -> list[CardFace]:
    company = Company(s)
    legacy = HOME in company.bases and f"Legacy Production {company.production(HOME)}T"
    found = [_noted(faces.hq_card(s.my_hq), *wheel_steps(s), s.adaptation_due and "an Adaptation next era", legacy)]
    if situation := s.era_situation:
        found.append(faces.situation_card(s.board, situation))
    found += _infra(s, range(len(s.infra)))
    found += [faces.progress_card(s.content.progress[card], 0) for card in s.progress]
    for kind in dict.fromkeys(kind for site in s.bases_of(YOU) for kind in s.sites[site].bases):
        sites = listed(site_name(s, site) for site in s.bases_of(YOU) if kind in s.sites[site].bases)
        used = company.types[kind].guards and s.guard_used
        found.append(_noted(_base(company, kind), f"At {sites}", used and "used this era", dimmed=used))
    settled = (site for site in s.bases_of(YOU) if s.sites[site].colony != NONE)
    return found + [_noted(_colony(s, s.sites[site].colony), f"At {site_name(s, site)}") for site in settled]


def bases(s: SpaceCorp) -> list[CardFace]:
    """The key to the map's signs."""
    company, found = Company(s), []
    for kind, base in enumerate(company.types):
        left, later = base.count - company.built.count(kind), base.from_era > s.era + 1
        note = f"From era {base.from_era}" if later else f"You have {left or 'none'} left"
        found.append(_noted(_base(company, kind), note, dimmed=later or not left))
    return found
