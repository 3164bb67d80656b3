//! The Sudoku grid. Givens are bold and entries underlined; notes are superscripts. `[ ]` is the
//! cursor, `!` a clash or a mistake, and `*` a cell that a hint is about.

use super::canvas::Canvas;
use super::sudoku::{Action, Sudoku};
use hamle_sudoku::{Cell, Grid, Size};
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
    fn corner(self, size: Size, row: usize, col: usize) -> (usize, usize) {
        (
            MARGIN + 1 + col * self.0 + col / size.box_width(),
            1 + row * self.1 + row / size.box_height(),
        )
    }
}

/// Draws the largest board that fits, and returns its width.
pub(super) fn draw(game: &Sudoku, canvas: &mut Canvas<'_, Action>) -> Option<usize> {
    let size = game.position.size();
    let (side, sizes) = (
        size.side(),
        [(Pitch(7, 3), 10), (Pitch(5, 2), 5), (Pitch(3, 1), 0)],
    );
    let (pitch, _) = sizes.into_iter().find(|&(pitch, more_text)| {
        let (width, height) = pitch.corner(size, side, side);
        canvas.require(width + more_text, height)
    })?;
    draw_frame(game, pitch, canvas);
    let clashing = game
        .position
        .filled()
        .clashes()
        .into_iter()
        .flat_map(|clash| clash.cells);
    let wrong: Vec<Cell> = clashing
        .chain(game.hint.iter().flat_map(|hint| hint.mistaken_cells()))
        .collect();
    let hinted: Vec<Cell> = game
        .hint
        .iter()
        .flat_map(|hint| hint.cells_to_watch(size))
        .collect();
    for cell in size.cells() {
        let (x, y) = pitch.corner(size, cell.row() - 1, cell.col() - 1);
        let (edges, style) = match () {
            () if cell == game.cursor => (
                ['[', if wrong.contains(&cell) { '!' } else { ']' }],
                Style::new().reversed(),
            ),
            () if wrong.contains(&cell) => ([' ', '!'], Style::new().red()),
            () if hinted.contains(&cell) => ([' ', '*'], Style::new().yellow()),
            () => ([' ', ' '], Style::new()),
        };
        let (inner, middle) = (pitch.0 - 2, (pitch.1 - 1) / 2);
        let notes: Vec<char> = game
            .marks(cell)
            .iter()
            .map(|digit| NOTES[usize::from(digit) - 1])
            .collect();
        for line in 0..pitch.1 {
            let edges = if line == middle || cell == game.cursor {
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
                Action::Select(cell),
            );
        }
        let (symbol, style) = match (game.position.givens().get(cell), game.position.entry(cell)) {
            (Some(given), _) => (Grid::symbol(given), Style::new().bold()),
            (_, Some(entry)) => (Grid::symbol(entry), Style::new().underlined().cyan()),
            _ if notes.is_empty() => ('·', Style::new()),
            _ => continue,
        };
        canvas.put(x + pitch.0 / 2, y + middle, &symbol.to_string(), style);
    }
    Some(pitch.corner(size, side, side).0)
}

/// The top edge carries the columns' names, which saves a line.
fn draw_frame(game: &Sudoku, pitch: Pitch, canvas: &mut Canvas<'_, Action>) {
    let (size, dim) = (game.position.size(), Style::new().dim());
    let (side, stacks, span) = (size.side(), size.box_height(), size.box_width() * pitch.0);
    let line = |[left, fill, cross, right]: [&str; 4]| {
        format!(
            "{left}{}{right}",
            vec![fill.repeat(span); stacks].join(cross)
        )
    };
    for y in 0..pitch.corner(size, side, side).1 {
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
            pitch.corner(size, row, 0).1 - 1,
            &line(parts),
            Style::new(),
        );
    }
    for at in 0..side {
        let ((x, y), name) = (pitch.corner(size, at, at), game.voice.column(at + 1));
        canvas.put(x + pitch.0 / 2 + 1 - name.len(), 0, &name, dim);
        canvas.put(0, y + (pitch.1 - 1) / 2, &format!("{:2}", at + 1), dim);
    }
}
