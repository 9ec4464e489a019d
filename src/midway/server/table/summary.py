"""A table in brief, for a player's list of them, and what it is waiting for from whom."""

from typing import Literal, NamedTuple

from pydantic import BaseModel

from midway.server.table import claims
from midway.server.table.journal import Sitter
from midway.server.table.state import Table

Stage = Literal["lobby", "playing", "over", "uploaded"]


class Call(NamedTuple):
    """Something that a person ought to know. The same `mark` is the same occasion."""

    mark: str
    words: str


class Summary(BaseModel):
    """It is stored, but only as a cache: one that cannot be read is made again."""

    game: str
    title: str
    stage: Stage
    seats: list[Sitter]
    hosts: list[str]
    asked: int | None
    since: float
    scores: list[int]
    winners: list[int]
    rematch: str | None
    calls: dict[str, Call]
    sandbox: bool = False

    def keys(self) -> set[str]:
        return {*self.hosts, *(sitter.key for sitter in self.seats if sitter.key)}


def summary(table: Table) -> Summary:
    result = table.history.state.result if table.history else None
    trial = table.opened.trial
    stage: Stage = "over" if table.over else "playing" if table.history else "lobby"
    return Summary(
        game=table.opened.game,
        title=f"Sandbox: {trial.card}" if trial else table.spec.title,
        stage="uploaded" if table.uploaded else stage,
        seats=[
            Sitter(sitter.player, name, sitter.key, seat in table.away)
            for seat, (sitter, name) in enumerate(zip(table.seats, table.names(), strict=True))
        ],
        hosts=table.hosts,
        asked=table.asked,
        since=table.asked_at if table.history else table.changed_at,
        scores=result.scores if result else [],
        winners=result.winners if result else [],
        rematch=table.rematch.table if table.rematch else None,
        calls=calls(table),
        sandbox=table.opened.sandbox,
    )


def calls(table: Table) -> dict[str, Call]:
    """By key, the most pressing. They come here in rising order."""
    seats, found = table.seats, dict[str, Call]()
    if table.opened.sandbox:  # it keeps nobody waiting
        return found
    if table.history is None:
        if table.opened.played:
            found = {sitter.key: Call("rematch", "A rematch is waiting") for sitter in seats}
        if not any(sitter.free for sitter in seats):
            found |= {key: Call("full", "Everyone is seated: deal") for key in table.dealers}
    elif table.asked is not None:
        for seat in (seat for seat, why in table.away.items() if why == "timeout"):
            mark = f"away {table.told_at_move.get(seat)}"
            found[seats[seat].key] = Call(mark, "A bot has taken your seat")
        if table.asked not in table.away:
            mark = f"move {table.asked_since} {table.nudged_until}"
            words = "Your move: you have been nudged" if table.nudged_until else "Your move"
            found[seats[table.asked].key] = Call(mark, words)
    if claim := table.claim:
        found[claim.key] = Call(f"asked {claim.at}", "You have asked for a seat")
        for seat in {claim.seat, *claims.awaited(table, claim)} - table.vouched:
            whose = "your" if seat == claim.seat else f"{table.names()[claim.seat]}'s"
            found[seats[seat].key] = Call(f"claim {claim.at}", f"Someone asks for {whose} seat")
    found.pop("", None)  # bots and free seats
    return found
