"""Reads puzzles from an array, a data frame or a sequence, and passes them to the engine in chunks."""

import contextlib
from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._requests import as_json, bad_argument

# Input is converted this many rows at a time. It is not a power of two, because the columns of a chunk
# in Fortran order would then compete for the same cache sets.
CHUNK_ROWS = 65_600
NO_DIGIT = 255

_EXPECTED = "integers in the shape (n, 81) or (n, 9, 9), or a sequence of strings"


def _digit(value: object) -> int:
    is_digit = isinstance(value, int | float | np.number) and value in range(10)
    return int(value) if is_digit else NO_DIGIT  # type: ignore[call-overload]


def _text(row: object) -> object:
    if isinstance(row, bytes):
        return row.decode(errors="replace")
    return as_json(row) if isinstance(row, list | tuple | np.ndarray) else row


class Rows:
    """Wraps the caller's puzzles. `shape` is the shape of one puzzle, in the input and in the results."""

    def __init__(self, puzzles: Any, field: str = "ps") -> None:
        if isinstance(puzzles, str | bytes | Mapping) or not hasattr(puzzles, "__iter__"):
            raise bad_argument(field, puzzles, _EXPECTED)
        if not hasattr(puzzles, "shape"):
            puzzles = puzzles if isinstance(puzzles, list) else list(puzzles)
            if puzzles and isinstance(puzzles[0], list | tuple | np.ndarray):
                # Rows of unequal lengths are read one by one.
                with contextlib.suppress(ValueError):
                    puzzles = np.asarray(puzzles)
        self.shape: tuple[int, ...] = (81,)
        self._is_array = len(getattr(puzzles, "shape", [0])) != 1
        if self._is_array:
            puzzles = np.asarray(puzzles)
            self.shape = puzzles.shape[1:]
            if self.shape not in ((81,), (9, 9)) or puzzles.dtype.kind not in "iufO":
                raise bad_argument(field, (puzzles.shape, puzzles.dtype.name), _EXPECTED)
        elif isinstance(puzzles, np.ndarray) and puzzles.dtype.kind in "iu" and len(puzzles):
            raise bad_argument(field, (puzzles.shape, puzzles.dtype.name), _EXPECTED)
        self._puzzles = getattr(puzzles, "iloc", puzzles)
        self.count = len(puzzles)

    def chunks(self) -> Iterator[tuple[slice, NDArray[Any] | list[Any]]]:
        for start in range(0, self.count, CHUNK_ROWS):
            span = slice(start, min(start + CHUNK_ROWS, self.count))
            chunk = self._puzzles[span]
            yield span, self._unsigned(chunk) if self._is_array else self._texts(chunk)

    @staticmethod
    def _texts(chunk: Any) -> list[Any]:
        rows: list[Any] = chunk.tolist() if hasattr(chunk, "tolist") else chunk
        return rows if set(map(type, rows)) == {str} else list(map(_text, rows))

    @staticmethod
    def _unsigned(chunk: NDArray[Any]) -> NDArray[Any]:
        if chunk.dtype.kind == "O":
            chunk = np.vectorize(_digit, otypes=[np.uint8])(chunk)
        elif chunk.dtype.kind == "f":
            chunk = np.where(np.isin(chunk, range(10)), chunk, NO_DIGIT).astype(np.uint8)
        native = np.require(chunk, chunk.dtype.newbyteorder("="), ["ALIGNED"])
        unsigned = native.view(f"u{native.itemsize}")
        if not unsigned.flags.c_contiguous:
            # Narrowing to one byte first, in memory order, leaves fewer bytes to reorder.
            narrow = np.minimum(unsigned, NO_DIGIT, out=np.empty_like(unsigned, np.uint8), casting="unsafe")
            unsigned = np.ascontiguousarray(narrow)
        return unsigned.reshape(-1, 9, 9)
