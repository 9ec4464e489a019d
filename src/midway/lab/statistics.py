"""Rates with their intervals."""

from __future__ import annotations

from math import sqrt
from typing import TypedDict

Z_95 = 1.959964


class WinRate(TypedDict):
    win_rate: float
    interval: list[float]


def win_rate(wins: float, games: int) -> WinRate:
    """With Wilson's 95% interval, which stays sensible for few games and lopsided results."""
    rate = wins / games
    pull = Z_95**2 / games
    middle = (rate + pull / 2) / (1 + pull)
    half = Z_95 * sqrt(max(0.0, rate * (1 - rate)) / games + pull / (4 * games)) / (1 + pull)
    low, high = max(0.0, middle - half), min(1.0, middle + half)
    return {"win_rate": rate, "interval": [min(low, rate), max(high, rate)]}
