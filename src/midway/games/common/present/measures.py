"""What a hint's reason is made of: things that a player can count, and that a move changes."""

from typing import NamedTuple


class Measure(NamedTuple):
    """In the sentences, `{amount}` is so many of `unit`, which may be "$"."""

    value: float
    weight: float  # what one more is worth to the player, roughly, beside the others
    unit: str
    more: str
    less: str
