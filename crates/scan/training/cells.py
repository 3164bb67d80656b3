"""Labelled patches, from drawn pages and from photos. hamle's own code finds and cuts the grids."""

import csv
import json
import subprocess
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from random import Random

import camera
import cv2
import numpy as np
from canvas import CONTENT, UNKNOWN, WRITTEN, Canvas
from fonts import Fonts, Layer
from handwriting import Handwriting
from numpy.typing import NDArray
from page import Page

PATCH_SIDE = 32


@dataclass
class Cells:
    # Ink in 64ths.
    patches: NDArray[np.int8]
    labels: NDArray[np.int8]

    @staticmethod
    def joined(parts: list["Cells"]) -> "Cells":
        return Cells(
            np.concatenate([part.patches for part in parts]), np.concatenate([p.labels for p in parts])
        )


class Cutter:
    """Talks to the crate's `patches` program."""

    def __init__(self, program: Path) -> None:
        self.process = subprocess.Popen([program], stdin=subprocess.PIPE, stdout=subprocess.PIPE)

    def largest_grid(self, picture: Path) -> tuple[Layer, NDArray[np.int8]] | None:
        """The corners and the patches of a picture's largest 9×9 grid."""
        assert self.process.stdin and self.process.stdout
        self.process.stdin.write(f"{picture}\n".encode())
        self.process.stdin.flush()
        grids = []
        for crossings in json.loads(self.process.stdout.readline()):
            side = round(len(crossings) ** 0.5) - 1
            samples = np.frombuffer(self.process.stdout.read((side * PATCH_SIDE) ** 2), np.int8)
            if side == 9:
                corners = np.array(crossings, np.float32)[[0, 9, 99, 90]]
                grids.append((corners, samples.reshape(-1, PATCH_SIDE, PATCH_SIDE)))
        return max(grids, key=lambda grid: cv2.contourArea(grid[0]), default=None)


def drawn(seeds: range, font_folder: Path, digit_folder: Path, program: Path) -> Cells:
    """The cells of a page for each seed. A page whose grid is not found in its place is left out."""
    cv2.setNumThreads(1)
    fonts, hand, cutter = Fonts(font_folder), Handwriting(digit_folder), Cutter(program)
    parts = []
    with tempfile.NamedTemporaryFile() as file:
        for seed in seeds:
            random = Random(seed)
            is_screen = random.random() < 0.28
            canvas = Page(fonts, hand, is_screen, random).draw()
            picture, corners = (camera.screenshot if is_screen else camera.photo)(canvas, random)
            Path(file.name).write_bytes(picture)
            grid = cutter.largest_grid(Path(file.name))
            pitch = cv2.contourArea(corners) ** 0.5 / canvas.side
            if grid and np.abs(grid[0] - corners).max() < 0.3 * pitch:
                parts.append(Cells(grid[1], canvas.labels.reshape(-1, 3)))
    return Cells.joined(parts)


def training_photos(folder: Path) -> Iterator[dict[str, str]]:
    """The rows of `labels.tsv` that training may see. A puzzle whose digits add up to a multiple of
    three is held out with all its pictures, here and in the benchmark."""
    with (folder / "labels.tsv").open() as file:
        for row in csv.DictReader(file, delimiter="\t"):
            if sum(int(digit) for digit in row["digits"] if digit != ".") % 3 != 0:
                yield row


def photographed(folder: Path, program: Path) -> tuple[Cells, NDArray[np.intp]]:
    """The cells of the photos, and a number for each that all pictures of one cell share. The labels do
    not say which digits are written, but newspapers have none."""
    cutter, parts, names = Cutter(program), [], []
    for row in training_photos(folder):
        names += [f"{row['digits']} {cell}" for cell in range(81)]
        grid = cutter.largest_grid(folder / row["file"])
        if not grid:
            raise SystemExit(f"No grid was found in {row['file']}.")
        labels = Canvas.blank(9).labels.reshape(-1, 3)
        labels[:, CONTENT] = [int(digit) for digit in row["digits"].replace(".", "0")]
        if row["file"].startswith("newspapers"):
            labels[:, WRITTEN] = np.where(labels[:, CONTENT] > 0, 0, UNKNOWN)
        parts.append(Cells(grid[1], labels))
    return Cells.joined(parts), np.unique(names, return_inverse=True)[1]
