//! The step that a key or a lesson shows.
//!
//! What it places and removes is held to the solution here. Its reasoning has to be, word for
//! word, what `explain` says of the grid that was read from the sheet; `claims::sudoku` tests that.

use super::grid::{Candidate, Grid, SYMBOLS, digit_of};
use crate::paper::reader::{Form, Text, View};
use crate::support::command::run_with;
use serde_json::{Value, json};
use std::collections::BTreeSet;

const HEADING: Form = Form("^Step {number}: ", "^{number}. adım: ");
const SHORT: Form = Form(
    "^(?<all>([a-z0-9]+[=≠][1-9A-G]+ ?)+)$",
    "^(?<all>([a-z0-9]+[=≠][1-9A-G]+ ?)+)$",
);
const RECALL: Form = Form(
    "First, see why some candidates are crossed out.",
    "Önce bazı ihtimallerin neden elendiğine bakalım.",
);
pub(super) const REMOVES: Form = Form("Remove (?<clauses>[^.]+).", "(?<clauses>[^.]+) sil.");
/// After "then", a digit follows from the step, and is no part of it.
const PLACES: [Form; 3] = [
    Form(
        "((?<then>Then only)|Only) (?<digit>[1-9A-G]) fits (?<cell>[rc0-9]+).",
        "(?<then>O zaman )?(?<cell>[a-p][0-9]+) karesine yalnızca (?<digit>[1-9A-G]) gelebilir.",
    ),
    Form(
        "(?<digit>[1-9A-G]) goes in (?<cell>[rc0-9]+).",
        "(?<digit>[1-9A-G]) rakamı (?<cell>[a-p][0-9]+) karesine gelir.",
    ),
    Form(
        "(?<then>Then) (?<digit>[1-9A-G]) has one place left in [^:]+: (?<cell>[rc0-9]+).",
        "(?<digit>[1-9A-G])'~ (?<then>tek yer kalır): (?<cell>[a-p][0-9]+).",
    ),
];

#[derive(Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Outcome {
    pub(super) placed: BTreeSet<Candidate>,
    pub(super) removed: BTreeSet<Candidate>,
    pub(super) follows: BTreeSet<Candidate>,
}

/// The cell that is called `r4c2` or `b4`.
pub(super) fn cell_named(name: &str, side: usize) -> Option<usize> {
    let (row, column): (usize, usize) =
        match name.strip_prefix('r').and_then(|rest| rest.split_once('c')) {
            Some((row, column)) => (row.parse().ok()?, column.parse().ok()?),
            None => (
                name.get(1..)?.parse().ok()?,
                "abcdefghijklmnop".find(&name[..1])? + 1,
            ),
        };
    assert!(row <= side && column <= side, "{name} is not in the grid");
    Some((row - 1) * side + column - 1)
}

fn words_of(sentence: &str) -> impl Iterator<Item = &str> {
    sentence.split(|letter: char| !letter.is_alphanumeric())
}

impl Outcome {
    /// Such as `r4c2=7`, or `r1c3≠25 r1c4≠2`.
    pub(super) fn from_short(words: &str, side: usize) -> Self {
        let mut outcome = Self::default();
        for word in words.split(' ') {
            let (name, symbols) = word.split_once(['=', '≠']).unwrap();
            let cell = cell_named(name, side).unwrap();
            let all = if word.contains('=') {
                &mut outcome.placed
            } else {
                &mut outcome.removed
            };
            all.extend(
                symbols
                    .chars()
                    .map(|symbol| (cell, digit_of(&symbol.to_string()).unwrap())),
            );
        }
        outcome
    }

