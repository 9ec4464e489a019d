"""Other arrangements of a sentence, or of two as one, for words that make no sense as they stand.

An idiom replaces one stretch of words. These move words further than that.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import replace

from midway.cards.language.words import ONE, Word, words_of

Words = list[Word]

PAUSES = (",", ":")
CONDITIONAL = {"when", "if", "unless", "time", "until"}
JOINERS = {"and", "then", "or", "may"}


def spelt(plain: str, word: Word) -> Words:
    """Words of ours, in the place of one that was typed."""
    return [replace(each, start=word.start, end=word.end) for each in words_of(plain)]


def about_that_player(words: Words) -> Iterator[Words]:
    """Readings that take "they" for "you" are simpler, and can crowd out the right one."""
    tried = [words]
    for table in ({"they": "that player"}, {"they": "that player", "their": "that player's"}):
        other: Words = []
        for word in words:
            plain = table.get(word.text.lower())
            other += spelt(plain, word) if plain else [word]
        if other not in tried:
            tried.append(other)
            yield other


def choosing_first(
    words: Words, picks: Mapping[str, str], ends: Callable[[str, int], Collection[int]]
) -> Iterator[Words]:
    """ "Gain $1 for each patron on one ride" chooses the ride, and then speaks of "that ride".

    `picks` has each sort that can be chosen, and what it is then called. `ends` gives the places
    at which a phrase of a sort may end, if it begins at some word.
    """
    stems = [word.stem for word in words]
    for at, word in enumerate(words[1:], 1):
        opened = [nth for nth in range(at) if stems[nth] in CONDITIONAL]
        start = next((n + 1 for n in range(at) if stems[n] in PAUSES), 0) if opened else 0
        others = {"player", "opponent", "each", "everyone"} & {*stems[start : start + 2]}
        if word.stem not in (ONE, "any", "target") or others or any(n >= start for n in opened):
            continue
        for sort, called in picks.items():
            for end in sorted(ends(sort, at), reverse=True)[:2]:
                choice = [*spelt("choose", word), *words[at:end], *spelt("then", word)]
                rest = [*words[start:at], *spelt(called, word), *words[end:]]
                yield [*words[:start], *choice, *rest]


def as_soon_as(words: Words) -> Iterator[Words]:
    """On a card that stays, "if" may mean "whenever it comes true"."""
    for at, word in enumerate(words):
        if word.stem == "if":
            watch = [*spelt("as soon as", word), *words[at + 1 :]]
            yield [*watch, *spelt(",", word), *words[:at]] if at else watch


def carrying_on(first: Words, second: Words) -> Words:
    """In "Roll a die for each ride. On a 1, close it.", the second goes with each roll."""
    return [*first, *([] if second[0].stem == "then" else spelt("then", second[0])), *second]


def as_one(first: Words, second: Words) -> Iterator[Words]:
    stems = [word.stem for word in second]
    start = next((at + 1 for at, word in enumerate(first) if word.stem in PAUSES), 0)
    usual = first[start:]
    if stems[0] == "if" and stems[-1] == "instead" and "," in stems and usual:
        # "Draw a card. If you are behind, draw 3 instead."
        same_verb = stems[stems.index(",") + 1] == usual[0].stem
        if same_verb and not JOINERS & {word.stem for word in usual}:
            yield [*first[:start], *second[:-1], *spelt("otherwise", second[-1]), *usual]
    if "who" in stems[:4] and "may" in [word.stem for word in first]:
        yield from _those_who(first, second[stems.index("who") + 1 :])


def _those_who(offer: Words, rest: Words) -> Iterator[Words]:
    """ "Each opponent may pay $2. Anyone who does not loses a patron." """
    may = next(at for at, word in enumerate(offer) if word.stem == "may")
    said = " ".join(word.text.lower() for word in rest[:2])
    for refusal in ("does not", "do not", "doesn't", "don't", "refuses", "refuse", "declines"):
        if f"{said} ".startswith(f"{refusal} "):
            otherwise = _after_a_pause(rest[len(refusal.split()) :])
            choice = [*spelt("choose one:", offer[may]), *offer[may + 1 :]]
            yield [*offer[:may], *choice, *spelt("; or", rest[0]), *otherwise]
            return
    if rest and rest[0].stem == "do":
        yield [*offer, *spelt("then", rest[0]), *_after_a_pause(rest[1:])]


def _after_a_pause(words: Words) -> Words:
    return words[1:] if words and words[0].stem == "," else words
