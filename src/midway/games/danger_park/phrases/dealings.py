"""What a card can do between players, to ownership, and to the offer and the incident marker."""

from __future__ import annotations

from typing import Any, ClassVar, Final, final

from midway.cards.phrases.copying import Models
from midway.cards.phrases.deck import tell_handling
from midway.cards.phrases.dice import change_counters, counters
from midway.cards.phrases.players import PlayerEffect, Players
from midway.cards.phrases.together import Secret, chosen_by, publish
from midway.cards.runtime.lasting import amended, recount
from midway.cards.runtime.moments import STEALING
from midway.cards.runtime.needs import CHOSEN, THIS_CARD
from midway.cards.runtime.phrase import Amount, Effect, Phrase
from midway.cards.runtime.scope import NOTHING, Scope
from midway.cards.runtime.view import LOW_ACTIONS
from midway.engine.events import Message
from midway.engine.sequences import numbers_below, sorted_with, without
from midway.engine.state import ActionName
from midway.games.danger_park.phrases.choices import tell_sum
from midway.games.danger_park.phrases.park_effects import WholeRideEffect, change_money
from midway.games.danger_park.phrases.qualities import Quality, Rides
from midway.games.danger_park.rules.closure import TakeInsurance
from midway.games.danger_park.rules.patrons import takings
from midway.games.danger_park.rules.ride import BORROWED, CLOSED, OPEN, THAT_RIDE, Ride
from midway.games.danger_park.rules.state import INCIDENTS, INSURANCE, ROLL, THE_REST, ParkState
from midway.games.danger_park.rules.turn import REFILL

BALLOT: Final = "ballot"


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
class Insure(Effect[ParkState]):
    pattern: ClassVar[str] = "take {number} insurance [cards]"
    meaning: ClassVar[str] = "You pick among those on offer."
    example: ClassVar[str] = "Take an insurance card."

    def __init__(self, number: int) -> None:
        self.number = number

    def possible(self, state: ParkState, scope: Scope) -> bool:
        return bool(state.policies)

    def run(self, state: ParkState) -> None:
        state.plan([TakeInsurance(state.scope.seat, False) for _ in range(self.number)])


@final
class Uninsure(Effect[ParkState]):
    pattern: ClassVar[str] = "remove an insurance card"
    meaning: ClassVar[str] = "Your least valuable goes back on offer, unpaid."
    example: ClassVar[str] = "An opponent removes an insurance card."

    def possible(self, state: ParkState, scope: Scope) -> bool:
        return bool(state.insurance[scope.seat])

    def run(self, state: ParkState) -> None:
        seat, values = state.scope.seat, state.catalogue.values
        if state.insurance[seat]:
            card = min([(values[each], each) for each in state.insurance[seat]])[1]
            state.insurance[seat] = without(state.insurance[seat], card)
            state.policies = sorted_with(state.policies, card)
            state.changed |= INSURANCE
            state.tally += 1
            tell_handling(state, "{seat} gives up {card}.", card)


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
class Bid(Secret[ParkState]):
    pattern: ClassVar[str] = "bid coins"
    meaning: ClassVar[str] = "Of those that they have, from none to 20. Nobody pays unless told to."
    example: ClassVar[str] = (
        "Each player secretly bids coins. Whoever chose the highest pays 1 for each coin in their "
        "bid and adds 1 group to one of their rides."
    )
    asks: ClassVar[str] = "Pick how much to bid, in secret. All bids are shown at the same time."

    def options(self, state: ParkState, scope: Scope) -> list[int]:
        return numbers_below(min(LOW_ACTIONS, state.money[scope.seat] + 1))

    def name(self, state: ParkState, action: int) -> ActionName:
        return ActionName(str(action), "${coins}", coins=action)

    def size(self, state: ParkState, action: int) -> int:
        return action

    def settle(self, state: ParkState, picks: tuple[int, ...]) -> None:
        publish(state, self, picks)
        for seat, pick in enumerate(picks):
            if pick != NOTHING:
                tell_sum(state, seat, "{seat} bids {choice}.", pick)


@final
class YourBid(Amount[ParkState]):
    pattern: ClassVar[str] = "coin in your bid"
    meaning: ClassVar[str] = "What that player bid."
    example: ClassVar[str] = Bid.example
    needs: ClassVar[tuple[str, ...]] = (CHOSEN,)

    def count(self, state: ParkState, scope: Scope) -> int:
        return max(0, chosen_by(scope, scope.seat))


@final
class RideVote(Secret[ParkState]):
    pattern: ClassVar[str] = "vote for a {ride}"
    meaning: ClassVar[str] = "The votes are shown together."
    example: ClassVar[str] = (
        "Each player secretly votes for a ride. Add 2 Trash to a ride with the most votes."
    )
    asks: ClassVar[str] = "Pick the ride to vote for, in secret. All votes are shown together."

    def __init__(self, ride: Rides) -> None:
        self.rides = ride

    def options(self, state: ParkState, scope: Scope) -> list[int]:
        return [state.catalogue.first_slot + slot for slot in self.rides.find(state, scope)]

    def settle(self, state: ParkState, picks: tuple[int, ...]) -> None:
        for seat, pick in enumerate(picks):
            slot = NOTHING if pick == NOTHING else state.ride_of(pick).slot
            state.scope = state.scope.bind(f"{BALLOT} {seat}", slot)
            if state.log and pick != NOTHING:
                name = state.thing_name(slot)
                state.log.tell("chose", "{seat} votes for {choice}.", seat=seat, choice=name)


def ballots(state: ParkState, scope: Scope) -> list[int]:
    return [scope.get(f"{BALLOT} {seat}") for seat in range(state.players)]


@final
class MostVotes(Quality):
    sort: ClassVar[str] = "qualifier"
    pattern: ClassVar[str] = "with the most votes"
    meaning: ClassVar[str] = "All that tie count."
    example: ClassVar[str] = RideVote.example
    needs: ClassVar[tuple[str, ...]] = (CHOSEN,)

    def fits(self, state: ParkState, scope: Scope, ride: Ride) -> bool:
        cast = [slot for slot in ballots(state, scope) if slot != NOTHING]
        return cast.count(ride.slot) == max([1, *[cast.count(slot) for slot in cast]])


@final
class VotesFor(Amount[ParkState]):
    pattern: ClassVar[str] = "vote for that ride"
    meaning: ClassVar[str] = "How many it got."
    example: ClassVar[str] = (
        "Each player secretly votes for a ride. For each ride, add 1 Trash to that ride for each "
        "vote for that ride."
    )
    needs: ClassVar[tuple[str, ...]] = (CHOSEN, THAT_RIDE)

    def count(self, state: ParkState, scope: Scope) -> int:
        slot = scope.get(THAT_RIDE)
        return 0 if slot == NOTHING else ballots(state, scope).count(slot)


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
    Insure,
    Uninsure,
    RefreshOffer,
    OnOffer,
    Bid,
    YourBid,
    RideVote,
    MostVotes,
    VotesFor,
    Stash,
    Withdraw,
)
