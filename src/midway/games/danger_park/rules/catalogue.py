"""What the rules need of a Danger Park pack, and how its actions are numbered."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Final, final

from midway.cards.runtime.lasting import GAME_END, Watch
from midway.cards.runtime.phrase import Card, Condition, Rule, bag_of
from midway.cards.runtime.scope import scope_of
from midway.engine.sequences import include
from midway.engine.state import Step
from midway.games.danger_park.rules.pieces import COLOURS, HAZARDS
from midway.games.danger_park.rules.ride import RideCard
from midway.games.danger_park.rules.versions import Version
from midway.support.native import mypyc_attr

# The lowest actions are seats, alternatives, patron kinds, hazard types and die faces.
FIRST_CARD: Final = 9


class Goal(Rule):
    """A strategy's aim: a moment, a condition, or a moment at which a condition holds."""

    def __init__(self, watch: Watch[Any] | None, condition: Condition[Any] | None) -> None:
        self.watch = watch
        self.condition = condition
        self.times = 1  # that the moment must come,
        self.period = GAME_END  # before this one does


@final
@mypyc_attr(serializable=True)
class Catalogue:
    def __init__(
        self,
        cards: tuple[Card, ...],
        players: int,
        options: dict[str, Any],
        version: Version,
        always: int,
    ) -> None:
        self.cards = cards
        self.version = version
        # A pack lists its rides first, so a ride's kind is its place here too.
        self.rides = [
            RideCard(kind, card) for kind, card in enumerate(cards) if card.deck == "ride"
        ]
        self.values: list[int] = [card.traits.get("value", 0) for card in cards]
        self.goals = [[rule for rule in card.rules if isinstance(rule, Goal)] for card in cards]
        watches = [goal.watch for goals in self.goals for goal in goals]
        self.goal_moments = sum({1 << watch.moment for watch in watches if watch is not None})
        self.repeated = [
            (kind, goal) for kind, own in enumerate(self.goals) for goal in own if goal.times > 1
        ]
        self.scopes = [
            [scope_of(kind, seat) for seat in range(players)] for kind in range(len(cards))
        ]
        # The changes after which a strategy is checked. One that only awaits moments never is.
        self.stirred_by = [
            card.reads | always if any(goal.watch is None for goal in self.goals[kind]) else 0
            for kind, card in enumerate(cards)
        ]
        self.covers = [_covered(card) for card in cards]
        self.strategies = bag_of(cards, "strategy")
        self.strategy_kinds = sorted(set(self.strategies))
        self.alone = [[kind] for kind in range(len(cards))]  # to spare making a list each step
        self.offer_cashing: Step[Any] | None = None  # unless strategies cash themselves
        self.dealer: Callable[[Any, int, int], None] | None = (
            None  # plays an improvement for a seat
        )
        self.incident_limit: int = options["incident_limit"]
        self.die_sides: int = options["die_sides"]
        self.group_income: int = options["group_income"]
        self.card_base = FIRST_CARD - len(self.rides)
        self.first_slot = self.card_base + len(cards)
        slots = len(bag_of(cards, "ride"))
        self.first_side = self.first_slot + slots
        self.num_actions = self.first_side + 4 * slots

    def card_actions(self, cards: tuple[int, ...]) -> list[int]:
        actions: list[int] = []
        for card in cards:
            include(actions, self.card_base + card)
        return actions

    def side_action(self, slot: int, side: int) -> int:
        return self.first_side + 4 * slot + side

    def side_of(self, action: int) -> tuple[int, int]:
        """The slot and the side that an action names."""
        return (action - self.first_side) >> 2, (action - self.first_side) & 3


def _covered(card: Card) -> int:
    """The hazard types that an insurance card pays for."""
    if card.deck != "insurance":
        return 0
    hazard: str = card.traits["hazard"]
    return COLOURS[hazard] if hazard in COLOURS else 1 << HAZARDS.index(hazard)
