"""Every kind of question, on every size of screen. SCREENSHOTS=FOLDER keeps pictures of them."""

import os
from pathlib import Path

import pytest

from midway.games import spec_of
from tests.browser.kit import PHONE, catch_up
from tests.browser.questions import questions
from tests.kit import every_game
from tests.server.kit import plant

FAULTS = (Path(__file__).parent / "screens.js").read_text(encoding="utf-8").rstrip().rstrip(";")
# A width, a height and the size of text.
SCREENS = [
    (320, 568, 1),
    (360, 640, 1),
    (640, 360, 1),
    (360, 640, 2),
    (768, 1024, 1),
    (1280, 720, 1),
]
TALL_PHONE = (390, 844, 1)  # for the slow cases
SHOW = """async ([size]) => {
  document.documentElement.style.fontSize = `${size * 93.75}%`;
  for (const _ of "abc") await new Promise(requestAnimationFrame);
}"""


def faults_on(page, label):
    for width, height, text in SCREENS + [TALL_PHONE] * ("early" in label):
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate(SHOW, [text])
        screen = f"{label} {width}x{height}" + " at 200%" * (text > 1)
        if folder := os.environ.get("SCREENSHOTS"):
            page.screenshot(path=f"{folder}/{screen}.png")
        yield from (f"{screen}: {fault}" for fault in page.evaluate(FAULTS))


@pytest.mark.parametrize("stage", ["crowded", pytest.param("early", marks=pytest.mark.slow)])
@every_game
def test_the_question_an_answer_and_the_scores_are_in_view_and_nothing_is_cut(
    server, visit, name, stage
):
    page, faults, asked = visit(server.url, PHONE), [], questions(name)
    assert {kind for kind, _ in asked} > {
        each.__name__ for each in spec_of(name).slots.question_slots
    }
    page.evaluate("localStorage.routine = 'ask'")
    recapped = False
    for (kind, when), (entries, seat) in asked.items():
        if when == stage:
            table = plant(server, entries, {})
            page.goto(f"{server.url}/tables/{table.id}#seat={seat}")
            page.wait_for_selector("[data-action], [data-result]")
            if not recapped and (recapped := page.locator(".recap").count()):
                faults += faults_on(page, f"{name} coming back {stage}")
            catch_up(page)
            if kind != "the end":
                assert page.locator(".lesson").count() == 1, f"The guide says nothing of {kind}."
            faults += faults_on(page, f"{name} {kind} {stage}")
            if (pieces := page.locator(".piece[data-action]")).count():
                page.set_viewport_size({"width": 360, "height": 640})
                revision = table.look()["revision"]
                pieces.first.tap()
                page.wait_for_selector(".picked")
                faults += faults_on(page, f"{name} {kind} {stage} picked")
                assert table.look()["revision"] == revision, f"A first tap answered {kind}."
    assert faults == []
