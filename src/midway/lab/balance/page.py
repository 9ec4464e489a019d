"""The report as one HTML file that needs nothing else."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from midway.games import spec_of
from midway.lab.balance import charts, effects, findings


def page(report: Mapping[str, Any], packs: list[str]) -> str:
    """`packs` names the pack studied, and any that it is compared with."""
    reports = [report, *([report["against"]] if "against" in report else [])]
    fair = 1 / len(report["seats"])

    def rates(key: str, label: Any, value: str, line: float | None) -> str:
        rows = [
            [(label(at, each), each[value], each["interval"]) for at, each in enumerate(r[key])]
            for r in reports
        ]
        return charts.rates(rows, line)

    def histogram(key: str, title: str) -> str:
        return charts.histogram([r[key]["counts"] for r in reports], title)

    drawn = {
        "turn_order": rates("turn_order", lambda at, _: findings.PLACES[at], "win_rate", fair),
        "rounds": histogram("rounds", "rounds"),
        "spread": histogram("spread", "best score less worst"),
        "endings": rates("endings", lambda _, each: each["ending"], "value", None),
        "lead_changes": histogram("lead_changes", "lead changes"),
        "skill": rates("skill", lambda _, each: f"among {each['among']}", "win_rate", fair),
    }
    leading = findings.leading(report)
    rest = [card for card in report["cards"] if card not in leading]
    decks: dict[str, list[Any]] = {card["deck"]: [] for card in rest}
    for card in sorted(rest, key=lambda c: (c["effect"] is None, -(c["effect"] or 0))):
        decks[card["deck"]].append(card)
    ends = [abs(end) for card in report["cards"] for end in card["interval"] or ()]
    environment = Environment(
        loader=PackageLoader(__package__, "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    return environment.get_template("page.html").render(
        title=spec_of(report["game"]).title,
        report=report,
        packs=packs,
        charts=drawn,
        leading=leading,
        decks=decks,
        reach=max([0.1, *ends]),
        say=findings,
        effects=effects,
        least_flag=effects.WORTH_A_FLAG * fair,
    )
