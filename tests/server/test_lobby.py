"""Around the game: seating, links, packs, hints, rematches, replays and reviews."""

import json

import pytest
import segno

import midway
from midway.games import spec_of
from midway.server.http.links import local_addresses
from tests.kit import built_in, every_game, pack_of, play_out, write_pack
from tests.server.kit import Server, Table, at_once, call, eventually
from tests.server.packs import QUICK


def arrange(table, seats, token=None):
    wanted = {"version": table.look()["version"], "seats": seats}
    return table.post("arrange", wanted, token or table.host)


def test_guests_who_sit_down_at_once_each_get_a_seat_of_their_own(server):
    table = Table(server, seats=["human"] * 4, start=False)
    answers = at_once(*[lambda n=n: table.sit(f"Guest {n}") for n in range(6)])
    assert sorted(answer.status_code for answer in answers) == [200] * 4 + [409] * 2
    assert [table.look(seat)["seat"] for seat in range(4)] == [0, 1, 2, 3]


def test_the_host_rearranges_frees_adds_and_removes_seats_and_tokens_follow(server):
    table = Table(server, "danger-park", ["human"] * 3, start=False)
    for name in ("Ada", "Bo", "Cy"):
        table.sit(name)
    with table.live(token=table.tokens[1]) as bo, table.live(token=table.tokens[2]) as cy:
        assert (bo()["seat"], cy()["seat"]) == (1, 2)
        assert arrange(table, [2, "easy", 0, "human"]).status_code == 200
        assert (cy()["seat"], "freed" in bo()["detail"]) == (0, True)
    names = [seat["name"] for seat in table.look()["seats"]]
    assert names == ["Cy", "Bolt", "Ada", "Seat 4"]
    assert call(table.url, token=table.tokens[1]).status_code == 401
    assert arrange(table, [0, 2]).status_code == 200
    assert table.post("start", {}, table.host).status_code == 200
    assert (
        table.look()["options"]
        == midway.load("danger-park", 2, options={"first_player": 0}).options
    )


@pytest.mark.parametrize(
    "seats", [[0, 0], [0, 2], [-1, 0], [0], [0, "genius"], [0, 1, *["easy"] * 3]]
)
def test_an_arrangement_that_cannot_be_is_refused(server, seats):
    table = Table(server, "parkscape", start=False)
    before = table.look()
    assert (arrange(table, seats).status_code, table.look()) == (422, before)


def test_only_the_host_arranges_and_never_over_a_guest_it_has_not_seen(server):
    table = Table(server, start=False)
    stale = {"version": table.look()["version"], "seats": ["easy", 1]}
    table.sit("Ada")
    assert table.post("arrange", stale, table.host).status_code == 409
    assert arrange(table, [1, 0], table.tokens[0]).status_code == 403


def test_the_invitation_and_a_private_link_come_with_their_qr_codes(server):
    table = Table(server)
    invitation, own = table.get("link").json(), table.get("link", 1).json()
    assert invitation["url"] == f"{server.url}/tables/{table.id}"
    assert own["url"] == f"{invitation['url']}#seat={table.tokens[1]}"
    assert [[*map(int, row)] for row in own["qr"]] == [
        [*row] for row in segno.make_qr(own["url"]).matrix
    ]


def test_serving_on_every_interface_prints_the_local_address_and_invites_to_it(tmp_path):
    with Server(tmp_path, "--host", "0.0.0.0") as server:
        invitation = Table(server).get("link").json()["url"]
        printed = server.kill()
    address = f"http://{[*local_addresses(), '127.0.0.1'][0]}:{server.port}/"
    assert invitation.startswith(address)
    assert (address in printed and "█" in printed) if local_addresses() else "no network" in printed


@pytest.mark.parametrize("suffix", ["csv", "xlsx"])
def test_a_table_plays_an_uploaded_sheet(server, tmp_path, suffix):
    sheet = tmp_path / f"cards.{suffix}"
    write_pack(sheet, pack_of("danger-noodle", QUICK), spec_of("danger-noodle").layout)
    read = call(f"{server.url}/api/packs?game=danger-noodle", sheet.read_bytes()).json()
    assert (read["cards"], read["players"][-1]) == (20, 8)
    end = Table(server, pack=read["pack"]).play()
    assert [card["name"] for card in end["view"]["players"][0]["cards"]] == ["<i>Quokka</i>"] * 2
    assert (end["own_pack"], Table(server).look()["own_pack"]) == (True, False)


def test_a_bad_pack_is_refused_with_its_cell(server):
    sheet = b"deck,name,text\nspecial,Oops,Draw 2 crads.\n"
    wanted = {"game": "parkscape", "seats": ["human"] * 2, "pack": built_in("parkscape")[:3]}
    answers = [call(f"{server.url}/api/packs?game=danger-noodle", sheet)]
    answers.append(call(f"{server.url}/api/tables", wanted))
    wide = [{f"column {n}": "" for n in range(4000)}, *[{}] * 1999]
    answers.append(call(f"{server.url}/api/tables", wanted | {"pack": wide}))
    assert [answer.status_code for answer in answers] == [422] * 3
    assert "100 columns" in answers[2].json()["detail"]
    assert "row 2, column text" in answers[0].json()["detail"]


