"""Playing where the bot user is not: as one person's app, or in a server that has only the commands."""

import discord
import pytest
from simcord import interactions

from db.games import Seating
from tests.cogs.club import answer_of, labels_of, privately, text_of


@pytest.fixture
def arrive(club, monkeypatch):
    """From now on the bot is in no server, and interactions come from this kind of install."""
    base_payload = interactions.base_payload

    def arrive(*, by_user=True, external_apps=True, group=False):
        def payload(*args, **kwargs):
            record, data = base_payload(*args, **kwargs)
            owners = {"1": str(kwargs["user_id"])} if by_user else {"0": data["guild_id"]}
            data["authorizing_integration_owners"] = owners
            if group:
                data["context"] = 2
            else:
                may = discord.Permissions(int(data["member"]["permissions"]))
                may.use_external_apps = external_apps
                data["member"]["permissions"] = str(may.value)
            return record, data

        monkeypatch.setattr(interactions, "base_payload", payload)
        monkeypatch.setattr(club.bot, "get_guild", lambda _id: None)
        return len(club.env.http_requests)

    return arrive


async def test_a_users_app_keeps_one_board_a_turn_by_replies_alone(club, arrive):
    since = arrive()
    await club.ann.slash(club.table, "play", game="heap")
    await club.press("Quick start")
    for command in ("board", "heap pass", "board"):
        await club.ann.slash(club.table, command)
    assert [bool(message.components) for message in club.table.history()] == [False, True]
    await club.bob.slash(club.table, "play", game="heap")
    assert [row.seating for row in await club.services.lobby.unfinished(club.bob.id)] == [Seating.WHISPERED]
    assert not [request.path for request in club.env.http_requests[since:] if request.path.startswith("/channels")]


async def test_where_replies_are_forced_private_each_person_plays_in_them(club, arrive):
    arrive(external_apps=False)
    for who in (club.ann, club.bob):
        await club.press("Quick start", who, on=answer_of(await who.slash(club.table, "play", game="heap")))
        await club.press("Pass", who, on=club.live(viewer=who))
        assert "Round 2" in text_of(club.live(viewer=who))
    assert not club.table.history(viewer=club.cat)


async def test_a_private_board_opens_its_sheets_in_place_so_that_none_buries_it(club, arrive):
    def own():
        return club.live(viewer=club.ann)

    arrive(external_apps=False)
    await club.press("Quick start", on=answer_of(await club.ann.slash(club.table, "play", game="heap")))
    game, count = own(), len(club.table.history(viewer=club.ann))
    shown = labels_of(game)
    await club.press("Log", on=game)
    assert (own().id, labels_of(own())[-1]) == (game.id, "Return to the game")
    assert [one.filename for one in own().attachments] == [game.attachments[0].filename]
    await club.press("Return to the game", on=own())
    assert labels_of(own()) == shown
    await club.press("Pass", on=own())
    assert "Round 2" in text_of(own())
    assert len(club.table.history(viewer=club.ann)) == count


async def test_a_daily_in_a_group_dm_is_played_in_private_replies(club, arrive):
    arrive(group=True)
    assert "daily" in privately(await club.ann.user.slash("daily play"))


async def test_a_server_without_the_bot_user_is_given_the_invite_link(club, arrive):
    arrive(by_user=False)
    assert club.bot.invite_link in privately(await club.mod.slash(club.table, "daily setup", channel=club.table))
    assert club.bot.invite_link in privately(await club.ann.slash(club.table, "play", game="heap"))
    await club.press("Quick start")
    assert (await club.row()).channel == club.table.id


async def test_commands_sync_for_servers_alone_if_user_installs_are_refused(club):
    club.env.inject_error("PUT", "/applications/*/commands", status=400, code=50035)
    await club.services.db.write("DELETE FROM facts WHERE name = 'commands'")
    await club.restart()
    synced = [request.json for request in club.env.http_requests if request.method == "PUT"][-1]
    assert {(tuple(one["contexts"]), tuple(one["integration_types"])) for one in synced} == {((0, 1), (0,))}
    assert (await club.start()).channel == club.table.id
