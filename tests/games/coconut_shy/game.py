from midway.cards.runtime.phrase import bag_of
from midway.cards.runtime.scope import NOTHING
from midway.cards.runtime.view import CardGame
from midway.engine.chance import FirstPlayer
from midway.engine.deck import Deck, take_any
from midway.games.common.ai.evaluation import Evaluation
from tests.games.coconut_shy.state import ShyState
from tests.games.coconut_shy.turn import THROW, DealTicket, StartTurn, ThrowOrPass


class ShyEvaluation(Evaluation):
    def worth(self, state, seat):
        return float(state.scores[seat])

    def advise(self, state):
        if isinstance(state.question, ThrowOrPass):
            return [float(action == THROW) for action in state.legal]
        return self.look_ahead(state, 1)


class CoconutShy(CardGame):
    def __init__(self, cards, players, options):
        super().__init__(players, options)
        self.cards = cards
        self.num_actions = 3  # enough for a seat, or for one of a card's alternatives

    def set_up(self, generator):
        state = ShyState(self, generator, Deck(bag_of(self.cards, "prize")))
        state.plan([FirstPlayer(), *map(DealTicket, range(self.players)), StartTurn()])
        return state

    def public(self, state, faces):
        players = [{"score": score, "ticket": None} for score in state.scores]
        won = faces.many(state.won)
        return {"active": state.active, "turns": state.turns, "won": won, "players": players}

    def secrets(self, state, seat, faces):
        return [(["players", seat, "ticket"], faces.maybe(state.tickets[seat]))]

    def redeal(self, state, seat):
        others = [at for at, card in enumerate(state.tickets) if at != seat and card != NOTHING]
        state.deck.shuffle_in([state.tickets[at] for at in others])
        for at in others:
            state.tickets[at] = take_any(state.deck.bag, state.generator)
