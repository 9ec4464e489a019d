"""What a card can do with patrons."""

from __future__ import annotations

from typing import Any, ClassVar, Final, final

from midway.cards.phrases.numbers import scaled
from midway.cards.runtime.moments import MOVING
from midway.cards.runtime.phrase import Amount, Effect, Phrase, Selector
from midway.cards.runtime.scope import Scope
from midway.engine.events import Message
from midway.engine.state import ActionName, Question
from midway.games.danger_park.phrases.counting import Patrons
from midway.games.danger_park.phrases.qualities import OneRide
from midway.games.danger_park.phrases.targeting import RideEffect
from midway.games.danger_park.rules.movement import (
    Destination,
    Journey,
    admitting,
    arrive,
    exit_patrons,
    may_exit,
)
from midway.games.danger_park.rules.patrons import (
    injure,
    lift,
    note_setting_out,
    notice_each,
    patron_name,
    seat_patrons,
    tell_conversion,
)
from midway.games.danger_park.rules.pieces import (
    SICK,
    SINGLE,
    crowd_facts,
    crowd_of,
    crowd_words,
    figures,
    kinds_in,
    only,
)
from midway.games.danger_park.rules.ride import (
    BARRED,
    DETAIL,
    ENTERING,
    INJURING,
    LURING,
    OPEN,
    SCENE,
    SICKENING,
    Ride,
)
from midway.games.danger_park.rules.state import ENTRANCE, PATRON_FIGURES, ParkState, about

THAT_PATRON: Final = "that patron"


class Victims(Phrase):
    sort: ClassVar[str] = "victims"

    def __init__(self, count: int, patrons: Patrons, rides: Selector[ParkState]) -> None:
        self.count = count
        self.patrons = patrons
        self.rides = rides

    def kinds(self, scope: Scope) -> int:
        return self.patrons.mask


@final
class SomePatrons(Victims):
    pattern: ClassVar[str] = "{count} {patrons} (on | from) {rides}"
    meaning: ClassVar[str] = "That many from each of those rides, or all it has. You pick which."
    example: ClassVar[str] = "Injure 1 patron on a ride with Electricity."


@final
class EnteredRide(OneRide):
    def slot(self, scope: Scope) -> int:
        return scope.get(SCENE)


@final
class ThatPatron(Victims):
    pattern: ClassVar[str] = "that patron"
    meaning: ClassVar[str] = "The one who entered, unless it has since joined a group."
    example: ClassVar[str] = "When a single enters this ride: sicken that patron."
    needs: ClassVar[tuple[str, ...]] = (THAT_PATRON,)

    def __init__(self) -> None:
        super().__init__(1, Patrons(), EnteredRide())

    def kinds(self, scope: Scope) -> int:
        return 1 << scope.get(DETAIL)


class PatronEffect(RideEffect):
    """Picks patrons on each ride, lifts them together, and does something with them."""

    which: ClassVar[str] = ""  # to pick a patron on {ride}

    def __init__(self, victims: Victims) -> None:
        super().__init__(victims.rides)
        self.victims = victims

    def kinds(self, scope: Scope) -> int:
        return self.victims.kinds(scope)

    def things(self, state: ParkState) -> str:
        return self.victims.patrons.words(self.victims.count)

    def picker(self, state: ParkState) -> int:
        return state.scope.seat

    def reaches(self, state: ParkState, scope: Scope, ride: Ride) -> bool:
        return only(ride.patrons, self.kinds(scope)) > 0

    def hit(self, state: ParkState, ride: Ride) -> None:
        among = only(ride.patrons, self.kinds(state.scope))
        state.push(PickPatrons(self, ride.slot, among, 0))

    def handle(self, state: ParkState, slot: int, crowd: int) -> None:
        """`crowd` is still where it was."""
        raise NotImplementedError


