"""Colony tiles in words: what they print, how they stand, and what a trade would pay."""

from engine.names import capital, counted, listed
from games.mars.content import vocabulary as v
from games.mars.content.cards.card import ColonyTile
from games.mars.content.cards.colony_tiles import LAST_MARKER
from games.mars.content.catalogue import COLONY_TILES
from games.mars.content.terms import Resource
from games.mars.rules import colonies
from games.mars.state import Mars
from games.mars.text.phrases import RESOURCE_NAMES, resource_name, some
from games.mars.text.steps import say, tokens


def pays(steps: v.Steps, tile: ColonyTile, times: int = 1) -> str:
    """An income or a bonus, taken so many times, as a noun phrase: "4 heat"."""
    match steps:
        case []:
            return "nothing"
        case [v.Gain(resource, int(amount))]:
            return some(resource, amount * times)
        case [v.Add(int(amount), target, kinds)]:
            return tokens(v.Add(amount * times, target, kinds), tile)
        case [v.Draw(int(cards))]:
            return counted(cards * times, "card")
        case [v.Draw(), v.Discard()]:
            return counted(times, "card swap")
    return say(steps, tile)


def _track(tile: ColonyTile) -> str:
    """The incomes from the lowest marker to the highest."""
    steps = [income[0] if income else None for income in tile.incomes]
    match steps[-1]:
        case v.Gain(resource):
            unit = RESOURCE_NAMES[resource]
        case v.Add(kinds=[token]):
            unit = f"{token}s"
        case v.Draw():
            unit = "cards"
        case _:
            return "+1 production of " + "/".join(resource_name(s.resource) for s in steps if isinstance(s, v.Prod))
    return f"{'/'.join(str(_amount(step)) for step in steps)} {unit}"


def _amount(step: v.Step | None) -> int:
    match step:
        case v.Gain(_, amount) | v.Add(amount) | v.Draw(amount):
            return v.printed_amount(amount)
    return 0


def printed(tile: ColonyTile) -> str:
    """All that the tile does."""
    wait = f" Inactive until a card of yours collects {tile.waits_for}s." if tile.waits_for else ""
    return (
        f"Trade: {_track(tile)}, as the marker rises. Building here: {say(tile.play, tile)}. "
        f"Each colony here, on a trade: {say(tile.bonus, tile)}.{wait}"
    )


def summary(tile: ColonyTile) -> str:
    """Enough of a tile to choose it by, for a menu."""
    wait = f" · needs a {tile.waits_for} card" if tile.waits_for else ""
    return f"Trades up to {pays(tile.incomes[-1], tile)} · colony: {pays(tile.play, tile)}{wait}"


def income(s: Mars, number: int) -> str:
    """What a trade here would pay now, with the bonuses of its colonies."""
    tile, built = COLONY_TILES[number], s.colonies[number].built
    text = " or ".join(pays(steps, tile) for steps in colonies.trade_incomes(s, number).values())
    return f"{text} + {pays(tile.bonus, tile, built)} (colony bonus)" if built else text


def fees(amounts: dict[Resource, int]) -> str:
    return listed((some(resource, fee) for resource, fee in amounts.items()), "or")


def building(s: Mars, number: int) -> str:
    """What a colony here would bring."""
    tile = COLONY_TILES[number]
    return f"{capital(say(tile.play, tile, s))} · then {pays(tile.bonus, tile)} on each trade here"


def shift(s: Mars, number: int, steps: int) -> str:
    """What moving the marker does to the income."""
    tile, marker = COLONY_TILES[number], colonies.markers(s)[number]
    return f"Trade income: {pays(tile.incomes[marker], tile)} → {pays(tile.incomes[marker + steps], tile)}"


def why_no_trade(s: Mars, number: int) -> str | None:
    colony = s.colonies[number]
    if colony.marker is None:
        return f"inactive until a card of yours collects {COLONY_TILES[number].waits_for}s"
    if colony.visited:
        return "your fleet is there until the generation ends"
    if not colonies.fleets_at_home(s):
        return "no trade fleet is at home until the generation ends"
    return None if colonies.payable_fees(s) else f"a trade costs {fees(colonies.trade_fees(s))}"


def standing(s: Mars, number: int) -> str:
    """A tile in play, in a few words."""
    tile, colony = COLONY_TILES[number], s.colonies[number]
    if colony.marker is None:
        return f"{tile.name} inactive"
    parts = [f"{tile.name} at {colony.marker} of {LAST_MARKER} pays {pays(tile.incomes[colony.marker], tile)}"]
    if colony.built:
        parts.append(counted(colony.built, "colony", "colonies"))
    return ", ".join([*parts, "fleet here"] if colony.visited else parts)


def overview(s: Mars) -> str:
    """The fleets and every tile in play."""
    fleets = f"{colonies.fleets_at_home(s)} of {counted(s.fleets, 'trade fleet')} at home"
    return f"{'; '.join(standing(s, number) for number in s.colonies)}. {fleets}."
