"""What the bots' workers do. A job carries the position, so its cost never grows with the game."""

from midway.bots import bot, coach
from midway.engine.state import State


def choose(state: State, name: str, seed: int) -> int:
    return bot(name, seed).choose(_as_the_seat_knows_it(state, seed + 1))


def hint(state: State, seed: int) -> list[coach.Move]:
    return coach.hint(_as_the_seat_knows_it(state, seed + 1), seed)


def _as_the_seat_knows_it(state: State, seed: int) -> State:
    world = state.resample(state.seat, seed)
    world.manual = False
    return world
