use super::{Voice, step::Scene};
use crate::{Allowance, say};
use hamle_sudoku::{Cell, Grid, Logic, Position, Search, Selector, Step};

/// The step of a puzzle that an answer key shows.
#[derive(Clone, Debug)]
#[non_exhaustive]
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
}

/// The first step with the `wanted` technique; failing that the hardest, unless singles suffice.
pub fn key_step(
    puzzle: &Grid,
    wanted: Option<Selector>,
    allowance: &Allowance,
    voice: Voice,
) -> Option<KeyStep> {
    key_step_from(&Position::new(puzzle.clone()), wanted, allowance, voice)
}

/// The same from a position, under its rules.
pub fn key_step_from(
    start: &Position,
    wanted: Option<Selector>,
    allowance: &Allowance,
    voice: Voice,
) -> Option<KeyStep> {
    let voice = voice.under(start.rules());
    let mut logic = Logic::new(start, Search::new());
    let mut best: Option<(usize, Scene)> = None;
    let mut number = 0;
    let mut is_wanted = false;
    while let Some(step) = (!is_wanted && !allowance.is_over())
        .then(|| logic.hint())
        .flatten()
    {
        let instance = wanted
            .filter(|own| own.technique() == step.technique)
            .and_then(|own| logic.steps(own).into_iter().next());
        number += 1;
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
                },
            ));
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
        text: scene.text(voice),
        before: scene.position.filled().clone(),
        cells: scene.cells(true),
        is_wanted,
    })
}
