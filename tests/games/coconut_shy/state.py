from midway.cards.runtime.phrase import CardState
from midway.cards.runtime.scope import NOTHING


class ShyState(CardState):
    def __init__(self, game, generator, deck):
        super().__init__(game, generator, game.cards)
        self.deck = deck
        self.won = ()
        self.scores = [0] * game.players
        self.tickets = [NOTHING] * game.players

    def copy_position(self, generator):
        twin = ShyState(self.game, generator, self.deck.copy())
        twin.scope, twin.firings, twin.won = self.scope, self.firings, self.won
        twin.scores, twin.tickets = self.scores.copy(), self.tickets.copy()
        return twin

    def value(self, card):
        return self.cards[card].traits["value"]
