"""Typed moves and look-ups."""

from tests.cogs.club import answer_of, labels_of, privately, text_of


async def names(club, command, option, typed, who=None):
    return [choice["name"] for choice in await (who or club.ann).autocomplete(club.table, command, option, typed)]


async def test_each_verb_is_a_command_that_completes_legal_moves(club):
    await club.start()
    assert await names(club, "heap draw", "count", "") == ["Draw 1 · costs 2", "Draw 2 · costs 2"]
    assert await names(club, "heap draw", "count", "", club.bob) == []
    old = club.live()
    await club.ann.slash(club.table, "heap draw", count="2")
    assert "5 in hand" in club.table.last_message.attachments[0].description
    assert [m.id for m in club.table.history() if m.components] == [club.table.last_message.id] != [old.id]


async def test_autocomplete_never_offers_more_than_discord_takes(club):
    await club.start(setup=["Hand: Small"])
    assert len(await names(club, "heap play", "card", "")) == 25
    await club.press("Dump")
    assert len(await names(club, "move", "answer", "")) == 25


async def test_an_illegal_move_is_explained_privately_and_changes_nothing(club):
    row = await club.start()
    said = privately(await club.ann.slash(club.table, "heap draw", count="@everyone 7"))
    assert "**Draw 1** or **Draw 2**" in said
    assert "@everyone" not in said
    assert "The game here is Heap" in privately(await club.ann.slash(club.table, "epic pass"))
    assert await club.row() == row


async def test_a_typed_move_with_a_warning_is_confirmed_privately(club):
    await club.start(setup=["Faction: Wary"])
    asked = answer_of(await club.ann.slash(club.table, "heap pass"))
    assert "You have not scored yet." in text_of(asked)
    await club.press("Confirm", on=asked)
    assert "Round 2" in club.table.last_message.content


async def test_commands_without_a_game_say_what_to_do(club):
    for command in ("board", "undo", "resign", "log", "hint", "heap pass", "shelve"):
        assert "`/play`" in privately(await club.ann.slash(club.table, command))
    await club.ann.slash(club.table, "play", game="heap", here=True)
    for command in ("undo", "hint", "heap pass"):
        assert "Press Start" in privately(await club.ann.slash(club.table, command))
    assert "set up" in privately(await club.ann.slash(club.table, "log"))


async def test_board_reposts_for_the_owner_and_is_private_for_others(club):
    first = (await club.start()).message
    await club.ann.slash(club.table, "board")
    assert [bool(message.components) for message in club.table.history()] == [True]
    assert club.table.last_message.id != first
    assert "Ann is asked" in privately(await club.bob.slash(club.table, "board"))


async def test_the_log_tells_the_whole_game_by_turn(club):
    await club.start()
    await club.finish(cards=1)
    lines = privately(await club.bob.slash(club.table, "log")).splitlines()
    assert [line.split()[0] for line in lines] == [
        *("Log", "__**Round", "Played", "Passed.", "Rolled"),
        *("__**Round", "Passed.", "Rolled") * 2,
    ]


async def test_a_long_sheet_is_paged(club):
    await club.start(setup=["Hand: Small"])
    page, cards = answer_of(await club.press("Hand")), 0
    for number in (1, 2, 3, 4):
        assert f"page {number} of 4" in text_of(page)
        cards += text_of(page).count("Card ")
        page = answer_of(await club.press("Next", on=page)) if number < 4 else page
    assert cards == 40


async def test_card_forgives_spelling(club):
    assert "It shines." in privately(await club.ann.slash(club.table, "card", name="goldn crad", game="heap"))
    assert "no card like" in privately(await club.ann.slash(club.table, "card", name="zzzzqq"))
    assert (await names(club, "card", "name", "iron"))[0] == "Iron Card"


async def test_rules_has_a_summary_and_topics(club):
    which = answer_of(await club.ann.slash(club.table, "rules"))
    assert labels_of(which) == ["Heap", "Epic"]
    summary = answer_of(await club.press("Heap", on=which))
    assert "Play cards." in text_of(summary)
    assert "The rival rolls." in privately(await club.press("Passing", on=summary))
    await club.start()
    assert "The rival rolls." in privately(await club.ann.slash(club.table, "rules", topic="pasing"))
    assert "Summary or Passing" in privately(await club.ann.slash(club.table, "rules", topic="zzzz"))


async def test_help_names_every_command(club):
    said = privately(await club.ann.slash(club.table, "help"))
    commands = {command.name for command in club.bot.tree.get_commands()} - {"help", "epic"}
    assert [name for name in commands if f"`/{name}" not in said] == []


async def test_commands_are_synced_only_when_they_change(club):
    await club.restart()
    assert sum(request.method == "PUT" and "commands" in request.path for request in club.env.http_requests) == 1
