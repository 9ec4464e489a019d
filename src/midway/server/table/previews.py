"""What each option would do, without any search and without showing any luck."""

from midway.engine.budget import Meter
from midway.engine.events import Event, Log
from midway.engine.state import State
from midway.server.protocol.aids import Preview, Previews
from midway.server.table import moves, views
from midway.server.table.state import Table

WORLDS = 3
MOST_EVENTS = 200
MOST_PREVIEWS = 80
STEPS = 100_000  # for them all. Options that are left then get no preview


def of(table: Table, first: str | None = None) -> Previews:
    """What each option would do, as far as the seat that is asked can be sure.

    With a `first` move, they are those that the same seat would have after it.
    """
    state, names = moves.playing(table).state, table.names()
    worlds = [state.resample(state.seat, seed) for seed in range(WORLDS)]
    seat = state.seat
    for world in worlds if first else []:
        world.apply(world.parse(first or ""))
    options = worlds[0].legal if all(_alike(world, worlds[0], seat) for world in worlds) else []
    meter, found = Meter(STEPS), []
    for world in worlds:
        world.meter = meter
    for action in options[:MOST_PREVIEWS]:
        events, after = _foresee(worlds, action)
        if meter.spent():
            break
        told = [
            views.happening(event, number, table.revision + 1, state.seat, names)
            for number, event in enumerate(events[:MOST_EVENTS])
        ]
        then = views.choices(after, names) if after and after.seat == state.seat else []
        meter.spend(len(then))
        found.append(Preview(action=worlds[0].notation(action), events=told, then=then))
    return Previews(revision=table.revision, previews=found)


def _alike(world: State, other: State, seat: int | None) -> bool:
    return world.seat == seat and world.legal == other.legal


def _foresee(worlds: list[State], action: int) -> tuple[list[Event], State | None]:
    """A card that a world reveals may be only a guess, so nothing is told from there on."""
    for world in worlds:
        after, log = world.copy(), Log(4 * MOST_EVENTS)
        after.log = log
        after.apply(action)
        if log.revealed_at is None:
            return log.events, after
    return log.events[: log.revealed_at], None
