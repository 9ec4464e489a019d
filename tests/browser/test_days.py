"""Games over days, and in company: the home page, coming back, pushes, chat and a television."""

import io
import json

from PIL import Image
from playwright.sync_api import expect

from tests.browser.kit import (
    PHONE,
    check_access,
    check_fit,
    press,
    seated,
    set_animation_rate,
    story_on,
    until,
    with_storage,
)
from tests.server.kit import Server, Table, call
from tests.server.packs import CALM, QUICK
from tests.server.pushes import PushService
from tests.server.test_players import finish, rematch_of


def test_the_home_page_lists_every_table_yours_first_and_keeps_them_while_offline(server, visit):
    *others, mine, over = tables = [Table(server, pack=QUICK) for _ in range(25)]
    mine.move(0, "draw"), mine.move(0, "stop"), finish(over), rematch_of(server, over, 0)
    others[0].post("presence", {"away": True}, others[0].tokens[1])
    kept = {f"table:{table.id}": {"seats": [table.tokens[1]]} for table in tables}
    page = visit(server.url, PHONE, errors=[], prepare=with_storage(kept))
    rows = page.locator(".your-tables li")
    expect(rows).to_have_count(26)
    expect(rows).to_contain_text(["Your move", "A rematch is waiting", "A bot has your", "0 won"])
    expect(rows.nth(5)).to_contain_text("Guest 0 to movefor a moment")
    check_access(page)
    page.route("**/api/**", lambda route: route.abort())
    page.reload()
    expect(page.locator(".your-tables")).to_contain_text("This list may be behind")
    expect(rows).to_have_count(25)


def test_coming_back_tells_marks_and_plays_what_was_missed_on_any_device(server, visit):
    table = Table(server, pack=CALM)
    page = seated(visit, server, table, 1, size=PHONE)
    expect(story_on(page)).to_have_count(1)
    table.move(0, "draw")
    expect(story_on(page)).to_have_count(2)
    with page.expect_request("**/looked"):
        page.evaluate("""Object.defineProperty(document, "hidden", {value: true});
          document.dispatchEvent(new Event("visibilitychange"))""")
    page.goto(server.url)
    page.evaluate("localStorage.clear()")
    table.move(0, "stop"), table.undo(0), table.move(0, "draw"), table.move(0, "stop")
    page.goto(f"{server.url}/tables/{table.id}")
    for _ in "ab":  # it waits to be read
        expect(page.locator(".recap li")).to_contain_text(["draws Ant", "stops on 2"])
        expect(page.locator(".recap li")).to_have_count(2)
        page.reload()
    expect(story_on(page).nth(2)).to_contain_class("unread")
    check_access(page)
    set_animation_rate(page, 0)
    press(page, "Play it")
    expect(page.locator(".telling")).to_be_visible()
    expect(page.locator(".score").first).to_have_text("1")
    set_animation_rate(page, 20)
    expect(page.locator(".decision [data-action=draw]")).to_be_visible()
    expect(page.locator(".score").first).to_have_text("2")
    expect(page.locator(".recap")).to_have_count(0)


def test_friends_see_who_is_here_and_talk_in_text_that_stays_text(server, visit):
    table = Table(server, pack=CALM)
    bo = seated(visit, server, table, 1, size=PHONE)
    expect(bo.locator(".prompt")).to_have_text("Waiting for Guest 0, who is not here.")
    ada = seated(visit, server, table)
    expect(bo.locator(".seat-0 [data-here]")).to_be_visible()
    ada.get_by_label("Message", exact=True).fill("<img src=x> hello")
    ada.keyboard.press("Enter")
    expect(bo.locator(".bubble")).to_contain_text("<img src=x> hello")
    press(bo, "Chat, 1 unread")
    check_access(bo)
    press(bo, "Gasp")
    expect(ada.locator(".lines li")).to_contain_text(["<img src=x> hello", "😱"])
    check_access(ada)
    bo.set_viewport_size({"width": 320, "height": 568})
    check_fit(bo)


def test_an_old_line_does_not_pop_up_and_the_chat_follows_a_rematch(server, visit):
    table = Table(server, pack=QUICK)
    table.post("chat", {"id": "1" * 32, "text": "Again?"}, table.tokens[0])
    table.play()
    bo = seated(visit, server, table, 1, size=PHONE)
    expect(bo.get_by_role("button", name="Chat, 1 unread")).to_be_visible()
    assert bo.locator(".bubble").count() == 0
    press(bo, "Rematch")
    expect(bo.get_by_role("heading", name="Danger Noodle: a rematch")).to_be_visible()
    expect(bo.locator(".lines li")).to_contain_text(["Again?"])


