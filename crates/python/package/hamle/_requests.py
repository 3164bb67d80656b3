"""Converts Python arguments into a request's JSON, and calls the engine."""

import base64
import json
import numbers
import os
from pathlib import Path
from typing import Any

from . import _hamle
from ._errors import Error

FILE_FIELDS = ("puzzle", "puzzles", "answer")


def bad_argument(field: str, value: object, expected: str) -> Error:
    error = Error(f"{value!r:.60} does not suit “{field}”; expected {expected}")
    error.field = field
    return error


def whole_number(field: str, value: object, least: int) -> int:
    if not isinstance(value, numbers.Integral) or not least <= int(value) < 2**64:
        raise bad_argument(field, value, f"a whole number from {least}")
    return int(value)


def thread_count(threads: object) -> int | None:
    return None if threads is None else whole_number("threads", threads, 1)


def _to_json_value(value: Any) -> Any:
    """Converts an array, tensor, data frame, report, range or set into something that JSON can hold."""
    for method in ("tolist", "to_numpy", "to_dict"):
        if hasattr(value, method):
            return getattr(value, method)()
    if isinstance(value, range | set | frozenset):
        return sorted(value)
    raise Error(f"hamle cannot read a value of the type {type(value).__name__}")


def as_json(value: object) -> str:
    return json.dumps(value, default=_to_json_value, separators=(",", ":"))


def _as_picture(board: Any) -> Any:
    """Writes a Lambada array as text. As a list, a board two lamps wide would be read as coordinates."""
    if isinstance(board, str | bytes | bytearray | os.PathLike):
        return board
    rows = json.loads(as_json(board))
    if not isinstance(rows, list):
        return board
    if not all(isinstance(row, list) and all(lamp in (0, 1) for lamp in row) for row in rows):
        raise bad_argument("puzzle", rows, "rows of 0 and 1")
    return "\n".join("".join("#" if lamp else "." for lamp in row) for row in rows)


def _as_base64(file: object) -> str:
    if isinstance(file, os.PathLike):
        file = Path(file).read_bytes()
    if not isinstance(file, bytes | bytearray):
        file = (file if isinstance(file, str) else as_json(file)).encode()
    return base64.b64encode(file).decode()


def _is_file(pupils: object) -> bool:
    """Tells a class list's text, bytes or path from a number of pupils and from a list of names."""
    if isinstance(pupils, str):
        return not pupils.strip().isdigit()
    return isinstance(pupils, bytes | bytearray | os.PathLike)


def request_of(operation: str, arguments: dict[str, Any]) -> dict[str, Any]:
    """Builds a request. It leaves out the arguments that are None, and reads any files."""
    fields = {name.removesuffix("_"): value for name, value in arguments.items() if value is not None}
    if isinstance(fields.get("puzzles"), str | bytes | os.PathLike):
        fields["puzzles"] = [fields["puzzles"]]
    elif "puzzles" in fields:
        fields["puzzles"] = list(fields["puzzles"])
    if operation == "sudoku/scan" and isinstance(fields.get("puzzle"), str) and "." in fields["puzzle"]:
        raise bad_argument("puzzle", fields["puzzle"], "a picture's bytes, or its name as a pathlib.Path")
    if "lambada" in operation and "puzzle" in fields:
        fields["puzzle"] = _as_picture(fields["puzzle"])
    if "lambada" in operation and "puzzles" in fields:
        fields["puzzles"] = list(map(_as_picture, fields["puzzles"]))
    single: list[str] = [name for name in ("puzzle", "answer") if name in fields]
    if _is_file(fields.get("pupils")):
        single.append("pupils")
    files = [*(fields[name] for name in single), *fields.get("puzzles", [])]
    if any(isinstance(file, bytes | bytearray | os.PathLike) for file in files):
        fields.update({name: _as_base64(fields[name]) for name in single}, encoding="base64")
        if "puzzles" in fields:
            fields["puzzles"] = [_as_base64(file) for file in fields["puzzles"]]
    # The request is a copy, since a report draws its board later, when the caller's array may differ.
    request: dict[str, Any] = json.loads(as_json(fields))
    return request


def call(name: str, request: dict[str, Any]) -> tuple[str, bytes, list[str]]:
    """Runs an operation. Returns the media type, the content, and the warnings if the result is a file."""
    seconds = request.get("time_limit")
    if seconds is not None and not (isinstance(seconds, int | float) and seconds > 0):
        raise bad_argument("time_limit", seconds, "a number of seconds")
    try:
        return _hamle.call(name, as_json(request), thread_count(request.get("threads")), seconds)
    except _hamle.Refusal as refusal:
        error = Error(refusal.args[0])
        error.code, error.field, error.line = refusal.args[1:]
    raise error
