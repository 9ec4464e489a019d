"""Why a hinted move is worth making: what it changes, and most of all what the others do not."""

from __future__ import annotations

from collections.abc import Sequence
from statistics import fmean
from typing import Any, NamedTuple

from midway.bots.built_in.playout import World
from midway.engine.events import Message, plural
from midway.engine.generator import Generator
from midway.engine.state import State
from midway.games import spec_of
from midway.games.common.ai.evaluation import Evaluation
from midway.games.common.present.measures import Measure

WORLDS = 24
SENTENCES = 2
NOTICEABLE = 0.5  # of a unit, on average
IN_ITSELF = 0.3  # what a change counts for, beside how far it is from the other moves'
WINS = Message("Wins the game.")
NOTHING = Message("Changes nothing that can be counted yet.")


class _Point(NamedTuple):
    differs: bool
    good: bool
    interest: float
    message: Message


def reasons_for(
    state: State, evaluation: Evaluation[Any], lines: Sequence[list[int]], luck: Generator
) -> list[list[Message]]:
    """For each line of play, from the asked seat's knowledge alone."""
    spec, seat = spec_of(state.game.name), state.asked
    worlds = [World(state, evaluation, seat, luck) for _ in range(WORLDS)]
    befores = [spec.measures(world.start, seat) for world in worlds]
    ends = [[world.settle(line) for world in worlds] for line in lines]
    # By line, by measure, by world.
    changes = [
        list(zip(*map(_changes, befores, (spec.measures(end, seat) for end in own)), strict=True))
        for own in ends
    ]
    means = [[fmean(own[at]) for own in changes] for at in range(len(befores[0]))]
    reasons = []
    for line, own, finished in zip(lines, changes, ends, strict=True):
        if all(end.result is not None and end.result.winners == [seat] for end in finished):
            reasons.append([WINS])
        elif (plain := spec.reason(state, line[0])) is not None:
            reasons.append([plain])
        else:
            reasons.append(_telling(befores[0], own, means) or [NOTHING])
    return reasons


def _changes(before: list[Measure], after: list[Measure]) -> list[float]:
    return [then.value - now.value for now, then in zip(before, after, strict=True)]


def _telling(
    measures: list[Measure], changes: Sequence[Sequence[float]], means: list[list[float]]
) -> list[Message]:
    """What every move changes alike is told only for want of more. What is good comes first."""
    told = []
    for measure, own, every in zip(measures, changes, means, strict=True):
        mean = fmean(own)
        template = measure.more if mean > 0 else measure.less
        if template and abs(mean) >= NOTICEABLE:
            interest = abs(measure.weight) * (abs(mean - fmean(every)) + IN_ITSELF * abs(mean))
            amount = _amount(abs(mean), measure.unit, len(set(own)) > 1)
            good, differs = mean * measure.weight > 0, max(every) - min(every) >= NOTICEABLE
            told.append(_Point(differs, good, interest, Message(template, amount=amount)))
    told = sorted([each for each in told if each.differs] or told, key=lambda each: -each.interest)
    first = next((each for each in told if each.good), None)
    return [each.message for each in sorted(told, key=lambda each: each is not first)[:SENTENCES]]


def _amount(number: float, unit: str, varies: bool) -> str:
    whole = max(1, round(number))
    words = f"${whole}" if unit == "$" else plural(whole, unit).replace("tys", "ties")
    return f"about {words}" if varies else words
