"""A game, a step at a time. Step 1 is the deal, and each seat's move is one more."""

from midway.engine.events import Log
from midway.engine.playback import play_back, played_back
from midway.engine.state import CHANCE, State
from midway.server.protocol.views import Frame
from midway.server.refusal import Refused
from midway.server.table import views
from midway.server.table.history import History
from midway.server.table.state import Table
from midway.support.breath import breathing

STEPS_A_MARK = 50


def check_over(table: Table) -> None:
    if not table.over:
        raise Refused(409, "That would show every secret, so it waits until the game is over.")


class Replay:
    """Made from the saved game, so steps that were undone are not in it."""

    def __init__(self, table: Table) -> None:
        self._play = History(table.game)
        self._moves: list[list[str]] = []  # by step
        self._marks: list[State] = []  # the position after every so many steps
        self.steps: list[int] = []  # for each of the saved game's moves, the steps before it
        self.turn_steps: list[int] = []  # where a review takes its chances
        moves, ahead, began = table.record().moves, self._play.state.copy(), 0
        for at, _ in enumerate(played_back(ahead, moves)):
            if ahead.asked != CHANCE:
                self._add_step(moves[began:at])
                began = at
                self.turn_steps += [len(self._moves)] * (ahead.turns + 1 - len(self.turn_steps))
            self.steps.append(len(self._moves))
        self._add_step(moves[began:])
        self.turn_steps.append(len(self._moves))
        self._chapters = self._play.chapters(0)
        self.last = len(self._moves)

    def frame(self, table: Table, seat: int | None, step: int, since: int, notes: bool) -> Frame:
        """With `notes`, a board can play this step on the one before."""
        steps = self.last
        if not 1 <= step <= steps:
            raise Refused(422, f"This game has steps 1 to {steps}.")
        mark = max(0, step - 2) // STEPS_A_MARK
        state, log = self._marks[mark].copy(), Log()
        for at in range(mark * STEPS_A_MARK + 1, step):
            state.log = log if at == step - 1 else None
            play_back(state, self._moves[at])
        since = since if since <= step else 0
        told = views.numbered(self._chapters[since:step])
        if notes and 0 < since == step - 1 and len(log.events) == len(told):
            told = views.with_notes(self._chapters[since], log.changes)
        faces, names = views.faces_of(table.pack), table.names()
        own = views.own(table, state.viewer(seat), faces, state)
        seen = views.for_seat(views.public(table, faces, state), own)
        events = [views.happening(*each, seat, names) for each in breathing(told)]
        return {**seen, "revision": step, "since": since, "events": events, "steps": steps}

    def moves_to(self, step: int) -> list[str]:
        if not 1 <= step < self.last:
            raise Refused(422, f"This game can be played on from steps 1 to {self.last - 1}.")
        return [move for moves in self._moves[:step] for move in moves]

    def _add_step(self, moves: list[str]) -> None:
        self._play.advance(moves, "")
        if len(self._moves) % STEPS_A_MARK == 0:
            self._marks.append(self._play.state)
        self._moves.append(moves)
