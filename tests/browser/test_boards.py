"""What each board shows, and how it is acted on."""

import random
import re

import pytest
from playwright.sync_api import expect

from tests.browser.kit import (
    DESKTOP,
    PHONE,
    at,
    check_access,
    press,
    seated,
    set_animation_rate,
    story_on,
)
from tests.kit import built_in, every_game
from tests.server.kit import Table
from tests.server.packs import CALM

CROWDED = {
    "danger-park": (4, 1, "build", 120),
    "parkscape": (4, 1, "play", 90),
    "danger-noodle": (8, 1, "stop", 50),
}


@pytest.mark.parametrize(
    ("size", "scheme"), [(PHONE, "light"), (DESKTOP, "dark")], ids=["phone", "desktop"]
)
@every_game
def test_a_crowded_board_fits_is_accessible_and_loads_in_under_500_kb(
    server, visit, name, size, scheme
):
    page, _ = at(visit, server, name, *CROWDED[name], size=size, scheme=scheme)
    for part in [
        *page.locator(".nameplate").all()[:1],
        page.locator(".prompt"),
        page.locator(".lit").first,
    ]:
        expect(part).to_be_in_viewport()
    check_access(page)
    sizes = page.evaluate("performance.getEntries().map(each => each.transferSize ?? 0)")
    assert 50_000 < sum(sizes) < 500_000


@pytest.mark.parametrize("players", [3, 4, 8])
def test_every_players_distance_to_30_is_in_view_on_a_phone(server, visit, players):
    page, _ = at(visit, server, "danger-noodle", players, 1, "stop", 25, size=PHONE)
    press(page, "No tips")
    for seat in range(players):
        expect(page.locator(".distance").nth(seat)).to_be_in_viewport(ratio=1)


def test_the_park_shows_each_ride_in_its_cell_with_its_pieces_and_its_warning(server, visit):
    def every_sort(view):
        sorts = {(ride["open"], ride["brink"]) for ride in view["rides"]}
        return sorts == {(True, True), (True, False), (False, False)}

    page, table = at(visit, server, "danger-park", 4, 1, "take", 120, where=every_sort)
    press(page, "Odds")
    odds = {each["about"]["ride"]: each["chance"] for each in table.get("odds").json()["odds"]}
    rides, boxes = table.look()["view"]["rides"], {}
    for ride in rides:
        tile = page.locator(".tile").filter(has=page.get_by_text(ride["name"], exact=True))
        boxes[ride["row"], ride["col"]] = tile.bounding_box()
        expect(tile.locator("xpath=..").locator(".exit")).to_have_count(len(ride["exits"]))
        expect(tile.locator(".alarm")).to_have_count(int(ride["brink"]))
        if ride["open"]:
            expect(tile.locator(".hazards b")).to_have_text([*map(str, ride["hazards"].values())])
            shown = int(tile.locator(".odds").inner_text().strip("<>%"))
            assert shown == pytest.approx(100 * odds[ride["name"]], abs=1)
    assert sorted(boxes, key=lambda cell: (boxes[cell]["y"], boxes[cell]["x"])) == sorted(boxes)


def test_the_park_zooms_pans_by_dragging_and_fits_again(server, visit):
    page, table = at(visit, server, "danger-park", 4, 1, "build", 120)
    tile, before = page.locator(".tile").first, table.look()
    fitted = tile.bounding_box()["width"]
    for _ in range(3):
        press(page, "Zoom in")
    assert tile.bounding_box()["width"] > 2 * fitted
    page.locator(".site").nth(5).hover()
    left = tile.bounding_box()["x"]
    page.mouse.down()
    box = page.locator(".site").nth(5).bounding_box()
    page.mouse.move(box["x"] + box["width"] / 2 + 40, box["y"] + box["height"] / 2, steps=4)
    page.mouse.up()
    assert tile.bounding_box()["x"] == pytest.approx(left + 40, abs=4)
    press(page, "Fit the park")
    assert (tile.bounding_box()["width"], table.look()) == (fitted, before)