    pub(super) fn from_sentences(view: View, side: usize) -> Self {
        let mut outcome = Self::default();
        for said in view.take_all(REMOVES) {
            // A clause names digits and then cells, or in Turkish cells and then digits.
            let is_digit = |word: &&str| digit_of(word).is_some();
            let is_name = |word: &&str| is_digit(word) || cell_named(word, side).is_some();
            let names: Vec<&str> = words_of(said.text("clauses")).filter(is_name).collect();
            let runs: Vec<&[&str]> = names
                .chunk_by(|one, next| is_digit(one) == is_digit(next))
                .collect();
            for clause in runs.chunks(2).map(<[_]>::concat) {
                for cell in clause.iter().filter_map(|word| cell_named(word, side)) {
                    let digits = clause.iter().filter_map(|word| digit_of(word));
                    outcome.removed.extend(digits.map(|digit| (cell, digit)));
                }
            }
        }
        for said in PLACES.into_iter().flat_map(|form| view.take_all(form)) {
            let all = if said.has("then") {
                &mut outcome.follows
            } else {
                &mut outcome.placed
            };
            all.insert((
                cell_named(said.text("cell"), side).unwrap(),
                digit_of(said.text("digit")).unwrap(),
            ));
        }
        outcome
    }

    /// It must do something, to candidates that are still open, and agree with the solution.
    pub(super) fn check(&self, open: &BTreeSet<Candidate>, solution: &[u8]) {
        assert!(
            self.placed.len() + self.removed.len() > 0,
            "the step has no result"
        );
        let is_right = |&(cell, digit): &Candidate| solution[cell] == digit;
        let mut all = self.placed.iter().chain(&self.follows).chain(&self.removed);
        assert!(
            all.all(|candidate| open.contains(candidate)),
            "{self:?} is not open"
        );
        assert!(
            self.placed.iter().chain(&self.follows).all(is_right),
            "{self:?} in {solution:?}"
        );
        assert!(
            !self.removed.iter().any(is_right),
            "{self:?} in {solution:?}"
        );
    }
}

/// The step beside or under a solution, if it has one.
pub(super) fn read(view: View, question: &Grid, solved: &Grid) -> Option<Outcome> {
    let side = question.rules.side;
    if let Some(said) = view.take(SHORT) {
        view.note("short step");
        return Some(Outcome::from_short(said.text("all"), side));
    }
    let is_course = view.printout.option("--unit").is_some();
    let (heading, number) = match view.locate(HEADING) {
        Some((heading, said)) => (heading, Some(said.number("number"))),
        None if is_course => (
            view.texts()
                .find(|text| text.is_bold && text.words.len() > 3)?,
            None,
        ),
        None => return None,
    };
    let is_under = |text: &&Text| text.place.x == heading.place.x && text.place.y > heading.place.y;
    let paragraph = view.texts().find(is_under).unwrap();
    // A practice may first recall how candidates were removed that its grid lacks.
    let reminders = view.take_all(RECALL);
    let outcome = Outcome::from_sentences(view, side);
    let reasoning = paragraph.read();

    let steps = match number {
        Some(number) => {
            let mut steps = ask("explain", question, &question.digits, view)["steps"]
                .as_array()
                .unwrap()
                .clone();
            let later = steps.split_off(number - 1);
            assert_eq!(
                solved.bold,
                digits_after(&steps, question),
                "bold digits are known before the step"
            );
            later
        }
        // A unit's hard step is one that a hint takes, once the bold digits are known.
        None => {
            let hint = ask("hint --depth 4", question, &solved.bold, view);
            let further = hint["further"].as_array().into_iter().flatten();
            let steps = [&hint["step"]].into_iter().chain(further);
            steps
                .filter(|step| reasoning.ends_with(step["text"].as_str().unwrap()))
                .cloned()
                .collect()
        }
    };
    let step = steps.first().expect(reasoning);
    let own = reasoning.strip_suffix(step["text"].as_str().unwrap());
    let recalled = own.unwrap_or_else(|| panic!("{reasoning} is not {}", step));
    assert_eq!(
        reminders.len(),
        usize::from(!recalled.is_empty()),
        "{reasoning}"
    );
    if !recalled.is_empty() {
        check_reminders(recalled, question, view);
    }
    let pattern = step["cells"].as_array().unwrap().iter();
    assert_eq!(
        solved.ringed,
        Vec::from_iter(pattern.map(|place| cell_of(place, side)))
    );
    view.note("explained step");
    Some(outcome)
}

