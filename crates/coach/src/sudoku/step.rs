//! A step in words, with the evidence needed to draw it.

use super::closings::{Closed, Closing, ClosingReport};
use super::voice::{Voice, sentences, unit_kind};
use super::{eureka, reasons};
use crate::{ids, say};
use hamle_sudoku::{Candidate, Cell, Digits, Position, Step, Technique, Unit};
use schemars::JsonSchema;
use serde::Serialize;

/// A cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Place {
    /// From 1 at the top.
    pub row: usize,
    /// From 1 at the left.
    pub col: usize,
}

/// A digit in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Mark {
    /// From 1 at the top.
    pub row: usize,
    /// From 1 at the left.
    pub col: usize,
    /// From 1 to 16.
    pub digit: u8,
}

/// A unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[schemars(rename = "Unit")]
#[non_exhaustive]
pub struct UnitReport {
    /// `row`, `column`, `box`, which in a jigsaw is a region, or `diagonal`.
    #[schemars(with = "ids::UnitKind")]
    pub kind: &'static str,
    /// From 1. Regions count by their first cells, and the diagonal from the top left is the first.
    pub number: usize,
}

/// A link.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[schemars(rename = "Link")]
#[non_exhaustive]
pub struct LinkReport {
    /// Where it starts.
    pub from: Mark,
    /// Where it ends.
    pub to: Mark,
    /// Whether one end must be true; otherwise one must be false.
    pub strong: bool,
}

/// One deduction.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(rename = "Step")]
#[non_exhaustive]
pub struct StepReport {
    /// The technique's id.
    pub technique: &'static str,
    /// The digits that it places.
    pub placements: Vec<Mark>,
    /// The candidates that it removes.
    pub eliminations: Vec<Mark>,
    /// The reasoning and the result.
    pub text: String,
    /// The cells of the pattern.
    pub cells: Vec<Place>,
    /// The units of the pattern.
    pub units: Vec<UnitReport>,
    /// The candidates of the pattern.
    pub candidates: Vec<Mark>,
    /// The links of the pattern.
    pub links: Vec<LinkReport>,
    /// The digits on the board that close the other cells of its unit.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    closings: Vec<ClosingReport>,
    /// A chain in the notation of forums.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub eureka: Option<String>,
    /// A digit that can be placed once the eliminations are made.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub then: Option<Mark>,
}

impl From<Cell> for Place {
    fn from(cell: Cell) -> Self {
        Self {
            row: cell.row(),
            col: cell.col(),
        }
    }
}

impl From<Candidate> for Mark {
    fn from(Candidate { cell, digit }: Candidate) -> Self {
        Self {
            row: cell.row(),
            col: cell.col(),
            digit,
        }
    }
}

impl From<Unit> for UnitReport {
    fn from(unit @ (Unit::Row(number) | Unit::Column(number) | Unit::Box(number)): Unit) -> Self {
        Self {
            kind: unit_kind(unit),
            number: match unit {
                Unit::FALLING_DIAGONAL => 1,
                Unit::RISING_DIAGONAL => 2,
                _ => number,
            },
        }
    }
}

/// A step and the position in which it is taken, which has pencil marks in every empty cell.
#[derive(Clone, Debug)]
pub(super) struct Scene {
    pub(super) position: Position,
    pub(super) step: Step,
}

impl Scene {
    /// The candidates that make the pattern.
    pub(super) fn candidates(&self) -> Vec<Candidate> {
        let present = |(cell, digits): (Cell, Digits)| {
            (self.position.marks(cell).unwrap_or_default() & digits)
                .iter()
                .map(move |digit| Candidate { cell, digit })
        };
        let mut candidates: Vec<Candidate> = self
            .step
            .pattern
            .parts()
            .into_iter()
            .flat_map(present)
            .collect();
        candidates.sort_unstable();
        candidates.dedup();
        candidates
    }

    /// The cells of the pattern. A hidden single's own cell is its result.
    pub(super) fn cells(&self, shows_result: bool) -> Vec<Cell> {
        let mut cells = self.step.pattern.cells();
        if !shows_result && self.step.technique == Technique::HiddenSingle {
            cells.retain(|&cell| self.position.filled().get(cell).is_some());
        }
        cells
    }

    pub(super) fn reasoning(&self, voice: Voice) -> String {
        sentences(
            reasons::of(&self.step, &self.position, voice),
            voice.language,
        )
    }

    /// A pattern in one digit is easier to see without the others.
    pub(super) fn digits_shown(&self) -> Digits {
        let all = self
            .candidates()
            .into_iter()
            .chain(self.step.eliminations.iter().copied());
        let involved: Digits = all.map(|candidate| candidate.digit).collect();
        if involved.len() == 1 {
            involved
        } else {
            Digits::all(self.position.size())
        }
    }

