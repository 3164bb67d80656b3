"""The marks of variants, with which a grid must not pass as classic."""

from collections.abc import Callable
from pathlib import Path
from random import Random

import cv2
import numpy as np
from canvas import CELL, MARKED, Canvas, Place, pixel
from fonts import glyph


def cages(canvas: Canvas, face: Path, random: Random) -> None:
    cage = {cell: cell for cell in canvas.cells()}
    for row, column in canvas.cells():
        if random.random() < 0.6:
            cage[row, column] = cage.get(random.choice([(row - 1, column), (row, column - 1)]), (row, column))
    inset, strength = random.uniform(0.06, 0.14), random.uniform(0.45, 0.95)
    period, share = random.uniform(0.07, 0.2), random.choice([0.4, 0.5, 0.6, 1])
    height, width = random.uniform(0.14, 0.24), random.choice([1, 1, 2])
    for row, column in canvas.cells():
        for down, across in [(-1, 0), (1, 0), (0, -1), (0, 1)]:
            if cage.get((row + down, column + across)) == cage[row, column]:
                continue
            canvas.labels[row, column, MARKED] = 1
            x, y = column + 0.5 + across * (0.5 - inset), row + 0.5 + down * (0.5 - inset)
            for start in np.arange(inset - 0.5, 0.5 - inset, period):
                end = min(start + period * share - 0.02, 0.5 - inset)
                dash = (x + start * down, y + start * across), (x + end * down, y + end * across)
                canvas.line(*dash, width, strength)
        if cage[row, column] == (row, column):
            total = glyph(face, str(random.randint(3, 29)))
            canvas.stamp(total, (column + 0.22, row + 0.18), height, 0.9)


def diagonals(canvas: Canvas, _: Path, random: Random) -> None:
    width, strength = random.choice([1, 1, 2, 3]), random.uniform(0.25, 0.8)
    for row in range(canvas.side):
        for column, (top, bottom) in [(row, (0, 1)), (canvas.side - 1 - row, (1, 0))]:
            canvas.line((column + top, row), (column + bottom, row + 1), width, strength)
            canvas.labels[row, column, MARKED] = 1


def shapes(canvas: Canvas, _: Path, random: Random) -> None:
    """The circles and squares of odd and even cells."""
    radius = random.uniform(0.32, 0.43)
    width, strength, fill = random.choice([1, 1, 2]), random.uniform(0.4, 0.9), random.choice([1, 0.85, 0.75])
    for row, column in random.sample(canvas.cells(), canvas.side**2 // 2):
        x, y = column + 0.5, row + 0.5
        if random.random() < 0.5:
            cv2.circle(canvas.paper, pixel((x, y)), round(radius * CELL), random.choice([1, fill]), -1)
            cv2.circle(canvas.ink, pixel((x, y)), round(radius * CELL), strength, width)
        else:
            corners = pixel((x - radius, y - radius)), pixel((x + radius, y + radius))
            cv2.rectangle(canvas.paper, *corners, fill, -1)
            cv2.rectangle(canvas.ink, *corners, strength, width)
        canvas.labels[row, column, MARKED] = 1


def between_cells(canvas: Canvas, face: Path, random: Random) -> None:
    """Bars, dots and signs on the line between two cells."""
    kind = random.choice(["bar", "bar", "dot", "sign"])
    thick, long = random.uniform(0.06, 0.11), random.uniform(0.18, 0.32)
    fills = random.choice([[0.0], [0.0], [0.9], [0.4], [0.0, 0.9]])
    for row, column in random.sample(canvas.cells(), canvas.side**2 // 2):
        down, across = random.choice([(0, 1), (1, 0)])
        if max(row + down, column + across) == canvas.side:
            continue
        x, y = column + 0.5 + across / 2, row + 0.5 + down / 2
        if kind == "bar":
            wide, high = (long, thick) if down else (thick, long)
            corners = pixel((x - wide, y - high)), pixel((x + wide, y + high))
            cv2.rectangle(canvas.ink, *corners, random.choice(fills), -1)
            cv2.rectangle(canvas.ink, *corners, 0.9, 1)
        else:
            radius = round((thick + 0.04) * CELL)
            cv2.circle(canvas.ink, pixel((x, y)), radius, random.choice(fills) if kind == "dot" else 0, -1)
            if kind == "dot":
                cv2.circle(canvas.ink, pixel((x, y)), radius, 0.9, 1)
            else:
                canvas.stamp(glyph(face, random.choice("XV<>")), (x, y), long, 0.9)
        canvas.labels[[row, row + down], [column, column + across], MARKED] = 1


def paths(canvas: Canvas, _: Path, random: Random) -> None:
    """Thermometers, arrows and other lines through the middles of cells."""
    width, shade = random.choice([2, 3, 6, 10, 14]), random.uniform(0.5, 0.82)
    for row, column in random.sample(canvas.cells(), canvas.side):
        start: Place = (column + 0.5, row + 0.5)
        cv2.circle(canvas.paper, pixel(start), round(0.37 * CELL), shade, -1 if width > 3 else width)
        canvas.labels[row, column, MARKED] = 1
        for _step in range(random.randint(2, 5)):
            row = min(max(row + random.randint(-1, 1), 0), canvas.side - 1)
            column = min(max(column + random.randint(-1, 1), 0), canvas.side - 1)
            cv2.line(canvas.paper, pixel(start), pixel((column + 0.5, row + 0.5)), shade, width)
            start = (column + 0.5, row + 0.5)
            canvas.labels[row, column, MARKED] = 1


KINDS: list[Callable[[Canvas, Path, Random], None]] = [
    *[cages, cages, diagonals, diagonals, shapes],
    *[between_cells, between_cells, paths],
]
