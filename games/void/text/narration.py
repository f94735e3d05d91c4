"""Events as sentences."""

from typing import Any

from engine.names import counted, listed
from engine.state import Event
from games.void.automa import GROWS_AT
from games.void.content import COLOURS, SYMBOLS, Content, Reward
from games.void.text import phrases

_COMPLETES = ("build", "develop", "discover")
_FIXED = {
    "passed": "You pass.",
    "offensive": "You start an offensive.",
    "no-artifact": "No artifacts are left, so you gain 1 VP instead.",
    "last-round": "⏳ The resource deck has run out: this is the last round.",
    "stasis": "🌑 The Void is held in stasis and does nothing.",
}


def narrate(content: Content, event: Event) -> str | None:
    parts = [event.kind, *event.args]
    return _FIXED.get(event.kind) or _action(content, parts) or _fight(content, parts) or _void(content, parts)


def _name(content: Content, card: int) -> str:
    return f"**{content.cards[card].name}**"


def _action(content: Content, parts: list[Any]) -> str | None:
    match parts:
        case "began", faction:
            own = content.factions[faction]
            return f"You lead **{own.name}**: {phrases.faction(own)}"
        case "bought", card, price, seen:
            among = f", out of {seen} cards seen" if seen > 1 else ""
            return f"You buy {_name(content, card)} for {counted(price, 'credit')}{among}."
        case "prepared", card, added, total, cost:
            colour = COLOURS[content.cards[card].kind]
            return f"You prepare {added} {colour} for {_name(content, card)}: {total} of {cost}."
        case "traded", colour, credits:
            return f"You trade {COLOURS[colour]} for {counted(credits, 'credit')}."
        case "completed", card, side, size:
            verb = _COMPLETES[content.cards[card].kind]
            return f"You {verb} {_name(content, card)}, {side} side up. Your empire has {counted(size, 'card')}."
        case "objective", _, vp:
            return f"Its objective scores {vp} VP."
        case "stocked", _, cards:
            return f"It draws {counted(cards, 'card')} as stock."
        case "generated", vp, *symbols:
            return f"You generate and draw {listed(SYMBOLS[symbol] for symbol in symbols) or 'no card'}: +{vp} VP."
        case "mined", cards, matches, vp:
            return f"You mine {counted(cards, 'card')} into stock, {matches} with the planet's symbol: +{vp} VP."
        case "gained", source, vp, credits, blockades:
            gained = phrases.reward(Reward(vp, credits, 0, blockades))
            return f"{source}: {gained}." if source else f"Result: {gained}."
        case "found", number:
            artifact = content.artifacts[number]
            return f"🔮 You find the artifact **{artifact.name}**: {phrases.artifact(artifact)}."
        case "used", number:
            return f"🔮 You use **{content.artifacts[number].name}**."
        case "redrew", discarded, drawn if discarded:
            return f"You discard {counted(discarded, 'card')} and draw {drawn}."
    return None


def _fight(content: Content, parts: list[Any]) -> str | None:
    match parts:
        case "attacked", ship, alien, drawn, added:
            target = "The Void" if alien is None else content.aliens[alien].name
            empty = alien is not None and content.aliens[alien].result(drawn + added) == Reward()
            return f"⚔️ {_name(content, ship)} attacks {target} {_total(drawn, added)}.{' No reward.' * empty}"
        case "defended", ship, drawn, added:
            who = "With no ship, your empire" if ship is None else _name(content, ship)
            return f"🛡️ {who} defends {_total(drawn, added)}."
        case "damaged", ship:
            return f"💥 {_name(content, ship)} is damaged and becomes a project again."
        case "destroyed", ship:
            return f"💥 {_name(content, ship)} is destroyed."
        case "absorbed", card:
            return f"🌑 The Void absorbs {_name(content, card)}."
    return None


def _total(drawn: int, added: int) -> str:
    return f"and draws {drawn} + {added} power = **{drawn + added}**" if added else f"and draws **{drawn}**"


def _void(content: Content, parts: list[Any]) -> str | None:
    match parts:
        case "counter", counter:
            soon = ": one more and it grows" if counter == GROWS_AT - 1 else ""
            return f"🌑 The Void's counter rises to {counter} of {GROWS_AT}{soon}."
        case "grew", discarded, *claims:
            taken = [
                f"rolls {roll} and claims {'nothing' if card is None else _name(content, card)}"
                for roll, card in zip(claims[::2], claims[1::2], strict=True)
            ]
            discards = [f"discards {counted(discarded, 'resource card')}"] if discarded else []
            return f"🌑 The Void grows: it {', '.join(discards + taken)}."
        case "phase", phase:
            return f"⏳ A marker turns up: **phase {phase}**. The Void now claims {phase} cards when it grows."
        case "blocked", left:
            return f"🌑 The Void spends its attack removing a blockade ({left} left)."
        case "void-attacks", size:
            return f"🌑 **The Void attacks**, as your empire has {size} cards."
        case "equal-rows", roll:
            return f"Your rows are equal. The Void rolls {roll}: a {'technology' if roll <= 3 else 'planet'}."
    return None
