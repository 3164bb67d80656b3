//! The step that an answer key shows for a puzzle.

use super::step::Scene;
use super::voice::Voice;
use crate::{Ordinal, say};
use hamle_sudoku::{Cell, Grid, Logic, Position, Selector, Step};

/// The step of a puzzle that an answer key shows.
#[derive(Clone, Debug)]
pub struct KeyStep {
    /// Its technique, after its number if it is a step of `explain`.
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
    let mut hardest = Hardest::default();
    for number in Ordinal::all() {
        let Some(step) = logic.hint() else { break };
        if let Some(wanted) = wanted
            && wanted.technique() == step.technique
            && let [first, others @ ..] = &logic.steps(wanted)[..]
        {
            let mut found = KeyStep::new(Some(number), &logic, first.clone(), voice);
            found.is_wanted = true;
            found
                .results
                .extend(others.iter().map(|other| result_of(other, voice)));
            return Some(found);
        }
        if !step.technique.is_single() {
            hardest.consider(Some(number), &logic, &step);
        }
        logic.apply(&step);
    }
    hardest.into_key_step(voice)
}

/// The hardest step that hints would take, even if that is a single. Unlike an explanation, they take no
/// step that leads nowhere, so this is where a pupil gets stuck.
pub fn hard_step(mut logic: Logic<'_>, voice: Voice) -> Option<KeyStep> {
    let mut hardest = Hardest::default();
    while let Some(way) = logic.way_to_a_digit(None) {
        for step in way {
            hardest.consider(None, &logic, &step);
            logic.apply(&step);
        }
        // The key shows digits alone, so the next step must not rest on what this way has removed.
        logic = logic.without_marks();
    }
    hardest.into_key_step(voice.under(logic.start().rules()))
}

/// The first of the hardest steps so far, with its number and its position.
#[derive(Default)]
struct Hardest<'a>(Option<(Option<Ordinal>, Logic<'a>, Step)>);

impl<'a> Hardest<'a> {
    fn consider(&mut self, number: Option<Ordinal>, logic: &Logic<'a>, step: &Step) {
        if (self.0.as_ref()).is_none_or(|(.., so_far)| step.technique > so_far.technique) {
            self.0 = Some((number, logic.clone(), logic.followed_up(step.clone())));
        }
    }

    fn into_key_step(self, voice: Voice) -> Option<KeyStep> {
        let (number, logic, step) = self.0?;
        Some(KeyStep::new(number, &logic, step, voice))
    }
}

impl KeyStep {
    fn new(number: Option<Ordinal>, logic: &Logic<'_>, step: Step, voice: Voice) -> Self {
        let name = voice.technique(step.technique);
        let scene = Scene {
            position: logic.position(),
            step,
            voice,
        };
        let earlier = Scene::recalled_for(std::slice::from_ref(&scene), logic);
        let paragraphs: Vec<String> = Scene::reminders(&earlier).chain([scene.text()]).collect();
        Self {
            heading: match number {
                Some(number) => say!(voice.words(), "key-step", number = number, name = name),
                None => name,
            },
            text: paragraphs.join(" "),
            before: scene.position.filled().clone(),
            cells: scene.cells(true),
            is_wanted: false,
            results: vec![result_of(&scene.step, voice)],
            position: scene.position,
        }
    }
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
