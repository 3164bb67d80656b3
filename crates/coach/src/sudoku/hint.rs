use super::step::{Mark, Scene, StepReport, UnitReport};
use super::voice::{Voice, sentences};
use super::{flaw::Flaw, lead::Lead, logic::logic, svg::Page};
use crate::{Allowance, Status, say, wrapped};
use hamle_formats::sudoku::Puzzle;
use hamle_sudoku::{Cell, Mistake, Pattern, Rules, Size, Technique, Unit};
use schemars::JsonSchema;
use serde::Serialize;
use strum::IntoStaticStr;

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

/// What a hint is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema, IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum HintStatus {
    /// The next step.
    Hint,
    /// A wrong entry or an erased candidate.
    Mistake,
    /// The grid is full and right.
    Solved,
    /// The puzzle has no solution.
    None,
    /// The puzzle has several solutions.
    Multiple,
    /// The time ran out.
    Unknown,
}

/// The answer to `sudoku hint`. It holds nothing that lies deeper than was asked.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Hint {
    /// `hint`, `mistake`, `solved`, `none`, `multiple` or `unknown`.
    #[schemars(with = "HintStatus")]
    pub status: &'static str,
    /// From 1 to 4.
    pub depth: u8,
    /// The words of this stage.
    pub text: String,
    /// The words of each stage up to this one.
    pub stages: Vec<String>,
    /// Where to look.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unit: Option<UnitReport>,
    /// The technique's id, from depth 2.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub technique: Option<&'static str>,
    /// The step, at depth 4.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub step: Option<StepReport>,
    /// At depth 4, for a player without pencil marks: the steps after `step` that lead to a digit.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub further: Vec<StepReport>,
    /// That digit, which such a player enters with no marks written or erased.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub digit: Option<Mark>,
    /// From depth 3, the pencil marks that the player must write before the step makes sense.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    write: Vec<Mark>,
    /// The player's mistakes, which come before any step.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    mistakes: Vec<MistakeReport>,
    /// How the request ended.
    #[serde(skip)]
    pub outcome: Status,
    #[serde(skip)]
    finding: HintStatus,
    #[serde(skip)]
    scene: Option<Scene>,
    #[serde(skip)]
    rules: Rules,
    #[serde(skip)]
    voice: Voice,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(rename = "Slip")]
pub(super) struct MistakeReport {
    kind: SlipKind,
    row: usize,
    col: usize,
    /// The wrong entry; or at depth 4 the erased candidate.
    #[serde(skip_serializing_if = "Option::is_none")]
    digit: Option<u8>,
}

#[derive(Clone, Copy, Debug, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
enum SlipKind {
    WrongEntry,
    ErasedCandidate,
}

impl MistakeReport {
    pub(super) fn new(mistake: &Mistake, depth: Depth) -> Self {
        let (kind, Mark { row, col, digit }, is_shown) = match *mistake {
            Mistake::WrongEntry(entry) => (SlipKind::WrongEntry, entry.into(), true),
            Mistake::ErasedCandidate(truth) => (
                SlipKind::ErasedCandidate,
                truth.into(),
                depth == Depth::Result,
            ),
        };
        Self {
            kind,
            row,
            col,
            digit: is_shown.then_some(digit),
        }
    }
}

/// The first step in teaching order from the player's own entries and pencil marks.
pub fn hint(puzzle: &Puzzle, depth: Depth, allowance: &Allowance, voice: Voice) -> Hint {
    let voice = voice.for_puzzle(puzzle);
    let is_over = || allowance.is_over();
    let logic = logic(puzzle, &is_over);
    let plain = |finding: HintStatus, outcome, text: String| Hint {
        status: finding.into(),
        finding,
        depth: depth as u8,
        stages: vec![text.clone()],
        text,
        unit: None,
        technique: None,
        step: None,
        further: Vec::new(),
        digit: None,
        write: Vec::new(),
        mistakes: Vec::new(),
        outcome,
        scene: None,
        rules: puzzle.position().rules().clone(),
        voice,
    };
    if let Some(flaw) = Flaw::of(logic.solutions().verdict()) {
        let finding = match flaw {
            Flaw::None => HintStatus::None,
            Flaw::Multiple => HintStatus::Multiple,
            Flaw::Unknown => HintStatus::Unknown,
        };
        return plain(
            finding,
            flaw.outcome(),
            flaw.describe(puzzle, &logic, voice),
        );
    }
    let mistakes = logic.mistakes();
    if !mistakes.is_empty() {
        return Hint {
            mistakes: mistakes
                .iter()
                .map(|mistake| MistakeReport::new(mistake, depth))
                .collect(),
            ..plain(
                HintStatus::Mistake,
                Status::No,
                describe(&mistakes, depth, voice),
            )
        };
    }
    if logic.is_full() {
        let text = say!(voice.words(), "already-solved");
        return plain(HintStatus::Solved, Status::Done, text);
    }
    let Some(step) = logic.hint() else {
        let text = say!(voice.words(), "time-ran-out");
        return plain(HintStatus::Unknown, Status::Unproven, text);
    };

    let lead = Lead::new(&logic, step, &puzzle.position());
    let scene = lead.first.clone();
    let unit = place_to_look(&scene);
    let technique = scene.step.technique;
    let stages: Vec<String> = stages(&lead, unit, voice)
        .into_iter()
        .take(depth as usize)
        .collect();
    let is_whole = depth == Depth::Result;
    Hint {
        unit: unit.map(UnitReport::from),
        technique: (depth >= Depth::Technique).then(|| technique.id()),
        step: is_whole.then(|| scene.report(voice)),
        further: lead
            .further
            .iter()
            .filter(|_| is_whole)
            .map(|own| own.report(voice))
            .collect(),
        digit: lead.digit().filter(|_| is_whole).map(Mark::from),
        write: lead
            .to_write
            .iter()
            .filter(|_| depth >= Depth::Reasoning)
            .map(|&own| own.into())
            .collect(),
        scene: (depth >= Depth::Reasoning).then_some(scene),
        stages: stages.clone(),
        ..plain(
            HintStatus::Hint,
            Status::Done,
            stages.last().cloned().unwrap_or_default(),
        )
    }
}

