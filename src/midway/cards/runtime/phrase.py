"""The sorts of phrase that card text is made of, and the state that runs them."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, ClassVar, Final, Generic, TypeVar, final

from midway.cards.runtime.scope import IDLE, NOTHING, Scope
from midway.engine.deck import Deck
from midway.engine.events import Message
from midway.engine.generator import Generator
from midway.engine.state import ActionName, Game, Question, State, Step
from midway.support.native import mypyc_attr

if TYPE_CHECKING:
    from midway.cards.runtime.lasting import Affairs, Case, Lasting

MOST: Final = 99  # the largest number in card text, and the largest that it can work out
FIRINGS_A_TURN: Final = 1000

S = TypeVar("S", bound="CardState")


@mypyc_attr(allow_interpreted_subclasses=True, serializable=True)
class Phrase:
    """One piece of wording and its behaviour. The grammar and the phrasebook are built from these.

    In `pattern`, `[words]` are optional, `(this|that)` are alternatives, and `{name:sort}` is a
    phrase of that sort, passed to the constructor as `name`. `{name:sort+and}` is a tuple of one or
    more, joined by "and". `money` says that its numbers may be dollars.

    `synonyms` maps plain words to a pattern of others that stand for them anywhere in the game, and
    are as good. `advice` maps words at which reading may stop to a hint for their writer.

    `needs` names what must have a meaning at this point of the text, and `gives` what has one after
    it. `lends` and `hides` change that only for the steps inside the phrase. One that `prepares`
    does nothing but give.

    `reads` has a bit for each fast-changing thing that the phrase looks at. A game that watches a
    condition all the time need not ask again when only others of those have changed.
    """

    sort: ClassVar[str] = ""
    pattern: ClassVar[str] = ""
    meaning: ClassVar[str] = ""
    example: ClassVar[str] = ""
    synonyms: ClassVar[dict[str, str]] = {}
    advice: ClassVar[dict[str, str]] = {}
    needs: ClassVar[tuple[str, ...]] = ()
    gives: ClassVar[tuple[str, ...]] = ()
    lends: ClassVar[tuple[str, ...]] = ()
    hides: ClassVar[tuple[str, ...]] = ()
    reads: ClassVar[int] = 0
    money: ClassVar[bool] = False
    prepares: ClassVar[bool] = False

    def waives(self) -> str:
        """The part of its deck's usual rule that a card's face must leave out, if it says this."""
        return ""


@mypyc_attr(allow_interpreted_subclasses=True)
class Effect(Phrase, Generic[S]):
    sort: ClassVar[str] = "effect"

    def run(self, state: S) -> None:
        raise NotImplementedError

    def possible(self, state: S, scope: Scope) -> bool:
        """Whether the effect has anything to act on. Only public facts may decide this."""
        return True

    def affordable(self, state: S, scope: Scope) -> bool:
        """For a price: whether it can be paid in full, as it must be when it is optional."""
        return True

    def loss(self) -> int:
        """The harm in being made to do it, where the effect itself asks no guard."""
        return 0

    def willed(self) -> Effects:
        """What happens once its player has chosen to use it, and need not be asked again."""
        return (self,)


@mypyc_attr(allow_interpreted_subclasses=True)
class Condition(Phrase, Generic[S]):
    sort: ClassVar[str] = "fact"

    def holds(self, state: S, scope: Scope) -> bool:
        raise NotImplementedError


@mypyc_attr(allow_interpreted_subclasses=True)
class Amount(Phrase, Generic[S]):
    sort: ClassVar[str] = "amount"

    def count(self, state: S, scope: Scope) -> int:
        raise NotImplementedError


@mypyc_attr(allow_interpreted_subclasses=True)
class Selector(Phrase, Generic[S]):
    def select(self, state: S, scope: Scope) -> list[int]:
        raise NotImplementedError

    def includes(self, state: S, scope: Scope, thing: int) -> bool:
        return thing in self.select(state, scope)

    def picks(self) -> int:
        """How many of the selection the card's player picks, or 0 if it means them all."""
        return 0


@mypyc_attr(allow_interpreted_subclasses=True)
class Trigger(Phrase):
    sort: ClassVar[str] = "trigger"


@mypyc_attr(allow_interpreted_subclasses=True)
class Rule(Phrase):
    """A whole sentence that holds while the card is in play, or instead of a normal rule."""

    sort: ClassVar[str] = "rule"


