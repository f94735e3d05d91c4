"""Starting and playing a game by its buttons."""

import re

from tests.cogs.club import answer_of, labels_of, menus_of, privately, text_of

HOSTILE = "@everyone **x** <@1> [a](https://b.c)"


def first_card(club):
    return menus_of(club.live())[0].options[0].label


async def test_play_opens_a_thread_with_the_set_up(club):
    result = await club.ann.slash(club.table, "play", game="heap")
    (thread,) = club.table.threads
    assert thread.name == "Heap · Ann"
    assert thread.mention in privately(result)
    assert "Heap is made up." in text_of(thread.last_message)
    await club.press("Quick start", where=thread)
    assert "Round 1" in text_of(thread.last_message)
    assert "Heap is made up." not in text_of(thread.last_message)
    assert thread.last_message.attachments[0].description == "Score 0 to 0, 3 in hand"


async def test_without_thread_permissions_it_plays_in_place_and_says_why(club):
    bare = club.channel("bare", create_public_threads=False)
    result = await club.ann.slash(bare, "play", game="heap")
    assert not bare.threads
    assert "Quick start" in labels_of(club.live(bare))
    assert "Create Public Threads" in privately(result)


async def test_a_game_can_live_in_a_dm(club):
    ann = club.ann.user
    await ann.slash("play", game="heap")
    await club.press("Quick start", ann, ann.dm_channel)
    await club.press("Pass", ann, ann.dm_channel)
    assert "Round 2" in text_of(ann.dm_channel.last_message)


async def test_set_up_choices_reach_the_game(club):
    row = await club.start(setup=["Faction: Rich", "Hand: Small"])
    assert (row.faction, row.options) == ("Rich", '{"faction": "rich", "hand": "40"}')


async def test_a_set_up_can_be_called_off(club):
    await club.ann.slash(club.table, "play", game="heap", here=True)
    await club.press("Cancel")
    assert (await club.start(club.bob)).owner == club.bob.id


async def test_starting_where_a_game_is_live_leaves_it_alone(club):
    row = await club.start()
    assert "`/resign`" in privately(await club.ann.slash(club.table, "play", game="heap", here=True))
    assert "another channel" in privately(await club.bob.slash(club.table, "play", game="heap", here=True))
    assert await club.row() == row


async def test_a_turn_is_edited_in_place_and_an_automa_turn_posts_a_silent_snapshot(club):
    await club.start(seed="1")
    first = club.live().id
    await club.press(first_card(club))
    await club.press("High")
    assert [message.id for message in club.table.history()] == [first]
    await club.press("Pass")
    old, new = club.table.history()
    assert (old.components, old.embeds, len(old.attachments)) == ([], [], 1)
    assert "Round 1" in old.content
    assert "Played" in old.content
    assert new.content.splitlines()[1] == "Passed."
    assert "Rolled" in new.content
    assert new.flags.suppress_notifications


async def test_a_board_that_has_not_changed_is_not_uploaded_again(club):
    await club.start()
    before = club.live().attachments[0].id
    await club.press("Pay by hand: off")
    await club.press("Dump")
    assert club.live().attachments[0].id == before
    assert [int(file["id"]) for file in club.env.http_requests[-1].json["data"]["attachments"]] == [before]
    await club.press("Cancel")
    await club.press("Pay by hand: on")
    await club.press(first_card(club))
    await club.press("High")
    assert club.live().attachments[0].id != before


async def test_only_the_owner_moves(club):
    row = await club.start()
    for label in ("Pass", "Dump", first_card(club), "Pay by hand: off"):
        assert "Ann's game" in privately(await club.press(label, club.bob))
    for command in ("undo", "resign", "hint", "heap pass"):
        assert "Ann's game" in privately(await club.bob.slash(club.table, command))
    assert await club.row() == row


async def test_a_menu_choice_that_reveals_is_confirmed_with_its_payment(club):
    row = await club.start()
    await club.press("Draw 2")
    assert "2 Coins" in text_of(club.live())
    assert labels_of(club.live()) == ["Confirm", "Pay by hand", "Back"]
    await club.press("Back")
    assert await club.row() == row
    await club.press("Draw 2")
    await club.restart()
    await club.press("Confirm")
    assert "28 coins" in text_of(club.live())


