import asyncio
import multiprocessing
import os
import random
import signal

import pytest

from engine import packs
from engine.history import Position
from engine.prompts import Amounts, PickSome
from engine.simulation import random_answer
from render.kit.scene import Scene
from services import painter_process
from services.catalog import Catalog
from services.painter_process import PainterProcess
from services.painter_worker import BoardJob
from services.painting import Painting
from services.pictures import Pictures

CATALOG = Catalog.registered()


def scenes(game, most, pack=None):
    position, dice = Position.begin(game, pack or packs.stock(game), "7"), random.Random(1)
    for _ in range(most):
        yield Scene(position.view(), position.prompt, position.chapters()[-1])
        if position.prompt is None:
            return
        position.press(random_answer(position.prompt, dice), by_hand=True)


async def test_the_process_draws_what_the_thread_would_for_every_game_and_kind_of_prompt():
    process, here, kinds = PainterProcess(), Painting(CATALOG), set()
    try:
        for game in (*CATALOG.games.values(), *CATALOG.companions.values()):
            for scene in scenes(game, 4 if game.is_companion else 30):
                kinds.add((type(scene.prompt), getattr(scene.prompt, "check", None) is not None))
                assert await process.run(BoardJob.of(game, scene)) == here.board(game.id, scene)
    finally:
        process.close()
    assert {(Amounts, True), (PickSome, True)} <= kinds


async def test_the_process_draws_a_players_pack_and_not_the_stock_one():
    game, process = CATALOG.games["void"], PainterProcess()
    stock = packs.stock(game)
    name = next(scenes(game, 1)).view.own_faction.name
    own = next(scenes(game, 1, packs.parse(game, stock.source.replace(name, "The Renamed"))))
    try:
        drawn = await process.run(BoardJob.of(game, own))
        assert drawn == Painting(CATALOG).board(game.id, own)
        assert drawn != await process.run(BoardJob.of(game, next(scenes(game, 1))))
    finally:
        process.close()


@pytest.mark.parametrize("mishap", [signal.SIGKILL, signal.SIGSTOP])
async def test_a_picture_still_comes_when_the_process_dies_or_hangs_and_another_takes_over(mishap, monkeypatch):
    game, pictures, others = CATALOG.games["mars"], Pictures(CATALOG), set(multiprocessing.active_children())
    first, second, third = scenes(game, 3)
    pictures.draw_in(PainterProcess())
    try:
        await pictures.board(game, first)
        (painter,) = set(multiprocessing.active_children()) - others
        os.kill(painter.pid, mishap)
        with monkeypatch.context() as patch:
            patch.setattr(painter_process, "PATIENCE", 0.2)
            assert (await pictures.board(game, second)).data == Painting(CATALOG).board(game.id, second)
        await asyncio.to_thread(painter.join, 10)
        monkeypatch.setattr(pictures, "_in_turn", None)  # so only a process can draw
        faces = game.wording.faces(first.view, first.prompt)
        assert await pictures.cards(game, faces) == Painting(CATALOG).cards(game.id, faces, 0)
        assert (await pictures.board(game, third)).data
        (successor,) = set(multiprocessing.active_children()) - others
    finally:
        pictures.close()
    await asyncio.to_thread(successor.join, 10)
    assert not successor.is_alive()
