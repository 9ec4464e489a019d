"""Cards that change dice, crowds, owners and the plan, in the position of `test_phrases.py`."""

# ruff: noqa: E501

import pytest

from midway.games.danger_park.rules.turn import FULL_TURN
from tests.games.danger_park.kit import BLUE, RED, Park, ride
from tests.games.danger_park.test_phrases import (
    FAIL,
    FAILED,
    INSURE,
    PASS,
    changes,
    position,
    red_gains,
)

B_CLOSED = {"A": "gsssk oil", "B": "closed"}
CLOSE_B = "Add 2 Gas to a ride with Gas."
BET = "Bet up to $3 and roll a die. On a 5 or more, gain that amount; otherwise lose your bet."
MARK = f"Secretly mark a ride. If it is the next ride to close, gain 6. {CLOSE_B}"
VOTE = "Each player secretly votes for a ride."

IMPROVEMENTS = [
    # Which rides
    ("Add 1 sick patron and 1 Vomit to a ride.", ["pick 1,1"], {"E": "sk vomit"}),
    ("Choose a grey ride. Add 1 Pests to it and to each adjacent ride.", [], {"B": "gs trash pests gas gas", "D": "pests xN", "E": "s pests"}),
    ("Choose a grey ride. Add 1 Pests to that ride or an empty ride.", ["pick 1,0"], {"D": "pests xN"}),
    ("Choose a grey ride. Gain 1 for each ride with more patrons than that ride.", [], red_gains(2)),
    ("Choose a grey ride. Gain 1 for each ride with as many hazards as that ride.", [], red_gains(2)),
    ("Choose a grey ride. Gain 1 for each ride in line with that ride.", [], red_gains(3)),
    ("Add 1 Pests to each ride with no usable exits.", [], {"D": "pests xN", "E": "s pests"}),
    ("Choose a ride. If it is empty, gain 2.", ["pick 1,0"], red_gains(2)),
    ("Choose a ride. If it is empty, gain 2.", ["pick 1,1"], {}),
    ("Choose a ride with Oil. Add 1 Pests to each ride below it.", [], {"D": "pests xN"}),
    ("Choose a grey ride. Gain 1 for each ride anywhere left of that ride.", [], red_gains(1)),
    ("Gain 1 for each patron on each ride in row 2.", [], red_gains(1)),
    ("Add 1 Pests to each opponent's ride for each patron on it.", ["resolve 1,1"], {"B": "gs trash pests pests gas gas", "E": "s pests"}),
    # Repeating and limits
    ("Again and again until you have at least 8 coins, gain 2.", [], red_gains(4)),
    ("Gain 2 for each of up to 3 patrons in the park.", [], red_gains(6)),
    ("Roll 2 dice. If one of those dice is 1, gain 2.", ["roll 6", "roll 1"], red_gains(2)),
    ("Roll off against each opponent. If there is a tie, gain 2.", ["roll 3", "roll 3"], red_gains(2)),
    ("Roll off against each opponent. If there is a tie, gain 2.", ["roll 3", "roll 4"], {}),
    # Counting
    ("Gain 1 for each row with a ride you own. Gain 10 for each column with a ride you own.", [], red_gains(12)),
    ("Gain 1 for each printed type with a ride. Gain 10 for each ride of one printed type.", [], red_gains(22)),
    ("Gain 1 for each patron on the busiest ride.", [], red_gains(3)),
    ("Add 1 Oil to a grey ride. Gain 1 for each different type of hazard in the park.", [], {"E": "s oil"} | red_gains(3)),
    ("Gain 1 for each ride with a patron in one unbroken cluster.", [], red_gains(3)),
    ("Gain 1 for each ride with a patron in one unbroken line.", [], red_gains(2)),
    ("Gain 1 for each ride you own in one unbroken row.", [], red_gains(1)),
    ("Close a ride with Gas. Gain 2 for each hazard that was on it.", [INSURE], B_CLOSED | {"incidents": 1} | red_gains(6)),
    ("Close a ride with Flood. Gain 2 for each hazard that was on it.", [], {}),
    ("If the round number is odd, gain 1. If the round number is 2, gain 2.", [], red_gains(1)),
    ("For each ride of yours with a block, gain 1.", [], red_gains(1)),
    ("For each single on your rides, gain 1 and add 1 Pests to a grey ride.", [], {"E": "s pests pests"} | red_gains(2)),
    # Types, directions and sums
    ("Name a type of hazard. Remove all hazards of that type from the park.", ["decide Gas"], {"B": "gs trash"}),
    ("Choose a hazard type. Add 2 of that hazard to a grey ride.", ["decide Flood"], {"E": "s flood flood"}),
    ("Choose a hazard type. Gain 1 for each of that hazard on each ride.", ["decide Gas"], red_gains(2)),
    ("Choose a hazard type. Turn all hazards on a ride with Gas into that hazard.", ["decide Oil"], {"B": "gs oil oil oil"}),
    ("Choose a direction. Move all Oil one ride in that direction.", ["decide south"], {"A": "ssk", "D": "oil xN"}),
    ("Choose a direction. Move all Oil one ride in that direction.", ["decide west"], {}),
    ("Move all Gas one ride down.", [], {"B": "gs trash", "E": "s gas gas"}),
    ("Pay any amount. Gain 2 for each $1 paid.", ["decide 4"], red_gains(4)),
    ("Pay up to $2. If you do, gain 9.", ["decide 0"], {}),
    (BET, ["decide 3", 5], red_gains(3)),
    (BET, ["decide 2", 4], red_gains(-2)),
    # Swapping what is on them
    ("Choose a grey ride. Swap the patrons of that ride and a ride with Gas.", [], {"B": "s trash gas gas", "E": "gs"}),
    ("Choose a ride with Oil. Swap the hazards of that ride and a ride with Gas.", [], {"A": "ssk trash gas gas", "B": "gs oil"}),
    ("Move all singles from each ride one step south.", [], {"A": "k oil", "B": "g trash gas gas", "D": "ss xN", "E": "ss"}),
    ("Replace 2 singles on a ride with a group.", [], {"A": "gk oil"}),
    ("Top each opponent's ride up to 3 Gas.", [], {"B": "gs trash gas gas gas", "E": "s gas gas gas"}),
    ("Choose a hazard type. Add 1 of that hazard to each ride with that hazard.", ["decide Oil"], {"A": "ssk oil oil"}),
    # A roll out of turn
    ("Choose a grey ride. Its owner rolls for it. If every die succeeded, gain 4.", [1], red_gains(4)),
    ("Roll at once for a ride with Gas. If every die succeeded, gain 4.", [3, 4], {"A": "gssk oil", "B": "s mechanical trash gas gas"}),
    ("Roll at once for an empty ride. If every die succeeded, gain 4.", [], {}),
    # Building
    ("Build the top ride of the deck. Add 1 Oil to that ride.", ["deal Spare", "build 2,0"], {"Spare": "ss oil"}),
    ("Each opponent builds the top ride of the deck. Gain 1 for each opponent's ride.", ["deal Spare", "build 2,0"], {"Spare": "ss"} | red_gains(3)),
    ("Rotate a ride with Gas a quarter turn. All patrons exit each ride with Gas.", ["decide anticlockwise"], {"B": "trash gas gas", "E": "gss"}),
    ("Rotate an empty ride 180 degrees.", [], {"D": "xS"}),
    # Insurance
    ("Take an insurance policy of your choice. Redeem an insurance card.", [INSURE], red_gains(5)),
    ("Your insurance cards pay double this turn. Take an insurance card, then redeem an insurance card.", [INSURE], red_gains(10)),
    ("Take an insurance card. An opponent steals an insurance card from each opponent and redeems an insurance card.", [INSURE], {"money": [5, 13]}),
    ("This turn, when you redeem an insurance card, gain 1. Take an insurance card, then redeem an insurance card.", [INSURE], red_gains(6)),
    # In secret
    (f"{VOTE} Add 1 Pests to a ride with the most votes.", ["secretly 1,1", "secretly 1,0", "pick 1,1"], {"E": "s pests"}),
    (f"{VOTE} For each grey ride, gain 1 for each vote for that ride.", ["secretly 1,1", "secretly 1,1"], red_gains(2)),
    (MARK, ["secretly 0,1", INSURE], B_CLOSED | {"incidents": 1} | red_gains(6)),
    (MARK, ["secretly 0,0", INSURE], B_CLOSED | {"incidents": 1}),
    # Rules for a time
    ("Variety cannot close each ride this turn. Add 1 Oil and 1 Pests to a ride with Gas.", [], {"B": "gs trash pests oil gas gas"}),
    ("No singles form a group on each ride this turn. Add 4 singles to a grey ride.", [], {"E": "sssss"}),
    (f"Gas cannot close each ride this turn. {CLOSE_B}", [], {"B": "gs trash gas gas gas gas"}),
    ("Each ride closes at 4 hazards altogether this turn. Add 1 Oil to a ride with Gas.", [INSURE], B_CLOSED | {"incidents": 1}),
    (f"Closing each ride brings 2 insurance cards this turn. {CLOSE_B}", [INSURE, INSURE], B_CLOSED | {"incidents": 1}),
    (f"Closures on each ride do not move the incident marker this turn. {CLOSE_B}", [INSURE], B_CLOSED),
    ("This turn, injuries do not move the incident marker. Injure 1 patron on a grey ride.", [], {"E": ""}),
    ("Sick patrons cannot enter each grey ride this turn. Move all patrons from a ride with Oil to a grey ride.", [], {"A": "k oil", "E": "sss"}),
    ("Hazards cannot be moved off each opponent's ride this turn. Remove all hazards from each ride.", [], {"A": "ssk"}),
    ("Patrons cannot be moved off your rides this turn. Move 1 single from each ride to the entrance.", [], {"B": "g trash gas gas", "E": "", "entrance": "ssk"}),
    ("Choose a grey ride. Sick patrons cannot enter that ride this turn. Move all patrons from the entrance to that ride.", [], {}),
    ("Each grey ride holds at most 2 patrons this turn. Add 3 singles to a grey ride.", [], {"E": "ss", "entrance": "ssk"}),
    ("3 singles form a group on each ride this turn. Add 2 singles to a grey ride.", [], {"E": "g"}),
    ("Choose an opponent. You and that player gain 2.", [], {"money": [7, 10]}),
]  # fmt: skip

