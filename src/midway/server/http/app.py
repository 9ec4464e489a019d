"""The web application: the routes, the page, and what an operator looks at."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import prometheus_client
from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect

from midway.server import limits
from midway.server.hosting.registry import Registry
from midway.server.http.garbage import collect_now_and_then
from midway.server.http.guard import Guard, refusal
from midway.server.http.rates import Rates
from midway.server.http.routes import games, lab, output, pages, players, sandbox, seats, studio
from midway.server.http.routes.common import REFUSAL, AllTables
from midway.server.http.routes.tables import routes as table_routes
from midway.server.http.shortcut import Shortcut
from midway.server.http.sockets import Sockets
from midway.server.http.static import WEB, Files
from midway.server.refusal import Refused
from midway.server.storage.store import Store, StoreError
from midway.support.errors import MidwayError


async def _refuse(request: Request, error: Exception) -> Response:
    return refusal(error)


def create_app(store: Store, settings: limits.Settings) -> FastAPI:
    rates = Rates(settings.rate)

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        app.state.tables = tables = Registry(store, settings)
        app.state.sockets = Sockets(tables, rates)
        tables.start()
        collecting = asyncio.create_task(collect_now_and_then())
        yield
        collecting.cancel()
        await tables.stop()

    # FastAPI's own documentation pages load scripts from another host.
    app = FastAPI(title="Midway", lifespan=lifespan, docs_url=None, redoc_url=None)
    app.state.rates = rates
    for kind in (MidwayError, RequestValidationError, ClientDisconnect):
        app.add_exception_handler(kind, _refuse)
    app.add_middleware(Shortcut)
    app.add_middleware(Guard, rates=rates)
    workshop = (studio.routes, output.routes, lab.routes, sandbox.routes)
    for routes in (games.routes, table_routes, seats.routes, players.routes, *workshop):
        app.include_router(routes, prefix="/api", responses={"4XX": REFUSAL, 503: REFUSAL})
    app.include_router(pages.routes)
    app.mount("/static", GZipMiddleware(Files(directory=WEB), compresslevel=5))

    @app.get("/healthz", responses={503: REFUSAL})
    async def health(tables: AllTables) -> dict[str, str]:
        try:
            await tables.store.check()
        except StoreError as error:  # the sweep logs it, once, and every page that is open asks
            raise Refused(503, str(error)) from None
        return {"status": "ready"}

    @app.get("/metrics", include_in_schema=False)
    async def metrics() -> Response:
        text = prometheus_client.generate_latest()
        return Response(text, media_type=prometheus_client.CONTENT_TYPE_LATEST)

    return app
