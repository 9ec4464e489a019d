"""Danger Park, Parkscape and Danger Noodle on one rules engine.

The names listed here are the public ones. Everything else in the package is private.
"""

from midway.bots import bot
from midway.cards.problems import PackError
from midway.engine.state import CHANCE, COMPILED
from midway.games import load
from midway.match.match import Match
from midway.support.errors import IllegalAction, MidwayError, RecordError

__all__ = [
    "CHANCE",
    "COMPILED",
    "IllegalAction",
    "Match",
    "MidwayError",
    "PackError",
    "RecordError",
    "bot",
    "load",
]
