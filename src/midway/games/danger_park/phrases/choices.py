"""Small things that a card's player decides: a hazard type, a direction or a sum of money."""

from __future__ import annotations

from typing import ClassVar, Final, final

from midway.cards.phrases.control import DECLINED
from midway.cards.phrases.together import tell_pick
from midway.cards.runtime.phrase import Amount, CardQuestion, Effect, Phrase, Selector
from midway.cards.runtime.scope import NOTHING, Scope
from midway.cards.runtime.view import LOW_ACTIONS
from midway.engine.events import Message
from midway.engine.sequences import numbers_below
from midway.engine.state import ActionName
from midway.games.danger_park.phrases.conditions import PiecesOn
from midway.games.danger_park.phrases.counting import Hazards
from midway.games.danger_park.phrases.hazard_effects import (
    AddHazards,
    ConvertHazards,
    HeldHazards,
    MoveHazards,
    RemoveHazards,
    Tokens,
)
from midway.games.danger_park.phrases.park_effects import change_money
from midway.games.danger_park.phrases.qualities import Quality
from midway.games.danger_park.rules.movement import Destination
from midway.games.danger_park.rules.pieces import DIRECTIONS, HAZARDS
from midway.games.danger_park.rules.ride import DETAIL, Ride
from midway.games.danger_park.rules.state import ParkState

THAT_HAZARD: Final = "that hazard"
THAT_DIRECTION: Final = "that direction"
STAKE: Final = "stake"
MOST_STAKED: Final = LOW_ACTIONS - 1


class Decision(Effect[ParkState]):
    """A choice among a few numbered things that are no pieces on the board."""

    def options(self, state: ParkState) -> list[int]:
        raise NotImplementedError

    def prompt(self, state: ParkState) -> Message:
        raise NotImplementedError

    def name(self, action: int) -> ActionName:
        raise NotImplementedError

    def settle(self, state: ParkState, action: int) -> None:
        raise NotImplementedError

    def run(self, state: ParkState) -> None:
        state.push(Decide(self))


@final
class Decide(CardQuestion[ParkState]):
    verb: ClassVar[str] = "decide"

    def __init__(self, effect: Decision) -> None:
        self.effect = effect

    def options(self, state: ParkState) -> list[int]:
        return self.effect.options(state)

    def prompt(self, state: ParkState) -> Message:
        return self.effect.prompt(state)

    def action_name(self, state: ParkState, action: int) -> ActionName:
        return self.effect.name(action)

    def answer(self, state: ParkState, action: int) -> None:
        self.effect.settle(state, action)


def plainly(word: str) -> ActionName:
    return ActionName(word, "{wording}", wording=word[:1].upper() + word[1:])


@final
class ChooseHazard(Decision):
    pattern: ClassVar[str] = "choose a hazard type"
    meaning: ClassVar[str] = 'Later steps can call it "that hazard".'
    example: ClassVar[str] = "Choose a hazard type. Remove all of that hazard from your rides."
    gives: ClassVar[tuple[str, ...]] = (THAT_HAZARD,)
    prepares: ClassVar[bool] = True

    def options(self, state: ParkState) -> list[int]:
        return numbers_below(len(HAZARDS))

    def prompt(self, state: ParkState) -> Message:
        return state.quoting("Pick a type of hazard. The card says what happens with it.")

    def name(self, action: int) -> ActionName:
        return plainly(HAZARDS[action])

    def settle(self, state: ParkState, action: int) -> None:
        state.scope = state.scope.bind(THAT_HAZARD, action)
        tell_pick(state, state.scope.seat, HAZARDS[action])


def that_hazard(scope: Scope) -> Hazards:
    """The type that was chosen, or else the one that the moment was about."""
    hazard = scope.marks.get(THAT_HAZARD, scope.get(DETAIL))
    return Hazards((1 << hazard if 0 <= hazard < len(HAZARDS) else 0,))


class WithThatHazard(Effect[ParkState]):
    """An ordinary effect, whose type of hazard is known only as it happens."""

    needs: ClassVar[tuple[str, ...]] = (THAT_HAZARD,)

    def effect(self, hazards: Hazards) -> Effect[ParkState]:
        raise NotImplementedError

    def possible(self, state: ParkState, scope: Scope) -> bool:
        return self.effect(that_hazard(scope)).possible(state, scope)

    def run(self, state: ParkState) -> None:
        self.effect(that_hazard(state.scope)).run(state)


