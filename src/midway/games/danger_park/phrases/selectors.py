"""Which rides, which players, and where pieces go. A selection of rides holds their slots."""

from __future__ import annotations

from typing import ClassVar, Final, final

from midway.cards.phrases.players import BestOpponent, BestPlayer, Players
from midway.cards.runtime.phrase import Phrase, Selector
from midway.cards.runtime.scope import NOTHING, Scope
from midway.games.danger_park.phrases.qualities import OneRide, Other, Quality, Rides, Yours, touch
from midway.games.danger_park.rules.movement import Destination
from midway.games.danger_park.rules.ride import THAT_RIDE, THIS_RIDE, Ride
from midway.games.danger_park.rules.state import ENTRANCE, ParkState


@final
class ThisRide(OneRide):
    pattern: ClassVar[str] = "this ride"
    meaning: ClassVar[str] = "The ride that the text is printed on."
    example: ClassVar[str] = "On success: add 1 single to this ride."
    needs: ClassVar[tuple[str, ...]] = (THIS_RIDE,)

    def slot(self, scope: Scope) -> int:
        return scope.this


@final
class ThatRide(OneRide):
    pattern: ClassVar[str] = "that ride"
    meaning: ClassVar[str] = 'The ride of the latest "choose", "for each" or "when".'
    example: ClassVar[str] = "Choose a ride. Close that ride."
    needs: ClassVar[tuple[str, ...]] = (THAT_RIDE,)

    def slot(self, scope: Scope) -> int:
        return scope.get(THAT_RIDE)


class Matching(Selector[ParkState]):
    """The rides that fit a description: all of them, or `number` that the player picks."""

    def __init__(
        self, number: int, ride: Rides | None, own: Rides | None, other: Rides | None = None
    ) -> None:
        rides = ride or own or other
        assert rides is not None
        self.number = number
        self.rides = rides
        self.whose: Quality | None = None
        if own is not None:
            self.whose = Yours()
        elif other is not None:
            self.whose = Other()

    def select(self, state: ParkState, scope: Scope) -> list[int]:
        return self.rides.find(state, scope, self.whose)

    def includes(self, state: ParkState, scope: Scope, thing: int) -> bool:
        return self.rides.watched(state, scope, self.whose, thing)

    def picks(self) -> int:
        return self.number


@final
class EachRide(Matching):
    sort: ClassVar[str] = "place"
    pattern: ClassVar[str] = (
        "(each | all [the]) {ride} | (each of | all [of]) your {own:ride} | your {all_told:ride}"
    )
    meaning: ClassVar[str] = "All such rides. You order them where the order can matter."
    example: ClassVar[str] = "Add 1 single to each of your rides."

    def __init__(
        self, ride: Rides | None = None, own: Rides | None = None, all_told: Rides | None = None
    ) -> None:
        super().__init__(0, ride, own or all_told)
        self.all_told = all_told is not None  # a number is then more likely a total


@final
class ARide(Matching):
    sort: ClassVar[str] = "pick"
    pattern: ClassVar[str] = (
        "(a | any) {ride} [of your choice] | one of your {own:ride} | another {other:ride}"
    )
    meaning: ClassVar[str] = "One such ride. You pick among those that the effect can change."
    example: ClassVar[str] = "Add 2 singles to one of your rides."

    def __init__(
        self, ride: Rides | None = None, own: Rides | None = None, other: Rides | None = None
    ) -> None:
        super().__init__(1, ride, own, other)


@final
class SeveralRides(Matching):
    sort: ClassVar[str] = "rides"
    pattern: ClassVar[str] = "{number:many} ({ride} | of your {own:ride})"
    meaning: ClassVar[str] = "That many different rides, or as many as there are."
    example: ClassVar[str] = "Add 1 Pests to 2 rides."

    def __init__(self, number: int, ride: Rides | None = None, own: Rides | None = None) -> None:
        super().__init__(number, ride, own)


@final
class UpToRides(Matching):
    sort: ClassVar[str] = "rides"
    pattern: ClassVar[str] = "up to {number} {ride}"
    meaning: ClassVar[str] = "Different ones. You may stop early."
    example: ClassVar[str] = "Add 1 Pests to up to 2 rides."

    def __init__(self, number: int, ride: Rides) -> None:
        super().__init__(number, ride, None)


