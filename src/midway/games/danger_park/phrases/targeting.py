"""How an effect finds its rides: picking them, ordering them, and naming one for later."""

from __future__ import annotations

from typing import ClassVar, Final, final

from midway.cards.runtime.moments import MEDDLING, PASS, aim, guarded
from midway.cards.runtime.phrase import CardQuestion, Effect, Effects, Phrase, Selector
from midway.cards.runtime.scope import NOTHING, Scope
from midway.engine.events import Message
from midway.engine.state import ActionName, Step
from midway.games.danger_park.phrases.qualities import AXIS, COLUMN, ROW, THAT_LINE, position
from midway.games.danger_park.phrases.selectors import UpToRides
from midway.games.danger_park.rules.closure import SETTLE
from midway.games.danger_park.rules.ride import CLOSING, COVERED, THAT_RIDE, Ride
from midway.games.danger_park.rules.state import ParkState, about

OUTSIDE_FOR_EACH: Final = "outside for each"


class RideEffect(Effect[ParkState]):
    """An effect on some rides. Closures are checked once it has hit them all."""

    asks: ClassVar[str] = ""  # to pick a ride, with `things` for {things}
    order: ClassVar[str] = ""  # to pick the next, where that matters

    def __init__(self, rides: Selector[ParkState]) -> None:
        self.rides = rides

    def reaches(self, state: ParkState, scope: Scope, ride: Ride) -> bool:
        """Whether there is anything to do to this ride."""
        return True

    def hit(self, state: ParkState, ride: Ride) -> None:
        raise NotImplementedError

    def things(self, state: ParkState) -> str:
        return ""

    def prompt(self, state: ParkState, template: str) -> Message:
        return Message(template, things=self.things(state))

    def may_also_reach(self, state: ParkState, ride: Ride) -> list[Ride]:
        """When it is aimed at this ride, for a board to mark."""
        return []

    def order_matters(self, state: ParkState) -> bool:
        return False

    def targetable(self, ride: Ride) -> bool:
        return ride.status <= CLOSING

    def valid(self, state: ParkState, scope: Scope, slot: int) -> bool:
        ride = state.rides[slot]
        if state.aspects and guarded(state, scope, ride.owner, slot, ride.card.kind, self.harm()):
            return False
        return self.targetable(ride) and self.reaches(state, scope, ride)

    def harm(self) -> int:
        """For the cards that guard against it."""
        return MEDDLING

    def targets(self, state: ParkState, scope: Scope) -> list[int]:
        return [slot for slot in self.rides.select(state, scope) if self.valid(state, scope, slot)]

    def possible(self, state: ParkState, scope: Scope) -> bool:
        return any(self.valid(state, scope, slot) for slot in self.rides.select(state, scope))

    def run(self, state: ParkState) -> None:
        state.push(SETTLE)
        if state.affairs is not None:
            remember(state, [])
        if self.rides.picks():
            state.push(PickRides(self, self.targets(state, state.scope), []))
        else:
            self.land(state, self.rides.select(state, state.scope))

    def land(self, state: ParkState, slots: list[int]) -> None:
        if state.affairs is None:
            self.strike(state, slots)
        else:
            state.push(AimAtRides(self, slots, []))

    def strike(self, state: ParkState, slots: list[int]) -> None:
        state.push(InOrder(self, slots))


def remember(state: ParkState, slots: list[int]) -> None:
    """For "that was on it"."""
    state.scan(len(state.notes.before) + 4 * len(slots))
    notes = state.amend()
    notes.before = {**notes.before, state.scope.card: [state.rides[slot].copy() for slot in slots]}


@final
class AimAtRides(Step[ParkState]):
    """Each ride's owner may answer, and then the effect strikes those that are left."""

    def __init__(self, effect: RideEffect, slots: list[int], left: list[int]) -> None:
        self.effect = effect
        self.slots = slots
        self.left = left

    def run(self, state: ParkState) -> None:
        effect, scope = self.effect, state.scope
        if not self.slots:
            remember(state, self.left)
            effect.strike(state, self.left)
            return
        ride = state.rides[self.slots[0]]
        hit = AimAtRides(effect, self.slots[1:], [*self.left, ride.slot])
        spared = AimAtRides(effect, self.slots[1:], self.left)
        if guarded(state, scope, ride.owner, ride.slot, ride.card.kind, effect.harm()):
            state.push(spared)
        elif effect.valid(state, scope, ride.slot):
            aim(state, ride.owner, ride.slot, ride.card.kind, effect.harm(), hit, spared)
        else:
            state.push(hit)


