"""Doing the work on a Dask cluster, which gives a lost worker's batches to the others."""

from __future__ import annotations

import logging
from collections.abc import Callable
from concurrent.futures import CancelledError
from importlib.metadata import version
from typing import Any, TypeVar

from distributed import Client, KilledWorker

from midway.lab.runner import Runner
from midway.support.errors import MidwayError, SetupError

T = TypeVar("T")

PATIENCE = 20  # seconds, for the scheduler to answer and for a first worker to join


class Cluster(Runner):
    def __init__(self, address: str) -> None:
        super().__init__()
        logging.getLogger("distributed").setLevel(logging.CRITICAL)
        try:
            self.client: Any = Client(address, timeout=PATIENCE, set_as_default=False)
        except (OSError, ValueError) as error:
            raise SetupError(f"No Dask scheduler answers at {address}: {error}") from None
        self.cleanup.callback(self.client.close)
        try:
            self._check(address)
        except BaseException:
            self.cleanup.close()
            raise

    def workers(self) -> int:
        return max(1, sum(self.client.nthreads().values()))

    def submit(self, job: Callable[[range], T], numbers: range) -> Callable[[], T]:
        future = self.client.submit(job, numbers, pure=False)

        def wait() -> T:
            try:
                result: T = future.result()
            except (CancelledError, KilledWorker, OSError) as error:
                raise MidwayError(f"The cluster could not finish the run: {error}") from None
            return result

        return wait

    def _check(self, address: str) -> None:
        """Another version could play other games, and the digest would then mean nothing."""
        try:
            self.client.wait_for_workers(1, timeout=PATIENCE)
        except TimeoutError:
            raise SetupError(f"The cluster at {address} has no workers.") from None
        ours = version("midway")
        for worker, theirs in self.client.run(version, "midway", on_error="return").items():
            if theirs != ours:
                raise SetupError(f"The worker at {worker} needs Midway {ours}, as here: {theirs}.")
