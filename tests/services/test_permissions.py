"""Who may shelve, unfollow and export."""

import pytest

from db.follows import Follow
from services.errors import RefusedError
from services.lobby import Person
from tests.support import ANN, load, play_out, start

BOB, CAT = Person(2, "Bob"), Person(3, "Cat")


@pytest.mark.parametrize(("user", "moderator"), [(ANN, False), (BOB, True)])
async def test_only_the_player_or_a_moderator_shelves(services, user, moderator):
    row = await services.tables.row(await start(services))
    with pytest.raises(RefusedError, match="Only its player"):
        await services.lobby.shelve(row, BOB.id, moderator=False)
    assert (await services.tables.row(row.id)).channel == row.channel
    await services.lobby.shelve(row, user.id, moderator=moderator)
    assert (await services.tables.row(row.id)).channel is None


async def test_only_the_follower_the_player_or_a_moderator_stops_a_follow(services):
    row = await services.tables.row(await start(services))
    follow = Follow(row.id, BOB.id, None, 20, 30)
    await services.people.greet(BOB)
    async with services.following.adding(follow):
        pass
    for user, moderator in [(BOB, False), (ANN, False), (CAT, True)]:
        assert await services.following.to_stop(row, BOB.id, user.id, moderator=moderator) == [follow]
    with pytest.raises(RefusedError, match="Only the follower"):
        await services.following.to_stop(row, BOB.id, CAT.id, moderator=False)
    assert await services.following.to_stop(row, CAT.id, CAT.id, moderator=False) == []


async def test_a_game_in_play_is_exported_only_by_its_player_and_then_counts_as_practice(services):
    table = await load(services, await start(services))
    with pytest.raises(RefusedError, match="still being played"):
        await services.replays.export(table, BOB.id)
    assert await services.replays.export_makes_practice(table.row, ANN.id)
    await services.replays.export(table, ANN.id)
    assert (await services.tables.row(table.row.id)).practice == "exported"

    ended = await play_out(services, await start(services, channel=11))
    assert not await services.replays.export_makes_practice(ended.row, ANN.id)
    assert await services.replays.export(ended, BOB.id) == await services.replays.export(ended, ANN.id)
