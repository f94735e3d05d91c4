"""The Void's board shows what must stay in sight."""

import pytest

from engine.match import first_state
from engine.state import Event
from games.void.content.terms import SYMBOLS
from games.void.game import GAME
from games.void.state import Built, Project
from render.kit import text
from render.kit.canvas import Canvas
from render.kit.encoding import encode
from render.kit.scene import Scene
from render.kit.theme import CHANGED, LEGAL, SMALLEST_TEXT
from render.void import columns, hand, icons, sky
from render.void.layout import CENTRE, LEFTS, MARKET_TOP, ROWS_TOP
from render.void.painter import paint
from tests.games.void.helpers import STOCK, fill, leave, operational, play, project, resource, table


@pytest.fixture
def written(monkeypatch):
    """The words drawn, as they are after being fitted to their room."""
    words, draw = [], Canvas.text

    def record(canvas, at, line, size=SMALLEST_TEXT, *args, **kwargs):
        room = kwargs.get("room")
        words.append(text.fit(line, size, kwargs.get("weight", "Semibold"), room)[0] if room else line)
        return draw(canvas, at, line, size, *args, **kwargs)

    monkeypatch.setattr(Canvas, "text", record)
    return words


def test_the_board_shows_the_standing_and_each_projects_progress(written):
    s = table("3R/2B")
    fill(s, 4)
    project(s, "Xenology", "3B/2R")
    s.vp, s.counter, s.blockades, s.void_cards = 9, 3, 2, [s.decks[0].pop() for _ in range(3)]
    paint(Scene(s))
    expected = {"13", "6", "8 credits", "Empire 4/9", "Grows in 1", "Phase 1", "2 blockades", "94 cards left"}
    assert expected | {"Xenology", "3/3"} <= set(written)


def test_no_stand_in_card_is_cut_short_in_the_market_as_a_project_or_in_the_empire(written):
    for place in range(40):
        s = first_state(GAME, STOCK, "1")
        cards = [40 * kind + place for kind in range(3)]
        s.decks, s.empire = [[card] for card in cards], [[Built(card, True)] for card in cards]
        s.projects = [Project(card, damaged=card < 40) for card in cards]
        paint(Scene(s))
        assert all(written.count(s.card(card).name) >= 2 for card in cards), [line for line in written if "…" in line]
    assert [line for line in written if "…" in line] == []


def test_the_hand_is_drawn():
    assert paint(Scene(table("3R/2B"))).tobytes() != paint(Scene(table("3G/2B"))).tobytes()


def edge(board, kind, top):
    return board.getpixel((LEFTS[kind] + columns.COLUMN // 2, top + 1))


def test_what_can_be_bought_or_completed_is_marked():
    s = table("3R/2B", "2R/2G")
    project(s, "Ark")
    project(s, "Xenology")
    board = paint(Scene(s, play(s).prompt))
    assert [edge(board, kind, MARKET_TOP) for kind in range(3)] == [LEGAL] * 3
    assert [edge(board, kind, ROWS_TOP) == LEGAL for kind in range(2)] == [True, False]


def test_the_deck_that_the_void_claimed_from_is_ringed():
    s = table()
    s.void_cards = [s.decks[1].pop()]
    board = paint(Scene(s, None, [Event("grew", (3, 4, s.void_cards[0], 1, None))]))
    assert [edge(board, kind, MARKET_TOP) == CHANGED for kind in range(3)] == [False, True, False]


def test_a_crowded_board_keeps_projects_in_sight_and_counts_what_it_leaves_out(written):
    s = table()
    fill(s, 14)
    operational(s, "Bastion")
    s.empire[2][-1].stock += [resource(s) for _ in range(12)]
    s.hand += [resource(s) for _ in range(5)]
    project(s, "Free Port")
    assert len(encode(paint(Scene(s)))) <= 250_000
    assert {"Free Port", "0/20", "and 6 more", "+7"} <= set(written)


def fed(cards, phase=1):
    s = table()
    s.void_cards, s.phase = [s.decks[0].pop() for _ in range(cards)], phase
    return paint(Scene(s))


def pixels(board, colour):
    x, y = CENTRE
    counts = board.crop((x - 130, y - 130, x + 130, y + 130)).getcolors(260 * 260)
    return sum(count for count, found in counts if max(abs(a - b) for a, b in zip(found, colour, strict=True)) < 3)


def test_the_void_grows_with_each_phase_and_with_what_it_has_eaten():
    for boards in ([fed(0, phase) for phase in (1, 2, 3)], [fed(cards) for cards in (0, 2, 4, 9)]):
        areas = [pixels(board, (0, 0, 0)) for board in boards]
        assert areas == sorted(set(areas))
    assert sky.size_of(3, 120) == len(sky.RADII) - 1


def test_its_cards_lie_inside_it_and_blockades_stand_round_it():
    assert 0 == pixels(fed(0), icons.COLOURS[0]) < pixels(fed(1), icons.COLOURS[0]) < pixels(fed(6), icons.COLOURS[0])
    s = table()
    bare = pixels(paint(Scene(s)), LEGAL)
    s.blockades = 2
    assert bare == 0 < pixels(paint(Scene(s)), LEGAL)


def test_the_board_names_every_symbol_and_side(written):
    hand._foot.cache_clear()
    paint(Scene(table()))
    assert {*SYMBOLS, "Logistic", "Operational"} <= set(written)


@pytest.mark.parametrize(("vp", "words"), [(3, "You hold back The Void"), (1, "The Void wins")])
def test_the_final_board_says_who_won(written, vp, words):
    s = table()
    leave(s, 0)
    s.vp, s.void_cards, s.over = vp, [s.decks[0].pop()], True
    paint(Scene(s))
    assert words in written