def test_a_tables_house_rules_lead_its_invitation_and_its_rules(server, visit):
    table = Table(server, start=False, options={"banking": True, "goal": 20, "first_player": 0})
    expect(visit(f"{server.url}/tables/{table.id}").locator(".chips").first).to_contain_text(
        "BankingGoal: 20"
    )
    table.sit("Ada"), table.sit("Bo"), table.post("start", {}, table.host)
    press(ada := seated(visit, server, table), "Rules and cards")
    first = ada.locator(".rules section").first
    expect(first).to_contain_text("animals are banked")
    expect(first).to_contain_text("Goal: 20.")


def test_a_television_invites_shows_no_secret_and_follows_the_series(server, visit):
    table = Table(server, "parkscape", start=False)
    table.sit("Ada")
    seat = with_storage({f"table:{table.id}": {"seats": [table.tokens[0]]}})
    screen = visit(f"{server.url}/tables/{table.id}?tv", prepare=seat)
    expect(screen.locator(".qr")).to_be_in_viewport(ratio=1)
    table.sit("Bo")
    expect(screen.locator(".qr")).to_be_hidden()
    table.post("start", {}, table.host)
    expect(screen.locator(".prompt")).to_contain_text("Waiting for Ada")
    expect(screen.locator(".fan .card, [data-action]")).to_have_count(0)

    table = Table(server, pack=QUICK)
    screen.clock.install()
    screen.goto(f"{server.url}/tables/{table.id}?tv")
    finish(table)
    again = rematch_of(server, table, 0)
    until(screen, lambda: screen.clock.run_for(1000) or again.id in screen.url)
    again.post("start", {}, again.host), finish(again)
    expect(screen.locator("[data-result]")).to_contain_text("Games won: Guest 0 2, Guest 1 0")


def test_a_players_page_has_their_finished_games_and_their_record(server, visit):
    table = Table(server, pack=QUICK)
    finish(table)
    kept = with_storage({f"table:{table.id}": {"seats": [table.tokens[0]]}})
    page = visit(f"{server.url}/you", PHONE, prepare=kept)
    expect(page.locator(".record tr").last.locator("*")).to_have_text(["Guest 1", "1", "0", "0"])
    check_access(page)
    page.get_by_role("link", name="Replay").click()
    expect(page.locator("output")).to_have_text("Step 1 of 3")


def test_the_page_can_be_installed(server, visit):
    page = visit(server.url)
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    manifest = json.loads(found["data"])
    assert (found["errors"], manifest["display"]) == ([], "standalone")
    sizes = [
        Image.open(io.BytesIO(call(server.url + each["src"]).content)).size
        for each in manifest["icons"]
    ]
    assert sizes == [(192, 192), (512, 512)]


def test_a_page_subscribes_and_its_worker_shows_the_push(visit, tmp_path):
    """The browser's own link to its push service, and its notifications, are stood in for."""
    with PushService() as service, Server(tmp_path, "--push-services", service.url) as server:
        stand_in = f"""Notification.requestPermission = async () => "granted";
          Object.defineProperty(Notification, "permission", {{value: "default"}});
          PushManager.prototype.subscribe = async () =>
            ({{toJSON: () => ({json.dumps(service.subscription("bo"))})}});"""
        table = Table(server, pack=CALM)
        page = seated(visit, server, table, 1, prepare=lambda page: page.add_init_script(stand_in))
        with (
            page.context.expect_event("serviceworker") as started,
            page.expect_response("**/subscribe"),
        ):
            press(page, "Notify me of my moves")
        page.goto(server.url)
        table.move(0, "draw"), table.move(0, "stop")
        [(_, message, _)] = until(page, lambda: service.received)
        shown = started.value.evaluate(
            """(message) => new Promise((done) => {
              registration.showNotification = (title, { tag }) => done([title, tag]);
              const push = new PushEvent("push", { data: JSON.stringify(message) });
              dispatchEvent(Object.assign(push, { waitUntil() {} }));
            })""",
            message,
        )
        assert shown == ["Your move", table.id]
        page.close()
