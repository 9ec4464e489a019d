"""The cards of the built-in expansions. `test_warnings.py` holds them to no warning."""

import csv
import random

import pytest

import midway
from midway.games import spec_of
from tests.kit import every_game, play_out


@every_game
def test_it_has_20_to_30_cards_with_pictures_and_plays_to_an_end(name):
    spec = spec_of(name)
    rows = list(csv.DictReader(spec.expansion.read_text("utf-8").splitlines()))
    pictures = (spec.web / "pictures.svg").read_text("utf-8")
    assert 20 <= len(rows) <= 30
    assert [row["name"] for row in rows if f'id="picture-{row["art"]}"' not in pictures] == []
    assert not play_out(midway.load(name, add=["expansion"]).start(1), "normal").called_off


@pytest.mark.parametrize("seed", [1196, 1386], ids=["a long game", "a Noodle on a large hand"])
def test_eight_hands_of_changing_worth_stay_within_the_budgets(seed):
    state = midway.load("danger-noodle", 8, add=["expansion"]).start(seed)
    dice = random.Random(seed)
    while state.result is None:
        state.apply(state.legal[int(dice.random() * len(state.legal))])
    assert state.result.reason == "exactly 30"
