//! HoDoKu's regression library, as published and shuffled into equivalent positions.

use hamle_formats::sudoku::{Options, Reader, Record};
use hamle_sudoku::{Candidate, Cell, Grid, Logic, Position, Search, Selector, Size, Step};
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use std::collections::HashMap;

fn corpus(name: &str) -> String {
    let path = format!(
        "{}/../../../shared/corpus/sudoku/{name}",
        env!("CARGO_MANIFEST_DIR")
    );
    String::from_utf8_lossy(&std::fs::read(path).unwrap()).into_owned()
}

struct Shuffle {
    lines: [Vec<usize>; 2],
    digits: Vec<u8>,
    transposes: bool,
}

impl Shuffle {
    fn new(rng: Option<&mut Pcg64>) -> Self {
        let mut shuffle = Self {
            lines: [(); 2].map(|()| (1..=9).collect()),
            digits: (0..=9).collect(),
            transposes: false,
        };
        if let Some(rng) = rng {
            for lines in &mut shuffle.lines {
                lines.as_chunks_mut::<3>().0.shuffle(rng);
                lines.chunks_mut(3).for_each(|band| band.shuffle(rng));
            }
            shuffle.digits[1..].shuffle(rng);
            shuffle.transposes = rng.random();
        }
        shuffle
    }

    fn cell(&self, cell: Cell) -> Cell {
        let row = self.lines[0][cell.row() - 1];
        let col = self.lines[1][cell.col() - 1];
        if self.transposes {
            Cell::new(col, row)
        } else {
            Cell::new(row, col)
        }
        .unwrap()
    }

    fn position(&self, position: &Position) -> Position {
        let digit = |grid: &Grid, cell| self.digits[usize::from(grid.get(cell).unwrap_or(0))];
        let mut givens = Grid::empty(Size::Nine);
        Size::Nine.cells().for_each(|cell| {
            givens
                .set(self.cell(cell), digit(position.givens(), cell))
                .unwrap()
        });
        let mut shuffled = Position::new(givens);
        for (cell, marks) in Size::Nine.cells().zip(position.candidates()) {
            shuffled
                .enter(self.cell(cell), digit(position.filled(), cell))
                .unwrap();
            shuffled
                .mark(
                    self.cell(cell),
                    marks
                        .iter()
                        .map(|digit| self.digits[usize::from(digit)])
                        .collect(),
                )
                .unwrap();
        }
        shuffled
    }

    fn candidates(&self, triples: &str) -> Vec<Candidate> {
        let candidate = |triple: &str| {
            let [digit, row, col] = [0, 1, 2].map(|at| usize::from(triple.as_bytes()[at] - b'0'));
            Candidate {
                cell: self.cell(Cell::new(row, col).unwrap()),
                digit: self.digits[digit],
            }
        };
        let mut candidates: Vec<Candidate> = triples.split_whitespace().map(candidate).collect();
        candidates.sort();
        candidates
    }
}

/// The number of cases that a table maps to techniques, and those for which `holds` fails. It gets
/// the steps found, and the expected eliminations and placements.
fn run_cases(
    table: &str,
    holds: fn(&[Step], &[Candidate], &[Candidate]) -> bool,
) -> (usize, Vec<String>) {
    let mapping = corpus(table);
    let library = corpus("reglib-1.4.txt");
    let ids: HashMap<&str, &str> = mapping
        .lines()
        .filter_map(|row| row.split_once('\t'))
        .collect();
    let rng = &mut Pcg64::seed_from_u64(1);
    let mut cases = 0;
    let mut failures = Vec::new();
    for line in library.lines().filter(|line| line.starts_with(':')) {
        let fields: Vec<&str> = line.split(':').collect();
        let Some(id) = ids.get(fields[1].split('-').next().unwrap()) else {
            continue;
        };
        let selector = Selector::all()
            .find(|selector| selector.id() == *id)
            .unwrap();
        let Some(Ok(Record::Puzzle(puzzle))) = Reader::new(line.as_bytes(), Options::default())
            .unwrap()
            .next()
        else {
            panic!("{line}")
        };
        cases += 1;
        let holds = |shuffle: Shuffle| {
            let steps =
                Logic::new(&shuffle.position(&puzzle.position()), Search::new()).steps(selector);
            let [eliminations, placements] =
                [5, 6].map(|at| shuffle.candidates(fields.get(at).unwrap_or(&"")));
            if fields[1].ends_with("-x") {
                steps.is_empty()
            } else {
                holds(&steps, &eliminations, &placements)
            }
        };
        if !holds(Shuffle::new(None)) || !(0..5).all(|_| holds(Shuffle::new(Some(rng)))) {
            failures.push(line.to_owned());
        }
    }
    (cases, failures)
}

/// Many chains remove the same candidate, and HoDoKu may show another one than we do.
#[test]
#[ignore = "needs the corpus"]
fn all_but_three_further_cases_of_the_corpus_are_found() {
    let (cases, failures) = run_cases("reglib-more.tsv", |steps, eliminations, _| {
        !eliminations.is_empty()
            && eliminations
                .iter()
                .all(|gone| steps.iter().any(|step| step.eliminations.contains(gone)))
    });
    let missed: Vec<String> = failures
        .iter()
        .map(|line| {
            line.split(':')
                .skip(1)
                .take(2)
                .collect::<Vec<_>>()
                .join(":")
        })
        .collect();
    assert_eq!(cases, 233);
    // A grouped loop and two chains of sets, whose removals our searches do not all reach.
    assert_eq!(missed, ["0709-2:236", "0903-1:2", "0903:137"]);
}

#[test]
#[ignore = "needs the corpus"]
fn every_mapped_case_of_the_corpus_has_exactly_its_result() {
    let (cases, failures) = run_cases(
        "reglib-techniques.tsv",
        |steps, eliminations, placements| {
            steps
                .iter()
                .any(|step| step.eliminations == eliminations && step.placements == placements)
        },
    );
    assert!(
        cases == 803 && failures.is_empty(),
        "{cases} cases, {} failures:\n{}",
        failures.len(),
        failures.join("\n")
    );
}
