//! The Sudoku grid. Givens are bold and entries underlined; notes are superscripts. `[ ]` is the
//! cursor, `!` a clash or a mistake, and `*` a cell that a hint is about.

use super::canvas::Canvas;
use super::sudoku_hint::ShownHint;
use hamle_coach::sudoku::{Figure, TextBoard, Voice};
use hamle_sudoku::{Cell, Grid, Position};
use ratatui::style::Style;

/// The columns at the left that hold the numbers of the rows.
const MARGIN: usize = 2;

pub(super) struct Board<'a> {
    pub(super) position: &'a Position,
    pub(super) cursor: Cell,
    pub(super) hint: Option<&'a ShownHint>,
    pub(super) voice: Voice,
}

/// A board of one size, in its place on the screen.
struct Layout {
    board: TextBoard,
    /// The columns and the lines of a cell.
    cell_size: (usize, usize),
    /// The line on which the board starts.
    top: usize,
}

impl Layout {
    fn on_screen(&self, (x, y): (usize, usize)) -> (usize, usize) {
        (MARGIN + x, self.top + y)
    }
}

impl Board<'_> {
    /// Draws the largest board that fits, and returns its width. A click on a cell is `select`.
    pub(super) fn draw<A: Copy>(
        &self,
        select: fn(Cell) -> A,
        canvas: &mut Canvas<'_, A>,
    ) -> Option<usize> {
        let layout = self.largest_layout(canvas)?;
        for (y, line) in layout.board.lines().enumerate() {
            canvas.put(MARGIN, layout.top + y, &line, Style::new());
        }
        for (x, name) in layout.board.column_names(self.voice) {
            canvas.put(MARGIN + x, 0, &name, Style::new().dim());
        }
        for (y, number) in layout.board.row_names() {
            canvas.put(
                0,
                layout.top + y,
                &format!("{number:2}"),
                Style::new().dim(),
            );
        }
        let wrong = self.wrong_cells();
        for cell in self.position.size().cells() {
            self.draw_notes(cell, wrong.contains(&cell), select(cell), &layout, canvas);
            self.draw_digit(cell, &layout, canvas);
        }
        Some(layout.on_screen(layout.board.extent()).0)
    }

    /// A larger board is drawn only if that leaves more room for the text beside it, too.
    fn largest_layout<A: Copy>(&self, canvas: &mut Canvas<'_, A>) -> Option<Layout> {
        let rules = self.position.rules();
        // A classic board's top edge carries the names of the columns, which saves a line. A variant's
        // may have marks.
        let top = usize::from(!rules.is_classic());
        let narrowest = Figure(rules).narrowest_cell().max(3);
        for (width, height, more_text) in [(7, 3, 10), (5, 2, 5), (narrowest, 1, 0)] {
            let board = TextBoard::framed(rules, width, height);
            let layout = Layout {
                board,
                cell_size: (width, height),
                top,
            };
            let (right, bottom) = layout.on_screen(layout.board.extent());
            if canvas.require(right + more_text, bottom) {
                return Some(layout);
            }
        }
        None
    }

    /// The cells that break a rule, and those that a hint has called mistakes.
    fn wrong_cells(&self) -> Vec<Cell> {
        let rules = self.position.rules();
        let violations = rules.violations(self.position.filled()).into_iter();
        let mistakes = self.hint.iter().flat_map(|hint| hint.mistaken_cells());
        let breaking = violations.flat_map(|violation| violation.cells(rules));
        breaking.chain(mistakes).collect()
    }

    fn is_hinted(&self, cell: Cell) -> bool {
        let highlight = self.hint.and_then(ShownHint::highlight);
        highlight.is_some_and(|highlight| highlight.includes_cell(cell, self.position.rules()))
    }

    /// Fills a cell with its notes, between the signs at its edges.
    fn draw_notes<A: Copy>(
        &self,
        cell: Cell,
        is_wrong: bool,
        on_click: A,
        layout: &Layout,
        canvas: &mut Canvas<'_, A>,
    ) {
        let (edges, style) = if cell == self.cursor {
            (
                ['[', if is_wrong { '!' } else { ']' }],
                Style::new().reversed(),
            )
        } else if is_wrong {
            ([' ', '!'], Style::new().red())
        } else if self.is_hinted(cell) {
            ([' ', '*'], Style::new().yellow())
        } else {
            ([' ', ' '], Style::new())
        };
        let (width, height) = layout.cell_size;
        let inner = width - 2;
        let marks = self.position.marks(cell).unwrap_or_default();
        let mut notes: Vec<char> = marks
            .iter()
            .map(|digit| self.voice.small_symbol(digit))
            .collect();
        if notes.len() > inner * height {
            notes.truncate(inner * height - 1);
            notes.push('⁺');
        }
        let (x, top) = layout.on_screen(layout.board.corner(cell));
        let (_, middle) = layout.on_screen(layout.board.middle(cell, 1));
        for (line, y) in (top..top + height).enumerate() {
            let [left, right] = if y == middle || cell == self.cursor {
                edges
            } else {
                [' '; 2]
            };
            let text: String = notes.iter().skip(line * inner).take(inner).collect();
            canvas.target(
                x,
                y,
                &format!("{left}{text:inner$}{right}"),
                style,
                on_click,
            );
        }
    }

    fn draw_digit<A: Copy>(&self, cell: Cell, layout: &Layout, canvas: &mut Canvas<'_, A>) {
        let has_notes = self
            .position
            .marks(cell)
            .is_some_and(|marks| !marks.is_empty());
        let (symbol, style) = match (self.position.givens().get(cell), self.position.entry(cell)) {
            (Some(given), _) => (Grid::symbol(given), Style::new().bold()),
            (None, Some(entry)) => (Grid::symbol(entry), Style::new().underlined().cyan()),
            (None, None) if has_notes => return,
            (None, None) => ('·', Style::new()),
        };
        let (x, y) = layout.on_screen(layout.board.middle(cell, 1));
        canvas.put(x, y, &symbol.to_string(), style);
    }
}
