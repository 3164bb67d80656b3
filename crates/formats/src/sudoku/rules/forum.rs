//! The one-line codes of forums: jigsaws as clues and then regions, and JSudoku's killers.

use super::cause;
use crate::Cause;
use crate::sudoku::{Options, Parsed, PuzzleRecord, one_line};
use crate::text::{Line, quoted};
use hamle_sudoku::{Cage, Grid, Rules, Size};
use std::collections::BTreeMap;

/// Whether the word is a map of regions. Neighbouring cells never hold the same digit in a puzzle
/// or a solution, but about half of them have the same label in a map.
fn is_map(word: &str) -> bool {
    let labels = word.as_bytes();
    let Some(size) = Size::with_cell_count(labels.len()).filter(|&size| size > Size::Four) else {
        return false;
    };
    let equal_at = |step: usize| {
        labels
            .iter()
            .zip(&labels[step..])
            .filter(|(one, other)| one == other)
            .count()
    };
    let most_of_one = labels
        .iter()
        .take(size.side())
        .map(|label| labels.iter().filter(|other| *other == label).count())
        .max();
    labels.iter().all(u8::is_ascii_alphanumeric)
        && equal_at(1) + equal_at(size.side()) >= 2 * labels.len() / 3
        && most_of_one <= Some(size.side() + 3)
        && labels.iter().filter(|&&label| label == b'0').count() <= size.side() + 3
}

pub(in crate::sudoku) fn read_jigsaw(line: &Line, options: &Options) -> Option<Parsed> {
    let mut grids = one_line::words(&line.text).filter(|word| word.len() >= Size::Six.cell_count());
    let first = grids.next()?;
    let halves = first
        .split_at_checked(first.len() / 2)
        .filter(|(_, map)| is_map(map));
    let (clues, map) = match halves.or_else(|| Some((first, grids.find(|word| is_map(word))?))) {
        Some(parts) => parts,
        None => return is_map(first).then(|| Err(line.problem_at(first, Cause::RegionsAlone))),
    };
    Some(one_line::read(line, clues, options).and_then(|puzzle| {
        let size = puzzle.givens().size();
        let rules = Rules::classic(size).with_regions(map.to_ascii_lowercase().as_bytes());
        Ok(puzzle.under(rules.map_err(|error| line.problem_at(map, cause(size)(error)))?))
    }))
}

/// `3x3::k:`, or `3x3:d:k:` with diagonals, and then for each cell 256 times its cage's sum plus the cage's number.
pub(in crate::sudoku) fn read_killer(line: &Line) -> Option<Parsed> {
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
            let code: u32 = field.parse().map_err(|_| {
                line.problem_at(
                    field,
                    Cause::NotANumber {
                        found: quoted(field),
                    },
                )
            })?;
            let new = || Cage {
                cells: Vec::new(),
                sum: code / 256,
            };
            cages.entry(code).or_insert_with(new).cells.push(cell);
        }
        let rules =
            Rules::classic(size).with_cages(cages.into_values().filter(|cage| cage.sum > 0));
        let rules = rules.map_err(|error| line.whole_problem(cause(size)(error)))?;
        let rules = if has_diagonals {
            rules.with_diagonals()
        } else {
            rules
        };
        Ok(PuzzleRecord::new(line.number, Grid::empty(size)).under(rules))
    };
    Some(read())
}
