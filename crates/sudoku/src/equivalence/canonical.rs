//! The least of a 9×9's 3,359,232 arrangements, found row by row.
//!
//! All arrangements that give the least rows so far are kept, and each tries the rows that may come
//! next. Columns that have been blank until now are not yet ordered, so a sparse grid needs few.

use crate::Grid;
use crate::digits::ones;
use itertools::Itertools;
use std::array::from_fn;

/// Padded, so that any half of a byte is an index.
type Row = [u8; 16];

/// The name of a digit that has not come yet. It will be higher than all names so far.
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
        let mut search = Search::new(&lines);
        let least = if lines.has_repeats {
            // Two unnamed digits may then be one, so no column's place can be left open.
            column_orders()
                .map(|columns| search.run(columns, Open::NONE))
                .min()?
        } else {
            search.run(from_fn(|column| column as u8), Open::ALL)
        };
        Some(Self::nine(least))
    }
}

/// The nine rows and then the nine columns.
struct Lines {
    digits: [Row; 18],
    /// For each line, the earlier ones of its band that equal it.
    twins: [u32; 18],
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
        let twins = |line: usize| {
            let earlier = line - line % 3..line;
            earlier.fold(0, |set, other| {
                set | u32::from(digits[other] == digits[line]) << other
            })
        };
        Self {
            twins: from_fn(twins),
            has_repeats: digits.iter().any(has_repeat),
            digits,
        }
    }
}

/// A start on one way to arrange the grid.
#[derive(Clone, Copy)]
struct Arrangement {
    /// For each digit. A blank stays 0.
    names: Row,
    columns: [u8; 9],
    /// The lines that are still to be placed, and those of them in the band that is being filled.
    unused: u32,
    band: u32,
}

/// How many columns at the start of each stack are still all blank, and so in no order yet.
#[derive(Clone, Copy, PartialEq)]
struct Open([usize; 3]);

impl Open {
    const ALL: Self = Self([3; 3]);
    const NONE: Self = Self([0; 3]);

    /// These are at the start too, and in no order either.
    fn stacks(self) -> usize {
        self.0.iter().filter(|&&columns| columns == 3).count()
    }
}

struct Search<'a> {
    lines: &'a Lines,
    open: Open,
    /// The least row of this round, with four bits for each cell.
    least: u64,
    names_given: u8,
    kept: Vec<Arrangement>,
}

impl<'a> Search<'a> {
    fn new(lines: &'a Lines) -> Self {
        Self {
            lines,
            open: Open::ALL,
            least: 0,
            names_given: 0,
            kept: Vec::with_capacity(64),
        }
    }

    fn run(&mut self, columns: [u8; 9], open: Open) -> [u8; 81] {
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
                self.order_columns(arrangement, line, 0);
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
    fn find_least_row(&mut self, winners: &mut Vec<(Arrangement, usize)>) {
        self.least = u64::MAX;
        for arrangement in &self.kept {
            let choices = match arrangement.band {
                0 => arrangement.unused,
                rest => rest,
            };
            for line in ones(choices.into()) {
                let row = self.least_form(arrangement, line);
                if row > self.least || self.lines.twins[line] & choices != 0 {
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
        let digits = &self.lines.digits[line];
        let name =
            |column: u8| arrangement.names[usize::from(digits[usize::from(column & 15)] & 15)];
        from_fn(|place| name(arrangement.columns[place]))
    }

    /// The line with its open columns and stacks in their best order.
    #[inline(always)]
    fn least_form(&self, arrangement: &Arrangement, line: usize) -> u64 {
        let names = if self.lines.has_repeats {
            self.named(&self.with_names_for(*arrangement, line), line)
        } else {
            self.named(arrangement, line)
        };
        let stacks = from_fn(|stack| self.least_stack(&names, stack));
        let [first, second, third] = sorted(stacks, self.open.stacks());
        first << 24 | second << 12 | third
    }

    #[inline(always)]
    fn least_stack(&self, names: &[u8; 9], stack: usize) -> u64 {
        let cells = from_fn(|place| u64::from(names[3 * stack + place]));
        let [first, second, third] = sorted(cells, self.open.0[stack]);
        first << 8 | second << 4 | third
    }

    /// Keeps every order of the open stacks and columns, from this stack on, that gives the least row.
    fn order_columns(&mut self, arrangement: Arrangement, line: usize, stack: usize) {
        if stack == 3 || self.open == Open::NONE {
            return self.keep(arrangement, line);
        }
        let wanted = self.least >> (24 - 12 * stack) & 0xfff;
        let names = self.named(&arrangement, line);
        for other in stack..self.open.stacks().max(stack + 1) {
            if self.least_stack(&names, other) != wanted {
                continue;
            }
            let mut moved = arrangement;
            (0..3).for_each(|place| moved.columns.swap(3 * stack + place, 3 * other + place));
            let columns: [u8; 3] = from_fn(|place| moved.columns[3 * stack + place]);
            let cells: [u64; 3] = from_fn(|place| names[3 * other + place].into());
            for order in &ORDERS[..[1, 1, 2, 6][self.open.0[stack]]] {
                let [first, second, third] = order.map(|place| cells[place]);
                // Blanks stay open, so one order of them is enough.
                let swaps_blanks =
                    second == 0 && order[0] > order[1] || third == 0 && order[1] > order[2];
                if first << 8 | second << 4 | third == wanted && !swaps_blanks {
                    moved.columns[3 * stack..][..3]
                        .copy_from_slice(&order.map(|place| columns[place]));
                    self.order_columns(moved, line, stack + 1);
                }
            }
            if wanted == 0 {
                break;
            }
        }
    }

    fn keep(&mut self, arrangement: Arrangement, line: usize) {
        let mut next = self.with_names_for(arrangement, line);
        next.unused &= !(1 << line);
        next.band = next.unused & 0b111 << (line - line % 3);
        self.kept.push(next);
    }

    /// Gives the next names to the digits that first come in this line.
    #[inline(always)]
    fn with_names_for(&self, mut arrangement: Arrangement, line: usize) -> Arrangement {
        if self.names_given == 9 {
            return arrangement;
        }
        let mut given = self.names_given;
        for column in arrangement.columns {
            let digit = self.lines.digits[line][usize::from(column & 15)];
            let name = &mut arrangement.names[usize::from(digit & 15)];
            given += u8::from(*name == UNNAMED);
            *name = if *name == UNNAMED { given } else { *name };
        }
        arrangement
    }
}

/// The first two leave the last place alone.
const ORDERS: [[usize; 3]; 6] = [
    [0, 1, 2],
    [1, 0, 2],
    [0, 2, 1],
    [1, 2, 0],
    [2, 0, 1],
    [2, 1, 0],
];

/// Sorts the first `count` items.
#[inline(always)]
fn sorted([first, second, third]: [u64; 3], count: usize) -> [u64; 3] {
    let (low, high) = (first.min(second), first.max(second));
    match count {
        0 | 1 => [first, second, third],
        2 => [low, high, third],
        _ => [low.min(third), third.clamp(low, high), high.max(third)],
    }
}

/// All 1,296.
fn column_orders() -> impl Iterator<Item = [u8; 9]> {
    let choices = [ORDERS; 4].into_iter().multi_cartesian_product();
    choices.map(|orders| {
        from_fn(|place| (3 * orders[3][place / 3] + orders[place / 3][place % 3]) as u8)
    })
}
