"""No secret, seed, token or other seat's option leaves the server before the end."""

import json
import random
from functools import cache
from itertools import islice, product

import pytest

import midway
from midway.bots.built_in.search import Budget
from midway.bots.coach import hint
from midway.engine.events import Log
from midway.engine.generator import seeded
from midway.server.table import journal
from midway.server.table.state import rebuild
from midway.server.table.updates import Edition
from midway.server.workers import jobs
from tests.conformance.facts import exposes
from tests.conformance.test_secrets import twin_moves
from tests.kit import every_game
from tests.server.kit import Server, Table, call, opened, plant
from tests.server.packs import QUICK

TOKENS = {seat: str(seat) for seat in range(3)}


def twin_journals(name, seat, seed, steps):
    """Two games that differ only in what `seat` cannot know, their generators included."""
    opening, dice = opened(name, 3, hints=True), random.Random(seed)
    states = [midway.load(name, 3).begin(seeded(0), True, Log()) for _ in range(2)]
    revisions = [[None, [], []]]  # the mover, and each twin's moves
    safe = 0
    while states[0].result is None and (moves := twin_moves(*states, seat, dice)):
        if states[0].seat != midway.CHANCE:
            safe = len(revisions)
            if safe > steps and states[0].seat == (seat or 0):
                break
            revisions.append([states[0].seat, [], []])
        since, before = len(states[0].log.events), states[0].view(None)
        for state, move, made in zip(states, moves, revisions[-1][1:], strict=True):
            made.append(state.notation(move))
            state.apply(move)
        if any(exposes(s, e, seat, before) for s in states for e in s.log.events[since:]):
            break
    if all(ours == theirs for _, ours, theirs in revisions[:safe]):
        return None
    journals = []
    for side in (1, 2):
        generator = seeded(side).dump()
        deal, *rest = revisions[:safe]
        moves = [
            journal.Moved(each[0], f"{n}", each[side], generator) for n, each in enumerate(rest)
        ]
        journals.append([*opening, journal.Dealt(deal[side], generator), *moves])
    return journals


@cache
def four_twins(name, seat):
    pairs = (twin_journals(name, seat, seed, 3 + seed % 9 * 8) for seed in range(500))
    return list(islice(filter(None, pairs), 4))


