"""The demo's page, played in Chromium."""

import asyncio
import io
import os
import re
import shutil

import discord
import pytest
from PIL import Image
from playwright.async_api import async_playwright, expect

from bot import client
from bot.demo import open_demo
from bot.settings import Settings
from services.text import safe

CHROMIUM = shutil.which("chromium")
PHONE, LAPTOP = {"width": 390, "height": 844}, {"width": 1280, "height": 800}
pytestmark = pytest.mark.skipif(
    not (CHROMIUM or os.environ.get("REQUIRE_CHROMIUM")), reason="`chromium` is not on the PATH"
)
expect.set_options(timeout=30_000)


@pytest.fixture
async def page():
    assert CHROMIUM, "REQUIRE_CHROMIUM is set, but `chromium` is not on the PATH"
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM)
        page, errors = await browser.new_page(viewport=LAPTOP), []
        page.on("pageerror", lambda error: errors.append(error))
        yield page
        await browser.close()
    assert not errors


def running(folder):
    return open_demo(Settings(soloist_data_dir=folder))


async def board_and_controls_are_in_view(page):
    live = page.locator("article.live:last-child")
    for size in (LAPTOP, PHONE):
        await page.set_viewport_size(size)
        await expect(live.locator(".pictures img").first).to_be_in_viewport(ratio=0.99)
        await expect(live.locator(".controls")).to_be_in_viewport(ratio=0.99)
        await expect(live.locator(".embed h3").first).to_be_in_viewport(ratio=0.99)
        assert (await live.locator(".pictures img").first.bounding_box())["height"] >= 250


async def tab_to(page, text):
    for _ in range(40):
        if await page.evaluate("text => document.activeElement.textContent === text", text):
            return
        await page.keyboard.press("Tab")
    pytest.fail(f"Tab never reaches {text}")


async def test_playing_by_clicks_through_a_reload_and_a_restart(page, tmp_path):
    last = page.locator("article").last
    async with running(tmp_path) as url:
        await page.goto(url)
        await expect(page).to_have_title("Soloist")
        for game in ("Mars", "SpaceCorp", "The Void"):
            await page.get_by_role("link", name="New game").click()
            await page.get_by_role("button", name=re.compile(f"Play .*{game}")).click()
            await expect(page).to_have_title(re.compile(game))
            await board_and_controls_are_in_view(page)
        before = await last.locator(".pictures img").first.get_attribute("src")
        await last.get_by_role("button", name="Hint").click()
        await expect(page.locator(".private .controls")).to_be_in_viewport(ratio=0.99)
        await page.locator(".private").get_by_role("button", name="Play it").click()
        await expect(page.locator(".live:last-child .pictures img").first).not_to_have_attribute("src", before)
        await board_and_controls_are_in_view(page)
        position, address = await last.locator(".embed").first.inner_text(), page.url
        await page.reload()
        await expect(last.locator(".embed").first).to_have_text(position, use_inner_text=True)
    await expect(page.get_by_role("alert")).to_contain_text("not running")
    async with running(tmp_path):
        await expect(page.get_by_role("alert")).to_be_hidden()
        await expect(last.locator(".embed").first).to_have_text(position, use_inner_text=True)
        assert page.url == address
        await page.get_by_role("link", name="Mars").click()
        await expect(last).to_contain_text("Generation 1")
        await expect(last.locator(".embed img")).to_be_in_viewport(ratio=0.3)  # the cards, on a phone
        await expect(page.get_by_role("link", name="Mars").locator("small")).to_have_text("Generation 1 of 14, set-up")


async def test_playing_by_keyboard(page, tmp_path):
    keys, last, live = page.keyboard, page.locator("article").last, page.locator("article.live:last-child")
    async with running(tmp_path) as url:
        await page.goto(url)
        await keys.type("/play\n")
        await expect(page.get_by_role("option")).to_have_count(3)
        await keys.press("Enter")
        await expect(last).to_contain_text("Quick start")
        await keys.type("/play spacecorp seed:1\n")
        await expect(last).to_contain_text("SpaceCorp")
        await tab_to(page, "Quick start")
        await keys.press("Enter")
        await board_and_controls_are_in_view(page)
        before = await live.inner_text()
        await keys.press("Tab")
        await keys.press("Enter")
        await expect(page.get_by_role("dialog")).to_be_visible()
        await keys.press("ArrowDown")
        await keys.press("Enter")
        await expect(live).not_to_have_text(before, use_inner_text=True)
        await expect(live.locator(":focus")).to_have_count(1)
        await keys.type("/card ")
        await expect(page.get_by_role("option").nth(10)).to_be_attached()
        await keys.type("ice asteroid\n")
        await expect(last).to_contain_text("Ice Asteroid")
        await expect(last).to_be_in_viewport(ratio=0.99)


