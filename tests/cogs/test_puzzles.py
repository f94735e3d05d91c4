import pytest

from services.puzzle_stock import decoded
from tests.cogs.club import answer_of, labels_of, privately, text_of
from tests.toy_puzzles import CATALOG

pytestmark = pytest.mark.club(catalog=CATALOG)


def own(club):
    return club.live(viewer=club.ann)


async def press(club, *labels):
    for label in labels:
        result = await club.press(label, on=own(club))
    return result


async def solve(club):
    row = await club.services.puzzles.get((await club.row()).puzzle)
    cards = [move.answer.replace("play:", "Card ") for move in decoded(row).solution if move.action]
    await press(club, cards[0], "High", cards[1], "High", "Pass")


async def test_the_puzzle_of_the_day_is_played_in_private_with_a_retry_and_earns_a_streak(club):
    opening = privately(await club.ann.slash(club.table, "puzzle"))
    assert "puzzle of the day" in opening
    assert "Beat the rival's last roll." in opening
    await press(club, "Pass")
    assert "Not solved" in text_of(own(club))
    assert labels_of(own(club))[:3] == ["Retry", "Next puzzle", "Solution"]
    await press(club, "Retry")
    await solve(club)
    ending = text_of(own(club))
    assert all(part in ending for part in ("Game over", "Solved!", "in 2 tries", "streak: **1 day**"))
    assert "Par" not in ending
    poster, _board = own(club).attachments
    assert poster.description.startswith("Victory, 12 to 11. Heap · a puzzle. You: 12 (")
    assert poster.description.endswith("The rival: 11.")
    solution = privately(await press(club, "Solution"))
    assert all(part in solution for part in ("That wins: **12 to 11**", "**Draw 2**"))
    assert "· puzzle\n" in privately(await press(club, "Next puzzle"))
    assert not club.table.history(viewer=club.bob)


async def test_the_solution_of_an_unsolved_days_puzzle_is_confirmed_and_forfeits_the_streak(club):
    await club.ann.slash(club.table, "puzzle")
    assert "cannot add to your streak" in privately(await press(club, "Pass", "Solution"))
    await press(club, "Show the solution", "Retry")
    await solve(club)
    assert "with help" in text_of(own(club))
    assert await club.services.puzzles.streaks(club.ann.id) == (0, 0)


async def test_a_hint_plays_the_solution_and_a_rewind_is_a_further_try(club):
    await club.ann.slash(club.table, "puzzle")
    await press(club, "Draw 1")
    await press(club, "Confirm")
    await press(club, "Undo (a further try)")
    assert "next move of the solution" in privately(await press(club, "Hint"))
    await press(club, "Play it", "High")
    result = (await club.services.puzzles.standing((await club.row()).puzzle, club.ann.id)).result
    assert (result.tries, result.helped, (await club.row()).score) == (2, True, 10)


async def test_a_puzzle_leaves_a_game_in_the_channel_alone_and_follows_its_player(club):
    game = await club.start()
    await club.ann.slash(club.table, "puzzle")
    puzzle = await club.row()
    lounge = club.lounge(club.ann)
    assert "puzzle of the day" in privately(await club.ann.slash(lounge, "puzzle"))
    rows = await club.services.lobby.unfinished(club.ann.id)
    assert {row.id: row.channel for row in rows} == {game.id: club.table.id, puzzle.id: lounge.id}


async def test_a_puzzles_replay_offers_no_game_from_it_and_no_review_gives_it_away(club):
    await club.ann.slash(club.table, "puzzle")
    await press(club, "Pass")
    replay = answer_of(await club.ann.slash(club.table, "replay"))
    assert labels_of(replay) == ["First", "Previous", "Next", "Last"]
    assert "no review" in privately(await club.ann.slash(club.table, "review"))


async def test_a_shared_try_at_the_days_puzzle_spoils_it_for_nobody(club):
    await club.ann.slash(club.table, "puzzle")
    assert "done with the puzzle" in privately(await club.ann.slash(club.table, "share", who="anyone"))
    assert "no game going that is open" in privately(await club.bob.slash(club.table, "watch", player=club.ann.user))
    await solve(club)
    row = await club.row()

    async def replay(who):
        return privately(await who.slash(club.table, "replay", which=str(row.id)))

    await club.bob.slash(club.table, "puzzle")
    assert "Solve it first" in await replay(club.bob)
    assert not await club.services.access.may_show_in_channel(row, same_audience=True)
    for label in ("Pass", "Solution", "Show the solution"):
        await club.press(label, club.bob, on=club.live(viewer=club.bob))
    assert "turn 0 of" in await replay(club.bob)
    await club.at("2027-03-11 12:00")
    assert "turn 0 of" in await replay(club.cat)
