"""Turn timers, and bots that stand in."""

import asyncio
import random
import time
from dataclasses import replace

import pytest

from midway.server.protocol.lobby import Arrangement
from midway.server.protocol.moves import Move, Undo
from midway.server.refusal import Refused
from midway.server.storage.store import Store
from midway.server.table import journal, lobby, moves
from midway.server.table.state import rebuild
from midway.server.table.tokens import key_of
from tests.server.kit import (
    Server,
    Table,
    call,
    dealt,
    eventually,
    moved,
    opened,
    plant,
    with_tables,
)
from tests.server.packs import CALM, ENDLESS


def timed(players=2):
    return dealt("danger-noodle", players, timer=60, pack=CALM, options={"first_player": 0})


def by_bot(table, action, at):
    state = table.history.state
    return table.after(
        [journal.Moved(state.seat, None, *table.history.draft(state.parse(action)), at=at)]
    )


def test_the_clock_runs_through_a_whole_turn_and_an_undo_wins_no_time(monkeypatch):
    table = timed()
    first = table.deadline
    table = moved(table, "draw")
    assert table.deadline == table.due == first
    table = moved(table, "stop")
    assert table.deadline > first
    undo = Undo(id="u", revision=table.revision)
    assert table.after([moves.undo(table, key_of("0"), undo)]).deadline == first
    monkeypatch.setattr(time, "time", lambda: first + 1)
    with pytest.raises(Refused, match="run out"):
        moves.undo(table, key_of("0"), undo)


def test_a_stand_in_plays_at_once_while_anyone_waits_but_gives_full_time_if_nobody_does():
    table = by_bot(timed(), "draw", at=1000)
    assert table.away == {0: "timeout"}
    table = moved(moved(by_bot(table, "stop", at=1001), "draw"), "stop")
    assert (table.asked, table.due) == (0, table.changed_at)
    for at, action in enumerate(["draw", "stop", "draw", "stop"], 2000):
        table = by_bot(table, action, at)
    assert (table.away.keys(), table.asked, table.due) == ({0, 1}, 0, 2003 + 60)
    back = table.after([journal.Absent(0, False, at=2050)])
    assert (back.away.keys(), back.due) == ({1}, 2050 + 60)
    assert not table.history.undoable(1)


def test_with_a_timer_of_hours_missing_a_turn_costs_that_turn_only():
    table = dealt("danger-noodle", timer=3600, pack=CALM, options={"first_player": 0})
    table = by_bot(table, "draw", table.deadline)
    assert table.due == table.changed_at
    table = moved(moved(by_bot(table, "stop", table.due), "draw"), "stop")
    assert (table.asked, table.away, table.due) == (0, {}, table.changed_at + 3600)


def test_a_bots_answer_is_dropped_if_the_game_has_moved_on_or_the_person_is_back():
    left = timed().after([journal.Absent(0, True)])
    assert moves.bot_move(left, left.revision, 0).moves[0] == "draw"
    assert moves.bot_move(left.after([journal.Absent(0, False)]), left.revision, 0) is None
    assert moves.bot_move(by_bot(left, "draw", time.time()), left.revision, 0) is None
    assert moves.bot_move(timed(), 1, 0) is None


def test_a_bot_plays_for_whoever_leaves_and_hands_the_seat_back(server):
    table = Table(server, pack=ENDLESS)
    table.post("presence", {"away": True}, table.tokens[0])
    eventually(lambda: table.look()["decision"]["seat"] == 1)
    assert [seat["away"] for seat in table.look()["seats"]] == [True, False]
    with table.live() as receive:
        assert "A bot plays for Guest 0." in [event["text"] for event in receive()["events"]]
    table.post("presence", {"away": False}, table.tokens[0])
    while table.look()["decision"]["seat"] == 1:
        table.move(1, table.look(1)["decision"]["options"][-1]["action"])
    assert server.execute("SELECT due FROM midway_tables WHERE id = ?", table.id) == [(None,)]
    assert table.move(0, "draw").status_code == 200


def test_leaving_does_not_make_another_seats_move_stale(server):
    table = Table(server)
    table.post("presence", {"away": True}, table.tokens[1])
    assert table.move(0, "draw", 1).status_code == 200


@pytest.mark.parametrize("first", ["person", "bot"])
def test_of_a_person_and_the_timers_bot_on_one_decision_one_wins_and_the_other_is_told(
    database, first
):
    async def race(tables):
        id, sent = "0" * 16, Move(id="m", revision=1, action="draw")
        entries = opened("danger-noodle", pack=CALM, options={"first_player": 0}, timer=60)
        deal = replace(lobby.deal(rebuild(entries), key_of("host")), at=time.time() - 61)
        await tables.open(id, lambda: [*entries, deal])
        room = await tables.room(id)
        racers = [lambda t: moves.move(t, key_of("0"), sent), lambda t: moves.bot_move(t, 1, 0)]
        racers = racers if first == "person" else racers[::-1]
        return room, await asyncio.gather(*map(room.change, racers), return_exceptions=True)

    room, (_, second) = with_tables(Store(database), race)
    assert (room.table.revision, room.table.history.state.view(None)["draws"]) == (2, 1)
    assert room.table.away == ({} if first == "person" else {0: "timeout"})
    assert first == "person" or "A bot has played for you" in str(second)


