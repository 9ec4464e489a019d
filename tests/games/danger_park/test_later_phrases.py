"""What the later phrases do at once, in the position of `test_phrases.py`."""

import pytest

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

DECK = [
    {"deck": "improvement", "name": name, "text": f"Gain {coins}."}
    for name, coins in [("Tip", 1), ("Grant", 10), ("Legacy", 20)]
]
STACK = ["stack Tip", "stack Grant"]
GUESS = 'Guess a "Tip" or a "Grant", then reveal the top card of the deck. If you guessed right, gain 5.'

IMPROVEMENTS = [
    # Which rides
    ("Add 1 single to each Flood ride.", [], {"A": "sssk oil"}),
    ("Add 1 Oil to each ride owned by the richest player.", [], {"B": "gs trash oil gas gas", "E": "s oil"}),
    ("Choose a ride with Oil. Add 1 Pests to each ride just under that ride.", [], {"D": "pests xN"}),
    ("Choose a grey ride. Gain 1 for each patron on each ride in the same column as that ride.", [], red_gains(3)),
    ("Gain 1 for each patron on each ride in the bottom row.", [], red_gains(1)),
    ("Add 1 single to each ride next to a closed ride.", [], {"B": "gss trash gas gas"}),
    ("Add 1 single to each ride with at least 2 hazards of one type.", [], {"B": "gss trash gas gas"}),
    ("Add 1 single to each ride with no open exits.", [], {"D": "s xN", "E": "ss"}),
    ("Add 1 Pests to up to 2 rides.", ["pick 1,1", "pick nothing"], {"E": "s pests"}),
    ("Add 1 Pests to up to 2 rides.", ["pick 1,1", "pick 1,0"], {"D": "pests xN", "E": "s pests"}),
    ("Choose a ride. If that ride is a grey ride, gain 2.", ["pick 1,1"], red_gains(2)),
    ("Choose a ride. If that ride is a grey ride, gain 2.", ["pick 0,0"], {}),
    # Which players
    ("Each owner of a ride with a patron pays 1.", [], {"money": [4, 6]}),
    ("The player with the fewest hazards gains 3.", [], red_gains(3)),
    ("The opponent with the fewest hazards gains 3.", [], {"money": [5, 11]}),
    ("Each player with at least 2 hazards pays 2.", [], {"money": [5, 6]}),
    ("Each of your neighbours pays 1. The player on your left pays 2.", [], {"money": [5, 5]}),
    ("The player after you pays 1. The current player gains 2.", [], {"money": [7, 7]}),
    ("Each opponent pays 2 to the player of this card.", [], {"money": [7, 6]}),
    ("For each player in turn, that player gains 1.", [], {"money": [6, 9]}),
    ("Each player may pay 6 to add 1 single to one of their rides.", ["yes", "pick 1,1"], {"money": [5, 2], "E": "ss"}),
    # Counting and comparing
    ("Gain 1 for each patron you have.", [], red_gains(3)),
    ("Gain 1 for each 2 coins you have.", [], red_gains(2)),
    ("Gain 1 for each 2 coins you have, rounded up.", [], red_gains(3)),
    ("Gain 3 for each opponent. Gain 1 for each player.", [], red_gains(5)),
    ("If an opponent has at least 3 hazards, gain 1. If each player has a group, gain 2.", [], red_gains(1)),
    ("If you have fewer hazards than an opponent, gain 1. If you have more patrons than an opponent, gain 2.", [], red_gains(1)),
    ("If you have the most patrons, gain 1. If you have the most hazards, gain 2.", [], red_gains(1)),
    ("If it is your turn, gain 1. If it is the last round, gain 2.", [], red_gains(1)),
    ("Move the incident marker forward 9 spaces. If it is the last round, gain 2.", [], {"incidents": 9} | red_gains(2)),
    ("Move the incident marker forward 1 space. Move the incident marker back 2 spaces.", [], {}),
    ("If there are at least 2 rides you own in one column, gain 1. If there are at least 2 rides you own in one row, gain 2.", [], red_gains(1)),
    # Prices and repeats
    ("Pay $5 to gain 7.", [], red_gains(2)),
    ("Pay $6 to gain 7.", [], {}),
    ("Pay $9 to an opponent.", [], {"money": [0, 13]}),
    ("You may pay 2. If you do, gain 5. If you do not, gain 1.", ["yes"], red_gains(3)),
    ("You may pay 2. If you do, gain 5; otherwise gain 1.", ["no"], red_gains(1)),
    ("You may pay 6. If you do, gain 9.", [], {}),
    ("Remove all Gas from a ride. Gain 2 for each one affected.", [], {"B": "gs trash"} | red_gains(4)),
    ("Cure all patrons on each ride. Gain 2 for each one affected.", [], {"A": "sss oil"} | red_gains(2)),
    ("Move 2 singles from a ride with Oil to the entrance. Gain 1 for each one affected.", [], {"A": "k oil", "entrance": "ssk"} | red_gains(2)),
    ("Add 2 singles to a grey ride. Gain 1 for each one affected.", [], {"E": "sss"} | red_gains(2)),
    ("Close a ride with a block. Gain 2 for each one affected.", [INSURE], {"D": "closed", "incidents": 1} | red_gains(2)),
    ("Add 2 Gas to a ride with Gas. Gain 1 for each one affected.", [INSURE], {"A": "gsssk oil", "B": "closed", "incidents": 1} | red_gains(2)),
    ("Move 1 Oil from a ride to another grey ride. Gain 1 for each one affected.", [], {"A": "ssk", "E": "s oil"} | red_gains(1)),
    ("Turn all Gas on a ride into Pests. Gain 1 for each one affected.", [], {"B": "gs trash pests pests"} | red_gains(2)),
    ("Add 1 Pests to a grey ride. If you do, gain 1. Add 2 Oil to a grey ride. Gain 2 for each one affected.", [], {"E": "s pests oil oil"} | red_gains(5)),
    ("Take 2 insurance cards. Gain 1 for each one affected.", [INSURE, "insure Liquid Assets Cover"], red_gains(2)),
    ("2 times, add 1 Pests to a ride.", ["pick 1,1", "pick 1,1"], {"E": "s pests pests"}),
    ("Up to 3 times, pay 2. Gain 3 for each one affected.", ["yes", "no"], red_gains(4)),
    ("Any number of times, pay 2.", ["yes", "yes"], red_gains(-4)),
    ("Choose one: gain 1; or do nothing.", ["choose 2"], {}),
    ("Gain the takings of an opponent's ride.", ["pick 0,1"], red_gains(4)),
    # Dice
    ("Roll 2 dice. Gain 1 for each pip.", [8, 3], red_gains(11)),
    ("Roll a die. If the result is 5 or 6, gain 1. If the result is 1 to 5, gain 2. If the result is even, gain 4.", [5], red_gains(3)),
    ("Roll 2 dice. If the result is doubles, gain 1.", [3, 3], red_gains(1)),
    ("Roll 2 dice. If the result is doubles, gain 1.", [3, 4], {}),
    ("Roll off against each opponent. Whoever chose the highest gains 3.", [2, 7], {"money": [5, 11]}),
    # Bids and votes
    ("Each player secretly votes for a player. The player with the most votes gains 3.", ["secretly seat 1", "secretly seat 1"], {"money": [5, 11]}),
    ("Each player secretly bids coins. Whoever chose the highest pays 1 for each coin in their bid.", ["secretly 2", "secretly 7"], {"money": [5, 1]}),
    ("Each player secretly bids coins. Whoever chose the lowest gains 3.", ["secretly 2", "secretly 2", "pick seat 0"], red_gains(3)),
]  # fmt: skip

