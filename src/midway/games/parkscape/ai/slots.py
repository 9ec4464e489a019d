"""The ids by which observations describe Parkscape. No id here may change or move."""

from midway.cards.phrases import control, players
from midway.games.common.ai.slots import LATER_QUESTIONS, SHARED_PHRASES, Phrases, Questions, Slots
from midway.games.parkscape.phrases import (
    card_effects,
    conditions,
    hands,
    park_effects,
    rules,
    selectors,
    table,
)
from midway.games.parkscape.rules import draws, plays, purchases, reactions, turn

QUESTIONS: Questions = {
    "Accept": [control.Accept],
    "Act": [turn.Act],
    "KeepEvent": [draws.KeepEvent],
    "Pay": [purchases.Pay],
    "PickBranch": [control.PickBranch],
    "PickDiscard": [card_effects.PickDiscard],
    "PickPark": [park_effects.PickPark],
    "PickPlaced": [park_effects.PickPlaced],
    "PickPlayer": [players.PickPlayer],
    "PickRecovered": [card_effects.PickRecovered],
    "Place": [plays.Place],
    "TriggerEvent": [draws.TriggerEvent],
}

PHRASES: Phrases = {
    "ParkCost": rules.ParkCost,
    "BoostCost": rules.BoostCost,
    "ActionCount": rules.ActionCount,
    "DrawCount": rules.DrawCount,
    "Capacity": rules.Capacity,
    "Waive": rules.Waive,
    "Shut": rules.Shut,
    "Forbid": rules.Forbid,
    "DrawCards": card_effects.DrawCards,
    "Discard": card_effects.Discard,
    "DiscardAtRandom": card_effects.DiscardAtRandom,
    "DiscardHand": card_effects.DiscardHand,
    "Steal": card_effects.Steal,
    "Spy": card_effects.Spy,
    "Recover": card_effects.Recover,
    "GainActions": card_effects.GainActions,
    "WhenPlayed": card_effects.WhenPlayed,
    "ChoosePark": park_effects.ChoosePark,
    "Block": park_effects.Block,
    "Unblock": park_effects.Unblock,
    "Evict": park_effects.Evict,
    "MoveVisitors": park_effects.MoveVisitors,
    "RefreshMarket": park_effects.RefreshMarket,
    "WhenBought": park_effects.WhenBought,
    "ThisPark": selectors.ThisPark,
    "ThatPark": selectors.ThatPark,
    "EachPark": selectors.EachPark,
    "APark": selectors.APark,
    "Parks": selectors.Parks,
    "Opposing": selectors.Opposing,
    "Blocked": selectors.Blocked,
    "Full": selectors.Full,
    "Yours": selectors.Yours,
    "WithRoom": selectors.WithRoom,
    "WithAmenity": selectors.WithAmenity,
    "WithCards": selectors.WithCards,
    "Owner": selectors.Owner,
    "Leader": selectors.Leader,
    "ByVisitors": selectors.ByVisitors,
    "ParkCount": conditions.ParkCount,
    "YouOwn": conditions.YouOwn,
    "CardsInHand": conditions.CardsInHand,
    "VisitorsHad": conditions.VisitorsHad,
    "Behind": conditions.Behind,
    "Ranked": conditions.Ranked,
    "ParkIs": conditions.ParkIs,
    **SHARED_PHRASES,
}

WORDS = {
    "placed": ["Visitor", "Upgrade"],
    "type": ["Visitors", "Utilities", "Upgrades", "Attacks"],
    "sign": ["more | extra", "less | fewer"],
    "all": ["all [the]"],
    "mark": ["+", "-"],
    "extreme": ["most", "fewest | least"],
}

SLOTS = Slots(
    QUESTIONS,
    PHRASES,
    WORDS,
    [*LATER_QUESTIONS, reactions.React, hands.PickFromHand, table.PickLoose],
)
