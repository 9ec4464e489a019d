"""Votes for a player, and guesses at a card."""

from __future__ import annotations

from typing import ClassVar, Final, final

from midway.cards.phrases.control import Labelled
from midway.cards.phrases.players import Players
from midway.cards.phrases.together import Secret, tell_pick
from midway.cards.runtime.needs import CHOSEN, GUESS, THAT_CARD, VOTES
from midway.cards.runtime.phrase import CardQuestion, CardState, Condition, Effect, Phrase
from midway.cards.runtime.scope import NOTHING, Scope
from midway.engine.chance import seat_name
from midway.engine.events import Message
from midway.engine.sequences import numbers_below
from midway.engine.state import ActionName


@final
class Vote(Secret[CardState]):
    pattern: ClassVar[str] = "vote for a {seats}"
    meaning: ClassVar[str] = "The votes are shown together."
    example: ClassVar[str] = (
        "Each player secretly votes for a player. The player with the most votes may <boon>."
    )
    asks: ClassVar[str] = "Pick the player to vote for, in secret. All votes are shown together."

    def __init__(self, seats: int) -> None:
        self.others = seats < 0

    def options(self, state: CardState, scope: Scope) -> list[int]:
        return [seat for seat in range(state.players) if seat != scope.seat or not self.others]

    def name(self, state: CardState, action: int) -> ActionName:
        return seat_name(action)

    def settle(self, state: CardState, picks: tuple[int, ...]) -> None:
        for seat, pick in enumerate(picks):
            state.scope = state.scope.bind(f"{VOTES} {seat}", picks.count(seat))
            if state.log and pick != NOTHING:
                state.log.tell("vote", "{seat} votes for {other}.", seat=seat, other=pick)


@final
class MostVoted(Players[CardState]):
    sort: ClassVar[str] = "player"
    pattern: ClassVar[str] = "the player with the most votes"
    meaning: ClassVar[str] = "You break a tie."
    example: ClassVar[str] = Vote.example
    needs: ClassVar[tuple[str, ...]] = (CHOSEN,)

    def select(self, state: CardState, scope: Scope) -> list[int]:
        votes = [scope.get(f"{VOTES} {seat}") for seat in range(state.players)]
        return [seat for seat in state.clockwise(scope.seat) if votes[seat] == max([1, *votes])]

    def picks(self) -> int:
        return 1


@final
class Guess(Effect[CardState]):
    pattern: ClassVar[str] = "guess {first:guess} (or | ,) {rest:guess+or|,}"
    meaning: ClassVar[str] = "Aloud, for a card that is then revealed."
    example: ClassVar[str] = (
        "Guess <a deck> or a card worth 2, then reveal the top card of the deck. If you guessed "
        "right, <boon>."
    )
    gives: ClassVar[tuple[str, ...]] = (GUESS,)
    prepares: ClassVar[bool] = True

    def __init__(self, first: Labelled, rest: tuple[Labelled, ...]) -> None:
        self.guesses = (first, *rest)[:4]

    def run(self, state: CardState) -> None:
        state.push(PickGuess(self))


@final
class PickGuess(CardQuestion[CardState]):
    verb: ClassVar[str] = "guess"

    def __init__(self, effect: Guess) -> None:
        self.effect = effect

    def options(self, state: CardState) -> list[int]:
        return numbers_below(len(self.effect.guesses))

    def prompt(self, state: CardState) -> Message:
        return state.quoting("Pick your guess at the card that will be revealed next.")

    def action_name(self, state: CardState, action: int) -> ActionName:
        return ActionName(str(action + 1), "{wording}", wording=self.effect.guesses[action].wording)

    def answer(self, state: CardState, action: int) -> None:
        guess = self.effect.guesses[action]
        state.scan(len(state.cards))
        fitting = sum(1 << at for at, card in enumerate(state.cards) if guess.value.fits(card))
        state.scope = state.scope.bind(GUESS, fitting)
        tell_pick(state, state.scope.seat, guess.wording)


@final
class GuessedRight(Condition[CardState]):
    pattern: ClassVar[str] = "you guessed {verdict}"
    meaning: ClassVar[str] = 'Of "that card".'
    example: ClassVar[str] = Guess.example
    needs: ClassVar[tuple[str, ...]] = (GUESS, THAT_CARD)

    def __init__(self, verdict: bool) -> None:
        self.right = verdict

    def holds(self, state: CardState, scope: Scope) -> bool:
        card = scope.get(THAT_CARD)
        return card != NOTHING and (scope.get(GUESS) >> card & 1 == 1) == self.right


PHRASES: Final[tuple[type[Phrase], ...]] = (Vote, MostVoted, Guess, GuessedRight)
