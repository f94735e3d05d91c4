"""Pings, reminders and catching up: only for those who ask."""

import discord
import pytest

from tests.cogs.challenges import begin, play, requests, said, set_up
from tests.cogs.club import answer_of, privately

pytestmark = pytest.mark.usefixtures("unpaced")


def pinged(club):
    """The roles that each announcement was allowed to ping, and whether it was silent."""
    sent = [one.json for one in requests(club, "POST", f"{club.table.id}/messages")]
    return [([*map(int, one["allowed_mentions"].get("roles", []))], bool(one.get("flags"))) for one in sent]


async def test_only_the_role_that_members_take_is_pinged_and_once_an_opening(club):
    assert "pings nobody" in privately(
        await club.send_id("ping-me:0:0:", on=answer_of(await club.ann.slash(club.table, "daily notify")))
    )
    await set_up(club, games="heap, epic", ping=True)
    role = discord.utils.get(club.bot.get_guild(club.guild.id).roles, name="Daily challenge")
    assert (role.permissions.value, pinged(club)) == (0, [([role.id], False), ([], True)])
    panel = answer_of(await club.press("Ping me for these", on=said(club.table)[0]))
    await club.press("Pings: on", on=panel)
    changes = [one.method for one in club.env.http_requests if one.path.endswith(f"{club.ann.id}/roles/{role.id}")]
    assert changes == ["PUT", "DELETE"]

    await club.ann.slash(club.table, "challenge create", game="heap", friend=club.bob.user)
    await set_up(club, ping=False)
    await club.at("2027-03-11 00:00")
    assert pinged(club)[2:] == [([], True)] * 2
    assert role.mention in await set_up(club, ping=True)
    await role.edit(permissions=discord.Permissions(manage_messages=True))
    await club.env.settle()
    assert "no longer hand it out" in privately(await club.send_id("ping-me:0:0:", on=said(club.table)[0]))


async def test_reminders_go_once_to_those_who_asked(club):
    ann, bob, cat, dee = club.ann, club.bob, club.cat, club.join("Dee")
    await set_up(club)
    for who in (ann, bob, dee):
        await club.press("Reminders: off", who, on=answer_of(await who.slash(club.table, "daily notify")))
    for who in (ann, bob, cat, dee):
        await play(club, who, 0)
    await club.at("2027-03-11 20:30")
    await begin(club, bob)
    await begin(club, cat)
    await play(club, dee, 0)
    await club.at("2027-03-11 20:59")
    assert not requests(club, "POST", "@me/channels")
    for moment in ("21:00", "23:00"):
        await club.at(f"2027-03-11 {moment}")
    (streak,), (attempt,), *others = (said(who.user.dm_channel) for who in (ann, bob, cat, dee))
    assert ("1-day streak ends" in streak.content, "keeps your 1-day streak" in attempt.content) == (True, True)
    assert others == [[], []]
    await club.press("Finish it here", bob.user, on=attempt)
    assert (await club.row(bob)).channel == bob.user.dm_channel.id
    await club.press("Stop reminding me", ann.user, on=streak)
    assert not (await club.services.people.get(ann.id)).reminders


async def test_closed_dms_are_tried_once(club):
    await club.ann.slash(club.table, "settings", reminders=True)
    await club.ann.slash(club.table, "daily play")
    club.env.inject_error("POST", "/channels/*/messages", status=403, code=50007, times=None)
    for moment in ("22:00", "22:01"):
        await club.at(f"2027-03-10 {moment}")
    assert len(requests(club, "POST", f"{club.ann.user.dm_channel.id}/messages")) == 1


async def test_a_follower_sees_what_they_missed(club):
    await club.start()
    await club.press("Pass")
    bob, dm = club.bob.user, club.bob.user.dm_channel
    await club.press(
        "Follow in a DM", club.bob, on=answer_of(await club.bob.slash(club.table, "watch", player=club.ann.user))
    )

    async def missed():
        return privately(await club.press("What did I miss?", bob, dm))

    assert "Nothing has happened" in await missed()
    await club.press("Pass")
    assert (await missed()).count("Passed.") == 1
    assert "Nothing has happened" in await missed()
    await club.press("Pass")
    assert (await missed()).count("Passed.") == 1  # the follow has ended with the game
    await club.ann.slash(club.table, "share", who="nobody")
    assert "not open to you" in await missed()
