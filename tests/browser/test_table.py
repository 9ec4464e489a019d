"""Around the board: lobby, hot-seat, undo, hints, timers, your tables, rematches and replays."""

import re
import time

from playwright.sync_api import expect

from tests.browser.kit import (
    PHONE,
    choose_cards,
    join,
    link_in,
    press,
    seated,
    set_up,
    start,
    story_on,
    table_of,
)
from tests.server.kit import Table
from tests.server.packs import CALM, ENDLESS, QUICK


def test_the_host_rearranges_and_frees_seats_and_a_private_link_works_elsewhere(server, visit):
    host = visit(server.url)
    start(host, "danger-noodle", seats=["human", "here", "human"])
    link = link_in(host, "Send this link")
    expect(host.get_by_role("img", name="QR code")).to_be_visible()
    bo, cy = join(visit, link, "Bo"), join(visit, link, "Cy")
    expect(host.locator(".seat h3")).to_have_text(["Bo", "Ada", "Cy"])
    press(host, "Move Cy up")
    expect(bo.locator(".seat h3")).to_have_text(["Bo", "Cy", "Ada"])
    press(host, "Remove Bo"), press(host, "Free the seat")
    expect(bo.get_by_role("alert")).to_have_text("Your seat has been freed.")
    host.get_by_label("Seat 1", exact=True).select_option("easy")
    cy.get_by_text("Move to another device").click()
    cy.get_by_text("A link to Cy's seat alone").click()
    elsewhere = visit(link_in(cy, "seat alone"))
    press(host, "Deal")
    expect(elsewhere.locator(".nameplate.seat-1")).to_contain_text("you")
    expect(bo.locator(".player-name")).to_have_text(["Bolt", "Cy", "Ada"])
    assert elsewhere.url == cy.url == host.url == link  # safe to copy from the address bar
    elsewhere.reload()
    expect(elsewhere.locator(".nameplate.seat-1")).to_contain_text("you")


def test_hot_seat_shows_no_hand_until_its_owner_has_the_device(server, visit):
    page = visit(server.url, PHONE)
    set_up(page, "parkscape")
    page.locator("[name=seat-1]").select_option("here")
    page.get_by_label("Who is in seat 2?").fill("Bo")
    start(page, "parkscape", seats=["here", "here"])
    hands, hand = {}, page.locator(".fan .card")
    while len(hands) < 2:
        expect(page.locator(".decision")).to_contain_text("Pass the device")
        name = page.get_by_role("button", name="I am").inner_text().removeprefix("I am ")
        expect(hand).to_have_count(0)
        expect(story_on(page).filter(has_text="is dealt")).to_have_text([re.compile("5 cards")] * 2)
        revision = table_of(page)["revision"]
        expect(page.get_by_role("log")).to_have_text(re.compile(f"Pass the device to {name}.$"))
        assert "Your move" not in page.get_by_role("log").inner_text()
        page.get_by_role("button", name="I am").focus()
        for _ in range(5):  # a key held down takes the device, and plays nothing
            page.keyboard.down("Enter")
            expect(page.locator("[data-action]").first).to_be_focused()
        page.keyboard.up("Enter")
        expect(hand.nth(3)).to_be_visible()
        assert table_of(page)["revision"] == revision
        expect(story_on(page).filter(has_text="is dealt 5 cards")).not_to_contain_text(name)
        hands[name] = hand.all_inner_texts()
        control = page.locator("[data-action]").or_(page.get_by_role("button", name="I am")).last
        while control.get_attribute("data-action"):
            control.click()
    assert hands.keys() == {"Ada", "Bo"}


def test_a_step_is_undone_and_a_hint_marks_the_options(server, visit):
    page = seated(visit, server, Table(server, pack=CALM, hints=True))
    page.locator(".decision [data-action=draw]").click()
    expect(page.locator(".decision [data-action=stop]")).to_be_visible()
    expect(page.get_by_role("button", name="Undo")).to_have_count(0)
    page.locator(".decision [data-action=stop]").click()
    press(page, "Undo")
    expect(page.locator(".story del")).to_have_text("Guest 0 stops on 1.")
    press(page, "Hint")
    expect(page.locator(".decision [data-action=draw]")).to_contain_text("Best")
    expect(page.locator(".note.hint")).to_contain_text("Chances of winning, if all play on")


def test_a_player_leaves_a_bot_plays_and_the_player_comes_back_to_a_running_clock(server, visit):
    table = Table(server, pack=ENDLESS, timer=600)
    page, other = seated(visit, server, table), seated(visit, server, table, 1)
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"9:\d\d"))
    press(page, "Table")
    press(page, "Leave")
    page.get_by_role("button", name="Let a bot play", exact=True).click()
    expect(other.locator(".story")).to_contain_text("A bot plays for Guest 0.")
    press(page, "Take your seat back")
    expect(page.get_by_role("button", name="Take your seat back")).to_have_count(0)
    assert not table.look()["seats"][0]["away"]


