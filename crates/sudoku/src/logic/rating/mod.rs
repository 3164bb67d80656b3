//! Rating on the scale of Sudoku Explainer 1.2.1: take the first kind of step that applies, again
//! and again, and keep the highest value.
//!
//! The scale is a table with a row for each kind of step. Up to 4.4 no step spoils another, so all
//! instances of a row are applied at once, using the finders that hints use. Above that, one step
//! is taken at a time. Ties are broken as the Explainer breaks them, since the choice changes the
//! later steps.

mod branching;
mod bug;
mod direct;
mod exclusion;
mod forest;
mod graph;
mod id_set;
mod inner;
mod loops;
pub(super) mod nested;
mod replay;
mod simple_chains;
#[cfg(test)]
mod tests;

use super::board::Board;
use super::cell_set::CellSet;
use super::dirty_set::DirtySet;
use super::{Technique, techniques};
use crate::budget::{Interrupt, Meter};
use crate::{Difficulty, Digits, Hardest, Level, Method, Precision, Puzzle, Rating};
use forest::{Context, Forest, Inference};
use graph::Graph;

/// The budget's steps after which a rating stops, with a lower bound.
const MOST_STEPS: u64 = 20_000_000;

/// A step of the scale.
struct Finding {
    value: u8,
    method: Method,
    /// Cells, with the candidates that each loses.
    removals: Vec<(usize, Digits)>,
}

impl Finding {
    /// Returns `None` if there is nothing to remove.
    fn new(
        board: &Board,
        (value, method): (u8, Method),
        removals: impl IntoIterator<Item = (usize, Digits)>,
    ) -> Option<Self> {
        let removals = removals
            .into_iter()
            .map(|(cell, gone)| (cell, gone & board.candidates[cell]));
        let removals: Vec<_> = removals.filter(|(_, gone)| !gone.is_empty()).collect();
        (!removals.is_empty()).then_some(Self {
            value,
            method,
            removals,
        })
    }
}

/// What a chain with this many nodes adds to its kind's value: a tenth for passing each of
/// 4, 6, 8, 12, 16, 24… nodes beyond the first two.
fn length_bonus(nodes: usize) -> u8 {
    let beyond = nodes.saturating_sub(3).max(3);
    let doublings = beyond.ilog2() - 1;
    (2 * doublings + (beyond >> doublings & 1) as u32 - 1) as u8
}

/// Returns the most nodes that a chain can have and still get only this length bonus.
fn heaviest_with(bonus: u8) -> usize {
    2 + ((4 + usize::from(bonus) % 2 * 2) << (bonus / 2))
}

/// A row of the scale, with the lowest value that it can give.
struct Row {
    lowest: u8,
    method: Method,
    finder: Finder,
}

enum Finder {
    /// Places every instance, and says whether there was one.
    Fill(fn(&mut Board) -> bool),
    /// Applies every instance that the finder for hints gives.
    Shared(Technique),
    /// Takes the one step that the function finds.
    First(fn(&Board) -> Option<Finding>),
    /// Takes the one step that the function finds among the patterns with a changed cell.
    Exclusion(fn(&Board, CellSet) -> Option<Finding>),
    SimpleChains,
    Branching(Inference),
    Nested(Inference),
}

macro_rules! rows {
    ($($lowest:literal $method:ident $finder:expr;)*) => {
        &[$(Row { lowest: $lowest, method: Method::$method, finder: $finder }),*]
    };
}