@final
class AddThatHazard(WithThatHazard):
    pattern: ClassVar[str] = "add {number} of that hazard to {rides}"
    meaning: ClassVar[str] = "The type that was chosen, or that the trigger is about."
    example: ClassVar[str] = (
        "When a hazard is added to this ride: add 1 of that hazard to an adjacent ride."
    )

    def __init__(self, number: int, rides: Selector[ParkState]) -> None:
        self.number = number
        self.rides = rides

    def effect(self, hazards: Hazards) -> Effect[ParkState]:
        return AddHazards((Tokens(self.number, hazards),), self.rides)


@final
class RemoveThatHazard(WithThatHazard):
    pattern: ClassVar[str] = "remove {count} of that hazard from {rides}"
    meaning: ClassVar[str] = "That many from each of those rides, or all it has."
    example: ClassVar[str] = ChooseHazard.example

    def __init__(self, count: int, rides: Selector[ParkState]) -> None:
        self.count = count
        self.rides = rides

    def effect(self, hazards: Hazards) -> Effect[ParkState]:
        return RemoveHazards(HeldHazards(self.count, hazards, self.rides))


@final
class MoveThatHazard(WithThatHazard):
    pattern: ClassVar[str] = "move {count} of that hazard from {rides} to {to:destination}"
    meaning: ClassVar[str] = "That many from each of those rides, or all it has."
    example: ClassVar[str] = (
        "When a hazard is added to this ride: move 1 of that hazard from this ride to an adjacent "
        "ride."
    )

    def __init__(self, count: int, rides: Selector[ParkState], to: Destination) -> None:
        self.count = count
        self.rides = rides
        self.to = to

    def effect(self, hazards: Hazards) -> Effect[ParkState]:
        return MoveHazards(HeldHazards(self.count, hazards, self.rides), self.to)


@final
class HasThatHazard(Quality):
    sort: ClassVar[str] = "qualifier"
    pattern: ClassVar[str] = "with that hazard"
    meaning: ClassVar[str] = "Holding at least one of that type."
    example: ClassVar[str] = (
        "Choose a hazard type. Add 1 of that hazard to each ride with that hazard."
    )
    needs: ClassVar[tuple[str, ...]] = (THAT_HAZARD,)

    def fits(self, state: ParkState, scope: Scope, ride: Ride) -> bool:
        return that_hazard(scope).count(ride) > 0


@final
class IntoThatHazard(WithThatHazard):
    pattern: ClassVar[str] = "turn {held} into that hazard"
    meaning: ClassVar[str] = "They all become the one type."
    example: ClassVar[str] = "Choose a hazard type. Turn all hazards on a ride into that hazard."

    def __init__(self, held: HeldHazards) -> None:
        self.held = held

    def effect(self, hazards: Hazards) -> Effect[ParkState]:
        return ConvertHazards(self.held, hazards)


@final
class OfThatHazard(Amount[ParkState]):
    pattern: ClassVar[str] = "of that hazard on {where}"
    meaning: ClassVar[str] = "The tokens of that type, over those rides together."
    example: ClassVar[str] = "Choose a hazard type. Gain 1 for each of that hazard on your rides."
    needs: ClassVar[tuple[str, ...]] = (THAT_HAZARD,)

    def __init__(self, where: Selector[ParkState]) -> None:
        self.where = where

    def count(self, state: ParkState, scope: Scope) -> int:
        return PiecesOn(that_hazard(scope), self.where).count(state, scope)


@final
class ChooseDirection(Decision):
    pattern: ClassVar[str] = "choose a direction"
    meaning: ClassVar[str] = "North, east, south or west."
    example: ClassVar[str] = (
        "Choose a direction. Move all Gas from each ride one step in that direction."
    )
    gives: ClassVar[tuple[str, ...]] = (THAT_DIRECTION,)
    prepares: ClassVar[bool] = True

    def options(self, state: ParkState) -> list[int]:
        return numbers_below(len(DIRECTIONS))

    def prompt(self, state: ParkState) -> Message:
        return state.quoting("Pick the direction in which things move. North is toward the sign.")

    def name(self, action: int) -> ActionName:
        return plainly(DIRECTIONS[action])

    def settle(self, state: ParkState, action: int) -> None:
        state.scope = state.scope.bind(THAT_DIRECTION, action)
        tell_pick(state, state.scope.seat, DIRECTIONS[action])


