"""How many taps a turn of Danger Park takes on a phone, by playing whole games in a browser.

The player picks among the choices at random, and takes each shortcut that is offered.
"""

import random
import statistics
import sys
import tempfile

from playwright.sync_api import Page, sync_playwright

from benchmarks.client import HOST, Server
from scripts.programs import launch

ASKED = "[data-action], [data-result]"
TURNS = "() => document.querySelectorAll('.story [data-kind=turn]').length"


def answer(page: Page, dice: random.Random) -> int:
    """Answers the question, and returns how many taps that took."""

    def tap_any(selector: str) -> None:
        found = page.locator(selector)
        found.nth(dice.randrange(found.count())).tap()

    if page.locator(".shortcut").count():
        tap_any(".shortcut")
        return 1
    if not page.locator(".piece[data-action]").count():
        tap_any(".option")
        return 1
    taking = page.locator(".pair[data-action]").count() > 0
    tap_any(".piece[data-action]")
    if taking:
        page.wait_for_selector(".park .lit")
        tap_any(".park .lit")
    tap_any(".option.primary")
    return 2 + taking


def taps_a_turn(page: Page, dice: random.Random) -> list[int]:
    """With every question that comes in one's own turn."""
    taps: dict[int, int] = {}
    while page.wait_for_selector(ASKED) and not page.locator("[data-result]").count():
        turn = page.evaluate(TURNS)
        if page.locator(".pair[data-action]").count():
            taps[turn] = 0
        made = answer(page, dice)
        if turn in taps:
            taps[turn] += made
    return list(taps.values())


if __name__ == "__main__":
    games, counts = int(sys.argv[1]) if sys.argv[1:] else 10, []
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        server, phone = Server(f"sqlite:///{folder}/tables.db"), launch(playwright)
        try:
            for seed in range(games):
                page = phone.new_page(
                    viewport={"width": 390, "height": 844}, has_touch=True, reduced_motion="reduce"
                )
                page.add_init_script("localStorage['taught:danger-park'] = '[-1]'")
                page.goto(f"http://{HOST}:{server.port}")
                page.locator("[data-game=danger-park]").get_by_text("Play a bot").tap()
                counts += taps_a_turn(page, random.Random(seed))
                page.close()
        finally:
            server.kill()
    median, mean = statistics.median(counts), statistics.mean(counts)
    print(
        f"{len(counts)} turns of {games} games: a median of {median:g} taps, a mean of {mean:.1f}"
    )
