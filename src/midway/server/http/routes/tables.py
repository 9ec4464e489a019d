"""The routes of a table, from its opening to its review."""

import asyncio
from contextlib import suppress
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response, WebSocket
from fastapi.responses import JSONResponse

from midway.match.record import parse_record
from midway.server import protocol
from midway.server.hosting import coaching
from midway.server.http import links
from midway.server.http.peers import address_of, at_the_keyboard, site_of
from midway.server.http.routes.common import REFUSAL, AllTables, Token, file_body
from midway.server.storage.store import Overtaken
from midway.server.table import lobby, moves, odds, previews, tokens, views
from midway.server.table.replay import check_over

routes = APIRouter()


@routes.post("/replays", status_code=201, openapi_extra=file_body("application/json"))
async def upload_game(request: Request, tables: AllTables) -> protocol.Uploaded:
    id, data = tokens.new_id(), await request.body()
    await tables.shelve(id, lambda: lobby.upload(parse_record(data, "This file")))
    return protocol.Uploaded(id=id)


@routes.post("/tables", status_code=201)
async def create_table(wanted: protocol.NewTable, tables: AllTables) -> protocol.TableMade:
    id, token = tokens.new_id(), tokens.new_token()
    await tables.open(id, lambda: [lobby.open_table(wanted, token)])
    return protocol.TableMade(id=id, host_token=token)


@routes.get("/tables/{id}")
async def look(id: str, token: Token, tables: AllTables) -> protocol.Snapshot:
    table = await tables.table(id)
    return views.snapshot(table, tokens.viewer(table, token))


@routes.get("/tables/{id}/link")
async def link(id: str, token: Token, request: Request, tables: AllTables) -> protocol.Link:
    seated = tokens.viewer(await tables.table(id), token) is not None
    path = f"tables/{id}" + (f"#seat={token}" if seated else "")
    nearby = tables.settings.sites if at_the_keyboard(request) else ()
    first, *others = [site + path for site in nearby or [site_of(request)]]
    return await asyncio.to_thread(links.link, first, others)


@routes.post("/tables/{id}/seats")
async def take_seat(id: str, player: protocol.NewPlayer, tables: AllTables) -> protocol.SeatTaken:
    token = tokens.new_token()
    table = await tables.change(id, lambda table: lobby.sit(table, player.name, token))
    return protocol.SeatTaken(seat=tokens.player(table, token), token=token)


@routes.post("/tables/{id}/arrange")
async def arrange(
    id: str, wanted: protocol.Arrangement, token: Token, tables: AllTables
) -> protocol.Stored:
    table = await tables.change(id, lambda table: lobby.arrange(table, token, wanted))
    return protocol.Stored(revision=table.revision)


@routes.post("/tables/{id}/timer")
async def set_timer(
    id: str, wanted: protocol.NewTimer, token: Token, tables: AllTables
) -> protocol.Stored:
    table = await tables.change(id, lambda table: moves.set_timer(table, token, wanted.timer))
    return protocol.Stored(revision=table.revision)


@routes.post("/tables/{id}/start")
async def start(id: str, token: Token, tables: AllTables) -> protocol.Stored:
    table = await tables.change(id, lambda table: lobby.deal(table, token))
    return protocol.Stored(revision=table.revision)


@routes.post("/tables/{id}/moves")
async def move(id: str, sent: protocol.Move, token: Token, tables: AllTables) -> protocol.Stored:
    table = await tables.change(id, lambda table: moves.move(table, token, sent))
    return protocol.Stored(revision=moves.revision_made(table, token, sent))


@routes.post("/tables/{id}/undo")
async def undo(id: str, sent: protocol.Undo, token: Token, tables: AllTables) -> protocol.Stored:
    table = await tables.change(id, lambda table: moves.undo(table, token, sent))
    return protocol.Stored(revision=moves.revision_made(table, token, sent))


@routes.post("/tables/{id}/presence")
async def set_presence(
    id: str, wanted: protocol.Presence, token: Token, tables: AllTables
) -> protocol.Stored:
    table = await tables.change(id, lambda table: moves.set_away(table, token, wanted.away))
    return protocol.Stored(revision=table.revision)


@routes.post("/tables/{id}/nudge")
async def nudge(id: str, sent: protocol.Nudge, token: Token, tables: AllTables) -> protocol.Stored:
    table = await tables.change(id, lambda table: moves.nudge(table, token, sent.revision))
    return protocol.Stored(revision=table.revision)


@routes.get("/tables/{id}/hint")
async def hint(id: str, token: Token, tables: AllTables) -> protocol.Hint:
    return await coaching.hint(await tables.room(id), token, tables.players)


@routes.get("/tables/{id}/odds", name="odds")
async def get_odds(id: str, tables: AllTables) -> protocol.Odds:
    return odds.of(await tables.table(id))


@routes.get("/tables/{id}/previews", name="previews")
async def get_previews(id: str, token: Token, tables: AllTables) -> protocol.Previews:
    room = await tables.room(id)
    table = room.table
    moves.deciding(table, token)
    return await room.once("previews", lambda: asyncio.to_thread(previews.of, table))


@routes.get("/tables/{id}/cards")
async def table_cards(id: str, tables: AllTables) -> protocol.Cards:
    return views.cards((await tables.table(id)).pack)


@routes.post("/tables/{id}/rematch")
async def rematch(id: str, token: Token, request: Request, tables: AllTables) -> protocol.Rematch:
    table = await tables.change(id, lambda table: lobby.ask_rematch(table, token))
    assert table.rematch is not None
    opened = lobby.open_rematch(table, table.rematch)
    if not await tables.store.has(table.rematch.table):
        request.app.state.rates.uploads.spend(address_of(request))
        with suppress(Overtaken):  # someone else asked at the same moment
            await tables.open(table.rematch.table, lambda: [opened])
    return protocol.Rematch(id=table.rematch.table, host=tokens.key_of(token) in opened.hosts)


@routes.get("/tables/{id}/record")
async def record(id: str, tables: AllTables) -> dict[str, Any]:
    table = await tables.table(id)
    check_over(table)
    return table.record().as_json()


@routes.get("/tables/{id}/replay")
async def replay(
    id: str,
    tables: AllTables,
    step: int = 1,
    since: Annotated[int, Query(ge=0)] = 0,
    seat: int | None = None,
) -> protocol.Frame:
    room = await tables.room(id)
    return (await coaching.replay(room)).frame(room.table, seat, step, since)


@routes.get("/tables/{id}/review", response_model=protocol.Review, responses={202: REFUSAL})
async def review(id: str, tables: AllTables) -> protocol.Review | Response:
    ready = await coaching.review(await tables.room(id), tables.reviewers)
    return ready or JSONResponse({"detail": "The review is not ready yet. Ask again."}, 202)


@routes.websocket("/tables/{id}/live")
async def live(socket: WebSocket, id: str) -> None:
    await socket.app.state.sockets.serve(socket, id)
