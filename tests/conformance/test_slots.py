"""Observations know questions and phrases by declared ids, or a later phrase by its class."""

from collections import Counter

from midway.cards.phrases import MECHANICS
from midway.cards.phrases.votes import NameKind, PickKind
from midway.engine.chance import Chance
from midway.engine.state import Question
from midway.games import REGISTRY, spec_of
from midway.games.common.ai.slots import LATER_QUESTIONS
from tests.conformance.kit import every_game


def questions_of(name, base=Question):
    """Those that the game can put to a player."""
    packages = (f"{REGISTRY[name]}.", "midway.cards.", "midway.engine.")
    kinds = [kind for kind in base.__subclasses__() if kind.__module__.startswith(packages)]
    return {
        leaf for kind in kinds if kind is not Chance for leaf in questions_of(name, kind) or [kind]
    }


@every_game
def test_every_question_that_can_be_asked_has_a_slot(name):
    spec = spec_of(name)
    has_mechanics = set(MECHANICS) <= set(spec.layout.language.phrases)
    never_asked = set() if has_mechanics else set(LATER_QUESTIONS)
    if NameKind not in spec.layout.language.phrases:
        never_asked.add(PickKind)
    assert set(spec.slots.question_slots) == questions_of(name) - never_asked


@every_game
def test_every_phrase_has_an_id_of_its_own(name):
    spec = spec_of(name)
    phrases = set(spec.layout.language.phrases)
    assert set(spec.slots.phrase_ids) <= phrases
    later = [spec.slots.phrase_id(phrase) for phrase in phrases - set(spec.slots.phrase_ids)]
    assert [id for id, count in Counter([*spec.slots.traits, *later]).items() if count > 1] == []
