"""The cookie by which a browser is known."""

import re

from starlette.requests import HTTPConnection
from starlette.responses import Response

from midway.server import limits
from midway.server.table import tokens

NAME = "midway"
LIFE = 400 * limits.DAY  # the longest that browsers allow, so each visit renews it


def sent(connection: HTTPConnection) -> str | None:
    cookie = connection.cookies.get(NAME, "")
    return cookie if re.fullmatch(r"[\w-]{32}", cookie, re.ASCII) else None


def device_of(connection: HTTPConnection) -> str | None:
    cookie = sent(connection)
    return tokens.key_of(cookie) if cookie else None


def renew(connection: HTTPConnection, response: Response) -> str:
    """One that we do not know is kept too: a server on another port of this host may know it."""
    cookie, secure = sent(connection) or tokens.new_token(), connection.url.scheme == "https"
    response.set_cookie(NAME, cookie, LIFE, path="/api", secure=secure, httponly=True)
    return cookie
