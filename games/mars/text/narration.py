"""Events as sentences."""

from collections.abc import Sequence
from typing import assert_never

from engine.names import capital, counted, listed
from engine.state import Event
from games.mars.content.cards.colony_tiles import STARTING_MC_PRODUCTION
from games.mars.content.catalogue import CARDS
from games.mars.content.grid import OFF_MAP, space_name
from games.mars.content.terms import CARD_PRICE, HEAT_PER_STEP, RESOURCES, TOP, TRACK_WITH_ID, Tile, Track
from games.mars.rules import events as ev
from games.mars.text.cards import ICONS
from games.mars.text.phrases import TRACK_ICONS, TRACK_NAMES, card_names, changes, level, money, more

_TILES = {Tile.OCEAN: "🌊 Ocean", Tile.GREENERY: "🌲 Greenery", Tile.CITY: "🏙️ City", Tile.SPECIAL: "🔶 Special tile"}


def narrate(event: Event) -> str:
    match parsed := ev.parse_event(event):
        case ev.ChoseCorporation(card, changed):
            return _card_line("{icon} You run **{name}**", card, changed)
        case ev.Played(card, changed):
            return _card_line("{icon} You play **{name}**", card, changed)
        case ev.UsedAction(card, changed):
            return _card_line("{icon} You use **{name}**", card, changed)
        case ev.FundedProject(card, changed):
            return _card_line("{icon} **{name}** project", card, changed)
        case ev.TookFirstAction(card):
            return _card_line("{icon} First action of **{name}**", card, ())
        case ev.Triggered(card, changed):
            return _card_line("✨ {name}", card, changed)
        case ev.Drew(cards):
            return _list_line("You draw {}.", cards)
        case ev.Kept(cards):
            return _list_line("You keep {}.", cards)
        case ev.Discarded(cards):
            return _list_line("You discard {}.", cards)
        case ev.Declined(cards):
            return _list_line("You see {} and discard it.", cards)
        case ev.Revealed(cards):
            return _list_line("You reveal and discard {}.", cards)
        case ev.Bought(cards=cards):
            return _purchase(cards, CARD_PRICE)
        case ev.BoughtAt(price, _, cards):
            return _purchase(cards, price)
        case ev.Searched(passed_over, cards):
            return f"🃏 You find {card_names(cards)}, passing over {counted(passed_over, 'other card')}."
        case ev.Sold(cards):
            return f"🃏 You sell {card_names(cards)} for {money(len(cards))}."
        case ev.Raised(track_id, reached, changed):
            track = TRACK_WITH_ID[track_id]
            head = f"{TRACK_ICONS[track]} {capital(TRACK_NAMES[track])} rises to {_new_level(track, reached)}"
            return _with_changes(head, ev.paired(changed))
        case ev.GovernmentRaised(track_id, reached):
            track = TRACK_WITH_ID[track_id]
            return f"🏛️ The World Government raises {TRACK_NAMES[track]} to {_new_level(track, reached)}."
        case ev.GovernmentPlacedOcean(space):
            return f"🏛️ The World Government places an ocean on {space_name(space)}."
        case ev.PlacedTile(tile, space, changed):
            where = f"off Mars ({OFF_MAP[space]})" if space in OFF_MAP else f"on {space_name(space)}"
            return _with_changes(f"{_TILES[Tile(tile)]} {where}", ev.paired(changed))
        case ev.PlacedNeutralTiles(spaces):
            cities, greeneries = (listed(map(space_name, pair)) for pair in (spaces[:2], spaces[2:]))
            return f"Neutral cities stand on {cities}, with greeneries on {greeneries}."
        case ev.Claimed(space):
            return f"🚩 You claim {space_name(space)}."
        case ev.Converted(resource, changed):
            if any(isinstance(what, int) for what, _ in ev.paired(changed)):  # floaters stood in for heat
                return _with_changes(f"♻️ You convert {HEAT_PER_STEP} heat", ev.paired(changed))
            (_, spent), *others = ev.paired(changed)
            return _with_changes(f"♻️ You convert {-spent} {resource}", others)
        case ev.Produced(energy, income):
            gains = ", ".join(more(kind, amount) for kind, amount in zip(RESOURCES, income, strict=True) if amount)
            leftover = f" {energy} leftover energy became heat." if energy else ""
            return f"🏭 Production: {gains}.{leftover}"
        case ev.Passed():
            return "You pass."
        case ev.KeptPreludes(cards):
            return f"🟪 You keep the preludes {card_names(cards)}."
        case ev.PlayedPrelude(card, changed):
            return _card_line("{icon} Prelude **{name}**", card, changed)
        case ev.FailedPrelude(card, changed):
            return _card_line("{icon} **{name}** cannot be carried out and is discarded", card, changed)
        case ev.PaidForPole(changed):
            return _with_changes("🧊 You pay for the south pole", ev.paired(changed))
        case ev.KeptColonyTiles(cards):
            return f"🪐 You keep {card_names(cards)}. Colonies costs you {-STARTING_MC_PRODUCTION} M€ production."
        case ev.AddedColonyTile(card):
            return _card_line("{icon} **{name}** joins the colony tiles", card, ())
        case ev.ActivatedColonyTile(card):
            return _card_line("{icon} **{name}** is now active", card, ())
        case ev.BuiltColony(card, changed):
            return _card_line("{icon} You build a colony on **{name}**", card, changed)
        case ev.Traded(card, changed):
            return _card_line("🚀 You trade with **{name}**", card, changed)
        case ev.ShiftedMarkers(raised, lowered):
            return f"🪐 The marker rises on **{CARDS[raised].name}** and falls on **{CARDS[lowered].name}**."
        case ev.GainedFleet(fleets):
            return f"🚀 You now have {counted(fleets, 'trade fleet')}."
        case ev.ColoniesProduced():
            return "🪐 Fleets come home and colony markers rise."
        case _:
            assert_never(parsed)


def _card_line(template: str, number: int, changed: tuple[str | int, ...]) -> str:
    card = CARDS[number]
    return _with_changes(template.format(icon=ICONS[type(card)], name=card.name), ev.paired(changed), number)


def _purchase(cards: Sequence[int], price: int) -> str:
    return f"🃏 You buy {card_names(cards)} for {money(price * len(cards))}." if cards else "🃏 You buy no cards."


def _list_line(template: str, cards: Sequence[int]) -> str:
    return f"🃏 {template.format(card_names(cards))}" if cards else "🃏 No cards are left to draw."


def _new_level(track: Track, value: int) -> str:
    return f"{level(track, value)} (complete)" if value == TOP[track] else level(track, value)


def _with_changes(head: str, changed: Sequence[ev.Change], source: int | None = None) -> str:
    return f"{head}: {changes(changed, source)}." if changed else f"{head}."
