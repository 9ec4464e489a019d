"""Pauses in long work.

Compiled code gives Ctrl-C and other threads no chance to run, until it calls something that is
interpreted, as this is.
"""

import threading
from collections.abc import Callable, Iterable, Iterator
from time import perf_counter
from typing import TypeVar

T = TypeVar("T")


class _Thread(threading.local):
    pause: Callable[[], None] | None = None  # its way of letting others go first


THREAD = _Thread()


def breathe() -> None:
    if THREAD.pause:
        THREAD.pause()


def breathing(things: Iterable[T]) -> Iterator[T]:
    for thing in things:
        breathe()
        yield thing


def now() -> float:
    return perf_counter()
