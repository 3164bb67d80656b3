//! The lamps of Lambada. `[ ]` is the cursor, and `x` a button that was pressed an odd number of times.

use super::canvas::{Canvas, window};
use hamle_lambada::{Board, Cell, Puzzle};
use ratatui::style::Style;

pub(super) struct Lamps<'a> {
    pub(super) now: &'a Puzzle,
    pub(super) cursor: Cell,
    /// With crosses the lamps are small, which leaves room for the table.
    pub(super) crosses: Option<Board>,
}

impl Lamps<'_> {
    /// Returns the width used, and whether all is shown. A board that does not fit scrolls with the cursor.
    pub(super) fn draw<A: Copy>(
        &self,
        press: fn(Cell) -> A,
        canvas: &mut Canvas<'_, A>,
    ) -> (usize, bool) {
        const MARGIN: usize = 4;
        let size = self.now.size();
        let (width, height) = canvas.room();
        let width = width - MARGIN - 24;
        let height = height - 2;
        let is_large =
            self.crosses.is_none() && 6 * size.width() <= width && 3 * size.height() <= height + 1;
        let (wide, high) = if is_large { (6, 3) } else { (3, 1) };
        let columns = size.width().min(width / wide);
        let rows = size.height().min((height + high / 2) / high);
        let left = window(self.cursor.x_index(), columns, size.width());
        let top = window(size.height() - self.cursor.y, rows, size.height());
        let bottom = size.height() - top - rows;
        for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column)))
        {
            let rows_below = rows - 1 - row;
            let cell = Cell::at(left + column, bottom + rows_below);
            let (face, style) = match (self.now.lit().contains(cell), is_large) {
                (true, true) => ("████", Style::new().yellow()),
                (false, true) => ("····", Style::new()),
                (true, false) => ("■", Style::new().yellow()),
                (false, false) => ("·", Style::new()),
            };
            let is_crossed = self.crosses.iter().any(|crosses| crosses.contains(cell));
            let text = if cell == self.cursor {
                format!("[{face}{}", if is_crossed { 'x' } else { ']' })
            } else if is_crossed {
                format!(" {face}x")
            } else {
                format!(" {face} ")
            };
            let x = MARGIN + wide * column;
            let y = 1 + high * row;
            for line in 0..high.min(2) {
                canvas.target(x, y + line, &text, style, press(cell));
            }
            canvas.put(0, y, &format!("{:3}", cell.y), Style::new().dim());
            canvas.put(
                x,
                high * rows + usize::from(!is_large),
                &format!("{:>1$}", cell.x, wide / 2 + 1),
                Style::new().dim(),
            );
        }
        (
            MARGIN + wide * columns,
            (columns, rows) == (size.width(), size.height()),
        )
    }
}
