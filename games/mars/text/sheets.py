"""The table in words: the text board, the lists that open on request, and the ending."""

from collections.abc import Sequence

from engine.names import capital, counted, listed, sentence
from games.mars.content.cards.card import Automated, Card, EventCard, Prelude
from games.mars.content.catalogue import CARDS
from games.mars.content.grid import OFF_MAP, ON_MARS, ROWS, space_name
from games.mars.content.maps import POLE_PRICE
from games.mars.content.terms import (
    BONUS_STEPS,
    HOVERLORD_FLOATERS,
    MC,
    RESOURCES,
    STEEL,
    TITANIUM,
    TR_GOAL,
    TRACKS,
    VENUS,
    WILD,
    Bonus,
    Tile,
)
from games.mars.rules.counting import floaters
from games.mars.rules.scoring import has_won, score, shortfall
from games.mars.rules.tableau import tableau
from games.mars.state import Mars, Phase
from games.mars.text import cards, colonies
from games.mars.text.phrases import TRACK_NAMES, held, level, number, progress, signed, some
from games.mars.text.reasons import why_unplayable
from games.mars.text.spaces import printed_bonus
from games.mars.text.standing import pace_in_words, tableau_in_words

_TILES = {
    Tile.OCEAN: "ocean",
    Tile.GREENERY: "your greenery",
    Tile.CITY: "your city",
    Tile.NEUTRAL_GREENERY: "neutral greenery",
    Tile.NEUTRAL_CITY: "neutral city",
}
_BONUSES = {
    Bonus.HEAT_PRODUCTION: "heat production",
    Bonus.OCEAN: "an ocean",
    Bonus.TEMPERATURE: "a temperature step",
    Bonus.CARD: "a card",
    Bonus.TR: "1 TR",
}
_NAMES_PER_ENTRY = 25
_MOST_SCORERS = 12
_MOST_ALT_TEXT, _MOST_TEXT_BOARD = 1024, 2500


def outlook(s: Mars) -> tuple[str, str]:
    """What is left to do, and the time left to do it in."""
    short, generations = shortfall(s), s.generations + 1 - s.generation - (s.phase is Phase.SOLAR)
    amount = f"{short} TR" if s.tr_goal else counted(short, "step")
    if s.phase in (Phase.FINAL_GREENERIES, Phase.OVER) or not generations:
        return (f"{amount} short", "") if short else ("Goal reached", "")
    if not short:
        return "Goal reached", f"{counted(generations, 'generation')} left"
    return f"{amount} to go", f"in {counted(generations, 'generation')}"


def _summary(s: Mars) -> str:
    left = ", ".join(filter(None, outlook(s))).replace(", in", " in")
    return f"Generation {s.generation} of {s.generations}. TR {s.tr}, {score(s).total} VP. {left}."


def _stocks(s: Mars) -> str:
    return ", ".join(f"{some(r, s.stock[r])} ({signed(s.production[r])})" for r in RESOURCES)


def alt_text(s: Mars) -> str:
    tiles = list(s.tiles.values())
    own = f"{counted(tiles.count(Tile.CITY), 'city', 'cities')} and "
    own += counted(tiles.count(Tile.GREENERY), "greenery", "greeneries")
    tracks = " ".join(f"{progress(s, track)}." for track in s.tracks)
    away = f" Colony tiles: {colonies.overview(s)}" if s.colonies else ""
    text = f"Map of Mars, {s.board.name}. {_summary(s)} {tracks} {pace_in_words(s)} You have {own}."
    text += f" Stock (production): {_stocks(s)}.{away}"
    return f"{text} {tableau_in_words(s, _MOST_ALT_TEXT - len(text) - 1)}".strip()


def text_board(s: Mars) -> str:
    lines = [_summary(s)]
    for track in s.tracks:
        ahead = [(at, bonus) for at, bonus in BONUS_STEPS[track].items() if at > s.levels[track]]
        bonuses = ", ".join(f"{_BONUSES[bonus]} at {level(track, at)}" for at, bonus in ahead)
        lines.append(f"{progress(s, track)}. Bonus: {bonuses}." if ahead else f"{progress(s, track)}.")
    lines.append(pace_in_words(s))
    lines.append(f"**Stock (production):** {_stocks(s)}.")
    if s.colonies:
        lines.append(f"**Colony tiles:** {colonies.overview(s)}")
    before_map = len(lines)
    rows = "in centred rows of hexagons (E5 touches D4, D5, E4, E6, F4, F5)"
    lines.append(f"**{s.board.name} map**, {rows}. Free spaces show bonuses:")
    for row in range(len(ROWS)):
        lines.append("; ".join(_space(s, number) for number, space in ON_MARS.items() if space.row == row) + ".")
    if away := [name for space, name in OFF_MAP.items() if space in s.tiles]:
        lines.append(f"Your cities off Mars: {listed(away)}.")
    if s.corporation is not None:
        lines.insert(before_map, tableau_in_words(s, _MOST_TEXT_BOARD - len("\n".join(lines)) - 1))
    return "\n".join(lines)


