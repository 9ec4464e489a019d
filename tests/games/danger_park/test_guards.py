"""Guarding rides, cancelling what is about to happen to them, and rides that change hands."""

import pytest

from midway.games.danger_park.rules.turn import TURN, ImprovePhase
from tests.games.danger_park.kit import BLUE, RED, Park, closed, ride
from tests.games.danger_park.test_phrases import INSURE

CLOSE = "Close each ride with Oil."
FOUL = "Add 2 Oil to each ride with Oil. Gain 1."
TAKE = "Take 2 from an opponent."
KEEP = "Keep this card. "


def duel(guard, attack, *moves, text="", by=BLUE):
    """Red plays the first card, and then the second is played at Red's ride A."""
    second = {"deck": "improvement", "name": "Attack", "text": attack}
    park = Park(
        ride("A", (0, 0), RED, "s", "oil oil", text=text), card=guard, deck=[second], money=[5, 5]
    )
    park.improve().state.active = by
    return play(park, "Attack", *moves)


def play(park, name, *moves):
    park.state.playing = (park.kinds[name],)
    return park.run(ImprovePhase(park.kinds[name])).do(*moves)


UNHURT, FOULED = "s oil oil", "s oil oil oil oil"

DUELS = [
    (KEEP + "Your rides cannot be closed.", CLOSE, [], UNHURT, [5, 5]),
    (KEEP + "Your rides cannot be closed.", FOUL, [], FOULED, [5, 6]),
    (KEEP + "Your rides cannot be closed by opponents.", CLOSE, [], UNHURT, [5, 5]),
    (KEEP + "Your rides cannot be closed by opponents.", FOUL, [INSURE], "closed", [5, 6]),
    (KEEP + "Your rides cannot be closed by a card.", CLOSE, [], UNHURT, [5, 5]),
    (KEEP + "Your rides cannot be closed by a card.", FOUL, [INSURE], "closed", [5, 6]),
    (KEEP + "Your rides cannot be given hazards.", FOUL, [], UNHURT, [5, 6]),
    (KEEP + "Your rides cannot be injured or moved.", "Injure 1 patron on a ride.", [], UNHURT, [5, 5]),
    (KEEP + "Your cards cannot be stolen.", "Take over a ride.", [], UNHURT, [5, 5]),
    (KEEP + "Opponents' cards cannot be closed.", CLOSE, [INSURE], "closed", [5, 5]),
    (KEEP + "You cannot be targeted by opponents.", TAKE, [], UNHURT, [5, 5]),
    (KEEP + "Your rides close at 5 hazards of one type.", FOUL, [], FOULED, [5, 6]),
    (KEEP + "Your rides close at 2 hazard types.", "Add 1 Gas to a ride.", [INSURE], "closed", [5, 5]),
    (KEEP + "When one of your rides would be closed, cancel that.", CLOSE, [], UNHURT, [5, 5]),
    (KEEP + "When one of your rides would be closed, cancel that.", FOUL, [], FOULED, [5, 6]),
    (KEEP + "When one of your rides would be closed, gain 1.", CLOSE, [INSURE], "closed", [6, 5]),
    (KEEP + "When one of your rides would be closed by an opponent, cancel that.", CLOSE, [], UNHURT, [5, 5]),
    (KEEP + "When one of your rides would be closed by an opponent, cancel that.", FOUL, [INSURE], "closed", [5, 6]),
    (KEEP + "When one of your rides would be closed, cancel that card.", f"{CLOSE} Gain 1.", [], UNHURT, [5, 5]),
    (KEEP + "When one of your rides is closed by an opponent, take 2 from that player.", CLOSE, [INSURE], "closed", [7, 3]),
    (KEEP + "When one of your cards is closed, gain 1.", FOUL, [INSURE], "closed", [6, 6]),
    (KEEP + "When one of your rides would be given hazards, cancel that.", FOUL, [], UNHURT, [5, 6]),
    (KEEP + "When one of your rides would be given hazards, cancel that card.", FOUL, [], UNHURT, [5, 5]),
    (KEEP + "When one of your rides is given hazards, gain 1.", "Add 1 Gas to a ride.", [], "s oil oil gas", [6, 5]),
    (KEEP + "When an opponent plays an improvement, turn that card on that player.", "Take 2 from an opponent. Gain 1.", [], UNHURT, [6, 6]),
    ("After 2 more times an opponent plays an improvement, gain 4.", "Gain 1.", [], UNHURT, [5, 6]),
    (KEEP + "When an opponent plays an improvement, cancel that card.", FOUL, [], UNHURT, [5, 5]),
    (KEEP + "Play this card when you would be targeted. Cancel that card.", TAKE, ["answer with The Card"], UNHURT, [5, 5]),
    (KEEP + "Play this card when you would be targeted. Cancel that card.", TAKE, ["pass"], UNHURT, [3, 7]),
]  # fmt: skip

