"""How large a request may be, and whether it counts among an address's uploads."""

from starlette.requests import HTTPConnection

from midway.cards.packs.pictures import LARGEST_PICTURE
from midway.server import limits

UPLOADS = ("/api/tables", "/api/packs", "/api/replays")
DRAFTS = "/api/drafts"
LARGEST = {
    "/api/tables": limits.UPLOAD,
    "/api/replays": limits.UPLOAD,
    "/api/packs": limits.BUNDLE,
    "/api/pictures": LARGEST_PICTURE,
    "/api/me/drafts": limits.DRAFT,
    "/api/drafts/card": limits.BODY,
}


def largest_body(path: str) -> int:
    return LARGEST.get(path, limits.UPLOAD if path.startswith(DRAFTS) else limits.BODY)


def is_upload(connection: HTTPConnection) -> bool:
    """A draft is sent again after each edit, so it counts only if it is large, or may be."""
    path = connection.scope["path"]
    if not path.startswith(DRAFTS) or largest_body(path) <= limits.BODY:
        return path in UPLOADS
    headers = connection.headers
    return "transfer-encoding" in headers or int(headers.get("content-length", 0)) > limits.BODY
