"""Solves Lambada, which is Lights Out in the fewest presses.

A board is a text, a file, or a 2-D array with the top row first.
"""

from ._functions import functions_of

_FUNCTIONS = functions_of("lambada")
globals().update(_FUNCTIONS)
__all__ = list(_FUNCTIONS)
