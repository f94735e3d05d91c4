"""A pack's content in words. Every text is built from the numbers, so an edited pack describes itself."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import TypeVar

from msgspec import structs

from engine.names import clip, counted, listed
from games.spacecorp.content import schema
from games.spacecorp.content.model import ACTIONS, MOST_TEAMS, STARFARERS, Card, Content, Era
from games.spacecorp.content.schema import Powers, Reward, RivalPowers

Rewarding = TypeVar("Rewarding", schema.Base, schema.Colony, schema.Progress)

PRIZES = {"genetics": "Adaptation", "revelation": "Breakthrough"}
A_PRIZE = {"genetics": "an Adaptation", "revelation": "a Breakthrough"}

# {n} is the number, {cards} and the like are counted nouns, and {more} is "2 more" or "2 less".
_EFFECTS = {
    "profit": "gain {n}T",
    "wonder_profit": "{n}T more on a wonder",
    "marvel_profit": "{n}T more with a wonder or alien",
    "profit_per_production": "gain {n}× the site's production",
    "profit_per_base": "+{n}T per site with your base",
    "profit_per_colony": "+{n}T per other colony of yours",
    "genetics": "Genetics +{n}",
    "revelation": "Revelation +{n}",
    "draw": "draw {cards}",
    "team": "put a spare team on any site with no team",
    "move": "+{n} Move",
    "explore": "+{n} Explore",
    "build": "+{n} Build",
    "produce": "Produce on {n} more of your tiles",
    "research": "+{n} Research",
    "explore_infra": "Explore {n} as fixed infra",
    "double_move": "Move ×2",
    "double_explore": "Explore ×2",
    "double_build": "Build ×2",
    "move_cost": "Moves cost {more}",
    "build_cost": "Builds cost {more}",
    "home_lift": "Moves from or to home cost {more}",
    "secondary_discount": "secondaries cost {n} less",
    "faster_trips": "trips take {turns} less",
    "extra_transports": "{n} more transport a turn",
    "transport_anywhere": "transport needs no Spaceport",
    "extra_tiles": "explore by drawing two tiles and keeping one",
    "radiation": "radiation costs {n}T more",
    "radiation_proof": "no radiation loss",
    "shielded_builds": "Builds are shielded",
    "colony_points": "+{points}",
    "life_colony_points": "+{points} with life",
    "colony_point_discount": "a colony point costs {n} less Build",
    "produce_profit": "+{n}T per Produce",
    "contract_profit": "+{n}T per contract",
    "breakthrough_profit": "+{n}T per Breakthrough gained",
    "alien_profit": "+{n}T per alien tile found",
    "contested_profit": "+{n}T for building beside a competition team",
    "water_genetics": "Genetics +{n} on finding water without life",
    "setup_genetics": "Genetics +{n} as each era starts",
    "draw_at": "you draw at a turn's end even with {n} more in hand",
    "build_draw": "draw {cards} after each Build",
    "edge_draw": "draw {cards} after playing an Edge",
    "extra_upgrades": "an Upgrade installs two cards",
    "free_upgrade": "a free Upgrade after the era's first action",
    "edge_proof": "ignore the competition's Sabotage and Hack",
    "lagrange_profit": "+{n}T per Lagrange base",
    "colony_profit": "+{n}T per colony",
}
_LOWER = {"draw_at": "you draw at a turn's end only with {n} fewer in hand than usual"}
_FINALS = {
    "distance": "{profit}T per full {size} distance of each system with your base",
    "production": "{profit}T per point of production at your best {size} sites",
    "adaptation": "{profit}T per Adaptation",
    "breakthrough": "{profit}T per Breakthrough",
    "claim": "{profit}T per tile you found in the last era",
    "base": "{profit}T per system with your base",
    "marvel": "{profit}T per system of yours with a wonder or alien{base}",
    "colony value": "{profit}T per {size} points of colony value, rounded up",
    "contract": "{profit}T per contract of yours in the last era",
    "neighbour": "{profit}T per competition system on an arm where you have a base",
}


def joined(parts: Iterable[object], between: str = " · ") -> str:
    """The parts that are text and not empty."""
    return between.join(part for part in parts if part and isinstance(part, str))


def effects(table: Reward | Powers | RivalPowers) -> list[str]:
    phrases = [
        (_LOWER if n < 0 and name in _LOWER else _EFFECTS)[name].format(
            n=abs(n),
            cards=counted(n, "card"),
            turns=counted(n, "turn"),
            points=counted(n, "colony point"),
            more=f"{abs(n)} {'more' if n > 0 else 'less'}",
        )
        for name, n in structs.asdict(table).items()
        if n and name in _EFFECTS
    ]
    if isinstance(table, RivalPowers) and table.produce_cut:
        phrases.append(f"+{table.produce_cut}T whenever you Produce {max(1, table.produce_cut_from)}T or more")
    return phrases


def usable(thing: Rewarding, hq: schema.Hq, teams: int = 0) -> Rewarding:
    """Without the rewards that this player cannot take: steps with no cube, or a team too many."""
    lost = {"team": 0} if teams >= MOST_TEAMS else {}
    lost |= dict.fromkeys(hq.missing_cubes, 0)
    return structs.replace(thing, reward=structs.replace(thing.reward, **lost))


def usable_tile(tile: schema.Tile, hq: schema.Hq) -> schema.Tile:
    return structs.replace(tile, **dict.fromkeys(hq.missing_cubes, 0))


def uses(card: Card, *, shields: bool = True) -> str:
    found = []
    for action, adds, shielded, times in zip(ACTIONS, card.adds, card.shielded, card.times, strict=True):
        if times > 1:
            found.append(f"{action.capitalize()} ×{times}")
        elif adds:
            found.append(f"{action.capitalize()} {adds}" + (f" (🛡{shielded})" if shielded and shields else ""))
    return "/".join(found)


def card_mark(card: Card) -> str:
    """The sign before an Edge or an infra card; empty for any other."""
    if card.edge:
        return "⚡"
    return "🔧" if card.infra else ""


def card_name(card: Card, *, shields: bool = True) -> str:
    """A card by what it does, which is all that a player needs of most."""
    if card.era < 0:
        return "Time ×2"
    if card.edge or card.special:
        return joined([card_mark(card) + card.name, uses(card)], "/")
    return card_mark(card) + uses(card, shields=shields)


def card_list(content: Content, cards: Sequence[int], between: str = " · ") -> str:
    counts = Counter(card_name(content.cards[card]) for card in cards)
    return between.join(name if n == 1 else f"{n}× {name}" for name, n in counts.items())


def power_of(content: Content, card: Card) -> str:
    """What an Edge or Special does when the player plays it."""
    rules = content.rules
    return {
        "salvage": "take all the offers",
        "sabotage": "remove a competition team from a site with no base",
        "intercept": "take another turn after this one",
        "hack": f"see and reorder the competition's next {counted(rules.hack_cards, 'card')}",
        "leak": f"draw {counted(rules.leak_cards, 'card')}",
        "negotiations": f"gain {rules.negotiations_profit}T, or remove a competition team from a contract",
        "probe": "explore any unexplored site, with no team and at no cost",
        "refit": f"install up to {counted(rules.refit_cards, 'infra card')}, then draw {rules.refit_draw}",
    }[str(card.edge or card.special)]


def threat_of(content: Content, card: Card) -> str:
    """What an Edge does when the competition turns it up."""
    rules = content.rules
    return {
        "salvage": f"it gains {rules.salvage_profit}T and Start cards leave the offers",
        "sabotage": "one of your teams must fall back from a site with no base",
        "intercept": "it takes another turn",
        "hack": "you lose an infra card",
        "leak": "you lose a random card from your hand",
        "negotiations": f"it bids on a contract, or gains {rules.negotiations_profit}T if it cannot",
    }[str(card.edge)]


def card_text(content: Content, card: Card) -> str:
    if card.era < 0:
        return "Doubles one Move, Explore or Build."
    parts = [
        uses(card) and f"{uses(card).replace('/', ' or ')}.",
        card.infra and "Infra: install it with Upgrade and it counts every turn.",
        card.special and f"Special action: {power_of(content, card)}.",
        card.edge and f"Or play it as a free Edge: {power_of(content, card)}.",
        card.edge and f"If the competition turns it up, {threat_of(content, card)}.",
    ]
    return joined(parts, " ")


def lasting_text(base: schema.Base, era: Era, number: int) -> str:
    """A base's effects, without its reward and production."""
    parts = [
        base.spaceport and f"+{era.launch} Move from here, free transport to and from your other bases",
        *(f"{power} while you have one" for power in effects(base.powers)),
        base.region_build[number] and f"+{base.region_build[number]} Build at other sites of its region",
        number == STARFARERS and any(base.region_build) and "+1 colony point here",
        base.shields and "no radiation for Moves and Builds in its region",
        base.guards and "block one competition Edge an era",
        base.exhausts and "never produces",
    ]
    return joined(parts, ", ")