@final
class PickPatrons(Question[ParkState]):
    def __init__(self, effect: PatronEffect, slot: int, among: int, picked: int) -> None:
        self.effect = effect
        self.slot = slot
        self.among = among
        self.picked = picked

    def seat(self, state: ParkState) -> int:
        return self.effect.picker(state)

    def options(self, state: ParkState) -> list[int]:
        return kinds_in(self.among)

    def matters(self, state: ParkState) -> bool:
        return figures(self.picked + self.among) > self.effect.victims.count

    def prompt(self, state: ParkState) -> Message:
        template = f"{self.effect.which} So far: {{picked}}." if self.picked else self.effect.which
        return Message(template, picked=crowd_words(self.picked), **about(state.rides[self.slot]))

    def action_name(self, state: ParkState, action: int) -> ActionName:
        return patron_name(action)

    def answer(self, state: ParkState, action: int) -> None:
        among = self.among - crowd_of(action)
        picked = self.picked + crowd_of(action)
        if among and figures(picked) < self.effect.victims.count:
            state.push(PickPatrons(self.effect, self.slot, among, picked))
        else:
            self.effect.handle(state, self.slot, picked)


@final
class Injure(PatronEffect):
    pattern: ClassVar[str] = "injure {victims}"
    meaning: ClassVar[str] = "Each figure goes back to the supply and is one incident."
    example: ClassVar[str] = "Injure 1 patron on a ride."
    asks: ClassVar[str] = "Pick a ride to injure {things} on. Each leaves, and is an incident."
    which: ClassVar[str] = "Pick who is injured on {ride}. They leave, and it is an incident."

    def handle(self, state: ParkState, slot: int, crowd: int) -> None:
        lift(state, state.rides[slot], crowd)
        injure(state, state.rides[slot], crowd)

    def harm(self) -> int:
        return INJURING


@final
class RemovePatrons(PatronEffect):
    pattern: ClassVar[str] = "remove {victims}"
    meaning: ClassVar[str] = "They go home unhurt: no incident."
    example: ClassVar[str] = "Remove all singles from a ride."
    asks: ClassVar[str] = "Pick a ride to send {things} home from. They will pay nobody."
    which: ClassVar[str] = "Pick who goes home from {ride}. They will pay nobody."

    def handle(self, state: ParkState, slot: int, crowd: int) -> None:
        ride = state.rides[slot]
        lift(state, ride, crowd)
        if state.log:
            template = "{patrons} on {ride} went home."
            state.log.tell("leave", template, **crowd_facts(crowd), **about(ride))


class Conversion(PatronEffect):
    def __init__(self, victims: Victims, usual: int, into: int) -> None:
        super().__init__(victims)
        self.usual = usual  # the kind meant when the card names none
        self.into = into

    def kinds(self, scope: Scope) -> int:
        kinds = self.victims.kinds(scope) & ~(1 << self.into)
        return kinds if self.victims.patrons.named else kinds & 1 << self.usual

    def handle(self, state: ParkState, slot: int, crowd: int) -> None:
        ride = state.rides[slot]
        lift(state, ride, crowd)
        sick = self.into == SICK
        template = "{patrons} on {ride} fell sick." if sick else "{patrons} on {ride} got better."
        tell_conversion(state, ride, crowd, self.into, template)
        seat_patrons(state, ride, crowd_of(self.into, figures(crowd)))
        if sick and state.affairs is not None:
            notice_each(state, SICKENING, ride, crowd)


@final
class Sicken(Conversion):
    pattern: ClassVar[str] = "sicken {victims} | make {victims} sick"
    meaning: ClassVar[str] = "Each becomes a sick patron. Only singles, unless groups are named."
    example: ClassVar[str] = "Sicken 1 single on each ride."
    asks: ClassVar[str] = "Pick a ride to sicken {things} on. The sick add Vomit every round."
    which: ClassVar[str] = "Pick who falls sick on {ride}. The sick add Vomit every round."

    def __init__(self, victims: Victims) -> None:
        super().__init__(victims, SINGLE, SICK)


@final
class Cure(Conversion):
    pattern: ClassVar[str] = "cure {victims}"
    meaning: ClassVar[str] = "Each sick patron becomes a single."
    example: ClassVar[str] = "Cure all sick patrons on your rides."
    asks: ClassVar[str] = "Pick a ride to cure {things} on. They will add no more Vomit."
    which: ClassVar[str] = "Pick who is cured on {ride}. They will add no more Vomit."
    synonyms: ClassVar[dict[str, str]] = {"cure": "heal"}

    def __init__(self, victims: Victims) -> None:
        super().__init__(victims, SICK, SINGLE)


