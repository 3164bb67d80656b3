//! The words of a hint's stages, and what a board marks at each.

use super::{Depth, Edit, Hint, Part};
use crate::sudoku::highlight::{Highlight, NotesShown};
use crate::sudoku::step::Scene;
use crate::sudoku::voice::sentences;
use crate::{joined, say};
use hamle_sudoku::{Candidate, Technique};
use schemars::JsonSchema;
use serde::Serialize;

/// A player who asks about a cell that takes more steps than this is warned that it is far off.
const MOST_STEPS_NEARBY: usize = 6;

/// What a player is shown at one time.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(rename = "HintStage")]
pub struct Stage {
    /// What it tells.
    pub kind: StageKind,
    /// The id of the technique that it is about.
    pub technique: &'static str,
    /// The words.
    pub text: String,
    /// What the board marks.
    pub highlight: Highlight,
    /// The changes to make before the next stage, or after the last.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub edits: Vec<Edit>,
}

/// What a stage of a hint tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum StageKind {
    /// Where to look, or what to look for.
    Nudge,
    /// Why a step holds. It ends in a question.
    Reasoning,
    /// The answer to that question.
    Result,
}

impl Hint {
    /// Everything that it tells, for a player who asks again and again: two nudges, and then the reasoning
    /// and the result of each step.
    pub fn walk(&self) -> Vec<Stage> {
        let stage = |part: &Part, kind, text, highlight| Stage {
            kind,
            technique: part.scene.step.technique.id(),
            text,
            highlight,
            edits: Vec::new(),
        };
        let nudge = |depth| {
            let highlight = self.highlight(depth);
            stage(
                &self.parts[0],
                StageKind::Nudge,
                self.stage(depth),
                highlight,
            )
        };
        let mut stages = vec![nudge(Depth::Place), nudge(Depth::Technique)];
        for (index, part) in self.parts.iter().enumerate() {
            let lead = (index > 0).then(|| part.heading());
            let asked = joined(
                " ",
                [lead, Some(part.reasoning()), Some(self.question(part))],
            );
            let result = stage(
                part,
                StageKind::Result,
                self.result(part),
                self.marks(part, true),
            );
            stages.extend([
                stage(part, StageKind::Reasoning, asked, self.marks(part, false)),
                Stage {
                    edits: part.edits.clone(),
                    ..result
                },
            ]);
        }
        stages
    }

    /// The words at this depth. At the last, each further step has a line of its own.
    pub fn stage(&self, depth: Depth) -> String {
        let first = &self.parts[0];
        match depth {
            Depth::Place => self.where_to_look(),
            Depth::Technique => self.what_to_look_for(),
            Depth::Reasoning => {
                let reasoning = format!("{} {}", first.reasoning(), self.question(first));
                let reminders = Scene::reminders(&self.earlier);
                reminders.chain([reasoning]).collect::<Vec<_>>().join("\n")
            }
            Depth::Result => {
                let further = self.parts[1..].iter().map(|part| self.in_full(part));
                [self.result(first)]
                    .into_iter()
                    .chain(further)
                    .collect::<Vec<_>>()
                    .join("\n")
            }
        }
    }

    /// What a board marks at this depth. The last has the first step, with all that the others find.
    pub fn highlight(&self, depth: Depth) -> Highlight {
        match depth {
            Depth::Place | Depth::Technique => Highlight::of_units(self.place_to_look()),
            Depth::Reasoning => self.marks(&self.parts[0], false),
            Depth::Result => {
                let mut highlight = self.marks(&self.parts[0], true);
                for Part { scene, .. } in &self.parts[1..] {
                    highlight.eliminations.extend(&scene.step.eliminations);
                    highlight.placements.extend(&scene.step.placements);
                }
                highlight
            }
        }
    }

