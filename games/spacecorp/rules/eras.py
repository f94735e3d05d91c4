"""Setting an era up, and closing it."""

from engine.prompts import Flow, PickOne, pick_one
from games.spacecorp.content.model import (
    BEYOND_TURNS,
    CONTRACTS_TO_END,
    FIXED_CONTRACTS,
    HOME,
    OFFER_SLOTS,
    PLANETEERS,
    STARFARERS,
    TIME,
)
from games.spacecorp.rules import discovery, events, levels, piles
from games.spacecorp.rules.company import Company
from games.spacecorp.rules.gains import advance, take_progress, take_reward
from games.spacecorp.rules.scoring import best_production, final_profit
from games.spacecorp.state import NONE, PRODUCTION, RIVAL, YOU, ContractState, SiteState, SpaceCorp, Team


def lay_out(s: SpaceCorp, home: SiteState) -> None:
    """All of the era's set-up that needs no choice."""
    board, hq = s.board, s.my_hq
    s.phase, s.turns, s.situation, s.guard_used = "setup", 0, NONE, False
    s.sites = [home, *(SiteState() for _ in board.sites[1:])]
    s.teams = [Team(HOME) for _ in range(hq.teams[s.era])]
    s.stacks, s.bottomed = [list(stack) for stack in board.stacks], [0] * len(board.stacks)
    s.deck, s.discards, s.offers = list(board.deck), [], [NONE] * OFFER_SLOTS
    s.rival_deck, s.rival_discards, s.rival_known = list(board.rival_deck), [], 0
    s.cup = piles.full_cup(s)
    piles.shuffle(s)
    time_card = [TIME] if s.era + 1 in hq.time or TIME in s.hand else []  # there is one, kept until it is spent
    s.hand = sorted([s.chance.draw(s.deck) for _ in range(hq.cards[s.era])] + time_card)
    piles.deal_offers(s)
    eighth = FIXED_CONTRACTS - 1 + s.chance.roll(f"contract {s.era}", len(board.contracts) - FIXED_CONTRACTS)
    rolled = [old.award * (old.holder == NONE) for old in s.contracts] or [0] * (FIXED_CONTRACTS + 1)
    cards = [*range(FIXED_CONTRACTS), eighth]
    s.contracts = [ContractState(n, board.contracts[n].award + more) for n, more in zip(cards, rolled, strict=True)]


def open_era(s: SpaceCorp) -> Flow[None]:
    """The rest of the set-up: HQ adjustments, the Beyond marker and the situation."""
    s.record(
        events.EraOpened(
            s.era, s.hq, s.rival, sum(contract.award - s.terms(contract).award for contract in s.contracts)
        )
    )
    holder, s.beyond = s.beyond, NONE
    s.rival_turns = BEYOND_TURNS if holder == RIVAL else 1
    if holder == RIVAL:
        s.record(events.RivalHeadStart(s.era, BEYOND_TURNS))
    levels.pay_grant(s)
    if s.era == PLANETEERS:
        yield from _set_up_planeteers(s, holder)
    elif s.era == STARFARERS:
        _set_up_starfarers(s, holder)
    yield from _set_up_rival(s)
    yield from advance(s, "genetics", Company(s).powers.setup_genetics)
    if s.with_situations:
        yield from begin_situation(s, s.chance.roll(f"situation {s.era}", len(s.board.situations)) - 1)
    s.phase = "rival"


def _place_rival(s: SpaceCorp, site: int) -> None:
    s.sites[site].rival_team = True
    s.record(events.RivalTeamStarted(s.era, site))


def _set_up_rival(s: SpaceCorp) -> Flow[None]:
    if s.rival_hq is None:
        return
    setup = s.rival_hq.in_era(s.era)
    s.profit[RIVAL] += setup.profit
    s.rival_turns += setup.turns
    if setup.team_on_contract:
        s.contracts[setup.team_on_contract - 1].rival_team = True
        s.record(events.RivalBid(s.era, setup.team_on_contract - 1, setup.team_on_contract - 1))
    for site in setup.teams:
        if not s.sites[site].rival_team:
            _place_rival(s, site)
    sites = [str(n) for n, site in enumerate(s.board.sites) if site.lagrange and not s.sites[n].rival_team]
    if setup.team_on_lagrange and sites:
        _place_rival(s, int((yield from pick_one("rival-lagrange", sites))))


def _set_up_planeteers(s: SpaceCorp, holder: int) -> Flow[None]:
    site = s.board.head_start
    if holder == YOU and (yield from pick_one("head-start", ["go", "stay"], about=site)) == "go":
        s.teams[0].site = site
        s.record(events.HeadStart(s.era, site))
        yield from discovery.explore(s, site, YOU)
    if s.adaptation_due:
        s.adaptation_due = False
        yield from take_progress(s, "genetics")


def _set_up_starfarers(s: SpaceCorp, holder: int) -> None:
    if holder == YOU:
        s.teams[0].site = s.board.head_start
        s.record(events.HeadStart(s.era, s.board.head_start))
    else:
        _place_rival(s, s.board.head_start)
    _place_rival(s, s.board.rival_start)


def begin_situation(s: SpaceCorp, number: int) -> Flow[None]:
    s.situation, situation = number, s.board.situations[number]
    s.record(events.SituationBegan(s.era, number))
    s.profit[RIVAL] += situation.rival_profit
    s.rival_turns += situation.rival_turns
    for site in situation.rival_teams:
        s.sites[site].rival_team = True
    yield from take_reward(s, situation.reward, HOME)


def end_reason(s: SpaceCorp) -> str:
    """What has ended the era, once `end_triggered`."""
    if s.fulfilled() >= CONTRACTS_TO_END:
        return "contracts"
    return "rival-deck" if s.deck else "deck"


def close_era(s: SpaceCorp) -> Flow[None]:
    s.record(events.EraEnded(s.era, end_reason(s)))
    if s.era != STARFARERS:
        for side in (YOU, RIVAL) if s.era == s.last_era else (RIVAL,):
            profit = best_production(s, side)
            s.earn(side, PRODUCTION, profit)
            s.record(events.BestSitePaid(s.era, side, profit))
    s.era_profits.append(list(s.profit))
    if s.era == STARFARERS:
        for side in (YOU, RIVAL):
            s.profit[side] += final_profit(s, side)
            s.record(events.FinalProfitPaid(s.era, side, final_profit(s, side)))
    if s.era == s.last_era:
        s.phase = "over"
        return
    company = Company(s)
    # Asked even when forced: this question carries the era's summary.
    choice = yield PickOne(key="home-base", options=[str(site) for site in legacy_choices(company)] or ["new"])
    legacy = SiteState()
    if choice != "new":
        kept = s.sites[int(choice)]
        legacy = SiteState(tiles=kept.tiles, claims=[NONE] * len(kept.tiles), base=kept.base, owner=YOU)
        s.record(events.LegacyChosen(s.era, kept.base, legacy_production(company, int(choice))))
    s.era += 1
    lay_out(s, legacy)


def legacy_choices(company: Company) -> list[int]:
    """The sites whose P tile and base can fill the Legacy Production slot. Home keeps what is in it."""
    return [site for site, base in company.bases.items() if company.s.ground(site).production and not base.exhausts]


def legacy_production(company: Company, site: int) -> int:
    """What the site's tile and base would produce in the next era."""
    s = company.s
    return s.ground(site).production + s.content.hq_bases[s.hq][s.era + 1][s.sites[site].base].production