# The deck is Tip, Grant and Legacy. Then: what Red gains, and what Red knows to lie on top and under.
HANDLING = [
    ("Look at the top 2 cards of the deck, then leave them on top.", STACK, 0, ["Tip", "Grant"], []),
    ("Look at the top 2 cards of the deck, then put them back in any order.", [*STACK, "order Grant"], 0, ["Grant", "Tip"], []),
    ("Look at the top 2 cards of the deck, then shuffle the deck.", STACK, 0, [], []),
    ("Look at the top 2 cards of the deck. Take one of them and discard the rest.", [*STACK, "pick Grant"], 10, [], ["Grant", "Tip"]),
    ("Look at the top 2 cards of the deck. Put one of them on the bottom of the deck.", [*STACK, "pick Tip"], 0, ["Grant"], ["Tip"]),
    ("Look at the top card of the deck. You may discard that card.", ["stack Tip", "yes"], 0, [], ["Tip"]),
    ("Reveal the top 2 cards of the deck, then remove the rest from the game.", STACK, 0, [], []),
    ('Reveal the top card of the deck. If that card is a "Tip", gain 5.', ["stack Tip"], 5, ["Tip"], []),
    ('Reveal the top card of the deck. If that card is a "Tip", gain 5.', ["stack Grant"], 0, ["Grant"], []),
    *((GUESS, [f"guess {nth}", "stack Tip"], coins, ["Tip"], []) for nth, coins in [(1, 5), (2, 0)]),
    ("Reveal the top card of the deck. Copy that card.", ["stack Grant"], 10, ["Grant"], []),
    ('Reveal cards until you find a "Grant". Take that card.', STACK, 10, ["Tip"], ["Grant"]),
    ("Search the deck for an improvement, then take that card.", [*STACK, "stack Legacy", "find Legacy"], 20, [], ["Legacy"]),
    ("Search the deck for a card worth at least 1, then take that card.", [*STACK, "stack Legacy", "find nothing"], 0, [], []),
    ("Reveal the top card of the deck. Take that card. Copy the last improvement played.", ["stack Grant"], 20, [], ["Grant"]),
    ("Reveal a card for each player. Take one of them.", [*STACK, "pick Tip"], 1, ["Grant"], ["Tip"]),
]  # fmt: skip

