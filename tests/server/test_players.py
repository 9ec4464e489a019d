"""A player across tables and devices."""

import json
import shutil

import pytest

from midway.server.storage.schema import METADATA
from tests.formats.test_format_1 import EXPECTED, FOLDER
from tests.server.kit import Device, Server, Table, at_once, call, directly
from tests.server.packs import CALM, QUICK


def finish(table):
    """With QUICK cards, seat 0 wins."""
    table.move(0, "draw"), table.move(0, "draw")
    assert table.look()["result"]["winners"] == [0]


def rematch_of(server, table, seat):
    again = table.through(server)
    again.id = table.post("rematch", {}, table.tokens[seat]).json()["id"]
    return again.through(server)


def test_only_a_browser_with_something_to_keep_gets_a_cookie_and_no_script_can_read_it(server):
    table, phone = Table(server), Device(server)
    assert (phone.arrive(table, "wrong")["seats"], phone("me", {}).json()["id"]) == ([], None)
    assert phone.cookie == ""
    answer = call(f"{table.url}/arrival", {"tokens": [table.tokens[0]]}, X_Forwarded_Proto="https")
    flags = set(answer.headers["set-cookie"].lower().split("; "))
    assert {"httponly", "secure", "samesite=lax", f"max-age={400 * 86400}"} <= flags


def test_a_link_carries_name_seats_and_hosting_until_it_is_revoked(database, tmp_path):
    with Server(tmp_path, database=database) as server:
        table, own = Table(server, pack=CALM), Table(server)
        phone, laptop = Device(server), Device(server)
        phone.arrive(table, table.tokens[0], table.host), laptop.arrive(own, own.tokens[1])
        phone("me", {"name": "Zoë 🐍"})
        link = phone.link()
        assert laptop.join(link).json()["name"] == "Zoë 🐍"
        assert laptop.tables().keys() == phone.tables().keys() == {table.id, own.id}
        held, route = laptop.arrive(table), f"tables/{table.id}"
        [seat] = held["seats"]
        assert laptop(route, None, seat).json()["seat"] == 0
        assert laptop(f"{route}/timer", {"timer": 600}, held["host"]).status_code == 200
        assert call(table.url, token=seat).status_code == 401  # without the cookie
        assert "#seat" not in laptop(f"{route}/link", None, seat).json()["url"]

        phone("me/revoke", {"tokens": [table.tokens[0]]})
        assert laptop(route, None, seat).status_code == 401
        assert (laptop.tables(), laptop("me", {}).json()["signed_out"]) == ({}, True)
        assert laptop.join(link).status_code == 404
        assert phone.link() != link and table.look(0)["seat"] == 0
        assert call(own.url, token=own.tokens[1]).status_code == 401  # which the laptop had
        assert phone(f"tables/{own.id}", None, phone.arrive(own)["seats"][0]).json()["seat"] == 1


def test_a_link_is_no_cookie_and_another_players_cookie_opens_no_seat(server):
    table, ada, bo, finder = Table(server), Device(server), Device(server), Device(server)
    ada.arrive(table, table.tokens[0]), bo.arrive(table, table.tokens[1])
    [seat] = ada.arrive(table)["seats"]
    finder.cookie = f"midway={ada.link()}"
    for other in (bo, finder):
        assert other(f"tables/{table.id}", None, seat).status_code == 401


def test_the_seats_in_a_released_database_are_adopted(tmp_path):
    shutil.copy(FOLDER / "tables.db", tmp_path)
    with Server(tmp_path) as server:
        phone = Device(server)
        kept = {each["id"]: [each["tokens"]["0"], each["host"]] for each in EXPECTED["tables"]}
        phone("me", {"tables": kept | {"0" * 16: ["gone"], "nonsense": []}})
        listed = phone.tables()
        assert listed.keys() > kept.keys()  # and a rematch of one of them
        assert all(each["hosting"] and each["seats"][0]["yours"] for each in listed.values())


def test_every_table_is_listed_with_what_it_awaits(server):
    phone, tables = Device(server), [Table(server, pack=QUICK) for _ in range(35)]
    for table in tables:
        phone.arrive(table, table.tokens[1])
    tables[0].move(0, "draw"), tables[0].move(0, "stop")
    finish(tables[1])
    again = rematch_of(server, tables[1], 0)
    listed = phone.tables()
    calls = {id: each["call"] for id, each in listed.items() if each["call"]}
    assert (len(listed), calls) == (
        36,
        {tables[0].id: "Your move", again.id: "A rematch is waiting"},
    )
    phone(f"tables/{again.id}/hide", {})
    assert again.id not in phone.tables()
    assert phone.arrive(again)["seats"] and again.id in phone.tables()


