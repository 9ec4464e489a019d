"""What can go wrong with a database: in words that anyone may read, and what its owner can do."""

from typing import NamedTuple

from sqlalchemy.exc import OperationalError, SQLAlchemyError


class Fault(NamedTuple):
    what: str  # for clients, so it names no host, user or file
    remedy: str


MOVED = Fault("its file was moved or deleted", "Put it back.")
FULL = Fault("its disk is full", "Free some space on its disk.")
DISK = Fault("its disk is full or failing", "Check its disk, and free some space there.")
BUSY = Fault("it is busy", "Close the program that has locked it.")
DAMAGED = Fault(
    "it is damaged", "Restore a backup, or move it aside and Midway will make an empty one."
)
NO_FILE = Fault(
    "it cannot be opened",
    "Check that its folder exists and that you may write there, or name another with --database.",
)
READ_ONLY = Fault(
    "it is read-only",
    "Make it writable, with its folder and any -wal and -shm files, or name another with "
    "--database.",
)
STANDBY = Fault("it is read-only", "Name a server and a database that take writes.")
FORBIDDEN = Fault("it refused", "Let this user create and change tables there.")
AWAY = Fault(
    "it cannot be reached",
    "Check that PostgreSQL is running, and the URL's host, port, name, user and password.",
)
ENCODING = Fault("it cannot speak UTF-8", "Make another with: createdb -E UTF8 -T template0 NAME")
OTHER = Fault("it gave an error", "Check the URL, restore a backup, or name another database.")

BY_CODE = {
    "SQLITE_FULL": FULL,
    "SQLITE_IOERR": DISK,
    "SQLITE_BUSY": BUSY,
    "SQLITE_CORRUPT": DAMAGED,
    "SQLITE_NOTADB": DAMAGED,
    "SQLITE_CANTOPEN": NO_FILE,
    "SQLITE_READONLY": READ_ONLY,
    "SQLITE_": OTHER,
    "53100": FULL,
    "58030": DISK,
    "55P03": BUSY,
    "XX001": DAMAGED,
    "XX002": DAMAGED,
    "25006": STANDBY,
    "42501": FORBIDDEN,
}


def diagnose(error: SQLAlchemyError) -> tuple[Fault, str]:
    """With only the driver's first line: SQLAlchemy's own words quote rows, secrets and all."""
    original = getattr(error, "orig", None)
    cause = str(original or type(error).__name__).split("\n")[0].rstrip(".")
    code = getattr(original, "sqlite_errorname", None) or getattr(original, "sqlstate", None) or ""
    for start, fault in BY_CODE.items():
        if code.startswith(start):
            return fault, cause
    if "MULE_INTERNAL" in cause:  # a failure to connect has no code
        return ENCODING, cause
    return AWAY if isinstance(error, OperationalError) else OTHER, cause
