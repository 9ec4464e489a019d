"""The phrases that every game's cards share."""

from midway.cards.phrases import control, numbers, players

SKELETON = (*control.PHRASES, *numbers.PHRASES, *players.PHRASES)
