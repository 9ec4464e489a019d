"""The saved game: one JSON file that replays with nothing else."""

from __future__ import annotations

import json
import os
import re
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from midway.cards.runtime.view import CardGame
from midway.engine.budget import Meter
from midway.engine.events import Log
from midway.engine.generator import seeded
from midway.engine.playback import played_back
from midway.engine.state import State
from midway.games import spec_of
from midway.support.errors import MidwayError, RecordError
from midway.support.files import write_atomically

if TYPE_CHECKING:
    from midway.cards.packs.pack import Pack

FORMAT = 1
LARGEST_FILE = 20_000_000
LONGEST_NAME = 60
# No control characters, none that reorders a line, and no half of a pair.
PLAIN = r"[^\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]*"


class OtherRules(RecordError):
    """A game that follows a version of the rules that this release does not have."""


@dataclass(frozen=True)
class Record:
    game: str
    rules: int
    players: int
    options: dict[str, Any]
    pack: list[dict[str, str]]
    moves: list[str]  # players' and chance's alike, in notation
    generator: str = ""
    seats: list[str] = field(default_factory=list)  # "human" or a bot, if the game had a table
    names: list[str] = field(default_factory=list)  # by seat, if it was played on a server
    manual: bool = False  # whether its `Match` leaves the draws and dice to the caller

    def as_json(self) -> dict[str, Any]:
        optional = ("names", "manual")
        kept = {key: value for key, value in vars(self).items() if value or key not in optional}
        return {"format": FORMAT, **kept}

    def load_game(self) -> CardGame[Any]:
        try:
            return stored_game(self.game, self.rules, self.pack, self.players, self.options)
        except MidwayError as error:
            raise RecordError(f"This saved game cannot be set up: {error}") from None

    def replay(self, log: Log | None = None, meter: Meter | None = None) -> State:
        """The position after the last move, with chance manual and a log of all that happened."""
        state: State = self.load_game().begin(seeded(0), True, log or Log())
        state.meter, made = meter, 0
        try:
            for _ in played_back(state, self.moves):
                made += 1
        except MidwayError as error:
            raise RecordError(f"Move {made + 1} of this saved game fails: {error}") from None
        return state


def stored_pack(game: str, rules: int, rows: list[dict[str, str]]) -> Pack:
    """The cards that a game began with, if its version of the rules is known here."""
    latest = spec_of(game).rules
    if not 1 <= rules <= latest:
        raise OtherRules(f"it follows rules version {rules}, and the latest here is {latest}")
    return _pack(game, json.dumps(rows))


def stored_game(
    game: str, rules: int, rows: list[dict[str, str]], players: int, options: dict[str, Any]
) -> CardGame[Any]:
    """Tables on the same terms share one, since it never changes."""
    return _game(game, rules, stored_pack(game, rules, rows), players, json.dumps(options))


@lru_cache(maxsize=64)
def _game(game: str, rules: int, pack: Pack, players: int, options: str) -> CardGame[Any]:
    return spec_of(game).load(players, pack, json.loads(options), rules)


@lru_cache(maxsize=32)
def _pack(game: str, rows: str) -> Pack:
    from midway.cards.packs.pack import pack_from_rows

    return pack_from_rows(json.loads(rows), spec_of(game).layout)


def write_record(path: str | os.PathLike[str], record: Record) -> None:
    text = json.dumps(record.as_json(), ensure_ascii=False, indent=1) + "\n"
    try:
        write_atomically(Path(path), text.encode())
    except OSError as error:
        raise RecordError(f"Cannot save to {path}: {error.strerror}.") from None


def read_record(path: str | os.PathLike[str]) -> Record:
    try:
        with Path(path).open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise RecordError(f"Cannot read {path}: {error.strerror}.") from None
    if len(data) > LARGEST_FILE:
        raise RecordError(f"{path} is larger than the limit of {LARGEST_FILE // 10**6} MB.")
    return parse_record(data, str(path))


def parse_record(data: bytes, name: str) -> Record:
    try:
        return record_from_json(json.loads(data))
    except (ValueError, RecursionError) as error:
        raise RecordError(f"{name} is not a saved game: its JSON is damaged ({error}).") from None


def record_from_json(data: Any) -> Record:
    if not isinstance(data, dict) or type(data.get("format")) is not int:
        raise RecordError("This is not a saved game: it has no format number.")
    if data["format"] != FORMAT:
        advice = " Upgrade Midway to open it." if data["format"] > FORMAT else ""
        raise RecordError(f"This saved game has format {data['format']}, not {FORMAT}.{advice}")
    generator = data.get("generator")
    record = Record(
        game=_field(data, "game", str),
        rules=_field(data, "rules", int),
        players=_field(data, "players", int),
        options=_field(data, "options", dict),
        pack=_field(data, "pack", list, dict),
        moves=_field(data, "moves", list, str),
        generator=generator if isinstance(generator, str) else "",
        seats=_field(data, "seats", list, str) if "seats" in data else [],
        names=_names(data),
        manual=data.get("manual") is True,
    )
    if not all(isinstance(cell, str) for row in record.pack for cell in row.values()):
        raise RecordError("This saved game is damaged: a cell of its pack is not text.")
    return record


def _field(data: dict[str, Any], key: str, kind: type, items: type | None = None) -> Any:
    value: Any = data.get(key)
    fits = type(value) is kind
    if not fits or (items and not all(type(item) is items for item in value)):
        raise RecordError(f"This saved game is damaged: {key!r} is missing or of the wrong type.")
    return value


def _names(data: dict[str, Any]) -> list[str]:
    """They go to terminals and pages. The game does not need them, so bad ones are left out."""
    names = data.get("names")
    if not isinstance(names, list) or len(names) != data["players"]:
        return []
    sound = [isinstance(each, str) and 0 < len(each) <= LONGEST_NAME for each in names]
    return names if all(sound) and re.fullmatch(PLAIN, "".join(names)) else []
