"""The report's charts, as SVG."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from math import ceil
from typing import Any

import altair as alt
import vl_convert

from midway.lab.statistics import wilson

INK, OURS, THEIRS = "#2a2026", "#1a66b8", "#b7aa9c"
PACKS = ("this pack", "the other pack")
WIDTH = 290
MOST_BARS = 24

Row = Mapping[str, Any]


def rates(packs: Sequence[Sequence[tuple[str, float, list[float]]]], fair: float | None) -> str:
    """A dot and its interval for each label, and a dashed line at the fair rate."""
    rows: list[Row] = [
        {"pack": PACKS[at], "label": label, "rate": rate, "low": low, "high": high}
        for at, pack in enumerate(packs)
        for label, rate, (low, high) in pack
    ]
    top = min(1.0, max([2 * (fair or 1), *(row["high"] for row in rows)]))
    scale, axis = alt.Scale(domain=[0, top]), alt.Axis(format="%", title=None, tickCount=3)
    base = _chart(rows).encode(alt.Y("label:N", sort=None, title=None), _colour(len(packs)))
    if len(packs) > 1:
        base = base.encode(yOffset=alt.YOffset("pack:N", sort=PACKS))
    layers = [
        base.mark_rule(strokeWidth=3).encode(alt.X("low:Q", scale=scale, axis=axis), x2="high:Q"),
        base.mark_circle(size=70, opacity=1).encode(x="rate:Q"),
    ]
    if fair is not None:
        layers.append(_chart([{"x": fair}]).mark_rule(strokeDash=[4, 3]).encode(x="x:Q"))
    labels = len({row["label"] for row in rows})
    return _svg(
        alt.layer(*layers).properties(width=WIDTH - 70, height=(14 + 16 * len(packs)) * labels)
    )


def histogram(packs: Sequence[Sequence[Sequence[int]]], title: str) -> str:
    """From each pack's values and their counts. The rare longest values share the last bar."""
    least = min(counts[0][0] for counts in packs)
    most = max(_percentile(counts, 0.99) for counts in packs)
    step = ceil((most - least + 1) / MOST_BARS)
    starts = range(least, most + 1, step)
    cut = any(counts[-1][0] >= starts[-1] + step for counts in packs)
    rows = []
    for at, counts in enumerate(packs):
        games, bars = sum(count for _, count in counts), [0] * len(starts)
        for value, count in counts:
            bars[min(len(starts) - 1, (value - least) // step)] += count
        for start, count in zip(starts, bars, strict=True):
            low, high = wilson(count, games)
            label = f"{start}+" if cut and start == starts[-1] else str(start)
            share = {"share": count / games, "low": low, "high": high}
            rows.append({"pack": PACKS[at], "label": label, **share})
    axis = alt.Axis(labelAngle=0, labelOverlap=True, labelSeparation=6)
    base = _chart(rows).encode(
        alt.X("label:N", sort=None, title=title + f", in steps of {step}" * (step > 1), axis=axis),
        xOffset=alt.XOffset("pack:N", sort=PACKS),
    )
    share_axis = alt.Axis(format="%", title="of games", tickCount=4)
    columns = base.mark_bar().encode(alt.Y("share:Q", axis=share_axis), _colour(len(packs)))
    whiskers = base.mark_rule(color=INK).encode(y="low:Q", y2="high:Q")
    return _svg((columns + whiskers).properties(width=WIDTH, height=130))


def _percentile(counts: Sequence[Sequence[int]], share: float) -> int:
    left = share * sum(count for _, count in counts)
    for value, count in counts:
        left -= count
        if left <= 0:
            return value
    return counts[-1][0]


def _chart(rows: Sequence[Row]) -> Any:
    return alt.Chart({"values": list(rows)})


def _colour(packs: int) -> Any:
    legend = alt.Legend(title=None, orient="top") if packs > 1 else None
    return alt.Color("pack:N", scale=alt.Scale(domain=PACKS, range=[OURS, THEIRS]), legend=legend)


def _svg(chart: Any) -> str:
    styled = chart.configure(background="transparent", font="Liberation Sans, Arial, sans-serif")
    styled = styled.configure_axis(labelFontSize=12, titleFontSize=12, titleFontWeight="normal")
    return vl_convert.vegalite_to_svg(styled.configure_view(stroke=None).to_dict())
