"""What a card can do with hazards."""

from __future__ import annotations

from typing import Any, ClassVar, Final, final

from midway.cards.phrases.numbers import scaled
from midway.cards.runtime.moments import MEDDLING
from midway.cards.runtime.phrase import Amount, CardQuestion, Phrase, Selector
from midway.cards.runtime.scope import NOTHING, Scope
from midway.engine.chance import Chance, Die
from midway.engine.events import Message
from midway.engine.sequences import include
from midway.engine.state import ActionName, Step
from midway.games.danger_park.phrases.counting import Hazards
from midway.games.danger_park.phrases.qualities import OneRide
from midway.games.danger_park.phrases.targeting import RideEffect
from midway.games.danger_park.rules.building import steps_from
from midway.games.danger_park.rules.hazards import Place, hazard_name, remove_hazard
from midway.games.danger_park.rules.movement import Destination
from midway.games.danger_park.rules.pieces import DIRECTIONS, HAZARDS, SIDES
from midway.games.danger_park.rules.ride import CLEANING, FOULING, Ride
from midway.games.danger_park.rules.state import THE_REST, ParkState, about

STRADDLE: Final = 4  # of a toss: lower faces hit, and higher ones miss

Cargo = list[tuple[int, int]]  # tokens in the air: the slot each is bound for, and its mask


def deliver(state: ParkState, cargo: Cargo) -> None:
    goals: list[int] = []
    for slot, _ in cargo:
        include(goals, slot)
    state.scan(len(goals) * len(cargo))
    for slot in reversed(goals):
        state.push(Place(slot, [token for goal, token in cargo if goal == slot]))


@final
class Tokens(Phrase):
    sort: ClassVar[str] = "tokens"
    pattern: ClassVar[str] = "{number} {hazards}"
    meaning: ClassVar[str] = (
        'That many of each type named. For a colour or plain "hazard", you pick each one\'s type.'
    )
    example: ClassVar[str] = "Add 2 red hazards and 1 Trash to a ride."

    def __init__(self, number: int, hazards: Hazards) -> None:
        self.number = number
        self.hazards = hazards


@final
class AddHazards(RideEffect):
    pattern: ClassVar[str] = "add {tokens:tokens+and} (to | on) {rides} [for each {per:amount}]"
    meaning: ClassVar[str] = "An immune ride sends them back to the supply."
    example: ClassVar[str] = "Add 1 Vomit to a ride for each sick patron in the park."
    asks: ClassVar[str] = "Pick a ride to add {things} to. Four alike, or four types, close it."
    synonyms: ClassVar[dict[str, str]] = {
        "add": "put | place | drop",
        "for each": "per",
        "on": "onto",
        "on this ride": "here",
    }

    def __init__(
        self, tokens: tuple[Tokens, ...], rides: Selector[ParkState], per: Amount[Any] | None = None
    ) -> None:
        super().__init__(rides)
        self.tokens = tokens
        self.per = per

    def things(self, state: ParkState) -> str:
        counts = [scaled(each.number, self.per, state, state.scope) for each in self.tokens]
        return " and ".join([each.hazards.words(counts[at]) for at, each in enumerate(self.tokens)])

    def tokens_for(self, state: ParkState, scope: Scope, ride: Ride) -> list[int]:
        return [
            token
            for each in self.tokens
            for token in each.hazards.tokens(ride, scaled(each.number, self.per, state, scope))
        ]

    def reaches(self, state: ParkState, scope: Scope, ride: Ride) -> bool:
        return any(
            ride.types(each.hazards.mask) and scaled(each.number, self.per, state, scope)
            for each in self.tokens
        )

    def strike(self, state: ParkState, slots: list[int]) -> None:
        for slot in reversed(slots):
            if self.valid(state, state.scope, slot):
                tokens = self.tokens_for(state, state.scope, state.rides[slot])
                state.scan(len(tokens))
                state.push(Place(slot, tokens))

    def harm(self) -> int:
        return FOULING


@final
class HeldHazards(Phrase):
    sort: ClassVar[str] = "held"
    pattern: ClassVar[str] = "{count} {hazards} (on | from) {rides}"
    meaning: ClassVar[str] = "That many from each of those rides, or all it has. You pick which."
    example: ClassVar[str] = "Remove 1 hazard from each of your rides."

    def __init__(self, count: int, hazards: Hazards, rides: Selector[ParkState]) -> None:
        self.count = count
        self.hazards = hazards
        self.rides = rides


