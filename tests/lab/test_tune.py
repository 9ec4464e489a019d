import json

import pytest

from midway import MidwayError
from midway.cards.packs.pack import read_pack
from midway.games import spec_of
from midway.lab.runner import Runner
from midway.lab.tune.agreement import agreeing
from midway.lab.tune.goal import read_goal
from midway.lab.tune.journal import Journal
from midway.lab.tune.search import Tuning
from midway.lab.tune.targets import Reading, beyond_luck

SPEC = spec_of("danger-noodle")
# With one card a turn, the first player wins in round 30 / value.
SHEET = """deck,name,copies,value,text
animal,Café Cat,70,1,End your turn.
special,Vial,0,,Ignore the next 2 Noodles you draw.
"""
GOAL = """
[targets]
rounds = [4.5, 5.5]
[vary]
"Café Cat".value = [1, 6]
"""


@pytest.fixture
def goal_of(tmp_path):
    (tmp_path / "cards.csv").write_text(SHEET, encoding="utf-8")
    pack = read_pack(tmp_path / "cards.csv", SPEC.layout)

    def goal_of(text, encoding="utf-8"):
        (tmp_path / "goal.toml").write_text(text, encoding=encoding)
        return pack, read_goal(tmp_path / "goal.toml", pack, SPEC)

    return goal_of


def test_the_one_right_number_is_found_confirmed_and_written(run, goal_of, tmp_path):
    goal_of(GOAL)
    line = "tune danger-noodle --pack cards.csv --goal goal.toml --games 4 --trials 6 --workers 1"
    report = json.loads(run(f"{line} --out new.xlsx --json").stdout)
    assert report["changes"] == [
        {"card": "Café Cat", "column": "value", "before": "1", "after": "6"}
    ]
    verdicts = [
        (report[when][0]["value"], report[when][0]["verdict"]) for when in ("before", "after")
    ]
    assert verdicts == [(30, "missed"), (5, "met")]
    assert read_pack(tmp_path / "new.xlsx", SPEC.layout).digest == report["digest"]
    again = run(f"{line} --out new.xlsx").stdout
    assert ("Café Cat, value: 1 -> 6" in again, f"seed {report['seed']}" in again) == (True, True)
    assert "Give a new name" in run(f"{line} --out cards.csv", status=2).stderr


def test_an_option_is_tuned_and_held_to_its_own_range(run, goal_of):
    goal_of("[targets]\nrounds = [7.5, 8.5]\n[options]\ngoal = [6, 9]")
    line = "tune danger-noodle --pack cards.csv --goal goal.toml --games 4 --trials 4 --workers 1"
    assert "Play with --option goal=8, in place of 30" in run(f"{line} --out new.csv").stdout
    for wrong, cause in [("goal = [1, 9]", "from 5 to 99"), ("banking = [0, 1]", "Use goal")]:
        with pytest.raises(MidwayError, match=cause):
            goal_of(f"[targets]\nseats = 5\n[options]\n{wrong}")


def test_an_interrupted_search_resumes_as_if_nothing_had_happened(goal_of, tmp_path):
    pack, goal = goal_of(GOAL + '"Café Cat".copies = [0, 70]\nVial.copies = [0, 9]')
    tuning = Tuning(SPEC, SPEC.rules, pack, {}, ["normal"] * 2, goal, 2)
    whole, broken = (Journal(tmp_path / name, tuning.setting(), 1) for name in "ab")
    best = tuning.search(whole, 14, Runner())
    runner = Runner()
    runner.on_done = lambda count: setattr(runner, "stopped", len(broken.search.trials) == 5)
    with pytest.raises(KeyboardInterrupt):
        tuning.search(broken, 14, runner)
    resumed = Journal(tmp_path / "b", tuning.setting(), 2)
    assert (resumed.search.seed, len(resumed.search.trials)) == (1, 5)
    assert (tuning.search(resumed, 14, Runner()).pack.digest, resumed.search) == (
        best.pack.digest,
        whole.search,
    )
    assert Journal(tmp_path / "b", "another goal", 1).search.trials == []


def test_an_outlier_is_tuned_away(goal_of, tmp_path):
    (tmp_path / "two.csv").write_text("deck,name,copies,value\nanimal,A,5,30\nanimal,B,5,-1\n")
    (tmp_path / "goal.toml").write_text("[targets]\ncards = 3\n[vary]\nB.value = [-1, 0]")
    pack = read_pack(tmp_path / "two.csv", SPEC.layout)
    goal = read_goal(tmp_path / "goal.toml", pack, SPEC)
    tuning = Tuning(SPEC, SPEC.rules, pack, {}, ["normal"] * 2, goal, 60)
    tuned = tuning.search(Journal(tmp_path / "trials", "", 1), 2, Runner())
    confirmed = tuning.confirm(tuned, 1, Runner())
    assert [(change["card"], change["after"]) for change in tuning.changes(tuned)] == [("B", "0")]
    low, high = confirmed["after"][0]["interval"]
    assert (confirmed["before"][0]["verdict"], low < 0 < high) == ("missed", True)


