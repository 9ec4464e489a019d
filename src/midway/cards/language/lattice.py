"""A sentence as it was typed, with its idioms' plain wordings laid beside it as other ways."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache, partial
from itertools import dropwhile, takewhile
from typing import final

from midway.cards.language.grammar import Form, Grammar, Node, Parser, Place, as_it_is
from midway.cards.language.patterns import Item, Slot, Wording, expand
from midway.cards.language.words import NAME, PRONOUNS, QUOTE, SINGULARS, Word, words_of
from midway.support.breath import breathe

DETOUR = 100  # the cost of an idiom, where a phrase costs 1
LAST_RESORT = "~"  # marks a plain wording that gives way to the others for its words
ROUNDS = 3  # of idioms on top of one another, from one place
DEEPEST = 2  # an idiom may fit the words of one with slots, or of two without
WAYS = 2  # to fill one idiom's slots

# How hard a sentence is looked at.
AS_TYPED = 0
WITH_IDIOMS = 1
IDIOMS_IN_IDIOMS = 2


@dataclass(frozen=True)
class Names:
    """What a text may mention, with quotes or without."""

    quoted: Collection[str] = ()
    cards: frozenset[str] = frozenset()
    own: str = ""  # stands for "this card"
    openings: Sequence[str] = ()  # that a sentence may leave unsaid


def idiom_forms(sort: str, table: Mapping[str, str]) -> Iterator[Form]:
    """A "synonym" is as good as its plain wording, and an "idiom" is tried only if need be."""
    for plain, pattern in table.items():
        yield Form(sort, pattern, partial(as_it_is, plain))


@final
class Lattice:
    def __init__(self, grammar: Grammar, typed: Sequence[Word], names: Names, effort: int) -> None:
        self.grammar = grammar
        self.typed = typed
        self.names = names
        self.effort = effort
        # From a place, where words that mean nothing lead, at what cost, and their pronouns.
        self.skips: dict[Place, list[tuple[Place, int, tuple[Word, ...]]]] = {}
        self.parser = Parser(self.grammar, self.effort == IDIOMS_IN_IDIOMS)
        self.places = [Place(at) for at in range(len(self.typed) + 1)]
        self.inner: list[Place] = []
        for at in reversed(range(len(self.typed))):
            self._lead(self.places[at], self.typed[at], self.places[at + 1], 0, True)
            if self.typed[at].stem == QUOTE or self.effort:
                self._find_names(at)
            self._find_idioms(self.places[at], self.effort)
        first = self.places[0]
        self.starts = [(first, 0), *[(to, cost) for to, cost, _ in self.skips.get(first, ())]]
        for opening in (
            self.names.openings if self.effort == IDIOMS_IN_IDIOMS and self.typed else ()
        ):
            self._open_with(opening)

    def _open_with(self, opening: str) -> None:
        """A terse text leaves out its subject."""
        place, at = self.places[0], self.typed[0].start
        for word in reversed(words_of(opening)):
            end, place = place, Place(0)
            self._lead(place, replace(word, start=at, end=at), end, 0)
            self._find_idioms(place, WITH_IDIOMS)
        self.starts.append((place, DETOUR))

    def readings(self, sort: str, held: Collection[str] = ()) -> list[Node]:
        """Of the whole sentence, cheapest first. `held` is what has a meaning before it."""
        if held and self.effort:
            self._forget()
            self.parser.assume(held)
        return sorted(
            (
                Node(node.form, node.parts, node.cost + cost, node.mark)
                for start, cost in self.starts
                for node, end in self.parser.parse(sort, start)
                if end is self.places[-1]
            ),
            key=lambda node: node.cost,
        )

    def ends(self, sort: str, at: int) -> set[int]:
        """Where a phrase of that sort may end, if it begins at this typed word."""
        return {end.typed for _, end in self.parser.parse(sort, self.places[at]) if end.typed}

    def awaited(self, sort: str) -> tuple[int, set[Item]]:
        """How many of the words can begin a sentence, and what could follow those."""
        self._forget()
        tried: dict[Place, set[Item]] = {}
        self.parser = Parser(self.grammar, awaited=tried)
        ends = [end for start, _ in self.starts for _, end in self.parser.parse(sort, start)]
        reach = max(place.typed or 0 for place in (*tried, *ends))
        return reach, tried.get(self.places[reach], set())

    def _forget(self) -> None:
        for place in (*self.places, *self.inner):
            place.found.clear()

    def _lead(
        self, start: Place, word: Word, end: Place, cost: int, as_typed: bool = False
    ) -> None:
        start.lead(word, end, cost, as_typed)
        self.parser.expect(start.ways)
        for further, more, pronouns in self.skips.get(end, ()):
            start.lead(
                replace(word, implied=word.implied + pronouns), further, cost + more, as_typed
            )

    def _lay(self, start: Place, words: Sequence[Word], end: Place, cost: int) -> list[Place]:
        between = [Place(None) for _ in words[1:]]
        for at, word in enumerate(words):
            self._lead(
                [start, *between][at],
                word,
                [*between, end][at],
                0 if at else cost,
                at > 0 and not word.depth,
            )
        self.inner += between
        return between

    def _find_names(self, at: int) -> None:
        first, start = self.typed[at], self.places[at]
        if first.stem == QUOTE:
            spelt = {name.casefold(): name for name in self.names.cards}
            if name := spelt.get(str(first.value).casefold()):
                self._lead(start, replace(first, stem=NAME, value=name), self.places[at + 1], 1)
            return
        for kind, names in ((QUOTE, frozenset(self.names.quoted)), (NAME, self.names.cards)):
            for stems, name in _by_first_word(names).get(first.stem, ()):
                run = self.typed[at : at + len(stems)]
                if tuple(word.stem for word in run) == stems:
                    word = Word(name, kind, first.start, run[-1].end, name)
                    end = self.places[at + len(stems)]
                    self._lead(start, word, end, DETOUR + DETOUR * (kind == NAME))
                    if name == self.names.own:
                        own = [_spanning(each, run) for each in words_of("this card")]
                        self._lay(start, own, end, DETOUR)

    def _find_idioms(self, place: Place, effort: int) -> None:
        breathe()
        laid: set[object] = set()
        for _ in range(ROUNDS):
            before = len(laid)
            ways: Counter[object] = Counter()
            sorts = ("synonym", "idiom") if effort else ("synonym",)
            for node, end in [each for sort in sorts for each in self.parser.parse(sort, place)]:
                literals = [taken for part, taken in node.parts if isinstance(part, str)]
                depth = max([0, *[word.depth for each in literals for word in each.words()]])
                ways[node.form, end] += 1
                halfway = end.typed is None and place.typed is not None
                if depth > DEEPEST or halfway or ways[node.form, end] > WAYS:
                    continue
                words, pronouns = _plain(node, depth + 1 + bool(node.slots()))
                sign = end, *[(word.stem, word.value, len(word.pronouns())) for word in words]
                if sign not in laid and _agrees(node):
                    laid.add(sign)
                    self._add(place, node, words, pronouns, end, effort)
            place.found.clear()
            if len(laid) == before:
                break

    def _add(
        self,
        place: Place,
        idiom: Node,
        words: list[Word],
        pronouns: tuple[Word, ...],
        end: Place,
        effort: int,
    ) -> None:
        # The longer of two idioms is the more particular.
        cost = (round(idiom.cost / DETOUR) + 1) * DETOUR - 4 * min(9, len([*idiom.words()]))
        cost += DETOUR // 3 * idiom.form.build().startswith(LAST_RESORT)
        if idiom.form.sort == "synonym":
            cost = idiom.cost - 1
        if not words:
            self.skips.setdefault(place, []).extend(
                (to, cost + more, pronouns + theirs)
                for to, more, theirs in [(end, 0, ()), *self.skips.get(end, ())]
            )
            return
        between = self._lay(place, words, end, cost)
        if effort == IDIOMS_IN_IDIOMS and idiom.slots() and idiom.cost < DETOUR:
            for inner in reversed(between):
                self._find_idioms(inner, WITH_IDIOMS)


def _agrees(idiom: Node) -> bool:
    """ "The rides" are never "a ride", and a bare "ride" is never "each"."""
    plain, (first, _) = idiom.form.build().lstrip("~ "), idiom.parts[0]
    supplied = plain.split(" {")[0] if isinstance(first, Slot) or first == "the" else ""
    typed = [word for word in idiom.words() if not word.depth]
    nouns = [*takewhile(_is_noun, dropwhile(lambda word: not _is_noun(word), typed))]
    if supplied not in ("a", "each", "all") or not nouns:
        return True
    return nouns[-1].text.lower().endswith("s") != (supplied == "a")


def _is_noun(word: Word) -> bool:
    return word.stem in SINGULARS


def _plain(idiom: Node, depth: int) -> tuple[list[Word], tuple[Word, ...]]:
    """Its plain wording, and the pronouns that this drops."""
    said = list(idiom.words())
    filled: dict[str, list[Word]] = {}
    pronouns: tuple[Word, ...] = ()
    for part, taken in idiom.parts:
        if isinstance(part, Slot):
            filled.setdefault(part.name, []).extend(taken.words())
        elif isinstance(taken, Word):
            pronouns += taken.implied if part[0].isupper() else taken.pronouns()
    words: list[Word] = []
    for each in _wording(idiom.form.build(), frozenset(filled)):
        words += (
            [replace(_spanning(each, said), depth=depth)]
            if isinstance(each, Word)
            else filled[each]
        )
    if words and pronouns:
        words[-1] = replace(words[-1], implied=words[-1].implied + pronouns)
    return words, pronouns


@cache
def _wording(plain: str, filled: frozenset[str]) -> list[Word | str]:
    """The one that uses the most of these slots, and no other. A slot stands as its name."""

    def slots(wording: Wording) -> set[str]:
        return {part.name for part in wording if isinstance(part, Slot)}

    fitting = [
        wording for wording in expand(plain.removeprefix(LAST_RESORT)) if slots(wording) <= filled
    ]
    return [
        part.name if isinstance(part, Slot) else _literal(part)
        for part in max(fitting, key=lambda wording: len(slots(wording)))
    ]


def _literal(text: str) -> Word:
    """An idiom's own "you" is whoever is acting, so there is nothing to check."""
    [word] = words_of(text)
    return replace(word, text="") if text in PRONOUNS else word


def _spanning(word: Word, typed: Sequence[Word]) -> Word:
    return replace(word, start=min(w.start for w in typed), end=max(w.end for w in typed))


@lru_cache(maxsize=16)
def _by_first_word(names: frozenset[str]) -> dict[str, list[tuple[tuple[str, ...], str]]]:
    found: dict[str, list[tuple[tuple[str, ...], str]]] = {}
    for name in sorted(names):
        if stems := tuple(word.stem for word in words_of(name) if word.stem != "."):
            found.setdefault(stems[0], []).append((stems, name))
    return found
