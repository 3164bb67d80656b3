"""Defines the package's exception and its warning."""


class Error(ValueError):
    """The request was refused. The message is the one that the command line prints."""

    __module__ = "hamle"

    code: str = "bad-field"
    """This is the kind of error, such as `bad-field`, `unreadable` or `impossible`."""
    field: str | None = None
    """This names the argument at fault, if there is one."""
    line: int | None = None
    """This is the line number, if the fault lies in the puzzle's text."""


class InputWarning(UserWarning):
    """Something is odd about a request or its files, but they could still be read."""

    __module__ = "hamle"
