"""The trials made so far, kept on disk so that a search can be resumed."""

from __future__ import annotations

import hashlib
import json
from pathlib import Path

from pydantic import BaseModel, ValidationError

from midway.support.errors import SetupError
from midway.support.files import write_atomically

FORMAT = 1


class Trial(BaseModel):
    numbers: list[int]
    loss: float | None  # none if those numbers make no game


class Search(BaseModel):
    seed: int
    trials: list[Trial] = []


class Searches(BaseModel):
    format: int = FORMAT
    searches: dict[str, Search] = {}


class Journal:
    """One file holds a search for each setting, so that changing the goal loses nothing."""

    def __init__(self, path: Path, setting: object, seed: int) -> None:
        self.path = path
        try:
            self.all = Searches.model_validate_json(path.read_bytes())
        except FileNotFoundError:
            self.all = Searches()
        except (OSError, ValidationError):
            raise SetupError(f"{path} is damaged. Delete it to start afresh.") from None
        if self.all.format != FORMAT:
            raise SetupError(f"{path} is from a newer Midway. Upgrade, or delete it.")
        key = hashlib.sha256(json.dumps(setting, sort_keys=True).encode()).hexdigest()
        self.search = self.all.searches.setdefault(key, Search(seed=seed))

    def add(self, trial: Trial) -> None:
        self.search.trials.append(trial)
        try:
            write_atomically(self.path, self.all.model_dump_json().encode())
        except OSError as error:
            raise SetupError(f"Cannot write {self.path}: {error.strerror}.") from None
