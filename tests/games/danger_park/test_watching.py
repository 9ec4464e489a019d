"""A strategy is checked only after a change that its phrases read, so each must read enough."""

import pytest

from midway.cards.runtime.phrase import Amount, Condition
from midway.games import spec_of
from midway.games.danger_park.phrases.counting import Pieces
from midway.games.danger_park.phrases.qualities import Quality
from tests.games.danger_park.kit import GAME
from tests.kit import built_in, game_of, phrases_in, positions

AIMS = [
    f"Cash in when {condition}."
    for condition in [
        "there are at least 3 sick patrons in the park",
        "there are at least 4 Mechanical in the park",
        "there are at least 4 patrons at the entrance",
        "there are at least 2 empty rival rides",
        "there are at least 2 closed rides in the top row",
        'there are at least 2 grey rides or there are at least 3 "Water" rides',
        "there are at least 2 other rides with the most patrons",
        "there is a ride with at least 3 hazard types",
        "there is a block in the park",
        "there are at least 4 incidents so far",
        "there have been at least 2 injuries this turn",
        "there have been no closures this turn and there is a closed ride",
        "there are at least 3 rides you own",
        "you own a ride with no hazards",
        "you have at least 15 coins",
        "you are the poorest and you own at least 2 rides",
        "you hold at least 2 insurance cards",
        "there is a ride with at least 2 hazards of one type",
        "there are at least 2 rides with no open exits",
        "there are at least 2 Mechanical rides next to a closed ride",
        "there are at least 3 rides in the bottom row",
        "there are at least 3 rides you own in one line",
        "there are at least 3 rides owned by the richest player",
        "it is the last round",
        "the round number is 3",
        "you own a ride with no way out",
        "you own a ride in row 2",
        "there are at least 3 rides you own in one unbroken cluster",
        "there are at least 2 rows with a ride you own",
        "there are at least 2 rides you own of one printed type",
        "there are at least 4 patrons on the fullest of your rides",
        "there are at least 3 distinct hazards among your rides",
        "it is not your turn and you own at least 2 rides",
        "an opponent has at least 6 patrons",
        "you have more hazards than each opponent",
        "you have the most insurance cards and you have the most patrons and you own a ride",
        "there are at least 3 2 coins you have",
        "there are at least 2 opponents and you own a ride",
        "there are at least 2 of up to 3 rides you own",
    ]
]


@pytest.mark.parametrize("aim", AIMS)
def test_a_strategy_is_cashed_before_anyone_decides_anything(aim):
    rows = [row | {"text": aim} if row["deck"] == "strategy" else row for row in built_in(GAME)]
    game, cashed = game_of(GAME, rows, 3), 0
    for seed in range(12):
        for state in positions(game.start(seed), seed):
            for seat, strategy in enumerate(state.strategies):
                assert state.cashed >> seat & 1 or strategy < 0 or not state.meets(seat, strategy)
        cashed += state.cashed.bit_count()
    assert cashed


def test_every_phrase_that_a_strategy_can_watch_is_tried_above():
    tried = set().union(*(phrases_in(GAME, aim) for aim in AIMS))
    watchable = {
        phrase
        for phrase in spec_of(GAME).layout.language.phrases
        if issubclass(phrase, Amount | Condition | Pieces | Quality) and not phrase.needs
    }
    # These take "this ride" or "that ride", which only a trigger can give.
    untried = {phrase.__name__ for phrase in watchable - tried}
    assert untried == {"Beside", "Beyond", "Compared", "InSight", "NextTo", "RideHas", "RideIs"}
