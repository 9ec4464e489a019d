"""How long text holds, and keeping a card."""

from __future__ import annotations

from typing import Any, ClassVar, Final, final

from midway.cards.phrases.laws import TheirHabit
from midway.cards.phrases.players import (
    AnOpponent,
    AnyPlayer,
    ChoosePlayer,
    PlayerEffect,
    ThatPlayer,
)
from midway.cards.phrases.triggers import TurnEdge
from midway.cards.runtime.lasting import (
    ALWAYS,
    KEPT_CARD,
    ROUND_END,
    TURN_END,
    TURN_START,
    Span,
    Watch,
    amended,
    entry_of,
    lay,
    recount,
)
from midway.cards.runtime.moments import USES, give_up
from midway.cards.runtime.needs import (
    ABILITIES,
    KEPT,
    REACTS,
    STAYS,
    THAT_PLAYER,
    THEY,
    THIS_CARD,
)
from midway.cards.runtime.phrase import Ability, CardState, Effect, Effects, Phrase, Rule
from midway.cards.runtime.scope import NOTHING, Scope
from midway.cards.runtime.view import until_when
from midway.engine.events import Message
from midway.support.native import mypyc_attr


@final
class ThatPlayers(Phrase):
    sort: ClassVar[str] = "theirs"
    pattern: ClassVar[str] = "that player's"
    meaning: ClassVar[str] = "Their turns count, and not yours."
    example: ClassVar[str] = "Choose an opponent. Until that player's next turn, <law>."
    needs: ClassVar[tuple[str, ...]] = (THAT_PLAYER,)


@mypyc_attr(allow_interpreted_subclasses=True)
class Turns(Span):
    def __init__(self, ends: int, number: int, theirs: ThatPlayers | None) -> None:
        super().__init__(ends, number)
        self.theirs = theirs is not None

    def seat(self, state: CardState, scope: Scope) -> int:
        named = scope.get(THAT_PLAYER) if self.theirs else NOTHING
        return scope.seat if named == NOTHING else named


@final
class RestOfTurn(Span):
    pattern: ClassVar[str] = "this turn"
    meaning: ClassVar[str] = "Until the turn in progress ends, whoever's it is."
    example: ClassVar[str] = "This turn, <law>."

    def __init__(self) -> None:
        super().__init__(TURN_END)


@final
class UntilTurn(Turns):
    pattern: ClassVar[str] = "until (your | {theirs}) next turn | for {number} rounds"
    meaning: ClassVar[str] = "Until it starts. A round ends as your turn comes round again."
    example: ClassVar[str] = "Until your next turn, <law>."

    def __init__(self, number: int = 1, theirs: ThatPlayers | None = None) -> None:
        super().__init__(TURN_START, number, theirs)


@final
class ThroughTurn(Turns):
    pattern: ClassVar[str] = "until the end of (your | {theirs}) next [{number:many}] turn"
    meaning: ClassVar[str] = "From now, through the turns between."
    example: ClassVar[str] = "Until the end of your next turn, <law>."

    def __init__(self, number: int = 1, theirs: ThatPlayers | None = None) -> None:
        super().__init__(TURN_END, number, theirs)


@final
class InTurn(Turns):
    pattern: ClassVar[str] = "during (your | {theirs}) next [{number:many}] turn"
    meaning: ClassVar[str] = "Only then. A skipped turn does not count."
    example: ClassVar[str] = "During your next turn, <law>."

    def __init__(self, number: int = 1, theirs: ThatPlayers | None = None) -> None:
        super().__init__(TURN_END, number, theirs)
        self.only_then = True


@final
class ThisRound(Span):
    pattern: ClassVar[str] = "until the end of the [{number:later}] round"
    meaning: ClassVar[str] = "Rounds are counted from the first player's turn."
    example: ClassVar[str] = "Until the end of the round, <law>."

    def __init__(self, number: int = 1) -> None:
        super().__init__(ROUND_END, number)


