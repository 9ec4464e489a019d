"""Rules for some parks, or for one player."""

from __future__ import annotations

from typing import Any, ClassVar, Final, final

from midway.cards.phrases.durations import tell_lasting
from midway.cards.phrases.kinds import Kind, OfDeck, Things, ThisCard
from midway.cards.phrases.laws import ADDS, SCALES, Adjustment, Change, Law
from midway.cards.phrases.players import Players
from midway.cards.runtime.lasting import ALWAYS, GUARD, Case, Span, Standing, lay
from midway.cards.runtime.moments import ANY_HARM
from midway.cards.runtime.needs import STAYS
from midway.cards.runtime.phrase import Amount, Card, Effect, Phrase, Selector
from midway.cards.runtime.scope import NOTHING, Scope
from midway.games.parkscape.phrases.selectors import ThisPark
from midway.games.parkscape.rules import catalogue as aspects
from midway.games.parkscape.rules.state import ScapeState


def is_among(
    where: Selector[ScapeState] | None, state: ScapeState, scope: Scope, case: Case
) -> bool:
    return where is None or (case.thing != NOTHING and where.includes(state, scope, case.thing))


def is_kind(kind: Kind | None, state: ScapeState, scope: Scope, case: Case) -> bool:
    return kind is None or (case.card != NOTHING and kind.admits(state, scope, case.card))


@final
class SomeParks(Things[ScapeState]):
    pattern: ClassVar[str] = "{where:parks} | [all | a] [{other}] {card} in {where:parks}"
    meaning: ClassVar[str] = "Those parks with all that is in them, or only such cards."
    example: ClassVar[str] = "Visitors in this park cannot be discarded or moved."

    def __init__(
        self, where: Selector[ScapeState], card: Kind | None = None, other: bool = False
    ) -> None:
        self.where = where
        self.kind = card
        self.other = other

    def covers(self, state: ScapeState, scope: Scope, case: Case) -> bool:
        if self.other and ThisCard().covers(state, scope, case):
            return False
        return is_kind(self.kind, state, scope, case) and is_among(self.where, state, scope, case)

    def just_one(self) -> bool:
        return self.where.picks() > 0


class OfParks(Adjustment[ScapeState]):
    bends: ClassVar[int] = 0

    def __init__(
        self, where: Selector[ScapeState], change: Change, per: Amount[Any] | None = None
    ) -> None:
        super().__init__(self.bends, change, per)
        self.where = where

    def covers(self, state: ScapeState, scope: Scope, case: Case) -> bool:
        return is_among(self.where, state, scope, case)


@final
class Holds(OfParks):
    pattern: ClassVar[str] = "{where} holds {change} Visitors [for each {per:amount}]"
    meaning: ClassVar[str] = "Its capacity. Visitors already there stay when that falls."
    example: ClassVar[str] = "This park holds 1 more Visitor for each Upgrade in this park."
    bends: ClassVar[int] = aspects.CAPACITY

    def bend(self, state: ScapeState, scope: Scope, case: Case, value: int) -> int:
        if self.restates(state.cards[scope.card]):
            return value
        return super().bend(state, scope, case, value)

    def restates(self, card: Card) -> bool:
        """Whether it only spells out what an Upgrade's column has added already."""
        plain = self.rank == ADDS and self.per is None and isinstance(self.where, ThisPark)
        if not plain or card.deck != "upgrade" or card.traits["capacity"] != self.change.number:
            return False
        return any(rule is self for rule in card.rules)


@final
class Scores(OfParks):
    pattern: ClassVar[str] = "{where} scores {change} [for each {per:amount}]"
    meaning: ClassVar[str] = "Its Visitors together. The score shows it all along."
    example: ClassVar[str] = "This park scores 2 more while this park is full."
    bends: ClassVar[int] = aspects.PARK_SCORE


class AtParks(Law[ScapeState]):
    def __init__(
        self, aspect: int, where: Selector[ScapeState] | None, kind: Kind | None = None
    ) -> None:
        super().__init__(aspect)
        self.where = where
        self.kind = kind

    def covers(self, state: ScapeState, scope: Scope, case: Case) -> bool:
        return is_kind(self.kind, state, scope, case) and is_among(self.where, state, scope, case)


