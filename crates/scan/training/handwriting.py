"""Written digits: the two UCI sets from Boğaziçi University, and some forms that their writers seldom use."""

import gzip
from pathlib import Path
from random import Random

import cv2
import numpy as np
from fonts import Layer

# The points of one movement of the pen, within a square of side 1.
Stroke = Layer

# The height at which a digit is drawn, before it is reduced.
HEIGHT = 64

# Most of the sets' writers hook their 1, cross their 7 and curl their 9. Each form here is a list of
# strokes, and each stroke passes through points on a grid of 10 by 10. A repeated point is a corner.
FORMS = {
    1: ["50 59", "60 49", "32 50 50 59", "32 50 50 59|29 89", "14 60 60 69", "14 43 60 60 59"],
    2: ["22 40 71 64 29 29 89", "22 50 72 57 29 17 37 89"],
    3: ["20 70 70 44 44 76 68 39 18", "21 50 72 44 44 76 68 29"],
    4: ["60 16 16 86|60 69", "20 15 15 85|70 69", "40 16 16 86|53 59", "69 60 60 16 16 86"],
    5: ["70 30 30 24 24 54 76 58 29", "30 24 24 64 77 49 18|30 80"],
    6: ["60 33 27 49 77 55 27", "50 25 28 59 77 65 48"],
    7: ["10 80 80 49", "10 80 80 54 49", "12 10 10 80 80 49", "10 41 70 70 59"],
    8: ["71 40 22 55 78 49 27 54 71", "50 22 54 72 50|54 27 59 77 54"],
    9: [
        *["71 40 12 34 63 71 71 69", "71 40 12 34 63 71 71 49", "61 40 22 44 61 61 64 69"],
        *["60 40 21 33 52 60 60 59", "60 31 23 43 61 61 69", "71 40 22 44 72 72 76 49 28"],
    ],
}


class Handwriting:
    def __init__(self, folder: Path) -> None:
        self.traces: list[list[list[Stroke]]] = [[] for _ in range(10)]
        self.bitmaps: list[list[Layer]] = [[] for _ in range(10)]
        for path in sorted(folder.glob("pendigits-*.gz")):
            self._read_traces(gzip.decompress(path.read_bytes()).decode())
        for path in sorted(folder.glob("optdigits-*.gz")):
            self._read_bitmaps(gzip.decompress(path.read_bytes()).decode())

    def _read_traces(self, text: str) -> None:
        for segment in text.split(".SEGMENT")[1:]:
            movements = [part.split(".PEN_UP")[0].split() for part in segment.split(".PEN_DOWN")[1:]]
            strokes = [np.array(numbers, np.float32).reshape(-1, 2) for numbers in movements if numbers]
            # The tablet counted upwards.
            upright = [stroke * np.array([1, -1], np.float32) for stroke in strokes]
            self.traces[int(segment.split('"')[1])].append(upright)

    def _read_bitmaps(self, text: str) -> None:
        lines = text.splitlines()
        for end, line in enumerate(lines):
            if len(line) == 2 and line.strip().isdigit():
                bits = np.array([list(row) for row in lines[end - 32 : end]]) == "1"
                self.bitmaps[int(line)].append(bits.astype(np.float32))

    def digit(self, digit: int, pen_width: float, random: Random) -> Layer:
        """The ink of a digit. The pen's width is a share of the digit's height."""
        source = random.random()
        if source < 0.15:
            return _thinned(random.choice(self.bitmaps[digit]), random)
        if source < 0.5 and digit in FORMS:
            form = random.choice(FORMS[digit])
            return draw([_curve(stroke, random) for stroke in form.split("|")], pen_width, random)
        return draw(random.choice(self.traces[digit]), pen_width, random)


def _curve(stroke: str, random: Random) -> Stroke:
    tremble = random.uniform(0.1, 0.45)
    shaken = {point: [int(axis) + random.gauss(0, tremble) for axis in point] for point in stroke.split()}
    points = np.array([shaken[point] for point in stroke.split()], np.float32)
    # The four-point scheme rounds a line and still passes through its points.
    for _ in range(2):
        padded = np.concatenate([points[:1], points, points[-1:]])
        between = (9 * (padded[1:-2] + padded[2:-1]) - padded[:-3] - padded[3:]) / 16
        points = np.insert(points, range(1, len(points)), between, axis=0)
    return points


def draw(strokes: list[Stroke], pen_width: float, random: Random) -> Layer:
    """The ink of some strokes, at a slant and a width of this writer's."""
    shape = np.array([[random.uniform(0.7, 1.2), random.gauss(0, 0.07)], [random.gauss(-0.05, 0.13), 1]])
    strokes = [stroke @ shape for stroke in strokes]
    points = np.concatenate(strokes)
    corner, extent = points.min(axis=0), np.ptp(points, axis=0) + 1e-3
    scale = np.minimum(HEIGHT / extent[1], HEIGHT / extent)
    width = max(2, round(pen_width * HEIGHT))
    columns, rows = (extent * scale).astype(int) + 2 * width
    ink = np.zeros((rows, columns), np.uint8)
    for stroke in strokes:
        line = ((stroke - corner) * scale + width).astype(np.int32)
        cv2.polylines(ink, [line], False, random.randint(200, 255), width, cv2.LINE_AA)
    return ink.astype(np.float32) / np.float32(255)


def _thinned(bitmap: Layer, random: Random) -> Layer:
    """The scans were made with a broad pen, and the middle of its strokes is what a pencil leaves."""
    smooth = cv2.GaussianBlur(cv2.resize(np.pad(bitmap, 2), (HEIGHT, HEIGHT)), (0, 0), 2.5)
    ink: Layer = np.clip((smooth - random.uniform(0.5, 0.75)) * 5, 0, 1)
    columns = np.flatnonzero(ink.any(axis=0))
    return ink[:, columns[0] : columns[-1] + 1]
