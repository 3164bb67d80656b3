//! Tells a grid's givens from its entries, by all that the grid shows and not each cell alone.

use crate::cells::Cells;
use crate::picture::Picture;
use crate::settle::{Choices, Content, best_grid, settle, solve};
use crate::{colours, twins};
use hamle_sudoku::Verdict;

/// What an entry counts for in a grid where nothing is plainly written. There a digit of an odd shape
/// is more likely to be printed, and a faint one to show through from the back.
const FIRST_ENTRY: f32 = 0.1;

/// What each cell may hold.
pub(crate) fn choices(picture: &Picture, cells: &Cells) -> Vec<Choices> {
    let side = cells.mesh.side();
    let mut written = twins::written_chances(cells);
    let with = |written: &[f32], entry_weight: f32| -> Vec<Choices> {
        let cells = cells.opinions.iter().zip(written);
        cells
            .map(|(opinion, &written)| Choices::new(opinion, written, entry_weight, side))
            .collect()
    };
    let count = |is_of_kind: fn(f32) -> bool| {
        let digits = cells.opinions.iter().zip(&written);
        digits
            .filter(|&(opinion, &written)| opinion.any_digit() > 0.5 && is_of_kind(written))
            .count()
    };
    let (printed, plainly_written) = (
        count(|written| written < 0.5),
        count(|written| written > 0.99),
    );
    if printed < side - 1 && printed < plainly_written {
        // The puzzle itself was copied by hand. Any digit may be the player's, so none is settled.
        return with(&vec![0.0; written.len()], 1.0);
    }
    let entry_weight = if plainly_written == 0 {
        FIRST_ENTRY
    } else {
        1.0
    };
    let mut by_shape = with(&written, entry_weight);
    settle(&mut by_shape);

    let colours = colours::compare(picture, cells);
    if !colours.has_several {
        return by_shape;
    }
    for (cells, chance) in [(colours.apart, 1.0), (colours.highlighted, 0.5)] {
        cells.into_iter().for_each(|cell| written[cell] = chance);
    }
    let mut by_colour = with(&written, 1.0);
    settle(&mut by_colour);
    // Some puzzles have givens of many colours, and then the plainest alone make no puzzle.
    if is_proper(&by_shape) && !is_proper(&by_colour) {
        by_shape
    } else {
        by_colour
    }
}

fn is_proper(choices: &[Choices]) -> bool {
    best_grid(choices, Content::given).is_some_and(|grid| solve(&grid).verdict() == Verdict::Unique)
}
