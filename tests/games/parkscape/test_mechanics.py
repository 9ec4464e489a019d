"""Mechanics on every kind of card, and where they meet."""

import pytest

from tests.games.parkscape import meanings
from tests.games.parkscape.kit import BARE, GAME, GRANT, GUEST, RAID, Scape, card, park
from tests.kit import game_of, play_out

PLAY = "play The Card"
SPARE = ["Coin 1", "Coin 2"]


def table(kind, text, *more, hand=("The Card",), theirs=("Raid",), traits=(), **others):
    others.setdefault("parks", [[park("Zion", 1)], [park("Arches")], []])
    return Scape(
        [*hand, *SPARE], [*theirs, *SPARE], SPARE, bare=True, may_pass=True,
        cards=[card(kind, text, **{"copies": 3, **dict(traits)}), RAID, GRANT, *more], **others,
    )  # fmt: skip


def turns(game, count):
    """Whose each of the next turns is, until the game ends."""
    seats = []
    while len(seats) < count and not game.play("pass turn").state.result:
        seats.append(game.view["active"])
    return seats


# Cards on the table


@pytest.mark.parametrize("deck", ["visitor", "upgrade"])
def test_a_card_in_a_park_has_triggers_only_once_it_is_there(deck):
    game = table(deck, "At the start of your turn, score 5 more.")
    before = game.play(meanings.ROUND).play(PLAY).scores[0]
    assert before <= 2
    assert game.play(meanings.ROUND).scores[0] == before + 5


def test_a_park_has_triggers_only_once_it_is_bought():
    text, traits = "At the end of your turn, score 5 more.", {"value": "", "cost": 1, "capacity": 1}
    game = table("park", text, hand=(), market=["The Card"], traits=traits)
    game.expect(meanings.ROUND, {"scores": [1, 0, 0]})
    game.do("buy The Card", "pay Coin 1", *["deal Acadia"] * 5)
    game.expect("pass turn", {"scores": [6, 0, 0]})


def test_an_events_trigger_is_for_whoever_has_the_turn():
    game = table("event", "At the end of your turn, score 2 more.", hand=(), event="The Card")
    game.expect("pass turn, pass turn", {"scores": [3, 2, 0]})


def test_a_rule_ends_with_its_card():
    game = table("visitor", "Your parks hold 2 more Visitors.").expect(PLAY, {"Zion": "2/7"})
    game.expect("pass turn, play Raid, discard The Card", {"Zion": "1/5"})


AGEING = "At the end of your turn, put a counter on this card. "
TWICE = f"{PLAY}, {meanings.ROUND}, {PLAY}, pass turn"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("This card is worth 1 more for each counter on this card.", {"scores": [6, 0, 0]}),
        ("If this card has at least 2 counters, discard this card.", {"counters": [1]}),
        (
            "If this card has at least 2 counters, move this card to an opponent's park, then "
            "put 3 counters on this card.",
            {"counters": [1, 5], "Arches": "1/3"},
        ),
    ],
)
def test_two_copies_in_a_park_have_their_own_counters(text, expected):
    table("visitor", AGEING + text, hand=["The Card"] * 2).expect(TWICE, expected)


def test_only_the_copy_that_is_discarded_answers():
    game = table("visitor", "When this card is discarded, score 5 more.", hand=["The Card"] * 2)
    game.expect(f"{PLAY}, {PLAY}, pass turn, play Raid, discard The Card", {"scores": [7, 0, 0]})


@pytest.mark.parametrize(
    ("text", "site", "needs"),
    [
        (meanings.ANYWHERE, park("Zion"), "Boating"),
        (meanings.MODEST, park("Zion"), "Boating, Hiking"),
        (meanings.SLIM, park("Zion", 5), "Hiking"),
        (meanings.BOLD, park("Zion", blocked=True), "Hiking"),
        ("This card takes no places.", park("Zion", 5), "Hiking"),
    ],
)
def test_a_visitor_gets_in_where_its_text_says(text, site, needs):
    games = [table("visitor", t, parks=[[site]], traits={"amenities": needs}) for t in (text, "")]
    assert [PLAY in game.options for game in games] == [True, False]


