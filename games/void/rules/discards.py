"""The discards that come with a move, so that a usual turn need not ask for them."""

from games.void.rules import automa, empire, menu, payment
from games.void.rules.moves import Action, Buy, Complete, Pass, Prepare, PrepareByHand
from games.void.state import VoidState

WORTH_KEEPING = 3


def usual(s: VoidState, action: Action) -> tuple[int, ...]:
    """Of the cards that the action leaves in hand, those that do too little for any project that it leaves open."""
    if isinstance(action, Pass | PrepareByHand):
        return ()
    owing = {project.card: empire.owed(s, project) for project in s.projects}
    played: tuple[int, ...] = ()
    if not isinstance(action, Buy):
        bill = menu.bill_for(s, action)
        paid = payment.propose(s, bill)
        played = paid.cards
        if isinstance(action, Complete | Prepare):
            owing[action.card] -= payment.total(s, paid, bill.colour)
    needs = [(s.card(card).kind, min(owed, WORTH_KEEPING - 1)) for card, owed in owing.items() if owed > 0]
    if isinstance(action, Buy):
        needs.append((action.kind, WORTH_KEEPING - 1))
    left = {card: s.content.resources[card].worth for card in s.hand if card not in played}
    return tuple(
        card
        for card, worth in left.items()
        if max(worth) < WORTH_KEEPING and not any(worth[colour] >= amount for colour, amount in needs)
    )


def that_end_the_game(s: VoidState) -> int | None:
    """The fewest discards that would run the deck out this round: 0 if it runs out anyway, None if none can."""
    spare = len(s.resources) - automa.coming_draws(s)
    if spare <= 0:
        return 0
    needed = max(0, spare - (empire.hand_size(s) - len(s.hand)))
    return needed if needed <= len(s.hand) else None
