"""A report's figures as plain sentences, the most urgent first."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from statistics import NormalDist, median
from typing import Any

from midway.engine.events import plural
from midway.lab.statistics import wilson

Report = Mapping[str, Any]

MOST_NAMED = 6
MOST_LEADING = 20
PLACES = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")
# Each format takes a number. The last two show a share as points in a hundred.
NUMBER, CHANGE, SHARE, POINTS = "{:.1f}", "{:+.2f}", "{:.0%}", "{:+.1%}"
CHANGES = {
    "rounds": ("the length in rounds", CHANGE),
    "spread": ("the gap from best score to worst", CHANGE),
    "lead_changes": ("the number of lead changes", CHANGE),
    "comebacks": ("the share of comebacks, in points,", POINTS),
    "first_player": ("the first player's chance, in points,", POINTS),
}


def shown(number: float, form: str) -> str:
    text = form.format(number).replace("-", "\N{MINUS SIGN}")
    return text.removesuffix("%") if form == POINTS else text


def span(figure: Report, form: str) -> str:
    return " to ".join(shown(end, form) for end in figure["interval"])


def told(figure: Report, form: str, key: str = "value") -> str:
    return f"{shown(figure[key], form)} ({span(figure, form)})"


def findings(report: Report) -> list[str]:
    return [*of_leading_cards(report), *_comparison(report), *of_cards(report), *of_play(report)]


def leading(report: Report) -> list[Report]:
    """The cards concentrated on, or else the new and changed ones: the most telling first."""
    names = report["focus"] or report["added"]
    cards = [card for card in report["cards"] if card["name"] in names]
    return sorted(cards, key=lambda c: (not c["flag"], c["effect"] is None, -abs(c["effect"] or 0)))


def heading(report: Report) -> str:
    """For the leading cards."""
    chosen = report["focus"] and report["focus"] != report["added"]
    return "Chosen cards" if chosen else "New and changed cards"


def of_leading_cards(report: Report) -> Iterator[str]:
    if not (cards := leading(report)):
        return
    yield verdict(report)
    measured = [card for card in cards if card["effect"] is not None]
    for card in measured[:MOST_LEADING]:
        effect = told(card, POINTS, "effect")
        yield _flagged(card) if card["flag"] else f"{card['name']}: {effect} points, not flagged."
    if measured[MOST_LEADING:]:
        yield f"With smaller effects: {_names(measured[MOST_LEADING:])}."
    yield from _gaps(cards, report)
    yield from (
        f"{card['name']} is alone in its deck, so there is nothing to compare it with."
        for card in cards
        if _alone(card, report)
    )


def verdict(report: Report) -> str:
    """On the leading cards as a whole."""
    cards = leading(report)
    flags = [card["flag"] for card in cards]
    unknown = sum(card["effect"] is None for card in cards)
    counts = {
        "clearly strong": flags.count("strong"),
        "clearly weak": flags.count("weak"),
        "not clearly strong or weak": flags.count(None) - unknown,
        "not measured": unknown,
    }
    said = ", ".join(f"{count} {what}" for what, count in counts.items() if count)
    return f"{heading(report)}: {said}."


def _names(cards: Sequence[Report]) -> str:
    more = len(cards) - MOST_NAMED
    return ", ".join(card["name"] for card in cards[:MOST_NAMED]) + f" and {more} more" * (more > 0)


def _flagged(card: Report) -> str:
    return (
        f"{card['name']} is {card['flag']}: getting it rather than a random {card['deck']} "
        f"card moves the chance of winning by {told(card, POINTS, 'effect')} points."
    )


def of_cards(report: Report) -> Iterator[str]:
    """Those that do not lead the report."""
    if report["focus"]:
        yield "The run concentrated on those cards, so the others are measured but not judged."
        return
    cards = [card for card in report["cards"] if card["name"] not in report["added"]]
    measured = [card for card in cards if card["effect"] is not None]
    flagged = sorted((c for c in measured if c["flag"]), key=lambda card: -abs(card["effect"]))
    yield from map(_flagged, flagged[:MOST_NAMED])
    if flagged[MOST_NAMED:]:
        yield f"Also flagged, with smaller effects: {_names(flagged[MOST_NAMED:])}."
    if measured:
        half = median(card["interval"][1] - card["effect"] for card in measured)
        other = "other " * bool(flagged or report["added"])
        yield (
            f"No {other}card is clearly strong or weak. A typical card's effect "
            f"is known to within {100 * half:.1f} points; four times the games would halve that."
        )
    yield from _gaps(cards, report)


def _alone(card: Report, report: Report) -> bool:
    return sum(each["deck"] == card["deck"] for each in report["cards"]) == 1


def _gaps(cards: Sequence[Report], report: Report) -> Iterator[str]:
    if unknown := [c for c in cards if c["effect"] is None and not _alone(c, report)]:
        yield f"There is too little data to judge {_names(unknown)}."
    for key in ("seen", "chosen", "triggered"):
        if unused := [card for card in cards if card[key] and not card[key]["value"]]:
            yield f"Never {key}: {_names(unused)}."


def _turn_order(report: Report) -> str:
    places, games = report["turn_order"], report["games"]
    fair = 1 / len(places)
    # With two players, the two places are one test.
    z = NormalDist().inv_cdf(1 - 0.025 / (len(places) if len(places) > 2 else 1))
    at = max(range(len(places)), key=lambda at: round(abs(places[at]["win_rate"] - fair), 9))
    low, high = wilson(places[at]["win_rate"] * games, games, z)
    wins = f"whoever goes {PLACES[at]} wins {told(places[at], SHARE, 'win_rate')} of games"
    bias = "shows no clear bias" if low <= fair <= high else "matters"
    return f"Turn order {bias}: {wins}, where {fair:.0%} is fair."


def of_play(report: Report) -> Iterator[str]:
    yield _turn_order(report)
    ending = report["endings"][0]
    yield (
        f"A game lasts {told(report['rounds']['mean'], NUMBER)} rounds on average, and "
        f"{told(ending, SHARE)} end with \N{LEFT DOUBLE QUOTATION MARK}{ending['ending']}"
        "\N{RIGHT DOUBLE QUOTATION MARK}."
    )
    ties = f"{told(report['ties'], '{:.1%}')} of games end in a tie, with the win shared."
    if (broken := report["tie_breaks"])["value"]:
        ties += f" In {told(broken, '{:.1%}')}, a player who lost had the winner's score."
    yield ties
    yield (
        f"The lead changes {told(report['lead_changes']['mean'], NUMBER)} times a game, and "
        f"{told(report['comebacks'], SHARE)} of winners were behind at half time."
    )
    if idle := report["idle_turns"]:
        yield f"In {told(idle, '{:.1%}')} of turns, nothing is played."
    if skill := report["skill"]:
        duels = [f"{told(s, SHARE, 'win_rate')} among {s['among']} bots" for s in skill]
        fair = 1 / len(report["seats"])
        yield (
            f"A {skill[0]['bot']} bot wins {' and '.join(duels)}. "
            f"If skill did not matter, it would win {fair:.0%}."
        )


def _comparison(report: Report) -> Iterator[str]:
    if "against" not in report:
        return
    other = report["against"]
    clear = [key for key, change in other["changes"].items() if _not_zero(change)]
    differ = f"The packs differ in {plural(len(other['edits']), 'card')}"
    yield differ + ("." if clear else ", and the game as a whole shows no clear change.")
    for key in clear:
        what, form = CHANGES[key]
        yield f"Against the other pack, {what} moves by {told(other['changes'][key], form)}."
    moved = [edit for edit in other["edits"] if edit["shift"] and _not_zero(edit["shift"])]
    for edit in moved[:MOST_NAMED]:
        yield f"The effect of {edit['name']} moves by {told(edit['shift'], POINTS)} points."


def _not_zero(figure: Report) -> bool:
    low, high = figure["interval"]
    return not low <= 0 <= high
