"""What monitors and chats make of the server."""

import io
from html.parser import HTMLParser

import pytest
from PIL import Image

from midway.games import spec_of
from tests.kit import every_game
from tests.server.kit import HTTP, Table, call


def tags_of(answer):
    found = {}

    class Reader(HTMLParser):
        def handle_starttag(self, tag, attributes):
            named = dict(attributes)
            found[named.get("property", tag)] = named.get("content")

    assert answer.status_code == 200
    Reader().feed(answer.text)
    return found


def test_head_answers_as_get_does_without_the_body(server):
    table = Table(server)
    paths = ["", "healthz", f"tables/{table.id}", "games/parkscape", "workshop/parkscape"]
    paths += ["api/games", f"api/tables/{table.id}", "static/main.js", "openapi.json"]
    for path, status in dict.fromkeys(paths, 200).items() | {("no", 404), ("api/packs", 405)}:
        head, get = HTTP.head(f"{server.url}/{path}"), call(f"{server.url}/{path}")
        del head.headers["date"], get.headers["date"]
        assert (head.status_code, head.headers, head.content) == (status, get.headers, b""), path


@every_game
def test_an_invitation_has_its_games_title_and_picture_and_nothing_of_its_players(server, name):
    table = Table(server, name)
    page = call(f"{server.url}/tables/{table.id}?token={table.host}")
    tags = tags_of(page)
    assert spec_of(name).title in tags["og:title"]
    assert tags["og:description"] == spec_of(name).blurb
    assert tags["og:url"] == f"{server.url}/tables/{table.id}"
    assert not any(secret in page.text for secret in ("Guest", table.host))
    picture = call(tags["og:image"]).content
    assert (name in tags["og:image"], Image.open(io.BytesIO(picture)).format) == (True, "JPEG")
    assert len(picture) < 100_000


@pytest.mark.parametrize("host", ["games.example", "games.example:443", "games.example:8443"])
def test_behind_a_proxy_the_origin_the_links_and_the_picture_are_the_proxys(server, host):
    site, table = f"https://{host.removesuffix(':443')}", Table(server)
    proxied = {"Host": host, "Origin": site, "X_Forwarded_Proto": "https"}
    assert call(f"{table.url}/link", **proxied).json()["url"] == f"{site}/tables/{table.id}"
    tags = tags_of(call(f"{server.url}/tables/{table.id}", **proxied))
    assert tags["og:url"] == f"{site}/tables/{table.id}"
    assert tags["og:image"].startswith(f"{site}/static/")
    other = proxied | {"Origin": "https://games.example:444"}
    assert call(table.url, **other).status_code == 403


@pytest.mark.parametrize("path", ["tables/" + "0" * 16, 'tables/"><b>$title', "games/%00<b>", ""])
def test_any_other_address_gets_the_plain_page_in_which_what_was_sent_stays_text(server, path):
    tags = tags_of(call(f"{server.url}/{path}"))
    assert (tags["og:title"], call(tags["og:image"]).status_code) == ("Midway", 200)
    for host in ('"><b>', "a'&amp;$url"):
        assert tags_of(call(f"{server.url}/{path}", Host=host)).keys() == tags.keys()
    assert "b" not in tags