def test_undoing_back_into_an_earlier_turn_brings_back_that_turns_clock():
    for seed in range(50):
        table, dice, deadlines = dealt("danger-park", 2, seed, timer=60), random.Random(seed), []
        while not table.over:
            state = table.history.state
            deadlines.append(table.deadline)
            table = moved(table, state.notation(dice.choice(state.legal)))
            retreat = table.history.retreat
            if retreat and retreat.earlier and deadlines[-1] != deadlines[-2]:
                for deadline in deadlines[:-3:-1]:
                    undo = Undo(id=table.revision, revision=table.revision)
                    table = table.after([moves.undo(table, key_of(str(state.seat)), undo)])
                    assert table.deadline == deadline
                return
    raise AssertionError("No two steps of one seat ever spanned two turns.")


def test_the_host_alone_may_set_a_timer_in_mid_game_and_not_a_cruel_one(server):
    table = Table(server)
    began, tries = time.time(), [(60, table.tokens[0]), (1, table.host), (60, table.host)]
    answers = [table.post("timer", {"timer": timer}, token) for timer, token in tries]
    assert [answer.status_code for answer in answers] == [403, 422, 200]
    assert began + 60 <= table.look()["deadline"] <= time.time() + 60
    table.post("timer", {"timer": None}, table.host)
    assert table.look()["deadline"] is None


def nudged():
    table = dealt("danger-noodle", 3, pack=CALM, options={"first_player": 0})
    return table.after([moves.nudge(table, key_of("host"), 1)])


def test_a_nudge_times_one_decision_and_then_a_bot_stands_in_with_no_clock_on_the_others():
    table = nudged()
    assert (table.away, table.due) == ({}, table.changed_at + 30)
    assert moves.bot_move(table, 1, 0) is None
    assert moves.nudge(table, key_of("host"), 1) is None
    table = by_bot(table, "draw", table.due)
    assert (table.away, table.due) == ({0: "timeout"}, table.changed_at)
    table = by_bot(table, "stop", table.due)
    assert (table.asked, table.deadline, table.due) == (1, None, None)


def test_only_the_nudged_seat_stops_the_clock_by_moving_or_by_saying_that_it_is_here():
    table = nudged()
    assert moved(table, "draw").due is None
    assert table.after([moves.set_away(table, key_of("0"), False)]).due is None
    assert table.after([journal.Absent(1, True), journal.Absent(1, False)]).due == table.due


def test_a_nudge_does_not_pass_to_a_seat_that_takes_its_step_back():
    table = moved(moved(nudged(), "draw"), "stop")
    table = table.after([moves.nudge(table, key_of("host"), 3)])
    assert table.after([journal.Undone(0, "u")]).due is None


def test_any_player_may_nudge_but_only_the_decision_that_they_saw(server):
    table = Table(server)
    began = time.time()
    tries = [(1, None), (0, table.host), (1, table.tokens[1]), (1, table.host)]
    answers = [table.post("nudge", {"revision": at}, token) for at, token in tries]
    assert [answer.status_code for answer in answers] == [401, 409, 200, 200]
    assert began + 30 <= table.look()["deadline"] <= time.time() + 30
    assert call(table.url, token=table.host).json() == table.look()
    table.post("presence", {"away": False}, table.tokens[0])  # or a bot would play in a later test


def test_a_bot_stands_in_at_the_rematch_for_whoever_had_gone_until_they_come_back():
    before = timed(3).after([journal.Absent(0, True)])
    table = rebuild([lobby.open_rematch(before, journal.Rematched("next", before.seats[1].key))])
    started = table.after([lobby.deal(table, key_of("host"))])
    assert (started.asked, started.due) == (0, started.changed_at)
    table = table.after(
        [lobby.arrange(table, key_of("host"), Arrangement(version=1, seats=[1, 0]))]
    )
    assert (table.away.keys(), moves.set_away(table, key_of("1"), False)) == ({1}, None)
    assert table.after([moves.set_away(table, key_of("0"), False)]).away == {}


def test_a_timer_survives_a_restart_which_itself_runs_nobody_out_of_time(tmp_path):
    with Server(tmp_path) as server:
        long = Table(server, timer=3600)
        deadline = long.look()["deadline"]
        server.kill()
        entries = opened("danger-noodle", timer=2, pack=ENDLESS)
        entries.append(replace(lobby.deal(rebuild(entries), key_of("host")), at=time.time() - 60))
        short, version = plant(server, entries, {}), len(entries)
        restarted = time.time()
        server.start()
        query = "SELECT entry FROM midway_entries WHERE table_id = ? AND number = ?"
        [[entry]] = eventually(lambda: server.execute(query, short.id, version + 1))  # unvisited
        assert journal.read_entry(entry).at > restarted + 2
        assert long.look()["deadline"] == deadline
