import re

import pytest
from playwright.sync_api import expect

from tests.browser.kit import (
    DESKTOP,
    PHONE,
    check_access,
    check_fit,
    link_in,
    press,
    set_up,
    start,
    table_of,
)
from tests.kit import every_game
from tests.server.kit import call


@pytest.mark.parametrize(
    ("size", "scheme"), [(PHONE, "light"), (DESKTOP, "dark")], ids=["phone", "desktop"]
)
def test_the_home_page_its_form_and_the_lobby_are_accessible(server, visit, size, scheme):
    page = visit(server.url, size, scheme=scheme)
    page.wait_for_selector(".game")
    check_access(page)
    set_up(page, "parkscape")
    check_access(page)
    start(page, "parkscape", seats=["here", "human"])
    link_in(page, "Send this link")
    check_access(page)


def test_the_expansion_is_one_tick_where_a_game_has_one(server, visit):
    offered = call(f"{server.url}/api/games").json()
    for game in offered["games"]:
        game["expansion"] = "Adds a <b>llama</b>." if game["name"] == "parkscape" else None

    def prepare(page):
        page.route("**/api/games", lambda route: route.fulfill(json=offered))

    page = visit(server.url, PHONE, errors=[], prepare=prepare)
    set_up(page, "danger-park")
    expect(page.get_by_role("checkbox")).to_have_count(0)
    press(page, "Close")
    expect(page.locator("dialog")).to_have_count(0)
    set_up(page, "parkscape")
    page.get_by_label("Adds a <b>llama</b>.").check()
    check_fit(page)
    with page.expect_request("**/api/tables") as sent:
        start(page, "parkscape")
    assert sent.value.post_data_json["expansion"] is True


def test_a_game_against_a_bot_is_one_tap_away(server, visit):
    page = visit(server.url, PHONE)
    page.get_by_role("button", name="Play a bot").first.tap()
    expect(page.locator("[data-action]").first).to_be_in_viewport()
    assert [seat["player"] for seat in table_of(page)["seats"]] == ["human", "normal"]


@every_game
def test_learning_to_play_is_a_real_game_with_the_guide_from_its_start(server, visit, name):
    page = visit(server.url, PHONE)
    page.evaluate(f"localStorage.setItem('taught:{name}', '[0, 1, 2]')")
    press(page.locator(f"[data-game={name}]"), "Learn to play")
    expect(page.locator(".lesson")).to_contain_text("Welcome!")
    expect(page.locator("[data-action]").first).to_be_in_viewport()
    assert (table_of(page)["seats"][1]["player"], table_of(page)["hints"]) == ("easy", True)


def test_seats_and_options_chosen_on_the_home_page_reach_the_table(server, visit):
    page = visit(server.url)
    set_up(page, "danger-park")
    page.get_by_text("Options and cards").click()
    page.locator("[name=incident_limit]").fill("5")
    page.locator("[name=die_sides]").select_option("6")
    page.locator("[name=timer]").select_option("3600")
    start(page, "danger-park", seats=["here", "normal", "easy"])
    expect(page.locator(".track")).to_contain_text("0/5")
    table = table_of(page)
    assert [seat["player"] for seat in table["seats"]] == ["human", "normal", "easy"]
    assert (table["options"]["die_sides"], table["timer"]) == (6, 3600)
    press(page, "No tips")
    expect(page.locator(".lesson")).to_have_count(0)


def test_house_rules_are_offered_with_their_reasons_and_show_on_the_board(server, visit):
    page = visit(server.url, PHONE)
    set_up(page, "danger-noodle")
    page.get_by_text("Options and cards").click()
    page.get_by_label("there is luck to push").select_option("true")
    page.locator("[name=goal]").fill("50")
    page.locator("[name=first_player]").select_option("0")
    start(page, "danger-noodle")
    expect(page.locator(".prompt")).to_have_text(re.compile("exactly 50. Your 0 so far is safe"))
    expect(page.locator(".distance")).to_have_text(["50 to go"] * 2)


@pytest.mark.parametrize(("path", "what"), [("tables/nowhere", "table"), ("games/chess", "game")])
def test_a_wrong_link_says_so(server, visit, path, what):
    page = visit(f"{server.url}/{path}", errors=[])
    expect(page.locator("h1")).to_have_text(f"There is no such {what}.")


def test_a_chosen_theme_holds_before_the_page_has_loaded_its_modules(server, visit):
    def prepare(page):
        page.add_init_script("localStorage.setItem('theme', 'dark')")
        page.route(
            "**/main.js", lambda route: route.fulfill(body="", content_type="text/javascript")
        )

    page = visit(server.url, prepare=prepare, scheme="light")
    expect(page.locator("body")).to_have_css("background-color", "rgb(29, 26, 30)")