THROWN = "When this ride has thrown its dice:"

# The text is on A, which needs a 2. Red runs the empty D first, and then rolls for A.
ROLLS = [
    ("On this ride, 8s always fail.", [8, 2, 2, *FAIL[3:]], FAILED),
    ("Dice showing 1 always succeed on this ride.", [1, 1, 1], {}),
    ("Dice showing 8 are re-rolled on this ride.", [8, 2, 2, 1, *FAIL[3:]], FAILED),
    ("Dice showing 1 are re-rolled on this ride.", [1, 2, 2, 1, *FAIL[3:]], FAILED),
    ("Dice on this ride ignore Oil.", [1, 1, 1], {}),
    ("Never roll more than 2 dice for this ride.", [8, 8], {}),
    ("This ride rolls at least 4 dice.", [*PASS, 8], {}),
    ("This ride rolls no dice for singles.", [8], {}),
    ("Instead of rolling for this ride, you may gain 1.", ["yes"], red_gains(1)),
    ("Before rolling: skip the roll of this ride.", [], {}),
    ("On success: gain 1 for each pip on the lowest die.", [5, 3, 8], red_gains(3)),
    ("Sick patrons are the first to exit this ride.", FAIL, {"A": "ss oil flood", "D": "k xN"}),
    ("When a hazard is added to this ride, move it to a grey ride.", FAIL, FAILED | {"A": "sk oil", "E": "s flood"}),
    ("This ride rolls twice each turn. After rolling: gain 1.", [*PASS, *PASS], red_gains(2)),
    ("Patrons do not exit this ride for a failure.", [1, 1, 8], {"A": "ssk oil flood"}),
    ("Singles do not exit this ride for a failure.", [1, 1, 8, *FAIL[3:]], {"A": "ss oil flood", "D": "k xN"}),
    ("Singles cannot enter each empty ride.", [1, 1, 1, "send 1,0"], {"A": "oil flood", "B": "gsss trash gas gas", "D": "k xN"}),
    ("After rolling: you may pay $2 to ignore 1 failed die.", [1, 8, 8, "yes"], red_gains(-2)),
    (f"{THROWN} ignore 1 failed die.", [1, 1, 8, *FAIL[3:]], FAILED),
    (f"{THROWN} roll 1 of those dice again.", [1, 8, 8, "reroll 1", 2], {}),
    (f"{THROWN} roll the failed dice again.", [1, 1, 8, 2, 2], {}),
    (f"{THROWN} set 1 die to 6.", [1, 8, 8, "decide 1"], {}),
    (f"{THROWN} set 1 die to any face.", [8, 8, 8, "decide 1", *FAIL[3:]], FAILED),
    ("After rolling: if any 2 dice add up to 7, gain 1. If the dice add up to 15, gain 2.", [3, 8, 4], red_gains(3)),
    ("After rolling: if any 2 dice add up to 7, gain 1. If the dice add up to 15, gain 2.", [2, 3, 2], {}),
    ("Before the ride: you may pay 1. If you do and no dice fail, gain 4.", ["yes", *PASS], red_gains(3)),
    ("Before the ride: you may pay 1. If you do and no dice fail, gain 4.", ["no", *PASS], {}),
    ("On success: roll at once for a grey ride, then gain 1 for each patron on this ride.", [*PASS, 1], red_gains(3)),
    ("On success: store $2 on this card. After rolling: withdraw the coins on this card.", PASS, red_gains(2)),
    ("On success: gain 3. This ride has no ability.", PASS, {}),
    ("When Flood would be added to this ride, add it to a grey ride instead.", FAIL, FAILED | {"A": "sk oil", "E": "s flood"}),
    ("When Flood would be added to this ride by an opponent, cancel that.", FAIL, FAILED),
    ("When a hazard is added to this ride: add 1 of that hazard to a grey ride.", FAIL, FAILED | {"E": "s flood"}),
    ("When a patron enters an empty ride from this ride: gain 9. When a patron enters a ride from this ride: gain 1 for each patron on that ride.", FAIL, FAILED | red_gains(2)),
]  # fmt: skip