/// What they rule out must be missing from the printed pencil marks, and wrong.
fn check_reminders(text: &str, question: &Grid, view: View) {
    let side = question.rules.side;
    let solution = question.solution();
    let sentences = text.split(". ");
    let is_result = |sentence: &&str| {
        sentence.starts_with("So r") || sentence.starts_with("Demek ki") && sentence.contains("'")
    };
    for result in sentences.filter(is_result) {
        let digits: Vec<u8> = words_of(result).filter_map(digit_of).collect();
        for cell in words_of(result).filter_map(|word| cell_named(word, side)) {
            let is_gone = |&digit: &u8| {
                solution[cell] != digit && !question.pencil_marks.contains(&(cell, digit))
            };
            assert!(digits.iter().any(is_gone), "{result}");
            view.note("recalled step");
        }
    }
}

fn cell_of(place: &Value, side: usize) -> usize {
    let [row, column] = ["row", "col"].map(|key| place[key].as_u64().unwrap() as usize);
    (row - 1) * side + column - 1
}

fn digits_after(steps: &[Value], start: &Grid) -> Vec<u8> {
    let mut digits = start.digits.clone();
    for placement in steps
        .iter()
        .flat_map(|step| step["placements"].as_array().unwrap())
    {
        digits[cell_of(placement, start.rules.side)] = placement["digit"].as_u64().unwrap() as u8;
    }
    digits
}

/// What a command says of the grid with these digits in it.
fn ask(command: &str, grid: &Grid, digits: &[u8], view: View) -> Value {
    let line = format!("hamle sudoku {command} --json --lang {}", view.language());
    run_with(&line, record(grid, digits).to_string())
        .exits(0)
        .record()
}

/// The grid as a file would have it.
fn record(grid: &Grid, digits: &[u8]) -> Value {
    let rules = &grid.rules;
    let cells = || 0..grid.digits.len();
    let name = |&cell: &usize| format!("r{}c{}", cell / rules.side + 1, cell % rules.side + 1);
    let names = |cells: &[usize]| cells.iter().map(name).collect::<Vec<_>>();
    let symbol = |digit: usize| {
        digit
            .checked_sub(1)
            .map_or(".", |index| &SYMBOLS[index..=index])
    };
    let firsts: BTreeSet<usize> = rules.regions.iter().copied().collect();
    let region = |cell: usize| symbol(firsts.range(..=rules.regions[cell]).count());
    let parity = |cell| match (rules.even.contains(&cell), rules.odd.contains(&cell)) {
        (true, _) => 'e',
        (_, true) => 'o',
        _ => '.',
    };
    let puzzle: String = cells().map(|cell| symbol(digits[cell].into())).collect();
    let mut record = json!({ "puzzle": puzzle });
    for variant in grid.variants() {
        let (key, value) = match variant {
            "jigsaw" => ("regions", json!(String::from_iter(cells().map(region)))),
            "diagonal" => ("diagonals", json!(true)),
            "odd-even" => ("parity", json!(String::from_iter(cells().map(parity)))),
            "consecutive" => (
                "consecutive",
                rules.bars.iter().flatten().map(|bar| names(bar)).collect(),
            ),
            _ => (
                "cages",
                rules
                    .cages
                    .iter()
                    .map(|(cells, sum)| json!({ "sum": sum, "cells": names(cells) }))
                    .collect(),
            ),
        };
        record[key] = value;
    }
    if !grid.pencil_marks.is_empty() {
        let marks = |cell| {
            grid.pencil_marks
                .range((cell, 0)..(cell + 1, 0))
                .map(|mark| mark.1)
                .collect::<Vec<_>>()
        };
        record["marks"] = cells().map(marks).collect();
    }
    record
}