@final
class ForGood(Span):
    pattern: ClassVar[str] = "for the rest of the game"
    meaning: ClassVar[str] = "It stays in force, though the card goes."
    example: ClassVar[str] = "For the rest of the game, <law>."

    def __init__(self) -> None:
        super().__init__()


def tell_lasting(state: CardState) -> None:
    """Of what has just been laid."""
    if state.log:
        entry = state.lasting[-1]
        until = until_when(entry)
        template = f"{{card}} is in force for {{seat}}{until and ', '}{until}."
        whose = {} if entry.whose == NOTHING else {"other": entry.whose}
        state.log.tell("lasting", template, seat=state.scope.seat, card=state.source(), **whose)


@final
class Lasts(Effect[CardState]):
    pattern: ClassVar[str] = "{rule} {span} | {span} , {rule}"
    meaning: ClassVar[str] = "A rule for a time."
    example: ClassVar[str] = "<law> until your next turn."
    lends: ClassVar[tuple[str, ...]] = (STAYS,)

    def __init__(self, rule: Rule, span: Span) -> None:
        self.rule = rule
        self.span = span

    def run(self, state: CardState) -> None:
        rule = self.rule
        if isinstance(rule, TheirHabit) and isinstance(rule.players, (AnOpponent, AnyPlayer)):
            picked = Lasts(TheirHabit(ThatPlayer(), rule.law), self.span)
            state.perform((ChoosePlayer(rule.players), picked), state.scope)
            return
        lay(state, (rule,), (), self.span)
        tell_lasting(state)


@mypyc_attr(allow_interpreted_subclasses=True)
class Awaiting(Effect[CardState]):
    sort: ClassVar[str] = "control"

    def __init__(self, watch: Watch[Any], body: Effects, span: Span, uses: int) -> None:
        self.abilities = (Ability(watch, body),)
        self.span = span
        self.uses = uses

    def run(self, state: CardState) -> None:
        lay(state, (), self.abilities, self.span).uses = self.uses
        tell_lasting(state)


@final
class During(Awaiting):
    pattern: ClassVar[str] = "{span}, {trigger} (, | :) {body:steps}"
    meaning: ClassVar[str] = "An ability for a time. It ends with the sentence."
    example: ClassVar[str] = "Until your next turn, when an opponent <plays> <a deck>, <boon>."

    def __init__(self, span: Span, trigger: Watch[Any], body: Effects) -> None:
        super().__init__(trigger, body, span, 0)


@final
class NextTime(Awaiting):
    pattern: ClassVar[str] = "the next [{number:many}] time {event} [{span}], {body:steps}"
    meaning: ClassVar[str] = "Only then, however long it takes, unless a time is given."
    example: ClassVar[str] = "The next time an opponent <plays> <a deck>, <boon>."

    def __init__(
        self, event: Watch[Any], body: Effects, span: Span = ALWAYS, number: int = 1
    ) -> None:
        super().__init__(event, body, span, number)


@final
class AtLast(Effect[CardState]):
    def __init__(self, body: Effects) -> None:
        self.body = body

    def run(self, state: CardState) -> None:
        if state.scope.get(USES) == 1:
            state.perform(self.body, state.scope)


@final
class AfterTimes(Awaiting):
    pattern: ClassVar[str] = (
        "after {number:many} more (times {event} [{span}] | of your turns {edge}), {body:steps}"
    )
    meaning: ClassVar[str] = "Only at the last of those."
    example: ClassVar[str] = "After 2 more times an opponent <plays> <a deck>, <boon>."

    def __init__(
        self,
        number: int,
        body: Effects,
        event: Watch[Any] | None = None,
        span: Span = ALWAYS,
        edge: int = TURN_END,
    ) -> None:
        waiting = span if event else InTurn(number)
        super().__init__(event or TurnEdge(edge, yours=True), (AtLast(body),), waiting, number)


