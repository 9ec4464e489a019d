"""What a seat is shown of a table. All that a client learns of a game in play is built here."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import cast

from midway.cards.packs.pack import Pack
from midway.engine.events import Event
from midway.engine.state import State
from midway.games import spec_of
from midway.server import protocol
from midway.server.table.history import History
from midway.server.table.state import Table


def snapshot(table: Table, seat: int | None, state: State | None = None) -> protocol.Snapshot:
    """With a `state`, of that earlier position, in which nobody is offered a move."""
    names, history = table.names(), table.history
    answering = state is None and seat is not None and seat == table.asked
    state = state or (history.state if history else None)
    return protocol.Snapshot(
        game=table.opened.game,
        title=spec_of(table.opened.game).title,
        options=table.game.options,
        own_pack=table.own_pack,
        hints=table.opened.hints,
        timer=table.timer,
        deadline=table.deadline,
        uploaded=table.uploaded,
        rematch=table.rematch is not None,
        seats=[
            protocol.Seat(
                name=names[at],
                player=sitter.player,
                taken=table.uploaded or not sitter.free,
                away=at in table.away,
            )
            for at, sitter in enumerate(table.seats)
        ],
        seat=seat,
        version=table.version,
        revision=table.revision,
        undo=history is not None and history.undoable(seat),
        view=state.view(seat) if state else None,
        decision=_decision(state, answering, names) if state and state.asked >= 0 else None,
        result=cast("protocol.Outcome", asdict(state.result)) if state and state.result else None,
    )


def update(table: Table, seat: int | None, since: int) -> protocol.Update:
    """The snapshot, with the events of every revision after `since`.

    A client that is ahead of the table, as after restoring a backup, is told everything afresh.
    """
    since = since if since <= table.revision else 0
    events = (
        story(table.history, seat, table.names(), since, table.revision) if table.history else []
    )
    return {**snapshot(table, seat), "since": since, "events": events}


def story(
    history: History, seat: int | None, names: Sequence[str], since: int, until: int
) -> list[protocol.Happening]:
    first = history.told_by(since)
    told = enumerate(history.story[first : history.told_by(until)], first)
    return [happening(event, seat, names, number, revision) for number, (revision, event) in told]


def happening(
    event: Event, seat: int | None, names: Sequence[str], number: int, revision: int
) -> protocol.Happening:
    seen = event.seen_by(seat, names) | {"number": number, "revision": revision}
    return cast("protocol.Happening", seen)


def choices(state: State, names: Sequence[str]) -> list[protocol.Choice]:
    labels = {action: state.label(action) for action in state.legal}
    return [
        protocol.Choice(action=state.notation(action), label=label.text(names), target=label.facts)
        for action, label in labels.items()
    ]


def cards(pack: Pack) -> protocol.Cards:
    return protocol.Cards(cards=[card.face() | {"copies": card.copies} for card in pack.cards])


def _decision(state: State, answering: bool, names: Sequence[str]) -> protocol.Decision:
    prompt = state.prompt()
    return protocol.Decision(
        seat=state.asked,
        prompt=prompt.text(names),
        about=prompt.facts,
        options=choices(state, names) if answering else [],
        obstacles=spec_of(state.game.name).obstacles(state) if answering else {},
    )
