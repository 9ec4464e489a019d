"""What the bots' workers do. A job carries the position, so its cost never grows with the game."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from midway.bots import bot, coach, guest_process
from midway.bots.guest import is_guest
from midway.engine.state import State
from midway.support.errors import MidwayError, SetupError


def choose(state: State, name: str, seed: int) -> int:
    return bot(name, seed).choose(_as_the_seat_knows_it(state, seed + 1))


def choose_as_guest(state: State, name: str, table: str, seed: int) -> int:
    if not is_guest(name):
        try:
            bot(name).check(state.game)
        except SetupError:  # its weights are for another game
            name = name.partition("=")[0]
        return choose(state, name, seed)
    world = _as_the_seat_knows_it(state, seed)
    action = guest_process.ask(_guest(name, table, state.asked), world)
    if type(action) is not int or action not in state.legal:
        raise MidwayError(f"{name} moved illegally: {action!s:.60} is not a legal action.")
    return action


@lru_cache(maxsize=64)
def _guest(name: str, table: str, seat: int) -> Callable[[State], Any]:
    return guest_process.made(name)


def hint(state: State, seed: int) -> list[coach.Move]:
    return coach.hint(_as_the_seat_knows_it(state, seed + 1), seed)


def _as_the_seat_knows_it(state: State, seed: int) -> State:
    world = state.resample(state.seat, seed)
    world.manual = False
    return world
