"""A turn of Danger Park, and the end of a round."""

from __future__ import annotations

from typing import Any, ClassVar, Final, final

from midway.cards.runtime.scope import NO_MARKS, NOTHING, Scope
from midway.engine.chance import Draw
from midway.engine.deck import Deck
from midway.engine.events import Message
from midway.engine.sequences import numbers_below, without
from midway.engine.state import ActionName, Question, Step
from midway.games.danger_park.rules.building import SiteQuestion, open_ride, site_of, sites
from midway.games.danger_park.rules.closure import SETTLE, settle_seat_by_seat
from midway.games.danger_park.rules.hazards import add_hazard
from midway.games.danger_park.rules.movement import OpenTheGates
from midway.games.danger_park.rules.patrons import takings
from midway.games.danger_park.rules.pieces import SICK, VOMIT, count_in, figures
from midway.games.danger_park.rules.ride import BUILT, EARNING, ROUND_END
from midway.games.danger_park.rules.roll import RollPhase
from midway.games.danger_park.rules.state import (
    BUILD,
    EARN,
    END_OF_ROUND,
    IMPROVE,
    INCIDENTS,
    ParkState,
)

PAIRS: Final = 3
TIE_BREAKS: Final = (
    "most money",
    "level on money, most open rides",
    "level on money and rides, most patrons",
)


def start_round(state: ParkState, first_player: int) -> None:
    state.round += 1
    state.first_player = first_player
    if state.log:
        state.log.tell(
            "round", "Round {round} begins.", round=state.round, first_player=first_player
        )
    start_turn(state, first_player)


def start_turn(state: ParkState, seat: int) -> None:
    state.active = seat
    state.turns += 1
    enter_phase(state, BUILD)
    if state.log:
        template = "{seat}'s turn, in the last round." if state.last_round() else "{seat}'s turn."
        state.log.tell("turn", template, seat=seat)
    state.plan(TURN)


def enter_phase(state: ParkState, phase: int) -> None:
    """Begin a turn or the end of a round, which counts its incidents and firings afresh."""
    state.phase = phase
    state.firings = 0
    state.closures = 0
    state.injuries = 0
    state.changed |= INCIDENTS


@final
class TakePair(Question[ParkState]):
    verb: ClassVar[str] = "take"

    def options(self, state: ParkState) -> list[int]:
        return numbers_below(len(state.offer))

    def prompt(self, state: ParkState) -> Message:
        return Message("Take a ride to build, with the improvement that you must then play.")

    def action_name(self, state: ParkState, action: int) -> ActionName:
        ride, improvement = state.offer[action]
        name = state.cards[ride].name
        extra = "nothing" if improvement == NOTHING else state.cards[improvement].name
        template = "{card} with {improvement}"
        return ActionName(
            f"{action + 1}: {name}", template, card=name, improvement=extra, pair=action
        )

    def answer(self, state: ParkState, action: int) -> None:
        ride, improvement = state.offer[action]
        state.offer = state.offer[:action] + state.offer[action + 1 :]
        state.building = ride
        if improvement != NOTHING:
            state.playing += (improvement,)
        if state.log:
            state.log.note("take", pair=action)
        state.plan([BUILD_RIDE, SETTLE, ImprovePhase(improvement)])


@final
class BuildRide(SiteQuestion):
    def options(self, state: ParkState) -> list[int]:
        return sites(state)

    def prompt(self, state: ParkState) -> Message:
        return Message(
            "Pick a site to build {card} on. Patrons come and go along the arrows.",
            card=state.cards[state.building].name,
        )

    def answer(self, state: ParkState, action: int) -> None:
        row, col = site_of(state, action)
        card = state.building
        state.building = NOTHING
        if state.log:
            template = "{seat} builds {ride}, with 2 singles."
            name = state.cards[card].name
            state.log.tell("build", template, seat=state.active, ride=name, row=row, col=col)
        state.notice(BUILT, open_ride(state, card, row, col, state.active).slot)


@final
class ImprovePhase(Step[ParkState]):
    def __init__(self, card: int) -> None:
        self.card = card

    def run(self, state: ParkState) -> None:
        state.phase = IMPROVE
        if state.log:
            state.log.note("improving")
        if self.card != NOTHING:
            play_improvement(state, self.card, state.active)


