"""The page's form of an update says just what the released form does."""

import json
import random
import statistics

from midway.server.table.updates import Edition
from tests.kit import every_game
from tests.server.kit import Table, dealt, moved, update
from tests.server.packs import CALM


def edited(value, path, how):
    if not path:
        return how[0] if len(how) == 1 else value[: how[0]] + how[1]
    changed = value.copy()
    inner = value[path[0]] if isinstance(value, list) else value.get(path[0])
    changed[path[0]] = edited(inner, path[1:], how)
    return changed


def patched(value, edits):
    for path, *how in edits:
        value = edited(value, path, how)
    return value


def with_faces(value, cards):
    if isinstance(value, list):
        return [with_faces(part, cards) for part in value]
    if not isinstance(value, dict):
        return value
    face = cards[value["$"]] if "$" in value else {}
    return face | {key: with_faces(part, cards) for key, part in value.items() if key != "$"}


@every_game
def test_the_edits_give_the_whole_table_and_are_small_even_if_some_are_skipped(name):
    table, dice = dealt(name, 4, 3), random.Random(3)
    had = shared = None
    since, cards, sizes = 0, [], []
    while not table.over:
        for _ in range(dice.choice([1, 1, 1, 1, 2, 6]) if had else 0):
            state = table.history.state
            table = table if table.over else moved(table, state.notation(dice.choice(state.legal)))
        edition = Edition(table)
        text = edition.changes(1, since, had, not had)
        changes, whole = json.loads(text), update(table, 1, since)
        shared, cards = patched(shared, changes["edits"]), changes.get("cards", cards)
        seen = with_faces(patched(shared, changes["own"]), cards)
        for key in ("kind", "shortcut") if seen["decision"] else ():
            seen["decision"].pop(key, None)
        told = [event for event in changes["events"] if "text" in event]
        assert seen | {"since": changes["since"], "events": told} == whole
        assert changes.get("jump", False) == (not had or table.revision - since > 4)
        sizes += [len(text)] * (table.revision == since + 1)
        had, since = edition.compact(), table.revision
    assert statistics.median(sizes) < 1500


def test_a_move_on_the_socket_is_answered_counts_once_and_may_be_refused(server):
    table = Table(server, pack=CALM)
    with table.live(token=table.tokens[0], compact=True) as receive:
        receive()

        def send(**move):
            table.socket.send(json.dumps(move))
            while "answer" not in (message := receive()):
                pass
            return message["answer"]

        for _ in range(2):
            assert send(id="a", revision=1, action="draw") == {"id": "a", "status": 200}
        assert send(id="b", revision=1, action="draw")["status"] == 409
        assert "not legal" in send(id="c", revision=2, action="cheat")["detail"]
    assert table.look()["view"]["draws"] == 1


def test_a_client_that_stops_reading_gets_the_latest_table_and_no_queue(server):
    herd = [{"deck": "animal", "name": "Ant", "value": "0", "copies": "999", "flavor": "x" * 500}]
    table = Table(server, pack=herd)
    with table.live() as receive:
        for revision in range(1, 300):
            assert table.move(0, "draw", revision).status_code == 200
        updates = [receive()]
        while updates[-1]["revision"] < 300:
            updates.append(receive())
    assert [event["number"] for each in updates for event in each["events"]] == [*range(300)]
    assert len(updates) < 300