class LiftingEffect(RideEffect):
    """Lifts hazards from all its rides before any lands, so no token is handled twice."""

    which: ClassVar[str] = ""  # to pick a token on {ride}

    def __init__(self, held: HeldHazards) -> None:
        super().__init__(held.rides)
        self.held = held

    def harm(self) -> int:
        return MEDDLING | CLEANING

    def things(self, state: ParkState) -> str:
        return self.held.hazards.words(self.held.count)

    def reaches(self, state: ParkState, scope: Scope, ride: Ride) -> bool:
        return self.held.hazards.count(ride) > 0

    def strike(self, state: ParkState, slots: list[int]) -> None:
        sources: list[int] = []
        for slot in slots:
            if self.valid(state, state.scope, slot):
                sources += [slot] * min(self.held.count, self.held.hazards.count(state.rides[slot]))
        state.in_hand = True
        state.push(AllLanded(state.tally + len(sources)))
        self.carry_on(state, sources, [])

    def carry_on(self, state: ParkState, sources: list[int], cargo: Cargo) -> None:
        """`sources` has a slot for each token still to lift."""
        state.scan(len(sources) + len(cargo))
        if sources:
            state.push(LiftHazard(self, sources, cargo))
        else:
            deliver(state, cargo)

    def lifted(
        self, state: ParkState, ride: Ride, hazard: int, sources: list[int], cargo: Cargo
    ) -> None:
        self.carry_on(state, sources, cargo)


@final
class AllLanded(Step[ParkState]):
    def __init__(self, tally: int) -> None:
        self.tally = tally  # in which a token counts once, though it is lifted and put down

    def run(self, state: ParkState) -> None:
        state.tally = self.tally
        state.in_hand = False
        state.changed |= THE_REST  # nothing was cashed meanwhile


@final
class LiftHazard(CardQuestion[ParkState]):
    verb: ClassVar[str] = "lift"

    def __init__(self, effect: LiftingEffect, sources: list[int], cargo: Cargo) -> None:
        self.effect = effect
        self.sources = sources
        self.cargo = cargo

    def options(self, state: ParkState) -> list[int]:
        return state.rides[self.sources[0]].held(self.effect.held.hazards.mask)

    def matters(self, state: ParkState) -> bool:
        slot = self.sources[0]
        return self.sources.count(slot) < self.effect.held.hazards.count(state.rides[slot])

    def prompt(self, state: ParkState) -> Message:
        return Message(self.effect.which, **about(state.rides[self.sources[0]]))

    def action_name(self, state: ParkState, action: int) -> ActionName:
        return hazard_name(action)

    def answer(self, state: ParkState, action: int) -> None:
        ride = state.rides[self.sources[0]]
        remove_hazard(state, ride, action)
        self.effect.lifted(state, ride, action, self.sources[1:], self.cargo)


@final
class RemoveHazards(LiftingEffect):
    pattern: ClassVar[str] = "remove {held}"
    meaning: ClassVar[str] = "They go back to the supply."
    example: ClassVar[str] = "Remove all Flood from each ride."
    asks: ClassVar[str] = "Pick a ride to remove {things} from. That makes its dice safer."
    which: ClassVar[str] = "Pick the hazard to remove from {ride}. That makes its dice safer."
    synonyms: ClassVar[dict[str, str]] = {"remove": "clean [up] | clear | discard"}


@final
class ConvertHazards(LiftingEffect):
    pattern: ClassVar[str] = "turn {held} into {into:hazards}"
    meaning: ClassVar[str] = "Each is replaced, which counts as adding a hazard."
    example: ClassVar[str] = "Turn all Trash on a ride into Pests."
    asks: ClassVar[str] = "Pick a ride on which to turn {things} into another type."
    which: ClassVar[str] = "Pick the hazard on {ride} to turn into another type."
    synonyms: ClassVar[dict[str, str]] = {"turn": "change | convert"}

    def __init__(self, held: HeldHazards, into: Hazards) -> None:
        super().__init__(held)
        self.into = into

    def lifted(
        self, state: ParkState, ride: Ride, hazard: int, sources: list[int], cargo: Cargo
    ) -> None:
        self.carry_on(state, sources, cargo + [(ride.slot, t) for t in self.into.tokens(ride, 1)])


