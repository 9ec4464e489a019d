"""Games that a release played replay and encode the same for good. Never change the files.

Each game's file has every player count, its options, and packs that use every phrase of the time.
"""

import json
import lzma
from functools import cache
from pathlib import Path

import pytest

from tests.formats.pins import as_far_as, trace

FILES = sorted(Path(__file__).parent.glob("*/*-games.json.xz"))
SHARES = 3


@cache
def games_in(file):
    return json.loads(lzma.decompress(file.read_bytes()))


@pytest.mark.parametrize("share", range(SHARES))
@pytest.mark.parametrize("file", FILES, ids=lambda file: f"{file.parent.name}/{file.name}")
def test_a_released_game_has_the_same_course_views_and_observations(file, share):
    games = games_in(file)
    kinds = {event["kind"] for game in games for event in game["trace"]["events"]}
    assert len(games) >= 30
    for game in games[share * len(games) // SHARES : (share + 1) * len(games) // SHARES]:
        found = json.loads(json.dumps(trace(game["saved"])))
        found["events"] = [event for event in found["events"] if event["kind"] in kinds]
        for part, pinned in game["trace"].items():
            assert as_far_as(pinned, found[part]) == pinned, (game["about"], part)
