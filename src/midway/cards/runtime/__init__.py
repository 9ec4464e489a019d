"""What runs the phrases of a card during a game."""
