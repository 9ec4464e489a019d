"""What a Danger Noodle pack may hold that can never work."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from midway.cards.packs.entry import Concern, Entry
from midway.cards.packs.pack import MOST_CARDS
from midway.cards.packs.warnings import mentions, without_text, wording_of
from midway.cards.problems import Fault

# With such words, a text may change what an animal is worth or what wins.
REVALUING = ("worth", "count", "value", "point", "double", "doubled", "goal", "win")


def warnings(entries: Sequence[Entry], options: Mapping[str, Any]) -> Iterator[Concern]:
    yield from without_text(entries, ["special"], "drawing it does nothing")
    animals = [entry for entry in entries if entry.card.deck == "animal"]
    unread = any("value" not in entry.card.traits for entry in animals)
    count = sum(entry.card.copies for entry in animals)
    if unread or not 0 < count <= MOST_CARDS or mentions(wording_of(entries), *REVALUING):
        return
    goal: int = options["goal"]
    values = [entry.card.traits["value"] for entry in animals for _ in range(entry.card.copies)]
    lowest = sum(value for value in values if value < 0)
    for entry in animals:
        if (value := entry.card.traits["value"]) + lowest > goal:
            message = f"Whoever holds {entry.card.name} is over {goal}, whatever else they hold."
            yield entry.concern("value", message, str(value))
    totals = 1 << -lowest  # a bit for each that some hand has, counted from the lowest
    for value in values:
        totals |= totals << value if value > 0 else totals >> -value
    if not totals >> goal - lowest & 1:
        yield Concern(Fault(f"No set of these animals adds up to exactly {goal}."))
