"""What a card can do with insurance."""

from __future__ import annotations

from typing import Any, ClassVar, Final, final

from midway.cards.phrases.deck import tell_handling
from midway.cards.phrases.laws import Adjustment, Change
from midway.cards.phrases.players import PlayerEffect, Players, Yourself
from midway.cards.runtime.lasting import Case, Watch
from midway.cards.runtime.moments import STEALING
from midway.cards.runtime.needs import THAT_PLAYER
from midway.cards.runtime.phrase import Effect, Phrase
from midway.cards.runtime.scope import Scope
from midway.cards.runtime.view import LOW_ACTIONS
from midway.engine.events import Message
from midway.engine.sequences import numbers_below, sorted_with, without
from midway.engine.state import ActionName
from midway.games.danger_park.phrases.choices import Decide, Decision, plainly
from midway.games.danger_park.rules.closure import TakeInsurance, claim
from midway.games.danger_park.rules.ride import CLAIM, PAYOUT
from midway.games.danger_park.rules.state import INSURANCE, ParkState


@final
class Insure(Effect[ParkState]):
    pattern: ClassVar[str] = "take {number} insurance [cards]"
    meaning: ClassVar[str] = "You pick among those on offer."
    example: ClassVar[str] = "Take an insurance card."

    def __init__(self, number: int) -> None:
        self.number = number

    def possible(self, state: ParkState, scope: Scope) -> bool:
        return bool(state.policies)

    def run(self, state: ParkState) -> None:
        state.plan([TakeInsurance(state.scope.seat, False) for _ in range(self.number)])


@final
class Uninsure(Effect[ParkState]):
    pattern: ClassVar[str] = "remove an insurance card"
    meaning: ClassVar[str] = "Your least valuable goes back on offer, unpaid."
    example: ClassVar[str] = "An opponent removes an insurance card."

    def possible(self, state: ParkState, scope: Scope) -> bool:
        return bool(state.insurance[scope.seat])

    def run(self, state: ParkState) -> None:
        seat, values = state.scope.seat, state.catalogue.values
        if state.insurance[seat]:
            card = min([(values[each], each) for each in state.insurance[seat]])[1]
            state.insurance[seat] = without(state.insurance[seat], card)
            state.policies = sorted_with(state.policies, card)
            state.changed |= INSURANCE
            state.tally += 1
            tell_handling(state, "{seat} gives up {card}.", card)


def best_policy(state: ParkState, seat: int) -> int:
    return max([(state.catalogue.values[card], card) for card in state.insurance[seat]])[1]


@final
class CashPolicy(Effect[ParkState]):
    pattern: ClassVar[str] = "redeem an insurance card"
    meaning: ClassVar[str] = "Your most valuable pays out, whatever its hazards."
    example: ClassVar[str] = "Redeem an insurance card."

    def possible(self, state: ParkState, scope: Scope) -> bool:
        return bool(state.insurance[scope.seat])

    def run(self, state: ParkState) -> None:
        if self.possible(state, state.scope):
            claim(state, state.scope.seat, best_policy(state, state.scope.seat))
            state.tally += 1


@final
class StealPolicy(PlayerEffect[ParkState]):
    pattern: ClassVar[str] = "steal an insurance card from {players}"
    meaning: ClassVar[str] = "You pick which."
    example: ClassVar[str] = "Steal an insurance card from an opponent."

    def harm(self) -> int:
        return STEALING

    def reaches(self, state: ParkState, scope: Scope, seat: int) -> bool:
        return seat != scope.seat and bool(state.insurance[seat])

    def prompt(self, state: ParkState) -> Message:
        return Message("Pick the player to take an insurance policy from. It will be yours.")

    def hit(self, state: ParkState, seat: int) -> None:
        kinds = sorted(set(state.insurance[seat]))[:LOW_ACTIONS]
        state.push(Decide(PickPolicy(seat, kinds, state.names(kinds))))


@final
class PickPolicy(Decision):
    def __init__(self, holder: int, kinds: list[int], names: list[str]) -> None:
        self.holder = holder
        self.kinds = kinds
        self.names = names

    def options(self, state: ParkState) -> list[int]:
        return numbers_below(len(self.kinds))

    def prompt(self, state: ParkState) -> Message:
        return Message("Pick the policy to take. It pays when its hazards close any ride.")

    def name(self, action: int) -> ActionName:
        return plainly(self.names[action])

    def settle(self, state: ParkState, action: int) -> None:
        card = self.kinds[action]
        state.insurance[self.holder] = without(state.insurance[self.holder], card)
        state.insurance[state.scope.seat] += (card,)
        state.changed |= INSURANCE
        state.tally += 1
        tell_handling(state, "{seat} steals {card}.", card)


@final
class Payout(Adjustment[ParkState]):
    pattern: ClassVar[str] = "your insurance cards pay {change}"
    meaning: ClassVar[str] = "Each, as it is cashed in."
    example: ClassVar[str] = "Your insurance cards pay double for the rest of the game."
    money: ClassVar[bool] = True

    def __init__(self, change: Change) -> None:
        super().__init__(PAYOUT, change, None)


@final
class WhenClaims(Watch[ParkState]):
    pattern: ClassVar[str] = "when {who} redeem an insurance card"
    meaning: ClassVar[str] = "For each policy that is cashed in."
    example: ClassVar[str] = "When an opponent redeems an insurance card: gain 2."
    gives: ClassVar[tuple[str, ...]] = (THAT_PLAYER,)

    def __init__(self, who: Players[Any]) -> None:
        super().__init__(CLAIM)
        self.who = who
        self.yours = isinstance(who, Yourself)

    def sees(self, state: ParkState, scope: Scope, case: Case) -> bool:
        return self.who.includes(state, scope, case.seat)


PHRASES: Final[tuple[type[Phrase], ...]] = (
    Insure,
    Uninsure,
    CashPolicy,
    StealPolicy,
    Payout,
    WhenClaims,
)