@final
class PickRides(CardQuestion[ParkState]):
    def __init__(self, effect: RideEffect, among: list[int], picked: list[int]) -> None:
        self.effect = effect
        self.among = among
        self.picked = picked

    def options(self, state: ParkState) -> list[int]:
        actions = [state.catalogue.first_slot + slot for slot in self.among]
        return [PASS, *actions] if isinstance(self.effect.rides, UpToRides) else actions

    def matters(self, state: ParkState) -> bool:
        return (
            isinstance(self.effect.rides, UpToRides)
            or len(self.picked) + len(self.among) > self.effect.rides.picks()
        )

    def prompt(self, state: ParkState) -> Message:
        message, wanted = self.effect.prompt(state, self.effect.asks), self.effect.rides.picks()
        if wanted > 1:
            message.template = f"{message.template} This is ride {{nth}} of {{wanted}}."
        picked = [about(state.rides[slot]) for slot in self.picked]
        message.facts.update(picked=picked, nth=len(picked) + 1, wanted=wanted)
        return message

    def action_name(self, state: ParkState, action: int) -> ActionName:
        if action == PASS:
            return ActionName("nothing", "No more")
        name, near = (
            state.action_name(action),
            self.effect.may_also_reach(state, state.ride_of(action)),
        )
        if near:
            name.label.facts["near"] = [[ride.row, ride.col] for ride in near]
        return name

    def answer(self, state: ParkState, action: int) -> None:
        if action == PASS:
            self.effect.land(state, sorted(self.picked))
            return
        slot = action - state.catalogue.first_slot
        picked = self.picked + [slot]
        if len(self.among) > 1 and len(picked) < self.effect.rides.picks():
            among = [other for other in self.among if other != slot]
            state.push(PickRides(self.effect, among, picked))
        else:
            self.effect.land(state, sorted(picked))


@final
class InOrder(CardQuestion[ParkState]):
    """Each ride once, on whoever is there when its turn comes."""

    verb: ClassVar[str] = "resolve"

    def __init__(self, effect: RideEffect, slots: list[int]) -> None:
        self.effect = effect
        self.slots = slots

    def options(self, state: ParkState) -> list[int]:
        first = state.catalogue.first_slot
        return [first + slot for slot in self.slots if self.effect.targetable(state.rides[slot])]

    def matters(self, state: ParkState) -> bool:
        return self.effect.order_matters(state) and any(
            self.effect.valid(state, state.scope, slot) for slot in self.slots
        )

    def prompt(self, state: ParkState) -> Message:
        return self.effect.prompt(state, self.effect.order)

    def answer(self, state: ParkState, action: int) -> None:
        ride = state.ride_of(action)
        if len(self.slots) > 1:
            state.push(InOrder(self.effect, [slot for slot in self.slots if slot != ride.slot]))
        if self.effect.reaches(state, state.scope, ride):
            self.effect.hit(state, ride)


@final
class ChooseRide(RideEffect):
    pattern: ClassVar[str] = "choose {rides:pick}"
    meaning: ClassVar[str] = 'Later steps can call it "that ride".'
    example: ClassVar[str] = "Choose a ride with Oil. Gain 1 for each patron on that ride."
    gives: ClassVar[tuple[str, ...]] = (THAT_RIDE,)
    prepares: ClassVar[bool] = True
    asks: ClassVar[str] = "Pick a ride for this card, which says what happens there."

    def prompt(self, state: ParkState, template: str) -> Message:
        return state.quoting(template)

    def targetable(self, ride: Ride) -> bool:
        return ride.status != COVERED

    def run(self, state: ParkState) -> None:
        state.push(PickRides(self, self.targets(state, state.scope), []))
        state.scope = state.scope.bind(THAT_RIDE, NOTHING)

    def hit(self, state: ParkState, ride: Ride) -> None:
        state.scope = state.scope.bind(THAT_RIDE, ride.slot)


