from midway.games.common.ai.encoding import Encoding
from midway.games.common.ai.slots import SHARED_PHRASES, SHARED_QUESTIONS, Slots
from tests.games.coconut_shy.phrases import Gain, ScoreIs
from tests.games.coconut_shy.turn import ThrowOrPass

SLOTS = Slots(
    {**SHARED_QUESTIONS, "ThrowOrPass": [ThrowOrPass]},
    {**SHARED_PHRASES, "Gain": Gain, "ScoreIs": ScoreIs},
    words={},
)


class ShyEncoding(Encoding):
    def __init__(self, state, vocabulary):
        super().__init__(state, vocabulary)
        self.turns = self.field("turns", "The turns begun.")
        self.scores = self.field("scores", "Each player's score.", self.players)
        self.ticket = self.field("ticket", "One's own ticket.", self.card)
        self.won = self.field("won", "The prizes won so far, by kind.", self.kinds)

    def fill(self, state, seat, out):
        out[self.turns] = state.turns
        for row, player in enumerate(state.clockwise(seat)):
            out[self.scores + row] = state.scores[player]
        self.describe(out, self.ticket, state.tickets[seat])
        self.count(out, self.won, state.won)
