"""Web Push, to a stand-in."""

import asyncio
import time

import pytest

from midway.cli.serve import PUSH_SERVICES
from midway.server.hosting import caller, web_push
from midway.server.storage import pushes
from midway.server.storage.players import Players
from midway.server.storage.store import Store
from midway.server.table import lobby
from midway.server.table.tokens import key_of, new_id
from tests.server.kit import Device, Server, Table, eventually, opened, with_tables
from tests.server.packs import CALM
from tests.server.pushes import PushService


@pytest.fixture
def service():
    with PushService() as running:
        yield running


@pytest.mark.parametrize(
    ("endpoint", "trusted"),
    [
        ("https://fcm.googleapis.com/fcm/send/a:b", True),
        ("https://web.push.apple.com/a", True),
        ("http://fcm.googleapis.com/a", False),
        ("https://fcm.googleapis.com:444/a", False),
        ("https://fcm.googleapis.com.example/a", False),
        ("https://fcm.googleapis.com@push.example/a", False),
        ("https://push.example/.push.apple.com/a", False),
        ("https://push.example\\.push.apple.com/a", False),
    ],
)
def test_only_the_listed_services_are_trusted(endpoint, trusted):
    assert web_push.trusted(endpoint, PUSH_SERVICES.split(",")) == trusted


def test_a_server_with_an_empty_list_offers_and_takes_nothing(server, service):
    phone = Device(server)
    assert phone("push").json() == {"key": None}
    assert phone("me/subscribe", service.subscription("a")).status_code == 422


def test_each_device_hears_once_of_a_turn_and_a_dead_or_moved_one_is_not_followed(
    tmp_path, service
):
    with Server(tmp_path, "--push-services", service.url) as server:
        server.excused.add("push_failed")
        table = Table(server, pack=CALM)
        for path, seat in {"ada": 0, "bo": 1, "gone": 1, "moved": 1}.items():
            phone = Device(server)
            phone.arrive(table, table.tokens[seat])
            assert phone("me/subscribe", service.subscription(path)).status_code == 204
        key = phone("push").json()["key"]
        table.move(0, "draw"), table.move(0, "stop")
        eventually(lambda: all(map(service.titles, ["bo", "gone", "moved"])))
        _, message, headers = service.received[-1]
        assert (message["table"], key in headers["Authorization"]) == (table.id, True)
        subscribed = "SELECT count(subscription) FROM midway_devices"
        eventually(lambda: server.execute(subscribed) == [(3,)])

        server.restart()
        assert phone("push").json()["key"] == key
        table.move(1, "draw")
        other = Table(server, pack=CALM)  # whose push shows that the first one's time has passed
        phone.arrive(other, other.tokens[0])
        eventually(lambda: len(service.titles("moved")) == 2)
        assert (service.titles("bo"), service.titles("elsewhere")) == (["Your move"], [])


def test_a_page_that_is_open_puts_the_call_off_and_does_not_prevent_it(
    database, service, monkeypatch
):
    monkeypatch.setattr(caller, "ABSENT_SECONDS", 0.01)
    monkeypatch.setattr(caller, "PRESENT_SECONDS", 0.5)

    async def forgotten_tab(tables):
        id, players = new_id(), Players(tables.store)
        terms = {"pack": CALM, "options": {"first_player": 1}}
        await tables.open(id, lambda: opened("danger-noodle", **terms))
        await players.visit(await players.enrol("phone"), id, [key_of("1")])
        to = service.subscription("bo") | {"contact": "https://localhost"}
        await pushes.subscribe(tables.store, "phone", to)
        with tables.company.page(id):
            tables.company.count(id, key_of("1"), 1)
            dealt = time.monotonic()
            await tables.change(id, lambda table: lobby.deal(table, key_of("host")))
            while not service.received:
                await asyncio.sleep(0.01)
            return time.monotonic() - dealt

    waited = with_tables(Store(database), forgotten_tab, push_services=(service.url,))
    assert (waited >= caller.PRESENT_SECONDS, service.titles("bo")) == (True, ["Your move"])
