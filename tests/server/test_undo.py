"""An undo restores the position exactly, and never follows anything learned."""

import random
from functools import cache

import pytest

from midway.server.protocol.moves import Undo
from midway.server.refusal import Refused
from midway.server.table import moves, views
from midway.server.table.tokens import key_of
from tests.conformance.test_random_cards import Writer
from tests.kit import GAMES, built_in, every_game
from tests.server.kit import Table, dealt, moved, update


def undone(table, seat):
    sent = Undo(id=f"undo {table.revision}", revision=table.revision)
    return table.after([moves.undo(table, key_of(str(seat)), sent)])


def position(table):
    state = table.history.state
    seen = [state.view(seat) for seat in range(state.players)]
    return seen, state.seat, state.legal_actions(), table.record()


def teaches_nothing(before, action, after):
    """Whether the mover could have foreseen it all, in whatever world fits what it knew.

    A strategy that is cashed in some other world is a secret that stayed one in this.
    """
    seat = before.seat
    for seed in range(3):
        world = before.resample(seat, seed)
        world.apply(action)
        cashed = getattr(world, "cashed", 0) != getattr(before, "cashed", 0)
        if not cashed and (world.seat, world.view(seat)) != (after.seat, after.view(seat)):
            return False
    return True


def random_pack(name, seed):
    """Cards share their sentences, since writing one takes as long as playing a game."""
    writer = Writer(name, seed)
    text = cache(lambda deck, _: writer.text_for(deck))
    rows = enumerate(built_in(name))
    return [row | {"text": text(row["deck"], n % 8)} if row.get("text") else row for n, row in rows]


# The last two: a card that was looked at goes somewhere, and secret choices are shown.
REVEALING = {"draw", "peek", "spy", "strategy", "handle", "chose"}


@pytest.mark.parametrize("cards", ["built-in", "random"])
@every_game
def test_in_random_play_an_undo_is_exact_and_only_follows_steps_that_taught_nothing(name, cards):
    allowed = refused = 0
    for seed in range(8 if name == "danger-noodle" else 3 if cards == "built-in" else 2):
        pack = random_pack(name, seed) if cards == "random" else None
        table, dice = dealt(name, 2 + seed % 3, seed, pack=pack), random.Random(seed)
        while not table.over and table.revision < 400:
            before, seat = table, table.asked
            action = dice.choice(before.history.state.legal)
            table = moved(before, before.history.state.notation(action))
            for other in set(range(len(table.seats))) - {seat}:
                assert not views.snapshot(table, other)["undo"]
                with pytest.raises(Refused):
                    undone(table, other)
            if views.snapshot(table, seat)["undo"]:
                allowed += 1
                assert teaches_nothing(before.history.state, action, table.history.state)
                back = undone(table, seat)
                assert (position(back), back.revision) == (position(before), table.revision + 1)
                assert back.history.undoable(seat) == before.history.undoable(seat)
                table = dice.choice([table, table, table, back])
            else:
                refused += 1
                with pytest.raises(Refused):
                    undone(table, seat)
                drew = len(table.history.moves) > len(before.history.moves) + 1
                told = {event["kind"] for event in news(before, table)}
                assert drew or table.over or told & REVEALING
    assert min(allowed, refused) > 20


def news(before, after):
    return update(after, None, before.revision)["events"]


def play_until(name, wanted):
    """The table just after a move that fits, and that no die or draw followed."""
    for seed in range(300):
        table, dice = dealt(name, 3, seed), random.Random(seed)
        while not table.over:
            before, state = table, table.history.state
            table = moved(before, state.notation(dice.choice(state.legal)))
            alone = len(table.history.moves) == len(before.history.moves) + 1 and not table.over
            if alone and wanted in {event["kind"] for event in news(before, table)}:
                return table, before.asked
    raise AssertionError("It never happened.")


@pytest.mark.parametrize(("name", "kind"), [*zip(GAMES, ["strategy", "spy", "draw"], strict=True)])
def test_a_card_that_was_fixed_earlier_and_is_shown_now_stops_an_undo(name, kind):
    table, seat = play_until(name, kind)
    with pytest.raises(Refused, match="card seen"):
        undone(table, seat)


@every_game
def test_steps_taken_back_and_made_again_change_no_future_roll(name):
    straight = wavering = dealt(name, 2, 5)
    dice, undos = random.Random(5), 0
    while not straight.over:
        state, seat = straight.history.state, straight.asked
        trial = moved(wavering, state.notation(dice.choice(state.legal)))
        if trial.history.undoable(seat):
            wavering, undos = undone(trial, seat), undos + 1
        action = state.notation(dice.choice(state.legal))
        straight, wavering = moved(straight, action), moved(wavering, action)
    assert undos
    assert wavering.record() == straight.record()


def test_an_undo_over_http_counts_once_raises_the_revision_and_is_told(server):
    table = Table(server, "danger-park")
    before = table.look(0)
    action = before["decision"]["options"][0]["action"]
    assert table.undo(0).status_code == 409
    table.move(0, action)
    assert (table.look(0)["undo"], table.undo(1).status_code) == (True, 409)
    assert [table.undo(0, 2).json() for _ in range(2)] == [{"revision": 3}] * 2
    assert table.look(0) == before | {"revision": 3, "version": before["version"] + 2}
    assert table.move(0, action, 1).json() == {"revision": 2}  # the old move, sent again
    assert table.look(0)["view"] == before["view"]
    with table.live(revision=2) as receive:
        [event] = receive()["events"]
    assert (event["text"], event["undone"]) == ("Guest 0 takes a step back.", 2)

    table.move(0, action)
    table.play(1)
    assert (table.look(0)["undo"], table.undo(0).status_code) == (False, 409)
