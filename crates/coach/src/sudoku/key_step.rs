//! The step that an answer key shows for a puzzle.

use super::step::Scene;
use super::voice::Voice;
use crate::{Ordinal, say};
use hamle_sudoku::{Cell, Grid, Logic, Position, Selector, Step};

/// The step of a puzzle that an answer key shows.
#[derive(Clone, Debug)]
pub struct KeyStep {
    /// Its number in `explain`, and its technique.
    pub heading: String,
    /// The reasoning and the result.
    pub text: String,
    /// The digits that stand before it.
    pub before: Grid,
    /// The cells of its pattern.
    pub cells: Vec<Cell>,
    /// Whether it has the technique that was asked for.
    pub is_wanted: bool,
    /// The position in which it is due, with all pencil marks.
    pub position: Position,
    /// Such as `r4c2=7` or `r1c3≠25`; then the same for each other place where the wanted technique applies.
    pub results: Vec<String>,
}

/// The first step with the `wanted` technique; failing that the hardest, unless singles suffice.
/// If `logic` is interrupted, a harder step may have been missed.
pub fn key_step(mut logic: Logic<'_>, wanted: Option<Selector>, voice: Voice) -> Option<KeyStep> {
    let voice = voice.under(logic.start().rules());
    let mut best: Option<(Ordinal, Scene)> = None;
    let mut is_wanted = false;
    let mut others = Vec::new();
    for number in Ordinal::all() {
        let Some(step) = logic.hint() else { break };
        let mut instances = wanted
            .filter(|wanted| wanted.technique() == step.technique)
            .map(|wanted| logic.steps(wanted))
            .unwrap_or_default()
            .into_iter();
        let instance = instances.next();
        others = instances.collect();
        is_wanted = instance.is_some();
        let step: Step = instance.unwrap_or(step);
        let is_harder = best
            .as_ref()
            .is_none_or(|(_, scene)| step.technique > scene.step.technique);
        if is_wanted || is_harder && !step.technique.is_single() {
            best = Some((
                number,
                Scene {
                    position: logic.position(),
                    step: step.clone(),
                    voice,
                },
            ));
        }
        if is_wanted {
            break;
        }
        logic.apply(&step);
    }
    best.map(|(number, scene)| KeyStep {
        heading: say!(
            voice.words(),
            "key-step",
            number = number,
            name = voice.technique(scene.step.technique)
        ),
        text: scene.text(),
        before: scene.position.filled().clone(),
        cells: scene.cells(true),
        is_wanted,
        results: [&scene.step]
            .into_iter()
            .chain(&others)
            .map(|step| result_of(step, voice))
            .collect(),
        position: scene.position,
    })
}

fn result_of(step: &Step, voice: Voice) -> String {
    let removals = step
        .eliminations
        .chunk_by(|one, next| one.cell == next.cell)
        .map(|in_cell| {
            let digits: String = in_cell.iter().map(|gone| voice.digit(gone.digit)).collect();
            format!("{}≠{digits}", voice.cell(in_cell[0].cell))
        });
    let placements = step
        .placements
        .iter()
        .map(|&placed| voice.placement(placed));
    placements.chain(removals).collect::<Vec<_>>().join(" ")
}
