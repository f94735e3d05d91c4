"""The lists that open on request."""

from collections import Counter

from engine.names import counted, listed
from games.spacecorp.content.model import HOME, STARFARERS
from games.spacecorp.rules import scoring
from games.spacecorp.rules.company import Company
from games.spacecorp.rules.competition import offers_key
from games.spacecorp.rules.gains import copies_left, printed_profit
from games.spacecorp.state import NONE, RIVAL, YOU, SpaceCorp
from games.spacecorp.text import hqs, terms
from games.spacecorp.text.board import (
    base_effect,
    contract_line,
    decks_line,
    progress_effect,
    region_lines,
    rival_name,
    site_name,
    situation_line,
    wheel_line,
)
from games.spacecorp.text.terms import card_name, joined


def hand_sheet(s: SpaceCorp) -> list[str]:
    content = s.content

    def notes(card: int) -> str:
        return terms.owners_notes(content.cards[card])

    def spelt_out(card: int) -> str:
        return f"**{content.cards[card].name}**: {terms.card_text(content, content.cards[card])}{notes(card)}"

    entries = [
        f"Hand ({n} copies): {spelt_out(card)}" if n > 1 else f"Hand: {spelt_out(card)}"
        for card, n in Counter(s.hand).items()
    ]
    entries += [f"Offer {slot}: {spelt_out(card)}" for slot, card in enumerate(s.offers, 1) if card != NONE]
    return entries or ["Your hand is empty, and there are no offers."]


def company_sheet(s: SpaceCorp) -> list[str]:
    content, company = s.content, Company(s)
    entries = [f"Infra: **{content.cards[c].name}**: {terms.uses(content.cards[c])}" for c in s.infra if c != NONE]
    entries += [
        f"**{s.my_hq.name}**\n{hqs.hq_text(s.my_hq)}{terms.owners_notes(s.my_hq)}",
        wheel_line(s, always=True),
        situation_line(s),
    ]
    entries += [f"**{content.progress[n].name}**: {terms.progress_text(content.progress[n])}" for n in s.progress]
    for site, base in company.working:
        entries.append(f"**{base.name}** at {site_name(s, site)}: {base_effect(s, base)}")
    if HOME in company.bases:
        entries.append(f"**Legacy Production**: {company.production(HOME)}T, with its {company.bases[HOME].name} base")
    return [entry for entry in entries if entry]


def contracts_sheet(s: SpaceCorp) -> list[str]:
    entries = [decks_line(s)]
    for row, contract in enumerate(s.contracts):
        wanted = s.terms(contract)
        sites = listed(site_name(s, site) for site in wanted.sites)
        entries.append(f"{contract_line(s, row)}\n-# {joined([wanted.name, sites], ': ')}")
    if s.era == STARFARERS:
        entries.append(final_line(s))
    return entries


def final_line(s: SpaceCorp) -> str:
    standard = f"colony bonus {scoring.standard_profit(s, YOU)}T"
    own = f"{scoring.alternative_profit(s)}T for {terms.final_text(s.my_hq.final)}"
    yours = {"standard": standard, "alternative": own}.get(s.final, f"{standard}, or {own}")
    return f"Final profit as things stand: {yours}. The competition's: {scoring.standard_profit(s, RIVAL)}T."


def competition_sheet(s: SpaceCorp) -> list[str]:
    hq = s.rival_hq
    key = f"It earns 1T for each offer it discards with {hqs.key_text(offers_key(s))}."
    entries = [f"**{rival_name(s)}**: {hqs.rival_text(hq) if hq else key}"]
    entries.append(f"{counted(s.rival_teams_left(), 'team')} and {counted(len(s.cup), 'base')} in reserve.")
    if s.rival_known:
        known = reversed(s.rival_deck[-s.rival_known :])
        entries.append(f"Next: {', then '.join(terms.rival_card_name(s.board, card) for card in known)}.")
    for title, pile in (("Still in its deck", s.rival_deck), ("Discarded", s.rival_discards)):
        names = Counter(terms.rival_card_name(s.board, card) for card in sorted(pile))
        entries.append(f"**{title}:** {', '.join(f'{name} ×{n}' for name, n in names.items()) or 'nothing'}")
    if s.rival_progress:
        entries.append(f"**Progress cards taken:** {listed(s.content.progress[n].name for n in s.rival_progress)}")
    return entries


def bases_sheet(s: SpaceCorp) -> list[str]:
    company = Company(s)
    return [
        f"**{base.name}** ({base.symbol} sign, {base.count - company.built.count(kind)} left): {base_effect(s, base)}"
        for kind, base in enumerate(company.types)
        if base.from_era <= s.era + 1
    ] or ["No base can be built in this era."]


def supply_sheet(s: SpaceCorp) -> list[str]:
    content, entries = s.content, []
    for number, card in enumerate(content.progress):
        if left := copies_left(s, number):
            pays = f", pays {profit}T" if (profit := printed_profit(s, number)) else ""
            entries.append(f"**{card.name}** ({terms.PRIZES[card.wheel]} ×{left}{pays}): {progress_effect(s, number)}")
    if s.era == STARFARERS:
        colonies = [terms.usable(content.colonies[colony], s.my_hq) for colony in s.free_colonies()]
        entries += [
            f"**{colony.name}** colony, worth {colony.value}: {terms.colony_text(colony)}" for colony in colonies
        ]
    for stack in filter(None, s.stacks):
        names = Counter(content.tiles[tile].name for tile in sorted(stack))
        tiles = ", ".join(f"{name} ×{n}" for name, n in names.items())
        entries.append(f"**Unseen {terms.stack_name(content.tiles[stack[0]])} tiles:** {tiles}")
    names = Counter(card_name(content.cards[card]) for card in sorted(s.deck))
    return [*entries, f"**Still in your deck:** {', '.join(f'{name} ({n})' for name, n in names.items()) or 'nothing'}"]


def sites_sheet(s: SpaceCorp) -> list[str]:
    return region_lines(s, with_tiles=True)


SHEETS = {
    "Hand": hand_sheet,
    "Your company": company_sheet,
    "Contracts": contracts_sheet,
    "Sites": sites_sheet,
    "Bases": bases_sheet,
    "Competition": competition_sheet,
    "Supply": supply_sheet,
}
