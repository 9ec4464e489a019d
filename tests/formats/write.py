"""Writes a release's fixtures: `python -m tests.formats.write tests/formats/N`."""

import json
import lzma
import sqlite3
import sys
import tempfile
import zipfile
from contextlib import closing
from itertools import cycle
from pathlib import Path

import midway
from midway.games import spec_of
from midway.match.match import record_of
from tests.formats.pins import lasting, phrase_ids, trace
from tests.kit import GAMES, pack_of, play_out
from tests.mechanics import mechanics_pack
from tests.server.kit import Device, Server, Table, eventually
from tests.server.packs import QUICK
from tests.server.test_studio import photo
from tests.writer import Writer

MOST_MOVES = 1000  # so that the tests stay quick
ADDED = "deck,name,copies,value,text,art,set,manual,notes\n"
ADDED += "animal,Yak,2,7,,art/yak.jpg,Hills,,shaggy\n"
ADDED += "special,Yodel,1,,Everyone yodels.,,Hills,yes,\n"
ADDED += "animal,Formal Chicken,0,,,,,,\n"


def varied_games(name):
    spec = spec_of(name)
    counts = cycle(spec.players)
    for option in spec.options:
        chosen = {option.name: option.choices(2)[:9][-1]}
        yield f"the option {option.name}", spec.load(next(counts), options=chosen)
    packs = {"the expansion": spec.with_expansion(spec.built_in), "mechanics": mechanics_pack(name)}
    packs |= {f"random sentences {n}": pack_of(name, Writer(name, n).pack()) for n in (1, 2, 3)}
    while True:
        for about, pack in packs.items():
            yield about, spec.load(next(counts), pack)


def write_games(folder, name):
    games = []
    for seed, (about, game) in enumerate(varied_games(name)):
        state = play_out(midway.Match(game, seed).state, seed=seed)
        if not state.called_off and len(state.log.moves) < MOST_MOVES:
            saved = record_of(state).as_json()
            games.append({"about": f"{seed}: {about}", "saved": saved, "trace": trace(saved)})
        if len(games) == 30:
            break
    (folder / f"{name}-games.json.xz").write_bytes(lzma.compress(json.dumps(games).encode()))


def write_sheet(folder):
    with zipfile.ZipFile(folder / "danger-noodle-hills.zip", "w", zipfile.ZIP_DEFLATED) as bundle:
        bundle.writestr("hills.csv", ADDED)
        bundle.writestr("art/yak.jpg", photo((400, 400), quality=10))


def an_evening(server, ada):
    """Between them, the tables have every kind of entry. Returns them, a picture and a pack."""

    def sure(answer):
        assert answer.is_success, answer.text
        return answer.json() if answer.content else None

    def adopted(made):
        return Table.at(server, made["id"], {made.get("seat", 0): made["token"]})

    picture = sure(ada("pictures?name=yak.jpg", photo((400, 400))))["id"]
    pictures, pack = {"yak.jpg": picture}, [QUICK[0] | {"art": "yak.jpg"}]
    sheet = {"id": "hills", "title": "Hills 🐃", "base": "none", "pictures": pictures}
    sheet |= {"changes": [{"key": "a", "cells": pack[0]}], "deleted": [], "remarks": ["A remark"]}
    sure(ada("me/drafts", {"game": "danger-noodle", "sheet": sheet, "had": None, "version": "a"}))
    sure(ada("drafts/hills/run?game=danger-noodle", {"pack": pack, "players": 2, "games": 40}))
    eventually(lambda: ada("drafts/hills/run").json()["stage"] == "done")

    over = Table(server, pack=pack, pictures=pictures, options={"first_player": 0, "goal": 30})
    over.play()
    sure(over.post("rating", {"stars": 4, "note": "Short"}, over.tokens[0]))
    sure(over.post("chat", {"id": "a", "text": "Again? 🐍"}, over.tokens[1]))
    rematch = over.through(server)
    rematch.id = sure(over.post("rematch", {}, over.host))["id"]
    retried = adopted(sure(over.post("play-on", {"step": 1, "name": "Ada"})))

    rules = {"first_player": 0, "equal_turns": True}
    long = Table(server, "parkscape", ["human"] * 3, expansion=True, options=rules)
    long.play(4)
    while not (seen := long.look(long.look()["decision"]["seat"]))["undo"]:
        long.play(1)
    sure(long.undo(seen["seat"]))
    for timer in (600, None):
        sure(long.post("timer", {"timer": timer}, long.host))
    idle = (seen["seat"] + 1) % 3
    for away in (True, False):
        sure(long.post("presence", {"away": away}, long.tokens[idle]))
    sure(long.post("claims", claim := {"seat": 2, "id": "x" * 32}))
    verdict = {"at": long.look()["claim"]["at"], "agrees": True}
    for seat in (0, 1):
        sure(long.post("verdict", verdict, long.tokens[seat]))
    long.tokens[2] = sure(long.post("claims", claim))["token"]

    tried = {"game": "danger-noodle", "card": QUICK[0]["name"], "pack": pack}
    sandbox = adopted(sure(ada("drafts/try", tried)))
    outcome = sandbox.look(0)["sandbox"]["outcomes"] or sandbox.look(0)["decision"]["options"]
    sure(sandbox.move(0, outcome[0]["action"]))
    sure(sandbox.post("sandbox/back", {"id": "back"}, sandbox.tokens[0]))
    sure(sandbox.post("sandbox/lucky", {"lucky": True}, sandbox.tokens[0]))
    if sandbox.look(0)["sandbox"]["outcomes"]:
        step = {"id": "luck", "revision": sandbox.look()["revision"]}
        sure(sandbox.post("sandbox/luck", step, sandbox.tokens[0]))

    park = Table(server, "danger-park", ("human", "easy"), options={"incident_limit": 2})
    park.play(10)
    tables = [over, rematch.through(server), retried, long, sandbox, park]
    for table in tables:
        ada.arrive(table, table.tokens[0])
    sure(ada("me", {"name": "Ada"}))
    return tables, picture, pack


def write_database(folder):
    with tempfile.TemporaryDirectory() as scratch, Server(Path(scratch)) as server:
        ada = Device(server)
        tables, picture, pack = an_evening(server, ada)
        asked = [
            ("me", {}, None),
            ("me/drafts/hills", None, None),
            ("drafts/hills/run", None, None),
        ]
        asked += [("drafts/hills/playtests?game=danger-noodle", {"pack": pack}, None)]
        asked += [(f"tables/{tables[0].id}/pictures", None, None)]
        asked += [(f"tables/{table.id}", None, table.tokens[0]) for table in tables]
        expected = {
            "cookie": ada.cookie,
            "host": tables[0].host,
            "picture": picture,
            "tables": [{"id": table.id, "tokens": table.tokens} for table in tables],
            "answers": [[request, lasting(ada(*request).json())] for request in asked],
        }
        (folder / "tables.db").unlink(missing_ok=True)
        with closing(sqlite3.connect(server.file)) as database:
            database.execute("VACUUM INTO ?", [str(folder / "tables.db")])
    (folder / "expected.json").write_text(json.dumps(expected) + "\n")


if __name__ == "__main__":
    into = Path(sys.argv[1]).resolve()
    into.mkdir(exist_ok=True)
    write_sheet(into)
    write_database(into)
    (into / "phrases.json").write_text(json.dumps({game: phrase_ids(game) for game in GAMES}))
    for game in GAMES:
        write_games(into, game)
