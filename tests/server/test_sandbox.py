"""A table at which a designer tries a card."""

import pytest

from midway.games import spec_of
from midway.server.table import journal
from tests.server.kit import Device, Table, call, eventually

NOODLE = spec_of("danger-noodle").built_in
ANIMAL = next(card.name for card in NOODLE.cards if not card.traits["text"])
SNAKE = next(card.name for card in NOODLE.cards if card.deck == "noodle")


def ask(server, **wanted):
    return call(f"{server.url}/api/drafts/try", {"game": "danger-noodle", "card": ANIMAL, **wanted})


def sandbox(server, **wanted):
    made = ask(server, **wanted)
    assert made.status_code == 201, made.text
    return Table.at(server, made.json()["id"], {0: made.json()["token"]})


def do(table, route, status=200, **body):
    answer = table.post(route, body, table.tokens[0])
    assert answer.status_code == status, answer.text
    return answer.json()


def back(table, **more):
    return do(table, "sandbox/back", **{"id": f"back {table.look()['revision']}", **more})


def position(table):
    seen = table.look(0)
    return seen["view"], seen["decision"], seen["sandbox"]["outcomes"], seen["result"]


def answer(table, choose=lambda options: options[0]):
    seen = table.look(0)
    action = choose(seen["sandbox"]["outcomes"] or seen["decision"]["options"])["action"]
    assert table.move(0, action).status_code == 200
    return table.wait_for_a_person()


def test_it_opens_at_the_card_and_every_draw_is_the_designers_to_pick_even_the_bots(server):
    table = sandbox(server, name="Ada", back="/workshop/danger-noodle?card=a%20b")
    seen = table.look(0)
    assert [seat["player"] for seat in seen["seats"]] == ["human", "normal"]
    assert seen["decision"]["prompt"] == "Ada draws a card. Which is it?"
    shown = seen["sandbox"]
    assert (shown["card"], shown["back"]) == (ANIMAL, "/workshop/danger-noodle?card=a%20b")
    assert sum(each["chance"] for each in shown["outcomes"]) == pytest.approx(1)
    for aid in ("hint", "odds", "previews"):
        assert table.get(aid, 0).status_code == 409

    assert table.move(0, "deal No Such Card").status_code == 422
    assert table.move(0, shown["action"]).status_code == 200
    assert table.look()["view"]["players"][0]["cards"] != seen["view"]["players"][0]["cards"]
    assert table.get("hint", 0).status_code == 200
    do(table, "sandbox/luck", 409, id="early", revision=2)
    table.move(0, "stop")
    seen = table.wait_for_a_person()
    assert seen["decision"]["prompt"] == "Bolt draws a card. Which is it?"
    assert table.move(0, f"deal {SNAKE}").status_code == 200
    assert table.wait_for_a_person()["view"]["players"][1]["cards"] == []


def test_luck_decides_one_draw_or_all_of_them(server):
    table = sandbox(server, game="parkscape", card=spec_of("parkscape").built_in.cards[0].name)
    while not table.look()["sandbox"]["outcomes"]:
        answer(table)
    revision = table.look()["revision"]
    for _ in range(2):  # a request that is sent again counts once
        assert do(table, "sandbox/luck", id="luck", revision=revision)["revision"] >= revision + 1
    back(table)
    assert table.look()["sandbox"]["outcomes"]
    do(table, "sandbox/lucky", lucky=True)
    assert [answer(table)["sandbox"]["outcomes"] for _ in range(8)] == [[]] * 8


@pytest.mark.parametrize("lucky", [False, True])
def test_steps_back_retrace_a_whole_game_and_survive_a_restart(own_server, lucky):
    table = sandbox(own_server, options={"goal": 12})
    do(table, "sandbox/lucky", lucky=lucky)
    trail = [position(table)]
    while not trail[-1][-1]:
        answer(table, lambda options: options[len(trail) * 7 % len(options)])
        trail.append(position(table))
    assert table.get("record").status_code == table.get("replay").status_code == 200

    back(table, id="twice")
    back(table, id="twice")
    own_server.restart()
    for earlier in reversed(trail[:-1]):
        assert position(table) == earlier
        back(table)
    assert position(table) == trail[0]
    assert table.look()["sandbox"]["lucky"] == lucky

    answer(table)
    back(table, to_start=True)
    assert position(table) == trail[0]
    assert not table.look()["sandbox"]["begun"]


def test_a_sandbox_is_for_one_and_counts_in_no_record(server):
    table, device = sandbox(server, options={"goal": 12}), Device(server)
    device.arrive(table, table.tokens[0])
    assert table.sit("Ben").status_code == 409
    assert table.post("claims", {"seat": 0, "id": "x" * 32}).status_code == 409
    assert table.post("sandbox/back", {"id": "a"}).status_code == 401
    do(table, "presence", 409, away=True)
    do(table, "nudge", 409, revision=1)
    do(table, "timer", 403, timer=60)
    do(table, "sandbox/lucky", lucky=True)
    answer(table)
    table.play()
    do(table, "rematch", 409)
    listed = eventually(lambda: device.tables().get(table.id))
    assert (listed["title"], listed["stage"]) == (f"Sandbox: {ANIMAL}", "over")
    assert device("me/tables").json()["rivals"] == []


def test_an_ordinary_table_has_none_of_these_powers(server):
    table = Table(server, seats=["human", "normal"], sandbox=True)
    do(table, "sandbox/lucky", 403, lucky=False)
    do(table, "sandbox/luck", 403, id="a", revision=1)
    assert table.move(0, f"deal {ANIMAL}").status_code == 422
    table.move(0, "draw")
    do(table, "sandbox/back", 403, id="b")
    assert "sandbox" not in table.look(0)


@pytest.mark.parametrize("back", ["//example.com", "/\\example.com", "https://a.b", "/\t/a.b", ""])
def test_the_way_back_is_on_this_server(server, back):
    assert ask(server, back=back).status_code == 422


def test_a_card_that_cannot_be_tried_is_refused_with_the_reason(server):
    pack = [*NOODLE.rows, {"name": "Paper", "deck": "special", "text": "Sing.", "manual": "yes"}]
    refused = ask(server, pack=pack, card="Paper")
    assert (refused.status_code, "marked manual" in refused.text) == (422, True)


def test_an_opening_from_before_sandboxes_still_reads():
    text = '{"kind":"opened","game":"g","rules":1,"pack":[],"options":{},"seats":[],"hosts":[]}'
    assert not journal.read_entry(text).sandbox
