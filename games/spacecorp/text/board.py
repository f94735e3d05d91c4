"""The position in words: the lines under the picture, and the text board."""

from msgspec import structs

from engine.names import capital, clip, counted, listed
from games.spacecorp.content.model import ACTIONS, CONTRACTS_TO_CHOOSE, CONTRACTS_TO_END, HOME, STARFARERS
from games.spacecorp.content.schema import Base
from games.spacecorp.rules import contracts, odds, routes, scoring
from games.spacecorp.rules.actions import research_sizes
from games.spacecorp.rules.company import Company, natural_production
from games.spacecorp.rules.forecast import last_turn
from games.spacecorp.rules.gains import WHEELS, can_advance
from games.spacecorp.rules.menu import uncolonized
from games.spacecorp.rules.payment import UNSHIELDED, Bill
from games.spacecorp.state import NONE, RIVAL, YOU, SpaceCorp, Team
from games.spacecorp.text import forecasts, hqs, terms
from games.spacecorp.text.narration import END_REASONS
from games.spacecorp.text.terms import card_list, card_name, joined

LOW_DECK = 5
TEAM_MARKS = "αδλω"
"""None can be taken for a letter that stands for a cost on the map, as β could."""
NOTABLE_ODDS = 0.1
MOST_LINES = 8
_DUE = {"contracts": "you meet the last contract needed", "deck": "your deck runs out as it ends"}


def site_name(s: SpaceCorp, site: int) -> str:
    return s.board.sites[site].name


def rival_name(s: SpaceCorp) -> str:
    return s.rival_hq.name if s.rival_hq else "Competition"


def hand_line(s: SpaceCorp) -> str:
    return clip(f"**Hand:** {card_list(s.content, s.hand) or 'empty'}", 260)


def offers_line(s: SpaceCorp) -> str:
    slots = zip("①②③④", s.offers, strict=True)
    offers = [f"{slot} {card_name(s.content.cards[card])}" for slot, card in slots if card != NONE]
    return f"**Offers:** {' '.join(offers) or 'none'}"


def infra_line(company: Company) -> str:
    """What counts every turn without spending a card, with bonuses and multipliers worked in."""
    parts = []
    for action, name in enumerate(ACTIONS):
        means, name = company.means(action), name.capitalize()
        if means.infra:
            shielded = means.drop != UNSHIELDED and f"🛡{means.value(means.infra - means.drop, means.times)}"
            notes = joined([shielded, means.times > 1 and f"cards ×{means.times}"], ", ")
            total = f"{name} {means.value(means.infra, means.times)}"
            parts.append(f"{total} ({notes})" if notes else total)
        elif means.bonus:
            times = f" (cards ×{means.times})" if means.times > 1 else ""
            parts.append(f"{name} +{means.bonus * means.times} with any card{times}")
        elif means.times > 1:
            parts.append(f"{name} cards ×{means.times}")
    printed, cards = ("printed Move", "blank", "blank"), company.content.cards
    slots = [printed[slot] if card == NONE else cards[card].name for slot, card in enumerate(company.s.infra)]
    return f"**Infra** ({', '.join(slots)}): {' · '.join(parts)}"


def hq_line(s: SpaceCorp) -> str:
    buildable = {base.name for base in s.content.bases if base.from_era <= s.era + 1}
    changes = tuple(change for change in s.my_hq.bases if change.base in buildable and s.era < change.to_era)
    hq = structs.replace(s.my_hq, bases=changes)
    powers = [phrase for era in range(s.era + 1) for phrase in hqs.hq_stage(hq, era)]
    powers += terms.effects(hq.powers_only_in(s.era))
    return clip(joined([f"**{hq.name}**", "; ".join(powers)], ": "), 260)


def base_effect(s: SpaceCorp, base: Base) -> str:
    return terms.base_text(terms.usable(base, s.my_hq), s.board, s.era)


def progress_effect(s: SpaceCorp, card: int) -> str:
    return terms.progress_text(terms.usable(s.content.progress[card], s.my_hq, len(s.teams)))


def wheel_steps(s: SpaceCorp, *, always: bool = True) -> list[str]:
    return [
        f"{wheel.capitalize()} {steps}/{s.content.rules.lap}"
        for wheel, steps in zip(WHEELS, s.wheels, strict=True)
        if can_advance(s, wheel) and (steps or always)
    ]


def wheel_line(s: SpaceCorp, *, always: bool = False) -> str:
    wheels = wheel_steps(s, always=always)
    parts = [*wheels, s.adaptation_due and "an Adaptation next era", *(s.content.progress[n].name for n in s.progress)]
    return clip(f"**Progress:** {joined(parts)}", 300) if any(parts) else ""


def situation_line(s: SpaceCorp) -> str:
    situation = s.era_situation
    return clip(f"**{situation.name}:** {terms.situation_text(s.board, situation)}", 260) if situation else ""


