"""A process that does work for this one. It can be ended whatever it is doing, and is never left.

The libraries for this sit on `multiprocessing`, which cannot start a process from one of Dask's
workers. Pebble also polls for answers, a tenth of a second at a time.
"""

from __future__ import annotations

import io
import itertools
import os
import pickle
import signal
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread
from typing import IO, Any, TypeVar

from midway.support.errors import MidwayError

T = TypeVar("T")

MOST_SHARED = 32  # that one child keeps

_numbers = itertools.count()
_kept: dict[int, list[object]] = {}  # in a child: the parts of each shared thing


class Ended(Exception):
    """The child is no more. Its `status` is None if it was ended for taking too long."""

    def __init__(self, status: int | None) -> None:
        self.status = status


class Shared:
    """Something large that never changes, such as a game with its cards.

    A child is sent it once. After that, work that refers to any part of it sends only a number.
    """

    def __init__(self, thing: object) -> None:
        self.number = next(_numbers)
        self._parts: list[object] = []
        _pickled(thing, self._collect)
        self._places = {id(part): place for place, part in enumerate(self._parts)}
        self.pickle = pickle.dumps(self._parts)

    def refer(self, part: object) -> Any:
        place = self._places.get(id(part))
        return NotImplemented if place is None else (_part, (self.number, place))

    def _collect(self, part: object) -> Any:
        if not callable(part):
            self._parts.append(part)
        return NotImplemented


def _part(number: int, place: int) -> object:
    return _kept[number][place]


def _pickled(thing: object, reduce: Callable[[object], Any] | None) -> bytes:
    class Pickler(pickle.Pickler):
        def reducer_override(self, part: object) -> Any:
            return reduce(part) if reduce else NotImplemented

    Pickler(written := io.BytesIO()).dump(thing)
    return written.getvalue()


class Child:
    """What it prints goes to standard error, unless it is `discreet`: then nothing is shown."""

    def __init__(self, discreet: bool = False, niceness: int = 0) -> None:
        self._process: Any = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__, str(niceness)],
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL if discreet else None,
        )
        self._shared: dict[int, None] = {}  # the last to be used is last
        self._calls: SimpleQueue[object] = SimpleQueue()
        self._answers: SimpleQueue[tuple[Any, MidwayError | None] | None] = SimpleQueue()
        Thread(target=self._exchange, daemon=True).start()

    @property
    def alive(self) -> bool:
        return self._process.poll() is None

    def call(self, work: Callable[[], T], seconds: float, shared: Shared | None = None) -> T:
        """One at a time. A MidwayError is raised again here, and any other ends the child."""
        pickled, news = _pickled(work, shared.refer if shared else None), {}
        if shared:
            if shared.number not in self._shared:
                news[shared.number] = shared.pickle
            numbers = [number for number in self._shared if number != shared.number]
            self._shared = dict.fromkeys([*numbers, shared.number][-MOST_SHARED:])
        self._calls.put((list(self._shared), news, pickled))
        try:
            answer = self._answers.get(timeout=seconds)
        except Empty:
            self.close()
            raise Ended(None) from None
        if answer is None:
            self.close()
            raise Ended(self._process.returncode)
        result: T = answer[0]
        if answer[1]:
            raise answer[1]
        return result

    def close(self) -> None:
        self._process.kill()
        self._process.wait()
        self._calls.put(None)
        self._answers.put(None)

    def _exchange(self) -> None:
        """In a thread, since a pipe has no time-out."""
        # However the pipe or the answer is broken, the child is of no more use.
        with suppress(Exception), self._process.stdin as calls, self._process.stdout as answers:
            while (call := self._calls.get()) is not None:
                _send(call, calls)
                self._answers.put(pickle.load(answers))
        self._answers.put(None)


def _send(message: object, pipe: IO[bytes]) -> None:
    pipe.write(pickle.dumps(message))
    pipe.flush()


def _listen(pipe: IO[bytes], calls: SimpleQueue[Any]) -> None:
    """In a thread, so that even work in an endless loop ends when the parent does."""
    try:
        while True:
            calls.put(pickle.load(pipe))
    finally:
        os._exit(0)


def _serve(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent
    if niceness and hasattr(os, "nice"):
        os.nice(niceness)
    source, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    calls: SimpleQueue[Any] = SimpleQueue()
    Thread(target=_listen, args=(source, calls), daemon=True).start()
    while True:
        wanted, news, work = calls.get()
        for number in _kept.keys() - wanted:
            del _kept[number]
        _kept.update({number: pickle.loads(parts) for number, parts in news.items()})
        answer: tuple[object, MidwayError | None]
        try:
            answer = pickle.loads(work)(), None
        except MidwayError as error:
            answer = None, MidwayError(str(error))
        sys.stdout.flush()
        _send(answer, answers)


if __name__ == "__main__":
    from midway.support import child  # the module that pickles name, not this copy of it

    try:
        child._serve(int(sys.argv[1]))
    finally:
        sys.excepthook(*sys.exc_info())
        os._exit(1)  # a usual exit would wait for the lock that the listener holds