@final
class ToRide(Destination):
    pattern: ClassVar[str] = "{spot}"
    meaning: ClassVar[str] = "Any such ride but the one that the piece leaves."
    example: ClassVar[str] = "Move 2 singles from an opponent's ride to one of your rides."

    def __init__(self, spot: Selector[ParkState]) -> None:
        self.spot = spot

    def slots(self, state: ParkState, scope: Scope, source: Ride | None) -> list[int]:
        leaving = NOTHING if source is None else source.slot
        return [slot for slot in self.spot.select(state, scope) if slot != leaving]

    def fixed(self) -> bool:
        return not self.spot.picks()


@final
class ToNeighbour(Destination):
    pattern: ClassVar[str] = "a neighbouring {ride}"
    meaning: ClassVar[str] = "A ride adjacent to the one that the piece leaves."
    example: ClassVar[str] = "Move 1 hazard from a ride to a neighbouring open or closed ride."

    def __init__(self, ride: Rides) -> None:
        self.ride = ride

    def slots(self, state: ParkState, scope: Scope, source: Ride | None) -> list[int]:
        if source is None:
            return []
        return [slot for slot in self.ride.find(state, scope) if touch(state.rides[slot], source)]


@final
class ToEntrance(Destination):
    sort: ClassVar[str] = "goal"
    pattern: ClassVar[str] = "the entrance"
    meaning: ClassVar[str] = "For patrons only. They come back in at the end of the turn."
    example: ClassVar[str] = "Move all patrons from a ride to the entrance."

    def slots(self, state: ParkState, scope: Scope, source: Ride | None) -> list[int]:
        return [ENTRANCE]

    def fixed(self) -> bool:
        return True


@final
class Owner(Players[ParkState]):
    sort: ClassVar[str] = "player"
    pattern: ClassVar[str] = "the owner of that ride"
    meaning: ClassVar[str] = "Nobody, if it has closed."
    example: ClassVar[str] = "Choose an opponent's ride. Take 2 from the owner of that ride."
    needs: ClassVar[tuple[str, ...]] = (THAT_RIDE,)

    def select(self, state: ParkState, scope: Scope) -> list[int]:
        slot = scope.get(THAT_RIDE)
        owner = NOTHING if slot == NOTHING else state.rides[slot].owner
        return [] if owner == NOTHING else [owner]


@final
class Owners(Players[ParkState]):
    pattern: ClassVar[str] = "each owner of a {ride}"
    meaning: ClassVar[str] = "Once for each such ride, so perhaps several times."
    example: ClassVar[str] = "On failure: each owner of an adjacent ride pays you $1."

    def __init__(self, ride: Rides) -> None:
        self.rides = ride

    def select(self, state: ParkState, scope: Scope) -> list[int]:
        owners = [state.rides[slot].owner for slot in self.rides.find(state, scope)]
        return [seat for seat in state.clockwise(scope.seat) for owner in owners if owner == seat]


@final
class Richest(BestOpponent[ParkState]):
    pattern: ClassVar[str] = "the richest opponent"
    meaning: ClassVar[str] = "The other player with the most money. You break a tie."
    example: ClassVar[str] = "Take 2 from the richest opponent."

    def measure(self, state: ParkState, seat: int) -> int:
        return state.money[seat]


@final
class ByMoney(BestPlayer[ParkState]):
    pattern: ClassVar[str] = "the {sign:wealth} player"
    meaning: ClassVar[str] = "That may be you. You break a tie."
    example: ClassVar[str] = "The poorest player gains 3."
    synonyms: ClassVar[dict[str, str]] = {
        "richest player": "player with the most (money | coins)",
        "poorest player": "player with the (least | fewest) (money | coins)",
    }

    def __init__(self, sign: int) -> None:
        self.sign = sign

    def measure(self, state: ParkState, seat: int) -> int:
        return self.sign * state.money[seat]


PHRASES: Final[tuple[type[Phrase], ...]] = (
    ThisRide,
    ThatRide,
    EachRide,
    ARide,
    SeveralRides,
    UpToRides,
    ToRide,
    ToNeighbour,
    ToEntrance,
    Owner,
    Owners,
    Richest,
    ByMoney,
)
