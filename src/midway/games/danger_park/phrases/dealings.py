"""What a card can do between players, to ownership, and to the offer and the incident marker."""

from __future__ import annotations

from typing import Any, ClassVar, Final, final

from midway.cards.phrases.copying import Models
from midway.cards.phrases.deck import tell_handling
from midway.cards.phrases.dice import change_counters, counters
from midway.cards.phrases.players import PlayerEffect, Players
from midway.cards.runtime.lasting import amended, recount
from midway.cards.runtime.moments import STEALING
from midway.cards.runtime.needs import THIS_CARD
from midway.cards.runtime.phrase import Effect, Phrase
from midway.cards.runtime.scope import NOTHING, Scope
from midway.engine.events import Message
from midway.games.danger_park.phrases.park_effects import WholeRideEffect, change_money
from midway.games.danger_park.rules.patrons import takings
from midway.games.danger_park.rules.ride import BORROWED, CLOSED, OPEN, THAT_RIDE, Ride
from midway.games.danger_park.rules.state import INCIDENTS, ROLL, THE_REST, ParkState
from midway.games.danger_park.rules.turn import REFILL


@final
class PayPlayer(PlayerEffect[ParkState]):
    pattern: ClassVar[str] = "pay {number} [coins] to {players}"
    meaning: ClassVar[str] = "As much of it as you have. As a price, all of it."
    example: ClassVar[str] = "Pay $2 to the poorest player."
    money: ClassVar[bool] = True

    def __init__(self, number: int, players: Players[Any]) -> None:
        super().__init__(players)
        self.number = number

    def harm(self) -> int:
        return 0

    def reaches(self, state: ParkState, scope: Scope, seat: int) -> bool:
        return seat != scope.seat

    def affordable(self, state: ParkState, scope: Scope) -> bool:
        others = sum(seat != scope.seat for seat in self.players.select(state, scope))
        return state.money[scope.seat] >= self.number * (self.players.picks() or others)

    def prompt(self, state: ParkState) -> Message:
        return Message("Pick the player who gets ${coins} of your money.", coins=self.number)

    def hit(self, state: ParkState, seat: int) -> None:
        change_money(state, seat, -change_money(state, state.scope.seat, -self.number))


@final
class Collect(WholeRideEffect):
    pattern: ClassVar[str] = "gain the takings of {rides}"
    meaning: ClassVar[str] = "What each would pay its owner now, from the supply."
    example: ClassVar[str] = "Gain the takings of one of your rides."
    asks: ClassVar[str] = "Pick a ride whose takings you gain now, from the supply."

    def hit(self, state: ParkState, ride: Ride) -> None:
        change_money(state, state.scope.seat, takings(state, ride))


def hand_to(state: ParkState, ride: Ride, seat: int, template: str) -> None:
    ride.owner = seat
    for entry in state.lasting:
        if entry.scope.this == ride.slot and entry.wording.startswith(BORROWED):
            amended(state, entry).scope = entry.scope.handed_to(ride.owner)
    state.tally += 1
    state.changed |= THE_REST
    state.survey()
    state.refresh()
    if state.log:
        state.log.tell("handle", template, seat=seat, card=ride.card.name)
        recount(state)


@final
class TakeOver(WholeRideEffect):
    pattern: ClassVar[str] = "take over {rides:spot}"
    meaning: ClassVar[str] = "Your booth replaces its owner's. All else on it stays."
    example: ClassVar[str] = "Pay $8 to take over an opponent's ride."
    asks: ClassVar[str] = "Pick a ride to put your own booth on. It will pay you from now on."

    def harm(self) -> int:
        return STEALING

    def reaches(self, state: ParkState, scope: Scope, ride: Ride) -> bool:
        return ride.owner != scope.seat

    def hit(self, state: ParkState, ride: Ride) -> None:
        hand_to(state, ride, state.scope.seat, "{seat} takes over {card}.")


