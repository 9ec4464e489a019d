"""An answer that a player can leave to the page."""

from typing import NamedTuple


class Shortcut(NamedTuple):
    """One press of `label` answers every question with that label, for the rest of a turn."""

    label: str
    action: int
    routine: bool = False  # so plain that the page answers unasked, unless told to ask everything
