"""Turns arrays, tensors and nested lists into digits. It goes by protocols, and imports only NumPy."""

import contextlib
from collections.abc import Callable, Sequence
from itertools import chain
from typing import Any

import numpy as np
from numpy.typing import NDArray

NO_DIGIT = 255
GRID_SHAPES = ((81,), (9, 9))

_LIST_METHODS = ("to_pylist", "tolist", "to_list")
_METHODS = ("__array__", "__dlpack__", "to_numpy", *_LIST_METHODS)
# These are the ways in which libraries refuse a conversion.
_REFUSALS = (TypeError, ValueError, RuntimeError, BufferError, AttributeError, np.ma.MaskError)


def _offers(value: object, method: str) -> bool:
    return callable(getattr(value, method, None))


def is_array_like(value: object) -> bool:
    return not isinstance(value, np.generic) and any(_offers(value, method) for method in _METHODS)


def as_list(column: Any) -> list[Any]:
    """Gives a column's rows. It avoids NumPy, where a null in an Arrow dictionary becomes another row."""
    if isinstance(column, list):
        return column
    for method in _LIST_METHODS:
        if _offers(column, method):
            rows: list[Any] = getattr(column, method)()
            return rows
    return list(np.atleast_1d(as_array(column)))


_CONVERSIONS: dict[str, Callable[[Any], Any]] = {
    "__array__": lambda value: value,
    "__dlpack__": lambda value: np.from_dlpack(value),
    "to_numpy": lambda value: value.to_numpy(),
    # NumPy has no bfloat16, and widening it is much quicker than making lists.
    "float": lambda value: value.float().__array__(),
    **dict.fromkeys(_LIST_METHODS, as_list),
}


def as_array(value: Any) -> NDArray[Any]:
    """Converts what is array-like, and keeps its mask. If nothing works, the result has no dimensions."""
    if isinstance(value, np.ndarray):
        return value
    if _offers(value, "get_mask") and _offers(value, "get_data"):
        # The mask of a masked tensor marks the cells that count, which is the opposite of NumPy's.
        return np.ma.MaskedArray(as_array(value.get_data()), ~as_array(value.get_mask()))
    # A tensor gives no array while it requires a gradient or lies on another device.
    for method in ("detach", "cpu"):
        if _offers(value, method):
            value = getattr(value, method)()
    for method, convert in _CONVERSIONS.items():
        if _offers(value, method):
            with contextlib.suppress(*_REFUSALS):
                array: NDArray[Any] = np.asanyarray(convert(value))
                return array
    return np.array(None)


def _join(parts: Sequence[Any]) -> NDArray[Any]:
    """Does what `np.array` does, but also takes any tensor, and keeps masks."""
    if set(map(type, parts)) <= {list, tuple, np.ndarray, int, float, str}:
        return np.array(parts)
    parts = [as_array(part) if is_array_like(part) else part for part in parts]
    if not any(isinstance(part, np.ma.MaskedArray) for part in parts):
        return np.array(parts)
    masks = [np.ma.getmaskarray(part) for part in parts]
    return np.ma.MaskedArray([np.ma.getdata(part) for part in parts], masks)


def stack(rows: list[Any]) -> NDArray[Any] | None:
    """Joins rows into one array. It gives None unless all have 81 cells, or all have 9×9."""
    with contextlib.suppress(*_REFUSALS):
        types = set(map(type, rows))
        if types == {np.ndarray} and rows[0].shape in GRID_SHAPES:
            return np.array(rows)
        if not types <= {list, tuple, np.ndarray}:
            rows = [as_array(row) if is_array_like(row) else row for row in rows]
        if all(getattr(row, "ndim", 1) == 2 for row in rows) or set(map(len, rows)) == {81}:
            cells = _join(rows)
        elif set(map(len, rows)) == {9} and not any(isinstance(row, str | bytes | dict) for row in rows):
            # The lines may have masks of their own, and Arrow and Polars give each line as an array.
            lines = _join(list(chain.from_iterable(rows)))
            cells = lines.reshape(len(rows), 9, *lines.shape[1:])
        else:
            return None
        return cells if cells.shape[1:] in GRID_SHAPES else None
    return None


def holds_numbers(cells: NDArray[Any]) -> bool:
    """Objects may be numbers. An add-on type such as bfloat16 has the kind of a record, yet can be cast."""
    kind = cells.dtype.kind
    return kind in "iufO" or (kind == "V" and np.can_cast(cells.dtype, np.float32))


def _digit(value: object) -> int:
    is_digit = isinstance(value, int | float | np.number) and value in range(10)
    return int(value) if is_digit else NO_DIGIT  # type: ignore[call-overload]


def _of_objects(cells: NDArray[Any]) -> NDArray[Any]:
    if set(map(type, cells.ravel("K"))) <= {int, float, type(None)}:
        with contextlib.suppress(OverflowError):
            return cells.astype(np.float64)
    digits: NDArray[np.uint8] = np.vectorize(_digit, otypes=[np.uint8])(cells)
    return digits


def as_digits(grids: NDArray[Any]) -> NDArray[Any]:
    """Gives unsigned integers in the shape (n, 9, 9). A cell that holds no digit is above 9."""
    cells = np.asarray(grids)
    if cells.dtype.kind == "O":
        cells = _of_objects(cells)
    if cells.dtype.kind not in "iu":
        with np.errstate(invalid="ignore"):
            whole = cells.astype(np.uint8)
        whole[whole != cells] = NO_DIGIT
        cells = whole
    native = np.require(cells, cells.dtype.newbyteorder("="), ["ALIGNED"])
    unsigned = native.view(f"u{native.itemsize}")
    if not unsigned.flags.c_contiguous:
        # Narrowing to one byte first, in memory order, leaves fewer bytes to reorder.
        narrow = np.minimum(unsigned, NO_DIGIT, out=np.empty_like(unsigned, np.uint8), casting="unsafe")
        unsigned = np.ascontiguousarray(narrow)
    digits = unsigned.reshape(-1, 9, 9)
    if isinstance(grids, np.ma.MaskedArray):
        masked = np.asarray(np.ma.getmaskarray(grids)).reshape(-1, 9, 9)
        digits = digits * ~masked
        digits[masked.all(axis=(1, 2))] = NO_DIGIT
    return digits