def end_warning(s: SpaceCorp) -> str:
    what, left = forecasts.period(s), CONTRACTS_TO_END - s.fulfilled()
    if reason := last_turn(s):
        why = END_REASONS[reason] if s.end_triggered() else _DUE[reason]
        return f"⚠️ **Your last turn of the {what}:** {why}."
    one_turns_draws = max(research_sizes(Company(s)), default=0) + 1
    signs = [
        left <= 2 and counted(left, "more contract"),
        len(s.deck) <= max(LOW_DECK, one_turns_draws) and f"{counted(len(s.deck), 'more card')} from your deck",
        len(s.rival_deck) <= LOW_DECK and f"{counted(len(s.rival_deck), 'more competition card')}",
    ]
    return f"⚠️ The {what} ends after {joined(signs, ' or ')}." if any(signs) else ""


def lack(bill: Bill) -> str:
    """What a bill takes that the player does not have."""
    action, most = ACTIONS[bill.means.action].capitalize(), bill.means.most()
    if most + bill.credit < bill.cost:
        return f"{action} {bill.cost} (have {joined([str(most), bill.credit and f'buy {bill.credit}'], ', ')})"
    return f"{bill.radiation + max(0, bill.cost - most)}T with its radiation (you have {bill.purse}T)"


def waiting_line(company: Company) -> str:
    """Why a team's next step, or Research, is missing from the menu."""
    s, waits = company.s, []
    for site in (site for site in s.team_sites() if site in s.board.places and s.sites[site].base == NONE):
        bill = company.build_bill(site) if company.can_hold_base(site) else company.explore_bill(site)
        if not bill.affordable() and not (company.can_hold_base(site) and company.affordable_bases(site)):
            waits.append(f"{site_name(s, site)} needs {lack(bill)}")
    if s.era == STARFARERS:
        waits += filter(None, (_colony_shortfall(company, site) for site in uncolonized(company)))
    waits += filter(None, (_move_shortfall(company, site) for site in s.team_sites()))
    if len(s.hand) > company.research_limit():
        waits.append(f"Research needs a hand of {company.research_limit()} or fewer")
    waits += [f"{site_name(s, team.site)} in {counted(team.turns, 'turn')}" for team in s.teams if team.turns]
    return clip(f"**Waiting:** {'; '.join(waits)}", 230) if waits else ""


def _colony_shortfall(company: Company, site: int) -> str:
    """For a base that can take no colony now, what the least one needs."""
    s, colonies = company.s, company.content.colonies
    if not s.free_colonies() or company.colony_choices(site):
        return ""
    least = min(s.free_colonies(), key=lambda colony: colonies[colony].value)
    short, fee = company.points_short(site, least), company.rules.colony_point_fee
    if short > (on_sale := min(2, company.rules.most_bought_points)):
        return (
            f"{site_name(s, site)} is {counted(short - on_sale, 'colony point')} short of any colony, even buying some"
        )
    price = f"Build {company.colony_point_cost(site)} {'and' if short > 1 else 'or'} {fee}T"
    return f"{site_name(s, site)} needs {price} to colonize (have Build {company.build_means(site).most()})"


def _move_shortfall(company: Company, origin: int) -> str:
    """For a team with nothing left to do where it is, the cheapest trip, if even that is too dear."""
    s = company.s
    free = [site for site in s.board.places if s.sites[site].base == NONE]
    goals = free if company.is_base(origin) else [HOME, *company.bases]
    if origin in free or not goals:
        return ""
    bills = [company.move_bill(origin, site) for site in goals]
    if any(bill.affordable() for bill in bills):
        return ""
    return f"leaving {site_name(s, origin)} needs {lack(min(bills, key=lambda bill: bill.cost))}"


def status_lines(s: SpaceCorp) -> list[str]:
    """Under the action menu's title. The infra and the offers are on the board, and the rest is in the sheets."""
    lines = [end_warning(s), "" if s.turn.acted else waiting_line(Company(s)), hand_line(s)]
    if s.era == STARFARERS and s.fulfilled() == CONTRACTS_TO_CHOOSE - 1:  # the next contract forces the choice
        lines.append(final_reminder(s))
    return [line for line in lines if line][:MOST_LINES]


