"""The page's own routes for someone at a table: their name, their seat, their chat."""

from fastapi import APIRouter, Response

from midway.server.hosting import coaching
from midway.server.http.routes.browser import You
from midway.server.http.routes.common import AllPlayers, AllTables, Key, as_json
from midway.server.people import identity
from midway.server.protocol.fields import Refusal
from midway.server.protocol.live import NewLine
from midway.server.protocol.lobby import Named, NewClaim, SeatTaken, Verdict
from midway.server.protocol.moves import Stored
from midway.server.storage import chat
from midway.server.table import claims, lobby, tokens

routes = APIRouter(prefix="/tables/{id}", include_in_schema=False)


@routes.post("/name")
async def rename(id: str, wanted: Named, key: Key, tables: AllTables) -> Stored:
    table = await tables.change(id, lambda table: lobby.rename(table, key, wanted.name))
    return Stored(revision=table.revision)


@routes.post("/stand")
async def stand_up(id: str, key: Key, tables: AllTables) -> Stored:
    table = await tables.change(id, lambda table: lobby.stand_up(table, key))
    return Stored(revision=table.revision)


@routes.post("/claims")
async def claim(
    id: str, wanted: NewClaim, response: Response, you: You, tables: AllTables, players: AllPlayers
) -> SeatTaken | Refusal:
    token = tokens.token_for(id, wanted.id)
    key, before = tokens.key_of(token), await tables.table(id)
    if wanted.withdrawn:
        await tables.change(id, lambda table: claims.withdraw(table, key))
        return Refusal(detail="The request is withdrawn.")
    player = await you.enrolled()
    table = await tables.change(
        id, lambda table: claims.ask(table, wanted.seat, key, tables.company.here(id))
    )
    seat, asked = table.seat_of(key), before.claim and before.claim.key == key
    if seat is None:
        if not asked:
            await players.visit(player, id, [key])
        response.status_code = 202
        return Refusal(detail="The table has been asked. Ask again later.")
    if asked:
        await players.visit(player, id, {key} | await identity.hosting_of(players, before, seat))
        if not player.name:
            await players.rename(player, table.seats[seat].name)
    return SeatTaken(seat=seat, token=token)


@routes.post("/verdict")
async def verdict(id: str, sent: Verdict, key: Key, tables: AllTables) -> Stored:
    table = await tables.change(id, lambda table: claims.answer(table, key, sent.at, sent.agrees))
    return Stored(revision=table.revision)


@routes.post("/chat")
async def say(id: str, line: NewLine, key: Key, tables: AllTables) -> Stored:
    table = await tables.table(id)
    seat = tokens.player(table, key)
    await chat.say(tables.store, id, table.seats[seat].key, line.id, table.names()[seat], line.text)
    await tables.company.spoken(id)
    return Stored(revision=table.revision)


@routes.get("/missed")
async def missed(id: str, after: int, key: Key, tables: AllTables) -> Response:
    room = await tables.room(id)
    frames = await coaching.missed(room, key, after)
    return await room.work(lambda: as_json(frames), long=True)
