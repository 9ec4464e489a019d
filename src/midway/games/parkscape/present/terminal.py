"""A Parkscape view as plain text."""

from collections.abc import Sequence
from typing import Any

from midway.games.common.present.terminal import in_force, top_of, wrapped


def draw(view: dict[str, Any], names: Sequence[str], columns: int) -> str:
    clock = "Final round" if view["final_round"] else f"Deck {view['deck']}"
    lines = [f"{clock}. Actions left: {view['actions_left']}"]
    if view["event"]:
        lines.append(f"Event {view['event']['name']}: {view['event']['text']}")
    lines.append("Market")
    lines += [
        f"    ${park['price']} {park['name']}, holds {park['capacity']}: {_amenities(park)}"
        for park in view["market"]
    ]
    for seat, player in enumerate(view["players"]):
        marker = ">" if seat == view["active"] else " "
        lines.append(
            f"{marker} {names[seat]}: Visitors {player['score']}, cards {player['hand_size']}, "
            f"parks {len(player['parks'])} of {view['park_limit']}"
        )
        lines += [
            f"    {park['name']} {len(park['visitors'])}/{park['capacity']}"
            f"{' BLOCKED' if park['blocked'] else ''}: {_amenities(park)}"
            for park in player["parks"]
        ]
        lines += [f"    holds {_card(card)}" for card in player["hand"] or player["known"]]
    lines += [*in_force(view, names), *top_of("the Action deck", view)]
    if view["playing"]:
        lines.append(f"Playing {_card(view['playing'])}")
    return "\n".join(wrapped(lines, columns))


def _amenities(card: dict[str, Any]) -> str:
    return ", ".join(card["amenities"]) or "no amenities"


def _card(card: dict[str, Any]) -> str:
    parts = [f"${card['value']} {card['name']} ({card['deck']})"]
    if card.get("amenities"):
        parts.append(f"{'needs' if card['deck'] == 'visitor' else 'adds'} {_amenities(card)}.")
    if card.get("capacity"):
        parts.append(f"Capacity +{card['capacity']}.")
    return " ".join([*parts, card["text"]]).rstrip()
