//! What cells, units and digits are called.

use crate::{Language, Words, say};
use hamle_sudoku::{Cell, Clash, Grid, Unit};

/// Turkish guides write `b4` where English ones write `r4c2`.
pub(super) fn cell(cell: Cell, language: Language) -> String {
    match language {
        Language::Turkish => format!("{}{}", column_letter(cell.col()), cell.row()),
        Language::English => cell.to_string(),
    }
}

fn column_letter(column: usize) -> char {
    char::from(b'a' - 1 + column as u8)
}

pub(super) fn clash(clash: &Clash, words: Words) -> String {
    let [first, second] = clash.cells.map(|place| cell(place, words.language()));
    let unit = match clash.unit {
        Unit::Row(_) => "row",
        Unit::Column(_) => "column",
        Unit::Box(_) => "box",
    };
    say!(
        words,
        "clash",
        first = first,
        second = second,
        unit = unit,
        digit = Grid::symbol(clash.digit).to_string()
    )
}
