import pickle
import re

import pytest

from midway.cards.language import suggest
from midway.cards.problems import Problem
from midway.games import spec_of
from tests.kit import GAMES


def read(text, deck="improvement", game="danger-park"):
    layout = spec_of(game).layout
    return layout.language.read(text, layout.decks[deck].gives, ["Water"])


def meaning(text):
    """Equal for texts that were read as the same phrases."""
    parsed = read(text, "ride")
    assert parsed.faults == []
    return pickle.dumps((parsed.effects, parsed.abilities, parsed.rules))


@pytest.mark.parametrize(
    "variant",
    [
        "on failure: add one oil to every adjacent ride and gain $2",
        "ON FAILURE, ADD AN OIL TO EACH ADJACENT RIDES, AND THEN GAIN TWO!",
        "On  failure : add 1 Oils to all adjacent rides. Then, gain 2 coins.",
    ],
)
def test_case_number_words_plurals_and_pauses_do_not_change_the_meaning(variant):
    assert meaning(variant) == meaning("On failure: add 1 Oil to each adjacent ride, then gain 2.")


def test_later_sentences_belong_to_the_trigger_before_them():
    text = read("On failure: gain 1. Gain 2. Singles cannot exit. On success: gain 3.", "ride")
    assert ([len(ability.effects) for ability in text.abilities], len(text.rules)) == ([2, 1], 1)


def test_an_unknown_word_is_named_with_a_guess_and_all_that_would_fit():
    [fault] = read("Add 1 Oyl to a ride.").faults
    assert fault.word == "Oyl"
    assert 'Did you mean "Oil"?' in fault.message
    assert {"Oil", "Gas", "red", "single", "hazard"} <= set(fault.expected)
    assert "ride" not in fault.expected


def test_a_sentence_that_stops_short_says_what_could_follow():
    [fault] = read("Add 1 Oil to").faults
    assert ("too soon" in fault.message, "each" in fault.expected) == (True, True)


@pytest.mark.parametrize(
    ("deck", "text", "related"),
    [
        ("improvement", "Hypnotise all sick patrons.", "sick patrons"),
        ("ride", "On success, startle a patron.", "On success, "),
        ("ride", "Singles seldom exit.", "exit"),
        ("strategy", "Gather 6 patrons on your rides.", "patrons on your rides"),
    ],
)
def test_a_refusal_ends_with_a_related_example_that_the_deck_accepts(deck, text, related):
    [fault] = read(text, deck).faults
    example = fault.message.split("Nearest example: ")[1]
    assert related in example
    assert read(example, deck).faults == []


def test_an_example_takes_the_place_of_a_long_list_of_words():
    assert "What would fit" not in str(Problem(*read("Juggle a ride.").faults))


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("If there are 2 patrons in the park, gain 1.", '"at least" is missing before "2"'),
        ("Unless you own a ride close a ride.", 'A comma is missing before "close"'),
        ("Gain 1 if you juggle a ride.", 'no phrase with "juggle"'),
        ("Close each player.", "knows each of these words"),
        ("Auction a ride.", "a mechanic that Midway does not have: open auctions"),
    ],
)
def test_a_refusal_says_what_is_missing_or_whether_words_or_mechanic_are_unknown(text, verdict):
    [fault] = read(text).faults
    assert verdict in fault.message


def test_a_word_that_only_looks_alike_is_not_offered():
    [fault] = read("Deal 2 Oil to a ride.").faults
    assert (fault.word, fault.guess) == ("Deal", None)


def test_a_fault_names_its_word_as_it_was_typed():
    [fault] = read("Close  all  other Players.").faults
    assert (fault.word, fault.span) == ("Players", (18, 25))


def test_a_strategy_has_several_examples():
    layout = spec_of("danger-park").layout
    assert len([*suggest.examples(layout.language, layout.decks["strategy"].gives)]) >= 5


def test_each_bad_sentence_is_reported_and_causes_no_false_alarm_after_it():
    faults = read("Chose a ride. Close that ride. Gain lots.").faults
    assert [fault.word for fault in faults] == ["Chose", "lots"]


@pytest.mark.parametrize(
    ("deck", "text", "word", "reason"),
    [
        ("improvement", "Close that ride.", "that ride", "Choose a ride"),
        ("improvement", "You may choose a ride. Gain 1. Close that ride.", "that ride", "Choose a ride"),
        ("ride", "When a ride closes: gain 1. On success: close that ride.", "that ride", "no ride"),
        ("improvement", "Close this ride.", "this ride", "only a ride's own text"),
        ("improvement", "Close each ride in that line.", "in that line", "Choose a row"),
        ("improvement", "When a ride closes: gain 1.", "When a ride closes", "Keep this card"),
        ("improvement", "Singles cannot exit.", "Singles cannot exit", "only a ride's own text"),
        ("improvement", "Reveal 2 improvements and play one.", "Reveal 2 improvements and play one", "only a ride"),
        ("ride", "Gain 1.", "Gain", "On failure"),
        ("insurance", "Gain 1.", "Gain", "only an improvement"),
        ("ride", "Cash in when you own a ride.", "Cash in when you own a ride", "only a strategy"),
        ("ride", "Before rolling: gain 1 for each failed die.", "failed die", "On failure"),
        ("ride", "On success: injure that patron.", "that patron", "enters"),
        ("improvement", "That player pays 1.", "That player", "Choose an opponent"),
        ("improvement", "Choose a ride if you own a ride. Close that ride.", "that ride", "no ride"),
        ("improvement", "Each opponent takes 1 from a player of your choice.", "your", "their"),
        ("improvement", "Gain 100.", "100", "1 to 99"),
        ("improvement", "Gain 0.", "0", "1 to 99"),
        ("improvement", "Each opponent closes one of your rides.", "your", "their"),
        ("improvement", "Close one of their rides.", "their", "your"),
        ("improvement", 'Close each "Wet" ride.', "Wet", "not on any card"),
        ("improvement", "You may " * 5 + "gain 1.", "You", "4 deep"),
    ],
)  # fmt: skip
def test_a_sentence_without_a_meaning_is_refused_with_the_reason(deck, text, word, reason):
    [fault] = read(text, deck).faults
    assert fault.word == word
    assert reason in fault.message


@pytest.mark.parametrize(
    "text",
    [
        "If you own a ride and you own a ride or you own a ride, gain 1.",
        "If there are 2 patrons in the park, gain 1.",
        "Gain 1 and gain 2 if you own a ride.",
        "Gain 1.5.",
        "Gain -1.",
    ],
)
def test_what_could_be_read_two_ways_is_refused(text):
    assert len(read(text).faults) == 1


@pytest.mark.parametrize("name", GAMES)
def test_each_phrase_has_a_meaning_and_an_example_that_some_deck_accepts(name):
    layout = spec_of(name).layout
    for phrase in layout.language.phrases:
        example = layout.language.example(phrase)
        assert phrase.meaning
        names = re.findall('"(.*?)"', example)
        readings = (
            layout.language.read(example, deck.gives, names, names, plain=True)
            for deck in layout.decks.values()
        )
        assert any(not each.faults and phrase in each.phrases for each in readings), example
