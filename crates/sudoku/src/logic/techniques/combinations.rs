//! Walks through the combinations of a unit's cells, digits or crossing lines.

use super::InUnit;
use crate::Digits;
use crate::digits::ones;
use crate::logic::board::Board;
use crate::logic::cell_set::CellSet;
use std::ops::BitOr;

/// Visits each combination of `count` of the `items`, with the union of their sets. A partial
/// combination is abandoned as soon as `fits` refuses its union, so `fits` must refuse every larger
/// union too. There are at most 16 items.
pub(in crate::logic) fn choose<T: Copy, S: Copy + Default + BitOr<Output = S>>(
    items: &[(T, S)],
    count: usize,
    fits: &impl Fn(S) -> bool,
    visit: &mut impl FnMut(&[T], S),
) {
    if count == 0 {
        visit(&[], S::default());
    } else if count <= items.len() {
        choose_more(items, count, &mut InUnit::new(), S::default(), fits, visit);
    }
}

fn choose_more<T: Copy, S: Copy + BitOr<Output = S>>(
    items: &[(T, S)],
    count: usize,
    chosen: &mut InUnit<T>,
    union: S,
    fits: &impl Fn(S) -> bool,
    visit: &mut impl FnMut(&[T], S),
) {
    // The items are all tested first, since the processor could not predict a branch on each.
    let mut fitting = 0;
    for (at, &(_, part)) in items.iter().enumerate() {
        fitting |= u64::from(fits(union | part)) << at;
    }
    let mut left = fitting;
    for _ in count..=Digits::from_bits(fitting as u16).len() {
        let at = left.trailing_zeros() as usize;
        left &= left - 1;
        let (item, part) = items[at];
        chosen.push(item);
        if count == 1 {
            visit(chosen, union | part);
        } else {
            choose_more(
                &items[at + 1..],
                count - 1,
                chosen,
                union | part,
                fits,
                visit,
            );
        }
        chosen.pop();
    }
}

/// Visits each combination of `count` of these sets whose union has at most `most` members, with
/// the numbers of the sets, from 1. Sets with fewer than two members are left out.
pub(super) fn choose_sets(
    sets: &[Digits; 16],
    count: usize,
    most: usize,
    mut visit: impl FnMut(Digits, Digits),
) {
    let small = with_two_to(most, sets);
    if small.len() < count {
        return;
    }
    let mut items = InUnit::new();
    for number in small.iter() {
        items.push((number, sets[usize::from(number - 1) % 16]));
    }
    choose(
        &items,
        count,
        &|union: Digits| union.has_at_most(most),
        &mut |numbers, union| visit(numbers.iter().copied().collect(), union),
    );
}

/// The numbers, from 1, of the sets that have from two to `most` members. It has no branch that
/// depends on them, so it compiles to vector code.
pub(super) fn with_two_to(most: usize, sets: &[Digits; 16]) -> Digits {
    let mut numbers = 0;
    for (at, set) in sets.iter().enumerate() {
        let size = set.bits().count_ones() as u16;
        numbers |= u16::from((size >= 2) & (size <= most as u16)) << at;
    }
    Digits::from_bits(numbers)
}

/// Visits each group of at most `largest` of these cells, with its size and its candidates. Groups of
/// one size come in the order of [`choose`]. One is not extended if `may_grow` refuses its candidates.
pub(super) fn each_group(
    board: &Board,
    cells: CellSet,
    largest: usize,
    may_grow: impl Fn(Digits) -> bool,
    mut visit: impl FnMut(Group<'_>),
) {
    let cells: InUnit<usize> = cells.iter().collect();
    let empty = Group {
        cells: &cells,
        chosen: 0,
        size: 0,
        digits: Digits::default(),
    };
    grow(board, empty, 0, largest, &may_grow, &mut visit);
}

/// Some cells of a unit.
#[derive(Clone, Copy)]
pub(super) struct Group<'a> {
    cells: &'a [usize],
    /// A bit for each of `cells` that belongs to it.
    chosen: u64,
    pub(super) size: usize,
    pub(super) digits: Digits,
}

impl Group<'_> {
    pub(super) fn cells(self) -> CellSet {
        ones(self.chosen).map(|at| self.cells[at]).collect()
    }
}

fn grow(
    board: &Board,
    group: Group<'_>,
    first: usize,
    largest: usize,
    may_grow: &impl Fn(Digits) -> bool,
    visit: &mut impl FnMut(Group<'_>),
) {
    for at in first..group.cells.len() {
        let larger = Group {
            chosen: group.chosen | 1 << at,
            size: group.size + 1,
            digits: group.digits | board.candidates[group.cells[at]],
            ..group
        };
        visit(larger);
        if larger.size < largest && may_grow(larger.digits) {
            grow(board, larger, at + 1, largest, may_grow, visit);
        }
    }
}
