"""Making a card's words agree with a number that has changed: "1 action", "2 actions"."""

from __future__ import annotations

import re
from collections.abc import Sequence

from midway.cards.language.words import NUMBERS, SINGULARS, stem

WORD = re.compile(r"[^\W\d_]+(?:['-][^\W\d_]+)*(?:\(s\))?")
RUN = re.compile(rf"(?: {WORD.pattern})*")  # the words up to a mark or another number

NOUNS = {*SINGULARS, "block", "opponent", "player", "step", "token"}
HEADS = {"action", "card", "counter", "die", "group", "patron", "token", "type"}  # "Event cards"
# After one of these, a noun is no longer what the number counts: "Gain 2 for each ride".
ENDS = re.compile(
    "a|after|an|and|as|at|before|but|by|during|each|every|for|from|here|if|in|instead|into|next|of|"
    "on|onto|or|per|than|that|the|their|then|they|this|to|unless|until|when|whenever|while|with|"
    "you|your"
)
VERBS = {"arrive", "close", "enter", "exit", "fail", "get", "leave", "move", "remain", "succeed"}
IRREGULAR = [("die", "dice"), ("is", "are"), ("has", "have"), ("was", "were"), ("goes", "go")]


def gist(text: str) -> str:
    """The same for "Draw a card" and "draw 1 cards"."""
    return WORD.sub(lambda word: str(NUMBERS.get(word[0].lower(), _stem(word[0]))), text)


def agreeing(number: int, rest: str) -> str:
    """`rest` is what follows the number. No word's stem changes, so neither does the meaning."""
    run = RUN.match(rest)
    assert run is not None
    words = run[0].split()
    if (at := _counted(words)) is None:
        return rest
    words[at] = _inflected(words[at], number, with_s=number != 1)
    for verb in words[at + 1 : at + 2]:
        if stem(verb) in VERBS or any(verb in pair for pair in IRREGULAR):
            words[at + 1] = _inflected(verb, number, with_s=number == 1)
    return " ".join(["", *words]) + rest[run.end() :]


def _stem(word: str) -> str:
    return stem(word.removesuffix("(s)"))


def _counted(words: Sequence[str]) -> int | None:
    """A noun of the language, or any other in the plural that is not a name, as Pests is."""
    for at, word in enumerate(words):
        if ENDS.fullmatch(word.lower()):
            break
        if _stem(word) in NOUNS or (word.islower() and _plural(_stem(word)) == word):
            return at + any(_stem(head) in HEADS for head in words[at + 1 : at + 2])
    return None


def _plural(word: str) -> str:
    if re.search("[^aeiou]y$", word):
        return word[:-1] + "ies"
    return word + ("es" if word.endswith(("ss", "x", "ch", "sh")) else "s")


def _inflected(word: str, number: int, with_s: bool) -> str:
    irregular = [pair[number != 1] for pair in IRREGULAR if word.lower() in pair]
    new = irregular[0] if irregular else _plural(_stem(word)) if with_s else _stem(word)
    if stem(new) != _stem(word):
        return word
    return new.upper() if word.isupper() else new.capitalize() if word[0].isupper() else new
