"""Patrons on their way: exits, passage through closed rides, and the entrance."""

from __future__ import annotations

from typing import Any, ClassVar, final

from midway.cards.phrase import Condition, Phrase
from midway.cards.scope import Scope
from midway.engine.events import Say
from midway.engine.native import mypyc_attr
from midway.engine.state import Question, Step
from midway.games.danger_park.abilities import fire_triggered
from midway.games.danger_park.patrons import injure, lift, notice_each, seat_patrons
from midway.games.danger_park.pieces import (
    ANY_PATRON,
    NOUNS,
    SICK,
    crowd_of,
    crowd_words,
    figures,
    first_of,
    kinds_in,
    only,
)
from midway.games.danger_park.ride import (
    CLOSING,
    ENTERING,
    EXIT_INJURY,
    EXIT_SICKNESS,
    EXITING,
    OPEN,
    REDIRECT,
    TRAP,
    Ride,
    Standing,
)
from midway.games.danger_park.state import ENTRANCE, ParkState, about, scope_at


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
    leavers = first_of(may_exit(state, ride, kinds), count)
    if not leavers:
        return
    # Every "while" is judged with the leavers still aboard.
    hurt = only(leavers, state.bent_for(ride, EXIT_INJURY))
    queasy = only(leavers - hurt, state.bent_for(ride, EXIT_SICKNESS) & ~(1 << SICK))
    redirects = state.standing(ride, REDIRECT)
    lift(state, ride, leavers)
    notice_each(state, EXITING, ride, leavers)
    injure(state, ride, hurt)
    if queasy and state.log:
        template = "{patrons} fell sick on the way out of {ride}."
        state.log.tell("sick", template, patrons=crowd_words(queasy), **about(ride))
    crowd = leavers - hurt - queasy + crowd_of(SICK, figures(queasy))
    if crowd:
        state.push(Depart(ride.slot, ride.owner, crowd, redirects))
    fire_triggered(state)


@final
class Depart(Step[ParkState]):
    def __init__(self, slot: int, owner: int, crowd: int, redirects: list[Standing]) -> None:
        self.slot = slot
        self.owner = owner
        self.crowd = crowd
        self.redirects = redirects

    def run(self, state: ParkState) -> None:
        ride = state.rides[self.slot]
        journey = Journey(self.owner, (self.slot,))
        crowd = self.crowd
        steps: list[Step[Any]] = []
        for rule in self.redirects:
            assert isinstance(rule, Redirect)
            launched = only(crowd, rule.pieces)
            slots = rule.to.slots(state, scope_at(ride).handed_to(self.owner), ride)
            if launched and slots:
                steps.append(share(launched, slots, False, journey))
                crowd -= launched
        if crowd:
            exits = ride.card.exits if ride.status <= CLOSING else ride.card.closed_exits
            steps.append(through(state, ride, exits & ~ride.blocked, crowd, journey))
        state.plan(steps)


@final
@mypyc_attr(serializable=True)
class Journey:
    """Who routes a batch now, and the rides that it has been on, the latest last."""

    def __init__(self, router: int, been: tuple[int, ...]) -> None:
        self.router = router
        self.been = been


def through(state: ParkState, ride: Ride, exits: int, crowd: int, journey: Journey) -> Share:
    usable = [near.slot for near in state.neighbours(ride, exits) if near.slot not in journey.been]
    return share(crowd, usable or [ENTRANCE], True, journey)


def share(crowd: int, slots: list[int], evenly: bool, journey: Journey) -> Share:
    return Share(crowd, sorted(slots), [0] * len(slots), evenly, journey)


