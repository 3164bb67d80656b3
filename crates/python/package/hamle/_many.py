"""Solves, rates, verifies and transforms classic 9×9 puzzles in bulk.

`ps` is an array, a tensor or a table of shape (n, 81) or (n, 9, 9) with 0 for a blank, or any column or
sequence of strings or grids. Grids come back as (n, 81), unless the rows that went in are 9×9.
An unreadable row affects no other, but input without any readable row raises `hamle.Error`.
"""

import secrets
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from . import _hamle
from ._cells import NO_DIGIT
from ._requests import bad_argument, thread_count, whole_number
from ._rows import Rows

Puzzles: TypeAlias = Iterable[Any]


@dataclass(frozen=True, eq=False)
class SolvedMany:
    """Holds the results of `solve_many`."""

    counts: NDArray[np.int8]
    """Each puzzle has 0, 1 or 2 solutions, where 2 means several. An unreadable row has -1."""
    solutions: NDArray[np.uint8]
    """A solution is all zeros unless its puzzle has exactly one."""


@dataclass(frozen=True, eq=False)
class RatedMany:
    """Holds the results of `rate_many`."""

    ratings: NDArray[np.float64]
    """Ratings use the Sudoku Explainer's scale. They are NaN unless there is exactly one solution."""
    exact: NDArray[np.bool_]
    """This is false where there is no rating, or where the rating is only a lower bound."""


def solve_many(ps: Puzzles, threads: int | None = None) -> SolvedMany:
    """Solve each puzzle, and prove that its solution is the only one. By default it uses all cores."""
    rows = Rows(ps)
    threads = thread_count(threads)
    counts = np.full(rows.count, -1, np.int8)
    solutions = np.zeros((rows.count, 81), np.uint8)
    for span, chunk in rows.chunks():
        _hamle.solve_into(chunk, counts[span], solutions[span], threads)
    return SolvedMany(counts, solutions.reshape(-1, *rows.shape))


def rate_many(ps: Puzzles, threads: int | None = None) -> RatedMany:
    """Rate each puzzle on the scale of the Sudoku Explainer."""
    rows = Rows(ps)
    threads = thread_count(threads)
    rated = RatedMany(np.full(rows.count, np.nan), np.zeros(rows.count, np.bool_))
    for span, chunk in rows.chunks():
        _hamle.rate_into(chunk, rated.ratings[span], rated.exact[span], threads)
    return rated


def verify_many(ps: Puzzles, answers: Puzzles, threads: int | None = None) -> NDArray[np.bool_]:
    """Check whether each answer is a full, valid grid that keeps its puzzle's givens."""
    rows = Rows(ps)
    answer_rows = Rows(answers, "answers")
    if answer_rows.count != rows.count:
        raise bad_argument("answers", answer_rows.count, f"{rows.count}, one for each puzzle")
    threads = thread_count(threads)
    are_right = np.zeros(rows.count, np.bool_)
    for (span, chunk), (_, answer_chunk) in zip(rows.chunks(), answer_rows.chunks(), strict=True):
        _hamle.verify_into(chunk, answer_chunk, are_right[span], threads)
    return are_right


def canonical_many(ps: Puzzles, threads: int | None = None) -> NDArray[np.uint8]:
    """Give each puzzle's least equivalent form. An unreadable row comes back filled with 255."""
    rows = Rows(ps)
    threads = thread_count(threads)
    forms = np.full((rows.count, 81), NO_DIGIT, np.uint8)
    for span, chunk in rows.chunks():
        _hamle.canonical_into(chunk, forms[span], threads)
    return forms.reshape(-1, *rows.shape)


def shuffle_many(
    ps: Puzzles, copies: int = 1, seed: int | None = None, threads: int | None = None
) -> NDArray[np.uint8]:
    """Give random equivalents. The copies of one puzzle follow each other; unreadable ones are all 255.

    The transformations depend only on the seed and the row, so one seed shuffles puzzles and solutions alike.
    """
    rows = Rows(ps)
    copies = whole_number("copies", copies, 1)
    seed = secrets.randbits(64) if seed is None else whole_number("seed", seed, 0)
    threads = thread_count(threads)
    shuffled = np.full((rows.count, copies * 81), NO_DIGIT, np.uint8)
    for span, chunk in rows.chunks():
        _hamle.shuffle_into(chunk, shuffled[span], copies, seed, span.start, threads)
    return shuffled.reshape(-1, *rows.shape)
