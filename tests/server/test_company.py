"""Chat, and who is here."""

import pytest

from midway.server import limits
from tests.server.kit import Server, Table, eventually


def say(table, seat, text, id=None):
    return table.post("chat", {"id": id or text[:50], "text": text}, table.tokens.get(seat))


def company(receive, until=lambda news: True):
    return eventually(lambda: (news := receive().get("company")) and until(news) and news)


def test_chat_is_for_those_seated_counts_once_and_outlives_a_restart_outside_the_journal(tmp_path):
    with Server(tmp_path) as server:
        table = Table(server)
        version = table.look()["version"]
        assert [say(table, 0, "<b>hi</b> 🐍").status_code for _ in "ab"] == [200, 200]
        assert say(table, None, "boo").status_code == 401
        server.restart()
        with table.live(token=table.tokens[1], company=True) as receive:
            [line] = company(receive)["lines"]
        assert (line["name"], line["text"]) == ("Guest 0", "<b>hi</b> 🐍")
        for hello in ({}, {"token": table.host}):
            with table.live(company=True, **hello) as receive:
                assert company(receive)["lines"] == []
        assert table.look()["version"] == version


def test_chat_has_limits_in_plain_words(server):
    table = Table(server)
    for text, reason in [("x" * 301, "300 characters"), ("a\u202eb", "reverse"), (" ", "empty")]:
        assert reason in say(table, 0, text, "1").json()["detail"]
    statuses = [
        say(table, 0, f"{number}").status_code for number in range(limits.LINES_A_MINUTE + 1)
    ]
    assert (statuses[-2:], say(table, 1, "me too").status_code) == ([200, 429], 200)


@pytest.mark.parametrize("database", ["postgresql"], indirect=True)
def test_presence_and_chat_cross_servers(database, tmp_path):
    with (
        Server(tmp_path / "a", database=database) as a,
        Server(tmp_path / "b", database=database) as b,
    ):
        table = Table(a)
        far = table.through(b)
        with table.live(token=table.tokens[0], company=True) as receive:
            with far.live(token=table.tokens[1], company=True):
                company(receive, lambda news: news["here"] == [0, 1])
                far.socket.send("gone")
                company(receive, lambda news: news["here"] == [0])
            say(far, 1, "back soon")
            assert company(receive, lambda news: news["lines"])["lines"][0]["text"] == "back soon"
