"""Set-up, building, earning, rounds and the end."""

import pytest

import midway
from midway.engine.events import seat_names
from tests.games.danger_park.kit import BLUE, GAME, GREEN, RED, Park, closed, ride
from tests.kit import built_in, game_of, play_out, positions


def first_turn(players, seed=1, **options):
    state = midway.load(GAME, players, options=options).start(seed)
    return next(s for s in positions(state) if s.view(None)["phase"] == "build")


@pytest.mark.parametrize("players", [2, 3, 4])
def test_each_player_starts_with_one_top_row_ride_with_a_hazard_and_two_singles(players):
    for seed in range(10):
        view = first_turn(players, seed).view(None)
        assert [(r["row"], r["col"]) for r in view["rides"]] == [(0, c) for c in range(players)]
        assert sorted(r["owner"] for r in view["rides"]) == list(range(players))
        for each in view["rides"]:
            assert each["patrons"] == {"single": 2, "sick": 0, "group": 0}
            assert each["hazards"] == (
                {} if each["hazard"] == "grey" else {each["hazard"].lower(): 1}
            )
        assert (view["incidents"], view["round"], len(view["offer"])) == (0, 1, 3)
        assert len(view["insurance"]) == 12
        assert [player["money"] for player in view["players"]] == [0] * players


def test_the_draft_goes_counter_clockwise_from_the_first_players_right():
    match = midway.Match(midway.load(GAME, 4, options={"first_player": 1}), 3)
    next(s for s in positions(match.state) if s.view(None)["phase"] == "build")
    assert [event["seat"] for event in match.events(None) if event["kind"] == "own"] == [0, 3, 2, 1]


def test_each_player_keeps_one_of_two_strategies_in_secret():
    state = midway.load(GAME, 2, options={"first_player": 0}).start(1)
    dealt = [card["name"] for card in state.view(0)["players"][0]["dealt"]]
    assert {state.notation(a) for a in state.legal_actions()} == {f"keep {name}" for name in dealt}
    state.apply(state.parse(f"keep {dealt[1]}"))
    assert state.view(0)["players"][0]["strategy"]["name"] == dealt[1]
    assert (
        state.view(1)["players"][0]["strategy"]
        is state.view(None)["players"][0]["strategy"]
        is None
    )


def test_starting_rides_do_not_fire_their_on_build_abilities():
    rows = [{"deck": "ride", "name": "R", "copies": 9, "text": "When you build this ride: gain 5."}]
    state = next(s for s in positions(game_of(GAME, rows).start(1)) if s.view(0)["round"])
    assert [player["money"] for player in state.view(0)["players"]] == [0, 0]


def test_the_first_player_is_random_unless_named():
    assert {first_turn(3, seed).active for seed in range(20)} == {0, 1, 2}
    assert {first_turn(3, seed, first_player=2).active for seed in range(5)} == {2}


@pytest.mark.parametrize(
    ("players", "order"), [(2, [0, 1, 1, 0, 0, 1]), (3, [0, 1, 2, 1, 2, 0, 2, 0, 1])]
)
def test_turns_run_clockwise_and_the_ticket_passes_left_after_each_round(players, order):
    options = {"first_player": 0, "incident_limit": 99}
    match = midway.Match(midway.load(GAME, players, options=options), 1)
    play_out(match.state)
    assert [e["seat"] for e in match.events(None) if e["kind"] == "turn"][: len(order)] == order


def test_a_turn_is_build_improve_roll_earn():
    park = Park(ride("A", (0, 0)), offer="New", card="Gain 1.", spare=0).turn("build 0,1")
    park.do("run 0,1", 8, 8)
    assert park.kinds_told("build", "improve", "roll", "earn") == [
        "build",
        "improve",
        "roll",
        "earn",
    ]


def test_a_ride_is_built_touching_the_park_or_over_a_closed_ride_and_never_above_the_top_row():
    park = Park(ride("A", (0, 0)), closed("C", (1, 0)), offer="New").turn()
    cells = ["0,-1", "0,1", "1,-1", "1,1", "2,0", "1,0"]
    assert park.asked == (RED, {f"build {cell}" for cell in cells})


def test_a_new_ride_gets_its_builders_booth_its_hazard_and_two_singles():
    park = Park(ride("A", (0, 0)), offer="Oily Teacups", active=BLUE).turn("build 1,0")
    assert park["Oily Teacups"] == "ss oil"
    assert park.view["rides"][-1]["owner"] == BLUE


