"""What the second release was the first to write. Never change the files."""

import json
import shutil
from pathlib import Path

import midway
from midway.lab.simulate import Series, simulate

FOLDER = Path(__file__).parent / "2"
WEIGHTS = FOLDER / "danger-noodle-weights.json"


def test_a_game_with_manual_chance_opens_waiting_for_its_card():
    state = midway.Match.open(FOLDER / "danger-noodle-manual.json").state
    assert state.seat == midway.CHANCE
    assert state.totals == [0, 5]


def test_a_file_of_weights_still_plays_well():
    game = midway.load("danger-noodle", options={"banking": True})
    report = simulate(Series(game, [f"master@1={WEIGHTS}", "easy"], 1), 200)
    assert report["bots"][0]["interval"][0] > 0.5


def test_training_goes_on_from_a_file_of_weights(run, tmp_path):
    before = json.loads(WEIGHTS.read_text("utf-8"))["training"]
    shutil.copy(WEIGHTS, tmp_path / "mine.json")
    minutes = (before["seconds"] + 0.1) / 60
    run(
        f"train danger-noodle --option banking=true --out mine.json --minutes {minutes} --workers 1"
    )
    after = json.loads((tmp_path / "mine.json").read_text("utf-8"))["training"]
    assert after["games"] > before["games"]
