//! The canonical form of a 9×9 grid, which is the lexicographically least of its 3,359,232
//! arrangements.
//!
//! The form is built one row at a time. Every arrangement that gives the least rows so far is kept,
//! and each of them tries the rows that may come next. The order of columns that have been blank so
//! far is left undecided, so a sparse grid needs few arrangements.
//!
//! Digits are relabelled 1, 2, 3… in the order in which they first appear. The new label is called
//! the digit's *name*.

use super::orders::{COLUMN_ORDERS, ORDERS, PLACES, Row, column_order, least_orders, sorted};
use crate::Grid;
use crate::digits::ones;
use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x16};
use std::array::from_fn;

/// Stands for the name of a digit that has not appeared yet, which will be higher than all names so
/// far.
const UNNAMED: u8 = 15;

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
        let lines = Lines::of(self.as_nine()?);
        let least = dispatch!(Level::new(), simd => Search::new(simd, &lines).least_grid());
        Some(Self::nine(least))
    }
}

/// The grid's nine rows and then its nine columns, so that transposing is just starting from the
/// second half.
struct Lines {
    digits: [Row; 18],
    /// For each line, a bit for each earlier line of its band that equals it. Only the first of
    /// equal lines needs to be tried.
    duplicates: [u32; 18],
    has_repeats: bool,
}

impl Lines {
    fn of(grid: &[u8; 81]) -> Self {
        let mut digits = [[0; 16]; 18];
        for row in 0..9 {
            for column in 0..9 {
                digits[row][column] = grid[9 * row + column];
                digits[9 + column][row] = grid[9 * row + column];
            }
        }
        let has_repeat = |line: &Row| {
            let bits = line[..9].iter().map(|&digit| 1u32 << digit & !1);
            bits.clone().sum::<u32>() != bits.fold(0, |all, bit| all | bit)
        };
        let duplicates = |line: usize| {
            let earlier = line - line % 3..line;
            earlier.fold(0, |set, other| {
                set | u32::from(digits[other] == digits[line]) << other
            })
        };
        Self {
            duplicates: from_fn(duplicates),
            has_repeats: digits.iter().any(has_repeat),
            digits,
        }
    }
}

/// An arrangement of the grid whose first rows have been chosen.
#[derive(Clone, Copy)]
struct Arrangement {
    /// The name of each digit. A blank stays 0.
    names: Row,
    columns: Row,
    /// The lines that are still to be placed, and those of them in the band that is being filled.
    unused: u32,
    band: u32,
}

/// For each stack, the number of columns at its start that are blank in all rows so far. Their
/// order is still open.
#[derive(Clone, Copy)]
struct OpenColumns([usize; 3]);

impl OpenColumns {
    const ALL: Self = Self([3; 3]);
    const NONE: Self = Self([0; 3]);

    /// Whether the order of all columns is decided. A single open column has only one order.
    fn is_settled(self) -> bool {
        self.0.iter().all(|&columns| columns < 2)
    }

    /// Counts the stacks that are wholly blank. They come first, and their order is open too.
    fn stacks(self) -> usize {
        self.0.iter().filter(|&&columns| columns == 3).count()
    }
}

struct Search<'a, S> {
    simd: S,
    lines: &'a Lines,
    open: OpenColumns,
    /// The sort key of the least candidate for the row being chosen.
    least: u64,
    names_given: u8,
    kept: Vec<Arrangement>,
}

impl<'a, S: Simd> Search<'a, S> {
    #[inline(always)]
    fn new(simd: S, lines: &'a Lines) -> Self {
        Self {
            simd,
            lines,
            open: OpenColumns::ALL,
            least: 0,
            names_given: 0,
            kept: Vec::with_capacity(64),
        }
    }

    #[inline(always)]
    fn least_grid(&mut self) -> [u8; 81] {
        let mut least = [UNNAMED; 81];
        // Where a line repeats a digit, two unnamed digits may be one, so no column's place can be left open.
        let (orders, open) = if self.lines.has_repeats {
            (COLUMN_ORDERS, OpenColumns::NONE)
        } else {
            (1, OpenColumns::ALL)
        };
        for columns in (0..orders).map(column_order) {
            least = least.min(self.run(columns, open));
        }
        least
    }

    #[inline(always)]
    fn run(&mut self, columns: Row, open: OpenColumns) -> [u8; 81] {
        let start = |unused| Arrangement {
            names: from_fn(|digit| if digit == 0 { 0 } else { UNNAMED }),
            columns,
            unused,
            band: 0,
        };
        self.open = open;
        self.names_given = 0;
        self.kept.clear();
        self.kept.extend([start(0o777), start(0o777 << 9)]);
        let mut grid = [0; 81];
        let mut winners = Vec::with_capacity(64);
        for row in grid.as_chunks_mut::<9>().0 {
            self.find_least_row(&mut winners);
            self.kept.clear();
            for &(arrangement, line) in &winners {
                self.order_columns(arrangement, line);
            }
            let (first, line) = (self.kept[0], winners[0].1);
            *row = self.named(&first, line);
            self.names_given = row
                .iter()
                .fold(self.names_given, |most, &name| most.max(name));
            for (open, stack) in self.open.0.iter_mut().zip(row.chunks(3)) {
                *open = stack[..*open].iter().filter(|&&name| name == 0).count();
            }
        }
        grid
    }

