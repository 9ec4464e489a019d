"""Seats that are never lost: through rematches, lost replies, other tabs and other devices."""

import json

from playwright.sync_api import expect

from tests.browser.kit import (
    PHONE,
    check_access,
    host_of,
    join,
    link_in,
    press,
    seated,
    set_up,
    start,
    table_of,
    with_storage,
)
from tests.server.kit import Table
from tests.server.packs import CALM, QUICK
from tests.server.test_players import finish, rematch_of


def own_seats(page):
    return page.locator(".seat:has(.chip:text-is('you')) h3")


def invited(server, table):
    return f"{server.url}/tables/{table.id}"


def test_a_rematchs_invitation_seats_friends_and_the_old_page_overwrites_no_seat(server, visit):
    first = Table(server, pack=QUICK)
    finish(first)
    again = rematch_of(server, first, 0)
    released = {
        f"table:{first.id}": {"host": None, "seats": [first.tokens[1]], "seen": {}, "at": 1}
    }
    page = visit(invited(server, again), prepare=with_storage(released))
    expect(own_seats(page)).to_have_text(["Guest 1"])
    expect(page.get_by_text("Games won: Guest 0 1, Guest 1 0")).to_be_visible()

    again.post("arrange", {"version": 1, "seats": [0, "human"]}, again.host)
    page.get_by_label("Your name").fill("Bo")
    press(page, "Take a seat")
    expect(own_seats(page)).to_have_text(["Bo"])
    page.goto(invited(server, first))
    press(page, "Join the rematch")
    expect(own_seats(page)).to_have_text(["Bo"])


def test_whoever_asks_for_a_rematch_can_deal_and_nothing_else(server, visit):
    table = Table(server, pack=QUICK)
    finish(table)
    page = seated(visit, server, table, 1)
    press(page, "Rematch")
    expect(page.get_by_role("button", name="Deal")).to_be_enabled()
    expect(page.locator("select, [aria-label^=Remove], [aria-label^=Move]")).to_have_count(0)
    press(page, "Stand up"), press(page, "Give it up")
    expect(page.get_by_role("button", name="Take a seat")).to_be_visible()
    expect(page.get_by_role("button", name="Deal")).to_have_count(0)


def test_a_host_moves_to_another_device_with_everything_and_can_revoke_it(server, visit):
    host = visit(server.url)
    start(host, "danger-noodle", seats=["here", "human"])
    join(visit, link_in(host, "Send this link"), "Bo")
    host.get_by_text("Move to another device").click()
    link = link_in(host, "Your private link")
    phone = visit(link, PHONE, errors=[])
    expect(phone.locator("dialog")).to_contain_text("Play here as Ada?")
    press(phone, "Yes, it is my link")
    phone.get_by_label("Turn timer").select_option("86400")
    expect(host.get_by_text("1 day a turn").first).to_be_visible()
    press(phone, "Deal")
    expect(phone.locator(".nameplate.own")).to_contain_text("Ada")
    assert "#" not in phone.url

    host.goto(f"{server.url}/you")
    expect(host.locator("main")).to_contain_text("on 2 devices")
    check_access(host)
    press(host, "Revoke links")
    host.get_by_role("button", name="Revoke", exact=True).click()
    expect(host.locator("main")).to_contain_text("on 1 device")
    phone.goto(link)
    expect(phone.get_by_role("alert")).to_contain_text("revoked")
    expect(phone.locator(".decision")).to_contain_text("You are watching")


def test_a_seat_outlives_the_browsers_storage_or_its_cookie(server, visit):
    table = Table(server, start=False)
    page = join(visit, invited(server, table), "Ada")
    for lose in (page.context.clear_cookies, lambda: page.evaluate("localStorage.clear()")):
        lose()
        page.goto(server.url)
        page.locator(".your-tables li a").click()
        expect(own_seats(page)).to_have_text(["Ada"])
    page.goto(invited(server, Table(server, start=False)))
    expect(page.get_by_label("Your name")).to_have_value("Ada")


def test_a_lost_reply_and_a_second_tab_give_one_seat_and_a_cut_link_keeps_it(server, visit):
    table = Table(server, seats=["human"] * 3, start=False)
    page = visit(invited(server, table), errors=[])
    tab = page.context.new_page()
    tab.goto(page.url)
    expect(tab.get_by_role("button", name="Take a seat")).to_be_visible()
    page.route("**/seats", lambda route: route.fetch() and route.abort())
    page.get_by_label("Your name").fill("Ada")
    press(page, "Take a seat")
    expect(page.get_by_role("alert")).to_contain_text("Offline")
    page.unroute_all(behavior="ignoreErrors")
    page.reload()
    for each in (page, tab):
        expect(own_seats(each)).to_have_text(["Ada"])
    assert [seat["taken"] for seat in table.look()["seats"]] == [True, False, False]
    token = json.loads(page.evaluate(f"localStorage['table:{table.id}']"))["seats"][0]
    page.goto(server.url)
    page.goto(f"{tab.url}#seat={token[:-4]}")
    expect(own_seats(page)).to_have_text(["Ada"])


