"""What every environment gives a seat: numbers, a mask and a reward."""

from __future__ import annotations

from functools import lru_cache
from typing import Any

import numpy as np
from gymnasium.spaces import Box
from numpy.typing import NDArray

from midway.bots.built_in.practice import Episode, write_all
from midway.engine.state import CHANCE, Game, Result, State
from midway.envs.rendering import RENDER_MODES
from midway.envs.vocabulary import vocabulary_of
from midway.games import spec_of
from midway.games.common.ai.compact import Row
from midway.games.common.ai.layout import Layout
from midway.support.errors import SetupError

Numbers = NDArray[np.float32]

REWARDS = ("win", "score")
OBSERVATIONS = ("full", "compact")


class Observer:
    """The full observation."""

    def __init__(self, game: Game[Any]) -> None:
        self.encoding = spec_of(game.name).encoding(game.start(0, "manual"), vocabulary_of(game))
        self.lay_out(game, self.encoding)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.game,)

    def lay_out(self, game: Game[Any], layout: Layout) -> None:
        self.game = game
        self.actions, self.fields, self.size = game.num_actions, layout.fields, layout.size
        self.least = np.array(
            [n for each in self.fields for n in each.least * each.rows], np.float32
        )
        self.most = np.array([n for each in self.fields for n in each.most * each.rows], np.float32)

    def space(self) -> Box:
        return Box(self.least, self.most, dtype=np.float32)

    def unbounded(self, state: State, seat: int) -> Numbers:
        return np.frombuffer(self.encoding.encode(state, seat), np.float32)

    def bounded(self, numbers: Numbers) -> Numbers:
        """A designer's cards can make any count large. It then stays at its bound."""
        np.minimum(numbers, self.most, out=numbers)
        return np.maximum(numbers, self.least, out=numbers)

    def numbers(self, state: State, seat: int) -> Numbers:
        return self.bounded(self.unbounded(state, seat))

    def of_all(self, episodes: list[Episode]) -> Numbers:
        return self.bounded(np.stack([self.unbounded(each.state, each.seat) for each in episodes]))

    def mask(self, state: State, seat: int) -> NDArray[np.int8]:
        mask = bytearray(self.actions)
        if seat == state.asked:
            for action in state.legal:
                mask[action] = 1
        return np.frombuffer(mask, np.int8)

    def observe(self, state: State, seat: int) -> dict[str, Any]:
        return {"observation": self.numbers(state, seat), "action_mask": self.mask(state, seat)}

    def split(self, numbers: Numbers) -> dict[str, Numbers]:
        return {
            field.name: numbers[field.start : field.start + field.rows * field.width].reshape(
                (field.rows, field.width) if field.rows > 1 else -1
            )
            for field in self.fields
        }


class CompactObserver(Observer):
    def __init__(self, game: Game[Any]) -> None:
        spec = spec_of(game.name)
        if spec.compact is None:
            raise SetupError(f"{spec.title} has only the full observation.")
        self.compact = spec.compact(game.start(0, "manual"), spec.slots)
        self.lay_out(game, self.compact)

    def unbounded(self, state: State, seat: int) -> Numbers:
        numbers = bytearray(self.size)
        self.compact.write(state, seat, Row(numbers, 0))
        return np.frombuffer(numbers, np.int8).astype(np.float32)

    def of_all(self, episodes: list[Episode]) -> Numbers:
        numbers = bytearray(len(episodes) * self.size)
        write_all(episodes, self.compact, numbers)
        return self.bounded(
            np.frombuffer(numbers, np.int8).reshape(-1, self.size).astype(np.float32)
        )


def observer_of(game: Game[Any], observation: str = "full") -> Observer:
    """An environment keeps its own, since a batch has more games than are remembered here."""
    _check("observation", observation, OBSERVATIONS)
    return _observer(game, observation)


@lru_cache(maxsize=16)
def _observer(game: Game[Any], observation: str) -> Observer:
    return Observer(game) if observation == "full" else CompactObserver(game)


def observe(state: State, seat: int | None = None, *, observation: str = "full") -> dict[str, Any]:
    """What an environment would show `seat`, by default the one that must answer.

    It has `observation` and `action_mask`, and the same numbers by name as `fields`.
    """
    if seat is None and state.seat == CHANCE:
        raise SetupError("Chance moves next, so name the seat that observes.")
    viewer = state.viewer(state.seat if seat is None else seat)
    if viewer is None:
        raise SetupError("The game is over, so name the seat that observes.")
    observer = observer_of(state.game, observation)
    seen = observer.observe(state, viewer)
    return seen | {"fields": observer.split(seen["observation"])}


def check_settings(reward: str, render_mode: str | None) -> None:
    _check("reward", reward, REWARDS)
    _check("render_mode", render_mode, (None, *RENDER_MODES))


def _check(name: str, value: object, choices: tuple[str | None, ...]) -> None:
    if value not in choices:
        listed = ", ".join(map(repr, choices[:-1]))
        raise SetupError(f"{name} is {listed} or {choices[-1]!r}, not {value!r}.")


def rewards_of(result: Result, reward: str) -> list[float]:
    """Each seat's share of the win, or its score, less the mean of the others'."""
    own = [float(score) for score in result.scores]
    if reward == "win":
        own = [(seat in result.winners) / len(result.winners) for seat in range(len(own))]
    return [each - (sum(own) - each) / (len(own) - 1) for each in own]
