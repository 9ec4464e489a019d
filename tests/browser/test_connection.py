"""Pages keep up with the server, whatever becomes of it or of the connection."""

import json
import random

import pytest
from playwright.sync_api import expect

from midway.server.storage.store import TABLES
from tests.browser.kit import (
    PHONE,
    choose_cards,
    join,
    link_in,
    press,
    seated,
    start,
    story_on,
    table_of,
    until,
)
from tests.server.kit import Server, Table
from tests.server.packs import CALM


def told(table, seat):
    with table.live(token=table.tokens[seat]) as receive:
        return [event["text"] for event in receive()["events"]]


def test_four_phones_join_by_one_link_and_finish_across_a_kill_without_reloading(visit, tmp_path):
    names, errors, dice = ["Ada", "<b>Zoë</b>", "Cy", "Di"], [], random.Random(1)
    with Server(tmp_path) as server:
        host = visit(server.url, PHONE, errors)
        (tmp_path / "short.csv").write_text("deck,name,value,copies\nanimal,Yak,10,40\n")
        choose_cards(host, "danger-noodle", tmp_path / "short.csv")
        start(host, "danger-noodle", seats=["here", "human", "human", "human"])
        link = link_in(host, "Send this link")
        pages = [host, *(join(visit, link, name, errors=errors) for name in names[1:])]
        press(host, "Deal")
        for page in pages:
            expect(page.locator(".player-name")).to_have_count(4)
            shown = page.locator(".player-name").all_inner_texts()
            assert sorted(shown) == ["<b>Zoë<…", "Ada", "Cy", "Di"]
            page.evaluate("window.neverReloaded = true")
        while not (table := table_of(host))["result"]:
            page = pages[table["decision"]["seat"]]
            page.wait_for_selector("[data-action]")
            if table["revision"] == 3:  # and this move is made while the server is down
                server.kill()
                for each in pages:
                    expect(each.get_by_role("alert")).to_contain_text("Offline")
            controls = page.locator(".decision [data-action]")
            controls.nth(dice.randrange(controls.count())).click()
            if table["revision"] == 3:
                server.start()
            until(page, lambda table=table: table_of(host) != table)
        assert table["revision"] > 3
        for page in pages:
            expect(page.locator("[data-result] tr")).to_have_count(4)
            expect(page.get_by_role("alert")).to_be_empty()
            expect(story_on(page).filter(has_text="goes first")).to_have_count(1)
            assert page.evaluate("window.neverReloaded")
    assert [error for error in errors if "net::ERR_" not in error] == []


def test_a_page_says_that_the_database_is_down_and_opens_no_socket_until_it_is_up(visit, tmp_path):
    with Server(tmp_path) as server:
        server.excused.add("database_failed")
        table, sockets = Table(server, pack=CALM), []
        page = seated(visit, server, table, 1, errors=[], prepare=lambda page: page.clock.install())
        expect(story_on(page)).to_have_count(1)
        page.on("websocket", lambda socket: sockets.append(socket))
        server.execute(f"ALTER TABLE {TABLES.name} RENAME TO gone")
        for _ in range(3):
            with page.expect_response("**/healthz") as asked:
                until(page, lambda: page.clock.run_for(100) or asked.is_done())
            expect(page.get_by_role("alert")).to_have_text(asked.value.json()["detail"])
        assert "database" in page.get_by_role("alert").inner_text()
        assert sockets == []
        server.execute(f"ALTER TABLE gone RENAME TO {TABLES.name}")
        table.move(0, "draw")
        expect(story_on(page)).to_have_count(2)
        expect(page.get_by_role("alert")).to_be_empty()


def meddling(fault, revisions):
    """Passes each update from the server through `fault`, with its number."""

    def route(client):
        def pass_on(message):
            if '"edits"' in message:
                update = json.loads(message)
                revisions.append(max([update["since"], *(e["revision"] for e in update["events"])]))
                fault(client, message, len(revisions))
            else:
                client.send(message)

        client.connect_to_server().on_message(pass_on)

    return lambda page: page.route_web_socket("**/live", route)


