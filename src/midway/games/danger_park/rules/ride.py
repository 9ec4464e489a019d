"""A ride in the park, and what is printed on its card."""

from __future__ import annotations

from typing import Any, ClassVar, Final, final

from midway.cards.phrases.laws import Law
from midway.cards.phrases.numbers import scaled
from midway.cards.runtime import lasting
from midway.cards.runtime.lasting import OWN_ASPECTS, OWN_MOMENTS, Case
from midway.cards.runtime.moments import OWN_HARMS
from midway.cards.runtime.needs import THIS_CARD
from midway.cards.runtime.phrase import Amount, Card, Condition, Effects, Selector
from midway.cards.runtime.scope import NOTHING, Scope
from midway.games.danger_park.rules.pieces import ANY_HAZARD, CLOSES_AT, HAZARDS, MATCHING, SIDES
from midway.support.native import mypyc_attr

THIS_RIDE: Final = "this ride"  # has a meaning only in a ride's own text

# A closing ride is still face up, but counts as closed to arrivals.
OPEN: Final = 0
CLOSING: Final = 1
CLOSED: Final = 2
COVERED: Final = 3

# The moments that an ability can wait for, beside those of every game.
BUILT: Final = OWN_MOMENTS
BEFORE_ROLL: Final = OWN_MOMENTS + 1
FAILURE: Final = OWN_MOMENTS + 2
SUCCESS: Final = OWN_MOMENTS + 3
AFTER_ROLL: Final = OWN_MOMENTS + 4
ENTERING: Final = OWN_MOMENTS + 5
EXITING: Final = OWN_MOMENTS + 6
HAZARD_ADDED: Final = OWN_MOMENTS + 7
CLOSURE: Final = OWN_MOMENTS + 8
INJURY: Final = OWN_MOMENTS + 9
EARNING: Final = OWN_MOMENTS + 10
THROWN: Final = OWN_MOMENTS + 11  # the dice lie, and are not yet judged
ROLLS_DONE: Final = OWN_MOMENTS + 12
HAZARD_COMING: Final = OWN_MOMENTS + 13
HAZARD_REMOVED: Final = OWN_MOMENTS + 14
ARRIVING: Final = OWN_MOMENTS + 15  # as ENTERING, and says from where
PAYING: Final = OWN_MOMENTS + 16
INCIDENT: Final = OWN_MOMENTS + 17
CROSSING: Final = OWN_MOMENTS + 18
CLAIM: Final = OWN_MOMENTS + 19
GROUPING: Final = OWN_MOMENTS + 20
SICKENING: Final = OWN_MOMENTS + 21

# The rules that a standing rule can bend.
HAZARD_IMMUNITY: Final = OWN_ASPECTS
PATRON_IMMUNITY: Final = OWN_ASPECTS + 1
TRAP: Final = OWN_ASPECTS + 2
REDIRECT: Final = OWN_ASPECTS + 3
EXIT_INJURY: Final = OWN_ASPECTS + 4
EXIT_SICKNESS: Final = OWN_ASPECTS + 5
REROLLS: Final = OWN_ASPECTS + 6
THRESHOLD: Final = OWN_ASPECTS + 7
INCOME: Final = OWN_ASPECTS + 8
FARE: Final = OWN_ASPECTS + 9
DICE: Final = OWN_ASPECTS + 10
BARRED: Final = OWN_ASPECTS + 11
ALIKE: Final = OWN_ASPECTS + 12
VARIETY: Final = OWN_ASPECTS + 13
WEAR: Final = OWN_ASPECTS + 14
INCIDENT_LIMIT: Final = OWN_ASPECTS + 15
DOOMED: Final = OWN_ASPECTS + 16  # this and the next two are masks of faces
CHARMED: Final = OWN_ASPECTS + 17
RETHROWN: Final = OWN_ASPECTS + 18
STEADFAST: Final = OWN_ASPECTS + 19
CAPACITY: Final = OWN_ASPECTS + 20
GROUP_SIZE: Final = OWN_ASPECTS + 21
VOMITING: Final = OWN_ASPECTS + 22
HUSHED: Final = OWN_ASPECTS + 23
MAGNET: Final = OWN_ASPECTS + 24
SILENCE: Final = OWN_ASPECTS + 25
PAYOUT: Final = OWN_ASPECTS + 26
NO_BUILDING: Final = OWN_ASPECTS + 27
EAGER: Final = OWN_ASPECTS + 28
HARMLESS: Final = OWN_ASPECTS + 29
TOTAL: Final = OWN_ASPECTS + 30
POLICIES: Final = OWN_ASPECTS + 31