    /// The pencil marks that a picture shows. A beginner's pattern needs none but its own.
    pub(super) fn marks_shown(&self) -> impl Fn(Cell) -> Digits {
        let digits = self.digits_shown();
        let is_bare = digits.len() > 1
            && self.step.technique <= Technique::HiddenPair
            && self.step.technique.variant().is_none();
        let mut own = self.step.pattern.cells();
        own.extend(self.step.eliminations.iter().map(|gone| gone.cell));
        move |cell| {
            self.position
                .marks(cell)
                .filter(|_| !is_bare || own.contains(&cell))
                .unwrap_or_default()
                & digits
        }
    }

    pub(super) fn closings(&self) -> Vec<Closing> {
        Closed::of(&self.step.pattern, &self.position)
            .into_iter()
            .flat_map(|own| own.closings)
            .collect()
    }

    /// What to write or erase, and what that uncovers.
    pub(super) fn result(&self, voice: Voice) -> String {
        self.result_as("remove", voice)
    }

    /// The same for someone who has no pencil marks to erase.
    pub(super) fn result_by_eye(&self, voice: Voice) -> String {
        self.result_as("rule-out", voice)
    }

    fn result_as(&self, verb: &str, voice: Voice) -> String {
        let step = &self.step;
        let words = voice.words();
        let placed = |step: &Step, lead: &str| -> Option<String> {
            let &Candidate { cell, digit } = step.placements.first()?;
            let units = step.pattern.units();
            let cell = voice.cell(cell);
            let digit = voice.digit(digit);
            Some(match (step.technique, &units[..]) {
                (Technique::HiddenSingle, &[unit]) => say!(
                    words,
                    &format!("{lead}-place"),
                    cell = cell,
                    digit = digit,
                    unit = voice.unit(unit, self.position.size())
                ),
                (Technique::Search, _) => say!(words, "result-search", cell = cell, digit = digit),
                _ => say!(words, &format!("{lead}-digit"), cell = cell, digit = digit),
            })
        };
        let then = step
            .then
            .as_deref()
            .and_then(|single| placed(single, "then"));
        sentences(
            [
                placed(step, "result"),
                removals(&step.eliminations, verb, voice),
                then,
            ]
            .into_iter()
            .flatten(),
            voice.language,
        )
    }

    pub(super) fn text(&self, voice: Voice) -> String {
        format!("{} {}", self.reasoning(voice), self.result(voice))
            .trim_end()
            .to_owned()
    }

    pub(super) fn report(&self, voice: Voice) -> StepReport {
        let step = &self.step;
        let marks = |candidates: &[Candidate]| {
            candidates
                .iter()
                .map(|&candidate| candidate.into())
                .collect()
        };
        StepReport {
            technique: step.technique.id(),
            placements: marks(&step.placements),
            eliminations: marks(&step.eliminations),
            text: self.text(voice),
            cells: step.pattern.cells().into_iter().map(Place::from).collect(),
            units: step
                .pattern
                .units()
                .into_iter()
                .map(UnitReport::from)
                .collect(),
            candidates: marks(&self.candidates()),
            links: step
                .pattern
                .links()
                .iter()
                .map(|link| LinkReport {
                    from: link.from.into(),
                    to: link.to.into(),
                    strong: link.is_strong,
                })
                .collect(),
            closings: self.closings().iter().map(ClosingReport::from).collect(),
            eureka: eureka::of(step, self.position.rules()),
            then: step
                .then
                .as_ref()
                .and_then(|single| single.placements.first())
                .map(|&placement| placement.into()),
        }
    }
}

/// Digits that leave the same cells are named together.
fn removals(eliminations: &[Candidate], verb: &str, voice: Voice) -> Option<String> {
    let mut groups: Vec<(Digits, Vec<Cell>)> = Vec::new();
    for digit in eliminations
        .iter()
        .map(|candidate| candidate.digit)
        .collect::<Digits>()
        .iter()
    {
        let cells: Vec<Cell> = eliminations
            .iter()
            .filter(|candidate| candidate.digit == digit)
            .map(|candidate| candidate.cell)
            .collect();
        match groups.iter_mut().find(|group| group.1 == cells) {
            Some(group) => group.0 = group.0 | Digits::only(digit),
            None => groups.push((Digits::only(digit), cells)),
        }
    }
    let clauses = groups.iter().map(|(digits, cells)| {
        say!(
            voice.words(),
            &format!("{verb}-clause"),
            digits = if verb == "remove" {
                voice.digits(*digits)
            } else {
                voice.any_digit(*digits)
            },
            cells = voice.cells(cells)
        )
    });
    (!groups.is_empty()).then(|| {
        say!(
            voice.words(),
            &format!("result-{verb}"),
            removals = clauses.collect::<Vec<_>>().join("; ")
        )
    })
}
