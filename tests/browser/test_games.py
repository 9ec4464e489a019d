"""Each game is played to its end: by keyboard at a desktop, and by two people, one on a phone."""

import json
import random

import pytest
from playwright.sync_api import expect

from tests.browser.kit import (
    PHONE,
    check_access,
    check_fit,
    press,
    seated,
    set_animation_rate,
    story_on,
    table_of,
)
from tests.kit import built_in, every_game
from tests.server.kit import Table
from tests.server.packs import QUICK

SHORT = {
    "danger-park": {"options": {"incident_limit": 2}},
    "parkscape": {
        "pack": [
            row for n, row in enumerate(built_in("parkscape")) if row["deck"] == "park" or n % 2
        ]
    },
    "danger-noodle": {
        "pack": [
            QUICK[0] | {"value": "10", "copies": "20"},
            {"deck": "animal", "name": "Gnat", "value": "-10"},
            {"deck": "noodle", "name": "Adder", "copies": "2"},
            {
                "deck": "special",
                "name": "Swipe",
                "text": "Discard one of your animals.",
                "copies": "3",
            },
        ]
    },
}
FEW = {"park": 12, "visitor": 24, "upgrade": 4, "utility": 4, "attack": 4, "event": 1}
# A round or two. The longer games above show more kinds of event.
SHORTEST = {
    "danger-park": {"options": {"incident_limit": 1}},
    "parkscape": {
        "pack": [
            row | {"copies": "1"}
            for deck, kinds in FEW.items()
            for row in [row for row in built_in("parkscape") if row["deck"] == deck][:kinds]
        ]
    },
}
SPY_ON_MOVES = """() => {
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (text) {
    window.moved ||= text.includes('"action"');
    send.call(this, text);
  };
}"""


def check_the_end(page):
    table = table_of(page)
    standings = page.locator("[data-result] tr")
    expect(standings).to_have_count(2)
    expect(standings.first).to_contain_text(table["seats"][table["result"]["winners"][0]]["name"])
    expect(page.locator("[data-result]")).to_contain_text(
        table["result"]["reason"], ignore_case=True
    )
    expect(story_on(page).last).to_contain_text(table["result"]["reason"])
    check_access(page)


@every_game
def test_a_newcomer_is_guided_to_the_end_by_keyboard_alone(server, visit, name):
    table = Table(server, name, ["human", "easy"], **(SHORT | SHORTEST)[name])
    page, dice, lessons = seated(visit, server, table), random.Random(1), set()
    page.wait_for_selector("[data-action]")
    while not page.locator("[data-action]:focus").count():
        page.keyboard.press("Tab")
    # From here on, each move must leave the focus on the next decision's first option.
    state = """() => {
      if (document.querySelector("[data-result]")) return ["over"];
      const stops = [...document.querySelectorAll("[data-action]")].slice(0, 5).map((_, n) => n);
      const heard = document.querySelector("[role=log]").textContent;
      const lesson = document.querySelector(".lesson p")?.textContent;
      const asked = heard.includes(document.querySelector(".prompt")?.textContent);
      return document.activeElement.dataset.action && [stops, asked, lesson];
    }"""
    while (found := page.wait_for_function(state).json_value()) != ["over"]:
        stops, announced, lesson = found
        assert announced
        lessons.add(lesson)
        for _ in range(0 if name == "danger-noodle" else dice.choice(stops)):
            page.keyboard.press("c")
        page.keyboard.press("Enter")
    assert lessons - {None}
    expect(page.get_by_role("button", name="Rematch")).to_be_focused()
    expect(page.get_by_role("log")).to_contain_text(table_of(page)["result"]["reason"])
    check_the_end(page)


@pytest.mark.parametrize(
    "name",
    [pytest.param(name, marks=[pytest.mark.slow] * (name in SHORTEST)) for name in SHORT],
)
def test_two_people_play_to_the_end_one_by_touch_and_one_with_every_animation(server, visit, name):
    table, dice = Table(server, name, **SHORT[name]), random.Random(2)
    phone = seated(visit, server, table, 0, size=PHONE, scheme="dark")
    desktop = seated(visit, server, table, 1, motion="no-preference")
    set_animation_rate(desktop, 100)
    for page in (phone, desktop):
        page.evaluate("localStorage.routine = 'ask'")
    phone.evaluate(SPY_ON_MOVES)
    seen = table.look()
    with table.live(revision=seen["revision"]) as receive:
        while not (seen := receive())["result"]:
            page = (phone, desktop)[seen["decision"]["seat"]]
            action = dice.choice(table.look(seen["decision"]["seat"])["decision"]["options"])[
                "action"
            ]
            control = page.locator(f"[data-action={json.dumps(action)}]").last
            control.wait_for()
            check_fit(page)
            if page is desktop:
                control.click()
            else:  # a first tap may only preview, and a quick second one may count as a double tap
                page.evaluate("window.moved = false")
                while not page.evaluate("moved"):
                    control.tap()
    for page in (phone, desktop):
        check_the_end(page)
    press(phone, "Log")
    expect(phone.locator("dialog .story li").last).to_be_in_viewport()
