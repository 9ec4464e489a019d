"""A real server, and a table at it as its clients see it."""

import asyncio
import copy
import json
import re
import socket
import sqlite3
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, nullcontext
from functools import partial
from http.cookiejar import DefaultCookiePolicy
from pathlib import Path

import httpx
from websockets.sync.client import connect

import midway
from midway.games import REGISTRY, spec_of
from midway.server import limits
from midway.server.hosting.registry import Registry
from midway.server.http.static import WEB
from midway.server.protocol.moves import Move
from midway.server.storage import database
from midway.server.storage.store import Store
from midway.server.table import journal, moves
from midway.server.table.state import rebuild
from midway.server.table.tokens import key_of, new_id
from midway.server.table.updates import Edition
from scripts.positions import opened
from tests.server.forks import Fork

HTTP = httpx.Client(trust_env=False, timeout=30, limits=httpx.Limits(max_keepalive_connections=0))
HTTP.cookies.jar.set_policy(DefaultCookiePolicy(allowed_domains=[]))  # only a `Device` keeps one


class Server:
    """A real `midway serve` process on a free port of this machine. With no `command`, a fork."""

    def __init__(self, folder, *flags, command=(), database=None, port=0):
        self.folder = folder
        self.file = folder / "tables.db"
        self.database = database or f"sqlite:///{self.file}"
        self.launch = (
            partial(subprocess.Popen, stdout=subprocess.PIPE, text=True) if command else Fork
        )
        self.command = [*command, "serve", "--no-browser", "--database", self.database]
        self.command += ["--push-services", "", *flags]  # no test may reach a real one
        self.excused = set()  # the warnings and errors that a test expects
        self.port = port
        folder.mkdir(exist_ok=True)
        self.start()

    def start(self):
        named = [] if self.port is None else ["--port", str(self.port)]
        hold = reserved(self.port) if self.port else nullcontext()
        with hold, (self.folder / "server.log").open("a") as log:
            self.process = self.launch([*self.command, *named], stderr=log, cwd=self.folder)
            found = re.search(r":(\d+)/", self.process.stdout.readline())
        assert found, (self.folder / "server.log").read_text()
        self.port = int(found[1])
        self.url = f"http://127.0.0.1:{self.port}"

    def kill(self):
        self.process.kill()
        return self.process.communicate()[0]

    def restart(self):
        self.kill()
        self.start()

    def log(self):
        *lines, _unfinished = (self.folder / "server.log").read_text().split("\n")
        return [json.loads(line) for line in lines]

    def metric(self, name):
        found = re.search(f"^{re.escape(name)} (.*)", call(f"{self.url}/metrics").text, re.M)
        return float(found[1]) if found else 0

    def workers(self):
        tasks = Path(f"/proc/{self.process.pid}/task").glob("*/children")
        return [int(pid) for task in tasks for pid in task.read_text().split()]

    def execute(self, statement, *values):
        with closing(sqlite3.connect(self.file, isolation_level=None)) as database:
            return database.execute(statement, values).fetchall()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if self.process.returncode is None:
            self.kill()
        complaints = [line for line in self.log() if line["level"] != "info"]
        assert [line for line in complaints if line["event"] not in self.excused] == []


@contextmanager
def reserved(port):
    """On Linux nobody is given this port by chance meanwhile, but a server may still ask for it."""
    with socket.socket() as holder:
        holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        holder.bind(("127.0.0.1", port))
        port = holder.getsockname()[1]
        if sys.platform != "linux":
            holder.close()
        yield port


def call(url, body=None, token=None, **headers):
    headers = {name.replace("_", "-"): value for name, value in headers.items()}
    headers |= {"Authorization": f"Bearer {token}"} if token else {}
    content = {"content": body} if isinstance(body, bytes) else {"json": body}
    return HTTP.request("GET" if body is None else "POST", url, headers=headers, **content)


def static_files():
    """Each file of the page, by its address."""
    folders = {"/static": WEB} | {f"/static/games/{name}": spec_of(name).web for name in REGISTRY}
    return {
        f"{prefix}/{path.relative_to(folder)}": path
        for prefix, folder in folders.items()
        for path in folder.rglob("*.*")
        if path.suffix != ".ts"
    }


def gone(pid):
    try:
        return ") Z " in Path(f"/proc/{pid}/stat").read_text()
    except OSError:
        return True


