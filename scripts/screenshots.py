"""Make the docs' pictures: each game in mid-play and the workshop, on a desktop and a phone."""

import asyncio
import base64
import tempfile
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.client import HOST, Server
from midway.server.storage.store import Store
from midway.server.table import journal
from midway.server.table.tokens import new_id
from scripts.positions import position
from scripts.programs import launch

FOLDER = Path(__file__).parent.parent / "docs" / "images"
# Players, seed, what is being asked, and after how many moves.
POSITIONS = {
    "danger-park": (3, 2, "take", 55),
    "parkscape": (3, 1, "play", 85),
    "danger-noodle": (4, 1, "stop", 25),
}
SIZES = ((1440, 900), (390, 844))
FRAME = (
    "<body style='margin:0;display:flex;gap:30px;align-items:center;background:#8b8790'>{}</body>"
)
NO_TIPS = "localStorage.setItem('taught:{}', '[-1]')"


def plant(store: Store, game: str) -> str:
    id, entries = new_id(), position(game, *POSITIONS[game])
    asyncio.run(store.append(id, 0, [journal.write_entry(entry) for entry in entries], None))
    return id


def await_move(page: Page) -> None:
    page.wait_for_selector("[data-action]")
    for button in page.locator(".recap").get_by_text("OK", exact=True).all():
        button.click()


def mistype(page: Page) -> None:
    page.get_by_label("Text", exact=True).fill(
        "On failure: add 1 Oyl to a ride. On success: add 2 "
    )
    page.wait_for_selector("mark")
    page.wait_for_selector(".draft-line [role=status]:not([aria-busy])", state="attached")


def shoot(browser: Browser, name: str, url: str, prepare: Callable[[Page], None]) -> None:
    images = ""
    for width, height in SIZES:
        page = browser.new_page(viewport={"width": width, "height": height})
        page.add_init_script(NO_TIPS.format(name))
        page.goto(url)
        prepare(page)
        page.wait_for_load_state("networkidle")
        images += (
            f"<img src='data:image/png;base64,{base64.b64encode(page.screenshot()).decode()}'>"
        )
    page = browser.new_page(viewport={"width": 1890, "height": 900})
    page.set_content(FRAME.format(images))
    page.screenshot(path=FOLDER / f"{name}.jpg", quality=82)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        database = f"sqlite:///{folder}/tables.db"
        with closing(Store(database)) as opened:
            tables = {game: plant(opened, game) for game in POSITIONS}
        server = Server(database)
        try:
            with sync_playwright() as playwright:
                chromium = launch(playwright)
                site = f"http://{HOST}:{server.port}"
                for name, table in tables.items():
                    shoot(chromium, name, f"{site}/tables/{table}#seat=0", await_move)
                shoot(chromium, "workshop", f"{site}/workshop/danger-park?card=3", mistype)
        finally:
            server.kill()
