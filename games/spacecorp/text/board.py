"""The position in words: the lines under the picture, the sheets and the text board."""

from collections import Counter

from engine.names import counted, listed
from games.spacecorp import contracts, scoring
from games.spacecorp.company import Company, natural_production
from games.spacecorp.competition import offers_key
from games.spacecorp.content import ACTIONS, CONTRACTS_TO_END, EXPLORE, HOME, STARFARERS
from games.spacecorp.gains import WHEELS, copies_left, has_cube, printed_profit
from games.spacecorp.payment import UNSHIELDED
from games.spacecorp.state import NONE, RIVAL, YOU, SpaceCorp
from games.spacecorp.text import terms
from games.spacecorp.text.narration import END_REASONS
from games.spacecorp.text.terms import card_list, card_name, clip, joined

LOW_DECK = 5


def site_name(s: SpaceCorp, site: int) -> str:
    return s.board.sites[site].name


def rival_name(s: SpaceCorp) -> str:
    return s.rival_hq.name if s.rival_hq else "Competition"


def hand_line(s: SpaceCorp) -> str:
    return clip(f"**Hand:** {card_list(s.content, s.hand) or 'empty'}", 500)


def offers_line(s: SpaceCorp) -> str:
    offers = [card_name(s.content.cards[card]) for card in s.offers if card != NONE]
    return f"**Offers:** {' · '.join(offers) or 'none'}"


def infra_line(company: Company) -> str:
    """What counts every turn without spending a card, bonuses included."""
    parts = []
    for action, name in enumerate(ACTIONS):
        means = company.means(action)
        times = f" ×{means.times}" if means.times > 1 else ""
        if means.infra:
            shielded = f" (🛡{means.infra + means.bonus - means.drop})" if means.drop != UNSHIELDED else ""
            parts.append(f"{name.capitalize()} {means.infra + means.bonus}{shielded}{times}")
        elif means.bonus or times:
            parts.append(f"{name.capitalize()} cards{f' +{means.bonus}' * bool(means.bonus)}{times}")
    slots = company.s.infra
    return f"**Infra** ({len(slots) - slots.count(NONE)}/{len(slots)} slots): {' · '.join(parts)}"


def hq_line(s: SpaceCorp) -> str:
    powers = [phrase for era in range(s.era + 1) for phrase in terms.hq_stage(s.my_hq, era)]
    return clip(joined([f"**{s.my_hq.name}**", "; ".join(powers)], ": "), 260)


def wheel_line(s: SpaceCorp, *, always: bool = False) -> str:
    wheels = [
        f"{wheel.capitalize()} {steps}/{s.content.rules.lap}"
        for wheel, steps in zip(WHEELS, s.wheels, strict=True)
        if has_cube(s, wheel) and (steps or always)
    ]
    parts = [*wheels, s.adaptation_due and "an Adaptation next era", *(s.content.progress[n].name for n in s.progress)]
    return clip(f"**Progress:** {joined(parts)}", 300) if any(parts) else ""


def situation_line(s: SpaceCorp) -> str:
    situation = s.era_situation
    return clip(f"**{situation.name}:** {terms.situation_text(s.board, situation)}", 260) if situation else ""


def end_warning(s: SpaceCorp) -> str:
    what = "game" if s.era == s.last_era else "era"
    if s.end_triggered():
        reason = "contracts" if s.fulfilled() >= CONTRACTS_TO_END else "rival-deck" if s.deck else "deck"
        return f"⚠️ **Your last turn of the {what}:** {END_REASONS[reason]}."
    signs = [
        s.fulfilled() == CONTRACTS_TO_END - 1 and "one more contract",
        len(s.deck) <= LOW_DECK and f"{counted(len(s.deck), 'more card')} from your deck",
        len(s.rival_deck) <= LOW_DECK and f"{counted(len(s.rival_deck), 'more competition card')}",
    ]
    return f"⚠️ The {what} ends after {joined(signs, ' or ')}." if any(signs) else ""


def waiting_line(company: Company) -> str:
    """Why a team's next step is missing from the menu."""
    s, waits = company.s, []
    for site in (site for site in s.team_sites() if site in s.board.places and s.sites[site].base == NONE):
        if not company.can_hold_base(site):
            action, cost, most = "Explore", company.explore_cost(site) or 0, company.means(EXPLORE).most()
        elif not company.affordable_bases(site):
            action, cost, most = "Build", company.site_cost(site), company.build_means(site).most()
        else:
            continue
        if cost > most:
            waits.append(f"{site_name(s, site)} needs {action} {cost} (you can make {most})")
    waits += filter(None, (_stranded(company, site) for site in s.team_sites()))
    waits += [
        f"a team reaches {site_name(s, team.site)} in {counted(team.turns, 'turn')}" for team in s.teams if team.turns
    ]
    return f"**Waiting:** {'; '.join(waits)}" if waits else ""


