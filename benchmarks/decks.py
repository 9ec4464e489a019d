"""How the built-in packs play between `normal` bots, at every player count."""

import os
import sys
from typing import Any

import midway
from midway.cards.packs.pack import pack_from_rows
from midway.games import spec_of
from midway.lab.balance.report import balance
from midway.lab.balance.survey import Survey
from midway.lab.runner import Pool, Runner
from midway.lab.simulate import Series, simulate

SEED = 2026
GAMES = {"danger-park": 3000, "parkscape": 1500, "danger-noodle": 8000}
EXPANDED = {"danger-park": 1000, "parkscape": 1000, "danger-noodle": 4000}  # these are slower


def by_turn_order(rates: list[float]) -> str:
    return ", ".join(f"{100 * rate:.1f}" for rate in rates)


def describe(report: dict[str, Any]) -> list[str]:
    cards = report["cards"]
    measured = sorted((c for c in cards if c["effect"] is not None), key=lambda c: c["effect"])
    use = {c["name"]: c["seen"]["value"] * (c["chosen"] or {"value": 1})["value"] for c in cards}
    rarest = min(use, key=lambda name: use[name])
    ending = report["endings"][0]
    lines = [
        f"wins by turn order: {by_turn_order([p['win_rate'] for p in report['turn_order']])}",
        f"median rounds: {report['rounds']['median']['value']}",
        f"{ending['ending']}: {ending['value']:.1%}",
        f"least used: {rarest}, in {use[rarest]:.1%} of games",
    ]
    for card in (*measured[:2], *measured[-2:]):
        low, high = card["interval"]
        lines.append(f"{card['name']}: {card['effect']:+.1%} ({low:+.1%} to {high:+.1%})")
    if cashed := sorted(
        (c["triggered"]["value"], c["name"])
        for c in cards
        if c["deck"] == "strategy" and c["triggered"]
    ):
        lines.append(
            "strategies cashed: "
            + " to ".join(f"{r:.0%} ({n})" for r, n in (cashed[0], cashed[-1]))
        )
    if report["idle_turns"]:
        lines.append(f"turns with nothing to play: {report['idle_turns']['value']:.1%}")
    return lines


def no_extra_draws(players: int, runner: Runner) -> list[float]:
    """Parkscape with the text taken off every card that changes how many are drawn."""
    spec = spec_of("parkscape")
    rows = [
        {**row, "text": ""} if "draw" in row.get("text", "").lower() else row
        for row in spec.built_in.rows
    ]
    game = spec.load(players, pack_from_rows(rows, spec.layout), {"first_player": 0})
    report = simulate(Series(game, ["normal"] * players, SEED), GAMES[spec.name], runner)
    return [seat["win_rate"] for seat in report["seats"]]


def hooks(name: str, players: int, runner: Runner) -> list[str]:
    series = Series(midway.load(name, players), ["normal"] * players, SEED)
    lines = describe(balance(Survey(series, skill=False), GAMES[name], runner))
    if name == "parkscape":
        lines.append(f"with no extra draws: {by_turn_order(no_extra_draws(players, runner))}")
    return lines


def expansion(name: str, players: int, runner: Runner) -> list[str]:
    game = midway.load(name, players, add=["expansion"])
    report = balance(
        Survey(Series(game, ["normal"] * players, SEED), skill=False), EXPANDED[name], runner
    )
    added = set(game.kinds) - set(midway.load(name).kinds)
    report["cards"] = [card for card in report["cards"] if card["name"] in added]
    flagged = [card["name"] for card in report["cards"] if card["flag"]]
    return [*describe(report), f"flagged: {', '.join(flagged) or 'none'}"]


if __name__ == "__main__":
    with Pool(os.cpu_count() or 1) as pool:
        for game in sys.argv[1:] or GAMES:
            for count in spec_of(game).players:
                heading = f"{game}, {count} players, {GAMES[game]:,} games"
                print(heading, *hooks(game, count, pool), sep="\n  ", flush=True)
            print(f"{game} with its expansion", *expansion(game, 3, pool), sep="\n  ", flush=True)
