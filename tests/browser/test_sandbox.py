"""Trying a card, on a phone."""

import re

from playwright.sync_api import expect

from tests.browser.kit import check_access, press, seated
from tests.server.test_sandbox import ANIMAL, SNAKE, sandbox

SMALL = {"width": 360, "height": 640}


def test_a_designer_picks_draws_steps_back_and_returns_to_the_workshop(visit, server):
    page = visit(f"{server.url}/workshop/danger-noodle", SMALL)
    page.get_by_text(ANIMAL, exact=True).click()
    press(page, "Try this card")
    strip, score = page.get_by_label("Sandbox"), page.locator('[data-score="0"]')
    expect(strip).to_contain_text(ANIMAL)
    expect(page.get_by_text(f"Pick {ANIMAL} to try it.")).to_be_visible()
    check_access(page)
    opening = score.inner_text()

    page.locator(f'[data-action="deal {ANIMAL}"]').click()
    expect(score).not_to_have_text(opening)
    with_card = score.inner_text()
    page.locator('[data-action="draw"]').last.click()
    page.get_by_role("button", name=re.compile("^(Another|Pick one)$")).click()
    page.get_by_label("Search").fill(SNAKE)
    page.locator(".outcome").first.click()
    expect(score).to_have_text("0")

    page.reload()
    press(strip, "Step back")
    expect(score).to_have_text(with_card)
    press(strip, "Start again")
    expect(score).to_have_text(opening)

    strip.get_by_role("link").click()
    expect(page.get_by_label("Name", exact=True)).to_have_value(ANIMAL)


def test_with_luck_the_game_is_played_to_its_end_and_taken_back(visit, server):
    page = seated(visit, server, sandbox(server, options={"goal": 12}), size=SMALL)
    press(page, "All luck")
    expect(page.get_by_role("button", name="All luck")).to_have_attribute("aria-pressed", "true")
    while page.wait_for_selector("[data-action], [data-result]").get_attribute("data-action"):
        page.evaluate("document.querySelector('[data-action]')?.click()")
    expect(page.get_by_text("Rematch")).to_have_count(0)
    press(page, "Step back")
    expect(page.locator("[data-result]")).to_have_count(0)
    expect(page.locator("[data-action]").first).to_be_visible()
