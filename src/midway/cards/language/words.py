"""Splitting card text into words, forgiving the ways in which people type them."""

from __future__ import annotations

import re
from dataclasses import dataclass
from itertools import pairwise

ONE = "one"  # also "a", "an" and "1"
NUMBER = "<number>"
QUOTE = "<quote>"

COUNTING = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen twenty"
)
NUMBERS = {word: number for number, word in enumerate(COUNTING.split())} | {"a": 1, "an": 1}

SAME = {
    "are": "is",
    "can't": "cannot",
    "color": "colour",
    "colors": "colour",
    "dice": "die",
    "does": "do",
    "every": "each",
    "goes": "go",
    "gray": "grey",
    "has": "have",
    "neighboring": "neighbouring",
    "opponents'": "opponent's",
    "their": "your",
    "they": "you",
    "were": "was",
    "whenever": "when",
    "&": "and",
    "!": ".",
}

# A pause before these words is a matter of taste, so it is dropped.
PAUSES = {",": {"and", "or", "then", "otherwise", "while"}, ";": {"then", "otherwise"}}
PAUSES["."] = {"otherwise"}

WORD = re.compile(r"\"[^\"]*\"|\$?\d+(?:\.\d+)?|[^\W\d_]+(?:['-][^\W\d_]+)*(?:(?<=s)')?|\S")


@dataclass(frozen=True)
class Word:
    text: str  # as it was typed
    stem: str  # what the grammar sees
    start: int
    value: int | str | None = None

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    def words(self) -> list[Word]:
        return [self]


def stem(text: str) -> str:
    """The one spelling shared by a word's singular, plural and variants."""
    word = text.lower().replace("-", "") or text
    if word in SAME:
        return SAME[word]
    if NUMBERS.get(word) == 1:
        return ONE
    if len(word) <= 3 or not word.endswith("s") or word.endswith(("ss", "'s")):
        return word
    if word.endswith("ies"):
        return word[:-3] + "y"
    return word[:-2] if word.endswith(("sses", "xes", "ches", "shes")) else word[:-1]


def words_of(text: str) -> list[Word]:
    return [_word(match.group(), match.start()) for match in WORD.finditer(text)]


def sentences(text: str) -> list[list[Word]]:
    """The words of each sentence, without the full stops."""
    found: list[list[Word]] = [[]]
    before = ""
    for word, after in pairwise([*words_of(text), Word("", "", len(text))]):
        idle = (
            after.stem in PAUSES.get(word.stem, ())
            or (word.stem, after.stem) == ("and", "then")
            or (word.stem == "," and before in ("then", "otherwise"))
        )
        before = word.stem
        if idle:
            continue
        if word.stem == ".":
            found.append([])
        else:
            found[-1].append(word)
    return [sentence for sentence in found if sentence]


def _word(text: str, start: int) -> Word:
    if len(text) > 1 and text.startswith('"'):
        return Word(text, QUOTE, start, text[1:-1].strip())
    digits = text.removeprefix("$")
    number = int(digits) if digits.isdecimal() else NUMBERS.get(text.lower())
    if number is None:
        return Word(text, stem(text), start)
    return Word(text, ONE if number == 1 else NUMBER, start, number)
