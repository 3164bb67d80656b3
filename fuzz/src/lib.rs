//! What the Sudoku fuzz targets check.

use hamle_formats::sudoku::{Format, Options, Reader, Record, Writer};

fn records(bytes: &[u8]) -> Vec<Record> {
    let options = Options {
        variants: true,
        ..Options::default()
    };
    Reader::new(bytes, options)
        .and_then(Iterator::collect)
        .expect("memory does not fail")
}

/// Any input gives a record, marks a place inside its excerpt, and survives a library line.
pub fn read_sudoku(start: &str, bytes: &[u8]) {
    let found = records(&[start.as_bytes(), bytes].concat());
    assert!(
        found
            .iter()
            .any(|record| !matches!(record, Record::Warning(_)))
    );
    for record in found {
        match record {
            Record::Invalid(problem) | Record::Warning(problem) => {
                assert!(
                    problem
                        .excerpt
                        .is_none_or(|excerpt| excerpt.text.get(excerpt.span).is_some())
                );
            }
            Record::Puzzle(record) => {
                let rules = record.puzzle().rules();
                let format = if rules.is_classic() {
                    Format::Hodoku
                } else {
                    Format::Record
                };
                let Some(line) = Writer::new(format).next(&record.position()) else {
                    continue;
                };
                let [Record::Puzzle(back)] = &records(line.as_bytes())[..] else {
                    panic!("{line}")
                };
                assert_eq!(back.position().filled(), record.position().filled());
                assert_eq!(back.puzzle().rules(), rules);
            }
        }
    }
}
