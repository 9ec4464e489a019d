"""Figures, each with its 95% interval."""

from __future__ import annotations

from collections.abc import Sequence
from math import sqrt
from statistics import fmean, stdev
from typing import TypedDict

from scipy.special import stdtrit

from midway.lab.statistics import Z_95, wilson


class Figure(TypedDict):
    value: float
    interval: list[float]


def rate(hits: float, tries: int) -> Figure:
    return {"value": hits / tries, "interval": wilson(hits, tries)}


def mean(values: Sequence[float]) -> Figure:
    """Of at least two values."""
    middle = fmean(values)
    half = float(stdtrit(len(values) - 1, 0.975)) * stdev(values) / sqrt(len(values))
    return {"value": middle, "interval": [middle - half, middle + half]}


def mean_share(shares: Sequence[float]) -> Figure:
    figure = mean(shares)
    return {"value": figure["value"], "interval": [min(1, max(0, x)) for x in figure["interval"]]}


def median(values: Sequence[float]) -> Figure:
    """The interval is by ranks, so it assumes nothing of the shape."""
    ranked = sorted(values)
    low = max(0, int((len(ranked) - Z_95 * sqrt(len(ranked))) / 2) - 1)
    return {"value": ranked[len(ranked) // 2], "interval": [ranked[low], ranked[-1 - low]]}
