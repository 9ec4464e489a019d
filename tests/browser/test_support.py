"""The browsers that we claim, and the themes in them."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.kit import press

ROOT = Path(__file__).parents[2]
PAGE = {"light": "rgb(246, 239, 224)", "dark": "rgb(29, 26, 30)"}


def test_the_docs_name_the_oldest_browsers_that_lint_checks():
    manual = (ROOT / "docs/playing.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| (\w+)[\w ]* \| ([\d.]+) \|$", manual, re.M)
    checked = json.loads((ROOT / "package.json").read_text())["browserslist"]
    assert [f"{name} >= {version}" for name, version in rows] == checked


def test_the_theme_is_the_devices_unless_one_is_chosen_and_the_choice_is_kept(server, visit):
    page = visit(server.url)
    press(page, "Settings")
    for chosen in ("light", "", "dark"):
        page.get_by_label("Theme").select_option(chosen)
        for device in ("dark", "light"):
            page.emulate_media(color_scheme=device)
            expect(page.locator("dialog")).to_have_css("background-color", PAGE[chosen or device])
            expect(page.locator("dialog")).to_have_css("color-scheme", chosen or device)
    page.reload()
    expect(page.locator("body")).to_have_css("background-color", PAGE["dark"])
