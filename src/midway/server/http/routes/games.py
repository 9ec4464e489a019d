"""The routes that need no table: the games, their cards, and the workshop's drafts."""

from typing import Annotated, Literal

from fastapi import APIRouter, Query, Request, Response
from pydantic import TypeAdapter, ValidationError

from midway.games import spec_of
from midway.server.http.menu import menu
from midway.server.http.routes.browser import You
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
from midway.server.refusal import Refused
from midway.server.storage import pictures
from midway.server.table import views
from midway.server.workers import drafts

SHEETS = {
    "csv": "text/csv",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "zip": "application/zip",
}
ASSIGNMENT = TypeAdapter(dict[str, str])
routes = APIRouter()


@routes.get("/games")
async def list_games(tables: AllTables) -> Menu:
    return menu(tables.settings.guests)


@routes.get("/games/{game}/cards")
async def list_cards(game: str, tables: AllTables) -> Cards:
    return await tables.aside.run(lambda: views.cards(spec_of(game).built_in))


@routes.post("/packs", openapi_extra=file_body("application/octet-stream"))
async def read_pack(
    game: str,
    request: Request,
    you: You,
    tables: AllTables,
    draft: bool = False,
    columns: Annotated[str, Query(include_in_schema=False)] = "{}",  # for the page: title to column
) -> PackRead | DraftRead:
    sheet = await request.body()
    read: PackRead | DraftRead
    if draft:
        assigned = _assignment(columns)
        read, found = await drafts.ask(tables.proofreaders, drafts.read, game, sheet, assigned)
    else:
        read, found = await drafts.ask(tables.proofreaders, drafts.read_pack, game, sheet)
    for name, picture in found.items():
        read.pictures[name] = await pictures.keep(tables.store, (await you.enrolled()).id, picture)
    return read


def _assignment(columns: str) -> dict[str, str]:
    try:
        return ASSIGNMENT.validate_json(columns)
    except ValidationError:
        raise Refused(422, "columns is a JSON object, from each header to its column.") from None


@routes.get("/games/{game}/workshop")
async def open_workshop(game: str, tables: AllTables) -> Workshop:
    return await drafts.ask(tables.proofreaders, drafts.workshop, game)


@routes.post(
    "/drafts",
    response_model=DraftChecked,
    responses={200: {"content": {kind: {} for kind in SHEETS.values()}}},
)
async def check_draft(
    game: str, sent: Draft, tables: AllTables, file: Literal["csv", "xlsx", "zip"] | None = None
) -> DraftChecked | Response:
    named = sent.pictures.items()
    if file is None:
        sizes = await pictures.sizes(tables.store, sent.pictures.values()) if named else {}
        sized = {name: sizes[id] for name, id in named if id in sizes}
        return await drafts.ask(tables.proofreaders, drafts.check, game, sent.pack, sized)
    found = await pictures.fetch(tables.store, sent.pictures.values()) if file == "zip" else {}
    art = {name: found[id] for name, id in named if id in found}
    sheet = await drafts.ask(tables.proofreaders, drafts.write, game, sent.pack, f".{file}", art)
    return Response(sheet, media_type=SHEETS[file])


@routes.post("/drafts/card")
async def check_card(game: str, sent: DraftCard, tables: AllTables) -> CardChecked:
    return await drafts.ask(tables.proofreaders, drafts.check_card, game, sent, urgent=True)
