"""Each kind of card, tile and mat as a face, made from its numbers alone."""

import functools
from collections.abc import Iterator, Mapping

from msgspec import structs

from engine.faces import CardFace, Symbol
from engine.names import capital, clip, listed, sentence
from games.spacecorp.content import schema
from games.spacecorp.content.model import ACTIONS, Card, Content, Era
from games.spacecorp.text import hqs, terms
from games.spacecorp.text.terms import joined

MOST_TEXT = 420
"""Keeps a card on one page, whatever a pack gives it."""

_MOTIFS = dict(zip(ACTIONS, ("ship", "land", "city", "industry", "science", "life", "burst"), strict=True))
_BASE_MOTIFS = {"rocket": "ship", "flask": "science", "leaf": "life", "star": "planet", "lock": "city"}
_TILE_MOTIFS = {"alien": "city", "life": "life", "water": "water", "wonder": "burst"}
_ICONS = {action: action for action in ACTIONS} | {
    "profit": "profit",
    "draw": "card",
    "team": "team",
    "draw_at": "card",
    "build_draw": "card",
    "edge_draw": "card",
    "explore_infra": "explore",
    "colony_points": "colony",
    "life_colony_points": "colony",
    "water_genetics": "genetics",
    "setup_genetics": "genetics",
    "extra_transports": "team",
}
_PROFIT_FOR = {
    "wonder_profit": ("on", "wonder"),
    "marvel_profit": ("on", "wonder"),
    "profit_per_production": ("per", "produce"),
    "profit_per_base": ("per", "build"),
    "profit_per_colony": ("per", "colony"),
    "produce_profit": ("per", "produce"),
}
_SIGNS = {
    "double_move": Symbol("move", "×2"),
    "double_explore": Symbol("explore", "×2"),
    "double_build": Symbol("build", "×2"),
    "radiation_proof": Symbol("shield"),
    "shielded_builds": Symbol("shield"),
    "faster_trips": Symbol("time"),
    "transport_anywhere": Symbol("team"),
}


def _plain(text: str) -> str:
    """Without the emoji that mark cards in messages, which the font lacks."""
    return clip(text.translate(dict.fromkeys(map(ord, "🔧⚡"))), MOST_TEXT)


def _symbols(table: schema.Reward | schema.Powers | schema.RivalPowers) -> Iterator[Symbol | str]:
    """Powers last, and so are framed."""
    lasting = not isinstance(table, schema.Reward)
    for name, n in structs.asdict(table).items():
        if n and name in _SIGNS:
            yield structs.replace(_SIGNS[name], framed=lasting)
        elif n and name in _ICONS:
            yield Symbol(_ICONS[name], f"{n:+}", lasting)
        elif n and name in _PROFIT_FOR:
            yield from (Symbol("profit", f"{n:+}"), _PROFIT_FOR[name][0], Symbol(_PROFIT_FOR[name][1]))
        elif n and "profit" in name:
            yield Symbol("profit", f"{n:+}", lasting)


def _uses(card: Card) -> tuple[list[Symbol | str], str]:
    icons: list[Symbol | str] = []
    words = []
    for action, adds, shielded, times in zip(ACTIONS, card.adds, card.shielded, card.times, strict=True):
        if adds or times > 1:
            value = f"×{times}" if times > 1 else str(adds)
            icons += ["or", Symbol(action, value, card.infra)]
            words.append(f"{action.capitalize()} {value}")
        if shielded:
            icons += ["or", Symbol("shield", str(shielded), card.infra)]
            words[-1] += f" ({shielded} shielded)"
    return icons[1:], listed(words, "or")


def action_card(content: Content, card: Card) -> CardFace:
    icons, uses = _uses(card)
    kind, text = "Action", f"{uses}."
    motif = next((_MOTIFS[action] for action in reversed(ACTIONS) if action in card.traits), "science")
    if card.era < 0:
        kind, motif, text = "Time", "clouds", terms.card_text(content, card)
    elif card.infra:
        kind, text = "Infra", f"{uses}: once, or every turn when installed."
    elif card.edge or card.special:
        kind, motif = ("Edge", "burst") if card.edge else ("Special", "planet")
        power = terms.power_of(content, card)
        icons += ["or", Symbol(kind.lower())] if icons else [Symbol(kind.lower())]
        text = f"{uses}, or {power}." if uses else sentence(power)
    tags = (kind.lower(),) if kind != "Action" else ()
    return CardFace(name=card.name, kind=kind, motif=motif, tags=tags, icons=tuple(icons), text=text)


def base_card(base: schema.Base, era: Era, number: int) -> CardFace:
    lasting = [
        base.spaceport and Symbol("move", f"+{era.launch}", framed=True),
        base.production and Symbol("produce", f"+{base.production}", framed=True),
        base.region_build[number] and Symbol("build", f"+{base.region_build[number]}", framed=True),
        base.shields and Symbol("shield", framed=True),
        base.guards and Symbol("edge", "−1", framed=True),
    ]
    return CardFace(
        name=base.name,
        kind="Base",
        motif=_BASE_MOTIFS.get(base.symbol, "industry"),
        tags=(f"{base.symbol} sign",),
        requirement=f"Needs {terms.site_needs(base.needs)}" if base.needs else "",
        icons=(*_symbols(base.reward), *_symbols(base.powers), *(icon for icon in lasting if isinstance(icon, Symbol))),
        text=_plain(sentence(terms.base_text(base, era, number))),
    )


