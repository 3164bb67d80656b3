//! What a check says of a puzzle, and of an attempt at it.

use super::mistakes::describe_mistakes;
use super::outlines::describe_fault;
use super::picture;
use super::violations::describe_violations;
use super::voice::Voice;
use crate::{joined, say, wrapped};
use hamle_sudoku::{
    Candidate, Cell, Diagnosis, Grid, Mistake, Outlines, Parity, Position, Repair, Verdict,
};

const MOST_FAULTS: usize = 4;

/// All that a check has found.
#[derive(Clone, Debug)]
pub struct Findings {
    /// The puzzle with the attempt at it.
    pub position: Position,
    /// The puzzle's regions and cages, as they were given.
    pub outlines: Outlines,
    /// They make no rules, so the position lacks them.
    pub is_misdrawn: bool,
    /// How many solutions the puzzle has.
    pub verdict: Verdict,
    /// Where the attempt has left the solution.
    pub mistakes: Vec<Mistake>,
    /// Whether the attempt was handed in as an answer, which must be complete.
    pub is_answer: bool,
    /// The digits that such an answer has in place of givens.
    pub changed_givens: Vec<Candidate>,
    /// What would mend a puzzle that has no solution or several.
    pub diagnosis: Option<Diagnosis>,
}

impl Findings {
    /// Whether the puzzle is sound, and its answer leaves cells empty or changes givens.
    pub fn rejects_answer(&self) -> bool {
        let is_faulty = self.position.open_count() > 0 || !self.changed_givens.is_empty();
        self.is_answer && self.verdict == Verdict::Unique && is_faulty
    }

    /// What is wrong, or that nothing is.
    pub fn text(&self, voice: Voice) -> String {
        let words = voice.words();
        let position = &self.position;
        let open = position.open_count();
        let violations = |grid| describe_violations(grid, position.rules(), voice);
        let mut sentences = Vec::new();
        match self.verdict {
            Verdict::Unique if !self.mistakes.is_empty() => {
                sentences.push(describe_mistakes(&self.mistakes, false, voice));
                sentences.extend(violations(position.filled()));
            }
            Verdict::Unique if self.rejects_answer() => {}
            Verdict::Unique if open == 0 => sentences.push(say!(words, "check-solved")),
            Verdict::Unique => {
                sentences.push(say!(words, "check-unique"));
                if position.filled() != position.givens() {
                    sentences.push(say!(words, "check-entries", count = open));
                }
            }
            Verdict::None => {
                // Outlines that make no rules leave no puzzle to speak of, but only their own faults.
                if !self.is_misdrawn {
                    sentences.push(say!(words, "no-solution"));
                }
                let faults = self.outlines.faults();
                let size = position.size();
                sentences.extend(
                    faults
                        .iter()
                        .take(MOST_FAULTS)
                        .map(|fault| describe_fault(fault, size, voice)),
                );
                if !self.is_misdrawn {
                    sentences.extend(violations(position.givens()));
                }
            }
            Verdict::Multiple => sentences.push(say!(words, "check-multiple")),
            Verdict::Solvable | Verdict::Unknown => sentences.push(say!(words, "time-ran-out")),
        }
        if self.rejects_answer() {
            sentences.push(self.faults_of_answer(voice));
        }
        if let Some(diagnosis) = &self.diagnosis {
            sentences.push(self.lead_to_repairs(diagnosis, voice));
        }
        sentences.join(" ")
    }

    fn faults_of_answer(&self, voice: Voice) -> String {
        let words = voice.words();
        let open = self.position.open_count();
        let cells: Vec<Cell> = self.changed_givens.iter().map(|entry| entry.cell).collect();
        let changed = (!cells.is_empty()).then(|| {
            say!(
                words,
                "answer-changes-givens",
                count = cells.len(),
                cells = voice.cells(&cells)
            )
        });
        let unfinished = (open > 0).then(|| say!(words, "answer-unfinished", count = open));
        joined(" ", [changed, unfinished])
    }

    fn lead_to_repairs(&self, diagnosis: &Diagnosis, voice: Voice) -> String {
        let words = voice.words();
        let clues = self.position.givens().clue_count();
        let is_variant = self.is_misdrawn || !self.position.rules().is_classic();
        let is_too_sparse = clues < self.position.size().cell_count() / 6;
        match (diagnosis.repairs.len(), diagnosis.is_finished) {
            (0, true) if is_variant => say!(voice.variant_words(), "amend-none"),
            (0, true) if is_too_sparse => say!(words, "repairs-too-few", count = clues),
            (0, true) => say!(words, "repairs-none"),
            (0, false) => say!(words, "repairs-unfinished"),
            (count, true) => say!(words, "repairs", count = count),
            (count, false) => {
                let unfinished = say!(words, "repairs-unfinished");
                format!("{unfinished} {}", say!(words, "repairs", count = count))
            }
        }
    }

