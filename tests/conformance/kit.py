"""The suite also runs on a fourth game, which shows that it and the engine name none."""

import pytest

from tests import kit
from tests.games.coconut_shy import BOX

FOURTH = {BOX.name: "tests.games.coconut_shy"}
TABLES = [*kit.TABLES, *((BOX.name, players) for players in BOX.players)]
every_game = pytest.mark.parametrize("name", [*kit.GAMES, BOX.name])
every_table = pytest.mark.parametrize(("name", "players"), TABLES)
