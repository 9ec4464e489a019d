"""What the balance report needs to be told about a game."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from math import ceil
from typing import Any

from midway.cards.runtime.phrase import Card

Offers = Mapping[int, tuple[int, ...]]  # the cards that each action would take


@dataclass(frozen=True)
class BalanceHooks:
    """Left as it is, the report has the game's figures and no card's effect."""

    games: int = 1000  # in about a minute on two cores, compiled
    # The seat that gets the card of the pending chance step, if one does.
    receiver: Callable[[Any], int | None] = lambda state: None
    # The pending question's ways to take cards. An experiment picks among them at random.
    offers: Callable[[Any], Offers] = lambda state: {}
    dealing: Collection[str] = ("deal",)  # the verbs of chance that bring a card into the game
    # Kinds of event, each with the fact that names the card.
    chosen: Mapping[str, str] = field(default_factory=dict)
    triggered: Mapping[str, str] = field(default_factory=dict)
    chosen_decks: Collection[str] = ()
    has_trigger: Callable[[Card], bool] = lambda card: bool(card.effects or card.abilities)
    may_idle: bool = False  # whether a turn can pass with nothing chosen
    scores: Callable[[Any], list[int]] = lambda state: [0] * state.players  # were it to end now
    rounds: Callable[[Any], int] = lambda state: ceil(state.turns / state.players)
    ending: Callable[[Any], str] = lambda state: state.result.reason
