"""Make the README's pictures: each game in mid-play, on a desktop and beside it on a phone."""

import asyncio
import base64
import tempfile
from contextlib import closing
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from benchmarks.client import HOST, Server
from midway.server import journal
from midway.server.keys import new_id
from midway.server.store import Store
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
NO_TIPS = "localStorage.setItem('taught:{}', JSON.stringify([...Array(50).keys()]))"


def plant(store: Store, game: str) -> str:
    id, entries = new_id(), position(game, *POSITIONS[game])
    asyncio.run(store.append(id, 0, [journal.write_entry(entry) for entry in entries], None))
    return id


def shoot(browser: Browser, game: str, url: str) -> None:
    images = ""
    for width, height in SIZES:
        page = browser.new_page(viewport={"width": width, "height": height})
        page.add_init_script(NO_TIPS.format(game))
        page.goto(url)
        page.wait_for_selector("[data-action]")
        page.wait_for_load_state("networkidle")
        images += (
            f"<img src='data:image/png;base64,{base64.b64encode(page.screenshot()).decode()}'>"
        )
    page = browser.new_page(viewport={"width": 1890, "height": 900})
    page.set_content(FRAME.format(images))
    page.screenshot(path=FOLDER / f"{game}.jpg", quality=82)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        database = f"sqlite:///{folder}/tables.db"
        with closing(Store(database)) as opened:
            tables = {game: plant(opened, game) for game in POSITIONS}
        server = Server(database)
        try:
            with sync_playwright() as playwright:
                chromium = launch(playwright)
                for name, table in tables.items():
                    shoot(chromium, name, f"http://{HOST}:{server.port}/tables/{table}#seat=0")
        finally:
            server.kill()
