"""The routes of a table, from its opening to its review."""

from contextlib import suppress
from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response, WebSocket
from fastapi.responses import JSONResponse

from midway.match.record import parse_record
from midway.server.hosting import coaching
from midway.server.http import links
from midway.server.http.peers import address_of
from midway.server.http.routes.common import REFUSAL, AllTables, Key, Token, as_json, file_body
from midway.server.protocol.aids import Hint, Odds, PlayingOn, PlayOn, Previews, Review
from midway.server.protocol.lobby import (
    Arrangement,
    Link,
    NewPlayer,
    NewTable,
    Rematch,
    SeatTaken,
    TableMade,
    Uploaded,
)
from midway.server.protocol.menu import Cards
from midway.server.protocol.moves import Move, NewTimer, Nudge, Presence, Stored, Undo
from midway.server.protocol.views import Frame, Snapshot
from midway.server.storage import chat, pictures
from midway.server.storage.store import Overtaken
from midway.server.table import lobby, moves, odds, previews, tokens, views
from midway.server.table.replay import check_over
from midway.server.table.state import Table

routes = APIRouter()


@routes.post("/replays", status_code=201, openapi_extra=file_body("application/json"))
async def upload_game(request: Request, tables: AllTables) -> Uploaded:
    id, data = tokens.new_id(), await request.body()
    await tables.shelve(id, lambda: lobby.upload(parse_record(data, "This file")))
    return Uploaded(id=id)


@routes.post("/tables", status_code=201)
async def create_table(wanted: NewTable, tables: AllTables) -> TableMade:
    id, token = tokens.new_id(), tokens.new_token()
    opening = partial(lobby.open_table, wanted, token, tables.settings.guests)
    await tables.open(id, lambda: [opening()], upload=wanted.pack is not None)
    await pictures.show(tables.store, id, wanted.pictures.values())
    return TableMade(id=id, host_token=token)


@routes.get("/tables/{id}", response_model=Snapshot)
async def look(id: str, key: Key, tables: AllTables) -> Response:
    return await tables.show(
        id, lambda table: as_json(views.snapshot(table, tokens.viewer(table, key)))
    )


@routes.get("/tables/{id}/link")
async def link(id: str, token: Token, key: Key, request: Request, tables: AllTables) -> Link:
    seated = tokens.viewer(await tables.table(id), key) is not None
    private = seated and token is not None and tokens.key_of(token) == key
    return await links.to(request, f"tables/{id}" + (f"#seat={token}" if private else ""))


@routes.post("/tables/{id}/seats")
async def take_seat(id: str, player: NewPlayer, tables: AllTables) -> SeatTaken:
    token = tokens.token_for(id, player.id)
    key = tokens.key_of(token)
    table = await tables.change(id, lambda table: lobby.sit(table, player.name, key))
    return SeatTaken(seat=tokens.player(table, key), token=token)


@routes.post("/tables/{id}/arrange")
async def arrange(id: str, wanted: Arrangement, key: Key, tables: AllTables) -> Stored:
    table = await tables.change(
        id, lambda table: lobby.arrange(table, key, wanted, tables.settings.guests)
    )
    return Stored(revision=table.revision)


@routes.post("/tables/{id}/timer")
async def set_timer(id: str, wanted: NewTimer, key: Key, tables: AllTables) -> Stored:
    table = await tables.change(id, lambda table: moves.set_timer(table, key, wanted.timer))
    return Stored(revision=table.revision)


@routes.post("/tables/{id}/start")
async def start(id: str, key: Key, tables: AllTables) -> Stored:
    table = await tables.change(id, lambda table: lobby.deal(table, key))
    return Stored(revision=table.revision)


@routes.post("/tables/{id}/moves")
async def move(id: str, sent: Move, key: Key, tables: AllTables) -> Stored:
    table = await tables.change(id, lambda table: moves.move(table, key, sent))
    return Stored(revision=moves.revision_made(table, key, sent))


@routes.post("/tables/{id}/undo")
async def undo(id: str, sent: Undo, key: Key, tables: AllTables) -> Stored:
    table = await tables.change(id, lambda table: moves.undo(table, key, sent))
    return Stored(revision=moves.revision_made(table, key, sent))


