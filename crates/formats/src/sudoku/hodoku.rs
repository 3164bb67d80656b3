//! HoDoKu's library lines: `:code:digits:grid:removed:…`, where `+` marks an entry.

use super::symbols::Token;
use super::{Options, Parsed, PuzzleRecord, cells};
use crate::Cause;
use crate::text::{Line, quoted};
use hamle_sudoku::{Cell, Digits, Grid, Position};

pub(super) fn read(line: &Line, options: &Options) -> Option<Parsed> {
    let text = line.text.trim();
    let mut fields = text
        .strip_prefix(':')
        .unwrap_or_default()
        .split(':')
        .skip(2);
    match fields.next() {
        Some(grid)
            if grid.len() > 20
                && grid.contains(|c: char| c.is_ascii_digit() || c == '.')
                && !grid.contains("--") =>
        {
            Some(position(
                line,
                grid,
                fields.next().unwrap_or_default(),
                options,
            ))
        }
        // The grid field is also passed around on its own.
        _ if text.len() > 81
            && text.contains('+')
            && text
                .bytes()
                .all(|byte| matches!(byte, b'+' | b'.' | b'0'..=b'9')) =>
        {
            Some(position(line, text, "", options))
        }
        _ => None,
    }
}

fn position(line: &Line, grid: &str, removed: &str, options: &Options) -> Parsed {
    let symbols: Vec<&str> = grid.split_inclusive(|symbol| symbol != '+').collect();
    let size = cells::size_for(symbols.len(), line, grid, options)?;
    let refusal = |symbol: &str| cells::not_a_symbol(line, symbol, size);
    let mut givens = Grid::empty(size);
    let mut entries = Vec::new();
    for (cell, symbol) in size.cells().zip(symbols) {
        let digit = Token::of(
            symbol
                .strip_prefix('+')
                .filter(|rest| !rest.is_empty())
                .unwrap_or(symbol),
        )
        .digit_within(size);
        let digit = digit.ok_or_else(|| refusal(symbol))?;
        if symbol.starts_with('+') {
            entries.push((cell, digit, symbol));
        } else {
            givens.set(cell, digit).map_err(|_| refusal(symbol))?;
        }
    }
    let mut position = Position::new(givens);
    for (cell, digit, symbol) in entries {
        position.enter(cell, digit).map_err(|_| refusal(symbol))?;
    }
    let candidates = position.candidates();
    for triple in removed.split_whitespace() {
        let refusal = || {
            line.problem_at(
                triple,
                Cause::Candidate {
                    found: quoted(triple),
                },
            )
        };
        let &[digit @ b'1'..=b'9', row @ b'1'..=b'9', col @ b'1'..=b'9'] = triple.as_bytes() else {
            return Err(refusal());
        };
        let cell =
            Cell::new(usize::from(row - b'0'), usize::from(col - b'0')).ok_or_else(refusal)?;
        let index = size
            .cells()
            .position(|other| other == cell)
            .ok_or_else(refusal)?;
        let marks = position.marks(cell).unwrap_or(candidates[index]) - Digits::only(digit - b'0');
        position.mark(cell, marks).map_err(|_| refusal())?;
    }
    Ok(PuzzleRecord::in_play(line.number, position))
}
