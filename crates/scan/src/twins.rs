//! A neat hand can look printed, but a press prints each digit the same way, and all at one height
//! and in one ink.

use crate::cells::Cells;
use crate::mesh::places;
use crate::patches::{PATCH_SIDE, Patch, inner, inner_quantiles};
use crate::point::quantile;

/// In photos, 19 of 20 prints of a digit differ by less than the first, and 19 of 20 written digits
/// differ from the prints by more than the second.
const ALIKE: f32 = 0.08;
const UNLIKE: f32 = 0.2;

/// The most samples by which two prints of a digit lie apart in their patches.
const SLACK: usize = 2;

/// A digit that is unlike the prints has at least this chance to start from. A fold can distort a print
/// too, so one or two signs alone only make it doubtful.
const LEAST_WRITTEN: f32 = 0.01;

struct Digit<'a> {
    cell: usize,
    value: usize,
    patch: &'a Patch,
}

/// The chance that each cell's digit is written, once it has been compared with the printed ones.
pub(crate) fn written_chances(cells: &Cells) -> Vec<f32> {
    let mut chances: Vec<f32> = cells.opinions.iter().map(|cell| cell.written).collect();
    let mut digits = Vec::new();
    for (cell, (opinion, patch)) in cells.opinions.iter().zip(&cells.patches).enumerate() {
        if opinion.any_digit() > 0.5 && opinion.written < 0.995 {
            let value = opinion.likeliest().0;
            digits.push(Digit { cell, value, patch });
        }
    }
    let candidates: Vec<&Digit<'_>> = digits
        .iter()
        .filter(|digit| chances[digit.cell] < 0.1)
        .collect();
    let has_twin =
        |digit: &&Digit<'_>| nearest(digit, &candidates).is_some_and(|apart| apart < ALIKE);
    let prints: Vec<&Digit<'_>> = candidates.iter().copied().filter(has_twin).collect();
    if prints.is_empty() {
        return chances;
    }
    let mut heights: Vec<f32> = prints.iter().map(|print| height(print.patch)).collect();
    let tallest = quantile(&mut heights, 0.8);
    let mut strengths: Vec<f32> = prints.iter().map(|print| strength(print.patch)).collect();
    let faintest = quantile(&mut strengths, 0.1);
    for digit in &digits {
        let apart = nearest(digit, &prints);
        let is_tall = height(digit.patch) > 1.15 * tallest;
        let is_faint = strength(digit.patch) < 0.75 * faintest;
        let mut chance = chances[digit.cell];
        let odds = if apart.is_some_and(|apart| apart < ALIKE) {
            0.05
        } else {
            let signs = [is_tall, is_faint, apart.is_some_and(|apart| apart > UNLIKE)];
            signs
                .into_iter()
                .filter(|&sign| sign)
                .map(|_| 20.0)
                .product()
        };
        if odds > 1.0 {
            chance = chance.max(LEAST_WRITTEN);
        }
        chances[digit.cell] = odds * chance / (odds * chance + 1.0 - chance);
    }
    chances
}

/// How much a digit differs from the nearest other copy of it.
fn nearest(digit: &Digit<'_>, others: &[&Digit<'_>]) -> Option<f32> {
    let copies = others
        .iter()
        .filter(|other| other.value == digit.value && other.cell != digit.cell);
    copies
        .map(|copy| difference(digit.patch, copy.patch))
        .reduce(f32::min)
}

/// The ink in the middle of a digit's strokes.
fn strength(patch: &Patch) -> f32 {
    inner_quantiles(patch, [0.97])[0]
}

/// The rows that a digit's strokes cross, clear of the grid's lines.
fn height(patch: &Patch) -> f32 {
    let [core] = inner_quantiles(patch, [0.95]);
    let rows = &patch.as_chunks::<PATCH_SIDE>().0[4..PATCH_SIDE - 4];
    let ink_in =
        |row: &[f32; PATCH_SIDE]| row[8..PATCH_SIDE - 8].iter().copied().fold(0.0, f32::max);
    rows.iter()
        .map(|row| (2.5 * ink_in(row) / core - 0.5).clamp(0.0, 1.0))
        .sum()
}

/// From 0 for the same ink, to 1 for none in common.
fn difference(one: &Patch, other: &Patch) -> f32 {
    let when_moved = |(down, across): (usize, usize)| {
        let (mut apart, mut whole) = (0.0, f32::MIN_POSITIVE);
        for (row, column, ink) in inner(one) {
            let other = other[(row + down - SLACK) * PATCH_SIDE + column + across - SLACK];
            apart += (ink - other) * (ink - other);
            whole += ink * ink + other * other;
        }
        apart / whole
    };
    places(2 * SLACK + 1).map(when_moved).fold(1.0, f32::min)
}
