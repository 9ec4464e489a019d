"""A Danger Park view as plain text, with the park as a grid of cards."""

from collections.abc import Sequence
from typing import Any

from midway.games.common.present.terminal import in_force, top_of, wrapped

NARROWEST, WIDEST = 10, 22  # inside a card's border
HEIGHT = 4
ARROWS = {"N": "^", "E": ">", "S": "v", "W": "<"}
SHORT = {"single": "s", "sick": "k", "group": "G"}


def draw(view: dict[str, Any], names: Sequence[str], columns: int) -> str:
    last = ", the last" if view["last_round"] else ""
    heading = (
        f"Round {view['round']}{last}. Incidents {view['incidents']} of {view['incident_limit']}. "
        f"Entrance: {_crowd(view['entrance']) or 'empty'}"
    )
    lines = ["s single, k sick, G group; ^>v< exits, X blocked"]
    for ride in sorted(view["rides"], key=lambda ride: (ride["row"], ride["col"])):
        if ride["open"] and ride["text"]:
            lines.append(f"  {ride['row']},{ride['col']} {ride['name']}: {ride['text']}")
    for number, pair in enumerate(view["offer"], 1):
        lines.append(f"Offer {number}: {_ride_card(pair['ride'])}")
        if pair["improvement"]:
            lines.append(f"    with {_card(pair['improvement'])}")
    if view["building"]:
        lines.append(f"Building {_ride_card(view['building'])}")
    lines += [f"Playing {_card(card)}" for card in view["playing"]]
    lines += [f"Revealed {_card(card)}" for card in view["revealed"]]
    for seat, player in enumerate(view["players"]):
        lines += _player(player, names[seat], seat == view["active"])
    lines += [*in_force(view, names), *top_of("the improvement deck", view)]
    return "\n".join([heading, *_park(view["rides"], names, columns), *wrapped(lines, columns)])


def _player(player: dict[str, Any], name: str, active: bool) -> list[str]:
    policies = [f"{card['name']} ({card['hazard']})" for card in player["insurance"]]
    lines = [f"{'>' if active else ' '} {name}: " + ", ".join([f"${player['money']}", *policies])]
    state = "cashed" if player["cashed"] else "strategy"
    for card in [player["strategy"]] if player["strategy"] else player["dealt"] or []:
        lines.append(f"    {state} ${card['value']}, {_card(card)}")
    return lines


def _card(card: dict[str, Any]) -> str:
    return f"{card['name']}: {card['text']}"


def _ride_card(card: dict[str, Any]) -> str:
    return f"{card['name']} ({card['hazard']}, exits {''.join(card['exits'])}): {card['text']}"


def _crowd(patrons: dict[str, int]) -> str:
    return " ".join(f"{count}{SHORT[kind]}" for kind, count in patrons.items() if count)


def _park(rides: list[dict[str, Any]], names: Sequence[str], columns: int) -> list[str]:
    if not rides:
        return []
    cols = range(min(ride["col"] for ride in rides), max(ride["col"] for ride in rides) + 1)
    width = max(NARROWEST, min(WIDEST, columns // len(cols) - 2))
    cells = {(ride["row"], ride["col"]): _cell(ride, names, width) for ride in rides}
    empty = [" " * (width + 2)] * (HEIGHT + 2)
    return [
        "".join(cells.get((row, col), empty)[line] for col in cols).rstrip()
        for row in range(max(row for row, _ in cells) + 1)
        for line in range(HEIGHT + 2)
    ]


def _cell(ride: dict[str, Any], names: Sequence[str], width: int) -> list[str]:
    from rich.cells import set_cell_size  # here, so that the rules need only the standard library

    def edge(side: str, plain: str) -> str:
        return "X" if side in ride["blocked"] else ARROWS[side] if side in ride["exits"] else plain

    body = [ride["name"], "CLOSED", "", ""]
    if ride["open"]:
        letters = max(1, (width + 1) // max(1, len(ride["hazards"])) - 2)
        body[1:] = [
            "unclaimed" if ride["owner"] is None else names[ride["owner"]],
            " ".join(f"{n}{kind[:letters].title()}" for kind, n in ride["hazards"].items()),
            _crowd(ride["patrons"]),
        ]
    half = width // 2
    top = (
        f"{ride['row']},{ride['col']}".ljust(half, "-") + edge("N", "-") + "-" * (width - half - 1)
    )
    sides = [
        (edge("W", "|"), edge("E", "|")) if line == 1 else ("|", "|") for line in range(HEIGHT)
    ]
    return [
        f"+{top}+",
        *(w + set_cell_size(text, width) + e for text, (w, e) in zip(body, sides, strict=True)),
        f"+{'-' * half}{edge('S', '-')}{'-' * (width - half - 1)}+",
    ]
