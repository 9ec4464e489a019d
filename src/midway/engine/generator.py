"""A small random generator that is cheap to copy."""

from __future__ import annotations

import operator
import secrets
import struct
from hashlib import blake2b
from typing import Any, Final, final

from midway.support.errors import SetupError
from midway.support.native import i64, mypyc_attr

WORD: Final = 0xFFFFFFFF


@final
@mypyc_attr(serializable=True, acyclic=True)
class Generator:
    """Chris Doty-Humphrey's sfc32: 128 bits of state in four words."""

    def __init__(self, a: int, b: int, c: int, counter: int) -> None:
        self.a = a
        self.b = b
        self.c = c
        self.counter = counter

    def copy(self) -> Generator:
        return Generator(self.a, self.b, self.c, self.counter)

    def word(self) -> i64:
        a: i64 = self.a
        b: i64 = self.b
        c: i64 = self.c
        counter: i64 = self.counter
        word = (a + b + counter) & WORD
        self.counter = (counter + 1) & WORD
        self.a = b ^ (b >> 9)
        self.b = (c + (c << 3)) & WORD
        self.c = (((c << 21) | (c >> 11)) + word) & WORD
        return word

    def below(self, limit: i64) -> i64:
        """One of 0 to `limit - 1`, each exactly as likely.

        It grows with the word, so the same luck draws much the same card from two similar bags.
        """
        share = (WORD + 1) // limit
        while True:
            number = self.word() // share
            if number < limit:
                return number

    def split(self) -> Generator:
        """A new generator, independent of what this one gives from now on."""
        return Generator(self.word(), self.word(), self.word(), self.word())

    def dump(self) -> str:
        return "".join([f"{word:08x}" for word in (self.a, self.b, self.c, self.counter)])


def restore(dumped: str) -> Generator:
    """The generator that `dump` described. Raises ValueError for any other text."""
    data = bytes.fromhex(dumped)
    if len(data) != 16:
        raise ValueError("a generator is 32 hexadecimal digits")
    return _unpack(data)


def seeded(seed: Any) -> Generator:
    """A generator that depends on every bit of `seed`, or an unguessable one for `None`."""
    if seed is None:
        return _unpack(secrets.token_bytes(16))
    try:
        number = operator.index(seed)
    except TypeError:
        raise SetupError(f"A seed is a whole number, not {seed!r}.") from None
    return _unpack(blake2b(hex(number).encode(), digest_size=16).digest())


def derive(seed: int, *path: int) -> int:
    """An independent seed for one use of `seed`, such as one game of many."""
    name = "/".join([hex(part) for part in (seed, *path)])
    return int.from_bytes(blake2b(name.encode(), digest_size=16).digest(), "big")


def _unpack(data: bytes) -> Generator:
    a, b, c, counter = struct.unpack(">4I", data)
    return Generator(a, b, c, counter)
