"""Choices that all make at once: each is asked in turn, and none is shown until the last."""

from __future__ import annotations

from typing import Any, ClassVar, Final, Generic, TypeVar, final

from midway.cards.phrases.players import Players
from midway.cards.runtime.lasting import affairs_of
from midway.cards.runtime.needs import CHOSEN, THEY, YOU
from midway.cards.runtime.phrase import CardState, Condition, Effect, Phrase
from midway.cards.runtime.scope import NOTHING, Scope
from midway.engine.chance import Die
from midway.engine.events import Message
from midway.engine.state import ActionName, Question, Step
from midway.support.native import mypyc_attr

S = TypeVar("S", bound=CardState)


@mypyc_attr(allow_interpreted_subclasses=True)
class Secret(Phrase, Generic[S]):
    """What each chooses. Whether a seat has any option must be public."""

    sort: ClassVar[str] = "secret"
    asks: ClassVar[str] = ""

    def options(self, state: S, scope: Scope) -> list[int]:
        raise NotImplementedError

    def name(self, state: S, action: int) -> ActionName:
        return state.action_name(action)

    def size(self, state: S, action: int) -> int:
        """For "the highest"."""
        return 0

    def settle(self, state: S, picks: tuple[int, ...]) -> None:
        """All have chosen. A seat that could not has NOTHING."""
        raise NotImplementedError


def tell_pick(state: CardState, seat: int, choice: str) -> None:
    if state.log:
        state.log.tell("chose", "{seat} chose {choice}.", seat=seat, choice=choice)


@final
class Together(Effect[CardState]):
    pattern: ClassVar[str] = "{players} secretly {secret}"
    meaning: ClassVar[str] = "Nobody learns another's choice until all have made theirs."
    example: ClassVar[str] = "Each player secretly <secret>."
    gives: ClassVar[tuple[str, ...]] = (CHOSEN,)
    lends: ClassVar[tuple[str, ...]] = (THEY,)
    hides: ClassVar[tuple[str, ...]] = (YOU,)

    def __init__(self, players: Players[Any], secret: Secret[Any]) -> None:
        self.players = players
        self.secret = secret

    def run(self, state: CardState) -> None:
        affairs = affairs_of(state)
        affairs.secret = self.secret
        affairs.picks = (NOTHING,) * state.players
        steps: list[Step[Any]] = [
            PickSecretly(self.secret, seat) for seat in self.players.select(state, state.scope)
        ]
        state.plan([*steps, ShowPicks(self.secret)])


@final
class PickSecretly(Question[CardState]):
    verb: ClassVar[str] = "secretly"

    def __init__(self, secret: Secret[Any], chooser: int) -> None:
        self.secret = secret
        self.chooser = chooser

    def seat(self, state: CardState) -> int:
        return self.chooser

    def always_asked(self) -> bool:
        return True

    def options(self, state: CardState) -> list[int]:
        return self.secret.options(state, state.scope.handed_to(self.chooser))

    def prompt(self, state: CardState) -> Message:
        return state.quoting(self.secret.asks)

    def action_name(self, state: CardState, action: int) -> ActionName:
        return self.secret.name(state, action)

    def answer(self, state: CardState, action: int) -> None:
        affairs = affairs_of(state)
        affairs.picks = (*affairs.picks[: self.chooser], action, *affairs.picks[self.chooser + 1 :])


@final
class ShowPicks(Step[CardState]):
    def __init__(self, secret: Secret[Any]) -> None:
        self.secret = secret

    def run(self, state: CardState) -> None:
        affairs = affairs_of(state)
        picks = affairs.picks
        affairs.secret = None
        affairs.picks = ()
        if state.log:
            state.log.reveal()
        self.secret.settle(state, picks)


def publish(state: CardState, secret: Secret[Any], picks: tuple[int, ...]) -> None:
    """Let later steps see the choices, under a word for each seat."""
    for seat, pick in enumerate(picks):
        size = 0 if pick == NOTHING else secret.size(state, pick)
        state.scope = state.scope.bind(f"{CHOSEN} {seat}", pick).bind(f"size {seat}", size)


def chosen_by(scope: Scope, seat: int) -> int:
    return scope.get(f"{CHOSEN} {seat}")


