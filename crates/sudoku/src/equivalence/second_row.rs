//! The orders of the columns that make the second row least.
//!
//! A first row with many clues reads the same in many orders: a full one in all 1,296. So they are
//! not listed. The second row is built place by place instead, and an order is dropped as soon as it
//! falls behind. Where that row has a digit of the first, the column in which the first row has it
//! must take the earliest place left to it, so few choices are free.

use super::lines::Lines;
use super::orders::{PLACES, Row, three_around};
use crate::digits::ones;

const UNDECIDED: u8 = u8::MAX;

/// The least second row so far, and what leads to it.
pub(super) struct SecondRows {
    /// Four bits for each name, with the first place highest.
    least: u64,
    /// The line that is the first row, and the order of the columns.
    pub(super) starts: Vec<(usize, Row)>,
}

/// A choice of the first two rows and of the order of the stacks.
struct Rows<'a> {
    first: usize,
    second: &'a Row,
    /// For each digit, its column in the first row, or `UNDECIDED` if that lacks it.
    column_of: [u8; 16],
    /// For each column, the places at which it keeps the first row least, and the other way round.
    places_for: [u32; 9],
    columns_for: [u32; 9],
    /// The name that the first row has at each place.
    names: [u8; 9],
}

/// An order of the columns in which some places are still free.
#[derive(Clone, Copy)]
struct Order {
    columns: Row,
    place_of: Row,
    free_places: u32,
    free_columns: u32,
    names_given: u8,
}

impl Order {
    fn put(&mut self, column: usize, place: usize) {
        self.columns[place % 16] = column as u8;
        self.place_of[column % 16] = place as u8;
        self.free_places &= !(1 << place);
        self.free_columns &= !(1 << column);
    }
}

impl SecondRows {
    pub(super) fn new() -> Self {
        Self {
            least: u64::MAX,
            starts: Vec::new(),
        }
    }

    /// Tries the line `first` as the first row, with the stacks as they are in `stacks`.
    pub(super) fn try_after(&mut self, lines: &Lines, first: usize, stacks: &Row) {
        let mut rows = Rows {
            first,
            second: &lines.digits[first],
            column_of: [UNDECIDED; 16],
            places_for: [0; 9],
            columns_for: [0; 9],
            names: [0; 9],
        };
        let clues = lines.clues[first];
        for column in ones(clues.into()) {
            rows.column_of[usize::from(lines.digits[first][column])] = column as u8;
        }
        let mut names_given = 0;
        for (place, &stack) in stacks[..9].iter().enumerate() {
            let stack = three_around(stack.into());
            let blanks = stack & !clues;
            rows.columns_for[place] = if place % 3 < blanks.count_ones() as usize {
                blanks
            } else {
                names_given += 1;
                rows.names[place] = names_given;
                stack & clues
            };
            for column in ones(rows.columns_for[place].into()) {
                rows.places_for[column] |= 1 << place;
            }
        }
        let order = Order {
            columns: PLACES,
            place_of: [UNDECIDED; 16],
            free_places: 0o777,
            free_columns: 0o777,
            names_given,
        };
        for second in ones((three_around(first) & !(1 << first)).into()) {
            rows.second = &lines.digits[second];
            self.extend(&rows, order, 0, 0);
        }
    }

    /// Tries every way to go on from `place`. The second row has the names `so_far` before it.
    fn extend(&mut self, rows: &Rows<'_>, order: Order, place: usize, so_far: u64) {
        if place == 9 {
            if so_far < self.least {
                self.least = so_far;
                self.starts.clear();
            }
            self.starts.push((rows.first, order.columns));
            return;
        }
        let choices = if order.free_places >> place & 1 == 1 {
            rows.columns_for[place] & order.free_columns
        } else {
            1 << order.columns[place]
        };
        for column in ones(choices.into()) {
            let mut next = order;
            next.put(column, place);
            let name = rows.least_name(rows.second[column], &mut next);
            let row = so_far << 4 | u64::from(name);
            if row <= self.least >> (4 * (8 - place)) {
                self.extend(rows, next, place + 1, row);
            }
        }
    }
}

impl Rows<'_> {
    /// Returns the least name that a digit of the second row can get, and commits `order` to it.
    fn least_name(&self, digit: u8, order: &mut Order) -> u8 {
        if digit == 0 {
            return 0;
        }
        let column = self.column_of[usize::from(digit)];
        if column == UNDECIDED {
            order.names_given += 1;
            return order.names_given;
        }
        let column = usize::from(column);
        if order.place_of[column] == UNDECIDED {
            let places = self.places_for[column] & order.free_places;
            order.put(column, places.trailing_zeros() as usize);
        }
        self.names[usize::from(order.place_of[column])]
    }
}
