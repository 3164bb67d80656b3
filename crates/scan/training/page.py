"""Draws a grid as a newspaper or an app would, with what a player has added. Its digits are random."""

from random import Random

import cv2
import marks
import numpy as np
from canvas import CELL, CONTENT, UNKNOWN, UNREADABLE, WRITTEN, Canvas, Place, area, pixel
from fonts import Fonts, Layer, glyph
from handwriting import Handwriting, draw


class Page:
    """One grid's style, and its drawing."""

    def __init__(self, fonts: Fonts, hand: Handwriting, is_screen: bool, random: Random) -> None:
        self.fonts, self.hand, self.is_screen, self.random = fonts, hand, is_screen, random
        self.canvas = Canvas.blank(9)
        self.is_script = random.random() < 0.1
        self.face = fonts.script(random) if self.is_script else fonts.printed(random)
        self.print_height = random.triangular(0.34, 0.8, 0.52)
        self.print_offset = random.gauss(0, 0.02), random.gauss(0, 0.04)
        self.print_stretch = random.uniform(0.85, 1.15)
        self.print_strength = random.triangular(0.5, 1, 0.95)
        self.pen_height = random.triangular(0.42, 0.85, 0.62)
        self.pen_width = random.triangular(0.035, 0.14, 0.06)
        self.pen_strength = self.print_strength * random.uniform(0.3, 1.1)
        self.note_height = random.uniform(0.17, 0.27)
        # The columns and rows in which notes have their places. Smaller grids have fewer.
        self.note_places = random.choice([(3, 3), (3, 3), (3, 2), (2, 2)]) if is_screen else (3, 3)
        if is_screen:
            self.note_height = min(random.uniform(0.17, 0.32), 0.62 * self.print_height)

    def draw(self) -> Canvas:
        random, canvas = self.random, self.canvas
        self._shade_cells()
        if self.is_screen and random.random() < 0.3:
            self._draw_gaps()
        else:
            self._draw_lines()
        if random.random() < 0.14:
            random.choice(marks.KINDS)(canvas, self.face, random)
        if not self.is_screen and random.random() < 0.5:
            self._show_through()
        weights = {
            self._given: random.uniform(0.25, 0.5),
            self._entry: random.choice([0, 0.3, 0.5, 0.7]),
            self._notes: random.choice([0, 0.1, 0.25]),
            self._unreadable: 0.02,
            self._nothing: random.uniform(0.1, 0.45),
        }
        for row, column in canvas.cells():
            fill = random.choices(list(weights), list(weights.values()))[0]
            if not self.is_screen and random.random() < 0.07:
                self._erased((column + 0.5, row + 0.5))
            canvas.labels[row, column, [CONTENT, WRITTEN]] = fill((column + 0.5, row + 0.5))
        if self.is_screen:
            self._frame_cells()
        if self.is_screen and random.random() < 0.4:
            self._invert_cells()
        return canvas

    def _shade_cells(self) -> None:
        random, canvas = self.random, self.canvas
        if random.random() > (0.8 if self.is_screen else 0.3):
            return
        shades = [random.uniform(0.6, 0.95) for _ in range(2)]
        has_boxes, has_discs = random.random() < 0.3, self.is_screen and random.random() < 0.2
        for row, column in canvas.cells():
            if has_boxes and (row // 3 + column // 3) % 2:
                canvas.paper[area(row, column)] = shades[0]
            elif random.random() < 0.3:
                if has_discs:
                    cv2.circle(canvas.paper, pixel((column + 0.5, row + 0.5)), CELL * 9 // 20, shades[1], -1)
                else:
                    canvas.paper[area(row, column)] = random.choice(shades)

    def _draw_lines(self) -> None:
        random, canvas = self.random, self.canvas
        thin = random.choice([1, 1, 1, 2, 2, 3])
        thick = thin + random.choice([0, 1, 1, 2, 2, 3, 4])
        thin_strength = random.uniform(0.2, 1) * self.print_strength
        has_border = not self.is_screen or random.random() < 0.75
        lines = range(canvas.side + 1) if has_border else range(1, canvas.side)
        for line in sorted(lines, key=lambda line: line % 3 == 0):
            style = (thick, self.print_strength) if line % 3 == 0 else (thin, thin_strength)
            canvas.line((line, 0), (line, canvas.side), *style)
            canvas.line((0, line), (canvas.side, line), *style)

    def _draw_gaps(self) -> None:
        """Some apps have tiles and no lines. What shows between them may be darker or lighter."""
        random, canvas = self.random, self.canvas
        tiles = np.zeros(canvas.paper.shape, np.uint8)
        gap, wider, radius = random.randint(1, 3), random.randint(0, 3), random.choice([1, 1, 4, 8])
        for row, column in canvas.cells():
            left, top = pixel((column, row))
            first = [
                start + gap + radius + wider * (line % 3 == 0) for start, line in [(left, column), (top, row)]
            ]
            last = [start + CELL - gap - radius for start in [left, top]]
            cv2.rectangle(tiles, first, last, 1, -1)
        tiles = cv2.dilate(tiles, cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (2 * radius + 1,) * 2))
        is_lighter = random.random() < 0.5
        canvas.paper *= random.uniform(0.7, 0.93) if is_lighter else 1
        canvas.paper[tiles == 0] = 1 if is_lighter else random.uniform(0.2, 0.85)

    def _show_through(self) -> None:
        random, back = self.random, Canvas.blank(self.canvas.side)
        face, height = self.fonts.printed(random), random.uniform(0.2, 0.7)
        shift = random.choice([(0.5, 0.5), (random.random(), random.random())])
        for row, column in back.cells():
            if random.random() < 0.6:
                ink = glyph(face, random.choice("123456789123456789aegKRS"))[:, ::-1]
                back.stamp(ink, (column + shift[0], row + shift[1]), height, 1)
        faint = cv2.GaussianBlur(back.ink, (0, 0), random.uniform(0.6, 1.8))
        self.canvas.paper *= 1 - faint * random.uniform(0.03, 0.17) * self.print_strength

    def _frame_cells(self) -> None:
        """An app may frame the chosen cell, and flag a clash in a corner."""
        random, canvas = self.random, self.canvas
        for row, column in random.sample(canvas.cells(), 2):
            corners = pixel((column + 0.03, row + 0.03)), pixel((column + 0.97, row + 0.97))
            cv2.rectangle(canvas.ink, *corners, random.uniform(0.4, 0.9), random.randint(1, 3))
        for row, column in random.sample(canvas.cells(), random.choice([0, 2])):
            leg = random.uniform(0.15, 0.3)
            flag = [(column + 1 - leg, row), (column + 1, row), (column + 1, row + leg)]
            cv2.fillConvexPoly(canvas.ink, np.array([pixel(place) for place in flag]), 0.7)

    def _invert_cells(self) -> None:
        """An app may show the chosen digit light on dark."""
        canvas = self.canvas
        for row, column in self.random.sample(canvas.cells(), 6):
            cell = area(row, column)
            dark = self.random.uniform(0.1, 0.6)
            canvas.paper[cell] = dark + (1 - dark) * canvas.ink[cell] / self.print_strength
            canvas.ink[cell] = 0

    def _near(self, middle: Place, spread: float) -> Place:
        return middle[0] + self.random.gauss(0, spread), middle[1] + self.random.gauss(0, spread)

    def _print(self, text: str, middle: Place, strength: float) -> None:
        ink = glyph(self.face, text)
        # Old-style figures differ in height.
        height = self.print_height * min(1.1, ink.shape[0] / glyph(self.face, "8").shape[0])
        place = self._near((middle[0] + self.print_offset[0], middle[1] + self.print_offset[1]), 0.01)
        self.canvas.stamp(ink, place, height, strength, self.print_stretch)

    def _write(self, ink: Layer, middle: Place, height: float, strength: float = 1) -> None:
        # A pencil presses unevenly.
        pressure = np.array(
            [[self.random.uniform(0.6, 1.15) for _ in range(3)] for _ in range(3)], np.float32
        )
        ink = ink * cv2.resize(pressure, ink.shape[::-1])
        self.canvas.stamp(ink, middle, height, min(0.87, self.pen_strength * strength))

    def _written_digit(self, digit: int, pen_width: float) -> Layer:
        return self.hand.digit(digit, pen_width * self.random.uniform(0.85, 1.15), self.random)

    # Each of these fills a cell, and gives its content and whether it is written.

    def _given(self, middle: Place) -> tuple[int, int]:
        digit = self.random.randint(1, 9)
        self._print(str(digit), middle, self.print_strength)
        return digit, UNKNOWN if self.is_script else 0

    def _entry(self, middle: Place) -> tuple[int, int]:
        digit = self.random.randint(1, 9)
        if self.is_screen:
            # Only its colour tells an app's entry from a given, and the network sees none.
            self._print(str(digit), middle, self.pen_strength * 0.9)
            return digit, UNKNOWN if self.is_script else 0
        height = min(0.92, self.pen_height * self.random.uniform(0.88, 1.12))
        self._write(self._written_digit(digit, self.pen_width), self._near(middle, 0.055), height)
        if self.random.random() < 0.08:
            # The notes that led to it may still be there.
            place = (
                middle[0] + self.random.choice([-0.33, 0.33]),
                middle[1] + self.random.choice([-0.32, 0.32]),
            )
            self._write(self._written_digit(self.random.randint(1, 9), 0.14), place, self.note_height)
        return digit, 1

    def _notes(self, middle: Place) -> tuple[int, int]:
        random = self.random
        digits = sorted(random.sample(range(1, 10), random.choice([1, 1, 2, 2, 2, 3, 3, 4, 5, 7])))
        height = self.note_height
        if len(digits) > 4 or random.random() < (0.8 if self.is_screen else 0.3):
            (columns, rows), span = self.note_places, random.uniform(0.78, 0.98)
            digits = [digit for digit in digits if digit <= columns * rows]
            places = [divmod(digit - 1, columns) for digit in digits]
            offsets = [
                (((x + 0.5) / columns - 0.5) * span, ((y + 0.5) / rows - 0.5) * span) for y, x in places
            ]
        else:
            if not self.is_screen:
                height = random.uniform(0.2, 0.42 if len(digits) > 1 else 0.33)
            step = min(height * random.uniform(0.65, 0.9), 0.8 / len(digits))
            slack = 0.42 - step * len(digits) / 2
            left = random.uniform(-slack, slack) - step * (len(digits) - 1) / 2
            # A lone digit of some size in the middle of a cell is an entry.
            levels = [-1, -1, -1, 1] if len(digits) == 1 and height > 0.25 else [-1, -1, -1, 0, 1]
            down = random.choice(levels) * (0.42 - height / 2)
            offsets = [(left + index * step, down) for index in range(len(digits))]
        for digit, (across, down) in zip(digits, offsets, strict=True):
            place = middle[0] + across, middle[1] + down
            if self.is_screen:
                self.canvas.stamp(glyph(self.face, str(digit)), place, height * 0.9, self.pen_strength * 0.9)
            else:
                width = min(0.18, self.pen_width * self.pen_height / height)
                self._write(self._written_digit(digit, width), self._near(place, 0.015), height)
        return 0, UNKNOWN

    def _erased(self, middle: Place) -> None:
        ink = cv2.GaussianBlur(self._written_digit(self.random.randint(1, 9), 0.12), (0, 0), 2)
        height = self.random.uniform(0.3, 0.8)
        self._write(ink, self._near(middle, 0.1), height, self.random.uniform(0.08, 0.25))

    def _unreadable(self, middle: Place) -> tuple[int, int]:
        random = self.random
        if self.is_screen or random.random() < 0.4:
            text = random.choice([random.choice("ACDEFHKMNPRUVWXY0#"), str(random.randint(10, 31))])
            self._print(text, middle, self.print_strength)
            return UNREADABLE, UNKNOWN
        # A digit that has been crossed out, or a blot.
        self._write(self._written_digit(random.randint(1, 9), self.pen_width), middle, self.pen_height)
        turns = [
            [random.random() * 0.5 + turn % 2, random.random() * 1.5] for turn in range(random.randint(6, 14))
        ]
        self._write(draw([np.array(turns, np.float32)], self.pen_width, random), middle, self.pen_height)
        return UNREADABLE, UNKNOWN

    def _nothing(self, middle: Place) -> tuple[int, int]:
        if not self.is_screen and self.random.random() < 0.1:
            speck = np.ones((2, 2), np.float32)
            self.canvas.stamp(
                speck, self._near(middle, 0.2), self.random.uniform(0.03, 0.1), self.random.random()
            )
        return 0, UNKNOWN
