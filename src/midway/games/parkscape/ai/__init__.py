"""Parkscape for the bots and for learning agents."""
