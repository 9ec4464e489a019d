"""A card with its place in a sheet, for whatever has something to tell its designer."""

from __future__ import annotations

from dataclasses import dataclass, replace

from midway.cards.language.reader import Text
from midway.cards.problems import Fault, Problem
from midway.cards.runtime.phrase import Card


@dataclass(frozen=True, eq=False)
class Entry:
    """The card's `traits` lack any cell that could not be read."""

    row: int
    card: Card
    manual: bool = False
    text: Text | None = None  # if it was parsed
    expansion: str = ""  # the name of its file, if it is in one

    def concern(
        self, column: str, message: str, word: str = "", guess: str | None = None
    ) -> Concern:
        hint = f' Did you mean "{guess}"?' if guess else ""
        return Concern(Fault(message + hint, word, guess=guess), self, column)


@dataclass(frozen=True)
class Concern:
    """What a warning is about: a cell, or else the pack as a whole."""

    fault: Fault
    entry: Entry | None = None
    column: str | None = None

    def as_problem(self) -> Problem:
        problem = Problem(self.fault, self.entry.row if self.entry else None, self.column)
        return blamed(self.entry.expansion, problem) if self.entry else problem


def blamed(expansion: str, problem: Problem) -> Problem:
    where = f"In {expansion}: " if expansion else ""
    return replace(problem, fault=replace(problem.fault, message=where + problem.fault.message))
