"""The cards of the built-in expansions. `test_warnings.py` holds them to no warning."""

import csv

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
    assert play_out(midway.load(name, add=["expansion"]).start(1), "normal").result.winners
