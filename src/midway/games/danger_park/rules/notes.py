"""What a position remembers only for the sake of certain cards."""

from __future__ import annotations

from typing import Final, final

from midway.games.danger_park.rules.catalogue import Goal
from midway.games.danger_park.rules.ride import Ride


@final
class Mark:
    """A ride that one seat has picked in secret, `among` slots that all know."""

    def __init__(self, seat: int, slot: int, among: list[int]) -> None:
        self.seat = seat
        self.slot = slot
        self.among = among


@final
class Notes:
    """Copies of a state share these, so a plain pack pays nothing for them."""

    def __init__(self) -> None:
        self.silenced = 0  # a bit a slot: rides without their ability
        self.pardons = 0  # failed dice of the present roll that do not count
        self.failures = 0  # of the latest roll
        self.before: dict[int, list[Ride]] = {}  # by card, the rides that it last hit, as they were
        self.progress: dict[tuple[Goal, int], tuple[int, int]] = {}  # a period, and times in it
        self.marked: dict[int, Mark] = {}  # by a number of their own

    def copy(self) -> Notes:
        twin = Notes()
        twin.silenced = self.silenced
        twin.pardons = self.pardons
        twin.failures = self.failures
        twin.before = self.before
        twin.progress = self.progress
        twin.marked = self.marked
        return twin

    def times(self, goal: Goal, seat: int, period: int) -> int:
        when, times = self.progress.get((goal, seat), (period, 0))
        return times if when == period else 0

    def count(self, goal: Goal, seat: int, period: int) -> None:
        times = self.times(goal, seat, period) + 1
        self.progress = self.progress.copy()
        self.progress[goal, seat] = (period, times)


NO_NOTES: Final = Notes()
