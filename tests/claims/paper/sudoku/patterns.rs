//! An oracle for practice sheets: every place where a simple technique applies in a classic grid.

use super::grid::Candidate;
use super::step::Outcome;
use crate::oracle::sudoku::Sudoku;
use std::collections::BTreeSet;

pub(super) const KNOWN: [&str; 7] = [
    "hidden-single",
    "naked-single",
    "pointing",
    "claiming",
    "naked-pair",
    "hidden-pair",
    "x-wing",
];

type Candidates = BTreeSet<Candidate>;
type Unit = Vec<usize>;

/// What the digits of the cells that it sees leave for each empty cell.
pub(super) fn candidates(rules: &Sudoku, digits: &[u8]) -> Candidates {
    let mut open = Candidates::new();
    for cell in (0..digits.len()).filter(|&cell| digits[cell] == 0) {
        let peers = (0..digits.len()).filter(|&other| rules.sees(cell, other));
        let seen: Vec<u8> = peers.map(|other| digits[other]).collect();
        let left = (1..=rules.side as u8).filter(|digit| !seen.contains(digit));
        open.extend(left.map(|digit| (cell, digit)));
    }
    open
}

pub(super) fn outcomes(technique: &str, rules: &Sudoku, open: &Candidates) -> BTreeSet<Outcome> {
    let marks = Marks { rules, open };
    let rows = marks.units(|cell| cell / rules.side);
    let columns = marks.units(|cell| cell % rules.side);
    let boxes = marks.units(|cell| rules.regions[cell]);
    let lines = [&rows[..], &columns].concat();
    let units = [&lines[..], &boxes].concat();
    let found = match technique {
        "hidden-single" => marks.hidden_singles(&units),
        "naked-single" => marks.naked_singles(),
        "pointing" => marks.locked(&boxes, &lines),
        "claiming" => marks.locked(&lines, &boxes),
        "naked-pair" => marks.naked_pairs(),
        "hidden-pair" => marks.hidden_pairs(&units),
        "x-wing" => [
            marks.x_wings(&rows, &columns),
            marks.x_wings(&columns, &rows),
        ]
        .concat(),
        _ => panic!("the oracle does not know {technique}"),
    };
    let outcome = |found| match technique.ends_with("single") {
        true => Outcome {
            placed: found,
            ..Outcome::default()
        },
        false => Outcome {
            removed: found,
            ..Outcome::default()
        },
    };
    found
        .into_iter()
        .filter(|found| !found.is_empty())
        .map(outcome)
        .collect()
}

/// Every two of these, each pair joined into one.
fn joined_pairs(units: &[Unit]) -> Vec<Unit> {
    let with_earlier =
        |index: usize| (0..index).map(move |earlier| [&units[earlier][..], &units[index]].concat());
    (0..units.len()).flat_map(with_earlier).collect()
}

struct Marks<'a> {
    rules: &'a Sudoku,
    open: &'a Candidates,
}

impl Marks<'_> {
    fn cells(&self) -> std::ops::Range<usize> {
        0..self.rules.regions.len()
    }

    fn digits(&self) -> std::ops::RangeInclusive<u8> {
        1..=self.rules.side as u8
    }

    fn units(&self, label: impl Fn(usize) -> usize) -> Vec<Unit> {
        let mut cells: Vec<usize> = self.cells().collect();
        cells.sort_by_key(|&cell| label(cell));
        cells
            .chunks(self.rules.side)
            .map(<[usize]>::to_vec)
            .collect()
    }

    fn digits_in(&self, cell: usize) -> Vec<u8> {
        self.open
            .range((cell, 0)..(cell + 1, 0))
            .map(|mark| mark.1)
            .collect()
    }

    fn places(&self, digit: u8, unit: &[usize]) -> Vec<usize> {
        unit.iter()
            .copied()
            .filter(|&cell| self.open.contains(&(cell, digit)))
            .collect()
    }

    fn those(&self, is_meant: impl Fn(usize, u8) -> bool) -> Candidates {
        self.open
            .iter()
            .copied()
            .filter(|&(cell, digit)| is_meant(cell, digit))
            .collect()
    }

    fn naked_singles(&self) -> Vec<Candidates> {
        let alone = self
            .open
            .iter()
            .filter(|mark| self.digits_in(mark.0).len() == 1);
        alone.map(|&mark| [mark].into()).collect()
    }

    fn hidden_singles(&self, units: &[Unit]) -> Vec<Candidates> {
        let is_alone = |&&(cell, digit): &&Candidate| {
            units.iter().any(|unit| self.places(digit, unit) == [cell])
        };
        self.open
            .iter()
            .filter(is_alone)
            .map(|&mark| [mark].into())
            .collect()
    }

    /// Where all of a digit's places in a base lie in a cover, it leaves the rest of the cover.
    fn locked(&self, bases: &[Unit], covers: &[Unit]) -> Vec<Candidates> {
        let mut found = Vec::new();
        for digit in self.digits() {
            for base in bases {
                let places = self.places(digit, base);
                let is_undecided = base
                    .chunks(self.rules.side)
                    .all(|unit| self.places(digit, unit).len() > 1);
                let is_cover =
                    |cover: &&Unit| is_undecided && places.iter().all(|cell| cover.contains(cell));
                for cover in covers.iter().filter(is_cover) {
                    found.push(self.those(|cell, other| {
                        other == digit && cover.contains(&cell) && !base.contains(&cell)
                    }));
                }
            }
        }
        found
    }

    fn x_wings(&self, bases: &[Unit], covers: &[Unit]) -> Vec<Candidates> {
        self.locked(&joined_pairs(bases), &joined_pairs(covers))
    }

    fn naked_pairs(&self) -> Vec<Candidates> {
        let mut found = Vec::new();
        for one in self.cells() {
            let pair = self.digits_in(one);
            let is_twin = |&other: &usize| {
                pair.len() == 2 && self.rules.sees(one, other) && self.digits_in(other) == pair
            };
            for other in (0..one).filter(is_twin) {
                let sees_both = |cell| self.rules.sees(cell, one) && self.rules.sees(cell, other);
                found.push(self.those(|cell, digit| pair.contains(&digit) && sees_both(cell)));
            }
        }
        found
    }

    fn hidden_pairs(&self, units: &[Unit]) -> Vec<Candidates> {
        let mut found = Vec::new();
        for unit in units {
            for one in self.digits() {
                let places = self.places(one, unit);
                for other in (1..one)
                    .filter(|&other| places.len() == 2 && self.places(other, unit) == places)
                {
                    found.push(self.those(|cell, digit| {
                        places.contains(&cell) && digit != one && digit != other
                    }));
                }
            }
        }
        found
    }
}
