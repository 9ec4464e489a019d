"""What people do on the page."""

import json
from functools import cache

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from midway.server.table.state import rebuild
from scripts.positions import position
from tests.server.kit import call, eventually, plant

PHONE = {"width": 390, "height": 844}
DESKTOP = {"width": 1440, "height": 900}

expect.set_options(timeout=30_000)
played = cache(position)


def press(page, name):
    page.locator(f'button:not(.piece):is([aria-label="{name}"], :has-text("{name}"))').click()


def until(page, check):
    """Playwright runs a page's handlers only during a call, so keep making one."""
    return eventually(lambda: page.evaluate("true") and check())


def set_animation_rate(page, rate):
    page.context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": rate})


def set_up(page, game):
    if not page.locator("dialog").count():
        press(page.locator(f"[data-game={game}]"), "With friends")


def start(page, game, name="Ada", seats=("here", "normal")):
    set_up(page, game)
    page.get_by_label("Your name").fill(name)
    page.locator("[name=players]").select_option(str(len(seats)))
    for number, seat in enumerate(seats):
        page.locator(f"[name=seat-{number}]").select_option(seat)
    press(page, "Start the game")


def choose_cards(page, game, sheet):
    set_up(page, game)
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
    expect(page.locator(".seat:has(.chip:text-is('you'))")).to_contain_text(name)
    return page


def seated(visit, server, table, seat=0, **how):
    return visit(f"{server.url}/tables/{table.id}#seat={table.tokens[seat]}", **how)


def with_storage(kept):
    """For `prepare`: what the browser has in it at first, as the first release left it."""
    stored = json.dumps({key: json.dumps(value) for key, value in kept.items()})
    script = f"sessionStorage.filled ??= Object.assign(localStorage, {stored})"
    return lambda page: page.add_init_script(script)


def host_of(table):
    return with_storage({f"table:{table.id}": {"host": table.host}})


def table_of(page):
    return call(page.url.split("?")[0].replace("/tables/", "/api/tables/")).json()


def story_on(page):
    return page.locator(".story li")


def at(visit, server, game, players=2, seed=1, verb=None, after=0, where=None, **how):
    """Seat 0's page, in a game that bots have played up to its first such move, and the table.

    Later seeds are tried until the view is one `where` accepts, so no test hangs on the cards.
    """
    journals = (played(game, players, each, verb, after) for each in range(seed, seed + 50))
    entries = next(j for j in journals if not where or where(rebuild(j).history.state.view(0)))
    table = plant(server, entries, {n: f"{n}" for n in range(players)})
    page = seated(visit, server, table, **how)
    page.wait_for_selector("[data-action], [data-result]")
    catch_up(page)
    return page, table


def catch_up(page):
    """Past the account of what happened before the page was opened."""
    page.evaluate("document.querySelector('.recap > button:last-child')?.click()")


MISFITS = """() => {
  const name = (each) => each.ariaLabel ?? each.textContent;
  // A wide park shrinks until every choice shows, and a first tap there only picks.
  const least = (each) => (each.closest(".park") ? 20 : 44);
  const within = document.querySelector("dialog") ?? document;
  const small = [...within.querySelectorAll("button, a, select, input, summary")].filter(
    (each) => each.checkVisibility() &&
      Math.min(each.offsetWidth, each.offsetHeight) < least(each));
  const { scrollWidth, scrollHeight } = document.documentElement;
  const tall = document.querySelector(".table") && scrollHeight > innerHeight;
  const wide = scrollWidth > innerWidth;
  return [...small.map(name), wide && "too wide", tall && "too tall"].filter(Boolean);
}"""


def check_fit(page):
    """Every target is big enough to tap, and nothing makes the page scroll that should not."""
    assert page.evaluate(MISFITS) == []


def check_access(page):
    check_fit(page)
    found = Axe().run(page, {"exclude": ["[hidden]"]}).response["violations"]
    serious = [each for each in found if each["impact"] in ("serious", "critical")]
    assert [
        (each["id"], each["nodes"][0]["html"], each["nodes"][0]["failureSummary"])
        for each in serious
    ] == []
