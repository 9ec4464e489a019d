import json
import re

import pytest

import midway
from midway.lab.balance.figures import mean, median
from midway.lab.balance.findings import findings
from midway.lab.balance.report import balance
from midway.lab.balance.survey import Survey
from midway.lab.simulate import Series, simulate
from tests.kit import built_in, every_game, game_of


def report_on(game, games, bot="random", against=None, skill=False, seed=1):
    series = Series(game, [bot] * game.players, seed)
    return balance(Survey(series, skill=skill), games, against=against)


def by_name(report):
    return {card["name"]: card for card in report["cards"]}


def animal(name, value, copies=1):
    return {"deck": "animal", "name": name, "value": value, "copies": copies}


def clones(deck, count, **cells):
    return [{"deck": deck, "name": f"{deck} {n}", **cells} for n in range(count)]


COIN_TOSS = [animal("Win", 30), animal("Dud", -1)]
EVICT = "Discard 9 Visitors from each opponent's park."


@pytest.mark.parametrize(
    ("name", "planted", "flag"),
    [
        ("danger-park", {"deck": "improvement", "text": "Gain 60."}, "strong"),
        ("danger-park", {"deck": "ride", "exits": "N", "text": "On success: pay 40."}, "weak"),
        ("parkscape", {"deck": "attack", "value": 1, "copies": 2, "text": EVICT}, "strong"),
        (
            "danger-noodle",
            {
                "deck": "special",
                "text": "Each opponent discards their hand. Ignore the next 99 Noodles you draw.",
            },
            "strong",
        ),
    ],
)
def test_a_planted_card_is_flagged(name, planted, flag):
    games = 1000 if name == "danger-noodle" else 350  # there, one card decides little
    report = report_on(game_of(name, [*built_in(name), {"name": "Plant", **planted}]), games)
    assert by_name(report)["Plant"]["flag"] == flag
    assert findings(report)[0].startswith(f"Plant is {flag}")


IDENTICAL = {
    "danger-park": [
        *clones("ride", 30, hazard="Oil", exits="N E S W"),
        *clones("improvement", 30, text="Add 1 Oil to a ride. Gain 5."),
        *clones("strategy", 8, value=9, text="Cash in when you own at least 3 rides."),
        *clones("insurance", 4, copies=3, hazard="red", value=5),
    ],
    "parkscape": [
        *clones("park", 20, cost=2, capacity=3),
        *clones("visitor", 30, copies=2, value=1),
        *clones("utility", 10, value=1, text="Draw 2 cards."),
    ],
    "danger-noodle": [*clones("animal", 25, copies=2, value=5), *clones("noodle", 5)],
}


@every_game
def test_identical_cards_raise_no_flag_although_winners_hold_more_of_them(name):
    cards = report_on(game_of(name, IDENTICAL[name]), 300)["cards"]
    assert [card["flag"] for card in cards] == [None] * len(cards)
    covering = [card["interval"][0] <= 0 <= card["interval"][1] for card in cards]
    assert sum(covering) / len(cards) > 0.85


def test_an_effect_that_can_be_worked_out_by_hand():
    """Whoever draws first wins with one card and loses with the other: half a win either way."""
    cards = by_name(report_on(game_of("danger-noodle", COIN_TOSS), 400, "normal"))
    for name, effect, flag in (("Win", 0.5, "strong"), ("Dud", -0.5, "weak")):
        assert (cards[name]["effect"], cards[name]["flag"]) == (
            pytest.approx(effect, abs=0.03),
            flag,
        )


