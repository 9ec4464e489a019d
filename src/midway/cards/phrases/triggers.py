"""The moments that every game has, and answering them."""

from __future__ import annotations

from typing import Any, ClassVar, Final, final

from midway.cards.phrases.kinds import Kind, Things
from midway.cards.phrases.laws import Culprits, Harming
from midway.cards.phrases.players import Players, Yourself
from midway.cards.runtime.lasting import (
    AIMED,
    GAME_END,
    HARMED,
    OWN_MOMENTS,
    ROUND_END,
    SO,
    USED,
    Case,
    Watch,
    affairs_of,
)
from midway.cards.runtime.moments import ANY_HARM
from midway.cards.runtime.needs import REACTS, THAT_CARD, THAT_PLAYER, THREAT
from midway.cards.runtime.phrase import CardState, Condition, Effect, Phrase
from midway.cards.runtime.scope import NOTHING, Scope
from midway.support.native import mypyc_attr


@final
class YourTurnEdge(Watch[CardState]):
    pattern: ClassVar[str] = "at the {edge} of your turn"
    meaning: ClassVar[str] = "Each of your turns, but not one that you skip."
    example: ClassVar[str] = "Keep this card. At the start of your turn, <boon>."

    def __init__(self, edge: int) -> None:
        super().__init__(edge)

    def sees(self, state: CardState, scope: Scope, case: Case) -> bool:
        return case.seat == scope.seat


@final
class TurnEdge(Watch[CardState]):
    pattern: ClassVar[str] = "at the {edge} of each [{others:rivals}] turn"
    meaning: ClassVar[str] = "Anyone's, or any other player's. They are \"that player\"."
    example: ClassVar[str] = "Keep this card. At the end of each turn, that player may <boon>."
    gives: ClassVar[tuple[str, ...]] = (THAT_PLAYER,)

    def __init__(self, edge: int, others: bool = False, yours: bool = False) -> None:
        super().__init__(edge)
        self.yours = yours
        self.others = others

    def sees(self, state: CardState, scope: Scope, case: Case) -> bool:
        return not self.others or case.seat != scope.seat


@final
class RoundEnd(Watch[CardState]):
    pattern: ClassVar[str] = "at the end of (the | each) round"
    meaning: ClassVar[str] = "Once everyone has had a turn, counted from the first player's."
    example: ClassVar[str] = "Keep this card. At the end of each round, <boon>."

    def __init__(self) -> None:
        super().__init__(ROUND_END)


@final
class GameEnd(Watch[CardState]):
    pattern: ClassVar[str] = "at the end of the game"
    meaning: ClassVar[str] = "After the last turn, and before the scores are counted."
    example: ClassVar[str] = "Keep this card. At the end of the game, <prize>."

    def __init__(self) -> None:
        super().__init__(GAME_END)


@final
class AtWill(Watch[CardState]):
    pattern: ClassVar[str] = "once per {period}"
    meaning: ClassVar[str] = "In your own turn, when you choose. It costs no action."
    example: ClassVar[str] = "Keep this card. Once per turn, you may <price> to <boon>."

    def __init__(self, period: int) -> None:
        super().__init__(USED)
        self.period = period


@final
class WhenSo(Watch[CardState]):
    pattern: ClassVar[str] = "as soon as {condition}"
    meaning: ClassVar[str] = "Between one card or roll and the next, each time that it comes true."
    example: ClassVar[str] = "Keep this card. As soon as you have at least 5 <holdings>, <boon>."

    def __init__(self, condition: Condition[Any]) -> None:
        super().__init__(SO)
        self.period = OWN_MOMENTS  # which never comes round, so only `poll` wakes it
        self.condition = condition

    def sees(self, state: CardState, scope: Scope, case: Case) -> bool:
        return self.condition.holds(state, scope)


@final
class WhenPlays(Watch[CardState]):
    pattern: ClassVar[str] = "when {who} {plays} a {card}"
    meaning: ClassVar[str] = 'Before "that card" does anything, so it can be cancelled.'
    example: ClassVar[str] = "Keep this card. When an opponent <plays> <a deck>, <boon>."
    gives: ClassVar[tuple[str, ...]] = (THAT_PLAYER, THAT_CARD, THREAT)

    def __init__(self, who: Players[Any], plays: int, card: Kind) -> None:
        super().__init__(plays)
        self.who = who
        self.yours = isinstance(who, Yourself)
        self.kind = card

    def sees(self, state: CardState, scope: Scope, case: Case) -> bool:
        return self.kind.admits(state, scope, case.card) and self.who.includes(
            state, scope, case.seat
        )


@mypyc_attr(allow_interpreted_subclasses=True)
class HarmWatch(Watch[CardState]):
    def __init__(
        self, moment: int, things: Things[Any], harms: tuple[int, ...], culprits: Culprits | None
    ) -> None:
        super().__init__(moment)
        self.harm = Harming(things, harms, culprits)

    def sees(self, state: CardState, scope: Scope, case: Case) -> bool:
        repeated = self.harm.mask == ANY_HARM and not case.first
        return not repeated and self.harm.fits(state, scope, case)