def took_part(scope: Scope, seat: int) -> bool:
    return chosen_by(scope, seat) != NOTHING or scope.get(f"size {seat}") > 0


def repick(state: CardState, viewer: int | None) -> None:
    """For `redeal`, once the hands are dealt: the choices that `viewer` has not seen."""
    affairs = state.affairs
    if affairs is None or not isinstance(affairs.secret, Secret):
        return
    picks = list(affairs.picks)
    for seat, pick in enumerate(affairs.picks):
        if seat != viewer and pick != NOTHING:
            options = affairs.secret.options(state, state.scope.handed_to(seat))
            picks[seat] = options[state.generator.below(len(options))]
    affairs.picks = tuple(picks)


@final
class RollOff(Effect[CardState]):
    pattern: ClassVar[str] = "roll off against {players} [{again:untied}]"
    meaning: ClassVar[str] = 'You and they each roll a die, which counts as what each "chose".'
    example: ClassVar[str] = "Roll off against each opponent. Whoever chose the highest may <boon>."
    gives: ClassVar[tuple[str, ...]] = (CHOSEN,)
    prepares: ClassVar[bool] = True

    def __init__(self, players: Players[Any], again: int = 0) -> None:
        self.players = players
        self.again = again  # so many times at most, while there is a tie

    def run(self, state: CardState) -> None:
        rivals = self.players.select(state, state.scope)
        rivals = [seat for seat in rivals if seat != state.scope.seat]
        for seat in range(state.players):
            state.scope = state.scope.bind(f"{CHOSEN} {seat}", NOTHING).bind(f"size {seat}", 0)
        if self.again:
            state.push(RollAgain(RollOff(self.players, self.again - 1)))
        state.plan([RivalDie(seat) for seat in [state.scope.seat, *rivals]])


@final
class RollAgain(Step[CardState]):
    def __init__(self, effect: RollOff) -> None:
        self.effect = effect

    def run(self, state: CardState) -> None:
        if tied(state, state.scope):
            self.effect.run(state)


@final
class RivalDie(Die[CardState]):
    def __init__(self, roller: int) -> None:
        self.roller = roller

    def sides(self, state: CardState) -> int:
        return state.usual_die()

    def answer(self, state: CardState, action: int) -> None:
        state.scope = state.scope.bind(f"size {self.roller}", action)
        if state.log:
            template, sides = "{seat} rolls {face}.", self.sides(state)
            state.log.tell("die", template, seat=self.roller, face=action, sides=sides)


def tied(state: CardState, scope: Scope) -> bool:
    sizes = [scope.get(f"size {seat}") for seat in range(state.players) if took_part(scope, seat)]
    return len(sizes) > 1 and sizes.count(max(sizes)) > 1


@final
class Tied(Condition[CardState]):
    pattern: ClassVar[str] = "there is a tie"
    meaning: ClassVar[str] = "For the highest of what was chosen or rolled."
    example: ClassVar[str] = "Roll off against each opponent. If there is a tie, <boon>."
    needs: ClassVar[tuple[str, ...]] = (CHOSEN,)

    def holds(self, state: CardState, scope: Scope) -> bool:
        return tied(state, scope)


@final
class Chooser(Players[CardState]):
    sort: ClassVar[str] = "player"
    pattern: ClassVar[str] = "whoever chose the {sign:height}"
    meaning: ClassVar[str] = "Of the secret choices. You break a tie."
    example: ClassVar[str] = "Each player secretly <secret>. Whoever chose the highest may <boon>."
    needs: ClassVar[tuple[str, ...]] = (CHOSEN,)

    def __init__(self, sign: int) -> None:
        self.sign = sign

    def select(self, state: CardState, scope: Scope) -> list[int]:
        seats = [seat for seat in state.clockwise(scope.seat) if took_part(scope, seat)]
        sizes = [self.sign * scope.get(f"size {seat}") for seat in seats]
        return [seat for at, seat in enumerate(seats) if sizes[at] == max(sizes)]

    def picks(self) -> int:
        return 1


PHRASES: Final[tuple[type[Phrase], ...]] = (Together, RollOff, Tied, Chooser)
