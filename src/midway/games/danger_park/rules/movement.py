"""Patrons on their way: exits, passage through closed rides, and the entrance."""

from __future__ import annotations

from typing import Any, ClassVar, final

from midway.cards.runtime.lasting import Case
from midway.cards.runtime.phrase import Condition, Phrase
from midway.cards.runtime.scope import NOTHING, Scope
from midway.engine.events import Message
from midway.engine.sequences import holds, include, place_in
from midway.engine.state import ActionName, Question, Step
from midway.games.danger_park.rules.abilities import fire_triggered
from midway.games.danger_park.rules.patrons import (
    cell_of,
    injure,
    lift,
    note_setting_out,
    notice_each,
    seat_patrons,
    tell_conversion,
)
from midway.games.danger_park.rules.pieces import (
    ALL,
    ANY_PATRON,
    NOUNS,
    SICK,
    count_in,
    crowd_counts,
    crowd_facts,
    crowd_of,
    crowd_words,
    figures,
    first_of,
    kinds_in,
    only,
)
from midway.games.danger_park.rules.ride import (
    ARRIVING,
    BARRED,
    CLOSING,
    CROSSING,
    EAGER,
    ENTERING,
    EXIT_INJURY,
    EXIT_SICKNESS,
    EXITING,
    OPEN,
    REDIRECT,
    SICKENING,
    TRAP,
    Ride,
    Standing,
)
from midway.games.danger_park.rules.state import (
    ENTRANCE,
    PATRON_FIGURES,
    ParkState,
    about,
    scope_at,
)
from midway.support.native import mypyc_attr


class Destination(Phrase):
    """Where a card sends pieces."""

    sort: ClassVar[str] = "destination"

    def slots(self, state: ParkState, scope: Scope, source: Ride | None) -> list[int]:
        raise NotImplementedError

    def fixed(self) -> bool:
        """Whether it is one place, the same from every source."""
        return False


class Redirect(Standing):
    def __init__(self, pieces: int, to: Destination, condition: Condition[Any] | None) -> None:
        super().__init__(REDIRECT, condition)
        self.pieces = pieces
        self.to = to


def may_exit(state: ParkState, ride: Ride, kinds: int) -> int:
    """Those of these kinds who are not trapped. A closing ride traps nobody."""
    trapped = state.bent_for(ride, TRAP) if ride.status == OPEN else 0
    return only(ride.patrons, kinds & ~trapped)


def exit_patrons(state: ParkState, ride: Ride, count: int, kinds: int = ANY_PATRON) -> None:
    """Lift the leavers, let the ride's abilities at them, and have its owner route them."""
    free = may_exit(state, ride, kinds)
    leavers = first_of(free, count)
    if state.bends(EAGER):
        eager = first_of(only(free, state.bent_at(ride, EAGER, 0)), count)
        leavers = eager + first_of(free - eager, count - figures(eager))
    if not leavers:
        if state.log and count and only(ride.patrons, kinds):
            state.log.tell("trapped", "Nobody can exit {ride}.", **about(ride))
        return
    # Every "while" is judged with the leavers still aboard.
    hurt = only(leavers, state.bent_for(ride, EXIT_INJURY))
    queasy = only(leavers - hurt, state.bent_for(ride, EXIT_SICKNESS) & ~(1 << SICK))
    redirects = [rule for rule in ride.card.rules if state.applies(rule, ride, REDIRECT)]
    for entry in state.lasting if state.bends(REDIRECT) and ride.card.shared else ():
        if entry.on_table and entry.scope.this == ride.slot:
            own = [rule for rule in entry.rules if isinstance(rule, Redirect)]
            redirects += [rule for rule in own if state.applies(rule, ride, REDIRECT)]
    lift(state, ride, leavers)
    notice_each(state, EXITING, ride, leavers)
    injure(state, ride, hurt)
    if queasy:
        tell_conversion(state, ride, queasy, SICK, "{ride} sickens {patrons} on the way out.")
        if state.affairs is not None:
            notice_each(state, SICKENING, ride, queasy)
    crowd = leavers - hurt - queasy + crowd_of(SICK, figures(queasy))
    if crowd:
        note_setting_out(state, ride.slot, crowd)
        state.push(Depart(ride.slot, ride.owner, crowd, redirects))
    fire_triggered(state)


