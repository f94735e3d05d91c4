"""Gaining rewards and artifacts, and losing cards."""

from games.void.content.cards import Card, Harm, Reward
from games.void.content.terms import KINDS, SHIP, SYMBOLS
from games.void.rules import resources
from games.void.rules.events import Absorbed, ArtifactFound, ArtifactUsed, Damaged, Destroyed, Gained, NoArtifactLeft
from games.void.state import Built, Project, VoidState


def gain(s: VoidState, reward: Reward, source: str) -> None:
    """Give all of a reward but its harm. `source` names what gives it; empty if the line before says so."""
    s.vp += reward.vp
    s.credits += reward.credits
    s.blockades += reward.blockades
    with resources.drawing(s):
        drawn = len(resources.draw_into(s, s.hand, reward.cards))
        if reward.vp or reward.credits or reward.blockades or drawn:
            s.record(Gained(source, reward.vp, reward.credits, reward.blockades, drawn))
    for _ in range(reward.artifacts):
        draw_artifact(s)


def draw_artifact(s: VoidState) -> None:
    if not s.artifact_deck:
        s.vp += 1
        s.record(NoArtifactLeft())
        return
    number = s.chance.draw(s.artifact_deck)
    artifact = s.content.artifacts[number]
    s.record(ArtifactFound(number))
    if artifact.use == "at once":
        s.used_artifacts.append(number)
        gain(s, artifact.reward, "")
    else:
        s.artifacts.append(number)


def spend_artifact(s: VoidState, number: int) -> None:
    s.artifacts.remove(number)
    s.used_artifacts.append(number)
    s.record(ArtifactUsed(number))


def reshuffle_artifacts(s: VoidState) -> None:
    """Refill an empty deck from its discards. Only between rounds, so that no artifact can draw itself for ever."""
    if not s.artifact_deck and s.used_artifacts:
        s.artifact_deck, s.used_artifacts = sorted(s.used_artifacts), []
        s.reshuffled_artifacts += len(s.artifact_deck)
        s.chance.shuffle("artifacts", s.artifact_deck)


def triggered(s: VoidState, trigger: str) -> list[tuple[str, Reward]]:
    """The rewards that the faction and the logistic cards give on `trigger`, each with its giver's name."""
    cards = [s.card(built.card) for built in s.built() if not built.operational]
    givers = [(s.own_faction.name, s.own_faction.ability), *((card.name, card.logistic) for card in cards)]
    return [(name, ability.rewards[trigger]) for name, ability in givers if trigger in ability.rewards]


def for_completing(s: VoidState, card: Card) -> list[tuple[str, Reward]]:
    return triggered(s, KINDS[card.kind]) + triggered(s, SYMBOLS[card.symbol])


def gain_triggered(s: VoidState, trigger: str) -> None:
    for name, reward in triggered(s, trigger):
        gain(s, reward, name)


def lose(s: VoidState, built: Built, harm: Harm) -> None:
    """Take a card out of the empire."""
    s.empire[s.card(built.card).kind].remove(built)
    s.discards += built.stock
    if harm == "damaged":
        s.projects.append(Project(built.card, damaged=True))
        s.record(Damaged(built.card))
    elif harm == "destroyed":
        s.decks[SHIP].insert(0, built.card)
        s.record(Destroyed(built.card))
    else:
        s.void_cards.append(built.card)
        s.record(Absorbed(built.card))