def test_a_hint_needs_the_tables_leave_and_ones_own_decision_and_changes_nothing(server):
    assert Table(server).get("hint", 0).status_code == 403
    table = Table(server, "parkscape", hints=True)
    before = table.look(0)
    hint = table.get("hint", 0).json()
    assert {move["action"] for move in hint["moves"]} <= {
        option["action"] for option in before["decision"]["options"]
    }
    assert all(0 <= move["chance"] <= 1 for move in hint["moves"]) and hint["moves"]
    assert (table.get("hint", 1).status_code, table.look(0)) == (403, before)


def test_a_rematch_is_one_new_table_with_the_same_seats_terms_and_tokens(server):
    table = Table(server, seats=["human", "easy", "human"], pack=QUICK, hints=True)
    assert table.post("rematch", {}, table.host).status_code == 409
    end = table.play()
    assert table.post("rematch", {}).status_code == 401
    first = table.post("rematch", {}, table.tokens[2]).json()
    others = at_once(
        *[lambda t=t: table.post("rematch", {}, t) for t in (table.tokens[0], table.host)]
    )
    assert [first, *(each.json() for each in others)] == [
        {"id": first["id"], "host": host} for host in (True, False, True)
    ]
    assert table.look()["rematch"]
    table.id = first["id"]
    again = table.through(server)
    lobby = again.look(2)
    assert (lobby["seats"], lobby["seat"], lobby["hints"], lobby["view"]) == (
        end["seats"],
        2,
        True,
        None,
    )
    assert [again.post("start", {}, again.tokens[seat]).status_code for seat in (0, 2)] == [
        403,
        200,
    ]
    assert again.play()["own_pack"]


@every_game
def test_a_saved_game_is_uploaded_and_watched_step_by_step_through_any_eyes(server, name, tmp_path):
    match, player = midway.Match(midway.load(name, 3), 4), midway.bot("random", 4)
    seen = [match.state.view(1)]
    while match.state.result is None:
        match.apply(player.choose(match.state))
        seen.append(match.state.view(1))
    match.save(tmp_path / "game.json")
    saved = (tmp_path / "game.json").read_bytes()
    url = f"{server.url}/api/tables/{call(f'{server.url}/api/replays', saved).json()['id']}"
    told, since = [], 0
    for step in (1, 2, len(seen) // 2, len(seen)):
        frame = call(f"{url}/replay?seat=1&step={step}&since={since}").json()
        assert (frame["view"], frame["steps"]) == (seen[step - 1], len(seen))
        assert not (frame["decision"] and frame["decision"]["options"])
        told, since = told + [event["text"] for event in frame["events"]], step
    assert told == [event["text"] for event in match.events(1)]
    assert call(f"{url}/record").json()["moves"] == json.loads(saved)["moves"]
    wrong = ["replay?step=0", f"replay?step={len(seen) + 1}", "replay?seat=3"]
    assert [call(f"{url}/{route}").status_code for route in wrong] == [422] * 3
    assert call(f"{url}/seats", {"name": "Eve"}).status_code == 409


def test_an_unfinished_saved_game_is_watched_but_nobody_plays_on(server, tmp_path):
    midway.Match(midway.load("parkscape"), 1).save(tmp_path / "game.json")
    saved = json.loads((tmp_path / "game.json").read_text()) | {"seats": ["easy", "expert@5"]}
    id = call(f"{server.url}/api/replays", saved).json()["id"]
    assert call(f"{server.url}/api/tables/{id}/replay").json()["steps"] == 1
    assert call(f"{server.url}/api/tables/{id}/review").status_code == 409
    assert server.execute("SELECT due FROM midway_tables WHERE id = ?", id) == [(None,)]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 2}, "Upgrade"),
        ({"moves": ["draw", "juggle"]}, "Move 1"),
        ({"players": 10**30}, "2 to 8 players"),
        ({"moves": ["draw"] * 50_001}, "50,000 moves"),
    ],
)
def test_an_upload_that_is_no_good_says_why(server, tmp_path, change, cause):
    match = midway.Match(midway.load("danger-noodle"), 1)
    play_out(match.state)
    match.save(tmp_path / "game.json")
    saved = json.loads((tmp_path / "game.json").read_text()) | change
    assert cause in call(f"{server.url}/api/replays", saved).json()["detail"]


def test_the_review_points_at_the_step_of_each_mistake(server):
    table = Table(server, pack=QUICK)
    for seat, action in ((0, "draw"), (0, "stop"), (1, "draw"), (1, "draw")):
        table.move(seat, action)
    eventually(lambda: table.get("review").status_code != 202)
    review = table.get("review").json()["seats"]
    assert [each["chances"][-1] for each in review] == [0, 1]
    [mistake] = review[0]["mistakes"]
    assert (mistake["step"], mistake["played"]["label"], mistake["better"]["label"]) == (
        2,
        "Stop",
        "Draw",
    )
    assert table.get("review").json()["steps"] == [1, 3, 5]
    assert table.get("replay?step=2").json()["decision"]["prompt"] == mistake["prompt"]
