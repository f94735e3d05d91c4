"""Nobody sees or loses what is not theirs: races, lost places and controls from before a restore."""

import pytest

from db.backup import copy_database
from db.games import Place, Seating
from services.container import DATABASE_FILE
from tests.cogs.club import answer_of, id_of, privately, text_of
from tests.support import open_services, start


def public(channel):
    return [(message.id, text_of(message)) for message in channel.history() if not message.flags.ephemeral]


async def test_losing_no_place_shelves_no_dm_game(club):
    ann = club.ann.user
    await ann.slash("play", game="heap")
    await club.services.lobby.place_gone(None, None)
    assert [row.channel for row in await club.services.lobby.unfinished(ann.id)] == [ann.dm_channel.id]


@pytest.mark.parametrize("command", ["board", "heap pass", "undo", "shelve"])
async def test_a_game_that_leaves_while_a_command_waits_stays_where_it_went(club, monkeypatch, command):
    row, lounge, here = await club.start(), club.lounge(club.ann), club.services.tables.here
    await club.press("Dump" if command == "undo" else "Pay by hand: off")

    async def overtaken(*args, **kwargs):
        found = await here(*args, **kwargs)
        await club.services.lobby.move(found, Place(row.guild, lounge.id))
        return found

    before = public(club.table)
    monkeypatch.setattr(club.services.tables, "here", overtaken)
    assert privately(await club.ann.slash(club.table, command))
    assert public(club.table) == before
    assert (await club.row()).channel == lounge.id


@pytest.mark.parametrize("seating", [Seating.OPEN, Seating.WHISPERED])
async def test_a_control_of_the_right_revision_does_nothing_before_another_audience(club, seating):
    row, old = await club.start(), club.live()
    channel = club.lounge(club.ann).id if seating == Seating.OPEN else row.channel
    await club.services.lobby.move(row, Place(row.guild, channel, None, seating))
    moved, before = await club.row(), public(club.table)
    for op, arg in [("a", "pass"), ("pay", "1"), ("back", ""), ("undo", ""), ("call-off", "")]:
        assert "nothing was changed" in privately(await club.send_id(f"{op}:{row.id}:{moved.revision}:{arg}", on=old))
    assert (await club.row(), public(club.table)) == (moved, before)


async def test_a_control_of_the_right_revision_on_a_former_message_moves_nothing(club):
    await club.start()
    former = club.live()
    await club.press("Pass")
    row = await club.row()
    await club.send_id(id_of(club.live(), "Pass"), on=former)
    assert await club.row() == row


async def test_a_restored_database_gives_out_no_id_again(unopened_club, tmp_path):
    clock, given = unopened_club.clock, []
    services = await open_services(tmp_path, clock=clock)
    copy_database(tmp_path / DATABASE_FILE, tmp_path / "backup" / DATABASE_FILE)
    copy_database(tmp_path / DATABASE_FILE, tmp_path / "again" / DATABASE_FILE)
    for folder in ("backup", "again", None):
        challenge = await services.daily.challenge(services.catalog.games["heap"], services.calendar.today())
        given.append((await start(services), challenge.id))
        await services.close()
        clock.now += 1
        services = folder and await open_services(tmp_path / folder, clock=clock)
    assert [len(set(ids)) for ids in zip(*given, strict=True)] == [3, 3]


async def test_trying_a_hidden_game_again_keeps_its_turns_hidden(club):
    lounge = club.lounge(club.ann)
    await club.start(where=lounge)
    original = await club.finish(where=lounge, cards=1)
    frame = answer_of(await club.ann.slash(club.table, "replay", which=str(original.id)))
    await club.send_id(f"retry:{original.id}:0:1", on=frame)
    again = await club.row()
    assert (again.versus, again.seating) == (original.id, Seating.PRIVATE_THREAD)
    assert not any(message.attachments for message in club.table.history(viewer=club.bob))
    assert "not open to you" in privately(await club.bob.slash(club.table, "replay", which=str(again.id)))


async def test_an_ending_does_not_tell_a_wider_channel_anothers_result(club):
    lounge = club.lounge(club.ann, club.bob)
    await club.start(where=lounge)
    await club.finish(where=lounge)
    frame = answer_of(await club.bob.slash(club.table, "replay", player=club.ann.user))
    await club.press("Play this deal", club.bob, on=frame)
    await club.finish(club.bob, club.table.threads[0])
    assert "Ann" not in text_of(club.table.threads[0].last_message)
