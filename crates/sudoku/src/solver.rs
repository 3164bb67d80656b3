//! Chooses the solver that suits a puzzle.
//!
//! | Puzzle | Solver |
//! |---|---|
//! | Many classic puzzles, or a count of one | The vector [`lanes`] |
//! | One classic 9×9, also with prescribed candidates | The lanes' search for a single puzzle |
//! | Other single puzzles, and whatever the lanes give up | The [`general`] one, which learns from dead ends |
//! | Variants | The [`variant_solver`] |

use crate::absent_digits::AbsentDigits;
use crate::budget::Meter;
use crate::lanes::Start;
use crate::{
    AsPuzzle, Digits, Grid, Puzzle, Size, Solutions, Verdict, general, lanes, variant_solver,
};
use fearless_simd::Level as InstructionSet;
use itertools::Itertools;

/// This many puzzles or fewer would leave most lanes idle, so they are solved one at a time. A
/// count beyond two may have branches for all lanes, even with one puzzle.
const LARGEST_SERIAL_BATCH: usize = 16;

/// Finds up to `limit` solutions.
pub(crate) fn solve(puzzle: &impl AsPuzzle, limit: u64, meter: &mut Meter<'_>) -> Solutions {
    let instructions = InstructionSet::new();
    if let Some(givens) = puzzle.classic_givens() {
        return solve_classic(instructions, givens, limit, meter);
    }
    let puzzle = puzzle.as_puzzle();
    if puzzle.rules().is_classic() {
        solve_prescribed(instructions, &puzzle, limit, meter)
    } else {
        solve_variant(&puzzle, limit, meter)
    }
}

/// Solves a classic puzzle whose candidates are prescribed.
fn solve_prescribed(
    instructions: InstructionSet,
    puzzle: &Puzzle,
    limit: u64,
    meter: &mut Meter<'_>,
) -> Solutions {
    let masks = puzzle.allowed_digits().map(Digits::bits).collect_array();
    let quick =
        masks.map(|masks| lanes::solve_alone(instructions, Start::Candidates(&masks), 2, meter));
    // Of several solutions, the general solver says which is the first.
    let quick = match quick {
        Some(found) if limit == 1 => found.into_only_solution(),
        Some(found) if matches!(found.verdict(), Verdict::None | Verdict::Unique) => found,
        _ => Solutions::NOT_STARTED,
    };
    quick.or_retry(meter, |meter| {
        general::solve(puzzle.size(), puzzle.allowed_digits(), limit, meter)
    })
}

fn solve_variant(puzzle: &Puzzle, limit: u64, meter: &mut Meter<'_>) -> Solutions {
    let solver = variant_solver::Solver::new(puzzle.rules());
    let plain = |meter: &mut Meter<'_>| solver.solve(puzzle.allowed_digits(), limit, meter);
    let Some(absent) = AbsentDigits::of(puzzle) else {
        return plain(meter);
    };
    let in_one_order = |meter: &mut Meter<'_>| {
        absent.solve(limit, |puzzle, limit| {
            solver.solve(puzzle.allowed_digits(), limit, meter)
        })
    };
    if limit > 1 {
        return in_one_order(meter);
    }
    // The first solution must be the one that the plain search finds.
    let refute = |meter: &mut Meter<'_>| match in_one_order(meter) {
        found if found.count == 0 => found,
        _ => plain(meter),
    };
    let quick = meter.with_limit(variant_solver::STEPS_FOR_FIRST_SOLUTION, plain);
    quick.or_retry(meter, refute)
}

/// Solves the puzzles, and returns their results in the same order. The classic ones are solved
/// side by side.
pub(crate) fn solve_all(
    puzzles: &[&impl AsPuzzle],
    limit: u64,
    meter: &mut Meter<'_>,
) -> Vec<Solutions> {
    let mut classic = Vec::with_capacity(puzzles.len());
    classic.extend(puzzles.iter().filter_map(AsPuzzle::classic_givens));
    let of_classic = solve_all_classic(InstructionSet::new(), &classic, limit, meter);
    if classic.len() == puzzles.len() {
        return of_classic;
    }
    let mut of_classic = of_classic.into_iter();
    let answer = |puzzle| match AsPuzzle::classic_givens(puzzle) {
        Some(_) => of_classic.next().unwrap_or(Solutions::NOT_STARTED),
        None => solve(puzzle, limit, meter),
    };
    puzzles.iter().map(answer).collect()
}

