"""Card sheets and the card language, for any game."""
