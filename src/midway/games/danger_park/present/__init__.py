"""Danger Park for people, outside the browser."""
