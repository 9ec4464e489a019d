"""Tables at which each kind of question is being asked, early in a game and when it is crowded."""

from functools import cache

import midway
from midway.games import spec_of
from midway.server.table import journal
from scripts.positions import opened
from tests.tours import varied_games

LONG_NAMES = ("Maximiliana Featherstonehaugh", "Maximiliana Smith", "Bo")


@cache
def questions(name):
    """By the question's class and "early" or "crowded": the journal, and the seat that is asked."""
    spec, found = spec_of(name), {}
    built_in = [midway.load(name, players) for players in (spec.players[-1], 2) * 12]
    for seed, game in enumerate([*built_in, *varied_games(name)]):
        state, bot = midway.Match(game, seed).state, midway.bot("random", seed)
        first, seated = opened(
            name, game.players, hints=True, pack=list(game.sheet), options=game.options
        )
        for seat, long in enumerate(LONG_NAMES[: game.players]):
            seated.seats[seat] = journal.Sitter("human", long, seated.seats[seat].key)
        moves = state.log.moves
        entries = [first, seated, journal.Dealt(moves.copy(), state.generator.dump())]
        while state.result is None and len(entries) < 300:
            crowded = game.players == spec.players[-1] and state.turns > 3 * game.players
            stage = "crowded" if crowded else "early"
            key = type(state.question).__name__, stage
            if key not in found:
                found[key] = entries.copy(), state.asked
            seat, made = state.asked, len(moves)
            state.apply(bot.choose(state))
            entries.append(journal.Moved(seat, str(made), moves[made:], state.generator.dump()))
        if state.result:
            found.setdefault(("the end", "crowded"), (entries, 0))
    return found
