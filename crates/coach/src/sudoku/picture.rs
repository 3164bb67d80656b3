//! A step drawn in plain text. Nothing depends on colour.

use super::figure::Figure;
use super::step::Scene;
use super::text_board::TextBoard;
use super::voice::Voice;
use crate::{joined, say, wrapped};
use hamle_sudoku::{Candidate, Cell, Digits, Grid, Position, Rules, Technique};

/// A grid with its rows and columns labelled.
pub(super) fn of_grid(grid: &Grid, rules: &Rules, voice: Voice) -> String {
    table(rules, voice, |cell| {
        voice.symbol(grid.get(cell).unwrap_or(0)).into()
    })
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
        match self.step.placements.first() {
            Some(&placement) => self.picture_of_placement(placement, shows_result),
            None => format!(
                "{}\n{}",
                self.picture_of_notes(shows_result),
                self.legend_of_notes(shows_result)
            ),
        }
    }

    fn picture_of_placement(&self, placement: Candidate, shows_result: bool) -> String {
        let voice = self.voice;
        let pattern = self.step.pattern.cells();
        // To mark the cell of a hidden single would be to answer it.
        let marks_target = self.step.technique != Technique::HiddenSingle;
        table(self.position.rules(), voice, |cell| {
            let symbol = voice.symbol(self.position.filled().get(cell).unwrap_or(0));
            let is_target = cell == placement.cell;
            if is_target && shows_result {
                format!("[{}]", voice.symbol(placement.digit))
            } else if is_target && marks_target {
                "[?]".to_owned()
            } else if !is_target && pattern.contains(&cell) {
                format!("({symbol})")
            } else {
                format!(" {symbol} ")
            }
        })
    }

    fn picture_of_notes(&self, shows_result: bool) -> String {
        let voice = self.voice;
        let pattern = self.step.pattern.cells();
        let marks_in = self.marks_shown();
        let closers: Vec<Cell> = self
            .closings()
            .iter()
            .map(|closing| closing.copy.cell)
            .collect();
        let eliminations = if shows_result {
            &self.step.eliminations[..]
        } else {
            &[]
        };
        let small = |digits: Digits| {
            String::from_iter(digits.iter().map(|digit| voice.small_symbol(digit)))
        };
        table(self.position.rules(), voice, |cell| {
            let marks = marks_in(cell);
            let gone = eliminations.iter().filter(|gone| gone.cell == cell);
            let gone: Digits = gone.map(|gone| gone.digit).collect();
            let text = match self.position.filled().get(cell) {
                Some(digit) => voice.digit(digit),
                None if marks.is_empty() => ".".to_owned(),
                None if gone.is_empty() => small(marks),
                None => format!("{}⁻{}", small(marks - gone), small(gone)),
            };
            if pattern.contains(&cell) {
                format!("[{text}]")
            } else if closers.contains(&cell) {
                format!("({text})")
            } else {
                format!(" {text} ")
            }
        })
    }

    fn legend_of_notes(&self, shows_result: bool) -> String {
        let words = self.voice.words();
        let shown = self.digits_shown();
        let legend = say!(
            words,
            "legend",
            count = shown.len(),
            digit = self.voice.digits(shown)
        );
        let has_removals = shows_result && !self.step.eliminations.is_empty();
        let removed = has_removals.then(|| say!(words, "legend-removed"));
        wrapped("    ", &joined(" ", [Some(legend), removed]))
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