def cut_after_each(client, message, number):
    client.send(message)
    client.close()


def cut_before_every_other(client, message, number):
    client.send(message) if number % 2 else client.close()


def lose_every_third(client, message, number):
    if number % 3:
        client.send(message)


def repeat_all(client, message, number, sent={}):  # noqa: B006
    for each in (message, *sent.setdefault(client, []), message):
        client.send(each)
    sent[client].append(message)


@pytest.mark.parametrize(
    "fault", [cut_after_each, cut_before_every_other, lose_every_third, repeat_all]
)
def test_a_page_converges_when_messages_are_cut_off_lost_or_repeated(server, visit, fault):
    table, revisions = Table(server, pack=CALM), []
    page = seated(visit, server, table, 1, prepare=meddling(fault, revisions))
    expect(story_on(page)).to_have_count(1)
    for number in range(6):
        table.move(0, "draw")
        until(page, lambda: revisions[-1] == table.look()["revision"])
        if number > 3:
            expect(story_on(page)).to_have_text(told(table, 1))
    expect(page.locator(".score").first).to_have_text("6")


def test_a_page_reconnects_behind_a_proxy_that_hides_healthz(server, visit):
    table = Table(server, pack=CALM)
    page = seated(visit, server, table, 1, errors=[])
    page.route("**/healthz", lambda route: route.fulfill(status=403))
    expect(story_on(page)).to_have_count(1)
    with page.expect_request("**/healthz"):
        page.evaluate("dispatchEvent(new Event('offline'))")
    table.move(0, "draw")
    expect(story_on(page)).to_have_count(2)


def test_a_socket_that_falls_silent_shows_as_offline_and_is_replaced(server, visit):
    table, silent = Table(server, pack=CALM), []

    def route(client):
        client.connect_to_server().on_message(lambda message: silent or client.send(message))

    def prepare(page):
        page.route_web_socket("**/live", route)
        page.clock.install()

    page = seated(visit, server, table, 1, prepare=prepare)
    expect(story_on(page)).to_have_count(1)
    silent.append(True)
    table.move(0, "draw")
    page.clock.run_for(8000)
    expect(page.get_by_role("alert")).to_contain_text("Offline")
    silent.clear()
    expect(story_on(page)).to_have_text(told(table, 1))
    expect(page.get_by_role("alert")).to_be_empty()


@pytest.mark.parametrize("pause", [False, True])
def test_a_double_click_draws_one_card_even_if_the_server_answers_between(server, visit, pause):
    table = Table(server, pack=CALM)
    table.move(0, "draw")
    page = seated(visit, server, table)
    page.locator(".decision [data-action=draw]").hover()
    page.clock.set_fixed_time(1_000_000)
    for count in (1, 2):
        page.mouse.down(click_count=count)
        page.mouse.up(click_count=count)
        if pause:
            expect(story_on(page)).to_have_count(3)
    page.locator(".decision [data-action=stop]").click()
    expect(story_on(page).last).to_have_text("Guest 0 stops on 2.")


def test_a_move_whose_answers_are_lost_is_sent_again_and_counts_once(server, visit):
    def cut_off_the_answer(client):
        def pass_on(message):
            client.close() if '"answer"' in message else client.send(message)

        client.connect_to_server().on_message(pass_on)

    def lose_the_first_answer(route):
        sent.append(route.fetch().status)
        route.abort() if len(sent) == 1 else route.continue_()

    def prepare(page):
        page.route_web_socket("**/live", cut_off_the_answer)
        page.route("**/moves", lose_the_first_answer)

    table, sent = Table(server, pack=CALM), []
    page = seated(visit, server, table, errors=[], prepare=prepare)
    page.locator(".decision [data-action=draw]").click()
    until(page, lambda: len(sent) == 2)
    assert (sent, table.look()["view"]["draws"]) == ([200, 200], 1)
