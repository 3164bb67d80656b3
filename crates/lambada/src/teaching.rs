//! What teaching needs besides the solution: hints, the light chase, and the lengths of all
//! solutions.

use crate::system::System;
use crate::{Board, Cell, Puzzle, chase, minimum};
use std::collections::BTreeMap;

impl Puzzle {
    /// The next press of a shortest solution, from the top row down. `None` if the board is solved
    /// or unsolvable, or if a default search proves no minimum.
    pub fn next_press(&self) -> Option<Cell> {
        let crate::Outcome::Minimal(presses) = self.solve() else {
            return None;
        };
        presses
            .cells()
            .min_by_key(|cell| (std::cmp::Reverse(cell.y), cell.x))
    }

    /// The plain light chase: no press in the top row, and below it a press under each lamp that
    /// is still wrong. Afterwards only the bottom row can be wrong.
    pub fn chase(&self) -> Board {
        chase::chase(self.wrong_lamps(), &vec![0; self.size().stride()]).0
    }

    /// How many solutions there are with each number of presses. `None` above a million solutions.
    pub fn solution_lengths(&self) -> Option<BTreeMap<usize, u64>> {
        let system = System::new(self.size());
        system
            .solve(self.wrong_lamps())
            .map_or(Some(BTreeMap::new()), |presses| {
                minimum::lengths(&system, &presses)
            })
    }
}
