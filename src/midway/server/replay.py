"""A finished game, a step at a time. Step 1 is the deal, and each seat's move is one more."""

from midway.engine.state import CHANCE, State
from midway.server import protocol, views
from midway.server.play import Play
from midway.server.refusal import Refused
from midway.server.table import Table


def check_over(table: Table) -> None:
    if not table.over:
        raise Refused(409, "That would show every secret, so it waits until the game is over.")


class Replay:
    """Made from the saved game, so steps that were undone are not in it."""

    def __init__(self, table: Table) -> None:
        self._play = Play(table.game)
        self._states: list[State] = []
        self.steps: list[int] = []  # for each of the saved game's moves, the steps before it
        ahead = self._play.state.copy()
        step: list[str] = []
        for move in table.record().moves:
            if ahead.asked != CHANCE:
                self._take(step)
                step = []
            self.steps.append(len(self._states))
            step.append(move)
            ahead.apply(ahead.parse(move))
        self._take(step)

    def frame(self, table: Table, seat: int | None, step: int, since: int) -> protocol.Frame:
        if not 1 <= step <= len(self._states):
            raise Refused(422, f"This game has steps 1 to {len(self._states)}.")
        state = self._states[step - 1]
        since = since if since <= step else 0
        seen = views.snapshot(table, state.viewer(seat), state)
        events = views.story(self._play, seat, table.names(), since, step)
        steps = len(self._states)
        return {**seen, "revision": step, "since": since, "events": events, "steps": steps}

    def _take(self, moves: list[str]) -> None:
        self._play.advance(moves, "")
        self._states.append(self._play.state)