@final
class ForEach(RideEffect):
    sort: ClassVar[str] = "control"
    pattern: ClassVar[str] = "for {rides:place}, {body:steps}"
    meaning: ClassVar[str] = (
        'The rest of the sentence happens once for each, as "that ride", in your order.'
    )
    example: ClassVar[str] = "For each ride with Gas, sicken 1 single on that ride."
    needs: ClassVar[tuple[str, ...]] = (OUTSIDE_FOR_EACH,)
    lends: ClassVar[tuple[str, ...]] = (THAT_RIDE,)
    hides: ClassVar[tuple[str, ...]] = (OUTSIDE_FOR_EACH,)
    asks: ClassVar[str] = "Pick a ride for the card to act on in turn."
    order: ClassVar[str] = "The card acts on each of these rides in turn. Pick the next."

    def __init__(self, rides: Selector[ParkState], body: Effects) -> None:
        super().__init__(rides)
        self.body = body

    def prompt(self, state: ParkState, template: str) -> Message:
        return state.quoting(template)

    def targetable(self, ride: Ride) -> bool:
        return ride.status != COVERED

    def order_matters(self, state: ParkState) -> bool:
        return True

    def hit(self, state: ParkState, ride: Ride) -> None:
        state.perform(self.body, state.scope.bind(THAT_RIDE, ride.slot))


@final
class ChooseLine(Effect[ParkState]):
    pattern: ClassVar[str] = "choose a ({axis} | row or [a] column | line)"
    meaning: ClassVar[str] = 'Any that holds an open ride. Later steps can call it "that line".'
    example: ClassVar[str] = "Choose a row or column. Add 1 Trash to each ride in that line."
    gives: ClassVar[tuple[str, ...]] = (THAT_LINE,)
    prepares: ClassVar[bool] = True

    def __init__(self, axis: int = NOTHING) -> None:
        self.axes = [ROW, COLUMN] if axis == NOTHING else [axis]

    def possible(self, state: ParkState, scope: Scope) -> bool:
        return bool(state.open_rides())

    def run(self, state: ParkState) -> None:
        state.push(PickLine(self.axes))
        state.scope = state.scope.bind(AXIS, NOTHING)


@final
class PickLine(CardQuestion[ParkState]):
    """A line is named by its lowest-numbered open ride: with its east side a row, else a column."""

    def __init__(self, axes: list[int]) -> None:
        self.axes = axes

    def options(self, state: ParkState) -> list[int]:
        actions: list[int] = []
        named: set[int] = set()
        for ride in state.open_rides():
            for axis in self.axes:
                line = 2 * position(ride, axis) + axis
                if line not in named:
                    named.add(line)
                    actions.append(state.catalogue.side_action(ride.slot, 1 + axis))
        return actions

    def prompt(self, state: ParkState) -> Message:
        if len(self.axes) > 1:
            return state.quoting(
                "Pick a row or column for this card, which says what happens there."
            )
        if self.axes[0] == ROW:
            return state.quoting("Pick a row for this card, which says what happens there.")
        return state.quoting("Pick a column for this card, which says what happens there.")

    def line(self, state: ParkState, action: int) -> tuple[int, int]:
        slot, side = state.catalogue.side_of(action)
        return side - 1, position(state.rides[slot], side - 1)

    def action_name(self, state: ParkState, action: int) -> ActionName:
        axis, number = self.line(state, action)
        names = [ride.card.name for ride in state.open_rides() if position(ride, axis) == number]
        if axis == ROW:
            return ActionName(f"row {number}", "The row of {rides}", row=number, rides=names)
        return ActionName(f"column {number}", "The column of {rides}", col=number, rides=names)

    def answer(self, state: ParkState, action: int) -> None:
        axis, number = self.line(state, action)
        state.scope = state.scope.bind(AXIS, axis).bind(THAT_LINE, number)
        if state.log:
            template = "{seat} chooses the row of {rides}."
            if axis == COLUMN:
                template = "{seat} chooses the column of {rides}."
            facts = self.action_name(state, action).label.facts
            state.log.tell("line", template, seat=state.scope.seat, **facts)


PHRASES: Final[tuple[type[Phrase], ...]] = (ChooseRide, ChooseLine, ForEach)