@final
class Toward(Destination):
    sort: ClassVar[str] = "way"
    pattern: ClassVar[str] = "[one step] towards {one}"
    meaning: ClassVar[str] = "To the next ride, open or closed, on a shortest path of your choice."
    example: ClassVar[str] = "Choose a ride. Move 1 hazard from each ride toward that ride."

    def __init__(self, one: OneRide) -> None:
        self.one = one

    def slots(self, state: ParkState, scope: Scope, source: Ride | None) -> list[int]:
        goals = self.one.select(state, scope)
        if not goals or source is None:
            return []
        steps = steps_from(state, state.rides[goals[0]])
        around = state.neighbours(source)
        return [near.slot for near in around if NOTHING != steps[near.slot] < steps[source.slot]]


@final
class MoveHazards(LiftingEffect):
    pattern: ClassVar[str] = "move {held} (to {to:destination} | {to:way})"
    meaning: ClassVar[str] = "You steer each token. One that reaches a closed ride is removed."
    example: ClassVar[str] = "Move 2 hazards from one of your rides to a neighbouring ride."
    asks: ClassVar[str] = "Pick a ride to move {things} off. Another ride will get them."
    which: ClassVar[str] = "Pick the hazard to move off {ride}. Another ride will get it."

    def __init__(self, held: HeldHazards, to: Destination) -> None:
        super().__init__(held)
        self.to = to

    def reaches(self, state: ParkState, scope: Scope, ride: Ride) -> bool:
        return self.held.hazards.count(ride) > 0 and bool(self.to.slots(state, scope, ride))

    def lifted(
        self, state: ParkState, ride: Ride, hazard: int, sources: list[int], cargo: Cargo
    ) -> None:
        state.push(SteerHazard(self, ride.slot, hazard, sources, cargo))


@final
class SteerHazard(CardQuestion[ParkState]):
    verb: ClassVar[str] = "move"

    def __init__(
        self, effect: MoveHazards, slot: int, hazard: int, sources: list[int], cargo: Cargo
    ) -> None:
        self.effect = effect
        self.slot = slot
        self.hazard = hazard
        self.sources = sources
        self.cargo = cargo

    def options(self, state: ParkState) -> list[int]:
        slots = self.effect.to.slots(state, state.scope, state.rides[self.slot])
        # Lifting can disqualify every destination, such as "a ride with Oil": it stays, then.
        return sorted([state.catalogue.first_slot + slot for slot in slots or [self.slot]])

    def prompt(self, state: ParkState) -> Message:
        facts = about(state.rides[self.slot])
        return Message(
            "Pick the ride that gets the {hazard} from {ride}. It may close from it.",
            hazard=HAZARDS[self.hazard],
            **facts,
        )

    def answer(self, state: ParkState, action: int) -> None:
        cargo = [*self.cargo, (action - state.catalogue.first_slot, 1 << self.hazard)]
        self.effect.carry_on(state, self.sources, cargo)


@final
class Spread(RideEffect):
    pattern: ClassVar[str] = "spread {hazards} from {rides}"
    meaning: ClassVar[str] = (
        "For each type named that such a ride holds, every ride adjacent to it gains one. What "
        "arrives spreads no further."
    )
    example: ClassVar[str] = "Spread Pests from each ride."
    asks: ClassVar[str] = (
        "Pick a ride to spread from. Each ride beside it gains {things}, like those on it."
    )

    def __init__(self, hazards: Hazards, rides: Selector[ParkState]) -> None:
        super().__init__(rides)
        self.hazards = hazards

    def things(self, state: ParkState) -> str:
        return self.hazards.words(1)

    def reaches(self, state: ParkState, scope: Scope, ride: Ride) -> bool:
        return self.hazards.count(ride) > 0

    def strike(self, state: ParkState, slots: list[int]) -> None:
        cargo: Cargo = []
        for slot in slots:
            ride = state.rides[slot]
            for hazard in ride.held(self.hazards.mask):
                cargo += [(near.slot, 1 << hazard) for near in state.neighbours(ride)]
        deliver(state, cargo)


