"""Steps that play another card: from the hand, the discards or the deck."""

from __future__ import annotations

from typing import ClassVar, Final, final

from midway.cards.phrases.deck import TakeThose, ThatOne, Those, show_top
from midway.cards.phrases.kinds import Kind, OfDeck
from midway.cards.runtime.needs import THAT_CARD
from midway.cards.runtime.phrase import MOST, Condition, Phrase, Selector
from midway.cards.runtime.scope import NOTHING, Scope
from midway.engine.deck import EVERYONE
from midway.engine.sequences import without
from midway.games.parkscape.phrases.conditions import closed_down
from midway.games.parkscape.phrases.hands import FromHand
from midway.games.parkscape.phrases.table import FromPile, PickLoose
from midway.games.parkscape.rules.catalogue import UPGRADE, VISITOR
from midway.games.parkscape.rules.plays import Terms, homes, play, playable
from midway.games.parkscape.rules.state import ScapeState
from midway.games.parkscape.rules.turn import MOST_ACTS

TERMS: Final = " [in {where:parks}] [, ignoring {bars:bar+and}]"


@final
class Licence(Phrase):
    """Where the card may go, and what it may ignore."""

    def __init__(
        self, where: Selector[ScapeState] | None, bars: tuple[int, ...], held: bool
    ) -> None:
        self.where = where
        self.waived = sum({*bars})
        self.held = held

    def terms(self, state: ScapeState) -> Terms:
        slots = None if self.where is None else self.where.select(state, state.scope)
        return Terms(slots, self.waived, self.held)

    def covers(self, state: ScapeState, card: int) -> bool:
        return state.acts < MOST_ACTS and playable(state, state.scope.seat, card, self.terms(state))

    def use(self, state: ScapeState, card: int) -> None:
        state.acts += 1
        play(state, state.scope.seat, card, False, self.terms(state))


@final
class PlayFromHand(FromHand):
    pattern: ClassVar[str] = "play {number} {card} from your hand" + TERMS
    meaning = 'For no action, and else by the usual rules. It is then "that card".'
    example: ClassVar[str] = "You may play a Visitor from your hand."
    asks: ClassVar[str] = "Pick a card to play from your hand now. It takes no action."
    gives: ClassVar[tuple[str, ...]] = (THAT_CARD,)

    def __init__(
        self,
        number: int,
        card: Kind,
        where: Selector[ScapeState] | None = None,
        bars: tuple[int, ...] = (),
    ) -> None:
        super().__init__(number, card)
        self.licence = Licence(where, bars, True)

    def suits(self, state: ScapeState, card: int) -> bool:
        return super().suits(state, card) and self.licence.covers(state, card)

    def run(self, state: ScapeState) -> None:
        state.scope = state.scope.bind(THAT_CARD, NOTHING)
        super().run(state)

    def take(self, state: ScapeState, card: int) -> None:
        state.tally += 1
        state.scope = state.scope.bind(THAT_CARD, card)
        self.licence.use(state, card)


class PlayLoose(FromPile):
    def __init__(
        self,
        number: int,
        card: Kind,
        where: Selector[ScapeState] | None = None,
        bars: tuple[int, ...] = (),
    ) -> None:
        super().__init__(card, number)
        self.licence = Licence(where, bars, False)

    def goes_by_hand(self) -> bool:
        """A toll or a fee may be due."""
        return True

    def suits(self, state: ScapeState, card: int) -> bool:
        return self.licence.covers(state, card)


@final
class PlayDiscarded(PlayLoose):
    pattern: ClassVar[str] = "play {number} {card} from the discards" + TERMS
    meaning: ClassVar[str] = "For no action, and else by the usual rules. Not in the final round."
    example: ClassVar[str] = "Play a Visitor from the discards."
    asks: ClassVar[str] = "Pick a card to play from the discards now. It takes no action."

    def pile(self, state: ScapeState, scope: Scope) -> tuple[int, ...]:
        return () if closed_down(state, scope) else state.discards

    def take(self, state: ScapeState, card: int) -> None:
        state.discards = without(state.discards[::-1], card)[::-1]
        self.licence.use(state, card)


@final
class PlayThose(PlayLoose):
    pattern: ClassVar[str] = "play {those}" + TERMS
    meaning: ClassVar[str] = "For no action. One that cannot be played stays where it is."
    example: ClassVar[str] = (
        "Reveal the top 3 cards of the deck. Play each Visitor among them, then discard the rest."
    )
    asks: ClassVar[str] = "Pick one of these cards from the deck to play now. It takes no action."

    def __init__(
        self, those: Those, where: Selector[ScapeState] | None = None, bars: tuple[int, ...] = ()
    ) -> None:
        super().__init__(those.number, those.kind or OfDeck(), where, bars)
        self.those = those

    def pile(self, state: ScapeState, scope: Scope) -> tuple[int, ...]:
        top = state.handled_deck().top
        return tuple([top[depth] for depth in self.those.depths(state, scope)])

    def is_secret(self, state: ScapeState) -> bool:
        deck = state.handled_deck()
        return any(seers != EVERYONE for seers in deck.seers[: deck.looked])

    def possible(self, state: ScapeState, scope: Scope) -> bool:
        return TakeThose(self.those).possible(state, scope)

    def run(self, state: ScapeState) -> None:
        if self.possible(state, state.scope):
            show_top(state, state.handled_deck().looked, 1 << state.scope.seat)
            state.push(
                PickLoose(self, 1 if isinstance(self.those, ThatOne) else self.number or MOST)
            )

    def take(self, state: ScapeState, card: int) -> None:
        deck = state.handled_deck()
        depth = next(at for at in self.those.depths(state, state.scope) if deck.top[at] == card)
        if self.is_secret(state):
            # Whoever had peeked at these before cannot tell where each has gone.
            deck.seers = (1 << state.scope.seat,) * deck.looked + deck.seers[deck.looked :]
        self.licence.use(state, deck.lift(depth))


@final
class CanPlay(Condition[ScapeState]):
    pattern: ClassVar[str] = "that card fits one of your parks"
    meaning: ClassVar[str] = "It is a Visitor or an Upgrade that you could play there."
    example: ClassVar[str] = (
        "Reveal the top card of the deck. If that card fits one of your parks, play that card."
    )
    needs: ClassVar[tuple[str, ...]] = (THAT_CARD,)

    def holds(self, state: ScapeState, scope: Scope) -> bool:
        card = scope.get(THAT_CARD)
        placed = card != NOTHING and state.catalogue.types[card] in (VISITOR, UPGRADE)
        return (
            placed and not state.forbids(scope.seat, card) and bool(homes(state, scope.seat, card))
        )


PHRASES: Final[tuple[type[Phrase], ...]] = (PlayFromHand, PlayDiscarded, PlayThose, CanPlay)
