"""Trying a pack in a process of its own."""

import multiprocessing
import sys
import time

import pytest

from engine.faults import PackError
from games import load_game
from services.pack_trial import Limits, try_apart
from services.pack_uploads import Asker, PackUploads
from tests.support import ANN


class Unruly:
    """A game whose reader does as its pack says."""

    id, stock_pack = "unruly", True

    def read_content(self, data):
        if data["does"] == "sleep":
            time.sleep(60)
        while data["does"] == "spin":
            pass
        return bytes(1 << 30)


async def test_a_sound_pack_comes_back_whole():
    tried = await try_apart([load_game("void")], 'game = "Void"\nname = "Mine"\nextends = "stock"')
    assert (tried.game, tried.name) == ("void", "Mine")
    assert "extends" not in tried.source


@pytest.mark.skipif(sys.platform != "linux", reason="other systems enforce fewer limits")
@pytest.mark.parametrize(
    ("does", "limits"), [("sleep", Limits(seconds=0.5)), ("spin", Limits(cpu_seconds=1)), ("grow", Limits())]
)
async def test_a_trial_is_stopped_at_each_limit(does, limits):
    before = multiprocessing.active_children()
    with pytest.raises(PackError, match="within the limits"):
        await try_apart([Unruly()], f'game = "unruly"\nname = "x"\ndoes = "{does}"', limits)
    assert set(multiprocessing.active_children()) <= set(before)


async def test_too_large_a_file_is_not_downloaded(services):
    with pytest.raises(PackError, match="over 1 MB"):
        await PackUploads(services.db, services.catalog, services.pack_store).add(
            Asker(ANN, None, manages=False), 1_000_001, pytest.fail
        )
