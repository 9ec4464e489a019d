"""Hints, replays and reviews: the long work that a table can be asked for."""

import asyncio
from collections.abc import Sequence
from functools import partial

from midway.bots import coach
from midway.server.hosting.room import Room
from midway.server.protocol.aids import Hint, Mistake, RatedMove, Review, SeatReview
from midway.server.protocol.views import Frame
from midway.server.refusal import Refused
from midway.server.table import moves, tokens
from midway.server.table.replay import Replay, check_over
from midway.server.table.tokens import Key
from midway.server.workers import jobs
from midway.server.workers.pool import Workers

HINT_SECONDS = 20
REVIEW_SECONDS = 600
MOST_MISSED = 100  # steps
PATIENCE_SECONDS = 20  # of one request for a review, well inside what a proxy allows


async def hint(room: Room, key: Key, workers: Workers) -> Hint:
    table = room.table
    state = moves.deciding(table, key).state
    if not table.opened.hints:
        raise Refused(403, "This table plays without hints.")

    async def think() -> list[coach.Move]:
        workers.check_room()
        # The seed is public, so the hint depends on nothing but what the seat knows.
        job = partial(jobs.hint, state, table.revision)
        return await workers.run(job, HINT_SECONDS, game=table.game)

    rated = [_rated(move, table.names()) for move in await room.once("hint", think)]
    return Hint(revision=table.revision, moves=rated)


async def replay(room: Room) -> Replay:
    table = room.table
    check_over(table)
    return await room.once("replay", lambda: room.work(partial(Replay, table), long=True))


async def missed(room: Room, key: Key, after: int) -> list[Frame]:
    """The steps from `after` to the present, through the key's own eyes alone."""
    table, seat = room.table, tokens.player(room.table, key)
    if table.history is None:
        raise Refused(409, "The game has not started.")
    replayed = await room.once("replay", lambda: room.work(partial(Replay, table), long=True))
    steps = range(max(1, min(after, replayed.last), replayed.last - MOST_MISSED), replayed.last + 1)
    return await room.work(
        lambda: [replayed.frame(table, seat, step, step - 1, notes=True) for step in steps], True
    )


async def review(room: Room, workers: Workers) -> Review | None:
    """None if it is not ready yet. The work goes on, and asking again joins it."""
    table, replayed = room.table, await replay(room)
    if table.history is None or table.history.state.result is None:
        raise Refused(409, "This game was saved before its end, so it has no review.")

    async def think() -> list[coach.Review]:
        workers.check_room()
        job = partial(coach.review, table.game, table.record().moves)
        return await workers.run(job, REVIEW_SECONDS, game=table.game)

    try:
        reviews = await asyncio.wait_for(room.once("review", think), PATIENCE_SECONDS)
    except TimeoutError:
        return None
    names = table.names()
    seats = [
        SeatReview(
            chances=each.win_probabilities,
            luck=each.luck,
            cost=each.cost,
            mistakes=[
                Mistake(
                    step=replayed.steps[mistake.number - 1],
                    turn=mistake.turn,
                    prompt=mistake.prompt.text(names),
                    played=_rated(mistake.played, names),
                    better=_rated(mistake.better, names),
                )
                for mistake in each.mistakes
            ],
        )
        for each in reviews
    ]
    return Review(steps=replayed.turn_steps, seats=seats)


def _rated(move: coach.Move, names: Sequence[str]) -> RatedMove:
    return RatedMove(
        action=move.notation,
        label=move.label.text(names),
        target=move.label.facts,
        chance=move.win_probability,
        reason=move.reason(names),
    )
