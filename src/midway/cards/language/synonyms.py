"""Other ways to say what the grammar knows. They cost it nothing, since it never sees them."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace

from midway.cards.language.patterns import expand
from midway.cards.language.words import NUMBER, Word, words_of

# The plain wording, and a pattern of those that stand for it wherever they are written. "You" and
# "they" are checked later, so a wording that has one belongs in the grammar.
SHARED = {
    "": "immediately | must",
    "a": "target",
    "an opponent": "another player | any opponent | (any | one) other player",
    "an opponent's": "another player's",
    "at least": "no (fewer | less) than",
    "at most": "no more than",
    "cannot": "(can | may) not",
    "choose": "pick | select",
    "do not": "don't",
    "each opponent": "all [the] (opponents | other players) | (everyone | everybody) else",
    "each player": "all [the] players | everybody",
    "extra": "additional",
    "may": "can",
    "opponent's": "other player's | other players'",
    "over": "above | (greater | higher) than",
    "under": "below | lower than",
    "while": "as long as",
    "with": "(that | which | who) (has | holds | contains) | containing",
}


class Synonyms:
    def __init__(self, table: Iterable[tuple[str, str]]) -> None:
        self._plain = {
            _key(words_of(" ".join(map(str, wording)))): words_of(plain)
            for plain, pattern in table
            for wording in expand(pattern)
        }
        self._longest = max(map(len, self._plain), default=0)

    def plain(self, words: Sequence[Word]) -> list[Word]:
        """The longest match wins. What replaces it keeps its place in the text, for messages."""
        found: list[Word] = []
        keys, at = _key(words), 0
        while at < len(words):
            ends = range(min(at + self._longest, len(words)), at, -1)
            end = next((end for end in ends if keys[at:end] in self._plain), None)
            if end is None:
                found.append(words[at])
            elif _key(plain := self._plain[keys[at:end]]) == keys[at:end]:
                found += words[at:end]
            else:
                typed, start = _typed(words[at:end]), words[at].start
                found += [replace(word, text=typed, start=start) for word in plain]
            at = end or at + 1
        return found


def _key(words: Sequence[Word]) -> tuple[object, ...]:
    return tuple(word.value if word.stem == NUMBER else word.stem for word in words)


def _typed(words: Sequence[Word]) -> str:
    text = ""
    for word in words:
        text = text.ljust(word.start - words[0].start)[: word.start - words[0].start] + word.text
    return text
