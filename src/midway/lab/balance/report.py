"""From the notes of many games to the report's figures, ready for JSON."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from math import hypot
from typing import Any

from midway.engine.state import Game
from midway.games import spec_of
from midway.lab.balance.figures import mean, mean_share, median, rate
from midway.lab.balance.survey import RIVALS, SKILLED, Notes, Survey
from midway.lab.balance.watching import Story
from midway.lab.runner import Runner
from midway.lab.simulate import Scoreboard
from midway.lab.statistics import win_rate

FEWEST_GAMES = 2

# What --against compares, game by game.
COMPARED: dict[str, Callable[[Story], float]] = {
    "rounds": lambda story: story.rounds,
    "spread": lambda story: story.spread,
    "lead_changes": lambda story: story.lead_changes,
    "comebacks": lambda story: story.comeback,
    "first_player": lambda story: story.wins[0],
}


def balance(
    survey: Survey, games: int, runner: Runner | None = None, against: Game[Any] | None = None
) -> dict[str, Any]:
    surveys = [survey]
    if against is not None:
        surveys.append(replace(survey, series=replace(survey.series, game=against)))
    notes = [each.blank() for each in surveys]
    # Both packs share each batch, so that Ctrl-C leaves them with the same games.
    for batch in (runner or Runner()).map(partial(_take, surveys), games):
        for total, part in zip(notes, batch, strict=True):
            total.merge(part)
    if len(notes[0].stories) < FEWEST_GAMES:
        raise KeyboardInterrupt  # stopped with nothing to keep
    report = report_of(survey, notes[0])
    if against is not None:
        other = report_of(surveys[1], notes[1])
        changes = _changes(notes[0].stories, notes[1].stories)
        report["against"] = other | {"changes": changes, "edits": _edits(surveys, report, other)}
    return report


def _take(surveys: Sequence[Survey], numbers: range) -> list[Notes]:
    return [survey.take(numbers) for survey in surveys]


def report_of(survey: Survey, notes: Notes) -> dict[str, Any]:
    game, stories = survey.series.game, notes.stories
    board = Scoreboard(survey.series)
    for outcome in notes.outcomes:
        board.add(outcome)
    games = len(stories)
    endings = Counter(story.ending for story in stories).most_common()
    idles = spec_of(game.name).balance_hooks.may_idle
    names = [card.name for card in survey.cards]
    return board.report() | {
        "added": [name for name in names if name in survey.added],
        "focus": [name for name in names if name in survey.focus],
        "options": game.options,
        "turn_order": [
            win_rate(sum(story.wins[place] for story in stories), games)
            for place in range(game.players)
        ],
        "rounds": _spread([story.rounds for story in stories]),
        "spread": _spread([story.spread for story in stories]),
        "lead_changes": _spread([story.lead_changes for story in stories]),
        "comebacks": rate(sum(story.comeback for story in stories), games),
        "ties": rate(sum(story.tie for story in stories), games),
        "tie_breaks": rate(sum(story.tie_break for story in stories), games),
        "idle_turns": mean_share([story.idle for story in stories]) if idles else None,
        "endings": [{"ending": ending, **rate(count, games)} for ending, count in endings],
        "skill": [
            {"bot": SKILLED, "among": rival, **win_rate(sum(shares), len(shares))}
            for rival, *shares in zip(RIVALS, *notes.skill, strict=True)
            if shares
        ],
        "cards": _cards(survey, notes),
    }


def _spread(values: list[int]) -> dict[str, Any]:
    counts = [list(pair) for pair in sorted(Counter(values).items())]
    return {"mean": mean(values), "median": median(values), "counts": counts}


def _cards(survey: Survey, notes: Notes) -> list[dict[str, Any]]:
    game, cards = survey.series.game, survey.cards
    hooks = spec_of(game.name).balance_hooks
    effects = notes.evidence.effects(cards, game.players, survey.focus)
    entries = []
    for card, effect in zip(cards, effects, strict=True):
        seen, chosen = notes.seen[card.name], notes.chosen[card.name]
        picked = card.deck in hooks.chosen_decks
        in_play = chosen if picked else seen
        fires = in_play and hooks.has_trigger(card)
        entries.append(
            {
                "name": card.name,
                "deck": card.deck,
                "copies": card.copies,
                "text": card.traits["text"],
                **effect,
                "seen": rate(seen, len(notes.stories)),
                "chosen": rate(chosen, seen) if picked and seen else None,
                "triggered": rate(notes.triggered[card.name], in_play) if fires else None,
            }
        )
    return sorted(
        entries, key=lambda e: (e["name"] not in survey.focus, e["name"] not in survey.added)
    )


def _changes(ours: Sequence[Story], theirs: Sequence[Story]) -> dict[str, Any]:
    pairs = list(zip(ours, theirs, strict=True))
    return {key: mean([of(a) - of(b) for a, b in pairs]) for key, of in COMPARED.items()}


def _edits(surveys: Sequence[Survey], *reports: dict[str, Any]) -> list[dict[str, Any]]:
    """The cards that the packs differ in, and how far the effect of each has moved."""
    ours, theirs = (
        {card.name: (card.face(), card.copies) for card in survey.cards} for survey in surveys
    )
    now, before = ({card["name"]: card for card in report["cards"]} for report in reports)
    edits = []
    for name in ours | theirs:
        if ours.get(name) != theirs.get(name):
            edit = "added" if name not in theirs else "removed" if name not in ours else "changed"
            shift = _shift(now[name], before[name]) if edit == "changed" else None
            edits.append({"name": name, "edit": edit, "shift": shift})
    return edits


def _shift(now: dict[str, Any], before: dict[str, Any]) -> dict[str, Any] | None:
    """Shared deals make the two estimates alike, so an interval that ignores them is safe."""
    if now["effect"] is None or before["effect"] is None:
        return None
    shift = now["effect"] - before["effect"]
    half = hypot(*(card["interval"][1] - card["effect"] for card in (now, before)))
    return {"value": shift, "interval": [shift - half, shift + half]}
