"""Text that stays in force: on a card in play, on a kept card, or for a time."""

from __future__ import annotations

from typing import Any, ClassVar, Final, Generic, TypeAlias, TypeVar, final

from midway.cards.runtime.phrase import Ability, CardState, Phrase, Rule, Trigger
from midway.cards.runtime.scope import NOTHING, Scope
from midway.engine.sequences import holds
from midway.engine.state import Step
from midway.support.native import mypyc_attr

S = TypeVar("S", bound=CardState)

# The moments that every game has. Its own are numbered from OWN_MOMENTS.
TURN_START: Final = 0
TURN_END: Final = 1
ROUND_END: Final = 2
GAME_END: Final = 3
PLAYED: Final = 4  # a card, before it does anything
AIMED: Final = 5  # a card is about to act on a player, or on something of theirs
HARMED: Final = 6
USED: Final = 7  # by its player's choice
SO: Final = 8  # a condition has become true
OWN_MOMENTS: Final = 9
NEVER: Final = -1

# The rules that a card can bend in every game. Its own are numbered from OWN_ASPECTS.
WORTH: Final = 0
GUARD: Final = 1
SKIPPED_TURN: Final = 2
EXTRA_TURN: Final = 3
REVERSED: Final = 4
SKIPPED_STEP: Final = 5
NO_WIN: Final = 6
OWN_ASPECTS: Final = 7

ENTRY: Final = "entry"  # marks the `Lasting` whose ability is running


@final
@mypyc_attr(serializable=True, acyclic=True, free_list_len=1)
class Case:
    """What has happened, or what a rule is asked about. `kind` is the moment or the aspect.

    `seat` acts, or is acted on `by` another through the card `source`. `thing` is the park, ride
    or animal, and `card` the card, that it is about.
    """

    def __init__(
        self, kind: int, seat: int, thing: int = NOTHING, card: int = NOTHING, detail: int = NOTHING
    ) -> None:
        self.kind = kind
        self.seat = seat
        self.thing = thing
        self.card = card
        self.detail = detail
        self.by = NOTHING
        self.source = NOTHING
        self.first = True  # that `source` is aimed at this seat; or of the copies of `card`
        self.threat = False  # it can still be cancelled
        self.entry = NOTHING  # of `card`, where its copies have to be told apart


@mypyc_attr(allow_interpreted_subclasses=True)
class Watch(Trigger, Generic[S]):
    """Waits for a moment. With a `period`, it fires once until that moment has come round."""

    def __init__(self, moment: int) -> None:
        self.moment = moment
        self.period: int | None = None
        self.yours = False  # it is about you, so "that player" is still whoever was chosen

    def sees(self, state: S, scope: Scope, case: Case) -> bool:
        return True

    def named(self) -> tuple[str, ...]:
        return self.gives

    def marks(self, state: S, case: Case) -> dict[str, int]:
        """Beyond the player, card and thing of the moment."""
        return {}

    def is_played(self) -> bool:
        """Whether it is a reaction, which costs its card."""
        return False


@mypyc_attr(allow_interpreted_subclasses=True)
class Standing(Rule, Generic[S]):
    """Bends one aspect of the rules. Those of a lower `rank` bend it first."""

    sort: ClassVar[str] = "law"

    def __init__(self, aspect: int) -> None:
        self.aspect = aspect
        self.rank = 1
        self.own = False  # if it can cover no card but the one that it is written on

    def covers(self, state: S, scope: Scope, case: Case) -> bool:
        return case.seat == scope.seat

    def bend(self, state: S, scope: Scope, case: Case, value: int) -> int:
        return value + 1

    def favour(self) -> int:
        """For bots: 1 if it helps its own player, and -1 if it hurts."""
        return 1


@mypyc_attr(allow_interpreted_subclasses=True)
class Span(Phrase):
    """Until `count` of the moment `ends` have come: in anyone's turn, or only in that of `seat`."""

    sort: ClassVar[str] = "span"

    def __init__(self, ends: int = NEVER, count: int = 1) -> None:
        self.ends = ends
        self.count = count
        self.only_then = False  # whether it sleeps outside those turns

    def seat(self, state: CardState, scope: Scope) -> int:
        return NOTHING