const ROWS: &[Row] = rows! {
    10 FullHouse Finder::Fill(Board::fill_full_houses);
    12 HiddenSingle Finder::Fill(|board| board.fill_hidden_singles(board.boxes()));
    15 HiddenSingle Finder::Fill(|board| board.fill_hidden_singles(board.lines()));
    17 DirectPointing Finder::Fill(|board| direct::intersections(board, Technique::Pointing));
    19 DirectClaiming Finder::Fill(|board| direct::intersections(board, Technique::Claiming));
    20 DirectHiddenPair Finder::Fill(|board| direct::hidden_sets(board, 2));
    23 NakedSingle Finder::Fill(Board::fill_naked_singles);
    25 DirectHiddenTriple Finder::Fill(|board| direct::hidden_sets(board, 3));
    26 Pointing Finder::Shared(Technique::Pointing);
    28 Claiming Finder::Shared(Technique::Claiming);
    30 NakedPair Finder::Shared(Technique::NakedPair);
    32 XWing Finder::Shared(Technique::XWing);
    34 HiddenPair Finder::Shared(Technique::HiddenPair);
    36 NakedTriple Finder::Shared(Technique::NakedTriple);
    38 Swordfish Finder::Shared(Technique::Swordfish);
    40 HiddenTriple Finder::Shared(Technique::HiddenTriple);
    42 XyWing Finder::Shared(Technique::XyWing);
    44 XyzWing Finder::Shared(Technique::XyzWing);
    45 UniqueRectangle Finder::First(loops::find);
    50 NakedQuad Finder::Shared(Technique::NakedQuad);
    52 Jellyfish Finder::Shared(Technique::Jellyfish);
    54 HiddenQuad Finder::Shared(Technique::HiddenQuad);
    56 Bug Finder::First(bug::find);
    62 AlignedPairExclusion Finder::Exclusion(exclusion::pair);
    65 Cycle Finder::SimpleChains;
    75 AlignedTripleExclusion Finder::Exclusion(exclusion::triple);
    75 Nishio Finder::Branching(Inference::OneDigit);
    80 MultipleChain Finder::Branching(Inference::Static);
    85 DynamicChain Finder::Branching(Inference::Dynamic);
    90 DynamicPatternChain Finder::Branching(Inference::WithPatterns);
    95 NestedChain Finder::Nested(Inference::NestedSimple);
    100 NestedChain Finder::Nested(Inference::NestedStatic);
    105 NestedChain Finder::Nested(Inference::NestedDynamic);
};

/// The value given when no row applies. Such a step needs chains nested twice over, which are not
/// searched.
const BEYOND: u8 = 110;
/// Once the rating has reached this value, the direct rows cannot raise it, and the plain patterns
/// find all that they would. So they are skipped.
const ABOVE_DIRECT_ROWS: u8 = 40;

/// Whether some step of the scale has this value.
pub(crate) fn is_on_scale(rating: Rating) -> bool {
    matches!(rating.0, 45..=62 | 65..) || ROWS.iter().any(|row| row.lowest == rating.0)
}

/// Rates puzzles that have one solution. It keeps its buffers from one to the next.
#[derive(Default)]
pub(crate) struct Rater {
    graph: Graph,
    forest: Forest,
    highest_within_ceiling: u8,
}

/// For each row, what has changed since it last had nothing left to find.
struct Changes {
    seen: [Digits; 256],
    since_row: [DirtySet; ROWS.len()],
}

impl Changes {
    fn new(board: &Board) -> Self {
        Self {
            seen: board.candidates,
            since_row: [DirtySet::ALL; ROWS.len()],
        }
    }

    fn update(&mut self, board: &Board) {
        let latest = DirtySet::of_changes(board, &mut self.seen);
        self.since_row
            .iter_mut()
            .for_each(|dirty| dirty.widen(&latest));
    }
}

impl Rater {
    /// Rates a puzzle under the classic rules. It stops, with a lower bound, as soon as the rating
    /// is known to pass `ceiling`.
    pub(crate) fn rate(
        &mut self,
        puzzle: &Puzzle,
        ceiling: Rating,
        meter: &mut Meter<'_>,
    ) -> Difficulty {
        let mut board = Board::of_puzzle(puzzle);
        board.assume_unique(puzzle);
        let mut difficulty =
            meter.with_limit(MOST_STEPS, |meter| self.rate_board(board, ceiling, meter));
        if puzzle.is_classic() {
            let by_clues = Level::by_clues(puzzle.givens());
            difficulty.least_level = difficulty.least_level.max(by_clues);
        }
        difficulty
    }