# The text is on A. Red runs the empty D first, and then rolls for A.
ROLLS = [
    ("After rolling: gain 2 for each die showing 6.", [6, 8, 6], red_gains(4)),
    ("After rolling: gain 1 for each die that succeeded.", FAIL, FAILED | red_gains(2)),
    ("After rolling: if there are at least 2 dice alike, gain 3.", [6, 8, 6], red_gains(3)),
    ("After rolling: if there are at least 2 dice alike, gain 3.", [6, 8, 7], {}),
    ("When one of your rides succeeds: gain 1 for each patron on that ride.", PASS, red_gains(3)),
    ("On success: gain 1, then roll again for this ride.", [*PASS, *PASS], red_gains(2)),
    ("This ride rolls 1 less die.", [8, 8], {}),
    ("This ride gains 2 hazards for a failure.", FAIL, FAILED | {"A": "sk oil flood flood"}),
    ("Dice on your rides need 2 more to succeed.", [3, 4, 4, "send 1,0"], FAILED),
    ("Dice on each ride need nothing to succeed.", [1, 1, 1], {}),
    ("Your rides are immune to Flood.", FAIL, FAILED | {"A": "sk oil"}),
    ("Your rides are immune to matching hazards.", FAIL, FAILED | {"A": "sk oil"}),
    ("Patrons cannot exit your rides.", [1, 8, 8], {"A": "ssk oil flood"}),
    ("Patrons cannot enter each opponent's ride.", [1, 8, 8], FAILED),
    ("You may re-roll 1 die on your rides.", [1, 8, 8, "reroll 1", 2], {}),
    ("On failure: put a counter on this card, then gain 2 for each counter on this card.", FAIL, FAILED | red_gains(2)),
    ("Exiting singles go to the entrance instead. At the end of the game, gain 1.", [1, 8, 8], {"A": "sk oil flood", "entrance": "sk"}),
]  # fmt: skip

# Red plays the card, and is then paid for ssk on A and nothing on D.
EARNINGS = [
    ("Your rides earn 2 more this turn.", 7),
    ("Your rides earn double this turn. Your rides earn 1 more this turn.", 10),
    ("Your rides earn 4 this turn.", 8),
    ("Each opponent's ride earns 2 more this turn.", 3),
    ("Each sick patron on your rides pays $2 more this turn.", 5),
    ("Keep this card. Your rides earn 1 more while you have at most 5 coins.", 5),
    ("Keep this card. Your rides earn 1 more while you have at most 4 coins.", 3),
    ("Take over an opponent's ride with a group.", 7),
    ("Reopen a closed ride. Add 1 group to that ride.", 6),
]


@pytest.mark.parametrize(("text", "moves", "expected"), IMPROVEMENTS)
def test_an_improvement_does_what_it_says(text, moves, expected):
    assert changes(position(text).improve(*moves)) == expected


@pytest.mark.parametrize(("text", "moves", "coins", "top", "under"), HANDLING)
def test_a_card_handles_the_deck_as_it_says(text, moves, coins, top, under):
    park = position(text, deck=DECK).improve(*moves)
    deck, names = park.state.improvements, park.state.names
    assert changes(park) == (red_gains(coins) if coins else {})
    assert names(deck.known_top(RED)) == top
    assert names(deck.known_bottom(RED)) == [*under, "The Card"]
    assert deck.size() == (2 if "remove" in text else 4)


@pytest.mark.parametrize(("text", "moves", "expected"), ROLLS)
def test_a_ride_does_what_it_says_when_it_rolls(text, moves, expected):
    assert changes(position(text=text).roll("run 1,0", *moves)) == expected


