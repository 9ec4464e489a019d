"""Playing a card from the hand, out of turn.

To ask only those who hold one would give it away. So everyone is asked who, for all that the table
knows, might.
"""

from __future__ import annotations

from typing import Any, ClassVar, final

from midway.cards.runtime.lasting import Case, Watch, affairs_of, recount
from midway.cards.runtime.moments import PASS, Firing, answer_name, card_action, card_of, marks_of
from midway.cards.runtime.phrase import Ability
from midway.cards.runtime.scope import NOTHING, Scope, scope_of
from midway.engine.events import Message
from midway.engine.sequences import holds
from midway.engine.state import ActionName, Question, Step
from midway.games.parkscape.rules.plays import allowed, collect_fees
from midway.games.parkscape.rules.state import ScapeState


def answer_to(state: ScapeState, card: int, seat: int, case: Case) -> Ability | None:
    for ability in state.cards[card].abilities if state.catalogue.held[card] else ():
        watch = ability.trigger
        assert isinstance(watch, Watch)
        fits = watch.is_played() and watch.moment == case.kind
        if fits and watch.sees(state, scope_of(card, seat), case):
            return ability
    return None


def reactions(state: ScapeState, case: Case) -> list[Step[Any]]:
    questions: list[Step[Any]] = []
    for seat in state.clockwise(state.active):
        state.scan(len(state.cards) + len(state.discards))
        answers: dict[int, Ability] = {}
        for card in range(len(state.cards)):
            ability = answer_to(state, card, seat, case)
            if ability is None or state.forbids(seat, card):
                continue
            if state.discards.count(card) < state.cards[card].copies:
                answers[card] = ability
        if answers:
            questions.append(React(seat, case, answers))
    return questions


@final
class React(Question[ScapeState]):
    verb: ClassVar[str] = ""

    def __init__(self, holder: int, case: Case, answers: dict[int, Ability]) -> None:
        self.holder = holder
        self.case = case
        self.answers = answers
        self.cards = list(answers)

    def seat(self, state: ScapeState) -> int:
        return self.holder

    def always_asked(self) -> bool:
        return True

    def options(self, state: ScapeState) -> list[int]:
        hand = state.hands[self.holder]
        if not hand or (self.case.threat and affairs_of(state).cancelled):
            return []
        held = [card for card in self.cards if holds(list(hand), card)]
        return [PASS, *[card_action(state, c) for c in held if allowed(state, self.holder, c)]]

    def prompt(self, state: ScapeState) -> Message:
        template = "You may answer now with {cards}, if you hold one. Nobody sees whether you do."
        return Message(template, cards=state.names(self.cards))

    def action_name(self, state: ScapeState, action: int) -> ActionName:
        return answer_name(state, action)

    def answer(self, state: ScapeState, action: int) -> None:
        if action == PASS:
            return
        card, seat = card_of(state, action), self.holder
        state.reveal_from_hand(seat, card)
        state.discards += (card,)
        recount(state)
        ability = self.answers[card]
        assert isinstance(ability.trigger, Watch)
        marks = marks_of(state, ability.trigger, self.case)
        state.push(Firing(ability.effects, Scope(card, seat, NOTHING, NOTHING, marks, state.scope)))
        collect_fees(state, seat, card)
