"""What each version of the rules does differently. docs/rules/danger-park.md says why."""

from __future__ import annotations

from typing import Final, final

from midway.support.native import mypyc_attr

LATEST: Final = 2


@final
@mypyc_attr(serializable=True)
class Version:
    def __init__(self, number: int) -> None:
        self.patrons_return = number >= 2  # over a closed ride, to the open one that they left
        # Without this, the way back would split the pair in the rulebook's example turn.
        self.redirects_stay_uneven = number >= 2
        self.tosses_straddle = number >= 2  # a token can land touching two rides