@final
@mypyc_attr(free_list_len=1)
class Depart(Step[ParkState]):
    def __init__(self, slot: int, owner: int, crowd: int, redirects: list[Standing]) -> None:
        self.slot = slot
        self.owner = owner
        self.crowd = crowd
        self.redirects = redirects

    def run(self, state: ParkState) -> None:
        ride = state.rides[self.slot]
        crowd = self.crowd
        steps: list[Step[Any]] = []
        for rule in self.redirects:
            assert isinstance(rule, Redirect)
            launched = only(crowd, rule.pieces)
            slots = rule.to.slots(state, scope_at(ride).handed_to(self.owner), ride)
            if state.bends(BARRED):
                slots = admitting(state, slots, launched)
            if launched and slots:
                evenly = not state.catalogue.version.redirects_stay_uneven
                flight = Journey(self.owner, [self.slot], evenly)
                steps.append(share(launched, sorted(slots), False, flight))
                crowd -= launched
        if crowd:
            exits = ride.card.exits if ride.status <= CLOSING else ride.card.closed_exits
            journey = Journey(self.owner, [self.slot])
            if state.bends(BARRED):
                steps += past_bars(state, ride, exits & ~ride.blocked, crowd, journey)
            else:
                steps.append(through(state, ride, exits & ~ride.blocked, crowd, journey))
        state.plan(steps)


@final
@mypyc_attr(serializable=True, acyclic=True)
class Journey:
    """Who routes a batch now, and the rides that it has been on, the latest last."""

    def __init__(self, router: int, been: list[int], evenly: bool = True) -> None:
        self.router = router
        self.been = been
        self.evenly = evenly  # whether it must be spread over a closed ride's exits


def is_barred(state: ParkState, ride: Ride, crowd: int) -> bool:
    """To any of these."""
    return ride.status == OPEN and only(crowd, state.bent_at(ride, BARRED, 0)) > 0


def admitting(state: ParkState, slots: list[int], crowd: int) -> list[int]:
    return [s for s in slots if s == ENTRANCE or not is_barred(state, state.rides[s], crowd)]


def parted(state: ParkState, rides: list[Ride], crowd: int) -> list[int]:
    """A crowd goes kind by kind if one of these rides admits only some of it."""
    if any(0 < only(crowd, state.bent_at(ride, BARRED, 0)) < crowd for ride in rides):
        return [only(crowd, 1 << kind) for kind in kinds_in(crowd)]
    return [crowd]


def past_bars(
    state: ParkState, ride: Ride, exits: int, crowd: int, journey: Journey
) -> list[Step[Any]]:
    """As `through`, while some ride turns patrons away."""
    steps: list[Step[Any]] = []
    for part in parted(state, state.neighbours(ride, exits), crowd):
        usable = exits
        for side in range(4):
            near = state.beside(ride, side)
            if near is not None and is_barred(state, near, part):
                usable &= ~(1 << side)
        steps.append(through(state, ride, usable, part, journey))
    return steps


def may_enter(state: ParkState, ride: Ride, journey: Journey) -> bool:
    """Nobody crosses a closed ride twice, so every journey ends."""
    if ride.status == OPEN and state.catalogue.version.patrons_return:
        return True
    return not holds(journey.been, ride.slot)


def through(state: ParkState, ride: Ride, exits: int, crowd: int, journey: Journey) -> Share:
    usable: list[int] = []
    for side in range(4):
        near = state.beside(ride, side) if exits >> side & 1 else None
        if near is not None and may_enter(state, near, journey):
            include(usable, near.slot)
    return share(crowd, usable or [ENTRANCE], journey.evenly, journey)


def share(crowd: int, slots: list[int], evenly: bool, journey: Journey) -> Share:
    return Share(crowd, slots, [0] * len(slots), evenly, journey)


