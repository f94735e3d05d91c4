"""Setting a game up: the faction, the shuffles, the starting cards and the phase markers."""

from collections.abc import Mapping

from engine.chance import Chance
from engine.names import slug
from engine.packs import Pack
from games.void.content.cards import Content
from games.void.content.levels import LEVELS, STANDARD
from games.void.content.terms import KINDS, MARKERS, SHIP
from games.void.rules import resources
from games.void.state import Built, Project, VoidState


def new_state(chance: Chance, options: Mapping[str, str], pack: Pack[Content]) -> VoidState:
    content = pack.content
    names, choice = [slug(faction.name) for faction in content.factions], options["faction"]
    level = LEVELS[options.get("level", STANDARD)]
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
        vp=level.vp,
    )
    piles = {"aliens": s.aliens, "artifacts": s.artifact_deck, "resources": s.resources}
    for name, pile in (dict(zip(KINDS, s.decks, strict=True)) | piles).items():
        chance.shuffle(name, pile)
    for kind, operational in s.own_faction.empire:
        s.empire[kind].append(Built(chance.draw(s.decks[kind]), operational))
    s.projects = [Project(chance.draw(s.decks[kind])) for kind in s.own_faction.projects]
    resources.draw_into(s, s.hand, content.constants.hand_size)
    s.marker_ships = [s.decks[SHIP].pop() for _ in range(MARKERS)]
    for claim in range(level.void_cards):
        if deck := s.decks[claim % len(KINDS)]:
            s.void_cards.append(deck.pop(0))  # from the bottom, so that every level has the same market
    s.deck_size = len(s.resources)
    s.markers = [0, s.deck_size // 3]
    place_first_marker(s)
    return s


def first_marker_places(s: VoidState) -> range:
    """In phase 1: how many cards may, for all the player knows, lie under the first marker."""
    third = s.deck_size // 3
    return range(2 * third if s.fixed_markers else third, min(2 * third + 1, len(s.resources)))


def place_first_marker(s: VoidState) -> None:
    places = first_marker_places(s)
    s.markers[0] = places[s.chance.below("marker", len(places))]
