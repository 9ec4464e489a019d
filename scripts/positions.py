"""Journals of games that bots have played up to some point, for screenshots and for tests."""

import midway
from midway.match.match import log_of
from midway.server.protocol.lobby import NewTable
from midway.server.table import journal, lobby
from midway.server.table.tokens import key_of

NAMES = ("Red", "Blue", "Green", "Violet", "Amber", "Teal", "Pink", "Grey")


def opened(game: str, players: int = 2, **terms: object) -> list[journal.Entry]:
    """Opens a table, and seats people whose tokens are "0", "1" and so on."""
    wanted = NewTable.model_validate({"game": game, "seats": ["human"] * players, **terms})
    seats = [journal.Sitter("human", NAMES[seat], key_of(str(seat))) for seat in range(players)]
    return [lobby.open_table(wanted, "host"), journal.Seated(seats)]


def position(
    game: str, players: int, seed: int, verb: str | None, after: int
) -> list[journal.Entry]:
    """Until seat 0 has a move that starts with `verb`, `after` so many; or, with none, the end.

    If a game has no such moment, the next seed is tried.
    """
    entries = opened(game, players, hints=True)
    state, bot = midway.Match(midway.load(game, players), seed).state, midway.bot("normal", seed)
    moves = log_of(state).moves
    entries.append(journal.Dealt(moves.copy(), state.generator.dump()))
    while state.result is None:
        seat, made = state.asked, len(moves)
        offered = [state.notation(action) for action in state.legal if seat == 0]
        if verb and len(entries) > after and any(move.startswith(verb) for move in offered):
            return entries
        state.apply(bot.choose(state))
        entries.append(journal.Moved(seat, str(made), moves[made:], state.generator.dump()))
    return position(game, players, seed + 1, verb, after) if verb else entries
