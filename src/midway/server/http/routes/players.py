"""The page's own routes for the player whom a cookie names."""

import asyncio
import re
import time

from fastapi import APIRouter, Request

from midway.server.hosting import web_push
from midway.server.http import links
from midway.server.http.routes.browser import You, profile_of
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
    Revocation,
    Standing,
    Subscription,
)
from midway.server.refusal import Refused
from midway.server.storage import pushes
from midway.server.table import tokens
from midway.server.table.summary import summary

routes = APIRouter(include_in_schema=False)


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
    return await profile_of(players, owner)


@routes.post("/me/revoke")
async def revoke(sent: Revocation, you: You, tables: AllTables, players: AllPlayers) -> Profile:
    if you.player:
        await identity.revoke(tables, players, you.player, you.device, sent.tokens)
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
