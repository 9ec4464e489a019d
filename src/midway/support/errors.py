"""The errors that a caller can cause."""

import importlib
from collections.abc import Iterator
from contextlib import contextmanager


class MidwayError(Exception):
    """The base of every error that Midway raises on purpose."""


class SetupError(MidwayError):
    """A game, player count, option, seat or bot that does not exist."""


class IllegalAction(MidwayError):
    """An action that does not answer the pending question."""


class RecordError(MidwayError):
    """A saved game that cannot be read, replayed or written."""


class Overrun(Exception):
    """A move has used up its budget. It never leaves the engine."""


class MissingExtra(SetupError, ImportError):
    """A library that Midway installs only on request."""


@contextmanager
def extra(name: str) -> Iterator[None]:
    """Around imports of the libraries that only that extra installs."""
    importlib.invalidate_caches()  # `make run` may have installed it since the last try
    try:
        yield
    except ModuleNotFoundError as error:
        install = f"In Midway's folder, run: pip install '.[{name}]'"
        raise MissingExtra(f"This needs {error.name}. {install}") from None