def base_text(base: schema.Base, era: Era, number: int) -> str:
    production = base.production and f"this tile produces {base.production}T more"
    return joined([*effects(base.reward), production, lasting_text(base, era, number)], ", ") or "no effect"


def site_needs(features: Sequence[str]) -> str:
    names = {"tile": "a discovery", "wonder": "a wonder", "lagrange": "a Lagrange point"}
    return listed([names.get(feature, feature) for feature in features], "or")


def tile_text(tile: schema.Tile, blank: str = "nothing") -> str:
    parts = [
        tile.profit and f"{tile.profit}T",
        *tile.icons,
        tile.production and f"produces {tile.production}",
        tile.build and f"build cost {tile.build:+}",
        tile.colony_points and f"colony points {tile.colony_points:+}",
        tile.genetics and f"Genetics +{tile.genetics}",
        tile.revelation and f"Revelation +{tile.revelation}",
    ]
    return joined(parts, ", ") or blank


def progress_text(card: schema.Progress) -> str:
    return joined([*effects(card.powers), *effects(card.reward)], ", ") or "no effect"


def colony_text(colony: schema.Colony) -> str:
    parts = [*effects(colony.reward), *effects(colony.powers), colony.spaceport and "counts as a Spaceport"]
    return joined([*parts, colony.production and f"+{colony.production} production"], ", ") or "no effect"


