"""The table in words: the text board, the picture's alt text, the sheets and the final score."""

from collections import Counter
from collections.abc import Iterator, Sequence

from engine.names import clip, counted, listed
from games.void.content.cards import Card
from games.void.content.terms import COLOURS, KINDS, PLANET, SIDES, SYMBOLS
from games.void.rules import empire, resources, scoring
from games.void.rules.automa import GROWS_AT
from games.void.state import Built, Project, VoidState
from games.void.text import phrases
from games.void.text.phrases import NOUNS, SIDE_ICONS

ROWS = ("Ships", "Technologies", "Planets")
SHEETS = ("Empire", "Market", "Decks")


def _standing(s: VoidState) -> list[str]:
    limit = s.constants.empire_limit
    return [
        f"You ({s.own_faction.name}): {scoring.score(s).total} VP, {counted(s.credits, 'credit')}, "
        f"empire {s.empire_size} (safe up to {limit}).",
        f"The Void: {scoring.void_score(s)} VP from {counted(len(s.void_cards), 'card')}, "
        f"counter {s.counter} of {GROWS_AT}, phase {s.phase}, {counted(s.blockades, 'blockade')}.",
        f"Resource deck: {counted(len(s.resources), 'card')} left.",
    ]


def _resources(s: VoidState, cards: Sequence[int]) -> str:
    faces, unmatched = s.content.resources, resources.unmatched(s)
    alike = Counter(phrases.halves(faces[card], matched=card not in unmatched).replace(" / ", " or ") for card in cards)
    return "; ".join(text if copies == 1 else f"{text} (×{copies})" for text, copies in alike.items()) or "empty"


def _progress(s: VoidState, project: Project) -> str:
    colour = COLOURS[s.card(project.card).kind]
    damaged = ", damaged" if project.damaged else ""
    return f"{empire.prepared(s, project)} of {empire.project_cost(s, project)} {colour}{damaged}"


def _sides(s: VoidState, card: Card) -> str:
    return f"Logistic: {phrases.ability(card.logistic)}. Operational: {phrases.operational(s.content, card)}."


def _present_effect(s: VoidState, built: Built) -> str:
    """What an empire card does now. A planet's entry bonus is spent, so its stock stands in its place."""
    card = s.card(built.card)
    if built.operational and card.kind == PLANET:
        return f"{counted(len(built.stock), 'card')} in stock"
    does = phrases.side(s.content, card, built.operational)
    if built.operational and card.objective:
        return f"{does}. Now {empire.objective_vp(s, card)} VP on a match, {empire.end_vp(s, card)} VP at the end"
    return does


def text_board(s: VoidState) -> str:
    """A crowded table drops the empire's effects, then the projects'; the Empire sheet still has them."""
    boards = ("\n".join(_text_lines(s, detail)) for detail in (2, 1, 0))
    return next((board for board in boards if len(board) <= 2500), clip("\n".join(_text_lines(s, 0)), 2500))


def _text_lines(s: VoidState, detail: int) -> Iterator[str]:
    yield from _standing(s)
    yield f"**Hand**: {clip(_resources(s, s.hand), 300)}"
    if s.stock():
        yield f"**Stock**: {clip(_resources(s, s.stock()), 300)}"
    if s.artifacts:
        yield f"**Artifacts**: {clip(', '.join(s.content.artifacts[number].name for number in s.artifacts), 200)}"
    yield f"**Market** ({counted(empire.buy_price(s), 'credit')} each)"
    for kind, deck in enumerate(s.decks):
        if deck:
            card = s.card(deck[-1])
            yield f"- {card.name}, {SYMBOLS[card.symbol]} {NOUNS[kind]}. Logistic: {phrases.ability(card.logistic)}."
        else:
            yield f"- No {NOUNS[kind]}"
    yield "**Projects**" + ("" if s.projects else ": none")
    for project in s.projects:
        card = s.card(project.card)
        sides = f" {_sides(s, card)}" if detail > 0 else ""
        yield f"- {card.name}, {SYMBOLS[card.symbol]}: {_progress(s, project)}.{sides}"
    for title, row in zip(ROWS, s.empire, strict=True):
        entries = []
        for built in row:
            card = s.card(built.card)
            does = f": {_present_effect(s, built)}" if detail > 1 else ""
            entries.append(f"{card.name} ({SYMBOLS[card.symbol]}, {SIDES[built.operational]}{does})")
        yield f"**{title}**: {', '.join(entries) or 'none'}"
    alien = s.content.aliens[s.aliens[-1]]
    results = f". By attack total, {phrases.alien_table(alien)}" if detail > 1 else ""
    yield f"**Alien system**: {alien.name}{results}"
    yield f"**Faction**: {phrases.faction(s.own_faction)}"


def alt_text(s: VoidState) -> str:
    projects = "; ".join(f"{s.card(project.card).name}, {_progress(s, project)}" for project in s.projects)
    market = listed(f"{s.card(deck[-1]).name} ({NOUNS[kind]})" for kind, deck in enumerate(s.decks) if deck)
    rows = f"Empire: {counted(len(s.empire[0]), 'ship')}, {counted(len(s.empire[1]), 'technology', 'technologies')}"
    parts = [
        f"Round {s.round}.",
        *_standing(s),
        f"Hand: {_resources(s, s.hand)}.",
        f"Market: {market or 'empty'}.",
        f"{rows}, {counted(len(s.empire[2]), 'planet')}, with {counted(len(s.stock()), 'stock card')}.",
        f"Projects: {projects or 'none'}.",
    ]
    return clip(" ".join(parts), 1024)


