"""A game being played: its record, its events and its saved file."""
