"""A folder of the games that bots have played."""

from __future__ import annotations

import os
import re
from pathlib import Path

from midway.lab.simulate import Outcome, Series
from midway.match.record import Record, write_record
from midway.support.errors import SetupError


class Archive:
    """Its games are numbered on from those already there, so none is written over."""

    def __init__(self, folder: Path, game: str) -> None:
        try:
            folder.mkdir(parents=True, exist_ok=True)
            found = [
                re.fullmatch(rf"{game}-([0-9]+)\.json", file.name) for file in folder.iterdir()
            ]
        except OSError as error:
            raise SetupError(f"Cannot keep games in {folder}: {error.strerror}.") from None
        if not os.access(folder, os.W_OK):
            raise SetupError(f"Cannot keep games in {folder}: it is closed.")
        self.folder = folder
        self.last = max((int(each[1]) for each in found if each), default=0)

    def keep(self, series: Series, number: int, outcome: Outcome) -> None:
        game = series.game
        self.last += 1
        record = Record(
            game.name,
            game.rules,
            game.players,
            game.options,
            list(game.sheet),
            list(outcome.moves),
            outcome.generator,
            series.names(number),
        )
        write_record(self.folder / f"{game.name}-{self.last:06}.json", record)