ALWAYS: Final = Span()
InForce: TypeAlias = list[tuple[Standing[Any], Scope]]


@final
@mypyc_attr(serializable=True)
class Lasting:
    """Copies of a state share these, so a changed one is a new one."""

    def __init__(
        self, number: int, scope: Scope, rules: list[Standing[Any]], abilities: tuple[Ability, ...]
    ) -> None:
        self.number = number
        self.scope = scope
        self.rules = rules
        self.abilities = abilities
        self.on_table = False  # it is one of `in_play`
        self.held = False  # the card itself is kept here
        self.wording = ""  # if the card's text does not say it all
        self.span = ALWAYS
        self.whose = NOTHING  # turns the span counts
        self.left = 0  # of those
        self.born = 0  # in which turn
        self.uses = 0  # left, if they are limited
        self.counters = 0
        self.resting: tuple[int, ...] = ()  # its abilities that have fired in their period

    def copy(self) -> Lasting:
        twin = Lasting(self.number, self.scope, self.rules, self.abilities)
        twin.on_table = self.on_table
        twin.held = self.held
        twin.wording = self.wording
        twin.span = self.span
        twin.whose = self.whose
        twin.left = self.left
        twin.born = self.born
        twin.uses = self.uses
        twin.counters = self.counters
        twin.resting = self.resting
        return twin

    def awake(self, state: CardState) -> bool:
        return not self.span.only_then or (state.active == self.whose and state.turns != self.born)

    def watch(self, nth: int) -> Watch[Any]:
        watch = self.abilities[nth].trigger
        assert isinstance(watch, Watch)
        return watch


@final
@mypyc_attr(serializable=True)
class Affairs:
    """What a state holds only for a pack that needs it, so that plain packs pay nothing for it."""

    def __init__(self, first_card: int, reactions: int) -> None:
        self.first_card = first_card  # the action that names the first kind of card, anywhere
        self.reactions = reactions  # a bit for each moment that a card in a hand may answer
        self.numbered = 0  # entries so far
        self.due: tuple[Step[Any], ...] = ()
        self.cancelled = False  # the thing that was about to happen
        self.foiled = 0  # things cancelled so far
        self.voided: tuple[int, ...] = ()  # cards whose other steps are cancelled too
        self.aimed: tuple[tuple[int, int], ...] = ()  # each card, at a seat, since it began
        self.bending = False
        self.other_deck = False  # whether it is the second deck that was last looked at
        self.played: tuple[int, ...] = ()  # each kind once, the latest last
        self.removed: tuple[int, ...] = ()  # from the game
        self.laps = 0  # turns taken or skipped, without the extra ones
        self.encore = False  # this is an extra turn
        self.secret: Phrase | None = None  # the choice that all are making
        self.picks: tuple[int, ...] = ()  # by seat

    def copy(self) -> Affairs:
        twin = Affairs(self.first_card, self.reactions)
        twin.numbered = self.numbered
        twin.due = self.due
        twin.cancelled = self.cancelled
        twin.foiled = self.foiled
        twin.voided = self.voided
        twin.aimed = self.aimed
        twin.other_deck = self.other_deck
        twin.played = self.played
        twin.removed = self.removed
        twin.laps = self.laps
        twin.encore = self.encore
        twin.secret = self.secret
        twin.picks = self.picks
        return twin

    def begin(self, card: int) -> None:
        self.voided = tuple([each for each in self.voided if each != card])
        self.aimed = tuple([each for each in self.aimed if each[0] != card])


def affairs_of(state: CardState) -> Affairs:
    assert state.affairs is not None
    return state.affairs


