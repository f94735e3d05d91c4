"""Retakes the README's picture: `python -m benchmarks.screenshot`. Needs Chromium and an emoji font."""

import asyncio
import io
import shutil
import sys
import tempfile
from pathlib import Path

from PIL import Image
from playwright.async_api import Page, async_playwright, expect

from bot.demo import open_demo
from bot.settings import Settings

PICTURE = Path(__file__).parent.parent / "docs" / "screenshot.png"
SEED, GENERATION = "7", 11


async def _press(page: Page, label: str) -> None:
    """Press a button of the last message, and wait for its answer."""
    button = await page.locator("article").last.get_by_role("button", name=label).last.element_handle()
    async with page.expect_response("**/actions"):
        await button.click()
    await page.wait_for_function(
        "([button, last]) => !button.isConnected || !button.closest('article').matches(last)",
        arg=[button, ":last-child"],
    )


async def _follow_the_coach(page: Page) -> None:
    """Play hints until the board is well filled."""
    await page.get_by_role("combobox").fill(f"/play mars seed:{SEED}")
    await page.keyboard.press("Enter")
    await _press(page, "Quick start")
    live = page.locator("article.live:last-child")
    while f"Generation {GENERATION} " not in await live.locator(".text p").first.inner_text():
        await _press(page, "Hint")
        await _press(page, "Play")
        await expect(live).to_be_visible()


async def _take(folder: Path, chromium: str) -> bytes:
    async with open_demo(Settings(soloist_data_dir=folder)) as url, async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium)
        page = await browser.new_page(viewport={"width": 1280, "height": 686})
        await page.goto(url)
        await _follow_the_coach(page)
        await page.mouse.move(0, 0)
        await page.wait_for_timeout(1000)  # for the last pictures and edits
        return await page.screenshot()


def main() -> None:
    chromium = shutil.which("chromium") or sys.exit("Install Chromium first: `chromium` is not on the PATH.")
    with tempfile.TemporaryDirectory() as folder:
        Image.open(io.BytesIO(asyncio.run(_take(Path(folder), chromium)))).save(PICTURE, optimize=True)
    print(f"Wrote {PICTURE}")


if __name__ == "__main__":
    main()