@final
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
        return [first + self.slots[nth] for nth in self.with_room(True)]

    def with_room(self, spare: bool) -> list[int]:
        """Those still short of an even share, and with `spare` those that may take one over it."""
        if not self.evenly:
            return list(range(len(self.slots))) if spare else []
        counts = [figures(crowd) for crowd in self.sent]
        each, extra = divmod(sum(counts) + figures(self.crowd), len(self.slots))
        if spare and counts.count(each + 1) < extra:
            each += 1
        return [nth for nth, count in enumerate(counts) if count < each]

    def matters(self, state: ParkState) -> bool:
        # With only one kind left, an even share fills itself, and only the remainder is a choice.
        return len(kinds_in(self.crowd)) > 1 or not self.with_room(False)

    def whatever(self, state: ParkState, options: list[int]) -> int:
        owed = self.with_room(False)
        return state.catalogue.first_slot + self.slots[owed[0]] if owed else options[0]

    def prompt(self, state: ParkState) -> Say:
        patron = NOUNS[kinds_in(self.crowd)[0]]
        waiting = crowd_words(self.crowd)
        origin = self.journey.been[-1]
        if origin == ENTRANCE:
            template = "Where does a {patron} from the entrance go? Waiting: {waiting}."
            return Say(template, patron=patron, waiting=waiting)
        template = "Where does a {patron} go from {ride}? Leaving: {waiting}."
        return Say(template, patron=patron, waiting=waiting, **about(state.rides[origin]))

    def answer(self, state: ParkState, action: int) -> None:
        patron = first_of(self.crowd, 1)
        sent = self.sent.copy()
        sent[self.slots.index(action - state.catalogue.first_slot)] += patron
        if self.crowd != patron:
            state.push(Share(self.crowd - patron, self.slots, sent, self.evenly, self.journey))
        else:
            batches = {slot: sent[nth] for nth, slot in enumerate(self.slots) if sent[nth]}
            state.push(Arrivals(batches, self.journey))


@final
class Arrivals(Question[ParkState]):
    """Batches arrive one by one. The router orders them if an ability may greet one."""

    verb: ClassVar[str] = "arrive"

    def __init__(self, batches: dict[int, int], journey: Journey) -> None:
        self.batches = batches
        self.journey = journey

    def seat(self, state: ParkState) -> int:
        return self.journey.router

    def options(self, state: ParkState) -> list[int]:
        return [state.catalogue.first_slot + slot for slot in self.batches]

    def matters(self, state: ParkState) -> bool:
        reached = list(self.batches)
        for slot in reached:
            ride = state.rides[slot]
            if ride.status == OPEN:
                if state.awaited(ENTERING, slot):
                    return True
                continue
            for near in state.neighbours(ride, ride.card.closed_exits):
                if near.slot not in reached and near.slot not in self.journey.been:
                    reached.append(near.slot)
        return False

    def prompt(self, state: ParkState) -> Say:
        return Say("Whose patrons arrive first?")

    def answer(self, state: ParkState, action: int) -> None:
        slot = action - state.catalogue.first_slot
        rest = self.batches.copy()
        crowd = rest.pop(slot)
        if rest:
            state.push(Arrivals(rest, self.journey))
        arrive(state, slot, crowd, self.journey)


def arrive(state: ParkState, slot: int, crowd: int, journey: Journey) -> None:
    if state.log:
        tell_walk(state, journey.been[-1], slot, crowd)
    if slot == ENTRANCE:
        state.entrance += crowd
        state.changed = True
        return
    ride = state.rides[slot]
    if ride.status == OPEN:
        notice_each(state, ENTERING, ride, seat_patrons(state, ride, crowd))
        fire_triggered(state)
    else:
        onward = Journey(state.director(), (*journey.been, slot))
        state.push(through(state, ride, ride.card.closed_exits, crowd, onward))


def tell_walk(state: ParkState, source: int, target: int, crowd: int) -> None:
    facts: dict[str, Any] = {"patrons": crowd_words(crowd)}
    for key, slot in (("origin", source), ("goal", target)):
        ride = None if slot == ENTRANCE else state.rides[slot]
        shut = "" if ride is None or ride.status <= CLOSING else "the closed "
        facts[key] = "the entrance" if ride is None else shut + ride.card.name
        facts[key + "_cell"] = None if ride is None else [ride.row, ride.col]
    if state.log:
        verb = "goes" if figures(crowd) == 1 else "go"
        state.log.tell("walk", "{patrons} " + verb + " from {origin} to {goal}.", **facts)


@final
class OpenTheGates(Step[ParkState]):
    """Those waiting at the entrance are spread over the open rides of the top row."""

    def run(self, state: ParkState) -> None:
        if not state.entrance:
            return
        slots = [ride.slot for ride in state.open_rides() if ride.row == 0]
        if slots:
            state.push(share(state.entrance, slots, True, Journey(state.active, (ENTRANCE,))))
            state.entrance = 0


def on_their_way(state: ParkState) -> int:
    """The crowd that has been lifted and has not yet arrived."""
    crowd = 0
    for step in [*state.agenda, state.question]:
        if isinstance(step, Depart):
            crowd += step.crowd
        elif isinstance(step, Share):
            crowd += step.crowd + sum(step.sent)
        elif isinstance(step, Arrivals):
            crowd += sum(step.batches.values())
    return crowd
