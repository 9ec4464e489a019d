"""A designer takes a draft to the printer."""

from zipfile import ZipFile

from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.kit import PHONE, check_access


def click(page, name):
    page.get_by_role("button", name=name, exact=True).last.click()


def downloaded(page):
    with page.expect_download() as download:
        page.locator("dialog").get_by_role("button", name="Download").click()
    return download.value


def test_a_new_card_is_printed_alone_and_its_warning_stays(server, visit):
    page = visit(f"{server.url}/workshop/danger-noodle")
    click(page, "Add a card")
    page.keyboard.type("<i>Snake 蛇")
    page.locator(".cells").get_by_label("Value", exact=True).fill("3")
    click(page, "Print")
    expect(page.locator("[name=cards] :checked")).to_have_text(
        "Only added and changed (1 different)"
    )
    page.set_viewport_size(PHONE)
    pdf = downloaded(page)
    assert pdf.suggested_filename.startswith("Danger Noodle - ")
    front, _ = PdfReader(pdf.path()).pages
    assert "<i>Snake ?" in front.extract_text()
    expect(page.locator(".outcome li")).to_contain_text('"<i>Snake 蛇": the font has no')
    check_access(page)
    page.locator("[name=output]").select_option("tabletop")
    expect(page.locator("dialog")).to_contain_text("Saves/Saved Objects")
    archive = downloaded(page)
    assert archive.suggested_filename.endswith("Tabletop Simulator.zip")
    with ZipFile(archive.path()) as files:
        assert len(files.namelist()) == 3
