"""A game in progress: a state that asks one small question at a time.

Unfinished work lives on the agenda as immutable steps, so a state can be copied in the middle of
any cascade. The four classes here refer to one another, which is why they share a file.
"""

from __future__ import annotations

import operator
from dataclasses import dataclass
from typing import Any, ClassVar, Final, Generic, Self, TypeVar, final

from midway.engine.budget import BREATH, CALLED_OFF, GAME_STEPS, MOVE_STEPS, Meter
from midway.engine.events import Log, Message
from midway.engine.generator import Generator, seeded
from midway.engine.sequences import holds
from midway.support.breath import breathe
from midway.support.errors import IllegalAction, Overrun, SetupError
from midway.support.native import mypyc_attr

COMPILED: Final = not __file__.endswith((".py", ".pyc"))

CHANCE: Final = -1
NOBODY: Final = -2

S = TypeVar("S", bound="State")


@final
@mypyc_attr(serializable=True)
@dataclass(frozen=True)
class Result:
    """How a game ended. `scores` has one number a seat, and higher is better."""

    scores: list[int]
    winners: list[int]
    reason: str


@final
class ActionName:
    """What an action names: its word in notation, and its label for people."""

    def __init__(self, word: str, template: str, **facts: Any) -> None:
        self.word = word
        self.label = Message(template, **facts)


@mypyc_attr(allow_interpreted_subclasses=True, serializable=True)
class Step(Generic[S]):
    """A piece of unfinished work. Steps are shared between copies, so they never change."""

    def run(self, state: S) -> None:
        raise NotImplementedError


@mypyc_attr(allow_interpreted_subclasses=True)
class Question(Step[S]):
    """A step that needs an answer. `options` is the one source of legality."""

    verb: ClassVar[str] = "pick"

    def seat(self, state: S) -> int:
        return state.active

    def options(self, state: S) -> list[int]:
        """The legal actions, ascending."""
        raise NotImplementedError

    def answer(self, state: S, action: int) -> None:
        raise NotImplementedError

    def prompt(self, state: S) -> Message:
        """What is being asked. Every seat may read this."""
        raise NotImplementedError

    def action_name(self, state: S, action: int) -> ActionName:
        return state.action_name(action)

    def notation(self, state: S, action: int) -> str:
        return f"{self.verb} {self.action_name(state, action).word}".strip()

    def guess(self, state: S, text: str) -> int:
        """The action that `text` may be the notation of, where that is quicker than trying all."""
        return -1

    def always_asked(self) -> bool:
        """True where the options depend on a secret: skipping the question would give it away."""
        return False

    def matters(self, state: S) -> bool:
        """False when public information shows that all answers come to the same."""
        return True

    def default_answer(self, state: S, options: list[int]) -> int:
        """The answer to take when it does not matter."""
        return options[0]

    def unanswerable(self, state: S) -> None:
        """What happens when there is no option."""

    def run(self, state: S) -> None:
        options = self.options(state)
        state.scan(len(options))
        if not options:
            self.unanswerable(state)
        elif self.always_asked() or (len(options) > 1 and self.matters(state)):
            state.ask(self, self.seat(state), options)
        else:
            self.answer(state, self.default_answer(state, options))

    def weight(self, state: S, action: int) -> int:
        """For chance: how likely this outcome is beside the others."""
        return 1


@mypyc_attr(allow_interpreted_subclasses=True, serializable=True)
class Game(Generic[S]):
    """One game with its rules version, pack, options and player count fixed."""

    def __init__(self, players: int, options: dict[str, Any]) -> None:
        self.players = players
        self.options = options
        self.num_actions = 0
        self.bulk = 0  # the cards in its pack, on which the cost of a copy depends
        self.kinds: dict[str, int] = {}  # by a card's name
        self.orders = [[(first + n) % players for n in range(players)] for first in range(players)]
        # What a saved game needs to load this game again.
        self.name = ""
        self.rules = 0
        self.sheet: tuple[dict[str, str], ...] = ()

    def start(self, seed: Any = None, chance: str = "auto") -> S:
        """A new game. With `chance="manual"` the caller answers each draw and die."""
        return self.begin(seeded(seed), is_manual(chance), None)

    def begin(self, generator: Generator, manual: bool, log: Log | None) -> S:
        state = self.set_up(generator)
        state.manual = manual
        state.log = log
        state.advance()
        return state

    def set_up(self, generator: Generator) -> S:
        """A state with nothing dealt and the whole set-up on its agenda."""
        raise NotImplementedError

    def view(self, state: S, seat: int | None) -> dict[str, Any]:
        raise NotImplementedError

    def redeal(self, state: S, seat: int | None) -> None:
        """Replace all that `seat` cannot know, using only what it knows and the generator."""
        raise NotImplementedError


