import random

import pytest
from playwright.sync_api import expect

from tests.kit import every_game
from tests.server.kit import Server, Table, call

PHONE = {"width": 390, "height": 844}
DESKTOP = {"width": 1440, "height": 900}


def start(page, game, name="Ada"):
    page.locator(f"label:has([value={game}])").click()
    page.get_by_label("Your name").fill(name)
    page.get_by_role("button", name="Start the game").click()


def seated(visit, server, table, seat=0, **how):
    return visit(f"{server.url}/tables/{table.id}#seat={table.tokens[seat]}", **how)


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
    table = call(page.url.split("#")[0].replace("/tables/", "/api/tables/")).json()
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
    page.get_by_text("Options", exact=True).click()
    page.locator("[name=incident_limit]").fill("5")
    page.locator("[name=die_sides]").select_option("6")
    page.get_by_role("button", name="Start the game").click()
    expect(page.locator(".stats")).to_contain_text("0 of 5")
    table = call(page.url.split("#")[0].replace("/tables/", "/api/tables/")).json()
    assert ([seat["player"] for seat in table["seats"]], table["options"]["die_sides"]) == (
        ["human", "normal", "easy"],
        6,
    )


def test_a_friend_joins_by_the_link_and_a_name_stays_text(server, visit):
    host = visit(server.url)
    host.locator("[name=seat-1]").select_option("human")
    start(host, "danger-noodle")
    guest = visit(host.get_by_label("Send this link").input_value(), PHONE)
    guest.get_by_label("Your name").fill("<b>Zoë</b>")
    guest.get_by_role("button", name="Take a seat").click()
    host.get_by_role("button", name="Deal").click()
    for page in (host, guest):
        expect(page.locator(".board .player h3")).to_have_text(["Ada", "<b>Zoë</b>"])
    assert host.locator("[data-action]").count() + guest.locator("[data-action]").count() == 1


def test_a_double_click_draws_one_card(server, visit):
    table = Table(server)
    page = seated(visit, server, table)
    page.locator("[data-action=draw]").evaluate("button => { button.click(); button.click(); }")
    expect(page.locator(".story")).to_contain_text("draws")
    assert table.look()["view"]["draws"] == 1


def test_the_page_says_when_it_is_offline_and_catches_up_by_itself(visit, tmp_path):
    with Server(tmp_path) as server:
        table = Table(server)
        page = seated(visit, server, table, 1, errors=[])
        expect(page.locator(".decision")).to_contain_text("Waiting for Guest 0")
        server.kill()
        expect(page.get_by_role("alert")).to_contain_text("Offline")
        server.start()
        table.move(0, "draw")
        expect(page.locator(".story")).to_contain_text("Guest 0 draws", timeout=20_000)
        expect(page.locator(".story li", has_text="goes first")).to_have_count(1)
        expect(page.get_by_role("alert")).to_be_empty()


def test_a_wrong_link_says_so(server, visit):
    expect(visit(f"{server.url}/tables/nowhere").locator("h1")).to_have_text(
        "There is no such table."
    )
