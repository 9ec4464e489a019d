"""Reading a card's text: from sentences to the immutable phrases that run it."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from midway.cards.grammar import END, Form, Grammar, Node, Unexpected
from midway.cards.patterns import Slot
from midway.cards.phrase import MOST, Ability, Effect, Effects, Phrase, Rule, Trigger
from midway.cards.problems import Fault, unknown
from midway.cards.skeleton import SKELETON
from midway.cards.skeleton.control import Branch
from midway.cards.skeleton.players import THEY, YOU
from midway.cards.words import QUOTE, Word, sentences

DEEPEST = 4  # levels of "if", "you may" and the like inside one another
AT_ONCE = "at once"  # held by the decks whose text happens as soon as the card is played
ABILITIES = "abilities"  # held by the decks whose text may wait for a trigger

PRONOUNS = {"you": YOU, "your": YOU, "they": THEY, "their": THEY}
REASONS = {
    YOU: 'another player is acting here, so write "they" or "their"',
    THEY: 'no other player is acting here, so write "you" or "your"',
    AT_ONCE: "this deck's cards do nothing at once, so start by saying when it happens",
}


@dataclass
class Text:
    """A card's text, parsed."""

    effects: Effects = ()
    abilities: list[Ability] = field(default_factory=list)
    rules: list[Rule] = field(default_factory=list)
    reads: int = 0
    faults: list[Fault] = field(default_factory=list)


@dataclass(frozen=True)
class Language:
    """One game's vocabulary on the shared skeleton.

    `words` holds the small closed sorts, as patterns and their values. `includes` lets one sort
    stand for another. `reasons` explains each thing that a phrase may need and not have.
    `examples` shows the skeleton's phrases in this game's words.
    """

    own: Sequence[type[Phrase]]
    examples: Mapping[type[Phrase], str]
    words: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    includes: Mapping[str, Sequence[str]] = field(default_factory=dict)
    reasons: Mapping[str, str] = field(default_factory=dict)

    @property
    def phrases(self) -> list[type[Phrase]]:
        return [*self.own, *SKELETON]

    @property
    def all_includes(self) -> list[tuple[str, Sequence[str]]]:
        return [("condition", ["fact"]), ("players", ["player"]), *self.includes.items()]

    def example(self, phrase: type[Phrase]) -> str:
        return phrase.example or self.examples[phrase]

    @cached_property
    def grammar(self) -> Grammar:
        sorts = {phrase.sort for phrase in self.phrases}
        forms = [
            Form("sentence", "[then] {steps}", lambda steps: steps),
            Form("steps", "{chain} | [{chain} (then | and)] {control}", _steps),
            Form("chain", "[{chain} (then | and)] {effect}", _steps),
            Form("offer", "{steps}", Branch),
            Form("alternative", "{chain}", Branch),
        ]
        if "trigger" in sorts:
            forms.append(Form("sentence", "{trigger} (: | ,) {steps}", _ability))
        if "rule" in sorts:
            forms.append(Form("sentence", "{rule}", lambda rule: rule))
        for sort, parts in self.all_includes:
            forms += [Form(sort, f"{{value:{part}}}", lambda value: value) for part in parts]
        for sort, words in self.words.items():
            forms += [Form(sort, word, lambda value=value: value) for word, value in words.items()]
        forms += [Form(phrase.sort, phrase.pattern, phrase, phrase) for phrase in self.phrases]
        return Grammar(forms, "sentence")

    def read(self, text: str, given: Collection[str], names: Collection[str] = ()) -> Text:
        """Parse `text` for a deck that gives a meaning to `given`. Quotes must be among `names`."""
        read = Text()
        reader = _Reader(text, {**REASONS, **self.reasons}, names, read.faults)
        fresh = {YOU, *given}
        at_once = set(fresh)
        held = at_once
        for words in sentences(text):
            try:
                node = self.grammar.parse(words)
            except Unexpected as error:
                read.faults.append(_unexpected(error, words, text))
                # What the sentence would have set up is unknown, so judge only the grammar now.
                reader.faults = []
                continue
            for phrase in node.phrases():
                read.reads |= phrase.reads
            if not any(isinstance(slot, Slot) and slot.sort == "steps" for slot, _ in node.parts):
                read.rules.append(reader.build(node, set(fresh)))
                held = at_once
            elif node.form.build is _ability:
                reader.require(ABILITIES, fresh, list(node.parts[0][1].words()))
                held = set(fresh)
                read.abilities.append(reader.build(node, held))
            elif held is at_once:
                reader.require(AT_ONCE, held, words[:1])
                read.effects += reader.build(node, held)
            else:
                last = read.abilities.pop()
                effects = last.effects + reader.build(node, held)
                read.abilities.append(Ability(last.trigger, effects))
        return read


