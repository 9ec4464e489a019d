"""The ids by which observations describe Danger Noodle. No id here may change or move."""

from midway.cards.phrases import control, deck, players, votes
from midway.games.common.ai.slots import LATER_QUESTIONS, SHARED_PHRASES, Phrases, Questions, Slots
from midway.games.danger_noodle.phrases import conditions, effects, selectors, shares
from midway.games.danger_noodle.rules import turn

QUESTIONS: Questions = {
    "Accept": [control.Accept],
    "DrawOrStop": [turn.DrawOrStop],
    "PickAnimal": [effects.PickAnimal],
    "PickBranch": [control.PickBranch],
    "PickPlayer": [players.PickPlayer],
}

PHRASES: Phrases = {
    "Discard": effects.Discard,
    "Take": effects.Take,
    "Give": effects.Give,
    "Tribute": effects.Tribute,
    "Trade": effects.Trade,
    "SwapHands": effects.SwapHands,
    "Peek": deck.Peek,
    "Shuffle": deck.Shuffle,
    "ShuffleIn": effects.ShuffleIn,
    "Protect": effects.Protect,
    "Instead": effects.Instead,
    "EndTurn": effects.EndTurn,
    "WhenDrawn": effects.WhenDrawn,
    "YourAnimals": selectors.YourAnimals,
    "AllYourAnimals": selectors.AllYourAnimals,
    "YourHighest": selectors.YourHighest,
    "YourLowest": selectors.YourLowest,
    "OpposingAnimals": selectors.OpposingAnimals,
    "DiscardedAnimals": selectors.DiscardedAnimals,
    "Leader": selectors.Leader,
    "ByTotal": selectors.ByTotal,
    "TotalIs": conditions.TotalIs,
    "HaveAnimals": conditions.HaveAnimals,
    "HaveShield": conditions.HaveShield,
    **SHARED_PHRASES,
}

WORDS = {
    "kind": ["animal [card] | card", "positive [animal | card]", "negative [animal | card]"],
    "extreme": ["highest", "lowest"],
}

SLOTS = Slots(
    QUESTIONS, PHRASES, WORDS, [*LATER_QUESTIONS, votes.PickKind, shares.Divide, shares.PickPile]
)
