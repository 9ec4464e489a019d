"""What every board shows alike: what is in force, loose cards and the shared events.

The server's updates are added to on their way, so no test hangs on which cards do these things.
"""

import json

import pytest
from playwright.sync_api import expect

import midway
from midway.games import spec_of
from tests.browser.kit import PHONE, at, check_access, press
from tests.browser.test_screens import faults_on

# By game, the verb of a question that comes soon.
MOMENTS = {"danger-noodle": "draw", "parkscape": "buy", "danger-park": "keep"}


def held(kind, **facts):
    plain = {"seat": 1, "wording": "", "until": "", "other": None, "counters": 0, "kept": False}
    return {"card": {"$": kind}, "on": "", **plain, **facts}


IN_FORCE = [
    held(-1, wording="<i>Nothing</i> works.", until="until {other}'s next turn", other=0),
    held(-2, seat=0, kept=True, counters=3),
    held(-3, on="Old Faithful"),
]


def with_more(game, loose=lambda options: []):
    """For `prepare`. `loose` gives names of cards, from the options on offer."""
    kinds = len(spec_of(game).built_in.cards)
    in_force = [each | {"card": {"$": kinds + each["card"]["$"]}} for each in IN_FORCE]

    def added(text):
        message = json.loads(text)
        for path, part in list(message.get("own", [])):
            if path == ["decision", "options"]:
                message["own"] += [[["view", "in_force"], in_force]]
                message["own"] += [[["view", "top"], [{"$": kinds - 4}, None]]]
                part[:0] = [
                    {
                        "action": f"{part[0]['action'].split()[0]} loose {nth}",
                        "label": f"Use {name}",
                        "target": {"card": name, "loose": True},
                    }
                    for nth, name in enumerate(loose(part))
                ]
        return json.dumps(message)

    def relay(socket):
        socket.connect_to_server().on_message(lambda text: socket.send(added(text)))

    return lambda page: page.route_web_socket("**/live", relay)


@pytest.mark.parametrize("game", MOMENTS)
def test_chips_and_a_loose_card_fit_every_screen_and_can_be_read(server, visit, game):
    cards = spec_of(game).built_in.cards

    def namesake(options):
        """Of a piece that is on offer, if one is."""
        return [options[0]["target"].get("card", cards[-1].name)]

    prepare = with_more(game, namesake)
    page, _ = at(visit, server, game, verb=MOMENTS[game], size=PHONE, prepare=prepare)
    press(page, "No tips")
    assert list(faults_on(page, f"{game} in force")) == []
    check_access(page)
    loose = page.locator("[data-action*=loose]")
    expect(loose).to_have_class("option")
    expect(page.locator(".option").last).to_contain_text("Use ")
    name = loose.inner_text().removeprefix("Use ")
    press(page, f"Read {name}")
    expect(page.locator("dialog .card .name")).to_have_text(name)
    press(page, "Close")

    chips = page.locator(".force:not([data-key=top])")
    expect(chips).to_contain_text(["until Red's next turn", "3", "on Old Faithful"])
    expect(page.locator(".force[data-key=top]")).to_have_count(int(game != "danger-noodle"))
    chips.first.click()
    said = "Blue's, until Red's next turn. <i>Nothing</i> works."
    expect(page.locator("dialog .status")).to_have_text(said)
    expect(page.locator("dialog .card .name")).to_have_text(cards[-1].name)


PERFORM = """async ([view, changes]) => {
  const { loadGame } = await import("/static/ui/games.js");
  const { Stage } = await import("/static/ui/stage/stage.js");
  const { Catalogue } = await import("/static/sdk/catalogue.js");
  const stage = new Stage(await loadGame("danger-noodle"), new Catalogue([]), "", "", () => {});
  stage.mount(document.getElementById("page"));
  const snapshot = { view, seats: [{ name: "Ada" }, { name: "Bo" }], seat: null, revision: 0 };
  stage.draw({ snapshot, events: [], changes: [] });
  const told = [];
  const tell = ({ text }) => told.push([text, document.querySelector(".cast")?.textContent ?? ""]);
  await stage.perform({ snapshot, events: changes, changes }, 1e6, tell);
  return told;
}"""


def test_a_die_is_told_once_it_has_landed_and_an_unknown_event_is_just_told(server, visit):
    events = [
        {"kind": "die", "text": "Bo rolls 5.", "seat": 1, "face": 5, "sides": 6},
        {"kind": "unheard_of", "text": "Something else."},
    ]
    changes = [event | {"number": nth, "revision": 1} for nth, event in enumerate(events)]
    view = midway.load("danger-noodle").start(1).view(None)
    told = visit(server.url).evaluate(PERFORM, [view, changes])
    assert told == [["...", ""], ["Bo rolls 5.", "5"], ["Something else.", ""]]
