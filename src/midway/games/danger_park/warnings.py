"""What a Danger Park pack may hold that can never work."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from midway.cards.packs.entry import Concern, Entry
from midway.cards.packs.warnings import without_text


def warnings(entries: Sequence[Entry], options: Mapping[str, Any]) -> Iterator[Concern]:
    yield from without_text(entries, ["improvement"], "playing it does nothing")
    yield from without_text(entries, ["strategy"], "there is no condition to meet")
    for entry in entries:
        card = entry.card
        if card.deck == "insurance" and card.traits.get("value") == 0:
            yield entry.concern("value", f"{card.name} pays nothing.", "0")
