from playwright.sync_api import expect

from tests.browser.kit import PHONE, check_access, check_fit, press, seated, until
from tests.server.kit import Table, eventually
from tests.server.test_lab import pack_of


def test_a_run_survives_a_reload_and_its_effects_age_with_an_edit(visit, server):
    page = visit(f"{server.url}/workshop/danger-noodle")
    press(page, "Add a card")
    page.get_by_label("Value").fill("9")
    press(page, "Balance")
    press(page, "Start the run")
    expect(page.get_by_role("progressbar")).to_be_visible()
    page.reload()
    expect(page.locator(".card-effect").first).to_contain_text("±", timeout=90_000)
    press(page, "Balance")
    expect(page.locator(".lab-effects")).to_contain_text("New animal")
    press(page.locator("dialog"), "Cancel")
    expect(page.locator("dialog")).to_contain_text("Cancelled.")
    check_access(page)
    with page.expect_download() as download:
        press(page, "Download the full report")
    report = download.value.path().read_text(encoding="utf-8")
    assert report.index("New animal") < report.index("Findings")
    page.keyboard.press("Escape")
    for value, stale in (("8", True), ("9", False)):
        page.get_by_label("Value").fill(value)
        page.wait_for_selector(".card-effect.stale", state="attached" if stale else "detached")


def test_a_newcomers_first_save_and_first_run_make_one_player(visit, server):
    page, held = visit(f"{server.url}/workshop/danger-noodle"), []
    page.route("**/playtests?*", lambda route: held.append(route))
    page.route("**/me/drafts", lambda route: held.append(route))
    press(page, "Add a card")
    page.get_by_label("Value").fill("9")
    press(page, "Balance")
    expect(page.locator("dialog")).to_contain_text("Counting")
    page.wait_for_timeout(700)  # for the pause before a save
    until(page, lambda: held)
    (first,) = held
    first.continue_()
    until(page, lambda: len(held) == 2)
    assert [cookie["name"] for cookie in page.context.cookies()] == ["midway"]


def test_a_player_rates_a_designers_pack_with_one_tap_and_adds_a_note(visit, server):
    table = Table(server, pack=pack_of("Rated"))
    table.play()
    page = seated(visit, server, table, size=PHONE)
    press(page, "4 stars")
    press(page, "Note")
    page.get_by_label("Your note").fill("<b>Too quick</b>")
    press(page, "Save the note")
    press(page, "2 stars")
    given = {"stars": 2, "note": "<b>Too quick</b>"}
    eventually(lambda: table.get("rating", 0).json()["rating"] == given)
    page.reload()
    expect(page.get_by_label("2 stars")).to_have_attribute("aria-pressed", "true")
    check_fit(page)
