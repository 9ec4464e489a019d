"""Any refusal as a status and a sentence."""

from collections.abc import Mapping
from typing import Any

from fastapi.exceptions import RequestValidationError
from pydantic import ValidationError

from midway.server.protocol.fields import WORDED
from midway.server.refusal import Refused

LONGEST_DETAIL = 4_000


def explain(error: Exception) -> tuple[int, str]:
    """Any other error of Midway's is a fault in what was sent."""
    detail = str(error)
    if isinstance(error, RequestValidationError | ValidationError):
        faults = [_worded(each) for each in error.errors()]
        detail = "; ".join(faults[:10])
    if len(detail) > LONGEST_DETAIL:
        detail = detail[:LONGEST_DETAIL] + " ..."
    return error.status if isinstance(error, Refused) else 422, (
        detail.encode(errors="replace").decode()
    )


def _worded(fault: Mapping[str, Any]) -> str:
    if fault["type"] == WORDED:
        return str(fault["msg"])
    mismatch = fault["type"] == "string_pattern_mismatch"
    what = "It cannot have control characters" if mismatch else fault["msg"]
    return f"{'.'.join(map(str, fault['loc']))}: {what}"
