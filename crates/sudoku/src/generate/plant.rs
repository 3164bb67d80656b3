//! Patterns that chance brings once in some hundred thousand puzzles are planted instead: the clues
//! that would spoil one go first, and those that shape it stay. Whether the puzzle then needs it is
//! judged as for any other.

use super::Orbit;
use crate::{Grid, Technique, cell_set::CellSet};
use rand::{RngExt, seq::SliceRandom};
use rand_pcg::Pcg64Mcg;

pub(crate) struct Planting {
    first_out: CellSet,
    kept: CellSet,
}

/// Makes a planting for a 9×9 solution.
pub(crate) type Planter = fn(&Grid, &mut Pcg64Mcg) -> Planting;

pub(super) fn planter(technique: Technique) -> Option<Planter> {
    match technique {
        Technique::HiddenQuad => Some(hidden_quad),
        Technique::Jellyfish => Some(jellyfish),
        _ => None,
    }
}

impl Planting {
    /// The orbits are tried from the last.
    pub(crate) fn arrange(&self, untried: &mut Vec<Orbit>) {
        let meets =
            |orbit: &Orbit, cells: CellSet| orbit.iter().any(|&cell| cells.contains(cell.into()));
        untried.retain(|orbit| !meets(orbit, self.kept));
        untried.sort_by_key(|orbit| meets(orbit, self.first_out));
    }
}

fn cells_where(is_in: impl Fn(usize, usize) -> bool) -> CellSet {
    (0..81).filter(|cell| is_in(cell / 9, cell % 9)).collect()
}

/// An empty box, whose digits in four cells are given in a row and a column through the other five.
fn hidden_quad(solution: &Grid, rng: &mut Pcg64Mcg) -> Planting {
    let (row, column) = (rng.random_range(0..9), rng.random_range(0..9));
    let square = cells_where(|r, c| r / 3 == row / 3 && c / 3 == column / 3);
    let cross = cells_where(|r, c| r == row || c == column);
    let digit = |cell: usize| solution.digits()[cell];
    let is_of_quad = |&cell: &usize| (square - cross).iter().any(|own| digit(own) == digit(cell));
    Planting {
        first_out: square,
        kept: cross.iter().filter(is_of_quad).collect(),
    }
}

/// A digit that is given nowhere, and four lines that are full but for where it crosses four others.
fn jellyfish(solution: &Grid, rng: &mut Pcg64Mcg) -> Planting {
    let digit = rng.random_range(1..=9);
    let mut copies: Vec<usize> = (0..81)
        .filter(|&cell| solution.digits()[cell] == digit)
        .collect();
    copies.shuffle(rng);
    let rows = cells_where(|row, _| copies[..4].iter().any(|cell| cell / 9 == row));
    let columns = cells_where(|_, column| copies[..4].iter().any(|cell| cell % 9 == column));
    let bases = if rng.random() { rows } else { columns };
    Planting {
        first_out: rows & columns | copies.into_iter().collect(),
        kept: bases - (rows & columns),
    }
}
