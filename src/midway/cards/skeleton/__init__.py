"""The phrases that every game's cards share."""

from midway.cards.skeleton import control, numbers, players

SKELETON = (*control.PHRASES, *numbers.PHRASES, *players.PHRASES)
