"""A channel keeps one snapshot for each automa turn, and the live message."""

from engine.history import Said, Step, snapshots
from tests.cogs.club import answer_of


async def test_any_mix_of_ways_to_move_leaves_one_board_a_turn(club):
    await club.start(seed="1")
    await club.ann.slash(club.table, "board")
    card = (await club.ann.autocomplete(club.table, "move", "answer", "Card"))[0]["value"]
    await club.ann.slash(club.table, "move", answer=card)
    await club.press("Play it", on=answer_of(await club.ann.slash(club.table, "hint")))
    pictured = club.live().attachments[0].description
    await club.ann.slash(club.table, "heap pass")
    await club.ann.slash(club.table, "board")
    await club.press("Pass")
    await club.press("Resign", on=answer_of(await club.ann.slash(club.table, "resign")))
    first, second, ending = (message for message in club.table.history() if not message.flags.ephemeral)
    assert (first.attachments[0].description, first.components, second.components) == (pictured, [], [])
    assert [word in first.content for word in ("Round 1", "Played", "Passed")] == [True, True, False]
    assert [word in second.content for word in ("Round 2", "Played", "Rolled")] == [True, False, True]
    assert "Game over" in ending.content


def test_a_snapshot_ends_at_the_last_press_even_within_the_automas_turn():
    def step(automa, events, *presses):
        return Step(0, 1, b"", automa, [Said("key", "", True, before) for before in presses], list(events))

    steps = [step(True, "a"), step(False, "bc", 1), step(True, "de", 1), step(False, "f", 0), step(True, "g")]
    assert ["".join(part) for part in snapshots([*steps, step(False, "")])] == ["abcd", "e", "fg"]
