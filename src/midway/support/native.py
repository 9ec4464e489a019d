"""mypyc's annotations, without importing anything outside the standard library."""

from typing import TYPE_CHECKING

__all__ = ["i64", "mypyc_attr"]

if TYPE_CHECKING:
    from mypy_extensions import i64, mypyc_attr
else:
    i64 = int  # compiled, a machine integer: for the few sums that run all the time

    def mypyc_attr(**attributes):
        return lambda cls: cls
