"""A balance run, a short stint at a time, so that it can be watched, stopped and take turns."""

from __future__ import annotations

import json
import pickle
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, NamedTuple

from midway.cards.sheets.grid import clean
from midway.games import spec_of
from midway.lab.simulate import Series
from midway.match.record import stored_game, stored_pack
from midway.server.protocol.fields import Rows
from midway.server.protocol.lab import CardEffect, Estimate, NewRun, RunResults
from midway.support.errors import MissingExtra, extra

BOT = "normal"
STINT_SECONDS = 2


class Stint(NamedTuple):
    results: RunResults
    report: str  # as JSON
    notes: bytes  # for the next stint. Pickled, so that the server need not import the lab


@contextmanager
def _lab() -> Iterator[None]:
    try:
        with extra("lab"):
            yield
    except MissingExtra as error:
        raise MissingExtra(f"The balance lab is not installed on this server. {error}") from None


def play(game: str, seed: int, wanted: NewRun, earlier: bytes | None) -> Stint:
    with _lab():
        from midway.lab.balance.findings import findings
        from midway.lab.balance.report import FEWEST_GAMES, report_of
        from midway.lab.balance.survey import Survey

    spec = spec_of(game)
    loaded = stored_game(game, spec.rules, wanted.pack, wanted.players, {})
    changed = {clean(name).casefold() for name in wanted.changed}
    added = frozenset(name for name in loaded.kinds if name.casefold() in changed)
    survey = Survey(Series(loaded, [BOT] * wanted.players, seed), added=added)
    if earlier:
        focus, redraws, notes = pickle.loads(earlier)
        survey = replace(survey, focus=focus, redraws=redraws)
    else:
        survey, notes = survey.concentrated(added if wanted.concentrate else ()), survey.blank()
    planned, until = wanted.games or spec.balance_hooks.games, time.monotonic() + STINT_SECONDS
    for number in range(len(notes.stories), planned):
        notes.merge(survey.take(range(number, number + 1)))
        if len(notes.stories) >= FEWEST_GAMES and time.monotonic() > until:
            break
    report = report_of(survey, notes)
    report["findings"] = findings(report)
    kept = pickle.dumps((survey.focus, survey.redraws, notes))
    return Stint(_results(report, wanted, planned), json.dumps(report), kept)


def page(report: str, title: str) -> bytes:
    with _lab():
        from midway.lab.balance.page import page

    return page(json.loads(report), [title]).encode(errors="replace")


def digest(game: str, rows: Rows) -> str:
    return stored_pack(game, spec_of(game).rules, rows).digest


def _results(report: dict[str, Any], wanted: NewRun, planned: int) -> RunResults:
    from midway.lab.balance import findings

    leading = [card["name"] for card in findings.leading(report)]
    return RunResults(
        mark=wanted.mark,
        players=wanted.players,
        games=report["games"],
        planned=planned,
        verdict=findings.verdict(report) if leading else "",
        leading=leading,
        concentrated=bool(report["focus"]),
        cards=[_card(card) for card in report["cards"]],
        of_cards=list(findings.of_cards(report)),
        of_play=list(findings.of_play(report)),
    )


def _card(card: dict[str, Any]) -> CardEffect:
    effect = card["interval"] and Estimate(value=card["effect"], interval=card["interval"])
    return CardEffect(name=card["name"], deck=card["deck"], effect=effect, flag=card["flag"])