class OneStep(Destination):
    sort: ClassVar[str] = "way"

    def side(self, scope: Scope) -> int:
        raise NotImplementedError

    def slots(self, state: ParkState, scope: Scope, source: Ride | None) -> list[int]:
        side = self.side(scope)
        near = None if source is None or side == NOTHING else state.beside(source, side)
        return [] if near is None else [near.slot]


@final
class ThatWay(OneStep):
    pattern: ClassVar[str] = "one step in that direction"
    meaning: ClassVar[str] = "Where there is no ride on that side, they stay."
    example: ClassVar[str] = ChooseDirection.example
    needs: ClassVar[tuple[str, ...]] = (THAT_DIRECTION,)

    def side(self, scope: Scope) -> int:
        return scope.get(THAT_DIRECTION)


@final
class FixedWay(OneStep):
    pattern: ClassVar[str] = "one step {heading}"
    meaning: ClassVar[str] = "As for a direction that is chosen."
    example: ClassVar[str] = "Move all Flood from each ride one step south."

    def __init__(self, heading: int) -> None:
        self.heading = heading

    def side(self, scope: Scope) -> int:
        return self.heading


class Sum(Decision):
    money: ClassVar[bool] = True

    def __init__(self, number: int = MOST_STAKED) -> None:
        self.number = min(number, MOST_STAKED)

    def options(self, state: ParkState) -> list[int]:
        return numbers_below(min(self.number, state.money[state.scope.seat]) + 1)

    def name(self, action: int) -> ActionName:
        return ActionName(str(action), "${coins}", coins=action)


@final
class PayAny(Sum):
    pattern: ClassVar[str] = "pay any amount [of at most {number}]"
    meaning: ClassVar[str] = 'From none to 20. Each coin is "one affected".'
    example: ClassVar[str] = (
        "Pay any amount of at most $3. Add 1 single to a ride for each one affected."
    )

    def prompt(self, state: ParkState) -> Message:
        return state.quoting("Pick how much to pay. The card says what you get for it.")

    def settle(self, state: ParkState, action: int) -> None:
        state.tally = state.tally if action else DECLINED
        change_money(state, state.scope.seat, -action)


@final
class Bet(Sum):
    pattern: ClassVar[str] = "bet any amount [of at most {number}]"
    meaning: ClassVar[str] = (
        "Of the money that you have, from none to 20. You keep it unless told to pay."
    )
    example: ClassVar[str] = (
        "Bet any amount. Roll a die. If the result is odd, gain 1 for each coin staked; otherwise "
        "pay 1 for each coin staked."
    )
    gives: ClassVar[tuple[str, ...]] = (STAKE,)
    prepares: ClassVar[bool] = True

    def prompt(self, state: ParkState) -> Message:
        return state.quoting("Pick how much to bet. The card says how it is won or lost.")

    def settle(self, state: ParkState, action: int) -> None:
        state.scope = state.scope.bind(STAKE, action)
        tell_sum(state, state.scope.seat, "{seat} bets {choice}.", action)


def tell_sum(state: ParkState, seat: int, template: str, coins: int) -> None:
    if state.log:
        state.log.tell("chose", template, seat=seat, choice=f"${coins}")


@final
class Staked(Amount[ParkState]):
    pattern: ClassVar[str] = "coin staked"
    meaning: ClassVar[str] = "What you have bet."
    example: ClassVar[str] = Bet.example
    needs: ClassVar[tuple[str, ...]] = (STAKE,)

    def count(self, state: ParkState, scope: Scope) -> int:
        return max(0, scope.get(STAKE))


PHRASES: Final[tuple[type[Phrase], ...]] = (
    ChooseHazard,
    AddThatHazard,
    RemoveThatHazard,
    MoveThatHazard,
    HasThatHazard,
    IntoThatHazard,
    OfThatHazard,
    ChooseDirection,
    ThatWay,
    FixedWay,
    PayAny,
    Bet,
    Staked,
)
