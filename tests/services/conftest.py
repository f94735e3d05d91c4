import pytest

from tests.support import open_services


@pytest.fixture
async def services(tmp_path):
    services = await open_services(tmp_path)
    yield services
    await services.close()
