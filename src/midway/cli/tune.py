"""`midway tune`: search for the card numbers that meet some targets."""

import json
import sys
from pathlib import Path
from typing import Annotated, Any

import typer

from midway.cli.common import AsJson, Expansions, GameName, Options, PackFile, Seed, back_up
from midway.cli.running import (
    BOTS,
    Bots,
    CardNames,
    ClusterAddress,
    OnlyAdded,
    Workers,
    check_out,
    finish,
    focus_of,
    running,
    series_of,
    usual_games,
)
from midway.games import spec_of
from midway.support.errors import SetupError, extra

SUBJECTS = {"rounds": "{}", "seats": "going {}, from fair", "cards": "effect of {}"}


def tune(
    game: GameName,
    goal: Annotated[
        Path, typer.Option(metavar="FILE", help="The targets, and the numbers that may vary.")
    ],
    out: Annotated[
        Path,
        typer.Option(metavar="PACK", help="The new sheet: .csv, .xlsx, or .zip with pictures."),
    ],
    bots: Bots = BOTS,
    trials: Annotated[int, typer.Option(min=1, max=10_000, help="How many packs to try.")] = 40,
    games: Annotated[
        int | None, typer.Option(min=2, help="Games in a trial. 15 seconds' worth by default.")
    ] = None,
    seed: Seed = None,
    workers: Workers = None,
    cluster: ClusterAddress = None,
    pack: PackFile = None,
    add: Expansions = None,
    only_added: OnlyAdded = False,
    card: CardNames = None,
    option: Options = None,
    as_json: AsJson = False,
) -> None:
    """Search for card numbers that meet your targets. The same command resumes a search."""
    with extra("lab"):
        from midway.lab.tune.goal import read_goal
        from midway.lab.tune.journal import Journal
        from midway.lab.tune.search import CONFIRMING, Tuning

    check_out(out, ".csv", ".xlsx", ".zip")
    if any(sheet and sheet.resolve() == out.resolve() for sheet in (pack, *(add or ()))):
        raise SetupError("--out would replace the sheet that is being tuned. Give a new name.")
    series, spec = series_of(game, bots, seed, pack, add, option), spec_of(game)
    cards = spec.pack(pack, add)
    games = games or usual_games(series) // 4
    wanted = read_goal(goal, cards, spec)
    focus = focus_of(cards, only_added, card)
    if focus and wanted.cards is None:
        raise SetupError(f"To concentrate on some cards, {goal} needs a target such as cards = 10.")
    latest = Tuning(spec, spec.rules, cards, series.game.options, series.bots, wanted, games, focus)
    path = out.with_name(f"{out.name}.trials")
    searches = [
        (each, Journal(path, [each.setting(), seed], series.seed)) for each in latest.versions()
    ]
    # A search that was begun under earlier rules goes on under them.
    tuning, journal = next((each for each in searches if each[1].search.trials), searches[0])
    with running(workers, cluster, games * (trials + 2 * CONFIRMING)) as runner:
        try:
            tuned = tuning.search(journal, trials, runner)
            confirmed = tuning.confirm(tuned, journal.search.seed, runner)
        except KeyboardInterrupt:
            runner.stopped = True
    done = len(journal.search.trials)
    finish(runner, f"{done} of {trials} trials are kept. Run the same command to go on.")
    back_up(out)
    for warning in tuning.write(out, tuned, spec.sheets(pack, add)):
        print(warning, file=sys.stderr)
    report: dict[str, Any] = {
        "seed": journal.search.seed,
        "trials": done,
        "games": CONFIRMING * games,
        "focus": sorted(focus),
    }
    report |= {"changes": tuning.changes(tuned), **confirmed, "digest": tuned.pack.digest}
    print(json.dumps(report) if as_json else _text(report, out, wanted.cards is not None))


def _text(report: dict[str, Any], out: Path, judges_cards: bool) -> str:
    lines = [f"Wrote {out}: the best of {report['trials']} trials, seed {report['seed']}."]
    lines += [
        f"  {each['card']}, {each['column']}: {each['before']} -> {each['after']}"
        if each["card"]
        else f"  Play with --option {each['column']}={each['after']}, in place of {each['before']}"
        for each in report["changes"]
    ] or ["  No change did better than the pack as it is."]
    for when in ("before", "after"):
        lines.append(f"{when.capitalize()}, in {report['games']:,} fresh games (95% intervals):")
        for each in report[when]:
            subject = SUBJECTS[each["target"]].format(each["subject"])
            figure = "{:.1f} ({:.1f} to {:.1f})".format(each["value"], *each["interval"])
            bounds = "{:g} to {:g}".format(*each["bounds"])
            lines.append(f"  {each['target']} {bounds}: {each['verdict']}. {subject}: {figure}")
        if judges_cards and all(each["target"] != "cards" for each in report[when]):
            lines.append("  cards: too little data to judge. Give more --games.")
    if report["focus"]:
        lines.append(f"The target for cards judged only {', '.join(report['focus'])}.")
    return "\n".join(lines)
