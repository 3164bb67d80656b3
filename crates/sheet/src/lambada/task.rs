//! One board on a sheet and in the key.

use super::board::Picture;
use crate::block::{Block, SMALL};
use crate::engines::Engines;
use crate::exercise::Exercise;
use crate::refusal::{Refusal, time_ran_out};
use hamle_coach::lambada::{Drill, chase_from};
use hamle_coach::{Ordinal, Words, say};
use hamle_lambada::{Board, Outcome, Puzzle, Target};

/// Of more presses, the table gives only the number.
const MOST_LISTED: usize = 15;
const MOST_NAMED: usize = 12;
/// With more shortest solutions, the key only says how to check one.
const MOST_SHOWN: usize = 3;
const WIDEST_SEARCHED: usize = 9;

/// What a pupil is asked about a board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ask {
    /// A solution with the fewest presses.
    Fewest,
    /// Any solution, which earns more the shorter it is.
    FewForPoints,
    /// Any solution.
    Anyhow,
    /// Whether there is one.
    Whether,
}

pub(super) struct Task {
    pub(super) puzzle: Puzzle,
    pub(super) outcome: Outcome,
    /// The other shortest solutions; `None` if there may be more than are worth showing.
    others: Option<Vec<Board>>,
    pub(super) drill: Option<Drill>,
    pub(super) ask: Ask,
    is_explained: bool,
    words: Words,
}

impl Task {
    pub(super) fn new(
        puzzle: Puzzle,
        number: Ordinal,
        is_explained: bool,
        words: Words,
        engines: &dyn Engines,
    ) -> Result<Self, Refusal> {
        let outcome = engines.solve_lambada(&puzzle);
        if matches!(outcome, Outcome::BestFound(_)) || engines.is_over() {
            return Err(time_ran_out(number, words));
        }
        let others = outcome
            .presses()
            .map_or(Some(Vec::new()), |presses| as_short(&puzzle, presses));
        Ok(Self {
            puzzle,
            outcome,
            others,
            drill: None,
            ask: Ask::Fewest,
            is_explained,
            words,
        })
    }

    fn task_in_words(&self, presses: &Board) -> String {
        let id = match self.ask {
            Ask::Fewest | Ask::Whether => "lambada-task",
            Ask::FewForPoints => "lambada-for-points",
            Ask::Anyhow => "lambada-anyhow",
        };
        say!(
            self.words,
            id,
            target = self.puzzle.target().id(),
            count = presses.count()
        )
    }

    fn answer(&self, width: f32, presses: Option<&Board>, text: &str) -> Block {
        let mut picture = Picture::new(self.puzzle.lit());
        picture.has_axes = self.is_explained;
        picture.crossed = presses;
        if let Outcome::Unsolvable(witness) = &self.outcome {
            picture.ringed = Some(witness);
        }
        let mut block = Block::new(width);
        block.add(0.0, &picture.draw(width, width));
        if self.is_explained {
            block.top += 2.0;
            block.paragraph(0.0, text, SMALL);
        }
        block
    }
}

/// A solution follows from its top row, so trying every top row finds them all.
fn as_short(puzzle: &Puzzle, presses: &Board) -> Option<Vec<Board>> {
    let size = puzzle.size();
    if size.nullity() == 0 {
        return Some(Vec::new());
    }
    if size.width() > WIDEST_SEARCHED {
        let count = *puzzle.solution_lengths()?.get(&presses.count())?;
        return (count == 1).then(Vec::new);
    }
    let solution_from = |row: usize| {
        let top = size.top_row().filter(|cell| row >> cell.x_index() & 1 == 1);
        let all = chase_from(puzzle, top)?;
        puzzle.play_all(&all).ok()?.is_solved().then_some(all)
    };
    let solutions = (0..1 << size.width()).filter_map(solution_from);
    let others: Vec<Board> = solutions
        .filter(|other| other.count() == presses.count() && other != presses)
        .collect();
    (others.len() < MOST_SHOWN).then_some(others)
}

