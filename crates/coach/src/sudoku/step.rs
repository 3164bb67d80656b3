//! A step in words, with the evidence needed to draw it.

use super::closings::{Closed, Closing, ruled_out};
use super::highlight::marks_in;
use super::unit::UnitReport;
use super::voice::{Voice, sentences};
use super::{eureka, reasons};
use crate::say;
use hamle_sudoku::{Candidate, Cell, Digits, Link, Logic, Pattern, Position, Step, Technique};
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
    closings: Vec<Closing>,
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
            closings: scene.closings(),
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
            marks_in(cell, self.position.marks(cell).unwrap_or_default() & digits)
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

    pub(super) fn closings(&self) -> Vec<Closing> {
        Closed::of(&self.step.pattern, &self.position)
            .into_iter()
            .flat_map(|closed| closed.closings)
            .collect()
    }

    /// The candidates that its words call crossed out, since no digit on the board rules them out.
    pub(super) fn erasures_cited(&self) -> Vec<Candidate> {
        let erased_beside = |cell: Cell, kept: Digits| {
            let (_, _, erased) = ruled_out(&self.position, cell, kept);
            marks_in(cell, erased)
        };
        match &self.step.pattern {
            Pattern::NakedSingle { cell, erased, .. } => marks_in(*cell, *erased).collect(),
            Pattern::NakedSet { cells, digits, .. } if cells.len() == 2 => cells
                .iter()
                .flat_map(|&cell| erased_beside(cell, *digits))
                .collect(),
            Pattern::BarEnd {
                cell, ruled_out, ..
            } => {
                let others = Digits::all(self.position.size()) - *ruled_out;
                erased_beside(*cell, others).collect()
            }
            pattern => Closed::of(pattern, &self.position)
                .iter()
                .flat_map(Closed::erasures)
                .collect(),
        }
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
        let parts = [
            self.placement_of(&self.step, "result"),
            removals(&self.step.eliminations, verb, self.voice),
            self.step
                .then
                .as_deref()
                .and_then(|single| self.uncovering(single)),
        ];
        sentences(parts.into_iter().flatten(), self.voice.language)
    }

    /// Says that this step's removals leave that single.
    pub(super) fn uncovering(&self, single: &Step) -> Option<String> {
        self.placement_of(single, "then")
    }

    /// `lead` starts the ids of the messages.
    fn placement_of(&self, step: &Step, lead: &str) -> Option<String> {
        let voice = self.voice;
        let words = voice.words();
        let &Candidate { cell, digit } = step.placements.first()?;
        let cell = voice.cell(cell);
        let digit = voice.digit(digit);
        Some(match &step.pattern {
            Pattern::HiddenSingle { unit, .. } => say!(
                words,
                &format!("{lead}-place"),
                cell = cell,
                digit = digit,
                unit = voice.unit(*unit, self.position.size())
            ),
            Pattern::Search { .. } => say!(words, "result-search", cell = cell, digit = digit),
            _ => say!(words, &format!("{lead}-digit"), cell = cell, digit = digit),
        })
    }

    /// The reasoning and the result.
    pub(super) fn text(&self) -> String {
        format!("{} {}", self.reasoning(), self.result())
            .trim_end()
            .to_owned()
    }

    /// Scenes of steps that follow one another, from where `logic` stands.
    pub(super) fn along(mut logic: Logic<'_>, steps: Vec<Step>, voice: Voice) -> Vec<Self> {
        let scene = |step: Step| {
            let position = logic.position();
            logic.apply(&step);
            Self {
                position,
                step,
                voice,
            }
        };
        steps.into_iter().map(scene).collect()
    }

    /// The few easy steps that crossed out the candidates which these scenes cite and `logic` starts without.
    /// A position can come with such pencil marks, and its player has then never seen why they went.
    pub(super) fn recalled_for(scenes: &[Self], logic: &Logic<'_>) -> Vec<Self> {
        const MOST_STEPS: usize = 5;
        let start = logic.position();
        let mut unseen: Vec<Candidate> = scenes.iter().flat_map(Self::erasures_cited).collect();
        unseen.retain(|gone| {
            !start
                .marks(gone.cell)
                .unwrap_or_default()
                .contains(gone.digit)
        });
        if unseen.is_empty() {
            return Vec::new();
        }
        let bare = logic.without_marks();
        match bare.way_to_remove(&unseen) {
            Some(steps) if steps.len() <= MOST_STEPS => Self::along(bare, steps, scenes[0].voice),
            _ => Vec::new(),
        }
    }

    /// A paragraph for each step whose pencil marks are gone already. The first says why they are told.
    pub(super) fn reminders(earlier: &[Self]) -> impl Iterator<Item = String> {
        earlier.iter().enumerate().map(|(index, scene)| {
            let lead = (index == 0).then(|| say!(scene.voice.words(), "recall"));
            let told = [scene.reasoning(), scene.result_by_eye()];
            lead.into_iter().chain(told).collect::<Vec<_>>().join(" ")
        })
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
    let join = |most, last| say!(voice.words(), "and-clause", most = most, last = last);
    let removals = clauses.reduce(join)?;
    Some(say!(voice.words(), sentence, removals = removals))
}
