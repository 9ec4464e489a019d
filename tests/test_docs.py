import re
from pathlib import Path

import pytest

import midway
from midway.games import spec_of
from scripts import observations, rules
from scripts.phrasebook import FOLDER, phrasebook
from tests.kit import every_game, play_out

ROOT = Path(__file__).parent.parent


@every_game
def test_the_phrasebook_is_up_to_date(name):
    """If not, run `make generated`."""
    assert phrasebook(name) == (FOLDER / f"{name}.md").read_text(encoding="utf-8")


@every_game
def test_the_summary_of_the_rules_is_the_pages_own(name):
    """If not, run `make generated`."""
    assert rules.page(name) == (rules.FOLDER / f"{name}.md").read_text(encoding="utf-8")


def test_the_layout_of_observations_is_up_to_date():
    """If not, run `make generated`, and after a release raise the environments' version."""
    assert observations.page() == observations.PAGE.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "page", [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))], ids=lambda p: p.stem
)
def test_links_lead_somewhere(page):
    for target in re.findall(r"\]\(([^)#:]+)[)#]", page.read_text(encoding="utf-8")):
        assert (page.parent / target).exists(), target


def test_the_sample_sheet_plays(tmp_path):
    sample = re.search(r"```csv\n(.*?)```", (ROOT / "docs" / "cards.md").read_text(), re.DOTALL)[1]
    (tmp_path / "cards.csv").write_text(sample)
    state = midway.load("danger-noodle", pack=tmp_path / "cards.csv").start(1)
    assert play_out(state).result.reason == "exactly 30"


def test_the_example_of_each_mechanic_reads_with_no_warning():
    page = (ROOT / "docs" / "cards.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| [^|]+ \| ([a-z-]+) (\w+) \| `(.+)` \|$", page, re.MULTILINE)
    assert len(rows) >= 18
    for name, deck, text in rows:
        layout = spec_of(name).layout
        read = layout.language.read(text, layout.decks[deck].gives)
        assert (read.faults, read.warnings) == ([], []), text