/// Solves classic puzzles of any sizes, and returns their results in the same order.
pub(crate) fn solve_all_classic(
    instructions: InstructionSet,
    puzzles: &[&Grid],
    limit: u64,
    meter: &mut Meter<'_>,
) -> Vec<Solutions> {
    if let Ok(size) = puzzles.iter().map(|puzzle| puzzle.size()).all_equal_value() {
        return solve_one_size(instructions, size, puzzles, limit, meter);
    }
    let mut results = vec![Solutions::NOT_STARTED; puzzles.len()];
    for &size in Size::ALL {
        let (some, slots): (Vec<&Grid>, Vec<_>) = (puzzles.iter().copied().zip(&mut results))
            .filter(|(puzzle, _)| puzzle.size() == size)
            .unzip();
        let found = solve_one_size(instructions, size, &some, limit, meter);
        slots
            .into_iter()
            .zip(found)
            .for_each(|(slot, found)| *slot = found);
    }
    results
}

fn solve_one_size(
    instructions: InstructionSet,
    size: Size,
    puzzles: &[&Grid],
    limit: u64,
    meter: &mut Meter<'_>,
) -> Vec<Solutions> {
    if puzzles.len() <= LARGEST_SERIAL_BATCH {
        let solve = |puzzle: &&Grid| solve_classic(instructions, puzzle, limit, meter);
        return puzzles.iter().map(solve).collect();
    }
    solve_in_lanes(instructions, size, puzzles, limit, meter)
}

pub(crate) fn solve_in_lanes(
    instructions: InstructionSet,
    size: Size,
    puzzles: &[&Grid],
    limit: u64,
    meter: &mut Meter<'_>,
) -> Vec<Solutions> {
    // Only a 9×9 has its first solution from the lanes.
    let mut results = if limit == 1 && size != Size::Nine {
        let found = lanes::solve(instructions, size, puzzles, 2, meter).into_iter();
        found.map(Solutions::into_only_solution).collect()
    } else {
        lanes::solve(instructions, size, puzzles, limit, meter)
    };
    for (puzzle, result) in puzzles.iter().zip(&mut results) {
        result.retry_if_unfinished(meter, |meter| solve_general(puzzle, limit, meter));
    }
    results
}

fn solve_classic(
    instructions: InstructionSet,
    puzzle: &Grid,
    limit: u64,
    meter: &mut Meter<'_>,
) -> Solutions {
    if limit > 2 {
        return count_classic(instructions, puzzle, limit, meter);
    }
    let found = match puzzle.as_nine() {
        Some(digits) => lanes::solve_alone(instructions, Start::Digits(digits), limit, meter),
        None => Solutions::NOT_STARTED,
    };
    found.or_retry(meter, |meter| solve_general(puzzle, limit, meter))
}

fn count_classic(
    instructions: InstructionSet,
    puzzle: &Grid,
    limit: u64,
    meter: &mut Meter<'_>,
) -> Solutions {
    let mut count = |puzzle: &Puzzle, limit| {
        let mut found = solve_in_lanes(
            instructions,
            puzzle.size(),
            &[puzzle.givens()],
            limit,
            meter,
        );
        found.pop().unwrap_or(Solutions::NOT_STARTED)
    };
    let puzzle = Puzzle::from(puzzle.clone());
    match AbsentDigits::of(&puzzle) {
        Some(absent) => absent.solve(limit, count),
        None => count(&puzzle, limit),
    }
}

pub(crate) fn solve_general(puzzle: &Grid, limit: u64, meter: &mut Meter<'_>) -> Solutions {
    general::solve(puzzle.size(), puzzle.allowed_digits(), limit, meter)
}
