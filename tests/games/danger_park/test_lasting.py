"""Cards that last, and the order of turns, over three rounds of three players."""

import pytest

from midway.games.danger_park.rules.turn import FULL_TURN
from tests.games.danger_park.kit import RED, Park, ride

BLANK = {"deck": "improvement", "name": "Blank", "copies": 40}


def chronicle(card="", moves=(), text="", **options):
    """Red plays the card in the first turn, and no die fails.

    A turn is its player's letter, a card's coins are as "r+2", and a round ends with a bar.
    """
    first = ride("A", (0, 0), RED, text=text)
    park = Park(first, card=card, offer="New", players=3, deck=[BLANK], spare=30, **options)
    state, moves = park.state, list(moves)
    state.improvements.bag *= BLANK["copies"]
    state.had_turn = 1 << RED
    state.turns = 1
    park.run(*FULL_TURN)
    while state.result is None and state.round < 4:
        if moves and moves[0] in park.asked[1]:
            park.do(moves.pop(0))
        else:
            park.do(8) if "roll 8" in park.asked[1] else state.apply(state.legal[0])
    assert not moves
    words = ["R"]
    for event in (each.seen_by(None, "RBG") for each in state.log.events):
        letter = "RBG"[event.get("seat", 0)]
        if event["kind"] in ("gain", "strategy"):
            words.append(f"{letter.lower()}+{event['coins']}")
        words += {"turn": letter, "round_end": "|"}.get(event["kind"], "")
        if event["kind"] == "earn" and not event["coins"]:
            words.append("unpaid")
        if words.count("|") == 3:
            break
    return " ".join(words)


EACH_END = "at the end of each turn, gain 1."

CARDS = [
    # The order of turns
    ("Do nothing.", [], "R B G | B G R | G R B |"),
    ("Skip your next turn.", [], "R B G | B G | G R B |"),
    ("The next player skips their next 2 turns.", [], "R G | G R | G R B |"),
    ("Each player skips their next turn.", [], "R | B G | G R B |"),
    ("Take an extra turn.", [], "R R B G | B G R | G R B |"),
    ("Take an extra turn. Take an extra turn.", [], "R R B G | B G R R | G R B |"),
    ("Take an extra turn. Skip your next turn.", [], "R R B G | B G | G R B |"),
    ("The next player takes an extra turn.", [], "R B B G | B G R | G R B |"),
    ("Reverse the order of turns.", [], "R G B | G B R | B R G |"),
    ("Reverse the order of turns. Reverse the order of turns.", [], "R B G | B G R | G R B |"),
    ("Reverse the order of turns. The player after you gains 1.", [], "R g+1 G B | G B R | B R G |"),
    ("Turns go the other way until the end of the round.", [], "R G B | B G R | G R B |"),
    ("You go first next round.", [], "R B G | R B G | B G R |"),
    ("Skip your next earn phase.", [], "R unpaid B G | B G R | G R B |"),
    ("Each opponent skips the earn phase until your next turn.", [], "R B unpaid G unpaid | B unpaid G unpaid R | G R B |"),
    ("Keep this card. You skip the earn phase while you have at least 2 rides.", [], "R unpaid B G | B G R unpaid | G R unpaid B |"),
    # How long
    (f"This turn, {EACH_END}", [], "R r+1 B G | B G R | G R B |"),
    (f"Until the end of the round, {EACH_END}", [], "R r+1 B r+1 G r+1 | B G R | G R B |"),
    (f"Until your next turn, {EACH_END}", [], "R r+1 B r+1 G r+1 | B r+1 G r+1 R | G R B |"),
    (f"Until the end of your next turn, {EACH_END}", [], "R r+1 B r+1 G r+1 | B r+1 G r+1 R r+1 | G R B |"),
    (f"During your next turn, {EACH_END}", [], "R B G | B G R r+1 | G R B |"),
    (f"Skip your next turn. During your next turn, {EACH_END}", [], "R B G | B G | G R r+1 B |"),
    (f"Choose an opponent. Until that player's next turn, {EACH_END}", ["pick seat 2"], "R r+1 B r+1 G | B G R | G R B |"),
    ("For the rest of the game, at the start of your turn, gain 1.", [], "R B G | B G R r+1 | G R r+1 B |"),
    ("At the start of your next turn, gain 1.", [], "R B G | B G R r+1 | G R B |"),
    ("The next 2 times an opponent plays an improvement, that player gains 1.", [], "R B b+1 G g+1 | B G R | G R B |"),
    # Kept cards
    ("Keep this card. At the end of each round, gain 1.", [], "R B G | r+1 B G R | r+1 G R B |"),
    ("Keep this card until your next turn. At the start of each opponent's turn, gain 1.", [], "R B r+1 G r+1 | B r+1 G r+1 R | G R B |"),
    ("Keep this card. The first time each round that an opponent plays an improvement, gain 1.", [], "R B r+1 G | B r+1 G R | G r+1 R B |"),
    ("Keep this card. As soon as you have at least 3 rides, gain 1.", [], "R B G | B G R r+1 | G R B |"),
    ("Keep this card. When you earn: gain 1.", [], "R r+1 B G | B G R r+1 | G R r+1 B |"),
    ("Keep this card. Once per game, gain 1.", ["use The Card"], "R r+1 B G | B G R | G R B |"),
    ("Keep this card. Once per turn, you may discard this card to gain 4.", ["go on", "go on", "use The Card"], "R B G | B G R r+4 | G R B |"),
    ("Keep this card. Play this card when an opponent plays an improvement. Gain 2.", ["pass", "answer with The Card"], "R B G r+2 | B G R | G R B |"),
    ("Keep this card. Put 2 counters on this card. At the end of your turn, you may remove a counter from this card to gain 1.", [], "R r+1 B G | B G R r+1 | G R B |"),
    ("Keep this card. At the end of each turn, put a counter on this card. If this card has at least 3 counters, gain 5 and discard this card.", [], "R B G r+5 | B G R | G R B |"),
]  # fmt: skip

