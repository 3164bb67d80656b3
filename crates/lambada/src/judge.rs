//! Judges a list of presses, and recognises the usual misreadings of the problem.

use crate::{Board, Cell, Puzzle, Size, bits, chase};

/// The presses that somebody handed in, which may be wrong in any way.
#[derive(Clone, Debug)]
pub struct Submission {
    count: u64,
    /// The cells that are pressed an odd number of times: as written, with x and y swapped, and
    /// counted from 0. A reading becomes `None` once one of its presses is off the board.
    as_written: Option<Board>,
    swapped: Option<Board>,
    from_zero: Option<Board>,
}

/// A usual misreading of the problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    /// The presses are written `y x`.
    SwappedAxes,
    /// y is counted from the top.
    YFromTop,
    /// Cells are counted from 0.
    FromZero,
    /// The presses reach the other target.
    OppositeTarget,
}

impl Submission {
    /// No presses yet, for a board of this size.
    pub fn new(size: Size) -> Self {
        let empty = || Some(Board::empty(size));
        Self {
            count: 0,
            as_written: empty(),
            swapped: empty(),
            from_zero: empty(),
        }
    }

    /// Adds a press, on the board or not.
    pub fn press(&mut self, x: i64, y: i64) {
        self.count += 1;
        let next = |coordinate: i64| coordinate.saturating_add(1);
        let readings = [
            (&mut self.as_written, x, y),
            (&mut self.swapped, y, x),
            (&mut self.from_zero, next(x), next(y)),
        ];
        for (reading, x, y) in readings {
            let [x, y] = [x, y].map(|coordinate| usize::try_from(coordinate).unwrap_or(0));
            if let Some(board) = reading
                && board.toggle(Cell { x, y }).is_err()
            {
                *reading = None;
            }
        }
    }

    /// The number of presses, repeated ones included.
    pub fn count(&self) -> u64 {
        self.count
    }

    /// The position that the presses leave; `None` if one of them is not on the puzzle's board.
    pub fn replay(&self, puzzle: &Puzzle) -> Option<Puzzle> {
        puzzle.play_all(self.as_written.as_ref()?).ok()
    }

    /// The fewest slips that would make these presses a solution. Empty if none is needed, and if
    /// none helps.
    pub fn slips(&self, puzzle: &Puzzle) -> Vec<Slip> {
        let readings = [
            (None, &self.as_written),
            (Some(Slip::SwappedAxes), &self.swapped),
            (Some(Slip::FromZero), &self.from_zero),
        ];
        let wrong = puzzle.wrong_lamps();
        let mut explanations = Vec::new();
        for (slip, presses) in readings {
            let Some(presses) = presses
                .as_ref()
                .filter(|presses| presses.size() == puzzle.size())
            else {
                continue;
            };
            let flipped = chase::flipped_by(presses);
            for (mirror, mut left) in [
                (Some(Slip::YFromTop), flipped.upside_down()),
                (None, flipped),
            ] {
                bits::xor(&mut left.words, &wrong.words);
                let opposite =
                    (left.count() == puzzle.size().cell_count()).then_some(Slip::OppositeTarget);
                if left.count() == 0 || opposite.is_some() {
                    explanations.push([slip, mirror, opposite].into_iter().flatten().collect());
                }
            }
        }
        explanations
            .into_iter()
            .min_by_key(Vec::len)
            .unwrap_or_default()
    }
}

impl From<Board> for Submission {
    /// Each cell of the board pressed once.
    fn from(presses: Board) -> Self {
        Self {
            count: presses.count() as u64,
            as_written: Some(presses),
            swapped: None,
            from_zero: None,
        }
    }
}