def bent(state: CardState, case: Case, value: int) -> int:
    """`value` as the rules in force leave it. A rule's own condition sees the unbent numbers."""
    if state.affairs is not None:
        return bent_by(state, in_force(state, case.kind), case, value)
    for entry in state.lasting:  # then few rules are in force, and all have the usual rank
        for rule in entry.rules:
            fits = rule.aspect == case.kind and entry.awake(state)
            if fits and rule.covers(state, entry.scope, case):
                value = rule.bend(state, entry.scope, case, value)
    return value


def in_force(state: CardState, aspect: int) -> InForce:
    """The rules that bend it, by rank."""
    rules: InForce = []
    if affairs_of(state).bending or not state.bends(aspect):
        return rules
    state.scan(2 * len(state.lasting))
    for rank in range(3):
        for entry in state.lasting:
            for rule in entry.rules:
                if rule.aspect == aspect and rule.rank == rank and entry.awake(state):
                    rules.append((rule, entry.scope))
    return rules


def bent_by(state: CardState, rules: InForce, case: Case, value: int) -> int:
    if rules:
        state.scan(2 * len(rules))
        affairs = affairs_of(state)
        affairs.bending = True
        for rule, scope in rules:
            if rule.covers(state, scope, case):
                value = rule.bend(state, scope, case, value)
        affairs.bending = False
    return value


def worth_of(
    state: CardState, rules: InForce, seat: int, cards: list[Case], values: list[int]
) -> int:
    """The sum of a seat's cards' values, where each copy goes by its own text and counters."""
    entries = [entry for entry in state.lasting if entry.on_table and entry.scope.seat == seat]
    met: set[int] = set()
    total = 0
    for at, case in enumerate(cards):
        state.scan(len(entries))
        case.first = case.card not in met
        met.add(case.card)
        for nth, entry in enumerate(entries):
            if _is_of(entry, case):
                case.entry = entries.pop(nth).number
                break
        total += bent_by(state, rules, case, values[at])
    return total


def holds_for(state: CardState, aspect: int, seat: int, detail: int = NOTHING) -> bool:
    return state.bends(aspect) and bent(state, Case(aspect, seat, NOTHING, NOTHING, detail), 0) > 0


def use_up(state: CardState, case: Case, every: bool = False) -> bool:
    """Whether a rule covers this. The first that does, or every one, loses one of its uses."""
    found = False
    for entry in state.lasting if state.bends(case.kind) else ():
        for rule in entry.rules:
            fits = rule.aspect == case.kind and entry.awake(state) and (every or not found)
            if fits and rule.covers(state, entry.scope, case):
                spend_use(state, entry)
                found = True
    return found


def spend_use(state: CardState, entry: Lasting) -> None:
    if entry.uses == 1:
        end(state, entry)
    elif entry.uses:
        amended(state, entry).uses -= 1


def new_entry(
    state: CardState, scope: Scope, rules: tuple[Rule, ...], abilities: tuple[Ability, ...]
) -> Lasting:
    number, own = 0, scope
    if state.affairs is not None:
        state.affairs.numbered += 1
        number = state.affairs.numbered
        own = Scope(scope.card, scope.seat, scope.this, NOTHING, scope.marks, None)
        own = own.bind(ENTRY, number)
    return Lasting(number, own, [rule for rule in rules if isinstance(rule, Standing)], abilities)


def lay(
    state: CardState, rules: tuple[Rule, ...], abilities: tuple[Ability, ...], span: Span
) -> Lasting:
    """Put in force, for the card being resolved. The caller may still fill the entry in."""
    entry = new_entry(state, state.scope, rules, abilities)
    entry.span = span
    entry.whose = span.seat(state, state.scope)
    entry.left = span.count
    entry.born = state.turns
    settle(state, (*state.lasting, entry))
    return entry


def end(state: CardState, entry: Lasting) -> None:
    settle(state, tuple([each for each in state.lasting if each.number != entry.number]))
    if entry.held:
        state.throw_away(entry.scope.card)
        if state.log:
            name = state.cards[entry.scope.card].name
            state.log.tell("lapse", "{seat} gives up {card}.", seat=entry.scope.seat, card=name)
            recount(state)


