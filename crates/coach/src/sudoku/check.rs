use super::amendments::{self, AmendmentReport};
use super::hint::{self, Depth, MistakeReport};
use super::step::{Mark, Place, UnitReport};
use super::{flaw::Uniqueness, logic::logic, picture, voice::Voice};
use crate::{Allowance, Status, say, wrapped};
use hamle_formats::sudoku::Puzzle;
use hamle_sudoku::{
    Budget, Candidate, Cell, Diagnosis, Grid, Mistake, Position, Repair, Search, Verdict,
};
use schemars::JsonSchema;
use serde::Serialize;

/// Far more than any 9×9 needs; a sparse 16×16 may run out.
const STEPS_WITHOUT_TIME_LIMIT: u64 = 3_000_000;

/// The answer to `sudoku check`.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(rename = "Checked")]
#[non_exhaustive]
pub struct CheckReport {
    /// Of the givens: `unique`, `none`, `multiple` or `unknown`.
    #[schemars(with = "Uniqueness")]
    pub status: &'static str,
    /// What is wrong, in words.
    pub text: String,
    clashes: Vec<ClashReport>,
    /// The cells of each cage, bar or mark that the digits break.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    breaches: Vec<Vec<Place>>,
    /// Likeliest first; the digit 0 empties the cell.
    pub repairs: Vec<Mark>,
    swaps: Vec<[Place; 2]>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    amendments: Vec<AmendmentReport>,
    /// The words for each repair, then for each swap, and then for each amendment.
    advice: Vec<String>,
    /// False if repairs may be missing.
    complete: bool,
    solutions: Vec<String>,
    differences: Vec<Place>,
    mistakes: Vec<MistakeReport>,
    /// How the request ended.
    #[serde(skip)]
    pub outcome: Status,
    #[serde(skip)]
    finding: Uniqueness,
    #[serde(skip)]
    closing: Vec<String>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(rename = "Clash")]
struct ClashReport {
    digit: u8,
    cells: [Place; 2],
    unit: UnitReport,
}

/// Says what is wrong with a puzzle's givens, or else with the player's entries and pencil marks.
/// An answer that comes with the puzzle must also be complete, and keep the givens.
pub fn check(puzzle: &Puzzle, allowance: &Allowance, voice: Voice) -> CheckReport {
    let voice = voice.for_puzzle(puzzle);
    let Some(answer) = puzzle.answer() else {
        return check_position(puzzle, allowance, voice);
    };
    let mut position = puzzle.position();
    let mut changed = Vec::new();
    for (cell, &digit) in answer.size().cells().zip(answer.digits()) {
        let entered = position.enter(cell, digit);
        debug_assert!(entered.is_ok());
        if digit != 0 && position.filled().get(cell) != Some(digit) {
            changed.push(Candidate { cell, digit });
        }
    }
    let open = answer.size().cell_count() - position.filled().clue_count();
    let mut report = check_position(&puzzle.clone().played_to(position), allowance, voice);
    if report.finding == Uniqueness::Unique && (open > 0 || !changed.is_empty()) {
        report.reject_answer(&changed, open, voice);
    }
    report
}

fn check_position(puzzle: &Puzzle, allowance: &Allowance, voice: Voice) -> CheckReport {
    let is_over = || allowance.is_over();
    let logic = logic(puzzle, &is_over);
    let position = puzzle.position();
    let words = voice.words();
    let verdict = logic.solutions().verdict();
    let mistakes = logic.mistakes();
    let filled = position.filled();
    let rules = position.rules();
    let open = filled.size().cell_count() - filled.clue_count();
    let sentences = match verdict {
        Verdict::Unique if !mistakes.is_empty() => {
            vec![
                Some(hint::describe(&mistakes, Depth::Place, voice)),
                voice.clashes_under(filled, rules),
            ]
        }
        Verdict::Unique if open == 0 => vec![Some(say!(words, "check-solved"))],
        Verdict::Unique => vec![
            Some(say!(words, "check-unique")),
            (filled != puzzle.givens()).then(|| say!(words, "check-entries", count = open)),
        ],
        Verdict::None => vec![Some(say!(words, "no-solution")), voice.clashes_of(puzzle)],
        Verdict::Multiple => vec![Some(say!(words, "check-multiple"))],
        Verdict::Solvable | Verdict::Unknown => vec![Some(say!(words, "time-ran-out"))],
    };
    let clashes = rules.clashes(filled).into_iter().map(|clash| ClashReport {
        digit: clash.digit,
        cells: clash.cells.map(Place::from),
        unit: clash.unit.into(),
    });
    let mut report = CheckReport {
        status: Uniqueness::of(verdict).into(),
        finding: Uniqueness::of(verdict),
        text: sentences
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
            .join(" "),
        clashes: clashes.collect(),
        breaches: rules
            .breaches(filled)
            .iter()
            .map(|breach| breach.cells(rules).into_iter().map(Place::from).collect())
            .collect(),
        amendments: Vec::new(),
        repairs: Vec::new(),
        swaps: Vec::new(),
        advice: Vec::new(),
        complete: !matches!(verdict, Verdict::Solvable | Verdict::Unknown),
        solutions: Vec::new(),
        differences: Vec::new(),
        mistakes: mistakes
            .iter()
            .map(|mistake| MistakeReport::new(mistake, Depth::Place))
            .collect(),
        outcome: match verdict {
            Verdict::Unique if mistakes.is_empty() => Status::Done,
            Verdict::Solvable | Verdict::Unknown => Status::Unproven,
            _ => Status::No,
        },
        closing: Vec::new(),
    };
    if matches!(verdict, Verdict::None | Verdict::Multiple) && !puzzle.marks_are_clues() {
        let steps = if allowance.is_timed() {
            u64::MAX
        } else {
            STEPS_WITHOUT_TIME_LIMIT
        };
        let search = Search::new().within(Budget::steps(steps).until(&is_over));
        report.add_diagnosis(&position, &search.diagnose_givens(&position), voice);
    }
    report
}

