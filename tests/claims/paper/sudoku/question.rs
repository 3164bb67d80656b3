//! A Sudoku against its mark and its solution.

use super::grid::{Candidate, Grid, SYMBOLS};
use super::step::{self, Outcome};
use super::{patterns, teaching};
use crate::paper::Question;
use crate::paper::reader::{Printout, View};
use crate::support::command::{run, run_with};
use serde_json::Value;
use std::collections::BTreeSet;

const SINGLES: [&str; 4] = [
    "full-house",
    "missing-digits",
    "hidden-single",
    "naked-single",
];
const LEVELS: [[&str; 2]; 5] = [
    ["Easy", "Kolay"],
    ["Medium", "Orta"],
    ["Hard", "Zor"],
    ["Expert", "Uzman"],
    ["Extreme", "Çok zor"],
];

pub(super) struct SudokuQuestion {
    pub(super) grid: Grid,
    solution: Vec<u8>,
    marked_rows: Vec<usize>,
    caption: String,
    /// Its name in both languages.
    level: Option<[&'static str; 2]>,
}

impl Question for SudokuQuestion {
    fn read(view: View) -> Self {
        let grid = Grid::only_in(view);
        teaching::check_variants(view, &grid);
        let solution = grid.solution();
        let marked_cells: BTreeSet<usize> = grid.pencil_marks.iter().map(|mark| mark.0).collect();
        for cell in marked_cells {
            assert!(
                grid.pencil_marks.contains(&(cell, solution[cell])),
                "cell {cell} lacks its digit in {grid:?}"
            );
        }
        Self {
            marked_rows: grid.marked_rows(view),
            level: level(view),
            caption: view
                .caption()
                .texts()
                .nth(1)
                .map_or(String::new(), |text| text.words.clone()),
            grid,
            solution,
        }
    }

    fn identity(&self) -> String {
        format!("{:?} {:?}", self.grid.rules, self.grid.digits)
    }

    fn section(&self, language: &str) -> String {
        self.level.unwrap()[usize::from(language == "tr")].to_owned()
    }

    fn check_mark(&self, cell: View) {
        if cell.printout.has_flag("--practice") {
            return self.check_practice(cell);
        }
        let rows: Vec<&[u8]> = self.solution.chunks(self.grid.rules.side).collect();
        let written = |&row: &usize| -> String {
            rows[row]
                .iter()
                .map(|&digit| &SYMBOLS[usize::from(digit) - 1..][..1])
                .collect()
        };
        let expected: Vec<String> = self.marked_rows.iter().map(written).collect();
        assert_eq!(expected.len(), 2, "two rows have an arrow");
        assert_eq!(cell.read(), expected.join(" "));
        cell.note("marked rows");
    }

    fn check_solutions(&self, solutions: &[View]) {
        let &[view] = solutions else {
            panic!("a Sudoku has one solution: {solutions:?}");
        };
        let drawn = Grid::only_in(view);
        assert_eq!(drawn.digits, self.solution);
        assert_eq!(drawn.rules.regions, self.grid.rules.regions);

        // The bold digits are the givens, and those that are found before the step.
        let outcome = step::read(view, &self.grid, &drawn);
        if outcome.is_none() || view.printout.has_flag("--practice") {
            assert_eq!(drawn.bold, self.grid.digits);
        }
        let mut pairs = self.grid.digits.iter().zip(&drawn.bold);
        assert!(
            pairs.all(|(given, bold)| *given == 0 || given == bold),
            "a given is not bold"
        );
        match outcome {
            Some(outcome) => outcome.check(&self.open_candidates(&drawn.bold), &self.solution),
            None if view.printout.has_flag("--practice") => self.check_rings(view, &drawn.ringed),
            None => assert!(drawn.ringed.is_empty(), "there are rings, but no step"),
        }
    }