fn place_to_look(scene: &Scene) -> Option<Unit> {
    let pattern = &scene.step.pattern;
    let rules = scene.position.rules();
    let first_cell = pattern.cells().first().copied();
    let around_first_cell = first_cell.map(|cell| Unit::Box(rules.region_of(cell)));
    let first_unit = pattern.units().first().copied();
    let holds_start =
        |unit: &Unit| first_cell.is_some_and(|cell| rules.units_of(cell).any(|own| own == *unit));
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

fn stages(lead: &Lead, unit: Option<Unit>, voice: Voice) -> [String; 4] {
    let scene = &lead.first;
    let words = voice.words();
    let technique = scene.step.technique;
    let place = unit.map(|unit| {
        say!(
            words,
            "hint-look",
            unit = voice.unit_in_words(unit, scene.position.size())
        )
    });
    let nudge = match technique {
        Technique::Claiming if voice.has_regions() => "hint-claiming-regions".to_owned(),
        _ => format!("hint-{}", technique.id()),
    };
    let nudge = if words.has(&nudge) {
        say!(words, &nudge)
    } else {
        say!(words, "hint-pattern", name = voice.technique(technique))
    };
    let question = match technique {
        Technique::FullHouse => "ask-missing",
        Technique::MissingDigits
        | Technique::NakedSingle
        | Technique::CageLastCell
        | Technique::BarEnd
        | Technique::InnieOutie => "ask-left",
        Technique::HiddenSingle => "ask-where",
        Technique::Search => "ask-try",
        _ if lead.digit().is_some() => "ask-rule-out",
        _ => "ask-remove",
    };
    let reasoning = [
        lead.preparation(voice),
        Some(scene.reasoning(voice)),
        Some(say!(words, question)),
    ];
    let reasoning = reasoning
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(" ");
    [
        sentences(place, voice.language),
        nudge,
        reasoning,
        lead.result(voice),
    ]
}

pub(super) fn describe(mistakes: &[Mistake], depth: Depth, voice: Voice) -> String {
    let words = voice.words();
    let mut wrong = Vec::new();
    let mut erased = Vec::new();
    for mistake in mistakes {
        match *mistake {
            Mistake::WrongEntry(entry) => wrong.push(entry.cell),
            Mistake::ErasedCandidate(truth) => erased.push(truth),
        }
    }
    let mut parts = Vec::from_iter((!wrong.is_empty()).then(|| {
        say!(
            words,
            "wrong-entries",
            count = wrong.len(),
            cells = voice.cells(&wrong)
        )
    }));
    if !erased.is_empty() {
        let cells: Vec<_> = erased.iter().map(|truth| truth.cell).collect();
        parts.push(say!(
            words,
            "erased-candidates",
            cells = voice.cells(&cells)
        ));
        let marks = erased.iter().map(|truth| {
            say!(
                words,
                "put-back-mark",
                digit = voice.digit(truth.digit),
                cell = voice.cell(truth.cell)
            )
        });
        parts.extend(
            (depth == Depth::Result)
                .then(|| say!(words, "put-back", marks = voice.language.list(marks))),
        );
    }
    parts.join(" ")
}

impl Hint {
    /// What the hint is about.
    pub fn finding(&self) -> HintStatus {
        self.finding
    }

    /// The cells of the player's mistakes.
    pub fn mistaken_cells(&self) -> Vec<Cell> {
        self.mistakes
            .iter()
            .filter_map(|mistake| Cell::new(mistake.row, mistake.col))
            .collect()
    }

    /// What a board may mark at this depth: the unit, and from depth 3 the pattern.
    pub fn cells_to_watch(&self, size: Size) -> Vec<Cell> {
        let in_unit = |cell: &Cell| {
            self.rules
                .units_of(*cell)
                .any(|unit| Some(unit.into()) == self.unit)
        };
        self.scene.as_ref().map_or_else(
            || size.cells().filter(in_unit).collect(),
            |scene| scene.cells(self.step.is_some()),
        )
    }

    /// The stages on lines of their own. With `is_drawn`, a picture follows from depth 3.
    pub fn describe(&self, is_drawn: bool) -> String {
        let lines = self.stages.iter().map(|stage| wrapped("", stage));
        let picture = self.scene.iter().filter(|_| is_drawn).map(|scene| {
            let legend = super::picture::legend(&self.rules, self.voice);
            format!(
                "\n{}{legend}",
                scene.picture(self.step.is_some(), self.voice)
            )
        });
        lines.chain(picture).collect::<Vec<_>>().join("\n")
    }

    /// The stages, and from depth 3 the picture, as an SVG file.
    pub fn to_svg(&self) -> String {
        let mut page = Page::new(&self.text, self.voice);
        page.caption(&self.stages.join("\n"));
        self.scene
            .iter()
            .for_each(|scene| page.scene(scene, self.step.is_some()));
        page.finish()
    }
}