def test_a_grey_ride_opens_with_no_hazard():
    assert (
        Park(ride("A", (0, 0), BLUE), offer="A Nice Bench").turn("build 1,0")["A Nice Bench"]
        == "ss"
    )


def test_a_covered_ride_leaves_the_game_and_its_incident_stays():
    park = Park(ride("A", (0, 0), BLUE), closed("C", (0, 1)), offer="New")
    park.state.incidents = 1
    park.turn("build 0,1")
    assert [each["name"] for each in park.view["rides"]] == ["A", "New"]
    assert park["incidents"] == 1


def test_the_improvement_comes_with_the_chosen_ride_and_the_other_pairs_stay_together():
    state = first_turn(2)
    seat, offer = state.active, state.view(None)["offer"]
    state.apply(state.parse(f"take 2: {offer[1]['ride']['name']}"))
    assert state.view(None)["playing"] == [offer[1]["improvement"]]
    view = next(s for s in positions(state) if s.active != seat).view(None)
    assert view["offer"][:2] == [offer[0], offer[2]]
    assert len(view["offer"]) == 3
    assert view["under_improvements"][-1] == offer[1]["improvement"]["name"]


def test_a_used_improvement_comes_back_from_under_the_deck_with_no_chance_step():
    park = Park(ride("A", (0, 0), BLUE), offer="New", card="Gain 1.", spare=1)
    park.turn("build 0,1", 8, 8, "deal Spare")
    assert park.done
    assert park.view["offer"][0]["improvement"]["name"] == "The Card"


def test_no_bueno_boulevard_plays_one_of_three_improvements_and_puts_the_rest_under_the_deck():
    deck = [{"deck": "improvement", "name": f"Gain {n}", "text": f"Gain {n}."} for n in (1, 2, 4)]
    park = Park(ride("A", (0, 0), BLUE), offer="No Bueno Boulevard", card="Gain 8.", deck=deck)
    park.turn("build 0,1", "deal Gain 1", "deal Gain 2", "deal Gain 4", "play Gain 2")
    assert park["money"] == [10, 0]
    assert park.view["under_improvements"] == ["Gain 1", "Gain 4", "Gain 2", "The Card"]


@pytest.mark.parametrize(("options", "paid"), [({}, 6), ({"group_income": 5}, 8)])
def test_singles_and_sick_patrons_pay_one_and_groups_pay_three(options, paid):
    park = Park(ride("A", (0, 0), RED, "gssk"), ride("B", (0, 1), BLUE, "s"), **options)
    assert park.earn()["money"] == [paid, 0]


def test_money_never_goes_below_zero():
    assert Park(ride("A", (0, 0)), card="Pay 5.", money=[3]).improve()["money"] == [0, 0]


def test_run_marks_are_cleared_when_the_player_earns():
    park = Park(ride("A", (0, 0), RED, "s")).roll(8)
    assert park.view["rides"][0]["ran"]
    assert not park.earn().view["rides"][0]["ran"]


def test_each_sick_patron_adds_one_vomit_after_the_last_turn_of_a_round_only():
    park = Park(ride("A", (0, 0), BLUE, "skk"), offer="New")
    assert park.end_turn()["A"] == "skk"
    assert park.end_turn()["A"] == "skk vomit vomit"


def test_vomit_is_all_placed_before_closures_and_displaced_patrons_do_not_vomit_again():
    park = Park(
        ride("A", (0, 0), RED, "k", "vomit vomit vomit", exits="E"),
        ride("B", (0, 1), BLUE, "k"),
        offer="New",
    ).end_round("insure Squalor Cover")
    assert (park["A"], park["B"]) == ("closed", "kk vomit")


def test_round_end_closures_go_in_turn_order_from_the_first_player():
    doomed = {"patrons": "k", "hazards": "vomit vomit vomit"}
    park = Park(*(ride(f"R{s}", (0, s), s, **doomed) for s in range(3)), players=3, first=BLUE)
    park.end_round()
    for seat in (BLUE, GREEN, RED):
        assert park.asked[0] == seat
        park.do("insure Squalor Cover")


def test_reaching_the_limit_makes_the_round_the_last_but_it_is_finished():
    park = Park(ride("A", (0, 0), RED, "k"), offer="New")
    park.state.incidents = 9
    assert park.view["last_round"]
    assert park.end_turn().state.result is None
    assert park.end_turn().state.result is not None
    assert (park["A"], park.view["phase"]) == ("k vomit", "over")


