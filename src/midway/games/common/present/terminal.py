"""Shared by the games' text drawings."""

from collections.abc import Iterable, Sequence
from textwrap import fill
from typing import Any

from midway.engine.events import plural


def wrapped(lines: Iterable[str], columns: int) -> list[str]:
    return [fill(line, max(40, columns), subsequent_indent=" " * 8) for line in lines]


def top_of(deck: str, view: dict[str, Any]) -> list[str]:
    """A line on the cards whose place is fixed, if this seat has seen any."""
    top = view.get("top", [])
    seen = ", ".join(card["name"] if card else "?" for card in top)
    return [f"You have seen the top of {deck}: {seen}"] if any(top) else []


def in_force(view: dict[str, Any], names: Sequence[str]) -> list[str]:
    lines = [f"    {_held(each, names)}" for each in view.get("in_force", ())]
    return ["In force", *lines] if lines else []


def _held(held: dict[str, Any], names: Sequence[str]) -> str:
    card, owner, other = held["card"], names[held["seat"]], held.get("other")
    facts = [
        f"kept by {owner}" if held["kept"] else f"{owner}'s",
        f"on {held['on']}" if held["on"] not in ("", card["name"]) else "",
        plural(held["counters"], "counter") if held["counters"] else "",
        held["until"].replace("{other}", owner if other is None else names[other]),
    ]
    return f"{card['name']} ({', '.join(filter(None, facts))}): {held['wording'] or card['text']}"
