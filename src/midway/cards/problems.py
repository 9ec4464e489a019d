"""What is wrong with a sheet, said so that its designer can mend it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any

from midway.support.errors import MidwayError

MOST_PROBLEMS = 200  # listed for one sheet
SHORT_LIST = 8  # of words that would fit. An example is of more use than a longer one


@dataclass
class Fault(Exception):
    """Something wrong, the word at fault and what would fit there."""

    message: str
    word: str = ""
    expected: Sequence[str] = ()
    span: tuple[int, int] | None = None  # of the words at fault, in a card's text
    guess: str | None = None  # what was probably meant
    example: str | None = None  # a sentence that works, which the message ends with


@dataclass(frozen=True)
class Problem:
    """A fault and its cell. Rows count from 1, as in a spreadsheet."""

    fault: Fault
    row: int | None = None
    column: str | None = None

    def __str__(self) -> str:
        place = [f"row {self.row}"] * bool(self.row) + [f"column {self.column}"] * bool(self.column)
        line = f"{', '.join(place)}: {self.fault.message}" if place else self.fault.message
        expected = self.fault.expected
        said = len(expected) == 1 and " " in expected[0] and expected[0] in self.fault.message
        if expected and not said and not (self.fault.example and expected[SHORT_LIST:]):
            shown = (f'"{word}"' if word in ",:;/" else word for word in expected)
            line += f" What would fit: {', '.join(shown)}."
        return line

    def as_json(self) -> dict[str, Any]:
        return {
            "row": self.row,
            "column": self.column,
            "word": self.fault.word,
            "expected": list(self.fault.expected),
            "message": self.fault.message,
        }


class PackError(MidwayError):
    """A card sheet that cannot be used, with its problems."""

    def __init__(self, problems: Sequence[Problem] | str) -> None:
        super().__init__(problems)
        self.problems = [Problem(Fault(problems))] if isinstance(problems, str) else list(problems)
        if len(self.problems) > MOST_PROBLEMS:
            more = f"These are the first {MOST_PROBLEMS} problems, and there are more."
            self.problems[MOST_PROBLEMS:] = [Problem(Fault(more))]

    def __str__(self) -> str:
        return "\n".join(str(problem) for problem in self.problems)


def closest(word: str, known: Sequence[str], cutoff: float = 0.65) -> str | None:
    spelt = {name.casefold(): name for name in known}
    close = get_close_matches(word.casefold(), spelt, n=1, cutoff=cutoff)
    return spelt[close[0]] if close else None


def unknown(
    word: str, what: str, expected: Sequence[str], span: tuple[int, int] | None = None
) -> Fault:
    guess = closest(word, expected)
    hint = f' Did you mean "{guess}"?' if guess else ""
    return Fault(f"{quoted(word)} is not {what}.{hint}", word, expected, span, guess)


def quoted(word: str) -> str:
    return word if len(word) > 1 and word[0] == word[-1] == '"' else f'"{word}"'


def refuse(*reasons: str | bool) -> None:
    """Raise PackError with those of `reasons` that are not False."""
    problems = [Problem(Fault(reason)) for reason in reasons if isinstance(reason, str)]
    if problems:
        raise PackError(problems)
