"""Mechanics where they meet: one another, banking, and the first rules."""

import pytest

from tests.games.danger_noodle.kit import GAME, NOODLE, Noodle, animal, card
from tests.kit import game_of, play_out

THIEF = card("special", "Steal an animal from an opponent.", "Thief")
SKIP = card("special", "Skip your next turn.", "Skip")
AGAIN = card("special", "Take an extra turn.", "Again")
WARD = card("special", "Keep this card. When you would be targeted, cancel that.", "Ward")


def table(text="", *cards, hands=([3], [4], [5]), **options):
    return Noodle(*hands, special=text, cards=[THIEF, SKIP, AGAIN, *cards], **options)


def doubled(span, *turns):
    """Whether the rule holds after each of these scripts."""
    game = table(f"{span}, your animals are worth double.")
    return [game.play(script).totals[0] == 6 for script in turns]


@pytest.mark.parametrize(
    ("span", "expected"),
    [
        ("This turn", "x......."),
        ("Until the end of the round", "xxx....."),
        ("Until your next turn", "xxx....."),
        ("Until the end of your next turn", "xxxx...."),
        ("During your next turn", "...x...."),
        ("During your next 2 turns", "...x..x."),
        ("For 2 rounds", "xxxxxx.."),
        ("Until the end of the next round", "xxxxxx.."),
        ("For the rest of the game", "xxxxxxxx"),
    ],
)
def test_a_duration_holds_in_just_these_turns(span, expected):
    assert doubled(span, "Special", "stop", *["idle"] * 6) == [mark == "x" for mark in expected]


@pytest.mark.parametrize(
    ("span", "turn", "expected"),
    [
        ("Until your next turn", "Skip", "xxxx.."),
        ("During your next turn", "Skip", "....x."),
        ("Until the end of the round", "Skip", "xx...."),
        ("This turn", "Again", "......"),
        ("Until your next turn", "Again", "......"),
        ("During your next turn", "Again", "x....."),
        ("Until the end of the round", "Again", "xxx..."),
    ],
)
def test_an_extra_turn_is_your_next_and_a_skipped_one_is_not(span, turn, expected):
    held = doubled(span, f"Special, {turn}, stop", *["idle"] * 5)
    assert held == [mark == "x" for mark in expected]


def test_nothing_starts_or_ends_in_a_skipped_turn():
    game = table("Keep this card. At the start of your turn, discard your hand.")
    game.expect("Special, Skip, stop, idle, idle", {"turn": 1})


def test_one_extra_turn_never_follows_another():
    game = table()
    game.expect("Again, stop, Again, stop", {"turn": 1})
    game.expect("idle, idle, idle", {"turn": 0})


AGEING = "At the end of your turn, put a counter on this card. "


def test_the_copy_that_discards_itself_takes_its_own_counters_along():
    pet = animal(AGEING + "If this card has at least 2 counters, discard this card.")
    table("", pet).expect("Pet, stop, idle, idle, Pet, stop", {0: [2, 3], "counters": [1]})


def test_the_copy_that_gives_itself_away_takes_its_own_counters_along():
    pet = animal(AGEING + "If this card has exactly 2 counters, give this card to the next player.")
    game = table("", pet).play("Pet, stop, idle, idle, Pet, stop")
    assert {each["seat"]: each["counters"] for each in game.view["in_force"]} == {0: 1, 1: 2}


def test_two_kept_copies_have_their_own_counters():
    game = table(f"Keep this card. {AGEING}")
    game.expect("Special, stop, idle, idle, Special, stop", {"counters": [1, 2]})


def test_only_the_copy_that_is_stolen_answers():
    pet = animal("When this card is stolen, that player skips their next turn.")
    game = table("", pet).play("Pet, Pet, stop, Thief, take seat 0: Pet")
    assert game.facts()["in force"] == ["Pet"]


def test_a_step_that_was_cancelled_was_not_done():
    game = table("Steal an animal from the player on your right. If you do, end your turn.", WARD)
    game.expect("Ward, stop, Special", {"turn": 1})
    game.expect("stop, Special", {1: [], 2: [4, 5], "turn": 0})


