"""Bradley and Terry's ratings, fitted to all the games at once."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

import numpy as np

from midway.lab.statistics import Z_95

MEAN = 25.0
POINTS = 6.0  # for odds of e to 1
PRIOR = 0.01  # a slight pull to the mean, so that a bot that never loses has a finite rating
NEWTON_STEPS = 100


def ratings_of(
    bots: Sequence[str], above: Mapping[tuple[str, str], float], players: int
) -> dict[str, tuple[float, float]]:
    """Each rating and its 95% margin, from how often one bot finished above another."""
    # A table's pairs are not independent: in all they count as `players - 1` comparisons.
    wins = np.array([[above.get((a, b), 0.0) for b in bots] for a in bots]) * 2 / players
    met, skill = wins + wins.T, np.zeros(len(bots))
    for _ in range(NEWTON_STEPS):
        chances = 1 / (1 + np.exp(skill[None, :] - skill[:, None]))
        weights = met * chances * chances.T
        information = np.diag(weights.sum(axis=1) + PRIOR) - weights
        slope = (wins - met * chances).sum(axis=1) - PRIOR * skill
        skill += np.clip(np.linalg.solve(information, slope), -1, 1)
    centring = np.eye(len(bots)) - 1 / len(bots)  # only differences are measured
    errors = np.sqrt(np.diag(centring @ np.linalg.inv(information) @ centring))
    return {
        bot: (round(MEAN + POINTS * float(own), 6), round(POINTS * Z_95 * float(error), 6))
        for bot, own, error in zip(bots, centring @ skill, errors, strict=True)
    }