@final
class Reopen(WholeRideEffect):
    pattern: ClassVar[str] = "reopen {rides:spot}"
    meaning: ClassVar[str] = 'It is yours, with nothing on it, and becomes "that ride".'
    example: ClassVar[str] = "Reopen a closed ride."
    asks: ClassVar[str] = "Pick a closed ride to open again, as your own and with nothing on it."
    gives: ClassVar[tuple[str, ...]] = (THAT_RIDE,)

    def targetable(self, ride: Ride) -> bool:
        return ride.status == CLOSED

    def hit(self, state: ParkState, ride: Ride) -> None:
        ride.status, ride.cause, ride.condemned, ride.ran = OPEN, NOTHING, False, False
        state.reprieved &= ~(1 << ride.slot)
        state.scope = state.scope.bind(THAT_RIDE, ride.slot)
        hand_to(state, ride, state.scope.seat, "{seat} reopens {card}.")


@final
class RollAgain(WholeRideEffect):
    pattern: ClassVar[str] = "roll again for {rides}"
    meaning: ClassVar[str] = "Later in the same Roll phase, and once a turn for any ride."
    example: ClassVar[str] = "On success: roll again for this ride."
    asks: ClassVar[str] = "Pick a ride that has been rolled for, to roll for it once more."

    def reaches(self, state: ParkState, scope: Scope, ride: Ride) -> bool:
        return state.phase == ROLL and ride.ran and not state.rerun >> ride.slot & 1

    def hit(self, state: ParkState, ride: Ride) -> None:
        ride.ran = False
        state.rerun |= 1 << ride.slot
        tell_handling(state, "{card} is to be rolled for again.", ride.card.kind)


@final
class MoveMarker(Effect[ParkState]):
    pattern: ClassVar[str] = "move the incident marker {sign:course} {number} [spaces]"
    meaning: ClassVar[str] = "Never below 0. It sets off no ability."
    example: ClassVar[str] = "Move the incident marker back 1 space."

    def __init__(self, sign: int, number: int) -> None:
        self.change = sign * number

    def run(self, state: ParkState) -> None:
        state.incidents = max(0, state.incidents + self.change)
        state.changed |= INCIDENTS
        tell_handling(state, f"{{seat}} moves the incident marker to {state.incidents}.")


@final
class RefreshOffer(Effect[ParkState]):
    pattern: ClassVar[str] = "refresh the offer"
    meaning: ClassVar[str] = "Its rides and improvements go under their decks, and more are dealt."
    example: ClassVar[str] = "Refresh the offer."

    def run(self, state: ParkState) -> None:
        for ride, improvement in state.offer:
            state.ride_deck.put_under(ride)
            if improvement != NOTHING:
                state.improvements.put_under(improvement)
        state.offer = ()
        tell_handling(state, "{seat} clears the offer.")
        state.push(REFILL)


@final
class OnOffer(Models[ParkState]):
    pattern: ClassVar[str] = "an improvement on offer"
    meaning: ClassVar[str] = "One of those that lie face up. It stays there."
    example: ClassVar[str] = "Copy an improvement on offer."

    def select(self, state: ParkState, scope: Scope) -> list[int]:
        return [improvement for _, improvement in state.offer if improvement != NOTHING]


@final
class Stash(Effect[ParkState]):
    pattern: ClassVar[str] = "store {number:price} on this card"
    meaning: ClassVar[str] = "From the supply, as counters. They are lost with the card."
    example: ClassVar[str] = (
        "On success: store $2 on this card. When this ride closes: withdraw the coins on this card."
    )
    needs: ClassVar[tuple[str, ...]] = (THIS_CARD,)
    money: ClassVar[bool] = True

    def __init__(self, number: int) -> None:
        self.number = number

    def run(self, state: ParkState) -> None:
        change_counters(state, self.number)


@final
class Withdraw(Effect[ParkState]):
    pattern: ClassVar[str] = "withdraw the coins on this card"
    meaning: ClassVar[str] = "You gain $1 for each counter, and they are removed."
    example: ClassVar[str] = Stash.example
    needs: ClassVar[tuple[str, ...]] = (THIS_CARD,)

    def possible(self, state: ParkState, scope: Scope) -> bool:
        return counters(state, scope) > 0

    def run(self, state: ParkState) -> None:
        coins = counters(state, state.scope)
        change_counters(state, -coins)
        change_money(state, state.scope.seat, coins)


PHRASES: Final[tuple[type[Phrase], ...]] = (
    PayPlayer,
    Collect,
    TakeOver,
    Reopen,
    RollAgain,
    MoveMarker,
    RefreshOffer,
    OnOffer,
    Stash,
    Withdraw,
)
