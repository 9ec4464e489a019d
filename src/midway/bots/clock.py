"""The search's clock."""

from time import perf_counter


def now() -> float:
    """This stays interpreted: compiled code gives Ctrl-C and other threads no chance to run."""
    return perf_counter()
