import pytest

from tests.house import open_hub


@pytest.fixture
async def hub(tmp_path):
    hub = await open_hub(tmp_path)
    yield hub
    await hub.close()