@pytest.mark.parametrize(("text", "coins"), EARNINGS)
def test_a_card_changes_what_its_player_is_paid(text, coins):
    assert position(text).improve().earn()["money"] == [5 + coins, 8]


POLICIES = "Each player removes an insurance card. Take an insurance card."
OFFER = ["Copy an improvement on offer.", "Refresh the offer."]
WIN = "If you have at least 3 patrons, win the game."


def test_policies_are_given_up_and_taken():
    park = position(POLICIES, insurance={BLUE: "red"}).improve()
    assert "closed" not in park.state.prompt().text("RB")
    park.do(INSURE)
    assert (len(park.insured(RED)), park.insured(BLUE), park["money"]) == (1, [], [5, 8])


def test_the_offer_is_copied_from_or_dealt_afresh():
    copied, refreshed = (position(text, deck=DECK) for text in OFFER)
    for park in (copied, refreshed):
        park.state.improvements.take(park.kinds["Grant"])
        park.state.offer = ((park.kinds["Spare"], park.kinds["Grant"]),)
    assert (copied.improve()["money"], len(copied.state.offer)) == ([15, 8], 1)
    refreshed.improve("deal Spare", "deal Tip", "deal Spare", "deal Legacy", "deal Spare")
    offered = [pair["improvement"]["name"] for pair in refreshed.view["offer"]]
    assert offered == ["Tip", "Legacy", "Grant"]


def test_a_draft_gives_each_player_one_of_the_cards():
    park = position("Reveal a card for each player. Each player takes one of them.", deck=DECK)
    assert changes(park.improve(*STACK, "pick Tip")) == {"money": [6, 18]}


@pytest.mark.parametrize(
    ("step", "moves"),
    [
        ("Choose an opponent. Roll off against that player.", [2, 7]),
        ("An opponent secretly bids coins.", ["secretly 0"]),
    ],
)
def test_an_opponent_is_one_opponent(step, moves):
    park = Park(card=f"{step} Whoever chose the highest gains 3.", players=3)
    assert park.improve("pick seat 2", *moves)["money"] == [0, 0, 3]


def test_a_ride_that_is_taken_from_its_deck_is_built():
    park = position("Reveal the top card of the ride deck, then take that card.")
    assert changes(park.improve("stack Spare", "build 2,0")) == {"Spare": "ss"}
    assert (park.view["ride_deck"], park.view["rides"][-1]["owner"]) == (8, RED)


def test_a_card_can_win_the_game_for_the_poorest():
    assert position(WIN).improve().state.result.winners == [RED]


def test_a_price_for_each_opponent_is_offered_only_to_one_who_can_pay_them_all():
    text = "You may pay 2 to each opponent. If you do, gain 9."
    assert Park(card=text, players=3, money=[3]).improve().done
    assert Park(card=text, players=3, money=[4]).improve("yes")["money"] == [9, 2, 2]


@pytest.mark.parametrize(
    ("rules", "coins", "expected"), [(1, 0, "closed"), (2, 0, ""), (2, 3, "closed")]
)
def test_a_payment_that_comes_first_is_a_price_since_rules_2(rules, coins, expected):
    park = Park(ride("A", (0, 0)), card="Pay $3, then close a ride.", money=[coins], rules=rules)
    park.improve(*[INSURE] * bool(expected))
    assert (park.done, park["A"], park["money"]) == (True, expected, [0, 0])


def oily(text, **options):
    rides = [ride(name, (0, col), hazards="oil oil") for col, name in enumerate("AB")]
    return Park(*rides, card=text, **options)


def test_a_number_from_your_rides_is_a_total_since_rules_2():
    text = "Remove 2 hazards from your rides."
    old, new = oily(text, rules=1).improve(), oily(text).improve("pick 0,0", "pick 0,1")
    assert (old.done, old["A"], old["B"]) == (True, "", "")
    assert (new.done, new["A"], new["B"]) == (True, "oil", "oil")


@pytest.mark.parametrize("rules", [1, 2])
def test_or_is_a_choice_of_hazards_and_a_slash_adds_both(rules):
    either = oily("Add 1 Gas or Oil to a ride.", rules=rules).improve("pick 0,0", "place Gas")
    both = oily("Add 1 Gas/Flood to a ride.", rules=rules).improve("pick 0,0")
    assert (either.done, either["A"]) == (True, "oil oil gas")
    assert (both.done, both["A"]) == (True, "oil oil gas flood")


TEXTS = [row[0] for row in [*IMPROVEMENTS, *HANDLING, *ROLLS, *EARNINGS]] + [POLICIES, *OFFER, WIN]
