//! How hard a variant is, by the hardest technique that it needs.

use super::board::Board;
use super::{Technique, techniques};
use crate::budget::Meter;
use crate::{Difficulty, Hardest, Level, Precision, Puzzle};

/// Rates a puzzle that has one solution. Returns `None` if the budget ends first.
pub(crate) fn rate(puzzle: &Puzzle, meter: &mut Meter<'_>) -> Option<Difficulty> {
    match solve_within(&mut Board::of_puzzle(puzzle), Level::Extreme, meter) {
        Some(difficulty) => Some(difficulty),
        None if meter.is_spent() => None,
        None => Some(difficulty_of(Some(Technique::Search))),
    }
}

/// Applies the easiest technique again and again, and leaves the board as far as that gets. `None` if
/// the techniques up to the `ceiling` do not finish it, or the budget ends.
pub(crate) fn solve_within(
    board: &mut Board,
    ceiling: Level,
    meter: &mut Meter<'_>,
) -> Option<Difficulty> {
    let allowed: Vec<Technique> = Technique::deductions()
        .filter(|technique| technique.level() <= ceiling && technique.applies_under(&board.rules))
        .collect();
    let mut hardest = None;
    while !board.open.is_empty() {
        // Once the hardest single has been needed, it no longer matters which of them are used.
        let fills_singles = hardest >= Some(Technique::NakedSingle);
        if fills_singles {
            board.fill_singles();
        }
        let mut applies = |technique: &Technique| {
            let effort = if technique.is_chain() { 100 } else { 4 };
            !(fills_singles && technique.is_single())
                && meter.pay(effort * board.pass_cost())
                && meter
                    .run_interruptible(|interrupt| {
                        techniques::instances(board, *technique, interrupt)
                    })
                    .is_some_and(|steps| board.apply_all(steps))
        };
        match allowed.iter().copied().find(&mut applies) {
            Some(used) => hardest = hardest.max(Some(used)),
            None if board.open.is_empty() => break,
            None => return None,
        }
    }
    Some(difficulty_of(hardest))
}

fn difficulty_of(hardest: Option<Technique>) -> Difficulty {
    Difficulty {
        rating: None,
        precision: Precision::Exact,
        least_level: hardest.map_or(Level::Easy, Technique::level),
        hardest_so_far: hardest.map(Hardest::Technique),
    }
}
