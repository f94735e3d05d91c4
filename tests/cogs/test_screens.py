"""Screens as plain data, and the files that an edit keeps or replaces."""

import ast
from pathlib import Path

import pytest

import cogs.screens
from cogs.transport.ids import Op
from cogs.transport.screen import Button, Powers, Screen, as_edit
from services.uploads import Upload


def screen_with(*uploads):
    return Screen("Files", rows=[[Button("Next", Op.DISMISS.id())]], file=uploads[0], more_files=uploads[1:])


async def test_each_file_is_kept_replaced_or_dropped_on_its_own(club):
    await club.start()

    async def edit(*uploads):
        club.bot.dispatcher.handlers[Op.DISMISS] = lambda reply, _press: reply.update(screen_with(*uploads))
        await club.send_id(Op.DISMISS.id())
        return {attachment.filename: attachment.id for attachment in club.live().attachments}

    first = await edit(Upload("map-1.png", b"map"), Upload("hand-1.png", b"hand"))
    second = await edit(Upload("map-1.png", None), Upload("hand-2.png", b"new hand"))
    assert list(second) == ["map-1.png", "hand-2.png"]
    assert second["map-1.png"] == first["map-1.png"]
    third = await edit(Upload("map-2.png", b"new map"), Upload("hand-2.png", None))
    assert list(third) == ["map-2.png", "hand-2.png"]
    assert third["hand-2.png"] == second["hand-2.png"]
    assert await edit(Upload("map-2.png", None), Upload("hand-2.png", None)) == third
    assert await edit(Upload("map-2.png", None)) == {"map-2.png": third["map-2.png"]}


def test_keeping_a_file_that_the_message_lacks_is_an_error():
    with pytest.raises(ValueError, match=r"no map\.png to keep"):
        as_edit(screen_with(Upload("map.png", None), Upload("hand.png", b"hand")), Powers())


def test_no_screen_is_a_coroutine_so_none_can_query_or_request():
    files = Path(cogs.screens.__file__).parent.rglob("*.py")
    nodes = [node for file in files for node in ast.walk(ast.parse(file.read_bytes()))]
    assert "live" in [node.name for node in nodes if isinstance(node, ast.FunctionDef)]
    assert [node.name for node in nodes if isinstance(node, ast.AsyncFunctionDef)] == []
