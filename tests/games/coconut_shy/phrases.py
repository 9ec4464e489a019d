from midway.cards.runtime.phrase import Condition, Effect


class Gain(Effect):
    pattern = "gain {number}"
    meaning = "Your score rises."
    example = "Gain 2."

    def __init__(self, number):
        self.number = number

    def run(self, state):
        state.scores[state.scope.seat] += self.number


class ScoreIs(Condition):
    pattern = "your score is {comparison}"
    meaning = "Without your ticket."
    example = "If your score is under 5, gain 2."

    def __init__(self, comparison):
        self.comparison = comparison

    def holds(self, state, scope):
        return self.comparison.fits(state.scores[scope.seat])
