"""Warnings that hold in any game: for a card that loads, but is probably not what was meant."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence

from midway.cards.packs.entry import Concern, Entry
from midway.cards.packs.gallery import is_beside
from midway.cards.packs.pictures import back_of, is_file_name, too_small
from midway.cards.problems import MOST_PROBLEMS, Fault, closest

# Of the designer's own pictures, by name: each one's width and height, or why it cannot be read.
Size = tuple[int, int] | str
Sizes = Mapping[str, Size]

MOST_COMPARED = 40  # of a pack's own names. A slip is looked for among the commonest


def standing(seen: Sequence[Entry]) -> list[Entry]:
    """Those that the pack ends with, once each expansion has replaced and removed its cards."""
    last = {entry.card.name.casefold(): entry for entry in seen}
    return [
        entry for entry in seen if entry.card.copies and last[entry.card.name.casefold()] is entry
    ]


def idle_removals(seen: Sequence[Entry]) -> Iterator[Concern]:
    known: dict[str, str] = {}
    for entry in seen:
        name = entry.card.name
        if entry.card.copies or not entry.expansion:
            known[name.casefold()] = name
        elif name.casefold() not in known:
            message = f'The pack has no card "{name}", so 0 copies removes nothing.'
            yield entry.concern("name", message, name, closest(name, [*known.values()]))


def missing_pictures(entries: Sequence[Entry], pictures: Sequence[str]) -> Iterator[Concern]:
    for entry in entries:
        art = entry.card.traits.get("art")
        if art and not is_file_name(art) and art.lower().replace(" ", "-") not in pictures:
            message = f'There is no picture "{art}", so {entry.card.name} gets that of its deck.'
            yield entry.concern("art", message, art, closest(art, pictures))


def own_pictures(entries: Sequence[Entry], decks: Iterable[str], sizes: Sizes) -> Iterator[Concern]:
    for entry in entries:
        art, name = entry.card.traits.get("art", ""), entry.card.name
        if not is_file_name(art):
            continue
        if art not in sizes:
            where = "" if is_beside(art) else " It must be in the sheet's folder, or one inside it."
            message = f'The picture "{art}" is missing, so {name} gets that of its deck.{where}'
            yield entry.concern("art", message, art)
        elif flaw := _flaw(art, sizes[art]):
            yield entry.concern("art", flaw, art)
    for back in map(back_of, decks):
        if back in sizes and (flaw := _flaw(back, sizes[back])):
            yield Concern(Fault(flaw))


def _flaw(name: str, size: Size) -> str:
    return size if isinstance(size, str) else too_small(name, *size)


def in_texts(entries: Sequence[Entry]) -> Iterator[Concern]:
    for entry in entries:
        yield from (
            Concern(fault, entry, "text") for fault in (entry.text.warnings if entry.text else ())
        )


def lone_names(entries: Sequence[Entry], column: str) -> Iterator[Concern]:
    """A name that nothing else uses, and that is spelt nearly as another is."""
    counts = Counter(name for entry in entries for name in entry.card.traits.get(column, ()))
    usual = [name for name, count in counts.most_common(MOST_COMPARED) if count > 1]
    wording = wording_of(entries)
    named = [(entry, name) for entry in entries for name in entry.card.traits.get(column, ())]
    for entry, name in [pair for pair in named if counts[pair[1]] == 1][:MOST_PROBLEMS]:
        if (guess := closest(name, usual, 0.8)) and not mentions(wording, name):
            message = f'Only {entry.card.name} has "{name}", and no text mentions it.'
            yield entry.concern(column, message, name, guess)


def without_text(entries: Sequence[Entry], decks: Collection[str], so: str) -> Iterator[Concern]:
    for entry in entries:
        if entry.card.deck in decks and entry.card.traits.get("text") == "":
            yield entry.concern("text", f"{entry.card.name} has no text, so {so}.")


def wording_of(entries: Sequence[Entry]) -> str:
    """All their texts, for `mentions` to search."""
    return _plain(" ".join(entry.card.traits.get("text", "") for entry in entries)) + " "


def mentions(wording: str, *names: str) -> bool:
    return any(f"{_plain(name)}{end} " in wording for name in names for end in ("", "s"))


def _plain(text: str) -> str:
    return " " + " ".join(re.findall(r"\w+", text.casefold()))
