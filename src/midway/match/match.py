"""A recorded game."""

from __future__ import annotations

import os
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from midway.engine.events import Log, seat_names
from midway.engine.generator import restore, seeded
from midway.engine.state import CHANCE, Game, State, is_manual
from midway.match.record import Record, read_record, write_record
from midway.support.errors import RecordError


class Match:
    """A game that remembers its moves and tells what happened.

    >>> import midway
    >>> match = Match(midway.load("danger-noodle", options={"first_player": 1}), seed=1)
    >>> match.events(None)[0]["text"]
    'Player 2 goes first.'
    """

    def __init__(self, game: Game[Any], seed: Any = None, chance: str = "auto") -> None:
        """With `chance="manual"` the caller answers each draw and die, as in `Game.start`."""
        self.state: State = game.begin(seeded(seed), is_manual(chance), Log())
        self._seats: list[str] = []
        self._names: list[str] = []

    def apply(self, action: Any) -> None:
        self.state.apply(action)

    def events(self, seat: Any) -> list[dict[str, Any]]:
        """All that `seat` has seen happen, ready for JSON. `None` is a spectator."""
        return story(self.state, seat, self._names or seat_names(self.state.players))

    def save(self, path: str | os.PathLike[str]) -> None:
        record = record_of(self.state, self._seats)
        write_record(path, replace(record, names=self._names, manual=self.state.manual))

    @classmethod
    def open(cls, path: str | os.PathLike[str]) -> Match:
        """The saved game at `path`, ready to continue just as it would have."""
        record = read_record(path)
        match = cls.__new__(cls)
        match.state = record.replay() if record.manual else resume(record)
        match._seats, match._names = record.seats, record.names
        return match


def log_of(state: State) -> Log:
    assert state.log is not None
    return state.log


def story(state: State, seat: Any, names: Sequence[str], start: int = 0) -> list[dict[str, Any]]:
    viewer = state.viewer(seat)
    return [event.seen_by(viewer, names) for event in log_of(state).events[start:]]


def record_of(state: State, seats: Sequence[str] = ()) -> Record:
    game = state.game
    return Record(
        game=game.name,
        rules=game.rules,
        players=game.players,
        options=game.options,
        pack=list(game.sheet),
        moves=log_of(state).moves.copy(),
        generator=state.generator.dump(),
        seats=list(seats),
    )


def resume(record: Record) -> State:
    state = record.replay()
    state.manual = False
    try:
        state.generator = restore(record.generator)
    except ValueError:
        if state.result is None:
            raise RecordError("This saved game cannot go on: its generator is damaged.") from None
    if state.asked == CHANCE:
        state.ask_again()
    return state
