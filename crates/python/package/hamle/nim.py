"""Analyses and plays the 21 game and Nim."""

from ._functions import functions_of

_FUNCTIONS = functions_of("nim")
globals().update(_FUNCTIONS)
__all__ = list(_FUNCTIONS)
