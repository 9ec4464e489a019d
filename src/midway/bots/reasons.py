"""Why a hinted move is worth making: what it changes, and most of all what the others do not."""

from __future__ import annotations

from collections.abc import Sequence
from statistics import fmean
from typing import Any

from midway.bots.built_in.playout import World
from midway.engine.events import Message, plural
from midway.engine.generator import Generator
from midway.engine.state import State
from midway.games import spec_of
from midway.games.common.ai.evaluation import Evaluation
from midway.games.common.present.measures import Measure

WORLDS = 24
SENTENCES = 2
NOTICEABLE = 0.25  # of a unit, on average
IN_ITSELF = 0.3  # what a change counts for when the other moves make it too
WINS = Message("Wins the game.")
NOTHING = Message("Changes nothing that can be counted yet.")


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
    usual = [fmean(fmean(own[at]) for own in changes) for at in range(len(befores[0]))]
    reasons = []
    for line, own, finished in zip(lines, changes, ends, strict=True):
        if all(end.result is not None and end.result.winners == [seat] for end in finished):
            reasons.append([WINS])
        elif (plain := spec.reason(state, line[0])) is not None:
            reasons.append([plain])
        else:
            reasons.append(_telling(befores[0], own, usual) or [NOTHING])
    return reasons


def _changes(before: list[Measure], after: list[Measure]) -> list[float]:
    return [then.value - now.value for now, then in zip(before, after, strict=True)]


def _telling(
    measures: list[Measure], changes: Sequence[Sequence[float]], usual: list[float]
) -> list[Message]:
    """What is good comes first."""
    told = []
    for measure, own, others in zip(measures, changes, usual, strict=True):
        mean = fmean(own)
        template = measure.more if mean > 0 else measure.less
        if template and abs(mean) >= NOTICEABLE:
            interest = abs(measure.weight) * (abs(mean - others) + IN_ITSELF * abs(mean))
            amount = _amount(abs(mean), measure.unit, len(set(own)) > 1)
            told.append((mean * measure.weight > 0, interest, Message(template, amount=amount)))
    told.sort(key=lambda each: -each[1])
    best = max(told, key=lambda each: each[:2], default=None)
    ordered = [each for each in told if each is best] + [each for each in told if each is not best]
    return [message for _, _, message in ordered[:SENTENCES]]


def _amount(number: float, unit: str, varies: bool) -> str:
    whole = max(1, round(number))
    words = f"${whole}" if unit == "$" else plural(whole, unit).replace("tys", "ties")
    return f"{'perhaps' if number < 0.75 else 'about'} {words}" if varies else words
