//! Finds the mistake in a puzzle that was copied wrongly.

mod clues;
mod marks;
mod outlines;
mod shapes;

pub use outlines::{OutlineFault, Outlines};

use crate::budget::Meter;
use crate::{Cell, Grid, Parity, Puzzle, Verdict, solver};
use clues::ClueTrials;

/// The budget's steps that it takes to set a solver up for changed rules.
const STEPS_PER_TRIAL: u64 = 100;

/// One change that leaves a puzzle with exactly one solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Repair {
    /// A given is changed, added or taken away.
    Clue {
        /// The cell.
        cell: Cell,
        /// Its new digit; 0 empties it.
        digit: u8,
        /// Whether that completes a symmetry of the givens.
        restores_symmetry: bool,
    },
    /// Two neighbouring cells exchange their contents.
    Swap([Cell; 2]),
    /// A cage gets another sum.
    Sum {
        /// The cage's first cell.
        cage: Cell,
        /// Its new sum.
        sum: u32,
    },
    /// A bar is put between these cells, or taken away.
    Bar([Cell; 2]),
    /// The cell gets this mark.
    Parity(Cell, Parity),
    /// A cell moves to another region.
    JoinRegion {
        /// The cell.
        cell: Cell,
        /// A cell of its new region.
        region: Cell,
    },
    /// Two cells exchange their regions.
    SwapRegions([Cell; 2]),
    /// A cell goes into a cage, and out of any other.
    JoinCage {
        /// The cell.
        cell: Cell,
        /// Another cell of its new cage.
        cage: Cell,
    },
    /// A cell leaves its cage, whose sum stays.
    LeaveCage {
        /// The cell.
        cell: Cell,
        /// Another cell of that cage.
        cage: Cell,
    },
    /// Two cells exchange their cages.
    SwapCages([Cell; 2]),
}

/// What is wrong with a puzzle, and what would put it right.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnosis {
    /// What is known of the puzzle as it stands. With one solution the rest is empty.
    pub verdict: Verdict,
    /// The repairs that work, the likeliest first: those of regions and cages, then those of one given,
    /// the swaps, and those of marks. If one joins up a shape that was in pieces, no other kind is tried.
    pub repairs: Vec<Repair>,
    /// Two solutions, such that no third agrees with them wherever they agree with each other.
    pub solutions: Option<[Grid; 2]>,
    /// False if the budget ran out, so that repairs may be missing.
    pub is_finished: bool,
}

impl Repair {
    /// The puzzle after this change; `None` if the change does not fit it.
    pub fn applied_to(self, puzzle: &Puzzle) -> Option<Puzzle> {
        let rules = puzzle.rules();
        let with_digits = |digits: &[(Cell, u8)]| {
            let mut givens = puzzle.givens().clone();
            for &(cell, digit) in digits {
                givens.set(cell, digit).ok()?;
            }
            Some(puzzle.with_givens(givens))
        };
        let repaired_rules = match self {
            Self::Clue { cell, digit, .. } => return with_digits(&[(cell, digit)]),
            Self::Swap([one, other]) => {
                let digit = |cell| puzzle.givens().get(cell).unwrap_or(0);
                return with_digits(&[(one, digit(other)), (other, digit(one))]);
            }
            Self::Sum { .. }
            | Self::JoinRegion { .. }
            | Self::SwapRegions(_)
            | Self::JoinCage { .. }
            | Self::LeaveCage { .. }
            | Self::SwapCages(_) => Outlines::of(rules).after(self)?.drawn_on(rules),
            Self::Bar(cells @ [one, other]) if rules.has_bar(one, other) => {
                rules.with_bars(rules.bars().iter().copied().filter(|&bar| bar != cells))
            }
            Self::Bar(cells) => rules.with_bars(rules.bars().iter().copied().chain([cells])),
            Self::Parity(cell, parity) => {
                let others = rules.size().cells().filter(|&other| other != cell);
                let marked = others.filter_map(|other| Some((other, rules.parity_of(other)?)));
                rules.with_parity(marked.chain([(cell, parity)]))
            }
        };
        puzzle.with_rules(repaired_rules.ok()?).ok()
    }
}

pub(crate) fn diagnose(puzzle: &Puzzle, meter: &mut Meter<'_>) -> Diagnosis {
    let mut trials = ClueTrials::new(puzzle, meter);
    let found = trials.solve_one(puzzle.givens());
    let mut diagnosis = Diagnosis {
        verdict: found.verdict(),
        repairs: Vec::new(),
        solutions: None,
        is_finished: found.is_finished(),
    };
    if !matches!(found.verdict(), Verdict::None | Verdict::Multiple) {
        return diagnosis;
    }
    let of_shapes = shapes::repairs(puzzle, &Outlines::of(puzzle.rules()), trials.meter);
    let of_marks = match of_shapes.are_evident {
        true => Vec::new(),
        false => marks::repairs(puzzle, trials.meter),
    };
    let has_tried_all_rules = !trials.meter.is_spent();
    diagnosis.solutions = found.first().and_then(|first| trials.close_pair(first));
    diagnosis.repairs = of_shapes.repairs;
    if !of_shapes.are_evident {
        diagnosis
            .repairs
            .extend(trials.of_one_clue(found.verdict()));
        diagnosis.repairs.extend(trials.swaps());
        diagnosis.repairs.extend(of_marks);
    }
    diagnosis.is_finished = has_tried_all_rules && trials.are_all_finished();
    diagnosis
}

/// No change to a digit can help outlines that make no rules.
pub(crate) fn diagnose_misdrawn(
    puzzle: &Puzzle,
    outlines: &Outlines,
    meter: &mut Meter<'_>,
) -> Diagnosis {
    Diagnosis {
        verdict: Verdict::None,
        repairs: shapes::repairs(puzzle, outlines, meter).repairs,
        solutions: None,
        is_finished: !meter.is_spent(),
    }
}

fn is_proper(repaired: &Puzzle, meter: &mut Meter<'_>) -> bool {
    meter.pay(STEPS_PER_TRIAL) && solver::solve(repaired, 2, meter).verdict() == Verdict::Unique
}