    /// The words up to this depth in paragraphs, each with the step that is drawn under it.
    pub(super) fn captioned_scenes(&self, depth: Depth) -> Vec<(String, Option<&Scene>)> {
        let shallow = depth.min(Depth::Reasoning).and_shallower();
        let mut lines: Vec<String> = shallow.map(|depth| self.stage(depth)).collect();
        let mut further = Vec::new();
        if depth == Depth::Result {
            lines.push(self.result(&self.parts[0]));
            let parts = self.parts[1..].iter();
            further.extend(parts.map(|part| (self.in_full(part), Some(&part.scene))));
        }
        let drawn = (depth >= Depth::Reasoning).then(|| self.first());
        [vec![(lines.join("\n"), drawn)], further].concat()
    }

    fn marks(&self, part: &Part, shows_result: bool) -> Highlight {
        let mut highlight = part.scene.highlight(shows_result);
        if !self.is_by_eye && part.scene.step.placements.is_empty() {
            highlight.notes = NotesShown::All;
        }
        highlight
    }

    fn where_to_look(&self) -> String {
        let Scene {
            position, voice, ..
        } = self.first();
        let words = voice.words();
        let look_at = |unit| {
            say!(
                words,
                "hint-look",
                unit = voice.unit_in_words(unit, position.size())
            )
        };
        let warning = match self.parts.len() {
            _ if !self.is_for_cell => None,
            1 => None,
            ..=MOST_STEPS_NEARBY => Some(say!(words, "hint-cell-later")),
            _ => Some(say!(words, "hint-cell-far")),
        };
        sentences(
            warning.into_iter().chain(self.place_to_look().map(look_at)),
            voice.language,
        )
    }

    /// The basic techniques are described, since a beginner does not know their names.
    fn what_to_look_for(&self) -> String {
        let voice = self.first().voice;
        let words = voice.words();
        let technique = self.first().step.technique;
        let id = match technique {
            Technique::Claiming if voice.has_regions() => "hint-claiming-regions".to_owned(),
            _ => format!("hint-{}", technique.id()),
        };
        if words.has(&id) {
            say!(words, &id)
        } else {
            say!(words, "hint-pattern", name = voice.technique(technique))
        }
    }

    fn in_full(&self, part: &Part) -> String {
        [part.heading(), part.reasoning(), self.result(part)].join(" ")
    }

    /// Leaves the conclusion to the player.
    fn question(&self, Part { scene, .. }: &Part) -> String {
        let id = match scene.step.technique {
            Technique::FullHouse => "ask-missing",
            Technique::MissingDigits
            | Technique::NakedSingle
            | Technique::CageLastCell
            | Technique::BarEnd
            | Technique::InnieOutie => "ask-left",
            Technique::HiddenSingle => "ask-where",
            Technique::Search => "ask-try",
            _ if self.is_by_eye => "ask-rule-out",
            _ => "ask-remove",
        };
        say!(scene.voice.words(), id)
    }

    fn result(&self, part: &Part) -> String {
        if self.is_by_eye {
            part.scene.result_by_eye()
        } else {
            part.scene.result()
        }
    }
}

impl Part {
    /// Announces a step after the first.
    fn heading(&self) -> String {
        let voice = self.scene.voice;
        say!(
            voice.words(),
            "next-step",
            name = voice.technique(self.scene.step.technique)
        )
    }

    /// It starts by asking for any pencil marks that it needs.
    fn reasoning(&self) -> String {
        if self.to_write.is_empty() {
            return self.scene.reasoning();
        }
        let voice = self.scene.voice;
        let in_cell = |marks: &[Candidate]| {
            let digits: String = marks.iter().map(|mark| voice.symbol(mark.digit)).collect();
            format!("{} ({digits})", voice.cell(marks[0].cell))
        };
        let cells = self.to_write.chunk_by(|one, next| one.cell == next.cell);
        let marks = voice.language.list(cells.map(in_cell));
        format!(
            "{} {}",
            say!(voice.words(), "write-first", marks = marks),
            self.scene.reasoning()
        )
    }
}
