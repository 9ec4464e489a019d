"""Parkscape for people, outside the browser."""
