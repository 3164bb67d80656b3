//! Rating on the scale of Sudoku Explainer 1.2.1: take the first kind of step that applies, again
//! and again, and keep the highest value.
//!
//! Up to 4.4 a step never spoils another, so the order within a row does not matter and all its
//! instances are applied at once, from the finders that hints use. Above that one step is taken at
//! a time, and ties are broken as the scale breaks them, since they change the path.

mod branching;
mod bug;
mod direct;
mod exclusion;
mod forest;
mod graph;
mod ids;
mod inner;
mod loops;
pub(super) mod nested;
mod replay;
mod simple_chains;
#[cfg(test)]
mod tests;

use super::{Technique, board::Board, cell_set::CellSet, focus::Focus, techniques};
use crate::{
    Difficulty, Digits, Hardest, Level, Method, Precision, Puzzle, Rating,
    budget::{Interrupt, Meter},
};
use forest::{Forest, Ground, Reach};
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
    /// `None` if there is nothing to remove.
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

fn heaviest_with(bonus: u8) -> usize {
    2 + ((4 + usize::from(bonus) % 2 * 2) << (bonus / 2))
}

/// A row of the scale, with the lowest value that it can give.
struct Row {
    lowest: u8,
    method: Method,
    way: Way,
}

enum Way {
    /// Places every instance, and says whether there was one.
    Fill(fn(&mut Board) -> bool),
    Shared(Technique),
    First(fn(&Board) -> Option<Finding>),
    /// Looks only at patterns with one of these cells.
    Exclusion(fn(&Board, CellSet) -> Option<Finding>),
    SimpleChains,
    Branching(Reach),
    Nested(Reach),
}

macro_rules! rows {
    ($($lowest:literal $method:ident $way:expr;)*) => {
        &[$(Row { lowest: $lowest, method: Method::$method, way: $way }),*]
    };
}

const ROWS: &[Row] = rows! {
    10 FullHouse Way::Fill(Board::fill_full_houses);
    12 HiddenSingle Way::Fill(|board| board.fill_hidden_singles(board.boxes()));
    15 HiddenSingle Way::Fill(|board| board.fill_hidden_singles(board.lines()));
    17 DirectPointing Way::Fill(|board| direct::intersections(board, Technique::Pointing));
    19 DirectClaiming Way::Fill(|board| direct::intersections(board, Technique::Claiming));
    20 DirectHiddenPair Way::Fill(|board| direct::hidden_sets(board, 2));
    23 NakedSingle Way::Fill(Board::fill_naked_singles);
    25 DirectHiddenTriple Way::Fill(|board| direct::hidden_sets(board, 3));
    26 Pointing Way::Shared(Technique::Pointing);
    28 Claiming Way::Shared(Technique::Claiming);
    30 NakedPair Way::Shared(Technique::NakedPair);
    32 XWing Way::Shared(Technique::XWing);
    34 HiddenPair Way::Shared(Technique::HiddenPair);
    36 NakedTriple Way::Shared(Technique::NakedTriple);
    38 Swordfish Way::Shared(Technique::Swordfish);
    40 HiddenTriple Way::Shared(Technique::HiddenTriple);
    42 XyWing Way::Shared(Technique::XyWing);
    44 XyzWing Way::Shared(Technique::XyzWing);
    45 UniqueRectangle Way::First(loops::find);
    50 NakedQuad Way::Shared(Technique::NakedQuad);
    52 Jellyfish Way::Shared(Technique::Jellyfish);
    54 HiddenQuad Way::Shared(Technique::HiddenQuad);
    56 Bug Way::First(bug::find);
    62 AlignedPairExclusion Way::Exclusion(exclusion::pair);
    65 Cycle Way::SimpleChains;
    75 AlignedTripleExclusion Way::Exclusion(exclusion::triple);
    75 Nishio Way::Branching(Reach::OneDigit);
    80 MultipleChain Way::Branching(Reach::Static);
    85 DynamicChain Way::Branching(Reach::Dynamic);
    90 DynamicPatternChain Way::Branching(Reach::WithPatterns);
    95 NestedChain Way::Nested(Reach::NestedSimple);
    100 NestedChain Way::Nested(Reach::NestedStatic);
    105 NestedChain Way::Nested(Reach::NestedDynamic);
};

/// Chains within chains within chains, which are not searched.
const BEYOND: u8 = 110;
/// Once the rating has reached this, plain hidden triples may stand in for all the direct rows.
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
    since_row: [Focus; ROWS.len()],
}

impl Changes {
    fn new(board: &Board) -> Self {
        Self {
            seen: board.candidates,
            since_row: [Focus::ALL; ROWS.len()],
        }
    }

    fn update(&mut self, board: &Board) {
        let latest = Focus::of_changes(board, &mut self.seen);
        self.since_row
            .iter_mut()
            .for_each(|focus| focus.widen(&latest));
    }
}

impl Rater {
    /// For a puzzle under the classic rules. It stops, with a lower bound, as soon as the rating is
    /// known to pass `ceiling`.
    pub(crate) fn rate(
        &mut self,
        puzzle: &Puzzle,
        ceiling: Rating,
        meter: &mut Meter<'_>,
    ) -> Difficulty {
        let mut board = Board::of_puzzle(puzzle);
        board.assume_unique(puzzle);
        let mut difficulty = meter.lend(MOST_STEPS, |meter| self.rate_board(board, ceiling, meter));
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

    /// The value and kind of the step taken, or as an error the least that the next one needs.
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
        for (row, focus) in ROWS.iter().zip(&mut changes.since_row) {
            let plain = (row.lowest, row.method);
            if row.lowest > ceiling.0 || !meter.pay(board.pass_cost()) {
                return Err(plain);
            }
            let finding = match row.way {
                Way::Fill(fill) if !skips_fills && fill(board) => return Ok(plain),
                Way::Fill(_) => None,
                Way::Shared(technique) => {
                    let steps = techniques::instances_within(
                        board,
                        technique.into(),
                        &std::mem::take(focus),
                        Interrupt::default(),
                    );
                    if board.apply_all(steps) {
                        return Ok(plain);
                    }
                    None
                }
                Way::First(find) => find(board),
                Way::Exclusion(find) => find(board, focus.cells),
                Way::SimpleChains => {
                    self.graph.read(board);
                    simple_chains::find(board, &self.graph, meter)
                }
                Way::Branching(reach) => {
                    let ground = Ground {
                        board,
                        graph: &self.graph,
                        reach,
                    };
                    branching::find(ground, &mut self.forest, focus.digits, plain, meter)
                }
                Way::Nested(reach) => {
                    let ground = Ground {
                        board,
                        graph: &self.graph,
                        reach,
                    };
                    branching::find_nested(ground, &mut self.forest, row.lowest, so_far, meter)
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
            *focus = Focus::default();
        }
        Err((BEYOND, Method::NestedChain))
    }
}
