"""What a Parkscape pack may hold that can never work."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from midway.cards.packs.entry import Concern, Entry
from midway.cards.packs.warnings import MOST_COMPARED, mentions, without_text, wording_of
from midway.cards.problems import closest


def warnings(entries: Sequence[Entry], options: Mapping[str, Any]) -> Iterator[Concern]:
    yield from without_text(entries, ["utility", "attack"], "it is good only as money")
    yield from without_text(entries, ["event"], "it changes no rule")
    upgrades = _of("upgrade", entries)
    for entry in upgrades:
        if [entry.card.traits.get(each) for each in ("amenities", "capacity", "text")] == [
            (),
            0,
            "",
        ]:
            message = f"{entry.card.name} adds no amenity and no capacity, and has no text."
            yield entry.concern("amenities", message)
    wording = wording_of(entries)
    if not any(entry.card.traits.get("capacity") for entry in upgrades) and not mentions(
        wording, "hold", "capacity"
    ):
        for entry in _of("park", entries):
            if (entry.card.traits.get("capacity"), entry.card.traits.get("text")) == (0, ""):
                message = f"{entry.card.name} holds no Visitor, and no Upgrade adds capacity."
                yield entry.concern("capacity", message, "0")
    yield from _homeless(entries, wording)


def _homeless(entries: Sequence[Entry], wording: str) -> Iterator[Concern]:
    """A park takes any number of Upgrades. A text that names an amenity may grant or waive it."""
    parks = {_amenities(entry) for entry in _of("park", entries)}
    added = {name for entry in _of("upgrade", entries) for name in _amenities(entry)}
    offered = added.union(*parks)
    spellings = sorted(offered)[:MOST_COMPARED]
    for entry in _of("visitor", entries) if parks else ():
        visitor, needs = entry.card.name, _amenities(entry) - added
        if any(needs <= park for park in parks):
            continue
        needs = frozenset(name for name in needs if not mentions(wording, name))
        for name in sorted(needs - offered):
            message = f'{visitor} needs "{name}", which no park or Upgrade has.'
            yield entry.concern("amenities", message, name, closest(name, spellings))
        if needs <= offered and not any(needs <= park for park in parks):
            listed = " and ".join(f'"{name}"' for name in sorted(needs))
            message = f"{visitor} needs {listed}, which no park has together and no Upgrade adds."
            yield entry.concern("amenities", message)


def _of(deck: str, entries: Sequence[Entry]) -> list[Entry]:
    return [entry for entry in entries if entry.card.deck == deck]


def _amenities(entry: Entry) -> frozenset[str]:
    return frozenset(entry.card.traits.get("amenities", ()))
