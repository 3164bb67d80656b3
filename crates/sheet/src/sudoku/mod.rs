mod grid;
mod making;
mod notes;
mod task;
mod teaching;

pub use grid::bare_grid;

use crate::booklet::Booklet;
use crate::content::Content;
use crate::deal::{Deal, Needs};
use crate::engines::Engines;
use crate::exercise::Exercise;
use crate::order::{Layout, Order};
use crate::refusal::Refusal;
use crate::set::Set;
use hamle_coach::sudoku::Topic;
use hamle_coach::{Ordinal, say};
use hamle_sudoku::{Grid, Position, Selector, Size, Variant, Wish};
use task::{Purpose, Task};

/// Which Sudoku puzzles go on the sheets.
#[derive(Clone, Debug)]
pub struct SudokuOrder {
    /// Where they come from.
    pub puzzles: SudokuPuzzles,
    /// The technique that the lesson and the key are about.
    pub technique: Option<Selector>,
    /// Heads each sheet with the technique's lesson, or without one with the rules.
    pub lesson: bool,
    /// Asks for the technique alone, in the positions where it is due.
    pub practice: bool,
}

/// Where the puzzles of a [`SudokuOrder`] come from.
#[derive(Clone, Debug)]
pub enum SudokuPuzzles {
    /// These very ones.
    Given(Vec<Position>),
    /// New ones of these kinds, which each sheet takes in turn. A kind has a wish for each level, and
    /// those share a sheet equally from its start to its end. No list may be empty.
    New(Vec<Vec<Wish>>),
}

impl SudokuPuzzles {
    fn largest(&self) -> Size {
        let largest = match self {
            Self::Given(positions) => positions.iter().map(Position::size).max(),
            Self::New(kinds) => kinds.iter().flatten().map(|wish| wish.size).max(),
        };
        largest.unwrap_or(Size::Nine)
    }

    fn kinds(&self) -> usize {
        match self {
            Self::Given(_) => 1,
            Self::New(kinds) => kinds.len(),
        }
    }
}

impl SudokuOrder {
    /// The lesson on the technique, or else on the rules of each kind of puzzle.
    fn topics(&self) -> Vec<Topic> {
        if !self.lesson {
            return Vec::new();
        }
        if let Some(selector) = self.technique {
            return vec![Topic::Technique(selector)];
        }
        let is_used = |variant: &Variant| match &self.puzzles {
            SudokuPuzzles::Given(given) => {
                given.iter().any(|position| position.rules().has(*variant))
            }
            SudokuPuzzles::New(kinds) => kinds
                .iter()
                .flatten()
                .any(|wish| wish.variants.contains(variant)),
        };
        let variants: Vec<Topic> = Variant::ALL
            .iter()
            .copied()
            .filter(is_used)
            .map(Topic::Variant)
            .collect();
        if variants.is_empty() {
            vec![Topic::Rules]
        } else {
            variants
        }
    }

    fn needs(&self, largest: Size, shares_page: bool) -> Needs {
        let is_of_variant = self
            .technique
            .is_some_and(|selector| selector.technique().variant().is_some());
        let per_page = match largest {
            Size::Four | Size::Six if !shares_page => 6,
            Size::Six if is_of_variant => 2,
            Size::Nine if shares_page => 2,
            Size::Four | Size::Six | Size::Nine => 4,
            _ => 1,
        };
        Needs {
            per_page,
            kinds: self.puzzles.kinds(),
            has_lesson: self.lesson,
        }
    }
}

impl Order {
    /// Sudoku sheets. The key has each solution, and the step that the puzzle is about.
    pub fn sudoku(&self, wanted: &SudokuOrder, engines: &dyn Engines) -> Result<Booklet, Refusal> {
        let words = self.words();
        let technique = wanted.technique;
        let mut warnings = Vec::new();
        let largest = wanted.puzzles.largest();
        // The number of puzzles follows from this, and a released request must keep its puzzles.
        let shares_page = wanted.lesson && technique.is_some();
        let needs = wanted.needs(largest, shares_page && self.layout == Layout::Worksheet);
        let (deal, puzzles) = match &wanted.puzzles {
            SudokuPuzzles::Given(given) => self.deal_given(given, needs, &mut warnings)?,
            SudokuPuzzles::New(kinds) => {
                let deal = self.deal(needs, None)?;
                if (1..kinds.len()).contains(&deal.count) {
                    warnings.push(say!(
                        words,
                        "kinds-left-out",
                        count = deal.count,
                        kinds = kinds.len()
                    ));
                }
                (
                    deal,
                    self.new_sudoku(kinds, wanted.practice, deal, engines)?,
                )
            }
        };
        let is_generated = matches!(wanted.puzzles, SudokuPuzzles::New(_));
        let set = is_generated.then(|| Set::Sudoku(puzzles.clone()));

        let purpose = self.purpose(wanted, deal);
        let task = |(puzzle, number)| Task::new(puzzle, number, purpose, engines);
        let tasks: Vec<Task> = puzzles
            .into_iter()
            .zip(Ordinal::all())
            .map(task)
            .collect::<Result<_, _>>()?;
        let without_step = tasks.iter().filter(|task| !task.has_wanted_step()).count();
        if technique.is_some() && without_step > 0 {
            warnings.push(say!(words, "technique-unused", count = without_step));
        }

        let name = technique.map(|selector| self.voice.technique(selector));
        let content = Content {
            rules: self.sudoku_rules(&tasks, purpose, largest),
            usual_title: name.map_or("Sudoku".to_owned(), |name| format!("Sudoku: {name}")),
            lesson: teaching::lessons(self, &wanted.topics(), largest),
            examples: teaching::examples(self, &tasks, engines)?,
            warm_up: None,
            most_columns: 3,
            marking: say!(
                words,
                if purpose.is_practice {
                    "sudoku-marking-step"
                } else {
                    "sudoku-marking"
                }
            ),
            answer_width: tasks.iter().map(Task::answer_width).reduce(f32::max),
            exercises: tasks
                .into_iter()
                .map(|task| Box::new(task) as Box<dyn Exercise>)
                .collect(),
            set,
            warnings,
        };
        content.lay_out(self, deal, engines)
    }

    fn purpose(&self, wanted: &SudokuOrder, deal: Deal) -> Purpose {
        Purpose {
            technique: wanted.technique,
            is_practice: wanted.practice && wanted.technique.is_some(),
            is_marked: self.layout != Layout::Book,
            is_explained: self.explains(deal),
            is_in_course: self.unit.is_some(),
            voice: self.voice,
        }
    }

    fn sudoku_rules(&self, tasks: &[Task], purpose: Purpose, largest: Size) -> String {
        let is_uniform = tasks.iter().all(|task| task.puzzle.size() == largest);
        let rules = say!(
            self.words(),
            "sudoku-rules",
            last = Grid::symbol(largest.side() as u8).to_string(),
            side = if is_uniform { largest.side() } else { 0 }
        );
        match purpose.technique {
            Some(selector) if purpose.is_practice => say!(
                self.words(),
                "sudoku-practice",
                name = self.voice.technique(selector)
            ),
            _ if purpose.is_marked => {
                format!("{rules} {}", say!(self.words(), "sudoku-marked-rows"))
            }
            _ => rules,
        }
    }
}
