use super::lessons::LessonPage;
use super::rules::ending_of;
use crate::context::Context;
use crate::error::Error;
use crate::operation::Operation;
use crate::spelling::Spelled;
use hamle_coach::nim::Page;
use hamle_nim::Mode;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;

/// Make a game that the learner can win, as a page like those of the lessons.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[schemars(example = json!({ "mode": "heaps" }), rename = "NimPractice")]
pub struct Practice {
    /// The kind of game.
    pub mode: Spelled<Mode>,
    /// Whoever takes the last stone loses.
    #[serde(default)]
    pub misere: bool,
}

impl Operation for Practice {
    type Report = LessonPage;

    fn run(&self, context: &Context<'_>) -> Result<LessonPage, Error> {
        let ending = ending_of(self.misere);
        let page = Page::of_drill(self.mode.0, ending, context.seed, context.language);
        LessonPage::of(page, context.seed, context).ok_or_else(|| context.stopped())
    }
}