def all_that_reaches(table, token):
    """Raw bytes, from every route that the token can try without changing the game."""
    revision = table.look()["revision"]
    illegal = {"id": "try", "revision": revision, "action": "cheat"}
    answers = [call(table.url, token=token)]
    answers += [
        call(f"{table.url}/{route}", token=token)
        for route in ("record", "replay", "review", "odds", "previews", "cards")
    ]
    answers += [table.post("moves", illegal | {"revision": at}, token) for at in (revision, 0)]
    answers += [table.post("moves", illegal | {"id": f"{n}"}, token) for n in range(3)]
    answers += [table.post("undo", {"id": "try", "revision": 0}, token)]
    answers += [
        table.post(route, {"name": "Eve"}, token) for route in ("seats", "start", "rematch")
    ]
    sent = [(answer.status_code, answer.content) for answer in answers]
    for since, compact in product({0, revision // 2, revision}, (False, True)):
        with table.live(token=token, revision=since, compact=compact):
            sent.append(table.socket.recv(timeout=30))
            if compact and token:
                table.socket.send(json.dumps(illegal))
                sent.append(table.socket.recv(timeout=30))
    return sent


@pytest.mark.parametrize("token", ["1", "host", None])
@every_game
def test_twin_tables_send_a_seat_the_host_and_a_spectator_identical_bytes(server, name, token):
    seat = 1 if token == "1" else None
    for journals in four_twins(name, seat):
        ours, theirs = (plant(server, entries, TOKENS) for entries in journals)
        assert all_that_reaches(ours, token) == all_that_reaches(theirs, token)
        for table in (ours, theirs):  # a live update, on a socket that is already open
            with table.live(token=token, revision=0) as receive:
                receive()
                table.post("timer", {"timer": 3600}, "host")
                table.update = receive() | {"deadline": None}
        assert ours.update == theirs.update
        compared = [rebuild(entries).record().moves for entries in journals]
    assert compared[0] != compared[1]


@pytest.mark.parametrize("seat", [1, None])
@every_game
def test_twin_tables_send_identical_updates_move_by_move_in_either_form(name, seat):
    def updates(entries):
        table, had, sent = rebuild(entries[:2]), None, []
        for entry in entries[2:]:
            since, table = table.revision, table.after([entry])
            edition = Edition(table)
            for viewer in (0, seat):  # what another seat is sent first must leave no trace
                both = edition.whole(viewer, since), edition.changes(viewer, since, had, False)
            had = edition.compact()
            sent += both
        return sent

    for ours, theirs in four_twins(name, seat):
        assert updates(ours) == updates(theirs)


@every_game
def test_twin_tables_get_the_same_hint(name, monkeypatch):
    monkeypatch.setattr("midway.bots.coach.hint", lambda state, seed: hint(state, seed, Budget(24)))
    pairs = filter(None, (twin_journals(name, 1, seed, 6 + seed % 20) for seed in range(500)))
    twins = ([rebuild(entries) for entries in pair] for pair in pairs)
    tables = next(pair for pair in twins if pair[0].asked == 1)
    hints = [jobs.hint(table.history.state, table.revision) for table in tables]
    ours, theirs = ([(move.notation, move.win_probability) for move in each] for each in hints)
    assert ours == theirs != []


@every_game
def test_no_generator_is_sent_before_the_end_and_a_client_cannot_choose_one(server, name):
    table = Table(server, name, ["human", "easy"], seed=7)
    sent = []
    for _ in range(5):
        if table.play(1)["result"] is None:
            sent += (
                all_that_reaches(table, table.tokens[0])[:4] + all_that_reaches(table, None)[-3:]
            )
    twin = Table(server, name, ["human", "easy"], seed=7)
    query = "SELECT entry FROM midway_entries WHERE table_id = ? AND entry LIKE '%generator%'"
    ours, theirs = (
        {json.loads(entry)["generator"] for [entry] in server.execute(query, each.id)}
        for each in (table, twin)
    )
    assert ours and theirs and not ours & theirs
    words = [generator[at : at + 8] for generator in ours for at in (0, 8, 16, 24)]
    assert not any(word in repr(sent) or str(int(word, 16)) in repr(sent) for word in words)


def test_the_invitation_and_the_hosts_token_neither_show_nor_move_a_seat(server):
    table = Table(server, "parkscape", start=False, hints=True)
    table.sit("Ada"), table.sit("Bo")
    journal_so_far = server.execute("SELECT entry FROM midway_entries WHERE table_id = ?", table.id)
    assert "generator" not in repr(journal_so_far)
    table.post("start", {}, table.host)
    before = table.look(0)
    move = {"id": "m", "revision": 1, "action": before["decision"]["options"][0]["action"]}
    for token, status in ((None, 401), (table.id, 401), (table.host, 403)):
        answers = [table.post(route, move, token) for route in ("moves", "undo")]
        answers += [table.post("presence", {"away": True}, token)]
        answers += [call(f"{table.url}/hint", token=token)]
        assert [answer.status_code for answer in answers] == [status] * 4
    freeing = {"version": before["version"], "seats": ["human", 1]}
    assert table.post("arrange", freeing, table.host).status_code == 409
    assert table.sit("Eve").status_code == 409
    assert call(table.url, token=table.host).json() == table.look()
    assert "#" not in call(f"{table.url}/link", token=table.host).json()["url"]
    assert table.look(0) == before


def test_tokens_are_stored_hashed_and_never_logged(tmp_path):
    with Server(tmp_path) as server:
        table = Table(server, seats=["human", "normal"], pack=QUICK)
        tokens = [table.host, table.tokens[0]]
        for token in tokens:
            all_that_reaches(table, token)
            call(f"{table.url}/link?token={token}", token=token)
            with table.live(token=token, revision="soon") as receive:
                assert token not in receive()["detail"]
        table.move(0, "draw")
        table.move(0, "stop")
        assert table.play()["result"]
        table.post("rematch", {}, table.tokens[0])
        kept = call(f"{server.url}/metrics").content + server.kill().encode()
    kept += b"".join(path.read_bytes() for path in tmp_path.iterdir() if path.is_file())
    assert table.id in [line.get("table") for line in server.log()]
    assert not any(token.encode() in kept for token in tokens)
