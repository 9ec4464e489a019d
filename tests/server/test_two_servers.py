"""Two server processes on one PostgreSQL, with no sticky routing."""

import itertools

import psycopg
import pytest

from midway.server.table import journal
from tests.server.kit import Server, Table, at_once, call, eventually, ping_until_refused
from tests.server.packs import CALM, ENDLESS, SHORT_PARKSCAPE


@pytest.fixture(scope="module")
def servers(postgres, tmp_path_factory):
    url, folder = postgres.new_database(), tmp_path_factory.mktemp("servers")
    # Started together, so they also race to migrate.
    pair = at_once(*[lambda name=name: Server(folder / name, database=url) for name in "ab"])
    with pair[0], pair[1]:
        yield pair


def entries_of(server, table):
    query = "SELECT entry FROM midway_entries WHERE table_id = %s ORDER BY number"
    with psycopg.connect(server.database) as connection:
        return [journal.read_entry(text) for [text] in connection.execute(query, [table.id])]


def test_one_game_is_played_through_two_servers_and_both_sockets_tell_the_same_story(servers):
    table = Table(servers[0], "parkscape", ["human", "normal", "human"], pack=SHORT_PARKSCAPE)
    routes = [table, table.through(servers[1])]
    with routes[0].live() as first, routes[1].live() as second:
        for route in itertools.cycle(routes):
            if (end := route.play(1))["result"]:
                break
        stories = []
        for receive in (first, second):
            updates = [receive()]
            while not updates[-1]["result"]:
                updates.append(receive())
            assert updates[-1]["view"] == end["view"]
            stories.append([event for update in updates for event in update["events"]])
    assert stories[0] == stories[1]
    assert [event["number"] for event in stories[0]] == list(range(len(stories[0])))
    moves = [entry for entry in entries_of(servers[0], table) if entry.kind == "moved"]
    assert len(moves) == end["revision"] - 1
    assert all((move.id is None) == (move.seat == 1) for move in moves)


def test_the_database_decides_between_two_servers(servers):
    table = Table(servers[0], pack=CALM)
    routes = [table, table.through(servers[1])]
    for revision in range(1, 21):
        same = revision % 2
        sends = [
            lambda route=route, n=n, at=revision, same=same: route.move(
                0, "draw", at, f"{at} {same or n}"
            )
            for n, route in enumerate(routes)
        ]
        assert sorted(each.status_code for each in at_once(*sends)) == [200, 200 if same else 409]
        assert [route.look()["view"]["draws"] for route in routes] == [revision] * 2


def test_a_timeout_that_both_servers_see_happens_once(servers):
    table = Table(servers[0], timer=1, pack=ENDLESS)
    with table.live(), table.through(servers[1]).live() as receive:
        events = []
        while not any(event["text"].endswith("Guest 1.") for event in events):
            events += receive()["events"]
    table.post("timer", {"timer": None}, table.host)  # or the bots would play on in later tests
    lapses = [event["text"] for event in events if event["kind"] == "stand_in"]
    assert lapses[:2] == [f"Time is up. A bot plays for Guest {seat}." for seat in (0, 1)]


def test_one_server_takes_over_the_bots_of_another_that_died(servers):
    table = Table(servers[0], seats=["normal", "human"], pack=ENDLESS)
    table.post("presence", {"away": True}, table.tokens[1])
    servers[0].kill()
    try:
        before = len(entries_of(servers[1], table))
        eventually(lambda: len(entries_of(servers[1], table)) > before + 1)  # one may be in flight
    finally:
        servers[0].start()
    table.post("presence", {"away": False}, table.tokens[1])
    assert table.play(3) == table.through(servers[1]).look()


def test_a_row_that_a_frozen_server_holds_stops_no_other_table(servers):
    servers[0].excused = {"database_failed"}
    held, free = Table(servers[0]), Table(servers[0])
    with psycopg.connect(servers[0].database) as frozen:
        frozen.execute("SELECT 1 FROM midway_tables WHERE id = %s FOR UPDATE", [held.id])
        answers = at_once(*[lambda table=table: table.move(0, "draw", 1) for table in (held, free)])
    assert [answer.status_code for answer in answers] == [503, 200]
    assert held.move(0, "draw", 1).status_code == 200


def test_a_lost_database_gives_a_clear_error_and_then_everything_goes_on(servers, postgres):
    for server in servers:
        server.excused = {"database_failed"}
    table = Table(servers[0], pack=CALM)
    assert table.move(0, "draw").status_code == 200
    asking = table.through(servers[1])
    with table.through(servers[1]).live() as receive, asking.live() as pulse:
        assert receive()["revision"] == pulse()["revision"] == 2
        postgres.crash()
        try:
            answers = [table.move(0, "draw", 2), call(f"{servers[1].url}/healthz")]
            told = [ping_until_refused(asking.socket, pulse)]
            page = call(f"{servers[0].url}/tables/{'0' * 16}")
        finally:
            postgres.start()
        assert [answer.status_code for answer in answers] == [503, 503]
        told += [answer.json()["detail"] for answer in answers]
        assert set(told) == {"The database failed: it cannot be reached. Try again in a moment."}
        # The move had to connect anew. The other server may have been cut off in mid-query.
        assert any(str(postgres.port) in line.get("detail", "") for line in servers[0].log())
        assert any(line["event"] == "database_failed" for line in servers[1].log())
        assert page.status_code == 200
        assert table.move(0, "draw", 2).status_code == 200
        assert receive()["view"]["draws"] == 2
