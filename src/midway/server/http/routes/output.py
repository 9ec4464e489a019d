"""The workshop's files for a printer or a virtual tabletop."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from fastapi import APIRouter, FastAPI, Request, Response
from fastapi.responses import StreamingResponse
from pydantic_core import to_json
from starlette.requests import ClientDisconnect

from midway.games import spec_of
from midway.server.http.routes.common import AllTables
from midway.server.protocol.output import OutputOrder
from midway.server.storage import pictures
from midway.server.workers import output
from midway.server.workers.pool import AWAITED, Workers

CHUNK = 2**18


@asynccontextmanager
async def lifespan(app: FastAPI) -> AsyncIterator[None]:
    app.state.printers = printers = Workers(1, output.MOST_WAITING, "printer", AWAITED)
    yield
    await printers.stop()


routes = APIRouter(include_in_schema=False, lifespan=lifespan)


@routes.post("/drafts/output")
async def make_output(
    game: str, order: OutputOrder, request: Request, tables: AllTables
) -> Response:
    """The warnings as JSON, since a header could not hold them, and then the file."""
    spec_of(game)
    printers: Workers = request.app.state.printers

    async def work() -> tuple[bytes, list[str]]:
        printers.check_room()
        own = await pictures.fetch(tables.store, {*order.pictures.values()})
        printers.check_room()  # others may have come meanwhile
        return await printers.run(partial(output.make, game, order, own), output.SECONDS)

    # An order that nobody waits for any more is not begun.
    working, leaving = asyncio.create_task(work()), asyncio.ensure_future(request.receive())
    try:
        await asyncio.wait([working, leaving], return_when=asyncio.FIRST_COMPLETED)
        if not working.done():
            raise ClientDisconnect
    finally:
        working.cancel()
        leaving.cancel()
    file, warnings = working.result()
    head = to_json(warnings)

    async def chunks() -> AsyncIterator[bytes]:
        yield head
        for start in range(0, len(file), CHUNK):
            yield file[start : start + CHUNK]

    lengths = {"Content-Length": str(len(head) + len(file)), "Warnings-Length": str(len(head))}
    return StreamingResponse(chunks(), headers=lengths, media_type="application/octet-stream")
