"""The difference between two views, as `web/net/patch.js` applies it.

An edit is `[path, value]`, which puts the value there, or `[path, kept, added]`, which keeps the
start of a list and adds to it.
"""

from __future__ import annotations

from typing import Any


def difference(old: Any, new: Any) -> list[list[Any]]:
    edits: list[list[Any]] = []
    _compare(old, new, [], edits)
    return edits


def _compare(old: Any, new: Any, path: list[str | int], edits: list[list[Any]]) -> None:
    if isinstance(old, dict) and isinstance(new, dict) and _alike(old, new):
        for key, part in new.items():
            if part != old[key]:
                _compare(old[key], part, path + [key], edits)
    elif isinstance(old, list) and isinstance(new, list) and old and new:
        kept = min(len(old), len(new))
        changed = [at for at in range(kept) if new[at] != old[at]]
        if len(changed) > 2 and len(new) != len(old):  # most likely they have all moved along
            kept, changed = changed[0], []
        for at in changed:
            _compare(old[at], new[at], path + [at], edits)
        if not kept == len(old) == len(new):
            edits.append([path, kept, new[kept:]])
    else:
        edits.append([path, new])


def _alike(old: dict[str, Any], new: dict[str, Any]) -> bool:
    """A card, which has the key "$", is replaced whole if it is another one."""
    return len(old) == len(new) and old.get("$") == new.get("$") and all(key in old for key in new)
