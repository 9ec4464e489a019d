"""A game's exact odds, from what everyone knows."""

from midway.games import spec_of
from midway.server.protocol.aids import Chance, Odds
from midway.server.table import moves
from midway.server.table.state import Table


def of(table: Table) -> Odds:
    """Worked out in a world redealt for a spectator, so that no secret can bear on them."""
    known = moves.at_a_choice(table).state.resample(None, 0)
    chances = [
        Chance(text=say.text(table.names()), chance=say.facts["chance"], about=say.facts)
        for say in spec_of(table.opened.game).odds(known)
    ]
    return Odds(revision=table.revision, odds=chances)