    /// `explain` counts each pupil's steps beyond singles.
    fn check_fairness(sheets: &[Vec<Self>], printout: &Printout) {
        let all = || sheets.iter().flatten();
        if sheets.len() < 2
            || printout.has_flag("--practice")
            || all().any(|question| !question.grid.variants().is_empty())
        {
            return;
        }
        let line = |question: &Self| {
            String::from_iter(question.grid.digits.iter().map(u8::to_string)) + "\n"
        };
        let explained = run_with(
            "hamle sudoku explain --json",
            String::from_iter(all().map(line)),
        )
        .exits(0)
        .records();
        let techniques = |record: &Value| -> Vec<String> {
            let steps = record["steps"].as_array().unwrap().iter();
            steps
                .map(|step| step["technique"].as_str().unwrap().to_owned())
                .collect()
        };
        let mut counts = Vec::new();
        for sheet in explained.chunks(sheets[0].len()) {
            let used: Vec<String> = sheet.iter().flat_map(techniques).collect();
            let asked = printout
                .option("--technique")
                .into_iter()
                .flat_map(|list| list.split(','));
            assert!(
                asked
                    .into_iter()
                    .all(|technique| used.iter().any(|used| used == technique))
            );
            counts.push(
                used.iter()
                    .filter(|used| !SINGLES.contains(&used.as_str()))
                    .count(),
            );
        }
        let spread = counts.iter().max().unwrap() - counts.iter().min().unwrap();
        assert!(spread <= 2, "{counts:?}");
        printout.pages()[0].note("like work");
    }

    fn check_teaching(page: View, questions: &[Self]) {
        teaching::check(page, questions);
    }
}

impl SudokuQuestion {
    /// The pencil marks, or if none are printed, what the known digits leave.
    fn open_candidates(&self, known: &[u8]) -> BTreeSet<Candidate> {
        match self.grid.pencil_marks.is_empty() {
            true => patterns::candidates(&self.grid.rules, known),
            false => self.grid.pencil_marks.clone(),
        }
    }

    fn practice_outcomes(&self, view: View) -> BTreeSet<Outcome> {
        let asked = view.printout.option("--technique").unwrap();
        // In a mix, the caption names the step that is asked for.
        let named = asked.contains(',').then(|| {
            run(&format!(
                "hamle sudoku techniques {} --json",
                self.caption.replace(' ', "-")
            ))
            .exits(0)
            .records()
        });
        let technique = named
            .as_ref()
            .map_or(asked, |lessons| lessons[0]["id"].as_str().unwrap());
        patterns::outcomes(
            technique,
            &self.grid.rules,
            &self.open_candidates(&self.grid.digits),
        )
    }

    /// A class's key has the step in its table, and only rings on the solution. What some right
    /// step changes must be ringed, or see two rings.
    fn check_rings(&self, view: View, ringed: &[usize]) {
        let is_reached = |&(cell, _): &Candidate| {
            let seen = ringed
                .iter()
                .filter(|&&ring| self.grid.rules.sees(cell, ring));
            ringed.contains(&cell) || seen.count() >= 2
        };
        let fits = |outcome: &Outcome| {
            outcome
                .placed
                .iter()
                .chain(&outcome.removed)
                .all(is_reached)
        };
        assert!(
            self.practice_outcomes(view).iter().any(fits),
            "{ringed:?} make no step"
        );
        view.note("rings alone");
    }

    /// The answers that the table lists must be all there are, unless it ends in three dots.
    fn check_practice(&self, cell: View) {
        let open = self.open_candidates(&self.grid.digits);
        let right = self.practice_outcomes(cell);
        let words = cell.read();
        let listed = words.trim_end_matches(" / …");
        let outcomes: BTreeSet<Outcome> = listed
            .split(" / ")
            .map(|one| Outcome::from_short(one, self.grid.rules.side))
            .collect();
        assert_eq!(
            outcomes.len(),
            listed.split(" / ").count(),
            "{words} repeats itself"
        );
        outcomes
            .iter()
            .for_each(|outcome| outcome.check(&open, &self.solution));
        assert!(outcomes.is_subset(&right), "{words} is not among {right:?}");
        assert_eq!(
            outcomes == right,
            listed == words,
            "{words} against {right:?}"
        );
        cell.note("practice");
    }
}

/// The level that ends the caption. A technique's puzzles name none, and have the one asked for.
fn level(view: View) -> Option<[&'static str; 2]> {
    let caption = view.caption().texts().nth(1).map_or("", |text| &text.words);
    let last = caption.rsplit(" · ").next().unwrap();
    let named = LEVELS.into_iter().find(|names| names.contains(&last));
    let Some(asked) = view.printout.option("--level") else {
        return named;
    };
    let is_asked = |names: &[&str; 2]| asked.contains(&names[0].to_lowercase());
    assert!(named.iter().all(is_asked), "{caption} is not {asked}");
    named.or(LEVELS.into_iter().find(is_asked))
}
