"""Fingers: what a tap does, and how few a turn takes."""

import json

from playwright.sync_api import expect

from tests.browser.kit import PHONE, at, press, seated, story_on, until
from tests.kit import built_in
from tests.server.kit import Server, Table
from tests.server.packs import CALM


def test_a_pair_and_its_site_take_three_taps_and_only_the_last_is_a_move(server, visit):
    page, table = at(visit, server, "danger-park", 2, 1, "take", 8, size=PHONE)
    revision = table.look()["revision"]
    page.locator(".pair").first.tap()
    page.locator(".site").first.tap()
    expect(page.locator(".picked")).to_have_count(2)
    assert table.look()["revision"] == revision
    page.get_by_role("button", name="Build here").tap()
    expect(story_on(page).filter(has_text="Red builds").last).to_be_attached()
    until(page, lambda: table.look()["revision"] >= revision + 2)


def test_run_them_all_makes_ordinary_moves_until_something_else_is_asked(server, visit):
    def several(view):
        own = [ride for ride in view["rides"] if ride["owner"] == 0 and not ride["ran"]]
        return len(own) > 2 and all(any(ride["patrons"].values()) for ride in own)

    page, table = at(visit, server, "danger-park", 2, 1, "run", 25, where=several, size=PHONE)
    page.get_by_role("button", name="Run them all").tap()
    while True:
        page.wait_for_selector("[data-action], .asked")
        options = table.look(0)["decision"]["options"]
        assert not any(option["action"].startswith("run") for option in options)
        if not page.locator(".shortcut").count():
            break
        page.locator(".shortcut").tap()
    expect(story_on(page).filter(has_text="rolls").last).to_be_attached()


def test_a_preview_leads_with_a_closure_and_the_rest_can_be_opened(server, visit):
    text = "Add 1 single to each ride. Add 1 sick patron to each ride. Close this ride."
    rows = [
        {"deck": "ride", "name": f"Gas Works {n}", "text": f"Before rolling: {text}"}
        for n in range(9)
    ]
    table = Table(server, "danger-park", pack=rows)
    while (seen := table.look(0))["view"]["phase"] != "roll":
        seat = seen["decision"]["seat"]
        table.move(seat, table.look(seat)["decision"]["options"][0]["action"])
    page = seated(visit, server, table, size=PHONE)
    page.locator(".tile.lit").first.tap()
    expect(page.locator(".preview li").first).to_contain_text("closes")
    expect(page.locator(".preview li").last).to_be_hidden()
    page.locator(".preview summary").tap()
    expect(page.locator(".preview li").last).to_be_visible()
    expect(page.locator(".inspector .terms")).to_contain_text("Its patrons exit")
    assert not page.locator(".term", has_text="Gas").count()  # that is in a name
    assert table.look(0) == seen


def test_leaving_asks_first_and_a_lesson_outlasts_a_reload(server, visit):
    page = seated(visit, server, Table(server, pack=CALM), size=PHONE)
    lesson = page.locator(".lesson p").inner_text()
    page.get_by_role("link", name="Midway").tap()
    press(page, "Stay")
    page.reload()
    expect(page.locator(".lesson p")).to_have_text(lesson)


def test_odds_asked_for_while_offline_come_when_the_server_does(visit, tmp_path):
    with Server(tmp_path) as server:
        page = seated(visit, server, Table(server, pack=CALM), errors=[])
        page.wait_for_selector("[data-action]")
        server.kill()
        expect(page.get_by_role("alert")).to_contain_text("Offline")
        press(page, "Odds")
        expect(page.locator(".legend")).to_contain_text("back online")
        server.start()
        expect(page.locator(".odds")).to_contain_text("A Noodle next: 0%, or 0 of 99 cards")


def test_a_look_at_a_hand_shows_its_cards(server, visit):
    spy = {
        "deck": "utility",
        "name": "Spy",
        "value": "1",
        "text": "Look at the hand of an opponent.",
    }
    rows = [spy | {"copies": "999"}, {"deck": "visitor", "name": "Al", "value": "1"}]
    table = Table(server, "parkscape", pack=[*rows, built_in("parkscape")[0]])
    page = seated(visit, server, table)
    page.locator(f"[data-action={json.dumps('play Spy')}]").first.click()
    expect(page.locator(".glimpse .card")).to_have_count(5)


def test_each_part_of_a_board_is_one_stop_and_the_arrows_reach_all_of_it(server, visit):
    page, _ = at(visit, server, "parkscape", 4, 1, "play", 90)
    for _ in range(9):
        page.keyboard.press("Tab")
        if page.locator(".fan :focus").count():
            break
    assert page.locator(".fan :focus").count(), "The hand is over nine stops away."
    for _ in range(page.locator(".fan .piece").count()):
        page.keyboard.press("ArrowRight")
    expect(page.locator(".fan .piece").last).to_be_focused()
    page.keyboard.press("c")
    expect(page.locator("[data-action]:focus")).to_have_count(1)


def test_long_names_are_cut_so_that_they_still_differ(server, visit):
    names = ["Normal bot A", "Normal bot B", "Alexandria Smith", "Bo", "Maximiliana"]
    cut = "async (names) => (await import('/static/sdk/names.js')).shortened(names, 8)"
    assert visit(server.url).evaluate(cut, names) == [
        "Norm…t A",
        "Norm…t B",
        "Alexand…",
        "Bo",
        "Maximil…",
    ]


def test_back_asks_before_it_leaves_a_game(server, visit):
    page = seated(visit, server, Table(server, pack=CALM), size=PHONE)
    page.locator(".option[data-action=draw]").tap()
    page.go_back()
    press(page, "Stay")
    page.go_back()
    press(page.locator("dialog"), "Leave")
    page.wait_for_url(f"{server.url}/")


def test_a_rivals_parks_show_beside_six_of_your_own_on_the_smallest_phone(server, visit):
    full = lambda view: len(view["players"][0]["parks"]) > 4  # noqa: E731
    page, _ = at(visit, server, "parkscape", 2, 1, "play", 110, where=full, size=PHONE)
    press(page, "No tips")
    for width, height in [(320, 568), (640, 360)]:
        page.set_viewport_size({"width": width, "height": height})
        for estate in page.locator(".estate").all():
            expect(estate).to_be_in_viewport(ratio=0.95)