def test_what_other_cards_do_meanwhile_is_not_counted():
    text = "Discard all your animals. Draw a card for each one affected."
    pet = animal("When this card is discarded, each opponent discards an animal.")
    game = table(text, pet).play("Pet")
    game.expect("Special, deal +1, deal +1", {0: [1, 1], 1: [], 2: []})


def test_a_noodle_that_a_card_draws_ends_its_draws():
    table("Draw 3 cards.").expect(f"Special, deal +1, deal {NOODLE}", {0: [], "turn": 1})


def test_carrying_on_excuses_only_the_card_that_was_drawn():
    game = table("Carry on with your turn. Draw a card.")
    game.expect("Special, deal -1", {0: [-1, 3], "turn": 1})


def test_a_secret_choice_shows_in_no_view_and_no_resampled_world():
    text = "Each player passes an animal to the left."
    games = [
        table(text, hands=([1, 2], [3, 4])).play(f"Special, secretly seat 0: {pick}")
        for pick in ("+1", "+2")
    ]
    assert games[0].state.view(1) == games[1].state.view(1)
    assert games[0].story(1) == games[1].story(1)
    worlds = [game.state.resample(1, 7) for game in games]
    for world in worlds:
        world.apply(world.legal_actions()[0])
    assert worlds[0].view(None) == worlds[1].view(None)


# Banking


@pytest.mark.parametrize(
    ("text", "script", "expected"),
    [
        ("Take an extra turn.", f"stop, +1, {NOODLE}", {0: [2, 3], "turn": 1}),
        ("Skip your next turn.", f"stop, idle, idle, +1, {NOODLE}", {0: [2, 3], "turn": 2}),
        ("Draw 2 cards.", f"deal +1, deal {NOODLE}", {"turn": 1}),
        ("The next player draws a card.", f"deal {NOODLE}", {0: [2, 3], "turn": 0}),
        ("All hands move to the left.", "", {1: [2, 4]}),
        ("Keep this card. Your animals worth 1 cannot be bitten.", f"+1, {NOODLE}", {0: [1, 3]}),
        ("Keep this card. Your animals are worth triple.", "+6", {"totals": [9, 4, 5], "turn": 1}),
        (
            "Keep this card. Your animals cannot be moved. When you draw an animal, swap hands "
            "with the next player.",
            "+1",
            {0: [1, 2, 3]},
        ),
    ],
)
def test_with_banking_only_this_turns_animals_are_at_risk(text, script, expected):
    table(text, banking=True).expect(f"+2, Special, {script}", expected)


# What the first rules meant


def test_a_noodles_text_came_after_its_bite_in_the_first_rules():
    snake = card("noodle", "Give your highest animal to the next player.", "Snake")
    hands = ([1, 3], [4])
    table("", snake, hands=hands).expect("Snake", {0: [1], 1: [3, 4], "turn": 1})
    Noodle(*hands, cards=[snake], rules=1).expect("Snake", {0: [], "turn": 1})


PASSING = "Each player passes one Animal Card to the player on their left."


def test_one_animal_could_travel_round_the_table_in_the_first_rules():
    game = Noodle([3], [4], [5], special=PASSING, cards=[], rules=1)
    game.expect("Special, give seat 1: +3, give seat 2: +3", {})


def test_passing_to_the_left_is_done_at_once():
    picks = "secretly seat 0: +3, secretly seat 1: +4, secretly seat 2: +5"
    table(PASSING).expect(f"Special, {picks}", {0: [5], 1: [3], 2: [4]})


@pytest.mark.parametrize(
    "text",
    [
        "Each player skips their next 99 turns.",
        "Keep this card. At the end of your turn, take an extra turn.",
        "Put the drawn card on top of the deck.",
        "Keep this card. When you draw a card, draw a card.",
    ],
)
def test_a_game_that_cards_try_to_make_endless_ends(text):
    rows = [animal("", 1) | {"copies": 40}, card("special", text, "Loop") | {"copies": 2}]
    state = play_out(game_of(GAME, rows).start(1))
    assert not state.called_off
