"""What `make run` does behind the server: compile the engine, and install the designers' tools.

It ends when the server does. Each step is kept whole or not at all, so the next start goes on.
"""

import os
import signal
import subprocess
import sys
import time
import tomllib
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread

from compiling.sources import current_build
from scripts.environment import ROOT, pip_install

LATER = Path(sys.prefix, "later")
LOG = Path(sys.prefix, "background.log")
PROBE = "from compiling.build import can_compile; raise SystemExit(not can_compile())"
SLOWER = "`expert` and hints are weaker and reviews slower"


def say(line: str) -> None:
    print(line, flush=True)


def succeeds(command: Sequence[str | Path]) -> bool:
    with LOG.open("a") as log:
        return not subprocess.run(command, stdout=log, stderr=log, check=False).returncode


def install(name: str, requirements: list[str]) -> bool:
    LATER.mkdir(exist_ok=True)
    if not (LATER / name).exists():
        with TemporaryDirectory(dir=LATER) as folder:
            made = Path(folder, name)
            if succeeds([*pip_install(Path(sys.executable)), "--target", made, *requirements]):
                with suppress(OSError):  # another server's install finished first
                    made.rename(LATER / name)
    return (LATER / name).exists()


def main() -> None:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    LOG.write_text("")
    compiling = not current_build().exists()
    if compiling and not succeeds([sys.executable, "-c", PROBE]):
        compiling = False
        say(f"There is no C compiler or no Python.h. All works, but {SLOWER}.")
    elif compiling:
        say(f"Compiling the engine in the background. Play meanwhile: only {SLOWER}.")
    os.nice(19)
    if not (LATER / "lab").exists():
        say("Installing the tools that balance and print cards, in the background.")
        done = install("lab", project["project"]["optional-dependencies"]["lab"])
        say("The card tools are ready." if done else f"That install failed, as {LOG} tells.")
    if compiling:
        tools = project["build-system"]["requires"]
        if install("compiler", tools) and succeeds([sys.executable, "-m", "compiling"]):
            say("The engine is compiled, and the next `make run` will use it.")
        else:
            say(f"Compiling failed, as {LOG} tells. All works, but {SLOWER}.")


def end_with(server: int) -> None:
    while os.getppid() == server:
        time.sleep(0.2)
    os.killpg(0, signal.SIGINT)  # on which pip and the compiler clear up after themselves


if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a shell's `&` has it ignored
    with suppress(KeyboardInterrupt):
        Thread(target=end_with, args=[int(sys.argv[1])], daemon=True).start()
        main()
