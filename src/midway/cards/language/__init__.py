"""From the words of a card to its phrases."""
