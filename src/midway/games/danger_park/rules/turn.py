"""A turn of Danger Park, and the end of a round."""

from __future__ import annotations

from typing import Any, ClassVar, Final, final

from midway.cards.runtime.lasting import (
    GAME_END,
    ROUND_END,
    TURN_END,
    TURN_START,
    Case,
    bent,
    recount,
)
from midway.cards.runtime.moments import (
    PASS,
    notice_play,
    offer_uses,
    unless_cancelled,
    use,
    use_name,
)
from midway.cards.runtime.scope import NO_MARKS, NOTHING, Scope, scope_of
from midway.cards.runtime.turns import (
    Announce,
    Expire,
    following,
    skips_step,
    skips_turn,
    takes_extra_turn,
)
from midway.engine.chance import Draw
from midway.engine.deck import Deck
from midway.engine.events import Message
from midway.engine.sequences import numbers_below
from midway.engine.state import ActionName, Question, Step
from midway.games.danger_park.rules.building import SiteQuestion, Siting, open_ride, site_of, sites
from midway.games.danger_park.rules.closure import SETTLE, settle_seat_by_seat
from midway.games.danger_park.rules.gates import OpenTheGates
from midway.games.danger_park.rules.hazards import add_hazard
from midway.games.danger_park.rules.patrons import takings
from midway.games.danger_park.rules.pieces import SICK, VOMIT, count_in, figures
from midway.games.danger_park.rules.ride import (
    BUILT,
    EARNING,
    NO_BUILDING,
    PAYING,
    ROLLS_DONE,
    VOMITING,
)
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
    state.had_turn = 0
    state.first_player = first_player
    if state.log:
        state.log.tell(
            "round", "Round {round} begins.", round=state.round, first_player=first_player
        )
    start_turn(state, first_player)


def start_turn(state: ParkState, seat: int) -> None:
    state.active = seat
    state.turns += 1
    state.had_turn |= 1 << seat
    enter_phase(state, BUILD)
    if state.affairs is not None and not state.affairs.encore and skips_turn(state):
        recount(state)
        state.push(END_TURN)
        return
    if state.log:
        template = "{seat}'s turn, in the last round." if state.last_round() else "{seat}'s turn."
        state.log.tell("turn", template, seat=seat)
    state.plan(TURN if state.affairs is None else FULL_TURN)


def enter_phase(state: ParkState, phase: int) -> None:
    """Begin a turn or the end of a round, which counts its incidents and firings afresh."""
    state.phase = phase
    state.firings = 0
    state.rerun = 0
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
    def seat(self, state: ParkState) -> int:
        return state.active if state.scope.card == NOTHING else state.scope.seat

    def options(self, state: ParkState) -> list[int]:
        actions = sites(state)
        if state.bends(NO_BUILDING):
            seat = self.seat(state)
            cases = [Case(NO_BUILDING, seat, NOTHING, NOTHING, site) for site in actions]
            actions = [case.detail for case in cases if not bent(state, case, 0)] or actions
        for rule in state.cards[state.building].rules if state.affairs is not None else ():
            if isinstance(rule, Siting):
                scope = scope_of(state.building, self.seat(state))
                actions = [site for site in actions if rule.allows(state, scope, site)] or actions
        return actions

    def prompt(self, state: ParkState) -> Message:
        return Message(
            "Pick a site to build {card} on. Patrons come and go along the arrows.",
            card=state.cards[state.building].name,
        )

    def answer(self, state: ParkState, action: int) -> None:
        row, col = site_of(state, action)
        card, seat = state.building, self.seat(state)
        state.building = NOTHING
        if state.log:
            template = "{seat} builds {ride}, with 2 singles."
            name = state.cards[card].name
            state.log.tell("build", template, seat=seat, ride=name, row=row, col=col)
        state.notice(BUILT, open_ride(state, card, row, col, seat).slot)


@final
class ImprovePhase(Step[ParkState]):
    def __init__(self, card: int) -> None:
        self.card = card

    def run(self, state: ParkState) -> None:
        state.phase = IMPROVE
        if state.log:
            state.log.note("improving")
        if self.card == NOTHING:
            return
        if skips_step(state, IMPROVE, "{seat} plays no improvement this turn."):
            PUT_BACK.run(state)
        else:
            play_improvement(state, self.card, state.active)


def take_card(state: ParkState, seat: int, card: int) -> None:
    """From a deck. A ride is built, but only between other builds."""
    if card >= len(state.catalogue.rides):
        state.playing += (card,)
        play_improvement(state, card, seat)
    elif seat == state.scope.seat and state.building == NOTHING:
        state.building = card
        state.plan([BUILD_RIDE, SETTLE])
    else:
        state.ride_deck.put_under(card)


def play_improvement(state: ParkState, card: int, seat: int) -> None:
    state.tell_card("improve", "{seat} plays {card}.", seat, card)
    state.push(PUT_BACK)
    if state.affairs is None:
        Improve(card, seat).run(state)
    else:
        notice_play(state, card, seat)
        unless_cancelled(state, Improve(card, seat))