# The text is on A, and Red plays the card.
ANSWERS = [
    ("When a hazard is removed from this ride: gain 2.", "Remove all Oil from each ride.", [], {"A": "ssk"} | red_gains(2)),
    ("When an adjacent ride would be closed: remove all Gas from that ride, then cancel that.", CLOSE_B, [], {"B": "gs trash"}),
    ("When a group forms on this ride: gain 2.", "Add 3 singles to a ride with Oil.", [], {"A": "gk oil"} | red_gains(2)),
    ("When a patron falls sick: gain 2.", "Sicken 1 single on a grey ride.", [], {"E": "k"} | red_gains(2)),
    ("Whenever an incident occurs, gain 2.", "Injure 2 singles on a ride with Oil.", [], {"A": "k oil", "incidents": 2} | red_gains(4)),
    ("When a patron passes through a closed ride: gain 1.", "Move 1 group from a ride to a closed ride.", [], {"B": "s trash gas gas", "entrance": "gk"} | red_gains(1)),
    ("When a patron enters this ride from an opponent's ride: take 1 from that player.", "Move 1 patron from a grey ride to a ride with Oil.", [], {"A": "sssk oil", "E": "", "money": [6, 7]}),
    ("When a patron is injured: gain 2.", "Your rides have no ability this turn. Injure 1 patron on a grey ride.", [], {"E": "", "incidents": 1}),
    ("This ride is immune to Gas.", "Each ride has no ability this turn. Add 1 Gas to a ride with Oil.", [], {"A": "ssk oil gas"}),
    ("Your rides are immune to Gas.", "Each ride has no ability this turn. Add 1 Gas to a ride with Oil.", [], {"A": "ssk oil gas"}),
    ("Your rides are immune to Gas.", "Each grey ride has no ability this turn. Add 1 Gas to a ride with Oil.", [], {}),
]  # fmt: skip

