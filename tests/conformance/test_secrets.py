"""Nothing that a seat is given depends on what it cannot know."""

import pickle
import random
from itertools import chain, count, islice

import pytest

import midway
from midway.engine.events import Log, seat_names
from midway.engine.generator import seeded
from midway.envs.observer import observer_of
from tests.conformance.facts import cards_are_conserved, exposes, is_hidden, is_shown_anyway
from tests.conformance.kit import TABLES
from tests.kit import GAMES, play_out, positions
from tests.mechanics import with_mechanics

every_pack = pytest.mark.parametrize(
    ("load", "name", "players"),
    [*((midway.load, *table) for table in TABLES), *((with_mechanics, name, 3) for name in GAMES)],
)


def notations(state):
    return {state.notation(action): action for action in state.legal_actions()}


def seen_by(state, seat, since):
    names = seat_names(state.players)
    return [
        state.seat,
        state.view(seat),
        [e.seen_by(seat, names) for e in state.log.changes[since:]],
    ]


def given_to(state, seat, since):
    """Everything that reaches a seat, with what a bot in it would do."""
    names, given = seat_names(state.players), seen_by(state, seat, since)
    if seat is not None:
        given += [
            numbers.tobytes() for numbers in observer_of(state.game).observe(state, seat).values()
        ]
    if state.result is None:
        given.append(state.prompt().text(names))
    if state.seat == seat is not None:
        given += [notations(state), midway.bot("normal", 1).choose(state)]
        given += [midway.bot(name, 1).choose(state) for name in ("easy", "expert@8")]
    return given


def twin_moves(state, twin, seat, dice):
    """A move for each game that differs only in secret, or None if there is no such pair."""
    ours, theirs = notations(state), notations(twin)
    shared = sorted(ours.keys() & theirs.keys())
    if is_hidden(state, seat) and (not shared or dice.random() < 0.25):
        unseen = [
            [a for a in each.legal_actions() if not is_shown_anyway(each, a)]
            for each in (state, twin)
        ]
        if all(unseen):
            return dice.choice(unseen[0]), dice.choice(unseen[1])
    if not shared:
        return None
    move = dice.choice(shared)
    return ours[move], theirs[move]


@every_pack
def test_twin_games_that_differ_only_in_a_seats_unknowns_look_the_same_to_it(load, name, players):
    game = load(name, players)
    compared, enough = 0, 100 if load is midway.load else 400
    for seed in range(400):
        dice = random.Random(seed)
        seat = [*range(players), None][seed % (players + 1)]
        state = game.begin(seeded(seed), True, Log())
        twin = game.begin(seeded(-seed - 1), True, Log())
        differ = False
        while state.result is None:
            moves = twin_moves(state, twin, seat, dice)
            since, before = len(state.log.changes), state.view(None)
            if moves:
                differ |= state.notation(moves[0]) != twin.notation(moves[1])
                state.apply(moves[0])
                twin.apply(moves[1])
            news = [*state.log.changes[since:], *twin.log.changes[since:]]
            if not moves or any(exposes(state, event, seat, before) for event in news):
                twin, differ = pickle.loads(pickle.dumps(state)), False
            elif differ:
                assert given_to(state, seat, since) == given_to(twin, seat, since)
                compared += 1
        if compared > enough and seed >= players:
            return
    raise AssertionError("The twins hardly ever differed, so little was shown.")


@pytest.mark.parametrize("load", [midway.load, with_mechanics])
@pytest.mark.parametrize("name", GAMES)
def test_a_move_that_can_be_undone_tells_its_player_nothing_new(load, name):
    """It has the same outcome in any world that the player might be in."""
    games = (positions(load(name, 3).start(seed), seed) for seed in count())
    for number, state in enumerate(islice(chain.from_iterable(games), 1500)):
        seat, action = state.seat, state.legal[number % len(state.legal)]
        real, guessed = state.copy(), state.resample(seat, number)
        for each in (real, guessed):
            each.log = Log()
            each.apply(action)
        if all(can_be_undone(each) for each in (real, guessed)):
            assert seen_by(real, seat, 0) == seen_by(guessed, seat, 0)


def can_be_undone(state):
    return len(state.log.moves) == 1 and state.log.revealed_at is None and state.result is None


@every_pack
def test_a_resampled_world_fits_the_seats_view_depends_on_nothing_else_and_can_be_played(
    load, name, players
):
    for number, state in enumerate(positions(load(name, players).start(9), 9)):
        seat = [*range(players), None][number % (players + 1)]
        before = state.view(state.seat)
        world = state.resample(seat, number)
        assert (world.view(seat), world.seat) == (state.view(seat), state.seat)
        assert (
            world.legal_actions() == state.legal_actions()
            if seat == state.seat
            else world.legal_actions()
        )
        assert cards_are_conserved(world)
        if seat is not None:
            numbers = observer_of(state.game).numbers
            assert numbers(world, seat).tobytes() == numbers(state, seat).tobytes()
        assert state.view(state.seat) == before
        if number % 8 == 0:
            ends = [play_out(each.resample(seat, 1)) for each in (state, world)]
            assert [ends[0].view(s) for s in range(players)] == [
                ends[1].view(s) for s in range(players)
            ]


@every_pack
def test_resampled_worlds_have_futures_of_their_own_and_keep_the_chance_mode(load, name, players):
    game = load(name, players)
    state = game.start(1)
    endings = {repr(play_out(state.resample(0, seed)).view(0)) for seed in range(4)}
    assert len(endings | {repr(play_out(state).view(0))}) == 5

    manual, dice = game.start(1, "manual"), random.Random(1)
    met_chance = 0
    while manual.result is None:  # a whole game in which the world is redealt at every step
        view = manual.view(0)
        manual = manual.resample(0, dice.getrandbits(32))
        assert (manual.view(0), cards_are_conserved(manual)) == (view, True)
        met_chance += manual.seat == midway.CHANCE
        manual.apply(dice.choice(manual.legal_actions()))
    assert met_chance > 3
