//! A hint, which leads from the player's position to a digit in as few steps as it can.
//!
//! A step that removes candidates means little to a player who has not written them. If the steps are few
//! and easy, such a player is asked to keep them in mind. Otherwise the hint says which marks to write.

mod stages;

pub use stages::{Stage, StageKind};

use super::highlight::marks_in;
use super::picture;
use super::step::Scene;
use super::svg::Page;
use super::voice::Voice;
use crate::wrapped;
use hamle_sudoku::{Candidate, Cell, Logic, Pattern, Position, Unit};
use schemars::JsonSchema;
use serde::Serialize;

/// Nobody can keep more removals than this in mind.
const MOST_IN_MIND: usize = 3;

/// How much a hint tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Depth {
    /// Where to look; no digit is given away.
    Place = 1,
    /// The technique.
    Technique,
    /// The reasoning.
    Reasoning,
    /// The result, and every further step up to the digit.
    Result,
}

impl Depth {
    /// Every depth, in the order in which a player asks for them.
    pub const ALL: [Self; 4] = [Self::Place, Self::Technique, Self::Reasoning, Self::Result];

    /// This depth and those before it.
    pub fn and_shallower(self) -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().take(self as usize)
    }
}

/// A change that carries out a hint.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Edit {
    /// The digit is entered, just as if the player had written it.
    Enter {
        /// The cell.
        #[serde(flatten)]
        cell: Cell,
        /// The digit.
        digit: u8,
    },
    /// The cell gets these pencil marks in place of any that it had.
    Notes {
        /// The cell.
        #[serde(flatten)]
        cell: Cell,
        /// Its new marks.
        digits: Vec<u8>,
    },
}

/// The way from a player's position to a digit.
#[derive(Clone, Debug)]
pub struct Hint {
    /// There is at least one, and the last places the digit.
    parts: Vec<Part>,
    /// The digit at its end.
    pub digit: Candidate,
    /// The steps that removed the pencil marks on which it rests, if the position came without those.
    pub earlier: Vec<Scene>,
    /// The player keeps the removals in mind, and writes no marks.
    is_by_eye: bool,
    /// The player asked about the digit's cell.
    is_for_cell: bool,
}

/// One step of a hint, and what the player writes for it.
#[derive(Clone, Debug)]
struct Part {
    scene: Scene,
    /// The pencil marks that the player must write before the step makes sense.
    to_write: Vec<Candidate>,
    edits: Vec<Edit>,
}

impl Hint {
    /// Leads from the position at which `logic` started to a digit, in `cell` if one is named. Returns
    /// `None` if there is no digit to find, or if the time runs out.
    pub fn new(logic: &Logic<'_>, cell: Option<Cell>, voice: Voice) -> Option<Self> {
        let scenes = Scene::along(logic.clone(), logic.way_to_a_digit(cell)?, voice);
        let is_by_eye = can_be_kept_in_mind(&scenes, logic.start());
        let mut marked = cells_with_marks(logic.start());
        Some(Self {
            digit: *scenes.last()?.step.placements.first()?,
            earlier: Scene::recalled_for(&scenes, logic),
            parts: (scenes.into_iter())
                .map(|scene| Part::new(scene, is_by_eye, &mut marked))
                .collect(),
            is_by_eye,
            is_for_cell: cell.is_some(),
        })
    }

    /// The step that it starts with.
    pub fn first(&self) -> &Scene {
        &self.parts[0].scene
    }

    /// The pencil marks that the player must write before the first step makes sense.
    pub fn to_write(&self) -> &[Candidate] {
        &self.parts[0].to_write
    }

    /// Its steps. A single that the last removal uncovers is that removal's `then`, as in an explanation.
    pub fn steps(&self) -> Vec<Scene> {
        let mut scenes: Vec<Scene> = self.parts.iter().map(|part| part.scene.clone()).collect();
        if let [.., removal, last] = &mut scenes[..]
            && removal.step.placements.is_empty()
            && matches!(
                last.step.pattern,
                Pattern::HiddenSingle { .. } | Pattern::NakedSingle { .. }
            )
        {
            removal.step.then = Some(Box::new(last.step.clone()));
            scenes.pop();
        }
        scenes
    }

