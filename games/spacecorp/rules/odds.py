"""How likely the competition is to take each free site soon, from what the player knows of its deck."""

import threading
from collections import Counter
from collections.abc import Iterator, Mapping

from cachetools import LRUCache, cached
from msgspec import structs

from engine import codec
from games.spacecorp.content.model import RIVAL_START_CARDS
from games.spacecorp.rules.competition import choose_site
from games.spacecorp.rules.menu import destinations
from games.spacecorp.state import NONE, SpaceCorp

HORIZON = 4
"""The competition's turns that the odds cover."""

_Goals = Mapping[int, int | None]
"""For each card that would not be drawn past, the site where it acts, if any."""


@cached(LRUCache(8), key=codec.fingerprint, lock=threading.Lock())  # the picture and both of its texts ask
def site_odds(s: SpaceCorp) -> Mapping[int, float]:
    """For each free site, the chance that it is taken within `HORIZON` turns.

    An estimate: it takes the competition's other teams and bases to stay as they are.
    """
    goals, piles = _goals(s), list(_piles(s))
    redirects = [card for card in set(s.rival_deck) if _is_redirected(s, card, goals)]
    free = (site for site in destinations(s)[1:] if s.sites[site].base == NONE)
    return {site: _odds(s, site, goals, redirects, piles) for site in free}


def _goals(s: SpaceCorp) -> _Goals:
    goals: dict[int, int | None] = {}
    fulfilled = [row for row, contract in enumerate(s.contracts, 1) if contract.holder != NONE]
    for number in set(s.rival_deck):
        card = s.board.rival_cards[number]
        if card.sites:
            if (site := choose_site(s, card.sites)[0]) is not None:
                goals[number] = site
        elif card.contract not in fulfilled:
            goals[number] = None
    return goals


def _is_redirected(s: SpaceCorp, card: int, goals: _Goals) -> bool:
    named = s.board.rival_cards[card].sites
    return bool(named) and goals.get(card) not in named


def _piles(s: SpaceCorp) -> Iterator[tuple[Counter[int], int]]:
    """For each coming turn, the cards that it may draw and how many of those are gone by then."""
    cut = len(s.rival_deck) - s.rival_known
    known, unseen = s.rival_deck[cut:][::-1], Counter(s.rival_deck[:cut])
    starts = Counter({card: n for card, n in unseen.items() if s.board.rival_cards[card].start})
    on_top = max(0, RIVAL_START_CARDS - len(s.rival_discards) - len(known))
    for turn in range(min(HORIZON, len(s.rival_deck))):
        if turn < len(known):
            yield Counter([known[turn]]), 0
        else:
            yield starts if turn - len(known) < on_top else unseen, turn - len(known)


def _odds(s: SpaceCorp, site: int, goals: _Goals, redirects: list[int], piles: list[tuple[Counter[int], int]]) -> float:
    there = s.sites[site].rival_team
    sending = building = [card for card, goal in goals.items() if goal == site]
    if not (there or (sending and s.rival_teams_left())) or not (s.cup or site == s.board.beyond):
        return 0.0
    cards = s.board.rival_cards
    if not there:
        later = structs.replace(s, sites=list(s.sites))
        later.sites[site] = structs.replace(s.sites[site], rival_team=True)
        drawn_to_it = [*redirects, *(card for card in goals if site in cards[card].sites)]
        building = [card for card in set(drawn_to_it) if choose_site(later, cards[card].sites)[0] == site]
    empty, occupied = float(not there), float(there)
    for pile, gone in piles:
        live = max(1, sum(n for card, n in pile.items() if card in goals or card in building) - gone)
        spent = not there and pile.total() > 1  # on sending the team
        send = min(1.0, sum(pile[card] for card in sending) / live)
        build = min(1.0, max(0, sum(pile[card] for card in building) - spent) / live)
        empty, occupied = empty * (1 - send), occupied * (1 - build) + empty * send
    return max(0.0, 1 - empty - occupied)
