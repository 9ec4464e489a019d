"""A game's phrases as one grammar, and the parser that finds a sentence's simplest readings."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import replace
from heapq import heappop, heappush
from typing import Any, Final, final

from midway.cards.language.patterns import Item, Slot, first_items
from midway.cards.language.words import ANY, Word, stem, words_of
from midway.cards.runtime.phrase import Phrase
from midway.support.breath import breathe

BEAM: Final = 5  # readings kept of any one stretch of words
UNSAID: Final = ("the", "is")
OMISSION: Final = 100  # what leaving one out costs
HOPELESS: Final = 1000  # and a phrase that needs what nothing could give it
MOST_WORK: Final = 60_000  # steps for a sentence, of which an everyday one takes a few hundred


@final
class Form:
    """A way to write a sort, and how to build its value from the values in its slots."""

    def __init__(
        self, sort: str, pattern: str, build: Callable[..., Any], phrase: type[Phrase] = Phrase
    ) -> None:
        self.sort = sort
        self.pattern = pattern
        self.build = build
        self.phrase = phrase


Parts = tuple[tuple[str | Slot, "Node | Word"], ...]


@final
class Node:
    """A parsed form, with a word or a node for each part of its wording."""

    def __init__(self, form: Form, parts: Parts, cost: int = 0, mark: int = 0) -> None:
        self.form = form
        self.parts = parts
        self.cost = cost
        self.mark = mark  # equal for the same phrases with the same pronouns

    def with_parts(self, parts: Parts) -> Node:
        return Node(self.form, parts, self.cost, self.mark)

    def words(self) -> Iterator[Word]:
        for _, part in self.parts:
            yield from part.words()

    def nodes(self) -> Iterator[Node]:
        yield self
        for _, part in self.parts:
            if isinstance(part, Node):
                yield from part.nodes()

    def phrases(self) -> list[type[Phrase]]:
        return [node.form.phrase for node in self.nodes() if node.form.phrase is not Phrase]

    def slots(self) -> list[tuple[Slot, Node | Word]]:
        return [(slot, part) for slot, part in self.parts if isinstance(slot, Slot)]

    def meaning(self) -> object:
        """Equal for the same phrases, however they were worded."""
        filled = [
            (slot.name, part.meaning() if isinstance(part, Node) else part.value)
            for slot, part in self.slots()
        ]
        if self.form.phrase is Phrase and len(filled) == 1 and self.form.build is as_it_is:
            return filled[0][1]
        return self.form.build, *sorted(filled, key=lambda pair: pair[0])


def as_it_is(value: Any) -> Any:
    return value


@final
class Place:
    """A point between words. Where an idiom was found, more than one way leads on from it."""

    def __init__(self, typed: int | None) -> None:
        self.typed = typed  # how many typed words come before it; None inside an idiom
        self.ways: dict[str, list[tuple[Word, Place, int]]] = {}
        self.found: dict[str, list[tuple[Node, Place]]] = {}  # by sort

    def lead(self, word: Word, to: Place, cost: int, as_typed: bool) -> None:
        for key in word.keys() + [ANY] * as_typed:
            self.ways.setdefault(key, []).append((word, to, cost))


class Tangled(Exception):
    """A sentence that can be taken in too many ways."""


@final
class Grammar:
    def __init__(self, forms: Iterable[Form]) -> None:
        self.forms: dict[str, list[Form]] = defaultdict(list)
        self._starts: dict[str, dict[str, list[tuple[Form, Item]]]] = {}
        self._givers: dict[str, list[Item]] = {}
        for form in forms:
            self.forms[form.sort].append(form)

    def starts(self, sort: str) -> dict[str, list[tuple[Form, Item]]]:
        """The first items of a sort's forms, by the word that they accept; slots under ""."""
        if sort not in self._starts:
            starts: dict[str, list[tuple[Form, Item]]] = {"": []}
            for form in self.forms.get(sort, ()):
                for item in first_items(form.pattern):
                    for key in item.keys or ("",):
                        starts.setdefault(key, []).append((form, item))
            self._starts[sort] = starts
        return self._starts[sort]

    def givers(self) -> dict[str, list[Item]]:
        """For each thing that a phrase may need, the first items of those that give it."""
        if not self._givers:
            givers: dict[str, list[Item]] = {}
            for form in [each for forms in self.forms.values() for each in forms]:
                for need in (*form.phrase.gives, *form.phrase.lends):
                    givers.setdefault(need, []).extend(first_items(form.pattern))
            self._givers = givers
        return self._givers


