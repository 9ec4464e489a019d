"""Short lists and tuples of integers.

Compiled, these plain loops are several times as fast as `in`, `index`, `set` and `sorted`, which
compare Python objects.
"""

from __future__ import annotations

from typing import Final

from midway.support.native import i64

SHORT: Final = 4


def numbers_below(limit: int) -> list[int]:
    return [number for number in range(limit)]  # noqa: C416


def holds(numbers: list[int], number: int) -> bool:
    return any(each == number for each in numbers)


def include(ascending: list[int], number: int) -> None:
    """Put `number` in its place, unless it is there already."""
    if not ascending or ascending[-1] < number:
        ascending.append(number)
        return
    at = place_in(ascending, number)
    if ascending[at] != number:
        ascending.insert(at, number)


def distinct(numbers: list[int]) -> list[int]:
    """Ascending. It is quickest when they lie close together."""
    if len(numbers) < 2:
        return numbers
    if len(numbers) <= SHORT:
        ascending: list[int] = []
        for number in numbers:
            include(ascending, number)
        return ascending
    low = high = numbers[0]
    for number in numbers:
        low, high = min(low, number), max(high, number)
    seen = [False] * (high - low + 1)
    for number in numbers:
        seen[number - low] = True
    return [low + at for at in range(len(seen)) if seen[at]]


def place_in(ascending: list[int], number: int) -> int:
    """How many of them are below `number`."""
    low: i64 = 0
    high: i64 = len(ascending)
    while low < high:
        middle = (low + high) >> 1
        if ascending[middle] < number:
            low = middle + 1
        else:
            high = middle
    return low


def remove(numbers: list[int], number: int) -> None:
    at = 0
    while numbers[at] != number:
        at += 1
    numbers.pop(at)


def sorted_with(ascending: tuple[int, ...], number: int) -> tuple[int, ...]:
    at = sum(each < number for each in ascending)
    if at == len(ascending):
        return ascending + (number,)
    return ascending[:at] + (number,) + ascending[at:]


def without(numbers: tuple[int, ...], number: int) -> tuple[int, ...]:
    """`numbers`, less the first that is `number`."""
    at = 0
    while numbers[at] != number:
        at += 1
    return numbers[:at] + numbers[at + 1 :]
