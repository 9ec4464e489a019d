"""Which animals, and whose. A selection holds an action for each card."""

from __future__ import annotations

from typing import Any, ClassVar, Final, final

from midway.cards.phrases.players import BestOpponent, BestPlayer, Players
from midway.cards.runtime.phrase import Phrase, Selector
from midway.cards.runtime.scope import Scope
from midway.engine.sequences import holds
from midway.games.danger_noodle.rules.state import NoodleState

EITHER: Final = 0
POSITIVE: Final = 1
NEGATIVE: Final = -1


def is_animal(state: NoodleState, card: int, kind: int) -> bool:
    catalogue = state.catalogue
    return card < catalogue.animals and (kind == EITHER or catalogue.values[card] * kind > 0)


def animals_in(state: NoodleState, pile: int, kind: int) -> list[int]:
    state.scan(len(state.piles[pile]))
    first = state.animal_action(pile, 0)
    return [first + card for card in state.piles[pile] if is_animal(state, card, kind)]


class Animals(Selector[NoodleState]):
    def __init__(self, kind: int = EITHER, number: int = 1) -> None:
        self.kind = kind
        self.number = number

    def select(self, state: NoodleState, scope: Scope) -> list[int]:
        return animals_in(state, scope.seat, self.kind)

    def picks(self) -> int:
        return self.number


@final
class YourAnimals(Animals):
    sort: ClassVar[str] = "own"
    pattern: ClassVar[str] = "{number} (of your {kind} | {kind} [from your hand])"
    meaning: ClassVar[str] = "That many from your hand, which you pick."
    example: ClassVar[str] = "Discard 2 of your positive animals."


@final
class AllYourAnimals(Animals):
    sort: ClassVar[str] = "own"
    pattern: ClassVar[str] = (
        "all [of] your {kind} | all {kind} (from | in) your hand | your [whole | entire] hand"
    )
    meaning: ClassVar[str] = "Every such card in your hand."
    example: ClassVar[str] = "Discard all your negative animals."

    def picks(self) -> int:
        return 0


def extreme(state: NoodleState, seat: int, kind: int, sign: int) -> list[int]:
    state.scan(len(state.piles[seat]))
    animals: list[int] = []
    best = 0
    for card in state.piles[seat]:
        if is_animal(state, card, kind):
            value = sign * state.catalogue.values[card]
            if value > best or not animals:
                best = value
                animals.clear()
            if value == best:
                animals.append(state.animal_action(seat, card))
    return animals


@final
class YourHighest(Animals):
    sort: ClassVar[str] = "own"
    pattern: ClassVar[str] = "your highest {kind}"
    meaning: ClassVar[str] = "The one in your hand that is worth most. You break a tie."
    example: ClassVar[str] = "Discard your highest animal."
    synonyms: ClassVar[dict[str, str]] = {
        "highest": "highest (value | valued) | highest-value | biggest | largest | most valuable"
    }
    advice: ClassVar[dict[str, str]] = {
        "worth": "Animals are picked out as positive, negative, your highest or your lowest."
    }

    def select(self, state: NoodleState, scope: Scope) -> list[int]:
        return extreme(state, scope.seat, self.kind, 1)


@final
class YourLowest(Animals):
    sort: ClassVar[str] = "own"
    pattern: ClassVar[str] = "your lowest {kind}"
    meaning: ClassVar[str] = "The one in your hand that is worth least. You break a tie."
    example: ClassVar[str] = "Discard your lowest positive animal."
    synonyms: ClassVar[dict[str, str]] = {
        "lowest": "lowest (value | valued) | lowest-value | smallest | least valuable"
    }

    def select(self, state: NoodleState, scope: Scope) -> list[int]:
        return extreme(state, scope.seat, self.kind, -1)


@final
class OpposingAnimals(Animals):
    sort: ClassVar[str] = "others"
    pattern: ClassVar[str] = "{number} ([of (your | an)] opponent's {kind} | {kind} from {player})"
    meaning: ClassVar[str] = (
        "That many from the other players' hands, or from that player's. You pick which."
    )
    example: ClassVar[str] = "Discard an opponent's animal."

    def __init__(self, kind: int, number: int, player: Players[Any] | None = None) -> None:
        super().__init__(kind, number)
        self.player = player

    def select(self, state: NoodleState, scope: Scope) -> list[int]:
        state.scan(sum(len(state.piles[seat]) for seat in range(state.players)))
        named = None if self.player is None else self.player.select(state, scope)
        return [
            state.animal_action(seat, card)
            for seat in range(state.players)
            if seat != scope.seat and (named is None or holds(named, seat))
            for card in state.piles[seat]
            if is_animal(state, card, self.kind)
        ]


@final
class DiscardedAnimals(Animals):
    sort: ClassVar[str] = "spent"
    pattern: ClassVar[str] = "{number} {kind} (from | in) the (discards | discard pile)"
    meaning: ClassVar[str] = "That many from the discards, which you pick."
    example: ClassVar[str] = "Take a positive animal from the discards."

    def select(self, state: NoodleState, scope: Scope) -> list[int]:
        return animals_in(state, state.players, self.kind)


@final
class Leader(BestOpponent[NoodleState]):
    pattern: ClassVar[str] = "the opponent closest to the goal"
    meaning: ClassVar[str] = "The other player whose total is nearest the goal. You break a tie."
    example: ClassVar[str] = "Swap hands with the opponent closest to the goal."
    advice: ClassVar[dict[str, str]] = {
        "leader | leading": (
            'Write "the opponent closest to the goal" or "the player with the highest total".'
        )
    }

    def measure(self, state: NoodleState, seat: int) -> int:
        return -state.distance(seat)


@final
class ByTotal(BestPlayer[NoodleState]):
    pattern: ClassVar[str] = "the player with the {sign:extreme} total"
    meaning: ClassVar[str] = "That may be you. You break a tie."
    example: ClassVar[str] = "The player with the highest total discards their highest animal."
    synonyms: ClassVar[dict[str, str]] = {
        "highest total": "most points",
        "lowest total": "(fewest | least) points",
        "total": "score",
    }

    def __init__(self, sign: int) -> None:
        self.sign = sign

    def measure(self, state: NoodleState, seat: int) -> int:
        return self.sign * state.totals[seat]


@final
class Seat(Players[NoodleState]):
    def __init__(self, seat: int) -> None:
        self.seat = seat

    def select(self, state: NoodleState, scope: Scope) -> list[int]:
        return [self.seat]


PHRASES: Final[tuple[type[Phrase], ...]] = (
    YourAnimals,
    AllYourAnimals,
    YourHighest,
    YourLowest,
    OpposingAnimals,
    DiscardedAnimals,
    Leader,
    ByTotal,
)