def picture(name):
    data = io.BytesIO()
    Image.new("RGB", (300, 200), "teal").save(data, name.partition(".")[2])
    return discord.File(io.BytesIO(data.getvalue()), name)


class Form(discord.ui.Modal, title="Your score"):
    score = discord.ui.TextInput(label="Points")

    async def on_submit(self, interaction):
        await interaction.response.send_message(f"Scored {self.score}", ephemeral=True)


class Controls(discord.ui.View):
    @discord.ui.select(placeholder="Some", options=[discord.SelectOption(label=one) for one in "abc"], max_values=2)
    async def some(self, interaction, menu):
        await interaction.response.send_message(f"Chose {'+'.join(menu.values)}")

    @discord.ui.button(label="Score")
    async def score(self, interaction, _button):
        await interaction.response.send_modal(Form())


async def test_every_part_of_a_message_is_drawn_and_works(page, tmp_path, monkeypatch):
    written, install, go_on = "<img src=x> **a** _b_ [c](https://example.com) <@1>", client.install, asyncio.Event()

    @discord.app_commands.command(description="Everything at once")
    async def sample(
        interaction: discord.Interaction, file: discord.Attachment, who: discord.Member, role: discord.Role
    ):
        view = Controls().add_item(discord.ui.Button(label="Site", url="https://example.com"))
        view.add_item(discord.ui.Button(label="Off", disabled=True))
        text = f"-# small\n<t:86400000:D> {who.mention} {role.mention} ***both***\n{safe(written)}\n<b>raw</b>"
        files = [picture("a.png"), picture("b.gif"), picture("c.webp"), await file.to_file()]
        embed = discord.Embed(title="Panel").set_image(url="attachment://c.webp")
        await interaction.response.send_message(text, files=files, embed=embed, view=view)
        link = (await interaction.original_response()).jump_url
        progress = await interaction.followup.send("10%", ephemeral=True, wait=True)
        await go_on.wait()
        await progress.edit(content=f"100% {link}")

    async def with_sample(bot, dispatcher):
        await install(bot, dispatcher)
        bot.tree.add_command(sample)
        monkeypatch.setattr(dispatcher, "route", lambda _interaction: asyncio.sleep(0))  # the views answer instead

    monkeypatch.setattr(client, "install", with_sample)
    async with running(tmp_path) as url:
        await page.goto(url)
        async with page.expect_file_chooser() as asked:
            await page.keyboard.type("/sample @you players\n")
        await (await asked.value).set_files({"name": "my päck.html", "mimeType": "text/html", "buffer": b"<p>"})
        shown, last = page.locator("article.live"), page.locator("article").last
        await expect(last).to_contain_text("10%")
        go_on.set()
        await last.get_by_role("link", name="#table").click()
        await expect(shown).to_be_in_viewport(ratio=0.99)

        lines = [line.replace("\u200b", "") for line in await shown.locator(".text p").all_inner_texts()]
        assert (lines[0], lines[2:]) == ("small", [written, "<b>raw</b>"])
        assert lines[1].endswith("1972 @You @players both")
        await expect(shown.locator(".text :is(a, b, img)")).to_have_count(0)
        await expect(shown.locator(".pictures img")).to_have_count(2)
        await expect(shown.locator(".embed img")).to_have_js_property("naturalWidth", 300)
        await expect(shown.get_by_role("button", name="Off")).to_be_disabled()
        await expect(shown.get_by_role("link", name="Site")).to_have_attribute("href", "https://example.com")
        async with page.expect_download() as download:
            await shown.get_by_role("link", name="Download").click()
        assert (await (await download.value).path()).read_bytes() == b"<p>"

        await shown.get_by_role("button", name="Some").click()
        for option in "ac":
            await page.get_by_role("checkbox", name=option).check()
        await page.get_by_role("button", name="Done").click()
        await expect(last).to_contain_text("Chose a+c")
        await shown.get_by_role("button", name="Score").click()
        await page.get_by_label("Points").fill("42")
        await page.keyboard.press("Enter")
        await expect(last).to_contain_text("Scored 42")
        await last.get_by_role("button", name="Dismiss").click()
        await expect(last).to_contain_text("Chose a+c")
