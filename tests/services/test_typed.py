"""Reading what people type, and the ids that come back from Discord."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cogs.transport.ids import Op, Press, number, pack_answer, unpack_answer
from db.games import GameRow, Status
from db.players import PlayerRow
from engine.history import Position
from engine.prompts import refusal
from services import typed
from services.errors import RefusedError
from services.table import Table
from services.text import safe
from tests.toy import HEAP

PROMPTS = {"action": (), "dump": ("dump",), "pay": ("draw:1",), "side": ("play:1", {"coins": 2})}
WORDS = st.lists(
    st.sampled_from(["card", "1", "12", "coins", "gems", "-", ",", "draw", ":", "²", "9" * 5000, "٣", "all"])
)
TEXTS = st.text() | WORDS.map(" ".join) | WORDS.map("".join)


def table_at(key):
    position = Position.begin(HEAP, None, "1")
    position.match.state.hand[:], position.match.state.played[:] = [1, 12, 13], [7]
    position = Position(HEAP, None, abandoned(position))
    for answer in PROMPTS[key]:
        position.press(answer, by_hand=True)
    row = GameRow(1, "heap", 1, "1", "{}", None, 0, 0, Status.LIVE)
    return Table(row, HEAP, None, PlayerRow(1), position.steps, position)


def abandoned(position):
    position.abandon()
    return position.steps[-1:]


@pytest.mark.parametrize(
    ("key", "text", "answer"),
    [
        ("action", "=play:12", "play:12"),
        ("action", "  CARD   1 ", "play:1"),
        ("action", "pa", "pass"),
        ("side", "Hígh", "high"),
        ("dump", "13; 1", ("13", "1")),
        ("dump", "none", ()),
        ("dump", "All", ("1", "12", "13")),
        ("pay", "1 coin and 1 gem", {"coins": 1, "gems": 1}),
        ("pay", "gems=2", {"gems": 2}),
    ],
)
def test_answers_are_read(key, text, answer):
    assert typed.read_answer(table_at(key), text) == answer


@pytest.mark.parametrize(
    ("key", "text", "why"),
    [
        ("action", "card", r"could mean \*\*Card 1\*\*, \*\*Card 12"),
        ("action", "card 7", r"\*\*Card 7\*\*: it is already played"),
        ("action", "pasz", r"Did you mean \*\*Pass\*\*"),
        ("action", "", "You can choose"),
        ("dump", "1, 1", "each at most once"),
        ("dump", "1, 99", "“99” is not a choice"),
        ("pay", "3 gems", "Pay exactly 2"),
        ("pay", "-1 gems 3 coins", "0 to 30 gems, not -1"),
        ("pay", "1 gems 1 gems", "one amount for each"),
        ("pay", "2", "like `2 coins, 0 gems`"),
    ],
)
def test_refusals_say_why_and_what_is_possible(key, text, why):
    with pytest.raises(RefusedError, match=why):
        typed.read_answer(table_at(key), text)


def test_a_verb_waits_for_the_pending_question():
    with pytest.raises(RefusedError, match=r"First answer this.*Choose: side"):
        typed.read_verb(table_at("side"), "pass", "")


@given(key=st.sampled_from(list(PROMPTS)), text=TEXTS)
def test_any_text_is_a_legal_answer_or_a_refusal(key, text):
    table = table_at(key)
    for read in (lambda: typed.read_answer(table, text), lambda: typed.read_verb(table, "play", text)):
        try:
            assert refusal(table.prompt, read()) is None
        except RefusedError as error:
            assert 0 < len(str(error)) <= 2000  # noqa: PT017
    for _, value in typed.complete(table, text):
        assert refusal(table.prompt, typed.read_answer(table, value)) is None


@given(key=st.sampled_from(list(PROMPTS)), text=TEXTS | st.from_regex(r"[0-9a-f.]{1,8}", fullmatch=True))
def test_any_id_is_parsed_or_rejected(key, text):
    prompt = table_at(key).prompt
    for custom_id in (text, f"a:1:2:{text}", f"a:{text}:2:"):
        if press := Press.parse(custom_id):
            assert Press.parse(press.op.id(press.subject, press.revision, press.arg)) == press
            answer = unpack_answer(prompt, press.arg)
            assert unpack_answer(prompt, pack_answer(prompt, answer)) == answer
    assert 0 <= number(text) < 2**63


def test_an_id_carries_a_whole_discord_id():
    assert number(Press.parse(Op.UNFOLLOW.id(1, arg=2**63 - 1)).arg) == 2**63 - 1


@pytest.mark.parametrize(
    "raw", ["**a**", "||a||", "<@1>", "@here", "# a", "- a", "1. a", "> a", "[a](b)", "http://a", "a.gg/b"]
)
def test_users_text_cannot_format_link_or_ping(raw):
    assert not safe(raw).startswith(raw)
    assert safe(raw).replace("\\", "").replace("\u200b", "") == raw


def test_users_text_is_one_line_in_one_direction():
    assert safe("a\n# b\u202ec\ud800") == "a \\# b c"
