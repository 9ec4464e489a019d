"""Each built-in card is seen to take effect: some game goes differently without its text."""

import zlib
from functools import cache

import pytest

import midway
from tests.kit import GAMES, built_in, game_of

# These tell of a card or of a choice, whether or not anything comes of it.
MERE_TALK = {"ability", "line", "reveal", "active"}


def happenings(game, seed):
    """A game whose choices depend on the position alone, so an idle question changes nothing."""
    match = midway.Match(game, seed)
    state, log = match.state, match.state.log
    told = []
    while state.result is None:
        told += [
            (e.kind, e.private.facts | {"wording": ""})
            for e in log.events
            if e.kind not in MERE_TALK
        ]
        log.events.clear()
        legal = state.legal_actions()
        match.apply(legal[zlib.crc32(repr((seed, len(told), legal)).encode()) % len(legal)])
    return told, set(log.moves)


@cache
def as_printed(name, seed):
    return happenings(midway.load(name, 4), seed)


CARDS = [(name, row["name"]) for name in GAMES for row in built_in(name)]


@pytest.mark.parametrize(("name", "card"), [pair for pair in CARDS if "text" in built_in(*pair)])
def test_the_text_changes_some_game(name, card):
    blank = game_of(
        name, [row | {"text": ""} if row["name"] == card else row for row in built_in(name)], 4
    )
    seeds = (seed for seed in range(400) if f"deal {card}" in as_printed(name, seed)[1])
    assert any(happenings(blank, seed)[0] != as_printed(name, seed)[0] for seed in seeds)


@pytest.mark.parametrize(
    ("name", "card"), [pair for pair in CARDS if "text" not in built_in(*pair)]
)
def test_a_card_without_text_gets_used(name, card):
    uses = {"draw", "claim", "visit", "upgrade", "buy"}
    assert any(
        kind in uses and card == facts.get("card", facts.get("park"))
        for seed in range(400)
        for kind, facts in as_printed(name, seed)[0]
    )


@pytest.mark.parametrize("name", GAMES)
def test_every_card_has_its_origin_and_a_line_of_flavor(name):
    assert all(row.get("origin") and row.get("flavor") for row in built_in(name))