@mypyc_attr(allow_interpreted_subclasses=True)
class Cue(Phrase):
    """An opening that only says what is so anyway: the text happens as the card comes into play."""

    sort: ClassVar[str] = "cue"


Effects = tuple[Effect[Any], ...]


@final
@mypyc_attr(serializable=True)
class Ability:
    def __init__(self, trigger: Trigger, effects: Effects) -> None:
        self.trigger = trigger
        self.effects = effects


@mypyc_attr(allow_interpreted_subclasses=True, serializable=True)
class Card:
    """One kind of card. `traits` holds the game's own columns; the rest of its text is parsed."""

    def __init__(self, deck: str, name: str, copies: int, traits: dict[str, Any]) -> None:
        self.deck = deck
        self.name = name
        self.copies = copies
        self.traits = traits
        self.numbered = "value" in traits or "cost" in traits
        self.value: int = traits.get("value", traits.get("cost", 0))
        self.effects: Effects = ()
        self.abilities: tuple[Ability, ...] = ()
        self.rules: tuple[Rule, ...] = ()
        self.phrases: frozenset[type[Phrase]] = frozenset()
        self.reads = 0  # as its phrases do, together
        self.lasts = False  # whether its text matters while it lies on the table
        self.waives: tuple[str, ...] = ()
        self._face: dict[str, Any] = {"name": name, "deck": deck, **traits}
        self._listed = [column for column, value in traits.items() if isinstance(value, tuple)]

    def face(self) -> dict[str, Any]:
        """What is printed on the card, ready for JSON."""
        face = self._face.copy()
        for column in self._listed:
            face[column] = list(face[column])
        if self.waives:
            face["waives"] = list(self.waives)
        return face


def bag_of(cards: tuple[Card, ...], *decks: str) -> list[int]:
    """Every copy in the named decks, as kinds in ascending order."""
    return [
        kind for kind, card in enumerate(cards) if card.deck in decks for _ in range(card.copies)
    ]


