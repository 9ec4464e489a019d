"""A designer at work."""

import json
import re
import zipfile

from playwright.sync_api import expect

from midway.games import spec_of
from tests.browser.kit import DESKTOP, PHONE, check_access, table_of, until, with_storage
from tests.server.kit import call
from tests.server.test_studio import photo
from tests.tours import FORMATS

SHEET = """deck,name,copies,value,text,Rarity
animal,<i>Quokka</i>,20,lots,,rare
special,Regift,2,,Stael an opponent's animal,
"""
BLOCKED = "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('') } })"


def click(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def cell(page, label):
    return page.locator(".cells").get_by_label(label, exact=True)


def entry(page, name):
    return page.locator(".entry", has=page.get_by_text(name, exact=True))


def offer(page, sheet, name="mine.csv"):
    click(page, "Drafts")
    data = sheet if isinstance(sheet, bytes) else sheet.encode()
    page.get_by_label("Upload a sheet").set_input_files(
        {"name": name, "mimeType": "", "buffer": data}
    )


def upload(page, sheet=SHEET, base="none", name="mine.csv"):
    offer(page, sheet, name)
    page.get_by_label("It is").select_option(base)
    click(page, "Open it as a draft")
    expect(page.locator(".draft-line")).to_contain_text("mine")


def saved(page):
    expect(page.locator(".draft-line")).to_contain_text(re.compile(r"\bsaved\."))


def download(page, kind):
    click(page, "Download")
    with page.expect_download() as file:
        page.get_by_role("button", name=kind).click()
    return file.value.path()


def noodles(visit, server, size=DESKTOP, **how):
    page = visit(f"{server.url}/workshop/danger-noodle?card=1", size, **how)
    page.wait_for_url(re.compile("draft="))
    return page


def test_a_card_is_drawn_underlined_and_prompted_as_it_is_typed(server, visit):
    page = visit(server.url, scheme="dark")
    page.locator("[data-game=danger-park]").get_by_text("Card workshop").click()
    click(page, "Add a card")
    page.keyboard.type("Big Drop")
    cell(page, "Hazard").select_option("Oil")
    text = cell(page, "Text")
    text.press_sequentially("On f\n")
    expect(text).to_have_value("On failure ")
    click(page, "colon")
    expect(text).to_have_value("On failure: ")
    text.press_sequentially("gai")
    expect(page.locator(".word")).to_have_text(["gain"])
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    page.keyboard.type("2")
    expect(page.locator(".proof")).to_contain_text(re.compile("Big Drop.*Oil.*On failure: gain 2"))

    text.fill("\U0001f40d. On failure: add 1 Oyl to a ride. On success: gain gain")
    expect(page.locator("mark")).to_have_text(["\U0001f40d", "Oyl", "gain"])
    assert page.locator("mark").last.evaluate("mark => mark.nextSibling.data") == " "
    expect(entry(page, "Big Drop")).to_contain_text("Problem")
    check_access(page)
    click(page, "Use \u201cOil\u201d")
    expect(text).to_have_value("\U0001f40d. On failure: add 1 Oil to a ride. On success: gain gain")

    text.fill("")
    click(page, "Example sentences")
    example = page.locator(".example").first
    sentence = example.evaluate("button => button.firstChild.data")
    example.click()
    cell(page, "Picture").click()
    page.locator(".picture-choices button").nth(1).click()
    page.reload()
    expect(text).to_have_value(sentence)
    expect(page.locator(".proof .art use")).not_to_have_attribute("href", "#picture-ride")
    expect(page.locator(".draft-line")).to_contain_text("ready for")


def test_a_sheet_with_problems_is_downloaded_mended_and_played_on_a_phone(server, visit):
    page = visit(f"{server.url}/games/danger-noodle", PHONE)
    page.get_by_text("Card workshop").tap()
    header, first, second = SHEET.splitlines()
    upload(page, "\n".join([first, header, second]))  # as sorting leaves it
    page.reload()
    page.get_by_text("on the sheet that you uploaded").tap()
    expect(page.locator(".remarks ul")).to_contain_text("above the header")
    click(page, "Start a table")
    expect(page.locator("#notice")).to_contain_text("Mend")
    text = download(page, ".csv").read_text()
    assert all(each in text for each in ("lots", "Stael", "rare"))
    check_access(page)

    entry(page, "<i>Quokka</i>").tap()
    expect(page.locator(".proof .name")).to_have_text("<i>Quokka</i>")
    expect(cell(page, "Value")).to_have_accessible_description(
        re.compile('"lots".* from -?\\d+ to')
    )
    expect(cell(page, "Rarity notes")).to_have_value("rare")
    check_access(page)
    cell(page, "Value").fill("15")
    page.go_back()
    entry(page, "Regift").tap()
    click(page, "Use \u201cSteal\u201d")
    click(page, "All cards")
    click(page, "Start a table")
    page.locator("[name=seat-1]").select_option("easy")
    click(page, "Start the game")
    page.wait_for_url("**/tables/*")
    cards = call(page.url.replace("/tables/", "/api/tables/") + "/cards").json()["cards"]
    assert [(card.get("value"), card["text"]) for card in cards] == [
        (15, ""),
        (None, "Steal an opponent's animal"),
    ]
    assert table_of(page)["own_pack"]


def test_an_expansion_is_its_changes_and_a_double_click_deletes_one_card(server, visit):
    page = noodles(visit, server)
    first, second = (row["name"] for row in spec_of("danger-noodle").built_in.rows[:2])
    cell(page, "Copies").fill("7")
    click(page, "Duplicate")
    cell(page, "Name").fill(second.upper())
    expect(cell(page, "Name")).to_have_accessible_description(re.compile("name"))
    cell(page, "Name").fill("Mine")
    entry(page, second).click()
    page.get_by_role("button", name="Delete").dblclick()
    expect(page.locator(".draft-line")).to_contain_text("1 new, 1 changed, 1 removed")
    rows = download(page, ".csv").read_text().splitlines()[1:]
    assert [row.split(",")[1:3] for row in rows] == [[first, "7"], ["Mine", "7"], [second, "0"]]
    click(page, "Undo")
    entry(page, first).click()
    click(page, "Revert")
    expect(page.locator(".draft-line")).to_contain_text("My expansion: 1 new, saved.")
    check_access(page)

    upload(page)
    page.evaluate("localStorage.clear()")
    click(page, "Drafts")
    page.locator(".shelved li", has_text="My expansion").get_by_text("Open").click()
    expect(page.locator(".changes")).to_contain_text("Mine")


def test_the_designer_says_which_column_is_which_and_an_error_value_is_a_problem(server, visit):
    page = noodles(visit, server)
    offer(page, "type,title,qty,does\nspecial,#NAME?,2,End your turn.\n")
    for title, column in [("type", "deck"), ("title", "name"), ("qty", "copies"), ("does", "text")]:
        page.locator("dialog details").get_by_label(re.compile(f"^{title}")).select_option(column)
    click(page, "Open it as a draft")
    click(page, "1 card with problems")
    expect(cell(page, "Text")).to_have_value("End your turn.")
    expect(page.locator(".draft-line")).not_to_contain_text("ready")
    cell(page, "Name").fill("+2 Nap")
    expect(page.locator(".draft-line")).to_contain_text(re.compile("1 new.*ready"))


def test_own_art_shows_for_a_guest_and_travels_in_a_zip(server, visit):
    page = noodles(visit, server)
    file = {"name": "hen.jpg", "mimeType": "image/jpeg", "buffer": photo()}
    cell(page, "Picture").click()
    page.get_by_label("Upload your own").set_input_files(file)
    expect(page.locator(".proof image")).to_be_visible()
    click(page, "This draft")
    page.get_by_label("Add pictures").set_input_files(file | {"name": "Back-Animal.jpg"})
    expect(page.locator(".overview .own-back")).to_be_visible()
    check_access(page)
    bundle = download(page, ".zip")
    assert "hen.jpg" in zipfile.ZipFile(bundle).namelist()
    upload(page, bundle.read_bytes(), "pack", "mine.zip")
    expect(page.locator(".overview")).to_contain_text("On 1 card")
    click(page, "Start a table")
    page.locator("[name=seat-1]").select_option("easy")
    click(page, "Start the game")
    page.wait_for_url("**/tables/*")
    guest = visit(page.url)
    address = guest.locator(".pile .back image").get_attribute("href")
    assert call(server.url + address).headers["content-type"] == "image/webp"


def test_another_tab_neither_switches_the_card_nor_closes_a_dialog(server, visit):
    first = noodles(visit, server)
    second = first.context.new_page()
    second.goto(first.url)
    cell(second, "Name").fill("Second")
    expect(cell(first, "Name")).to_have_value("Second")
    cell(first, "Picture").click()
    second.locator(".entry").last.click()
    click(second, "Delete")
    expect(first.locator(".draft-line")).to_contain_text("2 removed")
    first.locator(".picture-choices button").nth(1).click()
    expect(cell(first, "Name")).to_have_value("Second")
    saved(first)


def test_changes_made_offline_wait_and_a_clash_keeps_both_versions(server, visit):
    first = noodles(visit, server, errors=[])
    cell(first, "Name").fill("Both")
    saved(first)
    second = first.context.new_page()
    second.goto(first.url)
    expect(cell(second, "Name")).to_have_value("Both")
    first.route("**/me/drafts", lambda route: route.abort())
    cell(first, "Name").fill("First")
    expect(first.locator(".draft-line")).to_contain_text("in this browser only")
    cell(second, "Name").fill("Unseen")
    cell(second, "Copies").fill("77")
    saved(second)
    first.unroute("**/me/drafts")
    expect(first.locator(".news")).to_contain_text("changed elsewhere")
    expect(cell(first, "Copies")).to_have_value("77")
    expect(cell(second, "Name")).to_have_value("First")
    click(second, "This draft")
    click(second, "Restore: Unseen")
    expect(cell(second, "Name")).to_have_value("Unseen")


def test_with_storage_blocked_and_no_server_the_page_asks_before_leaving(server, visit):
    page = noodles(
        visit, server, PHONE, errors=[], prepare=lambda page: page.add_init_script(BLOCKED)
    )
    cell(page, "Name").tap()
    page.route("**/me/drafts", lambda route: route.abort())
    cell(page, "Name").fill("Fleeting")
    expect(page.locator(".warnings")).to_contain_text("will be lost")
    with page.expect_event("dialog") as asked:
        page.close(run_before_unload=True)
    assert asked.value.type == "beforeunload"
    asked.value.accept()


def test_on_a_phone_the_list_keeps_its_place_and_back_has_no_dead_steps(server, visit):
    page = visit(f"{server.url}/games/parkscape", PHONE)
    page.get_by_text("Card workshop").tap()
    far = page.locator(".entry").nth(30)
    for leave in (page.go_back, lambda: click(page, "All cards")):
        far.tap()
        expect(cell(page, "Name")).to_be_visible()
        leave()
        expect(far).to_be_in_viewport()
        page.wait_for_timeout(500)  # or the next tap on that spot is the second of a double tap
    far.tap()
    click(page.locator(".names-in-use"), "Boating")
    expect(page.locator(".standing-line")).to_contain_text("Changed")
    click(page, "All cards")
    expect(page.locator(".entries")).to_be_visible()
    page.go_back()
    page.wait_for_url("**/games/parkscape")


def test_drafts_of_format_1_move_from_the_browser_to_the_server(server, visit):
    rows = [dict(row) for row in spec_of("danger-noodle").built_in.rows]
    gone, rows[0]["copies"] = rows.pop(), "9"
    latest = {"title": "The built-in cards", "rows": rows, "deleted": [{"at": 3, "row": gone}]}
    earlier = {"title": "old.csv", "rows": [{"deck": "animal", "name": "Yak"}], "deleted": []}
    kept = {"sheet": latest | {"edited": 5}, "earlier": [earlier | {"edited": 9}]}
    page = visit(server.url)
    page.evaluate("kept => localStorage['draft:danger-noodle'] = kept", json.dumps(kept))
    page.goto(f"{server.url}/workshop/danger-noodle?card=1")
    expect(cell(page, "Copies")).to_have_value("9")
    expect(page.locator(".draft-line")).to_contain_text("1 changed, 1 removed, saved.")
    page.wait_for_function(
        "() => !Object.keys(localStorage).some((key) => /^(draft|unsent)/.test(key))"
    )
    click(page, "Drafts")
    page.locator(".shelved li", has_text="old.csv").get_by_text("Open").click()
    expect(page.locator(".entry .entry-name")).to_have_text(["Yak"])


def test_a_change_that_the_second_release_left_unsent_reaches_the_server(server, visit):
    kept = json.loads((FORMATS / "2" / "browser.json").read_text("utf-8"))
    page = visit(f"{server.url}/workshop/danger-noodle", prepare=with_storage(kept))
    expect(page.locator(".draft-line")).to_contain_text("1 new")
    saved(page)
    stored = page.request.get(f"{server.url}/api/me/drafts/hills").json()
    assert [stored["sheet"]] == [each["sheet"] for each in kept.values()]


def test_a_late_answer_does_not_touch_newer_typing(server, visit):
    page = noodles(visit, server)
    expect(page.locator(".draft-line")).to_contain_text("ready for")
    expect(page.locator(".proof .name")).to_be_visible()  # so the first request is not the one held
    held = []
    page.route("**/drafts/card*", lambda route: held.append(route))

    def release():
        until(page, lambda: held).pop().continue_()

    with page.expect_request("**/drafts/card*"):
        cell(page, "Text").fill("Stael")
    cell(page, "Text").fill("End your turn.")
    release()
    expect(page.locator(".proof")).to_contain_text("Stael")
    assert (page.locator("mark").count(), cell(page, "Text").input_value()) == (0, "End your turn.")
    release()
    expect(page.locator(".proof")).to_contain_text("End your turn.")


def test_a_warning_blocks_nothing_and_a_refused_text_can_be_made_manual(server, visit):
    page = noodles(visit, server)
    upload(page, "deck,name,copies,value,text,art\nanimal,Hen,20,5,,fxo\nspecial,Mime,1,,Quack.")
    expect(entry(page, "Hen")).to_contain_text("Warning")
    entry(page, "Mime").click()
    click(page, "Keep these words: make it manual")
    expect(cell(page, "Manual")).to_be_checked()
    expect(page.locator(".draft-line")).to_contain_text("20 cards, ready for 2 to 8 players")
    expect(page.locator("mark")).to_have_count(0)
    click(page, "1 card with warnings")
    expect(page.locator(".entry")).to_have_count(1)
    check_access(page)
    click(page, "Use \u201cfox\u201d")
    expect(cell(page, "Picture")).to_have_text("Fox")
    expect(page.locator(".caution:visible")).to_have_count(0)