@final
class Improve(Step[ParkState]):
    def __init__(self, card: int, seat: int) -> None:
        self.card = card
        self.seat = seat

    def run(self, state: ParkState) -> None:
        scope = Scope(self.card, self.seat, NOTHING, NOTHING, NO_MARKS, state.scope)
        state.fire(state.cards[self.card].effects, scope)


@final
class PutBack(Step[ParkState]):
    """The latest of those being played, unless it has been kept."""

    def run(self, state: ParkState) -> None:
        card = state.playing[-1]
        state.playing = state.playing[:-1]
        if card != NOTHING:
            state.improvements.put_under(card)
            if state.log:
                state.log.note("put_back", card=state.cards[card].name)


@final
class UseAbilities(Question[ParkState]):
    verb: ClassVar[str] = ""

    def options(self, state: ParkState) -> list[int]:
        actions = [PASS]
        offer_uses(state, state.active, actions)
        return actions

    def prompt(self, state: ParkState) -> Message:
        return Message("You may use one of these cards now, or go on with your turn.")

    def action_name(self, state: ParkState, action: int) -> ActionName:
        return ActionName("go on", "Go on") if action == PASS else use_name(state, action)

    def answer(self, state: ParkState, action: int) -> None:
        if action != PASS:
            state.plan([SETTLE, self])
            use(state, state.active, action)


@final
class Earn(Step[ParkState]):
    def run(self, state: ParkState) -> None:
        state.phase = EARN
        seat = state.active
        rides = (
            [] if skips_step(state, EARN, "{seat} is not paid this turn.") else state.rides_of(seat)
        )
        payers = [] if state.affairs is None else [(ride, takings(state, ride)) for ride in rides]
        coins = state.add_money(seat, sum(takings(state, ride) for ride in rides))
        for ride in state.rides:
            ride.ran = False
        if state.log:
            template = "{seat} earns ${coins} and has ${money}."
            state.log.tell("earn", template, seat=seat, coins=coins, money=state.money[seat])
        state.notice(EARNING, NOTHING, coins)
        for ride, paid in payers:
            if paid:
                state.notice(PAYING, ride.slot, paid)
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


def after(state: ParkState, seat: int, done: int) -> int:
    if state.affairs is not None:
        return following(state, seat, done)
    other = (seat + 1) % state.players
    return NOTHING if done >> other & 1 else other


@final
class Encore(Step[ParkState]):
    def run(self, state: ParkState) -> None:
        if takes_extra_turn(state):
            start_turn(state, state.active)
        else:
            END_TURN.run(state)


@final
class EndTurn(Step[ParkState]):
    def run(self, state: ParkState) -> None:
        seat = after(state, state.active, state.had_turn)
        if seat != NOTHING:
            start_turn(state, seat)
            return
        enter_phase(state, END_OF_ROUND)
        if state.log:
            state.log.tell("round_end", "Round {round} ends.", round=state.round)
        state.push(AFTER_VOMIT)
        for ride in state.open_rides():
            sick = count_in(ride.patrons, SICK)
            if sick:
                add_hazard(state, ride, VOMIT, sick * max(0, state.bent_at(ride, VOMITING, 1)))


@final
class AfterVomit(Step[ParkState]):
    def run(self, state: ParkState) -> None:
        state.notice(ROUND_END, NOTHING)
        state.push(END_ROUND)
        if state.affairs is not None:
            state.plan([Expire(ROUND_END), SETTLE])
        settle_seat_by_seat(state)


@final
class EndRound(Step[ParkState]):
    def run(self, state: ParkState) -> None:
        if not state.last_round():
            first, state.next_first = state.next_first, NOTHING
            start_round(state, after(state, state.first_player, 0) if first == NOTHING else first)
        elif state.affairs is None:
            finish(state)
        else:
            state.plan([Announce(GAME_END), Finish()])


@final
class Finish(Step[ParkState]):
    def run(self, state: ParkState) -> None:
        finish(state)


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
AFTER_VOMIT: Final = AfterVomit()
END_ROUND: Final = EndRound()
PUT_BACK: Final = PutBack()
END_TURN: Final = EndTurn()
TURN: Final[list[Step[Any]]] = [
    TakePair(),
    RollPhase(),
    Earn(),
    SETTLE,
    REFILL,
    OpenTheGates(),
    END_TURN,
]
FULL_TURN: Final[list[Step[Any]]] = [
    Expire(TURN_START),
    Announce(TURN_START),
    SETTLE,
    TakePair(),
    UseAbilities(),
    RollPhase(),
    Announce(ROLLS_DONE),
    UseAbilities(),
    *TURN[2:-1],
    Announce(TURN_END),
    Expire(TURN_END),
    SETTLE,
    Encore(),
]
