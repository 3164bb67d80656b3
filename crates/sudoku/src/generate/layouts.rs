//! Random regions, cages, bars and marks that look like those of printed puzzles.

use crate::cell_set::CellSet;
use crate::{Cage, Cell, Digits, Grid, Parity, Size, Symmetry};
use arrayvec::ArrayVec;
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use rand_pcg::Pcg64Mcg;

fn neighbours(cell: usize, side: usize) -> impl Iterator<Item = usize> {
    let row = cell / side;
    let col = cell % side;
    let all = [
        (row > 0, cell.wrapping_sub(side)),
        (col > 0, cell.wrapping_sub(1)),
        (col + 1 < side, cell + 1),
        (row + 1 < side, cell + side),
    ];
    all.into_iter()
        .filter_map(|(exists, other)| exists.then_some(other))
}

fn random_index(count: usize, rng: &mut Pcg64Mcg) -> usize {
    // Drawing a `u32` gives the same numbers on 32-bit and 64-bit machines.
    rng.random_range(0..count as u32) as usize
}

/// Whether the region is connected, and has enough inner edges to look like a patch and not a
/// snake.
fn is_compact(regions: &[usize], region: usize, side: usize) -> bool {
    let cells: CellSet = (0..regions.len())
        .filter(|&cell| regions[cell] == region)
        .collect();
    let inner_edge_ends: usize = cells
        .iter()
        .map(|cell| {
            neighbours(cell, side)
                .filter(|&other| cells.contains(other))
                .count()
        })
        .sum();
    let mut reached: ArrayVec<usize, 16> = cells.iter().take(1).collect();
    let mut next = 0;
    while let Some(&cell) = reached.get(next) {
        for other in neighbours(cell, side) {
            if cells.contains(other) && !reached.contains(&other) {
                reached.push(other);
            }
        }
        next += 1;
    }
    reached.len() == side && inner_edge_ends / 2 >= side + side / 4 - 2
}

/// Makes the regions of a jigsaw. It starts from the boxes, and lets neighbours trade cells
/// wherever both stay compact.
pub(super) fn regions(size: Size, rng: &mut Pcg64Mcg) -> Vec<usize> {
    let side = size.side();
    let mut regions: Vec<usize> = size
        .cells()
        .map(|cell| size.unit_index(size.units_of(cell)[2]))
        .collect();
    let neighbours_of: Vec<ArrayVec<usize, 4>> = (0..regions.len())
        .map(|cell| neighbours(cell, side).collect())
        .collect();
    // Large grids with wild regions rarely have a solution that can be found.
    let mut trades = if size > Size::Nine { side } else { 4 * side };
    for _ in 0..400 * side {
        let given = random_index(regions.len(), rng);
        let others: ArrayVec<usize, 4> = (neighbours_of[given].iter())
            .map(|&other| regions[other])
            .filter(|&other| other != regions[given])
            .collect();
        // This draws even when no trade is left, since the puzzles of a seed depend on every draw.
        let Some(&taker) = others.choose(rng) else {
            continue;
        };
        if trades == 0 {
            continue;
        }
        let giver = regions[given];
        let touches_giver = |cell: &usize| {
            regions[*cell] == taker && neighbours(*cell, side).any(|other| regions[other] == giver)
        };
        let returns: ArrayVec<usize, 16> = (0..regions.len()).filter(touches_giver).collect();
        let returned = returns[random_index(returns.len(), rng)];
        regions.swap(given, returned);
        if is_compact(&regions, giver, side) && is_compact(&regions, taker, side) {
            trades -= 1;
        } else {
            regions.swap(given, returned);
        }
    }
    regions
}

/// Marks two fifths of the cells as odd or even, in a pattern with half-turn symmetry.
pub(super) fn parity(solution: &Grid, rng: &mut Pcg64Mcg) -> Vec<(Cell, Parity)> {
    let size = solution.size();
    let mut orbits = Symmetry::HalfTurn.orbits(size);
    orbits.shuffle(rng);
    let marked = orbits[..2 * orbits.len() / 5]
        .iter()
        .flatten()
        .map(|&cell| usize::from(cell));
    marked
        .map(|cell| (size.cell_at(cell), Parity::of(solution.digits()[cell])))
        .collect()
}

pub(super) fn bars(solution: &Grid) -> Vec<[Cell; 2]> {
    let gap = |[one, other]: [Cell; 2]| Some(solution.get(one)?.abs_diff(solution.get(other)?));
    solution
        .size()
        .neighbours()
        .filter(|&pair| gap(pair) == Some(1))
        .collect()
}

/// Covers the grid with connected cages of two to five cells, each of which aims at one of `sizes`.
/// Returns `None` if a cell is left over that no cage can take.
pub(super) fn cages(solution: &Grid, sizes: &[usize], rng: &mut Pcg64Mcg) -> Option<Vec<Cage>> {
    const LARGEST: usize = 5;
    let size = solution.size();
    let side = size.side();
    let digits_of = |cage: CellSet| {
        cage.iter()
            .map(|cell| solution.digits()[cell])
            .collect::<Digits>()
    };
    let admits = |cage: CellSet, cell: usize| !digits_of(cage).contains(solution.digits()[cell]);
    let mut free: CellSet = (0..size.cell_count()).collect();
    let mut cages: Vec<CellSet> = Vec::new();
    let free_neighbours = |cell: usize, free: CellSet| {
        neighbours(cell, side)
            .filter(|&other| free.contains(other))
            .count()
    };
    // Starting in the tightest corner leaves few cells alone.
    while let Some(start) = free.iter().min_by_key(|&cell| free_neighbours(cell, free)) {
        let mut cage = CellSet::of(start);
        for _ in 1..*sizes.choose(rng)? {
            let around = cage.iter().flat_map(|cell| neighbours(cell, side));
            let choices: Vec<usize> = around
                .filter(|&cell| (free - cage).contains(cell) && admits(cage, cell))
                .collect();
            if let Some(&cell) = choices.choose(rng) {
                cage.insert(cell);
            }
        }
        free = free - cage;
        if cage.len() > 1 {
            cages.push(cage);
            continue;
        }
        let can_take_start = |host: &&mut CellSet| {
            host.len() < LARGEST
                && admits(**host, start)
                && neighbours(start, side).any(|cell| host.contains(cell))
        };
        cages
            .iter_mut()
            .filter(can_take_start)
            .min_by_key(|host| host.len())?
            .insert(start);
    }
    let cage = |cells: CellSet| Cage {
        cells: cells.iter().map(|cell| size.cell_at(cell)).collect(),
        sum: digits_of(cells).sum(),
    };
    Some(cages.into_iter().map(cage).collect())
}
