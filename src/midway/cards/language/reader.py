"""Reading a card's text: of each sentence, the simplest reading that makes sense for its deck."""

from __future__ import annotations

import re
from collections import deque
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from itertools import islice
from typing import Any

from midway.cards.language import idioms, rewordings, skeleton
from midway.cards.language.builder import MOST_FAULTS, ONLY_ONCE, Builder, Doubt, span_of
from midway.cards.language.grammar import Form, Grammar, Node, Tangled, as_it_is
from midway.cards.language.lattice import (
    AS_TYPED,
    IDIOMS_IN_IDIOMS,
    WITH_IDIOMS,
    Lattice,
    Names,
    idiom_forms,
)
from midway.cards.language.patterns import PART
from midway.cards.language.read_back import ReadBack
from midway.cards.language.refusals import MISSING, VERBS, Refusals, nearest_first, with_example
from midway.cards.language.words import SINGULARS, Word, sentences, stem
from midway.cards.phrases import SKELETON
from midway.cards.phrases.control import If
from midway.cards.phrases.durations import PassOn
from midway.cards.problems import Fault
from midway.cards.runtime.needs import ABILITIES, AT_ONCE, REASONS, YOU
from midway.cards.runtime.phrase import Ability, Effects, Phrase, Rule

__all__ = ["ABILITIES", "AT_ONCE", "MOST_FAULTS", "Language", "Text"]

FIRST_RULES = 1  # which took a sentence's simplest reading, however doubtful
MOST_READINGS = 12  # tried of one sentence
MOST_REWORDINGS = 4  # of each kind

Said = tuple[Builder, list[Word]]  # a sentence, after the text that came before it


@dataclass
class Text:
    """A card's text, parsed."""

    effects: Effects
    abilities: Sequence[Ability]
    rules: Sequence[Rule]
    faults: list[Fault]
    warnings: list[Fault]
    sentences: Sequence[Node]
    word: Callable[[], str]

    @property
    def phrases(self) -> set[type[Phrase]]:
        return {phrase for sentence in self.sentences for phrase in sentence.phrases()}

    @property
    def waives(self) -> tuple[str, ...]:
        return tuple(sorted({each.waives() for each in (*self.effects, *self.rules)} - {""}))

    @property
    def read_back(self) -> str:
        """Midway's own wording of what the card will do. It reads as the same phrases."""
        return "" if self.faults else self.word()

    def meaning(self) -> list[object]:
        return [sentence.meaning() for sentence in self.sentences]


