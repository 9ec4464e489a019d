"""Observations know questions and phrases by declared ids, so a class may be renamed freely."""

from midway.engine.chance import Chance
from midway.engine.state import Question
from midway.games import REGISTRY, spec_of
from tests.conformance.kit import every_game


def questions_of(name, base=Question):
    """Those that the game can put to a player."""
    packages = (f"{REGISTRY[name]}.", "midway.cards.", "midway.engine.")
    kinds = [kind for kind in base.__subclasses__() if kind.__module__.startswith(packages)]
    return {
        leaf for kind in kinds if kind is not Chance for leaf in questions_of(name, kind) or [kind]
    }


@every_game
def test_every_question_and_every_phrase_has_an_id(name):
    spec = spec_of(name)
    assert set(spec.slots.question_slots) == questions_of(name)
    assert set(spec.slots.phrase_ids) == set(spec.layout.language.phrases)