OWN_GUARD = "This card cannot be closed."
BORROW = "When you build this ride: this ride gains the text of an adjacent ride."
TEXTS = [*(row[0] for row in DUELS), OWN_GUARD, BORROW]


@pytest.mark.parametrize(("guard", "attack", "moves", "left", "money"), DUELS)
def test_a_guard_stops_what_it_names_and_nothing_else(guard, attack, moves, left, money):
    park = duel(guard, attack, *moves)
    assert (park.done, park["A"], park["money"]) == (True, left, money), park.story()
    assert park.state.rides[0].owner != BLUE


def test_a_ride_can_guard_itself():
    assert duel("", CLOSE, text=OWN_GUARD)["A"] == UNHURT


def test_a_guard_against_opponents_lets_its_own_player_by():
    assert duel(KEEP + "You cannot be targeted.", FOUL, INSURE, by=RED)["A"] == "closed"


@pytest.mark.parametrize(
    "guard",
    ["Each ride cannot be targeted.", "When a ride would be closed by an opponent, cancel that."],
)
def test_a_ride_that_its_hazards_close_is_closed_by_nobody(guard):
    park = Park(ride("A", (0, 0), BLUE, "k", "vomit vomit vomit"), card=KEEP + guard).improve()
    assert park.end_round(INSURE)["A"] == "closed"


def test_a_ride_whose_closure_was_cancelled_closes_at_its_next_hazard():
    park = duel("The next time one of your rides would be closed, cancel that.", FOUL)
    assert (park.earn().done, park["A"]) == (True, FOULED)
    assert play(park, "Attack", INSURE)["A"] == "closed"


def test_a_reprieve_does_not_outlast_the_next_hazard():
    guard = "The next time one of your rides would be closed, cancel that."
    park = duel(guard, f"{FOUL} Each ride cannot be closed this turn.")
    assert play(park, "Attack")["A"] != "closed"
    assert park.turn_ends(INSURE)["A"] == "closed"


def test_a_ride_that_was_kept_open_closes_when_its_guard_ends():
    park = duel("Your rides cannot be closed this turn.", FOUL, by=RED)
    assert park["A"] == FOULED
    assert park.turn_ends(INSURE)["A"] == "closed"


@pytest.mark.parametrize(("limit", "brink"), [(3, True), (5, False)])
def test_the_board_warns_by_the_limit_in_force(limit, brink):
    hazards = "oil " * (2 if brink else 3)
    text = f"This ride closes at {limit} hazards of one type."
    assert Park(ride("A", (0, 0), hazards=hazards, text=text)).view["rides"][0]["brink"] == brink


def test_a_reopened_ride_is_empty_and_works_for_its_new_owner():
    text = "This ride earns 4 more. At the end of your turn, gain 2."
    shut = ride("A", (0, 0), BLUE, "s", "oil", text=text)
    park = Park(shut, card=f"{CLOSE} Reopen a closed ride.").improve(INSURE)
    assert (park["A"], park["incidents"], park.view["rides"][0]["owner"]) == ("", 1, RED)
    assert park.earn().turn_ends()["money"] == [6, 0]


def test_a_ride_that_reopens_can_close_again():
    park = Park(closed("A", (0, 0)), card="Reopen a closed ride. Add 4 Oil to that ride.")
    assert (park.improve(INSURE)["A"], park["incidents"]) == ("closed", 1)


@pytest.mark.parametrize(
    ("card", "money"),
    [
        ("", [2, 2]),
        ("Close a ride with a patron.", [0, 2]),
        ("An opponent takes over a ride with a patron.", [0, 4]),
    ],
)
def test_borrowed_text_works_for_whoever_owns_the_ride_while_it_is_open(card, money):
    model = ride("A", (0, 0), BLUE, text="At the end of each turn, gain 2.")
    park = Park(model, card=card, offer=ride("Mimic", None, text=BORROW)[0])
    park.run(TURN[0]).do("build 0,1", *[INSURE] * ("Close" in card))
    assert park.turn_ends()["money"] == money
