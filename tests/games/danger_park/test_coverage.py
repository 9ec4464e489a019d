"""No phrase goes without a case that says what it does."""

from tests.games.danger_park import (
    test_guards,
    test_lasting,
    test_later_phrases,
    test_mechanics,
    test_phrases,
)
from tests.games.danger_park.kit import GAME
from tests.kit import untested_phrases


def test_every_phrase_is_among_these():
    modules = (test_phrases, test_later_phrases, test_lasting, test_guards, test_mechanics)
    assert untested_phrases(GAME, [text for module in modules for text in module.TEXTS]) == []
