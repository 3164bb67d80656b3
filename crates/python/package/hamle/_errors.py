class Error(ValueError):
    """A request that is refused, in the command line's words."""

    __module__ = "hamle"

    code: str = "bad-field"
    """Its kind, such as `bad-field`, `unreadable` or `impossible`."""
    field: str | None = None
    """The argument at fault, if one is."""
    line: int | None = None
    """The line of the puzzle's text, if the fault lies there."""


class InputWarning(UserWarning):
    """Something odd about a request or its files, which was read all the same."""

    __module__ = "hamle"