def test_any_player_is_offered_a_nudge_after_a_wait_and_one_who_is_there_stops_it(server, visit):
    table = Table(server, pack=CALM)
    slow = seated(visit, server, table)
    page = seated(visit, server, table, 1, prepare=lambda page: page.clock.pause_at(time.time()))
    expect(page.locator(".prompt")).to_contain_text("Waiting for Guest 0")
    assert not page.get_by_role("button", name="Nudge").count()
    page.clock.fast_forward(15_000)
    press(page, "Nudge")
    expect(page.locator(".decision")).to_contain_text("Unless Guest 0 answers")
    press(slow, "Still here")
    expect(page.get_by_role("timer")).to_have_count(0)


def test_your_tables_say_whose_move_it_is(server, visit):
    mine, theirs = Table(server), Table(server, "parkscape")
    page = seated(visit, server, mine)
    page.wait_for_selector(".nameplate")
    page.goto(f"{server.url}/tables/{theirs.id}#seat={theirs.tokens[1]}")
    page.wait_for_selector(".nameplate")
    page.goto(server.url)
    rows = page.locator(".your-tables li")
    expect(rows).to_contain_text(["Your move", "Guest 0 to move"])
    rows.first.get_by_role("link").click()
    expect(page.locator(".decision [data-action=draw]")).to_be_visible()


def test_a_rematch_brings_both_players_to_one_new_table(server, visit):
    table = Table(server, pack=QUICK)
    pages = [seated(visit, server, table, seat) for seat in (0, 1)]
    table.move(0, "draw"), table.move(0, "stop"), table.move(1, "draw")
    table.post("presence", {"away": True}, table.tokens[0])
    table.move(1, "draw")
    press(pages[1], "Rematch")
    expect(pages[1].locator(".seat.seat-0")).to_contain_text("a bot stands in")
    press(pages[0], "Join the rematch")
    expect(pages[0].locator(".seat.seat-0")).to_contain_text("you")
    expect(pages[1].locator(".seat.seat-0")).not_to_contain_text("a bot stands in")
    press(pages[1], "Deal")
    expect(pages[0].locator(".decision [data-action=draw]")).to_be_visible()
    assert pages[0].url == pages[1].url and table.id not in pages[0].url


def test_a_sheet_is_played_and_the_game_saved_uploaded_watched_and_reviewed(
    server, visit, tmp_path
):
    page, sheet = visit(server.url, errors=[]), tmp_path / "cards.csv"
    for value, verdict in (("lots", "row 2, column value"), ("15", "20 cards")):
        sheet.write_text(f"deck;name;value;copies\nanimal;<i>Quokka</i>;{value};20\n")
        choose_cards(page, "danger-noodle", sheet)
        expect(page.get_by_role("status")).to_contain_text(verdict)
    page.locator("[name=first_player]").select_option("0")
    start(page, "danger-noodle")
    for action in ("draw", "stop"):
        page.locator(f".decision [data-action={action}]").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="Save the game").click()
    assert table_of(page)["result"]["winners"] == [1]

    watcher = visit(server.url, PHONE)
    watcher.get_by_label("Watch a saved game").set_input_files(download.value.path())
    press(watcher, "Next")
    expect(story_on(watcher).last).to_contain_text("Ada draws <i>Quokka</i>")
    press(watcher, "Play")
    expect(watcher.locator(".telling")).to_contain_text("Bolt wins")
    expect(watcher.locator(".graph polyline")).to_have_count(2)
    press(watcher, "Review")
    expect(watcher.locator(".mistake")).to_contain_text("Better: Draw")
    expect(watcher.locator(".mistake")).to_contain_text("Wins the game.")
    expect(watcher.locator(".fortunes").first).to_contain_text("Choices\u2212100")
    press(watcher, "Show")
    expect(watcher.locator("output")).to_have_text("Step 2 of 5")
    expect(story_on(watcher)).to_have_count(2)
    expect(watcher.locator("[data-key=deck] .hinted")).to_have_text("Better")
    expect(watcher.locator(".note")).to_contain_text("Wins the game.")
    press(watcher, "Play on")
    watcher.wait_for_selector("#notice:has-text('Back at step 2')")
    watcher.locator(".decision [data-action=draw]").click()
    expect(watcher.get_by_role("link", name="Save the game")).to_be_visible()
    assert table_of(watcher)["result"]["winners"] == [0]
    watcher.go_back()
    expect(watcher.locator("output")).to_have_text("Step 2 of 5")
