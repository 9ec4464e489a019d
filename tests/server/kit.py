"""A real server, and a table at it as its clients see it."""

import json
import re
import subprocess
import sys
import time
from contextlib import contextmanager

import httpx
from websockets.sync.client import connect

HTTP = httpx.Client(trust_env=False, timeout=30, limits=httpx.Limits(max_keepalive_connections=0))


class Server:
    """A real `midway serve` process on a free port of this machine."""

    def __init__(self, folder, command=(sys.executable, "-m", "midway")):
        self.folder = folder
        self.command = command
        self.port = 0
        self.start()

    def start(self):
        database = f"sqlite:///{self.folder / 'tables.db'}"
        arguments = ["serve", "--no-browser", "--port", str(self.port), "--database", database]
        with (self.folder / "errors.log").open("a") as errors:
            self.process = subprocess.Popen(
                [*self.command, *arguments],
                stdout=subprocess.PIPE,
                stderr=errors,
                text=True,
                cwd=self.folder,
            )
        self.port = int(re.search(r":(\d+)/", self.process.stdout.readline())[1])
        self.url = f"http://127.0.0.1:{self.port}"

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()
        assert (self.folder / "errors.log").read_text() == ""


def call(url, body=None, token=None):
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    return HTTP.request("GET" if body is None else "POST", url, json=body, headers=headers)


class Table:
    def __init__(
        self, server, game="danger-noodle", seats=("human", "human"), start=True, **options
    ):
        wanted = {"game": game, "seats": seats, "options": {"first_player": 0} | options}
        made = call(f"{server.url}/api/tables", wanted)
        assert made.status_code == 201, made.text
        self.id, self.host = made.json()["id"], made.json()["host_token"]
        self.url = f"{server.url}/api/tables/{self.id}"
        self.tokens = {}
        if start:
            for number in range(seats.count("human")):
                self.sit(f"Guest {number}")
            assert self.post("start", {}, self.host).status_code == 200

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

    def wait_for_a_person(self):
        for _ in range(3000):
            seen = self.look()
            if seen["result"] or seen["decision"]["seat"] in self.tokens:
                return seen
            time.sleep(0.01)
        raise AssertionError("The bots did not move.")

    def play(self, moves=100_000):
        for _ in range(moves):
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
            yield lambda: json.loads(socket.recv(timeout=30))
