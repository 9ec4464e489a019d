"""Setting up Danger Park: the top row, the strategies, the offer and the draft."""

from __future__ import annotations

from typing import Any, ClassVar, final

from midway.cards.runtime.scope import NOTHING
from midway.engine.chance import Draw
from midway.engine.deck import Deck
from midway.engine.events import Message
from midway.engine.state import Question, Step
from midway.games.danger_park.rules.building import open_ride
from midway.games.danger_park.rules.state import THE_REST, ParkState, about
from midway.games.danger_park.rules.turn import REFILL, start_round


@final
class SetUp(Step[ParkState]):
    def run(self, state: ParkState) -> None:
        state.first_player = state.active
        seats = state.clockwise(state.first_player)
        steps: list[Step[Any]] = [StartingRide() for _ in seats]
        if state.strategy_deck.size():
            steps += [DealStrategy(seat) for seat in seats for _ in range(2)]
            steps += [KeepStrategy(seat) for seat in seats]
        steps.append(REFILL)
        steps += [Claim(seat) for seat in reversed(seats)]
        steps.append(FirstRound())
        state.plan(steps)


@final
class StartingRide(Draw[ParkState]):
    def deck(self, state: ParkState) -> Deck:
        return state.ride_deck

    def receive(self, state: ParkState, card: int) -> None:
        col = len(state.rides)
        if state.log:
            name = state.cards[card].name
            state.log.tell("open", "{ride} opens under the sign.", ride=name, row=0, col=col)
        open_ride(state, card, 0, col, NOTHING)


@final
class DealStrategy(Draw[ParkState]):
    def __init__(self, holder: int) -> None:
        self.holder = holder

    def deck(self, state: ParkState) -> Deck:
        return state.strategy_deck

    def receive(self, state: ParkState, card: int) -> None:
        state.dealt[self.holder] += (card,)


@final
class KeepStrategy(Question[ParkState]):
    verb: ClassVar[str] = "keep"

    def __init__(self, holder: int) -> None:
        self.holder = holder

    def seat(self, state: ParkState) -> int:
        return self.holder

    def always_asked(self) -> bool:
        return True

    def options(self, state: ParkState) -> list[int]:
        return state.catalogue.card_actions(state.dealt[self.holder])

    def prompt(self, state: ParkState) -> Message:
        return Message("Keep one secret strategy. It pays once, when you meet its condition.")

    def answer(self, state: ParkState, action: int) -> None:
        card = action - state.catalogue.card_base
        state.strategies[self.holder] = card
        if state.log:
            event = state.log.tell("keep", "{seat} keeps a strategy.", seat=self.holder)
            name = state.cards[card].name
            event.confide((self.holder,), "{seat} keeps the strategy {card}.", card=name)


@final
class Claim(Question[ParkState]):
    verb: ClassVar[str] = "claim"

    def __init__(self, claimant: int) -> None:
        self.claimant = claimant

    def seat(self, state: ParkState) -> int:
        return self.claimant

    def options(self, state: ParkState) -> list[int]:
        return state.ride_actions(state.rides_of(NOTHING))

    def prompt(self, state: ParkState) -> Message:
        return Message("Claim a starting ride. Its patrons will pay you every turn.")

    def answer(self, state: ParkState, action: int) -> None:
        ride = state.ride_of(action)
        ride.owner = self.claimant
        state.refresh()
        if state.log:
            state.log.tell("own", "{seat} claims {ride}.", seat=self.claimant, **about(ride))


@final
class FirstRound(Step[ParkState]):
    def run(self, state: ParkState) -> None:
        state.changed |= THE_REST  # nothing is cashed during the set-up
        start_round(state, state.first_player)
