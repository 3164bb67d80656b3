"""A page with one grid on it, and what its cells hold."""

from dataclasses import dataclass

import cv2
import numpy as np
from fonts import Layer
from numpy.typing import NDArray

# The side of a cell, in pixels, and the cells of paper around the grid.
CELL = 48
MARGIN = 1

# The columns of a cell's labels. A label that is not known is UNKNOWN, and teaches nothing.
CONTENT, WRITTEN, MARKED = range(3)
UNKNOWN = -1
# A cell's content is 0 for nothing or notes, a digit, or this.
UNREADABLE = 10

# Across and down, in cells from the grid's top left corner.
Place = tuple[float, float]


@dataclass
class Canvas:
    side: int
    paper: Layer
    ink: Layer
    labels: NDArray[np.int8]

    @staticmethod
    def blank(side: int) -> "Canvas":
        shape = ((side + 2 * MARGIN) * CELL,) * 2
        labels = np.tile(np.array([0, UNKNOWN, 0], np.int8), (side, side, 1))
        return Canvas(side, np.ones(shape, np.float32), np.zeros(shape, np.float32), labels)

    def cells(self) -> list[tuple[int, int]]:
        return [(row, column) for row in range(self.side) for column in range(self.side)]

    def stamp(self, ink: Layer, middle: Place, height: float, strength: float, stretch: float = 1) -> None:
        """Lays ink on the page, at a height in cells."""
        rows = max(2, round(height * CELL))
        columns = min(max(2, round(rows * stretch * ink.shape[1] / ink.shape[0])), int(0.95 * CELL))
        x, y = pixel(middle)
        top, left = max(0, y - rows // 2), max(0, x - columns // 2)
        under = self.ink[top : top + rows, left : left + columns]
        over = cv2.resize(ink, (columns, rows), interpolation=cv2.INTER_AREA) * strength
        over = over[: under.shape[0], : under.shape[1]]
        under += over * (1 - under)

    def line(self, start: Place, end: Place, width: int, strength: float) -> None:
        if start[0] == end[0] or start[1] == end[1]:
            (left, top), (right, bottom) = sorted([pixel(start), pixel(end)])
            before, after = width // 2, width - width // 2
            self.ink[top - before : bottom + after, left - before : right + after] = strength
        else:
            cv2.line(self.ink, pixel(start), pixel(end), strength, width)

    def brightness(self) -> Layer:
        return self.paper * (1 - self.ink)


def pixel(place: Place) -> tuple[int, int]:
    return round((place[0] + MARGIN) * CELL), round((place[1] + MARGIN) * CELL)


def area(row: int, column: int) -> tuple[slice, slice]:
    """The pixels of a cell."""
    left, top = pixel((column, row))
    return slice(top, top + CELL), slice(left, left + CELL)
