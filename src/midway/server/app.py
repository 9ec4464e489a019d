"""The HTTP and WebSocket routes."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Annotated, Any

from fastapi import APIRouter, Depends, FastAPI, Request, WebSocket, WebSocketDisconnect
from fastapi.exceptions import RequestValidationError
from fastapi.requests import HTTPConnection
from fastapi.responses import FileResponse, JSONResponse
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from fastapi.staticfiles import StaticFiles
from pydantic import ValidationError

from midway.engine.errors import MidwayError
from midway.server import protocol
from midway.server.guard import Guard
from midway.server.menu import menu
from midway.server.store import Overtaken, Store, StoreError
from midway.server.table import Refused, new_table
from midway.server.tables import Tables

WEB = Path(__file__).parent.parent / "web"
LARGEST_MESSAGE = 64_000
HELLO_SECONDS = 30

routes = APIRouter(responses={"4XX": {"model": protocol.Refusal}})


async def _tables(connection: HTTPConnection) -> Tables:
    tables: Tables = connection.app.state.tables
    return tables


async def _token(
    bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))],
) -> str | None:
    return bearer.credentials if bearer else None


AllTables = Annotated[Tables, Depends(_tables)]
Token = Annotated[str | None, Depends(_token)]


@routes.get("/healthz")
async def health(tables: AllTables) -> dict[str, str]:
    tables.store.check()
    return {"status": "ready"}


@routes.get("/api/games")
async def list_games() -> protocol.Menu:
    return menu()


@routes.post("/api/tables", status_code=201)
async def create_table(wanted: protocol.NewTable, tables: AllTables) -> protocol.TableMade:
    return new_table(tables.store, wanted)


@routes.post("/api/tables/{id}/seats")
async def take_seat(id: str, player: protocol.NewPlayer, tables: AllTables) -> protocol.SeatTaken:
    with tables.changing(id) as table:
        return table.take_seat(player.name)


@routes.post("/api/tables/{id}/start")
async def start(id: str, token: Token, tables: AllTables) -> protocol.Stored:
    with tables.changing(id) as table:
        table.start(token)
        return protocol.Stored(revision=table.revision)


@routes.get("/api/tables/{id}")
async def look(id: str, token: Token, tables: AllTables) -> protocol.Snapshot:
    table = tables.get(id)
    return table.snapshot(table.seat_of(token))


@routes.post("/api/tables/{id}/moves")
async def move(id: str, move: protocol.Move, token: Token, tables: AllTables) -> protocol.Stored:
    with tables.changing(id) as table:
        return protocol.Stored(revision=table.move(token, move))


@routes.get("/api/tables/{id}/record")
async def record(id: str, tables: AllTables) -> dict[str, Any]:
    return tables.get(id).saved_game()


@routes.websocket("/api/tables/{id}/live")
async def live(socket: WebSocket, id: str, tables: AllTables) -> None:
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            await _follow(socket, id, tables)
        except (MidwayError, ValidationError, TimeoutError) as error:
            status, detail = _explain(error)
            await socket.send_json({"detail": detail})
            await socket.close(4000 + status)


async def _follow(socket: WebSocket, id: str, tables: Tables) -> None:
    first = await asyncio.wait_for(socket.receive(), HELLO_SECONDS)
    if first["type"] == "websocket.disconnect":
        return
    hello = protocol.Hello.model_validate_json(first.get("text") or first.get("bytes") or "")
    seat = tables.get(id).seat_of(hello.token)
    revision = hello.revision
    with tables.watching(id) as changed:
        gone = asyncio.create_task(_until_gone(socket))
        gone.add_done_callback(lambda _: changed.set())
        try:
            while not gone.done():
                changed.clear()
                update = tables.get(id).update(seat, revision)
                revision = update.revision
                await socket.send_text(update.model_dump_json())
                await changed.wait()
        finally:
            gone.cancel()


async def _until_gone(socket: WebSocket) -> None:
    while (await socket.receive())["type"] != "websocket.disconnect":
        pass


@routes.get("/", include_in_schema=False)
@routes.get("/tables/{id}", include_in_schema=False)
async def page() -> FileResponse:
    return FileResponse(WEB / "index.html")


def _explain(error: Exception) -> tuple[int, str]:
    if isinstance(error, RequestValidationError | ValidationError):
        faults = [f"{'.'.join(map(str, each['loc']))}: {each['msg']}" for each in error.errors()]
        return 422, "; ".join(faults[:10]).encode(errors="replace").decode()
    if isinstance(error, TimeoutError):
        return 408, "The first message did not come."
    if isinstance(error, Refused):
        return error.status, str(error)
    if isinstance(error, StoreError):
        return 409 if isinstance(error, Overtaken) else 503, str(error)
    return 422, str(error)


async def _refuse(request: Request, error: Exception) -> JSONResponse:
    status, detail = _explain(error)
    headers = {"WWW-Authenticate": "Bearer"} if status == 401 else None
    return JSONResponse({"detail": detail}, status, headers)


def create_app(store: Store) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        app.state.tables = tables = Tables(store)
        yield
        tables.stop()
        store.close()

    # FastAPI's own documentation pages load scripts from another host.
    app = FastAPI(title="Midway", lifespan=lifespan, docs_url=None, redoc_url=None)
    app.add_exception_handler(MidwayError, _refuse)
    app.add_exception_handler(RequestValidationError, _refuse)
    app.add_middleware(Guard, largest_body=LARGEST_MESSAGE)
    app.include_router(routes)
    app.mount("/static", StaticFiles(directory=WEB))
    return app
