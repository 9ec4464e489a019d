"""Danger Noodle for the bots and for learning agents."""
