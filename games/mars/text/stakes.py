"""Which moves are costly enough to be confirmed when they cannot be taken back."""

from games.mars.content.catalogue import CARDS
from games.mars.content.terms import MC
from games.mars.content.vocabulary import Pay
from games.mars.rules.moves import FundProject, PlayCard, UseAction, parse_move
from games.mars.rules.payment import card_bill, plain_bill, project_bill
from games.mars.rules.tableau import tableau
from games.mars.state import Mars

COSTLY = 10
"""In M€: about the cheapest standard project."""


def stake(s: Mars, option: str) -> str | None:
    match parse_move(option):
        case PlayCard(number):
            bill = card_bill(s, CARDS[number], tableau(s))
        case FundProject(name):
            bill = project_bill(s, name, tableau(s))
        case UseAction(number) if isinstance(fee := CARDS[number].action[0], Pay) and fee.resource is MC:
            bill = plain_bill(s, fee.amount, CARDS[number], fee.metal)
        case _:
            return None
    return f"It costs {bill.cost} of the {bill.funds} M€ that you can pay." if bill.cost >= COSTLY else None
