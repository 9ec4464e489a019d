"""Short lists and tuples of integers.

Compiled, these plain loops are several times as fast as `in`, `index`, `set` and `sorted`, which
compare Python objects.
"""

from __future__ import annotations


def holds(numbers: list[int], number: int) -> bool:
    return any(each == number for each in numbers)


def include(ascending: list[int], number: int) -> None:
    """Put `number` in its place, unless it is there already."""
    at = len(ascending)
    while at and ascending[at - 1] > number:
        at -= 1
    if at and ascending[at - 1] == number:
        return
    if at == len(ascending):
        ascending.append(number)
    else:
        ascending.insert(at, number)


def place_in(ascending: list[int], number: int) -> int:
    """How many of them are below `number`."""
    low, high = 0, len(ascending)
    while low < high:
        middle = (low + high) >> 1
        if ascending[middle] < number:
            low = middle + 1
        else:
            high = middle
    return low


def sorted_with(ascending: tuple[int, ...], number: int) -> tuple[int, ...]:
    at = sum(each < number for each in ascending)
    return ascending[:at] + (number,) + ascending[at:]


def without(numbers: tuple[int, ...], number: int) -> tuple[int, ...]:
    """`numbers`, less the first that is `number`."""
    at = 0
    while numbers[at] != number:
        at += 1
    return numbers[:at] + numbers[at + 1 :]
