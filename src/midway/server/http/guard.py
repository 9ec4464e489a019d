"""What holds for every request: its origin, rate and size are checked, and its answer is timed.

FastAPI's own body limit refuses in plain text, and our errors are JSON.
"""

import math
import time
from functools import cache
from urllib.parse import urlsplit

from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from midway.server import telemetry
from midway.server.http.bodies import is_upload, largest_body
from midway.server.http.explain import explain
from midway.server.http.peers import address_of, origin
from midway.server.http.rates import Rates, Throttled
from midway.server.refusal import Refused
from midway.server.storage.store import StoreError

POLICY = (
    b"default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; "
    b"frame-ancestors 'none'"
)
HEADERS = [
    (b"content-security-policy", POLICY),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
]

_timings = cache(telemetry.REQUESTS.labels)


def check_origin(connection: HTTPConnection) -> None:
    """A browser says which site a request comes from. Other programs say nothing, and may."""
    if b"origin" not in dict(connection.scope["headers"]):
        return
    try:
        scheme, theirs, *_ = urlsplit(connection.headers["origin"])
        ours = origin(scheme, theirs) == origin(scheme, connection.headers.get("host", ""))
    except ValueError:
        ours = False
    if not ours:
        reason = "This request comes from another site, or a proxy did not pass on its Host header."
        raise Refused(403, reason)


def refusal(error: Exception) -> JSONResponse:
    if isinstance(error, StoreError):
        error.log()
    status, detail = explain(error)
    headers = {"WWW-Authenticate": "Bearer"} if status == 401 else {}
    if status in (429, 503):
        wait = error.wait if isinstance(error, Throttled) else 5
        headers["Retry-After"] = str(math.ceil(wait))
    return JSONResponse({"detail": detail}, status, headers)


class Guard:
    def __init__(self, app: ASGIApp, rates: Rates) -> None:
        self.app = app
        self.rates = rates

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self.app(scope, receive, send)
            return
        if scope.get("method") == "HEAD":
            scope = {**scope, "method": "GET"}  # uvicorn sees its own copy, and drops the body
        connection, began = HTTPConnection(scope), time.perf_counter()
        largest, size = largest_body(scope["path"]), 0

        async def limited() -> Message:
            nonlocal size
            message = await receive()
            size += len(message.get("body", b""))
            if size > largest:
                raise HTTPException(413, f"This request may hold {largest:,} bytes at most.")
            return message

        async def headed(message: Message) -> None:
            if message["type"] == "http.response.start":
                caching = b"no-store" if scope["path"].startswith("/api/") else b"no-cache"
                if message["status"] == 200 and scope["path"].startswith("/api/pictures/"):
                    caching = b"max-age=31536000, immutable"  # its address is its hash
                message["headers"] = [*message["headers"], *HEADERS, (b"cache-control", caching)]
                route = getattr(scope.get("route"), "name", None) or "other"
                took = time.perf_counter() - began
                _timings(route, message["status"]).observe(took)
            await send(message)

        try:
            check_origin(connection)
            self.rates.requests.spend(address := address_of(connection))
            if is_upload(connection):
                self.rates.uploads.spend(address)
        except Refused as error:
            await refusal(error)(scope, receive, headed)
        else:
            plain = scope["type"] == "websocket"  # whose messages uvicorn limits
            await self.app(scope, receive if plain else limited, send if plain else headed)
