"""Rides that have lost their abilities."""

from __future__ import annotations

from typing import Final

from midway.cards.runtime.lasting import ALWAYS, Case, Span, amended
from midway.cards.runtime.phrase import CardState
from midway.games.danger_park.rules.ride import SILENCE, Ride


def _never() -> Span:
    span = Span()
    span.only_then = True  # in the turns of nobody
    return span


ASLEEP: Final = _never()


def silence(state: CardState, rides: list[Ride]) -> int:
    """Put the text of such rides to sleep, and wake the rest. Returns a bit for each one's slot.

    A rule that silences is itself never silenced, or two of them could not be settled.
    """
    state.scan(len(state.lasting) * (1 + len(rides)))
    slots = 0
    for entry in state.lasting:
        for rule in entry.rules:
            if rule.aspect == SILENCE and (entry.on_table or entry.awake(state)):
                for ride in rides:
                    case = Case(SILENCE, ride.owner, ride.slot, ride.card.kind)
                    slots |= int(rule.covers(state, entry.scope, case)) << ride.slot
    for entry in state.lasting:
        if entry.on_table:
            span = ASLEEP if slots >> entry.scope.this & 1 else ALWAYS
            if entry.span is not span:
                amended(state, entry).span = span
    return slots
