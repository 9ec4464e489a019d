"""Cards that play others, charge for them, or take parks out of play."""

import pytest

from tests.games.parkscape import meanings
from tests.games.parkscape.kit import card, park
from tests.games.parkscape.test_mechanics import PLAY, table

STORM = card("event", "Boosts cost $1 more.", "Storm")
BLOCKADE = card("attack", "Block an opponent's park.", "Blockade")


def test_a_visitor_can_be_played_on_an_opponent_and_still_work_for_its_player():
    game = table("visitor", meanings.INTRUDER)
    game.expect(f"{PLAY}, draw", {"Arches": "1/3", "scores": [1, -1, 0], "hands": [3, 3, 2]})


def test_a_card_can_be_worth_more_towards_parks_alone():
    dear = card("park", "", "Dear", value="", cost=8, capacity=1)
    game = table("utility", meanings.VOUCHER, dear, market=["Dear"])
    game.expect("", {"may": "buy Dear", "not": PLAY})
    game.expect("boost, pay The Card", {"may": "pay Coin 2"})


@pytest.mark.parametrize(
    ("text", "playable"),
    [
        ("To play this card, pay $3.", True),
        ("To play this card, pay $4.", False),
        ("To play this card, discard 3 cards.", False),
        ("To play this card, discard an Attack from your hand.", False),
        ("This card is playable only if it is the final round.", False),
    ],
)
def test_a_card_is_not_played_without_what_it_asks(text, playable):
    assert (PLAY in table("visitor", text).options) == playable


def test_a_card_of_the_final_round_may_use_the_discards():
    text = "This card is playable only if it is the final round. Play a Visitor from the discards."
    game = table("utility", text, discards=["Guest"], final=True)
    game.expect(f"{PLAY}, pick Guest", {"Zion": "2/5"})


def test_a_reaction_pays_its_toll():
    toll = card("event", "Each player pays $2 for playing Utilities.", "Toll")
    game = table("utility", meanings.ANSWER, toll, event="Toll")
    script = "pass turn, play Raid, answer with The Card, pay Coin 2"
    game.expect(script, {"Zion": "1/5", "discards": ["The Card", "Coin 2", "Raid"]})


def test_a_move_is_not_a_play():
    shuttle = card("utility", "Move 1 Visitor from a full park to one of your parks.", "Shuttle")
    text = "When you play a Visitor in this park, score 5 more."
    parks = [[park("Zion")], [park("Arches", 3)]]
    game = table("upgrade", text, shuttle, hand=["The Card", "Shuttle"], parks=parks)
    game.expect(f"{PLAY}, play Shuttle", {"scores": [1, 2, 0]})


def test_a_number_from_your_parks_is_in_all():
    parks = [[park("Zion", 2), park("Arches", 2)]]
    game = table("utility", "Discard 2 Visitors from your parks.", parks=parks)
    game.expect(f"{PLAY}, pick park 1: Zion, pick park 1: Zion", {"Zion": "0/5", "Arches": "2/3"})


@pytest.mark.parametrize(("column", "zion"), [(2, "1/7+"), (0, "1/7+"), (1, "1/8+")])
def test_capacity_in_both_the_column_and_the_text_counts_once(column, zion):
    game = table("upgrade", "This park has +2 Capacity.", traits={"capacity": column})
    game.expect(PLAY, {"Zion": zion})


def test_a_cancelled_purchase_loses_the_park_and_its_text():
    text = "Play this card when an opponent buys a park. Cancel that."
    prize = card("park", "Score 5 more.", "Prize", value="", cost=1, capacity=1)
    game = table("attack", text, prize, market=["Prize"])
    script = f"pass turn, buy Prize, pay Coin 1, {meanings.REFILL}, pass, answer with The Card"
    game.expect(script, {"scores": [1, 0, 0], "actions": 1})
    assert [each["name"] for each in game.view["players"][1]["parks"]] == ["Arches"]


def test_what_was_attached_to_a_park_goes_with_it():
    wreck = card("utility", "Discard an opponent's park.", "Wreck")
    text = "Choose an opponent's park, then keep this card. That park holds 2 less Visitors."
    game = table("attack", text, wreck, hand=["The Card", "Wreck"], market=["Denali"])
    game.expect(f"{PLAY}, play Wreck, pass turn", {"in force": []})
    game.expect(f"buy Denali, pay Coin 2, {meanings.REFILL}", {"Denali": "0/3"})


def test_a_visitor_that_cannot_be_discarded_outlives_its_park():
    wreck = card("attack", "Discard an opponent's park.", "Wreck")
    game = table("visitor", "This card cannot be discarded.", wreck, theirs=["Wreck"])
    game.play(f"{PLAY}, pass turn, play Wreck")
    assert (game.scores[0], "The Card" in game.hand(0)) == (0, True)


def test_a_block_is_redirected_only_where_it_could_have_gone():
    text = "Keep this card. When one of your parks would be Blocked, redirect that to a park."
    parks = [[park("Zion"), park("Sequoia")], [park("Arches")], []]
    game = table("utility", text, BLOCKADE, theirs=["Blockade"], parks=parks)
    expected = {"Zion": "0/5", "Sequoia": "0/4 blocked", "Arches": "0/3"}
    game.expect(f"{PLAY}, pass turn, play Blockade, pick park 1: Zion", expected)


def test_all_of_a_step_is_redirected():
    purge = card("attack", "Discard 2 Visitors from a park.", "Purge")
    text = "Keep this card. When you would be targeted, redirect that to a park."
    parks = [[park("Zion", 2)], [park("Arches", 3)], []]
    game = table("utility", text, purge, theirs=["Purge"], parks=parks)
    game.expect(f"{PLAY}, pass turn, play Purge, pick park 1: Zion", {"scores": [2, 1, 0]})


# Events


def test_a_buried_event_can_be_made_active_and_an_active_one_put_off():
    lull, again = card("event", "", "Lull"), card("utility", meanings.POSTPONE, "Put Off")
    deck = ["Lull", *["Coin 1"] * 30]
    hand = ["The Card", "Put Off"]
    game = table(
        "utility", meanings.ENCORE, STORM, lull, again, hand=hand, event="Storm", deck=deck
    )
    game.expect("end, deal Lull, draw, draw, pass turn, pass turn", {"boost": 3})
    game.expect(PLAY, {"boost": 4, "deck": 22}).expect("play Put Off", {"boost": 3, "deck": 23})


def test_any_player_can_end_an_event_that_says_so():
    game = table("event", meanings.PETITION, hand=(), event="The Card")
    game.expect("pass turn, use The Card", {"actions": 0, "discards": ["The Card"]})


def test_an_event_knows_when_it_is_covered():
    deck = ["Storm", *["Coin 1"] * 30]
    game = table("event", meanings.AFTERMATH, STORM, hand=(), event="The Card", deck=deck)
    game.expect("end, deal Storm, draw, draw", {"scores": [3, 0, 0]})
