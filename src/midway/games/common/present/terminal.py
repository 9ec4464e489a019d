"""Shared by the games' text drawings."""

from collections.abc import Iterable
from textwrap import fill


def wrapped(lines: Iterable[str], columns: int) -> list[str]:
    return [fill(line, max(40, columns), subsequent_indent=" " * 8) for line in lines]