@dataclass(frozen=True, eq=False)
class Language:
    """One game's vocabulary on the shared skeleton.

    `words` holds the small closed sorts, as patterns and their values. `includes` lets one sort
    stand for another. `reasons` explains each thing that a phrase may need and not have.
    `examples` shows a shared phrase in this game's words, or else `fillers` completes the example
    that it has. `idioms` and `missing` add to the tables in `idioms.py` and `refusals.py`.
    `implied` gives a sentence that goes without saying, for a text so far, or else "".
    `openings` are the words that a terse sentence may leave out at its start.
    `picks` has each sort that "choose" can take, and what it is called afterwards.
    """

    own: Sequence[type[Phrase]]
    examples: Mapping[type[Phrase], str]
    words: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    includes: Mapping[str, Sequence[str]] = field(default_factory=dict)
    reasons: Mapping[str, str] = field(default_factory=dict)
    fillers: Mapping[str, str] = field(default_factory=dict)
    idioms: Mapping[str, str] = field(default_factory=dict)
    doubts: Sequence[Doubt] = ()
    missing: Mapping[str, str] = field(default_factory=dict)
    openings: Sequence[str] = ()
    implied: Callable[[Builder], str] = lambda so_far: ""
    picks: Mapping[str, str] = field(default_factory=dict)

    @property
    def phrases(self) -> list[type[Phrase]]:
        return [*self.own, *SKELETON]

    @property
    def all_includes(self) -> list[tuple[str, Sequence[str]]]:
        return [*skeleton.INCLUDES.items(), *self.includes.items()]

    def example(self, phrase: type[Phrase]) -> str:
        text = self.examples.get(phrase, phrase.example)
        text = re.sub("<(.*?)>", lambda found: self.fillers[found[1]], text)
        return re.sub(r"(^|\. )[a-z]", lambda found: found[0].upper(), text)

    @cached_property
    def grammar(self) -> Grammar:
        sorts = {phrase.sort for phrase in self.phrases}
        forms = [*skeleton.forms_with(sorts | ({"rule"} if "law" in sorts else set()))]
        for sort, parts in self.all_includes:
            forms += [Form(sort, f"{{value:{part}}}", as_it_is) for part in parts]
        for sort, words in self.words.items():
            forms += [Form(sort, word, partial(as_it_is, value)) for word, value in words.items()]
        for phrase in self.phrases:
            forms.append(Form(phrase.sort, phrase.pattern, phrase, phrase))
            if phrase.sort == "trigger" and phrase.pattern.startswith("when "):
                forms.append(Form("event", phrase.pattern.removeprefix("when "), phrase, phrase))
            forms += idiom_forms("synonym", phrase.synonyms)
        for table in (idioms.SHARED, self.idioms):
            forms += idiom_forms("idiom", table)
        return Grammar(forms)

    def read(
        self,
        text: str,
        given: Collection[str],
        names: Collection[str] = (),
        cards: Collection[str] = frozenset(),
        rules: int | None = None,
        own: str = "",
        plain: bool = False,
    ) -> Text:
        """Parse `text` for a deck that gives a meaning to `given`.

        It may mention `names`, from the quoted column, and `cards`, of which `own` is its own.
        A `plain` reading tries no idiom and explains no refusal, which is far quicker.
        """
        known = Names(names, frozenset(cards), own, ("this card", "the", *self.openings))
        read, unread = self._read(
            text, given, known, rules, AS_TYPED if plain else IDIOMS_IN_IDIOMS
        )
        read.faults += [Fault("This is not understood.") for _ in unread if plain]
        for words in [] if plain else unread:
            fault = self.refusals.explain(words, text, known)
            example = None if fault.guess else next(self._like(words, text, given, names), None)
            read.faults.append(with_example(fault, example))
        again = partial(self._read, given=given, names=known, rules=rules)
        read.word = partial(_faithful, read.word, text, read.meaning, again)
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
                phrase for phrase in self.phrases if self._suits(self.example(phrase), held)
            ]
        return self._usable[held]

    def accepts(self, text: str, given: Collection[str], names: Collection[str]) -> bool:
        """In the phrases' own words, since a text that fails is slow to try in every other."""
        read, unread = self._read(text, given, Names(names), None, AS_TYPED)
        return not read.faults and not unread

    def _suits(self, example: str, given: Collection[str]) -> bool:
        quoted = re.findall('"(.*?)"', example)
        return not self.read(example, given, quoted, quoted, plain=True).faults

    @cached_property
    def _usable(self) -> dict[frozenset[str], list[type[Phrase]]]:
        return {}

    @cached_property
    def refusals(self) -> Refusals:
        advice = [pair for phrase in self.phrases for pair in phrase.advice.items()]
        patterns = [form.pattern for forms in self.grammar.forms.values() for form in forms]
        return Refusals(
            self.grammar,
            {*SINGULARS, *VERBS.split()} - {"time", "single", "round", "type"},
            {stem(word.lstrip("=")) for pattern in patterns for word in PART.findall(pattern)},
            {stem(word): said for words, said in advice for word in words.split(" | ")},
            {**MISSING, **self.missing},
        )

    @cached_property
    def _read_back(self) -> ReadBack:
        return ReadBack(self.example)

    def _like(
        self, words: Sequence[Word], text: str, given: Collection[str], names: Collection[str]
    ) -> Iterator[str]:
        """Examples that the deck accepts, nearest first. A sound trigger is kept."""
        pause = next((word for word in words if word.stem in (":", ",")), words[0])
        trigger = text[words[0].start : pause.end]
        examples = [self.example(phrase) for phrase in self.usable(given) if phrase.sort != "cue"]
        if ABILITIES in given and self.accepts(f"{trigger} {self.example(If)}", given, names):
            ranked = nearest_first(self.grammar, words[words.index(pause) :], examples)
            ranked = [f"{trigger} {example[0].lower()}{example[1:]}" for example in ranked]
        else:
            ranked = nearest_first(self.grammar, words, examples)
        return (example for example in ranked[:20] if self.accepts(example, given, names))

    def _read(
        self,
        text: str,
        given: Collection[str],
        names: Names,
        rules: int | None,
        effort: int = IDIOMS_IN_IDIOMS,
    ) -> tuple[Text, list[list[Word]]]:
        """The text with its faults of meaning, and the sentences that could not be parsed."""
        reasons = {**REASONS, **self.reasons}
        so_far = Builder(
            text,
            reasons,
            names.quoted,
            [*idioms.DOUBTS, *self.doubts],
            {YOU, *given},
            {YOU, *given},
        )
        faults: list[Fault] = []
        warnings: list[Fault] = []
        unread: list[list[Word]] = []
        typed, wary = rewordings.in_order(sentences(text)), rules != FIRST_RULES
        if "!" in text and ":" in text:
            typed = list(self.refusals.without_cries(typed, text))
        last: Said | None = None
        waiting = deque(typed)
        while waiting and len(faults) + len(unread) <= MOST_FAULTS:
            words = waiting.popleft()
            said, best = (so_far, words), self._best(so_far, words, names, wary, effort)
            mendable = effort and wary and not _misnames(best, names)
            if mendable:
                said, best = self._mended(said, best, None if faults or unread else last, names)
            unsound = mendable and not unread and (best is None or best.faults)
            pair = [rewordings.side_by_side(words, waiting[0])] if unsound and waiting else []
            if both := self._sound(so_far, pair, names):
                said, best = both
                waiting.popleft()
            if best is None and len(typed) > 1 and self.refusals.is_flavour(words, text):
                cry = text[slice(*span_of(words))]
                message = f'"{cry}" is taken for flavour, and does nothing.'
                warnings.append(Fault(message, cry, span=span_of(words)))
            elif best is None:
                unread.append(words)
            else:
                last, so_far = said, best
                # What an unread sentence would have set up is unknown, so judge only the grammar.
                faults += [] if unread else best.faults
        for unsaid in (idioms.implied, self.implied) if wary else ():
            for words in sentences(unsaid(so_far)):
                placed = [replace(word, start=0, end=len(text)) for word in words]
                best = self._best(so_far, placed, names, True, AS_TYPED)
                if best and best.faults and last:
                    # After "you may search", it is part of the offer.
                    joined = [*last[1], *rewordings.spelt("then", placed[0]), *placed]
                    best = self._best(last[0], joined, names, True, effort) or best
                so_far = best or so_far
                faults += [] if faults or unread else so_far.faults
        if typed and not so_far.sentences and not unread:
            unread, warnings = typed[:1], []
        warnings += [] if faults or unread else so_far.warnings()
        nodes = [node for node, _ in so_far.sentences]
        word = partial(self._read_back.text, so_far.sentences)
        read = Text(so_far.effects, so_far.abilities, so_far.rules, faults, warnings, nodes, word)
        return read, unread

    def _mended(
        self, said: Said, best: Builder | None, last: Said | None, names: Names
    ) -> tuple[Said, Builder | None]:
        """A sound reading of the sentence in other words or with the last, or else `best`."""
        so_far, words = said
        if best and not best.faults:
            once = any(ONLY_ONCE in doubt.message for doubt in best.doubts)
            watching = self._sound(so_far, rewordings.as_soon_as(words) if once else (), names)
            return watching or (said, best)
        passed = PassOn in so_far.phrases()
        pronouns = rewordings.as_its_holder if passed else rewordings.about_that_player
        mended = self._sound(so_far, pronouns(words), names)
        if last and best and not mended:
            mended = self._with_hindsight(last, words, names)
        if last and not mended:
            mended = self._sound(last[0], rewordings.as_one(last[1], words), names)
        with suppress(Tangled):
            ends = None if mended else Lattice(self.grammar, words, names, WITH_IDIOMS).ends
            chosen = rewordings.choosing_first(words, self.picks, ends) if ends else ()
            mended = mended or self._sound(so_far, chosen, names)
        return mended or (said, best)

    def _sound(
        self, so_far: Builder, wordings: Iterable[list[Word]], names: Names
    ) -> tuple[Said, Builder] | None:
        for words in islice(wordings, MOST_REWORDINGS):
            best = self._best(so_far, words, names, True, IDIOMS_IN_IDIOMS)
            if best and not best.faults:
                return (so_far, words), best
        return None

    def _with_hindsight(
        self, last: Said, second: list[Word], names: Names
    ) -> tuple[Said, Builder] | None:
        """In "Block a park. Its owner draws a card.", the first sentence must name its park."""
        before, first = last
        with suppress(Tangled):
            readings = Lattice(self.grammar, first, names, WITH_IDIOMS).readings(
                "text", before.held
            )
            for reading in readings[:MOST_READINGS]:
                between = before.after(skeleton.regrouped(reading, before.text))
                if not between.faults and not between.doubts:
                    after = self._best(between, second, names, True, WITH_IDIOMS)
                    if after and not after.faults:
                        return (between, second), after
                    passed = rewordings.as_its_holder(second) if PassOn in reading.phrases() else ()
                    if theirs := self._sound(between, passed, names):
                        return theirs
        return self._sound(before, [rewordings.carrying_on(first, second)], names)

    def _best(
        self, so_far: Builder, words: list[Word], names: Names, wary: bool, most_effort: int
    ) -> Builder | None:
        """With no fault if it can be, then with no doubt, and then the simplest."""
        tried: list[tuple[tuple[bool, int, int], Node, Builder]] = []
        for effort in range(most_effort + 1):
            try:
                readings = Lattice(self.grammar, words, names, effort).readings("text", so_far.held)
            except Tangled:
                break
            for reading in readings[:MOST_READINGS]:
                node = skeleton.regrouped(reading, so_far.text) if wary else reading
                after = so_far.after(node)
                doubts = len(after.doubts) if wary and not after.faults else 0
                tried.append(((bool(after.faults), doubts, node.cost), node, after))
            if any(rank[:2] == (False, 0) for rank, _, _ in tried):
                break
        if not tried:
            return None
        (rank, node, best), *others = sorted(tried, key=lambda each: each[0])
        for other_rank, other, after in others:
            if other_rank == rank and not best.faults and other.meaning() != node.meaning():
                said, also = (
                    self._read_back.text(each.sentences[len(so_far.sentences) :])
                    for each in (best, after)
                )
                if also != said:
                    best.doubt(words, f'it could also be read as "{also[:-1]}"')
                    break
        return best


def _misnames(reading: Builder | None, names: Names) -> bool:
    """No rewording mends a name that the pack does not have, and trying them all takes seconds."""
    if reading is None or not reading.strangers:
        return False
    return bool(set(reading.strangers) - {card.casefold() for card in names.cards})


def _faithful(
    word: Callable[[], str],
    typed: str,
    meaning: Callable[[], list[object]],
    read: Callable[[str], tuple[Text, list[list[Word]]]],
) -> str:
    """Our wording, unless it would be read as something else. Then the typed one is the clearer."""
    ours = word()
    again, unread = read(ours)
    return typed if unread or again.faults or again.meaning() != meaning() else ours
