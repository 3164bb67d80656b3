//! The worked examples of the basic methods, told one thought at a time.
//!
//! The teacher's own sentences are in `examples.ftl`, and they go around those that a hint would say. Cells
//! and digits come from the example, so one text serves every size and both ways to name cells.

mod removals;
mod singles;

use super::topic::Topic;
use crate::sudoku::highlight::Highlight;
use crate::sudoku::step::Scene;
use crate::sudoku::voice::{Voice, sentences};
use crate::words::EXAMPLES;
use crate::{Words, say};
use hamle_sudoku::{Candidate, Logic, Pattern, Technique, Unit};
use schemars::JsonSchema;
use serde::Serialize;

/// One thought of a worked example, and what the example's board marks for it.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(rename = "SudokuPage")]
pub struct LessonPage {
    /// The thought.
    pub text: String,
    pub(super) highlight: Highlight,
}

/// The position of an example, and its step.
struct Example<'a> {
    logic: &'a Logic<'a>,
    scene: &'a Scene,
    voice: Voice,
}

/// Any other technique has one page, with the words of its step.
pub(super) fn of(topic: Topic, logic: &Logic<'_>, scene: &Scene) -> Vec<LessonPage> {
    let example = Example {
        logic,
        scene,
        voice: scene.voice,
    };
    let pages = match &scene.step.pattern {
        _ if topic == Topic::Rules => example.rules(),
        Pattern::FullHouse { .. } => example.full_house(),
        Pattern::MissingDigits { .. } => example.missing_digits(),
        Pattern::HiddenSingle { .. } => example.hidden_single(),
        Pattern::NakedSingle { .. } => example.naked_single(),
        Pattern::Places { .. } => example.candidates(),
        Pattern::Intersection { .. } => example.intersection(),
        _ if scene.step.technique == Technique::NakedPair => example.naked_pair(),
        _ if scene.step.technique == Technique::HiddenPair => example.hidden_pair(),
        _ => None,
    };
    pages.unwrap_or_else(|| vec![example.page([scene.text()], scene.highlight_with_notes(true))])
}

impl Example<'_> {
    fn page(&self, parts: impl IntoIterator<Item = String>, highlight: Highlight) -> LessonPage {
        LessonPage {
            text: sentences(parts, self.voice.language),
            highlight,
        }
    }

    fn words(&self) -> Words {
        EXAMPLES.words(self.voice.language)
    }

    /// One of the teacher's sentences that has no variables.
    fn remark(&self, id: &str) -> String {
        say!(self.words(), id)
    }

    fn name_of(&self, unit: Unit) -> String {
        self.voice.unit(unit, self.scene.position.size())
    }

    /// Every candidate of a unit, with the unit shaded.
    fn notes_of(&self, unit: Unit) -> Highlight {
        let rules = self.scene.position.rules();
        let notes: Vec<Candidate> = self
            .scene
            .notes_where(|&cell| rules.is_in(cell, unit))
            .collect();
        Highlight {
            written: notes,
            ..Highlight::of_units([unit])
        }
    }
}
