//! Records among their like: none vanishes, and each is read from the right field.

use crate::*;
use flate2::Compression;
use flate2::write::GzEncoder;
use std::io::Write;

fn gzip(text: &str) -> Vec<u8> {
    let mut packed = GzEncoder::new(Vec::new(), Compression::fast());
    packed.write_all(text.as_bytes()).unwrap();
    packed.finish().unwrap()
}

#[test]
fn gzip_is_unpacked_and_must_be_whole() {
    let joined = [gzip(&format!("{FIRST}\n")), gzip(SECOND)].concat();
    assert_eq!(read(&joined), [FIRST, SECOND]);
    let cut = Reader::new(&joined[..joined.len() - 12], Options::default()).unwrap();
    assert!(cut.take(5).any(|record| record.is_err()));
}

#[test]
fn a_record_without_its_puzzle_is_reported_in_its_place() {
    let good = format!("{{\"id\": 1, \"input\": \"{FIRST}\"}}");
    let link = format!("https://example.org/?p={FIRST}");
    let cases = [
        (&good, "{\"id\": 2, \"input\": \"53..7\"}"),
        (&good, "{\"id\": 2, \"input\": null}"),
        (&good, "{\"id\": 2}"),
        (&link, "https://example.org/x7Tq"),
    ];
    for (good, bad) in cases {
        let kind = if bad.starts_with('{') {
            "Record"
        } else {
            "Link"
        };
        for line in 1..=3 {
            let mut lines = [good.as_str(); 3];
            lines[line - 1] = bad;
            let mut expected = vec![FIRST.to_owned(); 3];
            expected[line - 1] = format!("{line}: NoPuzzleIn{kind}");
            assert_eq!(read(lines.join("\n")), expected);
            if bad.starts_with('{') {
                assert_eq!(
                    read(format!("{{\"all\": [{}]}}", lines.join(",\n"))),
                    expected
                );
            }
        }
    }
    assert_eq!(
        read(format!("{{\"version\": 2, \"id\": 7}}\n{good}\n")),
        [FIRST]
    );
}

#[test]
fn progress_beside_the_givens_is_entries() {
    let later = FIRST.replacen('.', "5", 1);
    for text in [
        format!("{{\"puzzle\": \"{FIRST}\", \"current\": \"{later}\"}}"),
        format!("{{\"board\": \"{later}\", \"initial\": \"{FIRST}\"}}"),
        format!("state,puzzle\n{later},{FIRST}\n"),
    ] {
        let position = only_puzzle(&text).position();
        assert_eq!(
            [position.givens().to_string(), position.filled().to_string()],
            [FIRST, &later]
        );
    }
    assert_eq!(
        read(format!("{{\"one\": \"{FIRST}\", \"other\": \"{SECOND}\"}}")),
        [FIRST, SECOND]
    );
}

#[test]
fn long_names_of_sources_change_nothing() {
    let text = format!(
        "source,question,answer,rating\npuzzles4_forum_hardest_1905,{FIRST},{FIRST_SOLVED},12\n"
    );
    assert_eq!(read(text), [FIRST]);
}

#[test]
fn a_column_for_each_cell() {
    let names = |stem: &str| Vec::from_iter((0..81).map(|at| format!("{stem}{at}"))).join(",");
    let cells = |puzzle: &str| rows(puzzle, "0", ",").join(",");
    let [first, second, solved] = [FIRST, SECOND, FIRST_SOLVED].map(cells);
    for (text, expected) in [
        (
            format!("{}\n{first}\n{second}\n", names("")),
            [FIRST, SECOND],
        ),
        (
            format!(",{}\n0,{first}\n1,{second}\n", names("")),
            [FIRST, SECOND],
        ),
        (
            format!("id,{},level\n7,{first},easy\n8,{second},hard\n", names("c")),
            [FIRST, SECOND],
        ),
        (
            format!("{},{}\n", names("s"), names("p")) + &format!("{solved},{first}\n").repeat(2),
            [FIRST, FIRST],
        ),
    ] {
        assert_reads(&text, &expected);
        let with_ids = options(|options| options.with_ids = true);
        assert_eq!(
            records_with(&text, &with_ids),
            records_with(text.replace('\n', "\r"), &with_ids)
        );
    }
}

#[test]
fn other_sizes_are_named() {
    assert_eq!(read("1.3.".repeat(16)), ["1: UnsupportedSize { side: 8 }"]);
    assert_eq!(
        read("1.3.5\n".repeat(5)),
        ["1: UnsupportedSize { side: 5 }"]
    );
    assert_eq!(read("2x4:a1b2zzf"), ["1: UnsupportedSize { side: 8 }"]);
    assert_eq!(
        read(&FIRST[..64]),
        ["1: CellCount { found: 64, expected: 81 }"]
    );
}

#[test]
fn formulas_without_values_are_warned_of() {
    let sheet = grid(FIRST, "0", "\t").replacen("5\t", "=2+3\t", 1);
    let read = read(workbooks::workbook(&[&sheet], 0));
    assert_eq!(read[0], "warning 1: FormulaWithoutValue");
}

/// A program that has written one line and waits for the answer.
struct Waiting;

impl std::io::Read for Waiting {
    fn read(&mut self, _: &mut [u8]) -> std::io::Result<usize> {
        panic!("the reader waits for more than the line");
    }
}

#[test]
fn a_line_is_answered_before_the_next_is_read() {
    for text in [
        format!("{FIRST}\n"),
        format!("{FIRST}\r\n"),
        format!("{FIRST} 7.2 easy\n"),
        format!("{{\"id\": 1, \"puzzle\": \"{FIRST}\"}}\n"),
        format!("id,puzzle\n1,{FIRST}\n"),
        format!("https://example.org/?bd={FIRST}\n"),
    ] {
        let source = std::io::Read::chain(text.as_bytes(), Waiting);
        let first = Reader::new(source, Options::default()).unwrap().next();
        assert!(matches!(first, Some(Ok(Record::Puzzle(_)))), "{text}");
    }
}

#[test]
fn a_first_row_of_words_is_a_fault_and_no_second_header() {
    for separator in [",", ";", "\t"] {
        let table = |text: &str| read(text.replace(',', separator));
        let first = table(&format!("id,puzzle\na,junk\nb,{FIRST}\n"));
        let later = table(&format!("id,puzzle\nb,{FIRST}\na,junk\n"));
        assert!(later[1].starts_with("3: "), "{later:?}");
        assert_eq!(first, [&later[1].replacen('3', "2", 1), FIRST]);
    }
    for top in [
        "Sudoku, week one\nname,text",
        "Sudoku,Week one\nName,Clues",
        "Sudoku,easy\nname,puzzle",
    ] {
        assert_reads(&format!("{top}\na,{FIRST}\n"), &[FIRST]);
    }
}
