//! The exercise in writing candidates, against its key.

use super::grid::{Candidate, Grid};
use super::step::Outcome;
use super::{lessons, patterns};
use crate::paper::Question;
use crate::paper::reader::{Form, View};
use std::collections::BTreeSet;

const NOTES: Form = Form(
    "^(?<all>([rc0-9]+: [1-9]+,? ?)+)$",
    "^(?<all>([a-i][1-9]: [1-9]+,? ?)+)$",
);
const FOUND: Form = Form(
    "^The notes show (?<all>[^.]+).$",
    "^Notlardan çıkan: (?<all>[^.]+).$",
);

pub(super) struct NotesQuestion {
    grid: Grid,
    /// Those of the row with the arrow.
    candidates: BTreeSet<Candidate>,
}

impl Question for NotesQuestion {
    fn read(view: View) -> Self {
        let grid = Grid::only_in(view);
        let [row] = grid
            .marked_rows(view)
            .try_into()
            .expect("one row has an arrow");
        let mut candidates = patterns::candidates(&grid.rules, &grid.digits);
        candidates.retain(|&(cell, _)| cell / grid.rules.side == row);
        assert!(grid.pencil_marks.is_empty(), "the answer is given away");
        Self { grid, candidates }
    }

    fn identity(&self) -> String {
        format!("{:?}", self.grid.digits)
    }

    fn section(&self, _: &str) -> String {
        unreachable!("these are not printed as a book here")
    }

    fn check_mark(&self, cell: View) {
        let listed = cell
            .expect(NOTES)
            .text("all")
            .replace(": ", "=")
            .replace(',', "");
        assert_eq!(
            Outcome::from_short(&listed, self.grid.rules.side).placed,
            self.candidates
        );
        cell.note("notes");
    }

    fn check_solutions(&self, solutions: &[View]) {
        self.check_mark(solutions[0]);
        let found = solutions[0].expect(FOUND);
        let words = found
            .text("all")
            .split([' ', ','])
            .filter(|word| word.contains('='));
        let found = Outcome::from_short(&words.collect::<Vec<_>>().join(" "), self.grid.rules.side);
        let count_in = |cell| {
            self.candidates
                .iter()
                .filter(|other| other.0 == cell)
                .count()
        };
        let alone = self.candidates.iter().filter(|mark| count_in(mark.0) == 1);
        assert!(!found.placed.is_empty() && found.placed.iter().eq(alone));
    }

    fn check_teaching(page: View, _: &[Self]) {
        lessons::check(page.opening(), None);
    }
}
