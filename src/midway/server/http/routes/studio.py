"""The workshop's routes for what a designer keeps: drafts and pictures."""

from typing import Annotated

from fastapi import APIRouter, Path, Query, Request, Response

from midway.cards.packs.pictures import prepared, too_small
from midway.games import spec_of
from midway.server.http.peers import address_of
from midway.server.http.routes.browser import You
from midway.server.http.routes.common import AllTables
from midway.server.protocol.fields import PictureId, Word
from midway.server.protocol.studio import Mark, PictureKept, Saved, Saving, Shelf, TablePictures
from midway.server.refusal import Refused
from midway.server.storage import drafts, pictures
from midway.server.workers.drafts import ask

routes = APIRouter(include_in_schema=False)


@routes.get("/me/drafts")
async def list_drafts(game: str, you: You, tables: AllTables) -> Shelf:
    name = spec_of(game).name
    return Shelf(drafts=await drafts.shelf(tables.store, you.player.id, name) if you.player else [])


@routes.post("/me/drafts")
async def save_draft(sent: Saving, request: Request, you: You, tables: AllTables) -> Saved:
    request.app.state.rates.saves.spend(address_of(request))
    sent.game = spec_of(sent.game).name
    return await drafts.save(tables.store, (await you.enrolled()).id, sent)


@routes.get("/me/drafts/{id}")
async def read_draft(id: Annotated[Mark, Path()], you: You, tables: AllTables) -> Saved | None:
    return await drafts.read(tables.store, you.player.id, id) if you.player else None


@routes.post("/me/drafts/{id}/discard", status_code=204)
async def discard_draft(id: Annotated[Mark, Path()], you: You, tables: AllTables) -> None:
    if you.player:
        await drafts.discard(tables.store, you.player.id, id)


@routes.post("/pictures")
async def upload_picture(
    name: Annotated[Word, Query()], request: Request, you: You, tables: AllTables
) -> PictureKept:
    request.app.state.rates.pictures.spend(address_of(request))
    picture = await ask(tables.proofreaders, prepared, await request.body(), name)
    id = await pictures.keep(tables.store, (await you.enrolled()).id, picture)
    return PictureKept(id=id, warning=too_small(name, picture.width, picture.height))


@routes.get("/pictures/{id}")
async def picture(id: Annotated[PictureId, Path()], tables: AllTables) -> Response:
    found = await pictures.fetch(tables.store, [id])
    if not found:
        raise Refused(404, "There is no such picture.")
    return Response(found[id], media_type="image/webp")


@routes.get("/tables/{id}/pictures")
async def table_pictures(id: str, tables: AllTables) -> TablePictures:
    return TablePictures(pictures=(await tables.table(id)).opened.pictures)
