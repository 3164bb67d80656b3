//! Matches a sentence to a pattern, and reads the values in its slots.
//!
//! A slot is `{name:type}`, or `{type}` if it is named after its type; `slot` lists the types. A
//! name that comes twice must have the same value twice. `[one|other]` is a choice of wordings.

use super::names::{self, AND, MANY, OR, Read, after_apostrophe, list, series};
use super::puzzle::Puzzle;
use super::sets::distinct;
use super::techniques::TECHNIQUES;
use std::ops::Index;

/// Stands for the unit of a forced digit that names none.
pub(crate) const NO_UNIT: usize = usize::MAX;

/// What one sentence says: the items in each of its slots, where an item is a few numbers.
#[derive(Clone, Debug, Default)]
pub(crate) struct Said {
    pub(crate) form: &'static str,
    slots: Vec<Slot>,
}

#[derive(Clone, Debug)]
struct Slot {
    name: &'static str,
    kind: &'static str,
    items: Vec<Vec<usize>>,
    flat: Vec<usize>,
}

impl Index<&str> for Said {
    type Output = [usize];

    /// Empty if this wording has no such slot.
    fn index(&self, name: &str) -> &[usize] {
        self.slot(name).map_or(&[], |slot| &slot.flat)
    }
}

impl Said {
    fn slot(&self, name: &str) -> Option<&Slot> {
        self.slots.iter().find(|slot| slot.name == name)
    }

    #[track_caller]
    pub(crate) fn one(&self, name: &str) -> usize {
        self[name][0]
    }

    pub(crate) fn items(&self, name: &str) -> &[Vec<usize>] {
        self.slot(name).map_or(&[], |slot| &slot.items)
    }

    /// Whether the slot's number or word fits this many things.
    pub(crate) fn counts(&self, name: &str, count: usize) -> bool {
        self.one(name) == count || self.one(name) == MANY && count > 2
    }

    /// Every cell that it names, alone or as part of a unit.
    pub(crate) fn cells(&self, puzzle: &Puzzle) -> Vec<usize> {
        let cells = |slot: &Slot| match slot.kind {
            "cell" | "cells" | "or_cells" => slot.flat.clone(),
            "unit" | "units" | "in_units" => puzzle.cells_of(&slot.flat),
            _ => Vec::new(),
        };
        self.slots.iter().flat_map(cells).collect()
    }
}

/// Capitals are not judged.
pub(crate) fn small(text: &str) -> String {
    text.replace('İ', "i").to_lowercase()
}

/// The pattern once for each way to make its choices.
pub(crate) fn wordings(pattern: &str) -> Vec<String> {
    let Some((before, rest)) = pattern.split_once('[') else {
        return vec![small(pattern)];
    };
    let (choices, rest) = rest.split_once(']').unwrap();
    let chosen = |choice| wordings(&format!("{before}{choice}{rest}"));
    choices.split('|').flat_map(chosen).collect()
}

pub(crate) fn read<'a>(wording: &'static str, text: &'a str, puzzle: &Puzzle) -> Read<'a, Said> {
    let (mut wording, mut text) = (wording, text);
    let mut said = Said::default();
    while let Some((words, rest)) = wording.split_once('{') {
        text = text.strip_prefix(words)?;
        let (inside, rest) = rest.split_once('}').unwrap();
        let (name, kind) = inside.split_once(':').unwrap_or((inside, inside));
        let (items, later) = slot(kind, text, puzzle)?;
        if said.slot(name).is_some_and(|slot| slot.items != items) {
            return None;
        }
        let flat = items.concat();
        let is_a_set = ["cells", "or_cells", "digits", "or_digits", "units"].contains(&kind);
        if is_a_set && distinct(flat.clone()).len() < flat.len() {
            return None;
        }
        said.slots.push(Slot {
            name,
            kind,
            items,
            flat,
        });
        (wording, text) = (rest, after_apostrophe(later));
    }
    Some((said, text.strip_prefix(wording)?))
}

