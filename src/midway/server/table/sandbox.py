"""Trying a card. Each function checks a request and returns what to store.

A draw or die is picked as a move is made, since only a sandbox ever waits at one.
"""

import secrets

from midway.bots import HUMAN
from midway.engine.generator import seeded
from midway.engine.state import CHANCE
from midway.games import spec_of
from midway.match.record import stored_pack
from midway.match.trial import card_to_try, opening
from midway.server import limits
from midway.server.protocol.moves import Step
from midway.server.protocol.sandbox import NewSandbox, StepBack
from midway.server.refusal import Refused
from midway.server.table import journal, lobby, moves, names, tokens
from midway.server.table.journal import Sitter
from midway.server.table.sandbox_history import DESIGNER, SandboxHistory
from midway.server.table.state import Table
from midway.server.table.tokens import Key

OPPONENT = "normal"


def open_sandbox(wanted: NewSandbox, key: str) -> list[journal.Entry]:
    """This searches, so it is for a worker. The table has no host, and as few bots as will do."""
    spec = spec_of(wanted.game)
    pack = spec.built_in if wanted.pack is None else stored_pack(spec.name, spec.rules, wanted.pack)
    card, players = card_to_try(pack, wanted.card), spec.player_counts(pack, wanted.options)[0]
    found = opening(spec.load(players, pack, wanted.options), card, DESIGNER)
    designer = Sitter(HUMAN, names.for_guest(wanted.name, DESIGNER, []), key)
    opened = journal.Opened(
        game=spec.name,
        rules=spec.rules,
        pack=list(pack.rows),
        options=wanted.options,
        seats=lobby.with_bots_named([designer, *[Sitter(OPPONENT)] * (players - 1)]),
        hosts=[key],
        hints=True,
        pictures=wanted.pictures,
        sandbox=True,
        trial=journal.Trial(card, found.advice.text([]), found.action, wanted.back),
    )
    return [opened, journal.Dealt(found.moves, seeded(secrets.randbits(128)).dump())]


def step_back(table: Table, key: Key, sent: StepBack) -> journal.SteppedBack | None:
    if _history(table, key).mark is None or table.done(DESIGNER, sent.id):
        return None
    limits.check_room(table.version)
    return journal.SteppedBack(sent.id, sent.to_start)


def leave_to_luck(table: Table, key: Key, sent: Step) -> journal.Moved | None:
    history = _history(table, key)
    if table.done(DESIGNER, str(sent.id)):
        return None
    if moves.at_revision(table, DESIGNER, sent).state.asked != CHANCE:
        raise Refused(409, "There is no draw or die to decide just now.")
    return journal.Moved(DESIGNER, str(sent.id), *history.draft(None))


def set_luck(table: Table, key: Key, lucky: bool) -> journal.LuckSet | None:
    if _history(table, key).lucky == lucky:
        return None
    limits.check_room(table.version)
    return journal.LuckSet(lucky)


def _history(table: Table, key: Key) -> SandboxHistory:
    tokens.player(table, key)
    if not isinstance(table.history, SandboxHistory):
        raise Refused(403, "That can be done only in a sandbox.")
    return table.history