def _stranded(company: Company, origin: int) -> str:
    """For a team with nothing left to do where it is, the cheapest trip, if even that is too dear."""
    s = company.s
    free = [site for site in s.board.places if s.sites[site].base == NONE]
    cost, most = min((company.move_cost(origin, site) for site in free), default=0), company.move_means(origin).most()
    if origin in free or cost <= most:
        return ""
    return f"leaving {site_name(s, origin)} needs Move {cost} (you can make {most})"


def status_lines(s: SpaceCorp) -> list[str]:
    company = Company(s)
    lines = [
        end_warning(s),
        waiting_line(company),
        hand_line(s),
        infra_line(company),
        offers_line(s),
        wheel_line(s),
        hq_line(s),
    ]
    return [line for line in [*lines, situation_line(s)] if line]


def site_facts(company: Company, site: int) -> str:
    """What is at a site and what it would take, leaving out the player's teams."""
    s, state, printed = company.s, company.s.sites[site], company.board.sites[site]
    if site == s.board.beyond:
        holder = {NONE: "Beyond marker", YOU: "you took the marker", RIVAL: "marker gone"}[s.beyond]
        return joined([holder, state.rival_team and "rival team"], ", ")
    ground, cost = s.ground(site), company.explore_cost(site)
    owner = "your" if state.owner == YOU else "rival"
    production = company.production(site) if state.owner == YOU else natural_production(s, site)
    parts = [
        state.base != NONE and f"{owner} {s.content.bases[state.base].name}",
        state.colony != NONE and f"{s.content.colonies[state.colony].name} colony",
        site == HOME and "home",
        state.rival_team and "rival team",
        cost and f"{'secondaries' if state.explored else 'explore'} {cost}",
        site != HOME and state.base == NONE and f"build {max(0, company.site_cost(site))}",
        printed.lagrange and state.base == NONE and "no exploring needed",
        *sorted(ground.features - {"tile", "production"}),
        production and state.owner != RIVAL and f"produces {production}",
        site
        and state.owner != RIVAL
        and state.colony == NONE
        and ground.colony_points > 0
        and counted(ground.colony_points, "colony point"),
    ]
    return joined(parts, ", ")


def teams_line(s: SpaceCorp) -> str:
    places = [
        site_name(s, team.site)
        + (f" (in {counted(team.turns, 'turn')})" if team.turns else " (out)" * (team.site == s.board.beyond))
        for team in s.teams
    ]
    return f"**Teams:** {', '.join(places)}"


def contract_line(s: SpaceCorp, row: int) -> str:
    contract = s.contracts[row]
    wanted = s.terms(contract)
    line = f"{row + 1}. {terms.capital(terms.contract_text(wanted))}, {contract.award}T"
    if contract.holder != NONE:
        return f"{line}: {'yours' if contract.holder == YOU else 'the competition’s'}"
    yours = "" if wanted.needs == "produce" else f"you have {contracts.tally(s, wanted, YOU)}"
    bids = "rival has bid" if contract.rival_team else "rival may bid"
    return f"{line}: {joined([yours, bids if wanted.bid else f'rival {contracts.tally(s, wanted, RIVAL)}'], ', ')}"


def score_line(s: SpaceCorp) -> str:
    return f"You {s.profit[YOU]}T, {rival_name(s)} {s.profit[RIVAL]}T"


def decks_line(s: SpaceCorp) -> str:
    fulfilled = f"{s.fulfilled()} of {CONTRACTS_TO_END} contracts fulfilled"
    return f"Cards left: {len(s.deck)} yours, {len(s.rival_deck)} the competition's. {fulfilled}."


