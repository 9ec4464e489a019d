"""What the rest of Midway needs to be told about a game. The folders mirror those of a game."""
