"""Hints and reviews, as text and as JSON."""

import shlex
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from midway.bots.coach import ASSUMING, Mistake, Move, Review, hint, review
from midway.cli.common import printable, progress
from midway.engine.state import Game, State

BARS = "\u2581\u2582\u2583\u2584\u2585\u2586\u2587\u2588"
WIDEST_CURVE = 60


def hint_text(state: State, names: Sequence[str]) -> str:
    lines = [f"Your chance of winning, from what you know, {ASSUMING}:"]
    for move in hint(state):
        number = state.legal.index(state.parse(move.notation)) + 1
        lines += _move(f"{number:4} ", move, names)
    return "\n".join(lines)


def reviewed(game: Game[Any], moves: Sequence[str]) -> list[Review]:
    with progress("Reviewing", len(moves)) as advance:
        return review(game, moves, advance)


def review_text(reviews: list[Review], names: Sequence[str], file: Path | None) -> str:
    lines = ["", f"Chances of winning, from what each player knew, {ASSUMING}."]
    for name, each in zip(names, reviews, strict=True):
        lines += [
            "",
            f"{name}: chance of winning, from start to end",
            *_curve(each.win_probabilities),
            f"  In points of that chance, dice and draws were worth {round(100 * each.luck):+}, "
            f"and choices cost {round(100 * each.cost)}.",
        ]
        for mistake in each.mistakes:
            lines += _mistake(mistake, names)
        if not each.mistakes:
            lines.append("  No decision was clearly a mistake.")
    if file is not None and any(each.mistakes for each in reviews):
        command = f"midway play --resume {printable(shlex.quote(str(file)))} --back-to MOVE"
        lines += ["", f"To play on against bots from before a move: {command}"]
    return "\n".join(lines)


def review_json(reviews: list[Review]) -> list[dict[str, Any]]:
    return [
        {
            "chances": each.win_probabilities,
            "luck": each.luck,
            "cost": each.cost,
            "mistakes": [
                {
                    "move": mistake.number,
                    "turn": mistake.turn,
                    "played": mistake.played.notation,
                    "better": mistake.better.notation,
                    "reason": mistake.better.reason([]),
                    "cost": mistake.cost,
                    "error": mistake.error,
                }
                for mistake in each.mistakes
            ],
        }
        for each in reviews
    ]


def _curve(chances: list[float]) -> list[str]:
    width = min(WIDEST_CURVE, len(chances))
    shown = [chances[at * (len(chances) - 1) // max(1, width - 1)] for at in range(width)]
    curve = "".join(BARS[round(chance * (len(BARS) - 1))] for chance in shown)
    turns = chances[1:-1]
    if not turns:
        return [f"  {curve}"]
    best, worst = (
        f"{_percent(chance)} in turn {turns.index(chance) + 1}"
        for chance in (max(turns), min(turns))
    )
    return [f"  {curve}", f"  At best {best}, at worst {worst}."]


def _mistake(mistake: Mistake, names: Sequence[str]) -> list[str]:
    when = f"Turn {mistake.turn}" if mistake.turn else "Set-up"
    return [
        f"  {when}, move {mistake.number}: {mistake.prompt.text(names)}",
        *_move("    played", mistake.played, names),
        *_move("    better", mistake.better, names),
    ]


def _move(head: str, move: Move, names: Sequence[str]) -> list[str]:
    head = f"{head} {_percent(move.win_probability):>4}  "
    return [head + move.label.text(names), " " * len(head) + move.reason(names)]


def _percent(chance: float) -> str:
    """Only what is certain is called 0% or 100%."""
    whole = round(100 * chance)
    return "<1%" if whole == 0 < chance else ">99%" if whole == 100 and chance < 1 else f"{whole}%"
