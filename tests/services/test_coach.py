import hashlib

import pytest

from db import facts
from services.errors import RefusedError
from tests.support import load, start
from tests.toy import HEAP, HeapGame


async def test_a_new_coach_version_does_not_use_the_old_ones_par(services, monkeypatch):
    table = await load(services, await start(services))
    par = await services.coach.par(table)
    assert await services.coach.known_par(table) == par
    monkeypatch.setattr(HeapGame, "coach_version", 2)
    assert await services.coach.known_par(table) is None
    assert await services.coach.par(table) == await services.coach.known_par(table)


async def test_a_par_that_the_first_release_stored_is_found(services):
    key = hashlib.sha256(b'["heap", null, "1", [["faction", "bold"], ["hand", "3"]]]').hexdigest()
    await facts.keep_par(services.db, key, '{"won":true,"score":99,"brief":"99 to 1","curve":[0,99]}')
    assert (await services.coach.known_par(await load(services, await start(services)))).score == 99


async def test_without_a_coach_par_is_refused_and_a_daily_takes_its_first_seed(services, monkeypatch):
    monkeypatch.setattr(HeapGame, "players", {})
    with pytest.raises(RefusedError, match="Heap has no coach"):
        await services.coach.par(await load(services, await start(services)))
    assert await services.coach.first_win(HEAP, None, ["a", "b"], HEAP.options(None)) == ("a", None)
