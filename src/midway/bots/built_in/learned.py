"""The learned value as an evaluation: a move is as good as the position that it settles into."""

from __future__ import annotations

from typing import Any, Final, final

from midway.cards.runtime.phrase import CardState
from midway.engine.generator import Generator
from midway.games.common.ai.evaluation import LONGEST_WALK, Evaluation, best_of
from midway.games.common.ai.network import Judge, Network

LEAD: Final = 0.1  # of a win, for a clear lead: so it plays on well in a game that is decided


@final
class Learned(Evaluation[CardState]):
    """For one decision. The game's rules of `thumb` finish the moves that it tries."""

    def __init__(
        self,
        network: Network,
        thumb: Evaluation[Any],
        players: int,
        luck: Generator,
        keenness: float,
    ) -> None:
        self.features = network.features
        self.judge = Judge(network, players)
        self.thumb = thumb
        self.luck = luck
        self.keenness = keenness

    def settled(self, state: CardState) -> bool:
        return self.thumb.settled(state)

    def stakes(self, state: CardState) -> float:
        return self.thumb.stakes(state)

    def horizon(self, state: CardState) -> int:
        return self.thumb.horizon(state) if self.features.brisk else 1

    def playouts(self) -> int:
        return self.features.playouts

    def sureness(self) -> float:
        return self.features.sureness

    def advise(self, state: CardState) -> list[float]:
        if self.features.is_routine(state):
            return self.thumb.advise(state)
        return self.rate(state, state.legal, 1, self.luck)

    def playout_move(self, state: CardState, luck: Generator) -> int:
        # Care makes the coach's verdicts truer, but costs a bot more playouts than it is worth.
        careful = not self.keenness and self.features.is_delicate(state)
        if careful or not self.features.brisk:
            return self.pick(state, self.features.shortlist(state), 0, luck)
        return (
            self.thumb.playout_move(state, luck) if self.settled(state) else self.thumb.best(state)
        )

    def win_probability(self, state: CardState, seat: int) -> float:
        return self.outcome(state, seat, 0, self.luck.copy())

    def pick(self, state: CardState, actions: list[int], depth: int, luck: Generator) -> int:
        if len(actions) == 1:
            return actions[0]
        if self.features.is_routine(state):
            return self.thumb.playout_move(state, luck)
        return best_of(actions, self.rate(state, actions, depth, luck))

    def rate(
        self, state: CardState, actions: list[int], depth: int, luck: Generator
    ) -> list[float]:
        """Each action is tried with the same luck, which is not the luck that `state` will have."""
        seat, dice = state.asked, luck.split()
        ratings: list[float] = []
        for action in actions:
            if state.thought_out():
                ratings.append(-1.0)
            elif self.features.is_gamble(state, action):
                ratings.append(self.value(state, seat, True))
            else:
                after = state.copy()
                after.manual = False
                after.generator = dice.copy()
                after.apply(action)
                hurried = state.meter is not None and state.meter.halfway
                ratings.append(self.outcome(after, seat, 0 if hurried else depth, luck.copy()))
        return ratings

    def outcome(self, state: CardState, seat: int, depth: int, luck: Generator) -> float:
        self.settle(state, seat, depth, luck)
        return self.value(state, seat, False)

    def settle(self, state: CardState, seat: int, depth: int, luck: Generator) -> None:
        """Play on until the position can be judged. With `depth`, the seat weighs its choices."""
        for _ in range(LONGEST_WALK):
            if state.result is not None or state.thought_out():
                break
            if self.settled(state) and not self.features.is_foreseen(state):
                break
            if depth and state.asked == seat:
                state.apply(self.pick(state, self.features.shortlist(state), depth - 1, luck))
            else:
                state.apply(self.thumb.playout_move(state, luck))

    def value(self, state: CardState, seat: int, daring: bool) -> float:
        prospect = self.judge.judge(state, daring)[seat]
        return prospect.chance + self.keenness * prospect.lead