@dataclass
class _Reader:
    """Builds phrases in reading order, checking that each refers to something."""

    text: str
    reasons: Mapping[str, str]
    names: Collection[str]
    faults: list[Fault]

    def build(self, node: Node, held: set[str], depth: int = 0) -> Any:
        phrase = node.form.phrase
        words = list(node.words())
        for need in phrase.needs:
            self.require(need, held, words)
        values: dict[str, Any] = {}
        for slot, part in node.parts:
            if isinstance(part, Word):
                value = self.word(part, held)
            elif issubclass(phrase, Effect) and part.form.sort in _INNER_STEPS:
                if depth == DEEPEST:
                    self.fault(words[:1], f"steps may be nested at most {DEEPEST} deep")
                inner = (held | {*phrase.lends}) - {*phrase.hides}
                value = self.build(part, inner, depth + 1)
            else:
                value = self.build(part, held, depth)
            if isinstance(slot, Slot):
                values[slot.name] = value
        held.update(phrase.gives)
        if node.form.build is Branch:
            return Branch(values.popitem()[1], self.span(words))
        return node.form.build(**values)

    def word(self, word: Word, held: Collection[str]) -> int | str | None:
        if word.text.lower() in PRONOUNS:
            self.require(PRONOUNS[word.text.lower()], held, [word])
        if isinstance(word.value, int) and not 1 <= word.value <= MOST:
            self.fault([word], f'numbers in card text go from 1 to {MOST}, and none is "no"')
        if word.stem == QUOTE:
            spelt = {name.casefold(): name for name in self.names}
            name = str(word.value)
            if name.casefold() not in spelt:
                known, span = sorted(self.names), (word.start, word.end)
                self.faults.append(unknown(name, "on any card of this pack", known, span))
            return spelt.get(name.casefold(), name)
        return word.value

    def require(self, need: str, held: Collection[str], words: Sequence[Word]) -> None:
        if need not in held:
            self.fault(words, self.reasons[need])

    def fault(self, words: Sequence[Word], reason: str) -> None:
        said, span = self.span(words), (words[0].start, words[-1].end)
        self.faults.append(Fault(f'"{said}" cannot be used: {reason}.', said, span=span))

    def span(self, words: Sequence[Word]) -> str:
        return self.text[words[0].start : words[-1].end]


_INNER_STEPS = ("effect", "chain", "steps", "offer", "alternative")


def _steps(
    chain: Effects = (), effect: Effect[Any] | None = None, control: Effect[Any] | None = None
) -> Effects:
    last = effect or control
    return chain if last is None else (*chain, last)


def _ability(trigger: Trigger, steps: Effects) -> Ability:
    return Ability(trigger, steps)


def _unexpected(error: Unexpected, words: Sequence[Word], text: str) -> Fault:
    word = error.word or words[-1]
    span = (word.start, word.end)
    if error.word is None:
        stops = f'The sentence stops too soon, after "{word.text}".'
        return Fault(stops, word.text, error.expected, span)
    before = words[: words.index(word)][-3:]
    place = f'after "{text[before[0].start : before[-1].end]}"' if before else "to start a sentence"
    expected = sorted(error.expected, key=lambda word: word == END)
    return unknown(word.text, f"understood {place}", expected, span)
