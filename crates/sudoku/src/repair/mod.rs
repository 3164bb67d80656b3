//! Finds the mistake in a puzzle that was copied wrongly.

mod clues;
mod marks;

use crate::budget::Meter;
use crate::{Cage, Cell, Grid, Parity, Puzzle, Verdict};
use clues::ClueTrials;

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
}

/// What is wrong with a puzzle, and what would put it right.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnosis {
    /// What is known of the puzzle as it stands. With one solution the rest is empty.
    pub verdict: Verdict,
    /// Every repair that works: those of one given with the likeliest first, then the swaps, and then
    /// those of a variant's marks.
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
            Self::Sum { cage, sum } => {
                let mut cages: Vec<Cage> = rules.cages().to_vec();
                cages.iter_mut().find(|other| other.cells[0] == cage)?.sum = sum;
                rules.with_cages(cages)
            }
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
    let of_marks = marks::repairs(puzzle, trials.meter);
    let has_tried_all_marks = !trials.meter.is_spent();
    diagnosis.solutions = found.first().and_then(|first| trials.close_pair(first));
    diagnosis.repairs = trials.of_one_clue(found.verdict());
    diagnosis.repairs.extend(trials.swaps());
    diagnosis.repairs.extend(of_marks);
    diagnosis.is_finished = has_tried_all_marks && trials.are_all_finished();
    diagnosis
}
