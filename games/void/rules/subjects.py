"""What each prompt is about (`Prompt.about`), by its key.

"pay": a `Bill`.
"extra-cards" and "keep": the kind of the deck, an int.
"side" and "entry-attack": the card, an int.
"attack": whether a hit would still give the empire's rewards, a bool.
"prepare-for": the resource card, an int.
"discard": whether another action follows the draw, a bool.
"""

from msgspec import Struct

ANY_AMOUNT = 999
"""What a trade is owed: more is always of use."""


class Bill(Struct, frozen=True):
    """What an action asks the player to pay.

    move: the action, in its stored form.
    owed: a cost to cover in full or, if `partial` (trading, preparing), the most that is of use.
    limit: the assembly limit.
    from_stock: whether the proposal may include stock. By hand, stock can always be played.
    wild: whether yellow can pay, which it cannot for an operation.
    routine: whether the proposal is taken unasked.
    """

    move: str
    colour: int
    owed: int
    limit: int
    partial: bool = False
    from_stock: bool = True
    wild: bool = True
    routine: bool = True
