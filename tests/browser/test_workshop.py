"""A designer at work."""

import re

from playwright.sync_api import expect

from midway.games import spec_of
from tests.browser.kit import DESKTOP, PHONE, check_access, table_of, until
from tests.server.kit import call

SHEET = """deck,name,copies,value,text,Rarity
animal,<i>Quokka</i>,20,lots,,rare
special,Regift,2,,Stael an opponent's animal,
"""
FULL = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }"
BLOCKED = "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('') } })"


def click(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def cell(page, label):
    return page.locator(".cells").get_by_label(label, exact=True)


def entry(page, name):
    return page.locator(".entry", has=page.get_by_text(name, exact=True))


def upload(page, sheet=SHEET):
    click(page, "Open")
    file = {"name": "mine.csv", "mimeType": "text/csv", "buffer": sheet.encode()}
    page.get_by_label("Upload a sheet").set_input_files(file)
    expect(page.locator(".news")).to_contain_text("mine.csv")


def noodles(visit, server, size=DESKTOP, **how):
    return visit(f"{server.url}/workshop/danger-noodle?card=1", size, **how)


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
    text.press_sequentially("ga")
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
    upload(page)
    expect(page.locator(".news")).to_contain_text("Rarity")
    click(page, "Start a table")
    expect(page.locator("#notice")).to_contain_text("Mend")
    click(page, "Download")
    with page.expect_download() as download:
        page.get_by_role("button", name=".csv").click()
    assert all(each in download.value.path().read_text() for each in ("lots", "Stael", "rare"))
    check_access(page)

    entry(page, "<i>Quokka</i>").tap()
    expect(page.locator(".proof .name")).to_have_text("<i>Quokka</i>")
    expect(cell(page, "Value")).to_have_accessible_description(re.compile('"lots" does not fit'))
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


def test_there_is_a_way_back_from_a_delete_an_upload_and_a_fresh_start(server, visit):
    page = noodles(visit, server)
    cell(page, "Name").fill("Mine")
    upload(page)
    click(page, "Delete")
    expect(page.locator(".warnings")).to_contain_text("no animal")
    click(page, "Undo")
    click(page, "Duplicate")
    cell(page, "Name").fill("regift")
    entry(page, "Regift").click()
    expect(cell(page, "Name")).to_have_accessible_description(re.compile("already the name"))
    click(page, "Delete")
    click(page, "Open")
    click(page, "Start from the built-in cards")
    expect(page.locator(".entry")).to_have_count(len(spec_of("danger-noodle").built_in.rows))

    page.reload()
    click(page, "Open")
    click(page.locator(".shelved li", has_text="mine.csv"), "Open")
    click(page, "Open")
    click(page, "Restore")
    expect(page.locator(".entry-name")).to_have_text(["<i>Quokka</i>", "regift", "Regift"])
    page.get_by_label("Search").fill("stael")
    expect(page.locator(".entry-name")).to_have_text(["Regift"])
    click(page, "Open")
    click(page.locator(".shelved li", has_text="built-in"), "Open")
    expect(cell(page, "Name")).to_have_value("Mine")


def test_tabs_follow_each_other_and_a_clash_keeps_both_versions(server, visit):
    first = noodles(visit, server)
    second = first.context.new_page()
    second.goto(first.url)
    cell(second, "Name").fill("Second")
    expect(cell(first, "Name")).to_have_value("Second")
    first.evaluate(f"window.setItem = Storage.prototype.setItem; {FULL}; null")
    cell(first, "Name").fill("First")
    expect(first.locator(".warnings")).to_contain_text("full or blocked")
    cell(second, "Name").fill("Unseen")
    first.wait_for_function("() => localStorage['draft:danger-noodle'].includes('Unseen')")
    first.evaluate("Storage.prototype.setItem = setItem; null")
    cell(first, "Copies").fill("77")
    expect(first.locator(".news")).to_contain_text("Another tab")
    expect(first.locator(".warnings")).to_be_empty()
    expect(cell(second, "Name")).to_have_value("First")
    click(second, "Open")
    click(second.locator(".shelved"), "Open")
    expect(cell(second, "Name")).to_have_value("Unseen")


def test_with_storage_blocked_the_page_works_and_asks_before_leaving(server, visit):
    page = noodles(visit, server, PHONE, prepare=lambda page: page.add_init_script(BLOCKED))
    cell(page, "Name").tap()
    cell(page, "Name").fill("Fleeting")
    expect(page.locator(".proof")).to_contain_text("Fleeting")
    expect(page.locator(".warnings")).to_contain_text("Download the draft")
    with page.expect_event("dialog") as asked:
        page.close(run_before_unload=True)
    assert asked.value.type == "beforeunload"
    asked.value.accept()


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
    click(page, "Dismiss")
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
