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
    stems = _stems(words)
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
    stems = _stems(second)
    start = next((at + 1 for at, word in enumerate(first) if word.stem in PAUSES), 0)
    usual = first[start:]
    if stems[0] == "if" and stems[-1] == "instead" and "," in stems and usual:
        # "Draw a card. If you are behind, draw 3 instead."
        same_verb = stems[stems.index(",") + 1] == usual[0].stem
        if same_verb and not JOINERS & {word.stem for word in usual}:
            yield [*first[:start], *second[:-1], *spelt("otherwise", second[-1]), *usual]
    if stems[0] == "on" and stems[-1] == "instead" and "," in stems and "roll" in _stems(first):
        # "Roll a die and draw that many cards. On a 1, skip a turn instead."
        at = next((n for n, word in enumerate(first) if word.stem in ("and", "then")), 0)
        otherwise = [*spelt("otherwise", second[-1]), *first[at + 1 :]]
        if at:
            yield [*first[: at + 1], *second[:-1], *otherwise]
    if "tie" in stems[:4] and stems[0] in ("on", "in", "if") and "," in stems:
        tie = [*spelt("if there is a tie", second[0]), *second[stems.index(",") :]]
        yield [*tie, *spelt("otherwise", second[-1]), *first]
    if stems[0] not in JOINERS:
        yield side_by_side(first, second)
    if "who" in stems[:4] and "may" in _stems(first):
        yield from _those_who(first, second[stems.index("who") + 1 :])


def _stems(words: Words) -> list[str]:
    return [word.stem for word in words]


def side_by_side(first: Words, second: Words) -> Words:
    """Some idioms span two sentences."""
    return [*first, *spelt(";", second[0]), *second]


def in_order(typed: list[Words]) -> list[Words]:
    """Sentences that would mean something else by themselves join those that they belong to."""
    joined: list[Words] = []
    for words in typed:
        stems, before = _stems(words), _stems(joined[-1]) if joined else []
        rolls = [earlier for earlier in joined if "die" in _stems(earlier)]
        branches = before[:1] in (["if"], ["on"], ["is"]) and not {"may", "otherwise"} & {*before}
        if rolls and {"reroll", "tie"} <= {*stems} <= {"reroll", "tie", "any", "all", "on", ONE}:
            rolls[-1] += spelt("until there is no tie", words[0])
        elif branches and stems[:3] == ["if", "not", ","]:
            joined[-1] += [*spelt("otherwise", words[0]), *words[3:]]
        elif branches and stems[0] in ("if", "is") and {"odd", "even"} <= {*before[:6], *stems[:6]}:
            joined[-1] += [*spelt("otherwise", words[0]), *words]
        else:
            joined.append([*words])
    return joined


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
