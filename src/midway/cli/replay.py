"""`midway replay`: check a saved game and tell its story."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from midway.cli.common import AsJson, position, standings
from midway.engine.events import seat_names
from midway.match.match import story
from midway.match.record import read_record
from midway.support.errors import SetupError


def replay(
    file: Annotated[Path, typer.Argument(help="A saved game.")],
    review: Annotated[
        bool, typer.Option("--review", help="Add each seat's chances, luck and mistakes.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Check a saved game and show it, as a spectator saw it."""
    from midway.cli.coaching import review_json, review_text, reviewed

    record = read_record(file)
    state = record.replay()
    if review and state.result is None:
        raise SetupError("This game is not finished, and a review would show the seats' secrets.")
    reviews = reviewed(state.game, record.moves) if review else []
    names = record.names or seat_names(record.players)
    events = story(state, None, names)
    if as_json:
        result = asdict(state.result) if state.result else None
        summary = {"game": record.game, "players": record.players, "moves": len(record.moves)}
        coached = {"review": review_json(reviews)} if review else {}
        print(json.dumps({**summary, "result": result, "events": events, **coached}))
        return
    print(*(event["text"] for event in events), "", sep="\n")
    print(position(state, None, names))
    print(standings(state.result, names) if state.result else "This game is not finished.")
    if review:
        print(review_text(reviews, names, file))
