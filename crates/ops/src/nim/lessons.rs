use super::game::{Game, Opponent};
use super::view::View;
use crate::context::Context;
use crate::error::Error;
use crate::operation::Operation;
use crate::report::Report;
use crate::spelling::{Spelled, Spelling, list};
use clap::Args;
use hamle_coach::{Language, name_key, nim};
use hamle_nim::Bot;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;

/// Give short lessons with moves to find.
#[derive(Args, Clone, Debug, Default, Deserialize, JsonSchema)]
#[schemars(example = json!({ "lessons": ["count-back"] }))]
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
        nim::lessons(Language::English)
            .iter()
            .map(|lesson| lesson.id)
            .collect()
    }

    fn parse(text: &str) -> Option<Self> {
        let mut lessons = Language::ALL.into_iter().flat_map(nim::lessons);
        let found = lessons.find(|lesson| {
            [lesson.id, &lesson.title]
                .map(name_key)
                .contains(&name_key(text))
        });
        found.map(|lesson| Self(lesson.id))
    }
}

/// A few pages that teach one idea.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(rename = "NimLesson")]
pub struct Lesson {
    /// The name in arguments and links.
    pub id: &'static str,
    /// The name for people.
    pub title: String,
    /// Each ends in a move to find.
    pub pages: Vec<LessonPage>,
    /// What to remember.
    pub summary: String,
}

/// A thought, and a won position to try it on.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct LessonPage {
    /// The thought.
    pub text: String,
    /// The position, with the learner to move.
    pub view: View,
    /// The learner plays the game to its end against the bot, and does not stop after one move.
    pub is_whole: bool,
}

impl LessonPage {
    /// `seed` decides the bot's moves.
    pub(super) fn of(page: nim::Page, seed: u64, context: &Context<'_>) -> Option<Self> {
        let game = Game::new(
            page.mode,
            page.position,
            Opponent::Bot(Bot::Hard),
            false,
            seed,
        )?;
        Some(Self {
            text: page.text,
            view: game.view(context),
            is_whole: page.is_whole,
        })
    }
}

impl Report for LessonPage {}

impl Report for Lesson {}

impl Operation for Lessons {
    type Report = Vec<Lesson>;

    fn run(&self, context: &Context<'_>) -> Result<Vec<Lesson>, Error> {
        let is_wanted = |lesson: &nim::Lesson| {
            self.lessons.is_empty() || self.lessons.contains(&Spelled(LessonId(lesson.id)))
        };
        let page = |page| LessonPage::of(page, 0, context);
        let shown = |lesson: nim::Lesson| Lesson {
            id: lesson.id,
            title: lesson.title,
            pages: lesson.pages.into_iter().filter_map(page).collect(),
            summary: lesson.summary,
        };
        Ok(nim::lessons(context.language)
            .into_iter()
            .filter(is_wanted)
            .map(shown)
            .collect())
    }
}
