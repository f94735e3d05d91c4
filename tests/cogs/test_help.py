"""The start buttons of `/help`."""


async def test_a_start_button_deals_a_game_that_is_ready_for_its_first_move(club):
    shown = (await club.ann.slash(club.table, "help")).response
    await club.ann.click(shown, label=shown.components[0]["components"][0]["label"])
    [row] = await club.services.lobby.unfinished(club.ann.id)
    assert (row.status, row.practice) == ("live", "")
    assert club.table.threads[0].last_message.id == row.message