@final
class Toss(RideEffect):
    pattern: ClassVar[str] = "(toss | throw) {tokens} at {rides:spot}"
    meaning: ClassVar[str] = (
        "For each token roll a d8. 1 to 3 hits. 4 also touches a neighbour, and you pick between "
        "the two. 5, 6, 7 or 8 lands north, east, south or west. One on no open ride is lost."
    )
    example: ClassVar[str] = "Toss 3 Trash at a ride."
    asks: ClassVar[str] = (
        "Pick a ride to toss {things} at. Half of all tosses stray to a cell beside it."
    )

    def __init__(self, tokens: Tokens, rides: Selector[ParkState]) -> None:
        super().__init__(rides)
        self.tokens = tokens

    def things(self, state: ParkState) -> str:
        return self.tokens.hazards.words(self.tokens.number)

    def may_also_reach(self, state: ParkState, ride: Ride) -> list[Ride]:
        return state.neighbours(ride)

    def hit(self, state: ParkState, ride: Ride) -> None:
        tokens = self.tokens.hazards.tokens(ride, self.tokens.number)
        throws: list[Step[Any]] = [Throw(ride.slot, token) for token in tokens]
        state.scan(len(throws))
        state.plan(throws)

    def harm(self) -> int:
        return FOULING


@final
class Throw(Die[ParkState]):
    verb: ClassVar[str] = "toss"

    def __init__(self, slot: int, token: int) -> None:
        self.slot = slot
        self.token = token

    def sides(self, state: ParkState) -> int:
        return 8

    def answer(self, state: ParkState, action: int) -> None:
        target = state.rides[self.slot]
        straddles = action == STRADDLE and state.catalogue.version.tosses_straddle
        if straddles and state.neighbours(target):
            tell_toss(
                state, target, action, "The toss at {ride} rolls {face}: it touches two rides."
            )
            state.push(Straddle(self.slot, self.token))
            return
        side = NOTHING if action <= STRADDLE else action - STRADDLE - 1
        landed = target if side == NOTHING else state.beside(target, side)
        if side == NOTHING:
            template = "The toss at {ride} rolls {face}: a hit."
        elif landed is None:
            template = "The toss at {ride} rolls {face}: it lands to the {direction}, and is lost."
        else:
            template = "The toss at {ride} rolls {face}: it lands to the {direction}."
        tell_toss(state, target, action, template, side)
        if landed is not None:
            state.push(Place(landed.slot, [self.token]))


def tell_toss(state: ParkState, ride: Ride, face: int, template: str, side: int = NOTHING) -> None:
    if state.log:
        direction = None if side == NOTHING else DIRECTIONS[side]
        state.log.tell("toss", template, face=face, direction=direction, **about(ride))


@final
class Straddle(Chance[ParkState]):
    """Which neighbour the token touches too. An outcome is the side that it is on."""

    verb: ClassVar[str] = "touch"

    def __init__(self, slot: int, token: int) -> None:
        self.slot = slot
        self.token = token

    def options(self, state: ParkState) -> list[int]:
        target = state.rides[self.slot]
        return [side for side in range(4) if state.beside(target, side) is not None]

    def sample(self, state: ParkState) -> int:
        sides = self.options(state)
        return sides[state.generator.below(len(sides))]

    def run(self, state: ParkState) -> None:
        sides = self.options(state)
        if len(sides) == 1:
            self.answer(state, sides[0])
        else:
            self.put_to_chance(state)

    def action_name(self, state: ParkState, action: int) -> ActionName:
        return ActionName(SIDES[action], "To the {direction}", direction=DIRECTIONS[action])

    def answer(self, state: ParkState, action: int) -> None:
        [neighbour] = state.neighbours(state.rides[self.slot], 1 << action)
        state.push(LandToss(self.slot, neighbour.slot, self.token))


@final
class LandToss(CardQuestion[ParkState]):
    verb: ClassVar[str] = "land"

    def __init__(self, slot: int, neighbour: int, token: int) -> None:
        self.slot = slot
        self.neighbour = neighbour
        self.token = token

    def options(self, state: ParkState) -> list[int]:
        return sorted(state.ride_actions([state.rides[self.slot], state.rides[self.neighbour]]))

    def prompt(self, state: ParkState) -> Message:
        return Message(
            "Your toss touches both {ride} and {partner}. Pick the one that gets the hazard.",
            partner=state.rides[self.neighbour].card.name,
            **about(state.rides[self.slot]),
        )

    def answer(self, state: ParkState, action: int) -> None:
        state.push(Place(state.ride_of(action).slot, [self.token]))


PHRASES: Final[tuple[type[Phrase], ...]] = (
    AddHazards,
    RemoveHazards,
    ConvertHazards,
    MoveHazards,
    Spread,
    Toss,
    Tokens,
    HeldHazards,
    Toward,
)