# Red plays the card, and is then paid for ssk on A and nothing on D.
EARNINGS = [
    ("Each patron on your rides pays 3 more, but never over 2 this turn.", [], 6),
    ("Your rides earn at most 2 this turn.", [], 2),
    ("Choose a ride with Oil. Hand that ride over to an opponent.", [], 0),
    ("Choose one of your empty rides. Exchange the owners of that ride and a ride with a group.", [], 7),
    ("This turn, when one of your rides pays its owner, gain 1 for each coin it paid.", [], 6),
    ("This turn, when one of your rides pays its owner at least 4, gain 1.", [], 3),
]  # fmt: skip

# Red holds the strategy, and plays the card.
STRATEGIES = [
    ("Make 2 patrons exit opponents' rides in one turn.", "All patrons exit a ride with Gas.", [], True),
    ("Make 3 patrons exit opponents' rides in one turn.", "All patrons exit a ride with Gas.", [], False),
    ("Have no rides with Gas.", "Add 1 single to a grey ride.", [], True),
    ("Cause the first incident.", CLOSE_B, [INSURE], True),
    ("Cause the ninth incident.", CLOSE_B, [INSURE], False),
    ("When you cause the last incident: cash in.", f"Move the incident marker forward 8 spaces. {CLOSE_B}", [INSURE], True),
    ("When you cause the last incident: cash in.", f"Move the incident marker forward 9 spaces. {CLOSE_B}", [INSURE], False),
    ("Cash in when you roll 3 dice without a failure.", "Roll at once for a ride with Oil.", PASS, True),
    ("Cash in when you roll 4 dice without a failure.", "Roll at once for a ride with Oil.", PASS, False),
]  # fmt: skip