    /// The highest value among the last puzzle's steps that did not pass the ceiling.
    pub(crate) fn highest_within_ceiling(&self) -> Rating {
        Rating(self.highest_within_ceiling)
    }

    fn rate_board(
        &mut self,
        mut board: Board,
        ceiling: Rating,
        meter: &mut Meter<'_>,
    ) -> Difficulty {
        let mut value = 0;
        let mut hardest = None;
        let mut precision = Precision::Exact;
        let mut changes = Changes::new(&board);
        while precision == Precision::Exact && !board.open.is_empty() {
            self.highest_within_ceiling = value;
            let step = self.take_step(&mut board, &mut changes, value, ceiling, meter);
            let (step_value, method) = step.unwrap_or_else(|bound| bound);
            if step_value > value || step.is_err() && method == Method::NestedChain {
                value = step_value.max(value);
                hardest = Some(method);
            }
            precision = match step {
                Ok(_) if value <= ceiling.0 => Precision::Exact,
                Err((BEYOND, _)) => Precision::Beyond,
                _ => Precision::AtLeast,
            };
        }
        Difficulty {
            rating: Some(Rating(value)),
            precision,
            least_level: Rating(value).level(),
            hardest_so_far: hardest.map(Hardest::Method),
        }
    }

    /// Takes the next step, and returns its value and method. If it has to stop first, the error
    /// has the least value and method that the step could have.
    fn take_step(
        &mut self,
        board: &mut Board,
        changes: &mut Changes,
        so_far: u8,
        ceiling: Rating,
        meter: &mut Meter<'_>,
    ) -> Result<(u8, Method), (u8, Method)> {
        let skips_fills = so_far >= ABOVE_DIRECT_ROWS;
        if skips_fills {
            board.fill_singles();
        }
        if board.open.is_empty() {
            return Ok((0, Method::FullHouse));
        }
        changes.update(board);
        for (row, dirty) in ROWS.iter().zip(&mut changes.since_row) {
            let plain = (row.lowest, row.method);
            if row.lowest > ceiling.0 || !meter.pay(board.pass_cost()) {
                return Err(plain);
            }
            let finding = match row.finder {
                Finder::Fill(fill) if !skips_fills && fill(board) => return Ok(plain),
                Finder::Fill(_) => None,
                Finder::Shared(technique) => {
                    let steps = techniques::instances_within(
                        board,
                        technique.into(),
                        &std::mem::take(dirty),
                        Interrupt::default(),
                    );
                    if board.apply_all(steps) {
                        return Ok(plain);
                    }
                    None
                }
                Finder::First(find) => find(board),
                Finder::Exclusion(find) => find(board, dirty.cells),
                Finder::SimpleChains => {
                    self.graph.read(board);
                    simple_chains::find(board, &self.graph, meter)
                }
                Finder::Branching(inference) => {
                    let context = Context {
                        board,
                        graph: &self.graph,
                        inference,
                    };
                    branching::find(context, &mut self.forest, dirty.digits, plain, meter)
                }
                Finder::Nested(inference) => {
                    let context = Context {
                        board,
                        graph: &self.graph,
                        inference,
                    };
                    branching::find_nested(context, &mut self.forest, row.lowest, so_far, meter)
                }
            };
            if meter.is_spent() {
                return Err(plain);
            }
            if let Some(Finding {
                value,
                method,
                removals,
            }) = finding
            {
                for (cell, digits) in removals {
                    digits.iter().for_each(|digit| board.eliminate(cell, digit));
                }
                return Ok((value, method));
            }
            *dirty = DirtySet::default();
        }
        Err((BEYOND, Method::NestedChain))
    }
}
