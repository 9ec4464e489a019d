"""The difference between two JSON values, as `web/net/patch.js` applies it.

An edit is `[path, value]`, which puts the value there, or `[path, kept, added]`, which keeps the
start of a list and adds to it.
"""

from typing import Any

Path = tuple[str | int, ...]
Edit = tuple[Path, Any] | tuple[Path, int, list[Any]]


def difference(old: Any, new: Any) -> list[Edit]:
    edits: list[Edit] = []
    _compare(old, new, (), edits)
    return edits


def _compare(old: Any, new: Any, path: Path, edits: list[Edit]) -> None:
    # A card, which has the key "$", is replaced whole if it is another one.
    if type(new) is type(old) is dict and new.keys() == old.keys() and new.get("$") == old.get("$"):
        for key, part in new.items():
            if part != old[key]:
                _compare(old[key], part, (*path, key), edits)
    elif type(new) is type(old) is list and new and old:
        shared = min(len(old), len(new))
        changed = [at for at in range(shared) if new[at] != old[at]]
        kept = shared
        if len(changed) > 2 and len(new) != len(old):  # most likely they have all moved along
            kept, changed = changed[0], []
        for at in changed:
            _compare(old[at], new[at], (*path, at), edits)
        if not kept == len(old) == len(new):
            edits.append((path, kept, new[kept:]))
    else:
        edits.append((path, new))