@final
@mypyc_attr(free_list_len=1)
class Share(Question[ParkState]):
    """Who goes where, figure by figure. `sent` holds the crowd bound for each of `slots`."""

    verb: ClassVar[str] = "send"

    def __init__(
        self, crowd: int, slots: list[int], sent: list[int], evenly: bool, journey: Journey
    ) -> None:
        self.crowd = crowd
        self.slots = slots
        self.sent = sent
        self.evenly = evenly
        self.journey = journey

    def run(self, state: ParkState) -> None:
        if len(self.slots) == 1:
            arrive(state, self.slots[0], self.crowd, self.journey)
        else:
            super().run(state)

    def seat(self, state: ParkState) -> int:
        return self.journey.router

    def options(self, state: ParkState) -> list[int]:
        first = state.catalogue.first_slot
        most = self.most()
        return [first + slot for at, slot in enumerate(self.slots) if figures(self.sent[at]) < most]

    def everyone(self) -> int:
        return figures(self.crowd + sum(crowd for crowd in self.sent))

    def most(self) -> int:
        """An even share, or one over it while the remainder lasts."""
        if not self.evenly:
            return ALL
        everyone = self.everyone()
        each = everyone // len(self.slots)
        over = sum(figures(crowd) > each for crowd in self.sent)
        return each + 1 if over < everyone % len(self.slots) else each

    def owed(self) -> int:
        """The first ride that is short of an even share, if any is."""
        each = self.everyone() // len(self.slots) if self.evenly else 0
        for at, slot in enumerate(self.slots):
            if figures(self.sent[at]) < each:
                return slot
        return NOTHING

    def matters(self, state: ParkState) -> bool:
        # With only one kind left, an even share fills itself, and only the remainder is a choice.
        return self.owed() == NOTHING or len(kinds_in(self.crowd)) > 1

    def default_answer(self, state: ParkState, options: list[int]) -> int:
        owed = self.owed()
        return options[0] if owed == NOTHING else state.catalogue.first_slot + owed

    def prompt(self, state: ParkState) -> Message:
        kind, origin = kinds_in(self.crowd)[0], self.journey.been[-1]
        template = "Send a {patron} on from {origin}, to pay a ride's owner. To send: {waiting}."
        if kind == SICK:
            template = (
                "Send a {patron} on from {origin}. It pays, but adds Vomit each round. "
                "To send: {waiting}."
            )
        return Message(
            template,
            patron=NOUNS[kind],
            waiting=crowd_words(self.crowd),
            origin=place_name(state, origin),
            bound=bound_for(state, self.slots, self.sent),
            **({} if origin == ENTRANCE else about(state.rides[origin])),
        )

    def answer(self, state: ParkState, action: int) -> None:
        patron = first_of(self.crowd, 1)
        sent = self.sent.copy()
        sent[place_in(self.slots, action - state.catalogue.first_slot)] += patron
        if self.crowd != patron:
            state.push(Share(self.crowd - patron, self.slots, sent, self.evenly, self.journey))
        else:
            state.push(Arrivals(self.slots, sent, self.journey))


