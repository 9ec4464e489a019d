"""Reading a card's text: from sentences to the immutable phrases that run it."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from midway.cards.language.grammar import Form, Grammar, Node, Unexpected
from midway.cards.language.patterns import Slot
from midway.cards.language.refusals import explain, nearest_first, with_example
from midway.cards.language.synonyms import SHARED, Synonyms
from midway.cards.language.words import QUOTE, Word, sentences, stem
from midway.cards.phrases import SKELETON
from midway.cards.phrases.control import Branch, If
from midway.cards.phrases.players import THAT_PLAYER, THEY, YOU
from midway.cards.problems import Fault, unknown
from midway.cards.runtime.phrase import MOST, Ability, Effect, Effects, Phrase, Rule, Trigger

DEEPEST = 4  # levels of "if", "you may" and the like inside one another
MOST_FAULTS = 3  # told of one text
AT_ONCE = "at once"  # held by the decks whose text happens as soon as the card is played
ABILITIES = "abilities"  # held by the decks whose text may wait for a trigger

PRONOUNS = {"you": YOU, "your": YOU, "they": THEY, "their": THEY}
REASONS = {
    YOU: 'another player is acting here, so write "they" or "their"',
    THEY: 'no other player is acting here, so write "you", "your" or "that player"',
    THAT_PLAYER: 'no player has been named yet, so start with "Choose an opponent"',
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
            Form("steps", "{chain} | [{chain} {joint}] {control}", _steps),
            Form("steps", "{control:proviso}", _steps),
            Form("chain", "[{chain} {joint}] {effect}", _steps),
            Form("joint", "then | and", lambda: None),
            Form("effect", "you {effect}", lambda effect: effect),
            Form("offer", "{steps} | {bargain}", Branch),
            Form("bargain", "{effect} to {chain}", lambda effect, chain: (effect, *chain)),
            Form("alternative", "{chain}", Branch),
        ]
        if "trigger" in sorts:
            forms.append(Form("sentence", "{trigger} (: | ,) {steps}", _ability))
        if "cue" in sorts:
            forms.append(Form("sentence", "{cue} (: | ,) {steps}", lambda cue, steps: steps))
        if "rule" in sorts:
            forms.append(Form("sentence", "{rule}", lambda rule: rule))
        for sort, parts in self.all_includes:
            forms += [Form(sort, f"{{value:{part}}}", lambda value: value) for part in parts]
        for sort, words in self.words.items():
            forms += [Form(sort, word, lambda value=value: value) for word, value in words.items()]
        forms += [Form(phrase.sort, phrase.pattern, phrase, phrase) for phrase in self.phrases]
        own = [pair for phrase in self.phrases for pair in phrase.synonyms.items()]
        return Grammar(forms, "sentence", [Synonyms(SHARED.items()), Synonyms(own)])

    def read(self, text: str, given: Collection[str], names: Collection[str] = ()) -> Text:
        """Parse `text` for a deck that gives a meaning to `given`. Quotes must be among `names`."""
        read, unread = self._read(text, given, names)
        for words, error in unread:
            fault = explain(self.grammar, error, words, text, names, self._advice)
            example = None if fault.guess else next(self._like(words, text, given, names), None)
            read.faults.append(with_example(fault, example))
        if len(read.faults) > MOST_FAULTS:
            del read.faults[MOST_FAULTS:]
            last = read.faults[-1]
            last.message = f"Of this text's faults, only {MOST_FAULTS} are listed. {last.message}"
        return read

    def usable(self, given: Collection[str]) -> list[type[Phrase]]:
        """The phrases whose example a deck can use: as it stands, or after a trigger."""
        held = frozenset({*given, AT_ONCE} if ABILITIES in given else given)
        if held not in self._usable:
            self._usable[held] = [
                phrase
                for phrase in self.phrases
                if self.accepts(text := self.example(phrase), held, re.findall('"(.*?)"', text))
            ]
        return self._usable[held]

    @cached_property
    def _advice(self) -> dict[str, str]:
        pairs = [pair for phrase in self.phrases for pair in phrase.advice.items()]
        return {stem(word): advice for words, advice in pairs for word in words.split(" | ")}

    @cached_property
    def _usable(self) -> dict[frozenset[str], list[type[Phrase]]]:
        return {}

    def _like(
        self, words: Sequence[Word], text: str, given: Collection[str], names: Collection[str]
    ) -> Iterator[str]:
        """Examples that the deck accepts, nearest first. A sound trigger is kept."""
        pause = next((word for word in words if word.stem in (":", ",")), words[0])
        trigger = text[words[0].start : pause.end]
        examples = [self.example(phrase) for phrase in self.usable(given) if phrase.sort != "cue"]
        if ABILITIES in given and self.accepts(f"{trigger} {self.example(If)}", given, names):
            ranked = nearest_first(self.grammar.plain(words[words.index(pause) :]), examples)
            ranked = [f"{trigger} {example[0].lower()}{example[1:]}" for example in ranked]
        else:
            ranked = nearest_first(self.grammar.plain(words), examples)
        return (example for example in ranked if self.accepts(example, given, names))

    def accepts(self, text: str, given: Collection[str], names: Collection[str]) -> bool:
        read, unread = self._read(text, given, names)
        return not read.faults and not unread

    def _read(
        self, text: str, given: Collection[str], names: Collection[str]
    ) -> tuple[Text, list[tuple[list[Word], Unexpected]]]:
        """The text with its faults of meaning, and the sentences that could not be parsed."""
        read = Text()
        unread: list[tuple[list[Word], Unexpected]] = []
        reader = _Reader(text, {**REASONS, **self.reasons}, names, read.faults)
        fresh = {YOU, *given}
        at_once = set(fresh)
        held = at_once
        for words in sentences(text):
            if len(read.faults) + len(unread) > MOST_FAULTS:
                break
            try:
                node = self.grammar.parse(words)
            except Unexpected as error:
                unread.append((words, error))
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
        return read, unread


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
            if name.casefold() not in spelt and len(self.faults) <= MOST_FAULTS:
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
    chain: Effects = (),
    joint: None = None,
    effect: Effect[Any] | None = None,
    control: Effect[Any] | None = None,
) -> Effects:
    last = effect or control
    return chain if last is None else (*chain, last)


def _ability(trigger: Trigger, steps: Effects) -> Ability:
    return Ability(trigger, steps)
