"""Each limit has a clear refusal, and no request makes a 500."""

import json
import subprocess
import sys
from contextlib import ExitStack

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from midway.server import limits
from midway.server.http.rates import Rates, Throttled
from midway.server.protocol.moves import Undo
from midway.server.refusal import Refused
from midway.server.table import moves
from midway.server.table.tokens import key_of
from tests.server.kit import HTTP, Server, Table, call, dealt, eventually, moved, ping_until_refused
from tests.server.packs import CALM, QUICK

NEW = {"game": "danger-noodle", "seats": ["human", "human"]}


def test_a_request_from_another_site_is_refused_and_one_from_ours_is_not(server):
    table = Table(server)
    address = table.url.replace("http", "ws") + "/live"
    for origin in ("https://example.com", "null", "http://[", "http://127.0.0.1:1"):
        assert call(f"{server.url}/api/tables", NEW, Origin=origin).status_code == 403
        with pytest.raises(InvalidStatus, match="403"), connect(address, origin=origin, proxy=None):
            pass
    assert call(f"{server.url}/api/tables", NEW, Origin=server.url).status_code == 201


def test_every_answer_carries_the_policy_and_no_view_is_cached(server):
    table = Table(server)
    for url in (server.url, f"{server.url}/nowhere", f"{server.url}/static/icon.svg", table.url):
        policy = call(url).headers["content-security-policy"]
        assert "default-src 'self'" in policy and "unsafe" not in policy
    assert call(table.url).headers["cache-control"] == "no-store"


@pytest.mark.parametrize(
    ("route", "limit"),
    [("tables", 4_000_000), ("replays", 4_000_000), ("packs?game=parkscape", 40_000_000)],
)
def test_an_upload_past_its_limit_is_refused_even_with_no_length_given(server, route, limit):
    chunks = iter([b" " * limit, b" "])  # so nothing is still being sent at the refusal
    answer = HTTP.post(f"{server.url}/api/{route}", content=chunks)
    assert (answer.status_code, f"{limit:,} bytes" in answer.json()["detail"]) == (413, True)


def test_a_message_past_its_limit_closes_the_socket(server):
    table = Table(server)
    with pytest.raises(ConnectionClosed, match="1009"), table.live(token="x" * 70_000) as receive:
        receive()


def test_a_socket_answers_a_ping_with_the_version_that_it_last_sent(server):
    table = Table(server)
    with table.live() as receive:
        version = receive()["version"]
        table.socket.send("ping")
        assert receive()["sent"] == version


def test_an_allowance_refills_at_its_rate_for_each_address(monkeypatch):
    now = [1000.0]
    monkeypatch.setattr("time.monotonic", lambda: now[0])
    allowance = Rates(None).requests

    def granted(address):
        for count in range(5000):
            try:
                allowance.spend(address)
            except Throttled:
                return count
        return "all"

    assert [granted(each) for each in ("a", "a", "b", "127.0.0.1")] == [2000, 0, 2000, "all"]
    now[0] += 1
    assert granted("a") == 100


def test_an_address_behind_the_proxy_may_open_only_so_many_tables(server):
    def open_one(visitor):
        return call(f"{server.url}/api/tables", {}, X_Forwarded_For=visitor)

    assert {open_one("192.0.2.1").status_code for _ in range(limits.UPLOADS_AN_HOUR)} == {422}
    answer = eventually(lambda: (each := open_one("192.0.2.1")).status_code == 429 and each)
    assert ("120 an hour" in answer.json()["detail"], answer.headers["retry-after"].isdigit()) == (
        True,
        True,
    )
    assert open_one("192.0.2.2").status_code == 422


def test_watching_a_balance_run_is_no_upload_but_a_draft_of_unknown_size_is(server):
    visitor = {"X-Forwarded-For": "192.0.2.3"}
    url, times = f"{server.url}/api/drafts", range(limits.UPLOADS_AN_HOUR + 5)
    assert {HTTP.get(f"{url}/mine/run", headers=visitor).status_code for _ in times} == {200}
    assert {HTTP.post(url, json={}, headers=visitor).status_code for _ in times} == {422}
    chunked = (HTTP.post(url, content=iter([b"{}"]), headers=visitor) for _ in times)
    assert 429 in {answer.status_code for answer in chunked}


def test_the_operators_limits_on_tables_and_rate_hold(tmp_path):
    with Server(tmp_path, "--max-tables", "2", "--rate", "1") as server:
        table = Table(server, pack=QUICK)
        assert [table.move(0, "draw", revision).status_code for revision in (1, 2)] == [200, 200]
        assert table.post("rematch", {}, table.host).status_code == 200
        assert "is full" in call(f"{server.url}/api/tables", NEW).json()["detail"]
        assert table.post("rematch", {}, table.tokens[1]).status_code == 200
        with table.live() as receive:
            assert "view" in receive()
            assert "Too many requests" in ping_until_refused(table.socket, receive)
        eventually(lambda: call(table.url).status_code == 429)


def test_spectators_are_limited_but_never_lock_a_player_out(own_server):
    server, table = own_server, Table(own_server)
    with ExitStack() as open_sockets:
        for _ in range(limits.SOCKETS_A_TABLE):
            assert "view" in open_sockets.enter_context(table.live())()
        assert server.metric("midway_sockets") == limits.SOCKETS_A_TABLE
        assert "200 spectators" in open_sockets.enter_context(table.live())()["detail"]
        assert open_sockets.enter_context(table.live(token=table.tokens[1]))()["seat"] == 1
    eventually(lambda: server.metric("midway_sockets") == 0)


def test_a_table_that_has_changed_too_often_takes_only_moves(monkeypatch):
    table = moved(moved(dealt("danger-noodle", pack=CALM), "draw"), "stop")
    monkeypatch.setattr(limits, "ENTRIES", table.version)
    with pytest.raises(Refused, match="only moves"):
        moves.undo(table, key_of(str(1 - table.asked)), Undo(id="u", revision=table.revision))
    assert moved(table, "draw").revision == table.revision + 1


def test_metrics_count_by_route_and_kind_and_name_no_table(own_server):
    table = Table(own_server)
    table.move(0, "draw")
    assert own_server.metric('midway_entries_total{kind="moved"}') == 1
    assert own_server.metric('midway_request_seconds_count{route="move",status="200"}') == 1
    assert table.id not in call(f"{own_server.url}/metrics").text


@pytest.mark.slow
@pytest.mark.parametrize("stage", ["lobby", "playing", "over"])
def test_schemathesis_finds_no_500(own_server, tmp_path, stage):
    """With a real table and tokens, so that it gets past the 404s and the 401s."""
    server = own_server
    server.excused = {"Invalid HTTP request received."}
    table = Table(server, start=stage != "lobby", pack=QUICK, hints=True)
    if stage == "over":
        table.play()
    (tmp_path / "schemathesis.toml").write_text(f'[parameters]\n"path.id" = {json.dumps(table.id)}')
    command = [sys.executable, "-m", "schemathesis.cli", "run", f"{server.url}/openapi.json"]
    command += ["--checks", "not_a_server_error,response_schema_conformance", "--seed", "1"]
    command += ["--header", f"Authorization: Bearer {table.tokens.get(0, table.host)}"]
    command += [
        "--max-examples",
        "20",
        "--phases",
        "coverage,fuzzing",
        "--generation-database",
        "none",
    ]
    # By default it fails on a busy machine, where making examples or answering them is slow.
    command += ["--suppress-health-check", "too_slow", "--request-timeout", "60"]
    command += [] if stage == "lobby" else ["--include-path-regex", "id"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout
    assert "passed" in done.stdout
