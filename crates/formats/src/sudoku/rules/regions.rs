//! Maps of a jigsaw's regions, which have a label for each cell.

use crate::Problem;
use crate::sudoku::{Parsed, PuzzleRecord};
use hamle_sudoku::Size;

/// Whether the labels are a map, perhaps with a slip in it. Neighbouring cells never hold the same
/// digit in a puzzle or a solution, but about half of them have the same label in a map.
pub(in crate::sudoku) fn is_map(labels: &[u8]) -> bool {
    let Some(side) = Size::with_cell_count(labels.len()).map(Size::side) else {
        return false;
    };
    let equal_at = |step: usize| {
        let pairs = labels.iter().zip(&labels[step..]);
        pairs.filter(|(one, other)| one == other).count()
    };
    let mut counts = [0u8; 256];
    // Blanks are equal too, but a puzzle has more of them than a region has cells. A killer's cages
    // have more labels.
    let is_counted = |&label: &u8| {
        counts[usize::from(label)] += 1;
        usize::from(counts[usize::from(label)]) <= most_alike(side)
    };
    labels.iter().all(is_counted)
        && counts.iter().filter(|&&count| count > 0).count() <= side + 2
        && equal_at(1) + equal_at(side) >= 2 * labels.len() / 3
}

/// The most cells that have one label in a map with a slip in it.
#[inline]
pub(in crate::sudoku) fn most_alike(side: usize) -> usize {
    side + side / 3
}

/// The labels of a word that is a map in digits or letters.
pub(in crate::sudoku) fn in_word(word: &str) -> Option<Vec<u8>> {
    Size::with_cell_count(word.len())?;
    let labels = word.as_bytes().to_ascii_lowercase();
    (labels.iter().all(u8::is_ascii_alphanumeric) && is_map(&labels)).then_some(labels)
}

pub(in crate::sudoku) fn apply(puzzle: PuzzleRecord, labels: &[u8]) -> Parsed {
    let line = puzzle.line;
    puzzle
        .with_regions(labels)
        .map_err(|cause| Problem::on_line(line, cause))
}
