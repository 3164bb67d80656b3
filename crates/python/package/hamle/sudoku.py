"""Solves, rates, explains and generates Sudoku.

A puzzle is a text in any format, a file, or an array. The `_many` functions take millions at once.
"""

from ._functions import functions_of
from ._many import RatedMany, SolvedMany, canonical_many, rate_many, shuffle_many, solve_many, verify_many

_FUNCTIONS = functions_of("sudoku")
globals().update(_FUNCTIONS)
__all__ = [
    "RatedMany",
    "SolvedMany",
    "canonical_many",
    "rate_many",
    "shuffle_many",
    "solve_many",
    "verify_many",
]
__all__.extend(_FUNCTIONS)
