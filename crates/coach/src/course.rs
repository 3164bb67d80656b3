//! A term's course: one list of units for the app, the terminal and paper.
//!
//! A unit's exercises need its idea, and otherwise only what earlier units have taught.

use crate::lambada::Drill;
use crate::sudoku::{Topic, find_selector, practised_on};
use crate::text::name_key;
use crate::words::COURSE;
use crate::{Language, Ordinal, say};
use hamle_nim::{Ending, Mode};
use hamle_sudoku::{Selector, Size, Variant, Wish};

/// One week's work.
#[derive(Debug)]
pub struct Unit {
    /// The name in arguments, links and stored progress. Unlike its number, it never changes.
    pub id: &'static str,
    /// The ids of the units that it builds on directly.
    pub builds_on: &'static [&'static str],
    /// The ids of its lessons in its game. A unit of revision repeats earlier ones.
    pub lessons: &'static [&'static str],
    /// What a pupil has to solve.
    pub exercises: Exercises,
}

/// The exercises of a unit, the easiest first. A sheet takes them in turn.
#[derive(Clone, Copy, Debug)]
pub enum Exercises {
    /// Puzzles that need a technique.
    Sudoku(&'static [SudokuExercise]),
    /// Boards on which an idea is due.
    Lambada(&'static [Drill]),
    /// Games of a kind.
    Nim(&'static [(Mode, Ending)]),
}

/// A kind of puzzle, which needs one technique and none after it.
#[derive(Clone, Copy, Debug)]
pub struct SudokuExercise {
    technique: &'static str,
    /// The size of the grid.
    pub size: Size,
    /// The rules, if they are not classic.
    pub variant: Option<Variant>,
}

impl SudokuExercise {
    /// The technique that it needs.
    pub fn technique(self) -> Option<Selector> {
        find_selector(self.technique)
    }

    /// What the generator is asked for.
    pub fn wish(self) -> Wish {
        Wish {
            size: self.size,
            technique: self.technique().map(practised_on),
            variants: Vec::from_iter(self.variant),
            ..Wish::default()
        }
    }
}

const fn classic(technique: &'static str, size: Size) -> SudokuExercise {
    SudokuExercise {
        technique,
        size,
        variant: None,
    }
}

/// School contests have their variants in 6×6.
const fn under(variant: Variant, technique: &'static str) -> SudokuExercise {
    SudokuExercise {
        technique,
        size: Size::Six,
        variant: Some(variant),
    }
}

const fn unit(
    id: &'static str,
    builds_on: &'static [&'static str],
    lessons: &'static [&'static str],
    exercises: Exercises,
) -> Unit {
    Unit {
        id,
        builds_on,
        lessons,
        exercises,
    }
}

/// The units in their order.
#[rustfmt::skip]
pub static UNITS: [Unit; 24] = {
    use Ending::{Misere, Normal};
    use Exercises::{Lambada, Nim, Sudoku};
    use Size::{Four, Nine, Six};
    use Variant::{Consecutive, Jigsaw};
    [
        unit("rules", &[], &["rules", "full-house"], Sudoku(&[classic("full-house", Four); 2])),
        unit("twenty-one", &[], &["count-back", "counting"], Nim(&[(Mode::TwentyOne, Normal), (Mode::Count, Normal)])),
        unit("missing-digits", &["rules"], &["missing-digits"], Sudoku(&[classic("missing-digits", Six); 2])),
        unit("presses", &[], &["press", "order"], Lambada(&[Drill::TwoPresses, Drill::ThreePresses])),
        unit("hidden-single", &["missing-digits"], &["hidden-single"], Sudoku(&[classic("hidden-single", Six); 2])),
        unit("chase", &["presses"], &["chase"], Lambada(&[Drill::Chase; 2])),
        unit("small-grids", &["hidden-single"], &["missing-digits", "hidden-single"], Sudoku(&[classic("missing-digits", Six), classic("hidden-single", Six)])),
        unit("limits", &["twenty-one"], &["multiples"], Nim(&[(Mode::Limit, Normal); 2])),
        unit("nine", &["small-grids"], &["hidden-single"], Sudoku(&[classic("hidden-single", Nine)])),
        unit("table", &["chase"], &["table"], Lambada(&[Drill::SmallTable, Drill::Table])),
        unit("naked-single", &["nine"], &["naked-single"], Sudoku(&[classic("naked-single", Nine)])),
        unit("misere", &["limits"], &["misere"], Nim(&[(Mode::TwentyOne, Misere), (Mode::Limit, Misere)])),
        unit("lines-and-boxes", &["naked-single"], &["pointing", "claiming"], Sudoku(&[classic("pointing", Nine), classic("claiming", Nine)])),
        unit("one-heap", &["misere"], &["multiples", "misere"], Nim(&[(Mode::Limit, Normal), (Mode::Count, Misere), (Mode::Limit, Misere)])),
        unit("notes", &["naked-single"], &["candidates"], Sudoku(&[classic("candidates", Nine); 2])),
        unit("quiet", &["table"], &["quiet"], Lambada(&[Drill::Quiet; 2])),
        unit("naked-pair", &["lines-and-boxes", "notes"], &["naked-pair"], Sudoku(&[classic("naked-pair", Nine)])),
        unit("heaps", &["one-heap"], &["heaps"], Nim(&[(Mode::Heaps, Normal); 2])),
        unit("hidden-pair", &["naked-pair"], &["hidden-pair-box", "hidden-pair-line"], Sudoku(&[classic("hidden-pair-box", Nine), classic("hidden-pair-line", Nine)])),
        unit("large", &["quiet"], &["large"], Lambada(&[Drill::Large])),
        unit("all-methods", &["hidden-pair"], &["pointing", "hidden-pair-box"], Sudoku(&[classic("naked-single", Nine), classic("pointing", Nine), classic("hidden-pair", Nine)])),
        unit("jigsaw", &["small-grids"], &["jigsaw"], Sudoku(&[under(Jigsaw, "hidden-single"); 2])),
        unit("consecutive", &["notes"], &["consecutive", "bar-end", "bar-support", "no-bar"], Sudoku(&[under(Consecutive, "bar-end"), under(Consecutive, "bar-support"), under(Consecutive, "no-bar")])),
        unit("contest", &["jigsaw", "consecutive"], &["jigsaw", "consecutive"], Sudoku(&[classic("hidden-single", Six), under(Jigsaw, "hidden-single"), under(Consecutive, "bar-end")])),
    ]
};

impl Unit {
    /// The unit with this number, this id, or this title in either language.
    pub fn find(name: &str) -> Option<&'static Self> {
        let key = name_key(name);
        let is_named = |unit: &&Self| {
            let titles = Language::ALL.map(|language| unit.title(language));
            name == unit.number().to_string()
                || key == name_key(unit.id)
                || titles.iter().any(|title| name_key(title) == key)
        };
        UNITS.iter().find(is_named)
    }

    /// Its place in the course.
    pub fn number(&self) -> Ordinal {
        Ordinal::at(UNITS.iter().take_while(|other| other.id != self.id).count())
    }

    /// `sudoku`, `lambada` or `nim`.
    pub fn game(&self) -> &'static str {
        match self.exercises {
            Exercises::Sudoku(_) => "sudoku",
            Exercises::Lambada(_) => "lambada",
            Exercises::Nim(_) => "nim",
        }
    }

    /// The topics of its lessons, if it is about Sudoku.
    pub fn topics(&self) -> impl Iterator<Item = Topic> {
        self.lessons.iter().filter_map(|id| Topic::find(id))
    }

    /// The name for people.
    pub fn title(&self, language: Language) -> String {
        self.say("", language)
    }

    /// What a pupil can do after it.
    pub fn goal(&self, language: Language) -> String {
        self.say("-goal", language)
    }

    /// What pupils usually get wrong, and what a teacher can do about it.
    pub fn usual_mistake(&self, language: Language) -> String {
        self.say("-mistake", language)
    }

    fn say(&self, part: &str, language: Language) -> String {
        say!(COURSE.words(language), &format!("{}{part}", self.id))
    }
}