def site_facts(company: Company, site: int, *, brief: bool = False) -> str:
    """What is at a site and what it would take, leaving out the player's teams."""
    s, state, printed = company.s, company.s.sites[site], company.board.sites[site]
    if site == s.board.beyond:
        holder = {NONE: "Beyond marker", YOU: "you took the marker", RIVAL: "marker gone"}[s.beyond]
        return joined([holder, state.rival_team and "rival team"], ", ")
    ground, cost = s.ground(site), company.explore_cost(site)
    if site == HOME:
        legacy = not brief and HOME in company.bases and company.production(HOME)
        return joined(["your base", legacy and f"Legacy Production {legacy}"], ", ")
    if both := company.explore_cost(site, both=True):
        cost = both
    if brief and state.base != NONE:  # all that a visitor can do here is explore
        return joined(["your base" if state.owner == YOU else "rival base", cost and f"explore again {cost}"], ", ")
    owner = "your" if state.owner == YOU else "rival"
    production = company.production(site) if state.owner == YOU else natural_production(s, site)
    parts = [
        state.base != NONE and f"{owner} {' + '.join(s.content.bases[kind].name for kind in state.bases)}",
        state.colony != NONE and f"{s.content.colonies[state.colony].name} colony",
        state.base == NONE and not brief and s.claimant(site) == YOU and "your claim",
        state.rival_team and "rival team",
        cost and f"{'explore again' if state.explored else 'explore'} {cost}",
        state.base == NONE and f"build {max(0, company.site_cost(site))}",
        printed.lagrange and state.base == NONE and not brief and "no exploring needed",
        *sorted(ground.features - {"tile", "production"}),
        production and state.owner != RIVAL and f"produces {production}",
        state.owner != RIVAL
        and state.colony == NONE
        and ground.colony_points > 0
        and counted(ground.colony_points, "colony point"),
    ]
    return joined(parts, ", ")


def teams_line(s: SpaceCorp) -> str:
    return f"**Teams:** {', '.join(f'{TEAM_MARKS[n]} {_team_place(s, team)}' for n, team in enumerate(s.teams))}"


def _team_place(s: SpaceCorp, team: Team) -> str:
    name = site_name(s, team.site)
    if team.turns:
        return f"{name} (in {counted(team.turns, 'turn')})"
    return f"{name} (out)" if team.site == s.board.beyond else name


def contract_line(s: SpaceCorp, row: int) -> str:
    contract = s.contracts[row]
    wanted = s.terms(contract)
    line = f"{row + 1}. {capital(terms.contract_text(wanted))}, {contract.award}T"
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
    company, board, lines, chances = Company(s), s.board, [], odds.site_odds(s)
    for number, region in enumerate(board.regions):
        entries = []
        for site in (site for site, at in enumerate(board.region_of) if at == number):
            printed, state = board.sites[site], s.sites[site]
            route, chance = routes.best_route(company, site), chances.get(site, 0)
            facts: list[object] = [route and f"{TEAM_MARKS[route.team]} move {route.cost}", site_facts(company, site)]
            facts.append(site in chances and (with_tiles or chance >= NOTABLE_ODDS) and f"{chance:.0%} risk")
            facts.append(with_tiles and printed.distance and f"distance {printed.distance}")
            facts.append(printed.flare and state.base == NONE and "flare")
            if with_tiles and state.tiles:
                whose = {YOU: " by you", RIVAL: " by the competition", NONE: ""}[state.explorer]
                facts.append(f"found{whose}: {listed(s.content.tiles[tile].name for tile in state.tiles)}")
            name = f"{site} {printed.name}" if site in board.places else printed.name
            entries.append(f"{name}: {joined(facts, ', ')}")
        loss = routes.region_radiation(company, number)
        radiation = f" (radiation {loss}T)" if loss else ""
        if entries:
            lines.append("\n".join([f"**{region.name}**{radiation}", *entries]))
    return lines


def text_board(s: SpaceCorp) -> str:
    """A line on the company is left out sooner than a site."""
    head = [f"**{score_line(s)}.** {decks_line(s)}", teams_line(s), infra_line(Company(s)), offers_line(s)]
    rows = [contract_line(s, row) for row, contract in enumerate(s.contracts) if contract.holder == NONE]
    rest = ["**Open contracts**", *rows, *region_lines(s)]
    for line in (final_reminder(s) if s.era == STARFARERS else "", wheel_line(s), situation_line(s), hq_line(s)):
        if line and len("\n".join([*head, line, *rest])) <= 2500:
            head.append(line)
    return clip("\n".join(head + rest), 2500)


def alt_text(s: SpaceCorp) -> str:
    held = [listed(site_name(s, site) for site in s.bases_of(side)) or "none" for side in (YOU, RIVAL)]
    risks = [f"{site_name(s, site)} {n:.0%}" for site, n in odds.site_odds(s).items() if n >= NOTABLE_ODDS]
    parts = [
        f"Map of the {s.board.name} era",
        score_line(s),
        teams_line(s),
        f"Your bases: {held[YOU]}",
        f"Competition bases: {held[RIVAL]}",
        infra_line(Company(s)),
        offers_line(s),
        risks and f"Likely to be taken: {', '.join(risks)}",
        decks_line(s),
    ]
    return clip(joined(parts, ". ").replace("**", ""), 1024)


def final_reminder(s: SpaceCorp) -> str:
    standard, own = f"{scoring.standard_profit(s, YOU)}T colony bonus", f"{scoring.alternative_profit(s)}T HQ option"
    yours = {"standard": standard, "alternative": own}.get(s.final, f"{standard} or {own}")
    return f"**Final profit so far:** {yours} · rival {scoring.standard_profit(s, RIVAL)}T"
