"""Votes for a player, and guessing or naming a kind of card."""

from __future__ import annotations

from typing import ClassVar, Final, final

from midway.cards.phrases.control import Labelled
from midway.cards.phrases.kinds import Kind
from midway.cards.phrases.players import Players
from midway.cards.phrases.together import Secret, tell_pick
from midway.cards.runtime.moments import card_action, card_of
from midway.cards.runtime.needs import CHOSEN, GUESS, THAT_CARD, VOTES
from midway.cards.runtime.phrase import Card, CardQuestion, CardState, Condition, Effect, Phrase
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
        announce(state, [guess.value.fits(card) for card in state.cards], guess.wording)


@final
class NameKind(Effect[CardState]):
    pattern: ClassVar[str] = "name a {naming}"
    meaning: ClassVar[str] = "One that some card of the pack has. It also counts as a guess."
    example: ClassVar[str] = (
        "Name a number. Reveal the top 3 cards of the deck. Take each card of the named kind among "
        "them."
    )
    gives: ClassVar[tuple[str, ...]] = (GUESS,)
    prepares: ClassVar[bool] = True

    def __init__(self, naming: str) -> None:
        self.naming = naming

    def of(self, card: Card) -> str:
        if self.naming == "value":
            return str(card.value) if card.numbered else ""
        return card.deck.capitalize() if self.naming == "deck" else card.name

    def run(self, state: CardState) -> None:
        state.push(PickKind(self))


@final
class PickKind(CardQuestion[CardState]):
    """A kind goes by the action of its first card."""

    verb = "name"

    def __init__(self, effect: NameKind) -> None:
        self.effect = effect

    def options(self, state: CardState) -> list[int]:
        state.scan(4 * len(state.cards))
        first = {self.effect.of(card): at for at, card in reversed(list(enumerate(state.cards)))}
        return sorted([card_action(state, at) for kind, at in first.items() if kind])

    def prompt(self, state: CardState) -> Message:
        return state.quoting("Pick the kind of card to name. Everyone hears your choice.")

    def named(self, state: CardState, action: int) -> str:
        return self.effect.of(state.cards[card_of(state, action)])

    def action_name(self, state: CardState, action: int) -> ActionName:
        named = self.named(state, action)
        return ActionName(named, "{wording}", wording=named)

    def answer(self, state: CardState, action: int) -> None:
        named = self.named(state, action)
        announce(state, [self.effect.of(card) == named for card in state.cards], named)


def announce(state: CardState, fitting: list[bool], wording: str) -> None:
    state.scan(len(fitting))
    state.scope = state.scope.bind(GUESS, sum(1 << at for at, fits in enumerate(fitting) if fits))
    tell_pick(state, state.scope.seat, wording)


def was_named(scope: Scope, card: int) -> bool:
    return scope.get(GUESS) > 0 and scope.get(GUESS) >> card & 1 == 1


@final
class OfNamedKind(Kind):
    sort: ClassVar[str] = "card"
    pattern: ClassVar[str] = "{sort} of the named kind"
    meaning: ClassVar[str] = "As was last named or guessed."
    example: ClassVar[str] = NameKind.example
    needs: ClassVar[tuple[str, ...]] = (GUESS,)

    def __init__(self, sort: Kind) -> None:
        self.kind = sort

    def fits(self, card: Card) -> bool:
        return self.kind.fits(card)

    def admits(self, state: CardState, scope: Scope, card: int) -> bool:
        return was_named(scope, card) and self.kind.admits(state, scope, card)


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
        return card != NOTHING and was_named(scope, card) == self.right


PHRASES: Final[tuple[type[Phrase], ...]] = (Vote, MostVoted, Guess, GuessedRight)
NAMING: Final[tuple[type[Phrase], ...]] = (NameKind, OfNamedKind)