@final
class Parser:
    """Works top down, cheapest first. A form that begins with its own sort never fits."""

    def __init__(
        self, grammar: Grammar, terse: bool = False, awaited: dict[Place, set[Item]] | None = None
    ) -> None:
        self.grammar = grammar
        self.terse = terse  # whether an article may have been left out
        self.awaited = awaited  # if set, it learns what was tried where
        self.work = 0
        self.keys = {stem(word) for word in UNSAID}  # of all that it may meet
        self.lacking: set[str] = set()
        self._ending: dict[Item, bool] = {}
        self._hopeful: dict[tuple[str, str], list[tuple[Form, Item]]] = {}

    def expect(self, keys: Iterable[str]) -> None:
        if not self.keys.issuperset(keys):
            self.keys.update(keys)
            self._ending = {item: True for item, can in self._ending.items() if can}
            self._hopeful = {}

    def can_end(self, item: Item) -> bool:
        """Whether the sentence has the words that the rest of this pattern would need."""
        can = self._ending.get(item)
        if can is None:
            can = not item.keys or not self.keys.isdisjoint(item.keys)
            if can and not item.final:
                can = False
                for each in item.follow:
                    if not item.repeats_by(each) and self.can_end(each):
                        can = True
                        break
            self._ending[item] = can
        return can

    def _starts(self, sort: str, key: str) -> list[tuple[Form, Item]]:
        """Those that could come to an end. Of a thousand idioms, that is a few."""
        if (sort, key) not in self._hopeful:
            starts = self.grammar.starts(sort)[key]
            tried = self.awaited is not None
            self._hopeful[sort, key] = [each for each in starts if tried or self.can_end(each[1])]
        return self._hopeful[sort, key]

    def assume(self, held: Collection[str]) -> None:
        """Senseless readings would crowd out the sound ones, so they go to the back."""
        givers = self.grammar.givers()
        lacking = {need for need in givers if not any(map(self.can_end, givers[need]))}
        self.lacking = lacking - {*held}

    def parse(self, sort: str, place: Place) -> list[tuple[Node, Place]]:
        """The phrases of this sort that begin here, and where each ends."""
        if sort in place.found:
            return place.found[sort]
        place.found[sort] = []
        starts = self.grammar.starts(sort)
        keys = starts if self.awaited is not None else ["", *place.ways]
        heap: list[tuple[int, int, Form, Item, Place, Parts, int]] = []
        for key in keys:
            for form, item in self._starts(sort, key) if key in starts else ():
                hopeless = bool(self.lacking) and not self.lacking.isdisjoint(form.phrase.needs)
                self._try(heap, 1 + HOPELESS * hopeless, form, item, place, (), id(form))
        if not heap:
            return place.found[sort]
        found: list[tuple[Node, Place]] = []
        seen: dict[object, set[int]] = defaultdict(set)
        while heap:
            cost, _, form, item, end, parts, mark = heappop(heap)
            if not _admit(seen[item, end], mark):
                continue
            if item.final and _admit(
                seen[form if sort in ("idiom", "synonym") else None, end], mark
            ):
                found.append((Node(form, parts, cost, mark), end))
            for following in item.follow:
                if self.awaited is not None or self.can_end(following):
                    self._try(heap, cost, form, following, end, parts, mark)
        place.found[sort] = found
        return found

    def _try(
        self,
        heap: list[tuple[int, int, Form, Item, Place, Parts, int]],
        cost: int,
        form: Form,
        item: Item,
        place: Place,
        parts: Parts,
        mark: int,
    ) -> None:
        part = item.part
        steps: list[tuple[Node | Word, Place, int, object]] = []
        if item.keys:
            if self.awaited is not None:
                self.awaited.setdefault(place, set()).add(item)
            for key in item.keys:
                for word, end, more in place.ways.get(key, ()):
                    told = [each.text[:2].lower() for each in word.pronouns()]
                    told += [] if isinstance(part, str) else [part.name, word.stem, str(word.value)]
                    steps.append((word, end, more, tuple(told)))
            if (
                self.terse
                and parts
                and isinstance(part, str)
                and part in UNSAID
                and not (steps or item.final)
            ):
                last = [*parts[-1][1].words()][-1]
                steps.append(
                    (replace(words_of(part)[0], start=last.end, end=last.end), place, OMISSION, ())
                )
        elif isinstance(part, Slot):
            nodes = self.parse(part.sort, place)
            steps = [(node, end, node.cost, (part.name, node.mark)) for node, end in nodes]
        for taken, end, more, sign in steps:
            self.work += 1
            if not self.work % 4096:
                breathe()
            if self.work > MOST_WORK:
                raise Tangled
            marked = hash((mark, sign)) if sign else mark
            heappush(
                heap, (cost + more, self.work, form, item, end, (*parts, (part, taken)), marked)
            )


def _admit(marks: set[int], mark: int) -> bool:
    if mark in marks or len(marks) >= BEAM:
        return False
    marks.add(mark)
    return True