    /// The words for each repair, in the order of the diagnosis.
    pub fn advice(&self, voice: Voice) -> Vec<String> {
        let repairs = self
            .diagnosis
            .iter()
            .flat_map(|diagnosis| &diagnosis.repairs);
        repairs.map(|&repair| advise(repair, self, voice)).collect()
    }

    /// Two close solutions of a puzzle that has several.
    pub fn two_solutions(&self) -> Option<&[Grid; 2]> {
        self.diagnosis.as_ref()?.solutions.as_ref()
    }

    /// The cells in which those two differ.
    pub fn differences(&self) -> Vec<Cell> {
        let Some([one, other]) = self.two_solutions() else {
            return Vec::new();
        };
        one.size()
            .cells()
            .filter(|&cell| one.get(cell) != other.get(cell))
            .collect()
    }

    /// The same cells in words and in a picture.
    pub fn show_differences(&self, voice: Voice) -> Option<String> {
        let picture = picture::of_difference(&self.position, self.two_solutions()?, voice);
        let text = say!(
            voice.words(),
            "solutions-differ",
            cells = voice.cells(&self.differences())
        );
        Some(format!("{}\n\n{picture}", wrapped("", &text)))
    }
}

fn advise(repair: Repair, findings: &Findings, voice: Voice) -> String {
    let position = &findings.position;
    let words = voice.variant_words();
    let rules = position.rules();
    let say_of = |id, cell, other| {
        say!(
            words,
            id,
            cell = voice.cell(cell),
            other = voice.cell(other)
        )
    };
    match repair {
        Repair::Clue {
            cell,
            digit,
            restores_symmetry,
        } => {
            let change = change_clue(position.givens(), cell, digit, voice);
            let symmetry = restores_symmetry.then(|| say!(voice.words(), "repair-symmetric"));
            joined(" ", [Some(change), symmetry])
        }
        Repair::Swap(cells) => swap_clues(position.givens(), cells, voice),
        Repair::Sum { cage, sum } => {
            let mut cages = findings.outlines.cages().iter();
            let old = cages
                .find(|other| other.cells[0] == cage)
                .map_or(0, |cage| cage.sum);
            say!(
                words,
                "amend-sum",
                cell = voice.cell(cage),
                old = old,
                new = sum
            )
        }
        Repair::Bar(cells @ [one, other]) if rules.has_bar(one, other) => {
            say!(words, "amend-no-bar", cells = voice.cells(&cells))
        }
        Repair::Bar(cells) => say!(words, "amend-bar", cells = voice.cells(&cells)),
        Repair::Parity(cell, Parity::Even) => say!(words, "amend-even", cell = voice.cell(cell)),
        Repair::Parity(cell, Parity::Odd) => say!(words, "amend-odd", cell = voice.cell(cell)),
        Repair::JoinRegion { cell, region } => say_of("amend-join-region", cell, region),
        Repair::SwapRegions([one, other]) => say_of("amend-swap-regions", one, other),
        Repair::JoinCage { cell, cage } => say_of("amend-join-cage", cell, cage),
        Repair::LeaveCage { cell, cage } => say_of("amend-leave-cage", cell, cage),
        Repair::SwapCages([one, other]) => say_of("amend-swap-cages", one, other),
    }
}

fn change_clue(givens: &Grid, cell: Cell, digit: u8, voice: Voice) -> String {
    let words = voice.words();
    let old = givens.get(cell).map(|old| voice.digit(old));
    let new = voice.digit(digit);
    let cell = voice.cell(cell);
    match old {
        None => say!(words, "repair-add", cell = cell, new = new),
        Some(old) if digit == 0 => say!(words, "repair-remove", cell = cell, old = old),
        Some(old) => say!(words, "repair-change", cell = cell, old = old, new = new),
    }
}

/// A swap with an empty cell is told as the move of the one clue.
fn swap_clues(givens: &Grid, [mut from, mut to]: [Cell; 2], voice: Voice) -> String {
    if givens.get(from).is_none() {
        std::mem::swap(&mut from, &mut to);
    }
    let id = if givens.get(to).is_some() {
        "repair-swap"
    } else {
        "repair-move"
    };
    let digit = voice.digit(givens.get(from).unwrap_or(0));
    say!(
        voice.words(),
        id,
        from = voice.cell(from),
        to = voice.cell(to),
        digit = digit
    )
}
