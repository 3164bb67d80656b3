//! The digits and candidates of a position, kept here as the steps go.

use super::puzzle::{Puzzle, grid, line, list, number};
use super::sets::{distinct, every, some, those};
use serde_json::{Value, json};
use std::ops::Deref;
use std::sync::Arc;

#[derive(Clone)]
pub(crate) struct Board {
    puzzle: Arc<Puzzle>,
    /// 0 for an empty cell.
    pub(crate) filled: Vec<usize>,
    /// For each cell, a bit for each of its candidates.
    marks: Vec<u32>,
}

impl Deref for Board {
    type Target = Puzzle;

    fn deref(&self) -> &Puzzle {
        &self.puzzle
    }
}

impl Board {
    /// `line` is a record, a HoDoKu library line or a plain puzzle.
    pub(crate) fn read(line: &str) -> Self {
        match line.chars().next() {
            Some('{') => Self::new(&serde_json::from_str(line).unwrap()),
            Some(':') => Self::of_library_line(line),
            _ => Self::new(&json!({ "puzzle": line })),
        }
    }

    pub(crate) fn new(record: &Value) -> Self {
        let puzzle = Arc::new(Puzzle::new(record));
        let entries = record["entries"].as_str().map(grid).unwrap_or_default();
        let mut board = Self::with_entries(puzzle, &entries);
        for (cell, marks) in list(&record["marks"]).iter().enumerate() {
            if !list(marks).is_empty() {
                let bits = list(marks).iter().map(|digit| 1 << number(digit));
                board.marks[cell] &= bits.sum::<u32>();
            }
        }
        board
    }

    fn with_entries(puzzle: Arc<Puzzle>, entries: &[usize]) -> Self {
        let mut board = Self {
            filled: vec![0; puzzle.givens.len()],
            marks: vec![(2 << puzzle.side) - 2; puzzle.givens.len()],
            puzzle: puzzle.clone(),
        };
        let digits = puzzle.givens.iter().enumerate();
        for (cell, &digit) in digits.chain(entries.iter().enumerate()) {
            if digit != 0 {
                board.place(cell, digit);
            }
        }
        board
    }

    /// An entry has a `+` before it, and an erased candidate is its digit, row and column.
    fn of_library_line(text: &str) -> Self {
        let fields: Vec<&str> = text.split(':').collect();
        let mut runs = fields[3].split('+');
        let mut givens = runs.next().unwrap().to_owned();
        runs.for_each(|run| givens.extend([".", &run[1..]]));
        let entries = fields[3].replace('+', "");
        let mut board = Self::new(&json!({ "puzzle": givens, "entries": entries }));
        for erased in fields[4].split_whitespace().map(grid) {
            board.erase((erased[1] - 1) * 9 + erased[2] - 1, erased[0]);
        }
        board
    }

    /// The same digits, with every candidate that they allow.
    pub(crate) fn unmarked(&self) -> Self {
        Self::with_entries(self.puzzle.clone(), &self.filled)
    }

    pub(crate) fn restarted(&self) -> Self {
        Self::with_entries(self.puzzle.clone(), &[])
    }

    /// The position as the program reads it. Marks are left out if the digits imply them all.
    pub(crate) fn to_record(&self) -> Value {
        let mut record = self.record.clone();
        let entry = |cell: usize| self.filled[cell] * usize::from(self.givens[cell] == 0);
        let entries: Vec<usize> = self.cells().into_iter().map(entry).collect();
        record["entries"] = line(&entries).into();
        record.as_object_mut().unwrap().remove("marks");
        if self.marks != self.unmarked().marks {
            let marks = self.cells().into_iter().map(|cell| self.candidates(cell));
            record["marks"] = marks.collect();
        }
        record
    }

    pub(crate) fn place(&mut self, cell: usize, digit: usize) {
        self.filled[cell] = digit;
        self.marks[cell] = 0;
        for &peer in &self.puzzle.peers[cell] {
            self.marks[peer] &= !(1 << digit);
        }
    }

    pub(crate) fn erase(&mut self, cell: usize, digit: usize) {
        self.marks[cell] &= !(1 << digit);
    }

    pub(crate) fn has(&self, cell: usize, digit: usize) -> bool {
        self.marks[cell] & (1 << digit) != 0
    }

    pub(crate) fn candidates(&self, cell: usize) -> Vec<usize> {
        self.candidates_of(&[cell])
    }

    pub(crate) fn candidates_of(&self, cells: &[usize]) -> Vec<usize> {
        let is_there = |digit| some(cells, |cell| self.has(cell, digit));
        those(&self.digits(), is_there)
    }

    /// The candidates of the cells, and the digits that stand in them.
    pub(crate) fn possible(&self, cells: &[usize]) -> Vec<usize> {
        distinct([self.candidates_of(cells), self.digits_in(cells)].concat())
    }

    pub(crate) fn digits_in(&self, cells: &[usize]) -> Vec<usize> {
        let digits = cells.iter().map(|&cell| self.filled[cell]);
        digits.filter(|&digit| digit != 0).collect()
    }

    pub(crate) fn empty(&self, cells: &[usize]) -> Vec<usize> {
        those(cells, |cell| self.filled[cell] == 0)
    }

    pub(crate) fn places(&self, cells: &[usize], digit: usize) -> Vec<usize> {
        those(cells, |cell| self.has(cell, digit))
    }

    pub(crate) fn places_in(&self, unit: usize, digit: usize) -> Vec<usize> {
        self.places(self.unit(unit), digit)
    }

    /// Whether the cells see each other, and have one candidate more than there are cells.
    pub(crate) fn is_almost_locked(&self, cells: &[usize]) -> bool {
        let sees_the_rest = |cell| every(cells, |other| other == cell || self.sees(cell, other));
        self.empty(cells) == cells
            && every(cells, sees_the_rest)
            && self.candidates_of(cells).len() == distinct(cells.to_vec()).len() + 1
    }

    /// That the digit is in one of its places among these cells.
    pub(crate) fn fact(&self, digit: usize, cells: &[usize]) -> Fact {
        let cells = self.places(cells, digit);
        Fact { digit, cells }
    }

    pub(crate) fn rules_out(&self, fact: &Fact, cell: usize, digit: usize) -> bool {
        if digit == fact.digit {
            !fact.cells.is_empty() && self.sees_all(cell, &fact.cells)
        } else {
            fact.cells == [cell]
        }
    }

    /// Whether the two cannot both be true.
    pub(crate) fn is_weak_link(&self, one: &Fact, other: &Fact) -> bool {
        let is_ruled_out = |cell| self.rules_out(one, cell, other.digit);
        !other.cells.is_empty() && every(&other.cells, is_ruled_out)
    }
}

/// That a digit is in one of some cells.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Fact {
    pub(crate) digit: usize,
    pub(crate) cells: Vec<usize>,
}
