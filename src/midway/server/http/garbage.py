"""Collecting reference cycles, seldom.

A move makes hundreds of objects that last until the table's next move, and hardly a cycle. Python's
own schedule would look at each several times, and stop a busy server for 50 ms every second or two.
"""

import asyncio
import gc
import sys
import time

LOOK_SECONDS = 10
IDLE_SHARE = 0.1  # of a core
MOST_GROWTH = 5_000_000  # blocks of memory, about 400 MB, that a busy server lets pile up


async def collect_now_and_then() -> None:
    """Once memory has grown by half, at the next quiet moment."""
    gc.freeze()
    gc.disable()
    kept = sys.getallocatedblocks()
    while True:
        used = time.process_time()
        await asyncio.sleep(LOOK_SECONDS)
        idle = time.process_time() - used < IDLE_SHARE * LOOK_SECONDS
        growth = sys.getallocatedblocks() - kept
        if growth > kept / 2 and (idle or growth > MOST_GROWTH):
            gc.collect()
            kept = sys.getallocatedblocks()
