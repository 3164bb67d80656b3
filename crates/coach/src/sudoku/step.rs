//! A step in words, with the evidence needed to draw it.

use super::closings::{Closed, Closing, ClosingReport};
use super::unit::UnitReport;
use super::voice::{Voice, sentences};
use super::{eureka, reasons};
use crate::say;
use hamle_sudoku::{Candidate, Cell, Digits, Link, Position, Step, Technique};
use schemars::JsonSchema;
use serde::Serialize;

/// A step, the position in which it is taken, and the voice that tells it.
///
/// It is put into words only when it is serialised. So a long explanation costs little until it is
/// written, and a writer that fails ends that work.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(into = "StepReport")]
#[schemars(with = "StepReport", rename = "Step", description = "One deduction.")]
pub struct Scene {
    /// It has pencil marks in every empty cell.
    pub position: Position,
    /// The step.
    pub step: Step,
    /// How its cells and digits are named.
    pub voice: Voice,
}

#[derive(Serialize, JsonSchema)]
#[schemars(inline)]
struct StepReport {
    /// The technique's id.
    technique: &'static str,
    /// The digits that it places.
    placements: Vec<Candidate>,
    /// The candidates that it removes.
    eliminations: Vec<Candidate>,
    /// The reasoning and the result.
    text: String,
    /// The cells of the pattern.
    cells: Vec<Cell>,
    /// The units of the pattern.
    units: Vec<UnitReport>,
    /// The candidates of the pattern.
    candidates: Vec<Candidate>,
    /// The links of the pattern.
    links: Vec<Link>,
    /// The digits on the board that close the other cells of its unit.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    closings: Vec<ClosingReport>,
    /// A chain in the notation of forums.
    #[serde(skip_serializing_if = "Option::is_none")]
    eureka: Option<String>,
    /// A digit that can be placed once the eliminations are made.
    #[serde(skip_serializing_if = "Option::is_none")]
    then: Option<Candidate>,
}

impl From<Scene> for StepReport {
    fn from(scene: Scene) -> Self {
        let pattern = &scene.step.pattern;
        Self {
            technique: scene.step.technique.id(),
            text: scene.text(),
            cells: pattern.cells(),
            units: pattern.units().into_iter().map(UnitReport::from).collect(),
            candidates: scene.candidates(),
            links: pattern.links(),
            closings: scene.closings().iter().map(ClosingReport::from).collect(),
            eureka: eureka::of(&scene.step, scene.position.rules()),
            then: scene.digit_uncovered(),
            placements: scene.step.placements,
            eliminations: scene.step.eliminations,
        }
    }
}

/// How eliminations are told.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Verb {
    /// To a player who has pencil marks to erase.
    Remove,
    /// To one who has none.
    RuleOut,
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

    pub(super) fn reasoning(&self) -> String {
        sentences(
            reasons::of(&self.step, &self.position, self.voice),
            self.voice.language,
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
            && self.step.technique.is_seen_by_eye()
            && self.step.technique.variant().is_none();
        let mut involved = self.step.pattern.cells();
        involved.extend(self.step.eliminations.iter().map(|gone| gone.cell));
        move |cell| {
            if is_bare && !involved.contains(&cell) {
                return Digits::default();
            }
            self.position.marks(cell).unwrap_or_default() & digits
        }
    }

    pub(super) fn closings(&self) -> Vec<Closing> {
        Closed::of(&self.step.pattern, &self.position)
            .into_iter()
            .flat_map(|closed| closed.closings)
            .collect()
    }

    /// What to write or erase, and what that uncovers.
    pub(super) fn result(&self) -> String {
        self.result_as(Verb::Remove)
    }

    /// The same for someone who has no pencil marks to erase.
    pub(super) fn result_by_eye(&self) -> String {
        self.result_as(Verb::RuleOut)
    }

    fn result_as(&self, verb: Verb) -> String {
        let voice = self.voice;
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

    /// The reasoning and the result.
    pub(super) fn text(&self) -> String {
        format!("{} {}", self.reasoning(), self.result())
            .trim_end()
            .to_owned()
    }

    /// The single that the step's eliminations uncover.
    pub(super) fn digit_uncovered(&self) -> Option<Candidate> {
        self.step.then.as_ref()?.placements.first().copied()
    }
}

/// Digits that leave the same cells are named together.
fn removals(eliminations: &[Candidate], verb: Verb, voice: Voice) -> Option<String> {
    if eliminations.is_empty() {
        return None;
    }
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
    let (sentence, clause) = match verb {
        Verb::Remove => ("result-remove", "remove-clause"),
        Verb::RuleOut => ("result-rule-out", "rule-out-clause"),
    };
    let clauses = groups.iter().map(|(digits, cells)| {
        let digits = match verb {
            Verb::Remove => voice.digits(*digits),
            Verb::RuleOut => voice.any_digit(*digits),
        };
        say!(
            voice.words(),
            clause,
            digits = digits,
            cells = voice.cells(cells)
        )
    });
    let removals = clauses.collect::<Vec<_>>().join("; ");
    Some(say!(voice.words(), sentence, removals = removals))
}
