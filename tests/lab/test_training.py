import json
import signal
import subprocess
import sys

import numpy as np
import pytest

import midway
from midway.bots import weights
from midway.bots.built_in.master import learned_for
from midway.bots.built_in.self_play import Tape
from midway.engine.generator import seeded
from midway.games import REGISTRY, spec_of
from midway.lab.runner import Runner
from midway.lab.training import lessons
from midway.lab.training.course import Course
from midway.lab.training.learner import Learner, descent
from tests.bots import tiny_noodle as tiny
from tests.kit import pack_of, positions
from tests.server.kit import eventually

SHEET = "deck,name,value,copies\nanimal,Ten,10,8\nanimal,Five,5,8\nnoodle,Snake,,4\n"


def taped(name):
    """A batch whose targets are the network's own estimates, and a learner with its weights."""
    state = midway.load(name, 3, add=["expansion"]).start(1)
    learned, network = learned_for(state, seeded(0)), weights.network_of(state.game)
    tape = Tape(network)
    for position in positions(state):
        if learned.settled(position) and len(tape.seats) < 90:
            network.features.describe(position, False, tape)
            tape.targets += [
                n for each in learned.judge.judge(position) for n in (each.chance, each.lead)
            ]
    columns = len(network.facts) + len(network.things)
    [batch] = lessons.batches_of(tape, 3, columns, np.random.default_rng(0))
    return batch, Learner(network.weights, network.features, state.cards, 0)


@pytest.mark.parametrize("name", list(REGISTRY))
def test_the_learner_and_the_bot_compute_the_same_network(name):
    batch, learner = taped(name)
    entropy = -(batch.chances * np.log(batch.chances + 1e-30)).sum(axis=1).mean()
    loss, gradient = descent(learner.table, learner.spelling, batch)
    assert loss == pytest.approx(entropy, abs=1e-4)
    assert abs(gradient).max() < 1e-3


def test_the_gradient_is_the_slope_of_the_loss():
    batch, learner = taped("parkscape")
    dice = np.random.default_rng(1)
    table = learner.table.astype(float) + dice.normal(size=learner.table.shape) / 20
    _, gradient = descent(table, learner.spelling, batch)
    for _ in range(5):
        step = dice.normal(size=table.shape) * 1e-7
        up, down = (descent(table + way * step, learner.spelling, batch)[0] for way in (1, -1))
        assert (up - down) / 2 == pytest.approx((gradient * step).sum(), rel=1e-3)


def test_self_play_learns_the_exact_chances_of_a_solved_pack(tmp_path):
    spec, pack = spec_of("danger-noodle"), pack_of("danger-noodle", tiny.ROWS)
    course = Course(spec, pack, {}, tmp_path / "tiny.json", 1, afresh=True)
    course.games = course.games[:1]
    for done in np.linspace(0, 1, 3):
        course.round(done, Runner())
    course.save()
    misses, spreads = [], []
    for seed in range(40):
        for state in positions(course.games[0].start(seed), seed):
            exact = tiny.solved()[tiny.position_of(state)]
            learned = learned_for(state, seeded(0), file=course.out)
            misses.append(abs(learned.win_probability(state, state.seat) - exact))
            spreads.append(abs(0.5 - exact))
    assert np.mean(misses) < np.mean(spreads) / 2


def test_training_is_interrupted_resumed_and_seated(run, tmp_path):
    (tmp_path / "mine.csv").write_text(SHEET)
    out, line = tmp_path / "Mine.json", "train danger-noodle --pack mine.csv --out Mine.json"
    command = [sys.executable, "-m", "midway", *line.split(), "--workers", "2", "--minutes", "30"]
    with subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.PIPE, text=True) as process:
        try:
            eventually(out.exists, 120)
        finally:
            process.send_signal(signal.SIGINT)
        assert "same command" in process.communicate(timeout=60)[1]
    assert process.returncode == 130
    first = json.loads(out.read_text())["training"]
    resumed = run(f"{line} --workers 1 --minutes {(first['seconds'] + 0.2) / 60}")
    assert f"after {first['games']:,} games" in resumed.stderr
    assert "100%" in resumed.stderr
    assert json.loads(out.read_text())["training"]["games"] > first["games"]
    kept = out.read_bytes()
    assert "raise --minutes" in run(f"{line} --minutes 0.001").stdout
    assert "other cards or options" in run(f"{line} --option banking=true", status=2).stderr
    assert "not a file that" in run(line.replace("Mine.json", "mine.csv"), status=2).stderr
    assert (out.read_bytes(), (tmp_path / "mine.csv").read_text()) == (kept, SHEET)
    seats = "--bots Master@4=Mine.json,normal --games 2 --workers 1"
    assert "master@4=Mine.json" in run(f"simulate danger-noodle --pack mine.csv {seats}").stdout
    assert "cannot play parkscape" in run(f"simulate parkscape {seats}", status=2).stderr
