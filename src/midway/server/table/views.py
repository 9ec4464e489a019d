"""What a seat is shown of a table. All that a client learns of a game in play is built here.

It is a spectator's snapshot, which is the same for everyone, plus the seat's own few secrets.
"""

from collections.abc import Sequence
from dataclasses import asdict
from functools import lru_cache
from typing import Any, cast

from midway.cards.packs.pack import Pack
from midway.cards.runtime.view import Faces, Secret, with_secrets
from midway.engine.events import Event
from midway.engine.state import CHANCE, State
from midway.match.sandbox import chance_prompt
from midway.server.protocol.menu import Cards
from midway.server.protocol.sandbox import SandboxView
from midway.server.protocol.views import Choice, Decision, Happening, Outcome, Snapshot
from midway.server.table import claims
from midway.server.table.history import Chapter
from midway.server.table.journal import Trial
from midway.server.table.sandbox_history import DESIGNER, SandboxHistory
from midway.server.table.state import Table


@lru_cache(maxsize=64)
def faces_of(pack: Pack) -> Faces:
    """Nothing changes a snapshot, so all may share one face for each card."""
    return Faces(pack.cards, [card.face() for card in pack.cards])


def snapshot(table: Table, seat: int | None) -> Snapshot:
    faces = faces_of(table.pack)
    return for_seat(public(table, faces), own(table, seat, faces))


def for_seat(shown: Snapshot, secrets: list[Secret]) -> Snapshot:
    return cast("Snapshot", with_secrets(cast("dict[str, Any]", shown), secrets))


def public(table: Table, faces: Faces, earlier: State | None = None) -> Snapshot:
    names, state = table.names(), earlier or (table.history.state if table.history else None)
    shown: Snapshot = {
        "game": table.opened.game,
        "title": table.spec.title,
        "options": table.game.options,
        "unusual": table.spec.unusual(table.game),
        "own_pack": table.own_pack,
        "expansion": table.opened.expansion,
        "hints": table.opened.hints,
        "timer": table.timer,
        "deadline": table.deadline,
        "uploaded": table.uploaded,
        "rematch": table.rematch is not None,
        "next": table.rematch.table if table.rematch else None,
        "series": table.wins if table.opened.played else None,
        "claim": claims.shown(table),
        "handovers": table.handovers,
        "seats": [
            {
                "name": names[at],
                "player": sitter.player,
                "taken": table.uploaded or not sitter.free,
                "away": at in table.away,
            }
            for at, sitter in enumerate(table.seats)
        ],
        "seat": None,
        "version": table.version,
        "revision": table.revision,
        "undo": False,
        "view": table.game.public(state, faces) if state else None,
        "decision": _decision(state, names) if state and state.asked >= 0 else None,
        "result": cast("Outcome", asdict(state.result)) if state and state.result else None,
    }
    if table.opened.trial and isinstance(table.history, SandboxHistory):
        shown["sandbox"] = _sandbox(table.opened.trial, table.history, names)
        if state and state.asked == CHANCE:
            shown["decision"] = _posed(DESIGNER, chance_prompt(state).text(names), {})
    return shown


def own(table: Table, seat: int | None, faces: Faces, earlier: State | None = None) -> list[Secret]:
    """In an `earlier` position, nobody is offered a move."""
    seen: list[Secret] = [] if seat is None else [(["seat"], seat)]
    if seat is None or table.history is None:
        return seen
    state = earlier or table.history.state
    seen += [(["view", *path], part) for path, part in table.game.secrets(state, seat, faces)]
    if table.history.undoable(seat):
        seen.append((["undo"], True))
    if not earlier and seat == table.asked == state.asked:
        seen.append((["decision", "options"], choices(state, table.names())))
        seen.append((["decision", "obstacles"], table.spec.obstacles(state)))
    return seen


def guidance(table: Table, seat: int | None) -> list[Secret]:
    """What the page gets beside `own`, to teach a question and to spare taps."""
    if table.history is None or not seat == table.asked == table.history.state.asked:
        return []
    state, slots = table.history.state, table.spec.slots
    seen: list[Secret] = [(["decision", "kind"], slots.id_of(state.pending()))]
    if shortcut := table.spec.shortcut(state):
        offer = shortcut._asdict() | {"action": state.notation(shortcut.action)}
        seen.append((["decision", "shortcut"], offer))
    return seen


def numbered(chapters: list[Chapter]) -> list[tuple[Event, int, int]]:
    """Each event with its number and its revision."""
    return [
        (event, number, chapter.revision)
        for chapter in chapters
        for number, event in enumerate(chapter.events, chapter.told - len(chapter.events))
    ]


def with_notes(chapter: Chapter, changes: list[Event]) -> list[tuple[Event, int, int]]:
    """The same for a chapter and its notes. A note has the number of the next told event."""
    found, number = [], chapter.told - len(chapter.events)
    for event in changes:
        found.append((event, number, chapter.revision))
        number += event.told
    return found


def happening(
    event: Event, number: int, revision: int, seat: int | None, names: Sequence[str]
) -> Happening:
    seen = event.seen_by(seat, names)
    seen["number"], seen["revision"] = number, revision
    return cast("Happening", seen)


def choices(state: State, names: Sequence[str]) -> list[Choice]:
    labels = {action: state.label(action) for action in state.legal}
    return [
        {"action": state.notation(action), "label": label.text(names), "target": label.facts}
        for action, label in labels.items()
    ]


def cards(pack: Pack) -> Cards:
    return Cards(cards=[card.face() | {"copies": card.copies} for card in pack.cards])


def _decision(state: State, names: Sequence[str]) -> Decision:
    prompt = state.prompt()
    return _posed(state.asked, prompt.text(names), prompt.facts)


def _posed(seat: int, prompt: str, about: dict[str, Any]) -> Decision:
    return {"seat": seat, "prompt": prompt, "about": about, "options": [], "obstacles": {}}


def _sandbox(trial: Trial, history: SandboxHistory, names: Sequence[str]) -> SandboxView:
    """The outcomes give away what is in the deck, since a sandbox has nobody to keep it from."""
    state = history.state
    return {
        "card": trial.card,
        "advice": trial.advice,
        "action": trial.action,
        "back": trial.back,
        "begun": history.mark is not None,
        "lucky": history.lucky,
        "outcomes": [
            {"action": state.notation(each), "label": state.label(each).text(names), "chance": odds}
            for each, odds in state.chance_outcomes()
        ],
    }
