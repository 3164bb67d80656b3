mod grid;
mod making;
mod task;
mod teaching;

pub use grid::bare_grid;

use crate::booklet::Booklet;
use crate::content::Content;
use crate::deal::{Deal, Needs};
use crate::exercise::Exercise;
use crate::order::{Layout, Order, Refusal};
use crate::page::Frame;
use hamle_coach::{Allowance, Ordinal, say, sudoku};
use hamle_sudoku::{Grid, Level, Position, Size, Variant, Wish};
use task::{Purpose, Task};

/// Which Sudoku puzzles go on the sheets.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct SudokuOrder {
    /// With no level, ratings or technique, each sheet rises from easy to hard.
    pub wish: Wish,
    /// These, instead of generated ones. Of the wish only the technique then counts, for the
    /// lesson and the key.
    pub puzzles: Vec<Grid>,
    /// Heads each sheet with the technique's lesson.
    pub lesson: bool,
    /// More given puzzles, which may be variants.
    pub starts: Vec<Position>,
    /// The rules of the generated puzzles, which each sheet takes in turn. By default those of the wish.
    pub kinds: Vec<Vec<Variant>>,
    /// Their sizes, each with every kind. By default that of the wish.
    pub sizes: Vec<Size>,
    /// Their levels, which share each sheet equally. By default that of the wish.
    pub levels: Vec<Level>,
    /// Asks for the technique alone, in the positions where it is due.
    pub practice: bool,
}

impl SudokuOrder {
    fn needs(&self, largest: Size, has_lesson: bool, layout: Layout) -> Needs {
        let shares_page = has_lesson && layout == Layout::Worksheet;
        let is_of_variant = self
            .wish
            .technique
            .is_some_and(|own| own.technique().variant().is_some());
        let per_page = match largest {
            Size::Four | Size::Six if !shares_page => 6,
            Size::Six if is_of_variant => 2,
            Size::Nine if shares_page => 2,
            Size::Four | Size::Six | Size::Nine => 4,
            _ => 1,
        };
        Needs {
            per_page,
            kinds: self.all_kinds().len(),
            has_lesson,
        }
    }
}

impl Order {
    /// Sudoku sheets. The key has each solution, and the step that the puzzle is about.
    pub fn sudoku(&self, wanted: &SudokuOrder, allowance: &Allowance) -> Result<Booklet, Refusal> {
        let words = self.words();
        let technique = wanted.wish.technique;
        let mut warnings = Vec::new();
        let plain = wanted.puzzles.iter().cloned().map(Position::new);
        let given: Vec<Position> = plain.chain(wanted.starts.iter().cloned()).collect();
        let sizes = wanted.all_kinds().into_iter().map(|(size, _)| size);
        let largest = given
            .iter()
            .map(Position::size)
            .max()
            .or(sizes.max())
            .unwrap_or(wanted.wish.size);
        let lesson = technique
            .filter(|_| wanted.lesson)
            .and_then(|own| sudoku::lesson(own, self.voice));
        let needs = wanted.needs(largest, lesson.is_some(), self.layout);
        let (deal, puzzles) = if given.is_empty() {
            let deal = self.deal(needs, None)?;
            (deal, self.make_sudoku(wanted, deal, allowance)?)
        } else {
            self.deal_given(&given, needs, &mut warnings)?
        };

        let purpose = self.purpose(wanted, deal);
        let task = |(puzzle, number)| Task::new(puzzle, number, purpose, allowance);
        let tasks: Vec<Task> = puzzles
            .into_iter()
            .zip(Ordinal::all())
            .map(task)
            .collect::<Result<_, _>>()?;
        let strays = tasks.iter().filter(|task| !task.has_wanted_step()).count();
        if technique.is_some() && strays > 0 {
            warnings.push(say!(words, "technique-unused", count = strays));
        }

        let width = Frame::of(self).width;
        let name = technique.map(|own| self.voice.technique(own));
        let content = Content {
            rules: self.sudoku_rules(&tasks, purpose, largest),
            usual_title: name.map_or("Sudoku".to_owned(), |name| format!("Sudoku: {name}")),
            lesson: lesson
                .iter()
                .map(|lesson| teaching::lesson(lesson, width))
                .collect(),
            examples: teaching::examples(self, &tasks, allowance)?,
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
            is_generated: given.is_empty(),
            warnings,
        };
        content.lay_out(self, deal, allowance)
    }

    fn purpose(&self, wanted: &SudokuOrder, deal: Deal) -> Purpose {
        Purpose {
            technique: wanted.wish.technique,
            is_practice: wanted.practice && wanted.wish.technique.is_some(),
            is_marked: self.layout != Layout::Book,
            is_explained: self.explains(deal),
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
        match purpose.technique.filter(|_| purpose.is_practice) {
            Some(own) => say!(
                self.words(),
                "sudoku-practice",
                name = self.voice.technique(own)
            ),
            None if purpose.is_marked => {
                format!("{rules} {}", say!(self.words(), "sudoku-marked-rows"))
            }
            None => rules,
        }
    }
}
