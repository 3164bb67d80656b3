//! A hint in four stages, with what a board shows at each and the edits that carry it out.
//!
//! A step that removes candidates means little to a player who has not written them. If the step is
//! easy, such a player is led on to a digit that needs no pencil marks. Otherwise the hint says which
//! marks to write first.

mod highlight;
mod stages;

pub use highlight::Highlight;

use super::picture;
use super::step::Scene;
use super::svg::Page;
use super::voice::Voice;
use hamle_sudoku::{Candidate, Cell, Digits, Logic, Pattern, Position, Step, Unit};
use schemars::JsonSchema;
use serde::Serialize;

/// How much a hint tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Depth {
    /// Where to look; no digit is given away.
    Place = 1,
    /// The technique.
    Technique,
    /// The reasoning.
    Reasoning,
    /// The result.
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

/// The next step for a player, and the way from it to something that they can write down.
#[derive(Clone, Debug)]
pub struct Hint {
    /// The step.
    pub first: Scene,
    /// For a player without pencil marks, the steps after it that lead to a digit.
    pub further: Vec<Scene>,
    /// That digit.
    pub digit: Option<Candidate>,
    /// The pencil marks that the player must write before the step makes sense.
    pub to_write: Vec<Candidate>,
    /// What carrying out the hint changes in the player's position.
    pub edits: Vec<Edit>,
}

impl Hint {
    /// `step` is the first in teaching order from the position at which `logic` started.
    pub fn new(logic: &Logic<'_>, step: Step, voice: Voice) -> Self {
        let played = logic.start();
        let lacks_marks = step
            .eliminations
            .iter()
            .any(|gone| played.marks(gone.cell).is_none());
        if lacks_marks
            && let Some(hint) =
                way_by_eye(logic, &step).and_then(|way| Self::by_eye(logic, way, voice))
        {
            return hint;
        }
        let first = Scene {
            position: logic.position(),
            step,
            voice,
        };
        Self {
            further: Vec::new(),
            digit: None,
            to_write: if lacks_marks {
                marks_to_write(&first, played)
            } else {
                Vec::new()
            },
            edits: edits_of(&first, played),
            first,
        }
    }

    /// Follows a way whose last step uncovers a digit.
    fn by_eye(logic: &Logic<'_>, way: Vec<Step>, voice: Voice) -> Option<Self> {
        let mut later = logic.clone();
        let mut scenes = way.into_iter().map(|step| {
            let position = later.position();
            later.apply(&step);
            Scene {
                position,
                step,
                voice,
            }
        });
        let first = scenes.next()?;
        let further: Vec<Scene> = scenes.collect();
        let found @ Candidate { cell, digit } =
            further.last().unwrap_or(&first).digit_uncovered()?;
        Some(Self {
            first,
            further,
            digit: Some(found),
            to_write: Vec::new(),
            edits: vec![Edit::Enter { cell, digit }],
        })
    }

    /// The unit to which the first stage points.
    pub fn place_to_look(&self) -> Option<Unit> {
        let pattern = &self.first.step.pattern;
        let rules = self.first.position.rules();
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

    /// The pattern in plain text. The first two stages have none.
    pub fn picture(&self, depth: Depth) -> Option<String> {
        if depth < Depth::Reasoning {
            return None;
        }
        let legend = picture::legend(self.first.position.rules(), self.first.voice);
        Some(self.first.picture(depth == Depth::Result) + &legend)
    }

    /// The stages up to this depth, with the pattern if they have reached it, as an SVG file.
    pub fn to_svg(&self, depth: Depth) -> String {
        let stages: Vec<String> = depth
            .and_shallower()
            .map(|depth| self.stage(depth))
            .collect();
        let mut page = Page::new(&self.stage(depth));
        page.caption(&stages.join("\n"));
        if depth >= Depth::Reasoning {
            page.scene(&self.first, depth == Depth::Result);
        }
        page.finish()
    }
}

/// Steps that a player can keep in mind without pencil marks, the last of which uncovers a digit.
fn way_by_eye(logic: &Logic<'_>, step: &Step) -> Option<Vec<Step>> {
    if !step.technique.is_seen_by_eye() {
        None
    } else if step.then.is_some() {
        Some(vec![step.clone()])
    } else {
        logic.way_to_a_digit()
    }
}

/// Every candidate of those cells of the step in which the player has written none.
fn marks_to_write(scene: &Scene, played: &Position) -> Vec<Candidate> {
    let mut cells = scene.step.pattern.cells();
    cells.extend(scene.step.eliminations.iter().map(|gone| gone.cell));
    cells.retain(|&cell| played.marks(cell).is_none());
    cells.sort_unstable();
    cells.dedup();
    let candidates_of = |cell: Cell| {
        let digits = scene.position.marks(cell).unwrap_or_default();
        digits.iter().map(move |digit| Candidate { cell, digit })
    };
    cells.into_iter().flat_map(candidates_of).collect()
}

/// A candidate can only be removed from a cell that has marks, so a cell with none first gets all that
/// it may hold.
fn edits_of(scene: &Scene, played: &Position) -> Vec<Edit> {
    let mut edits = Vec::new();
    for in_cell in scene
        .step
        .eliminations
        .chunk_by(|one, next| one.cell == next.cell)
    {
        let cell = in_cell[0].cell;
        let before = played
            .marks(cell)
            .or(scene.position.marks(cell))
            .unwrap_or_default();
        let gone: Digits = in_cell.iter().map(|gone| gone.digit).collect();
        edits.push(Edit::Notes {
            cell,
            digits: (before - gone).iter().collect(),
        });
    }
    let entries = scene.step.placements.iter();
    edits.extend(entries.map(|&Candidate { cell, digit }| Edit::Enter { cell, digit }));
    edits
}
