"""A few moves of each game, and an outage, in real Firefox and WebKit."""

import pytest

from tests.browser.drivers import Firefox, WebKit, driven
from tests.browser.kit import DESKTOP, played
from tests.kit import every_game
from tests.server.kit import Server, Table, eventually, plant
from tests.server.packs import CALM

pytestmark = pytest.mark.browsers

NARROW = {"width": 450, "height": 844}  # WebKit's window shrinks no further
CASES = {
    "danger-park": ("take", NARROW, "dark"),
    "parkscape": ("buy", DESKTOP, "light"),
    "danger-noodle": ("draw", NARROW, "light"),
}
COUNT_ATTEMPTS = """(() => {
  const [send, tried] = [fetch, (window.tried = { healthz: 0, sockets: 0 })];
  window.fetch = (url, how) => send(url, how).finally(() => (tried.healthz += url === "/healthz"));
  window.WebSocket = new Proxy(WebSocket, {
    construct: (Socket, [url]) => (tried.sockets++, new Socket(url)),
  });
})()"""


@pytest.fixture(scope="module", params=[Firefox, WebKit])
def driver(request, tmp_path_factory):
    with driven(request.param, tmp_path_factory.mktemp("browser")) as running:
        yield running


def sit(driver, server, table, size):
    """Opens seat 0, and returns a function for the errors since then."""
    driver.goto("about:blank", size)
    before = len(driver.errors())
    driver.goto(f"{server.url}/tables/{table.id}#seat={table.tokens[0]}", size)
    return lambda: driver.errors()[before:]


def check_the_story(driver, table):
    with table.live(token=table.tokens[0]) as receive:
        told = len(receive()["events"])
    driver.wait_for(f"document.querySelectorAll('.story li').length === {told}")


@every_game
def test_moves_are_made_by_clicking_and_a_dialog_is_opaque(driver, server, name):
    verb, size, theme = CASES[name]
    table = plant(server, played(name, 2, 1, verb, 0), {0: "0", 1: "1"})
    driver.goto(f"{server.url}/static/icon.svg", size)
    driver.evaluate(f"localStorage.routine = 'ask', localStorage.theme = '{theme}'")
    errors, moves = sit(driver, server, table, size), 0
    while moves < 3:
        seen = table.look()
        if seen["decision"]["seat"]:
            table.move(1, table.look(1)["decision"]["options"][-1]["action"])
        else:
            driver.click("[data-action]")
            eventually(lambda seen=seen: table.look()["revision"] > seen["revision"])
            moves += 1
    check_the_story(driver, table)

    driver.click("[aria-label=Table]")
    driver.wait_for("!!document.querySelector('dialog .qr')")  # its coming moves the Close button
    colour = driver.evaluate("getComputedStyle(document.querySelector('dialog')).backgroundColor")
    assert colour.startswith("rgb(")  # not rgba
    assert (int(colour[4:].split(",")[0]) > 128) == (theme == "light")
    driver.click("dialog [aria-label=Close]")
    driver.wait_for("!document.querySelector('dialog')")
    assert (errors(), driver.evaluate("document.getElementById('notice').textContent")) == ([], "")


def test_a_script_error_would_be_seen(driver, server):
    errors = sit(driver, server, Table(server), DESKTOP)
    driver.evaluate("void import('/static/sdk/dom.js').then((dom) => setTimeout(dom.capital))")
    assert "TypeError" in eventually(errors)[0]


def test_no_socket_is_opened_during_an_outage_so_none_is_held_back_after_it(driver, tmp_path):
    with Server(tmp_path) as server:
        table = Table(server, pack=CALM)
        sit(driver, server, table, DESKTOP)
        check_the_story(driver, table)
        driver.evaluate(COUNT_ATTEMPTS)
        server.kill()
        driver.wait_for("tried.healthz >= 3")
        assert driver.evaluate("tried.sockets") == 0
        server.start()
        table.move(0, "draw")
        check_the_story(driver, table)
        driver.goto("about:blank", DESKTOP)