@final
class NextTurnEdge(Awaiting):
    pattern: ClassVar[str] = (
        "at the {edge} of (your | {theirs}) next [{number:many}] turn, {body:steps}"
    )
    meaning: ClassVar[str] = "The rest of the sentence waits until then."
    example: ClassVar[str] = "At the start of your next turn, <boon>."

    def __init__(
        self, edge: int, body: Effects, number: int = 1, theirs: ThatPlayers | None = None
    ) -> None:
        super().__init__(TurnEdge(edge, yours=True), body, InTurn(number, theirs), 0)


@final
class Keep(Effect[CardState]):
    pattern: ClassVar[str] = "keep this card [{span}]"
    meaning: ClassVar[str] = (
        "It lies face up in front of you, and the rules and abilities that follow hold meanwhile."
    )
    example: ClassVar[str] = "Keep this card. <law>."
    gives: ClassVar[tuple[str, ...]] = (KEPT, ABILITIES, STAYS, THIS_CARD, REACTS)
    prepares: ClassVar[bool] = True

    def __init__(self, span: Span = ALWAYS) -> None:
        self.span = span

    def run(self, state: CardState) -> None:
        lying, card = entry_of(state, state.scope), state.cards[state.scope.card]
        if lying is not None and (lying.on_table or state.scope.ability != NOTHING):
            return
        if not card.lasts:  # "The next time ..." is in force by itself, and ends when it is used
            return
        entry = lay(state, card.rules, card.abilities, self.span)
        entry.wording = KEPT_CARD
        entry.held = state.detain(state.scope.card)
        if state.log:
            state.log.tell("lasting", "{seat} keeps {card}.", seat=state.scope.seat, card=card.name)
            recount(state)


@final
class DiscardThis(Effect[CardState]):
    pattern: ClassVar[str] = "discard this card"
    meaning: ClassVar[str] = "From the table, or from in front of you. Its rules end."
    example: ClassVar[str] = "Keep this card. Once per turn, you may discard this card to <boon>."
    needs: ClassVar[tuple[str, ...]] = (THIS_CARD,)

    def possible(self, state: CardState, scope: Scope) -> bool:
        return entry_of(state, scope) is not None

    def run(self, state: CardState) -> None:
        entry = entry_of(state, state.scope)
        if entry is not None:
            give_up(state, entry)


@final
class PassOn(PlayerEffect[CardState]):
    pattern: ClassVar[str] = "pass this card on to {players:player}"
    meaning: ClassVar[str] = 'A kept card, with its counters. They are its "you" from then on.'
    example: ClassVar[str] = (
        "Keep this card. At the end of your turn, pass this card on to the player on your left."
    )
    needs: ClassVar[tuple[str, ...]] = (KEPT,)

    def reaches(self, state: CardState, scope: Scope, seat: int) -> bool:
        entry = entry_of(state, scope)
        return entry is not None and not entry.on_table and seat != entry.scope.seat

    def prompt(self, state: CardState) -> Message:
        return state.quoting("Pick the player who is to keep this card from now on.")

    def hit(self, state: CardState, seat: int) -> None:
        entry, giver = entry_of(state, state.scope), state.scope.seat
        assert entry is not None
        amended(state, entry).scope = entry.scope.handed_to(seat).bind(THEY, seat)
        if state.log:
            template = "{seat} passes {card} on to {other}."
            state.log.tell("lasting", template, seat=giver, card=state.source(), other=seat)
            recount(state)


PHRASES: Final[tuple[type[Phrase], ...]] = (
    Lasts,
    During,
    NextTime,
    AfterTimes,
    NextTurnEdge,
    Keep,
    DiscardThis,
    PassOn,
    RestOfTurn,
    UntilTurn,
    ThroughTurn,
    InTurn,
    ThisRound,
    ForGood,
    ThatPlayers,
)