async def test_paying_by_hand_mixes_amounts(club):
    await club.start()
    await club.press("Draw 1")
    await club.press("Pay by hand")
    await club.press("Gems: 1")
    assert "Pay exactly 2." in text_of(club.live())
    assert club.live().components[2].children[0].disabled
    await club.press("Coins: 1")
    await club.press("Confirm")
    assert "29 coins, 29 gems" in text_of(club.live())


async def test_every_amount_can_be_reached(club):
    await club.start()
    await club.press("Pay by hand: off")
    await club.press("Draw 1")
    await club.press("Gems: 30")
    assert [option.value for option in menus_of(club.live())[1].options] == ["0", *map(str, range(7, 31))]


async def test_a_warning_asks_once(club):
    await club.start(setup=["Faction: Wary"])
    await club.press("Pass")
    assert "You have not scored yet." in text_of(club.live())
    await club.press("Confirm")
    assert "Round 2" in text_of(club.live())


async def test_long_lists_are_paged_and_picks_gather_across_pages(club):
    await club.start(setup=["Hand: Small"])
    seen = {option.value for option in menus_of(club.live())[0].options[:-1]}
    await club.press("More…")
    assert len(seen | {option.value for option in menus_of(club.live())[0].options[:-1]}) == 40
    await club.press("Dump")
    await club.press(first_card(club))
    await club.press("Next page")
    await club.press(first_card(club))
    await club.press("Done (2 chosen)")
    assert "38 in hand" in club.live().attachments[0].description


async def test_choosing_nothing_is_a_button(club):
    await club.start()
    await club.press("Dump")
    await club.press("None")
    assert "Dumped." in text_of(club.live())


async def test_undo_and_cancel_take_back_presses(club):
    await club.start()
    before = text_of(club.live()).partition("💡")[0]
    await club.press("Pay by hand: off")
    await club.press(first_card(club))
    await club.press("Confirm")
    await club.press("Undo")
    assert "Choose: pay" in text_of(club.live())
    await club.press("Confirm")
    await club.press("Cancel")
    assert text_of(club.live()) == before.strip()
    assert "nothing to take back" in privately(await club.ann.slash(club.table, "undo"))
    assert not (await club.row()).practice


async def test_undoing_a_reveal_asks_and_makes_the_game_practice(club):
    await club.start()
    await club.press("Pass")
    asked = answer_of(await club.press("Undo further (practice)"))
    assert not (await club.row()).practice
    await club.press("Undo further (practice)", on=asked)
    assert "Round 1 · Ann · practice" in club.table.last_message.content
    assert (await club.row()).practice == "rewound"


async def test_resigning_is_confirmed_and_frees_the_channel(club):
    await club.start()
    await club.press("Dump")
    asked = answer_of(await club.ann.slash(club.table, "resign"))
    assert not (await club.row()).ended
    await club.press("Resign", on=asked)
    assert "Game over" in club.table.last_message.content
    assert "You resigned" in text_of(club.table.last_message)
    assert (await club.start(club.bob)).channel == club.table.id


async def test_the_ending_shows_the_score_par_and_rematches(club):
    await club.start(setup=["Faction: Poor"])
    first = await club.finish(cards=1)
    ending = club.table.last_message
    assert "Game over" in ending.content
    assert "You 2, the rival" in text_of(ending)
    assert "**Par:** the coach" in text_of(ending)
    assert "playing this deal" not in text_of(ending)
    assert re.search(r"You: 0, 2, 2, 2\. The rival: 0, .*The coach: 0, ", ending.attachments[0].description)
    assert "Ann's game" in privately(await club.press("Rematch", club.bob))

    await club.press("Rematch, same seed")
    second = await club.finish()
    assert (second.seed, second.faction, second.practice) == (first.seed, "Poor", "replayed-seed")
    assert f"**Your earlier game:** lost, {first.brief}" in text_of(club.table.last_message)
    await club.press("Rematch")
    third = await club.row()
    assert (third.seed != first.seed, third.options, third.practice) == (True, first.options, "")


async def test_games_lists_mine_and_brings_one_here(club):
    row = await club.start()
    other = club.guild.create_text_channel("other")
    listing = answer_of(await club.ann.slash(other, "games"))
    assert f"/{club.table.id}/{row.message}" in text_of(listing)
    await club.press("1. Heap", on=listing)
    assert not club.table.last_message.components
    await club.press("Pass", where=other)
    assert (await club.row()).clock == "Round 2"
    assert "no unfinished games" in privately(await club.bob.slash(other, "games"))


