"""The jump menu, the coach's game and the time-lapse."""

import io

from PIL import Image

from tests.cogs.club import answer_of, menus_of, privately, text_of


async def test_the_jump_menu_gives_the_clock_and_what_happened(club):
    await club.start()
    row = await club.finish(cards=1)
    stops = menus_of(answer_of(await club.press("Replay")))[0].options
    assert [stop.label for stop in stops] == ["Round 1", "Round 2", "Round 3", "The end"]
    assert stops[1].description.startswith("2 to ")
    assert "Played" in stops[1].description
    assert stops[-1].description == f"{row.brief}. Passed."


async def test_the_coachs_game_has_its_reasons_and_ends_at_par(club):
    row = await club.start()
    assert "still being played" in privately(await club.send_id(f"coach:{row.id}:0:"))
    await club.finish()
    ending = club.live()
    frame = answer_of(await club.press("Next", on=answer_of(await club.press("Coach's game"))))
    assert frame.flags.ephemeral
    assert "It scores most." in text_of(frame)
    await club.restart()
    last = privately(await club.press("The end", on=frame))
    assert f"this deal, {last.partition('Result: the coach')[2].splitlines()[0].split(', ')[1]}" in text_of(ending)


async def test_the_coachs_attempt_at_a_challenge_is_no_spoiler(club):
    await club.ann.slash(club.table, "daily play")
    control = f"coach-day:{(await club.row()).challenge}:0:"

    async def look(who):
        return privately(await club.send_id(control, who, answer_of(await who.slash(club.table, "settings"))))

    assert "Finish your own attempt" in await look(club.ann)
    await club.finish(where=club.table.threads[0])
    assert "the coach's game · turn 0 of 3" in await look(club.ann)
    assert "Finish your own attempt" in await look(club.bob)
    await club.at("2027-03-11 00:00")
    assert "the coach's game" in await look(club.bob)


async def test_a_time_lapse_is_posted_for_its_player_and_opens_on_the_final_board(club):
    await club.start()
    row = await club.finish(cards=2)
    ending = club.live()
    assert answer_of(await club.press("Time-lapse", club.bob, on=ending)).flags.ephemeral
    posted = answer_of(await club.press("Time-lapse", on=ending))
    assert not posted.flags.ephemeral
    film = Image.open(io.BytesIO(await posted.attachments[0].read()))
    assert (film.format, film.n_frames) == ("GIF", 3)
    assert abs(film.convert("RGB").getpixel((10, 100))[2] - 4 * 40) < 8  # the toy's blue counts the rounds
    assert row.brief in posted.attachments[0].description


async def test_an_open_dailys_time_lapse_is_private(club):
    await club.ann.slash(club.table, "daily play")
    await club.finish(where=club.table.threads[0])
    assert answer_of(await club.press("Time-lapse", where=club.table.threads[0])).flags.ephemeral
