//! A lesson for each technique, with a worked example.

use super::picture;
use super::step::Scene;
use super::svg::Page;
use super::voice::Voice;
use crate::words::LESSONS;
use crate::{say, wrapped};
use hamle_formats::sudoku::{PuzzleRecord, read_one};
use hamle_sudoku::{Logic, Search, Selector, Variant};
use schemars::JsonSchema;
use serde::Serialize;

/// Each line has a selector's id and a position. The positions are generated, except that `search`
/// shows Arto Inkala's puzzle of 2012. The step in a position is found anew each time, so an example
/// cannot drift from what hints say.
const EXAMPLES: &str = include_str!("examples.txt");

/// One entry of `sudoku techniques`.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(rename = "SudokuLesson")]
pub struct Lesson {
    /// The name in flags and JSON.
    pub id: &'static str,
    /// The name for people.
    pub name: String,
    /// How to find it, and why it works.
    pub lesson: String,
    /// The id of the variant that it is for.
    #[serde(skip_serializing_if = "Option::is_none")]
    variant: Option<&'static str>,
    example: Example,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
struct Example {
    /// A line that every Sudoku command reads.
    position: &'static str,
    step: Scene,
    /// The steps after that, where the example goes digit by digit.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    further: Vec<Scene>,
}

/// A technique's example, as its line and as it is read.
pub fn example_of(selector: Selector) -> Option<(&'static str, PuzzleRecord)> {
    let line = EXAMPLES
        .lines()
        .find_map(|line| line.strip_prefix(selector.id())?.strip_prefix(' '))?;
    Some((line, read_one(line)?))
}

/// The lesson and the worked example of a technique. Every selector has one.
pub fn lesson(selector: Selector, voice: Voice) -> Option<Lesson> {
    let id = selector.id();
    let (position, record) = example_of(selector)?;
    let voice = voice.for_record(&record);
    let logic = Logic::new(&record.position().with_marks_as_notes(), Search::new());
    let mut scenes = logic.steps(selector).into_iter().map(|step| Scene {
        position: logic.position(),
        step,
        voice,
    });
    let step = scenes.next()?;
    // Writing pencil marks takes a step for each digit, and the example shows them all.
    let further = if selector.technique().is_deduction() {
        Vec::new()
    } else {
        scenes.collect()
    };
    Some(Lesson {
        id,
        name: voice.technique(selector),
        lesson: say!(LESSONS.words(voice.language), &format!("{id}-lesson")).replace('\n', " "),
        variant: selector.technique().variant().map(Variant::id),
        example: Example {
            position,
            step,
            further,
        },
    })
}

impl Lesson {
    /// The name, the lesson and the example with its picture.
    pub fn describe(&self) -> String {
        let scene = &self.example.step;
        let mut paragraphs = vec![
            format!(
                "{} ({})\n{}",
                self.name,
                self.id,
                wrapped("  ", &self.lesson)
            ),
            scene.picture(true) + &picture::legend(scene.position.rules(), scene.voice),
            wrapped("  ", &self.example_text()),
        ];
        for scene in &self.example.further {
            paragraphs.extend([scene.picture(true), wrapped("  ", &scene.text())]);
        }
        paragraphs.join("\n\n")
    }

    /// The example in words.
    pub fn example_text(&self) -> String {
        let scene = &self.example.step;
        say!(scene.voice.words(), "example", text = scene.text())
    }

    /// The example drawn.
    pub fn example_drawing(&self) -> hamle_draw::Drawing {
        let mut page = Page::new(&self.name);
        page.scene(&self.example.step, true);
        page.into_drawing()
    }

    /// These lessons one under another, as an SVG file.
    pub fn to_svg(lessons: &[Self]) -> String {
        let mut page = Page::new(lessons.first().map_or("Sudoku", |lesson| &lesson.name));
        for lesson in lessons {
            page.caption(&format!("{}\n{}", lesson.name, lesson.lesson));
            for scene in [&lesson.example.step]
                .into_iter()
                .chain(&lesson.example.further)
            {
                page.scene(scene, true);
                page.caption(&scene.text());
            }
        }
        page.finish()
    }
}
