//! Nothing is dropped. Whatever is added to a clean file, the result is the same or a message names
//! the addition. What is harmless gets no message, and what may be a rule never passes in silence.

mod carriers;
mod material;

use crate::*;
use carriers::Files;
use hamle_formats::sudoku::{Format, Writer};
use hamle_formats::{Cause, Problem, ReadError, lambada, nim};
use hamle_lambada::{Puzzle, Target};
use hamle_sudoku::Position;
use material::Addition;
use proptest::prelude::*;
use proptest::sample::Index;
use serde_json::{Value, json};
use std::ops::ControlFlow;

#[derive(Debug, Default)]
struct Reading {
    results: Vec<String>,
    errors: Vec<Problem>,
    warnings: Vec<Problem>,
}

type Read = fn(&[u8]) -> Reading;

fn sudoku_with(bytes: &[u8], classic: bool) -> Reading {
    let mut reading = Reading::default();
    let options = Options {
        classic,
        variants: true,
        ..Options::default()
    };
    for record in records_with(bytes, &options) {
        match record {
            Record::Puzzle(read) => reading.results.push(format!("{:?}", read.position())),
            Record::Invalid(problem) => reading.errors.push(*problem),
            Record::Warning(problem) => reading.warnings.push(*problem),
        }
    }
    reading
}

fn sudoku(bytes: &[u8]) -> Reading {
    sudoku_with(bytes, false)
}

fn boards(bytes: &[u8]) -> Reading {
    let mut reading = Reading::default();
    let read = lambada::read_puzzles(bytes, aiming_at(Some(Target::Off)), |read| {
        match read {
            Ok(file) => {
                reading.results.push(format!("{:?}", file.puzzle));
                reading.warnings.extend(file.warnings);
            }
            Err(problem) => reading.errors.push(*problem),
        }
        ControlFlow::Continue(())
    });
    read.unwrap();
    reading
}

fn heaps(bytes: &[u8]) -> Reading {
    let mut reading = Reading::default();
    let positions = match nim::read_positions(bytes, &nim::Options::default()) {
        Ok(file) => {
            reading.warnings = file.warnings;
            file.positions
        }
        Err(ReadError::Invalid(problem)) => vec![Err(problem)],
        Err(error) => panic!("{error}"),
    };
    for read in positions {
        match read {
            // A name before heaps is one more position, which is answered under that name.
            Ok(position) if format!("{:?}", position.id).to_lowercase().contains("zq") => {}
            Ok(position) => reading.results.push(format!("{:?}", position.heaps)),
            Err(problem) => reading.errors.push(*problem),
        }
    }
    reading
}

/// A clean file, and the same with an addition.
struct Case {
    format: String,
    clean: Vec<u8>,
    changed: Vec<u8>,
    name: String,
    /// The addition's line, if it has one to itself.
    line: Option<u64>,
}

impl Case {
    fn read(&self, read: Read) -> (Vec<String>, Reading) {
        let clean = read(&self.clean);
        let is_clean = clean.errors.is_empty() && clean.warnings.is_empty();
        assert!(
            is_clean && !clean.results.is_empty(),
            "{}: {clean:?}",
            self.format
        );
        (clean.results, read(&self.changed))
    }

    fn is_named_in(&self, problems: &[Problem]) -> bool {
        let names = |problem: &Problem| {
            // A name before nine cells is a labelled row, and shows in the count of rows.
            let is_extra_row = matches!(problem.cause, Cause::RowCount { .. });
            let has_name = format!("{:?}", problem.cause).contains(&self.name);
            has_name || Some(problem.line) == self.line || is_extra_row
        };
        problems.iter().any(names)
    }

    fn require(&self, holds: bool, reading: &Reading) {
        let text = String::from_utf8_lossy(&self.changed);
        let Reading {
            results,
            errors,
            warnings,
        } = reading;
        let count = results.len();
        assert!(
            holds,
            "{}: {count} results, {errors:?}, {warnings:?}\n{text}",
            self.format
        );
    }

    fn is_ignored(&self, read: Read) {
        let (expected, reading) = self.read(read);
        let is_silent = reading.errors.is_empty() && reading.warnings.is_empty();
        self.require(is_silent && reading.results == expected, &reading);
    }

