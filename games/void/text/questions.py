"""The question under the board, and why a move cannot be made."""

from collections.abc import Iterator

from engine.names import clip, counted
from engine.prompts import Answer, Prompt
from engine.wording import Question
from games.void import empire, moves, payment
from games.void.automa import GROWS_AT, attack_is_due
from games.void.content import COLOURS, KINDS, SHIP, WILD, Card
from games.void.payment import Bill
from games.void.state import VoidState
from games.void.text import labels, phrases
from games.void.text.phrases import NOUNS, PIPS

MOST_CARDS_SPELLED_OUT = 12
MOST_NEEDS = 4
_LAST_ROUND = "⏳ This is the last round."
_COMBAT = "You draw a number from 1 to 4 and add the ship's power."
_KEEPS_THE_TURN = ("artifact", "pass")


def question(s: VoidState, prompt: Prompt) -> Question:
    match prompt.key:
        case "action":
            return Question("Choose one action", [*_holdings(s), *_time_left(s), *_threat(s, s.empire_size)])
        case "discard":
            return _discard(s, prompt)
        case "pay":
            return _pay(s, prompt, prompt.about)
        case "extra-cards":
            lines = [f"Each costs 1 credit more. You have {counted(s.credits, 'credit')}."]
            return Question(f"How many extra {NOUNS[prompt.about]} cards will you look at?", lines)
        case "keep":
            lines = ["The others go to the bottom of the deck."]
            return Question(f"Which {NOUNS[prompt.about]} will you keep?", lines, _cards(s, prompt))
        case "free-project":
            return Question("Which project will you complete for free?", cards=_cards(s, prompt))
        case "side":
            return _side(s, s.card(prompt.about))
        case "defender":
            lines = [_COMBAT, "4 or more: +1 VP", "3: +1 credit, ship damaged", "2 or less: ship absorbed"]
            return Question("The Void attacks! Which ship defends?", lines)
    lines = [_COMBAT]
    if prompt.key == "entry-attack":
        return Question(f"{s.card(prompt.about).name} may attack at once, for free", lines)
    return Question("Which ship attacks, and what?", lines)


def _side(s: VoidState, card: Card) -> Question:
    operational = (
        "An operational ship can attack, at once and in offensives.",
        f"An objective scores {s.constants.objective_cap} VP at most each time.",
        "Stock is resource cards that you spend as if from your hand.",
    )
    lines = [f"The choice is for good. {operational[card.kind]}", *_threat(s, s.empire_size + 1, entering=True)]
    if not s.resources:
        lines.append(_LAST_ROUND)
    return Question(f"Which side of {card.name}?", lines)


def _cards(s: VoidState, prompt: Prompt) -> list[str]:
    """Short lists are buttons, which the table spells out itself."""
    if not 4 < len(prompt.options) <= MOST_CARDS_SPELLED_OUT:
        return []
    return [clip(phrases.card_line(s.content, s.card(int(card))), 150) for card in prompt.options]


def _holdings(s: VoidState) -> Iterator[str]:
    yield f"Hand: {phrases.pile(s.content, s.hand)}"
    if stock := s.stock():
        yield f"Stock: {phrases.pile(s.content, stock, most=8)}"
    if s.artifacts:
        yield clip("🔮 " + ", ".join(s.content.artifacts[number].name for number in s.artifacts), 200)


def _time_left(s: VoidState) -> Iterator[str]:
    if not s.resources:
        yield _LAST_ROUND
    elif len(s.resources) <= empire.hand_size(s) + _void_draws(s):
        yield f"⏳ With {counted(len(s.resources), 'card')} left in the deck, this may be your last turn."


def _void_draws(s: VoidState) -> int:
    """How many resource cards The Void's coming turn will use up, as things stand."""
    growth = s.constants.growth_discard * (s.counter == GROWS_AT - 1)
    return 0 if s.stasis else growth + (attack_is_due(s) and not s.blockades)