def sheet(s: VoidState, title: str) -> list[str]:
    entries = {"Empire": _empire_sheet, "Market": _market_sheet, "Decks": _decks_sheet}[title](s)
    return [clip(entry, 1000) for entry in entries]


def assembly_limits(s: VoidState) -> str:
    return ", ".join(f"{use} {empire.assembly_limit(s, use)}" for use in (*KINDS, "trade", "operation"))


def _empire_sheet(s: VoidState) -> Iterator[str]:
    own = s.own_faction
    yield f"**{own.name}**: {phrases.faction(own)}{own.text.quote}"
    yield f"**Assembly limits** (cards per action): {assembly_limits(s)}"
    for project in s.projects:
        card = s.card(project.card)
        yield f"Project, {_progress(s, project)}: {phrases.card_line(s.content, card)}{card.text.quote}"
    for built in s.built():
        card = s.card(built.card)
        stock = f": {phrases.pile(s.content, built.stock, unmatched=resources.unmatched(s))}" if built.stock else ""
        does = _present_effect(s, built) + stock + card.text.quote
        yield f"{SIDE_ICONS[built.operational]} **{card.name}** ({SYMBOLS[card.symbol]} {NOUNS[card.kind]}) {does}"
    for number in s.artifacts:
        held = s.content.artifacts[number]
        yield f"🔮 **{held.name}**: {phrases.artifact(held)}{held.text.quote}"


def _market_sheet(s: VoidState) -> Iterator[str]:
    yield f"A card costs {counted(empire.buy_price(s), 'credit')}. Its operational side is face down."
    yield from (phrases.market_line(s.card(deck[-1])) for deck in s.decks if deck)
    alien = s.content.aliens[s.aliens[-1]]
    yield f"**{alien.name}** (alien system), by attack total: {phrases.alien_table(alien)}{alien.text.quote}"


def _decks_sheet(s: VoidState) -> Iterator[str]:
    unseen = resources.unseen(s)
    numbers, symbols = Counter(card.number for card in unseen), Counter(card.symbol for card in unseen)
    yield f"**Resource deck**: {counted(len(s.resources), 'card')} left. Phase 3 begins with {s.markers[-1]} left."
    yield "**Unseen combat numbers**: " + ", ".join(f"{numbers[n]} × {n}" for n in range(1, 5))
    yield "**Unseen symbols**: " + ", ".join(f"{symbols[n]} {name}" for n, name in enumerate(SYMBOLS))
    yield f"**Discards**: {_resources(s, sorted(s.discards))}"
    decks = ", ".join(f"{title.lower()} {len(deck)}" for title, deck in zip(ROWS, s.decks, strict=True))
    yield f"**Other decks**: {decks}, artifacts {len(s.artifact_deck)}"
    yield f"**The Void's cards**: {', '.join(s.card(card).name for card in s.void_cards) or 'none'}"


def _tie(s: VoidState) -> str:
    if s.credits:
        return f"The scores are level, and you win the tie with {counted(s.credits, 'credit')} to none."
    cards = f"{s.empire_size} cards to {len(s.void_cards)}"
    if lead := scoring.tie_break(s):
        return f"Scores and credits are level, and you {'win' if lead > 0 else 'lose'} the tie by {cards}."
    return "Scores, credits and cards are all level: you share the victory."


def _verdict(s: VoidState, margin: int) -> str:
    if margin == 0:
        return _tie(s)
    return f"You beat The Void by {margin} VP." if margin > 0 else f"The Void wins by {-margin} VP."


def ending(s: VoidState) -> list[str]:
    score, rival = scoring.score(s), scoring.void_score(s)
    lines = [_verdict(s, score.total - rival)] if s.over else []
    lines += [f"**You: {score.total} VP**", f"- {score.in_play} gained in play"]
    lines.append(f"- {score.cards} for {counted(s.empire_size, 'empire card')}")
    for cards, vp in zip(s.own_faction.end_bonus, score.faction, strict=True):
        lines.append(f"- {vp} for {phrases.group(cards)} ({s.own_faction.name})")
    objectives = list(score.objectives.items())
    for number, vp in objectives[:8]:
        card = s.card(number)
        how = phrases.end_scoring(card.end) if card.end else phrases.operational(s.content, card)
        lines.append(f"- {vp} for {card.name} ({how})")
    if rest := objectives[8:]:
        lines.append(f"- {sum(vp for _, vp in rest)} for {counted(len(rest), 'more objective')}")
    return [*lines, f"**The Void: {rival} VP**", f"- {s.void_card_vp} each for {counted(len(s.void_cards), 'card')}"]


def score_sources(s: VoidState) -> list[tuple[str, int]]:
    score = scoring.score(s)
    return [
        ("Gained in play", score.in_play),
        ("Empire cards", score.cards),
        ("Faction bonus", sum(score.faction)),
        ("Technologies", sum(score.objectives.values())),
    ]
