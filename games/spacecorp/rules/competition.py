"""The competition's card: site, offers, progress and contract actions."""

from collections.abc import Sequence

from engine.prompts import Flow
from games.spacecorp.content.model import OFFER_SLOTS, STARFARERS
from games.spacecorp.rules import discovery, events
from games.spacecorp.rules.actions import pay_claim, take_beyond
from games.spacecorp.rules.company import site_features, situation_base_profit
from games.spacecorp.rules.contracts import bid
from games.spacecorp.rules.edges import strike
from games.spacecorp.rules.gains import copies_left, printed_profit
from games.spacecorp.state import NONE, RIVAL, YOU, SpaceCorp


def resolve_card(s: SpaceCorp) -> Flow[None]:
    """Draw until a card does something, or the deck is empty."""
    while s.rival_deck:
        number = s.chance.draw(s.rival_deck)
        s.rival_discards.append(number)
        s.rival_known = max(0, s.rival_known - 1)
        card = s.board.rival_cards[number]
        if card.sites:
            site, why = choose_site(s, card.sites)
            s.record(events.RivalDrew(s.era, number, why, site))
            if site is None:
                continue
            yield from act_at(s, site)
        elif card.contract:
            taken = s.contracts[card.contract - 1].holder != NONE
            s.record(events.RivalDrew(s.era, number, "fulfilled" if taken else "", None))
            if taken:
                continue
            bid(s, card.contract - 1)
        elif card.progress:
            _remove_progress(s, number, card.progress)
            yield from refill_offers(s)
        else:
            _score_offers(s, number, card.offers)
            yield from refill_offers(s)
        return


def choose_site(s: SpaceCorp, named: Sequence[int]) -> tuple[int | None, str]:
    """Where a site card acts (None: draw again), and the reason if that is not a site it names."""
    return _choose_system(s, named[0]) if s.era == STARFARERS else _choose_free_site(s, named)


def _choose_system(s: SpaceCorp, named: int) -> tuple[int | None, str]:
    state = s.sites[named]
    if state.owner != YOU:
        return (None, "no-colonies") if _cannot_colonize(s, named) else (named, "")
    why, highest = ("your-base-lowest", False) if state.colony == NONE else ("your-colony", True)
    site = _redirect(s, highest=highest)
    if site is not None and _cannot_colonize(s, site):
        return None, "redirect-no-colonies"
    return site, why


def _choose_free_site(s: SpaceCorp, named: Sequence[int]) -> tuple[int | None, str]:
    closed = s.board.beyond if s.beyond != NONE else None
    if free := [site for site in named if s.sites[site].base == NONE and site != closed]:
        site = next((site for site in free if s.sites[site].rival_team), free[0])
        if len(free) < len(named):
            return site, "other-taken"
        return site, "its-team" if len(free) > 1 and s.sites[site].rival_team else ""
    if closed in named:
        return None, "beyond-taken"
    if len(named) > 1:
        return _redirect(s, highest=True), "both-bases"
    if s.sites[named[0]].owner == YOU:
        return _redirect(s, highest=True), "your-base"
    return _redirect(s, highest=False), "its-base"


def _redirect(s: SpaceCorp, *, highest: bool) -> int | None:
    """The highest or lowest numbered site with a competition team, if there is one. Beyond has no number."""
    return (max if highest else min)((site for site in s.rival_sites() if site != s.board.beyond), default=None)


def _cannot_colonize(s: SpaceCorp, site: int) -> bool:
    state = s.sites[site]
    return state.owner == RIVAL and state.colony == NONE and not s.free_colonies()


def act_at(s: SpaceCorp, site: int) -> Flow[None]:
    state = s.sites[site]
    if state.colony != NONE:
        value = s.content.colonies[state.colony].value
        s.profit[RIVAL] += value
        s.record(events.RivalColonyPaid(s.era, site, state.colony, value))
    elif state.base != NONE:
        _colonize(s, site)
    elif not state.rival_team and s.rival_teams_left():
        state.rival_team = True
        s.record(events.RivalTeamSent(s.era, site))
    elif not state.rival_team:
        s.record(events.RivalOutOfTeams(s.era))
        if s.boxes_left(site) and not state.explored:
            yield from discovery.explore(s, site, RIVAL)
    elif site == s.board.beyond:
        take_beyond(s, RIVAL)
    else:
        while s.boxes_left(site):
            yield from discovery.explore(s, site, RIVAL)
        _build(s, site)


