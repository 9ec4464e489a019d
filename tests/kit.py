"""What all the games' tests share: packs from a few rows, and a game that is played by hand."""

import re

import pytest

import midway
from midway.cards.packs.pack import pack_from_rows
from midway.cards.sheets.sheet import sheet_bytes
from midway.engine.events import Log, Message, seat_names
from midway.engine.generator import seeded
from midway.engine.state import ActionName, Question
from midway.games import REGISTRY, spec_of

GAMES = list(REGISTRY)
TABLES = [(name, players) for name in GAMES for players in spec_of(name).players]
every_game = pytest.mark.parametrize("name", GAMES)
every_table = pytest.mark.parametrize(("name", "players"), TABLES)


def built_in(game, card=None):
    """The rows of a built-in pack, or the row of one card."""
    rows = [dict(row) for row in spec_of(game).built_in.rows]
    return rows if card is None else next((row for row in rows if row["name"] == card), None)


def pack_of(game, rows):
    typed = [{column: str(cell) for column, cell in row.items()} for row in rows]
    return pack_from_rows(typed, spec_of(game).layout)


def write_pack(path, pack, layout):
    header = layout.columns
    rows = [[row.get(column, "") for column in header] for row in pack.rows]
    path.write_bytes(sheet_bytes([header, *rows], path.suffix))


def game_of(game, rows, players=2, rules=None, **options):
    return spec_of(game).load(players, pack_of(game, rows), options, rules)


def play_out(state, bot="random", seed=0):
    player = midway.bot(bot, seed)
    while state.result is None:
        state.apply(player.choose(state))
    return state


def positions(state, seed=0):
    """Yields the state at each decision of a random game."""
    player = midway.bot("random", seed)
    while state.result is None:
        yield state
        state.apply(player.choose(state))


class Pause(Question):
    """Stops a scenario when the work put before it is done."""

    def always_asked(self):
        return True

    def options(self, state):
        return [0]

    def prompt(self, state):
        return Message("Paused.")

    def action_name(self, state, action):
        return ActionName("pause", "pause")

    def answer(self, state, action):
        state.push(self)


class Scenario:
    """A position set up by hand, in which the test answers for the players and for chance."""

    def __init__(self, game):
        self.state = game.set_up(seeded(0))
        self.state.manual = True
        self.state.log = Log()
        self.kinds = {card.name: kind for kind, card in enumerate(self.state.cards)}

    def run(self, *steps):
        self.state.question = None
        self.state.agenda, self.state.upcoming = [], None
        self.state.plan([*steps, Pause()])
        self.state.advance()
        return self

    def do(self, *moves):
        for move in moves:
            self.state.apply(self.state.parse(move))
        return self

    @property
    def done(self):
        return isinstance(self.state.question, Pause)

    @property
    def asked(self):
        """The seat that must answer, and its options in notation."""
        return self.state.seat, {self.state.notation(a) for a in self.state.legal_actions()}

    @property
    def view(self):
        return self.state.view(None)

    def kinds_told(self, *wanted):
        return [event.kind for event in self.state.log.events if event.kind in wanted]

    def story(self, seat=None):
        names = seat_names(self.state.players)
        return " ".join(event.seen_by(seat, names)["text"] for event in self.state.log.events)


def phrases_in(game, text):
    """The phrase classes that a card's text uses."""
    layout = spec_of(game).layout
    names = re.findall('"(.*?)"', text)
    readings = (  # plainly first, since to explain a refusal is slow
        layout.language.read(text, deck.gives, names, names, plain=plain)
        for plain in (True, False)
        for deck in layout.decks.values()
    )
    return next((reading.phrases for reading in readings if not reading.faults), frozenset())


def untested_phrases(game, texts):
    used = set().union(*(phrases_in(game, text) for text in texts))
    return [p.__name__ for p in spec_of(game).layout.language.phrases if p not in used]
