"""The one failure that a command reports as a line of text instead of a traceback."""


class CommandError(Exception):
    """Something the user can put right. The message names the cause, on one line."""
