"""The routes of a table, from its opening to its review."""

import asyncio
from contextlib import suppress
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response, WebSocket
from fastapi.responses import JSONResponse

from midway.match.record import parse_record
from midway.server import aids, coaching, keys, links, lobby, protocol, turns, views
from midway.server.peers import address_of, at_the_keyboard, site_of
from midway.server.replay import check_over
from midway.server.routes.common import REFUSAL, AllTables, Token, file_body
from midway.server.store import Overtaken

routes = APIRouter()


@routes.post("/replays", status_code=201, openapi_extra=file_body("application/json"))
async def upload_game(request: Request, tables: AllTables) -> protocol.Uploaded:
    id, data = keys.new_id(), await request.body()
    await tables.shelve(id, lambda: lobby.upload(parse_record(data, "This file")))
    return protocol.Uploaded(id=id)


@routes.post("/tables", status_code=201)
async def create_table(wanted: protocol.NewTable, tables: AllTables) -> protocol.TableMade:
    id, token = keys.new_id(), keys.new_token()
    await tables.open(id, lambda: [lobby.open_table(wanted, token)])
    return protocol.TableMade(id=id, host_token=token)


@routes.get("/tables/{id}")
async def look(id: str, token: Token, tables: AllTables) -> protocol.Snapshot:
    table = await tables.table(id)
    return views.snapshot(table, keys.viewer(table, token))


@routes.get("/tables/{id}/link")
async def link(id: str, token: Token, request: Request, tables: AllTables) -> protocol.Link:
    seated = keys.viewer(await tables.table(id), token) is not None
    path = f"tables/{id}" + (f"#seat={token}" if seated else "")
    nearby = tables.settings.sites if at_the_keyboard(request) else ()
    first, *others = [site + path for site in nearby or [site_of(request)]]
    return await asyncio.to_thread(links.link, first, others)


@routes.post("/tables/{id}/seats")
async def take_seat(id: str, player: protocol.NewPlayer, tables: AllTables) -> protocol.SeatTaken:
    token = keys.new_token()
    table = await tables.change(id, lambda table: lobby.sit(table, player.name, token))
    return protocol.SeatTaken(seat=keys.player(table, token), token=token)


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
    table = await tables.change(id, lambda table: turns.set_timer(table, token, wanted.timer))
    return protocol.Stored(revision=table.revision)


@routes.post("/tables/{id}/start")
async def start(id: str, token: Token, tables: AllTables) -> protocol.Stored:
    table = await tables.change(id, lambda table: lobby.deal(table, token))
    return protocol.Stored(revision=table.revision)


@routes.post("/tables/{id}/moves")
async def move(id: str, sent: protocol.Move, token: Token, tables: AllTables) -> protocol.Stored:
    table = await tables.change(id, lambda table: turns.move(table, token, sent))
    return protocol.Stored(revision=turns.revision_made(table, token, sent))


@routes.post("/tables/{id}/undo")
async def undo(id: str, sent: protocol.Undo, token: Token, tables: AllTables) -> protocol.Stored:
    table = await tables.change(id, lambda table: turns.undo(table, token, sent))
    return protocol.Stored(revision=turns.revision_made(table, token, sent))


@routes.post("/tables/{id}/presence")
async def set_presence(
    id: str, wanted: protocol.Presence, token: Token, tables: AllTables
) -> protocol.Stored:
    table = await tables.change(id, lambda table: turns.set_away(table, token, wanted.away))
    return protocol.Stored(revision=table.revision)


@routes.post("/tables/{id}/nudge")
async def nudge(id: str, sent: protocol.Nudge, token: Token, tables: AllTables) -> protocol.Stored:
    table = await tables.change(id, lambda table: turns.nudge(table, token, sent.revision))
    return protocol.Stored(revision=table.revision)


@routes.get("/tables/{id}/hint")
async def hint(id: str, token: Token, tables: AllTables) -> protocol.Hint:
    return await coaching.hint(await tables.room(id), token, tables.players)


@routes.get("/tables/{id}/odds")
async def odds(id: str, tables: AllTables) -> protocol.Odds:
    return aids.odds(await tables.table(id))


@routes.get("/tables/{id}/previews")
async def previews(id: str, token: Token, tables: AllTables) -> protocol.Previews:
    room = await tables.room(id)
    table = room.table
    turns.deciding(table, token)
    return await room.once("previews", lambda: asyncio.to_thread(aids.previews, table))


@routes.get("/tables/{id}/cards")
async def table_cards(id: str, tables: AllTables) -> protocol.Cards:
    return aids.cards((await tables.table(id)).pack)


@routes.post("/tables/{id}/rematch")
async def rematch(id: str, token: Token, request: Request, tables: AllTables) -> protocol.Rematch:
    table = await tables.change(id, lambda table: lobby.ask_rematch(table, token))
    assert table.rematch is not None
    opened = lobby.open_rematch(table, table.rematch)
    if not await tables.store.has(table.rematch.table):
        request.app.state.rates.uploads.spend(address_of(request))
        with suppress(Overtaken):  # someone else asked at the same moment
            await tables.open(table.rematch.table, lambda: [opened])
    return protocol.Rematch(id=table.rematch.table, host=keys.key_of(token) in opened.hosts)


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