    fn is_answered_with_one_warning(&self, read: Read) {
        let (expected, reading) = self.read(read);
        let is_warned = reading.warnings.len() == 1 && self.is_named_in(&reading.warnings);
        let is_answered = reading.results == expected && reading.errors.is_empty();
        self.require(is_warned && is_answered, &reading);
    }

    fn is_refused(&self, read: Read) {
        let (_, reading) = self.read(read);
        self.require(
            reading.results.is_empty() && self.is_named_in(&reading.errors),
            &reading,
        );
    }

    /// A stream may have given its records by the time that the addition comes.
    fn is_an_error(&self, read: Read) {
        let (_, reading) = self.read(read);
        self.require(self.is_named_in(&reading.errors), &reading);
    }

    /// A line in the middle cuts a record in two, and it is the halves that a message speaks of.
    fn is_same_or_noticed(&self, read: Read) {
        let (expected, reading) = self.read(read);
        let is_silent = reading.errors.is_empty() && reading.warnings.is_empty();
        self.require(reading.results == expected || !is_silent, &reading);
    }

    fn is_same_or_named(&self, read: Read) {
        let (expected, reading) = self.read(read);
        let is_same = reading.results == expected && reading.errors.is_empty();
        let is_named = self.is_named_in(&reading.errors) || self.is_named_in(&reading.warnings);
        self.require(is_same || is_named, &reading);
    }
}

fn field(name: &str, value: Value) -> Addition {
    let name = name.to_owned();
    Addition { name, value }
}

/// The addition as one more field beside an id and `main`, at any place.
fn in_fields(
    main: Addition,
    addition: &Addition,
    place: usize,
    files: fn(&[Addition]) -> Files,
) -> Vec<Case> {
    let mut fields = vec![field("id", json!(7)), main];
    let clean = files(&fields);
    fields.insert(place, addition.clone());
    let case = |((format, clean), (_, changed)): ((&str, _), _)| Case {
        format: format.to_owned(),
        clean,
        changed,
        name: addition.name.clone(),
        line: None,
    };
    clean.into_iter().zip(files(&fields)).map(case).collect()
}

fn sudoku_files(fields: &[Addition]) -> Files {
    let mut files = carriers::files(fields);
    let mut fields = fields.to_vec();
    for field in fields.iter_mut().filter(|field| field.name == "puzzle") {
        field.name = "data".to_owned();
    }
    files.push(("XML", carriers::xml(&fields).into_bytes()));
    files
}

fn link_files(fields: &[Addition]) -> Files {
    vec![("links", carriers::links(fields).into_bytes())]
}

/// The addition as a line of its own, after as many lines as `place` chooses of the text's.
fn in_lines(
    texts: Vec<(String, String)>,
    addition: &Addition,
    place: impl Fn(usize) -> usize,
) -> Vec<Case> {
    let added = addition.line();
    let case = |(format, clean): (String, String)| {
        let mut lines = Vec::from_iter(clean.trim_end_matches('\n').lines());
        let at = place(lines.len());
        lines.insert(at, &added);
        Case {
            format,
            changed: (lines.join("\n") + "\n").into_bytes(),
            clean: clean.into_bytes(),
            name: addition.name.clone(),
            line: Some(at as u64 + 1),
        }
    };
    texts.into_iter().map(case).collect()
}

fn at_an_end(is_above: bool) -> impl Fn(usize) -> usize {
    move |count| if is_above { 0 } else { count }
}

/// The puzzle in every format that hamle writes.
fn sudoku_texts(puzzle: &str) -> Vec<(String, String)> {
    let position = Position::new(puzzle.parse::<hamle_sudoku::Grid>().unwrap());
    let text = |&format: &Format| {
        let mut writer = Writer::new(format);
        (
            format.id().to_owned(),
            writer.next(&position).unwrap() + writer.finish(),
        )
    };
    Format::ALL.iter().map(text).collect()
}

