use crate::context::Context;
use crate::error::Error;
use crate::operation::Operation;
use crate::report::Report;
use crate::spelling::{Spelled, Spelling, list};
use clap::Args;
use hamle_coach::lambada::{Lesson, lessons};
use hamle_coach::{Language, name_key};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;

/// Teach Lambada by hand, in short lessons with boards to try.
#[derive(Args, Clone, Debug, Default, Deserialize, JsonSchema)]
#[schemars(example = json!({ "lessons": ["chase"] }), rename = "LambadaLessons")]
pub struct Lessons {
    /// Only these; by default all, in the order in which they build on one another.
    #[arg(value_name = "LESSON")]
    #[serde(default, deserialize_with = "list")]
    lessons: Vec<Spelled<LessonId>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct LessonId(pub(crate) &'static str);

impl Spelling for LessonId {
    fn ids() -> Vec<&'static str> {
        lessons(Language::English)
            .iter()
            .map(|lesson| lesson.id)
            .collect()
    }

    fn parse(text: &str) -> Option<Self> {
        let mut lessons = Language::ALL.into_iter().flat_map(lessons);
        let found = lessons.find(|lesson| {
            [lesson.id, &lesson.title]
                .map(name_key)
                .contains(&name_key(text))
        });
        found.map(|lesson| Self(lesson.id))
    }
}

impl Report for Lesson {}

impl Operation for Lessons {
    type Report = Vec<Lesson>;

    fn run(&self, context: &Context<'_>) -> Result<Vec<Lesson>, Error> {
        let mut all = lessons(context.language);
        all.retain(|lesson| {
            self.lessons.is_empty() || self.lessons.contains(&Spelled(LessonId(lesson.id)))
        });
        Ok(all)
    }
}