@final
class MovePatrons(PatronEffect):
    pattern: ClassVar[str] = "move {victims} to {to:goal}"
    meaning: ClassVar[str] = (
        "A move ignores arrows, blocks and traps. The current player picks who leaves each ride, "
        "and one place for them all."
    )
    example: ClassVar[str] = "Move 2 patrons from a ride to a neighbouring ride."
    asks: ClassVar[str] = "Pick a ride to move {things} off. They pay whoever owns where they go."
    which: ClassVar[str] = "Pick who is moved off {ride}. They pay whoever owns where they go."
    order: ClassVar[str] = "Several rides lose {things}, in turn. Pick the one to move from next."

    def __init__(self, victims: Victims, to: Destination) -> None:
        super().__init__(victims)
        self.to = to

    def picker(self, state: ParkState) -> int:
        return state.director()

    def reaches(self, state: ParkState, scope: Scope, ride: Ride) -> bool:
        return only(ride.patrons, self.kinds(scope)) > 0 and bool(self.goals(state, scope, ride))

    def goals(self, state: ParkState, scope: Scope, ride: Ride) -> list[int]:
        slots = self.to.slots(state, scope, ride)
        if not state.bends(BARRED):
            return slots
        return [slot for slot in slots if self.admitted(state, scope, ride, [slot])]

    def admitted(self, state: ParkState, scope: Scope, ride: Ride, slots: list[int]) -> int:
        """Those on the ride whom one of these places would take."""
        parts = [only(ride.patrons, self.kinds(scope) & 1 << kind) for kind in range(3)]
        return sum(part for part in parts if admitting(state, slots, part))

    def hit(self, state: ParkState, ride: Ride) -> None:
        among = only(ride.patrons, self.kinds(state.scope))
        if state.bends(BARRED):
            among = self.admitted(state, state.scope, ride, self.goals(state, state.scope, ride))
        state.push(PickPatrons(self, ride.slot, among, 0))

    def order_matters(self, state: ParkState) -> bool:
        if not self.to.fixed():
            return True
        return any(
            slot != ENTRANCE and (state.rides[slot].status != OPEN or state.awaited(ENTERING, slot))
            for slot in self.to.slots(state, state.scope, None)
        )

    def handle(self, state: ParkState, slot: int, crowd: int) -> None:
        goals = self.goals(state, state.scope, state.rides[slot])
        state.push(SendTogether(slot, crowd, admitting(state, goals, crowd)))

    def harm(self) -> int:
        return MOVING | LURING


@final
class SendTogether(Question[ParkState]):
    verb: ClassVar[str] = "send"

    def __init__(self, slot: int, crowd: int, goals: list[int]) -> None:
        self.slot = slot
        self.crowd = crowd
        self.goals = goals

    def seat(self, state: ParkState) -> int:
        return state.director()

    def options(self, state: ParkState) -> list[int]:
        return [state.catalogue.first_slot + goal for goal in self.goals]

    def prompt(self, state: ParkState) -> Message:
        facts = about(state.rides[self.slot])
        return Message(
            "Pick the ride that gets {patrons} from {ride}. They will pay its owner.",
            patrons=crowd_words(self.crowd),
            **facts,
        )

    def answer(self, state: ParkState, action: int) -> None:
        lift(state, state.rides[self.slot], self.crowd)
        note_setting_out(state, self.slot, self.crowd)
        goal = action - state.catalogue.first_slot
        arrive(state, goal, self.crowd, Journey(state.director(), [self.slot]))


@final
class MoveFromEntrance(PatronEffect):
    pattern: ClassVar[str] = "move {count} {patrons} from the entrance to {rides:spot}"
    meaning: ClassVar[str] = "They jump the queue, all to that one ride."
    example: ClassVar[str] = "Move all patrons from the entrance to one of your rides."
    asks: ClassVar[str] = "Pick a ride to get {things} from the entrance. They will pay its owner."
    which: ClassVar[str] = "Pick who goes from the entrance to {ride}, to pay its owner."

    def __init__(self, count: int, patrons: Patrons, rides: Selector[ParkState]) -> None:
        super().__init__(Victims(count, patrons, rides))

    def picker(self, state: ParkState) -> int:
        return state.director()

    def reaches(self, state: ParkState, scope: Scope, ride: Ride) -> bool:
        return self.admitted(state, scope, ride) > 0

    def admitted(self, state: ParkState, scope: Scope, ride: Ride) -> int:
        return only(state.entrance, self.kinds(scope) & ~state.bent_at(ride, BARRED, 0))

    def hit(self, state: ParkState, ride: Ride) -> None:
        state.push(PickPatrons(self, ride.slot, self.admitted(state, state.scope, ride), 0))

    def handle(self, state: ParkState, slot: int, crowd: int) -> None:
        state.entrance -= crowd
        note_setting_out(state, ENTRANCE, crowd)
        arrive(state, slot, crowd, Journey(state.director(), [ENTRANCE]))


