"""What a route is handed, and how it is described to OpenAPI."""

from typing import Annotated, Any

from fastapi import Depends
from fastapi.requests import HTTPConnection
from fastapi.security import HTTPBearer

from midway.server import protocol
from midway.server.hosting.registry import Registry

REFUSAL = {"model": protocol.Refusal}


async def _tables(connection: HTTPConnection) -> Registry:
    tables: Registry = connection.app.state.tables
    return tables


class Bearer(HTTPBearer):
    async def __call__(self, request: HTTPConnection) -> Any:
        sent = await super().__call__(request)
        return sent.credentials if sent else None


def file_body(kind: str) -> dict[str, Any]:
    """For OpenAPI: the request's body is a file, as it is."""
    return {"requestBody": {"required": True, "content": {kind: {"schema": {}}}}}


AllTables = Annotated[Registry, Depends(_tables)]
Token = Annotated[str | None, Depends(Bearer(auto_error=False))]
