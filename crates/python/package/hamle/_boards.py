"""The board that a report is about, as text or as a picture."""

import json
from dataclasses import dataclass
from typing import Any

from . import _hamle
from ._errors import Error
from ._requests import call
from ._schemas import OPERATIONS

# A larger drawing is more than a notebook can show.
MOST_LAMPS = 100 * 100


@dataclass(frozen=True)
class Subject:
    """The request that a report answers."""

    operation: str
    request: dict[str, Any]

    def picture(self, report: dict[str, Any]) -> str | None:
        try:
            if self.operation.startswith("sudoku/"):
                return self._sudoku(report)
            return self._lambada(report) if self.operation.startswith("lambada/") else None
        except Error:
            return None

    def _ask(self, operation: str, **fields: object) -> dict[str, Any]:
        known = OPERATIONS[operation]["request"]["properties"]
        shared = {name: value for name, value in self.request.items() if name in known and name != "format"}
        answer: dict[str, Any] = json.loads(call(operation, shared | fields)[1])
        return answer

    def _sudoku(self, report: dict[str, Any]) -> str:
        if "puzzle" not in self.request:
            drawn = self._ask("sudoku/draw", puzzle=report.get("example", {}).get("position", report))
        else:
            is_solved = report.get("status") in ("unique", "solved") and bool(report.get("solution"))
            drawn = self._ask("sudoku/draw", solution=is_solved or self.request.get("solution", False))
        return str(drawn["svg"])

    def _lambada(self, report: dict[str, Any]) -> str | None:
        board = report if "lit" in report else self._ask("lambada/read")
        if board["width"] * board["height"] > MOST_LAMPS:
            return None
        marked = report.get("presses") or report.get("witness") or []
        return _hamle.draw_lamps(board["width"], board["height"], board["lit"], marked)


def as_grid(line: str) -> str:
    """A Sudoku's line as rows with their boxes."""
    answer = call("sudoku/convert", {"puzzle": line, "to": "grid"})[1]
    return str(json.loads(answer)["text"]).rstrip()
