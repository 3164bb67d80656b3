"""Makes worksheets, contest booklets, books and tournaments, by default as the bytes of a PDF file."""

from ._functions import functions_of

_FUNCTIONS = functions_of("sheet")
globals().update(_FUNCTIONS)
__all__ = list(_FUNCTIONS)
