"""Tables set up by hand. Every piece is moved from where it lies, so none is lost or doubled.

They use release 1.0's stock pack, which old saves are pinned to and which never changes, so tuning breaks no test.
"""

from pathlib import Path

from msgspec import structs

from engine import packs
from engine.match import Match, first_state
from engine.packs import Pack
from games.void.content.cards import Ability
from games.void.content.terms import SYMBOLS
from games.void.game import GAME
from games.void.state import Built, Project

STOCK = packs.stock(GAME)
PACK = packs.parse(GAME, Path(__file__).with_name("release-1.0.toml").read_text(encoding="utf-8"))
CONTENT = PACK.content
_NOBODY = structs.replace(CONTENT.factions[0], name="Nobody", empire=(), projects=(), ability=Ability(), end_bonus=())
_WITH_NOBODY = Pack("void", "Test", "", structs.replace(CONTENT, factions=(*CONTENT.factions, _NOBODY)))


def deal(faction="random", seed="1", **options):
    return first_state(GAME, _WITH_NOBODY if faction == "nobody" else PACK, seed, {"faction": faction, **options})


def table(*cards, faction="nobody", seed="1", **options):
    """A faction's ability and bonus alone, with an empty empire, no projects and this hand."""
    s = deal(faction, seed, **options)
    for number in [*(built.card for built in s.built()), *(project.card for project in s.projects), *s.marker_ships]:
        s.decks[s.card(number).kind].insert(0, number)
    s.resources[:0] = s.hand + s.stock()
    s.hand, s.projects, s.empire, s.marker_ships = [], [], [[], [], []], []
    s.hand = [resource(s, halves) for halves in cards]
    return s


def using(s, extra):
    """Add entries, as TOML, to a table's pack. New cards go to the bottom of their decks."""
    old = s.content
    new = packs.parse(GAME, PACK.source + extra).content
    cards = [card for card in new.cards if card not in old.cards]
    for number, card in enumerate(cards, len(old.cards)):
        s.decks[card.kind].insert(0, number)
    s.artifact_deck[:0] = range(len(old.artifacts), len(new.artifacts))
    s.pack = Pack("void", "Test", "", structs.replace(old, cards=(*old.cards, *cards), artifacts=new.artifacts))
    return s


def halves_of(s, card):
    return "/".join(f"{amount}{'RBGY'[colour]}" for amount, colour in s.content.resources[card].halves)


def resource(s, halves=None, number=None, symbol=None):
    """Take a matching card out of the resource deck."""
    for card in s.resources:
        face = s.content.resources[card]
        if halves in (None, halves_of(s, card)) and number in (None, face.number):  # noqa: SIM102
            if symbol in (None, SYMBOLS[face.symbol]):
                s.resources.remove(card)
                return card
    raise LookupError((halves, number, symbol))


def stack(s, *faces):
    """The next draws, by combat number or by symbol."""
    cards = [resource(s, number=face) if isinstance(face, int) else resource(s, symbol=face) for face in faces]
    s.resources += reversed(cards)


def leave(s, count):
    """Run the deck down to `count` cards, in the phase that goes with it."""
    s.discards += s.resources[count:]
    del s.resources[count:]
    s.phase = 1 + sum(count <= marker for marker in s.markers)


def take(s, name, symbol=None):
    for deck in s.decks:
        for number in deck:
            if s.card(number).name == name and symbol in (None, SYMBOLS[s.card(number).symbol]):
                deck.remove(number)
                return number
    raise LookupError(name)


def logistic(s, name, symbol=None):
    return _enter(s, Built(take(s, name, symbol), False))


def operational(s, name, symbol=None, stock=()):
    """Any stock bears the planet's symbol, so either half can be played."""
    card = take(s, name, symbol)
    return _enter(s, Built(card, True, [resource(s, halves, symbol=SYMBOLS[s.card(card).symbol]) for halves in stock]))


def _enter(s, built):
    s.empire[s.card(built.card).kind].append(built)
    return built.card


def project(s, name, *prepared, symbol=None, damaged=False):
    s.projects.append(Project(take(s, name, symbol), [resource(s, halves) for halves in prepared], damaged))
    return s.projects[-1].card


def fill(s, size):
    """Add planets that change nothing about combat until the empire has `size` cards."""
    while s.empire_size < size:
        logistic(s, ("Forge World", "Archive Moon")[s.empire_size % 2])


def artifact(s, name, *, held=True):
    """Give the player an artifact, or put it on top of its deck."""
    number = next(n for n in s.artifact_deck if s.content.artifacts[n].name == name)
    s.artifact_deck.remove(number)
    (s.artifacts if held else s.artifact_deck).append(number)
    return number


def alien(s, name):
    s.aliens.sort(key=lambda number: s.content.aliens[number].name == name)


def play(s, *answers, one_step=True):
    """Give answers from the start of the coming step, paying as proposed."""
    match = Match(GAME, s.pack, s, one_step=one_step)
    for answer in answers:
        match.play(answer)
    assert GAME.miscounts(s) == []
    return match


def paused(s, *answers):
    """`play`, having asked to choose the discards, so that the turn stops before its draw."""
    s.chooses_discards = True
    return play(s, *answers)


def offered(s):
    return play(s).prompt.options


def void_turn(s, *answers):
    s.voids_turn = True
    return play(s, *answers)


def events(s, kind):
    return [event.args for event in s.events if event.kind == kind]


def story(s):
    return [line for event in s.events if (line := GAME.wording.narrate(s, event))]


def names(s, pieces):
    return [s.card(getattr(piece, "card", piece)).name for piece in pieces]
