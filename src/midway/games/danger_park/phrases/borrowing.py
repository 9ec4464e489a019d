"""A ride that does as another does, and a player who goes first."""

from __future__ import annotations

from typing import ClassVar, Final, final

from midway.cards.phrases.deck import tell_handling
from midway.cards.runtime.lasting import ALWAYS, Span, lay
from midway.cards.runtime.needs import THIS_CARD
from midway.cards.runtime.phrase import Effect, Phrase, Selector
from midway.cards.runtime.scope import Scope
from midway.games.danger_park.phrases.park_effects import WholeRideEffect
from midway.games.danger_park.rules.movement import Redirect
from midway.games.danger_park.rules.ride import BORROWED, THIS_RIDE, Ride
from midway.games.danger_park.rules.state import ParkState


@final
class Borrow(WholeRideEffect):
    pattern: ClassVar[str] = "this ride gains the text of {rides:spot} [{span}]"
    meaning: ClassVar[str] = (
        "Its abilities and rules, until this ride closes. Not from a ride that borrows, that "
        "uses counters or that redirects its patrons."
    )
    example: ClassVar[str] = (
        "When you build this ride: this ride gains the text of an adjacent ride."
    )
    needs: ClassVar[tuple[str, ...]] = (THIS_RIDE,)
    asks: ClassVar[str] = "Pick the ride whose abilities and rules this one will have as well."

    def __init__(self, rides: Selector[ParkState], span: Span = ALWAYS) -> None:
        super().__init__(rides)
        self.span = span

    def reaches(self, state: ParkState, scope: Scope, ride: Ride) -> bool:
        card = state.cards[ride.card.kind]
        own = any(each is Borrow or THIS_CARD in each.needs for each in card.phrases)
        return card.lasts and not own and not any(isinstance(r, Redirect) for r in card.rules)

    def hit(self, state: ParkState, ride: Ride) -> None:
        card = state.cards[ride.card.kind]
        lay(state, card.rules, card.abilities, self.span).wording = BORROWED + card.name
        tell_handling(state, "{seat}'s ride now does as {card} does.", ride.card.kind)


@final
class GoFirst(Effect[ParkState]):
    pattern: ClassVar[str] = "go first next round"
    meaning: ClassVar[str] = "You take the first player's marker. The latest such promise holds."
    example: ClassVar[str] = "You go first next round."

    def run(self, state: ParkState) -> None:
        state.next_first = state.scope.seat
        tell_handling(state, "{seat} is to go first in the next round.")


PHRASES: Final[tuple[type[Phrase], ...]] = (Borrow, GoFirst)
