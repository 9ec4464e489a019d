"""Choices made in secret: bids, votes, and a guess at the next ride to close."""

from __future__ import annotations

from typing import ClassVar, Final, final

from midway.cards.phrases.deck import tell_handling
from midway.cards.phrases.durations import Awaiting
from midway.cards.phrases.players import Yourself
from midway.cards.phrases.together import Secret, Together, chosen_by, publish, tell_pick
from midway.cards.runtime.lasting import ALWAYS, affairs_of
from midway.cards.runtime.needs import CHOSEN
from midway.cards.runtime.phrase import Amount, Effect, Effects, Phrase
from midway.cards.runtime.scope import NOTHING, Scope
from midway.cards.runtime.view import LOW_ACTIONS
from midway.engine.sequences import numbers_below
from midway.engine.state import ActionName
from midway.games.danger_park.phrases.choices import tell_sum
from midway.games.danger_park.phrases.qualities import Quality, Rides
from midway.games.danger_park.rules.notes import Mark
from midway.games.danger_park.rules.ride import CLOSURE, SCENE, THAT_RIDE, Ride, Watch
from midway.games.danger_park.rules.state import ParkState

BALLOT: Final = "ballot"
MARKED: Final = "marked"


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
class Marking(Secret[ParkState]):
    asks: ClassVar[str] = "Pick a ride in secret. It is shown when the next ride closes."

    def __init__(self, rides: Rides) -> None:
        self.rides = rides

    def options(self, state: ParkState, scope: Scope) -> list[int]:
        return [state.catalogue.first_slot + slot for slot in self.rides.find(state, scope)]

    def settle(self, state: ParkState, picks: tuple[int, ...]) -> None:
        seat, number = state.scope.seat, NOTHING
        if picks[seat] != NOTHING:
            ride, notes = state.ride_of(picks[seat]), state.amend()
            state.scan(len(notes.marked))
            affairs_of(state).numbered += 1
            number = affairs_of(state).numbered
            mark = Mark(seat, ride.slot, self.rides.find(state, state.scope))
            notes.marked = {**notes.marked, number: mark}
            tell_handling(state, "{seat} picks {card} in secret.", ride.card.kind, False)
        state.scope = state.scope.bind(MARKED, number)


@final
class MarkRide(Effect[ParkState]):
    pattern: ClassVar[str] = "secretly mark a {ride}"
    meaning: ClassVar[str] = "Nobody else learns which, until a ride closes."
    example: ClassVar[str] = "Secretly mark a ride. If it is the next ride to close, gain 6."
    gives: ClassVar[tuple[str, ...]] = (MARKED,)
    prepares: ClassVar[bool] = True

    def __init__(self, ride: Rides) -> None:
        self.choice = Together(Yourself(), Marking(ride))

    def run(self, state: ParkState) -> None:
        self.choice.run(state)


@final
class Unveil(Effect[ParkState]):
    def __init__(self, body: Effects) -> None:
        self.body = body

    def run(self, state: ParkState) -> None:
        notes = state.amend()
        notes.marked = notes.marked.copy()
        mark = notes.marked.pop(state.scope.get(MARKED), None)
        if mark is None:
            return
        if state.log:
            state.log.reveal()
        tell_pick(state, mark.seat, state.thing_name(mark.slot))
        if mark.slot == state.scope.get(SCENE):
            state.perform(self.body, state.scope)


@final
class IfNextToClose(Awaiting):
    pattern: ClassVar[str] = "if it is the next ride to close, {body:steps}"
    meaning: ClassVar[str] = "The mark is shown as the next ride closes, whichever that is."
    example: ClassVar[str] = MarkRide.example
    needs: ClassVar[tuple[str, ...]] = (MARKED,)

    def __init__(self, body: Effects) -> None:
        super().__init__(Watch(CLOSURE, None), (Unveil(body),), ALWAYS, 1)


PHRASES: Final[tuple[type[Phrase], ...]] = (
    Bid,
    YourBid,
    RideVote,
    MostVotes,
    VotesFor,
    MarkRide,
    IfNextToClose,
)
