"""What people do on the page."""

from playwright.sync_api import expect

from tests.server.kit import call

PHONE = {"width": 390, "height": 844}
DESKTOP = {"width": 1440, "height": 900}

expect.set_options(timeout=30_000)


def press(page, name):
    page.get_by_role("button", name=name).click()


def start(page, game, name="Ada", seats=None):
    page.locator(f"label:has([value={game}])").click()
    page.get_by_label("Your name").fill(name)
    if seats:
        page.locator("[name=players]").select_option(str(len(seats)))
        for number, seat in enumerate(seats):
            page.locator(f"[name=seat-{number}]").select_option(seat)
    press(page, "Start the game")


def choose_cards(page, game, sheet):
    page.locator(f"label:has([value={game}])").click()
    if not page.get_by_label("Your own cards").is_visible():
        page.get_by_text("Options and cards").click()
    with page.expect_file_chooser() as chooser:
        page.get_by_label("Your own cards").click()
    chooser.value.set_files(sheet)


def link_in(page, label):
    expect(page.get_by_label(label)).not_to_have_value("")
    return page.get_by_label(label).input_value()


def join(visit, link, name, **how):
    page = visit(link, PHONE, **how)
    page.get_by_label("Your name").fill(name)
    press(page, "Take a seat")
    expect(page.locator(".seat", has_text=name)).to_contain_text("you")
    return page


def seated(visit, server, table, seat=0, **how):
    return visit(f"{server.url}/tables/{table.id}#seat={table.tokens[seat]}", **how)


def table_of(page):
    return call(page.url.split("?")[0].replace("/tables/", "/api/tables/")).json()


def story_on(page):
    return page.locator(".story li")
