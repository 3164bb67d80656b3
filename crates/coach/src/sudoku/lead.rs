//! What a hint leads to. A player who has not written the marks that a step would erase is led on
//! to a digit, or else told which marks to write.

use super::{step::Scene, voice::Voice};
use crate::say;
use hamle_sudoku::{Candidate, Cell, Logic, Position, Step, Technique};

pub(super) struct Lead {
    pub(super) first: Scene,
    pub(super) further: Vec<Scene>,
    is_by_eye: bool,
    pub(super) to_write: Vec<Candidate>,
}

impl Lead {
    /// `step` is the first in teaching order, and `own` the position as the player has it.
    pub(super) fn new(logic: &Logic<'_>, step: Step, own: &Position) -> Self {
        let is_unmarked = |cell: Cell| own.marks(cell).is_none();
        let lacks_marks = step.eliminations.iter().any(|gone| is_unmarked(gone.cell));
        let way = match () {
            () if !lacks_marks || step.technique > Technique::HiddenPair => None,
            () if step.then.is_some() => Some(vec![step.clone()]),
            () => logic.way_to_a_digit(),
        };
        let mut later = logic.clone();
        let mut scenes = way.iter().flatten().map(|step| {
            let position = later.position();
            later.apply(step);
            Scene {
                position,
                step: step.clone(),
            }
        });
        let first = scenes.next().unwrap_or_else(|| Scene {
            position: logic.position(),
            step,
        });
        let mut cells = first.step.pattern.cells();
        cells.extend(first.step.eliminations.iter().map(|gone| gone.cell));
        cells.retain(|&cell| lacks_marks && way.is_none() && is_unmarked(cell));
        cells.sort_unstable();
        cells.dedup();
        let marks = |&cell: &Cell| {
            first
                .position
                .marks(cell)
                .unwrap_or_default()
                .iter()
                .map(move |digit| Candidate { cell, digit })
        };
        Self {
            to_write: cells.iter().flat_map(marks).collect(),
            further: scenes.collect(),
            is_by_eye: way.is_some(),
            first,
        }
    }

    /// The digit at the end of a way that needs no pencil marks.
    pub(super) fn digit(&self) -> Option<Candidate> {
        let last = self.further.last().unwrap_or(&self.first);
        last.step
            .then
            .as_ref()?
            .placements
            .first()
            .copied()
            .filter(|_| self.is_by_eye)
    }

    pub(super) fn preparation(&self, voice: Voice) -> Option<String> {
        let in_cell = |marks: &[Candidate]| {
            let digits: String = marks.iter().map(|own| voice.symbol(own.digit)).collect();
            format!("{} ({digits})", voice.cell(marks[0].cell))
        };
        let cells = self.to_write.chunk_by(|a, b| a.cell == b.cell).map(in_cell);
        (!self.to_write.is_empty()).then(|| {
            say!(
                voice.words(),
                "write-first",
                marks = voice.language.list(cells)
            )
        })
    }

    pub(super) fn result(&self, voice: Voice) -> String {
        if !self.is_by_eye {
            return self.first.result(voice);
        }
        let further = self.further.iter().map(|scene| {
            let next = say!(
                voice.words(),
                "keep-in-mind",
                name = voice.technique(scene.step.technique)
            );
            [next, scene.reasoning(voice), scene.result_by_eye(voice)].join(" ")
        });
        [self.first.result_by_eye(voice)]
            .into_iter()
            .chain(further)
            .collect::<Vec<_>>()
            .join(" ")
    }
}
