//! Chooses the solver that suits a puzzle.
//!
//! | Puzzle | Solver |
//! |---|---|
//! | Classic 9×9 | The vector [`lanes`], and if they make no progress the [`general`] one |
//! | Other sizes, and prescribed candidates | The general one, which learns from dead ends |
//! | Variants | The [`variant_solver`] |

use crate::budget::Meter;
use crate::{AsPuzzle, Grid, Solutions, general, lanes, variant_solver};
use fearless_simd::Level as InstructionSet;

/// This many puzzles or fewer would leave most lanes idle, so they are solved one at a time.
const LARGEST_SERIAL_BATCH: usize = 16;

/// Finds up to `limit` solutions.
pub(crate) fn solve(puzzle: &impl AsPuzzle, limit: u64, meter: &mut Meter<'_>) -> Solutions {
    if let Some(givens) = puzzle.classic_givens() {
        return solve_classic(InstructionSet::new(), givens, limit, meter);
    }
    let puzzle = puzzle.as_puzzle();
    if puzzle.rules().is_classic() {
        general::solve(puzzle.size(), puzzle.allowed_digits(), limit, meter)
    } else {
        variant_solver::Solver::new(puzzle.rules()).solve(puzzle.allowed_digits(), limit, meter)
    }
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

pub(crate) fn solve_all_classic(
    instructions: InstructionSet,
    puzzles: &[&Grid],
    limit: u64,
    meter: &mut Meter<'_>,
) -> Vec<Solutions> {
    if puzzles.len() <= LARGEST_SERIAL_BATCH {
        return puzzles
            .iter()
            .map(|puzzle| solve_classic(instructions, puzzle, limit, meter))
            .collect();
    }
    let mut results = lanes::solve(instructions, puzzles, limit, meter);
    for (puzzle, result) in puzzles.iter().zip(&mut results) {
        finish_if_needed(puzzle, result, limit, meter);
    }
    results
}

fn solve_classic(
    instructions: InstructionSet,
    puzzle: &Grid,
    limit: u64,
    meter: &mut Meter<'_>,
) -> Solutions {
    let mut result = match puzzle.as_nine() {
        Some(digits) => lanes::solve_alone(instructions, digits, limit, meter),
        None => Solutions::NOT_STARTED,
    };
    finish_if_needed(puzzle, &mut result, limit, meter);
    result
}

/// Hands what the lanes left unfinished to the general solver.
#[inline]
fn finish_if_needed(puzzle: &Grid, result: &mut Solutions, limit: u64, meter: &mut Meter<'_>) {
    if !result.is_finished() && meter.step() {
        let retry = solve_general(puzzle, limit, meter);
        if retry.is_finished() || retry.count > result.count {
            *result = retry;
        }
    }
}

pub(crate) fn solve_general(puzzle: &Grid, limit: u64, meter: &mut Meter<'_>) -> Solutions {
    general::solve(puzzle.size(), puzzle.allowed_digits(), limit, meter)
}
