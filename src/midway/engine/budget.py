"""All work is bounded, by counting steps and not seconds, so that it is the same on any machine.

A step is one piece of the agenda. A loop that a card can lengthen pays for itself as well, through
`State.spend` or `State.scan`. docs/hosting.md sets these budgets beside what real cards use.
"""

from __future__ import annotations

import math
from typing import Final, final

from midway.support.breath import breathe, now
from midway.support.native import mypyc_attr

MOVE_STEPS: Final = 50_000  # from a seat's answer to the next question for a seat
GAME_STEPS: Final = 2_000_000
UNLIMITED: Final = 1 << 60
BREATH: Final = 1024  # steps between looks at the budget, the clock and Ctrl-C

CALLED_OFF: Final = "call off"  # the last move in the record of a game that overran


@final
@mypyc_attr(serializable=True)
class Meter:
    """A budget for thinking, which a state shares with all its copies. It draws on `outer` too."""

    def __init__(self, steps: int, outer: Meter | None = None, seconds: float = math.inf) -> None:
        self.steps = steps if outer is None else min(steps, outer.left())
        self.outer = outer
        self.used = 0
        self.halfway = False  # in steps or in time
        self.began = now()
        self.seconds = seconds
        self.next_breath = min(BREATH, self.steps // 2)

    def left(self) -> int:
        return self.steps - self.used

    def spent(self) -> bool:
        return self.used >= self.steps

    def spend(self, steps: int) -> None:
        self.used += steps
        if self.outer is not None:
            self.outer.spend(steps)
        if self.used >= self.next_breath:
            self.next_breath = self.used + BREATH
            breathe()
            share = (now() - self.began) / self.seconds
            self.halfway = share > 0.5 or self.used >= self.steps // 2
            if share > 1:
                self.steps = self.used
