"""Builds the engine with mypyc, for `setup.py` and for a checkout. docs/speed.md explains how."""
