//! A game that OpenSudoku has saved in the `data` of its XML.

use super::cells::not_a_symbol;
use super::{Parsed, PuzzleRecord};
use crate::Cause;
use crate::text::Line;
use hamle_sudoku::{Digits, Grid, Position, Size};

/// The value is a saved game if it starts with its version, or has the bars of version 1.
pub(super) fn read(text: &str, line: u64) -> Option<Parsed> {
    let is_saved = text.trim_start().starts_with("version:") || text.matches('|').count() > 2 * 81;
    is_saved.then(|| saved_game(&Line::new(line, text.replace(['\r', '\n'], " "))))
}

/// `version: N`, then `value|notes|editable|` for each cell.
fn saved_game(line: &Line) -> Parsed {
    let text = line
        .text
        .trim()
        .strip_prefix("version:")
        .unwrap_or_default()
        .trim_start();
    let (version, cells) = text.split_once(' ').unwrap_or(("1", &line.text));
    let fields: Vec<&str> = cells
        .split('|')
        .map(str::trim)
        .filter(|field| !field.is_empty())
        .collect();
    if fields.len() != 3 * 81 {
        return Err(line.whole_problem(Cause::CellCount {
            found: fields.len() / 3,
            expected: 81,
        }));
    }
    let refusal = |field: &str| not_a_symbol(line, field, Size::Nine);
    let digit = |field: &str| {
        field
            .parse::<u8>()
            .ok()
            .filter(|&digit| digit <= 9)
            .ok_or_else(|| refusal(field))
    };
    let cells = || Size::Nine.cells().zip(fields.as_chunks::<3>().0);
    let mut givens = Grid::empty(Size::Nine);
    for (cell, &[value, _, _]) in cells().filter(|(_, [_, _, editable])| *editable == "0") {
        givens
            .set(cell, digit(value)?)
            .map_err(|_| refusal(value))?;
    }
    let mut position = Position::new(givens);
    for (cell, &[value, notes, _]) in cells() {
        position
            .enter(cell, digit(value)?)
            .map_err(|_| refusal(value))?;
        let marks: Digits = match (version, notes.parse::<u16>()) {
            (_, _) if notes == "-" => Digits::default(),
            ("1", _) => notes
                .split_terminator(',')
                .map(digit)
                .collect::<Result<_, _>>()?,
            (_, Ok(mask)) => (1..=16)
                .filter(|digit| mask >> (digit - 1) & 1 == 1)
                .collect(),
            (_, Err(_)) => return Err(refusal(notes)),
        };
        if !marks.is_empty() {
            position.mark(cell, marks).map_err(|_| refusal(notes))?;
        }
    }
    Ok(PuzzleRecord::in_play(line.number, position))
}
