"""Many puzzles in whatever holds them, handed to the engine a slab at a time."""

import contextlib
from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._requests import as_json, refuse

# Whatever has to be converted is converted this many rows at a time. With a power of two, the columns
# of a slab in Fortran order would compete for the same places in the cache.
SLAB = 65_600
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
    """`shape` is that of one puzzle, as it came and as it goes back."""

    def __init__(self, puzzles: Any, field: str = "ps") -> None:
        if isinstance(puzzles, str | bytes | Mapping) or not hasattr(puzzles, "__iter__"):
            raise refuse(field, puzzles, _EXPECTED)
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
                raise refuse(field, (puzzles.shape, puzzles.dtype.name), _EXPECTED)
        elif isinstance(puzzles, np.ndarray) and puzzles.dtype.kind in "iu" and len(puzzles):
            raise refuse(field, (puzzles.shape, puzzles.dtype.name), _EXPECTED)
        self._puzzles = getattr(puzzles, "iloc", puzzles)
        self.count = len(puzzles)

    def slabs(self) -> Iterator[tuple[slice, NDArray[Any] | list[Any]]]:
        for start in range(0, self.count, SLAB):
            place = slice(start, min(start + SLAB, self.count))
            slab = self._puzzles[place]
            yield place, self._unsigned(slab) if self._is_array else self._texts(slab)

    @staticmethod
    def _texts(slab: Any) -> list[Any]:
        rows: list[Any] = slab.tolist() if hasattr(slab, "tolist") else slab
        return rows if set(map(type, rows)) == {str} else list(map(_text, rows))

    @staticmethod
    def _unsigned(slab: NDArray[Any]) -> NDArray[Any]:
        if slab.dtype.kind == "O":
            slab = np.vectorize(_digit, otypes=[np.uint8])(slab)
        elif slab.dtype.kind == "f":
            slab = np.where(np.isin(slab, range(10)), slab, NO_DIGIT).astype(np.uint8)
        native = np.require(slab, slab.dtype.newbyteorder("="), ["ALIGNED"])
        unsigned = native.view(f"u{native.itemsize}")
        if not unsigned.flags.c_contiguous:
            # Narrowed in the order of memory, it has fewer bytes to reorder.
            narrow = np.minimum(unsigned, NO_DIGIT, out=np.empty_like(unsigned, np.uint8), casting="unsafe")
            unsigned = np.ascontiguousarray(narrow)
        return unsigned.reshape(-1, 9, 9)
