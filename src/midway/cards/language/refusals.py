"""Saying why a sentence is not understood, in a way that leads to one that is."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from midway.cards.language.builder import span_of
from midway.cards.language.grammar import Grammar, Tangled
from midway.cards.language.lattice import AS_TYPED, WITH_IDIOMS, Lattice, Names
from midway.cards.language.patterns import Item
from midway.cards.language.rewordings import CONDITIONAL
from midway.cards.language.words import NUMBER, ONE, Word, stem, words_of
from midway.cards.problems import Fault, closest, quoted

END = "the end of the sentence"
A_NUMBER = "a number"
A_QUOTE = "a name in quotes"
SLOTS = {"number": ("a", A_NUMBER), "many": (A_NUMBER,), "price": (A_NUMBER,), "quote": (A_QUOTE,)}

# Words that give away a mechanic which Midway lacks, and what to call it.
MISSING = {
    r"thumbs|votes? (yes|for a ride|for an? \S* ?park)": "votes, other than for a player",
    r"names? an? amenity|writes? down": "naming that",
    r"face.down|tuck(s|ed)?": "cards that lie face down or under others",
    r"auctions?": "open auctions",
    r"negotiat\w+|agrees?|promise|shout|sing|hiss|noise|may lie|\d+ seconds": "talk or timing",
}
VERBS = "draw discard steal skip roll swap trade gain pay shuffle reveal block win opponent player"
ASIDES = ("just", "sorry", "yes", "oop", "ouch", "good", "enjoy", "ha", "thank", "tough", "lucky")
MANUAL = 'Reword it, or put "yes" in the column manual to print it and leave it out of play.'


@dataclass(frozen=True)
class Refusals:
    grammar: Grammar
    telling: Collection[str]  # the stems of the pieces, and of verbs that only a rule would use
    known: Collection[str]  # the stems of every phrase and idiom
    advice: Mapping[str, str]
    missing: Mapping[str, str]

    def is_flavour(self, words: Sequence[Word], text: str) -> bool:
        """A cry such as "So sleepy!": it names no piece, no number and no verb of the game's."""
        if any(w.text[-1].isdecimal() or w.stem in self.telling or w.stem == ":" for w in words):
            return False
        if words[0].stem in CONDITIONAL - {"time"}:
            return False
        if text[words[-1].end :].startswith("!") or words[0].stem in ASIDES:
            return len(words) > 1 or not closest(words[0].stem, list(self.telling), 0.8)
        return len(words) == 1 and not closest(words[0].stem, list(self.known), 0.8)

    def without_cries(self, typed: list[list[Word]], text: str) -> Iterator[list[Word]]:
        """In "On failure: Splat! Add 1 Oil.", the trigger belongs to the second sentence."""
        trigger: list[Word] = []
        for at, words in enumerate(typed):
            colon = next((nth for nth, word in enumerate(words[:-1]) if word.stem == ":"), None)
            cry = words[colon + 1 :] if colon and typed[at + 1 :] else []
            if cry and self.is_flavour(cry, text) and not self._parses(words, Names()):
                trigger = words[: -len(cry)]
                yield cry
            else:
                yield trigger + words
                trigger = []

    def explain(self, words: Sequence[Word], text: str, names: Names) -> Fault:
        whole = span_of(words)
        try:
            reach, expected = self.reach(words, names)
        except Tangled:
            said = text[slice(*whole)]
            message = "This sentence can be taken in too many ways. Split it into shorter ones."
            return Fault(message, said[:40], span=whole)
        word = words[min(reach, len(words) - 1)]
        said, span = text[word.start : word.end], (word.start, word.end)
        for pattern, mechanic in self.missing.items():
            if found := re.compile(rf"\b({pattern})\b", re.I).search(text, *whole):
                message = f'"{found[0]}" needs a mechanic that Midway does not have: {mechanic}.'
                return Fault(f"{message} {MANUAL}", found[0], span=found.span())
        before = words[:reach][-3:]
        place = f'after "{text[slice(*span_of(before))]}"' if before else "to start a sentence"
        if mend := self._left_out(words, reach, expected, names):
            at, lacking = mend
            name = "A comma" if lacking == "," else f'"{lacking}"'
            typed = text[words[at].start : words[at].end]
            message = f'{name} is missing before "{typed}". The mechanic is known.'
            return Fault(message, typed, [lacking], span_of([words[at]]), f"{lacking} {typed}")
        if reach == len(words):
            return Fault(f'The sentence stops too soon, after "{said}".', said, expected, span)
        message = f"{quoted(said)} is not understood {place}."
        if word.stem in self.advice:
            return Fault(f"{message} {self.advice[word.stem]}", said, expected, span)
        guess = closest(said, [*expected, *(names.quoted if A_QUOTE in expected else ())])
        if guess and self._reads_on(words, reach, guess, names):
            return Fault(f'{message} Did you mean "{guess}"?', said, expected, span, guess)
        return Fault(f"{message} {self._verdict(words, names)}", said, expected, span)

    def reach(self, words: Sequence[Word], names: Names) -> tuple[int, list[str]]:
        """How many of the words can begin a sentence, and what could follow those."""
        lattice = Lattice(self.grammar, words, names, WITH_IDIOMS)
        reach, items = lattice.awaited("text")
        expected = sorted(_spellings(items), key=str.casefold)
        return reach, expected + [END] * bool(reach and self._parses(words[:reach], names))

    def _verdict(self, words: Sequence[Word], names: Names) -> str:
        named = {word.stem for name in (*names.quoted, names.own) for word in words_of(name)}
        strange = [
            quoted(word.text)
            for word in words
            if word.value is None and word.stem not in self.known and word.stem not in named
        ]
        if not strange:
            return "Midway knows each of these words, but has no phrase that puts them so."
        listed = ", ".join(list(dict.fromkeys(strange))[:3])
        return f"Midway has no phrase with {listed}: other words may do, if it has the mechanic."

    def _parses(self, words: Sequence[Word], names: Names) -> bool:
        with suppress(Tangled):
            return bool(Lattice(self.grammar, words, names, WITH_IDIOMS).readings("text"))
        return False

    def _left_out(
        self, words: Sequence[Word], reach: int, expected: Sequence[str], names: Names
    ) -> tuple[int, str] | None:
        """A place and the small words that would mend the sentence there."""
        trials = [(at, "at least") for at, word in enumerate(words) if word.stem == NUMBER][:3]
        if reach < len(words):
            small = (",", "the", "a", "to", "of", "from", "on", "then")
            trials += [(reach, each) for each in small if each in expected]
        for at, lacking in trials:
            added = [
                replace(w, start=words[at].start, end=words[at].end) for w in words_of(lacking)
            ]
            if self._parses([*words[:at], *added, *words[at:]], names):
                return at, lacking
        return None

    def _reads_on(self, words: Sequence[Word], at: int, guess: str, names: Names) -> bool:
        """A guess that only looks alike, as "steal" for "deal", trips over a later, sound word."""
        mended = [*words[:at], *words_of(guess), *words[at + 1 :]]
        with suppress(Tangled):
            reach, _ = Lattice(self.grammar, mended, names, WITH_IDIOMS).awaited("text")
            return reach == len(mended) or (reach > at and mended[reach].stem not in self.known)
        return False


