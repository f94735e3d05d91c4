"""Setting the table up, hiding and redealing what is unseen on it, and counting its pieces."""

from collections.abc import Callable, Mapping

from engine.chance import Chance
from engine.names import slug
from engine.packs import Pack
from games.void import resources
from games.void.automa import GROWS_AT
from games.void.content import KINDS, PLANET, SHIP, Content
from games.void.reader import MARKERS
from games.void.state import Built, Project, VoidState


def set_up(chance: Chance, options: Mapping[str, str], pack: Pack[Content]) -> VoidState:
    content = pack.content
    names, choice = [slug(faction.name) for faction in content.factions], options["faction"]
    s = VoidState(
        chance=chance,
        pack=pack,
        faction=chance.below("faction", len(names)) if choice == "random" else names.index(choice),
        attacks_on_expand=options["void_attacks"] == "on_expand",
        fixed_markers=options["phase_markers"] == "thirds",
        void_card_vp=int(options["void_card_vp"]),
        decks=[[n for n, card in enumerate(content.cards) if card.kind == kind] for kind in range(len(KINDS))],
        aliens=list(range(len(content.aliens))),
        artifact_deck=list(range(len(content.artifacts))),
        resources=list(range(len(content.resources))),
        credits=content.constants.starting_credits,
    )
    piles = {"aliens": s.aliens, "artifacts": s.artifact_deck, "resources": s.resources}
    for name, pile in (dict(zip(KINDS, s.decks, strict=True)) | piles).items():
        chance.shuffle(name, pile)
    for kind, operational in s.own_faction.empire:
        built = Built(chance.draw(s.decks[kind]), operational)
        s.empire[kind].append(built)
        if kind == PLANET and operational:
            resources.draw_into(s, built.stock, content.constants.planet_stock)
    s.projects = [Project(chance.draw(s.decks[kind])) for kind in s.own_faction.projects]
    resources.draw_into(s, s.hand, content.constants.hand_size)
    s.marker_ships = [s.decks[SHIP].pop() for _ in range(MARKERS)]
    s.deck_size = len(s.resources)
    s.markers = [0, s.deck_size // 3]
    _place_first_marker(s)
    return s


def first_marker_places(s: VoidState) -> range:
    """In phase 1: how many cards may, for all the player knows, lie under the first marker."""
    third = s.deck_size // 3
    return range(2 * third if s.fixed_markers else third, min(2 * third + 1, len(s.resources)))


def _place_first_marker(s: VoidState) -> None:
    places = first_marker_places(s)
    s.markers[0] = places[s.chance.below("marker", len(places))]


def conceal(s: VoidState) -> None:
    _rearrange(s, lambda _name, pile: pile.sort())
    if s.phase == 1:
        s.markers[0] = first_marker_places(s)[0]


def redeal(s: VoidState) -> None:
    _rearrange(s, s.chance.shuffle)
    if s.phase == 1:
        _place_first_marker(s)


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
