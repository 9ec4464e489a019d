"""Which ride stands in which cell."""

from __future__ import annotations

from typing import final

from midway.cards.runtime.scope import NOTHING
from midway.games.danger_park.rules.ride import COVERED, Ride
from midway.support.native import i64, mypyc_attr


@final
@mypyc_attr(serializable=True, acyclic=True)
class Grid:
    """The park's cells, row by row, with a free margin. Copies share it, so it never changes."""

    def __init__(self, rides: list[Ride]) -> None:
        left = right = bottom = 0
        for ride in rides:
            left = min(left, ride.col)
            right = max(right, ride.col)
            bottom = max(bottom, ride.row)
        self.left = left - 1
        self.width = right - left + 3
        self.height = bottom + 2
        self.slots = [NOTHING] * (self.width * self.height)
        for ride in rides:
            if ride.status != COVERED:
                self.slots[self.cell(ride.row, ride.col)] = ride.slot

    def cell(self, row: i64, col: i64) -> i64:
        return row * self.width + col - self.left

    def beside(self, cell: i64, side: i64) -> i64:
        """The next cell to the north, east, south or west. Above the top row, it is negative."""
        step: i64 = 1 if side & 1 else self.width
        return cell + step if side == 1 or side == 2 else cell - step

    def slot_at(self, row: int, col: int) -> int:
        inside = 0 <= row < self.height and 0 <= col - self.left < self.width
        return self.slots[self.cell(row, col)] if inside else NOTHING
