"""How much the server takes on. docs/hosting.md lists these."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from midway.server.refusal import Refused

BODY = 64_000  # bytes, of a request or a socket's message
UPLOAD = 4_000_000  # of a request that may hold a pack or a saved game
BUNDLE = 40_000_000  # of one that may hold pictures
DRAFTS = 40  # of one player
DRAFT = 1_000_000  # bytes, of one of those
PICTURES = 500  # of one player, and so of a draft or a table
PICTURE_BYTES = 100_000_000  # of all of one player's
ALL_PICTURE_BYTES = 5_000_000_000
PICTURES_AN_HOUR = 1_000  # from one address
SAVES_A_MINUTE = 240  # of drafts, from one address
NAME = 40
SITE = 300  # characters of this server's address in a link
UPLOADED_MOVES = 50_000
ENTRIES = 20_000  # at one table, after which it takes only the moves that finish its game
CLAIMS = 50  # for seats, that one table has refused
SAID = 300  # characters of a line of chat
LINES = 300  # of chat, that a table keeps
LINES_A_MINUTE = 30  # from one seat
DEVICES = 50  # of one player, with their links
SOCKETS = 10_000
SOCKETS_A_TABLE = 200
SOCKETS_AN_ADDRESS = 500
RATE = 100  # requests a second from one address
BURST_SECONDS = 20
UPLOADS_AN_HOUR = 120  # new tables, packs and saved games from one address
WAITING_MOVES = 200  # for the bots' workers
WAITING_REVIEWS = 8
WAITING_DRAFTS = 32  # for the workshop's worker
LOADED_TABLES = 2_000
DAY = 86_400

THIS_MACHINE = ("127.0.0.1", "::1")


@dataclass(frozen=True)
class Settings:
    """What the operator may choose."""

    tables: int  # that changed in the last day
    rate: int | None = None  # when it is given, it binds this machine too
    expire_days: int | None = None
    sites: tuple[str, ...] = ()  # this server on the local networks, the likeliest first
    push_services: tuple[str, ...] = ()
    guests: Mapping[str, str] = field(default_factory=dict)  # what --bot gave, by name
    idle_seconds: float = 300  # until a table that nobody watches leaves memory


def check_room(entries: int) -> None:
    if entries >= ENTRIES:
        raise Refused(409, f"This table has changed {ENTRIES:,} times, and now takes only moves.")
