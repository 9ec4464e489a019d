"""A socket's part in its table's company: being seen to be here, and hearing the others."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

from pydantic_core import to_json

from midway.server.hosting.company import Company
from midway.server.protocol import live
from midway.server.table.state import Table
from midway.server.table.tokens import Key


class Companion:
    def __init__(self, company: Company, id: str, key: Key, news: asyncio.Event) -> None:
        self.news = news
        self._company, self._id, self._key = company, id, key
        self._here = False
        self._told: list[int] | None = None
        self._number = 0  # of the last line of chat that was sent

    def be_here(self, here: bool) -> None:
        if self._key and here != self._here:
            self._here = here
            self._company.count(self._id, self._key, 1 if here else -1)

    async def message(self, table: Table) -> bytes | None:
        """What is new, if anything. Only those seated hear the chat."""
        seated = self._key is not None and table.seat_of(self._key) is not None
        said = await self._company.lines(self._id) if seated else []
        lines = [
            live.Line(
                number=each.number,
                seat=table.seat_of(each.key),
                name=each.name,
                text=each.text,
                at=each.at,
            )
            for each in said
            if each.number > self._number
        ]
        keys = self._company.here(self._id)
        here = [seat for seat, sitter in enumerate(table.seats) if sitter.key in keys]
        if here == self._told and not lines:
            return None
        self._told, self._number = here, lines[-1]["number"] if lines else self._number
        return to_json({"company": live.Company(here=here, lines=lines)})


@contextmanager
def joined(company: Company, id: str, key: Key) -> Iterator[Companion]:
    with company.page(id) as news:
        companion = Companion(company, id, key, news)
        try:
            yield companion
        finally:
            companion.be_here(False)
