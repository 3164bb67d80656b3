//! Whether a puzzle needs a technique.

use super::{Logic, Selector, Technique, board::Board, technique::Scope, techniques};
use crate::{Grid, Position, Puzzle, Rules, Search, budget::Meter};

/// How a puzzle stands to a wish.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fit {
    TooEasy,
    Right,
    /// What is wanted occurs, and something harder is needed after it; more clues may help.
    Unfinished,
    TooHard,
}

/// A technique with those before it in teaching order.
pub(crate) struct Need {
    wanted: Selector,
    easier: Vec<Selector>,
}

impl Need {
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

    /// A quick judgement of a puzzle with one solution, which takes all instances at once.
    pub(crate) fn fit(&self, puzzle: &Puzzle, meter: &mut Meter<'_>) -> Fit {
        let mut board = Board::of_puzzle(puzzle);
        board.assume_unique(puzzle);
        let mut is_used = false;
        let fills = self.wanted.technique() > Technique::NakedSingle;
        loop {
            if fills {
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
                        .watch(|interrupt| techniques::instances(&board, selector, interrupt))
                        .is_some_and(|steps| board.apply_all(steps))
            };
            if self
                .easier
                .iter()
                .any(|&easier| !(fills && easier.technique().is_single()) && applies(easier))
            {
                continue;
            }
            match self.wanted.technique() {
                Technique::Search => return Fit::Right,
                _ if applies(self.wanted) => is_used = true,
                _ => {
                    return if is_used {
                        Fit::Unfinished
                    } else {
                        Fit::TooHard
                    };
                }
            }
        }
    }

    /// Where the easier techniques stop, if the wanted one then leads to the end. It goes step by
    /// step as an explanation does, since some patterns vanish when others are applied first.
    pub(crate) fn due<'a>(&self, puzzle: &Puzzle, meter: &mut Meter<'a>) -> Option<Position> {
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
            Search::new().within(interrupt.alone()),
        );
        let mut stuck = walk(start.clone(), &self.easier)?;
        // The hidden pair in lines must also do without the one in boxes.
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
        // A beginner's practice must end in a digit.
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