    /// What carrying out the whole hint changes in the player's position.
    pub fn edits(&self) -> Vec<Edit> {
        self.parts
            .iter()
            .flat_map(|part| part.edits.clone())
            .collect()
    }

    /// The unit to which the first stage points.
    pub fn place_to_look(&self) -> Option<Unit> {
        let pattern = &self.first().step.pattern;
        let rules = self.first().position.rules();
        let first_cell = pattern.cells().first().copied();
        let around_first_cell = first_cell.map(|cell| Unit::Box(rules.region_of(cell)));
        let first_unit = pattern.units().first().copied();
        let holds_start = |&unit: &Unit| first_cell.is_some_and(|cell| rules.is_in(cell, unit));
        match pattern {
            Pattern::NakedSingle { .. }
            | Pattern::Contradiction { .. }
            | Pattern::Rectangle { .. }
            | Pattern::WWing { .. } => around_first_cell,
            // These are about whole units, and their cells may stick out of those.
            Pattern::Balance { .. } | Pattern::Leftovers { .. } => first_unit.or(around_first_cell),
            // A chain may start inside a cell, and come to its first unit only later.
            _ => first_unit.filter(holds_start).or(around_first_cell),
        }
    }

    /// The words up to this depth in plain text, with each step drawn under its own.
    pub fn describe_drawn(&self, depth: Depth) -> String {
        let mut blocks = Vec::new();
        for (text, scene) in self.captioned_scenes(depth) {
            blocks.push(wrapped("", &text));
            blocks.extend(scene.map(|scene| scene.picture(depth == Depth::Result)));
        }
        let mut text = blocks.join("\n\n");
        if depth >= Depth::Reasoning {
            text += &picture::legend(self.first().position.rules(), self.first().voice);
        }
        text
    }

    /// The same as an SVG file.
    pub fn to_svg(&self, depth: Depth) -> String {
        let mut page = Page::new(&self.stage(Depth::Place));
        for (text, scene) in self.captioned_scenes(depth) {
            page.caption(&text);
            if let Some(scene) = scene {
                page.scene(scene, depth == Depth::Result);
            }
        }
        page.finish()
    }
}

/// Whether a player who lacks the pencil marks that these steps remove can do without writing them.
fn can_be_kept_in_mind(scenes: &[Scene], played: &Position) -> bool {
    let steps = || scenes.iter().map(|scene| &scene.step);
    let mut removed = steps().flat_map(|step| &step.eliminations);
    removed.any(|gone| played.marks(gone.cell).is_none())
        && steps().all(|step| step.technique.is_seen_by_eye())
        && steps().filter(|step| step.placements.is_empty()).count() <= MOST_IN_MIND
}

fn cells_with_marks(position: &Position) -> Vec<Cell> {
    let cells = position.size().cells();
    cells
        .filter(|&cell| position.marks(cell).is_some())
        .collect()
}

impl Part {
    /// `marked` has the cells in which the player has pencil marks, and gains those that this step asks for.
    fn new(scene: Scene, is_by_eye: bool, marked: &mut Vec<Cell>) -> Self {
        let step = &scene.step;
        let mut to_write = Vec::new();
        let entries = step.placements.iter();
        let mut edits: Vec<Edit> = entries
            .map(|&Candidate { cell, digit }| Edit::Enter { cell, digit })
            .collect();
        if is_by_eye || step.eliminations.is_empty() {
            return Self {
                scene,
                to_write,
                edits,
            };
        }
        let pattern = step.pattern.cells();
        for cell in scene.position.size().cells() {
            let before = Vec::from_iter(marks_in(
                cell,
                scene.position.marks(cell).unwrap_or_default(),
            ));
            let kept = before
                .iter()
                .filter(|mark| !step.eliminations.contains(mark));
            let digits: Vec<u8> = kept.map(|mark| mark.digit).collect();
            let loses_some = digits.len() < before.len();
            let is_in_pattern = pattern.contains(&cell) && !before.is_empty();
            let is_new = (loses_some || is_in_pattern) && !marked.contains(&cell);
            if is_new {
                marked.push(cell);
                to_write.extend(before);
            }
            if is_new || loses_some {
                edits.push(Edit::Notes { cell, digits });
            }
        }
        Self {
            scene,
            to_write,
            edits,
        }
    }
}
