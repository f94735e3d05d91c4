"""Events as sentences."""

from typing import assert_never

from engine.names import counted, listed
from engine.state import Event
from games.void.content.cards import Content, Reward
from games.void.content.terms import COLOURS, SYMBOLS
from games.void.rules import events
from games.void.rules.automa import GROWS_AT
from games.void.rules.moves import COMPLETIONS
from games.void.text import phrases

MOST_LISTED = 8


def narrate(content: Content, event: Event) -> str | None:
    happened = events.parse_event(event)
    if isinstance(happened, events.ActionEvent):
        return _action(content, happened)
    if isinstance(happened, events.CombatEvent):
        return _combat(content, happened)
    return _automa(content, happened)


def _name(content: Content, card: int) -> str:
    return f"**{content.cards[card].name}**"


def _action(content: Content, event: events.ActionEvent) -> str | None:
    match event:
        case events.Began(faction=faction):
            own = content.factions[faction]
            return f"You lead **{own.name}**: {phrases.faction(own)}"
        case events.Bought(card=card, price=price, seen=seen):
            among = f", out of {seen} cards seen" if seen > 1 else ""
            return f"You buy {_name(content, card)} for {counted(price, 'credit')}{among}."
        case events.Prepared(card=card, added=added, total=total, cost=cost):
            colour = COLOURS[content.cards[card].kind]
            return f"You prepare {added} {colour} for {_name(content, card)}: {total} of {cost}."
        case events.Traded(colour=colour, credits=credits):
            return f"You trade {COLOURS[colour]} for {counted(credits, 'credit')}."
        case events.Completed(card=card, side=side, empire_size=size):
            verb = COMPLETIONS[content.cards[card].kind]
            return f"You {verb} {_name(content, card)}, {side} side up. Your empire has {counted(size, 'card')}."
        case events.Covered(card=card):
            return f"The cost of {_name(content, card)} is now covered, so it is completed at once."
        case events.Activated(source=source, credits=credits):
            return f"You take the action of **{source}**" + (f" for {counted(credits, 'credit')}." if credits else ".")
        case events.ObjectiveScored():
            return _objective(content, event)
        case events.Stocked(cards=cards, vp=vp):
            return f"It produces {counted(cards, 'card')} as stock" + (f": +{vp} VP for its symbol." if vp else ".")
        case events.Generated(vp=vp, symbols=symbols):
            drawn = counted(len(symbols), "card") if len(symbols) > MOST_LISTED else listed(SYMBOLS[n] for n in symbols)
            return f"You gain revenue and draw {drawn or 'no card'}: +{vp} VP."
        case events.Mined(cards=cards, matches=matches, vp=vp):
            return f"You mine {counted(cards, 'card')} into stock, {matches} with the planet's symbol: +{vp} VP."
        case events.Gained(source=source, vp=vp, credits=credits, blockades=blockades, cards=cards):
            gained = phrases.reward(Reward(vp, credits, 0, blockades, cards=cards))
            return f"{source}: {gained}." if source else f"Result: {gained}."
        case events.ArtifactFound(number=number):
            artifact = content.artifacts[number]
            return f"🔮 You find the artifact **{artifact.name}**: {phrases.artifact(artifact)}."
        case events.ArtifactUsed(number=number):
            return f"🔮 You use **{content.artifacts[number].name}**."
        case events.NoArtifactLeft():
            return "No artifacts are left, so you gain 1 VP instead."
        case events.Passed():
            return "You pass."
        case events.OffensiveStarted():
            return "You start an offensive."
        case events.Redrew(discarded=discarded, drawn=drawn):
            return f"You discard {counted(discarded, 'card')} and draw {drawn}." if discarded else None
        case _:
            assert_never(event)


def _objective(content: Content, event: events.ObjectiveScored) -> str:
    if event.symbol is None:
        return f"Its objective scores {event.vp} VP."
    if event.symbol == content.cards[event.card].symbol:
        return f"It draws {SYMBOLS[event.symbol]}, its own symbol, and scores {event.vp} VP."
    return f"It draws {SYMBOLS[event.symbol]}, not its own symbol, and scores nothing yet."


def _combat(content: Content, event: events.CombatEvent) -> str:
    match event:
        case events.Attacked(ship=ship, alien=alien, drawn=drawn, power=added):
            target = "The Void" if alien is None else content.aliens[alien].name
            return f"⚔️ {_name(content, ship)} attacks {target} {_total(drawn, added)}."
        case events.NoReward():
            return "Result: nothing."
        case events.Defended(ship=ship, drawn=drawn, power=added):
            who = "With no ship, your empire" if ship is None else _name(content, ship)
            return f"🛡️ {who} defends {_total(drawn, added)}."
        case events.Damaged(card=ship):
            return f"💥 {_name(content, ship)} is damaged and becomes a project again."
        case events.Destroyed(card=ship):
            return f"💥 {_name(content, ship)} is destroyed."
        case events.Absorbed(card=card):
            return f"🌑 The Void absorbs {_name(content, card)}."
        case events.EqualRowsRolled(roll=roll):
            return f"Your rows are equal. The Void rolls {roll}: a {'technology' if roll <= 3 else 'planet'}."
        case _:
            assert_never(event)


def _total(drawn: int, added: int) -> str:
    return f"and draws {drawn} + {added} power = **{drawn + added}**" if added else f"and draws **{drawn}**"


def _automa(content: Content, event: events.AutomaEvent) -> str:
    match event:
        case events.CounterRose(counter=counter):
            soon = ": one more and it grows" if counter == GROWS_AT - 1 else ""
            return f"🌑 The Void's counter rises to {counter} of {GROWS_AT}{soon}."
        case events.VoidDiscarded(cards=cards):
            return f"🌑 The Void discards {counted(cards, 'resource card')}."
        case events.Grew(discarded=discarded):
            taken = [
                f"rolls {roll} and claims {'nothing' if card is None else _name(content, card)}"
                for roll, card in event.claims
            ]
            discards = [f"discards {counted(discarded, 'resource card')}"] if discarded else []
            return f"🌑 The Void grows: it {', '.join(discards + taken)}."
        case events.PhaseBegan(phase=phase):
            return f"⏳ A marker turns up: **phase {phase}**. The Void now claims {phase} cards when it grows."
        case events.AttackBlocked(blockades_left=left):
            return f"🌑 The Void spends its attack removing a blockade ({left} left)."
        case events.VoidAttacked(empire_size=size):
            return f"🌑 **The Void attacks**, as your empire has {size} cards."
        case events.HeldInStasis():
            return "🌑 The Void is held in stasis and does nothing."
        case events.LastRoundBegan():
            return "⏳ The resource deck has run out: this is the last round."
        case _:
            assert_never(event)
