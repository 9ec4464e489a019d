from midway.cards.runtime.scope import scope_of
from midway.engine.chance import Draw
from midway.engine.events import Message
from midway.engine.state import ActionName, Question, Step, best_seats

ROUNDS = 4
THROW, PASS = 0, 1


class DealTicket(Draw):
    def __init__(self, holder):
        self.holder = holder

    def deck(self, state):
        return state.deck

    def receive(self, state, card):
        state.tickets[self.holder] = card


class StartTurn(Step):
    def run(self, state):
        if state.turns == ROUNDS * state.players:
            held = zip(state.scores, state.tickets, strict=True)
            scores = [score + state.value(ticket) for score, ticket in held]
            state.finish(scores, best_seats(scores), "best score")
            return
        if state.turns:
            state.active = (state.active + 1) % state.players
        state.turns += 1
        state.firings = 0
        state.plan([ThrowOrPass(), self])


class ThrowOrPass(Question):
    verb = ""

    def options(self, state):
        return [THROW, PASS]

    def prompt(self, state):
        return Message("Throw, or pass?")

    def action_name(self, state, action):
        return ActionName("throw", "Throw") if action == THROW else ActionName("pass", "Pass")

    def answer(self, state, action):
        if action == THROW:
            state.push(WinPrize())


class WinPrize(Draw):
    def deck(self, state):
        return state.deck

    def receive(self, state, card):
        state.won += (card,)
        state.scores[state.active] += state.value(card)
        state.tell_card("prize", "{seat} wins {card}.", state.active, card)
        state.fire(state.cards[card].effects, scope_of(card, state.active))
