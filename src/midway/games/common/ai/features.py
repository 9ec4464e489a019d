"""How a game describes a position to the learned value.

Each seat has some facts, and some things: its rides, parks or cards. A thing has facts of its own,
and is known by the words of the phrases that its card is made of. No card's name is ever used.
"""

from __future__ import annotations

import re
from typing import Final, Generic, TypeVar, final

from midway.cards.runtime.phrase import Card, CardState
from midway.support.native import mypyc_attr

S = TypeVar("S", bound=CardState)

SLOT: Final = re.compile(r"\{[^}]*\}")
WORD: Final = re.compile(r"[a-z]{3,}")


@final
class Inputs:
    """The names of a game's facts and of its sorts of thing. Weights are filed under these."""

    def __init__(self) -> None:
        self.facts = ["always"]
        self.sorts: list[str] = []

    def fact(self, name: str) -> int:
        self.facts.append(name)
        return len(self.facts) - 1

    def scale(self, name: str, low: int, high: int) -> Scale:
        self.facts += [f"{name} = {mark}" for mark in range(low, high + 1)]
        return Scale(len(self.facts) - 1 - high, low, high)

    def sort(self, name: str) -> int:
        self.sorts.append(name)
        return len(self.sorts) - 1


@final
class Scale:
    """A fact for each whole number from `low` to `high`, where more is not simply better."""

    def __init__(self, zero: int, low: int, high: int) -> None:
        self.zero = zero
        self.low = low
        self.high = high


class Sketch:
    """Takes a description down. Facts belong to the seat or the thing that was begun last."""

    def seat(self, score: float) -> None:
        """`score` is in units of a clear lead."""
        raise NotImplementedError

    def thing(self, sort: int, card: int) -> None:
        raise NotImplementedError

    def put(self, fact: int, amount: float) -> None:
        raise NotImplementedError

    def flag(self, fact: int, holds: bool) -> None:
        if holds:
            self.put(fact, 1.0)

    def mark(self, scale: Scale, number: int) -> None:
        self.put(scale.zero + max(scale.low, min(scale.high, number)), 1.0)

    def grade(self, scale: Scale, amount: float) -> None:
        """For one that is not negative. It is shared between the two nearest marks."""
        below = int(amount)
        if below >= scale.high:
            self.put(scale.zero + scale.high, 1.0)
        else:
            self.put(scale.zero + below, 1 - (amount - below))
            self.put(scale.zero + below + 1, amount - below)


@mypyc_attr(allow_interpreted_subclasses=True)
class Features(Generic[S]):
    """For one pack and set of options. It reads every secret, so it is for dealt worlds.

    A playout is the rest of the turn, by the learned value. If it is `brisk`, it is `expert`'s,
    by rules of thumb, which measures better where a turn is short and mostly luck.
    """

    def __init__(
        self, inputs: Inputs, playouts: int = 400, brisk: bool = False, weights: str = "master"
    ) -> None:
        self.inputs = inputs
        self.playouts = playouts  # for a decision, unless the search is told
        self.brisk = brisk
        self.weights = weights  # the name of the file that comes with the game
        self.sureness = 1.0  # of those weights, fitted to what benchmarks/calibration.py shows

    def describe(self, state: S, daring: bool, sketch: Sketch) -> None:
        """Every seat in order. With `daring`, the asked seat has just chosen a gamble."""
        raise NotImplementedError

    def score(self, state: S, seat: int) -> float:
        """In units of a clear lead. It stays zero where points say nothing of who will win."""
        return 0.0

    def is_gamble(self, state: S, action: int) -> bool:
        """Whether nothing but luck comes of it, so that it is best judged before the luck."""
        return False

    def is_delicate(self, state: S) -> bool:
        """Whether rules of thumb are so poor here that even a brisk playout must use the value."""
        return False

    def is_foreseen(self, state: S) -> bool:
        """Whether more is known of the cards to come than a description has room for."""
        return False

    def is_routine(self, state: S) -> bool:
        """Whether a rule of thumb answers the question better than one look ahead would."""
        return False

    def shortlist(self, state: S) -> list[int]:
        """The legal actions that are worth a look when there is no time for all."""
        return state.legal

    def depth(self, state: S) -> int:
        """1 if the question's answers cannot be told apart without weighing what follows them."""
        return 0


def describe_lasting(state: CardState, seat: int, sort: int, sketch: Sketch) -> None:
    for entry in state.lasting if state.affairs is not None else ():
        if entry.scope.seat == seat and entry.scope.card >= 0:
            sketch.thing(sort, entry.scope.card)


def traits_of(card: Card, sort: str) -> dict[str, float]:
    """The names of the weights that stand for a card as that sort of thing, and their shares."""
    patterns = " ".join([phrase.pattern for phrase in card.phrases])
    words = sorted(set(WORD.findall(SLOT.sub(" ", patterns).lower())))
    return {sort: 1.0, **{f"{sort}: {word}": len(words) ** -0.5 for word in words}}
