"""Hiding and redealing the cards that the player has not seen, and checking that none is lost."""

from collections.abc import Callable

from games.void.content.terms import KINDS, MARKERS, SHIP
from games.void.rules.automa import GROWS_AT
from games.void.rules.setup import first_marker_places, place_first_marker
from games.void.state import VoidState


def conceal(s: VoidState) -> None:
    _rearrange(s, lambda _name, pile: pile.sort())
    if s.phase == 1:
        s.markers[0] = first_marker_places(s)[0]


def redeal(s: VoidState) -> None:
    _rearrange(s, s.chance.shuffle)
    if s.phase == 1:
        place_first_marker(s)


def _rearrange(s: VoidState, arrange: Callable[[str, list[int]], None]) -> None:
    for kind, deck in enumerate(s.decks):
        face_down = max(0, len(deck) - s.shown[kind])
        hidden = deck[:face_down] + (s.marker_ships if kind == SHIP else [])
        arrange(KINDS[kind], hidden)
        deck[:face_down] = hidden[:face_down]
        if kind == SHIP:
            s.marker_ships[:] = hidden[face_down:]
    aliens = s.aliens[:-1]
    arrange("aliens", aliens)
    s.aliens[:-1] = aliens
    arrange("artifacts", s.artifact_deck)
    arrange("resources", s.resources)
    arrange("reserve", s.reserve)


def miscounts(s: VoidState) -> list[str]:
    content = s.content
    own = [piece.card for piece in s.built()] + [project.card for project in s.projects]
    tucked = [card for project in s.projects for card in project.prepared]
    pieces = {
        "cards": (content.cards, own + s.void_cards + s.destroyed + s.marker_ships + [n for d in s.decks for n in d]),
        "resource cards": (content.resources, s.resources + s.discards + s.reserve + s.hand + s.stock() + tucked),
        "alien systems": (content.aliens, s.aliens),
        "artifacts": (content.artifacts, s.artifact_deck + s.artifacts + s.used_artifacts),
    }
    faults = [f"{name} lost or doubled" for name, (box, found) in pieces.items() if sorted(found) != [*range(len(box))]]
    if min(s.credits, s.vp, s.blockades, s.counter) < 0 or s.counter >= GROWS_AT or not 1 <= s.phase <= MARKERS + 1:
        faults.append("a counter is out of range")
    return faults
