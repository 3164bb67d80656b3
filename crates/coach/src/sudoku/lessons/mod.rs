//! A lesson for the rules and for each technique, with a worked example.

mod pages;
mod topic;

pub use pages::LessonPage;
pub use topic::{Group, Topic};

use super::figure::RuleText;
use super::picture;
use super::step::Scene;
use super::svg::Page;
use super::voice::Voice;
use crate::words::LESSONS;
use crate::{joined, say, wrapped};
use hamle_draw::Drawing;
use hamle_formats::sudoku::{PuzzleRecord, read_one};
use hamle_sudoku::{Logic, Search, Size, Variant};
use schemars::JsonSchema;
use serde::Serialize;

/// Each line has a topic's id and a position without pencil marks, so every reason is on its board. A topic's
/// first line is its usual example, and any others are for other sizes. The positions are generated, except
/// that `search` shows Arto Inkala's puzzle of 2012. The step in a position is found anew each time, so an
/// example cannot drift from what hints say.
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
    /// Whom it is for.
    pub group: Group,
    /// The id of the variant that it is for.
    #[serde(skip_serializing_if = "Option::is_none")]
    variant: Option<&'static str>,
    /// The other ids that `sudoku rate` has for such steps.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    rated_as: Vec<&'static str>,
    example: Example,
    /// The example as a teacher goes through it.
    pub pages: Vec<LessonPage>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
struct Example {
    /// A line that every Sudoku command reads.
    position: &'static str,
    step: Scene,
}

/// A topic's example as its line and as it is read, in this size if there is one.
pub fn example_of(topic: Topic, size: Option<Size>) -> Option<(&'static str, PuzzleRecord)> {
    let lines_of = |id| {
        EXAMPLES
            .lines()
            .filter_map(move |line| line.strip_prefix(id)?.strip_prefix(' '))
    };
    // A rule that has no example of its own shows that of its technique.
    let id = if lines_of(topic.id()).next().is_some() {
        topic.id()
    } else {
        topic.selector().id()
    };
    let examples = || lines_of(id).filter_map(|line| Some((line, read_one(line)?)));
    let in_size =
        size.and_then(|size| examples().find(|(_, record)| record.givens().size() == size));
    in_size.or_else(|| examples().next())
}

/// The lesson on a topic, with an example in this size if there is one. Every topic has a lesson.
pub fn lesson(topic: Topic, size: Option<Size>, voice: Voice) -> Option<Lesson> {
    let (position, record) = example_of(topic, size)?;
    let voice = voice.for_record(&record);
    let logic = Logic::new(&record.position(), Search::new());
    let step = Scene {
        position: logic.position(),
        step: logic.steps(topic.selector()).into_iter().next()?,
        voice,
    };
    Some(Lesson {
        id: topic.id(),
        name: topic.name(voice),
        lesson: advice_on(topic, voice),
        group: topic.group(),
        variant: topic.variant().map(Variant::id),
        rated_as: topic.rated_as(),
        pages: pages::of(topic, &logic, &step),
        example: Example { position, step },
    })
}

impl Topic {
    /// The name for people.
    pub fn name(self, voice: Voice) -> String {
        match self {
            Self::Variant(variant) => voice.variant(variant),
            _ => say!(LESSONS.words(voice.language), self.id()),
        }
    }
}

/// A variant's advice follows its rule.
fn advice_on(topic: Topic, voice: Voice) -> String {
    let id = format!("{}-lesson", topic.id());
    let advice = say!(LESSONS.words(voice.language), &id).replace('\n', " ");
    let Topic::Variant(variant) = topic else {
        return advice;
    };
    let rule = RuleText::of(variant, voice);
    joined(" ", [Some(rule.text), rule.stress, Some(advice)])
}

impl Lesson {
    /// The name and the lesson, and then each page of the example under its picture.
    pub fn describe(&self) -> String {
        let pages = self.pages.iter().map(|page| self.describe_page(page));
        [self.describe_rule()]
            .into_iter()
            .chain(pages)
            .collect::<Vec<_>>()
            .join("\n\n")
    }

    /// The name and the lesson, without the example.
    pub fn describe_rule(&self) -> String {
        let voice = self.example.step.voice;
        let rated = (!self.rated_as.is_empty()).then(|| {
            let names = voice.language.list(&self.rated_as);
            say!(voice.words(), "rated-as", names = names)
        });
        let text = joined(" ", [Some(self.lesson.clone()), rated]);
        format!("{} ({})\n{}", self.name, self.id, wrapped("  ", &text))
    }

    /// One of its pages in plain text.
    pub fn describe_page(&self, page: &LessonPage) -> String {
        let Scene {
            position, voice, ..
        } = &self.example.step;
        let board = picture::of_highlight(position, &page.highlight, *voice);
        let legend = picture::legend(position.rules(), *voice);
        format!("{board}{legend}\n\n{}", wrapped("  ", &page.text))
    }

    /// The picture of one of its pages, in this width.
    pub fn drawing_of(&self, page: &LessonPage, width: f32) -> Drawing {
        let mut picture = Page::of_width(&self.name, width);
        self.draw(page, &mut picture);
        picture.into_drawing()
    }

    fn draw(&self, page: &LessonPage, picture: &mut Page) {
        let Scene {
            position, voice, ..
        } = &self.example.step;
        picture.board(position, &page.highlight, *voice);
    }

    /// These lessons one under another, as an SVG file.
    pub fn to_svg(lessons: &[Self]) -> String {
        let mut picture = Page::new(lessons.first().map_or("Sudoku", |lesson| &lesson.name));
        for lesson in lessons {
            picture.caption(&format!("{}\n{}", lesson.name, lesson.lesson));
            for page in &lesson.pages {
                lesson.draw(page, &mut picture);
                picture.caption(&page.text);
            }
        }
        picture.finish()
    }
}
