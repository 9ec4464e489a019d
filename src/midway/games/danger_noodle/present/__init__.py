"""Danger Noodle for people, outside the browser."""