def test_a_first_tap_previews_the_rides_that_a_line_touches_and_commits_nothing(server, visit):
    page, table = at(visit, server, "danger-park", 3, 2, "pick row", 40, size=PHONE)
    before = table.look(0)
    row = next(each for each in before["decision"]["options"] if "row" in each["target"])
    page.locator(f"[data-action='{row['action']}']").tap()
    for ride in row["target"]["rides"]:
        expect(page.locator(".tile.touched", has_text=ride)).to_have_count(1)
    expect(page.locator(".preview")).to_contain_text("Red chooses the row")
    assert table.look(0) == before
    press(page, "Choose this row")
    named = ", ".join(row["target"]["rides"])
    expect(story_on(page).filter(has_text=f"chooses the row of {named}").last).to_be_attached()
    expect(page.locator(".picked")).to_have_count(0)


def test_dice_are_thrown_and_show_which_failed(server, visit):
    page, table = at(visit, server, "danger-park", 2, 1, "run", 30, motion="no-preference")
    revision = table.look()["revision"]
    # The dice lie still for only a moment, which polling could miss.
    page.evaluate("""new MutationObserver(() => {
      const dice = [...document.querySelectorAll(".throw:not(.tumbling) .die")];
      window.shown ||= dice.length && dice.map((die) => [+die.textContent, die.matches(".failed")]);
    }).observe(document.body, { subtree: true, childList: true, attributes: true })""")
    page.locator("[data-action]").first.click()
    shown = page.wait_for_function("() => window.shown").json_value()
    with table.live(revision=revision) as receive:
        roll = next(event for event in receive()["events"] if event["kind"] == "roll")
    assert shown == [[face, face <= roll["threshold"]] for face in roll["dice"]]


def small_parkscape(server):
    rows = [
        {"deck": "park", "name": f"Fell {n}", "cost": "2", "capacity": "2", "amenities": "Caving"}
        for n in range(8)
    ]
    rows += [
        {"deck": "visitor", "name": "Potholer", "value": "1", "amenities": "Caving", "copies": "90"}
    ]
    return Table(server, "parkscape", pack=rows)


def test_paying_shows_its_total_and_is_cancelled_whole(server, visit):
    table = small_parkscape(server)
    page, before = seated(visit, server, table), table.look(0)["view"]
    page.locator(".fan .piece").first.click()
    expect(page.locator("dialog")).to_contain_text("Not now. You have no park yet.")
    page.keyboard.press("Escape")
    page.locator("[data-action^=buy]").first.click()
    page.locator("[data-action^=pay]").first.click()
    expect(page.locator(".till")).to_contain_text("$1 of $2")
    press(page, "Cancel")
    expect(page.locator("[data-action^=buy]")).to_have_count(5)
    assert table.look(0)["view"] == before


def test_picking_a_visitor_lights_the_parks_that_fit_and_a_tap_on_one_sends_it_there(server, visit):
    table = small_parkscape(server)
    while (
        (seen := table.look(0))["view"]["active"]
        or len(seen["view"]["players"][0]["parks"]) < 2
        or not seen["view"]["actions_left"]
        or seen["view"]["paying"]
    ):
        seat = seen["decision"]["seat"]
        actions = [each["action"] for each in table.look(seat)["decision"]["options"]]
        table.move(seat, next(action for action in actions if action != "boost"))
    page = seated(visit, server, table, size=PHONE)
    page.locator("[data-action='play Potholer']").first.tap()
    expect(page.locator(".estate.seat-0 .touched")).to_have_count(2)
    expect(page.locator(".touched")).to_have_count(2)
    page.locator(".touched").last.tap()
    page.locator(".option.primary").tap()
    expect(story_on(page).last).to_contain_text("Guest 0 welcomes")
    assert [len(park["visitors"]) for park in table.look()["view"]["players"][0]["parks"]] == [0, 1]


