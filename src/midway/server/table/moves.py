"""Playing at a table. Each function checks a request and returns the entry to store.

None means that there is nothing to do, since it is done already.
"""

import time

from midway.engine.state import CHANCE
from midway.server import limits
from midway.server.protocol.moves import SHORTEST_NEW_TIMER, Move, Step, Undo
from midway.server.refusal import Refused
from midway.server.table import journal, lobby, tokens
from midway.server.table.history import History
from midway.server.table.state import UNDO, Table
from midway.server.table.tokens import Key


def move(table: Table, key: Key, sent: Move) -> journal.Moved | None:
    seat = tokens.player(table, key)
    if _repeats(table, seat, sent, sent.action):
        return None
    at_revision(table, seat, sent)
    history = _deciding(table, seat)
    return journal.Moved(seat, str(sent.id), *history.draft(history.state.parse(sent.action)))


def undo(table: Table, key: Key, sent: Undo) -> journal.Undone | None:
    seat = tokens.player(table, key)
    if _repeats(table, seat, sent, UNDO):
        return None
    if not at_revision(table, seat, sent).undoable(seat):
        reason = "An undo takes back your own step, never a roll, a card seen or another's move."
        raise Refused(409, reason)
    if table.undo_deadline is not None and table.undo_deadline < time.time():
        raise Refused(409, "Your time for that turn has run out.")
    limits.check_room(table.version)
    return journal.Undone(seat, str(sent.id))


def revision_made(table: Table, key: Key, sent: Step) -> int:
    """By a stored move or undo, whether now or when it was first sent."""
    done = table.done(tokens.player(table, key), str(sent.id))
    assert done is not None
    return done[1]


def bot_move(table: Table, thought_at: int, action: int) -> journal.Moved | None:
    """A late answer is dropped: the game has moved on, or the person has come back."""
    history, due = table.history, table.due
    if history is None or due is None or history.revision != thought_at:
        return None
    if due > max(time.time(), table.changed_at):
        return None
    return journal.Moved(history.state.asked, None, *history.draft(action))


def set_away(table: Table, key: Key, away: bool) -> journal.Entry | None:
    seat = tokens.player(table, key)
    table.check_ordinary()
    if table.history is None and not away:
        return lobby.come_back(table, seat)
    playing(table)
    nudged = table.nudged_until is not None and seat == table.asked
    if table.away.get(seat) == ("left" if away else None) and not nudged:
        return None
    if away:
        limits.check_room(table.version)
    return journal.Absent(seat, away)


def nudge(table: Table, key: Key, revision: int) -> journal.Absent | None:
    """A clock for one decision. Any player may start it, since the host may be who has gone."""
    tokens.member(table, key)
    table.check_ordinary()
    history = playing(table)
    if revision != history.revision:
        raise Refused(409, f"The game has moved on: it is at revision {history.revision}.")
    if table.due is not None:
        return None
    limits.check_room(table.version)
    return journal.Absent(history.state.asked, True, SHORTEST_NEW_TIMER)


def set_timer(table: Table, key: Key, timer: int | None) -> journal.TimerSet | None:
    tokens.check_host(table, key)
    limits.check_room(table.version)
    return None if timer == table.timer else journal.TimerSet(timer)


def playing(table: Table) -> History:
    if table.history is None or table.over:
        raise Refused(409, "The game is over." if table.over else "The game has not started.")
    return table.history


def at_a_choice(table: Table) -> History:
    """For hints, odds and previews, which have nothing to say while a sandbox waits at chance."""
    history = playing(table)
    if history.state.asked == CHANCE:
        raise Refused(409, "A draw or die is to be decided first.")
    return history


def deciding(table: Table, key: Key) -> History:
    _deciding(table, tokens.player(table, key))
    return at_a_choice(table)


def _deciding(table: Table, seat: int) -> History:
    history = playing(table)
    if seat != table.asked:
        raise Refused(403, "It is not your decision.")
    return history


def _repeats(table: Table, seat: int, sent: Step, action: str) -> bool:
    done = table.done(seat, str(sent.id))
    if done and done[0].casefold().split() != action.casefold().split():
        raise Refused(409, "That id was already used for another move.")
    return done is not None


def at_revision(table: Table, seat: int, sent: Step) -> History:
    history = playing(table)
    if sent.revision != history.revision:
        cause = "A bot has played for you" if seat in table.away else "The game has moved on"
        raise Refused(409, f"{cause}: it is at revision {history.revision}.")
    return history