def amended(state: CardState, entry: Lasting) -> Lasting:
    """A copy that takes its place, for the caller to change at once."""
    state.scan(len(state.lasting))
    twin = entry.copy()
    state.lasting = tuple([twin if each is entry else each for each in state.lasting])
    return twin


def entry_of(state: CardState, scope: Scope) -> Lasting | None:
    """Where the card being resolved lies: on the table, or kept."""
    state.scan(len(state.lasting))
    found: Lasting | None = None
    for entry in state.lasting:
        lies = entry.on_table or entry.wording == KEPT_CARD
        if lies and entry.scope.card == scope.card:
            if entry.number == scope.get(ENTRY):
                return entry
            if entry.scope.this == scope.this and entry.scope.seat == scope.author():
                found = entry
    return found


KEPT_CARD: Final = "Kept."


def copy_at_stake(state: CardState, case: Case) -> int:
    """The entry that `reckon` would drop, were the card of this case to go."""
    state.scan(len(state.lasting))
    numbers = [entry.number for entry in state.lasting if entry.on_table and _is_of(entry, case)]
    running = state.scope.get(ENTRY)
    return running if holds(numbers, running) else numbers[-1] if numbers else NOTHING


def _is_of(entry: Lasting, case: Case) -> bool:
    own = entry.scope
    return own.card == case.card and own.seat == case.seat and own.this in (NOTHING, case.thing)


def reckon(state: CardState) -> None:
    """Bring the entries into line with `in_play`. A card that has moved keeps its counters."""
    if state.affairs is None:  # then nothing has counters, or is anywhere but on the table
        settle(state, tuple([_on_table(state, scope) for scope in state.in_play()]))
        return
    old = [entry for entry in state.lasting if entry.on_table]
    entries = [entry for entry in state.lasting if not entry.on_table]
    moved: list[Scope] = []
    running = [at for at, entry in enumerate(old) if entry.number == state.scope.get(ENTRY)]
    if running:  # of two copies it is the last that has gone, and a card's own text means itself
        old.append(old.pop(running[0]))
    for scope in state.in_play():
        state.scan(len(old))
        same = [at for at, entry in enumerate(old) if _is_at(entry.scope, scope)]
        if same:
            entries.append(old.pop(same[0]))
        else:
            moved.append(scope)
    for scope in moved:
        same = [at for at, each in enumerate(old) if each.scope.card == scope.card]
        if same:
            entry = old.pop(same[0]).copy()
            entry.scope = scope.bind(ENTRY, entry.number)
        else:
            entry = _on_table(state, scope)
        entries.append(entry)
    settle(state, tuple(entries))


def _on_table(state: CardState, scope: Scope) -> Lasting:
    card = state.cards[scope.card]
    entry = new_entry(state, scope, card.rules, card.abilities)
    entry.on_table = True
    return entry


def _is_at(one: Scope, other: Scope) -> bool:
    return one.card == other.card and one.seat == other.seat and one.this == other.this


def settle(state: CardState, entries: tuple[Lasting, ...]) -> None:
    state.scan(4 * len(entries))
    state.lasting = entries
    state.aspects = 0
    state.moments = 0 if state.affairs is None else state.affairs.reactions
    for entry in entries:
        for rule in entry.rules:
            state.aspects |= 1 << rule.aspect
        for nth in range(len(entry.abilities)):
            state.moments |= 1 << entry.watch(nth).moment


def expire(state: CardState, moment: int) -> None:
    """A turn has begun or ended, or a round has."""
    for entry in state.lasting:
        rested = [nth for nth in entry.resting if entry.watch(nth).period != moment]
        if len(rested) < len(entry.resting):
            entry = amended(state, entry)
            entry.resting = tuple(rested)
        counts = entry.whose == NOTHING or (
            entry.whose == state.active and state.turns != entry.born
        )
        if entry.span.ends == moment and counts:
            if entry.left > 1:
                amended(state, entry).left -= 1
            else:
                end(state, entry)


def recount(state: CardState) -> None:
    """Tell boards that cards have moved in a way that the move's events do not spell out."""
    if state.log:
        state.log.note("recount")
