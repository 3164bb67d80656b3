//! Decides whether a puzzle needs a given technique, for the generator.

use super::board::Board;
use super::technique::Scope;
use super::{Logic, Selector, Technique, techniques};
use crate::budget::Meter;
use crate::{Grid, Position, Puzzle, Rules, Search};

/// How a puzzle's difficulty compares with the one that is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fit {
    TooEasy,
    Right,
    /// The wanted step occurs, but something harder is needed after it. More clues may help.
    Unfinished,
    TooHard,
}

/// The requirement that a puzzle needs one technique, and otherwise only those before it in
/// teaching order.
pub(crate) struct TechniqueRequirement {
    wanted: Selector,
    easier: Vec<Selector>,
}

impl TechniqueRequirement {
    pub(crate) fn new(wanted: Selector) -> Self {
        let is_easier = |other: &Selector| match other.scope {
            Scope::Anywhere => {
                other.technique().is_deduction() && other.technique() < wanted.technique()
            }
            scope => scope == Scope::Boxes && wanted.scope == Scope::Lines,
        };
        Self {
            wanted,
            easier: Selector::all().filter(is_easier).collect(),
        }
    }

    /// Judges a puzzle that has one solution. It is quick, because it applies all instances of a
    /// technique at once.
    pub(crate) fn fit(&self, puzzle: &Puzzle, meter: &mut Meter<'_>) -> Fit {
        let mut board = Board::of_puzzle(puzzle);
        board.assume_unique(puzzle);
        let mut is_used = false;
        let fills_singles = self.wanted.technique() > Technique::NakedSingle;
        loop {
            if fills_singles {
                board.fill_singles();
            }
            if board.open.is_empty() {
                return if is_used { Fit::Right } else { Fit::TooEasy };
            }
            let mut applies = |selector: Selector| {
                let effort = if selector.technique().is_chain() {
                    100
                } else {
                    2
                };
                selector.technique().applies_under(&board.rules)
                    && meter.pay(effort * board.pass_cost())
                    && meter
                        .run_interruptible(|interrupt| {
                            techniques::instances(&board, selector, interrupt)
                        })
                        .is_some_and(|steps| board.apply_all(steps))
            };
            if self.easier.iter().any(|&easier| {
                !(fills_singles && easier.technique().is_single()) && applies(easier)
            }) {
                continue;
            }
            if self.wanted.technique() == Technique::Search {
                return Fit::Right;
            }
            if !applies(self.wanted) {
                return if is_used {
                    Fit::Unfinished
                } else {
                    Fit::TooHard
                };
            }
            is_used = true;
        }
    }

    /// Returns the position in which the easier techniques get stuck, provided that the wanted one
    /// then leads to the end. It goes one step at a time, as an explanation does, since some
    /// patterns vanish when others are applied first.
    pub(crate) fn first_needed_at<'a>(
        &self,
        puzzle: &Puzzle,
        meter: &mut Meter<'a>,
    ) -> Option<Position> {
        let interrupt = meter.interrupt();
        let mut walk = |mut logic: Logic<'a>, allowed: &[Selector]| {
            while let Some(step) = logic.next_step(allowed) {
                logic.apply(&step);
                if !meter.pay(10 * logic.board.pass_cost()) {
                    return None;
                }
            }
            (!interrupt.is_set()).then_some(logic)
        };
        let start = Logic::new(
            &Position::new(puzzle.clone()),
            Search::new().within(interrupt.into_budget()),
        );
        let mut stuck = walk(start.clone(), &self.easier)?;
        // A puzzle for the hidden pair in lines must be solvable from its start without the hidden
        // pair in boxes.
        let plain = self
            .easier
            .iter()
            .copied()
            .filter(|easier| easier.scope == Scope::Anywhere);
        let from = if self.wanted.scope == Scope::Lines {
            start
        } else {
            stuck.clone()
        };
        let end = walk(from, &plain.chain([self.wanted]).collect::<Vec<_>>())?;
        if stuck.is_full() || !end.is_full() {
            return None;
        }
        if !(Technique::Pointing..=Technique::HiddenPair).contains(&self.wanted.technique())
            || !puzzle.is_classic()
        {
            return Some(stuck.position());
        }
        // A beginner should be rewarded with a digit, so this goes on to a position where the
        // technique uncovers a single.
        loop {
            let step = stuck.steps(self.wanted).into_iter().next()?;
            if step.then.is_some() {
                return Some(stuck.position());
            }
            stuck.apply(&step);
            stuck = walk(stuck, &self.easier)?;
        }
    }
}

/// Whether singles solve the puzzle, which proves that it has one solution.
pub(crate) fn yields_to_singles(puzzle: &Grid, meter: &mut Meter<'_>) -> bool {
    let mut board = Board::new(puzzle, Rules::shared_classic(puzzle.size()));
    board.fill_singles();
    meter.pay(3 * board.pass_cost()) && board.open.is_empty()
}