@final
class Offers(AtParks):
    pattern: ClassVar[str] = "{where} {having} ({names:quote+and|,} | all amenities)"
    meaning: ClassVar[str] = "Visitors already there stay when an amenity goes."
    example: ClassVar[str] = 'This park has "Camping" and "Hiking".'

    def __init__(
        self, where: Selector[ScapeState], having: bool, names: tuple[str, ...] = ()
    ) -> None:
        super().__init__(aspects.AMENITIES, where)
        self.rank = self.rank if having else SCALES
        self.having = having
        self.names = names

    def bend(self, state: ScapeState, scope: Scope, case: Case, value: int) -> int:
        known = state.catalogue.amenity_names
        mask = state.catalogue.mask(self.names) if self.names else -1
        return (value | mask if self.having else value & ~mask) & (1 << len(known)) - 1


@final
class Easy(AtParks):
    pattern: ClassVar[str] = "{card} [in {where}] need no amenities"
    meaning: ClassVar[str] = "Any park with room suits them."
    example: ClassVar[str] = "Visitors in this park need no amenities."

    def __init__(self, card: Kind, where: Selector[ScapeState] | None = None) -> None:
        super().__init__(aspects.LACKING, where, card)

    def bend(self, state: ScapeState, scope: Scope, case: Case, value: int) -> int:
        return 0


@final
class Easier(AtParks):
    pattern: ClassVar[str] = "{card} [in {where}] need 1 less amenity"
    meaning: ClassVar[str] = "The park may lack any one."
    example: ClassVar[str] = "Visitors in this park need 1 less amenity."

    def __init__(self, card: Kind, where: Selector[ScapeState] | None = None) -> None:
        super().__init__(aspects.LACKING, where, card)
        self.rank = SCALES

    def bend(self, state: ScapeState, scope: Scope, case: Case, value: int) -> int:
        return value & (value - 1)


@final
class OpenOnlyTo(AtParks):
    pattern: ClassVar[str] = "{where} takes no Visitors except {card}"
    meaning: ClassVar[str] = "No other is played or moved there."
    example = 'This park takes no Visitors except "Hiking" Visitors.'

    def __init__(self, where: Selector[ScapeState], card: Kind) -> None:
        super().__init__(aspects.SHUT, where, OfDeck(("visitor",)))
        self.welcome = card

    def covers(self, state: ScapeState, scope: Scope, case: Case) -> bool:
        return super().covers(state, scope, case) and not is_kind(self.welcome, state, scope, case)

    def favour(self) -> int:
        return 0


@final
class ShutTo(AtParks):
    pattern: ClassVar[str] = "{where} cannot gain {card}"
    meaning: ClassVar[str] = "No such Visitor or Upgrade is played or moved there."
    example: ClassVar[str] = "This park cannot gain Upgrades."

    def __init__(self, where: Selector[ScapeState], card: Kind) -> None:
        super().__init__(aspects.SHUT, where, card)

    def favour(self) -> int:
        return 0


class Habit(Adjustment[ScapeState]):
    sort: ClassVar[str] = "habit"
    bends: ClassVar[int] = 0

    def __init__(
        self, change: Change, per: Amount[Any] | None = None, card: Kind | None = None
    ) -> None:
        costs = self.bends in (aspects.PARK_COST, aspects.BOOST_PRICE)
        super().__init__(self.bends, change, per, -1 if costs else 1)
        self.kind = card

    def covers(self, state: ScapeState, scope: Scope, case: Case) -> bool:
        return case.seat == scope.seat and is_kind(self.kind, state, scope, case)


@final
class PayForParks(Habit):
    pattern: ClassVar[str] = "pay {change} for {card} [for each {per:amount}]"
    meaning: ClassVar[str] = "Never less than 1."
    example: ClassVar[str] = "You pay $1 less for parks."
    bends: ClassVar[int] = aspects.PARK_COST
    money: ClassVar[bool] = True


@final
class PayForBoosts(Habit):
    pattern: ClassVar[str] = "pay {change} for Boosts [for each {per:amount}]"
    meaning: ClassVar[str] = "Never less than 1."
    example: ClassVar[str] = "You pay $1 less for Boosts."
    bends: ClassVar[int] = aspects.BOOST_PRICE
    money: ClassVar[bool] = True


@final
class HaveActions(Habit):
    pattern: ClassVar[str] = "have {change} actions each turn [for each {per:amount}]"
    meaning: ClassVar[str] = "Counted as the turn starts, and never fewer than 1."
    example: ClassVar[str] = "An opponent has 1 less action each turn during their next turn."
    bends: ClassVar[int] = aspects.ACTION_COUNT


