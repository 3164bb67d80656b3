//! Where the lines, digits, axes and pencil marks of a drawn board go. Explanations and sheets both
//! draw with this, each in its own colours.

use super::figure::Figure;
use super::voice::Voice;
use crate::Ordinal;
use hamle_draw::{Colour, Drawing, Paint, Point, TextStyle};
use hamle_sudoku::{Candidate, Cell, Rules, Variant};

/// The place of a board in a drawing.
#[derive(Clone, Copy, Debug)]
pub struct Painter<'a> {
    /// The rules, which decide its size and its marks.
    pub rules: &'a Rules,
    /// Its top left corner.
    pub corner: Point,
    /// The side of a cell.
    pub pitch: f32,
}

/// A rectangle inside a cell, in shares of the cell's side.
struct Area {
    left: f32,
    top: f32,
    width: f32,
    height: f32,
}

impl Painter<'_> {
    /// The point so many cells to the right of the corner and below it.
    pub fn point(self, across: f32, down: f32) -> Point {
        Point {
            x: self.corner.x + across * self.pitch,
            y: self.corner.y + down * self.pitch,
        }
    }

    fn within(self, cell: Cell, across: f32, down: f32) -> Point {
        self.point(
            cell.col_index() as f32 + across,
            cell.row_index() as f32 + down,
        )
    }

    /// The middle of a cell.
    pub fn middle(self, cell: Cell) -> Point {
        self.within(cell, 0.5, 0.5)
    }

    /// Fills a cell. The lines go on top.
    pub fn tint(self, drawing: &mut Drawing, cell: Cell, colour: Colour) {
        drawing.rectangle(
            self.within(cell, 0.0, 0.0),
            self.pitch,
            self.pitch,
            Paint::filled(colour),
        );
    }

    /// Draws the lines, and the marks of a variant. Digits go on top.
    pub fn lines(self, drawing: &mut Drawing) {
        Figure(self.rules).paint(drawing, self.corner, self.pitch);
    }

    /// Names the columns and the rows, at this distance from the board's edge.
    pub fn axes(self, drawing: &mut Drawing, distance: f32, style: TextStyle, voice: Voice) {
        for line in Ordinal::first(self.rules.size().side()) {
            let middle = line.index() as f32 + 0.5;
            let Point { x, y } = self.point(middle, middle);
            let above = Point {
                x,
                y: self.corner.y - distance,
            };
            let beside = Point {
                x: self.corner.x - distance,
                y,
            };
            drawing.write(above, voice.column(line.number()), style.centred());
            drawing.write(beside, line.to_string(), style.centred());
        }
    }

    /// Writes a cell's digit.
    pub fn digit(self, drawing: &mut Drawing, cell: Cell, symbol: char, style: TextStyle) {
        // In a small cell a cage's sum is enlarged, and the digit makes way for it.
        let is_crowded = self.pitch < 28.0 && Figure(self.rules).sum_at(cell).is_some();
        let place = if is_crowded {
            self.within(cell, 0.6, 0.64)
        } else {
            self.middle(cell)
        };
        drawing.write(place, symbol, style.centred());
    }

    /// Writes a pencil mark.
    pub fn note(self, drawing: &mut Drawing, note: Candidate, symbol: char, style: TextStyle) {
        drawing.write(self.place_of_note(note), symbol, style.centred());
    }

    /// Pencil marks stand in a cell as cells do in a box.
    pub fn place_of_note(self, Candidate { cell, digit }: Candidate) -> Point {
        let index = usize::from(digit) - 1;
        let columns = self.rules.size().box_width();
        let rows = self.rules.size().box_height();
        let middle = |at: usize, count: usize| (at as f32 + 0.5) / count as f32;
        let area = self.area_for_notes();
        self.within(
            cell,
            area.left + area.width * middle(index % columns, columns),
            area.top + area.height * middle(index / columns, rows),
        )
    }

    /// The side of the square that each pencil mark has to itself.
    pub fn room_for_note(self) -> f32 {
        let area = self.area_for_notes();
        let size = self.rules.size();
        let across = area.width / size.box_width() as f32;
        self.pitch * across.min(area.height / size.box_height() as f32)
    }

    /// Pencil marks keep clear of a variant's signs: below a cage's sum, inside an odd cell's ring, and
    /// away from the bars on the edges.
    fn area_for_notes(self) -> Area {
        let centred = |side: f32| Area {
            left: (1.0 - side) / 2.0,
            top: (1.0 - side) / 2.0,
            width: side,
            height: side,
        };
        if self.rules.has(Variant::Killer) {
            Area {
                left: 0.14,
                top: 0.28,
                width: 0.72,
                height: 0.6,
            }
        } else if self.rules.has(Variant::OddEven) {
            centred(0.58)
        } else if self.rules.has(Variant::Consecutive) {
            centred(0.66)
        } else {
            centred(0.9)
        }
    }
}
