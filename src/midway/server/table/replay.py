"""A finished game, a step at a time. Step 1 is the deal, and each seat's move is one more."""

from midway.engine.state import CHANCE, State
from midway.server import protocol
from midway.server.refusal import Refused
from midway.server.table import views
from midway.server.table.history import History
from midway.server.table.state import Table

STEPS_A_MARK = 50


def check_over(table: Table) -> None:
    if not table.over:
        raise Refused(409, "That would show every secret, so it waits until the game is over.")


class Replay:
    """Made from the saved game, so steps that were undone are not in it."""

    def __init__(self, table: Table) -> None:
        self._play = History(table.game)
        self._moves: list[list[str]] = [[]]  # by step
        self._marks: list[State] = []  # the position after every so many steps
        self.steps: list[int] = []  # for each of the saved game's moves, the steps before it
        self.turn_steps: list[int] = []  # where a review takes its chances
        ahead = self._play.state.copy()
        for move in table.record().moves:
            if ahead.asked != CHANCE:
                self._finish_step()
                self.turn_steps += [len(self._moves)] * (ahead.turns + 1 - len(self.turn_steps))
                self._moves.append([])
            self.steps.append(len(self._moves) - 1)
            self._moves[-1].append(move)
            ahead.apply(ahead.parse(move))
        self._finish_step()
        self.turn_steps.append(len(self._moves))

    def frame(self, table: Table, seat: int | None, step: int, since: int) -> protocol.Frame:
        steps = len(self._moves)
        if not 1 <= step <= steps:
            raise Refused(422, f"This game has steps 1 to {steps}.")
        mark = (step - 1) // STEPS_A_MARK
        state = self._marks[mark].copy()
        for moves in self._moves[mark * STEPS_A_MARK + 1 : step]:
            for move in moves:
                state.apply(state.parse(move))
        since = since if since <= step else 0
        seen = views.snapshot(table, state.viewer(seat), state)
        events = views.story(self._play, seat, table.names(), since, step)
        return {**seen, "revision": step, "since": since, "events": events, "steps": steps}

    def _finish_step(self) -> None:
        self._play.advance(self._moves[-1], "")
        if (len(self._moves) - 1) % STEPS_A_MARK == 0:
            self._marks.append(self._play.state)
