"""Asking for a seat whose every key is lost."""

import time

import pytest

from midway.server.refusal import Refused
from midway.server.table import claims, journal
from midway.server.table.tokens import key_of
from tests.server.kit import Device, Table, call, dealt

NEW = key_of("new")


def asked(game, players, *agreeing):
    table = dealt(game, players)
    table = table.after([claims.ask(table, 0, NEW, ())])
    for seat in agreeing:
        table = table.after([claims.answer(table, key_of(str(seat)), table.claim.at, True)])
    return table


def granted(table, here=()):
    return claims.ask(table, 0, NEW, here) is not None


@pytest.mark.parametrize(
    ("game", "players", "agreeing", "at_once", "in_a_day"),
    [
        ("parkscape", 3, [1, 2], True, True),
        ("parkscape", 3, [1], False, False),
        ("parkscape", 2, [], False, False),
        ("parkscape", 2, [1], False, True),  # one person's word shows no hand
        ("parkscape", 2, [0], True, True),
        ("danger-noodle", 2, [1], True, True),
    ],
)
def test_who_must_agree(monkeypatch, game, players, agreeing, at_once, in_a_day):
    table = asked(game, players, *agreeing)
    assert granted(table) == at_once
    monkeypatch.setattr(time, "time", lambda: table.claim.at + claims.PATIENCE + 1)
    assert granted(table) == in_a_day


def test_timing_the_others_out_does_not_leave_one_person_to_decide():
    table = asked("parkscape", 3, 1).after([journal.Absent(2, True)])
    assert not granted(table)


def test_a_holder_who_is_here_is_never_overruled_and_a_refusal_is_final():
    table = asked("parkscape", 3, 1, 2)
    assert not granted(table, here=[key_of("0")])
    table = table.after([claims.answer(table, key_of("0"), table.claim.at, False)])
    with pytest.raises(Refused, match="said no"):
        granted(table)


def test_the_seat_changes_hands_and_the_story_says_so(server):
    table, wanted = Table(server, "parkscape", ["human"] * 3), {"seat": 2, "id": "x" * 32}
    hand = table.look(2)["view"]
    assert table.post("claims", wanted).status_code == 202
    assert table.post("claims", wanted | {"id": "y" * 32}).status_code == 409
    verdict = {"at": table.look()["claim"]["at"], "agrees": True}
    assert table.post("verdict", verdict, table.host).status_code == 403
    for seat in (0, 1):
        assert table.post("claims", wanted).status_code == 202
        assert table.post("verdict", verdict, table.tokens[seat]).is_success
    token = table.post("claims", wanted).json()["token"]
    assert call(table.url, token=token).json()["view"] == hand
    assert call(table.url, token=table.tokens[2]).status_code == 401
    table.play(1)
    with table.live() as receive:
        assert "handover" in [event["kind"] for event in receive()["events"]]


def test_a_claim_is_listed_can_be_withdrawn_and_brings_the_hosts_powers_with_the_seat(server):
    table, old, new = Table(server, start=False), Device(server), Device(server)
    table.sit("Ada"), table.sit("Bo"), old.arrive(table, table.host, table.tokens[0])
    route, wrong = f"tables/{table.id}/claims", {"seat": 1, "id": "x" * 32}
    new(route, wrong)
    assert new.tables()[table.id]["call"] == "You have asked for a seat"
    new(route, wrong | {"withdrawn": True})
    assert (table.look()["claim"], new.tables()) == (None, {})
    new(route, wanted := {"seat": 0, "id": "y" * 32})
    assert new.arrive(table)["host"] is None
    table.post("verdict", {"at": table.look()["claim"]["at"], "agrees": True}, table.tokens[1])
    assert new(route, wanted).json()["seat"] == 0
    assert new(f"tables/{table.id}/start", {}, new.arrive(table)["host"]).status_code == 200