@final
class DrawEachTurn(Habit):
    pattern: ClassVar[str] = "draw {change} cards each turn [for each {per:amount}]"
    meaning: ClassVar[str] = "In the draw that ends the turn, and never fewer than 1."
    example: ClassVar[str] = "You draw 1 more card each turn."
    bends: ClassVar[int] = aspects.DRAW_COUNT


@final
class OwnParks(Habit):
    pattern: ClassVar[str] = "have room for {change} parks"
    meaning: ClassVar[str] = "The park limit, by at most 2 more."
    example: ClassVar[str] = "You have room for 1 more park."
    bends: ClassVar[int] = aspects.PARK_LIMIT


@final
class Cannot(Law[ScapeState]):
    sort: ClassVar[str] = "habit"
    pattern: ClassVar[str] = "cannot (play {card} | {deed})"
    meaning: ClassVar[str] = "Such cards can still be spent."
    example: ClassVar[str] = "Each opponent cannot play Attacks until your next turn."

    def __init__(self, card: Kind | None = None, deed: int = NOTHING) -> None:
        super().__init__(aspects.FORBIDDEN)
        self.kind = card
        self.deed = deed

    def covers(self, state: ScapeState, scope: Scope, case: Case) -> bool:
        deed = NOTHING
        if case.card == NOTHING or state.catalogue.types[case.card] == aspects.PARK:
            deed = aspects.BOOSTED if case.card == NOTHING else aspects.BOUGHT
        return (
            case.seat == scope.seat and deed == self.deed and is_kind(self.kind, state, scope, case)
        )

    def favour(self) -> int:
        return -1


@final
class PlayFreely(AtParks):
    sort: ClassVar[str] = "habit"
    pattern: ClassVar[str] = "use no action for {card} [in {where}]"
    meaning: ClassVar[str] = "To play them, or to buy them if they are parks."
    example: ClassVar[str] = "You use no action for Upgrades in this park."

    def __init__(self, card: Kind, where: Selector[ScapeState] | None = None) -> None:
        super().__init__(aspects.FREE, where, card)

    def covers(self, state: ScapeState, scope: Scope, case: Case) -> bool:
        return case.seat == scope.seat and super().covers(state, scope, case)


@final
class OpenHand(Law[ScapeState]):
    sort: ClassVar[str] = "habit"
    pattern: ClassVar[str] = "play with an open hand"
    meaning: ClassVar[str] = "It is shown to everyone before each action, whoever's."
    example: ClassVar[str] = "Until your next turn, each opponent plays with an open hand."

    def __init__(self) -> None:
        super().__init__(aspects.OPEN_HAND)

    def favour(self) -> int:
        return -1


@final
class Truce(Law[ScapeState]):
    pattern: ClassVar[str] = "{attackers:who} cannot attack ({victims:who} | each other)"
    meaning: ClassVar[str] = "Their Attacks pass those players by."
    example: ClassVar[str] = (
        "Choose an opponent. Until your next turn, that player cannot attack you."
    )

    def __init__(self, attackers: Players[Any], victims: Players[Any] | None = None) -> None:
        super().__init__(GUARD)
        self.attackers = attackers
        self.victims = victims or attackers

    def covers(self, state: ScapeState, scope: Scope, case: Case) -> bool:
        if case.source == NOTHING or state.catalogue.types[case.source] != aspects.ATTACK:
            return False
        hostile = case.detail & ANY_HARM > 0 and case.by != case.seat
        sides = self.attackers.includes(state, scope, case.by)
        return hostile and sides and self.victims.includes(state, scope, case.seat)


@final
class Once(Effect[ScapeState]):
    pattern: ClassVar[str] = "the next time only [{span}], [you] {habit}"
    meaning: ClassVar[str] = "For a price, or for a card that takes no action."
    example: ClassVar[str] = "The next time only this turn, you pay $2 less for parks."
    lends: ClassVar[tuple[str, ...]] = (STAYS,)

    def __init__(self, habit: Standing[Any], span: Span = ALWAYS) -> None:
        self.habit = habit
        self.span = span

    def run(self, state: ScapeState) -> None:
        lay(state, (self.habit,), (), self.span).uses = 1
        tell_lasting(state)


PHRASES: Final[tuple[type[Phrase], ...]] = (
    Holds,
    Scores,
    Offers,
    Easy,
    Easier,
    OpenOnlyTo,
    ShutTo,
    PayForParks,
    PayForBoosts,
    HaveActions,
    DrawEachTurn,
    OwnParks,
    Cannot,
    PlayFreely,
    OpenHand,
    Truce,
    Once,
    SomeParks,
)
