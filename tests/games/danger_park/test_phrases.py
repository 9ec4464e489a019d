"""What each phrase means. Add rows here, and never change one: designers' sheets rely on them.

      0                    1                      2
0     A  red               B  blue                C  closed
      ssk oil, exits E S   gs gas gas trash, W
1     D  red               E  blue, grey, "Water"
      empty, N blocked     s, no exits
"""

import pytest

from tests.games.danger_park.kit import BLUE, RED, Park, closed, ride

INSURE = "insure Squalor Cover"


def position(card="", text="", **others):
    return Park(
        ride("A", (0, 0), RED, "ssk", "oil", hazard="Flood", exits="E S", text=text),
        ride("B", (0, 1), BLUE, "gs", "trash gas gas", exits="W"),
        closed("C", (0, 2)),
        ride("D", (1, 0), RED, exits="N", blocked="N"),
        ride("E", (1, 1), BLUE, "s", hazard="grey", tag="Water"),
        card=card, money=[5, 8], entrance="k", **others,
    )  # fmt: skip


def changes(park):
    assert park.done or park.view["round"] == 2, park.asked
    before = position().summary()
    return {key: value for key, value in park.summary().items() if before.get(key) != value}


def red_gains(coins):
    return {"money": [5 + coins, 8]}


IMPROVEMENTS = [
    ("Add 1 Oil to a ride.", ["pick 1,1"], {"E": "s oil"}),
    ("Add 1 Oil/Flood and 1 matching hazard to each empty ride.", [], {"D": "mechanical oil flood xN"}),
    ("Add 1 Vomit to 2 rides.", ["pick 1,1", "pick 1,0"], {"D": "vomit xN", "E": "s vomit"}),
    ("Add 1 Oil to each grey ride for each of your rides.", [], {"E": "s oil oil"}),
    ('Add 1 Flood to each "water" ride.', [], {"E": "s flood"}),
    ("Remove 1 hazard from an opponent's ride.", ["lift Trash"], {"B": "gs gas gas"}),
    ("Remove all red hazards from each ride.", [], {"A": "ssk", "B": "gs trash"}),
    ("Turn all Gas on a ride into Pests.", [], {"B": "gs trash pests pests"}),
    ("Move 1 Oil from a ride to another grey ride.", [], {"A": "ssk", "E": "s oil"}),
    ("Choose a grey ride. Move all Gas from each ride toward that ride.", [], {"B": "gs trash", "E": "s gas gas"}),
    ("Spread Trash from a ride.", [], {"A": "ssk trash oil", "E": "s trash"}),
    ("Toss 1 Oil at a grey ride.", ["toss 8"], {"D": "oil xN"}),
    ("Add 2 patrons to each ride with the fewest patrons.", [], {"D": "ss xN"}),
    ("Add 1 sick patron to each ride in the top row.", [], {"A": "sskk oil", "B": "gsk trash gas gas"}),
    ("Add 2 singles to the entrance.", [], {"entrance": "ssk"}),
    ("Remove all singles from your rides.", [], {"A": "k oil"}),
    ("Injure 1 group on a ride.", [], {"B": "s trash gas gas", "incidents": 1}),
    ("Sicken 1 single on each opponent's ride.", [], {"B": "gk trash gas gas", "E": "k"}),
    ("Cure all patrons on each ride you own.", [], {"A": "sss oil"}),
    ("Move 1 sick patron from a ride to a neighbouring empty ride.", [], {"A": "ss oil", "D": "k xN"}),
    ("Move all groups from a ride to the entrance.", [], {"B": "s trash gas gas", "entrance": "gk"}),
    ("Move 1 patron from the entrance to a grey ride.", [], {"E": "sk", "entrance": ""}),
    ("1 patron exits a ride with a group.", [], {"A": "gssk oil", "B": "s trash gas gas"}),
    ("Block all exits of each ride with Oil.", [], {"A": "ssk oil xES"}),
    ("Unblock 1 exit of a ride.", [], {"D": ""}),
    ("Close a ride with a block.", [INSURE], {"D": "closed", "incidents": 1}),
    ("Relocate a grey ride. Gain 1 for each ride in the top row.", ["relocate 0,3"], red_gains(3)),
    ("Choose a grey ride. Swap that ride with a ride with Oil. Gain 1 for each grey ride in the top row.", [], red_gains(1)),
    ("Choose a ride. Gain 1 for each patron on each other ride.", ["pick 0,0"], red_gains(3)),
    ("Choose a grey ride. Gain 1 for each hazard on each ride next to that ride.", [], red_gains(3)),
    ("Choose a column. Gain 1 for each patron on each ride in that column.", ["pick column 1"], red_gains(3)),
    ("For each ride with a hazard, gain 1 for each hazard type on that ride.", ["resolve 0,1"], red_gains(3)),
    ("Gain $2 for each open or closed ride in the top row.", [], red_gains(6)),
    ("Gain 3 for each patron at the entrance.", [], red_gains(3)),
    ("Gain 99 for each patron in the park.", [], red_gains(99)),
    ("Injure 1 group on a ride. Gain 1 for each incident so far. Gain 2 for each injury this turn. Gain 4 for each closure this turn.", [],
     {"B": "s trash gas gas", "incidents": 1} | red_gains(3)),
    ("Earn $1 per patron on each ride with 2 or more hazards.", [], red_gains(2)),
    ("Add a Vomit to any ride with 1 or fewer patrons.", ["pick 1,1"], {"E": "s vomit"}),
    ("Steal $3 from another player.", [], {"money": [8, 5]}),
    ("Pay 2.", [], red_gains(-2)),
    ("Take 9 from the richest opponent.", [], {"money": [13, 0]}),
    ("Take 1 from an opponent, then take 1 from the next player.", [], {"money": [7, 6]}),
    ("Choose a grey ride. The owner of that ride pays 1.", [], {"money": [5, 7]}),
    ("Each player gains 1 for each patron on their rides.", [], {"money": [8, 11]}),
    ("Each opponent adds 1 Oil to one of their rides.", ["pick 1,1"], {"E": "s oil"}),
    ("If there are at least 6 patrons in the park, gain 1, then gain 2. Gain 4.", [], red_gains(7)),
    ("If there are more than 6 patrons in the park, gain 1, then gain 2. Gain 4.", [], red_gains(4)),
    ("If you have at most 4 coins, gain 1; otherwise gain 2.", [], red_gains(2)),
    ("Unless you have fewer than 5 coins, gain 1.", [], red_gains(1)),
    ("If you own exactly 2 rides and you hold no insurance, gain 1.", [], red_gains(1)),
    ("If you are the poorest player and you own a grey ride, gain 1.", [], {}),
    ("If you own a grey ride or you are the poorest, gain 1.", [], red_gains(1)),
    ("You may pay 5, then gain 1.", ["yes"], red_gains(-4)),
    ("You may pay 5, then gain 1. Gain 2.", ["no"], red_gains(2)),
    ("You may pay 6, then gain 20.", [], {}),
    ("Choose one: gain 1; or injure a sick patron on a grey ride; or gain 3.", ["choose 3"], red_gains(3)),
    ("Place an Oil token on target ride.", ["pick 1,1"], {"E": "s oil"}),
    ("Add 1 Oil to each ride without any patrons.", [], {"D": "oil xN"}),
    ("Heal all patrons on each ride that has Oil.", [], {"A": "sss oil"}),
    ("Make 1 single on a grey ride sick.", [], {"E": "k"}),
    ("Swap two rides. Gain 1 for each grey ride in the top row.", ["pick 1,1", "pick 0,0"], red_gains(1)),
    ("You get 5 dollars if you have the least money.", [], red_gains(5)),
    ("Gain 5 unless you are the richest player.", [], red_gains(5)),
    ("Gain 5 if you have the most money.", [], {}),
    ("Each opponent pays you $1.", [], {"money": [6, 7]}),
    ("Target player loses 4 coins.", ["pick seat 1"], {"money": [5, 4]}),
    ("Choose a player. That player gains 1.", ["pick seat 0"], red_gains(1)),
    ("The player on your right pays 1.", [], {"money": [5, 7]}),
    ("The player with the least money gains 2.", [], red_gains(2)),
    ("The richest player must pay 3.", [], {"money": [5, 5]}),
    ("Put 1 Oil on a ride of your choice.", ["pick 1,1"], {"E": "s oil"}),
    ("Add 1 Oil to the ride with the fewest patrons.", [], {"D": "oil xN"}),
    ("You may pay 5 to gain 1.", ["yes"], red_gains(-4)),
]  # fmt: skip

