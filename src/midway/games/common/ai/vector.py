"""A layer's worth of numbers, for a network that needs no library.

Compiled, a list keeps each float in an object of its own, while an attribute is a bare machine
number. So the sums are written out.
"""

from __future__ import annotations

from typing import Final, final

from midway.support.native import mypyc_attr

HALF: Final = 16
WIDTH: Final = 2 * HALF


@final
@mypyc_attr(acyclic=True)
class Half:
    def __init__(self, numbers: list[float]) -> None:
        self.a = numbers[0]
        self.b = numbers[1]
        self.c = numbers[2]
        self.d = numbers[3]
        self.e = numbers[4]
        self.f = numbers[5]
        self.g = numbers[6]
        self.h = numbers[7]
        self.i = numbers[8]
        self.j = numbers[9]
        self.k = numbers[10]
        self.l = numbers[11]
        self.m = numbers[12]
        self.n = numbers[13]
        self.o = numbers[14]
        self.p = numbers[15]

    def assign(self, other: Half) -> None:
        self.a = other.a
        self.b = other.b
        self.c = other.c
        self.d = other.d
        self.e = other.e
        self.f = other.f
        self.g = other.g
        self.h = other.h
        self.i = other.i
        self.j = other.j
        self.k = other.k
        self.l = other.l
        self.m = other.m
        self.n = other.n
        self.o = other.o
        self.p = other.p

    def add(self, other: Half, times: float) -> None:
        self.a += other.a * times
        self.b += other.b * times
        self.c += other.c * times
        self.d += other.d * times
        self.e += other.e * times
        self.f += other.f * times
        self.g += other.g * times
        self.h += other.h * times
        self.i += other.i * times
        self.j += other.j * times
        self.k += other.k * times
        self.l += other.l * times
        self.m += other.m * times
        self.n += other.n * times
        self.o += other.o * times
        self.p += other.p * times

    def rectify(self) -> None:
        self.a = (self.a + abs(self.a)) * 0.5
        self.b = (self.b + abs(self.b)) * 0.5
        self.c = (self.c + abs(self.c)) * 0.5
        self.d = (self.d + abs(self.d)) * 0.5
        self.e = (self.e + abs(self.e)) * 0.5
        self.f = (self.f + abs(self.f)) * 0.5
        self.g = (self.g + abs(self.g)) * 0.5
        self.h = (self.h + abs(self.h)) * 0.5
        self.i = (self.i + abs(self.i)) * 0.5
        self.j = (self.j + abs(self.j)) * 0.5
        self.k = (self.k + abs(self.k)) * 0.5
        self.l = (self.l + abs(self.l)) * 0.5
        self.m = (self.m + abs(self.m)) * 0.5
        self.n = (self.n + abs(self.n)) * 0.5
        self.o = (self.o + abs(self.o)) * 0.5
        self.p = (self.p + abs(self.p)) * 0.5

    def dot(self, other: Half) -> float:
        total = self.a * other.a + self.b * other.b + self.c * other.c + self.d * other.d
        total += self.e * other.e + self.f * other.f + self.g * other.g + self.h * other.h
        total += self.i * other.i + self.j * other.j + self.k * other.k + self.l * other.l
        return total + self.m * other.m + self.n * other.n + self.o * other.o + self.p * other.p

    def feed(self, rows: list[Vector], first: int, into: Vector) -> None:
        into.add(rows[first], self.a)
        into.add(rows[first + 1], self.b)
        into.add(rows[first + 2], self.c)
        into.add(rows[first + 3], self.d)
        into.add(rows[first + 4], self.e)
        into.add(rows[first + 5], self.f)
        into.add(rows[first + 6], self.g)
        into.add(rows[first + 7], self.h)
        into.add(rows[first + 8], self.i)
        into.add(rows[first + 9], self.j)
        into.add(rows[first + 10], self.k)
        into.add(rows[first + 11], self.l)
        into.add(rows[first + 12], self.m)
        into.add(rows[first + 13], self.n)
        into.add(rows[first + 14], self.o)
        into.add(rows[first + 15], self.p)


@final
@mypyc_attr(acyclic=True)
class Vector:
    def __init__(self, numbers: list[float]) -> None:
        self.low: Final = Half(numbers)
        self.high: Final = Half(numbers[HALF:])

    def assign(self, other: Vector) -> None:
        self.low.assign(other.low)
        self.high.assign(other.high)

    def add(self, other: Vector, times: float) -> None:
        if times:
            self.low.add(other.low, times)
            self.high.add(other.high, times)

    def rectify(self) -> None:
        """What is negative becomes zero."""
        self.low.rectify()
        self.high.rectify()

    def dot(self, other: Vector) -> float:
        return self.low.dot(other.low) + self.high.dot(other.high)

    def feed(self, rows: list[Vector], into: Vector) -> None:
        """Add its product with the matrix `rows` to another."""
        self.low.feed(rows, 0, into)
        self.high.feed(rows, HALF, into)


ZEROS: Final = [0.0] * WIDTH
ZERO: Final = Vector(ZEROS)
