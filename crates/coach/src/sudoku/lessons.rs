use super::step::{Scene, StepReport};
use super::{picture, svg::Page, voice::Voice};
use crate::words::LESSONS;
use crate::{say, wrapped};
use hamle_formats::sudoku::{Options, Puzzle, Reader, Record};
use hamle_sudoku::{Logic, Search, Selector, Variant};
use schemars::JsonSchema;
use serde::Serialize;

/// For each selector a position as a library line or a record: generated, but for `search`, which shows Arto
/// Inkala's puzzle of 2012. The step in it is
/// found afresh, so an example cannot drift from what hints say.
const EXAMPLES: &str = include_str!("examples.txt");

/// One entry of `sudoku techniques`.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(rename = "SudokuLesson")]
#[non_exhaustive]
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
    #[serde(skip)]
    scene: Scene,
    #[serde(skip)]
    further: Vec<Scene>,
    #[serde(skip)]
    voice: Voice,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
struct Example {
    /// A line that every Sudoku command reads.
    position: &'static str,
    step: StepReport,
    /// The steps after that, where the example goes digit by digit.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    further: Vec<StepReport>,
}

/// A technique's example, as its line and as it is read.
pub(super) fn example_of(selector: Selector) -> Option<(&'static str, Puzzle)> {
    let line = EXAMPLES
        .lines()
        .find_map(|line| line.strip_prefix(selector.id())?.strip_prefix(' '))?;
    let mut options = Options::default();
    options.variants = true;
    match Reader::new(line.as_bytes(), options).ok()?.next()? {
        Ok(Record::Puzzle(puzzle)) => Some((line, puzzle)),
        _ => None,
    }
}

/// The lesson and the worked example of a technique. Every selector has one.
pub fn lesson(selector: Selector, voice: Voice) -> Option<Lesson> {
    let id = selector.id();
    let (position, puzzle) = example_of(selector)?;
    let voice = voice.for_puzzle(&puzzle);
    let logic = Logic::new(&puzzle.position(), Search::new());
    let mut scenes = logic.steps(selector).into_iter().map(|step| Scene {
        position: logic.position(),
        step,
    });
    let scene = scenes.next()?;
    let further: Vec<Scene> = scenes
        .filter(|_| !selector.technique().is_deduction())
        .collect();
    let lesson = say!(LESSONS.words(voice.language), &format!("{id}-lesson")).replace('\n', " ");
    Some(Lesson {
        id,
        name: voice.technique(selector),
        lesson,
        variant: selector.technique().variant().map(Variant::id),
        example: Example {
            position,
            step: scene.report(voice),
            further: further.iter().map(|own| own.report(voice)).collect(),
        },
        scene,
        further,
        voice,
    })
}

impl Lesson {
    /// The name, the lesson and the example with its picture.
    pub fn describe(&self) -> String {
        let example = self.example_text();
        let picture = self.scene.picture(true, self.voice)
            + &picture::legend(self.scene.position.rules(), self.voice);
        let further = |scene: &Scene| {
            format!(
                "\n\n{}\n\n{}",
                scene.picture(true, self.voice),
                wrapped("  ", &scene.text(self.voice))
            )
        };
        let further: String = self.further.iter().map(further).collect();
        format!(
            "{} ({})\n{}\n\n{picture}\n\n{}{further}",
            self.name,
            self.id,
            wrapped("  ", &self.lesson),
            wrapped("  ", &example)
        )
    }

    /// The example in words.
    pub fn example_text(&self) -> String {
        say!(
            self.voice.words(),
            "example",
            text = &*self.example.step.text
        )
    }

    /// The example drawn.
    pub fn example_drawing(&self) -> hamle_draw::Drawing {
        let mut page = Page::new(&self.name, self.voice);
        page.scene(&self.scene, true);
        page.into_drawing()
    }

    /// These lessons one under another, as an SVG file.
    pub fn to_svg(lessons: &[Self], voice: Voice) -> String {
        let mut page = Page::new(
            lessons.first().map_or("Sudoku", |lesson| &lesson.name),
            voice,
        );
        for lesson in lessons {
            page.caption(&format!("{}\n{}", lesson.name, lesson.lesson));
            page.scene(&lesson.scene, true);
            page.caption(&lesson.example.step.text);
            for scene in &lesson.further {
                page.scene(scene, true);
                page.caption(&scene.text(voice));
            }
        }
        page.finish()
    }
}
