"""Sharing animals out: in two piles, by a new deal, or to the highest bid."""

from __future__ import annotations

from typing import ClassVar, Final, final

from midway.cards.phrases.together import Secret, publish, tell_pick
from midway.cards.runtime.needs import CHOSEN, THAT_PLAYER
from midway.cards.runtime.phrase import Amount, Effect, Phrase
from midway.cards.runtime.scope import NOTHING, Scope
from midway.cards.runtime.view import LOW_ACTIONS
from midway.engine.chance import Chance
from midway.engine.events import Message
from midway.engine.sequences import distinct, numbers_below, remove
from midway.engine.state import ActionName, Question
from midway.games.danger_noodle.phrases.effects import AimAt, Discard, Take, pass_around
from midway.games.danger_noodle.phrases.selectors import EITHER, YourAnimals, animals_in
from midway.games.danger_noodle.rules.state import NoodleState

ENOUGH: Final = 0


@final
class Split(Effect[NoodleState]):
    pattern: ClassVar[str] = "{splitter:side_of} split {owner:hand_of} animals into 2 piles"
    meaning: ClassVar[str] = "The other one of you two then picks the pile that is discarded."
    example: ClassVar[str] = "Choose an opponent. You split that player's animals into 2 piles."
    needs: ClassVar[tuple[str, ...]] = (THAT_PLAYER,)

    def __init__(self, splitter: int, owner: int) -> None:
        self.splitter = splitter
        self.owner = owner

    def run(self, state: NoodleState) -> None:
        pair = state.scope.seat, state.scope.get(THAT_PLAYER)
        if pair[1] != NOTHING:
            hand = animals_in(state, state.scope, pair[self.owner], EITHER)
            state.push(Divide(pair[self.splitter], pair[1 - self.splitter], [], sorted(hand)))


def listed(state: NoodleState, animals: list[int]) -> str:
    values = [state.catalogue.values[state.animal_of(each)[1]] for each in animals]
    return " ".join([f"{value:+}" for value in values]) or "nothing"


@final
class Divide(Question[NoodleState]):
    verb = "pile"

    def __init__(self, splitter: int, picker: int, first: list[int], second: list[int]) -> None:
        self.splitter = splitter
        self.picker = picker
        self.first = first
        self.second = second

    def seat(self, state: NoodleState) -> int:
        return self.splitter

    def options(self, state: NoodleState) -> list[int]:
        state.scan(len(self.second))
        return [ENOUGH, *distinct(self.second)]

    def prompt(self, state: NoodleState) -> Message:
        template = (
            "Pick animals for one pile, which has {pile} so far. {other} discards either pile."
        )
        return Message(template, pile=listed(state, self.first), other=self.picker)

    def action_name(self, state: NoodleState, action: int) -> ActionName:
        return ActionName("done", "Done") if action == ENOUGH else state.action_name(action)

    def answer(self, state: NoodleState, action: int) -> None:
        if action == ENOUGH:
            state.push(PickPile(self.picker, (self.first, self.second)))
            return
        rest = self.second.copy()
        remove(rest, action)
        state.push(Divide(self.splitter, self.picker, [*self.first, action], rest))


@final
class PickPile(Question[NoodleState]):
    verb = "discard pile"

    def __init__(self, picker: int, piles: tuple[list[int], list[int]]) -> None:
        self.picker = picker
        self.piles = [piles[0], piles[1]]

    def seat(self, state: NoodleState) -> int:
        return self.picker

    def options(self, state: NoodleState) -> list[int]:
        return [0, 1] if self.piles[0] or self.piles[1] else []

    def prompt(self, state: NoodleState) -> Message:
        return Message("Pick the pile of animals that is discarded. The other one is kept.")

    def action_name(self, state: NoodleState, action: int) -> ActionName:
        return ActionName(str(action + 1), "{wording}", wording=listed(state, self.piles[action]))

    def answer(self, state: NoodleState, action: int) -> None:
        discard = Discard(YourAnimals())
        animals = [a for a in self.piles[action] if discard.may_touch(state, state.scope, a)]
        state.plan([AimAt(discard, each) for each in animals])


@final
class Redeal(Effect[NoodleState]):
    pattern: ClassVar[str] = "deal all hands out again"
    meaning: ClassVar[str] = "They are shuffled together, and dealt one by one, starting with you."
    example: ClassVar[str] = "Deal all hands out again."

    def run(self, state: NoodleState) -> None:
        scope, take = state.scope, Take()
        pool = [a for seat in range(state.players) for a in animals_in(state, scope, seat, EITHER)]
        if pool := [animal for animal in pool if take.unguarded(state, scope, animal)]:
            state.push(DealOne(sorted(pool), []))


@final
class DealOne(Chance[NoodleState]):
    verb = "share"

    def __init__(self, pool: list[int], moves: list[tuple[int, int]]) -> None:
        self.pool = pool
        self.moves = moves

    def options(self, state: NoodleState) -> list[int]:
        return distinct(self.pool)

    def weight(self, state: NoodleState, action: int) -> int:
        return self.pool.count(action)

    def sample(self, state: NoodleState) -> int:
        return self.pool[state.generator.below(len(self.pool))]

    def answer(self, state: NoodleState, action: int) -> None:
        state.scan(len(self.pool) + len(self.moves))
        pool = self.pool.copy()
        remove(pool, action)
        moves = [*self.moves, (action, (state.scope.seat + len(self.moves)) % state.players)]
        if pool:
            state.push(DealOne(pool, moves))
        else:
            pass_around(state, [(a, to) for a, to in moves if state.animal_of(a)[0] != to])


@final
class Bid(Secret[NoodleState]):
    pattern: ClassVar[str] = "bid animals"
    meaning: ClassVar[str] = "How many of theirs, from none to 20. Nobody pays unless told to."
    example: ClassVar[str] = (
        "Each player secretly bids animals. Once for each animal in your bid, discard an animal."
    )
    asks: ClassVar[str] = "Pick how many animals to bid, in secret. All bids are shown together."

    def options(self, state: NoodleState, scope: Scope) -> list[int]:
        return numbers_below(min(LOW_ACTIONS, len(state.piles[scope.seat]) + 1))

    def name(self, state: NoodleState, action: int) -> ActionName:
        return ActionName(str(action), "{wording}", wording=str(action))

    def size(self, state: NoodleState, action: int) -> int:
        return action

    def settle(self, state: NoodleState, picks: tuple[int, ...]) -> None:
        publish(state, self, picks)
        for seat in range(state.players):  # a bid is no animal, for "the chosen cards"
            state.scope = state.scope.bind(f"{CHOSEN} {seat}", NOTHING)
        for seat, pick in enumerate(picks):
            if pick != NOTHING:
                tell_pick(state, seat, f"to bid {pick}")


@final
class YourBid(Amount[NoodleState]):
    pattern: ClassVar[str] = "animal in your bid"
    meaning: ClassVar[str] = "What that player bid."
    example: ClassVar[str] = Bid.example
    needs: ClassVar[tuple[str, ...]] = (CHOSEN,)

    def count(self, state: NoodleState, scope: Scope) -> int:
        return max(0, scope.get(f"size {scope.seat}"))


PHRASES: Final[tuple[type[Phrase], ...]] = (Split, Redeal, Bid, YourBid)
