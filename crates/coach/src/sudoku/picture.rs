//! A step drawn in plain text. Nothing depends on colour.

use super::figure::Figure;
use super::highlight::{Highlight, marks_in};
use super::step::Scene;
use super::text_board::TextBoard;
use super::voice::Voice;
use crate::{say, wrapped};
use hamle_sudoku::{Cell, Digits, Grid, Position, Rules};

/// A grid with its rows and columns labelled.
pub(super) fn of_grid(grid: &Grid, rules: &Rules, voice: Voice) -> String {
    table(rules, voice, |cell| {
        voice.symbol(grid.get(cell).unwrap_or(0)).into()
    })
}

/// The digits of a position, with its rows and columns labelled and a variant's marks explained.
pub fn draw_position(position: &Position, voice: Voice) -> String {
    let voice = voice.under(position.rules());
    let cells = position.size().cells();
    let marks = |cell| marks_in(cell, position.marks(cell).unwrap_or_default());
    let highlight = Highlight {
        written: cells.flat_map(marks).collect(),
        ..Highlight::default()
    };
    of_highlight(position, &highlight, voice) + &legend(position.rules(), voice)
}

/// What was read from a photo, with the entries in brackets and a question mark on each doubtful cell.
pub fn draw_reading(position: &Position, doubtful: &[Cell], voice: Voice) -> String {
    let board = table(position.rules(), voice, |cell| {
        let symbol = voice.symbol(position.filled().get(cell).unwrap_or(0));
        let is_entry = position.entry(cell).is_some();
        match (is_entry, doubtful.contains(&cell)) {
            (true, true) => format!("({symbol}?"),
            (true, false) => format!("({symbol})"),
            (false, true) => format!(" {symbol}?"),
            (false, false) => format!(" {symbol} "),
        }
    });
    if position.filled() == position.givens() {
        return board;
    }
    let legend = say!(voice.words(), "legend-entries");
    format!("{board}\n{}", wrapped("    ", &legend))
}

/// The clues, and both digits wherever the two solutions differ.
pub(super) fn of_difference(position: &Position, solutions: &[Grid; 2], voice: Voice) -> String {
    table(position.rules(), voice, |cell| {
        let symbol = |grid: &Grid| voice.symbol(grid.get(cell).unwrap_or(0));
        match solutions.each_ref().map(symbol) {
            [one, other] if one != other => format!(" {one}/{other} "),
            _ => format!(" {} ", symbol(position.givens())),
        }
    })
}

impl Scene {
    /// The pattern with a legend; the result shows only with `shows_result`.
    pub(super) fn picture(&self, shows_result: bool) -> String {
        let highlight = self.highlight_with_notes(shows_result);
        of_highlight(&self.position, &highlight, self.voice)
    }
}

/// The digits of a position with the marks of a highlight, and a legend of the signs that it has.
pub(super) fn of_highlight(position: &Position, highlight: &Highlight, voice: Voice) -> String {
    let text_of = |cell| marked_cell(position, highlight, cell, voice);
    let board = table(position.rules(), voice, text_of);
    let texts: String = position.size().cells().map(text_of).collect();
    let has_notes = |cell| !highlight.notes_in(cell, position).is_empty();
    let signs = [
        ("legend-notes", position.size().cells().any(has_notes)),
        ("legend-removed", texts.contains('⁻')),
        ("legend-closed", texts.contains('×')),
    ];
    let shown = signs.into_iter().filter(|&(_, is_shown)| is_shown);
    let legend: Vec<String> = shown.map(|(id, _)| say!(voice.words(), id)).collect();
    if legend.is_empty() {
        return board;
    }
    format!("{board}\n{}", wrapped("    ", &legend.join(" ")))
}

/// Square brackets mark the cells that are worked on, and round ones the digits that give the reason.
fn marked_cell(position: &Position, highlight: &Highlight, cell: Cell, voice: Voice) -> String {
    let is_in_pattern = highlight.cells.contains(&cell);
    let mut closings = highlight.closings.iter();
    if let Some(digit) = highlight.placed_in(cell) {
        return format!("[{}]", voice.symbol(digit));
    }
    if let Some(digit) = position.filled().get(cell) {
        let is_reason = is_in_pattern || closings.any(|closing| closing.copy.cell == cell);
        let symbol = voice.symbol(digit);
        return if is_reason {
            format!("({symbol})")
        } else {
            format!(" {symbol} ")
        };
    }
    let small =
        |digits: Digits| String::from_iter(digits.iter().map(|digit| voice.small_symbol(digit)));
    let notes = highlight.notes_in(cell, position);
    let gone = highlight
        .eliminations
        .iter()
        .filter(|gone| gone.cell == cell);
    let gone: Digits = gone.map(|gone| gone.digit).collect();
    let text = if !gone.is_empty() {
        format!("{}⁻{}", small(notes - gone), small(gone))
    } else if !notes.is_empty() {
        small(notes)
    } else if is_in_pattern {
        "?".to_owned()
    } else if closings.any(|closing| closing.cells.contains(&cell)) {
        "×".to_owned()
    } else {
        ".".to_owned()
    };
    if is_in_pattern {
        format!("[{text}]")
    } else {
        format!(" {text} ")
    }
}

/// How a variant's picture shows its rules, on lines that follow it.
pub(super) fn legend(rules: &Rules, voice: Voice) -> String {
    if rules.is_classic() {
        return String::new();
    }
    format!("\n{}", wrapped("    ", &Figure(rules).legend(voice)))
}

/// A board that is just wide enough for the text of each cell.
fn table(rules: &Rules, voice: Voice, text_of: impl Fn(Cell) -> String) -> String {
    let size = rules.size();
    let texts: Vec<String> = size.cells().map(text_of).collect();
    let length = |text: &str| text.chars().count();
    if !rules.is_classic() {
        let longest = texts
            .iter()
            .map(|text| length(text.trim()))
            .max()
            .unwrap_or(0);
        let width = longest.max(3).max(Figure(rules).narrowest_cell());
        let mut board = TextBoard::framed(rules, width, 1);
        for (cell, text) in size.cells().zip(&texts) {
            board.write(cell, text.trim());
        }
        return board.with_axes(6, voice);
    }
    let mut widths: Vec<usize> = (1..=size.side())
        .map(|col| voice.column(col).len())
        .collect();
    for (cell, text) in size.cells().zip(&texts) {
        widths[cell.col_index()] = widths[cell.col_index()].max(length(text));
    }
    // Bare digits need a space between them. A text that has room for brackets starts and ends with one.
    let gap = usize::from(length(&texts[0]) == 1);
    let mut board = TextBoard::plain(size, &widths, gap);
    for (cell, text) in size.cells().zip(&texts) {
        board.write(cell, text);
    }
    board.with_axes(7, voice)
}