# What a card can do to a ride, beside what it can in every game.
CLOSING_DOWN: Final = OWN_HARMS
INJURING: Final = 2 * OWN_HARMS
FOULING: Final = 4 * OWN_HARMS
BLOCKING: Final = 8 * OWN_HARMS
LURING: Final = 16 * OWN_HARMS  # its patrons away
CLEANING: Final = 32 * OWN_HARMS

# What a card's text can refer to.
THAT_RIDE: Final = "that ride"
SCENE: Final = "scene"  # the ride at which the moment came
DETAIL: Final = "detail"  # of the moment: a patron kind, a hazard type or a number of dice

BORROWED: Final = "Does as this ride does: "  # begins the wording of an entry in force

NO_HAZARDS: Final = [0] * len(HAZARDS)


class Watch(lasting.Watch[Any]):
    """Waits for a moment at one of the rides `where`, or anywhere."""

    def __init__(self, moment: int, where: Selector[Any] | None) -> None:
        super().__init__(moment)
        self.where = where
        self.own = False  # whether `where` is just the ride that the text is on

    def accepts(self, detail: int, scene: Ride | None) -> bool:
        """Whether this patron kind, hazard type or sum of money is the one awaited."""
        return True

    def sees(self, state: Any, scope: Scope, case: Case) -> bool:
        return bool(state.sees(self, scope, case.thing, case.detail))

    def marks(self, state: Any, case: Case) -> dict[str, int]:
        return {SCENE: case.thing, DETAIL: case.detail}


class Standing(Law[Any]):
    """Bends a rule for some `pieces`, or by a `number`: at the rides `where`, or at its own."""

    needs: ClassVar[tuple[str, ...]] = (THIS_RIDE,)

    def __init__(self, aspect: int, condition: Condition[Any] | None) -> None:
        super().__init__(aspect)
        self.condition = condition
        self.where: Selector[Any] | None = None
        self.pieces = 0
        self.number = 0
        self.per: Amount[Any] | None = None

    def covers(self, state: Any, scope: Scope, case: Case) -> bool:
        here = case.thing == scope.this
        if self.where is not None:
            here = self.where.includes(state, scope, case.thing)
        return here and (self.condition is None or self.condition.holds(state, scope))

    def bend(self, state: Any, scope: Scope, case: Case, value: int) -> int:
        size = scaled(abs(self.number), self.per, state, scope)
        return (value | self.pieces) + (size if self.number > 0 else -size)


def keeps_to_itself(card: Card) -> bool:
    """Whether the ride can carry all its text, which is quicker than having it in `lasting`."""
    return (
        all(isinstance(ability.trigger, Watch) for ability in card.abilities)
        and all(isinstance(rule, Standing) and rule.where is None for rule in card.rules)
        and not any(THIS_CARD in phrase.needs for phrase in card.phrases)
    )


@final
@mypyc_attr(serializable=True)
class RideCard:
    def __init__(self, kind: int, card: Card) -> None:
        self.kind = kind
        self.name = card.name
        hazard = card.traits["hazard"]
        self.hazard: int = HAZARDS.index(hazard) if hazard in HAZARDS else NOTHING
        self.exits = _sides(card.traits["exits"])
        self.closed_exits = _sides(card.traits["closed_exits"] or card.traits["exits"])
        self.tags: tuple[str, ...] = card.traits["tag"]
        self.abilities: list[tuple[Watch, Effects]] = []
        self.moments = 0  # a bit for each that it waits for,
        self.elsewhere = 0  # and for each that may come at another ride
        self.shared = not keeps_to_itself(card)
        for ability in () if self.shared else card.abilities:
            watch = ability.trigger
            assert isinstance(watch, Watch)
            self.abilities.append((watch, ability.effects))
            self.moments |= 1 << watch.moment
            self.elsewhere |= 0 if watch.own else 1 << watch.moment
        self.rules = [rule for rule in card.rules if isinstance(rule, Standing) and not self.shared]
        self.aspects = sum({1 << rule.aspect for rule in self.rules})


