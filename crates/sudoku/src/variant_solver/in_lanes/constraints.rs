//! The model's constraints for vectors, without a branch that depends on a lane. Each narrows its
//! cells, and returns a vector that is zero in the lanes where it has found no contradiction.

use crate::Digits;
use crate::cell_set::CellSet;
use crate::lanes::{Cells, NINE, Nine, Vector, only_if_single};
use crate::variant_solver::model::{Constraint, Kind, Model, listed};
use arrayvec::ArrayVec;
use fearless_simd::prelude::*;
use fearless_simd::u8x16;

pub(super) struct Rule<'a> {
    pub(super) cells: &'a [u8],
    kind: &'a Kind,
    /// For a cage, the sets of digits that make its sum.
    sets: &'a [Digits],
    overlaps: Vec<Overlap>,
}

/// A unit that shares several cells with a cage.
struct Overlap {
    only_in_cage: Vec<u8>,
    only_in_unit: Vec<u8>,
}

impl<'a> Rule<'a> {
    pub(super) fn new<const CELLS: usize, const WORDS: usize>(
        constraint: &'a Constraint,
        model: &Model<CELLS, WORDS>,
    ) -> Self {
        let mut rule = Self {
            cells: &constraint.cells,
            kind: &constraint.kind,
            sets: &[],
            overlaps: Vec::new(),
        };
        if let Kind::Cage(sum) = constraint.kind {
            let cage: CellSet = rule.cells.iter().copied().map(usize::from).collect();
            let units = model.map.units.iter();
            let overlap = |&unit: &CellSet| Overlap {
                only_in_cage: listed(cage - unit),
                only_in_unit: listed(unit - cage),
            };
            rule.sets = model.combinations.making(sum, cage.len());
            rule.overlaps = (units.filter(|&&unit| (unit & cage).len() > 1).map(overlap)).collect();
        }
        rule
    }

    #[inline(always)]
    pub(super) fn apply<S: Simd>(&self, simd: S, cells: &mut Cells<S, NINE>) -> Vector<S> {
        match *self.kind {
            Kind::Unit => {
                let all = Vector::<S>::splat(simd, Nine::ALL_DIGITS);
                let tally = Tally::after_singles(simd, cells, &self.cells[..Nine::SIDE]);
                tally.clashes | tally.narrow(simd, cells, &self.cells[..Nine::SIDE], all, all)
            }
            Kind::Cage(_) => self.cage(simd, cells),
            Kind::Balance {
                split, difference, ..
            } => balance(simd, cells, self.cells, split, difference),
            Kind::Leftovers => leftovers(simd, cells, self.cells),
        }
    }

    #[inline(always)]
    fn cage<S: Simd>(&self, simd: S, cells: &mut Cells<S, NINE>) -> Vector<S> {
        let zero = Vector::<S>::splat(simd, 0);
        let tally = Tally::after_singles(simd, cells, self.cells);
        let mut possible = zero;
        let mut needed = !zero;
        for set in self.sets {
            let set = zero + set.bits();
            let mut smallest = set;
            for &cell in self.cells {
                smallest = smallest.min(cells[at(cell)] & set);
            }
            let has_misfit = (set & !tally.once | tally.solved & !set).simd_ne(zero);
            let is_out = has_misfit | smallest.simd_eq(zero);
            possible |= is_out.select(zero, set);
            needed &= is_out.select(!zero, set);
        }
        let flaws = tally.clashes | tally.narrow(simd, cells, self.cells, possible, needed);
        // A needed digit that fits only the shared cells leaves the rest of the unit.
        for overlap in &self.overlaps {
            let mut claimed = needed;
            for &cell in &overlap.only_in_cage {
                claimed &= !cells[at(cell)];
            }
            for &cell in &overlap.only_in_unit {
                cells[at(cell)] &= !claimed;
            }
        }
        flaws
    }
}

/// A cell as an index that needs no bounds check.
#[inline(always)]
fn at(cell: u8) -> usize {
    usize::from(cell).min(NINE - 1)
}

/// How often each digit occurs among some cells.
struct Tally<S: Simd> {
    once: Vector<S>,
    twice: Vector<S>,
    solved: Vector<S>,
    /// The digits that are solved in two of the cells.
    clashes: Vector<S>,
}

impl<S: Simd> Tally<S> {
    #[inline(always)]
    fn of(simd: S, cells: &Cells<S, NINE>, members: &[u8]) -> Self {
        let zero = Vector::<S>::splat(simd, 0);
        let [mut once, mut twice, mut solved, mut clashes] = [zero; 4];
        for &cell in members {
            let marks = cells[at(cell)];
            let single = only_if_single(marks, zero + 1);
            twice |= once & marks;
            once |= marks;
            clashes |= solved & single;
            solved |= single;
        }
        Self {
            once,
            twice,
            solved,
            clashes,
        }
    }

    /// Tallies cells that must all differ, and removes each solved digit from the others.
    #[inline(always)]
    fn after_singles(simd: S, cells: &mut Cells<S, NINE>, members: &[u8]) -> Self {
        let tally = Self::of(simd, cells, members);
        for &cell in members {
            let marks = cells[at(cell)];
            cells[at(cell)] =
                marks & !tally.solved | only_if_single(marks, Vector::<S>::splat(simd, 1));
        }
        tally
    }