def test_one_incident_short_of_the_limit_the_game_goes_on():
    park = Park(ride("A", (0, 0)), offer="New")
    park.state.incidents = 8
    assert park.end_round().view["round"] == 2


def test_the_last_vomit_can_end_the_game_and_policies_are_still_cashed_on_it():
    park = Park(ride("A", (0, 0), RED, "k", "vomit vomit vomit"), insurance={BLUE: "blue"})
    park.state.incidents = 8
    park.end_round("cash Liquid Assets Cover", "insure Squalor Cover")
    assert (park.state.result.scores, park.state.result.winners) == ([0, 5], [BLUE])


@pytest.mark.parametrize(
    ("players", "options", "limit"),
    [(2, {}, 9), (3, {}, 9), (4, {}, 13), (2, {"incident_limit": 13}, 13)],
)
def test_the_incident_limit_is_nine_or_thirteen_with_four_players(players, options, limit):
    assert first_turn(players, **options).view(None)["incident_limit"] == limit


@pytest.mark.parametrize(("players", "rounds"), [(2, 17), (3, 11), (4, 8)])
def test_the_round_that_takes_the_last_ride_is_the_last(players, rounds):
    match = midway.Match(midway.load(GAME, players, options={"incident_limit": 999}), 5)
    play_out(match.state)
    kinds = [event["kind"] for event in match.events(None)]
    assert (kinds.count("round"), kinds.count("build")) == (rounds, 35 - players)
    assert kinds.count("earn") == rounds * players


@pytest.mark.parametrize(
    ("money", "red", "blue", "winners", "reason"),
    [
        ([5, 4], [], ["ss"], [RED], "most money"),
        ([5, 5], ["sss"], ["", ""], [BLUE], "most open rides"),
        ([5, 5], ["g"], ["ss"], [BLUE], "most patrons"),
        ([5, 5], ["g"], ["s"], [RED, BLUE], "level on money, rides and patrons"),
    ],
)
def test_most_money_wins_then_open_rides_then_patron_figures(money, red, blue, winners, reason):
    owned = [(RED, patrons) for patrons in red] + [(BLUE, patrons) for patrons in blue]
    rides = [ride(f"R{n}", (0, n), *each) for n, each in enumerate(owned)]
    result = Park(*rides, closed("C", (1, 0)), money=money, spare=0).end_round().state.result
    assert (result.winners, result.scores) == (winners, money)
    assert reason in result.reason


def test_booths_and_tokens_never_run_out():
    rides = [ride(f"R{n}", (0, n), RED, "gggsssskkk") for n in range(12)]
    park = Park(*rides, offer="New", card="Add 3 Oil to each opponent's ride.").turn("build 0,12")
    assert [each["owner"] for each in park.view["rides"]] == [RED] * 13


def test_the_prompt_names_the_card_that_asks():
    park = Park(ride("A", (0, 0)), ride("B", (0, 1)), card="Ticket to Terror").improve()
    assert (
        park.state.prompt().text(seat_names(2))
        == "Ticket to Terror: Pick a ride to move to a new site, with its patrons and hazards."
    )


def test_the_pack_has_the_rulebooks_counts_and_every_card_that_it_names():
    rows = built_in(GAME)

    def deck(name):
        return [row for row in rows if row["deck"] == name]

    counts = {
        name: sum(int(row["copies"]) for row in deck(name)) for name in {r["deck"] for r in rows}
    }
    assert counts == {"ride": 35, "improvement": 60, "strategy": 12, "insurance": 12}
    assert len({row["text"] for row in deck("ride")}) == 35
    assert len({row["text"] for row in deck("improvement")}) >= 40
    assert len({row["text"] for row in deck("strategy")}) == 12
    named = """Hurly Bird, Prehistoric Hazard, Bat Mountain, Whirlwind, Fool Launcher, Oily Teacups,
        Dead-End Hedge Maze, Farewell Falls, Maggot Manor, Nightmare Kid's Boat Adventure,
        No Bueno Boulevard, Ticket to Terror, Low-Budget Signage, Free Pig Lard, Surprise Failure,
        Malfunctioning Tornado Warning System, Electrician Internship Program, Magnet Suit Raffle,
        Garbage Dump Partnership, Hindenburg Balloon Cart, Wasp-Filled Golf Carts,
        Glass Bottle Throw, Rotten Apple Toss"""
    origins = [built_in(GAME, name.strip())["origin"] for name in named.split(",")]
    assert (len(origins), set(origins)) == (23, {"rulebook", "inferred"})
