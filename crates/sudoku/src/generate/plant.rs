//! Patterns that chance brings once in some hundred thousand puzzles are planted instead: the clues
//! that would spoil one go first, and those that shape it stay. Whether the puzzle then needs it is
//! judged as for any other.

use super::Orbit;
use crate::{Digits, Grid, Technique, cell_set::CellSet};
use rand::{RngExt, seq::SliceRandom};
use rand_pcg::Pcg64Mcg;

struct Planting {
    first_out: CellSet,
    kept: CellSet,
}

/// Plants one technique's pattern in 9×9 solutions.
#[derive(Clone, Copy)]
pub(crate) struct Planter(fn(&Grid, &mut Pcg64Mcg) -> Planting);

impl Planter {
    /// A symmetry ties clues that should go to some that should stay, so the best of these is taken.
    const TRIES_WITH_SYMMETRY: usize = 12;

    pub(super) fn of(technique: Technique) -> Option<Self> {
        match technique {
            Technique::HiddenQuad => Some(Self(hidden_quad)),
            Technique::Jellyfish => Some(Self(jellyfish)),
            _ => None,
        }
    }

    /// Orders the orbits, which are tried from the last, and drops those that stay.
    pub(crate) fn arrange(self, solution: &Grid, untried: &mut Vec<Orbit>, rng: &mut Pcg64Mcg) {
        let tries = if untried.len() < 81 {
            Self::TRIES_WITH_SYMMETRY
        } else {
            1
        };
        let plantings = std::iter::repeat_with(|| self.0(solution, rng)).take(tries);
        let flaws = |own: &Planting| {
            let kept = untried.iter().filter(|orbit| meets(orbit, own.kept));
            kept.map(|orbit| if meets(orbit, own.first_out) { 3 } else { 1 })
                .sum::<usize>()
        };
        if let Some(Planting { first_out, kept }) = plantings.min_by_key(flaws) {
            untried.retain(|orbit| meets(orbit, first_out) || !meets(orbit, kept));
            untried.sort_by_key(|orbit| meets(orbit, first_out));
        }
    }
}

fn meets(orbit: &Orbit, cells: CellSet) -> bool {
    orbit.iter().any(|&cell| cells.contains(cell.into()))
}

fn row(number: usize) -> CellSet {
    (9 * number..).take(9).collect()
}

fn column(number: usize) -> CellSet {
    (number..81).step_by(9).collect()
}

/// An empty box, whose digits in four cells are given in a row and a column through the other five.
fn hidden_quad(solution: &Grid, rng: &mut Pcg64Mcg) -> Planting {
    let (down, across) = (rng.random_range(0..9), rng.random_range(0..9));
    let corner = down / 3 * 27 + across / 3 * 3;
    let square: CellSet = (0..9).map(|at| corner + at / 3 * 9 + at % 3).collect();
    let cross = row(down) | column(across);
    let digit = |cell: usize| solution.digits()[cell];
    let quad: Digits = (square - cross).iter().map(digit).collect();
    Planting {
        first_out: square,
        kept: cross
            .iter()
            .filter(|&cell| quad.contains(digit(cell)))
            .collect(),
    }
}

/// A digit that is given nowhere, and four lines that are full but for where it crosses four others.
fn jellyfish(solution: &Grid, rng: &mut Pcg64Mcg) -> Planting {
    let digit = rng.random_range(1..=9);
    let mut copies: Vec<usize> = (0..81)
        .filter(|&cell| solution.digits()[cell] == digit)
        .collect();
    copies.shuffle(rng);
    let [mut rows, mut columns] = [CellSet::default(); 2];
    for cell in copies.iter().take(4) {
        rows = rows | row(cell / 9);
        columns = columns | column(cell % 9);
    }
    let bases = if rng.random() { rows } else { columns };
    Planting {
        first_out: rows & columns | copies.into_iter().collect(),
        kept: bases - (rows & columns),
    }
}
