"""The suite also runs on a fourth game, which shows that it and the engine name none."""

import pytest

from tests import kit
from tests.games.coconut_shy import SPEC, game, phrases, state, turn

# Under `src/midway/games/` it would be compiled with the engine. Here it is not, and a compiled
# base class pickles only the attributes that this tuple names.
for module in (game, phrases, state, turn):
    for each in vars(module).values():
        if hasattr(each, "__mypyc_attrs__") and each.__module__ == module.__name__:
            each.__mypyc_attrs__ += ("__dict__",)

FOURTH = {SPEC.name: "tests.games.coconut_shy"}
TABLES = [*kit.TABLES, *((SPEC.name, players) for players in SPEC.players)]
every_game = pytest.mark.parametrize("name", [*kit.GAMES, SPEC.name])
every_table = pytest.mark.parametrize(("name", "players"), TABLES)