def test_a_visitor_can_refuse_a_park_that_would_suit_it():
    games = [table("visitor", meanings.SOCIABLE, parks=[[park("Zion", n)]]) for n in (0, 1)]
    assert [PLAY in game.options for game in games] == [False, True]


def test_a_park_can_borrow_amenities():
    parks, hand = [[park("Zion"), park("Congaree")]], ["The Card", "Paddler"]
    paddler = card("visitor", "", "Paddler", amenities="Boating")
    game = table("upgrade", meanings.SHARING, paddler, parks=parks, hand=hand)
    game.do(PLAY, "on park 1: Zion", "play Paddler", "on park 1: Zion")
    assert game.facts()["Zion"] == "1/5+"


def test_a_park_can_lower_its_own_price():
    traits, parks = {"value": "", "cost": 4, "capacity": 1}, [[park("Zion")] * 2]
    game = table("park", meanings.BARGAIN, hand=(), market=["The Card"], parks=parks, traits=traits)
    assert game.facts()["prices"] == [2]


def test_a_card_can_raise_the_park_limit():
    game = table("utility", meanings.ESTATE, market=["Denali"], parks=[[park("Zion")] * 5])
    game.expect("", {"not": "buy Denali"}).expect(PLAY, {"may": "buy Denali"})


def test_a_card_that_is_spent_does_its_part_after_the_payment():
    game = table("utility", meanings.REFUND)
    game.expect("boost, pay The Card, pay Coin 2, draw", {0: ["Coin 1"] * 2, "actions": 3})


def test_the_card_being_played_is_not_counted_in_the_hand():
    game = table("utility", "If you have the fewest cards in hand, score 1 more.")
    game.expect(PLAY, {"scores": [2, 0, 0]})


# Events


def test_an_event_can_be_copied_and_then_ended():
    storm = card("event", "Score 2 more. Boosts cost $1 more.", "Storm")
    game = table("utility", meanings.RETURN, storm, event="Storm")
    game.expect("", {"boost": 4}).expect(PLAY, {"scores": [3, 0, 0], "boost": 3})


def test_an_event_drawn_out_of_turn_gets_its_counters():
    gift = card("utility", "The next player draws 1 card.", "Gift")
    game = table(
        "event", "Put 2 counters on this card.", gift, hand=["Gift"], deck=["The Card", "Guest"]
    )
    game.expect("play Gift, deal The Card", {"counters": [2]})


def test_a_cancelled_event_neither_happens_nor_stays():
    storm = card("event", "Score 2 more. Boosts cost $1 more.", "Storm")
    text = "Keep this card. When a player turns up an Event, cancel that."
    game = table("utility", text, storm, hand=["The Card", "Grant"], deck=["Storm", "Guest"])
    expected = {"scores": [1, 0, 0], "boost": 3, "discards": ["Storm", "Grant"]}
    game.expect(f"{PLAY}, play Grant, deal Storm", expected)


@pytest.mark.parametrize(("rules", "actions"), [(1, [2, 2, 2, 2]), (2, [3, 3, 3, 2])])
def test_an_action_from_an_event_is_kept_for_the_next_turn_but_not_in_the_first_rules(
    rules, actions
):
    deck = ["The Card", *["Coin 1"] * 30]
    game = table("event", "Each player gains 1 action.", hand=(), deck=deck, rules=rules)
    first = game.play("end, deal The Card, draw, draw").actions
    assert [first, *[game.play("pass turn").actions for _ in range(3)]] == actions


# Guards and reactions


def test_a_guard_of_your_cards_covers_your_hand():
    audit = card("attack", "Each opponent discards 1 card.", "Audit")
    text = "Keep this card. Your cards cannot be discarded by opponents."
    game = table("utility", text, audit, theirs=["Audit"])
    assert game.play(f"{PLAY}, pass turn, play Audit").state.seat == 2


def raided(hand):
    return table("utility", meanings.ANSWER, hand=hand).play("pass turn, play Raid")


def test_a_reaction_costs_its_card_and_no_action():
    expected = {"scores": [1, 0, 0], "actions": 1, "discards": ["The Card", "Raid"]}
    raided(["The Card"]).expect("answer with The Card", expected)