FAIL = [1, 8, 8, "send 1,0"]  # one single leaves A for D
FAILED = {"A": "sk oil flood", "D": "s xN"}
PASS = [8, 8, 8]

# The text is on A. Red runs the empty D first, and then rolls for A.
ROLLS = [
    ("Before rolling: add 1 single to this ride.", [*PASS, 8], {"A": "sssk oil"}),
    ("On failure: add 1 Oil to each adjacent ride.", FAIL, FAILED | {"B": "gs trash oil gas gas", "D": "s oil xN"}),
    ("On failure: gain 2 for each failed die.", [1, 1, 8], {"A": "k oil flood", "B": "gss trash gas gas", "D": "s xN"} | red_gains(4)),
    ("On success: gain 1 for each patron on each other ride in this row.", PASS, red_gains(2)),
    ("On success: if this ride has Oil, gain 1. If this ride has no Oil, gain 2.", PASS, red_gains(1)),
    ("After rolling: gain 1 for each hazard on this ride.", FAIL, FAILED | red_gains(2)),
    ("When one of your rides fails: gain 1 for each patron on that ride.", FAIL, FAILED | red_gains(3)),
    ("When a single enters an adjacent ride: sicken that patron.", FAIL, FAILED | {"D": "k xN"}),
    ("When a sick patron exits this ride: gain 1. When a single exits this ride: gain 2.", FAIL, FAILED | red_gains(2)),
    ("When a matching hazard is added to this ride: gain 1. When Oil is added to a ride: gain 2.", FAIL, FAILED | red_gains(1)),
    ("This ride is immune to Flood.", FAIL, FAILED | {"A": "sk oil"}),
    ("Singles cannot exit while this ride has Flood.", FAIL, {"A": "ss oil flood", "D": "k xN"}),
    ("Exiting singles go to the entrance instead.", [1, 8, 8], {"A": "sk oil flood", "entrance": "sk"}),
    ("Exiting patrons get sick.", FAIL, FAILED | {"D": "k xN"}),
    ("Exiting singles are injured. When a patron is injured on this ride: gain 1.", [1, 8, 8], {"A": "sk oil flood", "incidents": 1} | red_gains(1)),
    ("You may re-roll 1 die.", [1, 8, 8, "reroll 1", 2], {}),
    ("Dice on this ride need 1 less to succeed.", [1, 1, 1], {}),
    ("Dice need 2 more for each adjacent ride.", [5, 6, 6, "send 1,0"], FAILED),
    ("When a patron leaves this ride, you earn 1.", FAIL, FAILED | red_gains(1)),
    ("When this ride succeeds, collect $2.", PASS, red_gains(2)),
    ("This ride can't get Flood.", FAIL, FAILED | {"A": "sk oil"}),
    ("Patrons that exit this ride become sick.", FAIL, FAILED | {"D": "k xN"}),
]  # fmt: skip

