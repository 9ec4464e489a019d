"""Abilities whose moment comes: by itself, as a threat that they may cancel, or by choice."""

from __future__ import annotations

from typing import Any, ClassVar, Final, final

from midway.cards.runtime.lasting import (
    AIMED,
    GUARD,
    HARMED,
    PLAYED,
    SO,
    USED,
    Case,
    Lasting,
    Watch,
    affairs_of,
    amended,
    bent,
    copy_at_stake,
    end,
    entry_of,
    spend_use,
)
from midway.cards.runtime.needs import DOER, OFFERED, THAT_CARD, THAT_PLAYER, THREAT
from midway.cards.runtime.phrase import FIRINGS_A_TURN, CardState, Effects
from midway.cards.runtime.scope import NOTHING, Scope
from midway.engine.events import Message
from midway.engine.sequences import include
from midway.engine.state import ActionName, Question, Step

FIRST_ABILITY: Final = 1 << 24  # a game may number abilities of its own below this
PASS: Final = 0
USES: Final = "uses"  # marks how many an ability had left as it fired

# What a card does to a player's things, as a mask. A game's own are higher bits.
MEDDLING: Final = 1  # anything else
STEALING: Final = 2
DISCARDING: Final = 4
MOVING: Final = 8
OWN_HARMS: Final = 16
ANY_HARM: Final = 0xFFFF


def notice(state: CardState, case: Case, threat: bool = False) -> None:
    """Queue the abilities that wait for this, in turn order. `respond` runs them."""
    case.threat = threat
    if not state.awaits(case.kind) or state.firings > FIRINGS_A_TURN:
        return
    affairs = affairs_of(state)
    for seat in state.clockwise(state.active):
        state.scan(4 * len(state.lasting))
        for number in [entry.number for entry in state.lasting if entry.scope.seat == seat]:
            _queue(state, number, case)
    if affairs.reactions >> case.kind & 1:
        affairs.due += tuple(state.reactions(case))


def happen(
    state: CardState, moment: int, seat: int, thing: int = NOTHING, card: int = NOTHING
) -> None:
    if state.awaits(moment):
        notice(state, Case(moment, seat, thing, card))


def poll(state: CardState) -> bool:
    """Queue the abilities whose condition has just become true. Says if there are any."""
    if not state.awaits(SO):
        return False
    case = Case(SO, state.active)
    for entry in state.lasting:
        over = [n for n in entry.resting if entry.watch(n).moment == SO]
        over = [n for n in over if not entry.watch(n).sees(state, entry.scope, case)]
        if over:
            amended(state, entry).resting = tuple([n for n in entry.resting if n not in over])
    notice(state, case)
    return bool(affairs_of(state).due)


def _queue(state: CardState, number: int, case: Case) -> None:
    nth = 0
    while True:  # each firing may amend the entry, or end it
        entry = next((each for each in state.lasting if each.number == number), None)
        if entry is None or nth == len(entry.abilities):
            return
        watch = entry.watch(nth)
        ready = watch.moment == case.kind and nth not in entry.resting and entry.awake(state)
        if ready and watch.sees(state, entry.scope, case):
            scope = _scope_for(state, entry, nth, case)
            if not state.scope.within(scope.ability):
                step = Firing(entry.abilities[nth].effects, scope)
                affairs_of(state).due += (PlayKept(step) if watch.is_played() else step,)
                _tire(state, entry, nth)
        nth += 1


def _scope_for(state: CardState, entry: Lasting, nth: int, case: Case) -> Scope:
    marks = {**entry.scope.marks, **marks_of(state, entry.watch(nth), case), USES: entry.uses}
    if entry.watch(nth).yours and entry.scope.get(THAT_PLAYER) != NOTHING:
        marks[THAT_PLAYER] = entry.scope.get(THAT_PLAYER)
    own, ability = entry.scope, FIRST_ABILITY + (entry.number << 8 | nth)
    return Scope(own.card, own.seat, own.this, ability, marks, state.scope)