@final
@mypyc_attr(free_list_len=1)
class Arrivals(Question[ParkState]):
    """Batches arrive one by one. The router orders them if an ability may greet one."""

    verb: ClassVar[str] = "arrive"

    def __init__(self, slots: list[int], batches: list[int], journey: Journey) -> None:
        self.slots = slots
        self.batches = batches
        self.journey = journey

    def seat(self, state: ParkState) -> int:
        return self.journey.router

    def options(self, state: ParkState) -> list[int]:
        first = state.catalogue.first_slot
        return [first + slot for at, slot in enumerate(self.slots) if self.batches[at]]

    def matters(self, state: ParkState) -> bool:
        reached = [slot for at, slot in enumerate(self.slots) if self.batches[at]]
        for slot in reached:
            state.scan(len(state.rides))
            ride = state.rides[slot]
            if ride.status == OPEN:
                if state.awaited(ENTERING, slot):
                    return True
                continue
            for near in state.neighbours(ride, ride.card.closed_exits):
                if not holds(reached, near.slot) and may_enter(state, near, self.journey):
                    reached.append(near.slot)
        return False

    def prompt(self, state: ParkState) -> Message:
        return Message(
            "On their way: {waiting}. Pick the ride they enter first: it may use its ability.",
            waiting=crowd_words(sum(self.batches)),
            bound=bound_for(state, self.slots, self.batches),
        )

    def action_name(self, state: ParkState, action: int) -> ActionName:
        ride = state.ride_of(action)
        patrons = crowd_words(self.batches[place_in(self.slots, ride.slot)])
        word = state.action_name(action).word
        return ActionName(word, "{patrons} to {ride}", patrons=patrons, **about(ride))

    def answer(self, state: ParkState, action: int) -> None:
        slot = action - state.catalogue.first_slot
        at = place_in(self.slots, slot)
        crowd = self.batches[at]
        if sum(batch > 0 for batch in self.batches) > 1:
            rest = self.batches.copy()
            rest[at] = 0
            state.push(Arrivals(self.slots, rest, self.journey))
        arrive(state, slot, crowd, self.journey)


def bound_for(state: ParkState, slots: list[int], crowds: list[int]) -> list[dict[str, Any]]:
    """Who is on the way to each ride, for a board to show."""
    return [
        {"crowd": crowd_counts(crowds[at]), **about(state.rides[slot])}
        for at, slot in enumerate(slots)
        if crowds[at]
    ]


def arrive(state: ParkState, slot: int, crowd: int, journey: Journey) -> None:
    if state.log:
        tell_walk(state, journey.been[-1], slot, crowd)
    if slot == ENTRANCE:
        state.entrance += crowd
        state.changed |= PATRON_FIGURES
        return
    ride = state.rides[slot]
    if ride.status == OPEN:
        seated = seat_patrons(state, ride, crowd)
        notice_each(state, ENTERING, ride, seated)
        if state.affairs is not None:
            announce_each(state, ARRIVING, ride, seated, journey.been[0])
        fire_triggered(state)
    else:
        if state.affairs is not None:
            announce_each(state, CROSSING, ride, crowd, journey.been[0])
        onward = Journey(state.director(), journey.been + [slot], journey.evenly)
        if state.bends(BARRED):
            state.plan(past_bars(state, ride, ride.card.closed_exits, crowd, onward))
        else:
            state.push(through(state, ride, ride.card.closed_exits, crowd, onward))


def announce_each(state: ParkState, moment: int, ride: Ride, crowd: int, origin: int) -> None:
    for kind in kinds_in(crowd):
        for _ in range(count_in(crowd, kind)):
            case = Case(moment, ride.owner, ride.slot, NOTHING, kind)
            case.entry = origin
            state.announce(case)


def tell_walk(state: ParkState, source: int, target: int, crowd: int) -> None:
    facts = crowd_facts(crowd)
    for key, cell, slot in (("origin", "origin_cell", source), ("goal", "goal_cell", target)):
        facts[key] = place_name(state, slot)
        facts[cell] = cell_of(state, slot)
    onward = target != ENTRANCE and state.rides[target].status != OPEN
    template = "{patrons} go from {origin} to {goal}."
    if figures(crowd) == 1:
        template = "{patrons} goes from {origin} to {goal}."
    if state.log:
        state.log.tell("walk", template, onward=onward, **facts)


def place_name(state: ParkState, slot: int) -> str:
    if slot == ENTRANCE:
        return "the entrance"
    ride = state.rides[slot]
    return ride.card.name if ride.status <= CLOSING else f"{ride.card.name} (closed)"


def on_their_way(state: ParkState) -> int:
    """The crowd that has been lifted and has not yet arrived."""
    crowd = 0
    for step in state.unfinished():
        if isinstance(step, Depart):
            crowd += step.crowd
        elif isinstance(step, Share):
            crowd += step.crowd + sum(step.sent)
        elif isinstance(step, Arrivals):
            crowd += sum(step.batches)
    return crowd