def _threat(s: VoidState, size: int, *, entering: bool = False) -> Iterator[str]:
    limit = s.constants.empire_limit
    if s.stasis or size < limit:
        return
    stopped = "attack" if s.blockades == 1 else f"{s.blockades} attacks"
    if size == limit and s.blockades:
        yield f"🛡️ Past {limit} cards, your blockades will stop The Void's first {stopped}."
    elif size == limit:
        yield f"⚠️ One more card will take your empire past {limit}, and The Void will attack."
    elif s.attacks_on_expand and not (s.expanded or entering):
        yield "⚠️ The Void attacks this round if a card enters your empire."
    elif s.blockades:
        yield f"🛡️ Your blockades will stop The Void's next {stopped}."
    else:
        yield f"⚠️ With {size} cards and no blockade, The Void attacks after this turn."


def _discard(s: VoidState, prompt: Prompt) -> Question:
    hand = tuple(map(str, s.hand))
    artifacts = [option for option in prompt.options if option not in hand]
    shortcuts: dict[str, Answer] = {"Keep hand" if hand else "Draw": ()}
    if hand:
        shortcuts["Discard it" if len(hand) == 1 else "Discard all"] = hand
    for option in artifacts[:2]:
        shortcuts[labels.label(s, prompt, option).name] = (option,)
    if len(hand) == 2 and not artifacts:
        shortcuts |= {f"Discard {labels.label(s, prompt, option).name}": (option,) for option in hand}
    lines = [
        f"Hand: {phrases.pile(s.content, s.hand)}",
        *_needs(s),
        f"You then draw back up to {counted(empire.hand_size(s), 'card')}.",
        *_last_draws(s),
    ]
    if prompt.about:
        lines.append("After the draw you take another action.")
    title = "Discard any cards?" if not artifacts else "Discard, or use an artifact?" if hand else "Use an artifact?"
    return Question(title, lines, shortcuts=shortcuts)


def _needs(s: VoidState) -> Iterator[str]:
    """What the projects nearest completion still lack."""
    owing = [(bill, project) for bill, project in zip(_project_bills(s), s.projects, strict=True) if bill.owed]
    nearest = sorted(owing, key=lambda pair: pair[0].owed)[:MOST_NEEDS]
    if needs := [f"{s.card(project.card).name} {bill.owed}{PIPS[bill.colour]}" for bill, project in nearest]:
        yield "Needed: " + " · ".join(needs)


def _last_draws(s: VoidState) -> Iterator[str]:
    """The draw can end the game, so say how many discards that would take."""
    spare = len(s.resources) - _void_draws(s)
    refill = empire.hand_size(s) - len(s.hand)
    if spare <= max(0, refill):
        yield _LAST_ROUND
    elif spare - refill <= len(s.hand):
        more = " or more" * (spare - refill < len(s.hand))
        yield f"⏳ Discard {spare - refill}{more} and the deck runs out: the game then ends this round."


def _project_bills(s: VoidState) -> list[Bill]:
    return [moves.bill_for(s, f"{moves.COMPLETIONS[s.card(p.card).kind]}:{p.card}") for p in s.projects]


def _pay(s: VoidState, prompt: Prompt, bill: Bill) -> Question:
    wanted = COLOURS[bill.colour] if bill.partial else f"{bill.owed} {COLOURS[bill.colour]}"
    lines = [
        f"Play {wanted} from up to {counted(bill.limit, 'card')}. Yellow is wild.",
        clip(f"Proposed: {labels.played(s, payment.propose(s, bill)).removeprefix('play ')}", 300),
    ]
    shortcuts = {"Play as proposed": prompt.suggested or ()}
    return Question(f"{labels.move_name(s, bill.move)}: which cards?", lines, shortcuts=shortcuts)


def warning(s: VoidState, prompt: Prompt, option: str) -> str | None:
    verb, argument, _ = moves.parts(option)
    if verb == "prepare":
        project = s.project(int(argument))
        if empire.prepared(s, project) >= empire.project_cost(s, project):
            return "This project's cost is already covered, so you could complete it instead."
    if verb == "pass" and any(moves.parts(move)[0] not in _KEEPS_THE_TURN for move in prompt.options):
        return "Passing gives up this turn's action, and you have others to choose from."
    return None