def _sides(names: tuple[str, ...] | str) -> int:
    return 0 if isinstance(names, str) else sum([1 << SIDES.index(name) for name in names])


@final
@mypyc_attr(serializable=True, acyclic=True)
class Ride:
    """`slot` is its number in the order of building, and never changes."""

    def __init__(self, slot: int, card: RideCard, row: int, col: int, owner: int) -> None:
        self.slot = slot
        self.card = card
        self.row = row
        self.col = col
        self.owner = owner
        self.status = OPEN
        self.hazards = NO_HAZARDS  # by type; shared by copies, so replaced on change
        self.danger = 0  # all its hazards together
        self.cause = NOTHING  # the hazard that made it due to close; cleaning is then too late
        self.condemned = False  # a card has closed it
        self.patrons = 0  # a crowd
        self.blocked = 0
        self.ran = False
        self.dice: tuple[int, ...] = ()  # its latest roll
        self.threshold = 0  # which those dice had to beat,
        self.turned = 0  # but for these faces, as a mask, with which it was the other way

    def copy(self) -> Ride:
        twin = Ride(self.slot, self.card, self.row, self.col, self.owner)
        twin.status = self.status
        twin.hazards = self.hazards
        twin.danger = self.danger
        twin.cause = self.cause
        twin.condemned = self.condemned
        twin.patrons = self.patrons
        twin.blocked = self.blocked
        twin.ran = self.ran
        twin.dice = self.dice
        twin.threshold = self.threshold
        twin.turned = self.turned
        return twin

    def fails(self, face: int) -> bool:
        return (face <= self.threshold) != (self.turned >> face & 1 == 1)

    def types(self, mask: int) -> int:
        """`mask`, with this ride's own type in place of MATCHING."""
        if mask & MATCHING and self.card.hazard != NOTHING:
            mask |= 1 << self.card.hazard
        return mask & ~MATCHING

    def held(self, mask: int) -> list[int]:
        """The hazard types in `mask` of which it has a token."""
        mask = self.types(mask)
        return [hazard for hazard in range(8) if mask >> hazard & 1 and self.hazards[hazard]]

    def count(self, mask: int) -> int:
        if mask == ANY_HAZARD:
            return self.danger
        mask = self.types(mask)
        count = hazard = 0
        while mask:
            count += self.hazards[hazard] if mask & 1 else 0
            mask >>= 1
            hazard += 1
        return count

    def change_hazard(self, hazard: int, change: int) -> None:
        counts = self.hazards.copy()
        counts[hazard] += change
        self.hazards = counts
        self.danger += change
        if self.cause == NOTHING and self.danger >= CLOSES_AT and too_dangerous(counts):
            self.cause = hazard

    def waits_for(self, moment: int, slot: int) -> bool:
        moments = self.card.moments if slot == self.slot else self.card.elsewhere
        return moments >> moment & 1 == 1

    def due_to_close(self) -> bool:
        return self.status == OPEN and (self.condemned or self.cause != NOTHING)

    def flip(self) -> None:
        self.status = CLOSED
        self.owner = NOTHING
        self.hazards = NO_HAZARDS
        self.danger = 0
        self.blocked = 0
        self.dice = ()


def too_dangerous(counts: list[int], alike: int = CLOSES_AT, variety: int = CLOSES_AT) -> bool:
    types = 0
    for count in counts:
        if count >= alike:
            return True
        if count:
            types += 1
    return types >= variety
