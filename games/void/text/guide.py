"""Teaching the game: tips at each first decision, and the card look-up."""

from collections.abc import Iterator
from typing import TypeAlias

from engine.names import clip, counted, listed
from engine.prompts import Prompt, verb_of
from engine.wording import Tip
from games.void.content.cards import Alien, Artifact, Card, Content, Faction
from games.void.content.terms import SHIP, SIDES, SYMBOLS, TECH
from games.void.rules import empire
from games.void.rules.moves import COMPLETIONS
from games.void.state import VoidState
from games.void.text import phrases
from games.void.text.phrases import NOUNS

GOAL = (
    "Grow an empire of ships, technologies and planets, and have more victory points (VP) than The Void "
    "when the resource deck runs out."
)
NOTICE = (
    "The cards that come with this game are an original stand-in set, not the printed ones, and the base rules are "
    "a reconstruction: see “What is reconstructed” in `/rules`. The Void itself follows ArcanumTL's solo variant."
)
Entry: TypeAlias = list[Card] | Alien | Artifact | Faction
"""A list holds the copies of one design."""
_TIP_IDS = {"discard": "usual-discards"}
"""For a verb whose name is also a question's."""


def tips(s: VoidState, prompt: Prompt) -> Iterator[Tip]:
    if prompt.key == "action":
        yield from _action_tips(s, {verb_of(option) for option in prompt.options})
        return
    texts = {
        "discard": "Discard cards that your projects cannot use, and you draw fresh ones. But the deck is the "
        "game's clock: the more you draw, the sooner The Void speeds up and the game ends.",
        "pay": "Each card gives one half, in the colour you need or in wild yellow. Anything over the cost is lost.",
        "extra-cards": "You pay now for the extra cards, then keep one of those you see. It is how to find a card "
        "that suits your faction.",
        "keep": "Each card has two sides, ⚙️ logistic and ⚡ operational. You choose one when you complete it.",
        "side": "⚙️ Logistic helps for the rest of the game, so it is best early. ⚡ Operational acts now: a ship "
        "attacks, a technology scores, a planet stores resource cards for you to spend.",
        "entry-attack": "Alien systems give VP, credits and artifacts. Attacking The Void lays blockades, which "
        "each stop one of its attacks. A low total harms the ship, so weak ships can hold fire.",
        "attack": "In an offensive each operational ship may attack once. The first picks the target for all, "
        "and you can stop after any of them.",
        "defender": "Only an operational ship adds its power. An absorbed ship scores for The Void, so send the "
        "strongest, or the one you would miss least.",
        "covered-project": "A card that enters raises the cost of the rest of its row, so the other may have to wait.",
        "prepare-row": "One action can prepare for several projects, as long as they are in the same row.",
        "prepare-for": "Each card goes under one project, and stays there until that is completed.",
        "free-project": "The artifact pays the whole cost, so choose an expensive project with little prepared.",
    }
    yield Tip(prompt.key, texts[prompt.key])
    if prompt.key == "side" and s.card(prompt.subject(int)).kind == TECH:
        text = f"An objective scores{phrases.cap(s.content)} only when it draws its own symbol. "
        yield Tip("objective", text + "Its end scoring needs no draw, and is your richest source of points.")


def _action_tips(s: VoidState, verbs: set[str]) -> Iterator[Tip]:
    rules = s.constants
    yield Tip(
        "action",
        "Take one action a turn. Start by working on a project: ships cost red 🔺, technologies blue 🟦 and planets "
        "green 🟢, and yellow ⭐ is wild. Each card in your hand gives one of its two halves.",
    )
    yield from _board_tips(s, verbs)
    if s.empire_size >= rules.empire_limit - 1:
        text = f"The Void attacks an empire of more than {rules.empire_limit} cards. Before you get there, have a ship "
        yield Tip("empire-limit", text + "with good power to defend, or attack The Void to lay blockades.")
    by_verb = {
        "prepare": f"You can play only {counted(rules.assembly_limit, 'card')} in an action. If that is not enough "
        "for a project, **prepare**: tuck cards under it now, and pay the rest on a later turn.",
        "discard": "A move that says *discard* throws those cards away for fresh ones, as they do little for your "
        "projects. To pick your own, press **Choose discards** before the move.",
        "trade": f"**Trade** cards you cannot use for credits. {counted(empire.buy_price(s), 'credit')} will "
        "**buy** a market card, from the head of a column, as a new project.",
        "buy": "A market card shows its ⚙️ logistic side; the ⚡ operational one is face down. Once completed it scores "
        f"{rules.card_vp} VP, and more if it fits your faction's bonus.",
        "artifact": "Using an artifact is not your action: you can do it at any time in your turn.",
        "generate": "**Gain revenue** draws a card for each of your operational technologies, which scores if the "
        "symbols match. It pays once you have several.",
        "offensive": "An **offensive** lets each of your operational ships attack an alien system or The Void.",
        "mine": "**Mining** adds a card to each operational planet's stock, which you spend like cards in hand.",
        "activate": "Your faction has an **action** of its own, and so do some logistic cards. Use one as often as you "
        "can pay for it.",
        "recover": "**Recovering** draws an artifact: a strong effect that you use once.",
    }
    yield from (Tip(_TIP_IDS.get(verb, verb), text) for verb, text in by_verb.items() if verb in verbs)
    if s.own_faction.end_bonus:
        text = "*Bonus*, under your score, shows the icons of what your faction scores: 1 VP "
        yield Tip("bonus-icons", clip(f"{text}{phrases.end_bonus(s.own_faction)}.", 320))
    text = "Outlined cards are projects: 2/6 is 2 resources prepared of 6. Filled cards are your empire. A turquoise "
    yield Tip("board-cards", text + "edge marks what you can buy, complete or fight with.")
    text = "The bar under The Void is the resource deck, each card coloured by the phase in which it will be "
    yield Tip("board-deck", text + "drawn. Phase 2 begins somewhere in the two-coloured stretch.")