def region_lines(s: SpaceCorp, *, with_tiles: bool = False) -> list[str]:
    company, board, lines = Company(s), s.board, []
    for number, region in enumerate(board.regions):
        entries = []
        for site in (site for site, at in enumerate(board.region_of) if at == number):
            printed, state = board.sites[site], s.sites[site]
            reach = min((company.move_cost(at, site) for at in s.team_sites() if at != site), default=0)
            facts: list[object] = [reach and state.base == NONE and f"move {reach}", site_facts(company, site)]
            facts.append(with_tiles and printed.distance and f"distance {printed.distance}")
            facts.append(printed.flare and state.base == NONE and "flare")
            if with_tiles and state.tiles:
                whose = {YOU: " by you", RIVAL: " by the competition", NONE: ""}[state.explorer]
                facts.append(f"found{whose}: {listed(s.content.tiles[tile].name for tile in state.tiles)}")
            entries.append(f"{f'{site} ' * bool(site)}{printed.name}: {joined(facts, ', ')}")
        radiation = f" (radiation {region.radiation})" if region.radiation else ""
        if entries:
            lines.append("\n".join([f"**{region.name}**{radiation}", *entries]))
    return lines


def text_board(s: SpaceCorp) -> str:
    head = [f"**{score_line(s)}.** {decks_line(s)}", teams_line(s), "**Open contracts**"]
    head += [contract_line(s, row) for row, contract in enumerate(s.contracts) if contract.holder == NONE]
    return clip("\n".join(head + region_lines(s)), 2500)


def alt_text(s: SpaceCorp) -> str:
    held = [listed(site_name(s, site) for site in s.bases_of(side)) or "none" for side in (YOU, RIVAL)]
    teams = teams_line(s).replace("**", "")
    return clip(
        f"Map of the {s.board.name} era. {score_line(s)}. {teams}. Your bases: {held[YOU]}. "
        f"Competition bases: {held[RIVAL]}. {decks_line(s)}",
        1024,
    )


def company_sheet(s: SpaceCorp) -> list[str]:
    content, company = s.content, Company(s)

    def spelt_out(card: int) -> str:
        return f"**{content.cards[card].name}**: {terms.card_text(content, content.cards[card])}"

    entries = [f"Hand{f' ({n} copies)' * (n > 1)}: {spelt_out(card)}" for card, n in Counter(s.hand).items()]
    entries += [f"Infra: **{content.cards[c].name}**: {terms.uses(content.cards[c])}" for c in s.infra if c != NONE]
    entries += [f"Offer {slot}: {spelt_out(card)}" for slot, card in enumerate(s.offers, 1) if card != NONE]
    entries += [f"**{s.my_hq.name}**\n{terms.hq_text(s.my_hq)}", wheel_line(s, always=True)]
    entries += [f"**{content.progress[n].name}**: {terms.progress_text(content.progress[n])}" for n in s.progress]
    for site, base in company.bases.items():
        entries.append(f"**{base.name}** at {site_name(s, site)}: {terms.base_text(base, s.board, s.era)}")
    return entries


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
    key = f"It earns 1T for each offer it discards with {terms.key_text(offers_key(s))}."
    entries = [f"**{rival_name(s)}**: {terms.rival_text(hq) if hq else key}"]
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


def supply_sheet(s: SpaceCorp) -> list[str]:
    content, company = s.content, Company(s)
    entries = [
        f"**{base.name}** base ×{left}: {terms.base_text(base, s.board, s.era)}"
        for kind, base in enumerate(company.types)
        if base.from_era <= s.era + 1 and (left := base.count - company.built.count(kind))
    ]
    for number, card in enumerate(content.progress):
        if left := copies_left(s, number):
            pays = f", pays {profit}T" if (profit := printed_profit(s, number)) else ""
            entries.append(f"**{card.name}** ({terms.PRIZES[card.wheel]} ×{left}{pays}): {terms.progress_text(card)}")
    if s.era == STARFARERS:
        colonies = [content.colonies[colony] for colony in s.free_colonies()]
        entries += [
            f"**{colony.name}** colony, worth {colony.value}: {terms.colony_text(colony)}" for colony in colonies
        ]
    for stack in filter(None, s.stacks):
        names = Counter(content.tiles[tile].name for tile in sorted(stack))
        tiles = ", ".join(f"{name} ×{n}" for name, n in names.items())
        entries.append(f"**Unseen {content.tiles[stack[0]].stack} tiles:** {tiles}")
    names = Counter(card_name(content.cards[card]) for card in sorted(s.deck))
    return [*entries, f"**Still in your deck:** {', '.join(f'{name} ({n})' for name, n in names.items()) or 'nothing'}"]


def sites_sheet(s: SpaceCorp) -> list[str]:
    return region_lines(s, with_tiles=True)


SHEETS = {
    "Your company": company_sheet,
    "Contracts": contracts_sheet,
    "Sites": sites_sheet,
    "Competition": competition_sheet,
    "Supply": supply_sheet,
}
