"""Reading the colony tiles: where a colony can be built, and what a trade costs and pays."""

from games.mars.content.cards.card import Card
from games.mars.content.cards.colony_tiles import COLONIES_PER_TILE, FIRST_MARKER, LAST_MARKER, TRADE_FEES
from games.mars.content.catalogue import COLONY_TILES
from games.mars.content.terms import LOWEST_PRODUCTION, MC, Resource
from games.mars.content.vocabulary import BuildColony, Prod, Steps, When, printed_amount
from games.mars.rules.counting import cash
from games.mars.rules.tableau import tableau
from games.mars.state import Colony, Mars


def new_colony_tile(s: Mars, tile: int) -> Colony:
    """The tile as it comes into play: inactive if it waits for a resource that no card in play holds."""
    token = COLONY_TILES[tile].waits_for
    active = token is None or any(card.holds is token for card in tableau(s).holders)
    return Colony(FIRST_MARKER if active else None)


def unused_tiles(s: Mars) -> list[int]:
    """None in a game without Colonies."""
    return [tile for tile in COLONY_TILES if tile not in s.colonies] if s.fleets else []


def markers(s: Mars) -> dict[int, int]:
    """The marker of each active tile, in alphabetical order."""
    return {tile: colony.marker for tile, colony in sorted(s.colonies.items()) if colony.marker is not None}


def open_tiles(s: Mars, step: BuildColony) -> list[int]:
    """The active tiles with room for this colony."""
    room = COLONIES_PER_TILE if step.again else 1
    return [tile for tile in markers(s) if s.colonies[tile].built < room]


def mc_production_for_building(s: Mars, tile: int) -> int:
    """The M€ production that a colony here brings, from the tile and from cards in play."""
    triggered = [step for _, steps in tableau(s).triggers.get(When.COLONY, ()) for step in steps]
    return _mc_production([*COLONY_TILES[tile].play, *triggered])


def building_sites(s: Mars, step: BuildColony, card: Card) -> list[int]:
    """The open tiles that leave enough M€ production for a decrease that the card has still to make."""
    spare = s.production[MC] + min(0, _mc_production(card.play)) - LOWEST_PRODUCTION[MC]
    return [tile for tile in open_tiles(s, step) if spare + mc_production_for_building(s, tile) >= 0]


def fleets_at_home(s: Mars) -> int:
    return s.fleets - sum(colony.visited for colony in s.colonies.values())


def trade_partners(s: Mars) -> list[int]:
    """The tiles that a fleet could go to now, whatever the fee."""
    return [tile for tile in markers(s) if not s.colonies[tile].visited] if fleets_at_home(s) > 0 else []


def trade_fees(s: Mars) -> dict[Resource, int]:
    """Each way to pay for a trade, after discounts."""
    discount = tableau(s).trade_discount
    return {resource: fee - discount for resource, fee in TRADE_FEES.items()}


def payable_fees(s: Mars) -> dict[Resource, int]:
    funds = {MC: cash(s, tableau(s))}
    return {resource: fee for resource, fee in trade_fees(s).items() if fee <= funds.get(resource, s.stock[resource])}


def trade_incomes(s: Mars, tile: int) -> dict[int, Steps]:
    """What a trade here could pay, by the steps that the marker is first raised. Equal incomes are listed once."""
    marker, printed = markers(s)[tile], COLONY_TILES[tile]
    most = min(tableau(s).trade_steps, LAST_MARKER - marker)
    incomes: dict[int, Steps] = {}
    for steps in [most] if printed.income_grows else range(most + 1):
        if printed.incomes[marker + steps] not in incomes.values():
            incomes[steps] = printed.incomes[marker + steps]
    return incomes


def marker_shifts(s: Mars) -> dict[int, list[int]]:
    """For each tile whose marker could rise, the others whose marker could then fall."""
    now = markers(s)
    high = [tile for tile, marker in now.items() if marker > s.colonies[tile].built]
    shifts = {tile: [other for other in high if other != tile] for tile, marker in now.items() if marker < LAST_MARKER}
    return {tile: others for tile, others in shifts.items() if others}


def _mc_production(steps: Steps) -> int:
    return sum(printed_amount(step.amount) for step in steps if isinstance(step, Prod) and step.resource is MC)
