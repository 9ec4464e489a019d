"""The errors that a caller can cause."""


class MidwayError(Exception):
    """The base of every error that Midway raises on purpose."""


class SetupError(MidwayError):
    """A game, player count, option, seat or bot that does not exist."""


class IllegalAction(MidwayError):
    """An action that does not answer the pending question."""


class RecordError(MidwayError):
    """A saved game that cannot be read, replayed or written."""
