"""Naming players, and having them do things."""

from __future__ import annotations

from typing import Any, ClassVar, Final, TypeVar, final

from midway.cards.runtime.phrase import CardQuestion, CardState, Effect, PerformIn, Phrase, Selector
from midway.cards.runtime.scope import NOTHING, Scope
from midway.engine.chance import seat_name
from midway.engine.events import Message
from midway.engine.sequences import include
from midway.engine.state import ActionName
from midway.support.native import mypyc_attr

S = TypeVar("S", bound=CardState)

YOU: Final = "you"
THEY: Final = "they"
THAT_PLAYER: Final = "that player"


@mypyc_attr(allow_interpreted_subclasses=True)
class Players(Selector[S]):
    """Seats, clockwise from the card's player."""

    sort: ClassVar[str] = "players"


@mypyc_attr(allow_interpreted_subclasses=True)
class BestPlayer(Players[S]):
    """The player who is ahead by some measure. The card's player breaks a tie."""

    sort: ClassVar[str] = "player"

    def measure(self, state: S, seat: int) -> int:
        raise NotImplementedError

    def among(self, state: S, scope: Scope) -> list[int]:
        return state.clockwise(scope.seat)

    def select(self, state: S, scope: Scope) -> list[int]:
        seats = self.among(state, scope)
        best = max([self.measure(state, seat) for seat in seats])
        return [seat for seat in seats if self.measure(state, seat) == best]

    def picks(self) -> int:
        return 1


@mypyc_attr(allow_interpreted_subclasses=True)
class BestOpponent(BestPlayer[S]):
    def among(self, state: S, scope: Scope) -> list[int]:
        return state.clockwise(scope.seat)[1:]


@final
class EachPlayer(Players[CardState]):
    pattern: ClassVar[str] = "each player | everyone"
    meaning: ClassVar[str] = "Every player, clockwise, starting with you."

    def select(self, state: CardState, scope: Scope) -> list[int]:
        return state.clockwise(scope.seat)


@final
class EachOpponent(Players[CardState]):
    pattern: ClassVar[str] = "each (opponent | other player | of your opponents)"
    meaning: ClassVar[str] = "Every other player, clockwise."

    def select(self, state: CardState, scope: Scope) -> list[int]:
        return state.clockwise(scope.seat)[1:]


@final
class AnOpponent(Players[CardState]):
    sort: ClassVar[str] = "player"
    pattern: ClassVar[str] = "an opponent [of your choice] | one of your opponents"
    meaning: ClassVar[str] = "Another player, whom you pick."

    def select(self, state: CardState, scope: Scope) -> list[int]:
        return state.clockwise(scope.seat)[1:]

    def picks(self) -> int:
        return 1


@final
class AnyPlayer(Players[CardState]):
    sort: ClassVar[str] = "player"
    pattern: ClassVar[str] = "(a | any) player [of your choice]"
    meaning: ClassVar[str] = "You pick, and may pick yourself where that does something."

    def select(self, state: CardState, scope: Scope) -> list[int]:
        return state.clockwise(scope.seat)

    def picks(self) -> int:
        return 1


@final
class ThatPlayer(Players[CardState]):
    sort: ClassVar[str] = "player"
    pattern: ClassVar[str] = "that (player | opponent)"
    meaning: ClassVar[str] = 'The player of the latest "choose".'
    advice: ClassVar[dict[str, str]] = {"them": 'After "Choose an opponent", write "that player".'}
    needs: ClassVar[tuple[str, ...]] = (THAT_PLAYER,)

    def select(self, state: CardState, scope: Scope) -> list[int]:
        seat = scope.get(THAT_PLAYER)
        return [] if seat == NOTHING else [seat]


@final
class NextPlayer(Players[CardState]):
    sort: ClassVar[str] = "player"
    pattern: ClassVar[str] = "the (next player | player (on | to) your left)"
    meaning: ClassVar[str] = "The next seat clockwise."

    def select(self, state: CardState, scope: Scope) -> list[int]:
        return [(scope.seat + 1) % state.players]


