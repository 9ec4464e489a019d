"""Naming players, and having them do things."""

from __future__ import annotations

from typing import Any, ClassVar, Final, TypeVar, final

from midway.cards.runtime.moments import MEDDLING, aim, guarded
from midway.cards.runtime.needs import THAT_PLAYER, THEY, YOU
from midway.cards.runtime.phrase import CardQuestion, CardState, Effect, PerformIn, Phrase, Selector
from midway.cards.runtime.scope import NOTHING, Scope
from midway.cards.runtime.turns import following
from midway.engine.chance import seat_name
from midway.engine.events import Message
from midway.engine.sequences import include
from midway.engine.state import ActionName, Step
from midway.support.native import mypyc_attr

S = TypeVar("S", bound=CardState)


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

    def harm(self) -> int:
        """What it does to that player, for the cards that guard against it. 0 if nothing."""
        return MEDDLING

    def valid(self, state: S, scope: Scope, seat: int) -> bool:
        if (
            state.aspects
            and self.harm()
            and guarded(state, scope, seat, NOTHING, NOTHING, self.harm())
        ):
            return False
        return self.reaches(state, scope, seat)

    def prompt(self, state: S) -> Message:
        return state.quoting("Pick the player that this card is about.")

    def possible(self, state: S, scope: Scope) -> bool:
        return any(self.valid(state, scope, seat) for seat in self.players.select(state, scope))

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
            if self.effect.valid(state, state.scope, seat):
                include(seats, seat)
        return seats

    def prompt(self, state: CardState) -> Message:
        return self.effect.prompt(state)

    def action_name(self, state: CardState, action: int) -> ActionName:
        return seat_name(action)

    def answer(self, state: CardState, action: int) -> None:
        if state.affairs is not None and self.effect.harm():
            aim(state, action, NOTHING, NOTHING, self.effect.harm(), HitPlayer(self.effect, action))
        else:
            self.effect.hit(state, action)


@final
class HitPlayer(Step[CardState]):
    def __init__(self, effect: PlayerEffect[Any], seat: int) -> None:
        self.effect = effect
        self.seat = seat

    def run(self, state: CardState) -> None:
        if self.effect.reaches(state, state.scope, self.seat):
            self.effect.hit(state, self.seat)


@final
class ChoosePlayer(PlayerEffect[CardState]):
    pattern: ClassVar[str] = "choose {players:player}"
    meaning: ClassVar[str] = 'Later steps can call them "that player".'
    gives: ClassVar[tuple[str, ...]] = (THAT_PLAYER,)
    prepares: ClassVar[bool] = True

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

    def harm(self) -> int:
        return MEDDLING | self.effect.loss()

    def reaches(self, state: CardState, scope: Scope, seat: int) -> bool:
        state.spend(1)  # nested, these multiply
        return self.effect.possible(
            state, for_another(scope, seat) if state.affairs is not None else scope.handed_to(seat)
        )

    def prompt(self, state: CardState) -> Message:
        return state.quoting("Pick the player who has to do what the card says.")

    def hit(self, state: CardState, seat: int) -> None:
        state.push(PerformIn((self.effect,), for_another(state.scope, seat)))


def for_another(scope: Scope, seat: int) -> Scope:
    return scope.handed_to(seat).bind(THEY, scope.author())


@final
class DelegateChoice(PlayerEffect[CardState]):
    sort: ClassVar[str] = "control"
    pattern: ClassVar[str] = "{players} {control}"
    meaning: ClassVar[str] = 'As for a single step, with a "may", a choice or a price of theirs.'
    example: ClassVar[str] = "Each player may <price>."
    lends: ClassVar[tuple[str, ...]] = (THEY,)
    hides: ClassVar[tuple[str, ...]] = (YOU,)

    def __init__(self, players: Players[Any], control: Effect[Any]) -> None:
        super().__init__(players)
        self.delegate = Delegate(players, control)

    def reaches(self, state: CardState, scope: Scope, seat: int) -> bool:
        return self.delegate.reaches(state, scope, seat)

    def prompt(self, state: CardState) -> Message:
        return self.delegate.prompt(state)

    def hit(self, state: CardState, seat: int) -> None:
        self.delegate.hit(state, seat)