impl Exercise for Task {
    fn identity(&self) -> String {
        let size = self.puzzle.size();
        let lit: Vec<_> = self
            .puzzle
            .lit()
            .cells()
            .map(|cell| [cell.x, cell.y])
            .collect();
        let is_on = self.puzzle.target() == Target::On;
        format!("{}x{} {is_on} {lit:?}", size.width(), size.height())
    }

    fn caption(&self) -> String {
        match self.outcome.presses() {
            Some(presses) if self.ask != Ask::Whether => self.task_in_words(presses),
            _ => say!(
                self.words,
                "lambada-question",
                target = self.puzzle.target().id()
            ),
        }
    }

    fn question(&self, width: f32, height: f32) -> Block {
        let mut picture = Picture::new(self.puzzle.lit());
        picture.has_axes = true;
        let board = picture.draw(width, height);
        // The caption needs its room, however narrow the board is.
        let mut block = Block::new(board.width.max(width.min(160.0)));
        block.add(0.0, &board);
        block
    }

    fn mark(&self) -> String {
        let Some(presses) = self.outcome.presses() else {
            return say!(self.words, "no");
        };
        if self.ask == Ask::Whether {
            return say!(self.words, "yes");
        }
        let star = if self.others.as_ref().is_some_and(Vec::is_empty) {
            ""
        } else {
            "*"
        };
        let size = self.puzzle.size();
        let is_listed =
            (1..=MOST_LISTED).contains(&presses.count()) && size.width().max(size.height()) <= 9;
        let cells: String = presses
            .cells()
            .map(|cell| format!(" {}{}", cell.x, cell.y))
            .collect();
        let list = if is_listed {
            format!(":{cells}")
        } else {
            String::new()
        };
        format!("{}{star}{list}", presses.count())
    }

    fn answers(&self, width: f32) -> Vec<Block> {
        let Some(presses) = self.outcome.presses() else {
            return vec![self.answer(width, None, &say!(self.words, "no"))];
        };
        let mut cells = String::new();
        if presses.count() <= MOST_NAMED {
            cells.extend(
                presses
                    .cells()
                    .map(|cell| format!(" ({},{})", cell.x, cell.y)),
            );
        }
        let others = self
            .others
            .iter()
            .flatten()
            .filter(|_| self.ask != Ask::Whether)
            .map(|other| self.answer(width, Some(other), ""));
        [self.answer(
            width,
            Some(presses),
            &(self.task_in_words(presses) + &cells),
        )]
        .into_iter()
        .chain(others)
        .collect()
    }

    fn hard_step(&self) -> Option<String> {
        self.drill?
            .hard_step(&self.puzzle, self.outcome.presses()?, self.words.language())
    }

    fn legend(&self) -> Option<String> {
        let id = if self.outcome.presses().is_some() {
            "lambada-legend"
        } else {
            "lambada-witness"
        };
        Some(say!(self.words, id))
    }

    fn points(&self) -> u64 {
        match self.outcome.presses() {
            Some(presses) if self.ask != Ask::Whether => 5 * presses.count().max(1) as u64,
            _ => 20,
        }
    }

    fn fewest_presses(&self) -> Option<usize> {
        let fewest = self.outcome.presses()?.count();
        (self.ask == Ask::FewForPoints && fewest > 0).then_some(fewest)
    }

    fn topic(&self) -> String {
        match self.drill {
            Some(drill) => say!(self.words, "lambada-topic", drill = drill.id()),
            None => {
                let size = self.puzzle.size();
                format!("{}×{} · {}", size.width(), size.height(), self.section().1)
            }
        }
    }

    fn section(&self) -> (usize, String) {
        match self.outcome.presses().map(Board::count) {
            Some(count) if self.ask != Ask::Whether => {
                (count, say!(self.words, "presses", count = count))
            }
            _ => (usize::MAX, say!(self.words, "lambada-possible")),
        }
    }
}
