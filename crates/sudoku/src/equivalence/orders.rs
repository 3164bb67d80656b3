//! The orders of three columns or stacks, and of all nine columns.

/// A line of nine cells, padded to the width of a vector.
pub(super) type Row = [u8; 16];

pub(super) const PLACES: Row = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];

pub(super) const ORDERS: [[usize; 3]; 6] = [
    [0, 1, 2],
    [1, 0, 2],
    [0, 2, 1],
    [1, 2, 0],
    [2, 0, 1],
    [2, 1, 0],
];

/// The columns in each of the [`ORDERS`] of the stacks.
pub(super) const STACK_ORDERS: [Row; 6] = {
    let mut orders = [PLACES; 6];
    let mut number = 0;
    while number < 6 {
        orders[number] = column_order(number);
        number += 1;
    }
    orders
};

pub(super) const COLUMN_ORDERS: usize = 6 * 6 * 6 * 6;

/// Returns the column permutation with this number. Number 0 is the identity.
pub(super) const fn column_order(number: usize) -> Row {
    let stacks = ORDERS[number % 6];
    let mut columns = PLACES;
    let mut place = 0;
    while place < 9 {
        let within = ORDERS[number / [6, 36, 216][place / 3] % 6];
        columns[place] = (3 * stacks[place / 3] + within[place % 3]) as u8;
        place += 1;
    }
    columns
}

/// Returns a bit for each of the three lines or places that share a band or a stack with this one.
#[inline(always)]
pub(super) fn three_around(index: usize) -> u32 {
    0b111 << (index - index % 3)
}
