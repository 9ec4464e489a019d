"""The workshop's balance runs, and what people's games came to."""

from typing import Annotated

from fastapi import APIRouter, Path, Request, Response

from midway.games import spec_of
from midway.server.hosting.laboratory import LIMITS
from midway.server.http.peers import address_of
from midway.server.http.routes.browser import You
from midway.server.http.routes.common import AllTables, Key
from midway.server.protocol.lab import (
    BalanceRun,
    NewRun,
    OwnRating,
    PackPlaytests,
    PackTitle,
    Rating,
)
from midway.server.protocol.workshop import Draft
from midway.server.refusal import Refused
from midway.server.storage import plays, runs
from midway.server.table import playtests, tokens
from midway.server.workers import balance, drafts

DraftId = Annotated[str, Path(pattern="^[0-9A-Za-z_-]{1,200}$")]

routes = APIRouter(include_in_schema=False)


@routes.get("/drafts/{draft}/run")
async def watch_run(draft: DraftId, you: You, tables: AllTables) -> BalanceRun:
    run = await runs.watch(tables.store, you.player.id, draft) if you.player else BalanceRun()
    return run.model_copy(update={"limits": LIMITS})


@routes.post("/drafts/{draft}/run")
async def start_run(
    draft: DraftId, game: str, wanted: NewRun, request: Request, you: You, tables: AllTables
) -> BalanceRun:
    name, address = spec_of(game).name, address_of(request)
    limited = None if address in request.app.state.rates.spared else address
    await tables.lab.start((await you.enrolled()).id, limited, draft, name, wanted)
    return await watch_run(draft, you, tables)


@routes.post("/drafts/{draft}/run/cancel")
async def cancel_run(draft: DraftId, you: You, tables: AllTables) -> BalanceRun:
    if you.player:
        await runs.cancel(tables.store, you.player.id, draft)
    return await watch_run(draft, you, tables)


@routes.post("/drafts/{draft}/run/report")
async def run_report(draft: DraftId, sent: PackTitle, you: You, tables: AllTables) -> Response:
    report = await runs.report(tables.store, you.player.id, draft) if you.player else None
    if report is None:
        raise Refused(404, "This draft has no balance report yet.")
    headers = {"Content-Disposition": "attachment"}
    return Response(await tables.lab.page(report, sent.title), 200, headers, "text/html")


@routes.post("/drafts/{draft}/playtests")
async def pack_playtests(
    draft: DraftId, game: str, sent: Draft, you: You, tables: AllTables
) -> PackPlaytests:
    """It takes the rows and never a digest, so only someone who has the cards reads the notes."""
    digest = await drafts.ask(tables.proofreaders, balance.digest, game, sent.pack)
    earlier = await plays.versions(tables.store, (await you.enrolled()).id, draft, digest)
    return PackPlaytests(
        current=playtests.totalled(*await plays.read(tables.store, [digest])),
        earlier=playtests.totalled(*await plays.read(tables.store, earlier)),
    )


@routes.get("/tables/{id}/rating")
async def own_rating(id: str, key: Key, tables: AllTables) -> OwnRating:
    table = await tables.table(id)
    rating = await plays.rating(tables.store, id, table.seats[tokens.player(table, key)].key)
    return OwnRating(wanted=playtests.counts(table), rating=rating)


@routes.post("/tables/{id}/rating")
async def rate(id: str, rating: Rating, key: Key, tables: AllTables) -> OwnRating:
    table = await tables.table(id)
    seat = tokens.player(table, key)
    if not playtests.counts(table):
        raise Refused(409, "Only a game that people finished with their own cards can be rated.")
    await plays.rate(tables.store, id, seat, table.seats[seat].key, rating)
    return OwnRating(wanted=True, rating=rating)