@mypyc_attr(allow_interpreted_subclasses=True, serializable=True)
class State:
    """Ask `seat` who must answer, `legal_actions` how they may, and `apply` the answer."""

    def __init__(self, game: Game[Any], generator: Generator) -> None:
        self.game = game
        self.players = game.players
        self.generator = generator
        self.manual = False
        self.log: Log | None = None
        self.active = 0
        self.turns = 0  # begun
        self.agenda: list[Step[Any]] = []
        # The agenda's top lies apart: most steps run as soon as they are pushed.
        self.upcoming: Step[Any] | None = None
        self.question: Question[Any] | None = None
        self.asked = NOBODY
        self.legal: list[int] = []
        self.result: Result | None = None
        self.steps = 0  # run so far
        self.move_began = 0
        self.next_breath = BREATH
        self.limited = True  # by the budgets of a move and of a game
        self.meter: Meter | None = None
        self.called_off = False

    @property
    def seat(self) -> int | None:
        """Who must answer now: a seat, `CHANCE`, or `None` once the game is over."""
        return None if self.asked == NOBODY else self.asked

    def legal_actions(self) -> list[int]:
        return self.legal.copy()

    def apply(self, action: Any) -> None:
        """Answer the pending question, or raise IllegalAction and change nothing."""
        number = self._checked(action)
        question = self.pending()
        if self.asked != CHANCE:
            self.move_began = self.steps
            if self.log:
                self.log.begin_move()
        if self.log:
            self.log.moves.append(question.notation(self, number))
        self.question = None
        before = self.steps
        try:
            question.answer(self, number)
            self.advance()
        except Overrun:
            self.call_off()
        if self.meter is not None:
            self.meter.spend(1 + self.steps - before)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        """Each outcome with its probability. This knows every secret: it is not players' odds."""
        if self.asked != CHANCE:
            return []
        weights = [self.pending().weight(self, action) for action in self.legal]
        total = sum(weights)
        return [(action, weights[at] / total) for at, action in enumerate(self.legal)]

    def notation(self, action: Any) -> str:
        number = self._checked(action)
        return self.pending().notation(self, number)

    def parse(self, text: str) -> int:
        """The legal action that `text` is the notation of, in any letter case."""
        question = self.pending()
        guess = question.guess(self, text)
        if holds(self.legal, guess) and question.notation(self, guess) == text:
            return guess
        wanted = " ".join(text.split()).casefold()
        for action in self.legal:
            if question.notation(self, action).casefold() == wanted:
                return action
        raise IllegalAction(f"{text!r} is not legal now. {self._hint()}")

    def view(self, seat: Any) -> dict[str, Any]:
        """All that `seat` knows, ready for JSON. `None` is a spectator."""
        return self.game.view(self, self.viewer(seat))

    def copy(self) -> Self:
        """An independent state that continues identically. Nobody listens to it."""
        twin = self.copy_position(self.generator.copy())
        twin.manual = self.manual
        twin.active = self.active
        twin.turns = self.turns
        twin.agenda = self.agenda.copy()
        twin.upcoming = self.upcoming
        twin.question = self.question
        twin.asked = self.asked
        twin.legal = self.legal
        twin.result = self.result
        twin.steps = self.steps
        twin.move_began = self.move_began
        twin.next_breath = self.next_breath
        twin.called_off = self.called_off
        twin.meter = self.meter
        self.ponder(32 + self.game.bulk // 4)
        return twin

    def __copy__(self) -> Self:
        return self.copy()

    def __deepcopy__(self, memo: Any) -> Self:
        return self.copy()

    def resample(self, seat: Any, seed: Any) -> Self:
        """A fresh world that fits what `seat` knows, and depends on nothing else but `seed`."""
        return self.redealt(self.viewer(seat), seeded(seed))

    # The rest is for the games and the package's own front ends.

    def redealt(self, viewer: int | None, generator: Generator) -> Self:
        world = self.copy()
        world.generator = generator
        world.steps = world.move_began = 0  # they depend on the true secrets
        world.next_breath = BREATH
        world.ponder(4 * self.game.bulk)
        self.game.redeal(world, viewer)
        if world.question is not None:
            world.legal = world.question.options(world)
        return world

    def preview(self, action: int) -> Self:
        """A copy after `action`. It stops at any draw or die, so it shows no luck."""
        after = self.copy()
        after.manual = True
        after.apply(action)
        return after

    def copy_position(self, generator: Generator) -> Self:
        """A copy of everything that the subclass adds."""
        raise NotImplementedError

    def action_name(self, action: int) -> ActionName:
        raise NotImplementedError

    def card_name(self, card: int) -> ActionName:
        raise NotImplementedError

    def prompt(self) -> Message:
        return self.pending().prompt(self)

    def label(self, action: int) -> Message:
        return self.pending().action_name(self, action).label

    def pending(self) -> Question[Any]:
        if self.question is None:
            raise IllegalAction("The game is over.")
        return self.question

    def push(self, step: Step[Any]) -> None:
        """Do `step` next, before anything already on the agenda."""
        if self.upcoming is not None:
            self.agenda.append(self.upcoming)
        self.upcoming = step

    def plan(self, steps: list[Step[Any]]) -> None:
        """Do `steps` next, in the order given."""
        for at in range(len(steps) - 1, -1, -1):
            self.push(steps[at])

    def unfinished(self) -> list[Step[Any]]:
        """The whole agenda, and the pending question."""
        return self.agenda + [step for step in (self.upcoming, self.question) if step is not None]

    def ask(self, question: Question[Any], seat: int, options: list[int]) -> None:
        self.question = question
        self.asked = seat
        self.legal = options

    def ask_again(self) -> None:
        """Put the pending question back on the agenda, and run on from there."""
        self.push(self.pending())
        self.question = None
        self.advance()

    def advance(self) -> None:
        """Run steps until one needs an answer or the game ends."""
        while self.question is None and self.result is None:
            self.steps += 1
            if self.steps >= self.next_breath:
                self._breathe()
            self.between_steps()
            step = self.agenda.pop() if self.upcoming is None else self.upcoming
            self.upcoming = None
            step.run(self)

    def between_steps(self) -> None:
        """For rules that hold at any moment."""

    def spend(self, steps: int) -> None:
        """Count work against the move that is running, if one is."""
        if self.question is None and self.result is None:
            self.steps += steps
            if self.steps >= self.next_breath:
                self._breathe()

    def scan(self, things: int) -> None:
        """For a loop over cards or pieces, of which eight cost as much as a step."""
        if things >= 8:
            self.spend(things >> 3)

    def ponder(self, things: int) -> None:
        """The same for a bot's own loops, against its budget."""
        if self.meter is not None:
            self.meter.spend(things >> 3)

    def thought_out(self) -> bool:
        return self.meter is not None and self.meter.spent()

    def _breathe(self) -> None:
        self.next_breath = self.steps + BREATH
        breathe()
        this_move = self.steps - self.move_began
        if self.limited and (this_move > MOVE_STEPS or self.steps > GAME_STEPS):
            raise Overrun
        if self.meter is not None and this_move > self.meter.left():
            raise Overrun

    def call_off(self) -> None:
        """A draw, since a move cannot be taken back once it has shown cards or dice."""
        self.question = None
        self.called_off = True
        if self.log:
            self.log.moves.append(CALLED_OFF)
        reason = "called off, since its cards set off more than Midway will work out"
        self.finish([0] * self.players, self.clockwise(0).copy(), reason)

    def finish(self, scores: list[int], winners: list[int], reason: str) -> None:
        self.result = Result(scores, winners, reason)
        self.agenda.clear()
        self.upcoming = None
        self.asked = NOBODY
        self.legal = []
        if self.log:
            self.log.room = len(winners)
            alone = len(winners) == 1
            template = "{seat} wins: {reason}." if alone else "{seat} shares the win: {reason}."
            for seat in winners:
                self.log.tell("win", template, seat=seat, reason=reason)

    def clockwise(self, first: int) -> list[int]:
        """The seats from `first` on. The list is shared, so it must not be changed."""
        return self.game.orders[first]

    def viewer(self, seat: Any) -> int | None:
        if seat is None:
            return None
        number = whole(seat)
        if number is None or not 0 <= number < self.players:
            raise SetupError(f"There is no seat {seat!r}: seats are 0 to {self.players - 1}.")
        return number

    def _checked(self, action: Any) -> int:
        if type(action) is int and holds(self.legal, action):
            return action
        number = whole(action)
        if number is not None and holds(self.legal, number):
            return number
        raise IllegalAction(f"{action!r} is not a legal action now. {self._hint()}")

    def _hint(self) -> str:
        question = self.pending()
        shown = [f"{action} ({question.notation(self, action)})" for action in self.legal[:8]]
        return "Legal: " + ", ".join(shown) + (", ..." if len(self.legal) > 8 else ".")


def is_manual(chance: Any) -> bool:
    if chance not in ("auto", "manual"):
        raise SetupError(f"chance is 'auto' or 'manual', not {chance!r}.")
    return bool(chance == "manual")


def best_seats(scores: list[int]) -> list[int]:
    best = max(scores)
    return [seat for seat, score in enumerate(scores) if score == best]


def whole(value: Any) -> int | None:
    """`value` as a plain int if it is any kind of integer, NumPy's included."""
    if isinstance(value, int):
        return None if isinstance(value, bool) else value
    try:
        return operator.index(value)
    except TypeError:
        return None
