"""Reads puzzles from an array, a table, a column or a sequence, and passes them to the engine in chunks."""

import contextlib
import math
import numbers
from collections.abc import Iterator, Mapping
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from . import _hamle
from ._cells import GRID_SHAPES, NO_DIGIT, as_array, as_digits, as_list, holds_numbers, is_array_like, stack
from ._errors import Error
from ._requests import as_json, bad_argument, call

# Input is converted this many rows at a time. It is not a power of two, because the columns of a chunk
# in Fortran order would then compete for the same cache sets.
CHUNK_ROWS = 65_600
# The search for a readable row starts with this few, so that good input is not converted twice.
_FIRST_ROWS = 8

_EXPECTED = "integers in the shape (n, 81) or (n, 9, 9), or one column of strings or grids"

Chunk: TypeAlias = NDArray[Any] | list[Any]


def _is_missing(row: object) -> bool:
    # The missing value of pandas is known by its name, since pandas may not be installed.
    return row is None or (isinstance(row, float) and math.isnan(row)) or type(row).__name__ == "NAType"


def _grid(row: object) -> NDArray[Any] | None:
    """Gives a row of 81 or 9×9 cells as an array of that one row, unless the cells are symbols."""
    cells = stack([row])
    if cells is None or cells.dtype.kind in "SU":
        return None
    has_symbols = cells.dtype.kind == "O" and any(isinstance(cell, str) for cell in cells.flat)
    return None if has_symbols else cells


def _text(row: Any) -> str | None:
    """Writes one row for the engine's reader, or gives None if it cannot be a puzzle."""
    if isinstance(row, str):
        return row
    if isinstance(row, bytes):
        return row.decode(errors="replace")
    if not isinstance(row, list | tuple) and not is_array_like(row):
        return None
    cells = _grid(row)
    if cells is None:
        with contextlib.suppress(Error):
            text = as_json(row)
            # A tensor without dimensions is a number, and no number is read as a puzzle.
            return text if text.startswith(("[", '"')) else None
    elif holds_numbers(cells) and (digits := as_digits(cells)).max() <= 9:
        return (digits.astype(np.uint8) + ord("0")).tobytes().decode()
    return None


def _fault_of_cells(cells: NDArray[Any]) -> str:
    if not holds_numbers(cells):
        return f"holds cells of the type {cells.dtype.name}"
    if np.ma.getmaskarray(cells).all():
        return "is masked"
    place = int(np.argmax(as_digits(cells) > 9))
    value = np.asarray(cells).ravel().tolist()[place]
    shown = "no value" if _is_missing(value) else f"{value!r:.30}"
    return f"has {shown} in r{place // 9 + 1}c{place % 9 + 1}; expected a digit, with 0 for a blank"


def _fault(row: Any) -> str:
    """Says why a row is unreadable, as the rest of a sentence about it."""
    if _is_missing(row):
        return "is missing"
    if isinstance(row, numbers.Number):
        return (
            f"is a number ({type(row).__name__}), not a text or a grid. Puzzles that are read as numbers "
            "lose their leading zeros or most of their digits, so read a file of them as text, as in "
            "pandas.read_csv(file, dtype=str)"
        )
    if (cells := _grid(row)) is not None:
        return _fault_of_cells(cells)
    if (text := _text(row)) is None:
        return f"is of the type {type(row).__name__}, not a text or a grid"
    shown = repr(text if len(text) <= 40 else f"{text[:40]}…")
    try:
        call("sudoku/convert", {"puzzle": text.encode(errors="replace").decode(), "size": 9, "to": "line"})
    except Error as error:
        return f"is {shown}: {str(error).removeprefix('puzzle:1: ')}"
    return f"is {shown}, which is not exactly one classic 9×9 puzzle"


def _only_column(table: Any) -> Any:
    for listing in ("column_names", "columns"):
        if hasattr(table, listing):
            return table[next(iter(getattr(table, listing)))]
    array = as_array(table)
    return (array if isinstance(array, np.ma.MaskedArray) else np.asarray(array)).reshape(-1)


def _sliceable(puzzles: Any, field: str) -> Any:
    """Gives the puzzles as something that has a length and slices. A column is not copied."""
    if tuple(getattr(puzzles, "shape", ()))[1:] == (1,):
        puzzles = _only_column(puzzles)
    if is_array_like(puzzles):
        with contextlib.suppress(TypeError, IndexError, NotImplementedError):
            if len(getattr(puzzles, "iloc", puzzles)[:1]) == min(len(puzzles), 1):
                return puzzles
        if (array := as_array(puzzles)).ndim:
            return array
    elif hasattr(puzzles, "__iter__") and not isinstance(puzzles, str | bytes | Mapping):
        rows = puzzles if isinstance(puzzles, list) else list(puzzles)
        # Iterating over an Arrow column gives wrapped values.
        return (
            [row.as_py() if hasattr(row, "as_py") else row for row in rows]
            if rows and hasattr(rows[0], "as_py")
            else rows
        )
    raise bad_argument(field, puzzles, _EXPECTED)


