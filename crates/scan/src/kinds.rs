//! Tells a grid's givens from its entries, by all that the grid shows and not each cell alone.

use crate::cells::Cells;
use crate::paper::Paper;
use crate::picture::Picture;
use crate::settle::{Choices, Content, best_grid, settle, solve};
use crate::{colours, twins};
use hamle_sudoku::Verdict;

/// What an entry counts for in a grid where nothing is plainly written. There a digit of an odd shape
/// is more likely to be printed, and a faint one to show through from the back.
const FIRST_ENTRY: f32 = 0.1;

/// What each cell may hold.
pub(crate) fn choices(picture: &Picture, cells: &Cells, paper: &Paper) -> Vec<Choices> {
    let side = cells.mesh.side();
    let written = twins::written_chances(cells);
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

    let colours = colours::compare(picture, cells, paper);
    if !colours.has_several {
        return by_shape;
    }
    let with_entries = |entries: &[usize]| {
        let mut written = written.clone();
        for (cells, chance) in [(entries, 1.0), (&colours.highlighted, 0.5)] {
            cells.iter().for_each(|&cell| written[cell] = chance);
        }
        let mut choices = with(&written, 1.0);
        settle(&mut choices);
        choices
    };
    // A few apps colour the givens instead, and some puzzles have givens of many colours.
    let (usual, reversed) = (with_entries(&colours.apart), with_entries(&colours.plain));
    let is_usual = is_proper(&usual);
    if is_proper(&reversed) && (!is_usual || is_symmetric(&reversed) && !is_symmetric(&usual)) {
        reversed
    } else if !is_usual && is_proper(&by_shape) {
        by_shape
    } else {
        usual
    }
}

/// Most puzzles look the same when they are turned over, and a player's entries almost never do.
fn is_symmetric(choices: &[Choices]) -> bool {
    let are_given = || choices.iter().map(|cell| cell.best().given() != 0);
    are_given().eq(are_given().rev())
}

fn is_proper(choices: &[Choices]) -> bool {
    best_grid(choices, Content::given).is_some_and(|grid| solve(&grid).verdict() == Verdict::Unique)
}