@routes.post("/tables/{id}/presence")
async def set_presence(id: str, wanted: Presence, key: Key, tables: AllTables) -> Stored:
    table = await tables.change(id, lambda table: moves.set_away(table, key, wanted.away))
    return Stored(revision=table.revision)


@routes.post("/tables/{id}/nudge")
async def nudge(id: str, sent: Nudge, key: Key, tables: AllTables) -> Stored:
    table = await tables.change(id, lambda table: moves.nudge(table, key, sent.revision))
    return Stored(revision=table.revision)


@routes.get("/tables/{id}/hint")
async def hint(id: str, key: Key, tables: AllTables) -> Hint:
    return await coaching.hint(await tables.room(id), key, tables.thinkers)


@routes.get("/tables/{id}/odds", name="odds")
async def get_odds(id: str, tables: AllTables) -> Odds:
    return await tables.show(id, odds.of)


@routes.get("/tables/{id}/previews", name="previews")
async def get_previews(
    id: str,
    key: Key,
    tables: AllTables,
    after: Annotated[str | None, Query(include_in_schema=False)] = None,
) -> Previews:
    room = await tables.room(id)
    table = room.table
    moves.deciding(table, key)
    if after:  # for the page, which shows the next choice while this one is only picked
        return await room.work(partial(previews.of, table, after))
    return await room.once("previews", lambda: room.work(partial(previews.of, table)))


@routes.get("/tables/{id}/cards", response_model=Cards)
async def table_cards(id: str, tables: AllTables) -> Response:
    return await tables.show(id, lambda table: as_json(views.cards(table.pack)))


@routes.post("/tables/{id}/rematch")
async def rematch(id: str, key: Key, request: Request, tables: AllTables) -> Rematch:
    table = await tables.change(id, lambda table: lobby.ask_rematch(table, key))
    assert table.rematch is not None
    opened = lobby.open_rematch(table, table.rematch)
    if not await tables.store.has(table.rematch.table):
        request.app.state.rates.uploads.spend(address_of(request))
        with suppress(Overtaken):  # someone else asked at the same moment
            await tables.open(table.rematch.table, lambda: [opened])
            await pictures.show(tables.store, table.rematch.table, opened.pictures.values())
            await chat.carry_over(tables.store, id, table.rematch.table)
            await tables.company.spoken(table.rematch.table)
    return Rematch(id=table.rematch.table, host=key in opened.hosts)


@routes.get("/tables/{id}/record", response_model=dict[str, Any])
async def record(id: str, tables: AllTables) -> Response:
    def saved(table: Table) -> Response:
        check_over(table)
        return as_json(table.record().as_json())

    return await tables.show(id, saved, long=True)


@routes.get("/tables/{id}/replay", response_model=Frame)
async def replay(
    id: str,
    tables: AllTables,
    step: int = 1,
    since: Annotated[int, Query(ge=0)] = 0,
    seat: int | None = None,
    notes: Annotated[bool, Query(include_in_schema=False)] = False,  # for the page's boards
) -> Response:
    room = await tables.room(id)
    frame = partial((await coaching.replay(room)).frame, room.table, seat, step, since, notes)
    return await room.work(lambda: as_json(frame()), long=True)


@routes.get("/tables/{id}/review", response_model=Review, responses={202: REFUSAL})
async def review(id: str, tables: AllTables) -> Review | Response:
    ready = await coaching.review(await tables.room(id), tables.reviewers)
    return ready or JSONResponse({"detail": "The review is not ready yet. Ask again."}, 202)


@routes.post("/tables/{id}/play-on", status_code=201)
async def play_on(id: str, wanted: PlayOn, request: Request, tables: AllTables) -> PlayingOn:
    room = await tables.room(id)
    table, made = room.table, (await coaching.replay(room)).moves_to(wanted.step)
    request.app.state.rates.uploads.spend(address_of(request))
    new, token = tokens.new_id(), tokens.new_token()
    key = tokens.key_of(token)
    await tables.open(new, partial(lobby.play_on, table, made, wanted.name or "", key), upload=True)
    await pictures.show(tables.store, new, table.opened.pictures.values())
    return PlayingOn(id=new, seat=tokens.player(await tables.table(new), key), token=token)


@routes.websocket("/tables/{id}/live")
async def live(socket: WebSocket, id: str) -> None:
    await socket.app.state.sockets.serve(socket, id)