@final
class PreviousPlayer(Players[CardState]):
    sort: ClassVar[str] = "player"
    pattern: ClassVar[str] = "the (previous player | player (on | to) your right)"
    meaning: ClassVar[str] = "The next seat counter-clockwise."

    def select(self, state: CardState, scope: Scope) -> list[int]:
        return [(scope.seat - 1) % state.players]


@mypyc_attr(allow_interpreted_subclasses=True)
class PlayerEffect(Effect[S]):
    """An effect on some players: it reaches those that it can do something to."""

    def __init__(self, players: Players[Any]) -> None:
        self.players = players

    def reaches(self, state: S, scope: Scope, seat: int) -> bool:
        return True

    def hit(self, state: S, seat: int) -> None:
        raise NotImplementedError

    def prompt(self, state: S) -> Message:
        return state.quoting("Pick the player that the card goes on to act on.")

    def possible(self, state: S, scope: Scope) -> bool:
        return any(self.reaches(state, scope, seat) for seat in self.players.select(state, scope))

    def run(self, state: S) -> None:
        seats = self.players.select(state, state.scope)
        if self.players.picks():
            state.push(PickPlayer(self, seats))
        else:
            state.plan([PickPlayer(self, [seat]) for seat in seats])


@final
class PickPlayer(CardQuestion[CardState]):
    def __init__(self, effect: PlayerEffect[Any], seats: list[int]) -> None:
        self.effect = effect
        self.seats = seats

    def options(self, state: CardState) -> list[int]:
        seats: list[int] = []
        for seat in self.seats:
            if self.effect.reaches(state, state.scope, seat):
                include(seats, seat)
        return seats

    def prompt(self, state: CardState) -> Message:
        return self.effect.prompt(state)

    def action_name(self, state: CardState, action: int) -> ActionName:
        return seat_name(action)

    def answer(self, state: CardState, action: int) -> None:
        self.effect.hit(state, action)


@final
class ChoosePlayer(PlayerEffect[CardState]):
    pattern: ClassVar[str] = "choose {players:player}"
    meaning: ClassVar[str] = 'Later steps can call them "that player".'
    gives: ClassVar[tuple[str, ...]] = (THAT_PLAYER,)

    def run(self, state: CardState) -> None:
        state.push(PickPlayer(self, self.players.select(state, state.scope)))
        state.scope = state.scope.bind(THAT_PLAYER, NOTHING)

    def hit(self, state: CardState, seat: int) -> None:
        state.scope = state.scope.bind(THAT_PLAYER, seat)


@final
class Delegate(PlayerEffect[CardState]):
    pattern: ClassVar[str] = "{players} {effect}"
    meaning: ClassVar[str] = (
        'Those players do it, one after another, and make its choices. Write "their" for "your".'
    )
    lends: ClassVar[tuple[str, ...]] = (THEY,)
    hides: ClassVar[tuple[str, ...]] = (YOU,)

    def __init__(self, players: Players[Any], effect: Effect[Any]) -> None:
        super().__init__(players)
        self.effect = effect

    def reaches(self, state: CardState, scope: Scope, seat: int) -> bool:
        state.spend(1)  # nested, these multiply
        return self.effect.possible(state, scope.handed_to(seat))

    def prompt(self, state: CardState) -> Message:
        return state.quoting("Pick the player who has to do what the card says.")

    def hit(self, state: CardState, seat: int) -> None:
        state.push(PerformIn((self.effect,), state.scope.handed_to(seat).bind(THEY, seat)))


PHRASES: Final[tuple[type[Phrase], ...]] = (
    Delegate,
    ChoosePlayer,
    EachPlayer,
    EachOpponent,
    AnOpponent,
    AnyPlayer,
    ThatPlayer,
    NextPlayer,
    PreviousPlayer,
)