def test_a_series_is_scored_and_a_friend_is_the_same_under_any_name(server):
    first, ada, bo = Table(server, pack=QUICK), Device(server), Device(server)
    ada.arrive(first, first.tokens[0]), bo.arrive(first, first.tokens[1])
    finish(first)
    second = rematch_of(server, first, 1)
    second.post("name", {"name": "Bo"}, second.tokens[1])
    second.post("start", {}, second.tokens[1])
    assert (first.look()["series"], second.look()["series"]) == (None, [1, 0])
    finish(second)
    assert second.look()["series"] == [2, 0]
    against = Table(server, seats=["human", "easy"], pack=QUICK)
    ada.arrive(against, against.tokens[0]), finish(against)
    ada.tables(), bo.tables()
    record = [(each["name"], each["ahead"]) for each in ada("me/tables").json()["rivals"]]
    assert record == [("Bo", 2), ("Easy bot", 1)]
    assert [each["behind"] for each in bo("me/tables").json()["rivals"]] == [2]


def test_whoever_is_forgotten_leaves_no_name_anywhere_and_holds_up_nobody(database, tmp_path):
    with Server(tmp_path, database=database) as server:
        phone, friend = Device(server), Device(server)
        done, live, lobby = tables = [Table(server, pack=QUICK, start=False) for _ in range(3)]
        for table in tables:
            table.sit("Perpetua"), table.sit("Bo")
            phone.arrive(table, table.tokens[0]), friend.arrive(table, table.tokens[1])
            table.post("chat", {"id": "1", "text": "Perpetua here"}, table.tokens[0])
        done.post("start", {}, done.host), live.post("start", {}, live.host), finish(done)
        rematch_of(server, done, 1), phone("me", {"name": "Perpetua"}), friend.tables()

        assert phone("me/forget", {}).json()["id"] is None
        assert "Perpetua" not in json.dumps(friend.tables()) + done.get("record").text
        assert not lobby.look()["seats"][0]["taken"]
        assert live.look()["seats"][0]["away"]
        assert call(live.url, token=live.tokens[0]).status_code == 401
        assert "Perpetua" not in directly(database, everything)
        server.restart()
        assert done.through(server).look()["result"]


def test_being_forgotten_spares_a_friend_from_the_same_device_who_then_hosts(server):
    table, ada, bo = Table(server, pack=QUICK), Device(server), Device(server)
    ada.arrive(table, table.host, *table.tokens.values()), bo.arrive(table, table.tokens[1])
    finish(table), ada("me/forget", {})
    again = rematch_of(server, table, 1)
    seats = [(seat["name"], seat["taken"]) for seat in again.look()["seats"]]
    assert (seats, bool(bo.arrive(again)["host"])) == ([("Seat 1", False), ("Guest 1", True)], True)


def everything(connection):
    return f"{[connection.execute(each.select()).all() for each in METADATA.tables.values()]}"


def test_the_same_secret_gives_the_same_seat_even_at_once_and_after_the_deal(server):
    table, wanted = Table(server, start=False), {"name": "Ada", "id": "x" * 32}
    answers = at_once(*[lambda: table.post("seats", wanted).json()] * 4)
    table.sit("Bo"), table.post("start", {}, table.host)
    assert answers == [table.post("seats", wanted).json()] * 4
    assert call(table.url, token=answers[0]["token"]).json()["seat"] == 0
    assert table.post("seats", wanted | {"id": "x" * 31}).status_code == 422
    assert Table(server, start=False).post("seats", wanted).json() != answers[0]


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("Ada", "Ada 2"),
        (" aDa\u200b", "aDa\u200b 2"),
        ("\u0410da", "\u0410da 2"),
        ("Bolt", "Bolt (guest)"),
        ("Expert bot", "Expert bot (guest)"),
        ("\u3164\u200b", "Player 2"),
        ("Adá", "Adá"),
    ],
)
def test_names_are_told_apart(server, typed, shown):
    table = Table(server, seats=["human", "human", "easy"], start=False)
    table.sit("Ada"), table.sit(typed)
    assert [seat["name"] for seat in table.look()["seats"]] == ["Ada", shown, "Bolt"]


def test_whoever_asks_for_a_rematch_may_only_deal_and_only_while_seated(server):
    first = Table(server, pack=QUICK)
    finish(first)
    table, asker = rematch_of(server, first, 1), first.tokens[1]
    evict = {"version": 1, "seats": ["easy", 1]}
    assert table.post("arrange", evict, asker).status_code == 403
    assert table.post("timer", {"timer": 60}, asker).status_code == 403
    assert table.post("arrange", {"version": 1, "seats": [0, "easy"]}, table.host).is_success
    assert table.post("start", {}, asker).status_code == 401