def test_a_card_to_evict_is_chosen_among_the_parks_own_and_a_long_press_enlarges(server, visit):
    rows = [{"deck": "park", "name": f"Fell {n}", "cost": "1", "capacity": "9"} for n in range(8)]
    rows += [
        {"deck": "visitor", "name": name, "value": "1", "copies": "60"} for name in ("Al", "Bea")
    ]
    text = "Discard 1 Visitor from an opponent's park."
    rows += [{"deck": "attack", "name": "Shoo", "value": "1", "copies": "60", "text": text}]
    table, dice = Table(server, "parkscape", pack=rows), random.Random(1)
    while "slot" not in (decision := table.look()["decision"])["about"]:
        table.move(
            decision["seat"],
            dice.choice(table.look(decision["seat"])["decision"]["options"])["action"],
        )
    page = seated(visit, server, table, decision["seat"], size=PHONE)
    expect(page.locator(".choosing [data-action] .name")).to_have_text(["Al", "Bea"])
    expect(page.locator(".fan [data-action]")).to_have_count(0)
    page.locator(".choosing .lit").first.dispatch_event(
        "pointerdown", {"pointerType": "touch", "isPrimary": True}
    )
    expect(page.locator("dialog .name")).to_have_text("Al")


def test_another_players_turn_is_paced_and_can_be_skipped_or_made_instant(server, visit):
    table = Table(server, pack=CALM)
    page = seated(visit, server, table, 1, motion="no-preference")
    expect(story_on(page)).to_have_count(1)
    set_animation_rate(page, 0)  # so that no animation ends by itself
    for revision in range(1, 4):
        table.move(0, "draw", revision)
    table.move(0, "stop")
    expect(page).to_have_title("Your move - Danger Noodle")
    page.wait_for_function("""() =>
      document.querySelector(".telling")?.textContent.includes("Guest 0 draws Ant") ||
      document.getAnimations()[0]?.finish()""")
    assert story_on(page).count() == 2
    press(page, "Skip")
    expect(story_on(page)).to_have_count(5)
    press(page, "Table")
    page.get_by_label("Speed").select_option("instant")
    table.move(1, "draw")
    expect(story_on(page)).to_have_count(6)
    assert page.locator(".telling").count() == 0


def test_a_chime_and_a_notification_say_that_it_is_your_move_if_you_ask(server, visit):
    spy = """window.said = [];
      window.Notification = class { static requestPermission = async () => "granted";
        constructor(title) { said.push(title); } close() {} };
      OscillatorNode.prototype.stop = () => said.push("note");"""
    table = Table(server, pack=CALM)
    page = seated(visit, server, table, 1, prepare=lambda page: page.add_init_script(spy))
    press(page, "Table")
    for label in ("Sound on your move", "Notify on your move"):
        page.get_by_label(label).select_option("on")
    press(page, "Close")
    page.evaluate("Object.defineProperty(document, 'hidden', {value: true}) && 0")
    table.move(0, "draw"), table.move(0, "stop")
    expect(page).to_have_title(re.compile("Your move"))
    assert page.evaluate("said") == ["note", "note", "Your move - Danger Noodle"]


def test_a_player_who_comes_back_is_told_what_happened_to_them(server, visit):
    swipe = {"deck": "special", "name": "Swipe", "text": "Swap hands with the player on your left."}
    table = Table(server, pack=[CALM[0] | {"copies": "1"}, swipe | {"copies": "99"}])
    page = seated(visit, server, table, 1)
    expect(story_on(page)).to_have_count(1)
    address = page.url
    page.goto(server.url)
    table.move(0, "draw"), table.move(0, "draw")
    page.goto(address)
    expect(page.locator(".recap li").last).to_contain_text("Guest 0 swaps hands with Guest 1")


@every_game
def test_the_gallery_has_every_card_with_its_own_picture_and_can_be_searched(server, visit, name):
    page, rows = visit(f"{server.url}/games/{name}", PHONE), built_in(name)
    expect(page.locator(".rules")).to_contain_text("Your turn")
    press(page, "Cards")
    expect(page.locator(".gallery li")).to_have_count(len(rows))
    drawn = page.evaluate("""[...document.querySelectorAll(".gallery .card")].map((card) =>
      [card.querySelector(".name").textContent,
       card.querySelector(".picture use").getAttribute("href")])""")
    assert dict(drawn) == {row["name"]: f"#picture-{row['art']}" for row in rows}
    pictured = [row["art"] for row in rows if row["deck"] in ("ride", "park", "animal")]
    assert len(set(pictured)) == len(pictured)
    page.get_by_label("Search").fill(rows[0]["flavor"].upper())
    expect(page.locator(".gallery li:visible .name")).to_have_text([rows[0]["name"]])
    check_access(page)