def _build(s: SpaceCorp, site: int) -> None:
    state, hq = s.sites[site], s.rival_hq
    state.rival_team = s.era == STARFARERS  # there it stays on to colonize
    if not s.cup:
        s.record(events.RivalOutOfBases(s.era, site))
        return
    kinds = [s.chance.draw(s.cup) for _ in range(min(len(s.cup), len(s.plots(site))))]
    state.base, state.more_bases, state.owner = kinds[0], tuple(kinds[1:]), RIVAL
    bonus = situation_base_profit(s, site) + discovery.rival_powers(s).lagrange_profit * s.board.sites[site].lagrange
    unpaid = s.board.match_profit  # once a site
    for plot, kind in enumerate(kinds):
        base = s.content.bases[kind]
        suits = not site_features(s, site, plot).isdisjoint(base.match)
        match_profit = unpaid * (suits or (hq is not None and hq.own_base == base.name))
        s.profit[RIVAL] += match_profit + bonus
        s.record(events.RivalBuilt(s.era, site, kind, match_profit, bonus))
        unpaid, bonus = unpaid - match_profit, 0
    pay_claim(s, site, RIVAL)


def _colonize(s: SpaceCorp, site: int) -> None:
    colonies, powers, free = s.content.colonies, discovery.rival_powers(s), s.free_colonies()
    points = s.ground(site).colony_points + s.content.rules.rival_colony_points + powers.colony_points
    within = [colony for colony in free if colonies[colony].value <= points]
    colony = max(within, key=lambda n: colonies[n].value) if within else min(free, key=lambda n: colonies[n].value)
    s.sites[site].colony, s.sites[site].rival_team = colony, False
    s.profit[RIVAL] += colonies[colony].value + powers.colony_profit
    s.record(events.Colonized(s.era, RIVAL, site, colony, colonies[colony].value + powers.colony_profit))


def offers_key(s: SpaceCorp) -> Sequence[str]:
    return s.rival_hq.key if s.rival_hq else s.content.rules.offers_key


def pays_rival(s: SpaceCorp, card: int) -> bool:
    return not s.content.cards[card].traits.isdisjoint(offers_key(s))


def _clear_offers(s: SpaceCorp, slots: Sequence[int]) -> list[int]:
    cards = [s.offers[slot] for slot in slots if s.offers[slot] != NONE]
    s.discards += cards
    for slot in slots:
        s.offers[slot] = NONE
    return cards


def _score_offers(s: SpaceCorp, number: int, slots: Sequence[int]) -> None:
    paying = [card for card in _clear_offers(s, [slot - 1 for slot in slots]) if pays_rival(s, card)]
    s.profit[RIVAL] += len(paying)
    s.record(events.RivalScoredOffers(s.era, number, tuple(paying)))


def _remove_progress(s: SpaceCorp, number: int, name: str) -> None:
    card = [progress.name for progress in s.content.progress].index(name)
    left, profit = copies_left(s, card), printed_profit(s, card)
    if left:
        s.rival_progress.append(card)
        s.profit[RIVAL] += profit
    s.record(events.RivalTookProgress(s.era, number, left, profit))
    _clear_offers(s, range(OFFER_SLOTS))


def refill_offers(s: SpaceCorp) -> Flow[None]:
    """The competition's refill: each Edge card it turns up strikes, and is replaced."""
    while s.deck and NONE in s.offers:
        card = s.chance.draw(s.deck)
        if s.content.cards[card].edge:
            s.discards.append(card)
            yield from strike(s, card)
        else:
            s.offers[s.offers.index(NONE)] = card
