"""Rates with their intervals."""

from __future__ import annotations

from math import sqrt
from typing import TypedDict

Z_95 = 1.959964


class WinRate(TypedDict):
    win_rate: float
    interval: list[float]


def wilson(hits: float, tries: int, z: float = Z_95) -> list[float]:
    """An interval for a rate that stays sensible for few tries and lopsided results."""
    rate = hits / tries
    pull = z**2 / tries
    middle = (rate + pull / 2) / (1 + pull)
    half = z * sqrt(max(0.0, rate * (1 - rate)) / tries + pull / (4 * tries)) / (1 + pull)
    return [min(max(0.0, middle - half), rate), max(min(1.0, middle + half), rate)]


def win_rate(wins: float, games: int) -> WinRate:
    return {"win_rate": wins / games, "interval": wilson(wins, games)}


def share_of(seat: int, winners: list[int]) -> float:
    """A shared win is split."""
    return 1 / len(winners) if seat in winners else 0.0
