//! What a board marks while something is explained. Pages, pictures and terminals all draw from this.

use super::closings::Closing;
use super::step::Scene;
use super::unit::UnitReport;
use hamle_sudoku::{Candidate, Cell, Digits, Link, Position, Rules, Unit};
use schemars::JsonSchema;
use serde::{Serialize, Serializer};

/// What a board marks beside a text. It gives away no more than the text does.
#[derive(Clone, Debug, Default, Serialize, JsonSchema)]
pub struct Highlight {
    /// The units to shade.
    #[serde(skip_serializing_if = "Vec::is_empty", serialize_with = "as_reports")]
    #[schemars(with = "Vec<UnitReport>")]
    pub(super) units: Vec<Unit>,
    /// The cells of the pattern.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) cells: Vec<Cell>,
    /// The candidates of the pattern.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) candidates: Vec<Candidate>,
    /// The links of the pattern.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) links: Vec<Link>,
    /// The digits on the board that close cells to their own kind.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) closings: Vec<Closing>,
    /// The candidates to cross out.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) eliminations: Vec<Candidate>,
    /// The digits that were found.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) placements: Vec<Candidate>,
    /// Further pencil marks to draw, which are neither ringed nor crossed out.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) written: Vec<Candidate>,
    /// Which pencil marks are drawn.
    pub(super) notes: NotesShown,
}

/// Which pencil marks a board draws besides those of the player.
#[derive(Clone, Copy, Debug, Default, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub(super) enum NotesShown {
    /// Those in `candidates`, `eliminations` and `written`.
    #[default]
    Listed,
    /// Those, and every candidate of each cell in which the player has written none.
    All,
}

fn as_reports<S: Serializer>(units: &[Unit], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(units.iter().map(|&unit| UnitReport::from(unit)))
}

/// Each of these digits in one cell.
pub(super) fn marks_in(cell: Cell, digits: Digits) -> impl Iterator<Item = Candidate> {
    digits.iter().map(move |digit| Candidate { cell, digit })
}

impl Highlight {
    pub(super) fn of_units(units: impl IntoIterator<Item = Unit>) -> Self {
        Self {
            units: units.into_iter().collect(),
            ..Self::default()
        }
    }

    /// The pencil marks that it shows in a cell of a position that has all its candidates marked.
    pub(super) fn notes_in(&self, cell: Cell, position: &Position) -> Digits {
        if self.placed_in(cell).is_some() {
            return Digits::default();
        }
        let listed = [&self.candidates, &self.eliminations, &self.written];
        let in_cell = listed
            .into_iter()
            .flatten()
            .filter(|note| note.cell == cell);
        let listed = in_cell.map(|note| note.digit).collect();
        match self.notes {
            NotesShown::Listed => listed,
            NotesShown::All => listed | position.marks(cell).unwrap_or_default(),
        }
    }

    pub(super) fn placed_in(&self, cell: Cell) -> Option<u8> {
        let placed = self.placements.iter().find(|placed| placed.cell == cell);
        placed.map(|placed| placed.digit)
    }

    /// For a board that can only mark whole cells: those of the pattern, or else those of the units.
    pub fn includes_cell(&self, cell: Cell, rules: &Rules) -> bool {
        if self.cells.is_empty() {
            self.units.iter().any(|&unit| rules.is_in(cell, unit))
        } else {
            self.cells.contains(&cell)
        }
    }
}

impl Scene {
    /// The step's own marks. The crossed-out candidates that its words mention are among them.
    pub(super) fn highlight(&self, shows_result: bool) -> Highlight {
        let step = &self.step;
        let mut highlight = Highlight {
            cells: self.cells(shows_result),
            links: step.pattern.links(),
            closings: self.closings(),
            eliminations: self.erasures_cited(),
            ..Highlight::of_units(step.pattern.units())
        };
        // The one candidate of a step that places a digit is its answer.
        if step.placements.is_empty() {
            highlight.candidates = self.candidates();
        }
        if shows_result {
            highlight.eliminations.extend(&step.eliminations);
            highlight.placements.clone_from(&step.placements);
        }
        highlight
    }

    /// The same with the pencil marks that a reader needs, for a board that has none of its own. A pattern
    /// in one digit is easier to see without the others, and a beginner's needs none but its own cells'.
    pub(super) fn highlight_with_notes(&self, shows_result: bool) -> Highlight {
        let mut highlight = self.highlight(shows_result);
        let step = &self.step;
        if !step.placements.is_empty() {
            return highlight;
        }
        let involved = || highlight.candidates.iter().chain(&step.eliminations);
        let digits: Digits = involved().map(|note| note.digit).collect();
        let all = self.notes_where(|_| true);
        let is_basic = step.technique.is_seen_by_eye() && step.technique.variant().is_none();
        if digits.len() == 1 {
            let is_needed = |note: &Candidate| !is_basic && digits.contains(note.digit);
            highlight.written = all.filter(is_needed).collect();
        } else if is_basic {
            let is_involved = |note: &Candidate| involved().any(|other| other.cell == note.cell);
            highlight.written = all.filter(is_involved).collect();
        } else {
            highlight.notes = NotesShown::All;
        }
        highlight
    }

    /// The candidates of the cells that `is_wanted` accepts.
    pub(super) fn notes_where(
        &self,
        is_wanted: impl Fn(&Cell) -> bool,
    ) -> impl Iterator<Item = Candidate> {
        let cells = self.position.size().cells().filter(is_wanted);
        cells.flat_map(|cell| marks_in(cell, self.position.marks(cell).unwrap_or_default()))
    }
}