@mypyc_attr(allow_interpreted_subclasses=True)
class CardState(State):
    """A state in which cards resolve. A card's kind is its place in `cards`.

    A game whose cards can last, or handle its deck, overrides the methods at the end.
    """

    def __init__(self, game: Game[Any], generator: Generator, cards: tuple[Card, ...]) -> None:
        super().__init__(game, generator)
        self.cards = cards
        self.scope = IDLE
        self.firings = 0
        self.lasting: tuple[Lasting, ...] = ()
        self.aspects = 0  # a bit for each rule that those bend,
        self.moments = 0  # and for each moment that they await
        self.affairs: Affairs | None = None  # unless the pack is a plain one
        self.tally = 0  # of the things done, for "that many"

    def pass_on(self, twin: CardState) -> None:
        """For `copy_position`."""
        twin.scope = self.scope
        twin.firings = self.firings
        twin.lasting = self.lasting
        twin.aspects = self.aspects
        twin.moments = self.moments
        twin.tally = self.tally
        if self.affairs is not None:
            twin.affairs = self.affairs.copy()

    def bends(self, aspect: int) -> bool:
        return self.aspects != 0 and self.aspects >> aspect & 1 == 1

    def awaits(self, moment: int) -> bool:
        return self.moments != 0 and self.moments >> moment & 1 == 1

    def respond(self) -> bool:
        """Next come the abilities whose moment has come. Says if there are any."""
        if self.affairs is None or not self.affairs.due:
            return False
        self.plan(list(self.affairs.due))
        self.affairs.due = ()
        return True

    def perform(self, effects: Effects, scope: Scope) -> None:
        """Resolve `effects` next, in `scope`, and then return to the present scope."""
        if effects:
            self.enter(scope)
            self.push(Perform(effects, 0))

    def enter(self, scope: Scope) -> None:
        """Steps pushed from here on run in `scope`."""
        self.push(Leave(self.scope))
        self.scope = scope

    def fire(self, effects: Effects, scope: Scope) -> bool:
        """Resolve a card's ability, unless too many have fired this turn. Says if it did."""
        if not effects:
            return False
        self.firings += 1
        if self.affairs is not None:
            self.affairs.begin(scope.card)
            self.push(Resume(self.tally))
        if self.firings <= FIRINGS_A_TURN:
            self.perform(effects, scope)
        elif self.firings == FIRINGS_A_TURN + 1 and self.log:
            self.log.tell(
                "overload",
                "{count} abilities have fired this turn, so no more will.",
                count=FIRINGS_A_TURN,
            )
        return self.firings <= FIRINGS_A_TURN

    def card_name(self, card: int) -> ActionName:
        name = self.cards[card].name
        return ActionName(name, "{card}", card=name)

    def prompt(self) -> Message:
        message = self.pending().prompt(self)
        if self.scope.card == NOTHING or message.facts.get("origin") == self.source():
            return message
        headed = Message("{source}: " + message.template, source=self.source(), **message.facts)
        headed.quote = message.quote
        return headed

    def quoting(self, template: str) -> Message:
        """For a choice that only the rest of its card gives a meaning."""
        message = Message(template)
        message.quote = self.cards[self.scope.card].traits["text"]
        return message

    def tell_card(self, kind: str, template: str, seat: int, card: int) -> None:
        """Log a card together with its text, since it may be gone before anyone has read it."""
        if self.log:
            wording = self.cards[card].traits["text"]
            name = self.cards[card].name
            event = self.log.tell(kind, template, seat=seat, card=name, wording=wording)
            event.public.quote = wording

    def source(self) -> str:
        """The name of the card being resolved."""
        return self.cards[self.scope.card].name

    def names(self, cards: list[int] | tuple[int, ...]) -> list[str]:
        return [self.cards[card].name for card in cards]

    def known_names(self, cards: list[int]) -> list[str]:
        return ["" if card == NOTHING else self.cards[card].name for card in cards]

    def in_play(self) -> list[Scope]:
        """Each card on the table that `lasts`. Call `reckon` whenever these change."""
        return []

    def standing(self) -> list[int]:
        """Each seat's score, were the game to end now."""
        raise NotImplementedError

    def main_deck(self) -> Deck:
        raise NotImplementedError

    def second_deck(self) -> Deck:
        """Of parks or rides."""
        raise NotImplementedError

    def handled_deck(self) -> Deck:
        second = self.affairs is not None and self.affairs.other_deck
        return self.second_deck() if second else self.main_deck()

    def spent_cards(self) -> list[int]:
        """The discards, oldest first."""
        return []

    def usual_die(self) -> int:
        return 6

    def that_thing(self) -> str:
        """The word under which a scope marks the park, ride or animal that a moment came at."""
        return ""

    def thing_name(self, thing: int) -> str:
        return ""

    def deal(self, card: int, seat: int, shown: bool) -> None:
        """This seat takes a card that was on the deck."""
        raise NotImplementedError

    def throw_away(self, card: int) -> None:
        """To where played cards go."""
        raise NotImplementedError

    def detain(self, card: int) -> bool:
        """If this is the card being played, it is not to be thrown away afterwards."""
        return False

    def take_from_play(self, scope: Scope) -> None:
        """Discard one of `in_play`, if the game allows that."""

    def reactions(self, case: Case) -> list[Step[Any]]:
        """Questions for those who may hold a card that answers this."""
        return []


@mypyc_attr(allow_interpreted_subclasses=True)
class CardQuestion(Question[S]):
    """A question for the player of the card being resolved."""

    def seat(self, state: S) -> int:
        return state.scope.seat


@final
@mypyc_attr(free_list_len=1)
class Perform(Step[CardState]):
    def __init__(self, effects: Effects, at: int) -> None:
        self.effects = effects
        self.at = at

    def run(self, state: CardState) -> None:
        if state.affairs is not None:
            if state.affairs.due:
                state.push(self)
                state.respond()
                return
            if state.scope.card in state.affairs.voided:
                return
        if self.at + 1 < len(self.effects):
            state.push(Perform(self.effects, self.at + 1))
        self.effects[self.at].run(state)


@final
class Resume(Step[CardState]):
    """What another card has done meanwhile is no part of "that many"."""

    def __init__(self, tally: int) -> None:
        self.tally = tally

    def run(self, state: CardState) -> None:
        state.tally = self.tally


@final
class PerformIn(Step[CardState]):
    """One round of an effect that repeats for several players or things."""

    def __init__(self, effects: Effects, scope: Scope) -> None:
        self.effects = effects
        self.scope = scope

    def run(self, state: CardState) -> None:
        state.perform(self.effects, self.scope)


@final
@mypyc_attr(free_list_len=1)
class Leave(Step[CardState]):
    def __init__(self, outer: Scope) -> None:
        self.outer = outer

    def run(self, state: CardState) -> None:
        if state.affairs is not None and state.affairs.due:
            state.push(self)
            state.respond()
        else:
            state.scope = self.outer
