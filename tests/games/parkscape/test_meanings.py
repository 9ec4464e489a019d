"""Plays each row of `meanings.py`."""

import pytest

from tests.games.parkscape import meanings
from tests.games.parkscape.kit import GRANT, RAID, Scape, card, park


def position(deck, text, cards_left=None):
    return Scape(
        ["The Card", "Coin 1", "Coin 2", "Thru-Hiker"], ["Coin 3", "Guest", "Raid"], ["Coin 2"],
        parks=[
            [park("Zion", 1), park("Sequoia", blocked=True)],
            [park("Arches", 3, upgrades=["Campground"])],
            [park("Congaree", 2)],
        ],
        market=["Denali"], discards=["Birdwatcher", "Grant"], deck=cards_left,
        cards=[card(deck, text), RAID, GRANT], bare=True, may_pass=True,
    ).do("play The Card")  # fmt: skip


@pytest.mark.parametrize(("text", "script", "expected"), meanings.UTILITIES)
def test_a_utility_does_what_it_says(text, script, expected):
    position("utility", text).expect(script, expected)


@pytest.mark.parametrize(("text", "script", "expected"), meanings.DECK)
def test_a_utility_handles_the_deck_as_it_says(text, script, expected):
    position("utility", text, ["Guest", "Raid", "Coin 3", "Grant"]).expect(script, expected)


@pytest.mark.parametrize(("deck", "text", "script", "expected"), meanings.PLACED)
def test_a_card_in_a_park_does_what_it_says(deck, text, script, expected):
    game = position(deck, text)
    if deck == "upgrade":
        game.do("on park 1: Zion")
    game.expect(script, expected)