    /// Lists each kept arrangement with each of its lines that can become the least row.
    #[inline(always)]
    fn find_least_row(&mut self, winners: &mut Vec<(Arrangement, usize)>) {
        self.least = u64::MAX;
        for arrangement in &self.kept {
            let choices = match arrangement.band {
                0 => arrangement.unused,
                rest => rest,
            };
            for line in ones(choices.into()) {
                let row = self.least_form(arrangement, line);
                if row > self.least || self.lines.duplicates[line] & choices != 0 {
                    continue;
                }
                if row < self.least {
                    self.least = row;
                    winners.clear();
                }
                winners.push((*arrangement, line));
            }
        }
    }

    #[inline(always)]
    fn named(&self, arrangement: &Arrangement, line: usize) -> [u8; 9] {
        let row = self
            .vector(arrangement.names)
            .swizzle_dyn(self.arranged(arrangement, line));
        from_fn(|place| row[place])
    }

    /// Returns a sort key for the line, with its open columns and stacks in their best order. Keys
    /// can be compared only among candidates for the same row.
    #[inline(always)]
    fn least_form(&self, arrangement: &Arrangement, line: usize) -> u64 {
        let names = if self.lines.has_repeats {
            self.named(&self.with_names_for(*arrangement, line), line)
        } else {
            self.named(arrangement, line)
        };
        if self.open.is_settled() {
            let [start @ .., last] = names;
            return u64::from_be_bytes(start) << 4 | u64::from(last);
        }
        let stacks = from_fn(|stack| self.least_stack(&names, stack));
        let [first, second, third] = sorted(stacks, self.open.stacks());
        first << 24 | second << 12 | third
    }

    #[inline(always)]
    fn least_stack(&self, names: &[u8; 9], stack: usize) -> u64 {
        let [first, second, third] = sorted(cells_of(names, stack), self.open.0[stack]);
        first << 8 | second << 4 | third
    }

    /// Keeps every order of the open stacks and columns that makes this line least.
    #[inline(always)]
    fn order_columns(&mut self, arrangement: Arrangement, line: usize) {
        if self.open.is_settled() {
            return self.keep(arrangement, line);
        }
        let names = self.named(&arrangement, line);
        let stacks = from_fn(|stack| self.least_stack(&names, stack));
        let ways: [u64; 3] =
            from_fn(|stack| least_orders(cells_of(&names, stack), self.open.0[stack]));
        let columns = |stack: usize, way: usize| {
            ORDERS[way].map(|place| arrangement.columns[3 * stack + place])
        };
        for [left, middle, right] in
            ones(least_orders(stacks, self.open.stacks())).map(|way| ORDERS[way])
        {
            for first in ones(ways[left]).map(|way| columns(left, way)) {
                for second in ones(ways[middle]).map(|way| columns(middle, way)) {
                    for third in ones(ways[right]).map(|way| columns(right, way)) {
                        let mut moved = arrangement;
                        moved.columns[..9].copy_from_slice([first, second, third].as_flattened());
                        self.keep(moved, line);
                    }
                }
            }
        }
    }

    #[inline(always)]
    fn keep(&mut self, arrangement: Arrangement, line: usize) {
        let mut next = self.with_names_for(arrangement, line);
        next.unused &= !(1 << line);
        next.band = next.unused & 0b111 << (line - line % 3);
        self.kept.push(next);
    }

    /// Gives the next names to the digits that first come in this line.
    #[inline(always)]
    fn with_names_for(&self, mut arrangement: Arrangement, line: usize) -> Arrangement {
        let digits = self.arranged(&arrangement, line);
        let mut names = self.vector(arrangement.names);
        let mut given = self.names_given;
        loop {
            let unnamed = names.swizzle_dyn(digits).simd_eq(UNNAMED).to_bitmask();
            let Some(place) = ones(unnamed).next() else {
                break;
            };
            given += 1;
            let is_that_digit = self.vector(PLACES).simd_eq(digits[place]);
            names = is_that_digit.select(u8x16::splat(self.simd, given), names);
        }
        arrangement.names = names.into();
        arrangement
    }

    #[inline(always)]
    fn vector(&self, row: Row) -> u8x16<S> {
        row.simd_into(self.simd)
    }

    /// The line's digits in the order of the arrangement's columns.
    #[inline(always)]
    fn arranged(&self, arrangement: &Arrangement, line: usize) -> u8x16<S> {
        self.vector(self.lines.digits[line])
            .swizzle_dyn(self.vector(arrangement.columns))
    }
}

#[inline(always)]
fn cells_of(names: &[u8; 9], stack: usize) -> [u64; 3] {
    from_fn(|place| names[3 * stack + place].into())
}
