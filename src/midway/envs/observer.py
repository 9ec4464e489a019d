"""What every environment gives a seat: numbers, a mask, a picture in text, and a reward."""

from __future__ import annotations

from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from midway.engine.events import seat_names
from midway.engine.state import CHANCE, Game, Result, State
from midway.envs.vocabulary import vocabulary_of
from midway.games import spec_of
from midway.support.errors import SetupError

BOUND = 1e9  # observations are plain counts, and a pack may make any of them large
REWARDS = ("win", "score")
RENDER_MODES = ["ansi", "human"]
COLUMNS = 100


class Observer:
    def __init__(self, game: Game[Any]) -> None:
        self.actions = game.num_actions
        self.encoding = spec_of(game.name).encoding(game.start(0, "manual"), vocabulary_of(game))
        self.size = self.encoding.size
        self.layout = {
            field.name: (slice(field.start, field.start + field.rows * field.width), field.rows)
            for field in self.encoding.fields
        }

    def numbers(self, state: State, seat: int) -> NDArray[np.float32]:
        return np.frombuffer(self.encoding.encode(state, seat), np.float32)

    def mask(self, state: State, seat: int) -> NDArray[np.int8]:
        mask = bytearray(self.actions)
        if seat == state.asked:
            for action in state.legal:
                mask[action] = 1
        return np.frombuffer(mask, np.int8)

    def observe(self, state: State, seat: int) -> dict[str, Any]:
        return {"observation": self.numbers(state, seat), "action_mask": self.mask(state, seat)}

    def split(self, numbers: NDArray[np.float32]) -> dict[str, NDArray[np.float32]]:
        return {
            name: numbers[part] if rows == 1 else numbers[part].reshape(rows, -1)
            for name, (part, rows) in self.layout.items()
        }


observer_of = lru_cache(maxsize=16)(Observer)


def observe(state: State, seat: int | None = None) -> dict[str, Any]:
    """What an environment would show `seat`, by default the one that must answer.

    It has `observation` and `action_mask`, and the same numbers by name as `fields`.
    """
    viewer = state.viewer(state.seat if seat is None else seat)
    if viewer is None:
        raise SetupError("The game is over, so name the seat that observes.")
    observer = observer_of(state.game)
    seen = observer.observe(state, viewer)
    return seen | {"fields": observer.split(seen["observation"])}


def check_settings(reward: str, render_mode: str | None) -> None:
    if reward not in REWARDS:
        raise SetupError(f"reward is {' or '.join(map(repr, REWARDS))}, not {reward!r}.")
    if render_mode not in (None, *RENDER_MODES):
        raise SetupError(f"render_mode is None, 'ansi' or 'human', not {render_mode!r}.")


def rewards_of(result: Result, reward: str) -> list[float]:
    """Each seat's share of the win, or its score, less the mean of the others'."""
    own = [float(score) for score in result.scores]
    if reward == "win":
        own = [(seat in result.winners) / len(result.winners) for seat in range(len(own))]
    return [each - (sum(own) - each) / (len(own) - 1) for each in own]


def picture(state: State, seat: int | None) -> str:
    names = seat_names(state.players)
    board = spec_of(state.game.name).terminal(state.view(seat), names, COLUMNS)
    if state.result is not None:
        return f"{board}\nGame over: {state.result.reason}."
    asked = "" if state.asked == CHANCE else f"{names[state.asked]}: "
    return f"{board}\n{asked}{state.prompt().text(names)}"


def rendered(state: State, seat: int | None, render_mode: str | None) -> str | None:
    if render_mode == "human":
        print(picture(state, seat), end="\n\n")
    return picture(state, seat) if render_mode == "ansi" else None
