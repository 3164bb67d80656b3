//! What can be seen to be wrong with regions and cages, in words.

use super::voice::Voice;
use crate::say;
use hamle_sudoku::{Cell, OutlineFault, Size};

pub(super) fn describe_fault(fault: &OutlineFault, size: Size, voice: Voice) -> String {
    let words = voice.variant_words();
    let of_size = |id, cell: Cell, count: usize| {
        say!(
            words,
            id,
            cell = voice.cell(cell),
            count = count,
            side = size.side()
        )
    };
    let of_cells =
        |id, cells: &[Cell]| say!(words, id, cells = voice.cells(cells), count = cells.len());
    match fault {
        OutlineFault::RegionSize(cell, count) => of_size("fault-region-size", *cell, *count),
        OutlineFault::CageSize(cell, count) => of_size("fault-cage-size", *cell, *count),
        OutlineFault::CutOffFromRegion(cells) => of_cells("fault-cut-off", cells),
        OutlineFault::Uncaged(cells) => of_cells("fault-uncaged", cells),
        OutlineFault::CagesOverlap(cell) => say!(words, "fault-overlap", cell = voice.cell(*cell)),
        OutlineFault::CageSum(cell, sum, possible) => say!(
            words,
            "fault-cage-sum",
            cell = voice.cell(*cell),
            sum = *sum,
            least = *possible.start(),
            most = *possible.end()
        ),
        OutlineFault::Total(found, expected) => {
            say!(words, "fault-total", found = *found, expected = *expected)
        }
    }
}