def _space(s: Mars, space: int) -> str:
    if s.tiles.get(space) is Tile.SPECIAL:
        owner = next((CARDS[card].name for card, site in s.sites.items() if site == space), "special")
        return f"{space_name(space)} **your {owner} tile**"
    if space in s.tiles:
        return f"{space_name(space)} **{_TILES[s.tiles[space]]}**"
    kinds = {
        "ocean area": space in s.board.ocean_areas,
        "volcano": space in s.board.volcanoes,
        "for Noctis City": space == s.board.noctis,
        f"south pole, {POLE_PRICE} M€ for an ocean": space == s.board.pole,
        "your claim": space == s.claim,
    }
    parts = [kind for kind, applies in kinds.items() if applies] + [printed_bonus(space, s.board)]
    return f"{space_name(space)} {', '.join(filter(None, parts)) or 'bare'}"


def hand(s: Mars) -> list[str]:
    """An entry for each card in hand, playable ones first."""
    judged = [(why_unplayable(s, CARDS[number]), CARDS[number]) for number in s.hand]
    entries = []
    for why, card in sorted(judged, key=lambda pair: (pair[0] is not None, pair[1].name)):
        needs = "" if cards.lacking(card, s) == why else cards.needs(card, s)
        verdict = f"⛔ {sentence(why)}" if why else "✅ Playable."
        entries.append(cards.entry(card, s, f"{needs} {verdict}".strip()))
    if s.phase is Phase.PRELUDES:
        entries += [cards.entry(CARDS[number], s, "Waiting to be played.") for number in s.preludes]
    return entries or ["Your hand is empty. Research offers 4 new cards every generation."]


def tableau_sheet(s: Mars) -> list[str]:
    if s.corporation is None:
        return ["Nothing is in play yet."]
    t = tableau(s)
    tags = ", ".join(f"{amount} {tag}" for tag, amount in {**t.tags, WILD: t.wild}.items() if amount) or "none"
    lines = [f"**Tags:** {tags}", f"**Steel** pays {t.metal_values[STEEL]} M€, **titanium** {t.metal_values[TITANIUM]}"]
    lines.append(f"**Income:** {s.tr + s.production[MC]} M€ (TR {s.tr}, production {signed(s.production[MC])})")
    entries = ["\n".join(lines)]
    played = [CARDS[number] for number in s.played]
    entries += [_in_play(s, card) for card in played if not isinstance(card, Automated | EventCard | Prelude)]
    entries += [cards.entry(CARDS[tile], status=f"{colonies.standing(s, tile)}.") for tile in s.colonies]
    for kind, title in ((Prelude, "Preludes"), (Automated, "Automated cards"), (EventCard, "Events")):
        names = [card.name for card in played if isinstance(card, kind)]
        for first in range(0, len(names), _NAMES_PER_ENTRY):
            entries.append(f"{cards.ICONS[kind]} **{title}:** {', '.join(names[first : first + _NAMES_PER_ENTRY])}")
    return entries


def _in_play(s: Mars, card: Card) -> str:
    head = [f"{cards.ICONS[type(card)]} **{card.name}**"]
    if card.holds:
        head.append(f"**{held(card.number, s.played[card.number])}**")
    if card.action:
        head.append("used" if card.number in s.used else "not used yet")
    return f"{' · '.join(head)}\n{' '.join(cards.lasting(card, s))}".strip()


def score_lines(s: Mars) -> list[str]:
    points = score(s)
    scorers = sorted(points.cards.items(), key=lambda pair: -abs(pair[1]))
    named = [f"{CARDS[card].name} {number(vp)}" for card, vp in scorers[:_MOST_SCORERS]]
    if rest := scorers[_MOST_SCORERS:]:
        named.append(f"{len(rest)} more for {number(sum(vp for _, vp in rest))}")
    by_card = f" ({', '.join(named)})" if named else ""
    return [
        f"Terraform rating: {points.tr}",
        f"Greeneries: {points.greeneries}",
        f"Cities, for the greeneries next to them: {points.cities}",
        f"Cards: {number(sum(points.cards.values()))}{by_card}",
        f"**Total: {counted(points.total, 'point')}**",
    ]


def ending(s: Mars) -> Sequence[str]:
    if s.tr_goal:
        verdict = f"Your TR {'reached' if has_won(s) else 'stopped at'} {s.tr}; the goal was {TR_GOAL}."
    elif has_won(s) and not s.venus:
        verdict = "Mars is terraformed: temperature, oxygen and oceans are all complete."
    elif has_won(s):
        verdict = "Mars and Venus are terraformed: temperature, oxygen, oceans and Venus are all complete."
    else:
        stops = (
            f"{TRACK_NAMES[track]} stopped at {level(track, s.levels[track])}"
            for track in TRACKS
            if s.steps_left(track)
        )
        verdict = f"{capital(listed(stops))}: {counted(shortfall(s), 'step')} short."
    return [verdict, *score_lines(s), *([_feats(s)] if s.venus else [])]


def _feats(s: Mars) -> str:
    held_now = floaters(s)
    if held_now >= HOVERLORD_FLOATERS:
        hoverlord = f"Hoverlord, with {held_now} floaters held"
    else:
        hoverlord = f"{held_now} of the {HOVERLORD_FLOATERS} floaters for Hoverlord"
    return f"Feats (no points): {hoverlord}; {counted(tableau(s).tags[VENUS], 'Venus tag')} for Venuphile."