# The text is on the ride that is being built, or on A. Then the sites that are left.
SITES = [
    ("This ride must be built in the top row.", "", "0,-1 0,2 0,3"),
    ("This ride cannot be built in the top row.", "", "1,-1 1,2 2,0 2,1"),
    ("This ride must be built on a closed ride.", "", "0,2"),
    ("This ride must be built next to a grey ride.", "", "1,2 2,1"),
    ("This ride must be built next to a ride with Flood.", "", "0,-1 0,2 0,3 1,-1 1,2 2,0 2,1"),
    ("", "No ride may be built next to this ride.", "0,2 0,3 1,-1 1,2 2,0 2,1"),
]

LINE = "Choose a row. No ride may be built in that line this turn. Build a ride on offer."
LATE_ROLL = "After your roll phase, roll for a grey ride."
MAGNET = "Patrons at the entrance enter only each grey ride."
VOMITS = "Each sick patron on this ride vomits {}."
RETHINK = "Draw 2 strategies. Reconsider your strategy."
HOT_POTATO = "Keep this card. Pass this card on to an opponent. At the end of each round, pay 2."

TABLES = [*IMPROVEMENTS, *ROLLS, *ANSWERS, *EARNINGS, *STRATEGIES]
TEXTS = [row[0] for row in TABLES] + [own or other for own, other, _ in SITES]
TEXTS += [LINE, LATE_ROLL, MAGNET, VOMITS.format(2), RETHINK, HOT_POTATO]


@pytest.mark.parametrize(("text", "moves", "expected"), IMPROVEMENTS)
def test_an_improvement_does_what_it_says(text, moves, expected):
    assert changes(position(text).improve(*moves)) == expected


@pytest.mark.parametrize(("text", "moves", "expected"), ROLLS)
def test_a_ride_does_what_it_says_when_it_rolls(text, moves, expected):
    assert changes(position(text=text).roll("run 1,0", *moves)) == expected


@pytest.mark.parametrize(("text", "card", "moves", "expected"), ANSWERS)
def test_a_ride_answers_a_card(text, card, moves, expected):
    assert changes(position(card, text).improve(*moves)) == expected


@pytest.mark.parametrize(("text", "moves", "coins"), EARNINGS)
def test_a_card_changes_what_is_earned(text, moves, coins):
    assert position(text).improve(*moves).earn()["money"][RED] == 5 + coins


@pytest.mark.parametrize(("text", "card", "moves", "cashed"), STRATEGIES)
def test_a_strategy_waits_for_its_deed(text, card, moves, cashed):
    park = position(card, strategies={RED: text}).improve(*moves)
    assert (park.done, park["money"][RED]) == (True, 5 + 10 * cashed)


def test_a_strategy_counts_afresh_in_each_turn():
    text = "When a patron exits a ride, 2 times in one turn: cash in."
    park = position("1 patron exits a ride with Gas.", strategies={RED: text}).improve()
    park.state.turns += 1
    assert park.improve()["money"] == [5, 8]


def sites_of(park):
    return " ".join(sorted(move.split()[1] for move in park.asked[1]))


