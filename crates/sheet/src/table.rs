//! Tables of short texts.

use crate::block::{Block, THIN, TINT, at};
use hamle_draw::{Colour, Paint, TextStyle};
use std::ops::Range;

const TEXT: TextStyle = TextStyle::sized(8.5);
const PADDING: f32 = 3.0;

/// The first row and the first column name the others.
pub(crate) struct Table {
    pub(crate) rows: Vec<Vec<String>>,
    /// Longer texts wrap.
    pub(crate) widest_cell: f32,
    /// A word up to this wide is not split, but widens its column.
    pub(crate) widest_word: f32,
    pub(crate) row_height: f32,
}

impl Table {
    /// A cell to write in, which is as wide as any.
    pub(crate) fn blank() -> String {
        " ".repeat(200)
    }

    /// Makes the first column as wide as any, so that like tables line up.
    pub(crate) fn widen_first_column(&mut self) {
        if let Some(cell) = self.rows.first_mut().and_then(|head| head.first_mut()) {
            cell.push_str(&Self::blank());
        }
    }

    /// Cuts the table into pieces that fit a page of this size. Each repeats the first row and column.
    pub(crate) fn pieces(&self, width: f32, height: f32) -> Vec<Block> {
        self.pieces_from(width, height, height)
    }

    /// The same, where the first piece has only `room`.
    pub(crate) fn pieces_from(&self, width: f32, room: f32, height: f32) -> Vec<Block> {
        let count = self.rows.first().map_or(0, Vec::len);
        let widths: Vec<f32> = (0..count).map(|column| self.width_of(column)).collect();
        let mut pieces = Vec::new();
        let mut start = 1;
        while start < count {
            let fits = |&end: &usize| widths[0] + widths[start..end].iter().sum::<f32>() <= width;
            let end = (start + 1..=count)
                .take_while(fits)
                .last()
                .unwrap_or(start + 1);
            let room = if pieces.is_empty() { room } else { height };
            pieces.extend(self.part(start..end, &widths, width, [room, height]));
            start = end;
        }
        pieces
    }

    fn width_of(&self, column: usize) -> f32 {
        let needed = |(row, cells): (usize, &Vec<String>)| {
            let style = style(row, column);
            let words = cells[column]
                .split(' ')
                .map(|word| style.width(word).min(self.widest_word));
            words.fold(style.width(&cells[column]).min(self.widest_cell), f32::max)
        };
        self.rows
            .iter()
            .enumerate()
            .map(needed)
            .fold(16.0, f32::max)
            + 2.0 * PADDING
            + 0.5
    }

    fn part(
        &self,
        columns: Range<usize>,
        widths: &[f32],
        width: f32,
        [room, height]: [f32; 2],
    ) -> Vec<Block> {
        let columns: Vec<usize> = [0].into_iter().chain(columns).collect();
        let natural: f32 = columns.iter().map(|&column| widths[column]).sum();
        let spare = ((width - natural) / columns.len() as f32).min(40.0);
        let line = |row: usize| {
            let cell = |&column: &usize| {
                Block::of_text(
                    widths[column] + spare - 2.0 * PADDING,
                    &self.rows[row][column],
                    style(row, column),
                )
            };
            self.framed(
                &columns.iter().map(cell).collect::<Vec<_>>(),
                row == 0,
                width,
            )
        };
        let mut pieces = vec![line(0)];
        for next in (1..self.rows.len()).map(line) {
            let height = if pieces.len() == 1 { room } else { height };
            if pieces
                .last()
                .is_some_and(|piece| piece.top + next.top > height)
            {
                pieces.push(line(0));
            }
            if let Some(piece) = pieces.last_mut() {
                piece.add(0.0, &next);
            }
        }
        pieces
    }

    fn framed(&self, cells: &[Block], is_head: bool, width: f32) -> Block {
        let mut line = Block::new(width);
        line.top = cells
            .iter()
            .map(|cell| cell.top + 4.0)
            .fold(self.row_height, f32::max);
        let paint = if is_head {
            Paint::filled(TINT)
        } else {
            Paint::default()
        }
        .outlined(Colour::BLACK, THIN);
        let mut left = 0.0;
        for cell in cells {
            let outer = cell.width + 2.0 * PADDING;
            line.drawing
                .rectangle(at(left, 0.0), outer, line.top, paint);
            line.drawing.place(
                &cell.drawing,
                at(left + PADDING, (line.top - cell.top) / 2.0),
                cell.width,
            );
            left += outer;
        }
        line
    }
}

fn style(row: usize, column: usize) -> TextStyle {
    if row == 0 || column == 0 {
        TEXT.bold()
    } else {
        TEXT
    }
}
