"""The hidden piles: shuffling and dealing them, hiding their order, and checking that nothing is lost."""

from collections import Counter

from games.spacecorp.content.model import MOST_TEAMS, PROGRESS_COPIES, RIVAL_START_CARDS, TIME
from games.spacecorp.state import NONE, RIVAL, YOU, SpaceCorp


def full_cup(s: SpaceCorp) -> list[int]:
    rival, cup = s.rival_hq, list[int]()
    for kind, base in enumerate(s.content.bases):
        if rival and rival.own_base == base.name:
            cup += [kind] * (base.count + rival.extra_bases * s.era)
        elif base.from_era <= s.era + 1:
            cup += [kind] * base.count
    return cup


def deal_offers(s: SpaceCorp) -> None:
    while s.deck and NONE in s.offers:
        s.offers[s.offers.index(NONE)] = s.chance.draw(s.deck)


def conceal(s: SpaceCorp) -> None:
    """Cards seen by a Hack and tiles put under a stack keep their places."""
    s.deck.sort()
    s.cup.sort()
    unseen = len(s.rival_deck) - s.rival_known
    s.rival_deck[:unseen] = sorted(s.rival_deck[:unseen])
    for stack, known in zip(s.stacks, s.bottomed, strict=True):
        stack[known:] = sorted(stack[known:])


def shuffle(s: SpaceCorp) -> None:
    """Shuffle all that is unseen, leaving on top of each deck the Start cards that belong there."""

    def shuffled(name: str, pile: list[int]) -> list[int]:
        s.chance.shuffle(f"{name} {s.era}", pile)
        return pile

    cards, rival_cards = s.content.cards, s.board.rival_cards
    s.deck[:] = sorted(shuffled("deck", s.deck), key=lambda card: cards[card].start)
    shuffled("cup", s.cup)
    for number, (stack, known) in enumerate(zip(s.stacks, s.bottomed, strict=True)):
        stack[known:] = shuffled(f"stack {number}", stack[known:])
    unseen = s.rival_deck[: len(s.rival_deck) - s.rival_known]
    starts = shuffled("competition starts", [card for card in unseen if rival_cards[card].start])
    on_top = max(0, RIVAL_START_CARDS - len(s.rival_discards) - s.rival_known)
    rest = shuffled("competition", [card for card in unseen if not rival_cards[card].start] + starts[on_top:])
    s.rival_deck[: len(unseen)] = rest + starts[:on_top]


def redeal(s: SpaceCorp) -> None:
    """Deal a concealed state's hidden piles afresh, just as at set-up."""
    shuffle(s)


def miscounts(s: SpaceCorp) -> list[str]:
    board, content = s.board, s.content
    held = [card for card in s.deck + s.discards + s.offers + s.hand + s.infra if card != NONE]
    placed = [(tile, number) for number, site in enumerate(s.sites) for tile in site.tiles]
    tiles = [tile for tile, site in placed if site] + s.tile_choice + [tile for stack in s.stacks for tile in stack]
    bases = {side: [kind for site in s.sites if site.owner == side for kind in site.bases] for side in (YOU, RIVAL)}
    colonies = [site.colony for site in s.sites if site.colony != NONE]
    sound = {
        "era cards": sorted(card for card in held if content.cards[card].era == s.era) == sorted(board.deck),
        "Time card": (s.era + 1 in s.my_hq.time) <= held.count(TIME) <= (min(s.my_hq.time, default=9) <= s.era + 1),
        "competition cards": sorted(s.rival_deck + s.rival_discards) == sorted(board.rival_deck),
        "tiles": sorted(tiles) == sorted(tile for stack in board.stacks for tile in stack),
        "your bases": all(n <= content.hq_bases[s.hq][s.era][kind].count for kind, n in Counter(bases[YOU]).items()),
        "competition bases": sorted(bases[RIVAL] + s.cup) == full_cup(s),
        "your teams": s.my_hq.teams[s.era] <= len(s.teams) <= MOST_TEAMS,
        "competition teams": s.rival_teams_left() >= 0,
        "colonies": len(set(colonies)) == len(colonies),
        "progress cards": max(Counter(s.progress + s.rival_progress).values(), default=0) <= PROGRESS_COPIES,
        "profit": min(s.profit) >= 0,
    }
    return [name for name, right in sound.items() if not right]
