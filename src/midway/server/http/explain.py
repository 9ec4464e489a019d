"""Any refusal as a status and a sentence."""

from fastapi.exceptions import RequestValidationError
from pydantic import ValidationError

from midway.server.refusal import Refused

LONGEST_DETAIL = 4_000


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
