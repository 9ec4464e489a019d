"""Saying no, in words and with an HTTP status."""

from midway.support.errors import MidwayError


class Refused(MidwayError):
    def __init__(self, status: int, reason: str) -> None:
        super().__init__(reason)
        self.status = status