async def test_a_game_brought_to_a_taken_channel_gets_a_thread(club):
    await club.start(where=club.guild.create_text_channel("other"))
    bobs = await club.start(club.bob)
    await club.press("1. Heap", on=answer_of(await club.ann.slash(club.table, "games")))
    assert (await club.row()).channel == club.table.threads[0].id
    assert await club.row(club.bob) == bobs


async def test_a_moderator_frees_a_channel_and_the_game_is_kept(club):
    await club.start()
    await club.press("Pass")
    assert "moderator" in privately(await club.bob.slash(club.table, "shelve"))
    assert "free" in privately(await club.mod.slash(club.table, "shelve"))
    await club.start(club.bob)
    ann = club.ann.user
    await club.press("1. Heap", ann, on=answer_of(await ann.slash("games")))
    assert "Round 2" in text_of(ann.dm_channel.last_message)


async def test_names_and_seeds_neither_ping_nor_format(club):
    eve = club.guild.add_member(club.env.create_user("eve", global_name="@everyone **x** <@1>"))
    await club.start(eve, seed=HOSTILE)
    await club.finish(eve)
    for message in club.table.history():
        assert (message.mentions, message.mention_everyone) == ([], False)
        assert not any(raw in text_of(message) for raw in ("@everyone", "**x**", "<@1>", "[a](", "https://"))
    assert "\\*\\*x\\*\\*" in text_of(club.table.last_message)


async def test_too_long_a_seed_and_an_unknown_pack_are_refused(club):
    assert "64 characters" in privately(await club.ann.slash(club.table, "play", game="heap", seed="x" * 65))
    assert "no content packs" in privately(await club.ann.slash(club.table, "play", game="heap", pack="x"))
    assert not club.table.threads


async def test_settings_give_text_boards_no_tips_and_one_quiet_message(club):
    panel = answer_of(await club.ann.slash(club.table, "settings", text_only=True, tips=False))
    await club.press("Quiet mode: off", on=panel)
    await club.start()
    await club.press("Pass")
    await club.ann.slash(club.table, "heap pass")
    (message,) = club.table.history()
    assert not message.attachments
    assert "Score 0 to" in text_of(message)
    assert "Round 3" in text_of(message)
    assert "💡" not in text_of(message)


async def test_each_tip_is_shown_until_that_decision_has_been_made_once(club):
    await club.start()
    assert "About action." in text_of(club.live())
    await club.press(first_card(club))
    assert "About side." in text_of(club.live())
    await club.press("Low")
    await club.restart()
    await club.press(first_card(club))
    assert "💡" not in text_of(club.live())


async def test_a_hint_gives_a_reason_can_be_played_and_shows_in_the_result(club):
    await club.start()
    await club.press(first_card(club))
    hint = answer_of(await club.ann.slash(club.table, "hint"))
    assert hint.flags.ephemeral
    assert "**High**" in hint.content
    assert "It scores most." in hint.content
    late = answer_of(await club.ann.slash(club.table, "hint"))
    await club.press("Play it", on=hint)
    assert "moved on" in privately(await club.press("Play it", on=late))
    assert (await club.finish()).score == 2
    assert "Played with 2 hints, so it is unrated." in text_of(club.table.last_message)


async def test_missing_attach_files_and_embed_links_are_named_and_text_is_used(club):
    bare = club.channel("bare", attach_files=False, embed_links=False)
    await club.start(where=bare)
    message = club.live(bare)
    assert (message.attachments, message.embeds) == ([], [])
    for words in ("Attach Files", "Embed Links", "Score 0 to 0", "Choose: action"):
        assert words in message.content
    assert "Score 0 to 0" in privately(await club.press("Board", where=bare))


async def test_discord_keeps_no_view_for_any_message(club):
    await club.start()
    await club.press("Hand")
    store = club.bot._connection._view_store
    assert (store._views, store._synced_message_views) == ({}, {})


async def test_a_resigned_game_ends_with_a_poster_that_claims_no_win(club):
    await club.start()
    await club.press("Resign", on=answer_of(await club.ann.slash(club.table, "resign")))
    assert club.table.last_message.attachments[0].description.startswith("Resigned, 0 to 0.")