@final
class ExitPatrons(RideEffect):
    pattern: ClassVar[str] = "{count} {patrons} exit [from] {rides}"
    meaning: ClassVar[str] = "As after a failed roll: by priority and arrows, routed by the owner."
    example: ClassVar[str] = "2 patrons exit a ride."
    asks: ClassVar[str] = "Pick a ride to drive {things} off, along its arrows."
    order: ClassVar[str] = "Patrons exit these rides in turn, maybe onto each other. Pick the next."
    synonyms: ClassVar[dict[str, str]] = {"exit": "leave"}

    def __init__(self, count: int, patrons: Patrons, rides: Selector[ParkState]) -> None:
        super().__init__(rides)
        self.count = count
        self.patrons = patrons

    def things(self, state: ParkState) -> str:
        return self.patrons.words(self.count)

    def reaches(self, state: ParkState, scope: Scope, ride: Ride) -> bool:
        return may_exit(state, ride, self.patrons.mask) > 0

    def order_matters(self, state: ParkState) -> bool:
        return True

    def hit(self, state: ParkState, ride: Ride) -> None:
        exit_patrons(state, ride, self.count, self.patrons.mask)


@final
class AddPatrons(RideEffect):
    pattern: ClassVar[str] = (
        "add {number} ({kind} [patrons] | patrons) (to | on) {rides} [for each {per:amount}]"
    )
    meaning: ClassVar[str] = (
        'They come from the supply, and do not count as entering. Plain "patrons" are singles.'
    )
    example: ClassVar[str] = "Add 1 sick patron to a ride."
    asks: ClassVar[str] = "Pick a ride to add {things} to. They will pay its owner every turn."

    def __init__(
        self,
        number: int,
        rides: Selector[ParkState],
        kind: int = SINGLE,
        per: Amount[Any] | None = None,
    ) -> None:
        super().__init__(rides)
        self.number = number
        self.kind = kind
        self.per = per

    def things(self, state: ParkState) -> str:
        return crowd_words(crowd_of(self.kind, scaled(self.number, self.per, state, state.scope)))

    def targetable(self, ride: Ride) -> bool:
        return ride.status == OPEN

    def reaches(self, state: ParkState, scope: Scope, ride: Ride) -> bool:
        return scaled(self.number, self.per, state, scope) > 0

    def strike(self, state: ParkState, slots: list[int]) -> None:
        crowd = crowd_of(self.kind, scaled(self.number, self.per, state, state.scope))
        state.tally += figures(crowd) * len(slots)
        for slot in slots:
            ride = state.rides[slot]
            if crowd and self.targetable(ride):
                if state.log:
                    template = "{ride} gains {patrons}."
                    state.log.tell("arrive", template, **crowd_facts(crowd), **about(ride))
                seat_patrons(state, ride, crowd)


@final
class AddToEntrance(Effect[ParkState]):
    pattern: ClassVar[str] = "add {number} ({kind} [patrons] | patrons) (to | at) the entrance"
    meaning: ClassVar[str] = "They come in at the end of the turn."
    example: ClassVar[str] = "Add 3 singles to the entrance."

    def __init__(self, number: int, kind: int = SINGLE) -> None:
        self.crowd = crowd_of(kind, number)

    def run(self, state: ParkState) -> None:
        state.entrance += self.crowd
        state.changed |= PATRON_FIGURES
        if state.log:
            state.log.tell(
                "queue",
                "The queue at the entrance grows by {patrons}.",
                **crowd_facts(self.crowd),
            )


PHRASES: Final[tuple[type[Phrase], ...]] = (
    AddPatrons,
    AddToEntrance,
    RemovePatrons,
    Injure,
    Sicken,
    Cure,
    MovePatrons,
    MoveFromEntrance,
    ExitPatrons,
    SomePatrons,
    ThatPatron,
)