fn board_texts() -> Vec<(String, String)> {
    let puzzle = Puzzle::new("..#.\n#...\n##.#".parse().unwrap(), Target::Off);
    let mut gir = Vec::new();
    lambada::write_gir(&puzzle, &mut gir).unwrap();
    let texts = [
        ("gir", str::from_utf8(&gir).unwrap()),
        ("picture", "..#.\n#...\n##.#"),
        ("digits", "0 0 1 0\n1 0 0 0\n1 1 0 1"),
        ("CSV", "0,0,1,0\n1,0,0,0\n1,1,0,1"),
        ("list", "[[0, 0, 1, 0], [1, 0, 0, 0], [1, 1, 0, 1]]"),
        ("NumPy", "[[0. 0. 1. 0.]\n [1. 0. 0. 0.]\n [1. 1. 0. 1.]]"),
    ];
    Vec::from(texts.map(|(format, text)| (format.to_owned(), text.to_owned())))
}

fn heap_texts() -> Vec<(String, String)> {
    let texts = [
        ("lines", "3 5 7\n10 20"),
        ("dashes", "3-5-7\n10-20"),
        ("CSV", "heap1,heap2,heap3\n3,5,7\n10,20,"),
        ("list", "[[3, 5, 7], [10, 20]]"),
        ("JSON Lines", "{\"heaps\": [3, 5, 7]}"),
    ];
    Vec::from(texts.map(|(format, text)| (format.to_owned(), text.to_owned())))
}

/// [`FIRST`] without its last three rows, which leaves it many solutions.
fn open_puzzle() -> String {
    format!("{:.<81}", &FIRST[..54])
}

fn board_field() -> Addition {
    field("board", json!([[0, 0, 1], [1, 0, 0], [1, 1, 0]]))
}

fn heaps_field() -> Addition {
    field("heaps", json!([3, 5, 7]))
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn harmless_fields_cause_no_fuss(addition in material::harmless(), place in 0..3usize) {
        for case in in_fields(field("puzzle", json!(open_puzzle())), &addition, place, sudoku_files) {
            case.is_ignored(sudoku);
        }
        for case in in_fields(board_field(), &addition, place, carriers::files) {
            case.is_ignored(boards);
        }
        for case in in_fields(heaps_field(), &addition, place, carriers::files) {
            case.is_ignored(heaps);
        }
    }

    #[test]
    fn a_field_that_may_be_a_rule_is_named(addition in material::rule(81), place in 0..3usize) {
        for files in [sudoku_files, link_files] {
            for case in in_fields(field("puzzle", json!(open_puzzle())), &addition, place, files) {
                case.is_refused(sudoku);
                case.is_ignored(|bytes| sudoku_with(bytes, true));
            }
            for case in in_fields(field("puzzle", json!(FIRST)), &addition, place, files) {
                case.is_answered_with_one_warning(sudoku);
            }
        }
    }

    #[test]
    fn a_field_that_may_be_lamps_or_heaps_is_refused(addition in material::rule(9), place in 0..3usize) {
        for case in in_fields(board_field(), &addition, place, carriers::files) {
            case.is_refused(boards);
        }
        for case in in_fields(heaps_field(), &addition, place, carriers::files) {
            case.is_refused(heaps);
        }
    }

    #[test]
    fn a_line_that_names_cells_or_holds_numbers_is_named(addition in material::rule_line(), is_above: bool) {
        for case in in_lines(sudoku_texts(&open_puzzle()), &addition, at_an_end(is_above)) {
            case.is_an_error(sudoku);
        }
    }

    #[test]
    fn any_line_changes_nothing_or_is_named(addition in material::any_line(), is_above: bool) {
        for puzzle in [FIRST, &open_puzzle()] {
            for case in in_lines(sudoku_texts(puzzle), &addition, at_an_end(is_above)) {
                case.is_same_or_named(sudoku);
            }
        }
        for case in in_lines(board_texts(), &addition, at_an_end(is_above)) {
            case.is_same_or_named(boards);
        }
        for case in in_lines(heap_texts(), &addition, at_an_end(is_above)) {
            case.is_same_or_named(heaps);
        }
    }

    #[test]
    fn a_line_within_a_record_is_never_a_silent_change(addition in material::any_line(), place: Index) {
        let games: [(_, Read); 3] = [
            (sudoku_texts(FIRST), sudoku),
            (board_texts(), boards),
            (heap_texts(), heaps),
        ];
        for (texts, read) in games {
            for case in in_lines(texts, &addition, |count| place.index(count)) {
                case.is_same_or_noticed(read);
            }
        }
    }
}
