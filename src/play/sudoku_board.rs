//! The Sudoku grid. Givens are bold and entries underlined; notes are superscripts. `[ ]` is the
//! cursor, `!` a clash or a mistake, and `*` a cell that a hint is about.

use super::canvas::Canvas;
use hamle_coach::Ordinal;
use hamle_coach::sudoku::{Figure, Hint, Voice};
use hamle_sudoku::{Cell, Grid, Position, Rules};
use ratatui::style::Style;

const MARGIN: usize = 2;
const NOTES: [char; 16] = [
    '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹', 'a', 'b', 'c', 'd', 'e', 'f', 'g',
];

/// The columns and lines of one cell.
#[derive(Clone, Copy)]
struct Pitch(usize, usize);

impl Pitch {
    /// The corner of the cell with these indexes from 0; one past the last gives the board's size.
    fn corner(self, rules: &Rules, row: usize, col: usize) -> (usize, usize) {
        let size = rules.size();
        if rules.is_classic() {
            (
                MARGIN + 1 + col * self.0 + col / size.box_width(),
                1 + row * self.1 + row / size.box_height(),
            )
        } else {
            // Any side of a cell may have a mark, so the columns' names need a line of their own.
            (MARGIN + 1 + col * (self.0 + 1), 2 + row * (self.1 + 1))
        }
    }
}

pub(super) struct Board<'a> {
    pub(super) position: &'a Position,
    pub(super) cursor: Cell,
    pub(super) hint: Option<&'a Hint>,
    pub(super) voice: Voice,
}

impl Board<'_> {
    /// Draws the largest board that fits, and returns its width. A click on a cell is `select`.
    pub(super) fn draw<A: Copy>(
        &self,
        select: fn(Cell) -> A,
        canvas: &mut Canvas<'_, A>,
    ) -> Option<usize> {
        let size = self.position.size();
        let side = size.side();
        let rules = self.position.rules();
        let least = Figure(rules).narrowest_cell().max(3);
        let sizes = [(Pitch(7, 3), 10), (Pitch(5, 2), 5), (Pitch(least, 1), 0)];
        let (pitch, _) = sizes.into_iter().find(|&(pitch, more_text)| {
            let (width, height) = pitch.corner(rules, side, side);
            canvas.require(width + more_text, height)
        })?;
        if rules.is_classic() {
            self.draw_frame(pitch, canvas);
        } else {
            for (y, line) in Figure(rules).lattice(pitch.0, pitch.1).iter().enumerate() {
                canvas.put(MARGIN, 1 + y, line, Style::new());
            }
        }
        self.draw_names(pitch, canvas);
        let filled = self.position.filled();
        let breaking = rules
            .breaches(filled)
            .into_iter()
            .flat_map(|breach| breach.cells(rules));
        let clashing = rules
            .clashes(filled)
            .into_iter()
            .flat_map(|clash| clash.cells)
            .chain(breaking);
        let wrong: Vec<Cell> = clashing
            .chain(self.hint.iter().flat_map(|hint| hint.mistaken_cells()))
            .collect();
        let hinted: Vec<Cell> = self
            .hint
            .iter()
            .flat_map(|hint| hint.cells_to_watch(size))
            .collect();
        for cell in size.cells() {
            let (x, y) = pitch.corner(rules, cell.row_index(), cell.col_index());
            let (edges, style) = match () {
                () if cell == self.cursor => (
                    ['[', if wrong.contains(&cell) { '!' } else { ']' }],
                    Style::new().reversed(),
                ),
                () if wrong.contains(&cell) => ([' ', '!'], Style::new().red()),
                () if hinted.contains(&cell) => ([' ', '*'], Style::new().yellow()),
                () => ([' ', ' '], Style::new()),
            };
            let inner = pitch.0 - 2;
            let middle = (pitch.1 - 1) / 2;
            let notes: Vec<char> = self
                .position
                .marks(cell)
                .unwrap_or_default()
                .iter()
                .map(|digit| NOTES[usize::from(digit) - 1])
                .collect();
            for line in 0..pitch.1 {
                let edges = if line == middle || cell == self.cursor {
                    edges
                } else {
                    [' '; 2]
                };
                let mut text: String = notes.iter().skip(line * inner).take(inner).collect();
                if line + 1 == pitch.1 && notes.len() > inner * pitch.1 {
                    text = text.chars().take(inner - 1).chain(['⁺']).collect();
                }
                canvas.target(
                    x,
                    y + line,
                    &format!("{}{text:inner$}{}", edges[0], edges[1]),
                    style,
                    select(cell),
                );
            }
            let (symbol, style) =
                match (self.position.givens().get(cell), self.position.entry(cell)) {
                    (Some(given), _) => (Grid::symbol(given), Style::new().bold()),
                    (_, Some(entry)) => (Grid::symbol(entry), Style::new().underlined().cyan()),
                    _ if notes.is_empty() => ('·', Style::new()),
                    _ => continue,
                };
            canvas.put(x + pitch.0 / 2, y + middle, &symbol.to_string(), style);
        }
        Some(pitch.corner(rules, side, side).0)
    }

    /// The top edge carries the columns' names, which saves a line.
    fn draw_frame<A: Copy>(&self, pitch: Pitch, canvas: &mut Canvas<'_, A>) {
        let size = self.position.size();
        let rules = self.position.rules();
        let side = size.side();
        let stacks = size.box_height();
        let span = size.box_width() * pitch.0;
        let line = |[left, fill, cross, right]: [&str; 4]| {
            format!(
                "{left}{}{right}",
                vec![fill.repeat(span); stacks].join(cross)
            )
        };
        for y in 0..pitch.corner(rules, side, side).1 {
            canvas.put(MARGIN, y, &line(["│", " ", "│", "│"]), Style::new());
        }
        for row in (0..=side).step_by(size.box_height()) {
            let parts = match row {
                0 => ["┌", "─", "┬", "┐"],
                _ if row == side => ["└", "─", "┴", "┘"],
                _ => ["├", "─", "┼", "┤"],
            };
            canvas.put(
                MARGIN,
                pitch.corner(rules, row, 0).1 - 1,
                &line(parts),
                Style::new(),
            );
        }
    }

    fn draw_names<A: Copy>(&self, pitch: Pitch, canvas: &mut Canvas<'_, A>) {
        let rules = self.position.rules();
        let dim = Style::new().dim();
        for line in Ordinal::first(rules.size().side()) {
            let (x, y) = pitch.corner(rules, line.index(), line.index());
            let name = self.voice.column(line.number());
            canvas.put(x + pitch.0 / 2 + 1 - name.len(), 0, &name, dim);
            canvas.put(0, y + (pitch.1 - 1) / 2, &format!("{line:2}"), dim);
        }
    }
}
