"""The process in which a guest plays. It reads pickles, and answers with lines of JSON."""

from __future__ import annotations

import json
import os
import pickle
import random
import signal
import sys
import traceback
from importlib import import_module
from pathlib import Path
from queue import SimpleQueue
from threading import Thread
from typing import Any, BinaryIO

from midway.bots.guest import NEW_GAME
from midway.engine.state import whole


def listen(source: BinaryIO, messages: SimpleQueue[Any]) -> None:
    """In a thread, so that even a bot in an endless loop ends when its host does."""
    try:
        while mark := source.read(1):
            if mark == NEW_GAME:
                unpickler = pickle.Unpickler(source)
            messages.put(unpickler.load())
    finally:
        os._exit(0)


def new_bot(name: str, seed: int) -> Any:
    module, _, kind = name.partition(":")
    make = getattr(import_module(module), kind)
    random.seed(seed)
    if "numpy" in sys.modules:
        import_module("numpy.random").seed(seed)
    return make().choose


def told(error: BaseException) -> str:
    """With the last line that ran of the bot's own code."""
    ours = (str(Path(__file__).parent.parent), sys.prefix, sys.base_prefix, "<", "src/midway")
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if not frame.filename.startswith(ours)]
    place = f" ({Path(own[-1].filename).name}, line {own[-1].lineno})" if own else ""
    return f"{type(error).__name__}: {error!s:.300}{place}"


def serve(name: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # Whatever the bot prints goes to standard error, and it has no input.
    source, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "w")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    messages: SimpleQueue[Any] = SimpleQueue()
    Thread(target=listen, args=(source, messages), daemon=True).start()
    while True:
        message = messages.get()
        loading = isinstance(message, int)
        reply: dict[str, Any] = {"action": None}
        try:
            if loading:
                choose = new_bot(name, message)
            else:
                action = choose(message)
                reply["action"] = repr(action) if whole(action) is None else whole(action)
        except (Exception, SystemExit) as error:
            reply["error"] = f"{'cannot be loaded:' if loading else 'raised'} {told(error)}"
        sys.stdout.flush()
        print(json.dumps(reply), file=replies, flush=True)


if __name__ == "__main__":
    serve(sys.argv[1])
