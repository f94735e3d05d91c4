"""Edge cards: as the player plays them, and as they strike when the competition turns one up."""

import bisect
import itertools

from engine.prompts import Flow, pick_one
from games.spacecorp.content.model import HOME, TIME
from games.spacecorp.content.schema import Edge
from games.spacecorp.rules import events
from games.spacecorp.rules.company import Company
from games.spacecorp.rules.contracts import bid, open_bids
from games.spacecorp.rules.gains import discard, draw
from games.spacecorp.rules.moves import draw_order_option, parse_draw_order
from games.spacecorp.state import NONE, RIVAL, YOU, SpaceCorp


def exposed_rivals(s: SpaceCorp) -> list[int]:
    return [site for site in s.rival_sites() if s.sites[site].base == NONE]


def exposed_teams(s: SpaceCorp) -> list[int]:
    return [site for site in s.team_sites() if site != HOME and s.sites[site].base == NONE]


def can_play_edge(s: SpaceCorp, edge: Edge) -> bool:
    """An Edge that would do nothing is not offered."""
    match edge:
        case "salvage":
            return max(s.offers) != NONE
        case "sabotage":
            return bool(exposed_rivals(s))
        case "intercept":
            return not s.end_triggered()
        case "hack":
            return bool(s.rival_deck)
        case "leak":
            return bool(s.deck)
        case "negotiations":
            return True


def play_edge(s: SpaceCorp, card: int) -> Flow[None]:
    rules = s.content.rules
    discard(s, card)
    s.turn.edges += 1
    s.turn.edge_played = s.turn.edges >= s.my_hq.turn.edges
    match s.content.cards[card].edge:
        case "salvage":
            s.record(events.Salvaged(s.era, card, tuple(offer for offer in s.offers if offer != NONE)))
            for slot in range(len(s.offers)):
                take_offer(s, slot)
        case "sabotage":
            site = int((yield from pick_one("sabotage", [str(site) for site in exposed_rivals(s)])))
            s.sites[site].rival_team = False
            s.record(events.Sabotaged(s.era, card, site))
        case "intercept":
            s.turn.again = True
            s.record(events.Intercepted(s.era, card))
        case "hack":
            yield from _hack(s, min(rules.hack_cards, len(s.rival_deck)))
            s.record(events.Hacked(s.era, card, tuple(reversed(s.rival_deck[-s.rival_known :]))))
        case "leak":
            s.record(events.Leaked(s.era, card))
            draw(s, rules.leak_cards)
        case "negotiations":
            rows = [str(row) for row, contract in enumerate(s.contracts) if contract.rival_team]
            choice = yield from pick_one("negotiations", ["profit", *rows])
            if choice == "profit":
                s.profit[YOU] += rules.negotiations_profit
                s.record(events.Negotiated(s.era, card, rules.negotiations_profit))
            else:
                s.contracts[int(choice)].rival_team = False
                s.record(events.Outbid(s.era, card, int(choice)))
    draw(s, Company(s).powers.edge_draw)


def take_offer(s: SpaceCorp, slot: int) -> None:
    if s.offers[slot] != NONE:
        bisect.insort(s.hand, s.offers[slot])
        s.offers[slot] = NONE


def _hack(s: SpaceCorp, count: int) -> Flow[None]:
    s.chance.reveal()
    s.rival_known = max(s.rival_known, count)
    orders = dict.fromkeys(itertools.permutations(reversed(s.rival_deck[-count:])))
    order = yield from pick_one("hack-order", [draw_order_option(order) for order in orders])
    s.rival_deck[-count:] = reversed(parse_draw_order(order))


def strike(s: SpaceCorp, card: int) -> Flow[None]:
    """The competition has turned up this Edge card, which is already discarded."""
    company, edge = Company(s), s.content.cards[card].edge
    harmless = {
        "sabotage": not exposed_teams(s),
        "hack": max(s.infra) == NONE,
        "leak": all(held == TIME for held in s.hand),
        "intercept": s.end_triggered(),
    }
    if edge in ("sabotage", "hack") and company.powers.edge_proof:
        s.record(events.EdgeIgnored(s.era, card))
        return
    if harmless.get(str(edge)):
        s.record(events.EdgeMissed(s.era, card))
        return
    guarded = not s.guard_used and any(base.guards for _, base in company.working)
    if guarded and (yield from pick_one("guard", ["block", "allow"], about=card)) == "block":
        s.guard_used = True
        s.record(events.EdgeBlocked(s.era, card))
        return
    yield from _apply_rival_edge(company, card)


def _apply_rival_edge(company: Company, card: int) -> Flow[None]:
    s, rules = company.s, company.rules
    match s.content.cards[card].edge:
        case "salvage":
            slots = [n for n, offer in enumerate(s.offers) if offer != NONE and s.content.cards[offer].start]
            for slot in slots:
                s.discards.append(s.offers[slot])
                s.offers[slot] = NONE
            s.profit[RIVAL] += rules.salvage_profit
            s.record(events.RivalSalvaged(s.era, card, rules.salvage_profit, len(slots)))
        case "sabotage":
            site = int((yield from pick_one("retreat-team", [str(site) for site in exposed_teams(s)], about=card)))
            havens = [str(haven) for haven in sorted({HOME, *company.bases})]
            haven = int((yield from pick_one("retreat-site", havens, about=site)))
            next(team for team in s.teams if team.site == site and not team.turns).site = haven
            s.record(events.RivalSabotaged(s.era, card, site, haven))
        case "intercept":
            s.rival_turns += 1
            s.record(events.RivalIntercepted(s.era, card))
        case "hack":
            # Copies of a card in blank slots are one choice.
            filled = [str(n) for n, held in enumerate(s.infra) if held != NONE and held not in s.infra[1:n]]
            slot = int((yield from pick_one("lose-infra", filled, about=card)))
            s.record(events.RivalHacked(s.era, card, s.infra[slot]))
            s.discards.append(s.infra[slot])
            s.infra[slot] = NONE
        case "leak":
            cards = [held for held in s.hand if held != TIME]
            lost = cards[s.chance.roll("leak", len(cards)) - 1]
            discard(s, lost)
            s.record(events.RivalLeaked(s.era, card, lost))
        case "negotiations":
            rows = open_bids(s)
            profit = 0 if rows else rules.negotiations_profit
            s.profit[RIVAL] += profit
            s.record(events.RivalNegotiated(s.era, card, profit))
            if rows:
                bid(s, rows[0])
