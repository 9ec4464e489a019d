"""The causal effect of getting each card, from the moments at which chance alone decided it.

At such a lottery a seat gets the card (x = 1) with a known probability p, whatever went before.
So x - p is unrelated to everything but the card's consequences, and over all lotteries

    sum of (x - p) * (win - expected) / sum of (x - p) * x

estimates what the card adds, against the others that the seat could have got. `expected` is the
bots' guess just before the lottery: it cuts noise, and cannot bias the estimate.

To learn more of a few cards, a lottery is drawn again, and if it gives one of them that game is
played out too. It counts as one more lottery with x = 1. To match, a lottery with x = 0 counts once
for each draw. So on average both sums grow by the same factor, and no bias is added.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Sequence
from math import sqrt
from typing import Any, NamedTuple

import numpy as np
from scipy.special import stdtrit

from midway.cards.runtime.phrase import Card
from midway.lab.statistics import share_of

FEWEST_GAMES = 20  # with the card, and without it, for an estimate
FALSE_ALARMS = 0.01  # the chance that a pack of equal cards gets any flag
WORTH_A_FLAG = 0.1  # of a fair share of the wins


class Lottery(NamedTuple):
    seat: int
    expected: float
    among: Sequence[int]  # equally likely cards, all of one deck
    got: int
    # The cards that it gave when drawn again, each with the seat's share of that game's win.
    replays: list[tuple[int, float]]


class Focus(NamedTuple):
    """The kinds of card to concentrate on, and how many times each lottery is drawn again."""

    kinds: Collection[int] = ()
    redraws: int = 0


NO_FOCUS = Focus()


class Evidence:
    """Sums over whole games, since the lotteries of one game share its outcome."""

    def __init__(self, kinds: int) -> None:
        self.sums = np.zeros((8, kinds))

    def add_game(
        self, lotteries: Sequence[Lottery], winners: list[int], focus: Focus = NO_FOCUS
    ) -> None:
        gain, weight, noise, missed = ([0.0] * self.sums.shape[1] for _ in range(4))
        for seat, expected, among, got, replays in lotteries:
            surprise = share_of(seat, winners) - expected
            for card, copies in Counter(among).items():
                p = copies / len(among)
                draws = 1 + focus.redraws * (card in focus.kinds)
                gain[card] += (1 - p if card == got else -draws * p) * surprise
                noise[card] += draws * p * (1 - p) * surprise**2
                if card == got:
                    weight[card] += 1 - p
                else:
                    missed[card] = 1
            for card, share in replays:
                p = among.count(card) / len(among)
                gain[card] += (1 - p) * (share - expected)
                weight[card] += 1 - p
        g, w = np.array(gain), np.array(weight)
        self.sums += np.array([w > 0, missed, g, w, g * g, g * w, w * w, noise])

    def merge(self, other: Evidence) -> None:
        self.sums += other.sums

    def effects(
        self, cards: Sequence[Card], players: int, focus: Collection[str] = ()
    ) -> list[dict[str, Any]]:
        """For each card, against a random one of its deck, which may be that card again.

        If there is a `focus`, no other card can be flagged, and so a flag asks for less.
        """
        decks = Counter(card.deck for card in cards for _ in range(card.copies))
        tested = np.minimum(self.sums[0], self.sums[1]) >= FEWEST_GAMES
        judged = tested & [not focus or card.name in focus for card in cards]
        level = 1 - FALSE_ALARMS / 2 / max(1, judged.sum())
        found = []
        for kind, card in enumerate(cards):
            games, _, gain, weight, gg, gw, ww, noise = self.sums[:, kind].tolist()
            entry: dict[str, Any] = {"effect": None, "interval": None, "flag": None}
            if tested[kind]:
                slope, others = gain / weight, 1 - card.copies / decks[card.deck]
                # A rare card's own results can be alike by luck, so its rivals' spread is a floor.
                variance = max(gg - 2 * slope * gw + slope**2 * ww, noise)
                effect, error = others * slope, others * sqrt(variance) / weight
                half = error * float(stdtrit(games - 1, 0.975))
                doubt = error * float(stdtrit(games - 1, level))
                entry["effect"] = effect
                entry["interval"] = [effect - half, effect + half]
                if judged[kind] and abs(effect) > max(doubt, WORTH_A_FLAG / players):
                    entry["flag"] = "strong" if effect > 0 else "weak"
            found.append(entry | {"samples": int(games)})
        return found
