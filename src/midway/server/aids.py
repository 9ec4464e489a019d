"""What a player can ask about a position without any search: odds, previews and the cards."""

from midway.cards.pack import Pack
from midway.engine.events import Event, Log
from midway.engine.state import State
from midway.games import box_of
from midway.server import protocol, turns, views
from midway.server.table import Table

WORLDS = 3
MOST_EVENTS = 40
MOST_PREVIEWS = 80


def cards(pack: Pack) -> protocol.Cards:
    return protocol.Cards(cards=[card.face() | {"copies": card.copies} for card in pack.cards])


def odds(table: Table) -> protocol.Odds:
    """Worked out in a world redealt for a spectator, so that no secret can bear on them."""
    known = turns.playing(table).state.resample(None, 0)
    chances = [
        protocol.Chance(text=say.text(table.names()), chance=say.facts["chance"], about=say.facts)
        for say in box_of(table.opened.game).odds(known)
    ]
    return protocol.Odds(revision=table.revision, odds=chances)


def previews(table: Table) -> protocol.Previews:
    """What each option would do, as far as the seat that is asked can be sure."""
    state, names = turns.playing(table).state, table.names()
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
