//! Boards on which one idea of the lessons is due, and no later one.

use super::method::{Table, combined, in_row};
use crate::words::LAMBADA;
use crate::{Language, Ordinal, say};
use hamle_lambada::{Board, Cell, Puzzle, Size, Target};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

/// A kind of exercise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drill {
    /// Find two crosses that overlap, on a 4×4.
    TwoPresses,
    /// Find three.
    ThreePresses,
    /// Chase the lights of a 4×4.
    Chase,
    /// Use the table of a 3×3.
    SmallTable,
    /// Use the table of a 5×5.
    Table,
    /// Shorten the solution of a 5×5 by a quiet pattern.
    Quiet,
    /// Do the same on a 9×9.
    Large,
}

impl Drill {
    /// Every kind, the easiest first.
    pub const ALL: [Self; 7] = [
        Self::TwoPresses,
        Self::ThreePresses,
        Self::Chase,
        Self::SmallTable,
        Self::Table,
        Self::Quiet,
        Self::Large,
    ];

    /// The name in JSON.
    pub fn id(self) -> &'static str {
        [
            "two-presses",
            "three-presses",
            "chase",
            "small-table",
            "table",
            "quiet",
            "large",
        ][self as usize]
    }

    /// The size of its boards.
    pub fn size(self) -> Size {
        let side = [4, 4, 4, 3, 5, 5, 9][self as usize];
        Size::new(side, side).expect("these sides are within the limits")
    }

    /// Whether the pupil has been taught enough to find a shortest solution.
    pub fn asks_for_fewest(self) -> bool {
        !matches!(self, Self::Chase | Self::SmallTable | Self::Table)
    }

    /// A board of this kind. Presses are drawn at random until they make one.
    pub fn board(self, seed: u64) -> Puzzle {
        let counts = [2..=2, 3..=3, 4..=6, 3..=6, 5..=8, 6..=9, 10..=14];
        let size = self.size();
        let rng = &mut Pcg64::seed_from_u64(seed);
        loop {
            let count = rng.random_range(counts[self as usize].clone());
            let mut presses = Board::empty(size);
            while presses.count() < count {
                let cell = Cell::at(
                    rng.random_range(0..size.width()),
                    rng.random_range(0..size.height()),
                );
                _ = presses.insert(cell);
            }
            if let Some(puzzle) = self.made_by(&presses) {
                return puzzle;
            }
        }
    }

    /// The board that these presses light, if they are its one shortest solution and it is of this kind.
    fn made_by(self, presses: &Board) -> Option<Puzzle> {
        let size = self.size();
        let puzzle = Puzzle::new(Board::empty(size), Target::Off)
            .play_all(presses)
            .ok()?;
        let table = Table::of(size)?;
        let by_hand = table.solve(&puzzle)?;
        let needs_table = !in_row(&by_hand, size.height()).is_empty();
        let suits = match self {
            Self::TwoPresses | Self::ThreePresses => !overlaps(presses).is_empty(),
            Self::Chase => by_hand == *presses && !in_row(puzzle.lit(), size.height()).is_empty(),
            Self::SmallTable | Self::Table => by_hand == *presses && needs_table,
            Self::Quiet | Self::Large => table
                .quiet_patterns()
                .contains(&combined(&by_hand, presses)),
        };
        let is_shortest = || {
            let lengths = puzzle.solution_lengths().unwrap_or_default();
            lengths.first_key_value() == Some((&presses.count(), &1))
        };
        (suits && is_shortest()).then_some(puzzle)
    }

    /// What a teacher should know about one of its boards: the step at which pupils get stuck.
    pub fn hard_step(
        self,
        puzzle: &Puzzle,
        shortest: &Board,
        language: Language,
    ) -> Option<String> {
        let words = LAMBADA.words(language);
        let top = puzzle.size().height();
        let table = Table::of(puzzle.size())?;
        let by_hand = table.solve(puzzle)?;
        let buttons = in_row(&by_hand, top);
        Some(match self {
            Self::TwoPresses | Self::ThreePresses => {
                let lamps = overlaps(shortest)
                    .into_iter()
                    .map(|cell| format!("({},{})", cell.x, cell.y));
                say!(words, "hard-overlap", lamps = language.list(lamps))
            }
            Self::Chase => say!(
                words,
                "hard-chase",
                lamps = language.list(in_row(puzzle.lit(), top))
            ),
            Self::SmallTable | Self::Table => {
                let chased = puzzle.play_all(&puzzle.chase()).ok()?;
                let lamps = language.list(in_row(chased.lit(), 1));
                say!(
                    words,
                    "hard-table",
                    lamps = lamps,
                    buttons = language.list(buttons)
                )
            }
            Self::Quiet | Self::Large => {
                let added = combined(&by_hand, shortest);
                let index = table
                    .quiet_patterns()
                    .iter()
                    .position(|pattern| *pattern == added)?;
                say!(
                    words,
                    "hard-pattern",
                    top = buttons.len(),
                    buttons = language.list(buttons),
                    long = by_hand.count(),
                    pattern = Ordinal::at(index),
                    short = shortest.count()
                )
            }
        })
    }
}

/// The lamps that just two of these presses reach, which therefore look untouched.
fn overlaps(presses: &Board) -> Vec<Cell> {
    let is_reached_twice = |lamp: &Cell| {
        let reaches = |press: &Cell| press.x.abs_diff(lamp.x) + press.y.abs_diff(lamp.y) <= 1;
        presses.cells().filter(reaches).count() == 2
    };
    Board::full(presses.size())
        .cells()
        .filter(is_reached_twice)
        .collect()
}
