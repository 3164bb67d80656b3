//! What a board marks while a hint is told.

use super::{Depth, Hint};
use crate::sudoku::closings::ClosingReport;
use crate::sudoku::step::Scene;
use crate::sudoku::unit::UnitReport;
use hamle_sudoku::{Candidate, Cell, Link, Rules};
use schemars::JsonSchema;
use serde::Serialize;

/// What a board marks at one stage of a hint. It gives away no more than that stage's words.
#[derive(Clone, Debug, Default, Serialize, JsonSchema)]
pub struct Highlight {
    /// The units to shade.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    units: Vec<UnitReport>,
    /// The cells of the pattern.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    cells: Vec<Cell>,
    /// The candidates of the pattern.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    candidates: Vec<Candidate>,
    /// The links of the pattern.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    links: Vec<Link>,
    /// The digits on the board that close cells to their own kind.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    closings: Vec<ClosingReport>,
    /// The candidates to cross out.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    eliminations: Vec<Candidate>,
    /// The digits that were found.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    placements: Vec<Candidate>,
    /// Which pencil marks are drawn.
    notes: NotesShown,
}

/// Which pencil marks a board draws besides those of the player.
#[derive(Clone, Copy, Debug, Default, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
enum NotesShown {
    /// No others.
    #[default]
    None,
    /// Those in `candidates` and `eliminations`.
    Pattern,
    /// Every candidate of each cell in which the player has written none.
    All,
}

impl Hint {
    /// What a board marks at this depth.
    pub fn highlight(&self, depth: Depth) -> Highlight {
        let step = &self.first.step;
        if depth < Depth::Reasoning {
            let units = Vec::from_iter(self.place_to_look().map(UnitReport::from));
            return Highlight {
                units,
                ..Highlight::default()
            };
        }
        let mut highlight = Highlight {
            units: step
                .pattern
                .units()
                .into_iter()
                .map(UnitReport::from)
                .collect(),
            notes: match self.digit {
                Some(_) => NotesShown::Pattern,
                None if step.placements.is_empty() => NotesShown::All,
                None => NotesShown::None,
            },
            ..Highlight::default()
        };
        let shows_result = depth == Depth::Result;
        highlight.add(&self.first, shows_result);
        if shows_result {
            for scene in &self.further {
                highlight.add(scene, true);
            }
            highlight.placements.extend(self.digit);
        }
        highlight
    }
}

impl Highlight {
    fn add(&mut self, scene: &Scene, shows_result: bool) {
        let step = &scene.step;
        self.cells.extend(scene.cells(shows_result));
        self.links.extend(step.pattern.links());
        self.closings
            .extend(scene.closings().iter().map(ClosingReport::from));
        // The one candidate of a single is its answer.
        if shows_result || step.placements.is_empty() {
            self.candidates.extend(scene.candidates());
        }
        if shows_result {
            self.eliminations.extend(&step.eliminations);
            self.placements.extend(&step.placements);
        }
    }

    /// For a board that can only mark whole cells: those of the pattern, or else those of the units.
    pub fn includes_cell(&self, cell: Cell, rules: &Rules) -> bool {
        if self.cells.is_empty() {
            rules
                .units_of(cell)
                .any(|unit| self.units.contains(&unit.into()))
        } else {
            self.cells.contains(&cell)
        }
    }
}