def test_a_reaction_is_asked_for_whether_or_not_it_is_held():
    held, not_held = raided(["The Card"]), raided(["Guest"])
    assert held.asked == (0, {"pass", "answer with The Card"})
    assert not_held.asked == (0, {"pass"})
    for game in (held, not_held):
        game.expect("pass", {"scores": [0, 0, 0]})
    assert held.state.view(1) == not_held.state.view(1)
    assert held.story(1) == not_held.story(1)


def test_a_reaction_cannot_be_played_as_an_action():
    assert PLAY not in table("utility", meanings.ANSWER).options


def test_a_card_with_two_reactions_does_the_one_that_fits():
    text = (
        "Play this card when an opponent plays a Utility. Score 1 more. "
        "Play this card when an opponent plays an Attack. Score 5 more."
    )
    game = table("utility", text).play("pass turn, play Raid, pass, answer with The Card")
    assert game.scores[0] == 5  # the Raid has still taken a Visitor


def test_cancelling_a_card_stops_its_later_steps_and_cancelling_that_does_not():
    sting = card("attack", "Discard 1 Visitor from a park. Score 2 more.", "Sting")
    for words, score in [("that card", 0), ("that", 2)]:
        text = f"Keep this card. When one of your Visitors would be discarded, cancel {words}."
        game = table("utility", text, sting, theirs=["Sting"])
        game.expect(f"{PLAY}, pass turn, play Sting", {"scores": [1, score, 0]})


def test_a_cancelled_visitor_takes_its_action_whatever_else_is_free():
    text = "Keep this card. You use no action for Upgrades. When you play a Visitor, cancel that."
    game = table("utility", text, hand=["The Card", "Guest"])
    game.expect(f"{PLAY}, play Guest", {"actions": 0, "Zion": "1/5"})


# The end of the game


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Take an extra turn.", [0, 1, 2]),
        ("The next player skips their next turn.", [2]),
        ("Each opponent skips their next turn.", []),
        ("Reverse the turn order.", [2, 1]),
    ],
)
def test_the_final_round_ends_however_its_turns_are_changed(text, expected):
    assert turns(table("utility", text, final=True).play(PLAY), 9) == expected


def test_reversing_in_the_final_round_gives_nobody_a_second_turn():
    game = table("utility", "Reverse the turn order.", theirs=["The Card"], final=True)
    assert turns(game.play(f"pass turn, {PLAY}"), 9) == [2]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Score 1 more.", [1, 2, 0, 1, 2]),
        ("Take an extra turn.", [0, 1, 2, 0, 1, 2]),
        ("The next player skips their next turn.", [2, 0, 1, 2]),
        ("Reverse the turn order.", [2, 1, 0, 2, 1]),
    ],
)
def test_with_equal_turns_only_a_card_makes_them_unequal(text, expected):
    game = table("utility", text, deck=["Coin 1"] * 10, equal_turns=True)
    assert turns(game.play(PLAY), 9) == expected


@pytest.mark.parametrize(
    "text",
    [
        "Take a Utility from the discards.",
        "Take a card of your choice from the hand of an opponent.",
    ],
)
def test_no_card_is_recovered_or_stolen_in_the_final_round(text):
    games = [table("utility", text, discards=["Grant"], final=final) for final in (False, True)]
    assert [PLAY in game.options for game in games] == [True, False]


def test_scoring_at_the_end_waits_for_the_end_and_decides_the_winner():
    parks = [[park("Congaree", 3)], [park("Zion", 4)]]
    game = table("upgrade", meanings.PRIZE, parks=parks, final=True)
    game.expect(f"{PLAY}, pass turn, pass turn", {"scores": [3, 4, 0]})
    game.expect("pass turn", {"scores": [5, 4, 0], "winners": [0]})


@pytest.mark.parametrize(
    "text",
    [
        "Each player skips their next 99 turns.",
        "For the rest of the game, at the end of your turn, take an extra turn.",
        "For the rest of the game, at the end of each turn, shuffle the discards into the deck.",
        "For the rest of the game, each player skips their draw step.",
        "Gain 2 actions. Take a Utility from the discards.",
    ],
)
def test_a_game_that_cards_try_to_make_endless_ends(text):
    rows = [BARE[0], GUEST, card("utility", text, copies=25)]
    assert not play_out(game_of(GAME, rows, boxed=0).start(1)).called_off