def test_a_card_that_is_only_a_sign_of_winning_has_no_effect():
    """Bots pick the strategy worth more, yet neither can ever be cashed."""
    never = "Cash in when you own at least 99 rides."
    rows = [row for row in built_in("danger-park") if row["deck"] != "strategy"]
    rows += [
        {"deck": "strategy", "name": name, "copies": 2, "value": value, "text": never}
        for name, value in (("Liked", 9), ("Shunned", 1))
    ]
    series = Series(game_of("danger-park", rows, incident_limit=2), ["normal", "random"], 1)
    liked = by_name(balance(Survey(series, skill=False), 150))["Liked"]
    assert liked["interval"][0] < 0 < liked["interval"][1]
    assert (liked["chosen"]["value"] > 0.8, liked["triggered"]["value"]) == (True, 0)


def test_too_little_data_or_nothing_to_compare_with_gives_no_effect():
    assert {card["effect"] for card in report_on(midway.load("parkscape"), 5)["cards"]} == {None}
    game = game_of("danger-noodle", [animal("A", 5, 9), animal("B", 10, 9), *clones("noodle", 1)])
    assert [card["effect"] is None for card in report_on(game, 100)["cards"]] == [0, 0, 1]


@every_game
def test_the_games_studied_are_those_of_simulate_on_any_number_of_workers(name, pool):
    survey = Survey(Series(midway.load(name, 3), ["easy", "random", "random"], 5))
    report = balance(survey, 8)
    assert report.items() >= simulate(survey.series, 8).items()
    assert report == balance(survey, 8, pool)


def test_the_story_of_a_game_with_no_choices():
    """Each turn draws one card and ends: 15 to 0, 15 all, and the first player wins."""
    rows = [{**animal("Half", 15, 9), "text": "End your turn."}]
    report = report_on(game_of("danger-noodle", rows), 40)
    assert [place["win_rate"] for place in report["turn_order"]] == [1, 0]
    assert 0.2 < report["seats"][0]["win_rate"] < 0.8
    figures = [report[key]["mean"]["value"] for key in ("rounds", "spread", "lead_changes")]
    assert (figures, report["comebacks"]["value"]) == ([2, 15, 0], 0)
    assert [(end["ending"], end["value"]) for end in report["endings"]] == [("exactly 30", 1)]
    assert "Turn order matters: whoever goes first wins 100%" in " ".join(findings(report))


def test_a_fair_game_reads_as_fair_and_a_lost_lead_as_a_comeback():
    report = report_on(game_of("danger-noodle", COIN_TOSS), 400, "normal")
    assert "Turn order shows no clear bias" in " ".join(findings(report))
    rows = [{**animal(name, n, 50), "text": "End your turn."} for name, n in (("A", 5), ("B", 1))]
    report = report_on(game_of("danger-noodle", rows), 50)
    assert (report["lead_changes"]["mean"]["value"] > 1, report["comebacks"]["value"] > 0) == (1, 1)


def test_idle_turns_and_cards_that_nobody_can_play_are_told():
    rows = [*clones("park", 6, cost=99, capacity=3), *clones("visitor", 1, copies=60, value=1)]
    report = report_on(game_of("parkscape", rows), 4)
    assert report["idle_turns"]["value"] == 1
    assert "Never chosen: park 0" in " ".join(findings(report))


def test_two_packs_are_compared_on_the_same_seeds():
    slow, quick = (
        game_of("danger-noodle", [animal("A", n, 40), *clones("noodle", 4)]) for n in (2, 10)
    )
    same = report_on(slow, 30, against=slow)["against"]
    assert [change["interval"] for change in same["changes"].values()] == [[0, 0]] * 5
    report = report_on(slow, 60, against=quick)
    assert report["against"]["changes"]["rounds"]["interval"][0] > 0
    assert report["against"]["digest"] == report_on(quick, 60)["digest"]
    assert [(edit["name"], edit["edit"]) for edit in report["against"]["edits"]] == [
        ("A", "changed")
    ]


def test_the_intervals_of_a_mean_and_a_median():
    assert mean([1, 2, 3, 4, 5])["interval"] == pytest.approx([1.037, 4.963], abs=1e-3)
    assert median(range(1, 101)) == {"value": 51, "interval": [40, 61]}


