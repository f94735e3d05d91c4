"""The question under the board, and the warning before a move that may be regretted."""

from collections.abc import Iterator

from engine.names import clip, counted, listed
from engine.prompts import Answer, Prompt
from engine.wording import Question
from games.void.content.cards import Card
from games.void.content.terms import COLOURS, PLANET, SYMBOLS
from games.void.rules import automa, discards, empire, menu, payment, resources
from games.void.rules.moves import STOP, ChooseDiscards, Complete, PaidAction, Pass, UseArtifact, parse_move
from games.void.rules.subjects import Bill
from games.void.state import VoidState
from games.void.text import labels, move_labels, phrases
from games.void.text.phrases import NOUNS, PIPS

MOST_CARDS_SPELLED_OUT = 12
MOST_NEEDS = 4
MOST_BUTTONS = 4
_LAST_ROUND = "⏳ This is the last round."
_COMBAT = "You draw a number from 1 to 4 and add the ship's power."
_DEFENCE = f"{_COMBAT} 4 or more: +1 VP. 3: +1 credit, ship damaged. 2 or less: ship absorbed."


def question(s: VoidState, prompt: Prompt) -> Question:
    match prompt.key:
        case "action":
            title = "Choose one action; your discards come after it" if s.chooses_discards else "Choose one action"
            return Question(title, [*_time_left(s), *_threat(s, s.empire_size)])
        case "discard":
            return _discard(s, prompt)
        case "pay":
            return _pay(s, prompt, prompt.subject(Bill))
        case "extra-cards":
            lines = [f"Each costs 1 credit more. You have {counted(s.credits, 'credit')}."]
            return Question(f"How many extra {NOUNS[prompt.subject(int)]} cards will you look at?", lines)
        case "keep":
            lines = ["The others go to the bottom of the deck."]
            return Question(f"Which {NOUNS[prompt.subject(int)]} will you keep?", lines, _cards(s, prompt))
        case "free-project":
            return Question("Which project will you complete for free?", cards=_cards(s, prompt))
        case "covered-project":
            return Question("Which of the covered projects enters first?", cards=_cards(s, prompt))
        case "prepare-row":
            return Question("Which row will you prepare for?", list(_holdings(s)))
        case "prepare-for":
            card = prompt.subject(int)
            pips = phrases.pile(s.content, [card], unmatched=resources.unmatched(s))
            return Question(f"Which project gets {pips}?")
        case "side":
            return _side(s, prompt, s.card(prompt.subject(int)))
        case "defender":
            return _combat(s, prompt, "The Void attacks! Which ship defends?")
        case "entry-attack":
            return _combat(s, prompt, f"{s.card(prompt.subject(int)).name} may attack at once, for free")
    if STOP in prompt.options:
        return _combat(s, prompt, "Which ship attacks next?")
    return _combat(s, prompt, "Which ship attacks first? All share its target")


def _combat(s: VoidState, prompt: Prompt, title: str) -> Question:
    """A menu has each choice's odds. Buttons have no room for them, so they stay in sight beside the cards."""
    odds = []
    if len(prompt.options) <= MOST_BUTTONS:
        choices = (labels.label(s, prompt, option) for option in prompt.options)
        odds = [f"**{choice.name}**: {choice.detail}" for choice in choices if choice.detail]
    return Question(title, odds, [_DEFENCE if prompt.key == "defender" else _COMBAT])


def _side(s: VoidState, prompt: Prompt, card: Card) -> Question:
    lines = [*_threat(s, s.empire_size + 1, entering=True), *([] if s.resources else [_LAST_ROUND])]
    if card.kind == PLANET and s.constants.mine_vp:
        lines.insert(0, f"Each {SYMBOLS[card.symbol]} card that it produces gives {s.constants.mine_vp} VP.")
    sides = [f"**{labels.name(s, prompt, side)}**: {labels.detail(s, prompt, side)}" for side in prompt.options]
    if card.objective:
        sides.append(f"It scores {phrases.operational(s.content, card)}.")
    return Question(f"Which side of {card.name}, for good?", lines, sides)


