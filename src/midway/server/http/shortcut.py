"""A well-formed `POST ~/moves`, answered without FastAPI, whose way costs as much as the move.

Any other goes on to the route, which says what is wrong with it.
"""

import re
from types import SimpleNamespace

from pydantic import ValidationError
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from midway.server.http.guard import refusal
from midway.server.people.identity import HELD
from midway.server.protocol.moves import Move
from midway.server.refusal import Refused
from midway.server.table import moves, tokens
from midway.support.errors import MidwayError

PATH = re.compile("/api/tables/([0-9a-f]{16})/moves")
JSON = (b"content-type", b"application/json")
ROUTE = SimpleNamespace(name="move")  # for the metrics


class Shortcut:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = scope.get("method") == "POST" and PATH.fullmatch(scope["path"])
        headers = dict(scope["headers"]) if path else {}
        scheme, _, token = headers.get(b"authorization", b"").decode("latin-1").partition(" ")
        plain = scheme == "Bearer" and token and not token.startswith(HELD)
        if not (path and headers.get(JSON[0]) == JSON[1] and plain):
            await self.app(scope, receive, send)
            return
        scope["route"], key = ROUTE, tokens.key_of(token)
        try:
            first = await receive()
            if (sent := _move_in(first)) is None:
                await self.app(scope, _starting_with(first, receive), send)
                return
            table = await scope["app"].state.tables.change(
                path[1], lambda table: moves.move(table, key, sent)
            )
            body = b'{"revision":%d}' % moves.revision_made(table, key, sent)
        except HTTPException as error:
            await refusal(Refused(error.status_code, error.detail))(scope, receive, send)
        except MidwayError as error:
            await refusal(error)(scope, receive, send)
        else:
            length = (b"content-length", b"%d" % len(body))
            await send({"type": "http.response.start", "status": 200, "headers": [length, JSON]})
            await send({"type": "http.response.body", "body": body})


def _move_in(message: Message) -> Move | None:
    try:
        return (
            None if message.get("more_body") else Move.model_validate_json(message.get("body", b""))
        )
    except ValidationError:
        return None


def _starting_with(first: Message, receive: Receive) -> Receive:
    unread = [first]

    async def again() -> Message:
        return unread.pop() if unread else await receive()

    return again