def progress_card(card: schema.Progress, profit: int) -> CardFace:
    return CardFace(
        name=card.name,
        kind=terms.PRIZES[card.wheel],
        motif=_MOTIFS[card.wheel],
        tags=(card.wheel,),
        icons=(*_symbols(card.powers), *_symbols(card.reward)),
        text=_plain(sentence(terms.progress_text(card))),
        points=f"{profit}T" if profit else "",
    )


def colony_card(colony: schema.Colony) -> CardFace:
    lasting = [Symbol("produce", f"+{colony.production}", framed=True)] if colony.production else []
    if colony.spaceport:
        lasting.append(Symbol("rocket sign"))
    return CardFace(
        name=colony.name,
        kind="Colony",
        motif="city",
        cost=str(colony.value),
        tags=("colony",),
        icons=(*_symbols(colony.reward), *_symbols(colony.powers), *lasting),
        text=_plain(sentence(terms.colony_text(colony))),
        points=f"{colony.value}T",
    )


def tile_card(tile: schema.Tile) -> CardFace:
    counts = {"produce": tile.production, "colony": tile.colony_points}
    counts |= {"genetics": tile.genetics, "revelation": tile.revelation}
    features = {*tile.icons, tile.stack}
    return CardFace(
        name=tile.name,
        kind="Discovery",
        motif=next((motif for icon, motif in _TILE_MOTIFS.items() if icon in features), "land"),
        tags=tuple(icon for icon in _TILE_MOTIFS if icon in features),
        icons=(
            *(Symbol(name, f"{n:+}", name == "produce") for name, n in counts.items() if n),
            *((Symbol("build"), f"cost {tile.build:+}") if tile.build else ()),
        ),
        text=_plain(sentence(terms.tile_text(structs.replace(tile, profit=0), "nothing more"))),
        points=f"{tile.profit}T" if tile.profit else "",
    )


def contract_card(contract: schema.Contract, award: int) -> CardFace:
    signs = {"claims": contract.icon or "explore", "produce": "profit", "infra": "infra", "progress": "card"}
    signs |= dict.fromkeys(("colonies", "colony value"), "colony")
    return CardFace(
        name=contract.name,
        kind="Contract",
        motif="planet",
        icons=(Symbol(signs.get(contract.needs, "build"), str(contract.count)),),
        text=_plain(joined([sentence(terms.contract_text(contract)), contract.bid and "The competition bids."], " ")),
        points=f"{award}T",
    )


def hq_card(hq: schema.Hq) -> CardFace:
    return CardFace(
        name=hq.name,
        kind="HQ",
        motif="city",
        icons=(Symbol("team", "/".join(map(str, hq.teams))), Symbol("card", "/".join(map(str, hq.cards)))),
        text=_plain(joined([*hqs.hq_stages(hq), f"Own final profit: {terms.final_text(hq.final)}."], " ")),
    )


def rival_hq_card(rival: schema.Rival) -> CardFace:
    marks = tuple(Symbol(trait) for trait in rival.key if trait != "multiplier")
    icons: tuple[Symbol | str, ...] = (*marks, "→", Symbol("profit", "+1")) if marks else ()
    return CardFace(name=rival.name, kind="Competition", motif="city", icons=icons, text=_plain(hqs.rival_text(rival)))


def situation_card(era: Era, situation: schema.Situation) -> CardFace:
    return CardFace(
        name=situation.name,
        kind="Situation",
        motif="clouds",
        icons=(*_symbols(situation.powers), *_symbols(situation.reward)),
        text=_plain(sentence(terms.situation_text(era, situation))),
    )


def rival_card(era: Era, number: int) -> CardFace:
    card = era.rival_cards[number]
    icons: tuple[Symbol | str, ...]
    if card.sites:
        motif, icons = "ship", (Symbol("rival"), "→", " or ".join(map(str, card.sites)))
        text = "It sends a team there or, if it has one there, builds."
    elif card.contract:
        motif, icons = "planet", (Symbol("rival"), "→", Symbol("profit"))
        text = "It bids on the contract or, if it has bid, wins it."
    elif card.offers:
        motif, icons = "industry", (Symbol("card", f"−{len(card.offers)}"),)
        text = "It discards there, for 1T a card that fits its HQ."
    else:
        motif, icons = "science", (Symbol("card", "−1"),)
        text = "It takes a copy of that progress card, and the offers are replaced."
    return CardFace(
        name=capital(terms.rival_card_name(era, number)), kind="Competition", motif=motif, icons=icons, text=text
    )


@functools.lru_cache(maxsize=4)
def by_name(content: Content) -> Mapping[str, CardFace]:
    """Under the names of `lookup.entries`. Of several with one name, the earliest."""
    found = [(card.name, action_card(content, card)) for card in content.cards]
    found += [(f"{b.name} base", base_card(b, content.eras[b.from_era - 1], b.from_era - 1)) for b in content.bases]
    found += [(card.name, progress_card(card, card.profit)) for card in content.progress]
    found += [(f"{colony.name} colony", colony_card(colony)) for colony in content.colonies]
    found += [(hq.name, hq_card(hq)) for hq in content.hqs]
    found += [(rival.name, rival_hq_card(rival)) for rival in content.rivals]
    found += [(tile.name, tile_card(tile)) for tile in content.tiles]
    for era in content.eras:
        found += [(contract.name, contract_card(contract, contract.award)) for contract in era.contracts]
        found += [(situation.name, situation_card(era, situation)) for situation in era.situations]
        found += [(terms.rival_card_title(era, n), rival_card(era, n)) for n in range(len(era.rival_cards))]
    return dict(reversed(found))
