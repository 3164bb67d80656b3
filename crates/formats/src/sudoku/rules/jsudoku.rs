//! JSudoku's killers, which forums pass around on one line.

use crate::Cause;
use crate::sudoku::{Parsed, PuzzleRecord};
use crate::text::{Line, not_a_number, quoted};
use hamle_sudoku::{Cage, Grid, Rules, Size};
use std::collections::BTreeMap;

/// `3x3::k:`, or `3x3:d:k:` with diagonals, and then for each cell 256 times its cage's sum plus the cage's number.
pub(in crate::sudoku) fn read(line: &Line) -> Option<Parsed> {
    let text = line.text.trim().trim_matches('"');
    let (has_diagonals, fields) = match text.strip_prefix("3x3:")?.split_once(":k:")? {
        (flags @ ("" | "d"), fields) => (flags == "d", fields),
        (flags, _) => {
            return Some(Err(line.problem_at(
                flags,
                Cause::OtherRule {
                    name: quoted(flags),
                },
            )));
        }
    };
    let size = Size::Nine;
    let read = || {
        let fields: Vec<&str> = fields
            .trim_end_matches(':')
            .split(':')
            .map(str::trim)
            .collect();
        if fields.len() != size.cell_count() {
            return Err(line.whole_problem(Cause::CellCount {
                found: fields.len(),
                expected: size.cell_count(),
            }));
        }
        let mut cages = BTreeMap::new();
        for (cell, field) in size.cells().zip(fields) {
            let code: u32 = field.parse().map_err(|_| not_a_number(line, field))?;
            let new = || Cage {
                cells: Vec::new(),
                sum: code / 256,
            };
            cages.entry(code).or_insert_with(new).cells.push(cell);
        }
        let mut puzzle = PuzzleRecord::new(line.number, Grid::empty(size));
        if has_diagonals {
            puzzle = puzzle.under(Rules::classic(size).with_diagonals());
        }
        let cages = cages.into_values().filter(|cage| cage.sum > 0).collect();
        puzzle
            .with_cages(cages)
            .map_err(|cause| line.whole_problem(cause))
    };
    Some(read())
}
