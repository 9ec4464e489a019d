"""What a release made of a saved game. `trace` records it, and must give the same for good."""

from dataclasses import asdict
from zlib import crc32

from midway.engine.events import Log, seat_names
from midway.engine.generator import seeded
from midway.envs import observe
from midway.games import spec_of
from midway.match.record import record_from_json

LOOKS = 4  # positions of a game at which each seat's view is kept whole


def trace(saved):
    record = record_from_json(saved)
    state = record.load_game().begin(seeded(0), True, Log())
    seats, observations, looks, compact = range(record.players), [], [], []
    for number, move in enumerate(record.moves):
        if state.seat != -1:
            seen = [observe(state, seat) for seat in seats]
            arrays = [each[part] for each in seen for part in ("observation", "action_mask")]
            observations.append(crc32(b"".join(array.tobytes() for array in arrays)))
        if number % (len(record.moves) // LOOKS + 1) == LOOKS:
            looks.append([state.view(seat) for seat in (None, *seats)])
            compact.append(crc32(observe(state, 0, observation="compact")["observation"].tobytes()))
        state.apply(state.parse(move))
    names = seat_names(record.players)
    return {
        "result": asdict(state.result),
        "fields": [[name, *part.shape] for name, part in observe(state, 0)["fields"].items()],
        "observations": observations,
        "compact": compact,
        "views": looks,
        # Wording may improve, so only the facts are kept.
        "events": [event.seen_by(0, names) | {"text": ""} for event in state.log.events],
    }


def phrase_ids(name):
    spec = spec_of(name)
    return sorted(map(spec.slots.phrase_id, spec.layout.language.phrases))


def lasting(answer):
    """Without the sentences, whose wording may improve, and the server's present limits."""
    if isinstance(answer, dict):
        passing = ("prompt", "label", "obstacles", "limits")
        return {key: lasting(part) for key, part in answer.items() if key not in passing}
    return [*map(lasting, answer)] if isinstance(answer, list) else answer


def as_far_as(pinned, found):
    """`found`, without the keys that were added since `pinned` was recorded."""
    if isinstance(pinned, dict) and isinstance(found, dict):
        return {key: as_far_as(pinned[key], found[key]) for key in pinned if key in found}
    if isinstance(pinned, list) and isinstance(found, list) and len(pinned) == len(found):
        return [as_far_as(*pair) for pair in zip(pinned, found, strict=True)]
    return found
