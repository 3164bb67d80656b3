//! Where the walls, cells and axes of a board in characters go. Explanations and the terminal game
//! both draw with this.

use super::figure::Figure;
use super::voice::Voice;
use crate::Ordinal;
use hamle_sudoku::{Cell, Rules, Size};

/// An empty board. Its places count in columns and lines from its top left corner.
#[derive(Clone, Debug)]
pub struct TextBoard {
    lines: Vec<Vec<char>>,
    /// Where each column of cells starts, and how wide it is.
    columns: Vec<(usize, usize)>,
    /// The first line of each row of cells.
    rows: Vec<usize>,
    /// The lines that a cell takes.
    height: usize,
}

impl TextBoard {
    /// A board in box-drawing characters, whose cells are so many columns wide and lines high.
    pub fn framed(rules: &Rules, width: usize, height: usize) -> Self {
        if rules.is_classic() {
            return Self::framed_boxes(rules.size(), width, height);
        }
        // In a variant, any side of a cell may have a mark.
        let side = rules.size().side();
        let lattice = Figure(rules).lattice(width, height);
        Self {
            lines: lattice.iter().map(|line| line.chars().collect()).collect(),
            columns: (0..side)
                .map(|col| (1 + col * (width + 1), width))
                .collect(),
            rows: (0..side).map(|row| 1 + row * (height + 1)).collect(),
            height,
        }
    }

    /// Only the boxes have walls, which keeps a 9×9 within a small terminal.
    fn framed_boxes(size: Size, width: usize, height: usize) -> Self {
        let line = |[left, fill, cross, right]: [&str; 4]| {
            let boxes = vec![fill.repeat(size.box_width() * width); size.box_height()];
            format!("{left}{}{right}", boxes.join(cross))
                .chars()
                .collect::<Vec<char>>()
        };
        let mut lines = vec![line(["┌", "─", "┬", "┐"])];
        let mut rows = Vec::new();
        for row in 0..size.side() {
            if row > 0 && row.is_multiple_of(size.box_height()) {
                lines.push(line(["├", "─", "┼", "┤"]));
            }
            rows.push(lines.len());
            lines.extend(vec![line(["│", " ", "│", "│"]); height]);
        }
        lines.push(line(["└", "─", "┴", "┘"]));
        let column = |col: usize| (1 + col * width + col / size.box_width(), width);
        Self {
            lines,
            columns: (0..size.side()).map(column).collect(),
            rows,
            height,
        }
    }

    /// A classic board in ASCII, with no frame. Each column has its own width, and `gap` spaces stand
    /// between the cells.
    pub(super) fn plain(size: Size, widths: &[usize], gap: usize) -> Self {
        let mut line = Vec::new();
        let mut columns = Vec::new();
        for (col, &width) in widths.iter().enumerate() {
            if col > 0 {
                line.resize(line.len() + gap, ' ');
            }
            if col > 0 && col.is_multiple_of(size.box_width()) {
                line.push('|');
                line.resize(line.len() + gap, ' ');
            }
            columns.push((line.len(), width));
            line.resize(line.len() + width, ' ');
        }
        let wall: Vec<char> = line
            .iter()
            .map(|&symbol| if symbol == '|' { '+' } else { '-' })
            .collect();
        let mut lines = Vec::new();
        let mut rows = Vec::new();
        for row in 0..size.side() {
            if row > 0 && row.is_multiple_of(size.box_height()) {
                lines.push(wall.clone());
            }
            rows.push(lines.len());
            lines.push(line.clone());
        }
        Self {
            lines,
            columns,
            rows,
            height: 1,
        }
    }

    /// Its columns and its lines.
    pub fn extent(&self) -> (usize, usize) {
        (self.lines[0].len(), self.lines.len())
    }

    /// Its lines, from the top.
    pub fn lines(&self) -> impl Iterator<Item = String> {
        self.lines.iter().map(String::from_iter)
    }

    /// The top left corner of a cell.
    pub fn corner(&self, cell: Cell) -> (usize, usize) {
        (
            self.columns[cell.col_index()].0,
            self.rows[cell.row_index()],
        )
    }

    /// Where a text of this length starts if it stands in the middle of a cell.
    pub fn middle(&self, cell: Cell, length: usize) -> (usize, usize) {
        (
            self.centred(cell.col_index(), length),
            self.middle_line(cell.row_index()),
        )
    }

    fn centred(&self, col: usize, length: usize) -> usize {
        let (left, width) = self.columns[col];
        left + width.saturating_sub(length) / 2
    }

    fn middle_line(&self, row: usize) -> usize {
        self.rows[row] + (self.height - 1) / 2
    }

    /// Each column's name, with the place at which it starts.
    pub fn column_names(&self, voice: Voice) -> impl Iterator<Item = (usize, String)> {
        Ordinal::first(self.columns.len()).map(move |col| {
            let name = voice.column(col.number());
            (self.centred(col.index(), name.len()), name)
        })
    }

    /// Each row's number, with the line on which it stands.
    pub fn row_names(&self) -> impl Iterator<Item = (usize, Ordinal)> {
        Ordinal::first(self.rows.len()).map(|row| (self.middle_line(row.index()), row))
    }

    /// Writes in the middle of a cell, which must be wide enough.
    pub(super) fn write(&mut self, cell: Cell, text: &str) {
        let (x, y) = self.middle(cell, text.chars().count());
        for (place, symbol) in self.lines[y][x..].iter_mut().zip(text.chars()) {
            *place = symbol;
        }
    }

    /// The board under the names of its columns. It is indented by `margin`, which holds the rows' numbers.
    pub(super) fn with_axes(&self, margin: usize, voice: Voice) -> String {
        let mut header = String::new();
        for (x, name) in self.column_names(voice) {
            header = format!("{header:0$}{name}", margin + x);
        }
        let mut labels = vec![String::new(); self.lines.len()];
        for (y, row) in self.row_names() {
            labels[y] = format!("{row:5}");
        }
        let labelled = labels
            .iter()
            .zip(self.lines())
            .map(|(label, line)| format!("{label:margin$}{line}"));
        let lines = labelled.map(|line| line.trim_end().to_owned());
        [header]
            .into_iter()
            .chain(lines)
            .collect::<Vec<_>>()
            .join("\n")
    }
}
