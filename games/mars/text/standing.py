"""The pace and the cards in play, as both the board's picture and its text give them."""

from games.mars.content.cards.card import Active, Card, Corporation
from games.mars.content.catalogue import CARDS
from games.mars.content.terms import WILD, Tag
from games.mars.rules.pace import Pace, pace
from games.mars.rules.scoring import score
from games.mars.rules.tableau import tableau
from games.mars.state import Mars
from games.mars.text.phrases import held


def tag_counts(s: Mars) -> dict[Tag, int]:
    t = tableau(s)
    return {tag: amount for tag, amount in {**t.tags, WILD: t.wild}.items() if amount}


def lasting_cards(s: Mars) -> list[Card]:
    """The corporation, then the active cards: those that collect resources first, then those with an action."""
    cards = [card for number in s.played if isinstance(card := CARDS[number], Corporation | Active)]
    return sorted(cards, key=lambda card: (not isinstance(card, Corporation), not card.holds, not card.action))


def free_steps(ahead: Pace) -> list[tuple[str, int]]:
    """The steps that cost no money, by source."""
    others = [("Track bonuses", ahead.bonuses), ("Government", ahead.government)]
    return [("Production", sum(ahead.produced)), *((name, steps) for name, steps in others if steps)]


def score_parts(s: Mars) -> list[tuple[str, int]]:
    tr, greeneries, cities, cards = score(s)
    return [("Rating", tr), ("Greeneries", greeneries), ("Cities", cities), ("Cards", sum(cards.values()))]


def pace_in_words(s: Mars) -> str:
    """Where there is no pace, the score takes its place."""
    if (ahead := pace(s)) is None:
        return f"Points: {', '.join(f'{name.lower()} {points}' for name, points in score_parts(s))}."
    free = ", ".join(f"{name.lower()} {steps}" for name, steps in free_steps(ahead))
    return f"Pace: {free}; buy {ahead.bought} for {ahead.cost} M€, with {ahead.money} M€ in hand and to come."


def tableau_in_words(s: Mars, room: int) -> str:
    """The corporation, the tags and as many active cards as fit in `room` characters."""
    if s.corporation is None:
        return ""
    corporation, *cards = (_in_play(s, card) for card in lasting_cards(s))
    tags = ", ".join(f"{amount} {tag}" for tag, amount in tag_counts(s).items()) or "none"
    corporation = corporation.removesuffix(".")
    head = f"{corporation}. Tags: {tags}."
    for shown in range(len(cards), 0, -1):
        more = f" and {len(cards) - shown} more" if shown < len(cards) else ""
        if len(text := f"{head} Active: {', '.join(cards[:shown])}{more}.") <= room:
            return text
    return head if len(head) <= room else f"{corporation}."


def _in_play(s: Mars, card: Card) -> str:
    marks = [held(card.number, s.played[card.number])] if card.holds else []
    if card.number in s.used:
        marks.append("used")
    return f"{card.name} ({', '.join(marks)})" if marks else card.name
