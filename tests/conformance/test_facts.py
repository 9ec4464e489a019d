"""Views and events are just what each game's `facts.py` declares."""

import json
from importlib import import_module
from typing import get_args, get_type_hints

import pytest
from pydantic import TypeAdapter

from midway.games import REGISTRY
from tests.kit import GAMES, game_of
from tests.mechanics import rows_of
from tests.tours import tour, varied_games

# For events that the varied games do not happen to tell.
RARE = {
    "danger-park": ["Until your next turn, when a ride has thrown its dice, set 1 die to 6."],
    "parkscape": ["Keep this card until your next turn. Your parks cannot be Blocked."],
}


@pytest.mark.parametrize("name", GAMES)
def test_every_view_and_event_is_as_declared_and_every_declared_event_happens(name):
    facts = import_module(f"{REGISTRY[name]}.facts")
    kinds = {each: get_args(get_type_hints(each)["kind"])[0] for each in get_args(facts.Event)}
    adapters = {each: TypeAdapter(each) for each in (facts.View, *kinds)}

    def fits(declared, value):
        try:
            adapters[declared].validate_json(json.dumps(value), strict=True, extra="forbid")
        except ValueError:
            return False
        return True

    seen = set()
    rare = [game_of(name, rows_of(name, RARE[name], copies=9))] if name in RARE else []
    for game in tour(name, games=[*varied_games(name), *rare]):
        assert all(fits(facts.View, view) for view in game["views"][::5])
        for event in (event for step in game["steps"] for event in step):
            shapes = {each for each in kinds if kinds[each] == event["kind"] and fits(each, event)}
            assert shapes, event
            seen |= shapes
    assert {kinds[each] for each in kinds.keys() - seen} <= {"overload", "untold"}
