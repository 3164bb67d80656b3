"""Lists the units of a term's course."""

from ._functions import functions_of

_FUNCTIONS = functions_of("course")
globals().update(_FUNCTIONS)
__all__ = list(_FUNCTIONS)