fn advise(puzzle: &Grid, repair: &Repair, voice: Voice) -> String {
    let words = voice.words();
    let cell = voice.cell(repair.cell);
    let new = voice.digit(repair.digit);
    let change = match puzzle.get(repair.cell).map(|old| voice.digit(old)) {
        None => say!(words, "repair-add", cell = cell, new = new),
        Some(old) if repair.digit == 0 => say!(words, "repair-remove", cell = cell, old = old),
        Some(old) => say!(words, "repair-change", cell = cell, old = old, new = new),
    };
    if repair.restores_symmetry {
        format!("{change} {}", say!(words, "repair-symmetric"))
    } else {
        change
    }
}

impl CheckReport {
    /// What was shown of the givens.
    pub fn finding(&self) -> Uniqueness {
        self.finding
    }

    fn reject_answer(&mut self, changed: &[Candidate], open: usize, voice: Voice) {
        let words = voice.words();
        let cells: Vec<Cell> = changed.iter().map(|entry| entry.cell).collect();
        let sentences = [
            (!self.mistakes.is_empty()).then(|| self.text.clone()),
            (!cells.is_empty()).then(|| {
                say!(
                    words,
                    "answer-changes-givens",
                    count = cells.len(),
                    cells = voice.cells(&cells)
                )
            }),
            (open > 0).then(|| say!(words, "answer-unfinished", count = open)),
        ];
        self.text = sentences
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
            .join(" ");
        let mistake = |&entry| MistakeReport::new(&Mistake::WrongEntry(entry), Depth::Place);
        self.mistakes.extend(changed.iter().map(mistake));
        self.outcome = Status::No;
    }

    fn add_diagnosis(&mut self, position: &Position, found: &Diagnosis, voice: Voice) {
        let puzzle = position.givens();
        let rules = position.rules();
        let words = voice.words();
        let Diagnosis { repairs, swaps, .. } = found;
        self.repairs = repairs
            .iter()
            .map(|r| {
                Candidate {
                    cell: r.cell,
                    digit: r.digit,
                }
                .into()
            })
            .collect();
        self.swaps = swaps.iter().map(|cells| cells.map(Place::from)).collect();
        let swap = |cells: &[Cell; 2]| {
            let (from, to) = if puzzle.get(cells[0]).is_some() {
                (cells[0], cells[1])
            } else {
                (cells[1], cells[0])
            };
            let id = if puzzle.get(to).is_some() {
                "repair-swap"
            } else {
                "repair-move"
            };
            let digit = voice.digit(puzzle.get(from).unwrap_or(0));
            say!(
                words,
                id,
                from = voice.cell(from),
                to = voice.cell(to),
                digit = digit
            )
        };
        self.advice = repairs
            .iter()
            .map(|r| advise(puzzle, r, voice))
            .chain(swaps.iter().map(swap))
            .collect();
        for (amendment, advice) in found
            .amendments
            .iter()
            .filter_map(|&own| amendments::advise(own, rules, voice))
        {
            self.amendments.push(amendment);
            self.advice.push(advice);
        }
        let lead = match (self.advice.len(), found.is_finished) {
            (0, true)
                if rules.is_classic() && puzzle.clue_count() < puzzle.size().cell_count() / 6 =>
            {
                say!(words, "repairs-too-few", count = puzzle.clue_count())
            }
            (0, true) => say!(words, "repairs-none"),
            (0, false) => say!(words, "repairs-unfinished"),
            (count, true) => say!(words, "repairs", count = count),
            (count, false) => format!(
                "{} {}",
                say!(words, "repairs-unfinished"),
                say!(words, "repairs", count = count)
            ),
        };
        self.text = format!("{} {lead}", self.text);
        if !found.is_finished {
            self.complete = false;
            self.outcome = Status::Unproven;
        }
        if let Some(pair @ [one, other]) = &found.solutions {
            let cells: Vec<Cell> = one
                .size()
                .cells()
                .filter(|&cell| one.get(cell) != other.get(cell))
                .collect();
            self.solutions = pair.iter().map(|grid| voice.line(grid)).collect();
            self.differences = cells.iter().map(|&cell| cell.into()).collect();
            let text = say!(words, "solutions-differ", cells = voice.cells(&cells));
            self.closing = vec![
                wrapped("", &text),
                picture::of_difference(position, pair, voice),
            ];
        }
    }

    /// The finding, a line for each repair, and a picture of where two solutions differ.
    pub fn describe(&self) -> String {
        let advice = self.advice.iter().map(|advice| wrapped("  ", advice));
        let lines: Vec<String> = [wrapped("", &self.text)]
            .into_iter()
            .chain(advice)
            .collect();
        [&[lines.join("\n")], &self.closing[..]]
            .concat()
            .join("\n\n")
    }
}
