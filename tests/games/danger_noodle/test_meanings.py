"""Plays each row of `meanings.py`."""

import pytest

from tests.games.danger_noodle import meanings
from tests.games.danger_noodle.kit import NOODLE, Noodle, animal, card

THIEF = card("special", "Steal an animal from an opponent.", "Thief")
MOTH = animal("Discard your lowest animal.", 1, "Moth")


def position(*cards, **others):
    return Noodle([-2, 3, 5], [-1, 4], [7, 8], discards=[9], cards=[THIEF, *cards], **others)


@pytest.mark.parametrize(("text", "script", "expected"), meanings.SPECIALS)
def test_a_special_does_what_it_says(text, script, expected):
    position(special=text).expect(f"Special, {script}", expected)


@pytest.mark.parametrize(("text", "script", "expected"), meanings.DECK)
def test_a_special_handles_the_deck_as_it_says(text, script, expected):
    game = position(special=text, deck=["Special", 1, 2, 6, "Blank", NOODLE])
    game.expect(f"Special, {script}", expected)


@pytest.mark.parametrize(("text", "value", "script", "expected"), meanings.PETS)
def test_an_animal_does_what_it_says(text, value, script, expected):
    position(animal(text, value), MOTH).expect(f"Pet, {script}", expected)


@pytest.mark.parametrize(("text", "script", "expected"), meanings.SNAKES)
def test_a_noodle_does_what_it_says(text, script, expected):
    position(card("noodle", text, "Snake")).expect(f"Snake, {script}", expected)
