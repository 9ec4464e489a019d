"""All the warnings about a pack, from the rows that were seen in reading it."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import chain, islice
from pathlib import Path

from midway.cards.packs import warnings
from midway.cards.packs.entry import Concern, Entry
from midway.cards.problems import MOST_PROBLEMS, Fault
from midway.games.common.spec import GameSpec


def concerns(
    spec: GameSpec,
    seen: Sequence[Entry],
    options: Mapping[str, object],
    sizes: Mapping[str, warnings.Size] = {},
) -> list[Concern]:
    """In the order of the sheets. Where two are about one word of a cell, the first is enough."""
    printed = warnings.standing(seen)
    played = [entry for entry in printed if not entry.manual]
    found = chain(
        warnings.idle_removals(seen),
        warnings.in_texts(played),
        spec.warnings(played, spec.settle_options(spec.players[-1], options, spec.rules)),
        warnings.lone_names(played, spec.layout.quoted),
        warnings.missing_pictures(printed, _pictures(spec.web)),
        warnings.own_pictures(printed, spec.layout.decks, sizes),
    )
    first = list(islice(found, MOST_PROBLEMS))  # each guess takes time
    distinct: dict[object, Concern] = {}
    for each in first:
        about = each.fault.span or each.fault.word or each.fault.message
        distinct.setdefault((each.entry, each.column, about), each)
    places: dict[Entry | None, int] = {entry: place for place, entry in enumerate(seen)}
    listed = sorted(distinct.values(), key=lambda each: places.get(each.entry, -1))
    more = Concern(Fault("There are more warnings than are listed here."))
    return [*listed, more] if next(found, None) else listed


@cache
def _pictures(web: Path) -> list[str]:
    sprites = "".join(file.read_text("utf-8") for file in sorted(web.glob("*.svg")))
    return re.findall(r'id="picture-([^"]+)"', sprites)