ENDINGS = [
    ("Keep this card. At the end of the game, gain 5.", "R B G | r+5"),
    ("Reverse the order of turns. Take an extra turn.", "R R G B |"),
    ("The incident limit is 1 more until the end of the round.", "R B G |"),
    ("The incident limit is 1 more for the rest of the game.", "R B G | B G R | G R B |"),
]

STRATEGIES = [
    ("At the end of your turn: cash in if you own at least 3 rides.", "R B G | B G R r+10 | G R B |"),
    ("At the start of each opponent's turn: cash in.", "R B r+10 G | B G R | G R B |"),
    ("At the start of each opponent's turn: cash in if that player has a ride.", "R B G | B r+10 G R | G R B |"),
    ("Cash in when it is not your turn.", "R B r+10 G | B G R | G R B |"),
    ("When an opponent plays an improvement: cash in.", "R B r+10 G | B G R | G R B |"),
    ("At the end of the game: cash in.", "R B G | B G R | G R B |"),
]  # fmt: skip

LAST = "Move the incident marker forward 9 spaces."
TEXTS = [row[0] for row in [*CARDS, *ENDINGS, *STRATEGIES]]


@pytest.mark.parametrize(("text", "moves", "expected"), CARDS)
def test_a_card_lasts_as_long_as_it_says(text, moves, expected):
    assert chronicle(text, moves) == expected


@pytest.mark.parametrize(("text", "expected"), ENDINGS)
def test_a_card_in_the_last_round(text, expected):
    assert chronicle(f"{LAST} {text}") == expected


@pytest.mark.parametrize(("text", "expected"), STRATEGIES)
def test_a_strategy_waits_for_its_moment(text, expected):
    assert chronicle(strategies={RED: text}) == expected


@pytest.mark.parametrize("by_choice", [False, True])
@pytest.mark.parametrize(("rides", "expected"), [(2, "R B G | r+10"), (3, "R B G |")])
def test_a_strategy_for_the_end_of_the_game_is_judged_then(rides, expected, by_choice):
    aim = f"At the end of the game: cash in if you own at least {rides} rides."
    assert chronicle(LAST, strategies={RED: aim}, cash_by_choice=by_choice) == expected


def test_a_ride_works_for_whoever_owns_it_and_keeps_its_counters():
    text = "At the end of your turn, put a counter on this card, then gain 1 for each counter on this card."  # fmt: skip
    seize = "At the start of your next turn, the next player takes over a ride."
    told = chronicle(seize, ["pick 0,0"], text)
    assert told == "R r+1 B G | B G R | G R B b+2 |"


def test_a_skipped_roll_phase_rolls_nothing_and_a_skipped_improvement_does_nothing():
    rolls = Park(ride("A", (0, 0), RED, "ss"), card="Skip your next roll phase.").improve()
    assert rolls.roll().done
    assert not rolls.roll().done
    idle = Park(card="Gain 1. Skip your next improve phase.").improve().improve()
    assert idle["money"] == [1, 0]
    assert idle.improve()["money"] == [2, 0]
