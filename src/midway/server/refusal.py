"""Saying no, in words and with an HTTP status."""

from fastapi.exceptions import RequestValidationError
from pydantic import ValidationError

from midway.support.errors import MidwayError

LONGEST_DETAIL = 4_000


class Refused(MidwayError):
    def __init__(self, status: int, reason: str) -> None:
        super().__init__(reason)
        self.status = status


def explain(error: Exception) -> tuple[int, str]:
    """Any other error of Midway's is a fault in what was sent."""
    detail = str(error)
    if isinstance(error, RequestValidationError | ValidationError):
        faults = [f"{'.'.join(map(str, each['loc']))}: {each['msg']}" for each in error.errors()]
        detail = "; ".join(faults[:10])
    if len(detail) > LONGEST_DETAIL:
        detail = detail[:LONGEST_DETAIL] + " ..."
    return error.status if isinstance(error, Refused) else 422, (
        detail.encode(errors="replace").decode()
    )
