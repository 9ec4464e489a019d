"""How a balance report stands against a goal's targets."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from statistics import NormalDist
from typing import Any

from midway.lab.balance.effects import FALSE_ALARMS
from midway.lab.balance.findings import PLACES
from midway.lab.statistics import Z_95
from midway.lab.tune.goal import Goal

A_ROUND = 5  # points: the miss in a seat or a card that is as bad as a round too many


@dataclass(frozen=True)
class Reading:
    """A figure that a target bounds. Seats and cards are in points."""

    target: str
    subject: str
    value: float
    interval: list[float]
    bounds: tuple[float, float]

    @property
    def beyond(self) -> float:
        """How far it is outside the bounds, or below zero how far inside."""
        return max(self.bounds[0] - self.value, self.value - self.bounds[1])

    @property
    def verdict(self) -> str:
        (low, high), (least, most) = self.interval, self.bounds
        if least <= low and high <= most:
            return "met"
        if high < least or most < low:
            return "missed"
        return "probably missed" if self.beyond > 0 else "probably met"

    @property
    def loss(self) -> float:
        half = (self.interval[1] - self.interval[0]) / 2
        if self.target == "cards":  # among so many, some are always out by luck
            return max(0.0, self.beyond - half / 2)
        # Aim a margin inside, so that the result stands on fresh seeds.
        margin = min(half, (self.bounds[1] - self.bounds[0]) / 2)
        return max(0.0, self.beyond + margin) * (A_ROUND if self.target == "rounds" else 1)


def readings(report: Mapping[str, Any], goal: Goal, focus: Collection[str] = ()) -> list[Reading]:
    def points(target: str, subject: str, value: float, ends: list[float], most: float) -> Reading:
        return Reading(target, subject, 100 * value, [100 * end for end in ends], (-most, most))

    found = []
    if goal.rounds is not None:
        length = report["rounds"]["mean"]
        found.append(Reading("rounds", "mean", length["value"], length["interval"], goal.rounds))
    if goal.seats is not None:
        fair = 1 / len(report["turn_order"])
        for place, each in zip(PLACES, report["turn_order"], strict=False):
            ends = [end - fair for end in each["interval"]]
            found.append(points("seats", place, each["win_rate"] - fair, ends, goal.seats))
    if goal.cards is not None:
        for card in report["cards"]:
            if card["effect"] is not None and (not focus or card["name"] in focus):
                effect = card["effect"], card["interval"]
                found.append(points("cards", card["name"], *effect, goal.cards))
    return found


def beyond_luck(found: list[Reading]) -> list[Reading]:
    """Without the cards whose effects could be luck alone, given how many were measured."""
    cards = sum(each.target == "cards" for each in found)
    halves = NormalDist().inv_cdf(1 - FALSE_ALARMS / 2 / max(1, cards)) / Z_95
    return [
        each
        for each in found
        if each.target != "cards" or abs(each.value) > halves * (each.interval[1] - each.value)
    ]


def worst(found: list[Reading]) -> list[Reading]:
    """For each target, the reading that is furthest from meeting it."""
    order = ("met", "probably met", "probably missed", "missed")
    return [
        max(
            (reading for reading in found if reading.target == target),
            key=lambda reading: (order.index(reading.verdict), round(reading.beyond, 9)),
        )
        for target in dict.fromkeys(reading.target for reading in found)
    ]
