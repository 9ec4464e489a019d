"""Games between one learner and bots, stepped many at a time."""

from __future__ import annotations

from typing import Any, final

from midway.engine.sequences import holds
from midway.engine.state import State
from midway.games.common.ai.compact import Compact, Row
from midway.support.native import mypyc_attr


@final
@mypyc_attr(serializable=True)
class Episode:
    """`bots` has one for each seat, though the learner's is never asked."""

    def __init__(self, state: State, seat: int, bots: list[Any]) -> None:
        self.state = state
        self.seat = seat
        self.bots = bots
        self.over = False  # and paid for
        self.play_the_others()

    def play_the_others(self) -> None:
        state = self.state
        self.over = True  # if a bot raises, the learner must not be left to move for it
        while state.result is None and state.asked != self.seat:
            state.apply(self.bots[state.asked].choose(state))
        self.over = False

    def mask(self, row: Row) -> None:
        # A game can end before the learner's first move. It must still take a step to be paid.
        row.flag(0, self.state.result is not None and not self.over)
        for action in self.state.legal:
            row.flag(action)


def step_all(episodes: list[Episode], actions: list[int]) -> list[int]:
    """Returns the places of those that are now over, or that could not take their action."""
    unusual: list[int] = []
    for place, episode in enumerate(episodes):
        legal = not episode.over and holds(episode.state.legal, actions[place])
        if legal:
            episode.state.apply(actions[place])
            episode.play_the_others()
        if not legal or episode.state.result is not None:
            unusual.append(place)
    return unusual


def write_all(episodes: list[Episode], compact: Compact[Any], numbers: bytearray) -> None:
    row = Row(numbers, 0)
    for episode in episodes:
        compact.write(episode.state, episode.seat, row)
        row.start += compact.size


def mask_all(episodes: list[Episode], actions: int, masks: bytearray) -> None:
    row = Row(masks, 0)
    for episode in episodes:
        episode.mask(row)
        row.flag(0, episode.over)  # any action starts the next
        row.start += actions