def test_the_page_stands_alone_and_a_cards_name_stays_text(run, tmp_path):
    name = "<script>alert(1)</script> & {{ 7 * 7 }}"
    for file, value in (("new.csv", 30), ("old.csv", 15)):
        rows = f"deck,name,value,copies\nanimal,{name},{value},2\nanimal,Dud,-1,2\n"
        (tmp_path / file).write_text(rows)
    line = "balance danger-noodle --pack new.csv --against old.csv --games 80 --workers 1"
    report = json.loads(run(f"{line} --out report.html --json").stdout)
    assert by_name(report)[name].keys() >= {"effect", "interval", "flag"}
    page = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert "&lt;script&gt;alert(1)&lt;/script&gt; &amp; {{ 7 * 7 }}" in page
    assert re.findall(r"<script|src=|href=\"(?!data:)|@import", page) == []
    assert (page.count('class="marks"'), page.index("Findings") < page.index("<svg")) == (6, True)


def test_concentrating_narrows_an_interval_around_the_same_effect():
    """Win is seldom drawn, since two of the others end the game."""
    end = "End your turn."
    rows = [{**animal(*each), "text": end} for each in (("Win", 30), ("Half", 15, 12))]
    survey = Survey(Series(game_of("danger-noodle", rows), ["random"] * 2, 1), skill=False)
    plain, keen = (by_name(balance(s, 500)) for s in (survey, survey.concentrated(["Win"])))
    width = [card["Win"]["interval"][1] - card["Win"]["effect"] for card in (plain, keen)]
    assert width[1] < 0.85 * width[0]
    assert keen["Win"]["effect"] == pytest.approx(plain["Win"]["effect"], abs=width[0])
    assert keen["Half"]["effect"] == plain["Half"]["effect"]


def test_redraws_leave_a_known_effect_as_it_is_and_flag_no_other_card():
    survey = Survey(Series(game_of("danger-noodle", COIN_TOSS), ["normal"] * 2, 1), skill=False)
    cards = by_name(balance(survey.concentrated(["Dud"]), 600))
    assert cards["Dud"]["effect"] == pytest.approx(-0.5, abs=0.03)
    assert (cards["Dud"]["flag"], cards["Win"]["flag"]) == ("weak", None)


def test_the_share_of_ties_is_that_of_the_games():
    rows = [*clones("park", 6, cost=99, capacity=3), *clones("visitor", 1, copies=60, value=1)]
    report = report_on(game_of("parkscape", rows), 4)
    assert "100.0% (51.0% to 100.0%) of games end in a tie" in " ".join(findings(report))
    assert report_on(game_of("danger-noodle", COIN_TOSS), 9)["ties"]["value"] == 0


def test_the_report_leads_with_an_expansions_cards(run, tmp_path):
    (tmp_path / "base.csv").write_text("deck,name,value\nanimal,Ace,30\nanimal,Dud,-1\n")
    (tmp_path / "more.csv").write_text("deck,name,value\nanimal,Zebra,0\n")
    line = "balance danger-noodle --pack base.csv --games 80 --workers 1 --seed 1"
    report = json.loads(run(f"{line} --add more.csv --json").stdout)
    assert (report["added"], report["focus"], report["cards"][0]["name"]) == (
        ["Zebra"],
        [],
        "Zebra",
    )
    verdict, own, other = report["findings"][:3]
    assert verdict.startswith("New and changed cards: 1 ")
    assert ("Zebra" in own, "Zebra" in other, " is " in other) == (True, False, True)
    report = json.loads(run(f"{line} --add more.csv --only-added --card dud --json").stdout)
    assert (report["focus"], by_name(report)["Ace"]["flag"]) == (["Dud", "Zebra"], None)
    assert "needs an --add sheet" in run(f"{line} --only-added", status=2).stderr
    assert 'Did you mean "Dud"' in run(f"{line} --card Dudd", status=2).stderr
