"""Each registered game, start to finish through the real cogs, with a restart in the middle."""

import random
import re

import discord
import pytest

from games import GAME_IDS
from services.catalog import Catalog
from tests.cogs.club import Club, controls_of, text_of

ASIDE = re.compile("(undo|cancel|back|sheet|pay):")


@pytest.fixture(params=GAME_IDS)
def unopened_club(tmp_path, request):
    return Club(tmp_path, Catalog.registered([request.param]))


async def test_a_whole_game_by_its_controls(club):
    (game,) = club.catalog.games
    dice, table = random.Random(1), club.table
    row = await club.start(game=game, seed="whole")
    for presses in range(1500):
        row = await club.services.tables.row(row.id)
        if row.ended:
            break
        if presses == 25:
            await club.restart()
        message = await club.bot.get_channel(table.id).fetch_message(row.message)
        assert message.attachments[0].description
        control = dice.choice([c for c in controls_of(message) if not c.disabled and not ASIDE.match(c.custom_id)])
        if isinstance(control, discord.Button):
            result = await club.ann.click(message, custom_id=control.custom_id)
        else:
            chosen = dice.sample([option.value for option in control.options], max(1, control.min_values))
            result = await club.ann.select(message, chosen, custom_id=control.custom_id)
        assert result.acknowledged
    *earlier, last = [message for message in table.history() if not message.flags.ephemeral]
    assert presses > 25
    assert "Game over" in last.content
    assert re.search(r"\*\*Par:\*\* the coach (won|lost)", text_of(last))
    assert len(earlier) >= 13
    assert not any(message.components for message in earlier)
