"""Legal packs that ask for far too much, and a visitor who keeps throwing them at a server."""

from __future__ import annotations

import asyncio
from collections import Counter
from typing import Any

from benchmarks.client import Server

FLOOD = "add 99 sick patrons to each ride."
SHUFFLES = "Each player each player each player each player shuffles the deck. " * 7
PACKS: dict[str, list[dict[str, str]]] = {
    "danger-park": [
        {
            "deck": "ride",
            "name": "Flume",
            "copies": "20",
            "exits": "N E S W",
            "text": f"When a patron exits this ride: {FLOOD}",
        },
        {"deck": "improvement", "name": "Rush", "copies": "9", "text": f"{FLOOD} Close each ride."},
    ],
    "parkscape": [
        {
            "deck": "park",
            "name": "Plenty",
            "copies": "30",
            "cost": "1",
            "capacity": "99",
            "text": "Draw 99 cards. " * 4,
        },
        *({"deck": "visitor", "name": f"V{n}", "value": "1", "copies": "8"} for n in range(600)),
    ],
    "danger-noodle": [
        {"deck": "special", "name": "Muddle", "copies": "99", "text": SHUFFLES},
        {"deck": "animal", "name": "Ox", "value": "29", "copies": "4000"},
    ],
}


def muddled(draws: int, oxen: int) -> dict[str, Any]:
    """A saved game of eight players, in which the first draws nothing but the Special."""
    special, ox = PACKS["danger-noodle"]
    return {
        "format": 1,
        "game": "danger-noodle",
        "rules": 1,
        "players": 8,
        "options": {"first_player": 0},
        "pack": [special, ox | {"copies": str(oxen)}],
        "moves": ["draw", "deal Muddle"] * draws,
    }


async def throw(server: Server, thrown: Counter[str]) -> None:
    """For ever: a person at each pack, an uploader, and now and then a table of experts."""

    async def play(game: str) -> None:
        while True:
            path, tokens = await server.deal(game, 4, pack=PACKS[game])
            while decision := (await server.call(path))["decision"]:
                token = tokens[decision["seat"]]
                seen = await server.call(path, None, token)
                await server.call(f"{path}/previews", None, token)
                action, revision = (
                    seen["decision"]["options"][-(game == "parkscape")]["action"],
                    seen["revision"],
                )
                move = {"id": revision, "revision": revision, "action": action}
                await server.call(f"{path}/moves", move, token)
                thrown["moves"] += 1

    async def upload() -> None:
        while True:
            for saved in (muddled(20, 9), muddled(99, 4000)):
                try:
                    await server.call(
                        f"/tables/{(await server.call('/replays', saved))['id']}/replay"
                    )
                except RuntimeError:
                    thrown["refused uploads"] += 1
                thrown["uploads"] += 1

    async def seat_bots() -> None:
        while True:
            for game, pack in PACKS.items():
                made = await server.call(
                    "/tables", {"game": game, "seats": ["expert"] * 4, "pack": pack}
                )
                await server.call(f"/tables/{made['id']}/start", {}, made["host_token"])
                thrown["tables of experts"] += 1
            await asyncio.sleep(10)

    await asyncio.gather(*map(play, PACKS), upload(), seat_bots())