@final
class ForEachPlayer(Effect[CardState]):
    pattern: ClassVar[str] = "for {players} in turn, {effect}"
    meaning: ClassVar[str] = 'You do the step once for each, as "that player".'
    example: ClassVar[str] = "For each opponent in turn, that player skips their next turn."
    lends: ClassVar[tuple[str, ...]] = (THAT_PLAYER,)

    def __init__(self, players: Players[Any], effect: Effect[Any]) -> None:
        self.players = players
        self.effect = effect

    def scopes(self, state: CardState, scope: Scope) -> list[Scope]:
        state.spend(state.players)
        return [scope.bind(THAT_PLAYER, seat) for seat in self.players.select(state, scope)]

    def possible(self, state: CardState, scope: Scope) -> bool:
        return any(self.effect.possible(state, each) for each in self.scopes(state, scope))

    def run(self, state: CardState) -> None:
        if self.players.picks():
            state.perform((ChoosePlayer(self.players), self.effect), state.scope)
        else:
            state.plan(
                [PerformIn((self.effect,), each) for each in self.scopes(state, state.scope)]
            )


@final
class Yourself(Players[CardState]):
    sort: ClassVar[str] = "who"
    pattern: ClassVar[str] = "you"
    meaning: ClassVar[str] = "The player who has the card."
    example: ClassVar[str] = "Until your next turn, when you <plays> <a deck>, <boon>."

    def select(self, state: CardState, scope: Scope) -> list[int]:
        return [scope.seat]


@final
class Author(Players[CardState]):
    sort: ClassVar[str] = "player"
    pattern: ClassVar[str] = "the player of this card"
    meaning: ClassVar[str] = '"You", in a step that another player does.'
    example: ClassVar[str] = "Each opponent <gift> the player of this card."
    needs: ClassVar[tuple[str, ...]] = (THEY,)

    def select(self, state: CardState, scope: Scope) -> list[int]:
        return [scope.author()]


@final
class BothOfYou(Players[CardState]):
    pattern: ClassVar[str] = "you and that player"
    meaning: ClassVar[str] = "You first."
    example: ClassVar[str] = "Choose an opponent. You and that player may <boon>."
    needs: ClassVar[tuple[str, ...]] = (THAT_PLAYER,)

    def select(self, state: CardState, scope: Scope) -> list[int]:
        other = scope.get(THAT_PLAYER)
        return [scope.seat] if other in (NOTHING, scope.seat) else [scope.seat, other]


@final
class Neighbours(Players[CardState]):
    pattern: ClassVar[str] = "each of your neighbours"
    meaning: ClassVar[str] = "The players on your left and on your right."
    example: ClassVar[str] = "Each of your neighbours may <boon>."

    def select(self, state: CardState, scope: Scope) -> list[int]:
        others = state.clockwise(scope.seat)[1:]
        return others[:1] + others[1:][-1:]


@final
class CurrentPlayer(Players[CardState]):
    sort: ClassVar[str] = "player"
    pattern: ClassVar[str] = "the (current | active) player"
    meaning: ClassVar[str] = "Whose turn it is."
    example: ClassVar[str] = "The current player may <boon>."
    reads: ClassVar[int] = -1

    def select(self, state: CardState, scope: Scope) -> list[int]:
        return [state.active]


@final
class NextToPlay(Players[CardState]):
    sort: ClassVar[str] = "player"
    pattern: ClassVar[str] = "the player after you"
    meaning: ClassVar[str] = "The next in the direction of play, which a card may have reversed."
    example: ClassVar[str] = "The player after you may <boon>."
    reads: ClassVar[int] = -1

    def select(self, state: CardState, scope: Scope) -> list[int]:
        return [following(state, scope.seat)]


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
LATER: Final[tuple[type[Phrase], ...]] = (
    DelegateChoice,
    ForEachPlayer,
    Yourself,
    Author,
    BothOfYou,
    Neighbours,
    CurrentPlayer,
    NextToPlay,
)
