"""The routes that need no table: the games, their cards, and the workshop's drafts."""

import asyncio
from typing import Literal

from fastapi import APIRouter, Request, Response

from midway.cards.packs.pack import pack_from_grids
from midway.cards.sheets.sheet import parse_sheet
from midway.games import spec_of
from midway.server import protocol
from midway.server.http.menu import menu
from midway.server.http.routes.common import AllTables, file_body
from midway.server.table import views
from midway.server.workers import drafts

SHEETS = {
    "csv": "text/csv",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}
routes = APIRouter()


@routes.get("/games")
async def list_games() -> protocol.Menu:
    return menu()


@routes.get("/games/{game}/cards")
async def list_cards(game: str) -> protocol.Cards:
    return await asyncio.to_thread(lambda: views.cards(spec_of(game).built_in))


@routes.post("/packs", openapi_extra=file_body("application/octet-stream"))
async def read_pack(
    game: str, request: Request, tables: AllTables, draft: bool = False
) -> protocol.PackRead | protocol.DraftRead:
    if draft:
        return await drafts.ask(tables.proofreaders, drafts.read, game, await request.body())

    def read(data: bytes) -> protocol.PackRead:
        spec = spec_of(game)
        pack = pack_from_grids(parse_sheet(data, "This sheet"), spec.layout)
        players = spec.player_counts(pack, {})
        return protocol.PackRead(pack=list(pack.rows), cards=pack.count(), players=players)

    return await asyncio.to_thread(read, await request.body())


@routes.get("/games/{game}/workshop")
async def open_workshop(game: str, tables: AllTables) -> protocol.Workshop:
    return await drafts.ask(tables.proofreaders, drafts.workshop, game)


@routes.post(
    "/drafts",
    response_model=protocol.DraftChecked,
    responses={200: {"content": {kind: {} for kind in SHEETS.values()}}},
)
async def check_draft(
    game: str, sent: protocol.Draft, tables: AllTables, file: Literal["csv", "xlsx"] | None = None
) -> protocol.DraftChecked | Response:
    if file is None:
        return await drafts.ask(tables.proofreaders, drafts.check, game, sent.pack)
    sheet = await drafts.ask(tables.proofreaders, drafts.write, game, sent.pack, f".{file}")
    return Response(sheet, media_type=SHEETS[file])


@routes.post("/drafts/card")
async def check_card(
    game: str, sent: protocol.DraftCard, tables: AllTables
) -> protocol.CardChecked:
    return await drafts.ask(tables.proofreaders, drafts.check_card, game, sent, urgent=True)
