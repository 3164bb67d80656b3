//! Finds dead ends by the pigeonhole principle, such as three digits that have only two cells left
//! in a box.
//!
//! A backtracking search may try every order of the other digits before it notices one, so the
//! solvers call this once they are slow. A unit needs a perfect matching of its cells with the
//! digits. A digit needs one of the rows with the columns, and of each of those with the boxes.
//! Candidates that are in no such matching are removed, until a matching is impossible or nothing
//! more goes.

use crate::digits::ones;
use crate::rules::map::RuleMap;

/// No perfect matching exists, so the grid has no solution.
pub(crate) struct NoMatching;

/// Returns `marks` without the candidates that are in no matching. Each cell has a bit for each
/// digit.
pub(crate) fn prune(map: &RuleMap, marks: &[u16]) -> Result<Vec<u16>, NoMatching> {
    let mut marks = marks[..map.side * map.side].to_vec();
    loop {
        let before = marks.clone();
        match_cells_with_digits(map, &mut marks)?;
        match_units(map, &mut marks)?;
        if marks == before {
            return Ok(marks);
        }
    }
}

fn match_cells_with_digits(map: &RuleMap, marks: &mut [u16]) -> Result<(), NoMatching> {
    for members in &map.members {
        let mut options = members.map(|cell| marks[usize::from(cell)]);
        keep_matchable(&mut options[..map.side])?;
        for (&cell, digits) in members[..map.side].iter().zip(options) {
            marks[usize::from(cell)] = digits;
        }
    }
    Ok(())
}

fn match_units(map: &RuleMap, marks: &mut [u16]) -> Result<(), NoMatching> {
    const ROWS_COLUMNS_BOXES: [[usize; 2]; 3] = [[0, 1], [0, 2], [1, 2]];
    for (digit, kinds) in itertools::iproduct!(0..map.side, ROWS_COLUMNS_BOXES) {
        let units_of = |cell: usize| kinds.map(|kind| map.units_of[cell][kind] % map.side);
        let mut options = [0; 16];
        for (cell, digits) in marks.iter().enumerate() {
            let [one, other] = units_of(cell);
            options[one] |= (digits >> digit & 1) << other;
        }
        keep_matchable(&mut options[..map.side])?;
        for (cell, digits) in marks.iter_mut().enumerate() {
            let [one, other] = units_of(cell);
            *digits &= !((!options[one] >> other & 1) << digit);
        }
    }
    Ok(())
}

/// Each pigeon has a bit for each hole that it may take, and there are as many holes as pigeons.
/// This keeps the bits that occur in some way of giving every pigeon a hole of its own.
fn keep_matchable(options: &mut [u16]) -> Result<(), NoMatching> {
    let count = options.len();
    let mut occupants = [None; 16];
    for pigeon in 0..count {
        if !find_hole(pigeon, options, &mut occupants, &mut 0) {
            return Err(NoMatching);
        }
    }
    // A pigeon can take another hole only if a ring of moves leads from there back to its own.
    let mut leads_to = occupants.map(|occupant| occupant.map_or(0, |pigeon| options[pigeon]));
    for (via, hole) in itertools::iproduct!(0..count, 0..count) {
        if leads_to[hole] >> via & 1 == 1 {
            leads_to[hole] |= leads_to[via];
        }
    }
    for (current_hole, pigeon) in occupants.into_iter().flatten().enumerate() {
        let leads_back = |&hole: &usize| leads_to[hole] >> current_hole & 1 == 1;
        let holes = ones(options[pigeon].into()).filter(leads_back);
        options[pigeon] = holes.fold(0, |kept, hole| kept | 1 << hole);
    }
    Ok(())
}

/// Finds a hole for a pigeon, moving others along an augmenting path if need be. This is Kuhn's
/// algorithm.
fn find_hole(
    pigeon: usize,
    options: &[u16],
    occupants: &mut [Option<usize>; 16],
    tried: &mut u16,
) -> bool {
    while let Some(hole) = ones((options[pigeon] & !*tried).into()).next() {
        *tried |= 1 << hole;
        if occupants[hole].is_none_or(|occupant| find_hole(occupant, options, occupants, tried)) {
            occupants[hole] = Some(pigeon);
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
        if keep_matchable(&mut options).is_err() {
            options = [0; 4];
        }
        assert_eq!(options, expected, "{bits:016b}");
    }
}
