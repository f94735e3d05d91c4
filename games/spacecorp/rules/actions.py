"""The player's actions. Each comes from the action menu, and so is known to be affordable."""

import bisect
from typing import assert_never

from engine.prompts import Flow, pick_one, pick_some
from games.spacecorp.content.model import ACTIONS, PRODUCE, RESEARCH
from games.spacecorp.rules import discovery, events
from games.spacecorp.rules.company import Company, reward_profit, situation_base_profit
from games.spacecorp.rules.edges import take_offer
from games.spacecorp.rules.gains import advance, discard, draw, take_from_deck, take_reward
from games.spacecorp.rules.menu import MOST_STEPS, unexplored
from games.spacecorp.rules.moves import (
    Action,
    Advance,
    Build,
    Colonize,
    Explore,
    MoveTeam,
    Pass,
    PlaySpecial,
    Produce,
    Research,
    Upgrade,
)
from games.spacecorp.rules.payment import Bill, best_payment, pay, reachable
from games.spacecorp.rules.subjects import Trip
from games.spacecorp.state import HOLDINGS, NONE, PRODUCTION, RIVAL, YOU, SpaceCorp, Team


def take_action(company: Company, action: Action) -> Flow[None]:
    s = company.s
    match action:
        case Research():
            yield from research(company)
        case MoveTeam(origin, site):
            yield from move(company, origin, site)
        case Explore(site, both):
            yield from explore(company, site, both=both)
        case Build(site):
            yield from build(company, site)
        case Colonize(site):
            yield from colonize(company, site)
        case Produce(sites):
            yield from produce(company, sites)
        case Advance(wheel, steps):
            payment = yield from pay(s, Bill(company.means(ACTIONS.index(wheel)), steps))
            yield from advance(s, wheel, payment.value)
        case Upgrade(card):
            yield from install(s, card)
            yield from install_more(s, company.powers.extra_upgrades)
        case PlaySpecial(card):
            yield from special(s, card)
        case Pass():
            s.record(events.Passed(s.era))
        case _:
            assert_never(action)


def research_sizes(company: Company) -> list[int]:
    s = company.s
    return reachable(company.means(RESEARCH), min(MOST_STEPS, len(s.deck) + sum(card != NONE for card in s.offers)))


def research(company: Company) -> Flow[None]:
    s, sizes = company.s, research_sizes(company)
    size = int((yield from pick_one("research-size", [str(size) for size in sizes])))
    if size != sizes[0]:
        size = min(sizes[-1], (yield from pay(s, Bill(company.means(RESEARCH), size))).value)
    slots = [str(slot) for slot, card in enumerate(s.offers) if card != NONE]
    picked = yield from pick_some("research", slots, max(0, size - len(s.deck)), size, about=size)
    offers = [s.offers[int(slot)] for slot in picked]
    for slot in picked:
        take_offer(s, int(slot))
    s.record(events.Researched(s.era, len(offers), (*offers, *take_from_deck(s, size - len(offers)))))


def _idle_team(s: SpaceCorp, site: int) -> int:
    return next(team for team in s.idle_teams() if s.teams[team].site == site)


def team_at(s: SpaceCorp, site: int) -> Team:
    return s.teams[_idle_team(s, site)]


def speeds(company: Company, origin: int, site: int) -> list[int]:
    """The multiples of the cost worth offering: each is affordable, and quicker and dearer than the last."""
    found = [1]
    for speed in range(2, company.rules.trip_turns + 1):
        quicker = company.trip_turns(speed) < company.trip_turns(speed - 1)
        if quicker and company.move_bill(origin, site, speed).affordable():
            slow, fast = (best_payment(company.trip_bill(origin, site, pace)) for pace in (found[-1], speed))
            if fast.waste <= slow.waste:
                found.pop()
            found.append(speed)
    return found


