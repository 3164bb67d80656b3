mod grid;
mod making;
mod notes;
mod task;
mod teaching;
mod work;

pub use grid::bare_grid;

use crate::booklet::Booklet;
use crate::content::Content;
use crate::deal::{Deal, Needs};
use crate::engines::Engines;
use crate::exercise::Exercise;
use crate::order::{Layout, Order};
use crate::refusal::Refusal;
use crate::set::Set;
use hamle_coach::sudoku::{Figure, Topic};
use hamle_coach::{Ordinal, say};
use hamle_sudoku::{Grid, Position, Selector, Size, Variant, Wish};
use making::Asked;
use task::{Purpose, Task};

/// Which Sudoku puzzles go on the sheets.
#[derive(Clone, Debug)]
pub struct SudokuOrder {
    /// Where they come from.
    pub puzzles: SudokuPuzzles,
    /// The techniques that the lessons and the key are about. Each puzzle is about one of them.
    pub techniques: Vec<Selector>,
    /// Heads each sheet with the techniques' lessons, or without any with the rules.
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
        if !self.techniques.is_empty() {
            return self
                .techniques
                .iter()
                .copied()
                .map(Topic::Technique)
                .collect();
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
        let is_of_variant =
            (self.techniques.iter()).any(|selector| selector.technique().variant().is_some());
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
        let has_technique = !wanted.techniques.is_empty();
        let mut warnings = Vec::new();
        let largest = wanted.puzzles.largest();
        // The number of puzzles follows from this, and a released request must keep its puzzles.
        let shares_page = wanted.lesson && wanted.techniques.len() == 1;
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
                    self.new_sudoku(
                        kinds,
                        if wanted.practice {
                            Asked::Step
                        } else {
                            Asked::Solution
                        },
                        deal,
                        engines,
                    )?,
                )
            }
        };
        let is_generated = matches!(wanted.puzzles, SudokuPuzzles::New(_));
        let set = is_generated.then(|| Set::Sudoku(puzzles.clone()));

        let purpose = self.purpose(wanted, &puzzles, deal);
        let wishes = match &wanted.puzzles {
            SudokuPuzzles::New(kinds) => self.wishes_of_a_sheet(kinds, deal),
            SudokuPuzzles::Given(_) => Vec::new(),
        };
        let task = |((puzzle, number), place): (_, usize)| {
            let made_for = wishes.get(place).and_then(|(_, wish)| wish.technique);
            let techniques = made_for.map_or(wanted.techniques.clone(), |selector| vec![selector]);
            Task::new(puzzle, number, &techniques, purpose, engines)
        };
        let tasks: Vec<Task> = puzzles
            .into_iter()
            .zip(Ordinal::all())
            .zip(deal.places())
            .map(task)
            .collect::<Result<_, _>>()?;
        let without_step = tasks.iter().filter(|task| !task.has_wanted_step()).count();
        if has_technique && without_step > 0 {
            warnings.push(say!(words, "technique-unused", count = without_step));
        }

        let names: Vec<String> = wanted
            .techniques
            .iter()
            .map(|&selector| self.voice.technique(selector))
            .collect();
        let of_practice = |id: &str| {
            say!(
                words,
                &format!("{id}{}", if purpose.is_practice { "-step" } else { "" })
            )
        };
        let content = Content {
            rules: self.sudoku_rules(&tasks, &names, purpose, largest),
            usual_title: match &names[..] {
                [] => "Sudoku".to_owned(),
                names => format!("Sudoku: {}", names.join(", ")),
            },
            lesson: teaching::lessons(self, &wanted.topics(), largest),
            examples: teaching::examples(self, &tasks, engines)?,
            warm_up: None,
            most_columns: 3,
            scoring: of_practice("sudoku-scoring"),
            marking: of_practice("sudoku-marking"),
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

    fn purpose(&self, wanted: &SudokuOrder, puzzles: &[Position], deal: Deal) -> Purpose {
        let has_same_rules = |pair: &[Position]| {
            pair[0].size() == pair[1].size()
                && pair[0].rules().variants().eq(pair[1].rules().variants())
        };
        Purpose {
            techniques: wanted.techniques.len(),
            is_practice: wanted.practice && !wanted.techniques.is_empty(),
            is_marked: self.layout != Layout::Book,
            is_explained: self.explains(deal),
            is_in_course: self.unit.is_some(),
            has_topic: self.has_workbook,
            // A book has its rules at the front, and a worksheet of one kind in its head.
            repeats_rules: match self.layout {
                Layout::Book => false,
                Layout::Worksheet => !puzzles.windows(2).all(has_same_rules),
                _ => true,
            },
            voice: self.voice,
        }
    }

    /// `names` are those of the techniques.
    fn sudoku_rules(
        &self,
        tasks: &[Task],
        names: &[String],
        purpose: Purpose,
        largest: Size,
    ) -> String {
        let words = self.words();
        let is_uniform = tasks.iter().all(|task| task.puzzle.size() == largest);
        let mut sentences = vec![match names {
            [name] if purpose.is_practice => say!(words, "sudoku-practice", name = name.clone()),
            _ if purpose.is_practice => say!(words, "sudoku-practice-mixed"),
            _ => say!(
                words,
                "sudoku-rules",
                last = Grid::symbol(largest.side() as u8).to_string(),
                side = if is_uniform { largest.side() } else { 0 }
            ),
        }];
        // A contest's cover says what is checked.
        if self.layout == Layout::Worksheet {
            if let Some(task) = tasks.first().filter(|_| !purpose.repeats_rules) {
                let rules = Figure(task.puzzle.rules()).rules(self.voice).into_iter();
                sentences.extend(rules.flat_map(|rule| [rule.text].into_iter().chain(rule.stress)));
            }
            if !purpose.is_practice {
                sentences.push(say!(words, "sudoku-marked-rows"));
            }
        }
        sentences.join(" ")
    }
}