@final
class WouldBe(HarmWatch):
    pattern: ClassVar[str] = "when {things} would be {harms:harm+or|,} [by {culprits}]"
    meaning: ClassVar[str] = 'By "that card" of "that player", and in time to cancel it.'
    example: ClassVar[str] = (
        "Keep this card. When one of your cards would be <harmed>, cancel that."
    )
    gives: ClassVar[tuple[str, ...]] = (THAT_PLAYER, THAT_CARD, THREAT)

    def __init__(
        self, things: Things[Any], harms: tuple[int, ...], culprits: Culprits | None = None
    ) -> None:
        super().__init__(AIMED, things, harms, culprits)


@final
class WhenIs(HarmWatch):
    pattern: ClassVar[str] = "when {things} is {harms:harm+or|,} [by {culprits}]"
    meaning: ClassVar[str] = 'Just after "that card" of "that player" has done so.'
    example: ClassVar[str] = "Keep this card. When one of your cards is <harmed>, <boon>."
    gives: ClassVar[tuple[str, ...]] = (THAT_PLAYER, THAT_CARD)

    def __init__(
        self, things: Things[Any], harms: tuple[int, ...], culprits: Culprits | None = None
    ) -> None:
        super().__init__(HARMED, things, harms, culprits)


@mypyc_attr(allow_interpreted_subclasses=True)
class Relay(Watch[CardState]):
    """Another trigger, with a limit or a price."""

    def __init__(self, event: Watch[Any]) -> None:
        super().__init__(event.moment)
        self.event = event
        self.yours = event.yours

    def sees(self, state: CardState, scope: Scope, case: Case) -> bool:
        return self.event.sees(state, scope, case)

    def named(self) -> tuple[str, ...]:
        return self.event.named()

    def marks(self, state: CardState, case: Case) -> dict[str, int]:
        return self.event.marks(state, case)


@final
class FirstTime(Relay):
    pattern: ClassVar[str] = "the first time each {period} that {event}"
    meaning: ClassVar[str] = 'An event is any trigger that begins with "when", without that word.'
    example: ClassVar[str] = (
        "Keep this card. The first time each turn that an opponent <plays> <a deck>, <boon>."
    )

    def __init__(self, event: Watch[Any], period: int) -> None:
        super().__init__(event)
        self.period = period


@final
class Reaction(Relay):
    sort: ClassVar[str] = "reaction"
    pattern: ClassVar[str] = "play this card when {event}"
    meaning: ClassVar[str] = (
        "Its holder is asked, and gives the card up to do the sentences that follow. It costs no "
        "action."
    )
    example: ClassVar[str] = "<hold> play this card when you would be targeted. Cancel that card."
    needs: ClassVar[tuple[str, ...]] = (REACTS,)

    def is_played(self) -> bool:
        return True


@final
class Cancel(Effect[CardState]):
    pattern: ClassVar[str] = "cancel that [{whole}]"
    meaning: ClassVar[str] = (
        'What was about to happen does not. With "card", nor does the rest of the card behind it.'
    )
    example: ClassVar[str] = (
        "Keep this card. When one of your cards would be <harmed>, cancel that."
    )
    needs: ClassVar[tuple[str, ...]] = (THREAT,)

    def __init__(self, whole: bool = False) -> None:
        self.whole = whole

    def possible(self, state: CardState, scope: Scope) -> bool:
        return scope.get(THREAT) == 1

    def run(self, state: CardState) -> None:
        affairs, card = affairs_of(state), state.scope.get(THAT_CARD)
        if not self.possible(state, state.scope):
            return
        affairs.cancelled = True
        if self.whole and card not in (NOTHING, state.scope.card):
            affairs.voided += (card,)
        if state.log:
            state.log.tell("cancel", "{card} cancels that.", card=state.source())


@final
class ThatCardIs(Condition[CardState]):
    pattern: ClassVar[str] = "that card is a {card}"
    meaning: ClassVar[str] = "The card last revealed, drawn for all to see, or played."
    example: ClassVar[str] = "Reveal the top card of the deck. If that card is <a deck>, <boon>."
    needs: ClassVar[tuple[str, ...]] = (THAT_CARD,)

    def __init__(self, card: Kind) -> None:
        self.kind = card

    def holds(self, state: CardState, scope: Scope) -> bool:
        card = scope.get(THAT_CARD)
        return card != NOTHING and self.kind.admits(state, scope, card)


PHRASES: Final[tuple[type[Phrase], ...]] = (
    YourTurnEdge,
    TurnEdge,
    AtWill,
    WhenSo,
    WhenPlays,
    WouldBe,
    WhenIs,
    FirstTime,
    Reaction,
    Cancel,
    ThatCardIs,
)
