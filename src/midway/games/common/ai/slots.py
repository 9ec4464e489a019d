"""What an observation calls each question and each phrase, whatever its class is called."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, final

from midway.cards.phrases import control, copying, deck, numbers, players, together, votes
from midway.cards.runtime import moments
from midway.cards.runtime.phrase import Phrase
from midway.engine.state import Question

# A later question shares the slot of the released one that is most like it.
Questions = Mapping[str, Sequence[type[Question[Any]]]]
Phrases = Mapping[str, type[Phrase]]

SHARED_QUESTIONS: Questions = {
    "Accept": [control.Accept],
    "PickBranch": [control.PickBranch],
    "PickPlayer": [players.PickPlayer],
}
# Only a pack that is not a plain one asks these. They have a field of their own there.
LATER_QUESTIONS: Sequence[type[Question[Any]]] = [
    control.Again,
    moments.PlayKept,
    deck.Find,
    deck.Sift,
    deck.PutBack,
    copying.PickModel,
    together.PickSecretly,
    votes.PickGuess,
]
SHARED_PHRASES: Phrases = {
    "If": control.If,
    "Unless": control.Unless,
    "Proviso": control.Proviso,
    "May": control.May,
    "ChooseOne": control.ChooseOne,
    "AllOf": numbers.AllOf,
    "AnyOf": numbers.AnyOf,
    "AtLeast": numbers.AtLeast,
    "MoreThan": numbers.MoreThan,
    "AtMost": numbers.AtMost,
    "FewerThan": numbers.FewerThan,
    "Exactly": numbers.Exactly,
    "Delegate": players.Delegate,
    "ChoosePlayer": players.ChoosePlayer,
    "EachPlayer": players.EachPlayer,
    "EachOpponent": players.EachOpponent,
    "AnOpponent": players.AnOpponent,
    "AnyPlayer": players.AnyPlayer,
    "ThatPlayer": players.ThatPlayer,
    "NextPlayer": players.NextPlayer,
    "PreviousPlayer": players.PreviousPlayer,
}


@final
class Slots:
    """Every pack has a slot for each of `questions`, `phrases` and `words`, in the order given.

    The game's other phrases came after a release, and go by the names of their classes. Like new
    words, they have a slot only in the packs that use them, so an older pack keeps its layout.
    """

    def __init__(
        self,
        questions: Questions,
        phrases: Phrases,
        words: Mapping[str, Sequence[str]],
        later: Sequence[type[Question[Any]]] = (),
    ) -> None:
        self.questions = list(questions)
        self.question_slots: dict[type, int] = {
            question: slot for slot, alike in enumerate(questions.values()) for question in alike
        }
        self.later: dict[type, int] = {question: slot for slot, question in enumerate(later)}
        for question in later:
            self.question_slots[question] = self.questions.index("PickBranch")
        self.traits = [*phrases, *[f"{sort}: {word}" for sort in words for word in words[sort]]]
        self.phrase_ids: dict[type, str] = {phrase: id for id, phrase in phrases.items()}

    def phrase_id(self, phrase: type) -> str:
        return self.phrase_ids.get(phrase, phrase.__name__)

    def id_of(self, question: Question[Any]) -> str:
        return self.questions[self.question_slots[type(question)]]
