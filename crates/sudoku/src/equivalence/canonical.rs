//! The canonical form of a 9×9 grid, which is the lexicographically least of its 3,359,232
//! arrangements.
//!
//! The form is built one row at a time. Every arrangement that gives the least rows so far is kept,
//! and each of them tries the rows that may come next. The order of columns that have been blank so
//! far is left undecided, so a sparse grid needs few arrangements.
//!
//! Digits are relabelled 1, 2, 3… in the order in which they first appear. The new label is called
//! the digit's *name*.

use super::lines::Lines;
use super::orders::{COLUMN_ORDERS, PLACES, Row, STACK_ORDERS, column_order, three_around};
use super::second_row::SecondRows;
use crate::Grid;
use crate::digits::ones;
use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x16};
use std::array::from_fn;
use std::hint::select_unpredictable;

/// Names are kept in the high half of a byte. The low half can then carry a cell's column along
/// while a row is sorted.
const NAME_STEP: u8 = 0x10;
const COLUMN_BITS: u8 = NAME_STEP - 1;

/// Stands for the name of a digit that has not appeared yet, which will be higher than all names so
/// far.
const UNNAMED: u8 = 15 * NAME_STEP;

/// A place in the padding of a row.
const NOWHERE: u8 = 15;

/// A first row with this many clues leaves too many orders of the columns to list them all.
const MANY_CLUES: u32 = 6;

/// The places that are compared to sort the three cells of each stack.
const FIRST_WITH_SECOND: Row = [1, 0, 2, 4, 3, 5, 7, 6, 8, 9, 10, 11, 12, 13, 14, 15];
const SECOND_WITH_THIRD: Row = [0, 2, 1, 3, 5, 4, 6, 8, 7, 9, 10, 11, 12, 13, 14, 15];

impl Grid {
    /// The equivalent grid whose text is least, with blanks lowest. Equivalent grids, and only they,
    /// share it. `None` unless this is a 9×9.
    ///
    /// ```
    /// let puzzle: hamle_sudoku::Grid =
    ///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
    /// assert!(puzzle.shuffles(7, 0).take(9).all(|other| other.canonical() == puzzle.canonical()));
    /// # Ok::<(), hamle_sudoku::GridError>(())
    /// ```
    pub fn canonical(&self) -> Option<Self> {
        let grid = self.as_nine()?;
        let least = dispatch!(Level::new(), simd => least_grid(simd, grid));
        Some(Self::nine(least))
    }
}

#[inline(always)]
fn least_grid<S: Simd>(simd: S, grid: &[u8; 81]) -> [u8; 81] {
    let lines = Lines::of(simd, grid);
    let mut search = Search::new(simd, &lines);
    if !lines.has_repeats {
        search.start_at_least_first_rows();
        return search.run();
    }
    // Where a line repeats a digit, two unnamed digits may be one, so no column's place can be left open.
    let mut least = [u8::MAX; 81];
    for columns in (0..COLUMN_ORDERS).map(column_order) {
        search.start_with_fixed(columns);
        least = least.min(search.run());
    }
    least
}

/// An arrangement of the grid whose first rows have been chosen.
#[derive(Clone, Copy)]
struct Arrangement<S: Simd> {
    /// The name of each digit. A blank stays 0.
    names: u8x16<S>,
    columns: u8x16<S>,
    /// The lines that are still to be placed, and those of them that may come next.
    unused: u32,
    choices: u32,
    /// The line that was placed last.
    line: usize,
}

impl<S: Simd> Arrangement<S> {
    /// `choices` are rows alone, or columns alone.
    #[inline(always)]
    fn start(simd: S, columns: Row, choices: u32) -> Self {
        let names: Row = from_fn(|digit| if digit == 0 { 0 } else { UNNAMED });
        Self {
            names: names.simd_into(simd),
            columns: columns.simd_into(simd),
            unused: if choices < 1 << 9 { 0o777 } else { 0o777 << 9 },
            choices,
            line: 0,
        }
    }

    /// Takes its last line from those that are left.
    #[inline(always)]
    fn use_line(&mut self) {
        self.unused &= !(1 << self.line);
        let band = self.unused & three_around(self.line);
        self.choices = if band == 0 { self.unused } else { band };
    }
}

