"""A game as OpenSpiel's parameters, from which it rebuilds the game in each copy or pickle."""

from __future__ import annotations

import json
import zlib
from base64 import b32decode, b32encode
from collections.abc import Mapping
from typing import Any

from midway.engine.state import Game
from midway.games import spec_of
from midway.match.record import LARGEST_FILE, stored_game
from midway.support.errors import SetupError

USUAL = -1  # for an option that is a number


def defaults_of(name: str) -> dict[str, Any]:
    """OpenSpiel takes a parameter's type from its default. `cards` holds a whole pack, packed."""
    spec = spec_of(name)
    fewest = spec.players[0]
    options = {
        option.name: False if isinstance(option.choices(fewest)[0], bool) else USUAL
        for option in spec.options
    }
    return {"players": fewest, "rules": spec.rules, "pack": "", "add": "", "cards": "", **options}


def game_of(name: str, given: Mapping[str, Any]) -> Game[Any]:
    spec, defaults = spec_of(name), defaults_of(name)
    options = {key: value for key, value in given.items() if value != defaults.get(key)}
    players, rules, pack, add, cards = (
        options.pop(key, defaults[key]) for key in ("players", "rules", "pack", "add", "cards")
    )
    rows = _unpacked(cards) if cards else list(spec.pack(pack or None, [add] if add else None).rows)
    return stored_game(name, rules, rows, players, options)


def parameters_of(game: Game[Any]) -> dict[str, Any]:
    """Those that are not the usual ones. The cards go in whole, since their file may change."""
    spec = spec_of(game.name)
    usual = spec.settle_options(game.players, {}, game.rules)
    parameters = {key: value for key, value in game.options.items() if value != usual[key]}
    if game.rules != spec.rules:
        parameters["rules"] = game.rules
    if game.sheet != spec.built_in.rows:
        packed = b32encode(zlib.compress(json.dumps(game.sheet).encode()))
        parameters["cards"] = packed.decode().replace("=", "_")  # that sign ends a parameter's name
    return {"players": game.players, **parameters}


def _unpacked(cards: str) -> Any:
    try:
        packed = b32decode(cards.replace("_", "="))
        return json.loads(zlib.decompressobj().decompress(packed, LARGEST_FILE))
    except (ValueError, zlib.error):
        raise SetupError("cards is for copies of a game. To name a sheet, use pack.") from None