def marks_of(state: CardState, watch: Watch[Any], case: Case) -> dict[str, int]:
    """Only what the trigger gives, so that a ride or a player chosen earlier keeps its name."""
    marks = {
        THAT_PLAYER: case.seat if case.by == NOTHING else case.by,
        THAT_CARD: case.card if case.source == NOTHING else case.source,
        state.that_thing(): case.thing,
    }
    given = {
        word: mark for word, mark in marks.items() if word in watch.named() and mark != NOTHING
    }
    if THAT_PLAYER in given:
        given[DOER] = given[THAT_PLAYER]
    return {**given, THREAT: int(case.threat), **watch.marks(state, case)}


def _tire(state: CardState, entry: Lasting, nth: int) -> None:
    if entry.watch(nth).period is not None:
        entry = amended(state, entry)
        entry.resting += (nth,)
    spend_use(state, entry)


def too_late(state: CardState, scope: Scope) -> bool:
    """An earlier answer has cancelled the threat already."""
    return scope.get(THREAT) == 1 and affairs_of(state).cancelled


@final
class Firing(Step[CardState]):
    def __init__(self, effects: Effects, scope: Scope) -> None:
        self.effects = effects
        self.scope = scope

    def run(self, state: CardState) -> None:
        scope = self.scope
        if not too_late(state, scope) and state.fire(self.effects, scope):
            state.tell_card("fire", "{card} takes effect for {seat}.", scope.seat, scope.card)


@final
class PlayKept(Question[CardState]):
    verb: ClassVar[str] = ""

    def __init__(self, firing: Firing) -> None:
        self.firing = firing

    def seat(self, state: CardState) -> int:
        return self.firing.scope.seat

    def options(self, state: CardState) -> list[int]:
        scope = self.firing.scope
        if too_late(state, scope) or entry_of(state, scope) is None:
            return []
        return [PASS, card_action(state, scope.card)]

    def prompt(self, state: CardState) -> Message:
        card = state.cards[self.firing.scope.card]
        message = Message(
            "You may answer by giving up {card}, or keep it for later.", card=card.name
        )
        message.quote = card.traits["text"]
        return answering(state, self.firing.scope, message)

    def action_name(self, state: CardState, action: int) -> ActionName:
        return answer_name(state, action)

    def answer(self, state: CardState, action: int) -> None:
        entry = entry_of(state, self.firing.scope)
        if action != PASS and entry is not None:
            give_up(state, entry)
            state.push(self.firing)


def answering(state: CardState, scope: Scope, message: Message) -> Message:
    """If the choice answers a card, the prompt first says whose and which."""
    card, other = scope.get(THAT_CARD), scope.get(DOER)
    if scope.get(THREAT) == 1 and NOTHING not in (card, other):
        message.template = "{other}'s {threat} is about to take effect. " + message.template
        message.facts.update(other=other, threat=state.cards[card].name)
    return message


def answer_name(state: CardState, action: int) -> ActionName:
    if action == PASS:
        return ActionName("pass", "Let it happen")
    return loose_name(state, action, "answer with ", "Play {card}")


def give_up(state: CardState, entry: Lasting) -> None:
    if entry.on_table:
        state.take_from_play(entry.scope)
    else:
        end(state, entry)


def card_action(state: CardState, card: int) -> int:
    return affairs_of(state).first_card + card


def card_of(state: CardState, action: int) -> int:
    return action - affairs_of(state).first_card


def loose_name(
    state: CardState, action: int, verb: str = "", template: str = "{card}"
) -> ActionName:
    """For a card that is no piece on the board."""
    name = state.cards[card_of(state, action)].name
    return ActionName(verb + name, template, card=name, loose=True)


# Threats


def unless_cancelled(state: CardState, harm: Step[Any], otherwise: Step[Any] | None = None) -> None:
    """After `notice` of a threat: first the abilities that may cancel it."""
    affairs = affairs_of(state)
    if affairs.due:
        state.push(Verdict(harm, otherwise, affairs.cancelled))
        affairs.cancelled = False
        state.respond()
    else:
        state.push(harm)


