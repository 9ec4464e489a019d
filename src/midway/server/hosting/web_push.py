"""Posting a message to a browser's push service, if the operator trusts that service."""

import base64
import json
import re
import secrets
from collections.abc import Sequence
from fnmatch import fnmatchcase
from importlib.util import find_spec
from typing import Any

from midway.server import limits, telemetry

# No user, no backslash and no escape, so that no two parsers can differ about the host.
ENDPOINT = re.compile(r"(https?://[a-z0-9.-]+(:\d+)?)/[!-\[\]-~]*")
SECONDS = 10
GONE = (404, 410)
INSTALLED = find_spec("pywebpush") is not None


def trusted(endpoint: str, services: Sequence[str]) -> bool:
    parts = ENDPOINT.fullmatch(endpoint)
    return parts is not None and any(fnmatchcase(parts[1], service) for service in services)


def new_private_key() -> str:
    return _encoded(b"\x7f" + secrets.token_bytes(31))  # so it is below the curve's order


def public_key(private: str) -> str:
    from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
    from py_vapid import Vapid

    key = Vapid.from_string(private).public_key
    return _encoded(key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint))


def post(subscription: dict[str, Any], message: dict[str, str], private: str) -> bool:
    """It blocks. False means that the subscription is of no more use."""
    import requests
    from py_vapid import Vapid
    from pywebpush import WebPushException, webpush

    with requests.Session() as session:
        session.max_redirects = 0  # one could lead anywhere
        try:
            webpush(
                subscription,
                json.dumps(message),
                Vapid.from_string(private),
                {"sub": subscription["contact"]},
                timeout=SECONDS,
                ttl=7 * limits.DAY,
                headers={"Topic": message["table"], "Urgency": "high"},
                requests_session=session,
            )
        except (WebPushException, requests.RequestException) as error:
            status = getattr(error.response, "status_code", None)
            if status not in GONE:
                telemetry.log.warning("push_failed", status=status)
            return status not in GONE
        except ValueError:  # its key is not on the curve
            return False
    return True


def _encoded(raw: bytes) -> str:
    return base64.urlsafe_b64encode(raw).decode().rstrip("=")
