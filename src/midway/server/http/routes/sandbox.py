"""The routes of a table at which a designer tries a card."""

from functools import partial

from fastapi import APIRouter, Request

from midway.server.http.bodies import is_upload
from midway.server.http.peers import address_of
from midway.server.http.routes.common import AllTables, Key
from midway.server.protocol.moves import Step, Stored
from midway.server.protocol.sandbox import LuckSwitch, NewSandbox, SandboxMade, StepBack
from midway.server.storage import pictures
from midway.server.table import sandbox, tokens

SEARCH_SECONDS = 60

routes = APIRouter(include_in_schema=False)


@routes.post("/drafts/try", status_code=201)
async def try_card(wanted: NewSandbox, request: Request, tables: AllTables) -> SandboxMade:
    if not is_upload(request):  # or else it has been counted
        request.app.state.rates.uploads.spend(address_of(request))
    id, token = tokens.new_id(), tokens.new_token()
    tables.proofreaders.check_room()
    job = partial(sandbox.open_sandbox, wanted, tokens.key_of(token))
    entries = await tables.proofreaders.run(job, SEARCH_SECONDS)
    await tables.open(id, lambda: entries)
    await pictures.show(tables.store, id, wanted.pictures.values())
    return SandboxMade(id=id, token=token)


@routes.post("/tables/{id}/sandbox/back")
async def step_back(id: str, sent: StepBack, key: Key, tables: AllTables) -> Stored:
    table = await tables.change(id, lambda table: sandbox.step_back(table, key, sent))
    return Stored(revision=table.revision)


@routes.post("/tables/{id}/sandbox/luck")
async def leave_to_luck(id: str, sent: Step, key: Key, tables: AllTables) -> Stored:
    table = await tables.change(id, lambda table: sandbox.leave_to_luck(table, key, sent))
    return Stored(revision=table.revision)


@routes.post("/tables/{id}/sandbox/lucky")
async def set_luck(id: str, sent: LuckSwitch, key: Key, tables: AllTables) -> Stored:
    table = await tables.change(id, lambda table: sandbox.set_luck(table, key, sent.lucky))
    return Stored(revision=table.revision)
