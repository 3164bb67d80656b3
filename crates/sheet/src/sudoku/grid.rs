//! A grid with its digits.

use crate::block::{Block, GREY, THIN, TINT, at, pen};
use hamle_coach::Ordinal;
use hamle_coach::sudoku::{Painter, Voice};
use hamle_draw::{Drawing, TextStyle};
use hamle_sudoku::{Candidate, Cell, Grid, Position, Rules};

/// Every digit as large as a cell allows, for grids that are small.
pub(super) const LARGE_DIGITS: f32 = 0.8;

pub(super) struct Picture<'a> {
    pub(super) rules: &'a Rules,
    pub(super) digits: &'a Grid,
    /// Their height as a share of a cell.
    pub(super) digit_size: f32,
    pub(super) bold: Option<&'a Grid>,
    pub(super) pencil_marks: Option<&'a Position>,
    pub(super) ringed: &'a [Cell],
    /// These get an arrow at their right.
    pub(super) marked_rows: &'a [Ordinal],
    /// Names the rows and the columns.
    pub(super) axes: Option<Voice>,
}

impl<'a> Picture<'a> {
    pub(super) fn new(rules: &'a Rules, digits: &'a Grid) -> Self {
        Self {
            rules,
            digits,
            // Marks leave a digit less room.
            digit_size: if rules.is_classic() { 0.6 } else { 0.52 },
            bold: None,
            pencil_marks: None,
            ringed: &[],
            marked_rows: &[],
            axes: None,
        }
    }

    /// This wide, with its axes and arrows.
    pub(super) fn draw(&self, width: f32) -> Block {
        let size = self.rules.size();
        let mut block = Block::new(width);
        let edge = (0.045 * width).clamp(8.0, 14.0);
        let margin = if self.axes.is_some() { edge } else { 0.0 };
        let side = width
            - margin
            - if self.marked_rows.is_empty() {
                0.0
            } else {
                edge
            };
        let pitch = side / size.side() as f32;
        let board = Painter {
            rules: self.rules,
            corner: at(margin, margin),
            pitch,
        };
        let drawing = &mut block.drawing;
        for &cell in self.ringed {
            board.tint(drawing, cell, TINT);
            drawing.circle(board.middle(cell), 0.48 * pitch, pen(THIN));
        }
        board.lines(drawing);
        for cell in size.cells() {
            self.write(drawing, board, cell);
        }
        for &row in self.marked_rows {
            let middle = board.point(0.0, row.index() as f32 + 0.5);
            drawing.write(
                at(width, middle.y),
                "◀",
                TextStyle::sized(0.9 * edge).flush_right(),
            );
        }
        if let Some(voice) = self.axes {
            let style = TextStyle::sized((0.62 * margin).max(7.0).min(0.7 * pitch)).coloured(GREY);
            board.axes(drawing, 0.65 * margin, style, voice);
        }
        block.top = margin + side;
        block
    }

    fn write(&self, drawing: &mut Drawing, board: Painter<'_>, cell: Cell) {
        if let Some(digit) = self.digits.get(cell) {
            let style = TextStyle::sized(self.digit_size * board.pitch);
            let is_bold = self.bold.is_some_and(|bold| bold.get(cell).is_some());
            board.digit(
                drawing,
                cell,
                Grid::symbol(digit),
                if is_bold { style.bold() } else { style },
            );
            return;
        }
        let marks = self.pencil_marks.and_then(|position| position.marks(cell));
        let style = TextStyle::sized(0.95 * board.room_for_note()).coloured(GREY);
        for digit in marks.unwrap_or_default().iter() {
            board.note(
                drawing,
                Candidate { cell, digit },
                Grid::symbol(digit),
                style,
            );
        }
    }
}

/// A position on a page that ends at the edge of its grid. Beside entries or a `solution`, the givens are bold.
pub fn bare_grid(position: &Position, solution: Option<&Grid>) -> Drawing {
    const PITCH: f32 = 32.0;
    /// Half of the outer line lies outside the cells.
    const EDGE: f32 = 1.5;
    let digits = solution.unwrap_or(position.filled());
    let mut picture = Picture::new(position.rules(), digits);
    picture.bold = Some(position.givens()).filter(|&givens| givens != digits);
    picture.pencil_marks = Some(position);
    let side = PITCH * position.size().side() as f32;
    let mut page = Drawing::new("Sudoku", side + 2.0 * EDGE, side + 2.0 * EDGE);
    page.place(&picture.draw(side).drawing, at(EDGE, EDGE), side);
    page
}
