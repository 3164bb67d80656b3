//! Chasing the lights: once the top row's presses are chosen, a wrong lamp can only be put right
//! by the button below it, so every other press follows.

use crate::{Board, Size, bits};

/// The lamps that these presses flip.
pub(crate) fn flipped_by(presses: &Board) -> Board {
    let size = presses.size();
    let mut flipped = presses.clone();
    for (at, row) in flipped.rows_mut().enumerate() {
        bits::xor_neighbours(row, presses.row(at), size.width());
        for other in [at.wrapping_sub(1), at + 1]
            .into_iter()
            .filter(|&at| at < size.height())
        {
            bits::xor(row, presses.row(other));
        }
    }
    flipped
}

/// Turns the wrong lamps into the presses that follow from `top_row`, in place. Also returns the
/// lamps that stay wrong in the bottom row.
pub(crate) fn chase(mut wrong: Board, top_row: &[u64]) -> (Board, Vec<u64>) {
    let width = wrong.size().width();
    let mut above = vec![0; top_row.len()];
    let mut presses = top_row.to_vec();
    for row in wrong.rows_mut() {
        bits::xor(&mut above, row);
        bits::xor(&mut above, &presses);
        bits::xor_neighbours(&mut above, &presses, width);
        row.copy_from_slice(&presses);
        std::mem::swap(&mut above, &mut presses);
    }
    (wrong, presses)
}

/// The presses that follow from `top_row` when no lamp is wrong.
pub(crate) fn pattern(size: Size, top_row: &[u64]) -> Board {
    chase(Board::empty(size), top_row).0
}