def nearest_first(grammar: Grammar, words: Sequence[Word], examples: Sequence[str]) -> list[str]:
    """By the words that they share with the sentence or its idioms. A rare word counts for more."""
    stems = {example: _stems(words_of(example)) for example in examples}
    uses = Counter(each for found in stems.values() for each in found)
    wanted = _stems(words)
    for word in words:
        with suppress(Tangled):
            ways = Lattice(
                grammar, [word], Names(), WITH_IDIOMS if word.stem not in uses else AS_TYPED
            )
            wanted |= {*ways.places[0].ways} & uses.keys()

    def likeness(example: str) -> float:
        shared = sum(uses[each] ** -0.5 for each in sorted(stems[example] & wanted))
        return float(shared / (len(stems[example]) + 8))

    return sorted((each for each in examples if likeness(each)), key=likeness, reverse=True)


def with_example(fault: Fault, example: str | None) -> Fault:
    if example is None:
        return fault
    return replace(fault, message=f"{fault.message} Nearest example: {example}", example=example)


def _spellings(items: Collection[Item]) -> set[str]:
    """One for each word: its shortest."""
    spelt: dict[str, str] = {}
    for item in items:
        words = [item.part] if isinstance(item.part, str) else SLOTS.get(item.part.sort, ())
        for word in words:
            word = word.lower() if word in ("You", "Your") else "a" if stem(word) == ONE else word
            spelt[stem(word)] = min(spelt.get(stem(word), word), word, key=lambda w: (len(w), w))
    return set(spelt.values())


def _stems(words: Sequence[Word]) -> set[str]:
    return {word.stem for word in words} - {ONE, NUMBER, ".", ",", ":", "the", "of"}