@final
class Verdict(Step[CardState]):
    def __init__(self, harm: Step[Any], otherwise: Step[Any] | None, outer: bool) -> None:
        self.harm = harm
        self.otherwise = otherwise
        self.outer = outer

    def run(self, state: CardState) -> None:
        affairs = affairs_of(state)
        step = self.otherwise if affairs.cancelled else self.harm
        affairs.foiled += affairs.cancelled
        affairs.cancelled = self.outer
        if step is not None:
            state.push(step)


def notice_play(state: CardState, card: int, seat: int) -> None:
    """What the card does is to follow `unless_cancelled`."""
    state.push(Remember(card))
    affairs_of(state).begin(card)
    notice(state, Case(PLAYED, seat, NOTHING, card), True)


@final
class Remember(Step[CardState]):
    def __init__(self, card: int) -> None:
        self.card = card

    def run(self, state: CardState) -> None:
        affairs = affairs_of(state)
        state.scan(len(affairs.played))
        affairs.played = (*[each for each in affairs.played if each != self.card], self.card)


def attack(kind: int, scope: Scope, victim: int, thing: int, card: int, harm: int) -> Case:
    case = Case(kind, victim, thing, card, harm)
    case.by = scope.author()
    case.source = scope.card
    return case


def guarded(state: CardState, scope: Scope, victim: int, thing: int, card: int, harm: int) -> bool:
    return (
        state.bends(GUARD) and bent(state, attack(GUARD, scope, victim, thing, card, harm), 0) > 0
    )


def aim(
    state: CardState,
    victim: int,
    thing: int,
    card: int,
    harm: int,
    hit: Step[Any],
    otherwise: Step[Any] | None = None,
) -> None:
    """The card being resolved is about to `hit`, which must check that it still can."""
    affairs, scope = affairs_of(state), state.scope
    if scope.card in affairs.voided:
        return
    case = attack(AIMED, scope, victim, thing, card, harm)
    case.first = (scope.card, victim) not in affairs.aimed
    if case.first:
        affairs.aimed += ((scope.card, victim),)
    done = attack(HARMED, scope, victim, thing, card, harm)
    done.first = case.first
    done.entry = case.entry = copy_at_stake(state, case)
    notice(state, case, True)
    unless_cancelled(state, Harm(done, hit), otherwise)


@final
class Harm(Step[CardState]):
    def __init__(self, case: Case, hit: Step[Any]) -> None:
        self.case = case
        self.hit = hit

    def run(self, state: CardState) -> None:
        notice(state, self.case)  # first, so that a card which leaves play sees itself go
        self.hit.run(state)


# Abilities that their player uses at will


def _usable(state: CardState, seat: int) -> list[tuple[Lasting, int]]:
    if not state.awaits(USED) or state.firings > FIRINGS_A_TURN:
        return []
    state.scan(4 * len(state.lasting))
    return [
        (entry, nth)
        for entry in state.lasting
        if entry.scope.seat == seat and entry.awake(state)
        for nth, ability in enumerate(entry.abilities)
        if entry.watch(nth).moment == USED and nth not in entry.resting
        if ability.effects[0].possible(state, entry.scope)
    ]


def offer_uses(state: CardState, seat: int, actions: list[int]) -> None:
    for entry, _ in _usable(state, seat):
        include(actions, card_action(state, entry.scope.card))


def is_use(state: CardState, action: int) -> bool:
    return state.affairs is not None and action >= state.affairs.first_card


def use_name(state: CardState, action: int) -> ActionName:
    return loose_name(state, action, "use ", "Use {card}")


def use(state: CardState, seat: int, action: int) -> None:
    card = card_of(state, action)
    entry, nth = next(each for each in _usable(state, seat) if each[0].scope.card == card)
    first, *rest = entry.abilities[nth].effects
    scope = _scope_for(state, entry, nth, Case(USED, seat))
    state.push(Firing((*first.willed(), *rest), scope.bind(OFFERED, 1)))
    _tire(state, entry, nth)