def blocked(s: VoidState, verb: str) -> dict[str, str]:
    if verb == "buy":
        return dict(_blocked_purchases(s))
    if verb == "trade":
        lacking = [COLOURS[colour] for colour in range(WILD) if not payment.most(s, colour, 1)]
        return {f"Trade {colour}": f"you hold no {colour} or yellow resources" for colour in lacking}
    if verb == "artifact":
        return dict(_blocked_artifacts(s))
    if verb == "prepare" or verb in moves.COMPLETIONS:
        return dict(_blocked_projects(s, verb))
    if verb == "pass":
        return {}
    reason = _shortfall(s, moves.bill_for(s, verb))
    if verb == "recover" and not s.artifact_deck:
        reason = "no artifacts are left"
    elif verb in moves.OPERATIONS and not moves.can_operate(s, kind := moves.OPERATIONS.index(verb)):
        spent = kind == SHIP and s.operational(SHIP)
        reason = "your ships have all attacked this turn" if spent else f"you have no operational {NOUNS[kind]}"
    return {labels.BARE_NAMES[verb]: reason} if reason else {}


def _shortfall(s: VoidState, bill: Bill) -> str:
    reach = payment.reach(s, bill)
    if reach >= bill.owed:
        return ""
    return f"it needs {bill.owed} {COLOURS[bill.colour]}, and your best {counted(bill.limit, 'card')} make {reach}"


def _blocked_purchases(s: VoidState) -> Iterator[tuple[str, str]]:
    price = empire.buy_price(s)
    for kind, deck in enumerate(s.decks):
        if not deck:
            yield f"Buy a {NOUNS[kind]}", "that deck is empty"
        elif s.credits < price:
            reason = f"it costs {counted(price, 'credit')} and you have {s.credits}; trade resources for more"
            yield labels.move_name(s, f"buy:{KINDS[kind]}"), reason
        elif not moves.paid_looks(s, kind):
            reason = "you have no credit to spare for extra cards" if s.credits == price else "it has no more cards"
            yield labels.move_name(s, f"buy:{KINDS[kind]}:search"), reason


def _blocked_artifacts(s: VoidState) -> Iterator[tuple[str, str]]:
    reasons = {
        "extra action": "it is used after your action, with a button of the discard question",
        "resources": "it is used in a payment, and is proposed when your cards fall short",
        "complete": "" if s.projects else "you have no project to complete",
        "stasis": "The Void is already in stasis" if s.stasis else "",
    }
    held = [s.content.artifacts[number] for number in s.artifacts]
    for artifact in s.content.artifacts:
        if reason := reasons.get(artifact.use) if artifact in held else "you do not hold it":
            yield f"Use {artifact.name}", reason


def _blocked_projects(s: VoidState, verb: str) -> Iterator[tuple[str, str]]:
    for kind, deck in enumerate(s.decks):
        if deck and verb in ("prepare", moves.COMPLETIONS[kind]):
            top = s.card(deck[-1]).name
            if all(s.card(project.card).name != top for project in s.projects):
                yield f"{verb.capitalize()} {top}", "it is still in the market; buy it first"
    for project, bill in zip(s.projects, _project_bills(s), strict=True):
        name = f"{verb.capitalize()} {labels.project_name(s, project.card)}"
        if verb == "prepare":
            if not payment.most(s, bill.colour, 1):
                yield name, f"you hold no {COLOURS[bill.colour]} or yellow resources"
        elif verb != moves.COMPLETIONS[bill.colour]:
            yield name, f"it is a {NOUNS[bill.colour]}, which you {moves.COMPLETIONS[bill.colour]}"
        elif reason := _shortfall(s, bill):
            yield name, f"{reason}; prepare resources for it first"
