"""The file that `midway train` writes and `master` reads. docs/bots.md describes it."""

from __future__ import annotations

import json
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from midway.engine.state import Game
from midway.games import spec_of
from midway.games.common.ai.features import Features
from midway.games.common.ai.network import Network
from midway.games.common.ai.vector import WIDTH
from midway.support.errors import SetupError
from midway.support.files import write_atomically

LARGEST_FILE = 20_000_000
FOREIGN = "is not a file that `midway train` wrote"

Row = Annotated[
    list[Annotated[float, Field(ge=-1000, le=1000)]], Field(min_length=WIDTH, max_length=WIDTH)
]


class Training(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False)

    pack: str  # its digest
    options: dict[str, bool | int | None]
    seed: int = Field(ge=0)
    afresh: bool
    seconds: float = Field(default=0.0, ge=0)
    lessons: int = Field(default=0, ge=0)
    games: int = Field(default=0, ge=0)


class WeightsFile(BaseModel):
    format: Literal[1] = 1
    game: str
    training: Training
    weights: dict[str, Row]


def read(path: Path, game: str | None = None) -> WeightsFile:
    file = _read(path, _version(path))
    if game is not None and file.game != game:
        raise SetupError(f"{path} was trained on {file.game!r}, so it cannot play {game}.")
    return file


def _version(path: Path) -> tuple[int, ...]:
    """What is kept of a file is dropped once training has written it again."""
    try:
        status = path.stat()
    except OSError as error:
        raise SetupError(f"Cannot read {path}: {error.strerror}.") from None
    if not path.is_file() or status.st_size > LARGEST_FILE:
        raise SetupError(f"{path} {FOREIGN}.")
    return status.st_ino, status.st_mtime_ns, status.st_size


@lru_cache(maxsize=16)
def _read(path: Path, version: tuple[int, ...]) -> WeightsFile:
    try:
        return WeightsFile.model_validate_json(path.read_bytes())
    except OSError as error:
        raise SetupError(f"Cannot read {path}: {error.strerror}.") from None
    except ValidationError as error:
        first = error.errors()[0]
        cause = ": ".join([*map(str, first["loc"][:2]), first["msg"]])
        raise SetupError(f"{path} {FOREIGN}: {cause!r}.") from None


def write(path: Path, file: WeightsFile) -> None:
    """A line for each name, so that the file can be read and compared."""
    head = json.dumps(file.model_dump(exclude={"weights"}))
    rows = [
        f"{json.dumps(name)}:{json.dumps(row, separators=(',', ':'))}"
        for name, row in file.weights.items()
    ]
    write_atomically(path, (head[:-1] + ', "weights": {\n' + ",\n".join(rows) + "\n}}\n").encode())


@lru_cache(maxsize=32)
def features_of(game: Game[Any]) -> Features[Any] | None:
    features = spec_of(game.name).features
    return None if features is None else features(game.start(0, "manual"))


def shipped(game: Game[Any], features: Features[Any]) -> Path:
    return spec_of(game.name).sheet.parent / "ai" / f"{features.weights}.json"


def network_of(game: Game[Any], path: Path | None = None) -> Network | None:
    """With the weights in that file, or those that come with the game."""
    features = features_of(game)
    if features is None:
        return None
    path = path or shipped(game, features)
    return _network(game, features, path, _version(path))


@lru_cache(maxsize=32)
def _network(
    game: Game[Any], features: Features[Any], path: Path, version: tuple[int, ...]
) -> Network:
    return Network(read(path, game.name).weights, features, game.start(0, "manual").cards)
