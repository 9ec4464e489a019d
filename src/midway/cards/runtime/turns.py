"""The order of turns, as cards may change it. Only a pack with `affairs` comes here."""

from __future__ import annotations

from typing import Final, final

from midway.cards.runtime.lasting import (
    EXTRA_TURN,
    REVERSED,
    ROUND_END,
    SKIPPED_STEP,
    SKIPPED_TURN,
    TURN_END,
    Case,
    affairs_of,
    bent,
    expire,
    use_up,
)
from midway.cards.runtime.moments import happen
from midway.cards.runtime.phrase import CardState
from midway.cards.runtime.scope import NOTHING
from midway.engine.state import Step


@final
class Announce(Step[CardState]):
    """A moment of the active player's, and all that it sets off."""

    def __init__(self, moment: int) -> None:
        self.moment = moment

    def run(self, state: CardState) -> None:
        happen(state, self.moment, state.active)
        state.respond()


@final
class Expire(Step[CardState]):
    def __init__(self, moment: int) -> None:
        self.moment = moment

    def run(self, state: CardState) -> None:
        expire(state, self.moment)


def end_turn(state: CardState) -> None:
    state.plan([Announce(TURN_END), Expire(TURN_END)])


def end_round(state: CardState) -> None:
    state.plan([Announce(ROUND_END), Expire(ROUND_END)])


def completes_round(state: CardState) -> bool:
    """Count a turn, taken or skipped, in a game whose own rules have no rounds."""
    affairs = affairs_of(state)
    affairs.laps += 1
    return affairs.laps % state.players == 0


def takes_extra_turn(state: CardState) -> bool:
    """Never two in a row, so that nobody keeps the turn for ever."""
    affairs = affairs_of(state)
    affairs.encore = not affairs.encore and use_up(state, Case(EXTRA_TURN, state.active))
    if affairs.encore and state.log:
        state.log.tell("order", "{seat} takes an extra turn.", seat=state.active)
    return affairs.encore


def skips_turn(state: CardState) -> bool:
    skips = use_up(state, Case(SKIPPED_TURN, state.active))
    if skips and state.log:
        state.log.tell("order", "{seat} misses a turn.", seat=state.active)
    return skips


def skips_step(state: CardState, step: int, template: str) -> bool:
    if not state.bends(SKIPPED_STEP):
        return False
    skips = use_up(state, Case(SKIPPED_STEP, state.active, NOTHING, NOTHING, step))
    if skips and state.log:
        state.log.tell("order", template, seat=state.active)
    return skips


NOBODY_YET: Final = 0


def following(state: CardState, seat: int, done: int = NOBODY_YET) -> int:
    """The next in the direction of play who has no bit in `done`, or NOTHING."""
    step = -1 if bent(state, Case(REVERSED, seat), 0) % 2 else 1
    for far in range(1, state.players + 1):
        other = (seat + far * step) % state.players
        if not done >> other & 1:
            return other
    return NOTHING
