"""The game on a table: its position, its story, and the steps that can be taken back."""

from __future__ import annotations

import copy
from bisect import bisect_right
from dataclasses import dataclass
from typing import Any

from midway.engine.events import Event, Log, Message
from midway.engine.generator import restore, seeded
from midway.engine.state import Game, State


@dataclass(frozen=True)
class Retreat:
    """What an undo goes back to."""

    state: State
    revision: int  # of the step that it takes back
    asked_at: float  # when the clock began that was running then


class History:
    """Revision 1 is the deal, and each move or undo adds one.

    Chance is manual here: `draft` lets the generator answer, and `advance` replays what it said.
    The story only ever grows, so an undo is one more event.
    """

    def __init__(self, game: Game[Any]) -> None:
        self.state: State = game.begin(seeded(0), True, Log())
        self.generator = ""
        self.revision = 0
        self.moves: list[str] = []
        self.story: list[tuple[int, Event]] = []  # each with its revision
        self.retreats: list[Retreat] = []  # all by one seat, the latest last
        self._listen(self.state)

    def copy(self) -> History:
        twin = copy.copy(self)
        twin.moves, twin.story = self.moves.copy(), self.story.copy()
        return twin

    def draft(self, action: int) -> tuple[list[str], str]:
        """The moves and the generator that `action` would lead to. Nothing changes."""
        state, log = self.state.copy(), Log()
        state.manual, state.generator, state.log = False, restore(self.generator), log
        state.apply(action)
        return log.moves, state.generator.dump()

    def advance(self, moves: list[str], generator: str, asked_at: float | None = None) -> None:
        """Only a person's step, which has an `asked_at`, can be undone, if it showed nothing."""
        before, state = self.state, self.state.copy()
        state.log = Log()
        for move in moves:
            state.apply(state.parse(move))
        revealed = self._listen(state)
        self.state, self.generator = state, generator
        self.moves += moves
        self.revision += 1
        if asked_at is not None and len(moves) == 1 and not revealed and state.result is None:
            earlier = self.retreats if self.undoable(before.asked) else []
            self.retreats = [*earlier, Retreat(before, self.revision, asked_at)]
        else:
            self.retreats = []

    def undoable(self, seat: int | None) -> bool:
        return bool(self.retreats) and self.retreats[-1].state.asked == seat

    def undo(self) -> None:
        """The step drew on no chance, so the generator is still as it was."""
        *self.retreats, retreat = self.retreats
        self.state = retreat.state
        self.moves.pop()
        template = "{seat} takes a step back."
        self.tell("undo", Message(template, seat=self.state.asked, undone=retreat.revision))
        self.revision += 1

    def tell(self, kind: str, message: Message) -> None:
        """Add an event to the revision that is being made."""
        self.story.append((self.revision + 1, Event(kind, message)))

    def told_by(self, revision: int) -> int:
        """How many events there are up to and with `revision`."""
        return bisect_right(self.story, revision, key=lambda told: told[0])

    def _listen(self, state: State) -> bool:
        log, state.log = state.log, None
        assert log is not None
        self.story += [(self.revision + 1, event) for event in log.events]
        return log.revealed_at is not None
