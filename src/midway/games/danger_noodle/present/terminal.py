"""A Danger Noodle view as plain text."""

from collections.abc import Sequence
from typing import Any

from midway.games.common.present.terminal import in_force, wrapped


def draw(view: dict[str, Any], names: Sequence[str], columns: int) -> str:
    lines = [f"Deck {view['deck']}, discards {len(view['discards'])}"]
    if seen := [card["name"] for card in view["top"] if card]:
        lines.append(f"You have seen the top of the deck: {', '.join(seen)}")
    for seat, player in enumerate(view["players"]):
        marker = ">" if seat == view["active"] else " "
        shield = f", shield {player['shield']}" if player["shield"] else ""
        animals = [f"{card['name']} {card['value']:+}" for card in player["cards"]]
        if seat == view["active"] and view["banked"] is not None:
            animals[view["banked"] :] = [f"{each} (at risk)" for each in animals[view["banked"] :]]
        hand = ", ".join(animals)
        lines.append(f"{marker} {names[seat]}: {player['total']}{shield}  {hand}".rstrip())
    lines += in_force(view, names)
    if card := view["resolving"]:
        lines.append(f"{card['name']}: {card['text']}")
    return "\n".join(wrapped(lines, columns))
