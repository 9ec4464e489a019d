"""Help with writing a card's text: the words that may come next, and sentences to start from."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache

from midway.cards.language import skeleton
from midway.cards.language.grammar import Form, Grammar, Tangled
from midway.cards.language.lattice import Names
from midway.cards.language.patterns import Slot
from midway.cards.language.reader import ABILITIES, AT_ONCE, Language
from midway.cards.language.refusals import A_NUMBER, A_QUOTE, END
from midway.cards.language.words import NUMBER, PAUSES, QUOTE, Word, sentences, stem
from midway.cards.runtime.needs import YOU
from midway.cards.runtime.phrase import Phrase
from midway.cards.sheets.grid import clean

QUOTES = '"\u201c\u201d\u201e'
LETTERS = re.compile(r"[\w'\u2019-]*")
STEMS = {A_NUMBER: NUMBER, A_QUOTE: QUOTE}
MOST_TRIGGERS = 3  # that are tried before an example


@dataclass(frozen=True)
class Offer:
    """Any one of `words` can take the place of the text from `start` to `end`."""

    start: int
    end: int
    words: list[str]


def next_words(
    language: Language, text: str, caret: int, given: Collection[str], names: Collection[str] = ()
) -> Offer:
    """The ways to finish the word at the caret, or if it is finished, the words that may follow."""
    start, end = _word_at(text, caret)
    typed = clean(text[start:caret]).casefold()
    words = _following(language, clean(text[:start]), given, names)
    begun = [word for word in words if word.casefold().startswith((typed, f'"{typed}'))]
    if not typed or any(word.casefold() != clean(text[start:end]).casefold() for word in begun):
        return Offer(start, end, begun)
    return Offer(end, end, _following(language, clean(text[:end]), given, names))


def examples(language: Language, given: Collection[str]) -> Iterator[tuple[type[Phrase], str]]:
    """The example of each phrase that a deck can use, as a whole text for one of its cards."""
    usable = {phrase: language.example(phrase) for phrase in language.usable(given)}
    if AT_ONCE in given or ABILITIES not in given:
        yield from usable.items()
        return

    def accepted(text: str) -> bool:
        quoted = re.findall('"(.*?)"', text)
        return not language.read(text, given, quoted, quoted, plain=True).faults

    # Nothing on such a card happens at once, so a step needs a trigger: the shortest that fits.
    whole = {phrase: text for phrase, text in usable.items() if accepted(text)}
    triggers = [text.partition(": ")[0] for text in whole.values() if ": " in text]
    triggers = sorted(dict.fromkeys(reversed(triggers)), key=len)[:MOST_TRIGGERS]
    for phrase, text in usable.items():
        tries = (f"{trigger}: {text[0].lower()}{text[1:]}" for trigger in triggers)
        if found := whole.get(phrase) or next(filter(accepted, tries), None):
            yield phrase, found


def _word_at(text: str, caret: int) -> tuple[int, int]:
    quotes = [at for at, letter in enumerate(text) if letter in QUOTES]
    before = sum(at < caret for at in quotes)
    if before % 2:
        closed = len(quotes) % 2 == 0
        return quotes[before - 1], quotes[before] + 1 if closed else caret
    back = _letters(text[:caret][::-1])
    return caret - back, caret + (back and _letters(text[caret:]))


def _letters(text: str) -> int:
    found = LETTERS.match(text)
    return found.end() if found else 0


def _following(
    language: Language, before: str, given: Collection[str], names: Collection[str]
) -> list[str]:
    grammar = language.grammar
    # With one more word, a sentence that has ended differs from one that goes on.
    words = sentences(before + " \N{SECTION SIGN}")[-1][:-1]
    fitting = _may_follow(language, words, Names(names))
    if not words:
        triggered = bool(language.read(before, given, names).abilities)
        openers = _openers(grammar, {YOU, *given, *([AT_ONCE] * triggered)})
        if not before:
            openers.discard("then")
        fitting = [word for word in fitting if STEMS.get(word, stem(word)) in openers]
    # A step begins with a plain verb: "add", and not "adds".
    inside = words and words[-1].stem not in (":", ",", ";", "then", "and")
    spellings = _spellings(" ".join(map(language.example, language.phrases))) if inside else {}
    typeable = {
        END: ["."],
        "a": ["a", "an", "1"] if A_NUMBER in fitting else ["a", "an", "one"],
        A_NUMBER: ["2", "3"],
        A_QUOTE: [f'"{name}"' for name in sorted(names)],
    }
    found = {
        each if words else each[0].upper() + each[1:]
        for word in fitting
        for each in typeable.get(word, {word, *spellings.get(stem(word), ())})
    }
    return sorted(found, key=lambda word: (word[0] == '"', word != ".", word.casefold()))


def _may_follow(language: Language, words: Sequence[Word], names: Names) -> list[str]:
    """A comma may be only a pause, which the grammar never sees."""

    def after(begun: Sequence[Word]) -> list[str]:
        with suppress(Tangled):
            reach, expected = language.refusals.reach(begun, names)
            return expected if reach == len(begun) else []
        return []

    pausing = PAUSES.get(words[-1].stem, ()) if words else ()
    return after(words) + (
        [word for word in after(words[:-1]) if word in pausing] if pausing else []
    )


def _openers(grammar: Grammar, held: Collection[str]) -> set[str]:
    """The stems that can begin a sentence of a kind that the deck allows."""
    stems: set[str] = set()
    sorts = ["sentence"]
    for sort in sorts:
        for key, starts in grammar.starts(sort).items():
            for form, item in starts:
                if not all(need in held for need in _needs(form)):
                    continue
                if key:
                    stems.add(key.lower())
                elif isinstance(item.part, Slot) and item.part.sort not in sorts:
                    sorts.append(item.part.sort)
    return stems


def _needs(form: Form) -> Sequence[str]:
    if form.sort != "sentence":
        return form.phrase.needs if form.sort in ("rule", "law", "trigger", "reaction") else ()
    return {skeleton.ABILITY: [ABILITIES], skeleton.RULE: []}.get(form, [AT_ONCE])


@cache
def _spellings(text: str) -> dict[str, set[str]]:
    """The grammar knows one spelling of a word. The examples have its plural, and the like."""
    seen: dict[str, set[str]] = {}
    for sentence in sentences(text):
        for word in sentence:
            spelt = word.text.lower() if word is sentence[0] else word.text
            seen.setdefault(word.stem, set()).add(spelt)
    return seen
