"""The game on a sandbox's table, which waits at draws and dice, and can always go back."""

from __future__ import annotations

from typing import NamedTuple

from midway.engine.events import Event, Message
from midway.engine.generator import restore
from midway.engine.state import State
from midway.match.sandbox import answer, luck
from midway.server.table.history import History, Made

DESIGNER = 0  # the seat, which answers for chance too


class Mark(NamedTuple):
    """A position in which the designer answered. No bot is asked there, so none can rush on."""

    state: State
    made: Made | None
    revision: int  # that the answer made
    earlier: Mark | None


class SandboxHistory(History):
    lucky = False
    mark: Mark | None = None

    def draft(self, action: int | None) -> tuple[list[str], str]:
        """With no action, luck decides the pending draw or die."""
        state, log = self._listened_to()
        state.generator = restore(self.generator)
        answer(state, luck(state) if action is None else action, self.lucky)
        self._drafted = state, log
        return log.moves, state.generator.dump()

    def advance(self, moves: list[str], generator: str, asked_at: float | None = None) -> None:
        if asked_at is not None:
            self.mark = Mark(self.state, self._made, self.revision + 1, self.mark)
        super().advance(moves, generator)

    def step_back(self, to_start: bool) -> None:
        """The generator stays as it is, so luck need not repeat itself."""
        mark = self.mark
        assert mark is not None
        while to_start and mark.earlier:
            mark = mark.earlier
        self.state, self._made, undone, self.mark = mark
        self._drafted = None
        template = "{seat} starts again." if to_start else "{seat} takes a step back."
        self._close_chapter([Event("undo", Message(template, seat=DESIGNER, undone=undone))])
