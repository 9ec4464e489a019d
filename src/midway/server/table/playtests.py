"""What a game that people finished says about a designer's pack, and what many come to."""

from __future__ import annotations

from collections.abc import Sequence
from statistics import median_low
from typing import TypedDict

from midway.bots import HUMAN
from midway.engine.chance import FirstPlayer
from midway.lab.statistics import share_of, wilson
from midway.server.protocol.lab import STARS, Estimate, Playtests, PlayTotals, Rating
from midway.server.table.state import Table

MOST_NOTES = 100


class Play(TypedDict):
    """A stored format."""

    players: int
    people: list[int]  # their seats
    first: int
    winners: list[int]
    rounds: int


def counts(table: Table) -> bool:
    played_here = not (table.uploaded or table.opened.sandbox or table.opened.retry)
    return table.over and table.own_pack and played_here and table.attended


def play_of(table: Table) -> Play:
    """A seat in which a bot was standing in at the end counts as a bot's."""
    history = table.history
    assert history is not None and history.state.result is not None
    first = table.game.options["first_player"]
    if first is None:
        drawn = next(move for move in history.moves if move.startswith(f"{FirstPlayer.verb} seat"))
        first = int(drawn.split()[-1])
    people = [seat for seat, sitter in enumerate(table.seats) if sitter.player == HUMAN]
    return Play(
        players=len(table.seats),
        people=[seat for seat in people if seat not in table.away],
        first=first,
        winners=list(history.state.result.winners),
        rounds=table.spec.balance_hooks.rounds(history.state),
    )


def totalled(plays: Sequence[Play], ratings: Sequence[Rating]) -> Playtests:
    alike: dict[tuple[int, int], list[Play]] = {}
    for play in plays:
        people = len(play["people"])
        alike.setdefault((play["players"] - people, people), []).append(play)
    return Playtests(
        games=len(plays),
        totals=[_totals(bots, people, games) for (bots, people), games in sorted(alike.items())],
        stars=[sum(each.stars == stars for each in ratings) for stars in range(1, STARS + 1)],
        notes=[each for each in ratings if each.note][:MOST_NOTES],
    )


def _totals(bots: int, people: int, plays: Sequence[Play]) -> PlayTotals:
    def rate(hits: float) -> Estimate:
        return Estimate(value=hits / len(plays), interval=wilson(hits, len(plays)))

    wins = [
        share_of(seat, play["winners"])
        for play in plays
        for seat in (play["people"] if bots else [play["first"]])
    ]
    rounds = [play["rounds"] for play in plays]
    return PlayTotals(
        people=people,
        bots=bots,
        games=len(plays),
        wins=rate(sum(wins)),
        fair=(people if bots else 1) / (people + bots),
        ties=rate(sum(len(play["winners"]) > 1 for play in plays)),
        rounds=[min(rounds), median_low(rounds), max(rounds)],
    )
