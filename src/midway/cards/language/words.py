"""Splitting card text into words, forgiving the ways in which people type them."""

from __future__ import annotations

import re
from dataclasses import dataclass
from itertools import pairwise

ONE = "one"  # also "a", "an" and "1"
NUMBER = "<number>"
QUOTE = "<quote>"
NAME = "<name>"  # of a card
PRICE = "<price>"  # a number with a dollar sign
ANY = "<any>"

# The sorts that are a single word, and what each accepts.
TERMINALS = {
    "number": (ONE, NUMBER),
    "many": (NUMBER,),
    "price": (PRICE,),
    "quote": (QUOTE,),
    "name": (NAME,),
    "word": (ANY,),
}
# In a pattern, "you" also fits "they", and the reader checks who is acting. "You" fits only itself.
PRONOUNS = ("you", "your", "they", "their")

COUNTING = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen twenty"
)
NUMBERS = {word: number for number, word in enumerate(COUNTING.split())} | {"a": 1, "an": 1}

# Spelt in the singular, and known by their stems.
NOUNS = """action animal Attack card closure coin counter die Event exit group hazard improvement
incident injury Noodle park patron pip point ride round single space Special time turn type Upgrade
Utility Visitor"""

SAME = {
    "are": "is",
    "can't": "cannot",
    "color": "colour",
    "colors": "colour",
    "dice": "die",
    "every": "each",
    "does": "do",
    "goes": "go",
    "gray": "grey",
    "has": "have",
    "neighboring": "neighbouring",
    "opponents'": "opponent's",
    "their": "your",
    "they": "you",
    "ties": "tie",
    "were": "was",
    "whenever": "when",
    "&": "and",
    "!": ".",
    "(": ",",
    "\N{MINUS SIGN}": "-",
    "\N{EN DASH}": "-",
    "\N{EM DASH}": "-",
}

# A pause before these words is a matter of taste, so it is dropped.
PAUSES = {",": {"and", "or", "then", "otherwise", "while", "but"}, ";": {"then", "otherwise"}}
PAUSES["."] = {"otherwise"}

WORD = re.compile(r"\"[^\"]*\"|\$?\d+(?:\.\d+)?|[^\W\d_]+(?:['-][^\W\d_]+)*(?:(?<=s)')?|\S")


@dataclass(frozen=True)
class Word:
    text: str  # as it was typed, or as an idiom has it
    stem: str  # what the grammar sees
    start: int
    end: int
    value: int | str | None = None
    implied: tuple[Word, ...] = ()  # pronouns that an idiom dropped, which must still make sense
    depth: int = 0  # of the idioms that it came out of

    def words(self) -> list[Word]:
        return [self]

    def pronouns(self) -> tuple[Word, ...]:
        return (self, *self.implied) if self.text.lower() in PRONOUNS else self.implied

    def keys(self) -> list[str]:
        """All that a pattern may know it by."""
        keys = [self.stem, f"={self.text.lower()}"]
        if self.text.lower() in PRONOUNS:
            keys.append(self.text.capitalize())
        if isinstance(self.value, int):
            keys += [str(self.value)] * (self.stem == NUMBER) + [PRICE] * self.text.startswith("$")
        return keys


def key_of(literal: str) -> str:
    """What a word of a pattern accepts. After "=", only that spelling."""
    if literal.startswith("="):
        return literal
    return literal if literal[0].isupper() and literal.lower() in PRONOUNS else stem(literal)


def stem(text: str) -> str:
    """The one spelling shared by a word's singular, plural and variants."""
    word = text.lower().replace("-", "") or text
    if word in SAME:
        return SAME[word]
    if NUMBERS.get(word) == 1 or word == "1":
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
    typed = [word for word in words_of(text) if word.stem != ")" and not _in_a_name(word, text)]
    for word, after in pairwise([*typed, Word("", "", len(text), len(text))]):
        idle = (
            after.stem in PAUSES.get(word.stem, ())
            or (word.stem, after.stem) == ("and", "then")
            or (word.stem == "," and before in ("then", "otherwise", ".", ",", ""))
        )
        before = word.stem
        if idle:
            continue
        if word.stem == ".":
            found.append([])
        else:
            found[-1].append(word)
    return [sentence for sentence in found if sentence]


def _in_a_name(word: Word, text: str) -> bool:
    """As the mark in "a DANGER NOODLE! card" is."""
    if word.text != "!":
        return False
    named = re.search(r"\b[A-Z]\w+ [A-Z]\w+$", text[max(0, word.start - 40) : word.start])
    return bool(named and re.match(r"s?(\s*[,.:;]| [a-z]| Cards?\b)", text[word.end :]))


def _word(text: str, start: int) -> Word:
    end = start + len(text)
    if len(text) > 1 and text.startswith('"'):
        return Word(text, QUOTE, start, end, text[1:-1].strip())
    digits = text.removeprefix("$")
    number = int(digits) if digits.isdecimal() else NUMBERS.get(text.lower())
    if number is None:
        return Word(text, stem(text), start, end)
    return Word(text, ONE if number == 1 else NUMBER, start, end, number)


SINGULARS = {stem(noun): noun for noun in NOUNS.split()}
