"""The browser demo, without a browser."""

import asyncio

import aiohttp
import simcord

from bot import demo
from bot.settings import Settings


async def visit(folder, monkeypatch, capsys, play):
    """Start the demo, let `play` use its channel, and stop it as Ctrl-C does."""
    stop, opened, preview = asyncio.Event(), asyncio.Queue(), simcord.Env.preview

    def noting(env, channel, **options):
        opened.put_nowait((env, channel, options["viewers"][0]))
        return preview(env, channel, **options)

    with monkeypatch.context() as patch:
        patch.setattr(demo, "stop_signal", lambda: stop)
        patch.setattr(simcord.Env, "preview", noting)
        running = asyncio.create_task(demo.run_demo(Settings(soloist_data_dir=folder), None))
        env, table, you = await asyncio.wait_for(opened.get(), 60)
        while not (printed := capsys.readouterr().out):  # noqa: ASYNC110
            await asyncio.sleep(0.05)
        assert "DISCORD_TOKEN" in printed
        url = next(word for word in printed.split() if word.startswith("http://127.0.0.1:"))
        async with aiohttp.ClientSession() as session, session.get(url) as page:
            assert page.status == 200
        with env.time_context():
            await play(table, you)
        stop.set()
        await running


async def test_the_demo_plays_in_place_and_its_game_survives_a_restart(tmp_path, monkeypatch, capsys):
    async def first(table, you):
        await you.slash(table, "play", game="void", seed="1")
        for label in ("Quick start", "Pass", "Confirm", "Keep hand"):
            await you.click(table.last_message, label=label)
        assert not table.threads
        assert [len(message.attachments) for message in table.history()[-2:]] == [0, 1]

    async def second(table, you):
        assert "Round 2," in table.last_message.content
        await you.click(table.last_message, label="Pass")
        assert table.last_message.embeds[0].title == "Are you sure?"

    for play in (first, second):
        await visit(tmp_path, monkeypatch, capsys, play)
