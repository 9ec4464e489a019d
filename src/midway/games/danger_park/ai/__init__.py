"""Danger Park for the bots and for learning agents."""
