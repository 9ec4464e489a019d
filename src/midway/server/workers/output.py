"""The workshop's printing. It is slow, so it has a worker process to itself."""

import importlib
from collections.abc import Mapping

from midway.cards.packs.pack import pack_from_rows
from midway.games import spec_of
from midway.server.protocol.output import OutputOrder
from midway.support.errors import SetupError

MOST_CARDS = 400  # different ones, in one file
MOST_BYTES = 200_000_000
MOST_WAITING = 4
SECONDS = 180
NOT_INSTALLED = (
    "This server cannot print yet, since Midway's lab extra is not installed. "
    "If it was started by make run, it is installing that now: try again in a few minutes. "
    "If not, ask whoever runs it to install midway[lab]."
)


def make(game: str, order: OutputOrder, pictures: Mapping[str, bytes]) -> tuple[bytes, list[str]]:
    """A PDF or a zip, and its warnings. The pictures are by their ids."""
    importlib.invalidate_caches()  # the libraries may have come since the last try
    try:
        from midway.lab.printing.choice import Choice
        from midway.lab.printing.document import document
        from midway.lab.printing.images import card_images
        from midway.lab.printing.tabletop import tabletop_files
    except ModuleNotFoundError:
        raise SetupError(NOT_INSTALLED) from None

    spec = spec_of(game)
    pack = pack_from_rows(order.pack, spec.layout)
    own = {name: pictures[id] for name, id in order.pictures.items() if id in pictures}
    choice = Choice(order.added, order.of_set, order.title, own, prepared=True)
    if (count := len(choice.cards(pack))) > MOST_CARDS:
        raise SetupError(
            f"These are {count:,} different cards, and the limit is {MOST_CARDS} at once. "
            "Take one set at a time."
        )
    if order.output in ("a4", "letter"):
        printed = document(spec, pack, {}, order.output, choice)
        return printed.pdf, printed.warnings
    if order.output == "tabletop":
        files = tabletop_files(spec, pack, choice, None)
    else:
        files = card_images(spec, pack, choice, order.output == "bleed")
    return files.zipped(MOST_BYTES), files.warnings
