//! Weighs the readings of a grid's doubtful cells against the solver.
//!
//! Printed puzzles nearly always have one solution, so a reading whose givens have one is likelier than
//! the network alone makes it. That can decide between two readings that the network finds possible,
//! and never brings in a third. The solver sees no entry, since a wrong one is what a player came to find.

use crate::network::Opinion;
use hamle_sudoku::{Budget, Grid, Search, Solutions, Verdict};

/// What a reading counts for whose givens have no solution or several.
const IMPROPER: f32 = 0.01;

/// A choice that is less likely than this is not tried.
const LEAST_CHANCE: f32 = 0.002;

/// The most readings that are solved.
const MOST_READINGS: usize = 128;

/// What a cell holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Content {
    /// Nothing, or notes.
    #[default]
    Empty,
    Given(u8),
    Entry(u8),
}

impl Content {
    pub(crate) fn given(self) -> u8 {
        if let Self::Given(digit) = self {
            digit
        } else {
            0
        }
    }

    pub(crate) fn entry(self) -> u8 {
        if let Self::Entry(digit) = self {
            digit
        } else {
            0
        }
    }

    fn digit(self) -> u8 {
        self.given().max(self.entry())
    }
}

/// What a cell may hold, each with its chance. What they lack of 1 is the chance of anything else.
#[derive(Clone, Debug)]
pub(crate) struct Choices(Vec<(Content, f32)>);

impl Choices {
    /// `written` is the chance that its digit is the player's, and `entry_weight` what that counts for.
    pub(crate) fn new(opinion: &Opinion, written: f32, entry_weight: f32, side: usize) -> Self {
        let total = 1.0 - opinion.any_digit() * written * (1.0 - entry_weight);
        let mut choices = vec![(Content::Empty, opinion.contents[0] / total)];
        for (digit, chance) in (1..).zip(&opinion.contents[1..=side]) {
            choices.push((Content::Given(digit), chance * (1.0 - written) / total));
            choices.push((
                Content::Entry(digit),
                chance * written * entry_weight / total,
            ));
        }
        Self(choices)
    }

    fn chance(&self, is_meant: impl Fn(Content) -> bool) -> f32 {
        self.0
            .iter()
            .filter(|choice| is_meant(choice.0))
            .map(|choice| choice.1)
            .sum()
    }

    /// The likeliest digit, as the likelier kind.
    pub(crate) fn best(&self) -> Content {
        let rank = |&(content, chance): &(Content, f32)| (self.chance_of_digit(content), chance);
        let best = self.0.iter().max_by(|a, b| {
            rank(a)
                .partial_cmp(&rank(b))
                .unwrap_or(std::cmp::Ordering::Equal)
        });
        best.map(|choice| choice.0).unwrap_or_default()
    }

    /// The chance of this content's digit, whoever put it there.
    pub(crate) fn chance_of_digit(&self, content: Content) -> f32 {
        self.chance(|other| other.digit() == content.digit())
    }

    pub(crate) fn chance_of(&self, content: Content) -> f32 {
        self.chance(|other| other == content)
    }

    /// The chance that the puzzle has this given here, or for 0 none.
    fn chance_of_given(&self, digit: u8) -> f32 {
        self.chance(|other| other.given() == digit)
    }
}

/// The grid of each cell's likeliest content, as far as `part` takes it.
pub(crate) fn best_grid(cells: &[Choices], part: fn(Content) -> u8) -> Option<Grid> {
    let digits: Vec<u8> = cells.iter().map(|cell| part(cell.best())).collect();
    Grid::from_digits(&digits).ok()
}

pub(crate) fn solve(givens: &Grid) -> Solutions {
    // No grid of these sizes needs a tenth of this.
    Search::new().within(Budget::steps(200_000)).run(givens)
}

/// Moves the chances of each cell's givens towards those that make a proper puzzle.
pub(crate) fn settle(cells: &mut [Choices]) {
    let mut readings = likeliest_givens(cells);
    let weight_of = |digits: &[u8]| {
        let is_proper =
            Grid::from_digits(digits).is_ok_and(|grid| solve(&grid).verdict() == Verdict::Unique);
        if is_proper { 1.0 } else { IMPROPER }
    };
    let weights: Vec<f32> = readings
        .iter()
        .map(|(digits, _)| weight_of(digits))
        .collect();
    if !weights.contains(&1.0) {
        return;
    }
    for ((_, chance), weight) in readings.iter_mut().zip(weights) {
        *chance *= weight;
    }
    let total: f32 = readings.iter().map(|reading| reading.1).sum();
    for (index, cell) in cells.iter_mut().enumerate() {
        let before = cell.clone();
        let is_tried = |digit: u8| readings.iter().any(|reading| reading.0[index] == digit);
        // What was too unlikely to try keeps its chance.
        let tried = before.chance(|content| is_tried(content.given()));
        for (content, chance) in cell
            .0
            .iter_mut()
            .filter(|choice| is_tried(choice.0.given()))
        {
            let agreeing = readings
                .iter()
                .filter(|reading| reading.0[index] == content.given());
            let after = tried * agreeing.map(|reading| reading.1).sum::<f32>() / total;
            *chance *= after / before.chance_of_given(content.given());
        }
    }
}

/// The likeliest grids of givens, each with its chance beside the best of them.
fn likeliest_givens(cells: &[Choices]) -> Vec<(Vec<u8>, f32)> {
    let mut readings = vec![(Vec::new(), 1.0)];
    for cell in cells {
        let mut digits: Vec<(u8, f32)> = (0..=9)
            .map(|digit| (digit, cell.chance_of_given(digit)))
            .collect();
        digits.sort_by(|a, b| b.1.total_cmp(&a.1));
        let best = digits[0].1;
        digits.retain(|&(_, chance)| chance > LEAST_CHANCE * best);
        let longer = readings
            .iter()
            .flat_map(|(start, so_far): &(Vec<u8>, f32)| {
                digits.iter().map(move |&(digit, chance)| {
                    ([start, &[digit][..]].concat(), so_far * chance / best)
                })
            });
        readings = longer.collect();
        readings.sort_by(|a, b| b.1.total_cmp(&a.1));
        readings.truncate(MOST_READINGS);
    }
    readings
}
