"""What a route is handed, and how it is described to OpenAPI."""

from typing import Annotated, Any

from fastapi import Depends, Response
from fastapi.requests import HTTPConnection
from fastapi.security import HTTPBearer
from pydantic_core import to_json

from midway.server.hosting.registry import Registry
from midway.server.http import cookie
from midway.server.people import identity
from midway.server.protocol.fields import Refusal
from midway.server.storage.players import Players
from midway.server.table import tokens

REFUSAL = {"model": Refusal}


async def _tables(connection: HTTPConnection) -> Registry:
    tables: Registry = connection.app.state.tables
    return tables


async def _players(connection: HTTPConnection) -> Players:
    return Players(connection.app.state.tables.store)


class Bearer(HTTPBearer):
    async def __call__(self, request: HTTPConnection) -> Any:
        sent = await super().__call__(request)
        return sent.credentials if sent else None


def as_json(answer: object) -> Response:
    """For a large answer, which FastAPI would check and copy on the event loop."""
    return Response(to_json(answer), media_type="application/json")


def file_body(kind: str) -> dict[str, Any]:
    """For OpenAPI: the request's body is a file, as it is."""
    return {"requestBody": {"required": True, "content": {kind: {"schema": {}}}}}


AllTables = Annotated[Registry, Depends(_tables)]
AllPlayers = Annotated[Players, Depends(_players)]
Token = Annotated[str | None, Depends(Bearer(auto_error=False))]


async def _key(connection: HTTPConnection, token: Token, players: AllPlayers) -> tokens.Key:
    return await identity.key_for(players, token, cookie.device_of(connection))


Key = Annotated[tokens.Key, Depends(_key)]