def test_guests_are_told_apart_can_rename_and_are_removed_only_on_purpose(server, visit):
    table = Table(server, start=False)
    table.sit("Ada")
    guest = join(visit, invited(server, table), "Ada")
    expect(own_seats(guest)).to_have_text(["Ada 2"])
    expect(visit(guest.url).locator(".full")).to_contain_text("This table is full")
    press(guest, "Rename")
    guest.get_by_label("Name", exact=True).fill("\u202aAdele\t")
    guest.keyboard.press("Enter")
    expect(own_seats(guest)).to_have_text(["Adele"])
    host = visit(guest.url, prepare=host_of(table))
    expect(host.locator(".seat .chip")).to_have_text(["not here", "here"])
    expect(host.locator(".seat select")).to_have_count(0)
    press(host, "Remove Adele"), press(host, "Cancel")
    assert table.look()["seats"][1]["taken"]


def test_the_form_shows_its_errors_in_plain_words_and_forgets_a_seat_that_is_gone(server, visit):
    page = visit(server.url, PHONE, errors=[])
    set_up(page, "danger-park")
    page.locator("[name=players]").select_option("4")
    page.get_by_text("Options and cards").click()
    page.locator("[name=first_player]").select_option("3")
    page.locator("[name=incident_limit]").fill("5000")
    page.get_by_text("Options and cards").click()
    start(page, "danger-park", seats=["here", "easy", "easy"])
    problem = page.locator("form [role=alert]")
    expect(problem).to_have_text("Incident limit must be a whole number from 1 to 999.")
    expect(problem).to_be_in_viewport()
    page.locator("[name=incident_limit]").fill("5")
    press(page, "Start the game")
    page.wait_for_selector(".nameplate")
    assert table_of(page)["options"]["first_player"] is None


def test_a_shared_device_shows_a_hand_only_while_its_owner_acts_or_asks_to_look(server, visit):
    table = Table(server, "parkscape", ["human"] * 3)
    both = {f"table:{table.id}": {"seats": [table.tokens[0], table.tokens[2]]}}
    page = visit(invited(server, table), PHONE, errors=[], prepare=with_storage(both))
    hand = page.locator(".fan .card")

    def play_out(seat):
        while table.look()["decision"]["seat"] == seat:
            table.play(1)

    press(page, "I am Guest 0")
    hand.first.click(button="right")
    expect(page.locator("dialog .card")).to_be_visible()
    play_out(0)
    expect(page.locator(".prompt")).to_contain_text("Waiting for Guest 1")
    expect(hand.or_(page.locator("dialog"))).to_have_count(0)
    press(page, "Look"), press(page, "Show Guest 2's cards")
    expect(page.locator(".nameplate.own")).to_contain_text("Guest 2")
    press(page, "Hide")
    expect(hand).to_have_count(0)
    press(page, "Look"), press(page, "Show Guest 0's cards")
    expect(page.locator(".nameplate.own")).to_contain_text("Guest 0")
    table.post("presence", {"away": True}, table.tokens[2])
    press(page, "Take Guest 2's seat back")
    expect(hand).to_have_count(0)
    press(page, "Look"), press(page, "Show Guest 0's cards")
    play_out(1)
    expect(page.locator(".prompt")).to_have_text("Pass the device to Guest 2.")
    expect(hand).to_have_count(0)


def test_someone_who_has_lost_everything_asks_and_a_holder_who_is_there_refuses(server, visit):
    table = Table(server, "parkscape", ["human"] * 3)
    ada, bo, holder = (seated(visit, server, table, seat) for seat in range(3))
    lost = visit(invited(server, table), PHONE, errors=[])
    press(lost, "I have lost my seat"), press(lost, "I am Guest 2")
    press(holder, "Someone asks for your seat")
    check_access(holder)
    press(holder, "Refuse")
    expect(lost.get_by_role("alert")).to_have_text("Someone at the table has said no.")
    holder.close()
    press(lost, "I have lost my seat"), press(lost, "I am Guest 2")
    for friend in (ada, bo):
        press(friend, "Someone asks for Guest 2's seat"), press(friend, "Agree")
    expect(ada.get_by_role("alert")).to_contain_text("has gone to the device that asked")
    expect(lost.locator(".nameplate.own")).to_contain_text("Guest 2")


def test_a_player_is_forgotten(server, visit):
    table = Table(server, pack=CALM)
    page = seated(visit, server, table, 1)
    page.wait_for_selector(".nameplate")
    page.goto(f"{server.url}/you")
    press(page, "Forget me"), press(page, "Erase it all")
    page.wait_for_selector(".game")
    expect(page.locator(".your-tables li")).to_have_count(0)
    assert table.look()["seats"][1]["name"] == "Seat 2"