def site_numbers(sites: Sequence[int]) -> str:
    """With each run of numbers as a range."""
    runs: list[list[int]] = []
    for site in sorted(sites):
        if runs and runs[-1][-1] == site - 1:
            runs[-1].append(site)
        else:
            runs.append([site])
    return ", ".join(f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)


def contract_text(terms: schema.Contract, *, brief: bool = False) -> str:
    count, sites = terms.count, site_numbers(terms.sites)
    # A star system can hold several bases, and counts once.
    if brief:
        bases = f"{counted(count, 'base')} at {sites}" if sites else f"{counted(count, 'site')} built"
    elif len(terms.sites) == 1 == count:
        bases = f"a base at site {sites}"
    else:
        bases = f"bases at {count} of sites {sites}" if sites else f"bases at {counted(count, 'site')}"
    text = {
        "bases": bases,
        "regions": f"bases in {counted(count, 'region')}",
        "base types": counted(count, "type of base", "types of base"),
        "claims": f"find {counted(count, joined([terms.icon, 'tile'], ' '))}",
        "produce": f"Produce {count}T at once" if count > 1 else "Produce once",
        "infra": counted(count, "infra card"),
        "progress": counted(count, "progress card"),
        "colonies": counted(count, "colony", "colonies"),
        "colony value": f"a colony worth {count}+",
    }[terms.needs]
    return f"Beyond + {text}" if terms.beyond else text


def rival_card_name(era: Era, number: int) -> str:
    card = era.rival_cards[number]
    if card.sites:
        return " / ".join(era.sites[site].name for site in card.sites)
    if card.offers:
        return f"{'Offers' if len(card.offers) > 1 else 'Offer'} {', '.join(map(str, card.offers))}"
    return card.progress or f"Contract {card.contract}"


def rival_card_title(era: Era, number: int) -> str:
    """Its name in `/card`."""
    return clip(f"Competition: {rival_card_name(era, number)}", 100)


def situation_text(era: Era, situation: schema.Situation) -> str:
    theirs = [
        *(f"gets {power}" for power in effects(situation.rival_powers)),
        situation.rival_profit and f"gains {situation.rival_profit}T",
        situation.rival_turns and f"opens with {counted(situation.rival_turns, 'more turn')}",
        situation.rival_teams and f"starts at {listed(era.sites[site].name for site in situation.rival_teams)}",
    ]
    parts = [
        *effects(situation.powers),
        *effects(situation.reward),
        situation.region_base_profit
        and f"each {situation.region} base pays its builder {situation.region_base_profit}T",
        situation.region_production and f"{situation.region} sites produce {situation.region_production} more",
        any(theirs) and f"the competition {joined(theirs, ', ')}",
    ]
    return joined(parts, "; ") or "no effect"


def final_text(final: schema.FinalProfit) -> str:
    base = f", or with a base of the type {final.base}" if final.base else ""
    return _FINALS[final.per].format(profit=final.profit, size=final.size, base=base)


def stack_name(tile: schema.Tile) -> str:
    return tile.stack.upper() if tile.stack[-1].isdigit() else tile.stack


def owners_notes(piece: schema.Piece | Card) -> str:
    """The printed number and the owner's own text, to follow a description."""
    return (f" No. {piece.number}." if piece.number else "") + piece.text.quote