fn slot<'a>(kind: &str, text: &'a str, puzzle: &Puzzle) -> Read<'a, Vec<Vec<usize>>> {
    let cell = |text| puzzle.read_cell(text);
    let digit = |text| puzzle.read_digit(text);
    let one = |read: Read<'a, usize>| read.map(|(value, rest)| (vec![vec![value]], rest));
    let many = |read: Read<'a, Vec<usize>>| {
        read.map(|(values, rest)| (values.chunks(1).map(Vec::from).collect(), rest))
    };
    match kind {
        "cell" => one(cell(text)),
        "cells" => many(list(text, AND, cell)),
        "or_cells" => many(list(text, OR, cell)),
        "digit" => one(digit(text)),
        "digits" => many(list(text, AND, digit)),
        "or_digits" => many(list(text, OR, digit)),
        "unit" => one(puzzle.read_unit(text)),
        "units" => many(puzzle.read_units(text)),
        "in_units" => many(puzzle.read_places(text)),
        "kind" => one(names::kind(text)),
        "number" => one(names::number(text)),
        "count" => one(names::count(text)),
        "parity" => one(names::parity(text)),
        "technique" => one(technique(text)),
        "sums" => list(text, OR, |text| series(text, "+", names::number)),
        "runs" => list(text, OR, |text| series(text, "-", digit)),
        "placements" => series(text, ", ", |text| placement(text, puzzle)),
        "marks" => list(text, AND, |text| marks(text, puzzle)),
        "candidates" => list(text, AND, |text| candidate(text, puzzle)),
        _ => panic!("no slot has the type {kind}"),
    }
}

/// A place in `TECHNIQUES`.
fn technique(text: &str) -> Read<'_, usize> {
    let all = TECHNIQUES.iter().enumerate();
    all.flat_map(|(at, technique)| technique.names.map(|name| (at, name)))
        .filter_map(|(at, name)| Some((at, text.strip_prefix(name)?)))
        .min_by_key(|(_, rest)| rest.len())
}

/// The cell, digit and unit of "r1c2=3" or "r1c2=3 (its last place in row 1)".
fn placement<'a>(text: &'a str, puzzle: &Puzzle) -> Read<'a, Vec<usize>> {
    let (cell, rest) = puzzle.read_cell(text)?;
    let (digit, rest) = puzzle.read_digit(rest.strip_prefix('=')?)?;
    let Some(rest) = names::after(rest, &[" (its last place in ", " ("]) else {
        return Some((vec![cell, digit, NO_UNIT], rest));
    };
    let (unit, rest) = puzzle.read_unit(rest)?;
    let rest = names::after(rest, &[")", " tek yer)"])?;
    Some((vec![cell, digit, unit], rest))
}

/// The cell and then the digits of "r1c2 (345)".
fn marks<'a>(text: &'a str, puzzle: &Puzzle) -> Read<'a, Vec<usize>> {
    let (cell, rest) = puzzle.read_cell(text)?;
    let (digits, rest) = series(rest.strip_prefix(" (")?, "", |text| puzzle.read_digit(text))?;
    Some(([vec![cell], digits].concat(), rest.strip_prefix(')')?))
}

/// The cell and the digit of "3 in r1c2" or "b1'e 3".
fn candidate<'a>(text: &'a str, puzzle: &Puzzle) -> Read<'a, Vec<usize>> {
    if let Some((cell, rest)) = puzzle.read_cell(text) {
        let (digit, rest) = puzzle.read_digit(after_apostrophe(rest).strip_prefix(' ')?)?;
        return Some((vec![cell, digit], rest));
    }
    let (digit, rest) = puzzle.read_digit(text)?;
    let (cell, rest) = puzzle.read_cell(rest.strip_prefix(" in ")?)?;
    Some((vec![cell, digit], rest))
}