def _board_tips(s: VoidState, verbs: set[str]) -> Iterator[Tip]:
    """Each explains a mark when it first appears."""
    if verbs & set(COMPLETIONS):
        text = "You can complete a project, on one side for good: ⚙️ **logistic** for a lasting effect, or ⚡ "
        yield Tip("sides", text + "**operational** to act now. Pick the move without a side to see both first.")
    if s.void_cards:
        text = f"Inside The Void are the cards it has taken, worth {s.void_card_vp} VP each to it. It claims more "
        text += "whenever its four dots fill: 1, 2 or 3 by phase. Yellow rings mark what it just changed."
        yield Tip("growth", text)
    if s.blockades:
        yield Tip("blockade-marks", "The turquoise shields round The Void are your blockades. Each stops one attack.")
    if s.stock():
        text = "**Stock** is spent like your hand. A stock card without its planet's symbol gives only its smaller "
        yield Tip("stock-halves", text + "half, so the other is blank.")
    if any(project.damaged for project in s.projects):
        yield Tip("damaged", "A red × marks a damaged ship. It is a project again, and scores nothing until rebuilt.")
    if s.operational(TECH):
        text = "The gold figure on an operational card is a technology's end scoring as things stand, a planet's "
        yield Tip("gold-figures", text + "stock or a ship's power.")


def entries(content: Content) -> dict[str, Entry]:
    """All that can be looked up, by distinct names."""
    designs: dict[tuple[str, str, str], list[Card]] = {}
    for card in content.cards:
        designs.setdefault((card.name, card.number, _card_text(content, card) + card.text.quote), []).append(card)
    others: list[Alien | Artifact | Faction] = [*content.aliens, *dict.fromkeys(content.artifacts), *content.factions]
    names = phrases.distinct([*(name for name, _, _ in designs), *(entry.name for entry in others)])
    found: list[Entry] = [*designs.values(), *others]
    return dict(zip(names, found, strict=True))


def cards(content: Content) -> dict[str, str]:
    return {name: clip(_entry_text(content, entry), 1500) for name, entry in entries(content).items()}


def _entry_text(content: Content, entry: Entry) -> str:
    match entry:
        case Alien():
            table = phrases.alien_table(entry).replace(" · ", "\n")
            text = f"Alien system{_printed(entry)}, by attack total\n{table}"
        case Artifact():
            held = content.artifacts.count(entry)
            text = f"Artifact{_in_the_deck(held)}{_printed(entry)}\n{phrases.artifact(entry)}."
        case Faction():
            start = listed(f"{SIDES[operational]} {NOUNS[kind]}" for kind, operational in entry.empire) or "none"
            projects = listed(NOUNS[kind] for kind in entry.projects) or "none"
            text = f"Faction{_printed(entry)}\n{phrases.faction(entry)}\nStarting empire: {start}"
            text += f"\nStarting projects: {projects}"
        case _:
            card = entry[0]
            symbols = listed((SYMBOLS[symbol] for symbol in sorted({copy.symbol for copy in entry})), "or")
            kind = f"{NOUNS[card.kind].capitalize()} ({symbols}){_in_the_deck(len(entry))}"
            return f"{kind}{_printed(card)}\n{_card_text(content, card)}{card.text.quote}"
    return text + entry.text.quote


def _in_the_deck(copies: int) -> str:
    return f", {copies} in the deck" if copies > 1 else ""


def _printed(entry: Card | Alien | Artifact | Faction) -> str:
    return f", no. {entry.number}" if entry.number else ""


def _card_text(content: Content, card: Card) -> str:
    if card.kind == SHIP:
        note = "It may attack as it enters, and in each offensive."
    elif card.kind == TECH:
        ending = "" if card.end else ", and at the end"
        note = f"The objective scores{phrases.cap(content)} when it draws its symbol{ending}."
    else:
        note = "Mining adds to its stock."
    return (
        f"⚙️ Logistic: {phrases.ability(card.logistic)}.\n⚡ Operational: {phrases.operational(content, card)}. {note}"
    )
