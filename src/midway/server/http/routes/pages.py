"""The one page, with the title and the picture that a chat shows for a link to it."""

import asyncio
from contextlib import suppress
from html import escape
from string import Template
from urllib.parse import quote

from fastapi import APIRouter, Request
from fastapi.responses import FileResponse, HTMLResponse

from midway.games import REGISTRY, spec_of
from midway.server.http.peers import site_of
from midway.server.http.routes.common import AllTables
from midway.server.http.static import WEB
from midway.server.refusal import Refused

BLURB = "Tabletop games to play with friends or bots, in a browser."
POSTER = "poster.jpg"
PATIENCE_SECONDS = 3  # for the database, after which the page comes without its game's name

routes = APIRouter(include_in_schema=False)


@routes.get("/")
@routes.get("/you")
@routes.get("/games/{game}")
@routes.get("/workshop/{game}")
async def page(request: Request) -> HTMLResponse:
    return _page(request, request.path_params.get("game"))


@routes.get("/worker.js")
async def worker() -> FileResponse:
    """A service worker serves only the pages below its own address."""
    return FileResponse(WEB / "worker.js", media_type="text/javascript")


@routes.get("/tables/{id}", name="page")
async def invitation(id: str, request: Request, tables: AllTables) -> HTMLResponse:
    game = None
    with suppress(Refused, TimeoutError):  # the page itself says what is wrong
        room = await asyncio.wait_for(tables.room(id, fresh=False), PATIENCE_SECONDS)
        game = room.table.opened.game
    return _page(request, game)


def _page(request: Request, game: str | None) -> HTMLResponse:
    """A chat's servers read this, so it says nothing of who plays, or how."""
    site, title, blurb, poster = site_of(request), "Midway", BLURB, POSTER
    if game in REGISTRY:
        title, blurb = f"{spec_of(game).title} - Midway", spec_of(game).blurb
        if (spec_of(game).web / POSTER).exists():
            poster = f"games/{game}/{POSTER}"
    url = site + quote(request.scope["path"].removeprefix("/"))
    facts = {"title": title, "blurb": blurb, "url": url, "poster": f"{site}static/{poster}"}
    template = Template((WEB / "index.html").read_text(encoding="utf-8"))
    return HTMLResponse(template.safe_substitute({key: escape(facts[key]) for key in facts}))
