//! Dead ends that only counting shows, such as three digits with two cells left for them in a box.
//!
//! A search that tries digits may try every order of the other digits before it sees one, so the
//! solvers ask here once they struggle. A unit must pair its cells off with the digits, and a digit
//! must pair off the rows with the columns, and each of those with the boxes. Candidates that fit
//! no such pairing are struck out, until some pairing is impossible or nothing more goes.

use crate::digits::ones;
use crate::rules::map::Map;

/// No pairing exists.
pub(crate) struct Crowded;

/// What counting leaves of `marks`, which have a bit for each digit of each cell.
pub(crate) fn narrowed(map: &Map, marks: &[u16]) -> Result<Vec<u16>, Crowded> {
    let mut marks = marks[..map.side * map.side].to_vec();
    loop {
        let before = marks.clone();
        pair_cells_with_digits(map, &mut marks)?;
        pair_units(map, &mut marks)?;
        if marks == before {
            return Ok(marks);
        }
    }
}

fn pair_cells_with_digits(map: &Map, marks: &mut [u16]) -> Result<(), Crowded> {
    for members in &map.members {
        let mut options = members.map(|cell| marks[usize::from(cell)]);
        keep_pairable(&mut options[..map.side])?;
        for (&cell, digits) in members[..map.side].iter().zip(options) {
            marks[usize::from(cell)] = digits;
        }
    }
    Ok(())
}

fn pair_units(map: &Map, marks: &mut [u16]) -> Result<(), Crowded> {
    const ROWS_COLUMNS_BOXES: [[usize; 2]; 3] = [[0, 1], [0, 2], [1, 2]];
    for (digit, kinds) in itertools::iproduct!(0..map.side, ROWS_COLUMNS_BOXES) {
        let units_of = |cell: usize| kinds.map(|kind| map.units_of[cell][kind] % map.side);
        let mut options = [0; 16];
        for (cell, digits) in marks.iter().enumerate() {
            let [one, other] = units_of(cell);
            options[one] |= (digits >> digit & 1) << other;
        }
        keep_pairable(&mut options[..map.side])?;
        for (cell, digits) in marks.iter_mut().enumerate() {
            let [one, other] = units_of(cell);
            *digits &= !((!options[one] >> other & 1) << digit);
        }
    }
    Ok(())
}

/// Each pigeon has a bit for each hole that it may take, and there are as many holes as pigeons.
/// This keeps the bits that occur in some way of giving every pigeon a hole of its own.
fn keep_pairable(options: &mut [u16]) -> Result<(), Crowded> {
    let count = options.len();
    let mut tenants = [None; 16];
    for pigeon in 0..count {
        if !find_hole(pigeon, options, &mut tenants, &mut 0) {
            return Err(Crowded);
        }
    }
    // A pigeon can take another hole only if a ring of moves leads from there back to its own.
    let mut leads_to = tenants.map(|tenant| tenant.map_or(0, |pigeon| options[pigeon]));
    for (via, hole) in itertools::iproduct!(0..count, 0..count) {
        if leads_to[hole] >> via & 1 == 1 {
            leads_to[hole] |= leads_to[via];
        }
    }
    for (own, pigeon) in tenants.into_iter().flatten().enumerate() {
        let leads_back = |&hole: &usize| leads_to[hole] >> own & 1 == 1;
        let holes = ones(options[pigeon].into()).filter(leads_back);
        options[pigeon] = holes.fold(0, |kept, hole| kept | 1 << hole);
    }
    Ok(())
}

/// Houses a pigeon, moving others on if need be. This is Kuhn's algorithm.
fn find_hole(
    pigeon: usize,
    options: &[u16],
    tenants: &mut [Option<usize>; 16],
    tried: &mut u16,
) -> bool {
    while let Some(hole) = ones((options[pigeon] & !*tried).into()).next() {
        *tried |= 1 << hole;
        if tenants[hole].is_none_or(|tenant| find_hole(tenant, options, tenants, tried)) {
            tenants[hole] = Some(pigeon);
            return true;
        }
    }
    false
}

#[test]
fn just_the_options_of_some_pairing_are_kept() {
    use itertools::Itertools;
    for bits in 0..=u16::MAX {
        let mut options = [0, 4, 8, 12].map(|shift| bits >> shift & 15);
        let mut expected = [0; 4];
        for holes in (0..4).permutations(4) {
            if (0..4).all(|pigeon| options[pigeon] >> holes[pigeon] & 1 == 1) {
                (0..4).for_each(|pigeon| expected[pigeon] |= 1 << holes[pigeon]);
            }
        }
        if keep_pairable(&mut options).is_err() {
            options = [0; 4];
        }
        assert_eq!(options, expected, "{bits:016b}");
    }
}