# The text is on A, and the test does what the second column says.
MOMENTS = [
    ("This ride earns 2 more for each Oil on this ride.", lambda p: p.earn("send 0,0"), {"A": "sskk oil", "entrance": ""} | red_gains(5)),
    ("This ride earns 9 less.", lambda p: p.earn("send 0,0"), {"A": "sskk oil", "entrance": ""}),
    ("When you earn at least 3 coins: gain 10.", lambda p: p.earn("send 0,0"), {"A": "sskk oil", "entrance": ""} | red_gains(13)),
    ("At the end of the round: gain 1 for each Vomit on this ride.", lambda p: p.end_round(), {"A": "ssk oil vomit"} | red_gains(1)),
    ("When another ride closes from Gas: gain 1 for each patron on that ride. When a ride closes from Oil: gain 9.", lambda p: p.improve(INSURE),
     {"A": "gsssk oil", "B": "closed", "incidents": 1} | red_gains(2)),
]  # fmt: skip

BUILDING = "When an adjacent ride is built: reveal 1 improvement and play it."

STRATEGIES = [
    ("Cash in when there is a closed ride.", True),
    ("Cash in when you own a closed ride.", False),
    ("When an opponent's ride closes from red hazards: cash in.", True),
    ("When one of your rides closes: cash in.", False),
    ("When a ride closes, cash in if that ride has no group.", False),
    ("Cash in if you have at least $5.", True),
    ("Cash in when you are the richest player.", False),
]

TEXTS = [row[0] for row in [*IMPROVEMENTS, *ROLLS, *MOMENTS, *STRATEGIES, [BUILDING]]]


@pytest.mark.parametrize(("text", "moves", "expected"), IMPROVEMENTS)
def test_an_improvement_does_what_it_says(text, moves, expected):
    assert changes(position(text).improve(*moves)) == expected


@pytest.mark.parametrize(("text", "moves", "expected"), ROLLS)
def test_a_ride_does_what_it_says_when_it_rolls(text, moves, expected):
    assert changes(position(text=text).roll("run 1,0", *moves)) == expected


@pytest.mark.parametrize(("text", "happen", "expected"), MOMENTS)
def test_a_ride_does_what_it_says_when_its_moment_comes(text, happen, expected):
    assert changes(happen(position("Add 2 Gas to a ride with Gas.", text, offer="New"))) == expected


def test_a_ride_can_watch_for_building_and_play_an_improvement():
    bonus = [{"deck": "improvement", "name": "Bonus", "text": "Gain 7."}]
    park = position(text=BUILDING, offer="New", deck=bonus, active=BLUE)
    assert park.turn("build 0,-1", "deal Bonus")["money"] == [12, 8]


@pytest.mark.parametrize(("text", "cashed"), STRATEGIES)
def test_a_strategy_cashes_when_it_says(text, cashed):
    park = position("Add 2 Gas to a ride with Gas.", strategies={RED: text}).improve(INSURE)
    assert park["money"] == [5 + 10 * cashed, 8]
