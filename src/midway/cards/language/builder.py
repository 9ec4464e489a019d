"""From one reading of a sentence to the phrases that run it, checking that each makes sense."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field, replace
from typing import Any, Self

from midway.cards.language import skeleton
from midway.cards.language.grammar import Node
from midway.cards.language.patterns import Slot
from midway.cards.language.words import QUOTE, Word
from midway.cards.phrases.control import Branch, Counted, Did, If, Labelled, Proviso, Repeat, UpTo
from midway.cards.phrases.durations import Awaiting, DiscardThis, Keep
from midway.cards.phrases.players import NextPlayer
from midway.cards.phrases.turns import Win
from midway.cards.problems import Fault, unknown
from midway.cards.runtime.needs import (
    ABILITIES,
    AT_ONCE,
    CHOSEN,
    GUESS,
    KEPT,
    LAST_STEP,
    LOOKED,
    RESULT,
    THAT_CARD,
    THAT_PLAYER,
    THEY,
    THIS_CARD,
    YOU,
)
from midway.cards.runtime.phrase import MOST, Ability, Effect, Effects, Phrase, Rule

DEEPEST = 4  # levels of "if", "you may" and the like inside one another
MOST_FAULTS = 3  # told of one text

PERSONS = {"you": YOU, "your": YOU, "they": THEY, "their": THEY}
INNER = ("effect", "group", "control", "chain", "steps", "offer", "alternative")
GOVERNED = (*INNER, "habit", "rule", "law", "trigger", "event", "secret")

FLEETING = (RESULT, GUESS, LOOKED, LAST_STEP, THAT_CARD, CHOSEN)
ONLY_ONCE = 'it is checked only once, as the card is played. Write "As soon as" for a watch'

# Given a phrase or a tuple of steps, what has a meaning there, and its words as they were typed but
# in lower case: why it may not mean what its writer thinks, or else "".
Doubt = Callable[[Any, Collection[str], str], str]


class Refusal(str):
    """A doubt that is a fault. Words that a release accepted can only be warned of."""


@dataclass
class Builder:
    """A text so far. Sentences that follow an ability carry it on."""

    text: str
    reasons: Mapping[str, str]
    names: Collection[str]
    doubters: Sequence[Doubt]
    fresh: set[str]  # what has a meaning at the start of an ability or a rule
    at_once: set[str]
    in_ability: set[str] | None = None
    effects: Effects = ()
    abilities: tuple[Ability, ...] = ()
    rules: tuple[Rule, ...] = ()
    sentences: tuple[tuple[Node, bool], ...] = ()  # and whether each carries on an ability
    faults: list[Fault] = field(default_factory=list)  # of the latest sentence
    doubts: list[Fault] = field(default_factory=list)
    earlier_doubts: tuple[Fault, ...] = ()
    strangers: tuple[str, ...] = ()  # quoted in the latest sentence, and none of `names`
    looks_back: list[Word] = field(default_factory=list)  # words that ask what the last step did

    def after(self, reading: Node) -> Self:
        """A copy that has read one more sentence."""
        twin = copy(self)
        twin.fresh, twin.at_once = set(self.fresh), set(self.at_once)
        twin.in_ability, twin.strangers = copy(self.in_ability), ()
        twin.faults, twin.doubts, twin.earlier_doubts = [], [], (*self.earlier_doubts, *self.doubts)
        for _, sentence in reading.slots():
            assert isinstance(sentence, Node)
            twin._add(sentence)
            if twin.looks_back:
                twin._fault(twin.looks_back, self.reasons[LAST_STEP])
                twin.looks_back = []
        return twin

    @property
    def held(self) -> set[str]:
        return self.fresh | self.at_once | (self.in_ability or set())

    def phrases(self) -> set[type[Phrase]]:
        return {phrase for node, _ in self.sentences for phrase in node.phrases()}

    def warnings(self) -> list[Fault]:
        """Of the whole text: its doubts, and steps that prepare for others where none follows."""
        twin = replace(self, doubts=[*self.earlier_doubts, *self.doubts])
        nodes = [node for sentence, _ in self.sentences for node in sentence.nodes()]
        for at, node in enumerate(nodes):
            phrase = node.form.phrase
            wanted = {need for later in nodes[at + 1 :] for need in later.form.phrase.needs}
            awaits = any(issubclass(later.form.phrase, Awaiting) for later in nodes[at:])
            kept = phrase is Keep and (awaits or self.abilities or self.rules)
            if phrase.prepares and not kept and not wanted & {*phrase.gives, LAST_STEP}:
                twin.doubt(list(node.words()), "nothing later in the text makes use of it")
        return list({doubt.message: doubt for doubt in twin.doubts}.values())

    def _add(self, node: Node) -> None:
        if node.form is not skeleton.STEPS:
            self.in_ability = None
        self.sentences += ((node, self.in_ability is not None),)
        if node.form is skeleton.RULE:
            self.rules += (self._build(node, set(self.fresh)),)
        elif node.form is skeleton.ABILITY:
            slot, trigger = node.slots()[0]
            if slot.sort == "trigger":
                self._require(ABILITIES, self.fresh, list(trigger.words()))
            self._look_ahead(node, span_of(list(trigger.words()))[0])
            self.in_ability = set(self.fresh)
            self.abilities += (self._build(node, self.in_ability),)
        elif self.in_ability is None:
            self._require(AT_ONCE, self.at_once, list(node.words())[:1])
            if node.form is skeleton.STEPS and self._would_watch(node):
                self.doubt(list(node.words()), ONLY_ONCE)
            steps = self._build(node, self.at_once)
            goes_on = self.looks_back or next(node.words()).stem == "then"
            if goes_on and self.effects and isinstance(self.effects[-1], Awaiting):
                self._fault(list(node.words()), "the step before it happens later, and this now")
            self.effects = self._follow(self.effects, steps)
            if KEPT in self.at_once:
                self.fresh |= self.at_once
        else:
            *earlier, last = self.abilities
            effects = self._follow(last.effects, self._build(node, self.in_ability))
            self.abilities = (*earlier, Ability(last.trigger, effects))

    def _look_ahead(self, ability: Node, trigger_at: int) -> None:
        """In "Discard it when a player draws a Noodle", "it" is not the Noodle."""
        for word in ability.words():
            early = word.stem == "that" and word.end <= trigger_at
            if early and self._span([word]).lower() == "it" and THIS_CARD in self.fresh:
                self._fault([word], "it comes before the trigger that would name it")

    def _would_watch(self, sentence: Node) -> bool:
        """A bare "if" on a card that stays: "Keep this card. You win if you have 10 animals." """
        phrases = list(sentence.phrases())
        if phrases[0] not in (If, Proviso) or THIS_CARD not in self.at_once:
            return False
        if any(need in FLEETING for phrase in phrases for need in phrase.needs):
            return False
        return KEPT in self.at_once or bool(self.rules) or bool({DiscardThis, Win} & {*phrases})

    def _follow(self, earlier: Effects, later: Effects) -> Effects:
        if self.looks_back and earlier:
            self.looks_back = []
            if not isinstance(earlier[-1], If) or not isinstance(earlier[-1].condition, Did):
                earlier = (*earlier[:-1], Counted(earlier[-1]))
        return earlier + later

    def _build(self, node: Node, held: set[str], depth: int = 0) -> Any:
        phrase, words = node.form.phrase, list(node.words())
        for need in phrase.needs:
            if need == LAST_STEP:
                self.looks_back = words
            else:
                self._require(need, held, words)
        inner = (held | {*phrase.lends}) - {*phrase.hides}
        values: dict[str, Any] = {}
        steps: Effects = ()
        for slot, part in node.parts:
            waiting, self.looks_back = self.looks_back, []
            if isinstance(part, Word):
                value = self._word(slot, part, held, phrase)
            elif phrase is not Phrase and part.form.sort in GOVERNED:
                nested = part.form.sort in INNER
                if nested and depth == DEEPEST:
                    self._fault(words[:1], f"steps may be nested at most {DEEPEST} deep")
                # What one branch names has no meaning in another. A trigger's has, in its steps.
                value = self._build(part, set(inner) if nested else inner, depth + nested)
                if not issubclass(phrase, Effect):
                    held |= inner - {*phrase.lends}
            else:
                value = self._build(part, held, depth)
                inner |= held - {*phrase.hides}
            if isinstance(slot, Slot) and node.form in _RUNS:
                steps = self._follow(steps, value if isinstance(value, tuple) else (value,))
            elif isinstance(slot, Slot):
                listed = slot.joiners is not None
                values[slot.name] = (*values.get(slot.name, ()), value) if listed else value
            self.looks_back = waiting or self.looks_back
        held.update(phrase.gives)
        if node.form.build in (Branch, Labelled):
            return node.form.build(values.popitem()[1], self._span(words))
        if node.form is skeleton.GROUP:
            values = {"effects": steps}
        built = steps if node.form in _RUNS[:-1] else node.form.build(**values)
        self._judge(node, built, held, depth, words)
        return built

    def _judge(self, node: Node, built: Any, held: set[str], depth: int, words: list[Word]) -> None:
        reasons = []
        if node.form.phrase is not Phrase or (node.form is skeleton.RUN and not depth):
            said = self._span(words).lower()
            reasons = [doubt(built, held, said) for doubt in self.doubters]
        branches = [part for slot, part in node.slots() if slot.sort == "alternative"]
        firsts = [[*part.nodes()][2] for part in branches if isinstance(part, Node)]
        if firsts and skeleton.carries_on(firsts[0], firsts[-1], self.text):
            reasons.append("you make this choice, and only its first part is the other player's")
        if node.form.phrase is NextPlayer and any(word.stem == "next" for word in words):
            reasons.append("it is the player on your left, even if turns go the other way")
        changes = [part for slot, part in node.slots() if slot.sort == "change"]
        if not node.form.phrase.money and any("$" in w.text for c in changes for w in c.words()):
            reasons.append(Refusal("the number is not money here"))
        for reason in filter(None, reasons):
            (self._fault if isinstance(reason, Refusal) else self.doubt)(words, reason)

    def _word(self, slot: str | Slot, word: Word, held: set[str], phrase: type[Phrase]) -> Any:
        exact = isinstance(slot, str) and slot[0].isupper()
        for pronoun in word.implied if exact else word.pronouns():
            self._require(PERSONS[pronoun.text.lower()], held, [pronoun])
        named = LOOKED in held or any(
            each.startswith("that ") for each in held - {THAT_PLAYER, THAT_CARD}
        )
        if named and word.stem == "this" and self.text[word.start : word.end].lower() == "it":
            self.doubt([word], "it is taken for this card")
        if isinstance(slot, str):
            return None
        if isinstance(word.value, int) and not 1 <= word.value <= MOST:
            self._fault([word], f'numbers in card text go from 1 to {MOST}, and none is "no"')
        if (
            word.text.startswith("$")
            and phrase not in (Phrase, Repeat, UpTo)
            and not phrase.money
            and phrase.sort != "change"
        ):
            self.doubt([word], "the number is not money here")
        if word.stem == QUOTE:
            spelt = {name.casefold(): name for name in self.names}
            name = str(word.value)
            if name.casefold() not in spelt and len(self.faults) <= MOST_FAULTS:
                known, span = sorted(self.names), (word.start, word.end)
                self.faults.append(unknown(name, "on any card of this pack", known, span))
                self.strangers += (name.casefold(),)
            return spelt.get(name.casefold(), name)
        return word.value

    def _require(self, need: str, held: Collection[str], words: Sequence[Word]) -> None:
        if need not in held:
            self._fault(words, self.reasons[need])

    def _fault(self, words: Sequence[Word], reason: str) -> None:
        said = self._span(words)
        self.faults.append(Fault(f'"{said}" cannot be used: {reason}.', said, span=span_of(words)))

    def doubt(self, words: Sequence[Word], reason: str) -> None:
        said = self._span(words)
        message = f'"{said}" may not do what you mean: {reason}.'
        self.doubts.append(Fault(message, said, span=span_of(words)))

    def _span(self, words: Sequence[Word]) -> str:
        return self.text[slice(*span_of(words))]


_RUNS = (skeleton.CHAIN, skeleton.RUN, skeleton.BARGAIN, skeleton.GROUP)


def span_of(words: Sequence[Word]) -> tuple[int, int]:
    return min(word.start for word in words), max(word.end for word in words)