@pytest.mark.parametrize(("own", "other", "expected"), SITES)
def test_a_ride_is_built_where_the_cards_allow(own, other, expected):
    park = position(text=other, offer=ride("New", None, text=own)[0]).turn()
    sites = sites_of(park) if "New" not in park.summary() else "{},{}".format(*park.where("New"))
    assert sites == expected


def test_a_ride_on_offer_is_built_without_its_improvement():
    park = position(LINE, offer="New").improve("pick row 0")
    assert sites_of(park) == "1,-1 1,2 2,0 2,1"
    assert (changes(park.do("build 2,0")), park.view["offer"]) == ({"New": "ss mechanical"}, [])


def test_the_owner_rolls_and_re_rolls_in_anothers_turn():
    blue = ride("B", (0, 0), BLUE, "s", text="You may re-roll 1 die. On success: gain 2.")
    park = Park(blue, card="Roll at once for a ride.").improve(1)
    assert park.asked[0] == BLUE
    assert park.do("reroll 1", 8)["money"] == [0, 2]


def test_a_roll_can_follow_the_roll_phase():
    park = position(LATE_ROLL).improve().run(*FULL_TURN[5:7]).do("run 1,0", *PASS, 8)
    assert (park.done, park.view["rides"][4]["roll"]["dice"]) == (True, [8])


def test_a_ride_can_draw_everyone_from_the_entrance():
    assert position(text=MAGNET).earn()["E"] == "sk"


def test_those_whom_no_ride_admits_wait_at_the_entrance():
    park = Park(
        ride("A", (0, 0), text="Sick patrons cannot enter this ride."), entrance="sk"
    ).earn()
    assert (park["A"], park["entrance"]) == ("s", "k")


@pytest.mark.parametrize(("amount", "left"), [("nothing", "ssk oil"), (2, "ssk oil vomit vomit")])
def test_a_ride_changes_how_the_sick_vomit(amount, left):
    assert position(text=VOMITS.format(amount)).end_round()["A"] == left


def test_vomit_that_is_redirected_lands_before_the_round_ends():
    text = "When Vomit would be added to this ride, add it to a grey ride instead."
    assert changes(position(text=text).end_round()) == {"E": "s vomit"}


def test_an_ability_comes_back_with_its_counters():
    text = "On success: put a counter on this card, then gain 1 for each counter on this card."
    park = position("Your rides have no ability this turn.", text).roll("run 1,0", *PASS)
    park.improve().turn_ends()
    for each in park.state.rides:
        each.ran = False
    assert park.roll("run 1,0", *PASS)["money"] == [8, 8]


def test_a_strategy_is_changed_in_secret():
    park = position(RETHINK, strategies={RED: "Cash in when you have at least 50 coins."})
    park.improve("deal Hopeless", "deal Hopeless", "keep Hopeless")
    assert park.state.view(RED)["players"][RED]["strategy"]["name"] == "Hopeless"
    assert park.state.view(BLUE)["players"][RED]["strategy"] is None


def test_a_marked_ride_is_a_secret():
    state = position(MARK.removesuffix(CLOSE_B)).improve("secretly 0,1").state

    def guesses(seat):
        worlds = [state.resample(seat, seed) for seed in range(30)]
        return {mark.slot for world in worlds for mark in world.notes.marked.values()}

    assert (guesses(RED), guesses(BLUE)) == ({1}, {0, 1, 3, 4})


def test_a_kept_card_can_be_passed_on():
    assert position(HOT_POTATO).improve().end_round()["money"] == [5, 6]


def test_a_policy_of_your_choice_is_picked_among_all_on_offer():
    seat, moves = position("Take an insurance policy of your choice.").improve().asked
    assert (seat, len(moves)) == (RED, 4)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("This ride starts with 3 Mechanical.", "ss mechanical mechanical mechanical"),
        ("This ride starts with 1 extra Mechanical.", "ss mechanical mechanical"),
        ("This ride starts with a group.", "g mechanical"),
        ("This ride starts with 2 extra singles.", "ssss mechanical"),
    ],
)
def test_a_ride_starts_with_just_what_it_says(text, expected):
    park = position("Build a ride on offer.", offer=ride("New", None, text=text)[0])
    assert park.improve("build 2,0")["New"] == expected
