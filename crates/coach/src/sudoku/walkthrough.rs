//! A list of steps as a reader gets it: numbered, with runs of singles folded.

use super::step::Scene;
use super::svg::Page;
use super::{eureka, picture};
use crate::{Ordinal, joined, say, wrapped};
use hamle_sudoku::{Grid, Technique};

/// How much a [`Walkthrough`] shows.
#[derive(Clone, Copy, Debug, Default)]
pub struct Detail {
    /// Gives the reasoning of every single, instead of folding runs of them.
    pub unfolds: bool,
    /// Draws the grid, and the pattern of each step that is told in full.
    pub draws: bool,
}

/// Steps, with what is said before and after them.
#[derive(Clone, Copy, Debug)]
pub struct Walkthrough<'a> {
    /// Such as the player's mistakes.
    pub before: Option<&'a str>,
    /// The steps in order.
    pub scenes: &'a [Scene],
    /// Such as the hardest technique that was needed.
    pub after: Option<&'a str>,
}

/// A numbered part of the text: one step in full, or a run of singles.
struct Part<'a> {
    label: String,
    text: String,
    /// The step, if it is told in full.
    scene: Option<&'a Scene>,
}

struct NumberedScene<'a> {
    scene: &'a Scene,
    number: Ordinal,
    is_folded: bool,
}

impl<'a> Walkthrough<'a> {
    /// The steps in plain text.
    pub fn describe(self, detail: Detail) -> String {
        let mut blocks = Vec::from_iter(self.before.map(|text| wrapped("", text)));
        for part in self.parts(detail.unfolds) {
            blocks.push(wrapped(&format!("{:>3} ", part.label), &part.text));
            if detail.draws {
                blocks.extend(part.scene.map(|scene| scene.picture(true)));
            }
        }
        blocks.extend(self.after.map(|text| wrapped("", text)));
        blocks.join(if detail.draws { "\n\n" } else { "\n" })
    }

    /// The same for steps that follow one another to the grid `end`. With [`Detail::draws`], they
    /// stand between the first grid and that one.
    pub fn describe_path(self, end: &Grid, detail: Detail) -> String {
        let text = self.describe(detail);
        let (true, Some(first)) = (detail.draws, self.scenes.first()) else {
            return text;
        };
        let rules = first.position.rules();
        let [start, end] =
            [first.position.filled(), end].map(|grid| picture::of_grid(grid, rules, first.voice));
        format!(
            "{start}{}\n\n{text}\n\n{end}",
            picture::legend(rules, first.voice)
        )
    }

    /// The steps as an SVG file, with a drawing of each that is told in full.
    pub fn to_svg(self, detail: Detail) -> String {
        let mut page = Page::new(self.after.unwrap_or("Sudoku"));
        if let Some(text) = self.before {
            page.caption(text);
        }
        for part in self.parts(detail.unfolds) {
            page.caption(&format!("{} {}", part.label, part.text));
            if let Some(scene) = part.scene {
                page.scene(scene, true);
            }
        }
        if let Some(text) = self.after {
            page.caption(text);
        }
        page.finish()
    }

    /// Each kind of single is told in full the first time, and folded after that.
    fn parts(self, unfolds: bool) -> Vec<Part<'a>> {
        let mut told = Vec::new();
        let mut numbered = Vec::new();
        for (scene, number) in self.scenes.iter().zip(Ordinal::all()) {
            let technique = scene.step.technique;
            let is_known = told.contains(&technique);
            if !is_known {
                told.push(technique);
            }
            let is_folded = !unfolds && technique.is_single() && is_known;
            numbered.push(NumberedScene {
                scene,
                number,
                is_folded,
            });
        }
        let runs = numbered.chunk_by(|one, next| one.is_folded && next.is_folded);
        runs.map(Part::of).collect()
    }
}

impl<'a> Part<'a> {
    /// `run` is one step, or several that are folded.
    fn of(run: &[NumberedScene<'a>]) -> Self {
        let first = &run[0];
        let label = match run {
            [_, .., last] => format!("{}-{}.", first.number, last.number),
            _ => format!("{}.", first.number),
        };
        if !first.is_folded {
            return Self {
                label,
                text: in_full(first.scene),
                scene: Some(first.scene),
            };
        }
        let voice = first.scene.voice;
        let placements: Vec<String> = run
            .iter()
            .flat_map(|single| &single.scene.step.placements)
            .map(|&placement| voice.placement(placement))
            .collect();
        let text = say!(
            voice.words(),
            "singles",
            count = run.len(),
            placements = placements.join(", ")
        );
        Self {
            label,
            text,
            scene: None,
        }
    }
}

/// A long chain is also written in the notation of forums.
fn in_full(scene: &Scene) -> String {
    let technique = scene.step.technique;
    let words = format!("{}: {}", scene.voice.technique(technique), scene.text());
    if technique < Technique::XChain {
        return words;
    }
    joined(
        "\n",
        [Some(words), eureka::of(&scene.step, scene.position.rules())],
    )
}
