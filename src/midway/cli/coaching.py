"""Hints and reviews, as text and as JSON."""

from collections.abc import Sequence
from typing import Any

from midway.bots.coach import Mistake, Review, hint, review
from midway.cli.common import progress
from midway.engine.state import Game, State

BARS = "\u2581\u2582\u2583\u2584\u2585\u2586\u2587\u2588"
WIDEST_CURVE = 60


def hint_text(state: State, names: Sequence[str]) -> str:
    lines = ["Your chance of winning, estimated from what you know:"]
    for move in hint(state):
        number = state.legal.index(state.parse(move.notation)) + 1
        lines.append(f"{number:4}  {move.win_probability:6.1%}  {move.label.text(names)}")
    return "\n".join(lines)


def reviewed(game: Game[Any], moves: Sequence[str]) -> list[Review]:
    with progress("Reviewing", len(moves)) as advance:
        return review(game, moves, advance)


def review_text(reviews: list[Review], names: Sequence[str]) -> str:
    lines = []
    for name, each in zip(names, reviews, strict=True):
        lines += [
            "",
            f"{name}: chance of winning, from start to end",
            *_curve(each.win_probabilities),
        ]
        for mistake in each.mistakes:
            lines += _mistake(mistake, names)
        if not each.mistakes:
            lines.append("  No decision was clearly a mistake.")
    return "\n".join(lines)


def review_json(reviews: list[Review]) -> list[dict[str, Any]]:
    return [
        {
            "chances": each.win_probabilities,
            "mistakes": [
                {
                    "move": mistake.number,
                    "turn": mistake.turn,
                    "played": mistake.played.notation,
                    "better": mistake.better.notation,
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
        f"{chance:.0%} in turn {turns.index(chance) + 1}" for chance in (max(turns), min(turns))
    )
    return [f"  {curve}", f"  At best {best}, at worst {worst}."]


def _mistake(mistake: Mistake, names: Sequence[str]) -> list[str]:
    when = f"Turn {mistake.turn}" if mistake.turn else "Set-up"
    return [
        f"  {when}: {mistake.prompt.text(names)}",
        f"    played {mistake.played.win_probability:6.1%}  {mistake.played.label.text(names)}",
        f"    better {mistake.better.win_probability:6.1%}  {mistake.better.label.text(names)}",
    ]
