"""Names that can be seen, and told apart."""

import itertools
import re
import unicodedata
from collections.abc import Sequence

from midway.bots import HUMAN, NAMES
from midway.server.table.journal import Sitter

BOT_NAMES = ("Bolt", "Cog", "Dynamo", "Fuse", "Gizmo", "Hinge", "Jolt", "Knob")
BLANKS = "\u115f\u1160\u2800\u3164\uffa0"  # letters and symbols that draw nothing
# The Cyrillic, Greek and Latin letters that pass for others.
ALIKE = str.maketrans(
    "\u0430\u0435\u043e\u0440\u0441\u0443\u0445\u0456\u03b1\u03bf\u03bdi0", "aeopcyxlaovlo"
)
RESERVED = re.compile(rf"you|seat\d+|({'|'.join(NAMES)})bot\w?")


def looks(name: str) -> str:
    """What is left of it to the eye. Accents count, and case and spacing do not."""
    letters = unicodedata.normalize("NFKC", name).casefold()
    return "".join(
        each
        for each in letters
        if unicodedata.category(each)[0] not in "CMZ" and each not in BLANKS
    )


def apart(name: str, others: Sequence[str]) -> str:
    taken = {looks(each).translate(ALIKE) for each in others}
    numbered = itertools.chain([name], (f"{name} {number}" for number in itertools.count(2)))
    return next(each for each in numbered if looks(each).translate(ALIKE) not in taken)


def for_guest(name: str, seat: int, seats: Sequence[Sitter]) -> str:
    others = [sitter for at, sitter in enumerate(seats) if at != seat]
    bots = [looks(sitter.name) for sitter in others if sitter.player != HUMAN]
    if not looks(name):
        name = f"Player {seat + 1}"
    elif looks(name) in bots or RESERVED.fullmatch(looks(name)):
        name += " (guest)"
    return apart(name, [sitter.name for sitter in others])


def for_bot(seats: Sequence[Sitter]) -> str:
    taken = {looks(sitter.name) for sitter in seats}
    return next((name for name in BOT_NAMES if looks(name) not in taken), "")


def of_seats(seats: Sequence[Sitter]) -> list[str]:
    """Tables of the first release have bots with no name, and people with the same one."""
    players, names = [sitter.player for sitter in seats], list[str]()
    for seat, sitter in enumerate(seats):
        if sitter.player == HUMAN:
            name = sitter.name if looks(sitter.name) else f"Seat {seat + 1}"
        elif sitter.name not in ("", f"Player {seat + 1}"):
            name = sitter.name
        else:
            letter = chr(ord("A") + players[:seat].count(sitter.player))
            name = f"{sitter.player.capitalize()} bot"
            name += f" {letter}" if players.count(sitter.player) > 1 else ""
        names.append(apart(name, names))
    return names
