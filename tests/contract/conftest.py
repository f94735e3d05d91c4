import pytest

from games import GAME_IDS, load_game


@pytest.fixture(params=GAME_IDS)
def game(request):
    return load_game(request.param)