def eventually(check, seconds=60):
    """The first true answer of `check`."""
    deadline, pause = time.monotonic() + seconds, 0.01
    while not (answer := check()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(pause)
        pause = min(1.5 * pause, 0.1)  # asking must not starve what it waits for
    return answer


class Table:
    def __init__(self, server, game="danger-noodle", seats=("human", "human"), start=True, **terms):
        wanted = {"game": game, "seats": seats, "options": {"first_player": 0}, **terms}
        made = call(f"{server.url}/api/tables", wanted)
        assert made.status_code == 201, made.text
        self.id, self.host = made.json()["id"], made.json()["host_token"]
        self.url = f"{server.url}/api/tables/{self.id}"
        self.tokens = {}
        if start:
            for number in range(seats.count("human")):
                self.sit(f"Guest {number}")
            assert self.post("start", {}, self.host).status_code == 200

    @classmethod
    def at(cls, server, id, tokens, host=None):
        """One that exists already. Its seats may be numbered as JSON keeps them."""
        table = cls.__new__(cls)
        table.id, table.host = id, host
        table.tokens = {int(seat): token for seat, token in tokens.items()}
        return table.through(server)

    def through(self, server):
        """The same table and tokens, by way of another server."""
        twin = copy.copy(self)
        twin.url = f"{server.url}/api/tables/{self.id}"
        return twin

    def get(self, route, seat=None):
        return call(f"{self.url}/{route}", token=self.tokens.get(seat))

    def post(self, route, body, token=None):
        return call(f"{self.url}/{route}", body, token)

    def sit(self, name):
        answer = self.post("seats", {"name": name})
        if answer.is_success:
            self.tokens[answer.json()["seat"]] = answer.json()["token"]
        return answer

    def look(self, seat=None):
        return call(self.url, token=self.tokens.get(seat)).json()

    def move(self, seat, action, revision=None, id=None):
        revision = self.look()["revision"] if revision is None else revision
        body = {"id": id or f"move {revision}", "revision": revision, "action": action}
        return self.post("moves", body, self.tokens[seat])

    def undo(self, seat, revision=None):
        revision = self.look()["revision"] if revision is None else revision
        return self.post(
            "undo", {"id": f"undo {revision}", "revision": revision}, self.tokens[seat]
        )

    def wait_for_a_person(self):
        """For as long as the bots go on moving."""
        seen = self.look()
        while not (seen["result"] or seen["decision"]["seat"] in self.tokens):
            seen = eventually(partial(self.other_than, seen))
        return seen

    def other_than(self, seen):
        now = self.look()
        return now["version"] != seen["version"] and now

    def play(self, most=100_000):
        for _ in range(most):
            seen = self.wait_for_a_person()
            if seen["result"]:
                return seen
            seat = seen["decision"]["seat"]
            action = self.look(seat)["decision"]["options"][0]["action"]
            assert self.move(seat, action, seen["revision"]).status_code == 200
        return self.wait_for_a_person()

    @contextmanager
    def live(self, **hello):
        with connect(self.url.replace("http", "ws") + "/live", proxy=None, max_size=None) as socket:
            socket.send(json.dumps(hello))
            self.socket = socket
            yield lambda: json.loads(socket.recv(timeout=30))


def ping_until_refused(socket, receive):
    """Each ping waits for its answer, so none is sent after the server has begun to close."""
    return eventually(lambda: socket.send("ping") or receive().get("detail"))


def dealt(game, players=2, seed=0, **terms):
    """A table in play, with no server around it."""
    table = rebuild(opened(game, players, **terms))
    state = midway.Match(table.game, seed).state
    return table.after([journal.Dealt(state.log.moves, state.generator.dump())])


def moved(table, action):
    move = Move(id=table.revision, revision=table.revision, action=action)
    return table.after([moves.move(table, key_of(str(table.asked)), move)])


def update(table, seat, since):
    return json.loads(Edition(table).whole(seat, since))


def run(work):
    """In a thread of its own, since a browser's driver may hold this one's event loop."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, work).result()


def at_once(*calls):
    with ThreadPoolExecutor(len(calls)) as threads:
        return list(threads.map(lambda each: each(), calls))


def plant(server, entries, tokens):
    """Store a journal behind the server's back, and return its table."""
    table = Table.at(server, new_id(), tokens, "host")
    with closing(Store(server.database)) as store:
        texts = [journal.write_entry(entry) for entry in entries]
        run(store.append(table.id, 0, texts, rebuild(entries).due))
    return table


def directly(url, work):
    engine = database.connect(url)
    with engine.begin() as connection:
        answer = work(connection)
    engine.dispose()
    return answer


def with_tables(store, work, **settings):
    async def managed():
        tables = Registry(store, limits.Settings(tables=100, **settings))
        tables.start()
        try:
            return await asyncio.wait_for(work(tables), 60)
        finally:
            await tables.stop()

    return run(managed())


class Device:
    """A browser, as far as its cookie goes."""

    def __init__(self, server):
        self.url, self.cookie = server.url, ""

    def __call__(self, route, body=None, token=None):
        answer = call(f"{self.url}/api/{route}", body, token, Cookie=self.cookie)
        self.cookie = answer.headers.get("set-cookie", self.cookie).partition(";")[0]
        return answer

    def arrive(self, table, *tokens):
        return self(f"tables/{table.id}/arrival", {"tokens": tokens}).json()

    def link(self):
        return self("me/link", {}).json()["url"].partition("#player=")[2]

    def join(self, link):
        return self("me/join", {"link": link, "sure": True})

    def tables(self):
        while (listed := self("me/tables").json())["partial"]:
            pass
        return {table["id"]: table for table in listed["tables"]}