def test_numbers_in_text_vary_and_a_goal_is_read_as_people_type_it(goal_of):
    typed = "[Targets]\r\nSeats = 4\r\n[vary]\r\n"
    typed += "“vial”.Text = “Ignore the next [1\u20134] Noodles you draw.”"
    pack, goal = goal_of(typed, "utf-16")
    assert (goal.seats, goal.ranges, goal.start(pack, {})) == (4, [(1, 4)], [2])
    assert goal.rows(pack, [3])[1]["text"] == "Ignore the next 3 Noodles you draw."


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("rounds", "round", 'Did you mean "rounds"'),
        ("Café Cat", "Cafe Cat", 'Did you mean "Café Cat"'),
        (".value", ".cost", "Use copies, value, text"),
        ("[1, 6]", "[6, 1]", "the least and the most"),
        ("[1, 6]", "[1.5, 6]", "the least and the most"),
        ("[1, 6]", "[1, 600]", 'Café Cat: "600" does not fit'),
        (".value = [1, 6]", '.text = "End your turn."', "with a range in it"),
        (".value = [1, 6]", '.text = "Dance [1-2] times."', '"Dance" is not understood'),
        (".value = [1, 6]", " = 3", "should be named"),
        ("rounds = [4.5, 5.5]", "", r"something under \[targets\]"),
        ("rounds = [4.5, 5.5]", "seats = nan", "number of points"),
        ("[vary]", "[vary", "line 4"),
    ],
)
def test_a_mistake_in_a_goal_is_named(goal_of, old, new, cause):
    with pytest.raises(MidwayError, match=cause):
        goal_of(GOAL.replace(old, new))


@pytest.mark.parametrize("text", ['{"format": 1, "searches": [', '{"format": 2}'])
def test_a_damaged_or_newer_journal_is_refused_and_left_alone(tmp_path, text):
    (tmp_path / "trials").write_text(text)
    with pytest.raises(MidwayError, match=r"damaged|newer"):
        Journal(tmp_path / "trials", "", 1)
    assert (tmp_path / "trials").read_text() == text


@pytest.mark.parametrize(
    ("value", "verdict"),
    [(2, "met"), (3.5, "probably met"), (-4.5, "probably missed"), (6, "missed")],
)
def test_a_verdict_is_as_sure_as_its_interval(value, verdict):
    assert Reading("seats", "first", value, [value - 1, value + 1], (-4, 4)).verdict == verdict


@pytest.mark.parametrize(
    ("one", "many"),
    [
        ("action.", "actions."),
        ("more action this turn.", "more actions this turn."),
        ("Utility from the discards.", "Utilities from the discards."),
        ("Visitor card.", "Visitor cards."),
        ("die on this ride.", "dice on this ride."),
        ("sick patron to one of your rides.", "sick patrons to one of your rides."),
        ("patron exits each ride.", "patrons exit each ride."),
        ("counter is here.", "counters are here."),
        ("Noodle you draw.", "Noodles you draw."),
        *((same, same) for same in ("Pests to a ride.", "Gas.", "less for each ride.", "or less.")),
    ],
)
def test_the_words_after_a_number_agree_with_it(one, many):
    for typed in (one, many):
        assert (agreeing(1, f" {typed}"), agreeing(2, f" {typed}")) == (f" {one}", f" {many}")


def test_a_text_is_recognised_in_either_number_and_left_as_typed_if_unchanged(goal_of):
    pack, goal = goal_of(GOAL + 'Vial.text = "ignore the next [1-9] Noodle you draw."')
    assert goal.start(pack, {}) == [1, 2]
    assert [goal.rows(pack, [1, n])[1]["text"] for n in (1, 2, 3)] == [
        "ignore the next 1 Noodle you draw.",
        "Ignore the next 2 Noodles you draw.",
        "ignore the next 3 Noodles you draw.",
    ]


def test_among_many_cards_an_effect_that_could_be_luck_is_not_chased():
    def card(value):
        return Reading("cards", "", value, [value - 4, value + 4], (-2, 2))

    assert beyond_luck([card(6)]) == [card(6)]
    assert beyond_luck([card(6), card(-12), *[card(0)] * 10]) == [card(-12)]


def test_only_the_added_cards_are_judged_and_the_designers_notes_are_kept(run, tmp_path):
    (tmp_path / "base.csv").write_text("deck,name,value\nanimal,Ace,30\nanimal,Dud,-1\n")
    (tmp_path / "more.csv").write_text("name,deck,value,notes\nZebra,animal,-2,From the zoo\n")
    (tmp_path / "goal.toml").write_text("[targets]\ncards = 3\n[vary]\nZebra.value = [-2, 0]")
    line = "tune danger-noodle --pack base.csv --add more.csv --goal goal.toml --only-added"
    line += " --games 50 --trials 3 --workers 1 --seed 1 --out new.csv --json"
    report = json.loads(run(line).stdout)
    assert [report[when][0]["subject"] for when in ("before", "after")] == ["Zebra"] * 2
    assert "From the zoo" in (tmp_path / "new.csv").read_text(encoding="utf-8")