struct Search<'a, S: Simd> {
    simd: S,
    lines: &'a Lines,
    /// It is 0 at the places whose columns are blank in all rows so far. Those are *open*: they come
    /// first in their stack, in an order that is still undecided.
    used_places: u8x16<S>,
    /// The highest name so far, in every lane.
    last_name: u8x16<S>,
    kept: Vec<Arrangement<S>>,
    next: Vec<Arrangement<S>>,
}

impl<'a, S: Simd> Search<'a, S> {
    #[inline(always)]
    fn new(simd: S, lines: &'a Lines) -> Self {
        Self {
            simd,
            lines,
            used_places: u8x16::splat(simd, 0),
            last_name: u8x16::splat(simd, 0),
            kept: Vec::with_capacity(20),
            next: Vec::with_capacity(20),
        }
    }

    #[inline(always)]
    fn start_at_least_first_rows(&mut self) {
        let mut second_rows = SecondRows::new();
        for line in self.lines.least_first_rows() {
            for order in ones(self.lines.first_row(line).stack_orders.into()) {
                let columns = STACK_ORDERS[order];
                if self.lines.clues[line].count_ones() >= MANY_CLUES {
                    second_rows.try_after(self.lines, line, &columns);
                } else {
                    self.kept
                        .push(Arrangement::start(self.simd, columns, 1 << line));
                }
            }
        }
        for (line, columns) in second_rows.starts {
            self.kept
                .push(Arrangement::start(self.simd, columns, 1 << line));
            // The order of the first row's clues is decided, and that of its blanks stays open.
            self.used_places = self.arranged(line, self.vector(columns));
        }
    }

    #[inline(always)]
    fn start_with_fixed(&mut self, columns: Row) {
        self.used_places = self.splat(1);
        self.last_name = self.splat(0);
        self.kept.clear();
        self.kept
            .extend([0o777, 0o777 << 9].map(|lines| Arrangement::start(self.simd, columns, lines)));
    }

    #[inline(always)]
    fn run(&mut self) -> [u8; 81] {
        let mut grid = [0; 81];
        for row in grid.as_chunks_mut::<9>().0 {
            self.keep_least_rows();
            let names = self.named(&self.kept[0], self.kept[0].line);
            self.add_tied_orders(names);
            self.used_places |= names;
            if names.simd_eq(UNNAMED).any_true() {
                self.name_new_digits();
            }
            self.kept.iter_mut().for_each(Arrangement::use_line);
            let names: Row = self.named(&self.kept[0], self.kept[0].line).into();
            *row = from_fn(|place| names[place] / NAME_STEP);
        }
        grid
    }

    /// Tries each kept arrangement with each line that may come next, and keeps those that give the
    /// least row.
    #[inline(always)]
    fn keep_least_rows(&mut self) {
        let outer = self.among_open(FIRST_WITH_SECOND);
        let inner = self.among_open(SECOND_WITH_THIRD);
        let mut least = u64::MAX;
        let mut count = 0;
        for arrangement in &self.kept {
            for line in ones(arrangement.choices.into()) {
                if self.lines.duplicates[line] & arrangement.choices != 0 {
                    continue;
                }
                let mut names = arrangement.names;
                let digits = self.arranged(line, arrangement.columns);
                if self.lines.has_repeats {
                    (names, _) = self.with_names_for(names, digits);
                }
                let mut cells = names.swizzle_dyn(digits) | arrangement.columns;
                for partners in [outer, inner, outer] {
                    cells = self.sort_pairs(cells, partners);
                }
                // Every candidate is written, and counted only if it is as good as the best. That
                // avoids branches that the processor could not predict.
                let key = sort_key((cells & !COLUMN_BITS).into());
                count = select_unpredictable(key < least, 0, count);
                self.next.truncate(count);
                self.next.push(Arrangement {
                    columns: cells & COLUMN_BITS,
                    line,
                    ..*arrangement
                });
                count += usize::from(key <= least);
                least = least.min(key);
            }
        }
        self.next.truncate(count);
        std::mem::swap(&mut self.kept, &mut self.next);
    }

    /// New digits in open columns of one stack give the same row in any order, so every order is kept.
    #[inline(always)]
    fn add_tied_orders(&mut self, names: u8x16<S>) {
        let tied = (names.simd_eq(UNNAMED) & self.used_places.simd_eq(0)).to_bitmask();
        for place in ones(tied & tied << 1 & 0o666) {
            let count = self.kept.len();
            for earlier in ones(tied & u64::from(three_around(place)) & ((1 << place) - 1)) {
                let places = self.vector(PLACES);
                let is_swapped = places.simd_eq(earlier as u8) | places.simd_eq(place as u8);
                let swap = is_swapped.select(places ^ (earlier ^ place) as u8, places);
                for index in 0..count {
                    let mut swapped = self.kept[index];
                    swapped.columns = swapped.columns.swizzle_dyn(swap);
                    self.kept.push(swapped);
                }
            }
        }
    }