def move(company: Company, origin: int, site: int) -> Flow[None]:
    s = company.s
    choices = [str(speed) for speed in speeds(company, origin, site)]
    speed = int((yield from pick_one("speed", choices, about=Trip(origin, site))))
    payment = yield from pay(s, company.trip_bill(origin, site, speed))
    s.turn.actor = _idle_team(s, origin)
    team = s.teams[s.turn.actor]
    team.origin, team.site = origin, site
    team.turns = company.trip_turns(payment.value // company.move_cost(origin, site))
    s.record(events.Moved(s.era, origin, site, team.turns, payment.loss))
    if site == s.board.beyond:
        take_beyond(s, YOU)


def take_beyond(s: SpaceCorp, side: int) -> None:
    s.beyond, s.sites[-1].rival_team = side, False
    s.record(events.BeyondTaken(s.era, side, len(s.sites) - 1))


def transport(s: SpaceCorp, origin: int, site: int) -> None:
    """Transport follows the action. One chosen before it is booked, and its team cannot act."""
    s.turn.transports += 1
    s.turn.booked += ((_idle_team(s, origin), site),)
    if s.turn.acted or s.my_hq.turn.transport_first:
        run_transports(s)
    else:
        s.record(events.TransportBooked(s.era, origin, site))


def run_transports(s: SpaceCorp) -> None:
    for team, site in s.turn.booked:
        s.record(events.Transported(s.era, s.teams[team].site, site))
        s.teams[team].site = site
    s.turn.booked = ()


def explore(company: Company, site: int, *, both: bool) -> Flow[None]:
    s = company.s
    payment = yield from pay(s, company.explore_bill(site, both=both))
    s.turn.actor = _idle_team(s, site)
    whole = company.explore_cost(site, both=True)
    for _ in range(2 if whole and payment.value >= whole else 1):
        yield from discovery.explore(s, site, YOU)


def build_profit(company: Company, site: int, kind: int) -> int:
    """For the site's next base."""
    s, state = company.s, company.s.sites[site]
    for_site = situation_base_profit(s, site) + company.powers.contested_profit * state.rival_team
    return reward_profit(s, company.types[kind].reward, site, s.next_plot(site)) + for_site * (state.base == NONE)


def pay_claim(s: SpaceCorp, site: int, builder: int) -> None:
    claimant = s.claimant(site)
    if claimant not in (NONE, builder):
        s.profit[claimant] += s.content.rules.claim_profit
        s.record(events.ClaimPaid(s.era, claimant, site, s.content.rules.claim_profit))


def build(company: Company, site: int) -> Flow[None]:
    s, state = company.s, company.s.sites[site]
    kind = int((yield from pick_one("base", [str(kind) for kind in company.affordable_bases(site)], about=site)))
    payment = yield from pay(s, company.build_bill(site, kind))
    profit = build_profit(company, site, kind)
    s.earn(YOU, HOLDINGS, profit)
    s.turn.actor = _idle_team(s, site)
    s.record(events.Built(s.era, site, kind, profit, payment.loss, int(state.rival_team)))
    pay_claim(s, site, YOU)
    state.base, state.owner, state.rival_team = kind, YOU, False
    yield from take_reward(s, company.types[kind].reward, site, paid=True)
    yield from finish_build(s, site)


def finish_build(s: SpaceCorp, site: int) -> Flow[None]:
    """In a star system the same Build puts a base on every other tile, as far as the supply allows."""
    state, company = s.sites[site], Company(s)
    while len(state.bases) < len(s.plots(site)) and (kinds := company.base_choices(site)):
        kind = int((yield from pick_one("next-base", [str(kind) for kind in kinds], about=site)))
        profit = build_profit(company, site, kind)
        s.earn(YOU, HOLDINGS, profit)
        state.more_bases += (kind,)
        s.record(events.Built(s.era, site, kind, profit, 0, 0))
        yield from take_reward(s, company.types[kind].reward, site, paid=True)
        company = Company(s)
    draw(s, company.powers.build_draw)


def colony_profit(s: SpaceCorp, site: int, colony: int) -> int:
    tile = s.content.colonies[colony]
    return tile.value + reward_profit(s, tile.reward, site)


def colonize(company: Company, site: int) -> Flow[None]:
    s = company.s
    colony = int((yield from pick_one("colony", [str(tile) for tile in company.colony_choices(site)], about=site)))
    ways = company.points_on_sale(site)
    if (short := company.points_short(site, colony)) == 1:
        ways = [(yield from pick_one("colony-point", ways, about=site, suggested=ways[0], routine=True))]
    if "build" in ways[:short]:
        yield from pay(s, Bill(company.build_means(site), company.colony_point_cost(site)))
    if "fee" in ways[:short]:
        s.profit[YOU] -= company.rules.colony_point_fee
        s.record(events.ColonyPointBought(s.era, company.rules.colony_point_fee))
    profit = colony_profit(s, site, colony)
    s.sites[site].colony = colony
    s.earn(YOU, HOLDINGS, profit)
    s.record(events.Colonized(s.era, YOU, site, colony, profit))
    yield from take_reward(s, s.content.colonies[colony].reward, site, paid=True)


def produce_cut(s: SpaceCorp, profit: int) -> int:
    """What the competition gains from a Produce that pays this much."""
    powers = discovery.rival_powers(s)
    return powers.produce_cut if profit >= powers.produce_cut_from else 0


def produce(company: Company, sites: int) -> Flow[None]:
    s = company.s
    sites = (yield from pay(s, Bill(company.means(PRODUCE), sites))).value
    s.turn.produced = profit = company.produce_profit(sites)
    s.earn(YOU, PRODUCTION, profit)
    s.profit[RIVAL] += produce_cut(s, profit)
    producers = tuple(dict.fromkeys(site for _, site in company.producers()[:sites]))
    s.record(events.Produced(s.era, profit, produce_cut(s, profit), producers))


def blank_slot(s: SpaceCorp) -> int | None:
    """An empty slot with nothing printed on it, which is always the best place for a card."""
    return next((slot for slot in range(1, len(s.infra)) if s.infra[slot] == NONE), None)


def install(s: SpaceCorp, card: int) -> Flow[None]:
    slot = blank_slot(s)
    if slot is None:
        slot = int((yield from pick_one("slot", [str(slot) for slot in range(len(s.infra))], about=card)))
    old, s.infra[slot] = s.infra[slot], card
    s.hand.remove(card)
    returned = old != NONE and s.content.cards[old].era == s.era  # an older card leaves play
    if returned:
        bisect.insort(s.hand, old)
    s.record(events.Upgraded(s.era, card, old, int(returned)))


def install_more(s: SpaceCorp, count: int) -> Flow[None]:
    for _ in range(count):
        cards = [str(card) for card in dict.fromkeys(s.hand) if s.content.cards[card].infra]
        if (choice := (yield from pick_one("install", [*cards, "done"]))) == "done":
            return
        yield from install(s, int(choice))


def special(s: SpaceCorp, card: int) -> Flow[None]:
    discard(s, card)
    s.record(events.SpecialPlayed(s.era, card))
    if s.content.cards[card].special == "probe":
        site = int((yield from pick_one("probe", [str(site) for site in unexplored(s)])))
        yield from discovery.explore(s, site, YOU)
    else:
        yield from install_more(s, s.content.rules.refit_cards)
        draw(s, s.content.rules.refit_draw)
