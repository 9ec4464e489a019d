"""What each option would do, without any search and without showing any luck."""

from midway.engine.events import Event, Log
from midway.engine.state import State
from midway.server import protocol
from midway.server.table import moves, views
from midway.server.table.state import Table

WORLDS = 3
MOST_EVENTS = 40
MOST_PREVIEWS = 80


def of(table: Table) -> protocol.Previews:
    """What each option would do, as far as the seat that is asked can be sure."""
    state, names = moves.playing(table).state, table.names()
    worlds = [state.resample(state.seat, seed) for seed in range(WORLDS)]
    found = []
    for action in state.legal[:MOST_PREVIEWS]:
        events, after = _foresee(worlds, action)
        told = [
            views.happening(event, state.seat, names, number, table.revision + 1)
            for number, event in enumerate(events[:MOST_EVENTS])
        ]
        then = views.choices(after, names) if after and after.seat == state.seat else []
        found.append(protocol.Preview(action=state.notation(action), events=told, then=then))
    return protocol.Previews(revision=table.revision, previews=found)


def _foresee(worlds: list[State], action: int) -> tuple[list[Event], State | None]:
    """A card that a world reveals may be only a guess, so nothing is told from there on."""
    for world in worlds:
        after, log = world.copy(), Log()
        after.log = log
        after.apply(action)
        if log.revealed_at is None:
            return log.events, after
    return log.events[: log.revealed_at], None
