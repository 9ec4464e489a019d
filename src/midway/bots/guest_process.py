"""What a guest's own process does. Only plain numbers and words go back from here."""

from __future__ import annotations

import random
import sys
import traceback
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import Any

from midway.engine.state import State, whole
from midway.support.errors import MidwayError

_bot: dict[str, Callable[[State], Any]] = {}


def class_of(name: str) -> Any:
    module, _, kind = name.partition(":")
    if "" not in sys.path:
        sys.path.insert(0, "")  # a bot is looked for in the present folder first
    return getattr(import_module(module), kind)


def begin(name: str, seed: int) -> None:
    _bot["choose"] = made(name, seed)


def choose(state: State) -> int | str | None:
    return ask(_bot["choose"], state)


def made(name: str, seed: int | None = None) -> Callable[[State], Any]:
    """The `choose` of a new one."""
    try:
        make = class_of(name)
        random.seed(seed)
        if "numpy" in sys.modules:
            import_module("numpy.random").seed(seed)
        chooser: Callable[[State], Any] = make().choose
        return chooser
    except (Exception, SystemExit) as error:
        raise MidwayError(f"cannot be loaded: {_told(error)}") from None


def ask(chooser: Callable[[State], Any], state: State) -> int | str | None:
    try:
        action = chooser(state)
        return repr(action) if whole(action) is None else whole(action)
    except (Exception, SystemExit) as error:
        raise MidwayError(f"raised {_told(error)}") from None


def _told(error: BaseException) -> str:
    """With the last line that ran of the bot's own code."""
    ours = (str(Path(__file__).parent.parent), sys.prefix, sys.base_prefix, "<", "src/midway")
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if not frame.filename.startswith(ours)]
    place = f" ({Path(own[-1].filename).name}, line {own[-1].lineno})" if own else ""
    return f"{type(error).__name__}: {error!s:.300}{place}"
