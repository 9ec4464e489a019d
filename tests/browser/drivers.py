"""The system's own Firefox and WebKit, which Playwright cannot drive."""

import json
import os
import re
import signal
import subprocess
from base64 import b64decode
from contextlib import ExitStack, contextmanager, suppress
from itertools import count

import httpx
from websockets.sync.client import connect

from tests.server.kit import eventually, reserved

# Where a click would land on the first match, once that is in view with nothing over it.
AIM = """((target) => {
  target?.scrollIntoView({ block: "nearest", inline: "nearest" });
  const box = target?.getBoundingClientRect();
  const at = box && [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
  return at && target.contains(document.elementFromPoint(...at)) && at;
})(document.querySelector(%s))"""
COLLECT_ERRORS = """["error", "unhandledrejection", "securitypolicyviolation"].forEach((kind) => {
  window.errors = [];
  addEventListener(kind, (e) => errors.push(`${e.message ?? e.reason ?? e.violatedDirective}`));
})"""


class Driver(ExitStack):
    """A subclass has `start`, `goto`, `evaluate`, `perform`, `screenshot` and `errors`."""

    def __init__(self, folder):
        super().__init__()
        self.folder, self.log = folder, folder / "output.log"

    def launch(self, *command):
        homes = ("HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME")
        env = {"PATH": os.environ["PATH"], **dict.fromkeys(homes, str(self.folder))}
        with self.log.open("w") as log:
            process = subprocess.Popen(command, env=env, stdout=log, stderr=log, process_group=0)
        self.callback(process.wait)
        self.callback(os.killpg, process.pid, signal.SIGTERM)

    def dead_end(self):
        """A port of ours that refuses all. As a proxy, it keeps a browser from any other host."""
        return self.enter_context(reserved(0))

    def wait_for(self, expression):
        return eventually(lambda: self.evaluate(expression))

    def click(self, selector):
        x, y = self.wait_for(AIM % json.dumps(selector))
        steps = [{"type": "pointerMove", "x": x, "y": y}]
        steps += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self.perform([{"type": "pointer", "id": "mouse", "actions": steps}])


class Firefox(Driver):
    """By WebDriver BiDi."""

    def start(self):
        port = self.dead_end()
        preferences = {
            "app.normandy.enabled": False,
            "app.update.disabledForTesting": True,
            "datareporting.policy.dataSubmissionEnabled": False,
            "extensions.update.enabled": False,
            "media.gmp-manager.updateEnabled": False,
            "network.captive-portal-service.enabled": False,
            "network.connectivity-service.enabled": False,
            "network.dns.disabled": True,
            "network.proxy.allow_bypass": False,
            "network.proxy.failover_direct": False,
            "network.proxy.http": "127.0.0.1",
            "network.proxy.http_port": port,
            "network.proxy.ssl": "127.0.0.1",
            "network.proxy.ssl_port": port,
            "network.proxy.type": 1,
            "network.trr.mode": 5,
            "toolkit.telemetry.enabled": False,
        }
        lines = [f"user_pref({json.dumps(each)[1:-1]});\n" for each in preferences.items()]
        (self.folder / "user.js").write_text("".join(lines))
        flags = ("--headless", "--no-remote", "--remote-debugging-port", "0")
        self.launch("firefox-esr", *flags, "--profile", self.folder)
        address = eventually(lambda: re.search(r"(ws://\S+)\n", self.log.read_text()))[1]
        self.socket = self.enter_context(connect(f"{address}/session", proxy=None, max_size=None))
        self.ids, self.entries = count(), []
        self.send("session.new", capabilities={})
        self.send("session.subscribe", events=["log.entryAdded"])
        self.tab = self.send("browsingContext.create", type="tab")["context"]

    def send(self, method, **params):
        self.socket.send(json.dumps({"id": next(self.ids), "method": method, "params": params}))
        while (message := json.loads(self.socket.recv(timeout=60)))["type"] == "event":
            self.entries.append(message["params"])
        assert message["type"] == "success", message
        return message["result"]

    def goto(self, url, size):
        self.send("browsingContext.setViewport", context=self.tab, viewport=size)
        self.send("browsingContext.navigate", context=self.tab, url=url, wait="complete")

    def evaluate(self, expression):
        script = f"JSON.stringify(({expression}) ?? null)"
        target = {"context": self.tab}
        answer = self.send("script.evaluate", expression=script, target=target, awaitPromise=False)
        assert answer["type"] == "success", answer
        return json.loads(answer["result"]["value"])

    def perform(self, actions):
        self.send("input.performActions", context=self.tab, actions=actions)

    def screenshot(self):
        return b64decode(self.send("browsingContext.captureScreenshot", context=self.tab)["data"])

    def errors(self):
        self.evaluate("null")  # and take in the events that came before its answer
        return [entry["text"] for entry in self.entries if entry["level"] == "error"]


class WebKit(Driver):
    """By plain WebDriver, which has no events, so a page collects its errors once it has loaded."""

    def start(self):
        port = self.enter_context(reserved(0))
        display = ("xvfb-run", "-a", "-s", "-screen 0 1600x1200x24")
        cheaply = ("env", "WEBKIT_DISABLE_COMPOSITING_MODE=1")  # with no OpenGL to emulate
        self.launch(*display, *cheaply, "WebKitWebDriver", f"--port={port}")
        self.http = self.enter_context(httpx.Client(trust_env=False, timeout=60))
        self.url = f"http://127.0.0.1:{port}"
        eventually(self.listens)
        proxy = f"127.0.0.1:{self.dead_end()}"
        proxies = {"httpProxy": proxy, "sslProxy": proxy, "noProxy": ["127.0.0.1"]}
        wanted = {"proxy": {"proxyType": "manual", **proxies}}
        session = self.send("session", capabilities={"alwaysMatch": wanted})["sessionId"]
        self.url += f"/session/{session}"

    def listens(self):
        with suppress(httpx.ConnectError):
            return self.http.get(f"{self.url}/status").is_success

    def send(self, route, **body):
        answer = self.http.request(
            "POST" if body else "GET", f"{self.url}/{route}", json=body or None
        )
        assert answer.is_success, answer.text
        return answer.json()["value"]

    def goto(self, url, size):
        self.send("window/rect", **size)
        self.send("url", url=url)
        self.evaluate(COLLECT_ERRORS)

    def evaluate(self, expression):
        return self.send("execute/sync", script=f"return ({expression})", args=[])

    def perform(self, actions):
        self.send("actions", actions=actions)

    def screenshot(self):
        return b64decode(self.send("screenshot"))

    def errors(self):
        return self.evaluate("window.errors")


@contextmanager
def driven(kind, folder):
    with kind(folder) as driver:
        driver.start()
        yield driver
