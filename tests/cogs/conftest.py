import pytest

from tests.cogs.club import Club


@pytest.fixture
def unopened_club(tmp_path, request):
    """Mark a test `club(catalog=..., <policy>=...)` to change the bot."""
    marker = request.node.get_closest_marker("club")
    return Club(tmp_path, **(marker.kwargs if marker else {}))


@pytest.fixture
def unpaced(monkeypatch):
    """The simulator's clock stands still between steps, so a busy test would use up the second's requests."""
    for limit in ("PER_SECOND", "BACKGROUND_PER_SECOND"):
        monkeypatch.setattr(f"cogs.transport.sender.{limit}", 10_000)


@pytest.fixture
async def simcord_bot(unopened_club):
    bot = await unopened_club.new_bot()
    yield bot
    await unopened_club.services.close()


@pytest.fixture
async def club(unopened_club, simcord_env):
    unopened_club.furnish(simcord_env)
    await simcord_env.settle()
    return unopened_club


def pytest_collection_modifyitems(items):
    for item in items:
        if "simcord_env" in item.fixturenames:
            item.add_marker(pytest.mark.simcord(shard_count=1, settle_timeout=25))
