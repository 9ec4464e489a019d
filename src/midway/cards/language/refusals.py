"""Saying why a sentence is not understood, in a way that leads to one that is."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from midway.cards.language.grammar import A_QUOTE, END, Grammar, Unexpected
from midway.cards.language.words import NUMBER, ONE, Word, words_of
from midway.cards.problems import Fault, closest, quoted


def explain(
    grammar: Grammar,
    error: Unexpected,
    words: Sequence[Word],
    text: str,
    names: Collection[str],
    advice: Mapping[str, str],
) -> Fault:
    expected = sorted(grammar.may_follow(error.before), key=lambda word: word == END)
    word = error.word or words[-1]
    said, span = text[word.start : word.end], (word.start, word.end)
    if error.word is None:
        return Fault(f'The sentence stops too soon, after "{said}".', said, expected, span)
    before = [each for each in words if each.start < word.start][-3:]
    place = f'after "{text[before[0].start : before[-1].end]}"' if before else "to start a sentence"
    message = f"{quoted(said)} is not understood {place}."
    if word.stem in advice:
        return Fault(f"{message} {advice[word.stem]}", said, expected, span)
    if A_QUOTE in expected and said.casefold() in map(str.casefold, names):
        message += " Put it in double quotes."
        return Fault(message, said, expected, span, quoted(said))
    guess = closest(said, expected)
    if guess and _reads_on(grammar, words, word, guess):
        return Fault(f'{message} Did you mean "{guess}"?', said, expected, span, guess)
    return Fault(message, said, expected, span)


def nearest_first(words: Sequence[Word], examples: Sequence[str]) -> list[str]:
    """By the words that they share with the sentence. A rare word counts for more."""
    stems = {example: _stems(words_of(example)) for example in examples}
    uses = Counter(stem for each in stems.values() for stem in each)
    wanted = _stems(words)

    def likeness(example: str) -> float:
        shared = sum(uses[stem] ** -0.5 for stem in sorted(stems[example] & wanted))
        return float(shared / (len(stems[example]) + 8))

    return sorted(examples, key=likeness, reverse=True)


def with_example(fault: Fault, example: str | None) -> Fault:
    if example is None:
        return fault
    return replace(fault, message=f"{fault.message} Nearest example: {example}", example=example)


def _reads_on(grammar: Grammar, words: Sequence[Word], wrong: Word, guess: str) -> bool:
    """A guess that only looks alike, such as "steal" for "deal", trips over a later, sound word."""
    mended = [word for word in words if word.start < wrong.start]
    mended += [replace(word, start=wrong.start) for word in words_of(guess)]
    after = [word for word in words if word.start >= wrong.end]
    try:
        grammar.parse([*mended, *after])
    except Unexpected as error:
        return error.word is None or not grammar.knows(error.word)
    return True


def _stems(words: Sequence[Word]) -> set[str]:
    return {word.stem for word in words} - {ONE, NUMBER, ".", ",", ":", "the", "of"}