    #[inline(always)]
    fn name_new_digits(&mut self) {
        let mut last_name = self.last_name;
        for index in 0..self.kept.len() {
            let arrangement = self.kept[index];
            let digits = self.arranged(arrangement.line, arrangement.columns);
            (self.kept[index].names, last_name) = self.with_names_for(arrangement.names, digits);
        }
        self.last_name = last_name;
    }

    /// Gives the next names to those of `digits` that have none. Returns all names, and the highest.
    #[inline(always)]
    fn with_names_for(&self, names: u8x16<S>, digits: u8x16<S>) -> (u8x16<S>, u8x16<S>) {
        let first_places = self.first_places(digits);
        let is_first = first_places
            .swizzle_dyn(digits)
            .simd_eq(self.vector(PLACES));
        let is_new = is_first & names.swizzle_dyn(digits).simd_eq(UNNAMED);
        let steps = is_new.select(self.splat(NAME_STEP), self.splat(0));
        let by_place = self.last_name + self.running_totals(steps);
        let is_named_now = names.simd_eq(UNNAMED) & first_places.simd_lt(NOWHERE);
        (
            is_named_now.select(by_place.swizzle_dyn(first_places), names),
            by_place.swizzle_dyn(self.splat(8)),
        )
    }

    /// For each digit, the first place at which a row has it, or [`NOWHERE`].
    #[inline(always)]
    fn first_places(&self, digits: u8x16<S>) -> u8x16<S> {
        let places = self.vector(PLACES);
        let cells = digits << 4 | places;
        let mut first = self.splat(NOWHERE);
        for place in 0..9 {
            // The high half cancels in the lane of the cell's digit alone, which leaves its place.
            first = first.min(cells.swizzle_dyn(self.splat(place)) ^ places << 4);
        }
        first
    }

    /// Adds to each of the nine places all that come before it. The padding must be 0.
    #[inline(always)]
    fn running_totals(&self, mut values: u8x16<S>) -> u8x16<S> {
        for distance in [1, 2, 4, 8] {
            let is_reached = |place| (distance..9).contains(&place);
            let earlier = from_fn(|place| {
                if is_reached(place) {
                    (place - distance) as u8
                } else {
                    NOWHERE
                }
            });
            values += values.swizzle_dyn(self.vector(earlier));
        }
        values
    }

    #[inline(always)]
    fn splat(&self, value: u8) -> u8x16<S> {
        u8x16::splat(self.simd, value)
    }

    /// Keeps the pairs in which both places are open. Any other place is its own partner.
    #[inline(always)]
    fn among_open(&self, partners: Row) -> u8x16<S> {
        let partners = self.vector(partners);
        let used = self.used_places | self.used_places.swizzle_dyn(partners);
        used.simd_eq(0).select(partners, self.vector(PLACES))
    }

    /// Puts the lesser cell of each pair of partners first.
    #[inline(always)]
    fn sort_pairs(&self, cells: u8x16<S>, partners: u8x16<S>) -> u8x16<S> {
        let others = cells.swizzle_dyn(partners);
        let is_first = self.vector(PLACES).simd_lt(partners);
        is_first.select(cells.min(others), cells.max(others))
    }

    #[inline(always)]
    fn named(&self, arrangement: &Arrangement<S>, line: usize) -> u8x16<S> {
        arrangement
            .names
            .swizzle_dyn(self.arranged(line, arrangement.columns))
    }

    /// The line's digits in this order of the columns.
    #[inline(always)]
    fn arranged(&self, line: usize, columns: u8x16<S>) -> u8x16<S> {
        self.vector(self.lines.digits[line]).swizzle_dyn(columns)
    }

    #[inline(always)]
    fn vector(&self, row: Row) -> u8x16<S> {
        row.simd_into(self.simd)
    }
}

/// A number that compares as the nine names do.
#[inline(always)]
fn sort_key(names: Row) -> u64 {
    let names = u128::from_be_bytes(names);
    (names >> 64) as u64 | names as u64 >> 60
}