def play_improvement(state: ParkState, card: int, seat: int) -> None:
    state.tell_card("improve", "{seat} plays {card}.", seat, card)
    state.push(PutBack(card))
    state.fire(
        state.cards[card].effects, Scope(card, seat, NOTHING, NOTHING, NO_MARKS, state.scope)
    )


@final
class PutBack(Step[ParkState]):
    def __init__(self, card: int) -> None:
        self.card = card

    def run(self, state: ParkState) -> None:
        state.playing = without(state.playing, self.card)
        state.improvements.put_under(self.card)
        if state.log:
            state.log.note("put_back", card=state.cards[self.card].name)


@final
class Earn(Step[ParkState]):
    def run(self, state: ParkState) -> None:
        state.phase = EARN
        seat = state.active
        coins = state.add_money(seat, sum(takings(state, ride) for ride in state.rides_of(seat)))
        for ride in state.rides:
            ride.ran = False
        if state.log:
            template = "{seat} earns ${coins} and has ${money}."
            state.log.tell("earn", template, seat=seat, coins=coins, money=state.money[seat])
        state.notice(EARNING, NOTHING, coins)
        if state.met[seat]:
            state.to_ask |= 1 << seat


@final
class Refill(Step[ParkState]):
    def run(self, state: ParkState) -> None:
        if len(state.offer) < PAIRS and state.ride_deck.size():
            state.plan([OFFER_RIDE, OFFER_IMPROVEMENT, self])


@final
class OfferRide(Draw[ParkState]):
    def deck(self, state: ParkState) -> Deck:
        return state.ride_deck

    def receive(self, state: ParkState, card: int) -> None:
        state.offer += ((card, NOTHING),)
        if state.log:
            state.log.note("deal", card=state.cards[card].name)


@final
class OfferImprovement(Draw[ParkState]):
    def deck(self, state: ParkState) -> Deck:
        return state.improvements

    def receive(self, state: ParkState, card: int) -> None:
        ride = state.offer[-1][0]
        state.offer = state.offer[:-1] + ((ride, card),)
        if state.log:
            state.log.tell(
                "offer",
                "On offer: {card} with {improvement}.",
                card=state.cards[ride].name,
                improvement=state.cards[card].name,
                under=len(state.improvements.bottom),
            )


@final
class EndTurn(Step[ParkState]):
    def run(self, state: ParkState) -> None:
        following = (state.active + 1) % state.players
        if following != state.first_player:
            start_turn(state, following)
            return
        enter_phase(state, END_OF_ROUND)
        if state.log:
            state.log.tell("round_end", "Round {round} ends.", round=state.round)
        for ride in state.open_rides():
            add_hazard(state, ride, VOMIT, count_in(ride.patrons, SICK))
        state.notice(ROUND_END, NOTHING)
        state.push(END_ROUND)
        settle_seat_by_seat(state)


@final
class EndRound(Step[ParkState]):
    def run(self, state: ParkState) -> None:
        if state.last_round():
            finish(state)
        else:
            start_round(state, (state.first_player + 1) % state.players)


def finish(state: ParkState) -> None:
    for seat in state.turn_order():
        if state.may_cash(seat):  # waiting any longer could gain nothing
            state.cash(seat)
    owned = [state.rides_of(seat) for seat in range(state.players)]
    rides = [len(own) for own in owned]
    patrons = [sum([figures(ride.patrons) for ride in own]) for own in owned]
    winners = list(range(state.players))
    for nth, measure in enumerate([state.money, rides, patrons]):
        best = max([measure[seat] for seat in winners])
        winners = [seat for seat in winners if measure[seat] == best]
        if len(winners) == 1:
            state.finish(state.money.copy(), winners, TIE_BREAKS[nth])
            return
    state.finish(state.money.copy(), winners, "level on money, rides and patrons")


BUILD_RIDE: Final = BuildRide()
OFFER_RIDE: Final = OfferRide()
OFFER_IMPROVEMENT: Final = OfferImprovement()
REFILL: Final = Refill()
END_ROUND: Final = EndRound()
TURN: Final[list[Step[Any]]] = [
    TakePair(),
    RollPhase(),
    Earn(),
    SETTLE,
    REFILL,
    OpenTheGates(),
    EndTurn(),
]