    /// Keeps the `possible` digits, and places each `needed` one that fits only one of the cells.
    #[inline(always)]
    fn narrow(
        &self,
        simd: S,
        cells: &mut Cells<S, NINE>,
        members: &[u8],
        possible: Vector<S>,
        needed: Vector<S>,
    ) -> Vector<S> {
        let zero = Vector::<S>::splat(simd, 0);
        let mut smallest = !zero;
        for &cell in members {
            let marks = cells[at(cell)] & possible;
            let hidden = marks & needed & !self.twice;
            let kept = (hidden.simd_eq(zero)).select(marks, only_if_single(hidden, zero + 1));
            smallest = smallest.min(kept);
            cells[at(cell)] = kept;
        }
        smallest.simd_eq(zero).select(!zero, needed & !self.once)
    }
}

#[inline(always)]
fn leftovers<S: Simd>(simd: S, cells: &mut Cells<S, NINE>, members: &[u8]) -> Vector<S> {
    let (one, other) = members.split_at(members.len() / 2);
    let (ones, others) = (Tally::of(simd, cells, one), Tally::of(simd, cells, other));
    let (possible, needed) = (ones.once & others.once, ones.solved | others.solved);
    ones.narrow(simd, cells, one, possible, needed)
        | others.narrow(simd, cells, other, possible, needed)
}

/// Narrows by the least and the most that each cell can add.
#[inline(always)]
fn balance<S: Simd>(
    simd: S,
    cells: &mut Cells<S, NINE>,
    members: &[u8],
    split: usize,
    difference: i32,
) -> Vector<S> {
    let zero = Vector::<S>::splat(simd, 0);
    // How far the sum can be below and above the difference. The sums wrap, as signed ones do.
    let mut below = zero + difference as u16;
    let mut above = zero - difference as u16;
    let mut spans = [(zero, zero); Nine::SIDE];
    for (index, (&cell, span)) in members.iter().zip(&mut spans).enumerate() {
        let (low, high) = lowest_and_highest(simd, cells[at(cell)]);
        *span = (low, high);
        if index < split {
            below -= low;
            above += high;
        } else {
            below += high;
            above -= low;
        }
    }
    for (index, (&cell, &(low, high))) in members.iter().zip(&spans).enumerate() {
        let (rise, fall) = if index < split {
            (below, above)
        } else {
            (above, below)
        };
        cells[at(cell)] &= up_to(simd, low + rise) & !up_to(simd, high.saturating_sub(fall + 1));
    }
    (below | above) & 0x8000
}

/// Applies the consecutive rule, if there are `neighbours`. A contradiction leaves a cell empty.
#[inline(always)]
pub(super) fn apply_bars<S: Simd>(
    simd: S,
    cells: &mut Cells<S, NINE>,
    neighbours: &[ArrayVec<(u8, bool), 4>],
) {
    for (cell, neighbours) in (0..).zip(neighbours) {
        let marks = cells[at(cell)];
        let next = marks << 1 | marks >> 1;
        // Without a bar, a digit is at least two above the lowest here, or two below the highest.
        let above = (marks | (Vector::<S>::splat(simd, 0) - marks)) << 2;
        let mut below = marks >> 2;
        below |= below >> 1;
        below |= below >> 2;
        below |= below >> 4;
        for &(other, has_bar) in neighbours {
            cells[at(other)] &= if has_bar { next } else { above | below };
        }
    }
}

/// Gives each lane the entry at its index. The first entry must be zero.
#[inline(always)]
pub(super) fn look_up<S: Simd>(simd: S, table: [u8; 16], index: Vector<S>) -> Vector<S> {
    Vector::<S>::block_splat(u8x16::simd_from(simd, table).bitcast())
        .swizzle_dyn_within_blocks(index.to_bytes())
}

#[inline(always)]
fn lowest_and_highest<S: Simd>(simd: S, marks: Vector<S>) -> (Vector<S>, Vector<S>) {
    const HIGHEST_OF_FIRST_FOUR: [u8; 16] = [0, 1, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 4, 4, 4, 4];
    const HIGHEST_OF_NEXT_FOUR: [u8; 16] = [0, 5, 6, 6, 7, 7, 7, 7, 8, 8, 8, 8, 8, 8, 8, 8];
    let lowest = (marks ^ (marks - 1)).count_ones();
    let highest = look_up(simd, HIGHEST_OF_FIRST_FOUR, marks & 15)
        .max(look_up(simd, HIGHEST_OF_NEXT_FOUR, marks >> 4 & 15))
        .max((marks >> 8) * 9);
    (lowest, highest)
}

/// The digits from 1 to `digit`.
#[inline(always)]
fn up_to<S: Simd>(simd: S, digit: Vector<S>) -> Vector<S> {
    const UP_TO_EIGHT: [u8; 16] = [0, 1, 3, 7, 15, 31, 63, 127, 255, 0, 0, 0, 0, 0, 0, 0];
    let all = Vector::<S>::splat(simd, Nine::ALL_DIGITS);
    (digit.simd_le(8)).select(look_up(simd, UP_TO_EIGHT, digit.min(8)), all)
}
