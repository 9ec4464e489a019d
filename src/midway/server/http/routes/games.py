"""The routes that need no table: the games, their cards, and the workshop's drafts."""

from typing import Literal

from fastapi import APIRouter, Request, Response

from midway.games import spec_of
from midway.server.http.menu import menu
from midway.server.http.routes.common import AllTables, file_body
from midway.server.protocol.menu import Cards, Menu
from midway.server.protocol.workshop import (
    CardChecked,
    Draft,
    DraftCard,
    DraftChecked,
    DraftRead,
    PackRead,
    Workshop,
)
from midway.server.table import views
from midway.server.workers import drafts

SHEETS = {
    "csv": "text/csv",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}
routes = APIRouter()


@routes.get("/games")
async def list_games() -> Menu:
    return menu()


@routes.get("/games/{game}/cards")
async def list_cards(game: str, tables: AllTables) -> Cards:
    return await tables.aside.run(lambda: views.cards(spec_of(game).built_in))


@routes.post("/packs", openapi_extra=file_body("application/octet-stream"))
async def read_pack(
    game: str, request: Request, tables: AllTables, draft: bool = False
) -> PackRead | DraftRead:
    sheet = await request.body()
    if draft:
        return await drafts.ask(tables.proofreaders, drafts.read, game, sheet)
    return await drafts.ask(tables.proofreaders, drafts.read_pack, game, sheet)


@routes.get("/games/{game}/workshop")
async def open_workshop(game: str, tables: AllTables) -> Workshop:
    return await drafts.ask(tables.proofreaders, drafts.workshop, game)


@routes.post(
    "/drafts",
    response_model=DraftChecked,
    responses={200: {"content": {kind: {} for kind in SHEETS.values()}}},
)
async def check_draft(
    game: str, sent: Draft, tables: AllTables, file: Literal["csv", "xlsx"] | None = None
) -> DraftChecked | Response:
    if file is None:
        return await drafts.ask(tables.proofreaders, drafts.check, game, sent.pack)
    sheet = await drafts.ask(tables.proofreaders, drafts.write, game, sent.pack, f".{file}")
    return Response(sheet, media_type=SHEETS[file])


@routes.post("/drafts/card")
async def check_card(game: str, sent: DraftCard, tables: AllTables) -> CardChecked:
    return await drafts.ask(tables.proofreaders, drafts.check_card, game, sent, urgent=True)
