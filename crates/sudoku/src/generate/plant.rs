//! Plants patterns that chance would bring only once in some hundred thousand puzzles. While a full
//! grid is dug out, the clues that would spoil the pattern are removed first, and those that shape
//! it are kept. The puzzle is then checked for needing the technique, like any other.

use super::Orbit;
use crate::cell_set::CellSet;
use crate::{Digits, Grid, Technique};
use rand::RngExt;
use rand::seq::SliceRandom;
use rand_pcg::Pcg64Mcg;

/// The clues to remove first, and those to keep, so that a pattern appears.
struct Planting {
    first_out: CellSet,
    kept: CellSet,
}

/// Plants one technique's pattern in 9×9 solutions.
#[derive(Clone, Copy)]
pub(crate) struct Planter(fn(&Grid, &mut Pcg64Mcg) -> Planting);

impl Planter {
    /// A symmetry ties clues that should go to others that should stay. So this many plantings are
    /// drawn, and the one with the fewest conflicts is used.
    const TRIES_WITH_SYMMETRY: usize = 12;

    pub(super) fn of(technique: Technique) -> Option<Self> {
        match technique {
            Technique::HiddenQuad => Some(Self(hidden_quad)),
            Technique::Jellyfish => Some(Self(jellyfish)),
            _ => None,
        }
    }

    /// Plants the pattern by reordering `untried`, the orbits still to be removed, which are taken
    /// from the end. Orbits that must stay are dropped from it.
    pub(crate) fn arrange(self, solution: &Grid, untried: &mut Vec<Orbit>, rng: &mut Pcg64Mcg) {
        let tries = if untried.len() < 81 {
            Self::TRIES_WITH_SYMMETRY
        } else {
            1
        };
        let plantings = std::iter::repeat_with(|| self.0(solution, rng)).take(tries);
        let conflicts = |planting: &Planting| {
            let kept = untried.iter().filter(|orbit| meets(orbit, planting.kept));
            kept.map(|orbit| {
                if meets(orbit, planting.first_out) {
                    3
                } else {
                    1
                }
            })
            .sum::<usize>()
        };
        if let Some(Planting { first_out, kept }) = plantings.min_by_key(conflicts) {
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

/// Empties a box, and keeps the clues in one row and one column through it that hold the digits of
/// the box's other four cells. Those digits then fit only those four cells.
fn hidden_quad(solution: &Grid, rng: &mut Pcg64Mcg) -> Planting {
    let (down, across) = (rng.random_range(0..9), rng.random_range(0..9));
    let corner = down / 3 * 27 + across / 3 * 3;
    let box_cells: CellSet = (0..9).map(|at| corner + at / 3 * 9 + at % 3).collect();
    let cross = row(down) | column(across);
    let digit = |cell: usize| solution.digits()[cell];
    let quad: Digits = (box_cells - cross).iter().map(digit).collect();
    Planting {
        first_out: box_cells,
        kept: cross
            .iter()
            .filter(|&cell| quad.contains(digit(cell)))
            .collect(),
    }
}

/// Picks a digit and four of its cells, whose rows and columns cross in sixteen cells. It empties
/// those and every other cell of the digit, and keeps the rest of the four rows or of the four
/// columns full.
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
