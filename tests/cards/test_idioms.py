"""The tables of idioms are data, so these take the place of a compiler for them."""

import pytest

from midway.cards.language import idioms
from midway.cards.language.patterns import PART, Slot, expand
from midway.cards.language.words import TERMINALS, stem
from midway.games import spec_of
from tests.kit import GAMES

RESTATED = {"usual"}  # words that add nothing, as in "instead of 3" or "timer counter"


def names(wording):
    return {part.name for part in wording if isinstance(part, Slot)}


def tables(name):
    return [idioms.SHARED, spec_of(name).layout.language.idioms]


@pytest.mark.parametrize("name", GAMES)
def test_an_idiom_carries_every_slot_across_and_needs_no_other(name):
    faulty = []
    for plain, pattern in (each for table in tables(name) for each in table.items()):
        fitting = [names(wording) for wording in expand(plain)]
        faulty += {
            (plain, *sorted(names(wording)))
            for wording in expand(pattern)
            if names(wording) - RESTATED not in fitting
        }
    assert faulty == []


@pytest.mark.parametrize("name", GAMES)
def test_a_games_idioms_name_only_its_sorts_and_lead_to_its_words(name):
    language = spec_of(name).layout.language
    patterns = [form.pattern for forms in language.grammar.forms.values() for form in forms]
    known = {stem(word) for pattern in patterns for word in PART.findall(pattern)}
    sorts, words = set(), set()
    for plain, pattern in language.idioms.items():
        sorts |= {part.sort for each in expand(pattern) for part in each if isinstance(part, Slot)}
        words |= {stem(part) for each in expand(plain) for part in each if isinstance(part, str)}
    assert sorts - {*language.grammar.forms, *TERMINALS} == set()
    assert words - known <= {"/", "~"}
