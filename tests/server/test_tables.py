import json

import pytest

import midway
from tests.kit import every_game
from tests.server.kit import HTTP, Table, call


def test_the_server_is_ready_describes_itself_and_allows_no_foreign_scripts(server):
    assert call(f"{server.url}/healthz").status_code == 200
    assert "/api/tables/{id}/moves" in call(f"{server.url}/openapi.json").json()["paths"]
    assert "default-src 'self'" in call(f"{server.url}/").headers["content-security-policy"]


@every_game
def test_a_game_against_a_bot_ends_and_its_record_replays(server, name, tmp_path):
    table = Table(server, name, ["human", "normal"])
    assert call(f"{table.url}/record").status_code == 409
    end = table.play()
    assert end["decision"] is None
    assert table.move(0, "draw").status_code == 409
    (tmp_path / "game.json").write_bytes(call(f"{table.url}/record").content)
    assert midway.Match.open(tmp_path / "game.json").state.view(None) == end["view"]


def test_nothing_is_dealt_until_the_seats_are_full_and_the_host_starts(server):
    table = Table(server, "parkscape", ["human", "easy", "human"], start=False)
    assert table.sit("  <b>Zoë</b> ").json()["seat"] == 0
    assert table.post("start", {}, table.host).status_code == 409
    assert [table.sit("Two").json()["seat"], table.sit("Late").status_code] == [2, 409]
    seen = table.look(0)
    assert (seen["view"], seen["decision"], seen["seats"][0]["name"]) == (None, None, "<b>Zoë</b>")
    assert table.move(0, "end").status_code == 409
    tokens = (None, "guess", table.tokens[0], table.host, table.host)
    assert [table.post("start", {}, token).status_code for token in tokens] == [
        401,
        401,
        403,
        200,
        409,
    ]


def test_a_hand_and_its_options_reach_only_their_seat(server):
    table = Table(server, "parkscape")
    own = table.look(0)
    assert own["decision"]["options"][0].keys() >= {"action", "label"}
    assert len(own["view"]["players"][0]["hand"]) == 5
    for seen in (table.look(1), table.look(), call(table.url, token=table.host).json()):
        assert (seen["decision"]["seat"], seen["decision"]["options"]) == (0, [])
        assert seen["view"]["players"][0]["hand"] is None
    assert call(table.url, token=Table(server).tokens[0]).status_code == 401


def test_a_refused_move_has_its_own_status_and_changes_nothing(server):
    table = Table(server)
    before = table.look()
    move = {"id": "m", "revision": 1, "action": "draw"}
    answers = [
        table.post("moves", move),
        table.post("moves", move, table.host),
        table.move(1, "draw"),
        table.move(0, "draw", revision=7),
        table.move(0, "stop"),
    ]
    assert [answer.status_code for answer in answers] == [401, 403, 403, 409, 422]
    assert all(isinstance(answer.json()["detail"], str) for answer in answers)
    assert table.look() == before


def test_a_move_sent_twice_counts_once_and_its_id_cannot_be_reused(server):
    table = Table(server)
    assert [table.move(0, "draw", 1, "once").json() for _ in range(2)] == [{"revision": 2}] * 2
    assert table.move(0, "stop", 2, "once").status_code == 409
    assert table.look()["view"]["draws"] == 1


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"game": "chess", "seats": ["human"] * 2}, "no game 'chess'"),
        ({"game": "parkscape", "seats": ["human"]}, "2 to 4 players"),
        ({"game": "parkscape", "seats": ["human", "os:system"]}, "A seat is human or a bot"),
        ({"game": "parkscape", "seats": ["human"] * 2, "options": {"fog": 1}}, "no option 'fog'"),
        ({"game": "parkscape"}, "seats"),
    ],
)
def test_a_table_that_cannot_be_made_says_why(server, body, cause):
    answer = call(f"{server.url}/api/tables", body)
    assert (answer.status_code, cause in answer.json()["detail"]) == (422, True)


def test_a_request_may_carry_more_keys_than_are_listed(server):
    body = {"game": "parkscape", "seats": ["human"] * 2, "note": "game night"}
    assert call(f"{server.url}/api/tables", body).status_code == 201


def test_bad_names_bodies_and_addresses_get_json_refusals(server):
    table = Table(server, start=False)
    headers = {"Content-Type": "application/json"}
    answers = [table.sit(name) for name in ("", " ", "x" * 41, "bell\a")]
    for content in (b"{", b'{"name": "\\ud800"}', b" " * 70_000):
        answers.append(HTTP.post(f"{table.url}/seats", content=content, headers=headers))
    answers.append(call(f"{server.url}/api/tables/nowhere"))
    assert [answer.status_code for answer in answers] == [422] * 6 + [413, 404]
    assert all(answer.json()["detail"] for answer in answers)


def test_the_socket_sends_numbered_events_from_any_revision_on(server):
    table = Table(server, "parkscape")
    with table.live(token=table.tokens[0], revision=0) as receive:
        updates = [receive()]
        for _ in range(8):
            table.play(1)
            updates.append(receive())
    events = [event for update in updates for event in update["events"]]
    assert [event["number"] for event in events] == list(range(len(events)))
    assert [update["revision"] for update in updates] == list(range(1, 10))
    assert updates[-1]["view"] == table.look(0)["view"]
    with table.live(token=table.tokens[0], revision=4) as receive:
        assert receive()["events"] == [
            event for update in updates[4:] for event in update["events"]
        ]


def test_a_spectators_socket_holds_no_card_of_any_hand(server):
    table = Table(server, "parkscape")
    with table.live(revision=0) as receive:
        sent = json.dumps(receive())
    hand = table.look(0)["view"]["players"][0]["hand"]
    assert "is dealt 5 cards" in sent
    assert not any(card["name"] in sent for card in hand)


@pytest.mark.parametrize("hello", [{"token": "guess", "revision": 0}, {"revision": "soon"}])
def test_a_bad_first_message_is_refused(server, hello):
    with Table(server).live(**hello) as receive:
        assert receive().keys() == {"detail"}