def _row_type(column: object) -> Any:
    """Gives the type of a column's rows. Only this tells how the flat cells of an Arrow tensor lie."""
    dtype = getattr(column, "dtype", None)
    return getattr(column, "type", None) if dtype is None else getattr(dtype, "pyarrow_dtype", dtype)


class Rows:
    """Wraps the caller's puzzles. `shape` is the shape of one puzzle, in the input and in the results."""

    def __init__(self, puzzles: Any, field: str = "ps") -> None:
        puzzles = _sliceable(puzzles, field)
        self._puzzles = getattr(puzzles, "iloc", puzzles)
        self._field = field
        self.count = len(puzzles)
        self.shape: tuple[int, ...] = tuple(getattr(puzzles, "shape", ()))[1:]
        self._is_array = bool(self.shape)
        # This is the shape in which a column's rows arrive, if they are grids and not texts.
        self._grid_shape: tuple[int, ...] | None = None
        if self._is_array and self.shape not in GRID_SHAPES:
            raise bad_argument(field, (self.count, *self.shape), _EXPECTED)

        row_type = _row_type(puzzles)
        declared = tuple(getattr(row_type, "shape", ()))
        if hasattr(row_type, "permutation") and declared not in GRID_SHAPES:
            raise bad_argument(field, (self.count, *declared), _EXPECTED)
        self._is_transposed = list(getattr(row_type, "permutation", None) or ()) == [1, 0]

        if self.count:
            first = self._first_readable()
            if not self._is_array and (cells := _grid(self._row(first))) is not None:
                self._grid_shape = cells.shape[1:]
        self.shape = (9, 9) if (9, 9) in (self.shape, declared, self._grid_shape) else (81,)

    def chunks(self) -> Iterator[tuple[slice, Chunk]]:
        for start in range(0, self.count, CHUNK_ROWS):
            span = slice(start, min(start + CHUNK_ROWS, self.count))
            yield span, self._chunk(span)

    def _first_readable(self) -> int:
        start, size = 0, _FIRST_ROWS
        while start < self.count:
            chunk = self._chunk(slice(start, min(start + size, self.count)))
            if (place := _hamle.first_readable(chunk, len(chunk))) is not None:
                return start + place
            start, size = start + size, min(2 * size, CHUNK_ROWS)
        # A row that holds something tells more than a missing one.
        rows = map(self._row, range(min(self.count, _FIRST_ROWS)))
        place = next((place for place, row in enumerate(rows) if not _is_missing(row)), 0)
        error = Error(f"No row of “{self._field}” can be read. Row {place} {_fault(self._row(place))}")
        error.code, error.field = "unreadable", self._field
        raise error

    def _row(self, place: int) -> Any:
        part = self._puzzles[place : place + 1]
        return self._array(part)[0] if self._is_array else as_list(part)[0]

    def _array(self, part: Any) -> NDArray[Any]:
        cells = as_array(part)
        if cells.shape[1:] not in GRID_SHAPES:
            raise bad_argument(self._field, type(part), _EXPECTED)
        if not holds_numbers(cells):
            raise bad_argument(self._field, ((self.count, *self.shape), cells.dtype.name), _EXPECTED)
        return cells if isinstance(cells, np.ma.MaskedArray) else np.asarray(cells)

    def _chunk(self, span: slice) -> Chunk:
        part = self._puzzles[span]
        if self._is_array:
            return as_digits(self._array(part))
        if self._grid_shape and (cells := self._stacked(part, self._grid_shape)) is not None:
            return as_digits(cells).swapaxes(1, 2) if self._is_transposed else as_digits(cells)
        rows = as_list(part)
        return rows if set(map(type, rows)) == {str} else list(map(_text, rows))

    @staticmethod
    def _stacked(part: Any, shape: tuple[int, ...]) -> NDArray[Any] | None:
        """Converts a column of grids at once, or gives None if its rows must be read one by one."""
        cells: NDArray[Any] | None = None if isinstance(part, list) else as_array(part)
        if cells is None or cells.ndim == 1:
            rows = part if cells is None else cells.tolist()
            if not set(map(type, rows)) <= {list, tuple, np.ndarray}:
                # With this in its place, a missing row does not slow the others down.
                unreadable = np.full(shape, NO_DIGIT, np.uint8)
                rows = [unreadable if _is_missing(row) else row for row in rows]
            cells = stack(rows)
        if cells is None or cells.shape[1:] not in GRID_SHAPES or not holds_numbers(cells):
            return None
        # Symbols among the cells are for the engine's reader.
        return None if cells.dtype.kind == "O" and str in set(map(type, cells.flat)) else cells
