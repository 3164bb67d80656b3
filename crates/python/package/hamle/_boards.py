"""Draws the board that a report is about, as text or as a picture."""

import json
from dataclasses import dataclass
from typing import Any

from . import _hamle
from ._errors import Error
from ._requests import call
from ._schemas import OPERATIONS

# A larger drawing is more than a notebook can show.
MAX_LAMPS = 100 * 100


@dataclass(frozen=True)
class Subject:
    """Holds the request that a report answers, so that the report can draw its board later."""

    operation: str
    request: dict[str, Any]

    def picture(self, report: dict[str, Any]) -> str | None:
        try:
            if self.operation.startswith("sudoku/"):
                return self._sudoku(report)
            if self.operation.startswith("lambada/"):
                return self._lambada(report)
            return None
        except Error:
            return None

    def _call(self, operation: str, **fields: object) -> dict[str, Any]:
        """Calls another operation with `fields`, and with the fields of this request that it accepts."""
        known = OPERATIONS[operation]["request"]["properties"]
        shared = {name: value for name, value in self.request.items() if name in known and name != "format"}
        answer: dict[str, Any] = json.loads(call(operation, shared | fields)[1])
        return answer

    def _sudoku(self, report: dict[str, Any]) -> str:
        if self.operation == "sudoku/scan":
            drawn = self._call(
                "sudoku/draw", puzzle=report["puzzle"], entries=report["entries"], encoding=None
            )
        elif "puzzle" not in self.request:
            drawn = self._call("sudoku/draw", puzzle=report.get("example", {}).get("position", report))
        else:
            is_solved = report.get("status") in ("unique", "solved") and bool(report.get("solution"))
            drawn = self._call("sudoku/draw", solution=is_solved or self.request.get("solution", False))
        return str(drawn["svg"])

    def _lambada(self, report: dict[str, Any]) -> str | None:
        board = report if "lit" in report else self._call("lambada/read")
        if board["width"] * board["height"] > MAX_LAMPS:
            return None
        marked = report.get("presses") or report.get("witness") or []
        return _hamle.draw_lamps(board["width"], board["height"], board["lit"], marked)


def as_grid(line: str) -> str:
    """Formats a one-line Sudoku as rows with box borders."""
    answer = call("sudoku/convert", {"puzzle": line, "to": "grid"})[1]
    return str(json.loads(answer)["text"]).rstrip()
