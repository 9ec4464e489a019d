"""What the bots need to be told about a game: how a position stands, and some rules of thumb."""

from __future__ import annotations

import math
from typing import Final, Generic, TypeVar

from midway.cards.runtime.phrase import CardState
from midway.engine.generator import Generator
from midway.engine.state import CHANCE, State
from midway.support.native import mypyc_attr

S = TypeVar("S", bound=State)

WIN: Final = 1000.0
LONGEST_WALK: Final = 60


@mypyc_attr(allow_interpreted_subclasses=True, serializable=True)
class Evaluation(Generic[S]):
    """Judges by what cards do, never by their names.

    Left as it is, it knows only a win from a loss, and the search plays at random to the end.
    """

    def worth(self, state: S, seat: int) -> float:
        """How well a seat stands, from what everyone can see."""
        return 0.0

    def secret_worth(self, state: S, seat: int) -> float:
        """What the seat's own secrets add to that."""
        return 0.0

    def temperature(self, state: S) -> float:
        """The lead in worth that multiplies a seat's odds of winning by e."""
        return 1.0

    def settled(self, state: S) -> bool:
        """Whether no move is half made."""
        return True

    def advise(self, state: S) -> list[float]:
        """A rating of each legal action. The `normal` bot takes the best."""
        return self.look_ahead(state, 2)

    def playout_move(self, state: S, luck: Generator) -> int:
        """A move for a playout. Speed matters more than skill."""
        return state.legal[luck.below(len(state.legal))]

    def horizon(self, state: S) -> int:
        """How many turns a playout begins before it stops and judges. With 0, it only settles."""
        return 1000

    def playouts(self) -> int:
        """How many the search makes for a decision, unless it is told."""
        return 1000

    def sureness(self) -> float:
        """How much of the log-odds that its playouts give comes true in whole games."""
        return 1.0

    def stakes(self, state: S) -> float:
        """The share of the budget that the pending question deserves, by public facts."""
        return 1.0

    # The rest follows from those.

    def best(self, state: S) -> int:
        return best_of(state.legal, self.advise(state))

    def lead(self, state: S, seat: int) -> float:
        """Over the others: half over the best of them, and half over their mean."""
        best, total = -WIN, 0.0
        for other in range(state.players):
            if other != seat:
                worth = self.worth(state, other)
                best = max(best, worth)
                total += worth
        mine = self.worth(state, seat) + self.secret_worth(state, seat)
        return mine - (best + total / (state.players - 1)) / 2

    def win_probability(self, state: S, seat: int) -> float:
        """This reads every secret, so it is for worlds that the search has dealt."""
        if state.result is not None:
            winners = state.result.winners
            return 1 / len(winners) if seat in winners else 0.0
        mine = self.worth(state, seat) + self.secret_worth(state, seat)
        temperature, odds = self.temperature(state), 1.0
        for other in range(state.players):
            if other != seat:
                ahead = self.worth(state, other) + self.secret_worth(state, other) - mine
                odds += math.exp(min(50.0, ahead / temperature))
        return 1 / odds

    def look_ahead(self, state: S, depth: int) -> list[float]:
        """For each legal action, the asked seat's lead after the best way to finish it.

        The seat's next `depth - 1` choices are searched. Later ones, and other seats', take their
        first option. The look stops at a settled position or a draw or die, so it has no luck.
        As the state's meter runs down it looks less far, and at last not at all.
        """
        return [
            -WIN
            if state.thought_out()
            else self.finish(state.preview(action), state.asked, depth - 1)
            for action in state.legal
        ]

    def finish(self, state: S, seat: int, depth: int) -> float:
        for _ in range(LONGEST_WALK):
            if state.called_off:
                return 0.0
            if state.result is not None:
                winners = state.result.winners
                return WIN / len(winners) if seat in winners else -WIN
            if state.asked == CHANCE or self.settled(state) or state.thought_out():
                break
            if depth and state.asked == seat and not (state.meter and state.meter.halfway):
                return max(self.look_ahead(state, depth))
            state.apply(state.legal[0])
        return self.lead(state, seat)


def in_favour(state: CardState, seat: int) -> float:
    """Roughly how many cards' worth of good this seat has in force."""
    if state.affairs is None:
        return 0.0
    state.ponder(4 * len(state.lasting))
    favour = 0.0
    for entry in state.lasting:
        if entry.scope.seat == seat:
            rules = sum(rule.favour() for rule in entry.rules) * max(1, entry.uses)
            favour += rules + len(entry.abilities) + 0.2 * entry.counters
    return favour


def best_of(actions: list[int], ratings: list[float]) -> int:
    """The first of those rated highest."""
    best = 0
    for at in range(1, len(actions)):
        if ratings[at] > ratings[best]:
            best = at
    return actions[best]
