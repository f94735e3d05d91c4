"""Every kind of card as a face to be drawn: in the box, in a choice and in the sheets."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec import structs

from engine.faces import NEW_ROW, CardFace
from engine.names import capital, counted
from engine.prompts import Prompt
from games.void.content.cards import Alien, Artifact, Card, Content, Faction, Reward
from games.void.content.terms import COLOURS, HIGHEST_TOTAL, PLANET, SHIP, SIDES, SYMBOLS, TECH
from games.void.rules import combat, empire, menu
from games.void.rules.moves import COMPLETIONS, Attack, parse_attack
from games.void.state import Built, Project, VoidState
from games.void.text import blocked_moves, board, glance, guide, labels, phrases
from games.void.text.phrases import NOUNS

ARTIFACT, ALIEN, FACTION, VOID = "Artifact", "Alien system", "Faction", "Your attack on it"
_MOTIFS = ("ship", "science", "planet")


def kind_name(kind: int, symbol: int | None) -> str:
    """The symbol is named beside its icon, so that every card explains it."""
    return capital(NOUNS[kind]) if symbol is None else f"{SYMBOLS[symbol]} {NOUNS[kind]}"


def _card(content: Content, card: Card, sides: Sequence[bool] = (False, True)) -> CardFace:
    icons = [icon for side in sides for icon in (NEW_ROW, *glance.side(content, card, side))]
    return CardFace(
        name=card.name,
        kind=kind_name(card.kind, card.symbol),
        motif=_MOTIFS[card.kind],
        tags=(SYMBOLS[card.symbol],),
        icons=tuple(icons[1:]),
        text="\n".join(f"{capital(SIDES[side])}: {phrases.side(content, card, side)}." for side in sides),
    )


def _table(results: Iterable[Reward]) -> str:
    return "\n".join(f"{total}: {phrases.reward(result)}." for total, result in enumerate(results, 1))


def _alien(alien: Alien) -> CardFace:
    results = [alien.result(total) for total in range(1, HIGHEST_TOTAL + 1)]
    icons = (f"{HIGHEST_TOTAL} →", *glance.reward(results[-1])) if glance.reward(results[-1]) else ()
    return CardFace(name=alien.name, kind=ALIEN, motif="clouds", icons=icons, text=_table(results))


def _void() -> CardFace:
    icons = (f"{HIGHEST_TOTAL} →", *glance.reward(combat.ATTACKING_THE_VOID[-1]))
    return CardFace(name="The Void", kind=VOID, motif="vortex", icons=icons, text=_table(combat.ATTACKING_THE_VOID))


def _artifact(held: Artifact) -> CardFace:
    icons = tuple(glance.artifact(held))
    return CardFace(name=held.name, kind=ARTIFACT, motif="burst", icons=icons, text=f"{phrases.artifact(held)}.")


def _faction(own: Faction) -> CardFace:
    icons = tuple(glance.ability(own.ability))
    return CardFace(name=own.name, kind=FACTION, motif="city", icons=icons, text=phrases.faction(own))


def _design(content: Content, copies: Sequence[Card]) -> CardFace:
    card, rules, symbols = copies[0], content.constants, sorted({copy.symbol for copy in copies})
    return structs.replace(
        _card(content, card),
        kind=kind_name(card.kind, None if symbols[1:] else card.symbol),
        tags=tuple(SYMBOLS[symbol] for symbol in symbols),
        cost=str(rules.buy_price),
        requirement=f"{_to_complete(card, rules.project_cost)}, +1 for each {NOUNS[card.kind]} in your empire",
        points=f"{rules.card_vp} VP",
    )


def named(content: Content, name: str) -> CardFace | None:
    """The face of one of `guide.cards`."""
    match guide.entries(content).get(name):
        case None:
            return None
        case Alien() as alien:
            return _alien(alien)
        case Artifact() as held:
            return _artifact(held)
        case Faction() as own:
            return _faction(own)
        case copies:
            return _design(content, copies)


def _to_complete(card: Card, cost: int) -> str:
    return f"To {COMPLETIONS[card.kind]}: {cost} {COLOURS[card.kind]}"


def _faction_bonus(s: VoidState, card: Card) -> str:
    logistic, operational = (empire.end_bonus(s, card, side) for side in (False, True))
    if logistic == operational:
        return f"Faction bonus +{logistic} VP" if logistic else ""
    if logistic and operational:
        return f"Faction bonus +{logistic} VP logistic, +{operational} operational"
    return f"Bonus +{logistic or operational} VP if {SIDES[bool(operational)]}"


def _project(s: VoidState, project: Project) -> CardFace:
    card, prepared = s.card(project.card), empire.prepared(s, project)
    state = [_to_complete(card, empire.project_cost(s, project))]
    state += [f"{prepared} prepared"] if prepared else []
    state += ["damaged"] if project.damaged else []
    return structs.replace(_card(s.content, card), requirement=", ".join(state), note=_faction_bonus(s, card))


def _market(s: VoidState, number: int) -> CardFace:
    """Nothing of its operational side shows."""
    card, price = s.card(number), empire.buy_price(s)
    face, short = _card(s.content, card, [False]), s.credits < price
    return structs.replace(
        face,
        cost=str(price),
        requirement=_to_complete(card, empire.project_cost(s, Project(number))),
        text=f"{face.text}\nOperational: face down.",
        note=f"You have only {counted(s.credits, 'credit')}" if short else _faction_bonus(s, card),
        dimmed=short,
    )


def _built(s: VoidState, built: Built) -> CardFace:
    card, note = s.card(built.card), ""
    vp = s.constants.card_vp + empire.end_bonus(s, card, built.operational)
    if built.operational and card.kind == TECH:
        vp += empire.end_vp(s, card)
        note = f"{empire.objective_vp(s, card)} VP on a match now"
    elif built.operational and card.kind == PLANET:
        note = f"{counted(len(built.stock), 'card')} in stock"
    elif built.card in s.attackers and not s.voids_turn:
        note = "Has attacked this turn"
    return structs.replace(_card(s.content, card, [built.operational]), points=f"{vp} VP", note=note)


def _side(s: VoidState, number: int, operational: bool) -> CardFace:
    card = s.card(number)
    notes = [labels.scoring_on_entry(s, card)] if operational and card.kind == TECH else []
    if bonus := empire.end_bonus(s, card, operational):
        notes.append(f"Faction bonus +{bonus} VP")
    return structs.replace(_card(s.content, card, [operational]), note=". ".join(notes))


def _attack(s: VoidState, prompt: Prompt) -> Iterator[CardFace]:
    """The targets still open, then the ships that can fire."""
    attacks = [attack for attack in map(parse_attack, prompt.options) if isinstance(attack, Attack)]
    for target in dict.fromkeys(attack.target for attack in attacks):
        yield _alien(s.content.aliens[s.aliens[-1]]) if target == "alien" else _void()
    if prompt.key == "attack":
        yield from (_built(s, s.in_empire(ship)) for ship in dict.fromkeys(attack.ship for attack in attacks))


def choices(s: VoidState, prompt: Prompt) -> list[CardFace]:
    match prompt.key:
        case "action" if s.round == 1:
            return [_faction(s.own_faction), *(_project(s, project) for project in s.projects)]
        case "keep":
            return [_project(s, Project(int(card))) for card in prompt.options]
        case "free-project" | "covered-project" | "prepare-for":
            return [_project(s, s.project(int(card))) for card in prompt.options]
        case "side":
            return [_side(s, prompt.subject(int), operational) for operational in (False, True)]
        case "attack" | "entry-attack":
            return list(_attack(s, prompt))
        case "defender":
            return [_built(s, ship) for ship in s.empire[SHIP]]
    return []


def _empire(s: VoidState) -> Iterator[CardFace]:
    for project in s.projects:
        face = _project(s, project)
        short = blocked_moves.shortfall(s, menu.bill_for(s, menu.completion(s, project)))
        yield structs.replace(face, note=capital(short), dimmed=True) if short else face
    yield from (_artifact(s.content.artifacts[number]) for number in s.artifacts)
    yield from (_built(s, built) for built in s.built())
    yield structs.replace(_faction(s.own_faction), note=f"Cards per action: {board.assembly_limits(s)}")


def sheet(s: VoidState, key: str) -> list[CardFace]:
    if key == "Market":
        return [*(_market(s, deck[-1]) for deck in s.decks if deck), _alien(s.content.aliens[s.aliens[-1]])]
    return list(_empire(s)) if key == "Empire" else []
