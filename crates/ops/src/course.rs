//! The course that takes a beginner through all three games.

use crate::context::Context;
use crate::error::Error;
use crate::operation::Operation;
use crate::report::Report;
use crate::spelling::{Spelled, Spelling};
use clap::Args;
use hamle_coach::course::{Exercises, UNITS, Unit};
use hamle_coach::sudoku::Voice;
use hamle_coach::{Language, lambada, nim};
use hamle_nim::Ending;
use hamle_sudoku::Variant;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;

/// List the units of a term's course.
#[derive(Args, Clone, Debug, Default, Deserialize, JsonSchema)]
#[schemars(example = json!({ "unit": "hidden-single" }))]
pub struct Units {
    /// Only this one, by its number, its id or its title.
    #[arg(long, value_name = "N")]
    pub unit: Option<Spelled<&'static Unit>>,
}

impl Spelling for &'static Unit {
    const EXPECTED: &str = "expect-unit";

    fn parse(text: &str) -> Option<Self> {
        Unit::find(text)
    }

    fn schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        schemars::json_schema!({ "type": ["integer", "string"] })
    }
}

/// One week's work.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct CourseUnit {
    /// Its place in the course, from 1.
    pub number: usize,
    /// The name in arguments and links.
    pub id: &'static str,
    /// `sudoku`, `lambada` or `nim`.
    pub game: &'static str,
    /// The name for people.
    pub title: String,
    /// What a pupil can do after it.
    pub goal: String,
    /// What pupils usually get wrong, told to a teacher.
    pub mistake: String,
    /// The ids of the units that it builds on directly.
    pub builds_on: Vec<&'static str>,
    /// Its lessons, as `sudoku/techniques`, `lambada/lessons` or `nim/lessons` gives them by id.
    pub lessons: Vec<LessonName>,
    /// For each exercise, the request for the `practice` of its game.
    pub exercises: Vec<Exercise>,
}

/// A lesson of a unit.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct LessonName {
    /// The name in arguments and links.
    pub id: &'static str,
    /// The name for people.
    pub title: String,
}

/// The fields that ask for an exercise.
#[derive(Clone, Debug, Default, Serialize, JsonSchema)]
pub struct Exercise {
    /// In Sudoku, the technique that it needs.
    #[serde(skip_serializing_if = "Option::is_none")]
    technique: Option<&'static str>,
    /// In Sudoku, the side of the grid.
    #[serde(skip_serializing_if = "Option::is_none")]
    size: Option<usize>,
    /// In Sudoku, the rules if they are not classic.
    #[serde(skip_serializing_if = "Option::is_none")]
    variant: Option<&'static str>,
    /// In Lambada, the kind of board.
    #[serde(skip_serializing_if = "Option::is_none")]
    drill: Option<&'static str>,
    /// In Nim, the kind of game.
    #[serde(skip_serializing_if = "Option::is_none")]
    mode: Option<&'static str>,
    /// In Nim, whether the last stone loses.
    #[serde(skip_serializing_if = "Option::is_none")]
    misere: Option<bool>,
}

impl Report for CourseUnit {}

impl Operation for Units {
    type Report = Vec<CourseUnit>;

    fn run(&self, context: &Context<'_>) -> Result<Vec<CourseUnit>, Error> {
        let language = context.language;
        let lambada = lambada::lessons(language)
            .into_iter()
            .map(|lesson| (lesson.id, lesson.title));
        let nim = nim::lessons(language)
            .into_iter()
            .map(|lesson| (lesson.id, lesson.title));
        let titles: Vec<LessonName> = lambada
            .chain(nim)
            .map(|(id, title)| LessonName { id, title })
            .collect();
        let is_wanted = |unit: &&Unit| self.unit.is_none_or(|wanted| wanted.0.id == unit.id);
        let report = |unit| CourseUnit::of(unit, &titles, language);
        Ok(UNITS.iter().filter(is_wanted).map(report).collect())
    }
}

impl CourseUnit {
    /// `titles` has the lessons of Lambada and Nim.
    fn of(unit: &Unit, titles: &[LessonName], language: Language) -> Self {
        let lessons = match unit.exercises {
            Exercises::Sudoku(_) => (unit.topics())
                .map(|topic| LessonName {
                    id: topic.id(),
                    title: topic.name(Voice::new(language)),
                })
                .collect(),
            _ => titles
                .iter()
                .filter(|lesson| unit.lessons.contains(&lesson.id))
                .cloned()
                .collect(),
        };
        Self {
            number: unit.number().number(),
            id: unit.id,
            game: unit.game(),
            title: unit.title(language),
            goal: unit.goal(language),
            mistake: unit.usual_mistake(language),
            builds_on: unit.builds_on.to_vec(),
            lessons,
            exercises: requests_for(unit.exercises),
        }
    }
}

fn requests_for(exercises: Exercises) -> Vec<Exercise> {
    match exercises {
        Exercises::Sudoku(kinds) => (kinds.iter())
            .map(|kind| Exercise {
                technique: kind.technique().map(|selector| selector.id()),
                size: Some(kind.size.side()),
                variant: kind.variant.map(Variant::id),
                ..Exercise::default()
            })
            .collect(),
        Exercises::Lambada(drills) => (drills.iter())
            .map(|drill| Exercise {
                drill: Some(drill.id()),
                ..Exercise::default()
            })
            .collect(),
        Exercises::Nim(kinds) => (kinds.iter())
            .map(|&(mode, ending)| Exercise {
                mode: Some(mode.id()),
                misere: Some(ending == Ending::Misere),
                ..Exercise::default()
            })
            .collect(),
    }
}
