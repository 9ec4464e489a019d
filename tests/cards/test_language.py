import pickle

import pytest

from midway.cards.language import suggest
from midway.cards.language.grammar import Form, Grammar
from midway.cards.problems import Problem
from midway.games import spec_of
from tests.kit import GAMES, phrases_in


def read(text, deck="improvement", game="danger-park"):
    layout = spec_of(game).layout
    return layout.language.read(text, layout.decks[deck].gives, ["Water"])


def meaning(text):
    """Equal for texts that were read as the same phrases."""
    parsed = read(text, "ride")
    assert parsed.faults == []
    return pickle.dumps(parsed)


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
    [fault] = read("Add 1 Oil").faults
    assert ("too soon" in fault.message, "to" in fault.expected) == (True, True)


@pytest.mark.parametrize(
    ("deck", "text", "example"),
    [
        ("improvement", "Heal all sick patrons.", "Cure all sick patrons on your rides."),
        ("ride", "On success, injure a patron.", "On success, injure 1 patron on a ride."),
        ("ride", "Singles never exit.", "Singles cannot exit this ride."),
        ("strategy", "Have 6 patrons on your rides.", "Cash in when there are at least 6 patrons on your rides."),
    ],
)  # fmt: skip
def test_a_refusal_ends_with_the_nearest_example_that_the_deck_accepts(deck, text, example):
    [fault] = read(text, deck).faults
    assert fault.message.endswith(f"Nearest example: {example}")
    assert read(example, deck).faults == []


def test_an_example_takes_the_place_of_a_long_list_of_words_but_not_of_a_short_one():
    long, short = (str(Problem(*read(text).faults)) for text in ("Juggle.", "Injure a patron."))
    assert ("What would fit" in long, "What would fit: from, on." in short) == (False, True)


def test_a_word_that_only_looks_alike_is_not_offered():
    [fault] = read("Deal 2 Oil to a ride.").faults
    assert (fault.word, fault.guess) == ("Deal", None)


def test_a_name_without_its_quotes_is_offered_them():
    [fault] = read("Close each water ride.").faults
    assert fault.guess == '"water"'


def test_a_common_wish_gets_advice():
    [fault] = read("You may pay 1. If you do, gain 2.").faults
    assert '"You may ..., then ..."' in fault.message


def test_a_fault_at_a_synonym_names_the_words_as_they_were_typed():
    [fault] = read("Close all  other players.").faults
    assert (fault.word, fault.span) == ("all  other players", (6, 24))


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
        ("improvement", "You may choose a ride. Close that ride.", "that ride", "Choose a ride"),
        ("ride", "When a ride closes: gain 1. On success: close that ride.", "that ride", "no ride"),
        ("improvement", "Close this ride.", "this ride", "only a ride's own text"),
        ("improvement", "Close each ride in that line.", "in that line", "Choose a row"),
        ("improvement", "When a ride closes: gain 1.", "When a ride closes", "only a ride"),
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
        ("improvement", "For each ride, for each ride, gain 1.", "for each ride, gain 1", "inside another"),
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
        "Choose a ride. Add 1 Oil to another ride. Close it.",
        "Gain 1.5.",
        "Gain -1.",
    ],
)
def test_what_could_be_read_two_ways_is_refused(text):
    assert read(text).faults


def test_a_visitor_cannot_recover_cards_since_that_could_go_on_for_ever():
    assert read("Take 1 Visitor from the discards.", "visitor", "parkscape").faults


def test_a_phrase_that_would_make_a_sentence_ambiguous_cannot_be_added():
    with pytest.raises(Exception, match="conflict"):
        Grammar([Form("sum", "{a:sum} plus {b:sum} | {number}", dict)], "sum")


@pytest.mark.parametrize("name", GAMES)
def test_each_phrase_has_a_meaning_and_an_example_that_some_deck_accepts(name):
    layout = spec_of(name).layout
    for phrase in layout.language.phrases:
        example = layout.language.example(phrase)
        assert phrase.meaning
        assert phrase in phrases_in(name, example), phrase
        names = ["Water", "Camping", "Hiking"]
        readings = [
            layout.language.read(example, deck.gives, names) for deck in layout.decks.values()
        ]
        assert any(not reading.faults for reading in readings), example