def _cards(s: VoidState, prompt: Prompt) -> list[str]:
    """The cards on offer, spelled out. None for a short list, whose buttons come with their details."""
    if not MOST_BUTTONS < len(prompt.options) <= MOST_CARDS_SPELLED_OUT:
        return []
    return [clip(phrases.card_line(s.content, s.card(int(card))), 150) for card in prompt.options]


def _holdings(s: VoidState) -> Iterator[str]:
    yield f"Hand: {phrases.pile(s.content, s.hand)}"
    if stock := s.stock():
        yield f"Stock: {phrases.pile(s.content, stock, most=8, unmatched=resources.unmatched(s))}"
    if s.artifacts:
        yield clip("🔮 " + ", ".join(s.content.artifacts[number].name for number in s.artifacts), 200)


def _time_left(s: VoidState) -> Iterator[str]:
    if not s.resources:
        yield _LAST_ROUND
    elif len(s.resources) <= empire.hand_size(s) + automa.coming_draws(s):
        yield f"⏳ With {counted(len(s.resources), 'card')} left in the deck, this may be your last turn."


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
    if prompt.subject(bool):
        lines.append("After the draw you take another action.")
    title = "Discard any cards?"
    if artifacts:
        title = "Discard, or use an artifact?" if hand else "Use an artifact?"
    return Question(title, lines, shortcuts=shortcuts)


def _needs(s: VoidState) -> Iterator[str]:
    """What the projects nearest completion still lack."""
    bills = [(menu.bill_for(s, menu.completion(s, project)), project) for project in s.projects]
    owing = [(bill, project) for bill, project in bills if bill.owed]
    nearest = sorted(owing, key=lambda pair: pair[0].owed)[:MOST_NEEDS]
    if needs := [f"{s.card(project.card).name} {bill.owed}{PIPS[bill.colour]}" for bill, project in nearest]:
        yield "Needed: " + " · ".join(needs)


def _last_draws(s: VoidState) -> Iterator[str]:
    """The draw can end the game, so say how many discards that would take."""
    ending = discards.that_end_the_game(s)
    if ending == 0:
        yield _LAST_ROUND
    elif ending is not None:
        more = " or more" if ending < len(s.hand) else ""
        yield f"⏳ Discard {ending}{more} and the deck runs out: the game then ends this round."


def _pay(s: VoidState, prompt: Prompt, bill: Bill) -> Question:
    wanted = COLOURS[bill.colour] if bill.partial else f"{bill.owed} {COLOURS[bill.colour]}"
    lines = [
        f"Play {wanted} from up to {counted(bill.limit, 'card')}. "
        + ("Yellow is wild." if bill.wild else "Yellow cannot pay for an operation."),
        clip(f"Proposed: {move_labels.played(s, payment.propose(s, bill)).removeprefix('play ')}", 300),
    ]
    shortcuts = {"Play as proposed": prompt.suggested or ()}
    return Question(f"{move_labels.move_name(s, parse_move(bill.move))}: which cards?", lines, shortcuts=shortcuts)


def stake(s: VoidState, option: str) -> str | None:
    """A move is costly if its payment would use up an artifact, or if it brings on an attack."""
    move, stakes, limit = parse_move(option), [], s.constants.empire_limit
    if isinstance(move, PaidAction) and (spent := payment.propose(s, menu.bill_for(s, move)).artifacts):
        stakes.append(f"It uses up {listed(s.content.artifacts[number].name for number in spent)}.")
    exposed = s.empire_size >= limit and not (s.blockades or s.stasis)
    if isinstance(move, Complete) and exposed and not automa.attack_is_due(s):
        stakes.append(f"It makes {s.empire_size + 1} empire cards, so The Void attacks unless you blockade it.")
    return " ".join(stakes) or None


def warning(s: VoidState, prompt: Prompt, option: str) -> str | None:
    if prompt.key != "action" or parse_move(option) != Pass():
        return None
    if any(not isinstance(parse_move(other), Pass | UseArtifact | ChooseDiscards) for other in prompt.options):
        return "Passing gives up this turn's action, and you have others to choose from."
    return None
