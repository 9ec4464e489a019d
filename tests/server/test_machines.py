"""One server on a machine where everything is a little different."""

import socket
import sys
from itertools import takewhile

import httpx
import pytest
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from midway.server import limits
from midway.server.http import peers, process
from midway.support.errors import SetupError
from midway.support.files import write_atomically
from tests.server.kit import HTTP, Server, Table, call, static_files
from tests.server.machines import HOME, OTHERS, on_a_laptop
from tests.server.packs import ENDLESS

KINDS = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
KINDS |= {
    ".html": "text/html",
    ".json": "application/json",
    ".jpg": "image/jpeg",
    ".png": "image/png",
}
ABSENT = ["uvloop", "httptools", "psycopg"]


@pytest.fixture(scope="module")
def taken():
    with socket.create_server(("127.0.0.1", 0)) as holder:
        yield holder.getsockname()[1]


@pytest.fixture(scope="module")
def odd(tmp_path_factory, taken):
    command = on_a_laptop(
        f"sys.modules.update(dict.fromkeys({ABSENT}))",
        f"import mimetypes; [mimetypes.add_type('text/plain', each) for each in {[*KINDS]}]",
        f"import midway.cli.serve; midway.cli.serve.PORTS = range({taken}, 65536)",
    )
    folder = tmp_path_factory.mktemp("odd")
    with Server(folder, "--host", "::", command=command, port=None) as server:
        yield server


def from_elsewhere(url, **headers):
    """To the server, any other address of loopback is another machine."""
    with httpx.Client(transport=httpx.HTTPTransport(local_address="127.0.0.2")) as client:
        return client.get(url, headers=headers, timeout=30)


def test_the_terminal_tells_of_the_next_free_port_and_of_every_address(odd, taken):
    printed = map(str.strip, odd.process.stdout)
    lines = list(takewhile(lambda line: "--host ADDRESS" not in line, printed))
    assert odd.port > taken
    assert lines[:2] == [
        f"Port {taken} is in use, so this is the next free one.",
        f"On your network it is at http://{HOME}:{odd.port}/",
    ]
    assert "█" in lines[3]
    assert lines[-2:] == [f"http://{each}:{odd.port}/" for each in OTHERS]


def test_a_port_that_was_named_is_not_exchanged_for_another(taken):
    with pytest.raises(SetupError, match=f"port {taken}: .* Try another --port"):
        process.listen("127.0.0.1", range(taken, taken + 1))


def test_every_kind_of_file_has_its_own_type_whatever_the_host_calls_it(odd):
    for suffix, address in {path.suffix: at for at, path in static_files().items()}.items():
        url = odd.url + address
        headers = call(url).headers
        assert headers["content-type"].split(";")[0] == KINDS[suffix]
        assert call(url, If_None_Match=headers["etag"]).status_code == 304
    assert call(odd.url).headers["content-type"] == "text/html; charset=utf-8"


def test_a_game_needs_none_of_the_libraries_that_some_platforms_lack(odd):
    table = Table(odd, seats=["easy", "human"], pack=ENDLESS)
    table.wait_for_a_person()
    with table.live() as receive:
        assert receive().items() >= table.look().items()
    assert (HTTP.head(table.url).status_code, HTTP.head(table.url).content) == (200, b"")


def test_only_the_servers_own_machine_learns_its_other_addresses(odd):
    table = Table(odd)
    link = table.get("link", 1).json()
    assert [each["url"] for each in [link, *link["others"]]] == [
        f"http://{each}:{odd.port}/tables/{table.id}#seat={table.tokens[1]}"
        for each in [HOME, *OTHERS]
    ]
    assert len({str(each["qr"]) for each in [link, *link["others"]]}) == 3
    url = f"{table.url}/link"
    for answer in (
        from_elsewhere(url, Host="localhost"),
        from_elsewhere(url, **{"X-Forwarded-For": "127.0.0.1"}),
        call(url, X_Forwarded_For="192.0.2.1"),
        call(url, Host="games.example"),
    ):
        assert answer.json()["others"] == []
        assert not any(address in answer.text for address in [HOME, *OTHERS])


def test_on_ipv6_a_local_proxy_is_believed_and_this_machine_is_spared(odd):
    def open_one(**headers):
        return call(f"{odd.url}/api/tables", {}, **headers).status_code

    url, secure = f"{Table(odd).url}/link", {"Host": "games.example", "X-Forwarded-Proto": "https"}
    assert call(url, **secure).json()["url"].startswith("https://games.example/")
    assert from_elsewhere(url, **secure).json()["url"].startswith("http://games.example/")
    assert {open_one() for _ in range(limits.UPLOADS_AN_HOUR + 10)} == {422}
    assert {open_one(X_Forwarded_For="192.0.2.1") for _ in range(limits.UPLOADS_AN_HOUR)} == {422}
    assert 429 in {open_one(X_Forwarded_For="::ffff:192.0.2.1") for _ in range(20)}
    assert open_one(X_Forwarded_For="192.0.2.2") == 422


@pytest.mark.parametrize(
    "listed", ["10.0.0.5", "::1, 10.0.0.0/24", "::ffff:10.0.0.5", "::ffff:10.0.0.0/120,proxy"]
)
def test_a_listed_proxy_is_believed_in_either_spelling(monkeypatch, listed):
    monkeypatch.setenv("FORWARDED_ALLOW_IPS", listed)
    trusted = ProxyHeadersMiddleware(None, peers.trusted_proxies()).trusted_hosts
    tried = ["10.0.0.5", "::ffff:10.0.0.5", "10.0.1.5", "::ffff:10.0.1.5", "127.0.0.1"]
    assert [each for each in tried if each in trusted] == tried[:2]


def test_on_macos_a_saved_file_is_flushed_past_the_drives_cache(monkeypatch, tmp_path):
    asked = []
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr("fcntl.F_FULLFSYNC", 51, raising=False)
    monkeypatch.setattr("fcntl.fcntl", lambda descriptor, command: asked.append(command))
    write_atomically(tmp_path / "game.json", b"{}")
    assert (asked, (tmp_path / "game.json").read_bytes()) == ([51], b"{}")
