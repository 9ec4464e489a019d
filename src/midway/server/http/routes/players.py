"""The page's own routes for the player whom a cookie names."""

import asyncio
import re
import time
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response

from midway.server.hosting import web_push
from midway.server.http import cookie, links
from midway.server.http.peers import address_of
from midway.server.http.routes.common import AllPlayers, AllTables, Key
from midway.server.people import identity, listing
from midway.server.protocol.lobby import Link
from midway.server.protocol.players import (
    Arrival,
    Belongings,
    Joining,
    Landing,
    Listing,
    Looked,
    Profile,
    PushOffer,
    Standing,
    Subscription,
)
from midway.server.refusal import Refused
from midway.server.storage import pushes
from midway.server.storage.players import Player, Players
from midway.server.table import tokens
from midway.server.table.summary import summary

routes = APIRouter(include_in_schema=False)


class Browser:
    """Whoever is asking. Only one with something to keep becomes a player, and gets a cookie."""

    def __init__(self, request: Request, response: Response, players: Players) -> None:
        self._request, self._response, self._players = request, response, players
        self._cookie = ""
        self.player: Player | None = None

    @property
    def cookie(self) -> str:
        self._cookie = self._cookie or cookie.renew(self._request, self._response)
        return self._cookie

    @property
    def device(self) -> str:
        return tokens.key_of(self.cookie)

    async def recognise(self) -> None:
        known = self._cookie or cookie.sent(self._request)
        self.player = await self._players.at(self.device) if known else None

    async def enrolled(self) -> Player:
        if self.player is None:
            self._request.app.state.rates.players.spend(address_of(self._request))
            self.player = await self._players.enrol(self.device)
        return self.player

    async def profile(self) -> Profile:
        await self.recognise()
        if self.player is None:
            return Profile(id=None, name="", devices=0, signed_out=bool(cookie.sent(self._request)))
        return await _profile(self._players, self.player)


async def _browser(request: Request, response: Response, players: AllPlayers) -> Browser:
    browser = Browser(request, response, players)
    await browser.recognise()
    return browser


You = Annotated[Browser, Depends(_browser)]


@routes.post("/tables/{id}/arrival")
async def arrive(
    id: str, sent: Arrival, you: You, tables: AllTables, players: AllPlayers
) -> Standing:
    table = await tables.table(id)
    keys = summary(table).keys()
    held = await players.held(you.player, keys) if you.player else set()
    shown = [token for token in sent.tokens if tokens.key_of(token) in keys]
    seated = identity.standing(table, held, shown, {}).seats
    if sent.linked and not seated and tokens.key_of(sent.linked) in keys:
        shown.append(sent.linked)
    new, seen = {*map(tokens.key_of, shown)} - held, dict[str, int]()
    if held or new:
        player = await you.enrolled()
        visit = await players.visited(player, id)
        if new or visit is None:
            await players.visit(player, id, new)
        hidden, seen = visit or (False, {})
        if hidden:
            await players.revisit(player, id, hidden=False)
    return identity.standing(table, held, shown, seen)


@routes.post("/tables/{id}/looked", status_code=204)
async def looked(
    id: str, sent: Looked, key: Key, you: You, tables: AllTables, players: AllPlayers
) -> None:
    own = tokens.member(await tables.table(id), key)
    if you.player and (visit := await players.visited(you.player, id)):
        await players.revisit(you.player, id, seen={**visit[1], own: sent.seen})


@routes.post("/tables/{id}/hide", status_code=204)
async def hide(id: str, you: You, players: AllPlayers) -> None:
    if you.player and re.fullmatch("[0-9a-f]{16}", id):
        await players.revisit(you.player, id, hidden=True)


@routes.post("/me")
async def introduce(sent: Belongings, you: You, tables: AllTables, players: AllPlayers) -> Profile:
    """Adopts what the browser has kept by itself."""
    for id, kept in sent.tables.items():
        if brief := await listing.summary_of(tables, players, id):
            keys = brief.keys() & {*map(tokens.key_of, kept)}
            if keys or brief.stage == "uploaded":
                await players.visit(await you.enrolled(), id, keys)
    if sent.name and you.player:
        await players.rename(you.player, sent.name)
    return await you.profile()


@routes.get("/me/tables")
async def your_tables(you: You, tables: AllTables, players: AllPlayers) -> Listing:
    if you.player is None:
        return Listing(tables=[], rivals=[], partial=False, now=time.time())
    return await listing.listing(tables, players, you.player)


@routes.post("/me/link")
async def your_link(at: Landing, request: Request, you: You, players: AllPlayers) -> Link:
    link = await identity.new_link(players, await you.enrolled(), you.cookie)
    return await links.to(request, (f"tables/{at.table}" if at.table else "") + f"#player={link}")


@routes.post("/me/join")
async def join(sent: Joining, you: You, players: AllPlayers) -> Profile:
    owner = await players.at(tokens.key_of(sent.link), link=True)
    if owner is None:
        raise Refused(404, identity.DEAD_LINK)
    if sent.sure:
        await identity.join(players, owner, you.device)
    return await _profile(players, owner)


@routes.post("/me/revoke")
async def revoke(you: You, players: AllPlayers) -> Profile:
    if you.player:
        await players.revoke(you.player, but=you.device)
    return await you.profile()


@routes.post("/me/forget")
async def forget(you: You, tables: AllTables, players: AllPlayers) -> Profile:
    if you.player:
        await identity.forget(tables, players, you.player)
    return await you.profile()


@routes.get("/push")
async def push_offer(tables: AllTables) -> PushOffer:
    if not tables.caller.services:
        return PushOffer(key=None)
    private = await tables.caller.private_key()
    return PushOffer(key=await asyncio.to_thread(web_push.public_key, private))


@routes.post("/me/subscribe", status_code=204)
async def subscribe(sent: Subscription, request: Request, you: You, tables: AllTables) -> None:
    if not web_push.trusted(sent.endpoint, tables.caller.services):
        raise Refused(422, "This server does not post to your browser's push service.")
    await you.enrolled()
    # Push services want to know whom to complain to, and the site is all that we have.
    host = request.url.hostname or ""
    contact = "https://" + (host if re.fullmatch(r"[\w-]+\.[\w.-]+", host) else "localhost")
    await pushes.subscribe(tables.store, you.device, {**sent.model_dump(), "contact": contact})


@routes.post("/me/unsubscribe", status_code=204)
async def unsubscribe(you: You, tables: AllTables) -> None:
    if you.player:
        await pushes.subscribe(tables.store, you.device, None)


async def _profile(players: Players, player: Player) -> Profile:
    return Profile(
        id=player.id, name=player.name, devices=(await players.devices(player)).count(False)
    )
