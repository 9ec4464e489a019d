import random

import pytest
from playwright.sync_api import expect

from tests.browser.kit import DESKTOP, PHONE, seated, start, table_of
from tests.kit import every_game
from tests.server.kit import Table


@every_game
@pytest.mark.parametrize("size", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_a_newcomer_plays_a_game_to_its_end_against_a_bot(server, visit, name, size):
    page = visit(server.url, size)
    start(page, name)
    dice = random.Random(1)
    for _ in range(2000):
        page.wait_for_selector("[data-action], [data-result]")
        controls = page.locator("[data-action]")
        if not controls.count():
            break
        assert page.evaluate("document.documentElement.scrollWidth") <= size["width"]
        controls.nth(dice.randrange(controls.count())).click()
    table = table_of(page)
    standings = page.locator("[data-result]")
    expect(standings.locator("tr")).to_have_count(2)
    expect(standings.locator("tr").first).to_contain_text(
        table["seats"][table["result"]["winners"][0]]["name"]
    )
    expect(page.locator(".story li").last).to_contain_text(table["result"]["reason"])


def test_the_park_shows_each_rides_text_in_its_cell_and_each_die_against_its_threshold(
    server, visit
):
    table = Table(server, "danger-park", ["human", "human"])
    while not any(ride["roll"] for ride in table.look()["view"]["rides"]):
        table.play(1)
    page = seated(visit, server, table)
    boxes = {}
    for ride in table.look()["view"]["rides"]:
        tile = page.locator(".tile").filter(has=page.get_by_text(ride["name"], exact=True))
        expect(tile).to_contain_text(ride["text"] if ride["open"] else "Closed")
        boxes[ride["row"], ride["col"]] = tile.bounding_box()
        if roll := ride["roll"]:
            expect(tile.locator(".die")).to_have_text([str(face) for face in roll["dice"]])
            expect(tile.locator(".die.failed")).to_have_count(
                sum(f <= roll["threshold"] for f in roll["dice"])
            )
            expect(tile).to_contain_text(f"for {roll['threshold'] + 1}+")
    assert sorted(boxes, key=lambda cell: (boxes[cell]["y"], boxes[cell]["x"])) == sorted(boxes)


def test_seats_and_options_chosen_on_the_home_page_reach_the_table(server, visit):
    page = visit(server.url)
    page.locator("[name=players]").select_option("3")
    page.locator("[name=seat-2]").select_option("easy")
    page.get_by_text("Options and cards").click()
    page.locator("[name=incident_limit]").fill("5")
    page.locator("[name=die_sides]").select_option("6")
    page.get_by_role("button", name="Start the game").click()
    expect(page.locator(".stats")).to_contain_text("0 of 5")
    table = table_of(page)
    assert ([seat["player"] for seat in table["seats"]], table["options"]["die_sides"]) == (
        ["human", "normal", "easy"],
        6,
    )


def test_a_wrong_link_says_so(server, visit):
    expect(visit(f"{server.url}/tables/nowhere").locator("h1")).to_have_text(
        "There is no such table."
    )
